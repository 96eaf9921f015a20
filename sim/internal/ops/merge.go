package ops

import (
	"context"

	"github.com/augur/augur/sim/internal/checkpoint"
	"github.com/augur/augur/sim/internal/field"
	"github.com/augur/augur/sim/result"
	"github.com/augur/augur/sim/runner"
	"github.com/augur/augur/sim/spec"
)

// Merge joins the shards in a folder into the result that one machine would give.
type Merge struct{ Dir string }

// Form implements [Request].
func (m *Merge) Form() Form {
	return Form{Command: "merge", Operands: operands("DIR", &m.Dir), options: []field.Name{field.Overwrite}}
}

func (m *Merge) carryOut(ctx context.Context, w *work) (Outcome, error) {
	w.Out = m.Dir
	return w.merge(ctx)
}

func (w *work) merge(ctx context.Context) (Outcome, error) {
	sum, q, err := gather(w.Out)
	if err == nil {
		err = sum.Check()
	}
	if err != nil {
		return Outcome{}, err
	}
	r, err := w.answerFrom(ctx, sum, q)
	if err != nil {
		return Outcome{}, err
	}
	if !r.Complete {
		return Outcome{}, runner.ErrInterrupted
	}
	w.reads = q.Form().reads
	if err := w.folder(sum.Run.Files).AdmitMerge(sum.Run); err != nil {
		return Outcome{}, err
	}
	return w.complete(ctx, r)
}

// gather reads a folder's checkpoints, and the question that they store.
func gather(dir string) (*checkpoint.Sum, question, error) {
	build, err := checkpoint.Build()
	if err != nil {
		return nil, nil, err
	}
	sum, err := checkpoint.Gather(dir, build, identify)
	if err != nil {
		return nil, nil, err
	}
	q, err := readWords(sum.Run.Command, spec.Where{File: "the checkpoint"})
	return sum, q, err
}

// answerFrom answers a question from the totals and files of its checkpoints.
func (w *work) answerFrom(ctx context.Context, sum *checkpoint.Sum, q question) (*result.Result, error) {
	stored := w.aside(spec.StoredFiles(sum.Run.Files), sum)
	stored.stored = true
	return stored.answer(ctx, q)
}

// soFar returns the result of the games in a folder's checkpoints, or nil if this build cannot give it.
func (w *work) soFar(ctx context.Context, dir string) *result.Result {
	sum, q, err := gather(dir)
	// A verification reads a file that its checkpoint does not carry.
	if _, verifies := q.(*Verify); err != nil || verifies {
		return nil
	}
	sum.Lenient = true
	r, err := w.answerFrom(ctx, sum, q)
	if err != nil || ctx.Err() != nil {
		return nil
	}
	return r
}
