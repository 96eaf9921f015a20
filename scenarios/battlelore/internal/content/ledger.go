package content

import "github.com/augur/augur/sim/spec"

// The pack.
var (
	RuleTileDeployed = printed("New Terrain").Rule("tile_deployed",
		"A deployment card puts a Graveyard or Plaguelands on a clear hex, while the box has the tile.")
	RuleTilePlaced = printed("New Terrain").Rule("tile_placed",
		"A card played in the game puts a Graveyard or Plaguelands on a clear hex, while the box has the tile.")
	RuleGraveyard = printed("Graveyard Hexes").Rule("graveyard",
		"For 1 lore, an eliminated minion returns whole on an empty own Graveyard, which is used up.")
	RulePlaguelandsWeak = printed("Plaguelands Hexes").Rule("plaguelands_weak",
		"An enemy on Plaguelands is weak, even a legend.")
	RulePlaguelandsDamage = printed("Plaguelands Hexes").Rule("plaguelands_damage",
		"An Undead unit on Plaguelands may commit dice for 1 damage each.")
	RuleFactionBanner = printed("New Markers").Rule("faction_banner", "A faction banner gives 1 VP a turn, to its owner only.")
	RuleBlight        = printed("Blight").Rule("blight", "A blighted unit is weak and has a move of 1.")
	RuleBlightCured   = printed("Blight").Rule("blight_cured", "For 2 lore, an ordered unit is cured of blight.")
	RuleEthereal      = printed("Ethereal").Rule("ethereal",
		"An ethereal unit passes through units, and all but casters lose a die against it.")
	RuleExecutioner = printed("Executioner").Rule("executioner",
		"A committed die turns the target's retreats into damage, unless it is supported.")
	RuleFlying     = printed("Flying").Rule("flying", "A flyer loses no die in melee against another flyer.")
	RulePossess    = printed("Possess").Rule("possess", "A committed die swaps attacker and target, and stops the counter.")
	RuleRegenerate = printed("Regenerate").Rule("regenerate", "Each committed die recovers 1 health.")
	RuleDeadeye    = printed("Deadeye Marksmen").Rule("deadeye_marksmen",
		"Each hit on four dice wounds a different enemy within 3 hexes of Skeleton Archers.")
	RuleRaiseDead = printed("Raise Dead").Rule("raise_dead",
		"A minion moves to where an enemy fell, whole, unmarked and unordered.")
	RuleSpiritPossession = printed("Spirit Possession").Rule("spirit_possession",
		"An enemy's own dice wound it and let its opponent move it.")
	RuleLoreCustomization = printed("Lore Customization").Rule("lore_customization",
		"Up to five lore cards may be swapped for spares, with at most two of a name.")
	_ = printed("New Terrain").Omitted("scenario_terrain",
		"Some scenario cards use Graveyards and Plaguelands in ways of their own.",
		"The rulebook does not say how, and we have not seen the cards. They can be entered as a goal's effect.")
	_ = printed("Lore Decks").Omitted("other_lore_decks", "The Undead may play the lore deck of another expansion instead.",
		"We have no other pack. Its cards can be entered in the lore table.")
)

// The core game.
var (
	RuleUnspentPoints = assumed(memory).Rule("unspent_points", "Up to 3 unspent army points become lore.")
	RuleFordPlaced    = sourced(preview).Rule("ford_placed", "Before mustering, each player turns a water hex into a ford.")
	RuleOrderOne      = sourced(review).Rule("order_one", "Any command card may instead order one unit anywhere.")
	RuleReshuffle     = sourced(review).Rule("reshuffle", "An empty command deck is made again from its discards.")
	RuleLoreReshuffle = assumed(memory).Rule("lore_reshuffle", "An empty lore deck is made again from its discards.")
	RuleAgainstFlyer  = sourced(forum).Rule("flight", "Melee rolls lose a die against a flyer.")
	RuleLoreCard      = sourced(blog).Rule("lore_card", "A lore card is played at its timing, for its cost.")
	RuleTerrainStops  = sourced(review).Rule("terrain_stops", "Entering a forest, building or ford ends a move.")
	RuleSight         = sourced(review).Rule("line_of_sight",
		"Units, forests, hills and buildings block sight, and so hide some enemies from a shooter.")
	RuleHill     = sourced(review).Rule("hill", "A unit on a hill sees over units.")
	RuleForest   = sourced(forum).Rule("forest", "At most 2 dice are rolled into or out of a forest, before bonuses.")
	RuleBuilding = sourced(review).Rule("building", "A unit in a building ignores 1 damage of each roll.")
	RuleWeak     = sourced(tabletop).Rule("weak", "A weak unit's strike results deal no damage.")
	RuleRetreat  = sourced(review).Rule("retreat", "Each retreat, as from a morale result, is 1 hex straight back.")
	RuleSupport  = sourced(review).Rule("support", "A friend in the way cancels the remaining retreats.")
	RuleBlocked  = sourced(review).Rule("retreat_blocked", "Retreats that cannot be made are damage.")
	RuleCounter  = sourced(review).Rule("counter", "An adjacent target that stood its ground may roll against the attacker.")
	RuleAdvance  = sourced(review).Rule("advance", "The attacker may take the hex of an adjacent target that fell or retreated.")
	RuleBanner   = sourced(reports).Rule("banner", "Each occupied banner gives 1 VP a turn.")
	RuleGoal     = sourced(reports).Rule("goal", "A scenario's goal gives VP in each turn that it is met.")

	RuleGoalKills = sourced(campaign).Rule("goal_kills", "Some scenario cards give VP for eliminating enemy units.")
	RuleGoalRules = sourced(playLog).Rule("goal_rules", "Some scenario cards change their owner's costs, ranges or sight.")

	RuleCommandTent  = assumed(memory).Rule("command_tent", "An enemy on a Command Tent in its VP step scores and removes it.")
	RuleVictory      = sourced(review).Rule("victory", "At the start of a round, the leader wins with 16 VP or more.")
	RuleTiePlaysOn   = assumed(memory).Rule("tie_plays_on", "Players who are level on 16 VP or more play on.")
	RuleAnnihilation = sourced(review).Rule("annihilation", "Eliminating every enemy unit wins at once.")
	RuleCure         = assumed(memory).Rule("cure", "For 2 lore, an ordered unit is cured of poison or stun.")
)

// Rule returns the ledger's line for an ability.
func (a Ability) Rule() spec.RuleID { return abilityRules[a] }

var abilityRules = [...]spec.RuleID{
	Blight: RuleBlight, Ethereal: RuleEthereal, Executioner: RuleExecutioner, Possess: RulePossess,
	Regenerate: RuleRegenerate, Plague: RulePlaguelandsDamage,

	VipersBite:      sourced(forum).Rule("vipers_bite", "A committed die poisons the target."),
	Poison:          assumed(memory).Rule("poison", "Against a poisoned unit, lore results may be committed for 1 damage each."),
	Frenzy:          assumed(memory).Rule("frenzy", "A committed die deals 1 damage to the target and 1 to the roller."),
	SuperiorTactics: assumed(memory).Rule("superior_tactics", "A committed die causes 1 retreat."),
	StunningBlow: assumed(memory).Rule("stunning_blow",
		"A committed die stuns: the target cannot move, attack, counter or retreat until it has been ordered."),
	Bloodthirst: assumed(memory).Rule("bloodthirst",
		"A bloodthirsty unit recovers 1 health for a committed die. (The other reading adds a die against a damaged unit.)"),
	Flying:     assumed(memory).Rule("flying_over", "A flyer passes over units and terrain."),
	Massive:    assumed(memory).Rule("massive", "A massive unit cannot enter a building."),
	Vigilant:   sourced(review).Rule("vigilant", "A vigilant unit's target cannot counter."),
	Flanking:   sourced(review).Rule("flanking", "Friends add a die against an enemy next to a flanking unit."),
	Ferocity:   sourced(review).Rule("ferocity", "A ferocious unit counters before it retreats."),
	Rage:       sourced(forum).Rule("rage", "A raging unit adds a die for each lost figure."),
	Lunge:      sourced(playLog).Rule("lunge", "A lunging unit moves 1 hex more to end next to an enemy."),
	DoubleShot: sourced(review).Rule("double_shot", "A unit with Double Shot attacks twice if it did not move."),
	Terrify:    assumed(memory).Rule("terrify", "Each morale result of a terrifying unit is 2 retreats."),
	Pursue:     sourced(review).Rule("pursue", "Once a turn, a pursuer follows up instead of advancing, and attacks again."),
	Mobility:   sourced(review).Rule("mobility", "A mobile unit may move after its attack."),
	Immovable:  assumed(memory).Rule("immovable", "An immovable unit may ignore a retreat."),
}
