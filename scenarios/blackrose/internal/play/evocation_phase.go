package play

import (
	"github.com/augur/augur/scenarios/blackrose/internal/content"
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/kit"
)

func (g *Game) pushEvocations(a sim.Actor) {
	if g.SummonersCrown && a != g.Rose {
		if a == g.firstMage {
			g.pushFor(stepEvocations, a).Queue = g.InPlay & EvocationModels &^ g.EvocationsOf(g.Rose)
		}
		return
	}
	own := g.EvocationsOf(a)
	if a == g.Rose && g.HasServant() {
		own.Add(Servant) // even a fallen one, which comes back
	}
	if own != 0 {
		g.pushFor(stepEvocations, a).Queue = own
	}
}

// activateEvocations is one actor's part of the Evocation Phase. Umbras go first. By the Crown of the Summoner the
// mages share one step, which passes round the table.
func (g *Game) activateEvocations(step *Step) {
	if step.Queue == 0 {
		step.finish()
		return
	}
	if g.SummonersCrown && step.Actor != g.Rose {
		g.activateInTurn(step)
		return
	}
	m := (step.Queue & AttachedModels).OrElse(step.Queue).First()
	step.Queue.Remove(m)
	g.activate(&step.Scope, m, 0, 0)
}

func (g *Game) activateInTurn(step *Step) {
	a := step.Actor
	step.Actor = g.mageAfter(a, 1)
	if own := step.Queue & SlotsOf(a); own != 0 {
		var sc Scope
		g.rec.Rule(content.RuleSummonersCrown)
		g.Begin(&sc, a, ModelID(a), fromRule)
		step.Queue.Remove(own.First())
		g.activate(&sc, own.First(), 0, 0)
	}
}

// CanActivate reports whether a model is an evocation that may act now.
func (g *Game) CanActivate(m ModelID) bool {
	evocations := g.InLodge & EvocationModels
	if !evocations.Has(m) {
		return false
	}
	// It cannot start again from within its own activation, or one that activates rooms could do so for ever.
	for i := range g.Steps.Len() {
		if step := g.Steps.At(i); step.Self == m && step.Origin == FromActivation && step.Kind == StepEffect {
			return false
		}
	}
	for other := range (evocations & g.withRareTraits()).All {
		if g.Trait(other, content.TraitNight) > 0 {
			return g.CardOf(m).Family == content.Nightmare
		}
	}
	return true
}

// activate has an evocation act under the control of an effect's actor.
func (g *Game) activate(sc *Scope, m ModelID, strengthBonus, speedBonus uint8) {
	switch {
	case m == Servant && !g.InPlay.Has(m):
		g.comeback()
	case g.CanActivate(m) && g.Exposed(sc, kit.Only(m)) != 0:
		sc.Done = 1
		step := g.Resolve(g.CardOf(m).Activation, sc.Actor, m, FromActivation)
		step.StrengthBonus, step.SpeedBonus = strengthBonus, speedBonus
	}
}

// prey returns the models that an evocation can reach and attack.
func (g *Game) prey(sc *Scope, speed int) ModelSet {
	return g.ModelsIn(g.Reach(g.Models[sc.Self].Place, speed)) &^ g.SideOf(sc.Actor) &^ kit.Only(sc.Self)
}

const (
	fightChooses = iota
	fightArrives
	fightWithdraws
)

// fight is the usual activation: an evocation moves and attacks, or attacks and moves.
func (g *Game) fight(step *Step) (finished bool) {
	sc, self := &step.Scope, step.Self
	speed, here := g.Count(sc, content.CountSpeed), g.Models[self].Place
	switch {
	case !here.IsRoom():
		return true
	case step.stage == fightWithdraws:
		g.chooseWalk(step, self, speed)
		return true
	case step.stage == fightArrives:
		if g.Models[sc.Target].Place == here {
			g.attack(step, 0)
		}
		g.TargetModel(sc, self)
		return true
	case g.answered:
	case sc.Actor == g.Rose:
		offerEach(g, MoveStrike, g.rosePrey(sc, speed))
	default:
		offerEach(g, MoveStrike, g.prey(sc, speed))
		offerEach(g, MoveWalk, g.Destinations(sc, self, speed))
	}
	move, ok := g.decide(sc.Actor)
	if move.Kind == MoveWalk {
		g.pushWalk(sc.Actor, self, move.Room(), speed)
	}
	if move.Kind != MoveStrike {
		return ok
	}
	if g.TargetModel(sc, move.Model()); sc.Room == here && sc.Actor != g.Rose {
		step.stage = fightWithdraws
		g.attack(step, 0)
		g.TargetModel(sc, self)
	} else {
		step.stage = fightArrives
		g.pushWalk(sc.Actor, self, sc.Room, speed)
	}
	return false
}
