package play

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/augur/augur/scenarios/uprising/internal/board"
	"github.com/augur/augur/scenarios/uprising/internal/content"
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/kit"
	"github.com/augur/augur/sim/simtest"
	"github.com/augur/augur/sim/spec"
)

func init() { content.Sheet.Files = os.DirFS("../..") }

// scene starts in Chapter 1 with the homes, the Capital's Garrisons and an explored map of Ice Waste, and with no
// Skeletons, Curses, Feats or Druids. The seats are Druwhn on 1,-2, Krowh on 2,0, Duerkhar on -1,2 and Mohyar on -2,0.
type scene struct {
	*Game
	*simtest.Scene
	schema *sim.Schema
}

func newScene(t *testing.T, set ...string) *scene {
	t.Helper()
	usual := []string{"difficulty=rebel", "druids=0", "feat.seasoned.copies=0", "heroes=syndra,khaal,baranth,hanzo",
		"event.designs_of_the_empress.top=empire gains 1", "event.designs_of_the_empress.bottom=empire gains 10"}
	return sceneOf(t, simtest.Scenario(t, content.Sheet, "arch-nemesis", slices.Concat(plainDecks, usual, set)...))
}

// plainDecks has the retired stand-ins in place of the real cards, whose text would get in the way of a scene.
var plainDecks = strings.Fields(`feat.*.copies=0 feat.yannys_gift.copies=1 feat.strength.copies=1 feat.command.copies=1
	feat.drill.copies=3 feat.charge.copies=1 feat.shield_wall.copies=1 feat.volley.copies=1
	item.*.copies=0 item.charm.copies=12 item.blade.copies=4 item.bow.copies=4 item.banner.copies=4 item.tome.copies=4
	quest.*.copies=0 quest.imperial_quest.copies=18 quest.chaos_quest.copies=7`)

func sceneOf(t *testing.T, scenario *spec.Scenario) *scene {
	t.Helper()
	c, err := content.Compile(scenario)
	if err != nil {
		t.Fatal(err)
	}
	schema, stats := Declare(c, nil)
	g := NewGame(c, stats)
	sc := &scene{g, simtest.NewScene(t, c.Scenario, schema, g), schema}
	g.setUp(sim.LuckOf(1, 1), sc.Record)
	g.Steps.Clear()
	g.Chapter, g.Explored = 1, g.Hexes&^g.SeaTowers
	for h := range g.WithSkeletons.All {
		g.setSkeletons(h, 0)
	}
	for seat := range g.AllSeats().All {
		g.Seats[seat].AP = g.ActionPoints
	}
	return sc
}

// run does something and plays on, to the first decision or until all that it set off is over.
func (sc *scene) run(start func()) {
	sc.Steps.Clear()
	// A decision at the bottom of the agenda stops the game there.
	sc.Steps.Push(ChooseResources.By(0))
	start()
	sc.playOn()
}

// settle is run, and then the first move of every decision.
func (sc *scene) settle(start func()) {
	sc.run(start)
	sc.finish()
}

func (sc *scene) finish() {
	for !sc.over && sc.Steps.Len() > 1 {
		sc.Apply(sc.Turn().Moves[0])
	}
}

func (sc *scene) ask(kind StepKind, seat sim.Actor) { sc.run(func() { sc.Steps.Push(kind.By(seat)) }) }

func move[A ~uint8](kind MoveKind, what A) sim.Move { return moveWith(kind, what, uint8(0)) }

func moveWith[A, B ~uint8](kind MoveKind, a A, b B) sim.Move {
	return kit.Choice[MoveKind]{Kind: kind, A: uint8(a), B: uint8(b)}.Pack()
}

// options returns the hexes, or cards, that one kind of move is offered with.
func (sc *scene) options(kind MoveKind) (all board.Hexes) {
	for _, offered := range sc.Turn().Moves {
		if m := Unpack(offered); m.Kind == kind {
			all.Add(m.Hex())
		}
	}
	return all
}

func (sc *scene) at(q, r int) board.Hex {
	return board.Hex(slices.Index(sc.Grid.Hexes, kit.Hex{Q: q, R: r}))
}

func (sc *scene) card(id string) content.FoeID {
	return content.FoeID(slices.IndexFunc(sc.Foes[:], func(f content.Foe) bool { return spec.ID(f.Name) == id }))
}

func (sc *scene) omen(id string) content.Card {
	return content.Card(slices.IndexFunc(sc.Omens, func(o content.Omen) bool { return spec.ID(o.Name) == id }))
}

func (sc *scene) kind(seat sim.Actor, id string) content.UnitKind {
	units := sc.FactionOf(seat).Units
	return content.UnitKind(slices.IndexFunc(units, func(u content.Unit) bool { return spec.ID(u.Name) == id }))
}

func stock(salt, plunder, food int) content.Stock {
	return content.Stock{Salt: salt, Plunder: plunder, Food: food}
}

// units brings some of a seat's Units to a hex.
func (sc *scene) units(seat sim.Actor, h board.Hex, n int, id string) {
	for range n {
		sc.deploy(seat, sc.kind(seat, id), h)
	}
}

// stand puts a card on a hex without its entry. An Imperial one targets the Capital.
func (sc *scene) stand(id string, h board.Hex, threat uint8) content.FoeID {
	card := sc.card(id)
	sc.unseenFoes.Remove(card)
	sc.bringIn(card, h, threat)
	if sc.Foes[card].Side == content.Empire {
		sc.Enemies[card].Target = sc.Capital
	}
	return card
}

func (sc *scene) fightOn(h board.Hex) { sc.settle(func() { sc.contest(h) }) }

// firstRound starts a combat and stops once the first dice lie on the table.
func (sc *scene) firstRound(h board.Hex) (ours, theirs string) {
	sc.contest(h)
	for sc.Combat.Sides[0].Dice+sc.Combat.Sides[1].Dice == 0 {
		if step := sc.Steps.Pop(); step.Kind() >= firstAutomatic {
			sc.perform(step)
		}
	}
	return sc.Letters(sc.Combat.Sides[0].Dice), sc.Letters(sc.Combat.Sides[1].Dice)
}

// loaded gives settings that make every face of a die alike.
func loaded(die, face string) (set []string) {
	for n := 1; n <= content.DieFaces; n++ {
		set = append(set, fmt.Sprintf("die.%s.face_%d=%s", die, n, face))
	}
	return set
}

// load does the same during a scene.
func (sc *scene) load(colour int, shown content.Symbols) {
	for face := range content.DieFaces {
		sc.Colours[colour].Faces[face] = shown
	}
}
