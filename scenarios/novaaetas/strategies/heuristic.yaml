# Weighs time against damage, starves Vampirism, heals those near a KO and keeps off the edge.
# A weight of 1 is worth a hundredth of a Wound on the Prey.
game: nova-aetas
weights:
  damage: 1
  burn_chance: 1
  kill_chance: 1
  damage_forgone: -0.64
  damage_prepared: 0.8
  statuses_spent: -10
  wounds_saved: 1.8
  text_wounds: -0.6

  # Running on past the Prey's token chases a square that he is about to leave.
  progress: 2
  stranded: -38
  distance: -3
  move.stand_off: 5
  move.approach: -7
  move.withdraw: -8
  move.swap: -10
  move.wait: -60

  reaction_wounds: -0.27
  reaction_heals: -0.8
  area_wounds: -0.12
  target_wounds: -0.005
  exposure_heals: -0.06
  edge_wounds: -6
  ko_chance: -0.3

  damage_at_stake: 0.1
  revive_chance: 1
  revival_prepared: 0.1
  loss_averted: 5
