package battlelore

import (
	"slices"
	"strings"

	"github.com/augur/augur/scenarios/battlelore/internal/board"
	"github.com/augur/augur/scenarios/battlelore/internal/content"
	"github.com/augur/augur/scenarios/battlelore/internal/play"
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/cards"
	"github.com/augur/augur/sim/kit"
	"github.com/augur/augur/sim/simtest"
	"github.com/augur/augur/sim/spec"
)

// trial reads the table as a player would, hex by hex, with none of the facts' code.
type trial struct {
	*simtest.Trial
	before, after *play.Game
	me            board.Seat
	own, enemy    *play.Side
	step          play.Step
	m             play.Move
}

func trialOf(t *simtest.Trial) trial {
	g, me := t.Before.(*state).Game, board.Seat(t.Seat)
	return trial{t, g, t.After.(*state).Game, me, &g.Sides[me], g.Enemy(me), *g.Steps.Top(), play.Unpack(t.Move)}
}

func (t trial) is(kinds ...play.MoveKind) bool { return slices.Contains(kinds, t.m.Kind) }
func (t trial) text() string                   { return t.before.MoveText(t.Move) }
func (t trial) unit() *play.Unit               { return &t.before.Units[t.m.Unit()] }

// named returns the fact of the row whose name follows a phrase in the move's text.
func (t trial) named(rows spec.InPlay, phrase string) (fact int) {
	_, rest, _ := strings.Cut(t.text(), phrase)
	for i, row := range rows.Rows {
		if strings.HasPrefix(rest, row.Name) && (fact == 0 || len(row.Name) > len(rows.Rows[fact-1].Name)) {
			fact = i + 1
		}
	}
	return fact
}

// plays reports whether the move plays a lore card that has one step after its aims, of one of some verbs.
func (t trial) plays(verbs ...content.Verb) bool {
	if !t.is(play.PlayCard) {
		return false
	}
	in := &t.before.Code.Steps[t.before.LoreFrame(t.step, t.m).At]
	return in.Op == cards.OpVerb && in.Next == cards.End && slices.Contains(verbs, content.VerbOf(in))
}

// killsScore reports whether a scenario card adds the VP of a kill to the facts of VP and of dislodging.
func (t trial) killsScore() bool {
	return (t.before.GoalOf(0).Text[1].Awaits|t.before.GoalOf(1).Text[1].Awaits)&content.KillMoments != 0
}

func (t trial) loreCard() *content.LoreCard { return &t.before.LoreCards[t.m.Card()] }

func (t trial) commits(uses ...content.Ability) bool {
	return t.is(play.Commit) && slices.Contains(uses, t.m.Ability())
}

func when(holds bool, value int) int {
	if holds {
		return value
	}
	return 0
}

func apart(a, b board.Hex) int { return kit.OffsetHex(a.XY()).Distance(kit.OffsetHex(b.XY())) }

var allHexes = board.FirstRows(board.Rows)

// nearest returns the distance to the nearest wanted hex.
func nearest(from board.Hex, wanted func(board.Hex) bool) int {
	distance := board.Farthest
	for _, h := range allHexes {
		if wanted(h) {
			distance = min(distance, apart(from, h))
		}
	}
	return distance
}

// nearestByWay is nearest for a way that keeps out of some hexes, but for the last.
func nearestByWay(from board.Hex, barred board.Set, wanted func(board.Hex) bool) int {
	var seen board.Set
	for distance, ring := 0, []board.Hex{from}; distance < board.Farthest; distance++ {
		if slices.ContainsFunc(ring, wanted) {
			return distance
		}
		var next []board.Hex
		for _, h := range ring {
			for neighbour := range board.Within(1, h).Without(seen).Each {
				if !barred.Has(h) {
					seen.Add(neighbour)
					next = append(next, neighbour)
				}
			}
		}
		ring = next
	}
	return board.Farthest
}

// army lists a seat's units on the board, without one.
func army(g *play.Game, by board.Seat, without *play.Unit) (units []play.Unit) {
	for id := range g.Sides[by].Units.All {
		if u := &g.Units[id]; u != without {
			units = append(units, *u)
		}
	}
	return units
}

func count(units []play.Unit, passes func(play.Unit) bool) (n int) {
	for _, u := range units {
		n += when(passes(u), 1)
	}
	return n
}

func standing(units []play.Unit, hexes board.Set) int {
	return count(units, func(u play.Unit) bool { return hexes.Has(u.Hex) })
}

// scoreOf returns the VP that some units would earn, the VP that they keep from the enemy, and the parts of
// their goal that they meet.
func scoreOf(g *play.Game, by board.Seat, units []play.Unit) (vp, denied, parts int) {
	goal := g.GoalOf(by)
	for _, part := range goal.Holds {
		parts += when(slices.ContainsFunc(units, func(u play.Unit) bool {
			return g.Terrain[part.Terrain].Has(u.Hex) && (part.Kind == content.AnyKind || part.Kind == u.Kind)
		}), 1)
	}
	vp = standing(units, g.Banners) + standing(units, g.Sides[by].Banners) + g.TentVP*standing(units, g.Enemy(by).Tent)
	vp += when(parts == len(goal.Holds), goal.VP)
	return vp, when(standing(units, g.Enemy(by).Denied) > 0, g.GoalOf(by.Other()).VP), parts
}

// gainOn returns what a unit on a hex adds to the score of its friends.
func gainOn(g *play.Game, u *play.Unit, h board.Hex) (gain [3]int) {
	friends, there := army(g, u.Owner, u), *u
	there.Hex = h
	vp, denied, parts := scoreOf(g, u.Owner, friends)
	moreVP, moreDenied, moreParts := scoreOf(g, u.Owner, append(friends, there))
	return [3]int{moreVP - vp, moreDenied - denied, moreParts - parts}
}

func worthOn(g *play.Game, u *play.Unit, h board.Hex) int {
	gain := gainOn(g, u, h)
	return gain[0] + gain[1] + gain[2]
}

// matters reports whether a unit's hex scores or denies VP.
func matters(g *play.Game, u *play.Unit) bool {
	return worthOn(g, u, u.Hex) > 0 || g.Enemy(u.Owner).Denied.Has(u.Hex)
}

func (t trial) friends() []play.Unit { return army(t.before, t.me, t.unit()) }
func (t trial) enemies() []play.Unit { return army(t.before, t.me.Other(), nil) }

func nextTo(units []play.Unit, h board.Hex) int {
	return count(units, func(u play.Unit) bool { return apart(u.Hex, h) == 1 })
}

func (t trial) threatsTo(h board.Hex) int {
	return min(3, count(t.enemies(), func(e play.Unit) bool {
		return !e.Is(content.Stunned) && apart(e.Hex, h) <= max(e.MoveValue()+1, int(e.Card.Range))
	}))
}

// distanceToAim is the way from the move's hex to the nearest that its unit could take or should attack.
func (t trial) distanceToAim() int {
	g, u := t.before, t.unit()
	var aims, barred board.Set
	for _, h := range allHexes {
		friend := t.own.Occupied.Has(h) && g.UnitOn(h) != u
		if !friend && (worthOn(g, u, h) > 0 || t.enemy.Occupied.Has(h) && matters(g, g.UnitOn(h))) {
			aims.Add(h)
		}
	}
	if !aims.Any() {
		aims = t.enemy.Occupied
	}
	if !u.Card.Has(content.Flying) {
		barred = board.All.Without(g.Standable(u))
	}
	return nearestByWay(t.m.Hex(), barred, aims.Has)
}

func (t trial) distanceToBanner() int {
	return nearestByWay(t.m.Hex(), t.before.Terrain[board.Water], t.before.Banners.Or(t.own.Banners).Has)
}

// place returns a hex's column and row as the deciding seat sees them.
func (t trial) place(h board.Hex) (x, y int) {
	if x, y = h.XY(); t.me == 1 {
		return 11 - y%2 - x, 8 - y
	}
	return x, y
}

func (t trial) distanceToEnemyHalf() int {
	_, y := t.place(t.m.Hex())
	return 5 - y
}

// costsInHand returns the costs of the lore cards held, the dearest first, and 0 for those lacking.
func costsInHand(g *play.Game, by board.Seat) []int {
	costs := []int{0, 0}
	for card := range g.Sides[by].LoreHand.All {
		costs = append(costs, g.LoreCards[card].Cost)
	}
	slices.Sort(costs)
	slices.Reverse(costs)
	return costs
}

// fighting reports whether a game waits for a decision that comes before the end of a roll.
func fighting(g *play.Game) bool {
	switch step := g.Steps.Top(); step.Kind {
	case play.PlayLore:
		return step.Timing() > content.AfterAttacks && step.Timing() < content.EnemyEliminated
	case play.RunText, play.RerollDice, play.CommitDice, play.StandFirm, play.AimRetreat, play.MayCounter:
		return true
	}
	return false
}

var scratch = map[*content.Content]*play.Game{}

// settle returns the position once the dice on the table have taken effect, with nothing more played.
func settle(g *play.Game) play.Position {
	if scratch[g.Content] == nil {
		_, stats := play.Declare(g.Content, nil)
		scratch[g.Content] = play.NewGame(g.Content, stats)
	}
	s := scratch[g.Content]
	s.CopyFrom(g)
	mayRaise := func(step *play.Step) bool {
		return step.Kind == play.UseGraveyard || step.Kind == play.PlayLore && step.Timing() == content.EnemyEliminated
	}
	for turn := s.Turn(); !turn.Over() && (fighting(s) || mayRaise(s.Steps.Top())); {
		switch {
		case slices.Contains(turn.Moves, sim.Move(play.Pass)):
			turn = s.Apply(sim.Move(play.Pass))
		case s.Steps.Top().Kind == play.AimRetreat:
			turn = s.Apply(turn.Moves[0])
		default:
			turn = s.Apply(turn.Moves[len(turn.Moves)-1])
		}
	}
	return s.Position
}

// fate is what becomes of a unit, or the difference that a move makes to that.
type fate struct{ damage, killed, gone int }

func fateOf(was, is *play.Unit) fate {
	return fate{int(was.Health) - int(is.Health), when(is.Health == 0, 1), when(is.Health == 0 || is.Hex != was.Hex, 1)}
}

// difference compares a unit's fate after the move with its fate if the dice are left as they lie.
func (t trial) difference(id play.UnitID) fate {
	with, without, was := settle(t.after), settle(t.before), &t.before.Units[id]
	a, b := fateOf(was, &with.Units[id]), fateOf(was, &without.Units[id])
	return fate{a.damage - b.damage, a.killed - b.killed, a.gone - b.gone}
}

// fought returns a unit's fate once the bots have fought the combat out.
func (t trial) fought(id play.UnitID) fate {
	later := t.PlayOn(func(s sim.State) bool { return !fighting(s.(*state).Game) }).(*state)
	return fateOf(&t.before.Units[id], &later.Units[id])
}
