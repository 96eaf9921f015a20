package facts

import (
	"github.com/augur/augur/scenarios/blackrose/internal/board"
	"github.com/augur/augur/scenarios/blackrose/internal/content"
	"github.com/augur/augur/scenarios/blackrose/internal/play"
	"github.com/augur/augur/sim/kit"
)

func (g *guess) hasTarget() bool { return g.Target != play.NoModel || g.Area }

func (d *Describer) takeOpening() play.Target {
	target := d.opening.Target()
	d.opening = play.NoOpening
	return target
}

// aim follows the move's opening choice, or else the best of the candidates. Deep in other choices it tries one.
func (d *Describer) aim(in *instruction, pattern pattern, g *guess) program {
	if d.planning {
		was := d.scaleBy(d.imagineTarget(&in.Pick, g))
		d.run(in.Next, g)
		d.scale = was
		return content.End
	}
	if d.opening != play.NoOpening {
		d.TargetPick(&g.Scope, in.Pick.Sort, d.takeOpening())
		return in.Next
	}
	options := d.Candidates(&g.Scope, &in.Pick)
	switch rooms := board.RoomSet(options); {
	case pattern == singleCube && g.Origin == play.FromRoom && g.untouched() && d.scale > 0:
		d.placeOneCube(d.Code[in.Next].Op, g, rooms)
		return content.End
	case options == 0:
		options.Add(play.NoTarget)
	case pattern == striking:
		options = play.Targets((rooms & d.Occupied).OrElse(rooms))
	case pattern == summoning:
		options = kit.Only(play.Target(d.nearestToFoe(rooms)))
	}
	if options.Rest() == 0 || d.choices >= maxChoices {
		d.TargetPick(&g.Scope, in.Pick.Sort, options.First())
		return in.Next
	}
	var trial guess
	var c contest
	d.openContest(&c)
	for target := range options.All {
		trial = *g
		d.TargetPick(&trial.Scope, in.Pick.Sort, target)
		d.run(in.Next, &trial)
		d.judge(&c, &trial)
	}
	d.closeContest(&c, g)
	return content.End
}

// takeShortcut lets the centre stand for any room of a plan.
func (d *Describer) takeShortcut(to content.Shortcut, g *guess) {
	aimed := g.hasTarget()
	if d.TakeShortcut(&g.Scope, to); g.Target == play.Imagined {
		g.Room = g.PreviousRoom
	}
	if d.planning && (to == content.ToHere || to == content.ToThere && aimed || to == content.ToScene) {
		d.TargetRoom(&g.Scope, board.Centre)
	}
}

// rangeChance is the percentage of turns in which a foe is taken to be within a range.
var rangeChance = [...]int{45, 75, 88, 92, 95}

// imagineTarget aims a plan, and returns the chance in percent that there will be such a target.
func (d *Describer) imagineTarget(pick *content.Selector, g *guess) int {
	chance := whole
	switch {
	case pick.Sort == content.ARoom:
	case pick.Range != content.Anywhere:
		chance = rangeChance[pick.Range]
	case pick.Within != content.Anywhere:
		chance = rangeChance[min(int(pick.Within), len(rangeChance)-1)]
	case pick.Near != content.Anywhere && g.Area:
		// A targeted room was picked, or set a Trap off, because someone is in it.
		chance = rangeChance[len(rangeChance)-1]
	case pick.Near != content.Anywhere:
		chance = rangeChance[min(int(pick.Near), len(rangeChance)-1)]
	}
	target := play.Imagined
	g.victim = pick.Sort == content.AMage || pick.Sort == content.AModel
	if pick.Sort == content.AnEvocation || pick.NamesEvocation() {
		target = d.imagineEvocation(pick, g)
	}
	switch {
	case target == play.NoModel,
		pick.Only(content.OnlyVastum) && d.count(g, content.CountVastum) == 0,
		pick.Only(content.OnlyJinxed) && d.count(g, content.CountJinxedMages) == 0:
		d.TargetModel(&g.Scope, play.NoModel)
		return whole
	case pick.Sort == content.ARoom:
		d.Retarget(&g.Scope, play.NoModel, board.Centre, true)
	default:
		d.Retarget(&g.Scope, target, board.Centre, false)
	}
	return chance
}

// imagineEvocation finds one that fits a selector at any range: in the Lodge, the planner's own first, or about to
// be summoned.
func (d *Describer) imagineEvocation(pick *content.Selector, g *guess) modelID {
	loose := *pick
	loose.Filters &^= content.OnlyTheirs | content.OnlyAttached | content.OnlyFresh
	if present := d.FilterModels(&g.Scope, &loose, d.InLodge&play.EvocationModels); present != 0 {
		return (present & play.SlotsOf(g.Actor)).OrElse(present).First()
	}
	if pick.Only(content.OnlyUpgraded | content.OnlyTheirs) {
		return play.NoModel
	}
	kinds := d.provided.kinds
	if g.Summoned == play.Imagined {
		kinds.Add(g.kind)
	}
	for kind := range kinds.All {
		if pick.Admits(kind, &d.Evocations[kind]) {
			g.kind = kind
			return play.Imagined
		}
	}
	return play.NoModel
}
