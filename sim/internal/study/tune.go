package study

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"github.com/augur/augur/sim/internal/field"
	"github.com/augur/augur/sim/result"
	"github.com/augur/augur/sim/runner"
	"github.com/augur/augur/sim/spec"
)

const (
	mostAlternatives = 4
	// alternativesBudget is what the search may spend after it has a winner, in full runs.
	alternativesBudget = 6
	// assumptionsBudget is what checking the winner across the assumptions may cost, in full runs.
	assumptionsBudget = 4
	maxCases          = 64
	// freshSeedStep keeps the confirming seeds away from those that people pick.
	freshSeedStep = 1_000_003
)

// TuneOptions describes a search for parameters that meet targets.
type TuneOptions struct {
	Vary, Targets, Across []string
	// Games is the precision: the number on which a setting's intervals must lie inside the bounds.
	Games int64
}

// tuner leads a race and writes up what it finds.
type tuner struct {
	race
	contenders []*candidate
	// confirmations counts the fresh seeds used; each attempt gets its own.
	confirmations uint64
	winner        *candidate
	winnerPrint   fingerprint
	beforeCutOffs cutOffs
	// offGrid says that Best is the scenario as it stands, and altersNothing that it plays the same games as that.
	offGrid, altersNothing bool
	*result.Tuning
}

// Tune finds the smallest change that meets every target, and confirms it on a fresh seed.
func (l *Lab) Tune(ctx context.Context, base *Setup, options TuneOptions) (*result.Result, error) {
	t, err := l.newTuner(base, options)
	if err != nil {
		return nil, err
	}
	r := l.newResult(result.TuneKind, base)
	r.Games, r.Groups, r.Tuning = options.Games, base.Schema().Groups, t.Tuning
	if err = t.search(ctx); err == nil && t.Best != nil {
		err = t.assess(ctx)
	}
	if failed(err) {
		return nil, err
	}
	if err == nil {
		t.countEffort(ctx)
	}
	if r.Complete = err == nil && ctx.Err() == nil; r.Complete {
		r.Warnings = append(r.Warnings, t.warnings()...)
		t.conclude(r)
	} else {
		t.Met = false
	}
	return r, nil
}

func (l *Lab) newTuner(base *Setup, options TuneOptions) (*tuner, error) {
	t := &tuner{race: race{lab: l, base: base, games: options.Games}}
	var err error
	if t.grid, err = parseGrid(field.Vary, options.Vary, base.Scenario); err != nil {
		return nil, err
	}
	if t.across, err = parseGrid(field.Across, options.Across, base.Scenario); err != nil {
		return nil, err
	}
	if t.across.size() > maxCases || t.grid.size()*t.across.size() > maxCells {
		return nil, spec.Refuse(field.Across.Where(), "there may be %d cases, and %d cells in all; narrow a range",
			maxCases, maxCells)
	}
	if i := slices.IndexFunc(t.across, func(a axis) bool { return t.grid.has(a.id) }); i >= 0 {
		return nil, spec.Refuse(field.Across.Where(), "%s is also in %s; keep one", t.across[i].id, field.Vary)
	}
	if err := t.readTargets(options.Targets); err != nil {
		return nil, err
	}
	for cell, change := range t.grid.changes() {
		t.contenders = append(t.contenders, &candidate{cell: cell, change: change})
	}
	slices.SortStableFunc(t.contenders, func(a, b *candidate) int { return cmp.Compare(a.change, b.change) })
	t.Tuning = &result.Tuning{Targets: options.Targets, Varied: t.grid.describe(), Alternatives: []result.Candidate{}}
	return t, nil
}

func (t *tuner) readTargets(texts []string) error {
	setups, err := t.setups(nil)
	if err != nil {
		return err
	}
	for _, text := range texts {
		target, err := parseTarget(text)
		if err != nil {
			return err
		}
		before := len(t.checks)
		for scene, setup := range setups {
			for _, id := range target.stats.in(setup.Schema()) {
				c := check{target, setup.Schema().Stats[id], scene}
				if err := c.sensible(); err != nil {
					return err
				}
				t.checks = append(t.checks, c)
			}
		}
		if len(t.checks) == before {
			return target.stats.unknown(field.Target, setups[0].Schema())
		}
	}
	return nil
}

func (t *tuner) search(ctx context.Context) error {
	if !slices.ContainsFunc(t.checks, check.nearest) {
		if err := t.searchByChange(ctx); err != nil || t.Met {
			return err
		}
	}
	for t.Best == nil {
		finalists, err := t.closest(ctx, t.contenders)
		if err != nil {
			return err
		}
		if len(finalists) == 0 {
			return t.refuseIfAllForbidden()
		}
		for _, c := range finalists {
			if t.Best == nil || c.met && !t.Met {
				if err := t.confirm(ctx, c); err != nil {
					return err
				}
			}
		}
		t.listAlternatives(finalists)
	}
	return nil
}

func (t *tuner) refuseIfAllForbidden() error {
	if slices.ContainsFunc(t.contenders, func(c *candidate) bool { return !c.forbidden }) {
		return nil
	}
	_, refusal := t.setups(t.grid.settings(t.contenders[0].cell))
	return spec.Refuse(field.Vary.Where(), "the game forbids every combination, the first because of %v", refusal)
}

// searchByChange tries the cells from the least change up, until one is confirmed and a few more are seen.
func (t *tuner) searchByChange(ctx context.Context) error {
	var others []*candidate
	var playedAtWin int64
	found := func(c *candidate) error {
		if t.Met {
			others = append(others, c)
			return nil
		}
		err := t.confirm(ctx, c)
		playedAtWin = t.played
		return err
	}
	enough := func() bool {
		return t.Met && (len(others) == mostAlternatives ||
			t.played-playedAtWin >= alternativesBudget*t.games*int64(t.across.size()))
	}
	if err := t.meeting(ctx, t.contenders, found, enough); err != nil {
		return err
	}
	if !t.Met {
		t.Best = nil
		return nil
	}
	nearMisses := slices.DeleteFunc(slices.Clone(t.contenders), func(c *candidate) bool {
		return c.met || c.games < t.games/4
	})
	slices.SortStableFunc(nearMisses, func(a, b *candidate) int { return cmp.Compare(a.miss, b.miss) })
	t.listAlternatives(append(others, nearMisses...))
	return nil
}

func (t *tuner) listAlternatives(ranked []*candidate) {
	for _, c := range ranked {
		if c != t.winner && c.usable() && len(t.Alternatives) < mostAlternatives {
			t.Alternatives = append(t.Alternatives, t.report(c, t.lab.Seed))
		}
	}
}

// confirm plays a candidate on a fresh seed. It becomes the best if it passes, or is the first whose games end.
func (t *tuner) confirm(ctx context.Context, c *candidate) error {
	t.confirmations++
	fresh := &candidate{cell: c.cell, change: c.change}
	report, err := t.playWhole(ctx, fresh, t.grid.settings(c.cell), t.lab.Seed+t.confirmations*freshSeedStep)
	switch {
	case err != nil:
	case fresh.unfinished:
		c.cutOffs, c.unfinished, c.standing = fresh.cutOffs, true, standing{}
	case t.Best == nil || fresh.met:
		t.Best, t.winner, t.Met, t.winnerPrint = report, c, fresh.met, fresh.prints[0]
		t.Best.Settings = append(ownSettings(t.base, t.grid.has), t.grid.settings(c.cell)...)
	}
	return err
}

// ownSettings returns those of the user's own settings that are not varied, each once and in its standard spelling.
func ownSettings(base *Setup, varied func(id string) bool) (settings []string) {
	for _, own := range base.Recipe.Set {
		id, value, _ := strings.Cut(own, "=")
		entry, _ := base.unpinned.Lookup(id)
		switch {
		case entry.Follows:
			value = entry.Param.Default
		case entry.Value.String() != spec.Mixed:
			value = entry.Value.Written()
		}
		if setting := entry.ID + "=" + value; !varied(entry.ID) && !slices.Contains(settings, setting) {
			settings = append(settings, setting)
		}
	}
	return settings
}

// playWhole plays some settings at full precision, with every stat.
func (t *tuner) playWhole(ctx context.Context, c *candidate, settings []string, seed uint64) (*result.Candidate, error) {
	setups, err := t.setups(settings)
	if err != nil {
		return nil, err
	}
	job := runner.Job{Seed: seed, Games: t.games, Adaptive: true}
	for _, setup := range setups {
		job.Arms = append(job.Arms, setup.Arm)
	}
	totals, err := t.play(ctx, job)
	if err != nil {
		return nil, err
	}
	t.absorb(c, job.Arms, totals.Arms, job.Games)
	report := t.report(c, seed)
	report.Stats = measuredStats(job.Arms[0], &totals.Arms[0])
	for scene := 0; scene < len(setups) && len(t.across) > 0; scene++ {
		report.Cases = append(report.Cases,
			result.Cell{Set: t.across.set(scene), Stats: measuredStats(job.Arms[scene], &totals.Arms[scene])})
	}
	return &report, nil
}

func (t *tuner) report(c *candidate, seed uint64) result.Candidate {
	r := result.Candidate{Set: t.grid.set(c.cell), Change: result.Round(float64(c.change) / 1e9), Met: c.met,
		Seed: seed, Games: c.games}
	for i, check := range t.checks {
		r.Checks = append(r.Checks, check.report(&c.tallies[i], t.across))
		r.Checks[i].Met = r.Checks[i].Met && !c.unfinished
		r.Met = r.Met && r.Checks[i].Met
	}
	return r
}

// mostCounted is the largest grid in which the forbidden cells that the search never reached are counted.
const mostCounted = 5000

// playedBefore counts the games of the scenario as it stands, which are no part of the search.
func (t *tuner) playedBefore() int64 {
	if t.Before == nil {
		return 0
	}
	return t.games * int64(t.across.size())
}

func (t *tuner) countEffort(ctx context.Context) {
	t.Effort = result.Effort{Cells: len(t.contenders), Played: t.played - t.playedBefore()}
	for _, c := range t.contenders {
		if c.games == 0 && !c.forbidden && len(t.contenders) <= mostCounted && ctx.Err() == nil {
			_, err := t.setups(t.grid.settings(c.cell))
			c.forbidden = err != nil
		}
		t.Effort.Tried += order(c.games > 0)
		t.Effort.Forbidden += order(c.forbidden)
		t.Effort.CutOff += order(c.unfinished)
	}
	t.Effort.Grid = int64(t.Effort.Cells-t.Effort.Forbidden) * int64(t.across.size()) * t.games
}

// assess holds the best setting against the scenario as it stands, the rest of the field and the assumptions.
func (t *tuner) assess(ctx context.Context) error {
	if ctx.Err() != nil {
		return runner.ErrInterrupted
	}
	unchanged := &candidate{}
	before, err := t.playWhole(ctx, unchanged, nil, t.Best.Seed)
	if err != nil {
		return err
	}
	for i, a := range t.grid {
		before.Set[i].Value = plainValue(a.current)
	}
	t.Before, t.beforeCutOffs = before, unchanged.worstCutOffs()
	settings := t.grid.settings(t.winner.cell)
	// A scenario that lies on the grid has had its chance in the race.
	if before.Met && t.contenders[0].change > 0 {
		settings = nil
		t.keepAsItStands()
	} else if err := t.judge(ctx, unchanged.prints[0]); err != nil {
		return err
	}
	before.Stats, before.Cases = nil, nil
	setups, err := t.setups(settings)
	if err != nil {
		return err
	}
	for scene, setup := range setups {
		if err := t.addBands(ctx, scene, setup); err != nil {
			return err
		}
	}
	unfinished := slices.ContainsFunc(t.Best.Checks, func(c result.Check) bool { return c.Band != nil && c.Band.CutOff })
	if unfinished && t.Holds != nil && *t.Holds {
		t.Holds = nil
	}
	return nil
}

// judge settles whether the best setting meets the targets, and if not, why.
func (t *tuner) judge(ctx context.Context, before fingerprint) error {
	if t.altersNothing = t.winnerPrint == before; !t.Met {
		t.explainConflicts()
	}
	return t.judgeValues(ctx)
}

// keepAsItStands makes the scenario itself the answer, though it lies outside the grid.
func (t *tuner) keepAsItStands() {
	t.Best.Stats, t.Best.Cases, t.Best.Settings = nil, nil, nil
	t.Alternatives = append([]result.Candidate{*t.Best}, t.Alternatives[:min(len(t.Alternatives), mostAlternatives-1)]...)
	best := *t.Before
	best.Checks, best.Settings = slices.Clone(best.Checks), ownSettings(t.base, func(string) bool { return false })
	t.Best, t.Met, t.offGrid = &best, true, true
}

func (t *tuner) addBands(ctx context.Context, scene int, setup *Setup) error {
	d := newDesign([]*Setup{setup},
		SensitivityOptions{Games: assumptionsBudget * t.games, Samples: fewestSamples / 2}, t.lab.Seed)
	sampled, err := t.lab.sample(ctx, d, []*Setup{setup})
	if err != nil {
		return err
	}
	for i, check := range t.checks {
		spread, ok := sampled.spread(check.stat.ID)
		if !ok || check.scene != scene {
			continue
		}
		t.Best.Checks[i].Band = new(bandOf(spread))
		if t.Met && !spread.CutOff {
			t.Holds = new((t.Holds == nil || *t.Holds) && check.holds(spread, t.Best.Checks[i].Interval))
		}
	}
	return nil
}
