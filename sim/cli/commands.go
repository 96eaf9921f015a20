package cli

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/internal/field"
	"github.com/augur/augur/sim/spec"
)

// command is what the command line adds to a kind of request.
type command struct {
	name, summary string
	// display names the flags that say how the outcome is printed.
	display []field.Name
	// examples are whole command lines without the program's name. A test runs them.
	examples []string
	// generic stands in for examples that name Augur's games, in a program that has others.
	generic string
}

var (
	printsResult = []field.Name{formatFlag, allFlag, quietFlag}
	printsPlain  = []field.Name{formatFlag, quietFlag}
)

// commands stand in the order of the help page.
var commands = []command{{
	name: "list", summary: "list the built-in scenarios", display: printsPlain,
	examples: []string{"list"},
}, {
	name: "show", summary: "show a scenario's parameters, tables, rules, stats, facts and policies", display: printsResult,
	examples: []string{"show team-manager/sudden-death", "show nirvana --format json"},
	generic:  "show {scenario}",
}, {
	name: "run", summary: "play a scenario and report its balance", display: printsResult,
	examples: []string{
		"run team-manager/sudden-death --games 1000000 --out report",
		"run nirvana --games 1e5 --set schools=agony,hex,oracle",
		"run connect-four --policy random --precision 0.002",
	},
	generic: "run {scenario} --games 100000 --out report",
}, {
	name: "odds", summary: "give the odds that can be worked out exactly", display: printsResult,
	examples: []string{"odds team-manager/sudden-death", "odds pig --roll 3 --need 'ones == 0 and pips >= 12'"},
	generic:  "odds {scenario}",
}, {
	name: "replay", summary: "show one game of a run, move by move", display: printsResult,
	examples: []string{"replay team-manager/sudden-death --game 7"},
	generic:  "replay {scenario} --game 7",
}, {
	name: "explain", summary: "read a card or a rule back in plain English, and show it in a few games", display: printsResult,
	examples: []string{"explain nirvana devi_1_quest", "explain team-manager 'Rat Ogre'"},
	generic:  "explain {scenario} {card}",
}, {
	name: "compare", summary: "play two scenarios on the same luck and give the differences", display: printsResult,
	examples: []string{
		"compare team-manager/core team-manager/sudden-death --games 20000",
		"compare nirvana --with slot.black_rose=28 --games 20000 --assumptions",
		"compare team-manager --with bonus.contracts=1 --price-in bonus.fans --games 50000",
	},
	generic: "compare {scenario} --with {param}={other} --games 20000",
}, {
	name: "tournament", summary: "play strategies against each other, with seats rotated", display: printsResult,
	examples: []string{
		"tournament pig hold-at-20 hold-at-25",
		"tournament connect-four search:50 search:200 --no-baseline --games 100",
	},
	generic: "tournament {scenario} heuristic random",
}, {
	name: "sweep", summary: "play a grid of parameter values on the same luck, --games in each cell", display: printsResult,
	examples: []string{
		"sweep nirvana --vary slot.black_rose=24..34:2 --stat rounds --stat 'moon.*.share' --games 5000",
		"sweep nova-aetas --vary prey.health=13..21:2 --vary prey.vampirism=0..3 --stat win.heroes --games 5000",
	},
	generic: "sweep {scenario} --vary {param}={range} --games 5000",
}, {
	name: "tune", display: printsResult,
	summary: "find the smallest change that meets targets, to the precision of --games, or improve a strategy's weights",
	examples: []string{
		"tune nirvana --vary slot.second_moon=4..12 --vary slot.third_moon=12..26 --vary slot.black_rose=24..35 " +
			"--target 'moon.*.share=0.28..0.38' --out tuned",
		"tune nova-aetas --vary prey.health=12..30 --target win.heroes=0.5",
		"tune pig --weights heuristic --games 20000 --out stronger",
	},
	generic: "tune {scenario} --vary {param}={range} --target win.seat.1=0.5",
}, {
	name: "sensitivity", display: printsResult,
	summary:  "show how far results move across the assumed values, and which matter",
	examples: []string{"sensitivity nova-aetas --games 100000", "sensitivity nirvana --stat win.rose --games 20000"},
	generic:  "sensitivity {scenario} --games 100000",
}, {
	name: "export", summary: "write a scenario and its tables as files to edit", display: []field.Name{quietFlag},
	examples: []string{"export nova-aetas my-cosma", "export team-manager my-league --xlsx"},
	generic:  "export {scenario} my-game",
}, {
	name: "check", summary: "check scenarios, tables, strategies and studies without playing",
	examples: []string{"check my-cosma/scenario.yaml my-cosma/deck.csv"},
	generic:  "check my-game/scenario.yaml",
}, {
	name: "study", display: printsResult,
	summary:  "run the steps of a study file into one report; --games and --seed override every step's",
	examples: []string{"study docs/examples/five-expansions.yaml --games 2000 --out findings"},
	generic:  "study study.yaml --games 2000 --out findings",
}, {
	name: "report", summary: "print or redraw a stored result without playing", display: printsResult,
	examples: []string{"report report/result.json --all", "report report --out redrawn --format markdown"},
}, {
	name: "verify", display: printsPlain,
	summary:  "play a stored result again and say whether its figures match, and a folder's reports too",
	examples: []string{"verify report/result.json"},
}, {
	name: "merge", summary: "join the shards in a folder into the result that one machine would give", display: printsResult,
	examples: []string{"merge shards"},
}}

// exampleGame is one of the games that the examples name.
const exampleGame = "team-manager"

// examplesFor returns a command's examples, for the games that a program has.
func (c command) examplesFor(games []sim.Game) []string {
	if c.generic == "" || slices.ContainsFunc(games, func(g sim.Game) bool { return g.Sheet.Name == exampleGame }) {
		return c.examples
	}
	sheet := games[0].Sheet
	param, value, other := exampleChange(sheet)
	return []string{strings.NewReplacer(
		"{scenario}", sheet.FullName(sheet.Presets[0]), "{param}", param, "{other}", strconv.Itoa(other),
		"{card}", exampleCard(sheet), "{range}", fmt.Sprintf("%d..%d", min(value, other), max(value, other)),
	).Replace(c.generic)}
}

// exampleCard picks something to explain.
func exampleCard(sheet *spec.Sheet) string {
	if len(sheet.Rules) == 0 {
		return "ID"
	}
	return sheet.Rules[0].ID
}

// exampleChange picks a number parameter, with its default and a value next to that.
func exampleChange(sheet *spec.Sheet) (id string, value, other int) {
	for _, p := range sheet.Params {
		value, err := strconv.Atoi(p.Default)
		switch {
		case err != nil || p.Type.Kind != spec.NumberKind || p.ID == "players":
		case value < p.Type.Max:
			return p.ID, value, value + 1
		case value > p.Type.Min:
			return p.ID, value, value - 1
		}
	}
	return "ID", 1, 2
}
