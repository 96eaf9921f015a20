package cli

import (
	"context"
	"errors"
	"io"

	"github.com/augur/augur/reports"
	"github.com/augur/augur/sim/spec"
)

func reportCommand() *command {
	return &command{
		name: "report", summary: "print or redraw a stored result without playing",
		operands: "RESULT", fewest: 1, most: 1,
		examples: []string{"report report/result.json --all", "report report --out redrawn --format markdown"},
		options:  []option{formatOption, allOption, outOption, overwriteOption, quietOption},
		action:   redraw,

		readsResult: true,
	}
}

func redraw(ctx context.Context, c *call) error {
	format, path := c.format(), c.operands[0]
	c.checkOut()
	if err := c.problems.Err(); err != nil {
		return err
	}
	r, err := c.loadResult(ctx, path)
	if err != nil {
		return err
	}
	// A damaged result is refused, by name, before anything is printed or replaced.
	if err := reports.Write(io.Discard, r, reports.Table); err != nil {
		if problems, ok := errors.AsType[spec.Problems](err); ok {
			return spec.Refuse(spec.Where{File: path}, "%v", problems)
		}
		return err
	}
	return c.publish(r, format)
}
