package kit_test

import (
	"fmt"
	"slices"
	"testing/fstest"

	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/kit"
	"github.com/augur/augur/sim/spec"
)

func ExamplePile() {
	var deck kit.Pile[int, [16]int]
	var hand kit.Pile[int, [4]int]
	for card := range 10 {
		deck.Push(card)
	}
	shuffler := sim.LuckOf(1, 1).Stream(0)
	deck.Shuffle(&shuffler)
	for !hand.Full() {
		hand.Push(deck.Pop())
	}
	copied := deck // A pile is a plain value.
	kit.Pour(&hand, &deck)
	fmt.Println(copied.Len(), deck.Len(), hand.Len())
	// Output: 6 10 0
}

func ExampleHexBoard() {
	board := kit.NewHexBoard(kit.Hexagon(2))
	east, _ := board.Number(kit.Hex{Q: 2})
	west, _ := board.Number(kit.Hex{Q: -2})
	fmt.Println(len(board.Hexes), board.Distances[east][west], board.Neighbours[east][0] == kit.OffBoard)
	// Output: 19 4 true
}

func ExampleHex_LineTo() {
	fmt.Println(kit.Hex{}.LineTo(kit.Hex{Q: 3}).Crossed)
	// Output: [{1 0} {2 0}]
}

func ExamplePayout() {
	payout := kit.Payout{First: 5, Second: 3, Others: 1, TieCut: 1}
	cubes := []uint8{4, 2, 2, 0}
	for party := range cubes {
		fmt.Print(payout.Of(cubes, party), " ")
	}
	// Output: 5 2 2 0
}

func ExampleSeating() {
	sheet := &spec.Sheet{Presets: []spec.Preset{{}}, Files: fstest.MapFS{
		"tables/guilds.csv": {Data: []byte("id,source\nbakers,printed\nsmiths,printed\n")},
	}}
	guilds := sheet.Table(spec.Table{Name: "guilds", Prefix: "guild"})
	picks := sheet.Param(spec.Param{ID: "guilds", Type: kit.BySeat("guilds"), BySeat: true, Default: "random,bakers"})
	scenario, err := sheet.BuiltIn("")
	if err != nil {
		panic(err)
	}

	var problems spec.Problems
	seating := kit.NewSeating(scenario.Get(picks), 2, []int{0, 1}, &problems)
	stream := sim.LuckOf(1, 1).Stream(0)
	dealt, rows := seating.Deal(&stream), scenario.Rows(guilds)
	fmt.Println(rows[dealt[0]].Name, rows[dealt[1]].Name, problems.Err())
	// Output: Smiths Bakers <nil>
}

func ExampleSet() {
	type unit uint8
	ordered := kit.Only[unit](40) | kit.Only[unit](3)
	ordered.Add(63)
	ordered.AddIf(7, false)
	fmt.Printf("%d %t %d\n", ordered.Len(), ordered.Has(7), slices.Collect(ordered.All))
	fmt.Println(ordered.Take(), ordered.First())
	// Output:
	// 3 false [3 40 63]
	// 3 40
}
