package play

import (
	"github.com/augur/augur/scenarios/teammanager/internal/board"
	"github.com/augur/augur/scenarios/teammanager/internal/content"
	"github.com/augur/augur/sim/cards"
	"github.com/augur/augur/sim/kit"
)

// PlayerFor returns the player that a verb acts on, or Nobody.
func PlayerFor(f *cards.Frame, in *cards.Instruction) PlayerID {
	if in.Of != 0 {
		return PlayerOf(f.Target)
	}
	return PlayerOf(f.Nearest(in.Near))
}

func tacklerFor(f *cards.Frame) PlayerID { return PlayerOf(f.Nearest(cards.Of(content.NounPlayer))) }

func (h host) Can(f cards.Frame, in *cards.Instruction, amount int) bool {
	if in.Op == cards.OpCost {
		return h.Doable(&f, in, amount) >= amount
	}
	return h.Doable(&f, in, amount) > 0
}

// Doable returns how much of a verb can be done.
func (g *Game) Doable(f *cards.Frame, in *cards.Instruction, amount int) int {
	switch verb := in.Term.Op; {
	case verb < content.VerbSend:
		return g.doableToPlayer(f, in, amount)
	case verb < content.VerbReroll:
		return g.doableAtMatchup(f, verb, amount)
	case verb < content.VerbDraw:
		return kit.OneIf(g.waitingTackle() != nil)
	default:
		return g.doableByManager(f, verb, amount)
	}
}

func (h host) Do(f *cards.Frame, in *cards.Instruction, amount int) int {
	n := h.Doable(f, in, amount)
	switch verb := in.Term.Op; {
	case n == 0:
	case verb < content.VerbSend:
		h.doToPlayer(f, in, n)
	case verb < content.VerbReroll:
		h.doAtMatchup(f, verb, n)
	case verb == content.VerbReroll:
		h.throwDice()
	case verb == content.VerbRerollDie:
		h.turnDie(f.You, h.throwDie())
	case verb == content.VerbTurnDie:
		h.turnDie(f.You, FaceOf(&in.Term))
	case verb == content.VerbCallOff:
		h.cancelTackle()
	default:
		h.doByManager(f, verb, n)
	}
	return n
}

func (g *Game) doableToPlayer(f *cards.Frame, in *cards.Instruction, amount int) int {
	p, can := PlayerFor(f, in), true
	if p == Nobody || !g.OnPitch.Has(p) && in.Term.Op != content.VerbSubstitute {
		return 0
	}
	switch in.Term.Op {
	case content.VerbDown:
		can = !g.Downed.Has(p)
	case content.VerbStand:
		can = g.Downed.Has(p)
	case content.VerbSubstitute:
		m, at := &g.Managers[p.Seat()], g.Players[p].Place
		can = m.canDraw() && m.fielded < playersPerWeek && g.Matchups[at.Matchup()].admits(p.Seat(), at) &&
			g.Open.Has(at.Matchup())
	case content.VerbMove:
		can = g.destinations(p) != 0
	case content.VerbTackle:
		can = !g.Tackle.interrupted && g.canTackle(tacklerFor(f), p)
	case content.VerbBall:
		can = !g.Carries(p)
	case content.VerbTokens:
		return min(amount, g.TokenPool.Len())
	case content.VerbDiscardTokens:
		return min(amount, int(g.Players[p].HiddenTokens))
	case content.VerbPeek:
		can = g.withUnseenTokens(f.You).Has(p)
	case content.VerbBlood:
		return min(amount, g.Content.BloodTokens-g.BloodTaken)
	}
	return kit.OneIf(can)
}

// admits reports whether a team holds a zone of the matchup, or could take it.
func (x *Matchup) admits(who Seat, at board.Place) bool {
	holder := x.Holders[at.Zone()]
	return holder == who || holder == NoSeat && x.Holders[at.Zone().Other()] != who
}

// culpritOf blames the text's manager and its player for what befalls an opponent.
func culpritOf(f *cards.Frame, victim PlayerID) culprit {
	if f.You == cards.Nobody || f.You == victim.Seat() {
		return noCulprit
	}
	return culprit{f.You, PlayerOf(f.Self)}
}

func (g *Game) doToPlayer(f *cards.Frame, in *cards.Instruction, n int) {
	switch p := PlayerFor(f, in); in.Term.Op {
	case content.VerbDown, content.VerbHit:
		g.knock(p, culpritOf(f, p))
	case content.VerbInjure:
		g.injure(p, culpritOf(f, p))
	case content.VerbEject:
		g.eject(p)
	case content.VerbBench:
		g.bench(p)
	case content.VerbRecall:
		g.bench(p)
		g.show(&g.Managers[p.Seat()], g.Managers[p.Seat()].Discards.Pop())
		g.countCardsToPlay()
	case content.VerbStand:
		g.stand(p)
	case content.VerbSubstitute:
		if g.OnPitch.Has(p) {
			g.bench(p)
		}
		g.substitute(p)
	case content.VerbMove:
		g.forfeitSkills(p)
		g.push(playerStep(ChooseDestination, p))
	case content.VerbTackle:
		g.push(chooseTackle(tacklerFor(f), p, ordered))
	case content.VerbSkills:
		g.grantSkills(p, content.SkillsOf(&in.Term))
	case content.VerbForfeit:
		g.forfeitSkills(p)
	case content.VerbBall:
		g.gainBall(p)
	case content.VerbPeek:
		g.peek(f.You, p)
	default:
		for range n {
			g.changeTokens(p, in.Term.Op)
		}
	}
}

func (g *Game) changeTokens(p PlayerID, verb uint8) {
	switch verb {
	case content.VerbTokens:
		g.giveToken(p)
	case content.VerbDiscardTokens:
		g.moveHiddenToken(p, Nobody)
	case content.VerbBlood:
		g.takeBlood(p)
	}
}

func (g *Game) bench(p PlayerID) {
	if g.Carries(p) {
		g.releaseBall(g.MatchupOf(p))
	}
	g.tell("benched", "%s leaves the pitch", p)
	g.remove(p)
}

// unusedMatchups returns where another Highlight could be dealt.
func (g *Game) unusedMatchups() board.Matchups { return (kit.Only(board.Tournament) - 1) &^ g.Open }

func (g *Game) doableAtMatchup(f *cards.Frame, verb uint8, amount int) int {
	here, isHere := g.Here(f)
	switch m := board.MatchupID(f.Target.Index); verb {
	case content.VerbSend:
		p := PlayerOf(f.Previous)
		return kit.OneIf(g.OnPitch.Has(p) && g.destinations(p)&m.Places() != 0)
	case content.VerbDropBall:
		return kit.OneIf(isHere && g.Open.Has(here) && g.Matchups[here].Carrier != Nobody)
	case content.VerbRally:
		return min(amount, cards.MaxAmount-int(g.Boosts.rallies[here][f.You])) * kit.OneIf(isHere && g.Open.Has(here))
	case content.VerbReplaceHighlight:
		return kit.OneIf(!g.scoring && g.highlightsOpen().Has(m) && g.highlights.Len() > 0)
	}
	return min(amount, g.highlights.Len(), g.unusedMatchups().Len()) * kit.OneIf(!g.scoring && g.Week > 0)
}

func (g *Game) doAtMatchup(f *cards.Frame, verb uint8, n int) {
	here, _ := g.Here(f)
	switch m := board.MatchupID(f.Target.Index); verb {
	case content.VerbSend:
		p := PlayerOf(f.Previous)
		g.forfeitSkills(p)
		g.relocate(p, (g.destinations(p) & m.Places()).First())
		g.tell("moved", "%s goes to another matchup", p)
	case content.VerbDropBall:
		g.releaseBall(&g.Matchups[here])
	case content.VerbRally:
		g.Boosts.rallies[here][f.You] += int8(n)
		g.markAll()
	case content.VerbReplaceHighlight:
		g.redrawHighlight(m)
	case content.VerbDealHighlight:
		for range n {
			g.dealHighlight(g.unusedMatchups().First())
		}
	}
}

func (g *Game) dealHighlight(m board.MatchupID) {
	pool := g.Content.BallPool
	for open := range g.Open.All {
		pool.Remove(g.Matchups[open].Ball)
	}
	if g.openMatchup(m, g.drawHighlight()); pool.Len() > 0 {
		g.Matchups[m].Ball = pool.TakeRandom(&g.Luck.balls)
	}
	g.showHighlight(m)
}
