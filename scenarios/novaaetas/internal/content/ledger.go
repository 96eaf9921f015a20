package content

import "github.com/augur/augur/sim/spec"

// The Hunt.
var (
	RuleActionCard = printed("Playing a Hunt Mission").Rule("action_card",
		"The Prey draws its next card, moves its token by the card's Time and resolves it.")
	RuleNamedTarget = printed("Playing a Hunt Mission").Rule("named_target",
		"A card that names its Target ignores the Control Area; priority breaks ties.")
	RuleMarkedTarget = printed(preyCard).Rule("marked_target",
		"The Marked Hero comes before the standard priority.")
	RuleVampirism = printed(preyCard).Rule("vampirism", "The Prey heals for each Wound that its Attack inflicts.")
	RulePush      = printed(preyCard).Rule("push", "A Hero wounded by a Push moves straight away from the Prey.")
	RulePushEdge  = printed(preyCard).Rule("push_edge",
		"At the edge, each square of a Push left over is an Unblockable Wound.")
	RulePreyDefeated = printed("Ending a Hunt Mission").Rule("prey_defeated",
		"The Heroes win as soon as the Prey's Wounds reach its Health.")
	RuleHeroesKO = printed("Ending a Hunt Mission").Rule("heroes_ko",
		"The Heroes lose as soon as three of them are KO.")
	RuleDeckOut = printed("Ending a Hunt Mission").Rule("deck_out",
		"The Heroes lose when the Prey activates with no card to draw.")
	RuleDefeatInjury = printed("P1-2").Rule("defeat_injury", "After a loss each Hero gains an Injury.")
)

// The core game.
var (
	RuleHorologium = sourced("Action Points").Rule("horologium",
		"Each Action Point that a Hero spends moves their token one Sector.")
	RuleSwiftness = sourced("Horologium").Rule("swiftness_order",
		"In a shared Sector the swiftest acts first, and the Prey wins ties.")
	RuleHeroOrder = sourced("Horologium").Rule("hero_order",
		"The players order equally swift Heroes who share a Sector.")
	RuleMovement = sourced("Actions").Rule("movement",
		"A move costs 1 AP a square, may pass friends, Bushes and the Well, and ends on a free square.")
	RuleWait  = sourced("Actions").Rule("wait", "A Hero may spend Action Points on nothing.")
	RuleSight = sourced("Line of Sight").Rule("line_of_sight",
		"Trees, Stones and other opponents block an Attack's line of sight.")
	RuleReaction = sourced("Reaction Attack").Rule("reaction_attack",
		"The Prey attacks a Hero who is about to leave its side; a KO cancels the move and spends all their AP.")
	RulePhysicalAttack = sourced("Heroes Attacks").Rule("physical_attack",
		"Each die that reaches the Physical Defense is a Wound.")
	RulePsychicAttack = sourced("Heroes Attacks").Rule("psychic_attack",
		"A spell works only if enough dice reach the Psychic Defense.")
	RuleAstroSymbol = sourced("Astro Symbols").Rule("astro_symbol",
		"A spell that works adds a Wound for each of its symbols rolled.")
	RuleCritical = sourced("Critical").Rule("critical",
		"A physical attack of 3 or more Wounds adds 1 Threat and, without Fate, 1 Wound.")
	RuleFate    = sourced("Critical").Rule("fate", "Fate cancels a Critical's extra Wound, but not its Threat.")
	RuleDefense = sourced("Enemies Attacks").Rule("defense_test",
		"Each success of the Hero's Physique Test cancels a Hit; the rest are Wounds.")
	RulePsychicDefense = sourced("Enemies Attacks").Rule("psychic_defense",
		"A Hero whose Mind Test falls short suffers the whole psychic effect.")
	RuleArea       = sourced("Areas").Rule("area_attack", "Every Hero in an area defends separately, in sight or not.")
	RuleResistance = sourced("Wound Tokens and Equipment").Rule("resistance",
		"Armour takes the mission's first Wounds, unless they are Unblockable or from a Status.")
	RuleThreat = sourced("Threat Level").Rule("threat",
		"Wounding and healing raise a Hero's Threat, up to 15; a KO lowers it by 2.")
	RulePriority = sourced("Artificial Intelligence").Rule("target_priority",
		"In the Control Area: most Threat, nearest, most Wounds. With nobody there: nearest, Threat, Wounds.")
	RuleTargetTie = sourced("Artificial Intelligence").Rule("target_tie",
		"The players choose among Heroes whom the priority cannot separate.")
	RuleHeroKO = sourced("KO").Rule("hero_ko",
		"A Hero whose Wounds reach their Health drops all Statuses and cannot act or be targeted.")
	RuleInjury = sourced("KO").Rule("injury",
		"A KO Hero draws an Injury whenever the hand reaches their token; a Companion draws none.")
	RuleHeal       = sourced("Companion Cards").Rule("heal", "Each success of a heal takes a Wound off a Hero in range.")
	RuleRevival    = sourced("KO").Rule("revival", "A healed KO Hero stands up, one Sector ahead of the healer.")
	RuleDash       = sourced("Dash").Rule("dash", "A Dash is a free step onto a free square, and provokes like a move.")
	RuleLucky      = sourced("Dice").Rule("lucky", "Spending Lucky rerolls one die.")
	RuleNoReaction = sourced("Companion Cards").Rule("no_reaction",
		"A Hero with the right gear provokes no Reaction Attack.")
	RuleCharge = sourced("Companion Cards").Rule("charge",
		"For extra AP a Hero dashes up to the Prey as part of an attack.")
	RuleFlank = sourced("Companion Cards").Rule("flank",
		"A flanker rolls more dice when another Hero is next to the Prey.")
	RuleSwap = sourced("Companion Cards").Rule("swap",
		"Once per activation a Hero trades places with an adjacent model that is not KO, provoking nothing.")
)

// Stand-ins for the Handbook, and readings of what is not legible.
var (
	RuleImmunity = assumed(handbook).Rule("immunity", "The Prey never gains a Status to which it is immune.")
	RuleStealth  = assumed("the icon on Sofia's Hood is lost").Rule("smaller_control_area",
		"A Hood shrinks the Control Area against its wearer.")
	RuleInsult = assumed("the icon on Valerio's card is lost").Rule("insult",
		"Once per activation a Hero may pay to raise their own Threat.")
	RuleSmallParty = assumed("the promo speaks only of three KO Heroes").Rule("small_party",
		"A party of fewer than three loses when all are KO.")
	RulePierce = assumed(handbook).Rule("pierce",
		"Pierce gets past armour, or past whatever else the parameter pierce.skips names.")
	RuleShielded = assumed(handbook).Rule("shielded",
		"Shielded is spent to cancel one Wound of a physical Attack.")
	RuleAdvantaged = assumed(handbook).Rule("advantaged", "Spending Advantaged adds dice to a Test.")
	RuleBlessed    = assumed(handbook).Rule("blessed", "Spending Blessed lowers a Test's threshold by 1.")
	RuleLethal     = assumed(handbook).Rule("lethal", "A Lethal attack that wounds adds a Wound for each Moon.")
	RuleBurned     = assumed(handbook).Rule("burned",
		"A Burned model takes a Wound at the end of its activation, then discards the Status.")
	RulePoisoned = assumed(handbook).Rule("poisoned",
		"A Poisoned model takes a Wound at the start of its activation, then discards the Status.")
	RuleBlinded = assumed(handbook).Rule("blinded",
		"A Blinded model's next physical Attack or spell loses a die or a Hit.")
	RuleStunned = assumed(handbook).Rule("stunned",
		"A Stunned Hero loses Action Points; a Stunned Prey loses stun.prey_time Sectors.")
	RuleTackle = assumed(handbook).Rule("tackle",
		"A wounding Tackle pushes the Prey one square, and the Hero follows.")
	RuleInjuryEffect = assumed("2 of the 14 Injury cards are legible").Rule("injury_effect",
		"An Injury hampers a revived Hero as injury.effect says.")
	RuleHat = assumed("the card's text is not legible").Rule("necromancers_hat",
		"The Necromancer's Hat gives its wearer Resistance.")
)

var _ = []spec.RuleID{
	printed("Event Card").Omitted("young_apprentice",
		"The Young Apprentice Event makes the mission available.", "It lies outside the mission."),
	printed("Contact Card").Omitted("andromeda",
		"Andromeda is a Contact for Chamber of Wonders.", "Her text is not legible, and she belongs to another game."),
	printed("Promo Contents").Omitted("requiem",
		"Cosma's miniature is for Requiem.", "The promo has no rules for it."),
	printed("Mage Card").Omitted("mage_cosma",
		"Cosma and his Personal Spell are playable in Black Rose Wars: Rebirth.", "They belong to another game."),
	printed("P1-2 and P1-3").Omitted("campaign",
		"After the mission come the Reward, the Event deck and a Rest Phase.", "They lie outside the mission."),
	sourced("Companion Cards").Omitted("other_skills",
		"The Companion cards also offer Guard, Aimed Shot, Astrology, Purify, Climb and Jump.",
		"Their icons are lost, or they act on Statuses and heights that the Handbook defines."),
	sourced("Heroic Skills").Omitted("heroic_skills",
		"A full Hero, unlike a Companion, has class Skills and earns Heroic Points for a Heroic Skill.",
		"Every seat plays with its Companion card; veteran.dice stands for the rest."),
}
