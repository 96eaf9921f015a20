package novaaetas

import "github.com/augur/augur/sim/spec"

func printed(id, section, text string) spec.RuleID {
	return sheet.Rule(spec.Rule{ID: id, Text: text, Source: spec.Printed, Cite: promo + section})
}

func sourced(id, entry, text string) spec.RuleID {
	return sheet.Rule(spec.Rule{ID: id, Text: text, Source: spec.Sourced, Cite: core + entry})
}

func assumed(id, why, text string) spec.RuleID {
	return sheet.Rule(spec.Rule{ID: id, Text: text, Source: spec.Assumed, Cite: why})
}

// The Hunt.
var (
	ruleActionCard   = printed("action_card", "Playing a Hunt Mission", "The Prey draws its next card, moves its token by the card's Time and resolves it.")
	ruleNamedTarget  = printed("named_target", "Playing a Hunt Mission", "A card that names its Target ignores the Control Area; priority breaks ties.")
	ruleMarkedTarget = printed("marked_target", "Prey Card: Cosma", "The Marked Hero comes before the standard priority.")
	ruleVampirism    = printed("vampirism", "Prey Card: Cosma", "The Prey heals for each Wound that its Attack inflicts.")
	rulePush         = printed("push", "Prey Card: Cosma", "A Hero wounded by a Push moves straight away from the Prey.")
	rulePushEdge     = printed("push_edge", "Prey Card: Cosma", "At the edge, each square of a Push left over is an Unblockable Wound.")
	rulePreyDefeated = printed("prey_defeated", "Ending a Hunt Mission", "The Heroes win as soon as the Prey's Wounds reach its Health.")
	ruleHeroesKO     = printed("heroes_ko", "Ending a Hunt Mission", "The Heroes lose as soon as three of them are KO.")
	ruleDeckOut      = printed("deck_out", "Ending a Hunt Mission", "The Heroes lose when the Prey activates with no card to draw.")
	ruleDefeatInjury = printed("defeat_injury", "P1-2", "After a loss each Hero gains an Injury.")
)

// The core game.
var (
	ruleHorologium     = sourced("horologium", "Action Points", "Each Action Point that a Hero spends moves their token one Sector.")
	ruleSwiftness      = sourced("swiftness_order", "Horologium", "In a shared Sector the swiftest acts first, and the Prey wins ties.")
	ruleHeroOrder      = sourced("hero_order", "Horologium", "The players order equally swift Heroes who share a Sector.")
	ruleMovement       = sourced("movement", "Actions", "A move costs 1 AP a square, may pass friends, Bushes and the Well, and ends on a free square.")
	ruleWait           = sourced("wait", "Actions", "A Hero may spend Action Points on nothing.")
	ruleSight          = sourced("line_of_sight", "Line of Sight", "Trees, Stones and other opponents block an Attack's line of sight.")
	ruleReaction       = sourced("reaction_attack", "Reaction Attack", "The Prey attacks a Hero who is about to leave its side; a KO cancels the move and spends all their AP.")
	rulePhysicalAttack = sourced("physical_attack", "Heroes Attacks", "Each die that reaches the Physical Defense is a Wound.")
	rulePsychicAttack  = sourced("psychic_attack", "Heroes Attacks", "A spell works only if enough dice reach the Psychic Defense.")
	ruleAstroSymbol    = sourced("astro_symbol", "Astro Symbols", "A spell that works adds a Wound for each of its symbols rolled.")
	ruleCritical       = sourced("critical", "Critical", "A physical attack of 3 or more Wounds adds 1 Threat and, without Fate, 1 Wound.")
	ruleFate           = sourced("fate", "Critical", "Fate cancels a Critical's extra Wound, but not its Threat.")
	ruleDefense        = sourced("defense_test", "Enemies Attacks", "Each success of the Hero's Physique Test cancels a Hit; the rest are Wounds.")
	rulePsychicDefense = sourced("psychic_defense", "Enemies Attacks", "A Hero whose Mind Test falls short suffers the whole psychic effect.")
	ruleArea           = sourced("area_attack", "Areas", "Every Hero in an area defends separately, in sight or not.")
	ruleResistance     = sourced("resistance", "Wound Tokens and Equipment", "Armour takes the mission's first Wounds, unless they are Unblockable or from a Status.")
	ruleThreat         = sourced("threat", "Threat Level", "Wounding and healing raise a Hero's Threat, up to 15; a KO lowers it by 2.")
	rulePriority       = sourced("target_priority", "Artificial Intelligence", "In the Control Area: most Threat, nearest, most Wounds. With nobody there: nearest, Threat, Wounds.")
	ruleTargetTie      = sourced("target_tie", "Artificial Intelligence", "The players choose among Heroes whom the priority cannot separate.")
	ruleHeroKO         = sourced("hero_ko", "KO", "A Hero whose Wounds reach their Health drops all Statuses and cannot act or be targeted.")
	ruleInjury         = sourced("injury", "KO", "A KO Hero draws an Injury whenever the hand reaches their token; a Companion draws none.")
	ruleHeal           = sourced("heal", "Companion Cards", "Each success of a heal takes a Wound off a Hero in range.")
	ruleRevival        = sourced("revival", "KO", "A healed KO Hero stands up, one Sector ahead of the healer.")
	ruleDash           = sourced("dash", "Dash", "A Dash is a free step onto a free square, and provokes like a move.")
	ruleLucky          = sourced("lucky", "Dice", "Spending Lucky rerolls one die.")
	ruleNoReaction     = sourced("no_reaction", "Companion Cards", "A Hero with the right gear provokes no Reaction Attack.")
	ruleCharge         = sourced("charge", "Companion Cards", "For extra AP a Hero dashes up to the Prey as part of an attack.")
	ruleFlank          = sourced("flank", "Companion Cards", "A flanker rolls more dice when another Hero is next to the Prey.")
	ruleSwap           = sourced("swap", "Companion Cards", "Once per activation a Hero trades places with an adjacent model that is not KO, provoking nothing.")
)

// Stand-ins for the Handbook, and readings of what is not legible.
var (
	ruleImmunity     = assumed("immunity", handbook, "The Prey never gains a Status to which it is immune.")
	ruleStealth      = assumed("smaller_control_area", "the icon on Sofia's Hood is lost", "A Hood shrinks the Control Area against its wearer.")
	ruleInsult       = assumed("insult", "the icon on Valerio's card is lost", "Once per activation a Hero may pay to raise their own Threat.")
	ruleSmallParty   = assumed("small_party", "the promo speaks only of three KO Heroes", "A party of fewer than three loses when all are KO.")
	rulePierce       = assumed("pierce", handbook, "Pierce gets past armour, or past whatever else the parameter pierce.skips names.")
	ruleShielded     = assumed("shielded", handbook, "Shielded is spent to cancel one Wound of a physical Attack.")
	ruleAdvantaged   = assumed("advantaged", handbook, "Spending Advantaged adds dice to a Test.")
	ruleBlessed      = assumed("blessed", handbook, "Spending Blessed lowers a Test's threshold by 1.")
	ruleLethal       = assumed("lethal", handbook, "A Lethal attack that wounds adds a Wound for each Moon.")
	ruleBurned       = assumed("burned", handbook, "A Burned model takes a Wound at the end of its activation, then discards the Status.")
	rulePoisoned     = assumed("poisoned", handbook, "A Poisoned model takes a Wound at the start of its activation, then discards the Status.")
	ruleBlinded      = assumed("blinded", handbook, "A Blinded model's next physical Attack or spell loses a die or a Hit.")
	ruleStunned      = assumed("stunned", handbook, "A Stunned Hero loses Action Points; a Stunned Prey loses stun.prey_time Sectors.")
	ruleTackle       = assumed("tackle", handbook, "A wounding Tackle pushes the Prey one square, and the Hero follows.")
	ruleInjuryEffect = assumed("injury_effect", "2 of the 14 Injury cards are legible", "An Injury hampers a revived Hero as injury.effect says.")
	ruleHat          = assumed("necromancers_hat", "the card's text is not legible", "The Necromancer's Hat gives its wearer Resistance.")
)

func omitted(id, cite, text, reason string) spec.RuleID {
	return sheet.Rule(spec.Rule{ID: id, Text: text, Source: spec.Printed, Cite: promo + cite, Omitted: reason})
}

var _ = []spec.RuleID{
	omitted("young_apprentice", "Event Card", "The Young Apprentice Event makes the mission available.", "It lies outside the mission."),
	omitted("andromeda", "Contact Card", "Andromeda is a Contact for Chamber of Wonders.", "Her text is not legible, and she belongs to another game."),
	omitted("requiem", "Promo Contents", "Cosma's miniature is for Requiem.", "The promo has no rules for it."),
	omitted("mage_cosma", "Mage Card", "Cosma and his Personal Spell are playable in Black Rose Wars: Rebirth.", "They belong to another game."),
	omitted("campaign", "P1-2 and P1-3", "After the mission come the Reward, the Event deck and a Rest Phase.", "They lie outside the mission."),
	sheet.Rule(spec.Rule{ID: "other_skills", Text: "The Companion cards also offer Guard, Aimed Shot, Astrology, Purify, Climb and Jump.",
		Source: spec.Sourced, Cite: core + "Companion Cards", Omitted: "Their icons are lost, or they act on Statuses and heights that the Handbook defines."}),
	sheet.Rule(spec.Rule{ID: "heroic_skills", Text: "A full Hero, unlike a Companion, has class Skills and earns Heroic Points for a Heroic Skill.",
		Source: spec.Sourced, Cite: core + "Heroic Skills", Omitted: "Every seat plays with its Companion card; veteran.dice stands for the rest."}),
}
