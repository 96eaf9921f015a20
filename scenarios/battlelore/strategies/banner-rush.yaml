# Runs at whatever scores, and fights only for the hexes that do.
game: battlelore
base: heuristic
weights:
  distance: -200
  threats: 0
  frail_threats: 0
rules:
  - avoid: move == "attack" and expected_dislodge == 0
