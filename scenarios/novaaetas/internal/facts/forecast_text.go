package facts

import (
	"github.com/augur/augur/scenarios/novaaetas/internal/content"
	"github.com/augur/augur/scenarios/novaaetas/internal/play"
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/cards"
)

// seer tells the shared forecaster what each verb brings the Heroes, who are all on one side.
type seer struct{ *Describer }

// Expect gives an Attack's mean Wounds, and otherwise what the verb can do.
func (s seer) Expect(f *cards.Frame, in *cards.Instruction, amount int) (done int) {
	e := s.EffectOf(in)
	switch {
	case e.Op >= content.OpPayAP:
		return 100 * amount
	case e.Op > content.OpPull:
		return 100 * s.Doable(f, in, amount)
	}
	var target sim.Actor
	if e.Aimed {
		if target, _ = s.LikelyTarget(f, e); f.Target != play.ThingOf(target) {
			f.Aim(play.ThingOf(target))
		}
	}
	if e.Attack != content.Reaction && s.CanStrike(e, target) {
		for who := range s.Victims(e, target).All {
			done += s.defenseOdds(who, &s.PreyAttacks[e.Attack], s.ExtraHits(e, amount)).wounds
		}
	}
	return done
}

func (s seer) Judge(_ sim.Actor, f *cards.Frame, in *cards.Instruction, done int) (o cards.Outlook) {
	switch e := s.EffectOf(in); {
	case e.Op <= content.OpPull:
		o[content.YieldHealth] = int32(-done)
		if s.VampirismOnCards || e.Reacting {
			o[cards.YieldPoints] = int32(-min(done*s.Vampirism(), 100*s.Prey.Wounds))
		}
		return o
	case s.Receiver(f, in) == play.ThePrey:
		return s.judgeOnPrey(e, done)
	default:
		return s.judgeOnHero(e, in, s.Receiver(f, in), done)
	}
}

func outlookOf(yield cards.Yield, hundredths int) (o cards.Outlook) {
	o[yield] = int32(hundredths)
	return o
}

func (s seer) judgeOnPrey(e *content.Effect, done int) cards.Outlook {
	switch e.Op {
	case content.OpWound, content.OpPayWounds:
		return outlookOf(cards.YieldPoints, done)
	case content.OpHeal:
		return outlookOf(cards.YieldPoints, -done)
	case content.OpDelay, content.OpPayAP:
		return outlookOf(content.YieldTime, done*s.Standing.Len())
	case content.OpHasten:
		return outlookOf(content.YieldTime, -done*s.Standing.Len())
	case content.OpStatus:
		return s.harmsOnPrey(s.NewStatuses(play.ThePrey, e.Statuses), 100)
	case content.OpDispel:
		return s.harmsOnPrey(s.Prey.Statuses&e.Statuses, -100)
	}
	return cards.Outlook{}
}

// These guess what a Hit less saves and what a die adds, in hundredths of a Wound.
const (
	hitWorth = 60
	dieWorth = 37
)

func (s seer) harmsOnPrey(harms content.Status, share int) (o cards.Outlook) {
	o[cards.YieldPoints] = int32(share * (harms & (content.Burned | content.Poisoned)).Len())
	o[content.YieldHealth] = int32(share * (harms & content.Blinded).Len() * hitWorth / 100)
	o[content.YieldTime] = int32(share * (harms & content.Stunned).Len() * s.StunPreyTime * s.Standing.Len())
	return o
}

func (s seer) judgeOnHero(e *content.Effect, in *cards.Instruction, who sim.Actor, done int) (o cards.Outlook) {
	// A KO is taken to cost a Hero half the time that is left.
	h := &s.Heroes[who]
	timeAtStake := int32(50 * s.TimeLeft(h))
	switch e.Op {
	case content.OpWound, content.OpPayWounds:
		if o[content.YieldHealth] = int32(-done); done >= 100*h.HealthLeft() {
			o[content.YieldTime] = -timeAtStake
		}
	case content.OpHeal:
		if o[content.YieldHealth] = int32(done); h.HealthLeft() == 0 {
			o[content.YieldTime] = timeAtStake
		}
	case content.OpStatus:
		o = s.statusesOn(who, s.NewStatuses(who, e.Statuses))
	case content.OpDispel, content.OpPayStatus:
		o.Add(s.statusesOn(who, h.Statuses&e.Statuses), -100)
	case content.OpDash:
		toGo := s.distanceOf(h.At) - s.ReachOf(who)
		o[content.YieldTime] = int32(min(done, 100*max(0, toGo)))
	default:
		for _, gift := range in.Gives {
			o[gift.Yield] += gift.Hundredths * int32(done) / 100
		}
	}
	return o
}

func (s seer) statusesOn(who sim.Actor, statuses content.Status) (o cards.Outlook) {
	held := func(some content.Status) int { return (statuses & some).Len() }
	o[content.YieldHealth] = int32(hitWorth*held(content.Shielded) - 100*held(content.Burned|content.Poisoned))
	o[content.YieldTime] = int32(-25 * s.StunHeroAP * held(content.Stunned))
	o[content.YieldEdge] = int32(s.forecastsOf(who).boosts[statuses] - dieWorth*held(content.Blinded))
	return o
}

// defenseOdds works out an Attack on a Hero as things now stand, with all that text adds.
func (d *Describer) defenseOdds(who sim.Actor, a *content.PreyAttack, extraHits int) defenseOdds {
	h, hits, more := &d.Heroes[who], d.HitsOn(who, a, extraHits), d.ExtraWounds(play.ThePrey, who)
	shield, armour := play.Cover(d.Content, h, a)
	dice := d.DiceFor(who, play.DefenseDice(d.Content, who, a)+d.ExtraDefenseDice(who, a))
	var mean, fatal int64
	for successes, ways := range successWays(dice, d.ThresholdOf(a)) {
		if past := play.WoundsPast(a, hits, successes); past > 0 {
			wounds := min(max(past+more-shield-armour, 0), h.HealthLeft())
			if mean += ways * int64(wounds); wounds == h.HealthLeft() {
				fatal += ways
			}
		}
	}
	return defenseOdds{content.InParts(mean, 100), content.InParts(fatal, 100)}
}
