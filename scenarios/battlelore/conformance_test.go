package battlelore

import (
	"fmt"
	"testing"

	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/kit"
	"github.com/augur/augur/sim/simtest"
)

const heralds = "heralds-of-dreadfall"

func TestConformance(t *testing.T) {
	simtest.Run(t, Game, simtest.Checks{
		Position:  func(s sim.State) any { return tidied(s) },
		Known:     known,
		Conserved: conserved,
		Hidden:    true,
		Variants: []simtest.Variant{
			{Preset: heralds, Set: []string{"lore_deck.undead_withering.drawn=true", "armies=mustered,mustered", "extra_banner=true", "blight.limited=true"}},
			{Preset: heralds, Set: []string{"muster.points=14", "armies=mustered,mustered", "goals=dread_standard", "maps=river,river"}},
			// Cards that users may type in mix abilities and effects as no built-in card does.
			{Preset: heralds, Set: []string{"unit.skeleton_archers.abilities=possess;pursue 2;lunge;double shot", "unit.reanimates.move=0",
				"unit.wraiths.abilities=ethereal;massive;frenzy;flanking", "unit.death_knights.health=1", "unit.viper_legion.range=6",
				"lore_card.ward.effect=heal 1;ignore 1 damage", "lore_card.haste.effect=stun an enemy;move 1 more;place plaguelands",
				"lore_card.extra_order.effect=deal 3 damage;order 2 more", "faction.daqan.plaguelands=2", "goals=barrow_mounds,staking_a_claim"}},
		},
	})
}

// tidied returns a position without the steps that are done.
func tidied(game sim.State) position {
	p := game.(*state).position
	clear(p.steps.pending[p.steps.n:])
	return p
}

// known blanks out what a seat cannot see.
func known(game sim.State, viewer sim.Actor) any {
	p, hidden := tidied(game), seat(viewer).other()
	own, enemy := &p.sides[viewer], &p.sides[hidden]
	counts := [...]int{enemy.commands.size, enemy.loreHand.size, enemy.offers.Len()}

	p.commandLuck = sim.Rand{}
	for _, either := range []*side{own, enemy} {
		either.dice, either.loreLuck, either.armyLuck = sim.Rand{}, sim.Rand{}, sim.Rand{}
	}
	enemy.commands.giveBack(&p.commandPile)
	kit.Sort(&p.commandPile)
	kit.Sort(&own.lorePile)
	enemy.loreHand, enemy.lorePile, enemy.loreDeck = hand{}, lorePile{}, 0
	enemy.offers.Clear()
	if !p.laidOut {
		enemy.scenario = scenarioCard{}
	}
	if !p.revealed {
		for units := enemy.units; units != 0; {
			id := units.Take()
			p.at[p.units[id].hex], p.units[id] = 0, unit{}
		}
		enemy.units, enemy.occupied, enemy.graveyards, enemy.tent, enemy.army, enemy.muster = 0, hexSet{}, hexSet{}, hexSet{}, 0, muster{}
		enemy.flankers, enemy.bySection = 0, 0
		if top := &p.steps.pending[p.steps.n-1]; top.kind == deployCard && top.seat == hidden {
			top.a = 0
		}
	}
	return [...]any{p, counts}
}

func conserved(game sim.State) error {
	s := game.(*state)
	commands, placed := s.commandPile.Len()+s.commandDiscards.Len(), 0
	for by := range seat(seats) {
		own := &s.sides[by]
		commands += own.commands.size
		if cards := own.lorePile.Len() + own.loreHand.size + own.loreDiscards.Len(); own.mustered && cards != s.loreDecks[own.loreDeck].cards.Len() {
			return fmt.Errorf("seat %d has %d lore cards", by+1, cards)
		}
		if own.lore < 0 || s.unspent(&own.muster) < 0 || own.plaguelands.len() > s.factions[own.faction].plaguelands {
			return fmt.Errorf("seat %d has spent lore, points or tiles that it does not have", by+1)
		}
		for units := own.units; units != 0; placed++ {
			id := units.Take()
			u := &s.units[id]
			if s.at[u.hex] != id || !own.occupied.has(u.hex) || !s.standable(s.kindOf(id)).has(u.hex) || u.health < 1 || u.missingHealth() < 0 {
				return fmt.Errorf("%s is out of place: %+v", s.unitName(id), *u)
			}
		}
	}
	if commands != s.commandDeck.Len() || placed != s.occupied().len() {
		return fmt.Errorf("%d command cards, and %d units on %d hexes", commands, placed, s.occupied().len())
	}
	return nil
}

func TestHeuristicBeatsRandomPlayWithEachFaction(t *testing.T) {
	for _, factions := range []string{"undead,random", "daqan,undead", "uthuk,undead"} {
		stats := simtest.Play(t, Game, simtest.Variant{Preset: heralds, Set: []string{"factions=" + factions}}, 300, "heuristic", "random")
		if won := stats["win.seat.1"].Value; won < 0.95 {
			t.Errorf("with factions %s the heuristic wins %.3f", factions, won)
		}
	}
}

func TestHeuristicGamesEndInTime(t *testing.T) {
	for _, preset := range []string{heralds, "core"} {
		stats := simtest.Play(t, Game, simtest.Variant{Preset: preset}, 400, "heuristic")
		if rounds, cut := stats["rounds"].Value, stats["cut_off"].Value; rounds < 6 || rounds > 20 || cut >= 0.01 {
			t.Errorf("%s: %.1f rounds, %.3f cut off", preset, rounds, cut)
		}
	}
}

// Seats differ only in where they sit, so a tie broken by hex number would show up as an edge.
func TestTiesAreBrokenAlikeForBothSeats(t *testing.T) {
	g := theBoard()
	for _, a := range firstRows(boardRows) {
		for near := g.within[maxRange][a].without(only(a)); near.any(); {
			b := near.take()
			pair := only(a).or(only(b))
			if pair.foremost(0).turned() != pair.turned().foremost(1) || g.line(a, b).away[0] != -g.line(a.turned(), b.turned()).away[0] {
				t.Fatalf("%s and %s look different from the other side", a, b)
			}
		}
	}
}
