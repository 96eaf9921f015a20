# Hunts Legions and Hordes at even odds or better, and settles only when nothing is left to fight.
game: uprising
base: heuristic
weights:
  settles: 0.8
  nears_card: 350
  losses: -0.02
rules:
  - prefer: attack and expected_prevents > 0 and win_chance >= 50
