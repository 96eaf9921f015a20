# Fills rooms and fights over their majorities, and keeps out of trouble.
game: black-rose
base: heuristic
weights:
  instability: 0.2
  room_points: 1.2
  rival_room_points: -0.25
  conversions: 0.2
  defeat_points: 0.45
  exposure: -0.15
