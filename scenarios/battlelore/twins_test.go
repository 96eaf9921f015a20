package battlelore

import (
	"testing"

	"github.com/augur/augur/sim/simtest"
)

func TestNoTwoMovesHaveTheSameFacts(t *testing.T) {
	simtest.Equal(t, "the share of decisions with twins", simtest.TwinShare(t, Game, simtest.Variant{Preset: heralds}, 50), 0)
}
