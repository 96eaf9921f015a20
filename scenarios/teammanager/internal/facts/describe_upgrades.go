package facts

import (
	"math"

	"github.com/augur/augur/scenarios/teammanager/internal/board"
	"github.com/augur/augur/scenarios/teammanager/internal/content"
	"github.com/augur/augur/scenarios/teammanager/internal/play"
	"github.com/augur/augur/sim"
)

func (d *Describer) describeUse(f *sim.Facts, m play.Move) *content.Clause {
	f.Name(Upgrade, int(m.Upgrade()))
	f.Add(EarlyUse, d.cardsLeft)
	return d.UseOf(m)
}

func (d *Describer) describeAction(f *sim.Facts, m play.Move) {
	if m.IsTyped() {
		d.describeTypedAction(f, d.TypedAction(d.step.Player(), m))
		return
	}
	switch use, committed := d.describeUse(f, m), d.step.Player(); use.Effect {
	case content.ExtraSkills:
		d.describeSkills(f, committed, use.Skills)
	case content.AnyExtraSkill:
		d.describeSkills(f, committed, m.Skill().Alone().Set())
	case content.TakeMidfieldBall:
		d.here.describeSwing(f, d.ballWorthAt(committed)+d.describeCarrier(f, committed, gaining))
	case content.ReplaceHighlight:
		d.describeReplacement(f, m.Place().Matchup())
	case content.MovePlayer:
		d.describeRelocation(f, m.Player(), m.Place())
	default:
		d.describeActionOn(f, m.Player(), use.Effect)
	}
}

// substitutePower is the Star Power reckoned on for a card that has not been drawn, in eighths.
const substitutePower = 18

func (d *Describer) describeActionOn(f *sim.Facts, p play.PlayerID, effect content.Effect) {
	switch o, success := d.outlookFor(p), d.faces[content.TargetDown]; effect {
	case content.CastAtOpponent:
		casualty := math.MaxInt
		for own := range (d.Standing() & d.MatchupOf(p).Players & play.TeamOf(d.seat)).All {
			casualty = min(casualty, d.lossOf(own))
		}
		o.describeGamble(f, gamble{success, d.swingFor(o, p, -d.lossOf(p))}, gamble{d.faces[content.Miss], -casualty})
	case content.RollToStand:
		o.describeGamble(f, gamble{success, d.gainFromStanding(p)}, gamble{})
	case content.RollToStandOrInjure:
		o.describeGamble(f, gamble{success, d.gainFromStanding(p)}, gamble{d.faces[content.TacklerDown], -d.lossOf(p)})
	case content.DownedPlayerTackles:
		t := newTackler(d.CardOf(p), 0, 1, d.CardOf(p).Standing+int(d.Players[p].Blood), d.lossOf(p))
		o.describeSwing(f, d.tackleSwing(o, &t, d.Opponents(p)))
	case content.InjureAndReplace:
		o.describeSwing(f, substitutePower-d.worthOf(p)-d.ballHeldBy(p))
	case content.RollToTakeBall:
		o.describeGamble(f, gamble{success, d.passSwing(o, p, 2)}, gamble{})
	case content.PlantToken:
		o.describeSwing(f, d.describeTokens(f, o, p, 1))
	case content.PeekAnywhere:
		d.describePeek(f, o, p)
	}
}

// describeReplacement compares a Highlight with the average card.
func (d *Describer) describeReplacement(f *sim.Facts, m board.MatchupID) {
	o, now, mean := d.outlookAt(m), &d.matchups[m].prizes, &d.meanHighlight[d.stage().index()]
	f.AddShare(mean.entry[board.Left], certain)
	f.AddShare(now.entry[d.Matchups[m].ZoneOf(d.seat)], -certain)
	f.AddShare(mean.winAlone, o.first)
	f.AddShare(now.winAlone, -o.first)
}

func (d *Describer) describeTurning(f *sim.Facts, m board.MatchupID) {
	d.refresh()
	entry, zone := &d.matchups[m].prizes.entry, d.Matchups[m].ZoneOf(d.seat)
	f.AddShare(entry[zone.Other()], certain)
	f.AddShare(entry[zone], -certain)
}

func (d *Describer) describeResponse(f *sim.Facts, m play.Move) {
	o, t, p, success := &d.here, &d.Tackle, d.step.Player(), d.faces[content.TargetDown]
	switch use := d.describeUse(f, m); use.Effect {
	case content.TacklerTakesBall:
		o.describeSwing(f, d.passSwing(o, p, 2))
	case content.RollToInjureTarget:
		f.Add(Fans, times(d.injuryFans(p), success))
		o.describeGamble(f, gamble{success, d.fallSwing(d.step.Opponent())}, gamble{})
	case content.OpponentRerolls, content.RerollOwnDie:
		o.describeSwing(f, d.rerollSwing(m.Die()))
	case content.InjureInstead:
		swings, gone := d.faceSwings(), d.worthOf(t.Target)+d.ballHeldBy(t.Target)
		f.Add(Fans, (success*d.injuryFans(p)-(certain-success)*100*use.Amount)>>certainBits)
		o.describeSwing(f, times(d.swingFor(o, t.Target, -gone), success)-swings.mean(d.oddsOf(t)))
	default:
		swings, changed := d.faceSwings(), d.TackleAfter(p, use)
		if use.Effect == content.CarrierAddsToken {
			changed.Defence += (d.tokens[1].worth(0) + eighths/2) / eighths
		}
		after := d.oddsOf(&changed)
		f.Add(Fans, times(-100*(changed.MissFans-t.MissFans), certain-after.hit-after.fall))
		o.describeSwing(f, swings.mean(after)-swings.mean(d.oddsOf(t)))
	}
}

func (d *Describer) rerollSwing(die int) int {
	t, swings, sum := &d.Tackle, d.faceSwings(), 0
	for face := range content.FaceKinds {
		sum += d.faces[face] * (swings.of(t.DiceWith(die, face), t.Rolled) - swings.of(t.Dice, t.Rolled))
	}
	return sum / certain
}
