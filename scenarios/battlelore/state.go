package battlelore

import "github.com/augur/augur/sim"

type state struct {
	position
	*rules
	// The rules have the geometry too, but one pointer further off.
	*geometry
	rec *sim.Recorder
	// outlook is what Survey works out for Describe.
	outlook outlook
	legal   moveList
}

// playOn goes on to a decision with a choice. A rule whose last act is to push a decision may list its
// moves at once, as those of a turn do; otherwise they are listed here.
func (s *state) playOn() sim.Turn {
	for s.ending == undecided {
		top := s.steps.top()
		if s.legal.n == 0 {
			if top.kind >= firstAutomatic {
				s.perform(s.steps.pop())
				continue
			}
			if top.kind != playLore || s.playableLore(top.seat, timing(top.a)) != 0 {
				s.listMoves(*top)
			}
		}
		switch s.legal.n {
		case 0:
			s.steps.pop()
		case 1:
			if s.rec.Narrating() {
				s.tellForced(*top, decode(s.legal.moves[0]))
			}
			return s.Apply(s.legal.moves[0])
		default:
			return sim.Turn{Seat: sim.Actor(top.seat), Moves: s.legal.all()}
		}
	}
	return sim.Turn{}
}

func (s *state) Turn() sim.Turn {
	if s.ending != undecided {
		return sim.Turn{}
	}
	top := s.steps.top()
	s.legal.clear()
	s.listMoves(*top)
	return sim.Turn{Seat: sim.Actor(top.seat), Moves: s.legal.all()}
}

func (s *state) listMoves(at step) {
	switch at.kind {
	case chooseScenario:
		s.offerScenarios(at.seat)
	case deployCard:
		s.offerHexes(moveDeploy, at.a, s.deploymentHexes(at.seat, int(at.a)))
	case placeFord:
		s.offerHexes(moveFord, 0, s.terrain[water])
		s.offerPass()
	case returnCommand:
		s.offerDiscards(moveReturnCommand, &s.sides[at.seat].commands, s.commandHand)
	case discardLore:
		s.offerDiscards(moveDiscardLore, &s.sides[at.seat].loreHand, int(at.a))
	case playCommand:
		s.offerCommands()
	case orderUnit:
		s.offerUnits(moveOrder, s.candidates&^s.ordered)
	case cureUnit:
		s.offerCures()
	case pickMover:
		s.offerUnits(movePick, s.unmoved)
	case moveUnit:
		s.offerMoves(unitID(at.a), s.destinations(unitID(at.a), s.allowance(unitID(at.a))))
	case attack:
		s.offerAttacks(s.ordered, false)
	case extraAttack:
		s.offerAttacks(1<<at.a, true)
	case rerollDice:
		s.offerRerolls(&s.rolls[at.b])
	case commitDice:
		s.offerCommits(&s.rolls[at.b])
	case standFirm:
		s.offerStands(&s.rolls[at.b])
	case aimRetreat:
		s.offerRetreats(&s.rolls[at.b])
	case counter:
		s.offerCounter()
	case followUp:
		s.offerFollowUps()
	case moveAfterCombat:
		s.offerMobility()
	case useGraveyard:
		s.offerGraveyards(unitID(at.a))
	case playLore:
		s.offerLoreCards(at)
	case aimLore:
		s.offerLoreTargets(moveAim, at.seat, effectID(at.a).card(), s.effectAt(at), at.b)
	case aimVolley:
		s.offerUnits(moveVolley, s.volleyTargets(at.seat, s.effectAt(at))&^s.shot)
	case pushUnit:
		s.offerPushes(unitID(at.a))
	case takeLore:
		s.offerLoreIncome()
	default:
	}
}

func (s *state) Apply(encoded sim.Move) sim.Turn {
	s.legal.clear()
	// The step has left the stack, so read it before pushing another.
	at, m := s.steps.drop(), decode(encoded)
	switch m.kind {
	case moveScenario:
		s.keepScenario(at.seat, scenarioCard{m.a, m.b})
	case moveDeploy:
		s.deploy(at.seat, int(m.a), m.hex())
		s.deployFrom(at.seat, m.a+1)
	case moveFord:
		s.makeFord(*at, m.hex())
	case moveReturnCommand:
		s.sides[at.seat].commands.remove(m.a)
		s.commandPile.Push(m.a)
		s.next(*at)
	case moveDiscardLore:
		s.discardFromHand(*at, m.a)
	case moveCommand, moveOrderOne:
		s.playCommand(m.a, m.kind == moveOrderOne)
	case moveOrder:
		s.orderNext(*at, m.unit())
	case moveCure:
		s.cure(m.unit(), marker(m.b))
		s.next(*at)
	case movePick:
		s.askForMove(m.unit())
	case moveMove:
		if at.kind == moveAfterCombat {
			s.useMobility(m.unit(), m.hex())
		} else {
			s.march(m.unit(), m.hex())
			s.nextMover()
		}
	case moveStay:
		if at.kind == moveUnit {
			s.nextMover()
		}
	case moveAttack:
		s.declareAttack(*at, m.unit(), unitID(m.b))
	case moveReroll:
		s.setAside(*at, face(m.a))
	case moveCommit:
		s.commit(&s.rolls[at.b], ability(m.a))
		s.next(*at)
	case moveStand:
		s.stand(*at, m.a)
	case moveRetreat:
		s.retreat(&s.rolls[at.b], int8(m.a))
	case moveCounter:
		s.counterAttack()
	case moveAdvance:
		s.rec.Rule(ruleAdvance)
		s.relocate(m.unit(), m.hex())
	case movePursue:
		s.pursue(m.unit(), m.hex())
	case moveGraveyard:
		s.returnFromGrave(m.unit(), m.hex())
	case movePlayLore:
		s.playLore(*at, m)
	case moveAim:
		s.resolveLore(*at, m)
	case moveVolley:
		s.shoot(*at, m.unit())
	case movePush:
		s.push(*at, m.hex())
	case moveTakeLore:
		s.takeLore(income(m.a))
	case moveKeepDice:
		s.reroll(&s.rolls[at.b])
	case movePass:
	}
	if s.legal.n > 1 {
		return sim.Turn{Seat: sim.Actor(s.steps.top().seat), Moves: s.legal.all()}
	}
	return s.playOn()
}

func (s *state) perform(at step) {
	switch at.kind {
	case layOutBoard:
		s.layOut()
	case musterArmy:
		s.musterArmy(at.seat)
		s.deployFrom(at.seat, 0)
	case revealArmies:
		s.reveal()
	case dealHands:
		s.dealHands()
	case beginTurn:
		s.beginTurn(at.seat)
	case beginOrders:
		s.giveOrders(0)
	case endOrders:
		s.endOrders()
	case beginMoves:
		s.beginMoves()
	case beginAttacks:
		s.beginAttacks()
	case endAttacks:
		s.endAttacks()
	case endTurn:
		s.endTurn()
	case strikeTarget:
		s.strikeTarget()
	case rollDice:
		s.rollDice(at.b)
	case dealDamage:
		s.dealDamage(at.b)
	case countRetreats:
		s.countRetreats(at.b)
	case gainLore:
		s.gainLore(at.seat, int(s.rolls[at.b].shown[loreFace]))
	case endCombat:
		s.combat = combat{}
	case woundUnit:
		if s.present(unitID(at.a)) {
			s.wound(unitID(at.a), int(at.b))
		}
	case checkSurvivors:
		s.checkSurvivors(at.seat)
	default:
	}
}

func (s *state) Outcome() sim.Outcome {
	o := sim.Outcome{Rounds: int32(s.round), CutOff: s.ending == byCutOff}
	o.Scores[0], o.Scores[1] = int32(s.sides[0].vp), int32(s.sides[1].vp)
	if s.ending == byVP || s.ending == byAnnihilation {
		o.Wins[s.winner] = sim.WholeWin
	}
	return o
}

func (s *state) CopyFrom(other sim.State) {
	s.position, s.rec = other.(*state).position, nil
	s.outlook.forget()
}
