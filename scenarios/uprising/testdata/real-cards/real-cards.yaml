# The core game with its own Feats, Items and Quests, typed in as a user would. Prices, needs and goals are guesses.
extends: uprising/core
name: real-cards
tables:
  feats: feats.csv
  items: items.csv
  quests: quests.csv
