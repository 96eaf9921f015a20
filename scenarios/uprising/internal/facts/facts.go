// Package facts tells a bot what an Uprising position and its moves mean, and works out exact odds.
package facts

import (
	"strings"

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

	// Cards that are used as moves.
	UsePays
	RollChance

	// The past.
	AttacksMade
	HavensLost
	Grudges
	AttacksCard
	Avenges

	// What a move is about.
	Hex
	Item
	Feat
	Quest
	Resource
	Player
	Option

	// Waste and danger.
	Bolts
	Rejoins
	PieceScorings
	Glut
	Spent
	Guards
	SiteDraws
	Forlorn
	IdleWounds
	Seeds
	HavensNear
	ArrivalDepth
	TrailerDistance
	HordeFindsHaven
	HordeMeetsUnits
	WallsDepth
	KrakenForetold
)

// Declared returns the facts, with a scenario's rows as their names.
func Declared(c *content.Content) []sim.FactInfo {
	in := &c.InPlay
	declared := []sim.FactInfo{
		Round:        sim.PositionFact("round", "The Chapter, from 1."),
		Lead:         sim.PositionFact("lead", "Your VP minus those of the leading enemy."),
		Faction:      sim.PositionFact("faction", "Your faction.", in.Factions.Rows.IDs()...),
		Hero:         sim.PositionFact("hero", "Your Hero.", in.Heroes.Rows.IDs()...),
		TableLead:    sim.PositionFact("table_lead", "The trailing player's VP minus those of the leading enemy."),
		ChaptersLeft: sim.PositionFact("chapters_left", "Chapters after this one."),
		AP:           sim.PositionFact("ap", "Your AP."),
		Salt:         sim.PositionFact("salt", "Your Salt."),
		Plunder:      sim.PositionFact("plunder", "Your Plunder."),
		Food:         sim.PositionFact("food", "Your Food."),
		Havens:       sim.PositionFact("havens", "Your Havens."),
		Units:        sim.PositionFact("units", "Your Units on the map."),

		Move:   sim.MoveFact("move", "The kind of move.", play.MoveNames...),
		Points: sim.MoveFact("points", "Expected VP for a player, in hundredths."),
		SparePoints: sim.MoveFact("spare_points", "Those VP times how many that player is ahead of the trailing one, up "+
			"to 10, counting what Havens will still score."),
		EnemyPoints: sim.MoveFact("enemy_points",
			"Expected VP for an enemy, from Graveyards and effects, in hundredths."),
		Resources: sim.MoveFact("resources",
			"Expected resources gained, less those spent, before the last Chapter, in hundredths."),
		FinalResources: sim.MoveFact("final_resources", "The same in the last Chapter."),
		PlunderShort: sim.MoveFact("plunder_short",
			"How much further it leaves you short of the Plunder for this Chapter's Havens (two at most)."),
		FoodShort: sim.MoveFact("food_short",
			"How much further it leaves you short of the Food for four Commands, or as many as you have AP."),
		MeansShort: sim.MoveFact("means_short", "How much further it leaves you short of both, once all else is exchanged "+
			"for them, in thirds of a resource."),
		Stranded: sim.MoveFact("stranded", "1 if it leaves you unable to pay for a Command, and -1 if it ends that."),
		Held:     sim.MoveFact("held", "For a resource gained: how much of it you have."),
		APSpent: sim.MoveFact("ap_spent",
			"AP that card text asks for, less any that it gives or saves, or that a Trade in Build takes."),
		Cards: sim.MoveFact("cards",
			"Expected Feats and Items that effects give, in hundredths, times the Chapters left, this one included."),
		FreeUnits: sim.MoveFact("free_units", "Expected free Units, in hundredths; an Elite counts twice."),
		EnemyPieces: sim.MoveFact("enemy_pieces",
			"Expected enemy pieces, tokens and activations added, less those removed, in hundredths."),
		Training: sim.MoveFact("training", "What a Feat adds to a round of combat, in hundredths of a Skull or Shield, "+
			"times the Chapters left to use it."),
		Gear: sim.MoveFact("gear", "The same for an Item."),
		HeroDice: sim.MoveFact("hero_dice",
			"Dice that a Feat or Item adds to Hero rolls, times the Chapters left to use them."),
		QuestChance: sim.MoveFact("quest_chance", "For a Quest: the chance to solve it, in percent."),

		HavenPoints: sim.MoveFact("haven_points", "For a Haven: the VP that it scores from now to the end."),
		HavenExposure: sim.MoveFact("haven_exposure", "For a Haven, or a Hero's move to a site: the hexes within two "+
			"steps that hold an enemy card, plus those that hold a Curse."),
		HavenAtRisk: sim.MoveFact("haven_at_risk",
			"For a Haven that an enemy is on course for, or would turn to: the VP that it would score from now to the end."),
		SiteDepth: sim.MoveFact("site_depth", "For a Hero's move to a site: its steps from the Capital, less 2."),
		Settles: sim.MoveFact("settles", "For a move on the shortest way to a new Haven that you can finish this Chapter: "+
			"its VP to the end per AP needed, this move's included, in hundredths. For an attack, times the chance to "+
			"win."),
		SettlesLater: sim.MoveFact("settles_later", "The same for a Haven that must wait for the next Chapter."),
		Strays:       sim.MoveFact("strays", "AP that the move adds to the shortest way to a new Haven."),
		ExploresEarly: sim.MoveFact("explores_early",
			"For an Explore: the Scorings still to come, in which what it places may score."),
		ExploresGuarded: sim.MoveFact("explores_guarded",
			"For an Explore: the Garrisons and Skeletons already on the hex, to which only one is added."),
		ExploresAlone: sim.MoveFact("explores_alone",
			"For an Explore: 1 unless you have a stack of two or more in reach, and the AP and Food to Command it."),
		SitesNear: sim.MoveFact("sites_near", "For a Hero's move or a Unit placed: free Haven sites next to the hex. For "+
			"a hex that an effect clears: 1 if it has no X."),

		Attack:    sim.MoveFact("attack", "1 for a Command into enemies."),
		WinChance: sim.MoveFact("win_chance", "For an attack: the chance to clear the hex, in percent."),
		Denies: sim.MoveFact("denies",
			"For an attack: expected VP that the destroyed pieces would still have scored, in hundredths."),
		Prevents: sim.MoveFact("prevents", "For an attack: expected VP that a destroyed card's next Garrisons and Curses "+
			"would have scored, in hundredths."),
		Saves: sim.MoveFact("saves",
			"For an attack: expected VP of the Havens that a destroyed card was on course for, in hundredths."),
		HurtsLeader: sim.MoveFact("hurts_leader",
			"The part of denies and prevents, less Graveyard VP, that falls on the enemy who is set to finish higher."),
		Gambles: sim.MoveFact("gambles",
			"For an attack: the chance to lose, in percent, times the Units that attack and your AP left."),
		Wounds: sim.MoveFact("wounds", "For an attack: expected Threat taken from cards that survive, in hundredths."),
		Losses: sim.MoveFact("losses",
			"For an attack before the last Chapter: the expected cost of the Units lost, in hundredths of a resource."),
		FinalLosses: sim.MoveFact("final_losses", "The same in the last Chapter, if you have AP left to use them."),
		StandGain: sim.MoveFact("stand_gain", "Change in the VP that your Units are expected to win and save from enemies "+
			"on course for them, less Graveyard VP, in hundredths."),
		LastStandGain: sim.MoveFact("last_stand_gain", "The same, when you will have at most 1 AP left to change it."),
		StandLosses: sim.MoveFact("stand_losses", "Change in the expected cost of Units lost to those enemies, before the "+
			"last Chapter, in hundredths of a resource."),
		NextSwing: sim.MoveFact("next_swing",
			"The best expected swing in VP, in hundredths, of a likely win that the move brings within one Command."),
		LaterSwing: sim.MoveFact("later_swing", "For a Hero's move: the same for a hex that it must still explore."),
		ClosesIn: sim.MoveFact("closes_in",
			"For a Command: steps gained towards the nearest enemy that can be attacked, when none is in reach."),
		NearsCard: sim.MoveFact("nears_card", "For a Command of three or more Units that leaves AP and Food for another: "+
			"steps gained towards the nearest enemy card."),
		Escorts: sim.MoveFact("escorts",
			"For a Command or march that the Hero joins, or would: the Items that it brings."),
		Gathers: sim.MoveFact("gathers",
			"For a Command: how much larger the stack is than the largest that it is drawn from or joins."),
		EndsOnHaven: sim.MoveFact("ends_on_haven",
			"For a Command: Units that it brings to your Havens, less those that it takes off them."),
		RestsOnHaven: sim.MoveFact("rests_on_haven",
			"The same before the last Chapter, when you will have at most 1 AP left."),
		EndsOnPort: sim.MoveFact("ends_on_port", "For a move or Command: 1 if it ends on an explored Sea Tower."),

		Unit:         sim.MoveFact("unit", "The Unit that is bought, placed, left behind or lost.", in.Units.Rows.IDs()...),
		Punch:        sim.MoveFact("punch", "For a Unit bought: the mean Skulls and Shields of its die, in hundredths."),
		PunchPerCost: sim.MoveFact("punch_per_cost", "For a Unit bought: its punch per resource."),
		Shot:         sim.MoveFact("shot", "For a Unit bought: its punch again if it is an Archer."),
		StackGain:    sim.MoveFact("stack_gain", "For a Unit bought: what it adds to the punch of your best five."),
		Surplus:      sim.MoveFact("surplus", "For a Unit bought: how many Units you will have beyond one full stack."),
		LostPunch:    sim.MoveFact("lost_punch", "For a casualty: its punch."),
		LostCost:     sim.MoveFact("lost_cost", "For a casualty: its cost in resources."),
		LostArcher:   sim.MoveFact("lost_archer", "For a casualty: 1 if it is an Archer."),
		UnitsThere:   sim.MoveFact("units_there", "For a Unit placed, or a hex picked: your Units already there."),
		UnitsBeside:  sim.MoveFact("units_beside", "For a Unit placed: your Units on the hexes next to it."),
		HeroDistance: sim.MoveFact("hero_distance", "For a Unit placed: steps from your Hero."),
		SiteSwing: sim.MoveFact("site_swing", "For a Unit placed: the best expected swing in VP, in hundredths, of a "+
			"likely win against a card next to the hex once it holds a full stack."),
		Defenders: sim.MoveFact("defenders", "For a Wall or Tower: your Units on the hex."),
		EnemiesNear: sim.MoveFact("enemies_near",
			"For a Unit placed: the hexes within two steps that hold a Legion, a Horde or an Arch-Nemesis."),

		Druid:    sim.MoveFact("druid", "The Druid whose power is used.", in.Druids.Rows.IDs()...),
		Damage:   sim.MoveFact("damage", "Change in the damage that you deal this round, in hundredths."),
		Spares:   sim.MoveFact("spares", "Change in the Units that you keep this round, in hundredths."),
		Finishes: sim.MoveFact("finishes", "1 if it destroys the enemy this round, -1 if it lets it live."),
		Survives: sim.MoveFact("survives", "1 if it saves your last Unit this round, -1 if it loses it."),
		StaysUnburied: sim.MoveFact("stays_unburied",
			"1 if it keeps your faction out of that Graveyard this round, -1 if it puts it in."),
		Aether:      sim.MoveFact("aether", "Aether spent."),
		FinalAether: sim.MoveFact("final_aether", "Aether spent in the last Chapter, after which it is worth nothing."),

		CardHavenDistance: sim.MoveFact("card_haven_distance",
			"For a card placed or moved: steps to the nearest Haven, up to 4."),
		CardArmyNear: sim.MoveFact("card_army_near",
			"For a card placed or moved: the largest stack that could attack it."),
		CardWithinReach: sim.MoveFact("card_within_reach",
			"For a card placed or moved: 1 on an explored hex within two steps of a Haven or stack."),
		Ambush: sim.MoveFact("ambush",
			"For a card placed or moved onto Units: their chance to destroy it, in percent, less 50."),
		CardRivalNear: sim.MoveFact("card_rival_near",
			"For a card placed or moved: 1 if it is on or next to the rival enemy."),
		CardOnPort: sim.MoveFact("card_on_port", "For a card placed or moved: 1 on an explored Sea Tower."),
		CardOnSite: sim.MoveFact("card_on_site",
			"For a card or Curse placed or moved: 1 on a hex that could hold a Haven."),
		CardOnCurse: sim.MoveFact("card_on_curse", "For a card placed or moved: 1 on a Curse."),
		TroopArmyNear: sim.MoveFact("troop_army_near",
			"For Garrisons, Skeletons or a Curse placed or moved: the largest stack that could attack them."),
		TroopHavenDistance: sim.MoveFact("troop_haven_distance",
			"For Garrisons, Skeletons or a Curse placed or moved: steps to the nearest Haven, up to 4."),
		TroopOnSite: sim.MoveFact("troop_on_site",
			"For Garrisons or Skeletons placed or moved: 1 on an explored hex that could hold a Haven."),
		TroopFaceDown: sim.MoveFact("troop_face_down",
			"For Garrisons or Skeletons placed or moved: 1 on a hex that must be explored before they can be attacked."),
		GarrisonDistance: sim.MoveFact("garrison_distance", "For Garrisons placed: steps to the nearest Haven, up to 4."),
		CallsLegion: sim.MoveFact("calls_legion",
			"1 if Chaos lands on the Capital, which sends a Legion once its defenders are gone."),
		FormsHorde: sim.MoveFact("forms_horde", "1 if the Skeletons become a Horde."),
		HitsHaven: sim.MoveFact("hits_haven",
			"1 if the enemy or the effect lands on a Haven, or if a sacrifice takes a Haven's last Unit."),
		HitsUnits: sim.MoveFact("hits_units", "Players' Units on the hex where the enemy or the effect lands."),
		VictimLead: sim.MoveFact("victim_lead", "For a Target, or a Haven hit: how far its owner is ahead of the trailing "+
			"player, counting what Havens will still score."),
		TargetDistance: sim.MoveFact("target_distance", "For a Target: steps from the Legion."),
		TargetUnits:    sim.MoveFact("target_units", "For a Target: Units on it."),
		Enemy:          sim.MoveFact("enemy", "The Legion or Horde that is picked or attacked.", in.Enemies.Rows.IDs()...),
		EnemyThreat:    sim.MoveFact("enemy_threat", "For a card picked: its Threat; negative if the effect harms it."),
		FeedsLeader: sim.MoveFact("feeds_leader",
			"For a Legion or Horde called: how far its side is set to finish above the other enemy."),
		WallsIn: sim.MoveFact("walls_in",
			"For mountains: your own Havens, stacks and free sites that they cut off; a stack counts twice."),
		WallsOut: sim.MoveFact("walls_out", "For mountains: other hexes that they cut off."),

		Omen: sim.MoveFact("omen", "The Omen that is kept.", in.Omens.Rows.IDs()...),
		Nemesis: sim.MoveFact("nemesis", "The Arch-Nemesis that the Omen calls, that is attacked, or that is sent away in "+
			"a tie.", in.Nemeses.Rows.IDs()...),
		OmenNumber:      sim.MoveFact("omen_number", "The Omen's number."),
		NemesesForetold: sim.MoveFact("nemeses_foretold", "How many Arch-Nemesis would appear if no more Omens came."),
		ForetoldThreat: sim.MoveFact("foretold_threat",
			"Their Threat together; the Kraken counts a point for each Curse, and two for each player."),
		ForetoldForLeader: sim.MoveFact("foretold_for_leader",
			"How many of them fight for the enemy who is set to finish higher."),

		UsePays: sim.MoveFact("use_pays",
			"For a card used in your turn or in Build: 1 if by rule of thumb it brings more than it costs, and else -1."),
		RollChance: sim.MoveFact("roll_chance", "For card text in a Hero roll: the change in the chance to pass, in percent."),

		AttacksMade: sim.PositionFact("attacks_made", "The Commands into enemies that you have given in this game."),
		HavensLost:  sim.PositionFact("havens_lost", "The Havens that you have lost in this game."),
		Grudges: sim.PositionFact("grudges",
			"The enemy cards in play that have attacked your Units, or stood on a Haven of yours as it fell."),
		AttacksCard: sim.MoveFact("attacks_card", "For an attack: 1 if a Legion, Horde or Arch-Nemesis is on the hex."),
		Avenges:     sim.MoveFact("avenges", "For an attack: 1 if you bear one of them such a grudge."),

		Hex:      sim.MoveFact("hex", "The hex that is picked.", hexIDs(c)...),
		Item:     sim.MoveFact("item", "The Item that is bought, given, discarded or used.", in.Items.Rows.IDs()...),
		Feat:     sim.MoveFact("feat", "The Feat that is kept, discarded or used.", in.Feats.Rows.IDs()...),
		Quest:    sim.MoveFact("quest", "The Quest that is attempted, failed or used.", in.Quests.Rows.IDs()...),
		Resource: sim.MoveFact("resource", "The resource that is gained or changes hands.", content.ResourceNames...),
		Player:   sim.MoveFact("player", "The seat, from 1, that gains a VP or is traded with."),
		Option: sim.MoveFact("option",
			"For a card used, a choice in its text or a turn of mountains: its place among those on offer, from 1."),

		Bolts: sim.MoveFact("bolts", "For a Unit bought: the mean Bolts of its die, in hundredths."),
		Rejoins: sim.MoveFact("rejoins",
			"For a Hero's move: steps gained towards your largest stack, times its Units."),
		PieceScorings: sim.MoveFact("piece_scorings",
			"For card text: enemy_pieces, in hundredths, times the Chapters left, this one included."),
		Glut: sim.MoveFact("glut", "For a Trade, a Command or a purchase before the last Chapter: the change in the "+
			"resources that you hold beyond 10, which will mostly buy VP."),
		Spent: sim.MoveFact("spent", "For a Feat or Item discarded or given: 1 if it is flipped, or of no use to your Hero."),
		Guards: sim.MoveFact("guards", "For a Unit placed or a peaceful Command: your Havens on an enemy's course that "+
			"get their first Unit, less those that lose their last."),
		SiteDraws: sim.MoveFact("site_draws",
			"For a Hero's move to a site, or an Explore of one: 1 if a Haven there would turn an enemy towards it."),
		Forlorn: sim.MoveFact("forlorn",
			"For an attack: 1 if the enemies on the hex are more than twice as strong as your Units are many."),
		IdleWounds: sim.MoveFact("idle_wounds", "The wounds, in hundredths, if no other stack of three or more that has "+
			"AP left is next to the hex to follow them up."),
		Seeds: sim.MoveFact("seeds", "For a Garrison, Curse, Legion or Horde placed or moved: the Scorings to come, "+
			"if the Garrison or Curse that it is or will leave makes the hex score."),
		HavensNear:   sim.MoveFact("havens_near", "For any enemy placed or moved: the Havens within two steps."),
		ArrivalDepth: sim.MoveFact("arrival_depth", "For any enemy placed or moved: steps from the Capital."),
		TrailerDistance: sim.MoveFact("trailer_distance", "For Garrisons or Skeletons placed or moved: steps to the "+
			"nearest Haven or stack of the player who is set to finish last, up to 6."),
		HordeFindsHaven: sim.MoveFact("horde_finds_haven",
			"For a Horde placed or moved: 1 if it could next step on a Haven that lies no farther from the Capital."),
		HordeMeetsUnits: sim.MoveFact("horde_meets_units", "The Units on the weakest such Haven."),
		WallsDepth: sim.MoveFact("walls_depth",
			"For mountains: the hexes cut off that lie farther from the Capital, less those that lie nearer."),
		KrakenForetold: sim.MoveFact("kraken_foretold", "1 if the Kraken is among the Arch-Nemesis who would appear."),
	}
	for _, fact := range inHundredths {
		declared[fact] = declared[fact].InHundredths()
	}
	return declared
}

var inHundredths = []sim.Fact{Points, SparePoints, EnemyPoints, Resources, FinalResources, Cards, FreeUnits, EnemyPieces,
	Training, Gear, Settles, SettlesLater, Denies, Prevents, Saves, HurtsLeader, Wounds, IdleWounds, Losses, FinalLosses,
	StandGain, LastStandGain, StandLosses, NextSwing, LaterSwing, Punch, PunchPerCost, Shot, StackGain, LostPunch, SiteSwing,
	Damage, Spares, PieceScorings, Bolts}

func hexIDs(c *content.Content) (ids []string) {
	for h := range c.Hexes.All {
		ids = append(ids, strings.ToLower(c.HexNames[h]))
	}
	return ids
}
