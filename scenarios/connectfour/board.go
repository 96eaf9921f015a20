package connectfour

const (
	columns = 7
	rows    = 6
)

// discs is a set of cells. Cell 7*column+row is its bit; the spare row keeps lines from wrapping.
type discs uint64

const (
	bottomRow discs = 1 | 1<<7 | 1<<14 | 1<<21 | 1<<28 | 1<<35 | 1<<42
	topRow          = bottomRow << (rows - 1)
	board           = bottomRow * (1<<rows - 1)
	// oddRows are the first, third and fifth from the bottom.
	oddRows = bottomRow * 0b010101
)

// landing returns the cell where a disc dropped in a column stops.
func landing(filled discs, column uint) discs {
	return (filled + bottomRow) & (discs(1<<rows-1) << (column * 7))
}

func (d discs) hasFour() bool {
	up, across, falling, rising := d&(d>>1), d&(d>>7), d&(d>>6), d&(d>>8)
	return up&(up>>2)|across&(across>>14)|falling&(falling>>12)|rising&(rising>>16) != 0
}

// threats returns the empty cells that would complete a line.
func (d discs) threats(filled discs) discs {
	found := d << 1 & (d << 2) & (d << 3)
	for _, step := range [...]uint{6, 7, 8} {
		before, after := d<<step&(d<<(2*step)), d>>step&(d>>(2*step))
		found |= before&(d<<(3*step)|d>>step) | after&(d>>(3*step)|d<<step)
	}
	return found & board &^ filled
}
