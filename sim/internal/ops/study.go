package ops

import (
	"context"

	"github.com/augur/augur/sim/internal/field"
	"github.com/augur/augur/sim/internal/study"
	"github.com/augur/augur/sim/result"
	"github.com/augur/augur/sim/spec"
)

// Study runs the steps of a study file into one report.
type Study struct {
	File string
	// Games and Seed override every step's.
	Games, Seed *int64
}

// Form implements [Request].
func (q *Study) Form() Form {
	return Form{Command: "study", Operands: operands("FILE", &q.File),
		Fields: field.List{gamesField(&q.Games), seedField(&q.Seed)}, options: playing, seed: q.Seed,
		toSplit: "each step needs --games, and none may tune or find a price"}
}

func (q *Study) answer(ctx context.Context, w *work) (*result.Result, error) {
	file, err := q.plan(w)
	if err != nil {
		return nil, err
	}
	// "replay" gives any game of a part.
	w.lab.NoExamples = true
	r := &result.Result{Format: result.Format, Kind: result.StudyKind, Seed: w.lab.Seed, Complete: true, Study: &file.heading}
	for _, planned := range file.steps {
		step, complete, err := planned.answer(ctx, w)
		if err != nil {
			return nil, err
		}
		if r.Steps, r.Complete = append(r.Steps, step), complete; !complete {
			break
		}
	}
	r.Notice, r.Warnings = study.NoticeOfSteps(r.Steps), study.WarningsOfSteps(r.Steps)
	return r, nil
}

// plan reads the file and rehearses every step, so that all bad input shows before any game is played.
func (q *Study) plan(w *work) (*studyFile, error) {
	file, err := readStudy(q, w.lab.Files)
	if err != nil {
		return nil, err
	}
	var problems spec.Problems
	for _, step := range file.steps {
		problems.Include(step.where, step.rehearse(w))
	}
	return file, problems.Err()
}

func (s *plannedStep) rehearse(w *work) error {
	var parts []result.Part
	for _, part := range s.parts {
		r, err := w.rehearse(part.question)
		if err != nil {
			return s.place(err)
		}
		if r != nil {
			parts = append(parts, result.Part{Result: r})
		}
	}
	if len(parts) == 0 {
		return nil
	}
	_, err := study.ShownStats(s.show, parts, s.where)
	return err
}

func (s *plannedStep) answer(ctx context.Context, w *work) (step result.Step, complete bool, err error) {
	step, complete = result.Step{Title: s.title, Commentary: s.commentary, Parts: []result.Part{}}, true
	for _, part := range s.parts {
		r, err := w.answer(ctx, part.question)
		if err != nil {
			return step, false, err
		}
		// The study carries the files once.
		r.Files = nil
		step.Parts = append(step.Parts, result.Part{Subject: part.subject, Variant: part.variant, Result: r})
		if complete = r.Complete; !complete {
			break
		}
	}
	if step.Shown, err = study.ShownStats(s.show, step.Parts, s.where); !complete {
		err = nil
	}
	return step, complete, err
}
