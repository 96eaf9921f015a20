package study

import (
	"context"
	"fmt"
	"slices"

	"github.com/augur/augur/policies"
	"github.com/augur/augur/sim/result"
	"github.com/augur/augur/sim/spec"
	"github.com/augur/augur/sim/stats"
)

// maxEntrants keeps the tables of one deal under a thousand.
const maxEntrants = 12

// TournamentOptions says who plays and for how long.
type TournamentOptions struct {
	// Entrants are names or strategy files.
	Entrants   []string
	NoBaseline bool
	// Search, if set, gives every entrant a search of so many iterations on top of its own rules and weights.
	Search int
	// Deals is the number to play. If it is 0, each pair plays until its verdict is in, or MostDeals.
	Deals, MostDeals int64
	Margin           float64
}

// entrant is a strategy with the operand by which a replay asks for it.
type entrant struct {
	*policies.Strategy
	operand string
}

// Tournament plays strategies against each other on shared deals.
func (l *Lab) Tournament(ctx context.Context, setup *Setup, options TournamentOptions) (*result.Result, error) {
	entrants, renamed, err := l.openEntrants(setup.Game.Sheet, options)
	if err != nil {
		return nil, err
	}
	r, err := l.contest(ctx, setup, entrants, options)
	if r != nil {
		r.Warnings = append(renamed, r.Warnings...)
	}
	return r, err
}

func (l *Lab) openEntrants(sheet *spec.Sheet, options TournamentOptions) (entrants []entrant, renamed []string, err error) {
	var problems spec.Problems
	open := func(operand string) entrant {
		if options.Search > 0 {
			operand = policies.Searching(operand, options.Search)
		}
		strategy, err := policies.Open(sheet, operand, l.Files)
		problems.Include(spec.Where{}, err)
		return entrant{strategy, operand}
	}
	if len(options.Entrants) > maxEntrants {
		return nil, nil, spec.Refuse(spec.Where{}, "%d strategies are over the limit of %d; hold heats",
			len(options.Entrants), maxEntrants)
	}
	for _, operand := range options.Entrants {
		entrants = append(entrants, open(operand))
	}
	baseline := open(policies.Default)
	if len(problems) > 0 {
		return nil, nil, problems
	}
	isBaseline := func(e entrant) bool { return e.Name == baseline.Name && e.Key == baseline.Key }
	if !options.NoBaseline && !slices.ContainsFunc(entrants, isBaseline) {
		entrants = append(entrants, baseline)
	}
	if len(entrants) < 2 {
		return nil, nil, spec.Refuse(spec.Where{}, "%s has nobody to play; name a second strategy", entrants[0].Name)
	}
	// The baseline keeps its name, even if a user's file has the same one.
	first, taken := slices.IndexFunc(entrants, isBaseline), map[string]bool{}
	taken[baseline.Name] = first >= 0
	for i, e := range entrants {
		name := e.Name
		for n := 2; taken[e.Name] && i != first; n++ {
			e.Name = fmt.Sprintf("%s_%d", name, n)
		}
		if taken[e.Name] = true; e.Name != name {
			renamed = append(renamed,
				fmt.Sprintf("Two strategies are called %s, so %s plays as %s.", name, e.operand, e.Name))
		}
	}
	return entrants, renamed, nil
}

// firstLook is the fewest deals that can show a clean sweep where a search makes them dear, and otherwise
// enough for win rates worth reading.
func firstLook(entrants []entrant) int64 {
	if slices.ContainsFunc(entrants, func(e entrant) bool { return e.Searches() }) {
		return 24
	}
	return 400
}

// contest plays a tournament in rounds. A pair whose verdict is in plays no further.
func (l *Lab) contest(
	ctx context.Context, setup *Setup, entrants []entrant, options TournamentOptions,
) (*result.Result, error) {
	d, err := newDraw(setup, entrants)
	if err != nil {
		return nil, err
	}
	r := l.newResult(result.TournamentKind, setup)
	r.Standings = &result.Standings{Contest: result.Contest{Seating: d.seating, Margin: result.Round(options.Margin),
		Sequential: options.Deals == 0}}
	looks := []int64{options.Deals}
	if r.Contest.Sequential {
		looks = stats.Looks(firstLook(entrants), options.MostDeals)
	}
	r.Contest.Looks = len(looks)
	var cut cutOffs
	for _, deals := range looks {
		job, figures, arms := d.job()
		if len(figures) == 0 || !r.Complete {
			break
		}
		job.Seed, job.Skip, job.Games, job.Adaptive = l.Seed, r.Games, deals-r.Games, r.Contest.Sequential
		l.expect(job.Games * int64(len(job.Arms)))
		totals, err := l.Player.Play(ctx, job)
		if failed(err) {
			return nil, err
		}
		r.Complete = err == nil
		r.Games += totals.Games
		r.Contest.Played += totals.Games * int64(len(job.Arms))
		cut.add(cutOffsOfJob(job, totals))
		byTable := map[int]cutOffs{}
		for table, arm := range arms {
			byTable[table] = cutOffsOf(job.Arms[arm], &totals.Arms[arm])
		}
		for i, f := range figures {
			f.add(&totals.Joint[i], byTable)
		}
		for i, arm := range job.Arms {
			noteRuleUse(r, arm, &totals.Arms[i])
		}
		d.judge(stats.Alpha/float64(len(looks)*len(d.pairs)), options.Margin)
	}
	d.report(r)
	cut.warn(r)
	warnOfIdleRules(r)
	return r, nil
}
