package cli_test

import (
	"strings"
	"testing"

	"github.com/augur/augur/sim/cli"
	"github.com/augur/augur/sim/internal/toy"
)

func TestAPanicPrintsTheReplayThatRepeatsIt(t *testing.T) {
	var stderr strings.Builder
	status := cli.Run(t.Context(), strings.Fields("run toy --games 1e6 --seed 4 --set crashes=1"), &strings.Builder{},
		&stderr, toy.Game)
	_, replay, found := strings.Cut(stderr.String(), " replay toy ")
	if status != 1 || !found {
		t.Fatalf("exits %d with %s", status, &stderr)
	}
	var events, again strings.Builder
	status = cli.Run(t.Context(), strings.Fields("replay toy "+replay), &events, &again, toy.Game)
	if status != 1 || !strings.Contains(again.String(), "planted fault") ||
		!strings.Contains(events.String(), "flips the coin") {
		t.Errorf("the replay exits %d with %s%s", status, &events, &again)
	}
}
