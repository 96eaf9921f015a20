# Never tackles a manager who has not tackled it first, and pays back every tackle at good odds.
game: team-manager
base: heuristic
rules:
  - avoid: move == "tackle" and tackles_suffered == 0
  - prefer: move == "tackle" and tackles_suffered > tackles_dealt and hit_chance > fall_chance
