package play

import (
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/augur/augur/scenarios/battlelore/internal/board"
	"github.com/augur/augur/scenarios/battlelore/internal/content"
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/kit"
	"github.com/augur/augur/sim/simtest"
	"github.com/augur/augur/sim/spec"
)

func init() { content.Sheet.Files = os.DirFS("../..") }

// scene is an empty board, with the Undead in seat 1 to play against the Daqan. Any kind of unit may be put
// down for either seat, and any lore card given.
type scene struct {
	*Game
	*simtest.Scene
}

func newScene(t *testing.T, set ...string) *scene {
	t.Helper()
	set = append([]string{"lore_deck.undead_withering.drawn=true"}, set...)
	return sceneOf(t, simtest.Scenario(t, content.Sheet, "heralds-of-dreadfall", set...))
}

func sceneOf(t *testing.T, scenario *spec.Scenario) *scene {
	t.Helper()
	c, err := content.Compile(scenario)
	if err != nil {
		t.Fatal(err)
	}
	schema, stats := Declare(c, nil)
	g := NewGame(c, stats)
	b := &scene{g, simtest.NewScene(t, c.Scenario, schema, g)}
	g.rec, g.CommandPile, g.Round, g.LaidOut, g.Revealed = b.Record, c.CommandDeck, 1, true, true
	g.Land, g.Terrain[board.Clear] = board.All, board.All
	g.seed(1)
	for by := range g.Sides {
		g.Sides[by].Faction, g.Sides[by].lastCommand = content.FactionID(by), content.NoCard
		g.Sides[by].Scenario.Goal = b.goal("dread_standard")
	}
	// A decision at the bottom of the agenda stops the game once the steps under test are done.
	g.Steps.Push(ChooseScenario.by(0))
	g.Sides[0].Drawn.Push(ScenarioCard{0, 0})
	g.Sides[0].Drawn.Push(ScenarioCard{0, 1})
	return b
}

// duel sets an attacker on c5 and its target on d5, with a spare unit each far away.
func duel(t *testing.T, attacker, target string, set ...string) (b *scene, by, at UnitID) {
	t.Helper()
	b = newScene(t, set...)
	b.put(0, "death_knights", "a1")
	b.put(1, "citadel_guards", "l9")
	return b, b.put(0, attacker, "c5"), b.put(1, target, "d5")
}

func rowOf[ID ~uint8](b *scene, table spec.InPlay, id string) ID {
	b.Helper()
	row := slices.Index(table.Rows.IDs(), id)
	if row < 0 {
		b.Fatalf("no row %s", id)
	}
	return ID(row)
}

func (b *scene) goal(id string) content.RowID    { return rowOf[content.RowID](b, b.InPlay.Goals, id) }
func (b *scene) halfMap(id string) content.RowID { return rowOf[content.RowID](b, b.InPlay.Maps, id) }
func (b *scene) command(id string) content.CardID {
	return rowOf[content.CardID](b, b.InPlay.Commands, id)
}
func (b *scene) loreCard(id string) content.CardID {
	return rowOf[content.CardID](b, b.InPlay.LoreCards, id)
}

func at(name string) board.Hex { return board.At(int(name[0]-'a'), int(name[1]-'1')) }

func hexes(names string) (set board.Set) {
	for name := range strings.FieldsSeq(names) {
		set.Add(at(name))
	}
	return set
}

func (b *scene) put(by board.Seat, kind, where string) UnitID {
	units := &b.Sides[by].Muster.Units
	units.Push(rowOf[content.KindID](b, b.InPlay.Kinds, kind))
	b.deploy(by, units.Len()-1, at(where))
	return b.At[at(where)]
}

func (b *scene) lay(t board.Terrain, where string) { b.replaceTerrain(hexes(where), board.Clear, t) }

func (b *scene) give(by board.Seat, card string, lore int) content.CardID {
	b.Sides[by].LoreHand.add(b.loreCard(card))
	b.Sides[by].Lore = lore
	return b.loreCard(card)
}

// load makes a seat's next dice show these faces: Strike, Cleave, Pierce, Morale, Lore, Heroic.
func (b *scene) load(by board.Seat, faces string) {
	b.Sides[by].DiceLuck = simtest.Loaded(func(dice *sim.Rand) bool {
		return !strings.ContainsFunc(faces, func(face rune) bool { return rune("SCPMLH"[dice.Below(content.DieSides)]) != face })
	})
}

// run plays on to the next decision.
func (b *scene) run(steps ...Step) {
	b.Steps.Queue(steps...)
	b.playOn()
}

func (b *scene) done() bool { return b.Steps.Len() == 1 }

func (b *scene) makes(kind MoveKind, first, second uint8) {
	b.Helper()
	b.Play(kit.Choice[MoveKind]{Kind: kind, A: first, B: second}.Pack())
}

func (b *scene) commits(use content.Ability) {
	b.Helper()
	b.makes(Commit, uint8(use), 0)
}

// playsLore plays the first card on offer, at its first target.
func (b *scene) playsLore() {
	b.Helper()
	b.Do(" for ")
}

// fight has one unit attack another with loaded dice, and plays on to the next decision.
func (b *scene) fight(id, target UnitID, faces string) {
	b.Helper()
	b.Active = id.Seat()
	b.order(id, content.OrderOne)
	b.load(id.Seat(), faces)
	b.run(MakeAttacks.by(id.Seat()))
	b.makes(Attack, uint8(id), uint8(target))
}

func (b *scene) diceOf(id, target UnitID) int {
	b.recordDiceRules(&b.Units[id], &b.Units[target], false)
	return b.DiceFor(&b.Units[id], &b.Units[target], b.Units[id].Hex, false)
}

func (b *scene) canGo(id UnitID, where string) bool {
	return b.Destinations(id, b.Allowance(id)).Has(at(where))
}

// goes moves a unit in the Move step.
func (b *scene) goes(id UnitID, where string) {
	b.Helper()
	b.Expect("the move is legal", b.canGo(id, where))
	b.goTo(Step{Kind: MoveUnit}, id, at(where))
}

func (b *scene) stands(id UnitID, where string, health int) {
	b.Helper()
	if u := b.Units[id]; !b.Sides[u.Owner].Units.Has(id) || u.Hex != at(where) || int(u.Health) != health {
		b.Errorf("%s has %d health; want it on %s with %d", b.unitName(id), u.Health, where, health)
	}
}
