package content

import (
	"fmt"

	"github.com/augur/augur/scenarios/novaaetas/internal/board/grid"
	"github.com/augur/augur/sim/spec"
)

// The number is legible and its icon is not. No other reading fits the core rulebook, so these have no range.
const byPosition = promo + preyCard +
	"; the icon is lost, so it is named by its place in the core rulebook's order"

const underReaction = "the keyword stands under the Reaction Attack, but its text speaks of any Attack"

// The Prey.
var (
	paramPreyName        = printed(preyCard).Param("prey.name", spec.Text(), "Cosma", "What reports call the Prey.")
	paramPreyHealth      = printed(preyCard).Param("prey.health", spec.Number(1, 200), "17", "Wounds that defeat the Prey.")
	paramPhysicalDefense = assumed(byPosition).Param("prey.physical_defense", spec.Number(2, 8), "6",
		"What a die must show to wound the Prey with a weapon.").Between(6, 6)
	paramPsychicDefense = assumed(byPosition).Param("prey.psychic_defense", spec.Number(2, 8), "7",
		"What a die must show to succeed with a spell on the Prey.").Between(7, 7)
	paramControlArea = assumed(byPosition).Param("prey.control_area", spec.Number(0, grid.MaxDistance), "3",
		"Squares within which the Prey picks its Target by Mark and Threat.").Between(3, 3)
	paramPreySwiftness = assumed("not legible; the core game's Bear has 8").Param("prey.swiftness", spec.Number(1, 12),
		"8", "Decides who acts first in a shared Sector; ties go to the Prey.").Between(4, 8)
	paramPreyStart = assumed(promo+"Horologium: Heroes in Cancer and Cosma in Leo, taken to be the next Sector").Param(
		"prey.start_sector", spec.Number(0, MaxTime), "1",
		"Sectors by which the Prey's token starts ahead of the Heroes'.").Between(1, 1)
	paramVampirism = printed(preyCard).Param("prey.vampirism", spec.Number(0, 10), "2",
		"Wounds that the Prey heals for each Wound that its Attacks inflict.")
	paramVampirismReactionsOnly = assumed(underReaction).Switch("prey.vampirism_reactions_only", "false",
		"Vampirism works on Reaction Attacks only, not on Action Cards.")
	paramReaction = assumed(byPosition).Param("prey.reaction", spec.EffectIn(cardVocabulary),
		"attack 2 hits at 6+ pierce", "The Prey's Reaction Attack, whose Target is the Hero who provokes it; or nothing.")
	paramAbilities = printed(preyCard).Param("prey.abilities", spec.EffectIn(cardVocabulary), "",
		"Triggers and boosts on the Prey Card, which hold all mission.")
	paramFate = printed(preyCard).Switch("prey.fate", "true",
		"The Prey has Fate, and takes no extra Wound from a Critical.")
	paramImmunities = printed(preyCard).Param("prey.immunities",
		spec.ListOf(spec.OneOf("stunned", "burned", "poisoned", "blinded", "none"), 0, 4), "poisoned,blinded",
		"Statuses that the Prey never gains.")
)

// The deck and the map.
var (
	paramHitsShift = assumed("scales the stand-in deck").Param("deck.hits_shift", spec.Number(-9, 9), "0",
		"Added to the Hits of every physical Attack on an Action Card.").Between(-1, 1).Scaling("deck")
	paramTimeShift = assumed("scales the stand-in deck").Param("deck.time_shift", spec.Number(-9, 9), "0",
		"Added to the Time of every Action Card, which stays from 1 to 11.").Between(-1, 1).Scaling("deck")
	paramCut = assumed("reorders the stand-in deck").Param("deck.cut", spec.Number(0, MaxCards), "0",
		"Changes the order: so many cards from under the first go to the bottom.").Between(0, 5).Scaling("deck")
	paramMapSize = assumed("four tiles of unknown size").Param("map.size", spec.Number(4, grid.MaxSide), "12",
		"Squares along a side of the Battlefield. The map table is stretched to fit.").Between(10, 16).Scaling("map")
	paramMapGrid = assumed("the stand-in map").Param("map.grid", spec.Number(4, grid.MaxSide), "12",
		"Squares along a side of the grid that the map table is written for.").Between(12, 12).Scaling("map")
)

// The party.
var (
	paramParty = sourced("Components").Param("party", spec.ListOf(spec.RowOf("heroes"), 1, MaxHeroes),
		"rebecca,valerio,sofia,vincenzo", "The Heroes, by seat.")
	paramPlayers = withinParty(sourced("Companion").Param("players", spec.Number(1, MaxHeroes), "4",
		"The most Heroes that take the field, from the start of the party's list."))
	paramCompanions = sourced("Companion").Param("companions", spec.Number(0, MaxHeroes-1), "0",
		"How many of the last seats are Companions, who draw no Injuries.")
	paramSkills = sourced("Companion").Param("skills", spec.ListOf(spec.RowOf("skills", "none", "all"), 0, 64), "none",
		"The optional Skills that the party has bought, or all, or none.")
	paramVeteranDice = sourced("Companion Cards: starting Heroes").Param("veteran.dice", spec.Number(0, 4), "0",
		"Extra dice on every Hero's attacks and heals, standing for later classes and gear.")
	paramHatWearer = printed("P1-3: the Hat is the Reward").Param("hat.wearer", spec.RowOf("heroes", "none"), "none",
		"Who wears the Necromancer's Hat, when the Hunt is replayed.")
	paramHatResistance = assumed("the card is an Armor whose text is not legible").Param("hat.resistance",
		spec.Number(0, 9), "1", "The Resistance that the Necromancer's Hat gives.").Between(0, 2)
)

// Traits, Statuses and ambiguities.
var (
	paramPierce = assumed(handbook).Param("pierce.skips",
		spec.OneOf("resistance", "resistance_and_shielded", "one_die"), "resistance",
		"What Pierce takes from the defender: Resistance, Shielded as well, or one die.")
	paramFateStopsTraits = assumed(handbook).Switch("fate.stops_traits", "false", "Fate also stops Lethal and Stun.")
	paramMarkedHits      = assumed(handbook).Param("marked.extra_hits", spec.Number(0, 3), "0",
		"Extra Hits on the Marked Hero.").Between(0, 1)
	paramMarkedAnywhere = assumed("the promo's icon for the area is lost").Switch("marked.any_distance", "false",
		"The Marked Hero is the Target even outside the Control Area.")
	paramShieldedWhole = assumed(handbook).Switch("shielded.whole_attack", "false",
		"Shielded cancels a whole physical Attack, not one Wound.")
	paramAdvantagedDice = assumed(handbook).Param("advantaged.dice", spec.Number(1, 3), "1",
		"Dice that spending Advantaged adds to a Test.").Between(1, 2)
	paramBlessedSuccess = assumed(handbook).Switch("blessed.adds_success", "false",
		"Spending Blessed adds a success to a Test, instead of lowering its threshold by 1.")
	paramLethalSymbol = assumed(handbook).Param("lethal.symbol", spec.OneOf(symbolNames...), "moon",
		"The symbol that adds a Wound to a Lethal attack.").Among("none", "moon", "star")
	paramBurnSymbol = assumed(handbook).Param("burn.symbol", spec.OneOf(symbolNames...), "moon",
		"The symbol on which Burn leaves the Prey Burned.").Among("moon", "star", "sun")
	paramBurnLasts = assumed(handbook).Switch("burn.lasting", "false",
		"Burned stays and wounds at the end of every activation.")
	paramStunPreyTime = assumed(handbook).Param("stun.prey_time", spec.Number(0, 3), "0",
		"Time that Stunned adds to the Prey's next card.").Between(0, 1)
	paramStunHeroAP = assumed(handbook).Param("stun.hero_ap", spec.Number(0, MaxTime), "1",
		"Action Points that a Stunned Hero loses from the next activation.").Between(1, 2)
	paramTackle = assumed(handbook).Switch("tackle.pushes", "false",
		"A wounding Tackle pushes the Prey one square, and the Hero follows.")
	paramInjury = assumed("2 of the 14 Injury cards are legible").Param("injury.effect",
		spec.OneOf("none", "one_die", "slow_moves", "slow_tests"), "none",
		"What an Injury costs a revived Hero: nothing, a die on each Test, 1 AP per square, or 1 AP per attack or heal.")
	paramPushProvokes = assumed("the promo is silent; the core game's Forced Movement provokes one").Switch(
		"push.provokes", "false", "A Hero pushed out of adjacency suffers a Reaction Attack.")
	paramHealSplits = assumed("the card can be read either way").Switch("heal.split", "false",
		"One heal's successes may go to different Heroes.")
)

func withinParty(p *spec.Param) *spec.Param {
	p.Overruled = func(players spec.Value, sc *spec.Scenario) string {
		if listed := len(sc.Get(paramParty).List()); players.Int() > listed {
			return fmt.Sprintf("%s is not played, since the party lists only %d; add Heroes to party, or give at most %[2]d",
				players, listed)
		}
		return ""
	}
	return p
}
