package play

import (
	"github.com/augur/augur/scenarios/battlelore/internal/board"
	"github.com/augur/augur/scenarios/battlelore/internal/content"
	"github.com/augur/augur/sim/cards"
)

// Retreats returns the retreats that a roll causes and that nothing has cancelled yet.
func (g *Game) Retreats(r *Roll) int {
	u, retreats := &g.Units[r.Roller], int(r.Shown[content.Morale])
	if u.Card.Has(content.Terrify) {
		retreats *= 2
	}
	return max(retreats+u.Bonus(content.BonusRetreats)+int(r.extraRetreats)-int(r.ignoredRetreats), 0)
}

func (g *Game) causeRetreats(roll rollID) {
	r := &g.Rolls[roll]
	if !g.present(r.Target) {
		return
	}
	u, target := g.Parties(r)
	if r.Shown[content.Morale] > 0 && u.Card.Has(content.Terrify) {
		g.rec.Rule(content.Terrify.Rule())
	}
	if target.Card.Immovable > 0 {
		g.Steps.Push(rollStep(StandFirm, target.Owner, roll))
	} else {
		g.driveBack(roll)
	}
}

func (g *Game) offerStands(r *Roll) {
	for ignored := range min(int(g.Units[r.Target].Card.Immovable), g.Retreats(r)) + 1 {
		g.moves.Offer(Stand, uint8(ignored), 0)
	}
}

func (g *Game) stand(roll rollID, ignored uint8) {
	r := &g.Rolls[roll]
	if r.ignoredRetreats += ignored; ignored > 0 {
		g.rec.Rule(content.Immovable.Rule())
	}
	if g.Retreats(r) > 0 {
		g.driveBack(roll)
	}
}

// driveBack asks the roller for a direction only where the line of sight came in by a corner.
func (g *Game) driveBack(roll rollID) {
	r := &g.Rolls[roll]
	if away := board.Away(r.From, r.To); away[0] == away[1] {
		g.retreat(r, away[0])
	} else {
		g.Steps.Push(rollStep(AimRetreat, r.Roller.Seat(), roll))
	}
}

func (g *Game) offerRetreats(r *Roll) {
	for _, away := range board.Away(r.From, r.To) {
		g.moves.Offer(Retreat, uint8(away), 0)
	}
}

// RetreatEnd is how a retreat ends.
type RetreatEnd struct {
	To                      board.Hex
	Damage                  int
	supported, throughUnits bool
}

// TraceRetreat works out where some retreats take a roll's target. One that is stunned or under Executioner
// cannot leave its hex, but may still be supported.
func (g *Game) TraceRetreat(r *Roll, away board.Offset, retreats int) RetreatEnd {
	u := &g.Units[r.Target]
	land, occupied, stops := g.Standable(u), g.Occupied(), board.Set{}
	if g.TerrainStopsRetreats {
		stops = g.stoppingTerrain()
	}
	end, made, held := RetreatEnd{To: u.Hex}, 0, r.executioner || u.Is(content.Stunned)
	for h, n := u.Hex.Plus(away), 1; n <= retreats && !held && land.Has(h); h, n = h.Plus(away), n+1 {
		if !occupied.Has(h) {
			end.To, end.throughUnits, made = h, end.throughUnits || n > made+1, n
		} else if !u.Card.Has(content.Ethereal) {
			break
		}
		if stops.Has(h) {
			break
		}
	}
	stopped := made > 0 && stops.Has(end.To)
	if end.supported = made < retreats && !stopped && g.Sides[u.Owner].Occupied.Has(end.To.Plus(away)); !end.supported {
		end.Damage = retreats - made
	}
	return end
}

func (g *Game) retreat(r *Roll, away board.Offset) {
	end := g.TraceRetreat(r, away, g.Retreats(r))
	r.droveOff = end.To != g.Units[r.Target].Hex
	g.fallBack(r.Target, end)
	g.woundTarget(r, end.Damage)
}

// fallBack makes a retreat, but for its damage.
func (g *Game) fallBack(id UnitID, end RetreatEnd) {
	if from := g.Units[id].Hex; end.To != from {
		g.rec.Rule(content.RuleRetreat)
		if g.rec.Narrating() {
			g.rec.Say("retreat", "%s retreats to %s", g.unitName(id), end.To)
		}
		g.relocate(id, end.To)
		g.raise(content.Retreats, id.Thing(), cards.Thing{}, board.Apart(from, end.To))
	}
	if end.throughUnits {
		g.rec.Rule(content.RuleEthereal)
	}
	if end.supported {
		g.rec.Rule(content.RuleSupport)
	}
	if end.Damage > 0 {
		g.rec.Rule(content.RuleBlocked)
	}
}
