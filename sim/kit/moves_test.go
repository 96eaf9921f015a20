package kit

import (
	"slices"
	"testing"
)

func TestMovesUnpackAsTheyWereOffered(t *testing.T) {
	type choice = Choice[uint8]
	var moves Moves[uint8]
	moves.OfferPass(0)
	moves.OfferIf(false, 1)
	moves.Offer(2, 255, 7)
	moves.Add(choice{3, 4, 5, 255}.Pack())
	OfferEach(&moves, 4, Only[uint8](63)|Only[uint8](1))
	OfferEachWith(&moves, 5, 9, Only[uint8](8))
	moves.OfferPass(0)
	var got []choice
	for i := range moves.Len() {
		got = append(got, moves.At(i))
	}
	want := []choice{{2, 255, 7, 0}, {3, 4, 5, 255}, {4, 1, 0, 0}, {4, 63, 0, 0}, {5, 9, 8, 0}, {}}
	if !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}
