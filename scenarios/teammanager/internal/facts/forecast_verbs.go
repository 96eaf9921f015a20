package facts

import (
	"github.com/augur/augur/scenarios/teammanager/internal/content"
	"github.com/augur/augur/scenarios/teammanager/internal/play"
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/cards"
)

// seer tells a forecast what a verb would do. It reads the position and not the caches, which know no supposed player.
type seer struct{ *Describer }

func (s seer) Expect(f *cards.Frame, in *cards.Instruction, amount int) int {
	return 100 * s.Doable(f, in, amount)
}

func (s seer) Judge(viewer sim.Actor, f *cards.Frame, in *cards.Instruction, done int) (o cards.Outlook) {
	switch verb := in.Term.Op; {
	case verb < content.VerbSend:
		p := play.PlayerFor(f, in)
		o[content.YieldPower] = int32(s.forSide(viewer, p, s.gainOf(p, in)*done/100))
		if verb == content.VerbRecall {
			o[content.YieldCards] = int32(s.forSeat(viewer, p.Seat(), 100))
		}
		if verb == content.VerbTokens {
			o[cards.YieldPoints] = int32(s.forSeat(viewer, p.Seat(), s.tokens[1].fans*done/100))
		}
	case verb == content.VerbDropBall:
		m, _ := s.Here(f)
		o[content.YieldPower] = int32(s.forSide(viewer, s.Matchups[m].Carrier, -s.ballGain(s.Matchups[m].Carrier)))
	case verb >= content.VerbReroll && verb <= content.VerbCallOff:
		o[content.YieldPower] = int32(s.diceGain(viewer, f, in))
	case verb == content.VerbStealContract:
		o[content.YieldContracts] = int32(s.forSeat(viewer, f.You, done) - s.forSeat(viewer, sim.Actor(f.Target.Index), done))
	case f.You != cards.Nobody:
		if verb >= content.VerbDraftStar && verb <= content.VerbDraftStaff {
			// One card is kept, and a draft gives half of one for each unit.
			done = 200
		}
		for _, gift := range in.Gives {
			o[gift.Yield] = int32(s.forSeat(viewer, f.You, int(gift.Hundredths)*done/100))
		}
		if s.ToPlay[f.You] == 0 && s.Managers[f.You].Hand != 0 || s.Open == 0 {
			// He has passed or the week is over, and next week's hand is filled anyway.
			o[content.YieldCards] = 0
		}
	}
	return o
}

// forSeat turns a manager's gain into the viewer's.
func (s seer) forSeat(viewer, who sim.Actor, gain int) int {
	if who == viewer {
		return gain
	}
	return -gain / (s.Content.Managers - 1)
}

// forSide turns a player's gain into the viewer's, to whom it matters in full where he faces him.
func (s seer) forSide(viewer sim.Actor, p play.PlayerID, gain int) int {
	if s.Opponents(p)&play.TeamOf(viewer) != 0 {
		return -gain
	}
	return s.forSeat(viewer, p.Seat(), gain)
}

// The rest are in hundredths of Star Power.

func (s seer) ballGain(p play.PlayerID) int {
	return 100*s.BallPower(s.Players[p].Place.Matchup()) + 50
}

func (s seer) removalLoss(p play.PlayerID) int {
	if !s.OnPitch.Has(p) {
		return 0
	}
	loss := hundredths(s.worthOf(p))
	if s.Carries(p) {
		loss += s.ballGain(p)
	}
	return loss
}

func (s seer) knockLoss(p play.PlayerID) int {
	if s.Downed.Has(p) {
		return s.removalLoss(p)
	}
	return s.removalLoss(p) - 100*(s.CardOf(p).Downed+int(s.Players[p].Blood))
}

// gainOf returns what one unit of a verb adds to a player's team.
func (s seer) gainOf(p play.PlayerID, in *cards.Instruction) int {
	tokens := int(s.Players[p].HiddenTokens)
	withTokens := func(n int) int { return hundredths(s.tokens[n].worth(s.Power(p)) - s.tokens[tokens].worth(s.Power(p))) }
	switch in.Term.Op {
	case content.VerbDown, content.VerbHit:
		return -s.knockLoss(p)
	case content.VerbInjure, content.VerbEject, content.VerbBench, content.VerbRecall:
		return -s.removalLoss(p)
	case content.VerbStand:
		return hundredths(s.gainFromStanding(p))
	case content.VerbSubstitute:
		return hundredths(substitutePower) - s.removalLoss(p)
	case content.VerbTackle:
		return -times(s.knockLoss(p), s.faces[content.TargetDown]-s.faces[content.TacklerDown])
	case content.VerbSkills:
		return s.skillsGain(p, content.SkillsOf(&in.Term).Set()) +
			withTokens(tokens+content.SkillsOf(&in.Term).Count(content.Cheat))
	case content.VerbBall:
		return s.passGain(p, 2)
	case content.VerbTokens:
		return withTokens(tokens + 1)
	case content.VerbDiscardTokens:
		return withTokens(tokens - 1)
	case content.VerbPeek:
		return 0
	}
	return int(in.Gives[0].Hundredths)
}

func (s seer) passGain(p play.PlayerID, passes int) int {
	return holders[p.Seat()][s.MatchupOf(p).Carrier.Seat()].swing(min(passes, 2), s.ballGain(p))
}

// A sprint is worth about as much as the heuristic's weights make it, and a tackle is taken to be between equals.
func (s seer) skillsGain(p play.PlayerID, skills content.SkillSet) int {
	const sprintGain = 150
	best := 0
	for opponent := range s.Opponents(p).All {
		hit, fall := times(s.knockLoss(opponent), s.faces[content.TargetDown]),
			times(s.knockLoss(p), s.faces[content.TacklerDown])
		best = max(best, hit-fall)
	}
	gain := s.passGain(p, skills.Passes) + best*skills.Tackles
	if s.ToPlay[p.Seat()] > 0 {
		gain += sprintGain * skills.Sprints
	}
	return gain
}

// diceGain is what a change to a tackle brings the viewer.
func (s seer) diceGain(viewer sim.Actor, f *cards.Frame, in *cards.Instruction) int {
	tackler, target, t := play.PlayerOf(f.Subject), play.PlayerOf(f.Other), &s.Tackle
	if f.Moment == content.AtTackled || f.Moment == content.AtRolledAgainst {
		tackler, target = target, tackler
	}
	if tackler == play.Nobody || target == play.Nobody {
		return 0
	}
	swings := faceSwings{content.TargetDown: s.forSide(viewer, target, -s.knockLoss(target)),
		content.TacklerDown: s.forSide(viewer, tackler, -s.knockLoss(tackler))}
	now, after := swings.of(t.Dice, t.Rolled), 0
	switch in.Term.Op {
	case content.VerbReroll:
		after = swings.mean(s.tackles[noEvasion][t.Rolled])
	case content.VerbRerollDie:
		for face := range content.FaceKinds {
			after += times(swings.of(t.DiceWith(t.WorseDie(f.You), face), t.Rolled), s.faces[face])
		}
	case content.VerbTurnDie:
		after = swings.of(t.DiceWith(t.WorseDie(f.You), play.FaceOf(&in.Term)), t.Rolled)
	default:
		if f.Moment == content.AtTackling || f.Moment == content.AtTackled {
			now = swings.mean(s.tackles[noEvasion][play.Equal])
		}
	}
	return after - now
}
