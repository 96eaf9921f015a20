// Package facts tells a bot what an Uprising position and its moves mean, and works out exact odds.
package facts

import (
	"github.com/augur/augur/scenarios/uprising/internal/content"
	"github.com/augur/augur/scenarios/uprising/internal/play"
	"github.com/augur/augur/sim"
)

// Each is explained in [Declared].
const (
	// The position.
	Round sim.Fact = iota
	Lead
	Faction
	Hero
	TableLead
	ChaptersLeft
	AP
	Salt
	Plunder
	Food
	Havens
	Units

	// What any move may win or cost. Chances are weighed in.
	Move
	Points
	SparePoints
	EnemyPoints
	Resources
	FinalResources
	PlunderShort
	FoodShort
	MeansShort
	Stranded
	Held
	APSpent
	Cards
	FreeUnits
	EnemyPieces
	Training
	Gear
	HeroDice
	QuestChance

	// Settling.
	HavenPoints
	HavenExposure
	HavenAtRisk
	SiteDepth
	Settles
	SettlesLater
	Strays
	ExploresEarly
	ExploresGuarded
	ExploresAlone
	SitesNear

	// Combat.
	Attack
	WinChance
	Denies
	Prevents
	Saves
	HurtsLeader
	Gambles
	Wounds
	Losses
	FinalLosses
	StandGain
	LastStandGain
	StandLosses
	NextSwing
	LaterSwing
	ClosesIn
	NearsCard
	Escorts
	Gathers
	EndsOnHaven
	RestsOnHaven
	EndsOnPort

	// Units and defences.
	Unit
	Punch
	PunchPerCost
	Shot
	StackGain
	Surplus
	LostPunch
	LostCost
	LostArcher
	UnitsThere
	UnitsBeside
	HeroDistance
	SiteSwing
	Defenders
	EnemiesNear

	// Bolts and Aether.
	Druid
	Damage
	Spares
	Finishes
	Survives
	StaysUnburied
	Aether
	FinalAether

	// Where enemies go.
	CardHavenDistance
	CardArmyNear
	CardWithinReach
	Ambush
	CardRivalNear
	CardOnPort
	CardOnSite
	CardOnCurse
	TroopArmyNear
	TroopHavenDistance
	TroopOnSite
	TroopFaceDown
	GarrisonDistance
	CallsLegion
	FormsHorde
	HitsHaven
	HitsUnits
	VictimLead
	TargetDistance
	TargetUnits
	Enemy
	EnemyThreat
	FeedsLeader
	WallsIn
	WallsOut

	// Omens.
	Omen
	Nemesis
	OmenNumber
	NemesesForetold
	ForetoldThreat
	ForetoldForLeader
)

func ofMove(id, meaning string, names ...string) sim.FactInfo {
	return sim.FactInfo{ID: id, Meaning: meaning, Names: names}
}

func ofPosition(id, meaning string, names ...string) sim.FactInfo {
	return sim.FactInfo{ID: id, Meaning: meaning, Names: names, Position: true}
}

// Declared returns the facts, with a scenario's rows as their names.
func Declared(c *content.Content) []sim.FactInfo {
	in := &c.InPlay
	return []sim.FactInfo{
		Round:        ofPosition("round", "The Chapter, from 1."),
		Lead:         ofPosition("lead", "Your VP minus those of the leading enemy."),
		Faction:      ofPosition("faction", "Your faction.", in.Factions.Rows.IDs()...),
		Hero:         ofPosition("hero", "Your Hero.", in.Heroes.Rows.IDs()...),
		TableLead:    ofPosition("table_lead", "The trailing player's VP minus those of the leading enemy."),
		ChaptersLeft: ofPosition("chapters_left", "Chapters after this one."),
		AP:           ofPosition("ap", "Your AP."),
		Salt:         ofPosition("salt", "Your Salt."),
		Plunder:      ofPosition("plunder", "Your Plunder."),
		Food:         ofPosition("food", "Your Food."),
		Havens:       ofPosition("havens", "Your Havens."),
		Units:        ofPosition("units", "Your Units on the map."),

		Move:   ofMove("move", "The kind of move.", play.MoveNames...),
		Points: ofMove("points", "Expected VP for a player, in hundredths."),
		SparePoints: ofMove("spare_points", "Those VP times how many that player is ahead of the trailing one, up "+
			"to 10, counting what Havens will still score."),
		EnemyPoints: ofMove("enemy_points",
			"Expected VP for an enemy, from Graveyards and effects, in hundredths."),
		Resources: ofMove("resources",
			"Expected resources gained, less those spent, before the last Chapter, in hundredths."),
		FinalResources: ofMove("final_resources", "The same in the last Chapter."),
		PlunderShort: ofMove("plunder_short",
			"How much further it leaves you short of the Plunder for this Chapter's Havens (two at most)."),
		FoodShort: ofMove("food_short",
			"How much further it leaves you short of the Food for four Commands, or as many as you have AP."),
		MeansShort: ofMove("means_short", "How much further it leaves you short of both, once all else is exchanged "+
			"for them, in thirds of a resource."),
		Stranded: ofMove("stranded", "1 if it leaves you unable to pay for a Command, and -1 if it ends that."),
		Held:     ofMove("held", "For a resource gained: how much of it you have."),
		APSpent:  ofMove("ap_spent", "AP that an offer asks for, or that a Trade in Build takes."),
		Cards: ofMove("cards",
			"Expected Feats and Items that effects give, in hundredths, times the Chapters left, this one included."),
		FreeUnits: ofMove("free_units", "Expected free Units, in hundredths; an Elite counts twice."),
		EnemyPieces: ofMove("enemy_pieces",
			"Expected enemy pieces, tokens and activations added, less those removed, in hundredths."),
		Training: ofMove("training", "What a Feat adds to a round of combat, in hundredths of a Skull or Shield, "+
			"times the Chapters left to use it."),
		Gear: ofMove("gear", "The same for an Item."),
		HeroDice: ofMove("hero_dice",
			"Dice that a Feat or Item adds to Hero rolls, times the Chapters left to use them."),
		QuestChance: ofMove("quest_chance", "For a Quest: the chance to solve it, in percent."),

		HavenPoints: ofMove("haven_points", "For a Haven: the VP that it scores from now to the end."),
		HavenExposure: ofMove("haven_exposure", "For a Haven, or a Hero's move to a site: the hexes within two "+
			"steps that hold an enemy card, plus those that hold a Curse."),
		HavenAtRisk: ofMove("haven_at_risk",
			"For a Haven that an enemy is on course for: the VP that it would score from now to the end."),
		SiteDepth: ofMove("site_depth", "For a Hero's move to a site: its steps from the Capital, less 2."),
		Settles: ofMove("settles", "For a move on the shortest way to a new Haven that you can finish this Chapter: "+
			"its VP to the end per AP needed, this move's included, in hundredths. For an attack, times the chance to "+
			"win."),
		SettlesLater: ofMove("settles_later", "The same for a Haven that must wait for the next Chapter."),
		Strays:       ofMove("strays", "AP that the move adds to the shortest way to a new Haven."),
		ExploresEarly: ofMove("explores_early",
			"For an Explore: the Scorings still to come, in which what it places may score."),
		ExploresGuarded: ofMove("explores_guarded",
			"For an Explore: the Garrisons and Skeletons already on the hex, to which only one is added."),
		ExploresAlone: ofMove("explores_alone",
			"For an Explore: 1 unless you have a stack of two or more in reach, and the AP and Food to Command it."),
		SitesNear: ofMove("sites_near", "For a Hero's move or a Unit placed: free Haven sites next to the hex. For "+
			"a hex that an effect clears: 1 if it has no X."),

		Attack:    ofMove("attack", "1 for a Command into enemies."),
		WinChance: ofMove("win_chance", "For an attack: the chance to clear the hex, in percent."),
		Denies: ofMove("denies",
			"For an attack: expected VP that the destroyed pieces would still have scored, in hundredths."),
		Prevents: ofMove("prevents", "For an attack: expected VP that a destroyed card's next Garrisons and Curses "+
			"would have scored, in hundredths."),
		Saves: ofMove("saves",
			"For an attack: expected VP of the Havens that a destroyed card was on course for, in hundredths."),
		HurtsLeader: ofMove("hurts_leader",
			"The part of denies and prevents, less Graveyard VP, that falls on the enemy who is set to finish higher."),
		Gambles: ofMove("gambles",
			"For an attack: the chance to lose, in percent, times the Units that attack and your AP left."),
		Wounds: ofMove("wounds", "For an attack: expected Threat taken from cards that survive, in hundredths."),
		Losses: ofMove("losses",
			"For an attack before the last Chapter: the expected cost of the Units lost, in hundredths of a resource."),
		FinalLosses: ofMove("final_losses", "The same in the last Chapter, if you have AP left to use them."),
		StandGain: ofMove("stand_gain", "Change in the VP that your Units are expected to win and save from enemies "+
			"on course for them, less Graveyard VP, in hundredths."),
		LastStandGain: ofMove("last_stand_gain", "The same, when you will have at most 1 AP left to change it."),
		StandLosses: ofMove("stand_losses", "Change in the expected cost of Units lost to those enemies, before the "+
			"last Chapter, in hundredths of a resource."),
		NextSwing: ofMove("next_swing",
			"The best expected swing in VP, in hundredths, of a likely win that the move brings within one Command."),
		LaterSwing: ofMove("later_swing", "For a Hero's move: the same for a hex that it must still explore."),
		ClosesIn: ofMove("closes_in",
			"For a Command: steps gained towards the nearest enemy that can be attacked, when none is in reach."),
		NearsCard: ofMove("nears_card", "For a Command of three or more Units that leaves AP and Food for another: "+
			"steps gained towards the nearest enemy card."),
		Escorts: ofMove("escorts",
			"For a Command or march that the Hero joins, or would: the Items that it brings."),
		Gathers: ofMove("gathers",
			"For a Command: how much larger the stack is than the largest that it is drawn from or joins."),
		EndsOnHaven: ofMove("ends_on_haven",
			"For a Command: Units that it brings to your Havens, less those that it takes off them."),
		RestsOnHaven: ofMove("rests_on_haven",
			"The same before the last Chapter, when you will have at most 1 AP left."),
		EndsOnPort: ofMove("ends_on_port", "For a move or Command: 1 if it ends on an explored Sea Tower."),

		Unit:         ofMove("unit", "The Unit that is bought, placed, left behind or lost.", in.Units.Rows.IDs()...),
		Punch:        ofMove("punch", "For a Unit bought: the mean Skulls and Shields of its die, in hundredths."),
		PunchPerCost: ofMove("punch_per_cost", "For a Unit bought: its punch per resource."),
		Shot:         ofMove("shot", "For a Unit bought: its punch again if it is an Archer."),
		StackGain:    ofMove("stack_gain", "For a Unit bought: what it adds to the punch of your best five."),
		Surplus:      ofMove("surplus", "For a Unit bought: how many Units you will have beyond one full stack."),
		LostPunch:    ofMove("lost_punch", "For a casualty: its punch."),
		LostCost:     ofMove("lost_cost", "For a casualty: its cost in resources."),
		LostArcher:   ofMove("lost_archer", "For a casualty: 1 if it is an Archer."),
		UnitsThere:   ofMove("units_there", "For a Unit placed, or a hex picked: your Units already there."),
		UnitsBeside:  ofMove("units_beside", "For a Unit placed: your Units on the hexes next to it."),
		HeroDistance: ofMove("hero_distance", "For a Unit placed: steps from your Hero."),
		SiteSwing: ofMove("site_swing", "For a Unit placed: the best expected swing in VP, in hundredths, of a "+
			"likely win against a card next to the hex once it holds a full stack."),
		Defenders: ofMove("defenders", "For a Wall or Tower: your Units on the hex."),
		EnemiesNear: ofMove("enemies_near",
			"For a Unit placed: the hexes within two steps that hold a Legion, a Horde or an Arch-Nemesis."),

		Druid:    ofMove("druid", "The Druid whose power is used.", in.Druids.Rows.IDs()...),
		Damage:   ofMove("damage", "Change in the damage that you deal this round, in hundredths."),
		Spares:   ofMove("spares", "Change in the Units that you keep this round, in hundredths."),
		Finishes: ofMove("finishes", "1 if it destroys the enemy this round, -1 if it lets it live."),
		Survives: ofMove("survives", "1 if it saves your last Unit this round, -1 if it loses it."),
		StaysUnburied: ofMove("stays_unburied",
			"1 if it keeps your faction out of that Graveyard this round, -1 if it puts it in."),
		Aether:      ofMove("aether", "Aether spent."),
		FinalAether: ofMove("final_aether", "Aether spent in the last Chapter, after which it is worth nothing."),

		CardHavenDistance: ofMove("card_haven_distance",
			"For a card placed or moved: steps to the nearest Haven, up to 4."),
		CardArmyNear: ofMove("card_army_near",
			"For a card placed or moved: the largest stack that could attack it."),
		CardWithinReach: ofMove("card_within_reach",
			"For a card placed or moved: 1 on an explored hex within two steps of a Haven or stack."),
		Ambush: ofMove("ambush",
			"For a card placed or moved onto Units: their chance to destroy it, in percent, less 50."),
		CardRivalNear: ofMove("card_rival_near",
			"For a card placed or moved: 1 if it is on or next to the rival enemy."),
		CardOnPort: ofMove("card_on_port", "For a card placed or moved: 1 on an explored Sea Tower."),
		CardOnSite: ofMove("card_on_site",
			"For a card or Curse placed or moved: 1 on a hex that could hold a Haven."),
		CardOnCurse: ofMove("card_on_curse", "For a card placed or moved: 1 on a Curse."),
		TroopArmyNear: ofMove("troop_army_near",
			"For Garrisons, Skeletons or a Curse placed or moved: the largest stack that could attack them."),
		TroopHavenDistance: ofMove("troop_haven_distance",
			"For Garrisons, Skeletons or a Curse placed or moved: steps to the nearest Haven, up to 4."),
		TroopOnSite: ofMove("troop_on_site",
			"For Garrisons or Skeletons placed or moved: 1 on an explored hex that could hold a Haven."),
		TroopFaceDown: ofMove("troop_face_down",
			"For Garrisons or Skeletons placed or moved: 1 on a hex that must be explored before they can be attacked."),
		GarrisonDistance: ofMove("garrison_distance", "For Garrisons placed: steps to the nearest Haven, up to 4."),
		CallsLegion: ofMove("calls_legion",
			"1 if Chaos lands on the Capital, which sends a Legion once its defenders are gone."),
		FormsHorde: ofMove("forms_horde", "1 if the Skeletons become a Horde."),
		HitsHaven: ofMove("hits_haven",
			"1 if the enemy or the effect lands on a Haven, or if a sacrifice takes a Haven's last Unit."),
		HitsUnits: ofMove("hits_units", "Players' Units on the hex where the enemy or the effect lands."),
		VictimLead: ofMove("victim_lead", "For a Target, or a Haven hit: how far its owner is ahead of the trailing "+
			"player, counting what Havens will still score."),
		TargetDistance: ofMove("target_distance", "For a Target: steps from the Legion."),
		TargetUnits:    ofMove("target_units", "For a Target: Units on it."),
		Enemy:          ofMove("enemy", "The Legion or Horde that is picked or attacked.", in.Enemies.Rows.IDs()...),
		EnemyThreat:    ofMove("enemy_threat", "For a card picked: its Threat; negative if the effect harms it."),
		FeedsLeader: ofMove("feeds_leader",
			"For a Legion or Horde called: how far its side is set to finish above the other enemy."),
		WallsIn: ofMove("walls_in",
			"For mountains: your own Havens, stacks and free sites that they cut off; a stack counts twice."),
		WallsOut: ofMove("walls_out", "For mountains: other hexes that they cut off."),

		Omen: ofMove("omen", "The Omen that is kept.", in.Omens.Rows.IDs()...),
		Nemesis: ofMove("nemesis", "The Arch-Nemesis that the Omen calls, that is attacked, or that is sent away in "+
			"a tie.", in.Nemeses.Rows.IDs()...),
		OmenNumber:      ofMove("omen_number", "The Omen's number."),
		NemesesForetold: ofMove("nemeses_foretold", "How many Arch-Nemesis would appear if no more Omens came."),
		ForetoldThreat: ofMove("foretold_threat",
			"Their Threat together; the Kraken counts a point for each Curse, and two for each player."),
		ForetoldForLeader: ofMove("foretold_for_leader",
			"How many of them fight for the enemy who is set to finish higher."),
	}
}
