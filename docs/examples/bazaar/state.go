package main

import (
	"slices"

	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/cards"
	"github.com/augur/augur/sim/kit"
)

// step is something that is still to happen.
type step uint8

const (
	startDay step = iota
	startTurn
	pickCard
	endTurn
	endGame
	runText
)

type position struct {
	cardState     cards.State
	agenda        kit.Agenda[step, [64]step]
	dealer        sim.Rand
	shown         [onShow]uint8
	picked        [maxPlayers]kit.Pile[uint8, [days]uint8]
	coins, stalls [maxPlayers]int
	day           int
	seat          sim.Actor
	cutOff        bool
}

type state struct {
	position
	*rules
	text     cards.Machine
	forecast cards.Forecaster
	rec      *sim.Recorder
	moves    [cards.MaxThings]sim.Move
}

func (s *state) Start(luck sim.Luck, rec *sim.Recorder) sim.Turn {
	s.position, s.rec = position{}, rec
	s.Redeal(0, luck)
	s.agenda.Push(startDay)
	s.text.Raise(cards.Happening{Moment: cards.GameStart})
	return s.playOn()
}

// playOn takes steps up to a decision. What follows a moment goes on the agenda before the moment is raised.
func (s *state) playOn() sim.Turn {
	for s.agenda.Len() > 0 && *s.agenda.Top() != pickCard {
		if *s.agenda.Top() != runText {
			s.perform(s.agenda.Pop())
			continue
		}
		switch s.text.Run() {
		case cards.Choosing:
			return s.Turn()
		case cards.Finished:
			s.agenda.Drop()
		case cards.Overrun:
			s.agenda.Clear()
			s.cutOff = true
		}
	}
	return s.Turn()
}

func (s *state) perform(next step) {
	switch next {
	case startDay:
		s.day, s.seat = s.day+1, 0
		s.rec.StartRound()
		s.agenda.Push(startTurn)
		s.text.Raise(cards.Happening{Moment: cards.RoundStart})
	case startTurn:
		if rent := s.stalls[s.seat] + s.text.BoostFor(s.rec, traitRent, cards.SeatOf(s.seat)); rent > 0 {
			s.rec.Rule(ruleRent)
			s.pay(s.seat, rent, fromRent)
		}
		for i := range s.shown {
			s.shown[i] = uint8(s.dealer.Below(len(s.cards)))
		}
		s.agenda.Queue(pickCard, endTurn)
		s.text.Raise(cards.Happening{Moment: momentTurn, Subject: cards.SeatOf(s.seat)})
	case endTurn:
		s.passTurn()
	case endGame:
		s.text.Raise(cards.Happening{Moment: cards.GameEnd})
	}
}

func (s *state) passTurn() {
	switch {
	case int(s.seat) < s.players-1:
		s.seat++
		s.agenda.Push(startTurn)
		return
	case s.day < days:
		s.agenda.Push(startDay)
	default:
		s.agenda.Push(endGame)
	}
	s.text.Raise(cards.Happening{Moment: cards.RoundEnd})
}

func (s *state) pay(seat sim.Actor, coins int, source sim.ScoreSource) int {
	coins = max(coins, -s.coins[seat])
	s.coins[seat] += coins
	s.rec.Score(seat, coins, source)
	return coins
}

func (s *state) picking() bool { return *s.agenda.Top() == pickCard }

// Turn offers the cards on show, or the options of a choice within some text.
func (s *state) Turn() sim.Turn {
	if s.agenda.Len() == 0 {
		return sim.Turn{}
	}
	moves := s.moves[:0]
	if !s.picking() {
		choice := s.text.Choice()
		for option := range choice.Options.All {
			moves = append(moves, sim.Move(option))
		}
		return sim.Turn{Seat: choice.Seat, Moves: moves}
	}
	for _, card := range s.shown {
		if !slices.Contains(moves, sim.Move(card)) {
			moves = append(moves, sim.Move(card))
		}
	}
	return sim.Turn{Seat: s.seat, Moves: moves}
}

func (s *state) Apply(move sim.Move) sim.Turn {
	if s.picking() {
		s.agenda.Drop()
		s.text.Play(s.playing(move))
		s.picked[s.seat].Push(uint8(move))
	} else {
		s.text.Choose(uint8(move))
	}
	return s.playOn()
}

func (s *state) playing(card sim.Move) cards.Frame {
	return s.cards[card].Play(bearer(s.seat, s.picked[s.seat].Len()), cards.Happening{})
}

func (s *state) Outcome() sim.Outcome {
	o := sim.Outcome{Rounds: int32(s.day), CutOff: s.cutOff}
	for seat, coins := range s.coins {
		o.Scores[seat] = int32(coins)
	}
	if s.agenda.Len() == 0 && !s.cutOff {
		o.Split(sim.Highest(sim.FirstActors(s.players), s.coins[:]))
	}
	return o
}

func (s *state) CopyFrom(other sim.State) { s.position, s.rec = other.(*state).position, nil }

func (s *state) Redeal(_ sim.Actor, luck sim.Luck) {
	s.dealer = luck.Stream(0)
	s.cardState.Seed(luck)
}
