package uprising

import "github.com/augur/augur/sim/kit"

type (
	// hex is a row of the map table.
	hex uint8
	// foeID is a Legion, Horde or Arch-Nemesis, numbered in initiative order.
	foeID uint8
	// card is one copy in a deck.
	card uint8

	hexes = kit.Set[hex]
	foes  = kit.Set[foeID]
	cards = kit.Set[card]
)

func firstCards(n int) cards { return 1<<n - 1 }
