package cli

import (
	"cmp"
	"context"
	"errors"

	"github.com/augur/augur/sim/internal/study"
	"github.com/augur/augur/sim/result"
	"github.com/augur/augur/sim/runner"
	"github.com/augur/augur/sim/spec"
)

func studyCommand() *command {
	return &command{
		name: "study", summary: "run the steps of a study file into one report; --games and --seed override every step's",
		operands: "FILE", fewest: 1, most: 1, plays: true,
		examples: []string{"study docs/examples/five-expansions.yaml --games 2000 --out findings"},
		options:  without(playOptions(), setOption, playersOption, policyOption),
		answer:   answerStudy,
	}
}

func answerStudy(ctx context.Context, c *call, lab *study.Lab) (*result.Result, error) {
	// Reading the flag checks it, and spells it as the steps will store it.
	c.gameCount(0)
	if err := c.problems.Err(); err != nil {
		return nil, err
	}
	file, err := c.readStudy(c.operands[0], lab.Files)
	if err != nil {
		return nil, err
	}
	if err := file.rehearse(lab); err != nil {
		return nil, err
	}
	// "replay" gives any game of a part.
	lab.NoExamples = true
	r := &result.Result{Format: result.Format, Kind: result.StudyKind, Seed: lab.Seed, Complete: true, Study: &file.heading}
	for _, planned := range file.steps {
		step, complete, err := planned.answer(ctx, lab)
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

// rehearse starts every step already interrupted, so that all bad input shows before any game is played.
func (f *studyFile) rehearse(lab *study.Lab) error {
	stopped, stop := context.WithCancel(context.Background())
	stop()
	idle := &study.Lab{Games: lab.Games, Files: lab.Files, Player: &runner.Pool{}}
	var problems spec.Problems
	for _, step := range f.steps {
		var parts []result.Part
		for _, part := range step.parts {
			r, err := part.call.answer(stopped, idle)
			if err != nil && !errors.Is(err, runner.ErrInterrupted) {
				problems.Include(step.where, within(step.where, err))
				parts = nil
				break
			}
			if r != nil {
				parts = append(parts, result.Part{Result: r})
			}
		}
		if len(parts) > 0 {
			_, err := study.ShownStats(step.show, parts, step.where)
			problems.Include(step.where, err)
		}
	}
	return problems.Err()
}

func (s *plannedStep) answer(ctx context.Context, lab *study.Lab) (step result.Step, complete bool, err error) {
	step, complete = result.Step{Title: s.title, Commentary: s.commentary, Parts: []result.Part{}}, true
	for _, part := range s.parts {
		r, err := part.call.answer(ctx, lab)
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
	step.Title = cmp.Or(step.Title, s.command.name+" "+s.subjects)
	return step, complete, err
}
