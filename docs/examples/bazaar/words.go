package main

import "github.com/augur/augur/sim/cards"

const (
	momentTurn = cards.FirstMoment + iota
	momentBuilds
)

const (
	verbBuild = iota
	verbWreck
)

const (
	traitRent   cards.Trait = 0
	yieldStalls             = cards.FirstYield
)

var aTrader = cards.Of(cards.Seat)

// language holds all the words that are the game's own. The grammar and the words for coins come with it.
var language = &cards.Language{Text: "What cards and house rules do.", Round: "day", Points: "coin/coins",
	Nouns: []cards.NounInfo{cards.Seat: {Words: "trader|traders", Reading: "trader/traders"}},
	Moments: []cards.MomentInfo{
		momentTurn:   {Words: "turn_start", Reading: "starts a turn", Subject: aTrader, Often: 100},
		momentBuilds: {Words: "builds|build", Reading: "builds", Subject: aTrader, Amount: "the stalls built", Often: 30},
	},
	Verbs: []cards.Word{
		{Op: verbBuild, Pattern: "build <n:&amount>", Example: "build 1", Reading: "put up {n:stall/stalls}", Most: 9,
			Gives: cards.Gives(yieldStalls, 100)},
		{Op: verbWreck, Pattern: "wreck <n:&amount>", Example: "aim rival; wreck 1", Of: aTrader,
			Reading: "pull down {n} of {target's} stalls", Gives: cards.Gives(yieldStalls, -100)},
	},
	Counts: []cards.Word{{Pattern: "stalls", Reading: "{whose} number of stalls", Of: aTrader}},
	Traits: []cards.Word{{Op: uint8(traitRent), Pattern: "rent", Reading: "rent", Of: aTrader,
		Gives: cards.Gives(cards.YieldPoints, 100)}},
	Yields: []int{cards.YieldPoints: 100, yieldStalls: 300},
}
