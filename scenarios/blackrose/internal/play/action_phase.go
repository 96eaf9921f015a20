package play

import (
	"github.com/augur/augur/scenarios/blackrose/internal/content"
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/kit"
)

const actionsPerActivation = 2

// actionPhase goes round the table until nobody can act. The step's actor is next.
func (g *Game) actionPhase(step *Step) {
	if g.startReward() {
		return
	}
	for range g.Seats {
		a := step.Actor
		step.Actor = g.nextToAct(a)
		if !g.canAct(a) {
			continue
		}
		g.activations[g.Moon]++
		if a == g.Rose {
			g.avatarActivates()
		} else {
			g.pushFor(StepActivation, a)
		}
		g.announce(content.OnActivates, a, 0, 0)
		return
	}
	g.endActionEvents()
	step.finish()
}

// nextToAct returns who sits on an actor's left.
func (g *Game) nextToAct(a sim.Actor) sim.Actor {
	switch {
	case a == g.Rose:
		return g.mageAfter(g.beforeAvatar, 1)
	case a == g.beforeAvatar && g.Avatar != nil:
		return g.Rose
	}
	return g.mageAfter(a, 1)
}

func (g *Game) canAct(a sim.Actor) bool {
	mage := &g.Mages[a]
	switch {
	case a == g.Rose:
		return g.hasCommandsLeft()
	case mage.Slots[quickSlot].State == Laid || mage.NextNumbered() > 0:
		return true
	case mage.Tokens == 0:
		return false
	}
	var sc Scope
	g.Begin(&sc, a, ModelID(a), FromAction)
	for row := range g.inAnyOrder(g.actionsOf(a)).All {
		if action := &g.Actions[row]; sc.Room.IsRoom() && g.canBegin(&sc, action.Effect) ||
			!sc.Room.IsRoom() && action.FromCell != content.End {
			return true
		}
	}
	return false
}

// NextNumbered returns the lowest numbered slot with a spell still to cast, or 0.
func (m *Mage) NextNumbered() uint8 {
	for i := uint8(1); i < SpellSlots; i++ {
		if m.Slots[i].State == Laid {
			return i
		}
	}
	return 0
}

func (g *Game) actionsOf(a sim.Actor) content.RowSet {
	mage := &g.Mages[a]
	actions := g.UsualActions | mage.Granted
	if mage.Brand > 0 {
		actions |= g.BrandActions
	}
	if mage.Duality == MaxDuality {
		actions |= g.DualityActions
	}
	if mage.Form > 0 {
		actions |= g.Forms[mage.Form-1].Actions
	}
	return actions
}

func (g *Game) inAnyOrder(actions content.RowSet) content.RowSet {
	all := actions
	for row := range actions.All {
		all |= g.Actions[row].Orders
	}
	return all
}

// ActionEffect returns what a mage resolves of an action. In a Cell, what comes before its move is skipped.
func (g *Game) ActionEffect(a sim.Actor, row uint8) content.Program {
	if g.PlaceOf(a).IsRoom() {
		return g.Actions[row].Effect
	}
	return g.Actions[row].FromCell
}

// offerOpenings offers a move once for each choice that its effect opens with. An action that cannot begin is left
// out, but a spell may be cast at a dummy target.
func (g *Game) offerOpenings(kind MoveKind, what uint8, sc *Scope, effect content.Program) {
	var choices Targets
	switch in := &g.Code[effect]; {
	case in.Op == content.OpAim:
		if choices = g.Candidates(sc, &in.Pick); kind == MoveAct && choices == 0 {
			return
		}
		if kind == MoveCast && in.Pick.Sort != content.ARoom {
			choices.Add(NoTarget)
		}
	case in.Op == content.OpWalk:
		choices = Targets(g.Destinations(sc, sc.Self, g.amount(sc, &in.Amount)))
	case kind == MoveAct && !g.canBegin(sc, effect):
		return
	}
	if choices == 0 {
		g.offer(kind, what)
	}
	kit.OfferEachWith(&g.moves, kind, what, openingsOf(choices))
}

func (g *Game) offerActions(a sim.Actor, actions content.RowSet) {
	var sc Scope
	g.Begin(&sc, a, ModelID(a), FromAction)
	for row := range g.inAnyOrder(actions).All {
		if effect := g.ActionEffect(a, row); effect != content.End || sc.Room.IsRoom() {
			g.offerOpenings(MoveAct, row, &sc, effect)
		}
	}
}

// offerSpellsAndMomentum allows the Quick spell and, once in an activation, the lowest numbered one.
func (g *Game) offerSpellsAndMomentum(step *Step) {
	mage := &g.Mages[step.Actor]
	var sc Scope
	g.Begin(&sc, step.Actor, step.Self, FromSpell)
	next := mage.NextNumbered()
	for i := range uint8(SpellSlots) {
		if mage.Slots[i].State != Laid {
			continue
		}
		if sc.Room.IsRoom() && (i == quickSlot || i == next && !step.castNumbered) {
			g.offerOpenings(MoveCast, i, &sc, g.Face(mage.Slots[i]).Effect)
		}
		g.offer(MoveMomentum, i)
	}
}

func (g *Game) offerActivation(step *Step) {
	a, inLodge := step.Actor, g.PlaceOf(step.Actor).IsRoom()
	if step.stage < actionsPerActivation {
		g.offerSpellsAndMomentum(step)
		if g.Mages[a].Tokens > 0 {
			g.offerActions(a, g.actionsOf(a))
		}
	}
	// A mage who is sent to their Cell by their first action must leave it with the second.
	if step.stage > 0 && inLodge || g.moves.Len() == 0 {
		g.offerPass()
	}
	if inLodge {
		g.offerQuests(MoveSolve, a, completed, content.Moons)
	}
}

// activation is a mage's one or two actions, which the stage counts. Solving a Quest is free.
func (g *Game) activation(step *Step) {
	if !g.answered {
		if g.startReward() {
			return
		}
		g.offerActivation(step)
	}
	move, ok := g.decide(step.Actor)
	if !ok {
		return
	}
	switch a := step.Actor; move.Kind {
	case MoveSolve:
		g.solve(a, move.Row(), completed)
		return
	case MoveCast:
		step.castNumbered = step.castNumbered || move.Slot() != quickSlot
		g.startCast(a, move.Slot(), move.Opening())
	case MoveAct:
		g.Mages[a].Tokens--
		g.startAction(a, move)
	case MoveMomentum:
		g.rec.Rule(content.RuleMomentum)
		g.emptySlot(a, &g.Mages[a].Slots[move.Slot()])
		g.Resolve(g.Momentum, a, step.Self, FromAction)
		g.announce(content.OnExplores, a, 0, 0)
	default:
		step.finish()
	}
	step.stage++
}

func (g *Game) startAction(a sim.Actor, move Move) {
	action := &g.Actions[move.Row()]
	for _, rule := range action.Rules {
		g.rec.Rule(rule)
	}
	g.Resolve(g.ActionEffect(a, move.Row()), a, ModelID(a), FromAction).opening = move.Opening()
	if action.Explores {
		g.announce(content.OnExplores, a, 0, 0)
	}
}

// chooseFreeAction offers some actions without a token, and is ok if the mage picks one.
func (g *Game) chooseFreeAction(step *Step, actions content.RowSet) (move Move, ok bool) {
	g.offerPass()
	g.offerActions(step.Actor, actions)
	return g.decideLast(step)
}

// startReward starts what had to wait for the end of an effect, and reports whether there was anything.
func (g *Game) startReward() bool {
	switch {
	case g.enlightened != 0:
		g.pushEnlightenment()
	case g.chainsCompleted != 0:
		g.solveChainQuests()
	default:
		return false
	}
	return true
}
