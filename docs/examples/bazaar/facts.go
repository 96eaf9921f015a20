package main

import (
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/cards"
)

const (
	factRound sim.Fact = iota
	factLead
	factFaction
	factMove
	factCard
	factCoins
	factFutureRent
)

func declareFacts(ids []string) []sim.FactInfo {
	return []sim.FactInfo{
		factRound:      sim.PositionFact("round", "The day, from 1."),
		factLead:       sim.PositionFact("lead", "Your coins minus the richest rival's."),
		factFaction:    sim.PositionFact("faction", "Your side; all are alike.", "trader"),
		factMove:       sim.MoveFact("move", "The kind of move.", "pick", "choose"),
		factCard:       sim.MoveFact("card", "The card picked.", ids...),
		factCoins:      sim.MoveFact("coins", "Hundredths of a coin that it gains on the rivals by the end, besides rent."),
		factFutureRent: sim.MoveFact("future_rent", "The same in rent from stalls."),
	}
}

func (s *state) decider() sim.Actor {
	if s.picking() {
		return s.seat
	}
	return s.text.Choice().Seat
}

func (s *state) Survey(f *sim.Facts) {
	seat := s.decider()
	f.Add(factRound, s.day)
	f.Add(factLead, s.coins[seat]-s.coins[sim.Highest(s.Enemies(seat), s.coins[:]).First()])
	f.Name(factFaction, 0)
}

func (s *state) Describe(move sim.Move, f *sim.Facts) {
	var outlook cards.Outlook
	if s.picking() {
		f.Name(factMove, 0)
		f.Name(factCard, int(move))
		outlook = s.forecast.Playing(s.seat, s.playing(move))
		outlook.Add(s.cards[move].Held(days-s.day), 100)
	} else {
		f.Name(factMove, 1)
		outlook = s.forecast.Option(s.decider(), uint8(move))
	}
	f.Add(factCoins, int(outlook[cards.YieldPoints]))
	f.Add(factFutureRent, int(outlook[yieldStalls])*(days-s.day))
}

func (s *state) MoveText(move sim.Move) string {
	if s.picking() {
		return "picks " + s.cards[move].Name
	}
	return s.text.OptionText(uint8(move))
}
