package play

import (
	"github.com/augur/augur/scenarios/novaaetas/internal/board/atlas"
	"github.com/augur/augur/scenarios/novaaetas/internal/content"
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/kit"
)

// ActionOf returns the action that a move uses.
func (g *Game) ActionOf(m Move) *content.Action { return &g.HeroCard.Actions[m.Action()] }

// Using returns the action in progress.
func (g *Game) Using() *content.Action { return &g.HeroCard.Actions[g.using] }

// Cost returns the AP that an action costs the active Hero.
func (g *Game) Cost(a *content.Action) int {
	cost := a.Cost + kit.OneIf(g.slowTests && a.IsTest())
	if g.boosted.Has(content.TraitCost) {
		// Only what is printed as free is limited to once an activation, so nothing else may become free.
		return max(cost+g.boost(content.TraitCost, g.Active), min(cost, 1))
	}
	return cost
}

// offerActions offers gear and Skills, then headings, and last the end of the activation or a Wait.
func (g *Game) offerActions(moves moveList) moveList {
	routes, chart := g.Routes(), &g.HeroCard.Chart
	affordable := chart.Affordable[g.AP]
	if g.slowTests {
		affordable = affordable&^chart.Tests | chart.Affordable[g.AP-1]
	}
	useful := chart.InRange[routes.View.Range[g.Hero.At]] | chart.NewStatus[g.Hero.Statuses] | chart.Conditional
	if useful &= affordable; g.boosted&(1<<content.TraitCost|1<<content.TraitRange) != 0 {
		useful = g.usableWithBoosts()
	}
	for rest := useful &^ (g.used & chart.Once); rest != 0; rest = rest.Rest() {
		if i := rest.First(); chart.Conditional.Has(i) {
			moves = g.offerIfPossible(moves, i)
		} else {
			moves = append(moves, KindOf(&g.HeroCard.Actions[i]).with(i, 0))
		}
	}
	nearest, tooFar := &routes.Nearest, atlas.RouteTo(0, g.squaresLeft()+1)
	moves = moves.andIf(nearest[Engage] < tooFar, Engage.alone())
	moves = moves.andIf(nearest[StandOff] < tooFar, StandOff.alone())
	moves = moves.andIf(nearest[Approach] < tooFar, Approach.alone())
	moves = moves.andIf(nearest[Withdraw] < tooFar, Withdraw.alone())
	if nearest[Tend] < tooFar {
		moves = append(moves, Tend.alone())
	}
	// An activation that cost no time would stall the clock. A longer Wait is a run of activations.
	last := Wait.alone()
	if g.hasSpent {
		last = End.alone()
	}
	return append(moves, last)
}

func (g *Game) offerIfPossible(moves moveList, i uint8) moveList {
	switch a := &g.HeroCard.Actions[i]; a.Kind {
	case content.Heal:
		if g.HealSplits {
			return moves.andIf(g.Patients(a) != 0, Heal.with(i, uint8(AnyPatient)))
		}
		return moves.andEach(Heal, i, g.Patients(a))
	case content.Charge:
		return moves.andIf(!g.besidePrey(g.Hero.At) && !g.dashSquares(a).Empty(), Charge.with(i, 0))
	case content.Use:
		return moves.andIf(g.Machine.CanBegin(g.FrameOf(a)), Use.with(i, 0))
	case content.Insult:
		return moves.andIf(g.Hero.Threat < content.MaxThreat, Insult.with(i, 0))
	}
	moves = moves.andEach(Swap, i, g.standingFriends()&g.heroesWithin(1, g.Hero.At))
	return moves.andIf(g.besidePrey(g.Hero.At), Swap.with(i, uint8(ThePrey)))
}

func (g *Game) standingFriends() content.HeroSet { return g.Standing &^ kit.Only(g.Active) }

func (g *Game) act(m Move) {
	switch m.Kind() {
	case End:
		g.endActivation()
	case Wait:
		g.fireOnce(content.RuleWait)
		g.pay(1, g.stats.apWaiting)
		g.endActivation()
		g.raise(content.AtWaits, g.Active, 0)
	default:
		g.use(m)
	}
}

func (g *Game) use(m Move) {
	a := g.ActionOf(m)
	g.using = m.Action()
	g.used.Add(g.using)
	g.rec.Mark(g.stats.used[a.Ability])
	cost := g.Cost(a)
	if g.slowTests && a.IsTest() {
		g.fire(content.RuleInjuryEffect)
	}
	g.credit(g.Active, content.TraitCost)
	if g.pay(cost, g.stats.apFor[a.Kind]); g.awaits.Has(content.AtUses) {
		g.Machine.Raise(Deed(content.AtUses, g.Active, g.Active, cost, a))
	}
	switch a.Kind {
	case content.Attack:
		g.beginAttack(a)
	case content.Charge:
		g.fire(content.RuleCharge)
		g.Steps.Push(finishCharge())
		g.ask(ChooseDash, g.Active)
	case content.Heal:
		g.Patient = m.Model()
		g.credit(g.Active, content.TraitHealDice, a.Test.Trait())
		g.beginTest(HealTest, g.Active, a.Dice+g.ExtraDice(g.Active, a), a.Threshold)
	case content.Gain:
		g.Hero.Statuses |= a.Grants
	case content.Insult:
		g.fire(content.RuleInsult)
		g.raiseThreat(a.Amount)
	case content.Swap:
		g.fire(content.RuleSwap)
		g.swap(g.Active, m.Model())
	case content.Use:
		g.Machine.Play(g.FrameOf(a))
	}
}

func (g *Game) swap(who, with sim.Actor) {
	one, other := g.Model(who), g.Model(with)
	one.At, other.At = other.At, one.At
	g.markAllChanged()
}
