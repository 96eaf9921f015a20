# Takes the most coins, now and to come.
game: bazaar
weights:
  coins: 1
  future_rent: 1
