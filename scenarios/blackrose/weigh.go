package blackrose

import (
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/kit"
)

// WeighMoves gives the sums of Describe. It takes short ways through the runs of like moves that make up most decisions.
func (s *state) WeighMoves(moves []sim.Move, facts *sim.Facts, scores []int64) {
	fc, f := s.forecast, s.top()
	facts.Use(&s.rules.bundles)
	if decode(moves[0]).kind == moveDeck {
		s.weighDecks(moves, facts, scores)
		return
	}
	s.survey(facts)
	fc.listing = false
	facts.TakeScore()
	for i := 0; i < len(moves); {
		switch m := decode(moves[i]); {
		case m.kind == moveAct && m.b != 0 && fc.code[s.actionEffect(s.seat, m.a)].op == opWalk:
			i += fc.weighWalkingAction(moves[i:], scores[i:])
		case m.kind == moveWalk && !f.self.isMage() && f.actor != s.rules.rose && fc.code[f.pc].op == opFight && fc.code[f.pc].next == 0:
			i += fc.weighEvocationWalks(moves[i:], scores[i:])
		default:
			fc.describe(m, f, facts)
			scores[i] = facts.TakeScore() + fc.score
			i++
		}
	}
}

func (s *state) weighDecks(moves []sim.Move, facts *sim.Facts, scores []int64) {
	each, own := facts.NameWeight(factMove, int(moveDeck)), s.mages[s.seat].school
	for i, m := range moves {
		school := decode(m).a
		scores[i] = each + facts.NameWeight(factSchool, int(school)) + facts.BundleWeight(s.rules.schools[school].deckPlan) +
			facts.Weight(factOwnSchool)*int64(kit.OneIf(school == own))
	}
}

// weighEvocationWalks weighs the walks, which end the list, and returns their number.
func (fc *forecast) weighEvocationWalks(moves []sim.Move, scores []int64) int {
	each, perStep := fc.receiver.NameWeight(factMove, int(moveWalk)), 100*fc.receiver.Weight(factFoeDistance)
	steps := fc.foeSteps()
	for i, m := range moves {
		scores[i] = each + perStep*int64(steps.at(place(decode(m).a)))
	}
	return len(moves)
}

// weighWalkingAction weighs each destination of the first move's action, and returns their number.
func (fc *forecast) weighWalkingAction(moves []sim.Move, scores []int64) (n int) {
	o, facts, row := &fc.outlook, fc.receiver, decode(moves[0]).a
	mover, foot := &fc.models[o.me], fc.footings()
	here, then := mover.place, fc.code[fc.actionEffect(o.me, row)].next
	perStep, perFoe, perSpell := 100*facts.Weight(factQuestDistance), int64(foot.hurt)*facts.Weight(factExposure), 100*facts.Weight(factSpellsInRange)
	standing := func(p place) int64 {
		return perStep*int64(foot.questSteps.at(p)) + perFoe*int64(foot.foesNear.at(p)) + perSpell*int64(foot.spellsInRange.at(p))
	}
	if fc.begin(); fc.rules.actions[row].explores {
		fc.progress(onExplores, nowhere, 0, 0)
	}
	each := fc.score + facts.NameWeight(factMove, int(moveAct)) + facts.NameWeight(factAction, int(row)) - standing(here)
	shape := fc.code[then].shape
	var g guess
	for ; n < len(moves) && uint16(moves[n]) == uint16(moves[0]); n++ {
		to := place(decode(moves[n]).b - 1)
		if fc.fate|foot.perils != 0 && (fc.fate.has(to) || fc.perilsOnTheWay(here, to) > 0) {
			mover.place = here
			fc.describe(decode(moves[n]), fc.top(), facts)
			scores[n] = facts.TakeScore() + fc.score
			continue
		}
		fc.begin()
		switch mover.place = to; {
		case shape == melee && fc.occupants[to%places]&^o.side == 0:
		case shape != mayUse:
			g = o.own
			fc.run(then, &g)
		case !fc.used.has(to):
			fc.progress(onUses, to, 0, 0)
			if fc.useOwnRoom(to); fc.worth < 0 {
				fc.tally = tally{}
			}
		}
		if scores[n] = each + standing(to) + fc.score; fc.gained >= 100 {
			fc.describeGain(facts)
			scores[n] += facts.TakeScore()
		}
	}
	mover.place = here
	return n
}
