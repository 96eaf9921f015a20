package battlelore

import "github.com/augur/augur/sim/spec"

func printed(id, section, text string) spec.RuleID {
	return sheet.Rule(spec.Rule{ID: id, Text: text, Source: spec.Printed, Cite: citeHeralds + section})
}

func sourced(id, cite, text string) spec.RuleID {
	return sheet.Rule(spec.Rule{ID: id, Text: text, Source: spec.Sourced, Cite: cite})
}

func recalled(id, text string) spec.RuleID {
	return sheet.Rule(spec.Rule{ID: id, Text: text, Source: spec.Assumed, Cite: citeMemory})
}

// The pack.
var (
	ruleGraveyard         = printed("graveyard", "Graveyard Hexes", "For 1 lore, an eliminated minion returns whole on an empty own Graveyard, which is used up.")
	rulePlaguelandsWeak   = printed("plaguelands_weak", "Plaguelands Hexes", "An enemy on Plaguelands is weak, even a legend.")
	rulePlaguelandsDamage = printed("plaguelands_damage", "Plaguelands Hexes", "An Undead unit on Plaguelands may commit dice for 1 damage each.")
	ruleFactionBanner     = printed("faction_banner", "New Markers", "A faction banner gives 1 VP a turn, to its owner only.")
	ruleBlight            = printed("blight", "Blight", "A blighted unit is weak and has a move of 1.")
	ruleBlightCured       = printed("blight_cured", "Blight", "For 2 lore, an ordered unit is cured of blight.")
	ruleEthereal          = printed("ethereal", "Ethereal", "An ethereal unit passes through units, and all but casters lose a die against it.")
	ruleExecutioner       = printed("executioner", "Executioner", "A committed die turns the target's retreats into damage, unless it is supported.")
	ruleFlying            = printed("flying", "Flying", "A flyer loses no die in melee against another flyer.")
	rulePossess           = printed("possess", "Possess", "A committed die swaps attacker and target, and stops the counter.")
	ruleRegenerate        = printed("regenerate", "Regenerate", "Each committed die recovers 1 health.")
	ruleDeadeye           = printed("deadeye_marksmen", "Deadeye Marksmen", "Each hit on four dice wounds a different enemy within 3 hexes of Skeleton Archers.")
	ruleRaiseDead         = printed("raise_dead", "Raise Dead", "A minion moves to where an enemy fell, whole, unmarked and unordered.")
	ruleSpiritPossession  = printed("spirit_possession", "Spirit Possession", "An enemy's own dice wound it and let its opponent move it.")
	ruleLoreCustomization = printed("lore_customization", "Lore Customization", "Up to five lore cards may be swapped for spares, with at most two of a name.")
	_                     = sheet.Rule(spec.Rule{ID: "scenario_terrain", Text: "Some scenario cards use Graveyards and Plaguelands in ways of their own.",
		Source: spec.Printed, Cite: citeHeralds + "New Terrain", Omitted: "The rulebook does not say how, and we have not seen the cards."})
	_ = sheet.Rule(spec.Rule{ID: "other_lore_decks", Text: "The Undead may play the lore deck of another expansion instead.",
		Source: spec.Printed, Cite: citeHeralds + "Lore Decks", Omitted: "We have no other pack. Its cards can be entered in the lore table."})
)

// The core game.
var (
	ruleUnspentPoints = recalled("unspent_points", "Up to 3 unspent army points become lore.")
	ruleFordPlaced    = recalled("ford_placed", "A player may turn a water hex into a ford.")
	ruleOrderOne      = sourced("order_one", citeReview, "Any command card may instead order one unit anywhere.")
	ruleReshuffle     = sourced("reshuffle", citeReview, "An empty command deck is made again from its discards.")
	ruleLoreReshuffle = recalled("lore_reshuffle", "An empty lore deck is made again from its discards.")
	ruleHardToReach   = sourced("flight", citeForum, "Melee rolls lose a die against a flyer.")
	ruleLoreCard      = sourced("lore_card", citeBlog, "A lore card is played at its timing, for its cost.")
	ruleTerrainStops  = sourced("terrain_stops", citeReview, "Entering a forest, building or ford ends a move.")
	ruleSight         = sourced("line_of_sight", citeReview, "Units, forests, hills and buildings block sight, and so hide some enemies from a shooter.")
	ruleHill          = sourced("hill", citeReview, "A unit on a hill sees over units.")
	ruleForest        = sourced("forest", citeForum, "At most 2 dice are rolled into or out of a forest, before bonuses.")
	ruleBuilding      = sourced("building", citeReview, "A unit in a building ignores 1 damage of each roll.")
	ruleWeak          = sourced("weak", citeTabletop, "A weak unit's strike results deal no damage.")
	ruleRetreat       = sourced("retreat", citeReview, "Each morale result drives the target 1 hex straight back.")
	ruleSupport       = sourced("support", citeReview, "A friend in the way cancels the remaining retreats.")
	ruleBlocked       = sourced("retreat_blocked", citeReview, "Retreats that cannot be made are damage.")
	ruleCounter       = sourced("counter", citeReview, "An adjacent target that stood its ground may roll against the attacker.")
	ruleAdvance       = sourced("advance", citeReview, "The attacker may take the hex of an adjacent target that fell or retreated.")
	ruleBanner        = sourced("banner", citeReports, "Each occupied banner gives 1 VP a turn.")
	ruleGoal          = sourced("goal", citeReports, "A scenario's goal gives VP in each turn that it is met.")
	ruleCommandTent   = recalled("command_tent", "An enemy on a Command Tent in its VP step scores and removes it.")
	ruleVictory       = sourced("victory", citeReview, "At the start of a round, the leader wins with 16 VP or more.")
	ruleTiePlaysOn    = recalled("tie_plays_on", "Players who are level on 16 VP or more play on.")
	ruleAnnihilation  = sourced("annihilation", citeReview, "Eliminating every enemy unit wins at once.")
	ruleCure          = recalled("cure", "For 2 lore, an ordered unit is cured of poison or stun.")
)

// abilityRules is the ledger's line for each ability.
var abilityRules = [...]spec.RuleID{
	blight: ruleBlight, ethereal: ruleEthereal, executioner: ruleExecutioner, possess: rulePossess, regenerate: ruleRegenerate,
	plague: rulePlaguelandsDamage,

	vipersBite:      sourced("vipers_bite", citeForum, "A committed die poisons the target."),
	venom:           recalled("poison", "Against a poisoned unit, lore results may be committed for 1 damage each."),
	frenzy:          recalled("frenzy", "A committed die deals 1 damage to the target and 1 to the roller."),
	superiorTactics: recalled("superior_tactics", "A committed die causes 1 retreat."),
	stunningBlow:    recalled("stunning_blow", "A committed die stuns: the target cannot move, attack, counter or retreat until it has been ordered."),
	bloodthirst:     recalled("bloodthirst", "A bloodthirsty unit recovers 1 health for a committed die or, by a switch, adds a die against a damaged unit."),
	flying:          recalled("flying_over", "A flyer passes over units and terrain."),
	massive:         recalled("massive", "A massive unit cannot enter a building."),
	vigilant:        sourced("vigilant", citeReview, "A vigilant unit's target cannot counter."),
	flanking:        sourced("flanking", citeReview, "Friends add a die against an enemy next to a flanking unit."),
	ferocity:        sourced("ferocity", citeReview, "A ferocious unit counters before it retreats."),
	rage:            sourced("rage", citeForum, "A raging unit adds a die for each lost figure."),
	lunge:           sourced("lunge", citePlay, "A lunging unit moves 1 hex more to end next to an enemy."),
	doubleShot:      sourced("double_shot", citeReview, "A unit with Double Shot attacks twice if it did not move."),
	terrify:         recalled("terrify", "Each morale result of a terrifying unit is 2 retreats."),
	pursue:          sourced("pursue", citeReview, "Once a turn, a pursuer follows up instead of advancing, and attacks again."),
	mobility:        sourced("mobility", citeReview, "A mobile unit may move after its attack."),
	immovable:       recalled("immovable", "An immovable unit may ignore a retreat."),
}
