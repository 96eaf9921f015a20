package battlelore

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
	h.cards &^= rowSet(count(h.copies[card] == 0)) << card
	h.size--
}

// take removes and returns the first row of a set that is not empty.
func (s *rowSet) take() uint8 {
	row := lowest(uint64(*s))
	*s &= *s - 1
	return row
}

// giveBack empties a hand into the command pile.
func (h *hand) giveBack(pile *commandPile) {
	for h.size > 0 {
		cards := h.cards
		card := cards.take()
		h.remove(card)
		pile.Push(card)
	}
}
