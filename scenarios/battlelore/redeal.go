package battlelore

import (
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/kit"
)

// Redeal hides the opponent's hands, lore deck and unrevealed set-up. Cards are drawn at random from
// their piles, so a pile needs only sorting. Discards lie face up.
func (s *state) Redeal(viewer sim.Actor, luck sim.Luck) {
	s.outlook.forget()
	s.seed(luck)
	hidden := seat(viewer).other()
	enemy := &s.sides[hidden]
	switch {
	case !s.laidOut:
		s.redealScenario(hidden)
	case !s.revealed && enemy.mustered:
		s.redealDeployment(hidden)
	case s.revealed:
		s.redealLore(hidden)
	}
	kit.Sort(&s.sides[viewer].lorePile)

	held := enemy.commands.size
	enemy.commands.giveBack(&s.commandPile)
	kit.Sort(&s.commandPile)
	for range held {
		s.drawCommand(hidden)
	}
}

func (s *state) redealScenario(hidden seat) {
	enemy := &s.sides[hidden]
	enemy.offers.Clear()
	s.drawScenarios(hidden)
	if enemy.chosen {
		s.keepScenario(hidden, enemy.offers.Top())
	}
}

// redealDeployment musters again. An army that is still being deployed starts afresh; one that is
// complete is laid out at random.
func (s *state) redealDeployment(hidden seat) {
	enemy := &s.sides[hidden]
	for units := enemy.units; units != 0; {
		id := units.Take()
		s.lift(id)
		s.units[id] = unit{}
	}
	enemy.graveyards, enemy.tent, enemy.flankers, enemy.bySection = hexSet{}, hexSet{}, 0, 0
	s.musterArmy(hidden)
	if top := s.steps.top(); top.kind == deployCard && top.seat == hidden {
		s.steps.pop()
		s.legal.clear()
		s.deployFrom(hidden, 0)
		return
	}
	for card := range enemy.muster.units.Len() + enemy.muster.tiles() {
		free := s.deploymentHexes(hidden, card)
		for range enemy.armyLuck.Below(free.len()) {
			free.take()
		}
		s.deploy(hidden, card, free.take())
	}
}

func (s *state) redealLore(hidden seat) {
	enemy := &s.sides[hidden]
	held := enemy.loreHand.size
	enemy.loreHand = hand{}
	s.chooseLoreDeck(hidden)
	for i := range enemy.loreDiscards.Len() {
		enemy.lorePile.Remove(enemy.loreDiscards.At(i))
	}
	s.drawLore(hidden, held)
}
