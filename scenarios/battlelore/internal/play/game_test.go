package play

import (
	"slices"
	"testing"

	"github.com/augur/augur/scenarios/battlelore/internal/board"
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/simtest"
)

func TestAFullAgendaCutsTheGameOff(t *testing.T) {
	for pending, wanted := range map[int]bool{40: false, 60: true} {
		b, by, target := duel(t, "death_knights", "citadel_guards")
		b.Sides[0].VP = 5
		for range pending {
			b.Steps.Push(ChooseScenario.by(0))
		}
		b.fight(by, target, "PPP")
		simtest.Equal(t, "the game is over", b.Turn().Over(), wanted)
		simtest.Equal(t, "the outcome", b.Outcome(), sim.Outcome{Scores: [sim.MaxActors]int32{5}, Rounds: 1, CutOff: wanted})

		b.Start(1, nil)
		b.Expect("the next game begins", !b.Turn().Over())
	}
}

func TestEachHexOfASetIsOfferedOnce(t *testing.T) {
	b := newScene(t)
	b.offerHexes(Go, 7, board.All)
	var offered []board.Hex
	for _, move := range b.moves.All() {
		simtest.Equal(t, "the unit", Unpack(move).Unit(), 7)
		offered = append(offered, Unpack(move).Hex())
	}
	b.Expect("every hex is offered, in order", slices.Equal(offered, board.FirstRows(board.Rows)))
}
