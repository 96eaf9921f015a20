package content

import (
	"fmt"
	"slices"
	"strings"

	"github.com/augur/augur/scenarios/battlelore/internal/board"
	"github.com/augur/augur/sim/cards"
	"github.com/augur/augur/sim/kit"
	"github.com/augur/augur/sim/spec"
)

// InPlay holds the rows that can come into a game of this scenario.
type InPlay struct {
	Factions, Kinds, Armies, Commands, LoreCards, LoreDecks, Maps, Goals spec.InPlay
}

func (c *compiler) findInPlay() {
	// brought selects the rows that some seat may bring with some faction.
	brought := func(table *spec.Table, brings func(row RowID, f FactionID, o *Options) bool) spec.InPlay {
		return c.Scenario.Rows(table).InPlay(func(i int, _ spec.Row) bool {
			return slices.ContainsFunc(c.Pairings, func(p pairing) bool {
				return brings(RowID(i), p[0], &c.Options[0][p[0]]) || brings(RowID(i), p[1], &c.Options[1][p[1]])
			})
		})
	}
	in := &c.InPlay
	in.Factions = brought(tableFactions, func(row RowID, f FactionID, _ *Options) bool { return FactionID(row) == f })
	in.Armies = brought(tableArmies, func(row RowID, _ FactionID, o *Options) bool { return slices.Contains(o.Armies, row) })
	in.Maps = brought(tableMaps, func(row RowID, _ FactionID, o *Options) bool { return slices.Contains(o.Maps, row) })
	in.Goals = brought(tableGoals, func(row RowID, _ FactionID, o *Options) bool { return slices.Contains(o.Goals, row) })
	in.LoreDecks = brought(tableLoreDecks, func(row RowID, _ FactionID, o *Options) bool {
		return slices.Contains(o.LoreDecks, row)
	})
	in.Kinds = brought(tableUnits, func(row RowID, f FactionID, o *Options) bool {
		return (len(o.Armies) == 0 || c.mayRefit(o)) && slices.Contains(c.Factions[f].Box, KindID(row)) ||
			slices.ContainsFunc(o.Armies, func(a RowID) bool { return c.Armies[a].Kinds().Has(KindID(row)) })
	})
	in.LoreCards = brought(tableLore, func(row RowID, f FactionID, o *Options) bool {
		holds := func(d RowID) bool { return c.LoreDecks[d].Holds[0].Has(CardID(row)) }
		// The standard deck is played where no other suits the army.
		alwaysSuits := func(d RowID) bool { return c.LoreDecks[d].Needs == 0 }
		return slices.ContainsFunc(o.LoreDecks, holds) ||
			!slices.ContainsFunc(o.LoreDecks, alwaysSuits) && holds(c.StandardDeck(f))
	})
	in.Commands = c.Scenario.Rows(tableCommands).InPlay(func(_ int, row spec.Row) bool { return row.Get("copies").Int() > 0 })
}

// mayRefit reports whether text may change an army's costs or points, so that it takes units that are not on its list.
func (c *Content) mayRefit(o *Options) bool {
	for at := range c.Code.Steps {
		if in := &c.Code.Steps[at]; in.Op == cards.OpBoost && MusterTraits.Has(cards.Trait(in.Term.Op)) {
			goal, ownOnly := c.GoalWith(c.Code.CardAt(cards.Program(at))), in.Pick == nil || in.Pick.Own
			if goal < 0 || !ownOnly || slices.Contains(o.Goals, RowID(goal)) {
				return true
			}
		}
	}
	return false
}

// mayBuy reports whether an army in play may have a deployment card of a tile.
func (c *Content) mayBuy(tile int) bool {
	listed := func(a RowID) bool { return [...]uint8{c.Armies[a].Graveyards, c.Armies[a].Plaguelands}[tile] > 0 }
	for _, pair := range c.Pairings {
		for by, f := range pair {
			armies := c.Options[by][f].Armies
			if slices.ContainsFunc(armies, listed) || len(armies) == 0 && c.Factions[f].Tiles(tile) > 0 {
				return true
			}
		}
	}
	return false
}

// HasPlaguelands reports whether an army in play may deploy the tile.
func (c *Content) HasPlaguelands() bool { return c.mayBuy(PlaguelandsTile) }

func anyOf(rows spec.InPlay, passes func(i int) bool) bool {
	for i := range rows.All {
		if passes(i) {
			return true
		}
	}
	return false
}

// HasGraveyards reports whether a faction in play has the tiles.
func (c *Content) HasGraveyards() bool {
	return anyOf(c.InPlay.Factions, func(f int) bool { return c.Factions[f].Graveyards > 0 })
}

// RestsOnStandIns reports whether a faction, or any of its units in play, is a stand-in.
func (c *Content) RestsOnStandIns(f FactionID) bool {
	return c.Factions[f].StandIn ||
		slices.ContainsFunc(c.Factions[f].Box, func(k KindID) bool { return c.InPlay.Kinds.Has(int(k)) && c.Kinds[k].StandIn })
}

// StandIns names what is still assumed among the rows in play.
func (c *Content) StandIns() (notes []string) {
	// allAssumed notes rows of which only some are assumed, and reports whether all are.
	allAssumed := func(rows spec.InPlay, what string) bool {
		assumed := rows.StandIns()
		if assumed > 0 && assumed < rows.Len() {
			notes = append(notes, fmt.Sprintf("%d of the %d %s", assumed, rows.Len(), what))
		}
		return assumed > 0 && assumed == rows.Len()
	}
	in := &c.InPlay
	var factions []string
	for f, faction := range c.Factions {
		own := in.Kinds.Rows.InPlay(func(k int, _ spec.Row) bool { return in.Kinds.Has(k) && c.Kinds[k].Faction == f })
		if allAssumed(own, faction.Name+" units") {
			factions = append(factions, faction.Name)
		}
	}
	if last := len(factions) - 1; last >= 0 {
		names := factions[last]
		if last > 0 {
			names = strings.Join(factions[:last], ", ") + " and " + names
		}
		notes = slices.Insert(notes, 0, "every characteristic of every "+names+" unit")
	}
	note := func(rows spec.InPlay, what string) {
		if allAssumed(rows, what) {
			notes = append(notes, "the "+what)
		}
	}
	note(in.Armies, "army lists")
	note(in.LoreCards, "lore cards")
	note(in.Commands, "command cards")
	note(in.Maps, "maps")
	note(in.Goals, "goals")
	return append(notes, c.misfitArmies()...)
}

// misfitArmies names the built-in armies that changed values have put over their limits, or well under.
func (c *Content) misfitArmies() (notes []string) {
	var trimmed, short []string
	for i := range c.InPlay.Armies.All {
		a := &c.Armies[i]
		spare := slices.Clone(c.Factions[a.Faction].Box)
		for card := range a.Units.Len() {
			at := slices.Index(spare, a.Units.At(card))
			spare = slices.Delete(spare, at, at+1)
		}
		fits := func(kind KindID) bool { return c.MayEnlist(a.Muster, kind, Room{MaxUnits, MaxUnits}) }
		if a.trimmed {
			trimmed = append(trimmed, a.ID)
		} else if a.StandIn && slices.ContainsFunc(spare, fits) {
			short = append(short, a.ID)
		}
	}
	if len(trimmed) > 0 {
		notes = append(notes, "the armies "+strings.Join(trimmed, ", ")+", which lost units to fit the changed costs or figures")
	}
	if len(short) > 0 {
		notes = append(notes, "the armies "+strings.Join(short, ", ")+", which leave enough points unspent for another unit")
	}
	return notes
}

// Dormant lists the rules that no unit, card, tile or map of this scenario can bring into play.
func (c *Content) Dormant() (dormant spec.Dormant) {
	var abilities kit.Set[Ability]
	meleeFlyers, minions := map[int]bool{}, false
	for k := range c.InPlay.Kinds.All {
		kind := &c.Kinds[k]
		abilities, minions = abilities|kind.Abilities, minions || kind.Minion
		meleeFlyers[kind.Faction] = meleeFlyers[kind.Faction] || kind.Has(Flying) && !kind.Ranged
	}
	var verbs kit.Set[Verb]
	var markers Marker
	for in := range c.textInPlay {
		switch {
		case in.Op == cards.OpBoost:
			if trait := cards.Trait(in.Term.Op); trait >= Grants && trait < CostTrait {
				abilities.Add(Ability(trait - Grants))
				meleeFlyers[Neutral] = meleeFlyers[Neutral] || Ability(trait-Grants) == Flying
			}
		case in.Op != cards.OpVerb:
		case VerbOf(in) == Afflict:
			markers |= Markers[in.Args[0]]
		case VerbOf(in) == PlaceTile:
			abilities.AddIf(Plague, in.Args[0] == PlaguelandsTile)
			verbs.Add(PlaceTile)
		default:
			verbs.Add(VerbOf(in))
		}
	}
	abilities.AddIf(Plague, c.HasPlaguelands())
	if markers&Blighted != 0 {
		abilities.Add(Blight)
	}
	if markers&Poisoned != 0 || abilities.Has(VipersBite) {
		abilities.Add(Poison)
	}

	for a, rule := range abilityRules {
		dormant.Unless(abilities.Has(Ability(a)), rule)
	}
	dormant.Unless(c.HasGraveyards() && minions, RuleGraveyard)
	dormant.Unless(c.mayBuy(GraveyardTile) || c.HasPlaguelands(), RuleTileDeployed)
	dormant.Unless(verbs.Has(PlaceTile), RuleTilePlaced)
	dormant.Unless(anyOf(c.InPlay.Goals, func(g int) bool { return c.Goals[g].Boosts() != 0 }), RuleGoalRules)
	dormant.Unless(anyOf(c.InPlay.Goals, func(g int) bool { return c.Goals[g].awaits()&KillMoments != 0 }), RuleGoalKills)
	dormant.Unless(abilities.Has(Plague), RulePlaguelandsWeak)
	dormant.Unless(abilities.Has(Blight), RuleBlightCured)
	dormant.Unless(abilities.Has(Poison) || abilities.Has(StunningBlow) || markers&Stunned != 0, RuleCure)
	dormant.Unless(verbs.Has(Volley), RuleDeadeye)
	dormant.Unless(verbs.Has(Raise), RuleRaiseDead)
	dormant.Unless(verbs.Has(Haunt), RuleSpiritPossession)
	dormant.Unless(c.InPlay.LoreCards.Len() > 0, RuleLoreCard, RuleLoreReshuffle)
	dormant.Unless(abilities.Has(Flying), RuleAgainstFlyer)
	dormant.Unless(c.Heralds && slices.ContainsFunc(c.Pairings, func(p pairing) bool {
		return meleeFlyers[Neutral] || meleeFlyers[int(p[0])] && meleeFlyers[int(p[1])]
	}), RuleFlying)
	dormant.Unless(anyOf(c.InPlay.Goals, func(g int) bool { return c.Goals[g].Banners[0].Any() }), RuleFactionBanner)
	dormant.Unless(anyOf(c.InPlay.LoreDecks, func(d int) bool { return c.LoreDecks[d].Customized }), RuleLoreCustomization)
	dormant.Unless(c.UnspentLore > 0, RuleUnspentPoints)
	dormant.Unless(c.Fords > 0, RuleFordPlaced)
	return dormant
}

// Idle lists the rows and parameters that cannot change a game of this scenario.
func (c *Content) Idle() (idle spec.Idle) {
	in, dormant := &c.InPlay, c.Dormant()
	for _, rows := range []spec.InPlay{in.Kinds, in.Armies, in.LoreCards, in.Maps, in.Goals} {
		idle.Except(rows)
	}
	for use, icon := range paramIcons {
		if icon != nil {
			idle.Unless(dormant.Awake(abilityRules[use]), icon)
		}
	}
	idle.Unless(dormant.Awake(RuleBlight), paramBlightLimited)
	idle.Unless(dormant.Awake(RuleBlight) && c.BlightLimited, paramBlightMarkers)
	idle.Unless(dormant.Awake(Bloodthirst.Rule()), paramBloodthirst)
	idle.Unless(c.HasGraveyards(), paramGraveyardCost, paramGraveyardLore)
	idle.Unless(c.HasPlaguelands(), paramPlaguelandsCost)
	idle.Unless(anyOf(in.Maps, func(m int) bool { return c.Maps[m].Layouts[0].Terrain[board.Water].Any() }), paramFords)
	// The switch that took the cards out stays in play, since it can put them back.
	idle.Unless(dormant.Awake(RuleLoreCard), paramLoreCostShift, paramLoreDraw, paramLoreHand)
	return idle
}
