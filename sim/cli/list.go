package cli

import (
	"context"

	"github.com/augur/augur/sim/internal/study"
	"github.com/augur/augur/sim/result"
)

func listCommand() *command {
	return &command{
		name: "list", summary: "list the built-in scenarios",
		examples: []string{"list"},
		options:  []option{formatOption, quietOption},
		answer: func(_ context.Context, _ *call, lab *study.Lab) (*result.Result, error) {
			return lab.List(), nil
		},
	}
}
