package cli

import (
	"context"
	"slices"
	"strings"

	"github.com/augur/augur/policies"
	"github.com/augur/augur/sim/internal/study"
	"github.com/augur/augur/sim/result"
	"github.com/augur/augur/sim/runner"
)

var (
	dealsOption      = option{name: gamesOption.name, value: "N", usage: "play N deals, each in every rotation (default: until the verdicts are in)"}
	mostDealsOption  = option{name: "max-games", value: "N", usage: "without --games, give up on a pair after N deals (default 1000000)"}
	marginOption     = option{name: "margin", value: "M", usage: "call two strategies equal if their win rates are surely within M (default 0.01)"}
	noBaselineOption = option{name: "no-baseline", usage: "leave heuristic out unless it is named"}
	searchOption     = option{name: "search", value: "N", usage: "test under stronger play: every entrant also searches N iterations a move"}
)

func tournamentCommand() *command {
	return &command{
		name: "tournament", summary: "play strategies against each other, with seats rotated",
		operands: "SCENARIO POLICY...", fewest: 2, most: -1, plays: true,
		examples: []string{
			"tournament pig hold-at-20 hold-at-25",
			"tournament connect-four search:50 search:200 --no-baseline --games 100",
		},
		options: scenarioOptions(workOptions(dealsOption, mostDealsOption, marginOption, noBaselineOption, searchOption, seedOption)...),
		answer:  answerTournament,
	}
}

func answerTournament(ctx context.Context, c *call, lab *study.Lab) (*result.Result, error) {
	options := study.TournamentOptions{
		Deals:      c.gameCount(0),
		MostDeals:  c.count(mostDealsOption, study.DefaultMostDeals, 1, runner.MaxGames),
		Margin:     c.fraction(marginOption, study.DefaultMargin, 0, 0.5),
		Search:     int(c.count(searchOption, 0, 1, policies.MaxIterations)),
		NoBaseline: c.has(noBaselineOption),
	}
	if c.has(dealsOption) && c.has(mostDealsOption) {
		c.problems.Add(mostDealsOption.where(), "has no use with --games, which fixes the number; keep one")
	}
	for _, operand := range c.operands[1:] {
		options.Entrants = slices.AppendSeq(options.Entrants, strings.SplitSeq(operand, ","))
	}
	setup, err := c.prepare(lab)
	if err != nil {
		return nil, err
	}
	return lab.Tournament(ctx, setup, options)
}
