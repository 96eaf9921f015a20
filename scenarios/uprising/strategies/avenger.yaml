# Leaves each Legion and Horde alone until that card has struck at its Units or Havens, and then hits back.
game: uprising
base: heuristic
rules:
  - avoid: attacks_card and not avenges
  - prefer: avenges and win_chance >= 50
