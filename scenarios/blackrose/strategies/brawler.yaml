# Hunts mages and the Avatar for defeats and Trophies, and cares little for its own Health.
game: black-rose
base: heuristic
weights:
  damage: 0.35
  defeat_points: 1
  trophies: 2.5
  self_damage: -0.1
  summon_strength: 0.35
  spells_in_range: 0.7
  exposure: 0
  room_points: 0.4
  quest_points: 1.4
