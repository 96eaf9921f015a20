package blackrose

import (
	"fmt"
	"runtime/debug"
	"testing"
	"unique"

	"github.com/augur/augur/scenarios/blackrose/internal/content"
	"github.com/augur/augur/scenarios/blackrose/internal/play"
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/kit"
	"github.com/augur/augur/sim/simtest"
)

func gameOf(s sim.State) *play.Game { return s.(*state).Game }

var variants = []simtest.Variant{
	{Preset: "core", Set: []string{"avatar=none", "players=6", "chain_quests=true",
		"chain_quest.goblins_den_2.task=when you summons"}},
	{Preset: "core", Set: []string{"avatar=none", "players=2", "schools=druidic,chaos", "crown.steady=true",
		"crown.summoner=true"}},
	{Preset: "abyss-of-hel",
		Set: []string{"avatar.commands=4", "schools=druidic,nightmare,oracle", "cubes.mage=10",
			"mages=pyotr,gramigna,arianna"}},
	typedCards,
}

func TestConformance(t *testing.T) {
	// Each check boxes a position of several kilobytes, so the collector would take a fifth of the time.
	defer debug.SetGCPercent(debug.SetGCPercent(1000))
	simtest.Run(t, Game, simtest.Checks{
		Position:  func(s sim.State) any { return boxed(gameOf(s)) },
		Known:     func(s sim.State, seat sim.Actor) any { return knownTo(gameOf(s), seat) },
		Conserved: func(s sim.State) error { return conserved(gameOf(s)) },
		Hidden:    true,
		Claims:    claims(),
		Variants:  variants,
		// Each move names what it picks, so none needs excusing.
		Alike: func(sim.State, sim.Move, sim.Move) bool { return false },
	})
}

// stepsOf returns the pending steps as a chain that can be compared, and is far smaller than the agenda.
func stepsOf(g *play.Game) (chain any) {
	for i := range g.Steps.Len() {
		chain = struct {
			step  play.Step
			below any
		}{*g.Steps.At(i), chain}
	}
	return chain
}

// boxed hides all but the streams from the suite's field-by-field walk, which is slow on so large a position.
func boxed(g *play.Game) any {
	rest := g.Position
	clear(rest.Random[:])
	return struct {
		random      [len(g.Random)]sim.Rand
		rest, steps any
	}{g.Random, rest, stepsOf(g)}
}

func faceDown(n int) (deck content.Deck) {
	for range n {
		deck.Push(0)
	}
	return deck
}

// knowledge is a position without what a seat cannot see, and with what it knows of two decks' tops.
type knowledge struct {
	position    play.Position
	steps       any
	grimoireTop content.Deck
	commandBack string
}

func knownTo(g *play.Game, seat sim.Actor) any {
	known := knowledge{position: g.Position, steps: stepsOf(g)}
	p := &known.position
	clear(p.Random[:])
	p.Kept.Seed(0)
	for i, deck := range p.Library {
		p.Library[i] = play.Supply{Cards: faceDown(deck.Cards.Len() + deck.Discards.Len())}
	}
	p.Forgotten = faceDown(p.Forgotten.Len())
	if commands := &p.CommandDecks[p.Moon]; commands.Len() > 0 {
		known.commandBack = g.Commands[commands.Top()].Back
	}
	for moon := range content.Moons {
		p.QuestDecks[moon].Cards = faceDown(p.QuestDecks[moon].Cards.Len())
		kit.Sort(&p.EventDecks[moon].Cards)
		kit.Sort(&p.CommandDecks[moon])
	}
	for a := range g.Rose {
		mage := &p.Mages[a]
		if a == seat {
			for range mage.SeenTop {
				known.grimoireTop.Push(mage.Grimoire.Pop())
			}
			kit.Sort(&mage.Grimoire)
			continue
		}
		mage.Hand, mage.Grimoire = faceDown(mage.Hand.Len()), faceDown(mage.Grimoire.Len())
		mage.SeenTop, mage.Tasks, mage.ArmedFor = 0, play.Tasks{}, 0
		for i, slot := range mage.Slots {
			if slot.State == play.Laid || slot.State == play.Armed {
				mage.Slots[i] = play.Slot{State: slot.State}
			}
		}
		for i := range mage.Quests.Len() {
			if q := mage.Quests.Ref(i); !q.Completed && q.Cubes == 0 {
				q.Card = g.Quests[q.Card].Moon
			}
		}
	}
	return unique.Make(known) // which reflect.DeepEqual need not walk
}

func conserved(g *play.Game) error {
	for a := range g.Rose + 1 {
		want := g.MageCubes
		if a == g.Rose {
			want = g.RoseCubes
		}
		if got := cubesOwnedBy(g, a); got != int(want) {
			return fmt.Errorf("actor %d has %d cubes, want %d", a, got, want)
		}
	}
	var out [content.MaxKinds]uint8
	for m := range (g.InPlay & play.EvocationModels).All {
		out[g.Models[m].Kind]++
	}
	spells, want := g.Forgotten.Len()+int(g.RemovedSpells), g.Decks.Forgotten.Len()
	if g.Shown.Len() > 0 && !g.Steps.Top().Deck.HoldsQuests() {
		spells += g.Shown.Len()
	}
	for i := range g.LibraryDecks {
		spells += g.Library[i].Cards.Len() + g.Library[i].Discards.Len()
		want += g.Schools[g.LibrarySchool[i]].Library.Len()
	}
	for a := range g.Rose {
		mage := &g.Mages[a]
		spells += mage.Hand.Len() + mage.Grimoire.Len() + mage.Memories.Len() + min(1, int(mage.Pact))
		want += int(mage.PersonalsReceived)
		for _, slot := range mage.Slots {
			spells += kit.OneIf(slot.State != play.Empty)
		}
		if mage.Form > 0 {
			out[g.Forms[mage.Form-1].Model]++
		}
	}
	if spells != want || out != g.KindsOut {
		return fmt.Errorf("there are %d spells, want %d; models out are %v, want %v", spells, want, g.KindsOut, out)
	}
	return nil
}

func cubesOwnedBy(g *play.Game, a sim.Actor) int {
	mage := &g.Mages[a]
	n := int(g.Pools[a]) + int(mage.CubesOnAvatar) + int(mage.LockedCubes)
	for i := range g.Models {
		n += int(g.Models[i].Damage.Of[a])
	}
	for i := range g.Rooms {
		n += int(g.Rooms[i].Instability.Of[a])
	}
	for i := range mage.Quests.Len() {
		n += int(mage.Quests.At(i).Cubes)
	}
	for i := range g.Chains {
		n += int(g.Chains[i][a])
	}
	for _, cubes := range mage.JinxCubes {
		n += int(cubes)
	}
	for i := range g.Steps.Len() {
		if step := g.Steps.At(i); step.Kind == play.StepSwapCubes && step.Colour == a {
			n += int(step.Left)
		}
	}
	return n
}
