# Card text of every kind, for the tests.
extends: battlelore/heralds-of-dreadfall
set:
  armies: random,mustered
  unit.reanimates.abilities: regenerate; boost armour 1 while self is wounded; when self eliminated (each enemy unit adjacent (damage 1))
  unit.skeleton_archers.abilities: blight; commit lore (aim own wounded unit adjacent; heal 1)
  unit.death_knights.abilities: executioner; boost attack_dice 1 while moved >= 2
  unit.citadel_guards.abilities: pursue 1; commit heroic once (either (add 1 damage) or (push 1)); when self attacked (may pay 1 lore (counter first))
  unit.roc_warrior.abilities: flying; mobility 3; boost flying for other own units adjacent; boost health 1 for own infantry within 2
  unit.obscenes.abilities: ferocity; when self eliminates (recover 1; attack again)
  unit.chaos_lord.abilities: massive; at turn_start (aim enemy unit within 2; retreat 1)
  command.wedge.effect: if behind (order 4 anywhere) else (order 2 centre; add 1 dice); draw 1 lore card
  command.surround.effect: either (order 3 left) or (order 3 right)
  command.battlelore.effect: order 2 anywhere; take 2 lore; each enemy seat (discard 1 command card)
  goal.staking_a_claim.effect: when own archers eliminate (gain 1); boost range 1 for own archers; boost sight for own archers
  goal.barrow_mounds.effect: reduce cost 1 for own citadel_guards; at vp_step (gain 1 per 2 own units on hill)
  goal.crimson_roots.effect: boost cost 1 for enemy cavalry; reduce lore_cost 1; boost orders 1 while behind
  lore_card.ward.when: enemy_lore
  lore_card.ward.effect: cancel
  lore_card.ward.cost: 1
  lore_card.haste.effect: aim own unit; aim empty hex within 4 of target; place unit
  lore_card.surge.effect: either (heal 2) or (deal 1 damage within 2); this turn (boost dice 1 for own units)
  lore_card.surge.cost: 3
  lore_card.spread_plague.effect: place a graveyard beside own unit
  lore_card.second_chance.when: enemy_roll
  lore_card.hold_fast.when: friend_eliminated
  lore_card.hold_fast.effect: aim own casualty; aim empty hex adjacent; place unit
  lore_card.true_arrows.when: enemy_moved
  lore_card.true_arrows.effect: aim own unit; move 2; each enemy seat (discard 1 lore card at random)
  lore_card.panic.effect: roll d3; aim enemy unit; they_pick (damage rolled) or (stun target)
add:
  house_rules:
    - {id: gate_money, effect: at round_end (if round >= 2 (each seat (gain 1)))}
    - {id: bounty, effect: when anyone eliminates (gain 1 lore)}
    - {id: high_ground, effect: boost dice 1 for units on hill}
    - {id: survivors, effect: at game_end (each seat (gain 1 per 3 own units))}
    - {id: wildfire, effect: at round_start (aim random forest hex; remove terrain; each unit within 0 of target (damage 1))}
