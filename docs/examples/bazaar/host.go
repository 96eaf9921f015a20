package main

import (
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/cards"
)

// These methods make the state a cards.Host and a cards.Seer.

// All, Owner and Passes are never asked, since the game has no nouns but its seats, and no filters.
func (s *state) All(cards.Noun) cards.Things                       { return cards.Things{} }
func (s *state) Owner(cards.Thing) sim.Actor                       { return cards.Nobody }
func (s *state) Passes(cards.Frame, *cards.Term, cards.Thing) bool { return false }

func (s *state) Enemies(of sim.Actor) sim.ActorSet { return sim.FirstActors(s.players) &^ sim.Only(of) }
func (s *state) Round() int                        { return s.day }
func (s *state) Points(of sim.Actor) int           { return s.coins[of] }
func (s *state) Schedule()                         { s.agenda.Push(runText) }
func (s *state) Recorder() *sim.Recorder           { return s.rec }
func (s *state) Name(seat cards.Thing) string      { return s.schema.Side(sim.Actor(seat.Index)).Label }

func (s *state) Count(_ cards.Frame, _ *cards.Term, of cards.Thing) int { return s.stalls[of.Index] }

func bearer(seat sim.Actor, slot int) cards.Bearer {
	return cards.Bearer{You: seat, Self: cards.SeatOf(seat), Slot: uint8(slot)}
}

func (s *state) InPlay(list *cards.InPlay) {
	for seat := range sim.Actor(s.players) {
		for slot := range s.picked[seat].Len() {
			list.Add(s.cards[s.picked[seat].At(slot)], bearer(seat, slot))
		}
	}
}

func (s *state) Score(_ cards.Frame, who sim.Actor, change int) int {
	return s.pay(who, change, fromText)
}

func (s *state) doable(f *cards.Frame, in *cards.Instruction, amount int) int {
	if in.Term.Op == verbWreck {
		return min(amount, s.stalls[f.Target.Index])
	}
	return amount
}

func (s *state) Can(f cards.Frame, in *cards.Instruction, amount int) bool {
	return s.doable(&f, in, amount) > 0
}

func (s *state) Expect(f *cards.Frame, in *cards.Instruction, amount int) int {
	return 100 * s.doable(f, in, amount)
}

func (s *state) Do(f *cards.Frame, in *cards.Instruction, amount int) int {
	amount = s.doable(f, in, amount)
	if in.Term.Op == verbWreck {
		s.stalls[f.Target.Index] -= amount
		return amount
	}
	s.stalls[f.You] += amount
	s.text.Raise(cards.Happening{Moment: momentBuilds, Subject: cards.SeatOf(f.You), Amount: int16(amount)})
	return amount
}
