package uprising

import (
	"slices"

	"github.com/augur/augur/sim"
)

const (
	// The position.
	factRound sim.Fact = iota
	factLead
	factFaction
	factHero
	factTableLead
	factChaptersLeft
	factAP
	factSalt
	factPlunder
	factFood
	factHavens
	factUnits

	// What any move may win or cost. Chances are weighed in.
	factMove
	factPoints
	factSparePoints
	factEnemyPoints
	factResources
	factFinalResources
	factPlunderShort
	factFoodShort
	factMeansShort
	factStranded
	factHeld
	factAPSpent
	factCards
	factFreeUnits
	factEnemyPieces
	factTraining
	factGear
	factHeroDice
	factQuestChance

	// Settling.
	factHavenPoints
	factHavenExposure
	factHavenAtRisk
	factSiteDepth
	factSettles
	factSettlesLater
	factStrays
	factExploresEarly
	factExploresGuarded
	factExploresAlone
	factSitesNear

	// Combat.
	factAttack
	factWinChance
	factDenies
	factPrevents
	factSaves
	factHurtsLeader
	factGambles
	factWounds
	factLosses
	factFinalLosses
	factStandGain
	factLastStandGain
	factStandLosses
	factNextSwing
	factLaterSwing
	factClosesIn
	factNearsCard
	factEscorts
	factGathers
	factEndsOnHaven
	factRestsOnHaven
	factEndsOnPort

	// Units and defences.
	factUnit
	factPunch
	factPunchPerCost
	factShot
	factStackGain
	factSurplus
	factLostPunch
	factLostCost
	factLostArcher
	factUnitsThere
	factUnitsBeside
	factHeroDistance
	factSiteSwing
	factDefenders
	factEnemiesNear

	// Bolts and Aether.
	factDruid
	factDamage
	factSpares
	factFinishes
	factSurvives
	factStaysUnburied
	factAether
	factFinalAether

	// Where enemies go.
	factCardHavenDistance
	factCardArmyNear
	factCardWithinReach
	factAmbush
	factCardRivalNear
	factCardOnPort
	factCardOnSite
	factCardOnCurse
	factTroopArmyNear
	factTroopHavenDistance
	factTroopOnSite
	factTroopFaceDown
	factGarrisonDistance
	factCallsLegion
	factFormsHorde
	factHitsHaven
	factHitsUnits
	factVictimLead
	factTargetDistance
	factTargetUnits
	factEnemy
	factEnemyThreat
	factFeedsLeader
	factWallsIn
	factWallsOut

	// Omens.
	factOmen
	factNemesis
	factOmenNumber
	factNemesesForetold
	factForetoldThreat
	factForetoldForLeader
)

var facts = []sim.FactInfo{
	factRound:        {ID: "round", Meaning: "The Chapter, from 1.", Position: true},
	factLead:         {ID: "lead", Meaning: "Your VP minus those of the leading enemy.", Position: true},
	factFaction:      {ID: "faction", Meaning: "Your faction.", Position: true},
	factHero:         {ID: "hero", Meaning: "Your Hero.", Position: true},
	factTableLead:    {ID: "table_lead", Meaning: "The trailing player's VP minus those of the leading enemy.", Position: true},
	factChaptersLeft: {ID: "chapters_left", Meaning: "Chapters after this one.", Position: true},
	factAP:           {ID: "ap", Meaning: "Your AP.", Position: true},
	factSalt:         {ID: "salt", Meaning: "Your Salt.", Position: true},
	factPlunder:      {ID: "plunder", Meaning: "Your Plunder.", Position: true},
	factFood:         {ID: "food", Meaning: "Your Food.", Position: true},
	factHavens:       {ID: "havens", Meaning: "Your Havens.", Position: true},
	factUnits:        {ID: "units", Meaning: "Your Units on the map.", Position: true},

	factMove:           {ID: "move", Meaning: "The kind of move.", Names: verbNames},
	factPoints:         {ID: "points", Meaning: "Expected VP for a player, in hundredths."},
	factSparePoints:    {ID: "spare_points", Meaning: "Those VP times how many that player is ahead of the trailing one, up to 10, counting what Havens will still score."},
	factEnemyPoints:    {ID: "enemy_points", Meaning: "Expected VP for an enemy, from Graveyards and effects, in hundredths."},
	factResources:      {ID: "resources", Meaning: "Expected resources gained, less those spent, before the last Chapter, in hundredths."},
	factFinalResources: {ID: "final_resources", Meaning: "The same in the last Chapter."},
	factPlunderShort:   {ID: "plunder_short", Meaning: "How much further it leaves you short of the Plunder for this Chapter's Havens (two at most)."},
	factFoodShort:      {ID: "food_short", Meaning: "How much further it leaves you short of the Food for four Commands, or as many as you have AP."},
	factMeansShort:     {ID: "means_short", Meaning: "How much further it leaves you short of both, once all else is exchanged for them, in thirds of a resource."},
	factStranded:       {ID: "stranded", Meaning: "1 if it leaves you unable to pay for a Command, and -1 if it ends that."},
	factHeld:           {ID: "held", Meaning: "For a resource gained: how much of it you have."},
	factAPSpent:        {ID: "ap_spent", Meaning: "AP that an offer asks for, or that a Trade in Build takes."},
	factCards:          {ID: "cards", Meaning: "Expected Feats and Items gained, in hundredths, times the Chapters in which they can be used."},
	factFreeUnits:      {ID: "free_units", Meaning: "Expected free Units, in hundredths; an Elite counts twice."},
	factEnemyPieces:    {ID: "enemy_pieces", Meaning: "Expected enemy pieces, tokens and activations added, less those removed, in hundredths."},
	factTraining:       {ID: "training", Meaning: "What a Feat adds to a round of combat, in hundredths of a Skull or Shield, times the Chapters left to use it."},
	factGear:           {ID: "gear", Meaning: "The same for an Item."},
	factHeroDice:       {ID: "hero_dice", Meaning: "Dice that a Feat or Item adds to Hero rolls, times the Chapters left to use them."},
	factQuestChance:    {ID: "quest_chance", Meaning: "For a Quest: the chance to solve it, in percent."},

	factHavenPoints:     {ID: "haven_points", Meaning: "For a Haven: the VP that it scores from now to the end."},
	factHavenExposure:   {ID: "haven_exposure", Meaning: "For a Haven, or a Hero's move to a site: enemy cards and Curses within two hexes."},
	factHavenAtRisk:     {ID: "haven_at_risk", Meaning: "For a Haven that an enemy is on course for: the VP that it would score from now to the end."},
	factSiteDepth:       {ID: "site_depth", Meaning: "For a Hero's move to a site: its steps from the Capital, less 2."},
	factSettles:         {ID: "settles", Meaning: "For a move on the shortest way to a new Haven that you can finish this Chapter: its VP to the end per AP needed, in hundredths."},
	factSettlesLater:    {ID: "settles_later", Meaning: "The same for a Haven that must wait for the next Chapter."},
	factStrays:          {ID: "strays", Meaning: "AP that the move adds to the shortest way to a new Haven."},
	factExploresEarly:   {ID: "explores_early", Meaning: "For an Explore: the Scorings still to come, in which what it places may score."},
	factExploresGuarded: {ID: "explores_guarded", Meaning: "For an Explore: the Garrisons and Skeletons already on the hex, to which only one is added."},
	factExploresAlone:   {ID: "explores_alone", Meaning: "For an Explore: 1 if no army of yours can follow it up."},
	factSitesNear:       {ID: "sites_near", Meaning: "Free Haven sites next to the hex."},

	factAttack:        {ID: "attack", Meaning: "1 for a Command into enemies."},
	factWinChance:     {ID: "win_chance", Meaning: "For an attack: the chance to clear the hex, in percent."},
	factDenies:        {ID: "denies", Meaning: "For an attack: expected VP that the destroyed pieces would still have scored, in hundredths."},
	factPrevents:      {ID: "prevents", Meaning: "For an attack: expected VP that a destroyed card's next Garrisons and Curses would have scored, in hundredths."},
	factSaves:         {ID: "saves", Meaning: "For an attack: expected VP of the Havens that a destroyed card was on course for, in hundredths."},
	factHurtsLeader:   {ID: "hurts_leader", Meaning: "The part of denies and prevents, less Graveyard VP, that falls on the enemy who is set to finish higher."},
	factGambles:       {ID: "gambles", Meaning: "For an attack: the chance to lose, in percent, times the Units that attack and your AP left."},
	factWounds:        {ID: "wounds", Meaning: "For an attack: expected Threat taken from cards that survive, in hundredths."},
	factLosses:        {ID: "losses", Meaning: "For an attack before the last Chapter: the expected cost of the Units lost, in hundredths of a resource."},
	factFinalLosses:   {ID: "final_losses", Meaning: "The same in the last Chapter, if you have AP left to use them."},
	factStandGain:     {ID: "stand_gain", Meaning: "Change in the VP that your Units are expected to win and save from enemies on course for them, less Graveyard VP, in hundredths."},
	factLastStandGain: {ID: "last_stand_gain", Meaning: "The same, when you will have at most 1 AP left to change it."},
	factStandLosses:   {ID: "stand_losses", Meaning: "Change in the expected cost of Units lost to those enemies, before the last Chapter, in hundredths of a resource."},
	factNextSwing:     {ID: "next_swing", Meaning: "The best expected swing in VP, in hundredths, of a likely win that the move brings within one Command."},
	factLaterSwing:    {ID: "later_swing", Meaning: "For a Hero's move: the same for a hex that it must still explore."},
	factClosesIn:      {ID: "closes_in", Meaning: "For a Command: steps gained towards the nearest enemy that can be attacked, when none is in reach."},
	factNearsCard:     {ID: "nears_card", Meaning: "For a Command of three or more Units that leaves AP and Food for another: steps gained towards the nearest enemy card."},
	factEscorts:       {ID: "escorts", Meaning: "For a march that the Hero joins: the Items that it brings."},
	factGathers:       {ID: "gathers", Meaning: "For a Command: how much larger the stack is than the largest that it is drawn from."},
	factEndsOnHaven:   {ID: "ends_on_haven", Meaning: "For a Command: Units that it brings to your Havens, less those that it takes off them."},
	factRestsOnHaven:  {ID: "rests_on_haven", Meaning: "The same before the last Chapter, when you will have at most 1 AP left."},
	factEndsOnPort:    {ID: "ends_on_port", Meaning: "For a move or Command: 1 if it ends on an explored Sea Tower."},

	factUnit:         {ID: "unit", Meaning: "The Unit that is bought, placed, left behind or lost."},
	factPunch:        {ID: "punch", Meaning: "For a Unit bought: the mean Skulls and Shields of its die, in hundredths."},
	factPunchPerCost: {ID: "punch_per_cost", Meaning: "For a Unit bought: its punch per resource."},
	factShot:         {ID: "shot", Meaning: "For a Unit bought: its punch again if it is an Archer."},
	factStackGain:    {ID: "stack_gain", Meaning: "For a Unit bought: what it adds to the punch of your best five."},
	factSurplus:      {ID: "surplus", Meaning: "For a Unit bought: how many Units you will have beyond one full stack."},
	factLostPunch:    {ID: "lost_punch", Meaning: "For a casualty: its punch."},
	factLostCost:     {ID: "lost_cost", Meaning: "For a casualty: its cost in resources."},
	factLostArcher:   {ID: "lost_archer", Meaning: "For a casualty: 1 if it is an Archer."},
	factUnitsThere:   {ID: "units_there", Meaning: "For a Unit placed, or a hex picked: your Units already there."},
	factUnitsBeside:  {ID: "units_beside", Meaning: "For a Unit placed: your Units on the hexes next to it."},
	factHeroDistance: {ID: "hero_distance", Meaning: "For a Unit placed: steps from your Hero."},
	factSiteSwing:    {ID: "site_swing", Meaning: "For a Unit placed: the best expected swing in VP, in hundredths, of a likely win against a card next to the hex once it holds a full stack."},
	factDefenders:    {ID: "defenders", Meaning: "For a Wall or Tower: your Units on the hex."},
	factEnemiesNear:  {ID: "enemies_near", Meaning: "For a Unit placed: the Legions, Hordes and Arch-Nemesis within two hexes."},

	factDruid:         {ID: "druid", Meaning: "The Druid whose power is used."},
	factDamage:        {ID: "damage", Meaning: "Change in the damage that you deal this round, in hundredths."},
	factSpares:        {ID: "spares", Meaning: "Change in the Units that you keep this round, in hundredths."},
	factFinishes:      {ID: "finishes", Meaning: "1 if it destroys the enemy this round, -1 if it lets it live."},
	factSurvives:      {ID: "survives", Meaning: "1 if it saves your last Unit this round, -1 if it loses it."},
	factStaysUnburied: {ID: "stays_unburied", Meaning: "1 if it keeps your faction out of that Graveyard this round, -1 if it puts it in."},
	factAether:        {ID: "aether", Meaning: "Aether spent."},
	factFinalAether:   {ID: "final_aether", Meaning: "Aether spent in the last Chapter, after which it is worth nothing."},

	factCardHavenDistance:  {ID: "card_haven_distance", Meaning: "For a card placed or moved: steps to the nearest Haven, up to 4."},
	factCardArmyNear:       {ID: "card_army_near", Meaning: "For a card placed or moved: the largest stack that could attack it."},
	factCardWithinReach:    {ID: "card_within_reach", Meaning: "For a card placed or moved: 1 on an explored hex within two steps of a Haven or stack."},
	factAmbush:             {ID: "ambush", Meaning: "For a card placed or moved onto Units: their chance to destroy it, in percent, less 50."},
	factCardRivalNear:      {ID: "card_rival_near", Meaning: "For a card placed or moved: 1 if it is on or next to the rival enemy."},
	factCardOnPort:         {ID: "card_on_port", Meaning: "For a card placed or moved: 1 on an explored Sea Tower."},
	factCardOnSite:         {ID: "card_on_site", Meaning: "For a card or Curse placed or moved: 1 on a hex that could hold a Haven."},
	factCardOnCurse:        {ID: "card_on_curse", Meaning: "For a card placed or moved: 1 on a Curse."},
	factTroopArmyNear:      {ID: "troop_army_near", Meaning: "For Garrisons, Skeletons or a Curse placed or moved: the largest stack that could attack them."},
	factTroopHavenDistance: {ID: "troop_haven_distance", Meaning: "For Garrisons, Skeletons or a Curse placed or moved: steps to the nearest Haven, up to 4."},
	factTroopOnSite:        {ID: "troop_on_site", Meaning: "For Garrisons or Skeletons placed or moved: 1 on an explored hex that could hold a Haven."},
	factTroopFaceDown:      {ID: "troop_face_down", Meaning: "For Garrisons or Skeletons placed or moved: 1 on a hex that must be explored before they can be attacked."},
	factGarrisonDistance:   {ID: "garrison_distance", Meaning: "For Garrisons placed: steps to the nearest Haven, up to 4."},
	factCallsLegion:        {ID: "calls_legion", Meaning: "1 if Chaos lands on the Capital, which sends a Legion once its defenders are gone."},
	factFormsHorde:         {ID: "forms_horde", Meaning: "1 if the Skeletons become a Horde."},
	factHitsHaven:          {ID: "hits_haven", Meaning: "1 if the enemy or the effect lands on a Haven."},
	factHitsUnits:          {ID: "hits_units", Meaning: "Players' Units on the hex where the enemy or the effect lands."},
	factVictimLead:         {ID: "victim_lead", Meaning: "For a Target, or a Haven hit: how far its owner is ahead of the trailing player."},
	factTargetDistance:     {ID: "target_distance", Meaning: "For a Target: steps from the Legion."},
	factTargetUnits:        {ID: "target_units", Meaning: "For a Target: Units on it."},
	factEnemy:              {ID: "enemy", Meaning: "The Legion, Horde or Arch-Nemesis that is picked or attacked."},
	factEnemyThreat:        {ID: "enemy_threat", Meaning: "For a card picked: its Threat; negative if the effect harms it."},
	factFeedsLeader:        {ID: "feeds_leader", Meaning: "For a Legion or Horde called: how far its side is set to finish above the other enemy."},
	factWallsIn:            {ID: "walls_in", Meaning: "For mountains: your own Havens, stacks and free sites that they cut off."},
	factWallsOut:           {ID: "walls_out", Meaning: "For mountains: other hexes that they cut off."},

	factOmen:              {ID: "omen", Meaning: "The Omen that is kept."},
	factNemesis:           {ID: "nemesis", Meaning: "The Arch-Nemesis that the Omen calls, or that is sent away in a tie."},
	factOmenNumber:        {ID: "omen_number", Meaning: "The Omen's number."},
	factNemesesForetold:   {ID: "nemeses_foretold", Meaning: "How many Arch-Nemesis would appear if no more Omens came."},
	factForetoldThreat:    {ID: "foretold_threat", Meaning: "Their Threat together; the Kraken counts a point for each Curse that it would have."},
	factForetoldForLeader: {ID: "foretold_for_leader", Meaning: "How many of them fight for the enemy who is set to finish higher."},
}

// namedFacts returns the facts with the names that this scenario's tables give.
func (c *compiler) namedFacts() []sim.FactInfo {
	all := slices.Clone(facts)
	all[factFaction].Names = c.scenario.Rows(tableFactions).IDs()
	all[factHero].Names = c.scenario.Rows(tableHeroes).IDs()
	all[factUnit].Names = c.scenario.Rows(tableUnits).IDs()
	all[factDruid].Names = c.scenario.Rows(tableDruids).IDs()
	all[factEnemy].Names = c.scenario.Rows(tableEnemies).IDs()
	all[factOmen].Names = c.scenario.Rows(tableOmens).IDs()
	all[factNemesis].Names = c.scenario.Rows(tableNemeses).IDs()
	return all
}
