package cli

import (
	"context"

	"github.com/augur/augur/sim/internal/study"
	"github.com/augur/augur/sim/result"
	"github.com/augur/augur/sim/spec"
)

func verifyCommand() *command {
	return &command{
		name: "verify", summary: "play a stored result again and say whether its figures match",
		operands: "RESULT", fewest: 1, most: 1, plays: true,
		examples: []string{"verify report/result.json"},
		options:  without(playOptions(), setOption, playersOption, gamesOption, seedOption, policyOption, allOption),
		answer:   answerVerify,

		readsResult: true,
		status: func(r *result.Result) int {
			if !r.Match {
				return exitFailed
			}
			return exitDone
		},
	}
}

func answerVerify(ctx context.Context, c *call, lab *study.Lab) (*result.Result, error) {
	where := spec.Where{File: c.operands[0]}
	stored, err := result.Load(c.operands[0])
	if err != nil {
		return nil, err
	}
	if !stored.Complete {
		return nil, spec.Refuse(where, "the result is incomplete; run its command again to finish it, then verify that")
	}
	again, err := c.parseNested(stored.Command, where)
	if err != nil {
		return nil, err
	}
	theirs := *lab
	theirs.Files, theirs.NoExamples = stored.Carried(), false
	replayed, err := again.answer(ctx, &theirs)
	if err != nil {
		return nil, err
	}
	return study.Verify(stored, replayed)
}
