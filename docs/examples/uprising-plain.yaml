# Uprising's core game on Rebel with less generous guesses: every Item costs 4 Salt, and every Quest needs two of its
# three goals. It shows how far the win rate rests on the numbers that no source gives.
extends: uprising/core
name: uprising-plain
set:
  difficulty: rebel
  item.*.cost: 4
  quest.strike_at_dawn.goals: 2
  quest.hungry_giant.goals: 2
  quest.druid_sacrifice.goals: 2
  quest.forest_spirit.goals: 2
  quest.expedition_to_the_mainland.goals: 2
  quest.mad_krowh_shaman.goals: 2
  quest.intercept_the_empress.goals: 2
  quest.instruction_of_the_druids.goals: 2
  quest.willing_to_fight.goals: 2
  quest.ramparts.goals: 2
  quest.imperial_spy.goals: 2
  quest.a_deal_with_demons.goals: 2
  quest.corrupted_druid.goals: 2
  quest.deepling_allies.goals: 2
  quest.tua_than_allies.goals: 2
  quest.druidic_prophetess.goals: 2
  quest.hokqhan_scout.goals: 2
  quest.imperial_inquisition.goals: 2
  quest.koloth_migration.goals: 2
  quest.nethersea_navigators.goals: 2
  quest.rebel_council.goals: 2
  quest.release_the_kraken.goals: 2
  quest.thieves_guild.goals: 2
