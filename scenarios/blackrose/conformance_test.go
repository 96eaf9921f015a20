package blackrose

import (
	"fmt"
	"testing"

	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/kit"
	"github.com/augur/augur/sim/simtest"
)

func TestConformance(t *testing.T) {
	simtest.Run(t, Game, simtest.Checks{
		Position:  func(s sim.State) any { return boxed(s.(*state)) },
		Known:     func(s sim.State, seat sim.Actor) any { return knownTo(s.(*state), seat) },
		Conserved: func(s sim.State) error { return conserved(s.(*state)) },
		Hidden:    true,
		Variants: []simtest.Variant{
			{Preset: "core", Set: []string{"avatar=none", "players=6", "chain_quests=true"}},
			{Preset: "core", Set: []string{"avatar=none", "players=2", "schools=druidic,chaos"}},
			{Preset: "abyss-of-hel", Set: []string{"avatar.commands=4", "schools=druidic,nightmare,oracle", "cubes.mage=10"}},
		},
	})
}

// game is a position with its pending jobs.
type game struct {
	position
	pending [maxDepth + 1]frame
}

func gameOf(s *state) game {
	g := game{position: s.position}
	copy(g.pending[:], s.stack[:s.depth])
	return g
}

// boxed hides all but the streams from the suite's field-by-field walk, which is slow on so large a position.
func boxed(s *state) any {
	g := gameOf(s)
	g.random = [streams]sim.Rand{}
	return struct {
		random [streams]sim.Rand
		rest   any
	}{s.random, g}
}

func sorted(pile deck) deck {
	kit.Sort(&pile)
	return pile
}

func faceDown(n int) (out deck) {
	for range n {
		out.Push(0)
	}
	return out
}

type knowledge struct {
	game
	top  []uint8
	back trigger
}

// knownTo blanks out of a position all that a seat cannot see.
func knownTo(s *state, seat actor) any {
	p := gameOf(s)
	p.random = [streams]sim.Rand{}
	for i := range p.library {
		p.library[i] = supply{cards: faceDown(p.library[i].cards.Len() + p.library[i].discards.Len())}
	}
	p.forgotten = faceDown(p.forgotten.Len())
	for moon := range moons {
		p.questDecks[moon].cards, p.eventDecks[moon].cards = faceDown(p.questDecks[moon].cards.Len()), sorted(p.eventDecks[moon].cards)
		p.commandDecks[moon] = sorted(p.commandDecks[moon])
	}
	var top []uint8
	for a := range s.rules.rose {
		m := &p.mages[a]
		if a == seat {
			for i := range int(m.seenTop) {
				top = append(top, m.grimoire.At(m.grimoire.Len()-1-i))
			}
			m.grimoire = sorted(m.grimoire)
			continue
		}
		m.hand, m.grimoire, m.seenTop = faceDown(m.hand.Len()), faceDown(m.grimoire.Len()), 0
		m.freeTasks, m.boundTasks, m.taskRooms, m.questRooms, m.armedFor, m.countsElements = 0, 0, 0, 0, 0, false
		for i, sl := range m.slots {
			if sl.state == laid || sl.state == armed {
				m.slots[i] = slot{state: sl.state}
			}
		}
		for i := range m.quests.Len() {
			if q := m.quests.Ref(i); !q.completed && q.cubes == 0 {
				q.card = s.rules.quests[q.card].moon
			}
		}
	}
	return knowledge{p, top, s.rules.code[s.nextReaction()].trigger}
}

func conserved(s *state) error {
	r := s.rules
	for a := range r.rose + 1 {
		want := r.mageCubes
		if a == r.rose {
			want = r.roseCubes
		}
		if got := cubesOwnedBy(s, a); got != int(want) {
			return fmt.Errorf("actor %d has %d cubes, want %d", a, got, want)
		}
	}
	var out [maxKinds]uint8
	for rest := s.inPlay & evocationModels; rest != 0; rest &= rest - 1 {
		out[s.models[rest.First()].kind]++
	}
	spells, want := s.forgotten.Len()+int(s.removedSpells), r.forgottenDeck.Len()
	if s.depth > 0 && s.top().job == jobLook && s.top().deck() < fromQuests {
		spells += s.shown.Len()
	}
	for i := range s.libraryDecks {
		spells += s.library[i].cards.Len() + s.library[i].discards.Len()
		want += r.schools[s.librarySchool[i]].library.Len()
	}
	for a := range r.rose {
		m := &s.mages[a]
		spells += m.hand.Len() + m.grimoire.Len() + m.memories.Len() + kit.OneIf(m.pact > 0)
		want += int(m.personalsReceived)
		for _, sl := range m.slots {
			spells += kit.OneIf(sl.state != emptySlot)
		}
		if m.form > 0 {
			out[r.forms[m.form-1].model]++
		}
	}
	if spells != want || out != s.kindsOut {
		return fmt.Errorf("there are %d spells, want %d; models out are %v, want %v", spells, want, s.kindsOut, out)
	}
	return nil
}

func cubesOwnedBy(s *state, a actor) int {
	m := &s.mages[a]
	n := int(s.pools[a]) + int(m.marks) + int(m.locked)
	for i := range s.models {
		n += int(s.models[i].damage.of[a])
	}
	for i := range s.rooms {
		n += int(s.rooms[i].instability.of[a])
	}
	for i := range m.quests.Len() {
		n += int(m.quests.At(i).cubes)
	}
	for i := range s.chains {
		n += int(s.chains[i][a])
	}
	for _, cubes := range m.jinxCubes {
		n += int(cubes)
	}
	for _, f := range s.stack[:s.depth] {
		if f.job == jobSwap && f.colour == a {
			n += int(f.n)
		}
	}
	return n
}
