package facts

import (
	"slices"

	"github.com/augur/augur/scenarios/blackrose/internal/board"
	"github.com/augur/augur/scenarios/blackrose/internal/content"
	"github.com/augur/augur/scenarios/blackrose/internal/play"
	"github.com/augur/augur/sim/kit"
)

// The standing text of evocations, forms and Jinxes. That of the game's own cards is valued once, in a new game. A
// user's may depend on anything, and is valued as things stand.

// abilityWorths holds, by row, what each is worth to its bearer in hundredths of a point.
type abilityWorths struct{ evocations, forms, jinxes []int }

func (d *Describer) valueAbilities() (w abilityWorths) {
	for kind := range d.Evocations {
		g, restore := d.own, d.suppose(uint8(kind))
		w.evocations = append(w.evocations, d.abilityWorth(&d.Evocations[kind].Ability, &g, play.Imagined))
		d.unsuppose(restore)
	}
	for i := range d.Forms {
		w.forms = append(w.forms, d.abilityWorth(&d.Forms[i].Ability, &d.own, modelID(d.me)))
	}
	for i := range d.Jinxes {
		w.jinxes = append(w.jinxes, d.abilityWorth(&d.Jinxes[i].Ability, &d.own, modelID(d.me)))
	}
	return w
}

// supposed is what the imagined model was before it took a kind.
type supposed struct {
	kind   uint8
	models play.ModelSet
}

// suppose gives the imagined model a kind, for as long as rules and its own text ask about it.
func (d *Describer) suppose(kind uint8) supposed {
	was := supposed{d.Models[play.Imagined].Kind, d.Supposed}
	d.Models[play.Imagined].Kind, d.Supposed = kind, kit.Only(play.Imagined)
	return was
}

func (d *Describer) unsuppose(was supposed) {
	d.Models[play.Imagined].Kind, d.Supposed = was.kind, was.models
}

// abilityWorth forecasts standing text for its bearer's side, by the rule of thumb, and reports nothing.
func (d *Describer) abilityWorth(a *content.Ability, g *guess, bearer modelID) int {
	if d.nesting >= maxNesting {
		return 0
	}
	inner, actor := *g, g.Actor
	if bearer != play.Imagined {
		actor = d.OwnerOf(bearer)
	}
	mark, scale, planning, awaited := d.tally, d.scale, d.planning, d.awaited
	inner.gifts, inner.foreign, d.scale, d.planning, d.awaited = gifts{}, true, whole, true, 0
	d.nesting++
	d.Become(&inner.Scope, actor, bearer)
	inner.Room = board.Centre
	d.run(a.OnArrival, &inner)
	for _, at := range a.Standing {
		if d.Become(&inner.Scope, actor, bearer); d.Code[at].Op == content.OpWhen {
			d.triggerFor(plannedRounds, &d.Code[at], &inner)
		} else {
			d.boostFor(plannedRounds, &d.Code[at], &inner)
		}
	}
	d.nesting--
	worth := int(d.worth-mark.worth) / whole
	d.tally, d.scale, d.planning, d.awaited = mark, scale, planning, awaited
	return worth
}

// standingWorth is that of one row, for the rounds that are left.
func (d *Describer) standingWorth(a *content.Ability, known []int, row int, g *guess, bearer modelID) (worth int) {
	switch {
	case a.Typed:
		worth = d.abilityWorth(a, g, bearer)
	case known != nil: // as it is not while they are being valued
		worth = known[row]
	}
	if d.lastRound {
		return worth / plannedRounds
	}
	return worth
}

// burden forecasts what a Jinx does to its holder: the mean of them all for a random one, and the worst for a chosen one.
func (d *Describer) burden(jinx int16, g *guess, holder modelID) {
	if holder == play.Imagined {
		holder = modelID(d.anyRival())
	}
	switch known := d.abilities.jinxes; {
	case jinx >= 0:
		d.addHundredths(JinxBurden, -d.standingWorth(&d.Jinxes[jinx].Ability, known, int(jinx), g, holder))
	case known == nil:
	case jinx == content.WordChosen:
		d.burden(int16(slices.Index(known, slices.Min(known))), g, holder)
	default:
		sum, copies := 0, 0
		for i, worth := range known {
			sum, copies = sum+worth*int(d.Jinxes[i].Copies), copies+int(d.Jinxes[i].Copies)
		}
		d.addHundredths(JinxBurden, -sum/max(1, copies*(1+kit.OneIf(d.lastRound))))
	}
}
