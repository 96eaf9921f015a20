# Remembers the stand-in deck's order: steps back from Cosma only before a Wave, and closes in freely at other times.
game: nova-aetas
base: heuristic
rules:
  - avoid: next_card != "wave" and expected_reaction_wounds > 0 and move != "tend"
  - prefer: next_card != "wave" and move == "engage" and progress >= time and stranded == 0
