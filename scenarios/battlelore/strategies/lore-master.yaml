# Plays a lore card whenever it does any good, and keeps its tokens for cards rather than cures.
game: battlelore
base: heuristic
weights:
  lore_spent: -15
  lore_surplus: 5
  lore_glut: 5
rules:
  - avoid: move == "cure"
