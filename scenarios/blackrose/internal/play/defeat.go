package play

import (
	"github.com/augur/augur/scenarios/blackrose/internal/board"
	"github.com/augur/augur/scenarios/blackrose/internal/content"
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/kit"
)

// DefeatPayout is what the damage on a defeated mage pays.
var DefeatPayout = kit.Payout{First: 4, Second: 2, Others: 1, SoleBonus: 1, TieCut: 1}

// defeat settles the fall of a model to an actor's last blow.
func (g *Game) defeat(m ModelID, by sim.Actor, killer ModelID, rewarded bool) {
	if !m.IsMage() {
		g.loseEvocation(m, by, killer)
		return
	}
	if g.rec.Narrating() {
		g.rec.Say("defeat", "%s is defeated by %s", g.modelName(m), g.actorName(by))
	}
	g.rec.Rule(content.RuleDefeat)
	victim, damage, room := sim.Actor(m), g.Models[m].Damage.Of, g.Models[m].Place
	g.Mages[victim].Defeats = Raised(g.Mages[victim].Defeats, 1)
	if g.returnCubes(&g.Models[m].Damage); rewarded {
		g.payOut(damage, &DefeatPayout, byDefeats)
	}
	shares := func(a sim.Actor) {
		if damage[a] > 0 {
			g.raise(&Happening{Kind: content.OnSharesDefeat, Subject: ModelID(a), Other: m, Actor: a, Room: g.PlaceOf(a),
				Amount: damage[a]})
		}
	}
	// What this sets off resolves in play order, and the Rose's last.
	shares(g.Rose)
	for turn := g.Players - 1; turn >= 0; turn-- {
		shares(g.mageAfter(g.firstMage, turn))
	}
	for umbra := range g.AttachedTo(kit.Only(m)).All {
		g.dismiss(umbra)
	}
	g.sendToCell(victim)
	g.takeTrophy(by, victim)
	g.Mages[victim].Duality = 0
	g.endForm(victim)
	g.creditDefeat(m, by, killer, room)
	h := Happening{Kind: content.OnDefeated, Subject: m, Other: killer, Actor: victim, Room: room}
	if by == g.Rose {
		h.Tags = content.ByRose
	}
	g.raise(&h)
}

// creditDefeat raises the last blow, which is the mage's own if no model struck it.
func (g *Game) creditDefeat(m ModelID, by sim.Actor, killer ModelID, room board.Place) {
	if !g.InPlay.Has(killer) {
		killer = ModelID(by)
	}
	g.raise(&Happening{Kind: content.OnDefeats, Subject: killer, Other: m, Actor: by, Room: room})
}

// sendToCell also ends any physical action of the mage's.
func (g *Game) sendToCell(a sim.Actor) {
	g.interrupt(ModelID(a))
	g.put(ModelID(a), g.Cells[a])
	g.announce(content.OnJailed, a, 0, 0)
}

// interrupt drops what a model that leaves the Lodge was doing, and the blows that were coming its way.
func (g *Game) interrupt(m ModelID) {
	for i := range g.Steps.Len() {
		switch step := g.Steps.At(i); step.Kind {
		case StepEffect:
			if step.Self == m && (step.Origin == FromAction || step.Origin == FromActivation) {
				step.finish()
			}
		case stepWalk:
			if step.Self == m {
				step.finish()
			}
		case stepHit:
			if step.Target == m {
				step.finish()
			}
		case stepEvocations:
			step.Queue.Remove(m)
		}
	}
}

func (g *Game) takeTrophy(holder, of sim.Actor) {
	if holder == of {
		return
	}
	g.Mages[holder].Trophies[of] = Raised(g.Mages[holder].Trophies[of], 1)
	if g.rec.Narrating() {
		g.rec.Say("trophy", "%s takes a Trophy of %s", g.actorName(holder), g.modelName(ModelID(of)))
	}
	g.announce(content.OnTakesTrophy, holder, 1, 0)
}

func (g *Game) stealTrophy(step *Step) {
	theirs, own := &g.Mages[step.Target].Trophies, &g.Mages[step.Actor].Trophies
	for of, n := range theirs {
		if n > 0 && sim.Actor(of) != step.Actor {
			g.offer(MoveTrophy, uint8(of))
		}
	}
	if move, ok := g.decideLast(step); ok {
		theirs[move.Colour()]--
		own[move.Colour()] = Raised(own[move.Colour()], 1)
		g.report(step, Result{Done: 1})
	}
}

// TrophiesOf counts those that an actor holds for the final bonus.
func (g *Game) TrophiesOf(a sim.Actor) uint8 {
	held := g.Mages[a].trophiesHeld()
	if a == g.Rose && g.SubdueCounts {
		held += int(g.subduedTrophies)
	}
	return Raised(0, held)
}

func (m *Mage) trophiesHeld() (held int) {
	for _, n := range m.Trophies {
		held += int(n)
	}
	return held
}
