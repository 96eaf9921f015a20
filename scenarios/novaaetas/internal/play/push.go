package play

import (
	"github.com/augur/augur/scenarios/novaaetas/internal/board/grid"
	"github.com/augur/augur/scenarios/novaaetas/internal/content"
	"github.com/augur/augur/sim"
)

func (g *Game) push(who sim.Actor, squares int, provokes bool) {
	if provokes {
		to, _ := g.pushedTo(who, squares)
		if g.leavesPrey(g.Heroes[who].At, to) && g.provoke(finishPush(who, squares)) {
			return
		}
	}
	g.movePushed(who, squares)
}

// pushedTo returns where a Push ends, and the squares that the edge cut off it. Scenery and models stop
// it harmlessly.
func (g *Game) pushedTo(who sim.Actor, squares int) (to grid.Square, beyondEdge int) {
	to = g.Heroes[who].At
	away, room := grid.Away(g.Prey.At, to, g.Field.Side)
	for range min(squares, room) {
		next := grid.Square(int(to) + away)
		if g.Taken[next] {
			return to, 0
		}
		to = next
	}
	return to, max(0, squares-room)
}

func (g *Game) movePushed(who sim.Actor, squares int) {
	if !g.Standing.Has(who) {
		return
	}
	h := &g.Heroes[who]
	to, beyondEdge := g.pushedTo(who, squares)
	if to != h.At {
		g.fire(content.RulePush)
		g.displace(who, to, "pushed")
	} else if beyondEdge == 0 && g.rec.Narrating() {
		g.rec.Say("push", "%s is not pushed, since the square behind is not free", g.name(who))
	}
	if beyondEdge > 0 {
		// These Wounds are Unblockable, so they pass Shielded and armour.
		g.fire(content.RulePushEdge)
		g.rec.Add(g.stats.edgeWounds, min(beyondEdge, h.HealthLeft()))
		g.woundHero(who, beyondEdge)
	}
}

// displace returns the distance moved.
func (g *Game) displace(who sim.Actor, to grid.Square, verb string) int {
	distance := grid.Distance(g.Heroes[who].At, to)
	if g.place(&g.Heroes[who], to); g.rec.Narrating() {
		g.rec.Say("push", "%s is %s to %v", g.name(who), verb, to)
	}
	g.markAllChanged()
	g.raise(content.AtPushed, who, distance)
	return distance
}

// pull draws a Hero toward the Prey, each square along the axis of greater separation, and returns the distance.
func (g *Game) pull(who sim.Actor, squares int) int {
	to := g.Heroes[who].At
	for range squares {
		away, _ := grid.Away(g.Prey.At, to, g.Field.Side)
		if next := grid.Square(int(to) - away); !g.Taken[next] {
			to = next
		}
	}
	if to == g.Heroes[who].At {
		return 0
	}
	return g.displace(who, to, "pulled")
}

// shovedTo returns where a Hero would push the Prey, and how far that is.
func (g *Game) shovedTo(by sim.Actor, squares int) (to grid.Square, distance int) {
	to = g.Prey.At
	away, room := grid.Away(g.Heroes[by].At, to, g.Field.Side)
	for ; distance < min(squares, room) && !g.Taken[int(to)+away]; distance++ {
		to = grid.Square(int(to) + away)
	}
	return to, distance
}
