# Takes and holds what scores, drives the enemy off it, finishes wounded units and keeps friends close.
game: battlelore
weights:
  # Set by self-play. For scale, a point of damage weighs 115.
  vp: 1500
  vp_denied: 750
  goal_part: 450
  guards: 110
  dislodge: 9.5
  vp_risk: -13
  vp_saved: 950
  distance: -65

  damage: 1.15
  kill_points: 0.2
  retreats: 10
  counter_damage: -0.4
  afflicts: 25
  healed: 80
  self_damage: -45
  points_saved: 35
  cures: 14

  threats: -8
  frail_threats: -12
  friends: 8
  backs_holder: 35
  cover: 25
  vantage: 15
  plague: 130
  plague_shot: 30
  on_graveyard: 70
  archer_engaged: -10

  orders: 30
  unit_cost: 4
  printed_orders: -5
  march_distance: -1
  duplicate: 8
  dead_card: 30

  lore_spent: -56
  lore_surplus: 22
  lore_glut: 28
  graveyard_unpaid: -80
  lore_gain: 10
  lore_wanted: 12
  cards_gain: 60

  goal_vp: 500
  goal_units: -10
  goal_distance: -20
  section_units: -12
  graveyard_distance: -10
  grave_wanted: 80
  grave_exposed: -25
  tent_distance: 30
  tent_seclusion: 3
  own_half: 400

  move.attack: 20
  move.counter: 20
  move.commit: -1
  move.use: -1
  move.graveyard: 200
  card.spread_plague: -70
  card.miasma: 30
  goal.iron_volley: -100
  goal.archers_heights: -110

  discard.haste: 6
  discard.surge: 6
  discard.spread_plague: 5
  discard.strike_first: 5
  discard.second_chance: 7
  discard.raise_dead: 3
  discard.true_arrows: 3
