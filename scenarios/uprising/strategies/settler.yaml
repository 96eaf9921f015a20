# Founds a Haven whenever it can, walls it, and fights only to clear sites or when the odds are well in its favour.
game: uprising
base: heuristic
weights:
  settles: 8
  settles_later: 1
  move.wall: 60
  move.tower: 60
rules:
  - prefer: move == "haven"
  - avoid: attack and win_chance < 75 and expected_settles == 0
