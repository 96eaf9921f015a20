package battlelore

import (
	"fmt"
	"slices"
	"testing"

	"github.com/augur/augur/scenarios/battlelore/internal/board"
	"github.com/augur/augur/scenarios/battlelore/internal/content"
	"github.com/augur/augur/scenarios/battlelore/internal/play"
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/kit"
	"github.com/augur/augur/sim/simtest"
	"github.com/augur/augur/sim/spec"
)

const heralds = "heralds-of-dreadfall"

var variants = []simtest.Variant{
	{Preset: heralds, Set: []string{"lore_deck.undead_withering.drawn=true", "armies=mustered,mustered",
		"extra_banner=true", "blight.limited=true"}},
	{Preset: heralds, Set: []string{"muster.points=14", "armies=mustered,mustered", "goals=dread_standard",
		"maps=river,river"}},
	// Free lore and many hexes that score, for the facts of rare cards.
	{Preset: heralds, Set: []string{"factions=undead,uthuk", "goals=staking_a_claim,staking_a_claim", "extra_banner=true",
		"lore.cost_shift=-5"}},
	// Cards that users may type in mix abilities and effects as no built-in card does.
	{Preset: heralds, Set: []string{"unit.skeleton_archers.abilities=possess;pursue 2;lunge;double shot",
		"unit.reanimates.move=0", "unit.wraiths.abilities=ethereal;massive;frenzy;flanking",
		"unit.death_knights.health=1", "unit.viper_legion.range=6", "lore_card.ward.effect=heal 1;ignore 1 damage",
		"lore_card.haste.effect=stun an enemy;move 1 more;place plaguelands",
		"lore_card.extra_order.effect=deal 3 damage;order 2 more", "faction.daqan.plaguelands=2",
		"goals=barrow_mounds,staking_a_claim"}},
}

func contract() simtest.Checks {
	return simtest.Checks{Position: func(s sim.State) any { return s.(*state).Position },
		Known: known, Conserved: conserved, Hidden: true,
		// Every hex, unit and option has facts of its own, so no two moves come to the same.
		Alike: func(sim.State, sim.Move, sim.Move) bool { return false }}
}

func TestConformance(t *testing.T) {
	checks := contract()
	checks.Claims, checks.Variants = claims(), variants
	simtest.Run(t, Game, checks)
}

// known blanks out what a seat cannot see.
func known(game sim.State, viewer sim.Actor) any {
	p, hidden := game.(*state).Position, board.Seat(viewer).Other()
	own, enemy := &p.Sides[viewer], &p.Sides[hidden]
	counts := [...]int{enemy.CommandHand.Size, enemy.LoreHand.Size, enemy.Drawn.Len()}

	p.CommandLuck = sim.Rand{}
	p.TextState.Seed(0)
	for _, either := range []*play.Side{own, enemy} {
		either.DiceLuck, either.LoreLuck, either.ArmyLuck = sim.Rand{}, sim.Rand{}, sim.Rand{}
	}
	for card := range enemy.CommandHand.All {
		p.CommandPile.Push(card)
	}
	kit.Sort(&p.CommandPile)
	kit.Sort(&own.LorePile)
	enemy.CommandHand, enemy.LoreHand, enemy.LorePile, enemy.LoreDeck = play.Hand{}, play.Hand{}, content.LorePile{}, 0
	enemy.Drawn.Clear()
	if !p.LaidOut {
		enemy.Scenario = play.ScenarioCard{}
	}
	if !p.Revealed {
		for id := range enemy.Units.All {
			p.At[p.Units[id].Hex], p.Units[id] = 0, play.Unit{}
		}
		enemy.Army = play.Army{}
		if top := p.Steps.Top(); top.Kind == play.DeployCard && top.Seat == hidden {
			*top = play.Step{}
		}
	}
	return [...]any{p, counts}
}

func conserved(game sim.State) error {
	g := game.(*state).Game
	commands, placed := g.CommandPile.Len()+g.CommandDiscards.Len(), 0
	for by, own := range g.Sides {
		commands, placed = commands+own.CommandHand.Size, placed+own.Units.Len()
		cards := own.LorePile.Len() + own.LoreHand.Size + own.LoreDiscards.Len()
		if own.Mustered && cards != g.LoreDecks[own.LoreDeck].Cards.Len() {
			return fmt.Errorf("seat %d has %d lore cards", by+1, cards)
		}
		if own.Lore < 0 || g.Unspent(&own.Muster) < 0 || own.Plaguelands.Len() > g.Factions[own.Faction].Plaguelands {
			return fmt.Errorf("seat %d has spent lore, points or tiles that it does not have", by+1)
		}
		for id := range own.Units.All {
			u := &g.Units[id]
			if g.At[u.Hex] != id || !own.Occupied.And(g.Standable(u)).Has(u.Hex) || u.Health < 1 || u.MissingHealth() < 0 {
				return fmt.Errorf("a unit is out of place: %+v", *u)
			}
		}
	}
	if commands != g.CommandDeck.Len() || placed != g.Occupied().Len() {
		return fmt.Errorf("%d command cards, and %d units on %d hexes", commands, placed, g.Occupied().Len())
	}
	if g.LaidOut && g.Land != board.All.Without(g.Terrain[board.Water]) {
		return fmt.Errorf("the land is %v, but the water %v", g.Land, g.Terrain[board.Water])
	}
	return nil
}

func TestExampleScenario(t *testing.T) {
	scenario, err := spec.Catalogue{Game.Sheet}.Open("../../docs/examples/battlelore-own-army.yaml", spec.DiskFiles())
	if err != nil {
		t.Fatal(err)
	}
	r, err := Game.Compile(scenario)
	if err != nil {
		t.Fatal(err)
	}
	s := r.NewState().(*state)
	for turn := s.Start(1, nil); s.Round == 0; {
		turn = s.Apply(turn.Moves[0])
	}
	own := &s.Sides[0]
	simtest.Equal(t, "the army", own.Muster, s.Armies[slices.Index(s.InPlay.Armies.Rows.IDs(), "fen_legion")].Muster)
	simtest.Equal(t, "the lore deck", s.LoreDecks[own.LoreDeck].ID, "fen_magic")
	simtest.Equal(t, "the map", s.Maps[own.Scenario.Map].ID, "fen")
}
