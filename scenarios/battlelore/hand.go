package battlelore

import "github.com/augur/augur/sim/kit"

// hand holds cards in no order, so that one mask finds those that can be played.
type hand struct {
	// cards has each card that is held at all.
	cards  rowSet
	copies [maxCardKinds]uint8
	size   int
}

func (h *hand) add(card uint8) {
	h.cards |= 1 << (card % maxCardKinds)
	h.copies[card%maxCardKinds]++
	h.size++
}

func (h *hand) remove(card uint8) {
	card %= maxCardKinds
	h.copies[card]--
	h.cards &^= rowSet(kit.OneIf(h.copies[card] == 0)) << card
	h.size--
}

// giveBack empties a hand into the command pile.
func (h *hand) giveBack(pile *commandPile) {
	for h.size > 0 {
		cards := h.cards
		card := cards.Take()
		h.remove(card)
		pile.Push(card)
	}
}
