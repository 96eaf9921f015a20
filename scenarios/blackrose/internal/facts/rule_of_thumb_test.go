package facts

import (
	"os"
	"slices"
	"testing"

	"github.com/augur/augur/scenarios/blackrose/internal/content"
	"github.com/augur/augur/sim/simtest"
)

// A forecast fact that the file does not name, or names in another way, would silently count for nothing.
func TestRuleOfThumbHasEveryWeightOfTheHeuristic(t *testing.T) {
	content.Sheet.Files = os.DirFS("../..")
	rule, err := shippedRuleOfThumb()
	if err != nil {
		t.Fatal(err)
	}
	rule[RevengeDamage], rule[UnprovokedDamage] = 1, 1 // it bears no grudge
	if fact := slices.Index(rule[:], 0); fact >= 0 {
		t.Errorf("%s has no weight", declarations[fact].ID)
	}
	simtest.Equal(t, "the weight of a point", rule[Points], whole)
}
