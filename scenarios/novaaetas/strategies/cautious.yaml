# Keeps everyone on their feet: heals early, shuns areas and never provokes a Reaction Attack.
game: nova-aetas
base: heuristic
weights:
  area_wounds: -0.4
  edge_wounds: -25
  ko_chance: -1
rules:
  - avoid: expected_reaction_wounds > 0
  - prefer: move == "heal" and patient_wounds >= 2
