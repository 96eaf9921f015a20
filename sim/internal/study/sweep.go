package study

import (
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/internal/field"
	"github.com/augur/augur/sim/result"
	"github.com/augur/augur/sim/runner"
	"github.com/augur/augur/sim/spec"
)

const (
	// maxFullFigures is the most figures for which cells keep every stat and not just those shown.
	maxFullFigures = 50_000
	maxFigures     = 1_000_000
	trialTime      = 200 * time.Millisecond
)

// SweepOptions describes a sweep.
type SweepOptions struct {
	Vary, Stats []string
	// Games is the number in each cell.
	Games int64
	// Workers is needed only to estimate the time.
	Workers int
}

// Sweep plays every allowed cell of a grid on the same luck.
func (l *Lab) Sweep(ctx context.Context, base *Setup, options SweepOptions) (*result.Result, error) {
	g, err := parseGrid(field.Vary, options.Vary, base.Scenario)
	if err != nil {
		return nil, err
	}
	shown := newSelection(options.Stats)
	if err := shown.check(schemasAlong(base, g, shown)...); err != nil {
		return nil, err
	}
	if n := g.size() * len(shown.in(base.Schema())); n > maxFigures {
		return nil, spec.Refuse(field.Vary.Where(),
			"the sweep would report %d figures, and the limit is %d; pick fewer with %s", n, maxFigures, field.Stat)
	}
	r := l.newResult(result.SweepKind, base)
	r.Games, r.Groups, r.Sweep = options.Games, base.Schema().Groups,
		&result.Sweep{Axes: g.describe(), Cells: []result.Cell{}}
	l.estimate(ctx, base, g.size(), options)
	l.expect(int64(g.size()) * options.Games)
	s := sweeper{lab: l, base: base, grid: g, shown: shown, result: r, prints: map[int][]fingerprint{},
		keepAll: g.size()*len(base.Schema().Stats) <= maxFullFigures}
	for next := 0; next < g.size() && r.Complete; {
		if next, err = s.playFrom(ctx, next); failed(err) {
			return nil, err
		}
		r.Complete = err == nil
	}
	if r.Skipped == g.size() {
		return nil, spec.Refuse(field.Vary.Where(), "the game forbids every combination, the first because of %v",
			s.firstRefusal)
	}
	if r.Skipped > 0 {
		r.Warnings = append(r.Warnings, fmt.Sprintf("Skipped %d of %d combinations that the game forbids, the "+
			"first because of %v", r.Skipped, g.size(), s.firstRefusal))
	}
	if !s.cutOffs.worst.negligible() && !slices.Contains(r.Shown, cutOffStat) {
		r.Shown = append(r.Shown, cutOffStat)
	}
	if r.Warnings = append(r.Warnings, s.cutOffs.warnings(g)...); r.Complete {
		r.Warnings = append(r.Warnings, unalteredAxes(g, s.prints, 1)...)
	}
	return r, nil
}

// schemasAlong returns the base's schema and, if that lacks a shown stat, those at the ends of each axis,
// since a parameter such as the player count adds stats.
func schemasAlong(base *Setup, g grid, shown selection) []*sim.Schema {
	schemas := []*sim.Schema{base.Schema()}
	for _, a := range g {
		for i := 0; i < min(len(a.values), armsPerJob) && shown.check(schemas...) != nil; i++ {
			if setup, err := base.With(a.id + "=" + a.values[len(a.values)-1-i].String()); err == nil {
				schemas = append(schemas, setup.Schema())
			}
		}
	}
	return schemas
}

// estimate times a short trial, whose games are thrown away, and says how long the sweep will take.
func (l *Lab) estimate(ctx context.Context, base *Setup, cells int, options SweepOptions) {
	if l.Note == nil {
		return
	}
	trial, cancel := context.WithTimeout(ctx, trialTime)
	defer cancel()
	start := time.Now()
	totals, _ := (&runner.Pool{Workers: options.Workers}).Play(trial,
		runner.Job{Arms: []runner.Arm{base.Arm}, Seed: l.Seed, Games: options.Games})
	about := "about"
	if totals.Games == 0 {
		about = "over"
	}
	seconds := time.Since(start).Seconds() / float64(max(1, totals.Games)) * float64(cells) * float64(options.Games)
	l.Note(fmt.Sprintf("Sweeping %d cells of %d games: %s %s if none is skipped", cells, options.Games, about,
		time.Duration(min(seconds+1, 1e9))*time.Second))
}

type sweeper struct {
	lab          *Lab
	base         *Setup
	grid         grid
	shown        selection
	keepAll      bool
	result       *result.Result
	firstRefusal error
	cutOffs      cutOffCells
	prints       map[int][]fingerprint
}

// playFrom plays one job of cells, and returns the cell after them.
func (s *sweeper) playFrom(ctx context.Context, next int) (int, error) {
	r := s.result
	job := runner.Job{Seed: s.lab.Seed, Games: r.Games}
	var cells []int
	for ; next < s.grid.size() && len(cells) < armsPerJob; next++ {
		if ctx.Err() != nil {
			return next, runner.ErrInterrupted
		}
		setup, err := s.base.Given(s.grid.settings(next)...)
		if forbidden(err) {
			if r.Skipped++; s.firstRefusal == nil {
				s.firstRefusal = err
			}
			s.lab.expect(-r.Games)
			continue
		}
		if err != nil {
			return next, err
		}
		shown := s.shown.in(setup.Schema())
		for _, id := range shown {
			if name := setup.Schema().Stats[id].ID; !slices.Contains(r.Shown, name) {
				r.Shown = append(r.Shown, name)
			}
		}
		if !s.keepAll {
			keepFingerprint(&setup.Arm, shown...)
		}
		cells, job.Arms = append(cells, next), append(job.Arms, setup.Arm)
	}
	if len(cells) == 0 {
		return next, nil
	}
	totals, err := s.lab.Player.Play(ctx, job)
	if failed(err) || totals.Games == 0 && err != nil {
		return next, err
	}
	for i, cell := range cells {
		arm, own := job.Arms[i], &totals.Arms[i]
		s.cutOffs.add(cell, cutOffsOf(arm, own))
		if s.prints[cell] = []fingerprint{fingerprintOf(*own)}; !s.keepAll {
			keepOnly(&arm, s.shown.in(arm.Rules.Schema())...)
		}
		r.Cells = append(r.Cells, result.Cell{Set: s.grid.set(cell), Stats: measuredStats(arm, own)})
	}
	return next, err
}
