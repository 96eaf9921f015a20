package study

import (
	"cmp"
	"context"
	"math"
	"slices"

	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/runner"
	"github.com/augur/augur/sim/stats"
)

const (
	// firstRung is the fewest games on which a candidate is judged.
	firstRung = 32
	// dropAlpha is the level at which a candidate's interval must miss a target for it to be dropped.
	dropAlpha = 0.01
	// rungBudget is what one round of a race for the nearest may cost, in full runs.
	rungBudget = 4
	// unseenMiss is the miss of a stat that was never observed.
	unseenMiss = 1e3
)

// candidate is one cell of the grid, with what is known of the stats that have targets.
type candidate struct {
	cell      int
	change    int64
	forbidden bool
	games     int64
	// tallies is indexed like the race's checks.
	tallies []stats.Tally
	// cutOffs is indexed by case. Unfinished says that they are too many for any advice to rest on.
	cutOffs    []cutOffs
	unfinished bool
	// prints has a fingerprint for each rung.
	prints []fingerprint
	standing
}

// usable reports whether the candidate has figures that can be trusted.
func (c *candidate) usable() bool { return c.games > 0 && !c.unfinished }

// out reports whether the candidate can never be the answer.
func (c *candidate) out() bool { return c.forbidden || c.unfinished }

func (c *candidate) worstCutOffs() (worst cutOffs) {
	for _, own := range c.cutOffs {
		if own.cut >= worst.cut {
			worst = own
		}
	}
	return worst
}

// standing is how a candidate does on the games so far. Misses are summed over the checks.
type standing struct {
	// miss is that of the values, hope that of the intervals' best ends, and noise the standard error.
	miss, hope, noise float64
	// alive says that every bound might still be met at full precision, and met that all are met now.
	alive, met bool
}

// race plays candidates on the same luck, on twice as many games each round, and stops playing those
// that cannot win. Most cells of a grid are far off, and show it within a few dozen games.
type race struct {
	lab          *Lab
	base         *Setup
	grid, across grid
	checks       []check
	// games is the full precision.
	games  int64
	played int64
}

// setups compiles some settings in each case of --across.
func (r *race) setups(settings []string) ([]*Setup, error) {
	var setups []*Setup
	for scene := range r.across.size() {
		setup, err := r.base.Given(slices.Concat(settings, r.across.settings(scene))...)
		if err != nil {
			return nil, err
		}
		setups = append(setups, setup)
	}
	return setups, nil
}

// checked returns the stats of a case that have targets.
func (r *race) checked(schema *sim.Schema, scene int) []sim.StatID {
	ids := []sim.StatID{}
	for _, c := range r.checks {
		if id, ok := schema.Find(c.stat.ID); ok && c.scene == scene {
			ids = append(ids, id)
		}
	}
	return ids
}

func (r *race) rungAfter(games int64) int64 {
	rung := r.games
	for rung/2 > games && rung/2 >= firstRung {
		rung /= 2
	}
	return rung
}

// advance takes candidates with equally many games to the next rung, and returns those that the game allows.
func (r *race) advance(ctx context.Context, contenders []*candidate) ([]*candidate, error) {
	var allowed []*candidate
	for group := range slices.Chunk(contenders, max(1, armsPerJob/r.across.size())) {
		skip, from := group[0].games, len(allowed)
		job := runner.Job{Seed: r.lab.Seed, Skip: skip, Games: r.rungAfter(skip) - skip, Adaptive: true}
		for _, c := range group {
			if ctx.Err() != nil {
				return nil, runner.ErrInterrupted
			}
			setups, err := r.setups(r.grid.settings(c.cell))
			if c.forbidden = forbidden(err); c.forbidden {
				continue
			}
			if err != nil {
				return nil, err
			}
			for scene, setup := range setups {
				keepFingerprint(&setup.Arm, r.checked(setup.Schema(), scene)...)
				job.Arms = append(job.Arms, setup.Arm)
			}
			allowed = append(allowed, c)
		}
		if len(job.Arms) == 0 {
			continue
		}
		totals, err := r.play(ctx, job)
		if err != nil {
			return nil, err
		}
		for i, c := range allowed[from:] {
			r.absorb(c, job.Arms[i*r.across.size():], totals.Arms[i*r.across.size():], job.Games)
		}
	}
	return allowed, nil
}

func (r *race) play(ctx context.Context, job runner.Job) (*runner.Totals, error) {
	r.played += job.Games * int64(len(job.Arms))
	r.lab.expect(job.Games * int64(len(job.Arms)))
	return r.lab.Player.Play(ctx, job)
}

// absorb adds the games of a candidate's cases and judges it again.
func (r *race) absorb(c *candidate, arms []runner.Arm, totals []runner.ArmTotals, games int64) {
	if c.tallies == nil {
		c.tallies, c.cutOffs = make([]stats.Tally, len(r.checks)), make([]cutOffs, r.across.size())
	}
	c.games += games
	c.prints = append(c.prints, fingerprintOf(totals[:r.across.size()]...))
	for scene := range c.cutOffs {
		c.cutOffs[scene].add(cutOffsOf(arms[scene], &totals[scene]))
	}
	// The count only grows, so it is held against the full number of games. It cannot distort its own stat.
	c.unfinished = !cutOffs{c.worstCutOffs().cut, r.games}.negligible() &&
		slices.ContainsFunc(r.checks, func(c check) bool { return c.stat.ID != cutOffStat })
	c.standing = standing{alive: !c.unfinished, met: !c.unfinished}
	for i, check := range r.checks {
		if id, ok := arms[check.scene].Rules.Schema().Find(check.stat.ID); ok {
			c.tallies[i].Merge(&totals[check.scene].Stats[id])
		}
		m := check.measure(&c.tallies[i])
		if !m.Known() {
			c.miss, c.met = c.miss+unseenMiss, false
			continue
		}
		e, wide := m.Estimate(stats.Alpha), m.Estimate(dropAlpha)
		// At full precision the whole interval must fit, so the value must be this far inside a bound.
		margin := stats.Z(stats.Alpha) * e.SE * math.Sqrt(float64(c.games)/float64(r.games))
		hope := check.miss(wide.Low, wide.High, margin)
		c.miss, c.hope, c.noise = c.miss+check.miss(e.Value, e.Value, margin), c.hope+hope, c.noise+e.SE/check.scale()
		c.alive = c.alive && (hope == 0 || check.nearest())
		c.met = c.met && check.inside(e.Low, e.High)
	}
}

// screen plays candidates with equally many games up to a number, and returns those still alive.
func (r *race) screen(ctx context.Context, contenders []*candidate, games int64) ([]*candidate, error) {
	for len(contenders) > 0 && contenders[0].games < max(1, games) {
		var err error
		if contenders, err = r.advance(ctx, contenders); err != nil {
			return nil, err
		}
		contenders = slices.DeleteFunc(contenders, func(c *candidate) bool { return !c.alive })
	}
	return contenders, nil
}

// meeting passes to found, in the order given, each candidate that meets every bound at full precision,
// until found or enough says to stop.
func (r *race) meeting(ctx context.Context, contenders []*candidate, found func(*candidate) error, enough func() bool) error {
	for wave := range slices.Chunk(contenders, armsPerJob) {
		alive, err := r.screen(ctx, wave, r.games/32)
		if err != nil {
			return err
		}
		for _, c := range alive {
			if _, err := r.screen(ctx, []*candidate{c}, r.games); err != nil {
				return err
			}
			if c.met && c.games == r.games {
				if err := found(c); err != nil {
					return err
				}
			}
			if enough() {
				return nil
			}
		}
		if enough() {
			return nil
		}
	}
	return nil
}

// closest races all candidates for the least miss, and returns the finalists, best first.
func (r *race) closest(ctx context.Context, contenders []*candidate) ([]*candidate, error) {
	// Each race that ends with no finalist has put some candidates out, and those that they had beaten race again.
	for slices.ContainsFunc(contenders, func(c *candidate) bool { return !c.out() }) {
		if finalists, err := r.halve(ctx, contenders); err != nil || len(finalists) > 0 {
			return finalists, err
		}
	}
	return nil, nil
}

func (r *race) halve(ctx context.Context, contenders []*candidate) ([]*candidate, error) {
	for rung := r.rungAfter(0); ; rung = r.rungAfter(rung) {
		// Those that an earlier search took past this rung keep what they have.
		behind := slices.DeleteFunc(slices.Clone(contenders), func(c *candidate) bool { return c.games >= rung || c.out() })
		if _, err := r.advance(ctx, behind); err != nil {
			return nil, err
		}
		if contenders = slices.DeleteFunc(slices.Clone(contenders), (*candidate).out); len(contenders) == 0 {
			return nil, nil
		}
		if rung == r.games {
			return rankFinalists(contenders), nil
		}
		contenders = cull(contenders, int(rungBudget*r.games/rung))
	}
}

// cull keeps some by their values, and some by the least change among those that might be as good.
func cull(contenders []*candidate, room int) []*candidate {
	hopeless := func(c *candidate) int { return order(!c.alive) }
	slices.SortStableFunc(contenders, func(a, b *candidate) int {
		return cmp.Or(cmp.Compare(hopeless(a), hopeless(b)), cmp.Compare(a.miss, b.miss), cmp.Compare(a.change, b.change))
	})
	leader, half := contenders[0], min(len(contenders), room/2)
	rest := slices.DeleteFunc(slices.Clone(contenders[half:]), func(c *candidate) bool {
		return hopeless(c) > hopeless(leader) || c.hope > leader.miss+leader.noise
	})
	slices.SortStableFunc(rest, func(a, b *candidate) int { return cmp.Compare(a.change, b.change) })
	return append(contenders[:half], rest[:min(len(rest), room-half)]...)
}

// rankFinalists puts first the least change among those within a standard error of the least miss.
func rankFinalists(contenders []*candidate) []*candidate {
	byMiss := func(a, b *candidate) int {
		return cmp.Or(cmp.Compare(order(!a.met), order(!b.met)), cmp.Compare(a.miss, b.miss), cmp.Compare(a.change, b.change))
	}
	slices.SortStableFunc(contenders, byMiss)
	level := 1
	for level < len(contenders) && contenders[level].met == contenders[0].met &&
		contenders[level].miss <= contenders[0].miss+contenders[0].noise {
		level++
	}
	slices.SortStableFunc(contenders[:level], func(a, b *candidate) int { return cmp.Compare(a.change, b.change) })
	return contenders
}

// order sorts false before true.
func order(b bool) int {
	if b {
		return 1
	}
	return 0
}
