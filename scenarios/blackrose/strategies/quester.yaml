# Draws Quests, walks to them and builds its turns around their tasks.
game: black-rose
base: heuristic
weights:
  quests_drawn: 2
  quest_points: 3.2
  quests_solved: 1.5
  quest_distance: -0.45
  quest_blocked: -350
