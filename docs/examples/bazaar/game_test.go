package main

import (
	"testing"

	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/simtest"
)

func TestConformance(t *testing.T) {
	simtest.Run(t, game, simtest.Checks{Position: func(s sim.State) any { return s.(*state).position }})
}

func TestACardWaitsForARivalToBuild(t *testing.T) {
	const lanternStall, carpenter = 1, 4
	s := simtest.Compile(t, game, "", "players=3").NewState().(*state)
	s.Start(1, nil)
	for _, card := range []sim.Move{carpenter, lanternStall, lanternStall} {
		s.Apply(card)
	}
	if s.coins[0] != 1 || s.stalls != [...]int{0, 1, 1, 0} {
		t.Errorf("the coins are %v, and the stalls %v", s.coins, s.stalls)
	}
}
