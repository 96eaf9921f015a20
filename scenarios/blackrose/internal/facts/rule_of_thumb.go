package facts

import (
	"io/fs"
	"math"
	"slices"
	"strconv"
	"sync"

	"github.com/augur/augur/scenarios/blackrose/internal/content"
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/spec"
)

// ruleOfThumb is how a forecast settles the choices that come later in an effect: by the shipped heuristic's weights,
// in hundredths. It decides only which facts are reported; a strategy's own weights choose each move when it comes.
type ruleOfThumb [forecastFacts]int32

var shippedRuleOfThumb = sync.OnceValues(func() (rule ruleOfThumb, err error) {
	const path = "strategies/heuristic.yaml"
	data, err := fs.ReadFile(content.Sheet.Files, path)
	if err != nil {
		return rule, err
	}
	strategy, err := spec.ParseYAML(path, data)
	if err != nil {
		return rule, err
	}
	var problems spec.Problems
	for _, weight := range strategy.Fields(&problems, "game", "weights")["weights"].Settings(&problems) {
		named := func(info sim.FactInfo) bool { return info.ID == weight.ID }
		if fact := slices.IndexFunc(declarations[:forecastFacts], named); fact >= 0 {
			value, err := strconv.ParseFloat(weight.Value, 64)
			problems.Include(weight.Where, err)
			rule[fact] = int32(math.Round(100 * value))
		}
	}
	return rule, problems.Err()
})
