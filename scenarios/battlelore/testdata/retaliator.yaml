# Never attacks first, and then goes for whoever attacked it.
game: battlelore
rules:
  - avoid: move == "attack" and attacks_suffered == 0
  - prefer: move == "attack" and hits_back
