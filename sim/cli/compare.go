package cli

import (
	"cmp"
	"context"
	"strings"

	"github.com/augur/augur/sim/internal/study"
	"github.com/augur/augur/sim/result"
	"github.com/augur/augur/sim/spec"
)

const defaultCompareGames = 20_000

var (
	withOption    = option{name: "with", value: "ID=VALUE", usage: "change a parameter or a cell in B only; without B, B is A with these changes", repeated: true}
	priceInOption = option{name: "price-in", value: "ID", usage: "find the change in this number that is worth as much as going from A to B"}
	priceByOption = option{name: "price-by", value: "STAT", usage: "the stat by which --price-in measures worth (default win.seat.1)"}
)

func compareCommand() *command {
	return &command{
		name: "compare", summary: "play two scenarios on the same luck and give the differences",
		operands: "A [B]", fewest: 1, most: 2, plays: true,
		examples: []string{
			"compare team-manager/core team-manager/sudden-death --games 20000",
			"compare nirvana --with slot.black_rose=28 --games 20000 --assumptions",
			"compare team-manager --with bonus.contracts=1 --price-in bonus.fans --games 50000",
		},
		options: playOptions(withOption, priceInOption, priceByOption, assumptionsOption),
		answer:  answerCompare,
	}
}

func answerCompare(ctx context.Context, c *call, lab *study.Lab) (*result.Result, error) {
	options := study.CompareOptions{Games: c.gameCount(defaultCompareGames), PriceIn: c.text(priceInOption), PriceBy: cmp.Or(c.text(priceByOption), "win.seat.1")}
	if len(c.operands) == 1 && !c.has(withOption) {
		c.problems.Add(spec.Where{File: "compare"}, "needs a second scenario, or --with ID=VALUE")
	}
	if c.has(priceByOption) && !c.has(priceInOption) {
		c.problems.Add(priceByOption.where(), "goes with --price-in")
	}
	a, err := c.prepare(lab)
	if err != nil {
		return nil, err
	}
	b, err := lab.Prepare(c.recipe(c.operands[len(c.operands)-1]))
	if err != nil {
		return nil, err
	}
	options.Labels = [2]string{a.Scenario.Name, b.Scenario.Name}
	if c.has(withOption) {
		if b, err = b.Given(c.all(withOption)...); err != nil {
			return nil, blame(err, setOption, withOption)
		}
		options.Labels[1] += " with " + strings.Join(c.all(withOption), ", ")
	}
	r, err := lab.Compare(ctx, a, b, options)
	if err != nil {
		return nil, err
	}
	return r, c.addBands(ctx, lab, r, a, b)
}

// blame moves the problems that are placed at one flag to the flag that the user typed.
func blame(err error, from, to option) error {
	var problems spec.Problems
	problems.Include(to.where(), err)
	for i := range problems {
		if problems[i].Where.File == from.where().File {
			problems[i].Where.File = to.where().File
		}
	}
	return problems
}
