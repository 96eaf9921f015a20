package teammanager

import (
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/kit"
)

// faceSwings returns the deciding manager's swing from each result of a tackle.
func (s *state) faceSwings(o *outlook, t *attempt) [faceKinds]int {
	return [faceKinds]int{targetDown: s.hitSwing(o, t.tackler, t.target), tacklerDown: s.favour(o, t.tackler, -s.lossOf(t.tackler))}
}

func (s *state) hitSwing(o *outlook, tackler, target playerID) int {
	if s.player(tackler).abilities&juggernaut != 0 {
		return s.favour(o, target, -s.lossOf(target))
	}
	return s.favour(o, target, -s.guardedLoss(s.matchupOf(target), target))
}

func (s *state) oddsOf(t *attempt) tackleOdds {
	return s.rules.chances.tackles[s.edgeOf(t)%edges][s.dodges(t.target)]
}

func (odds tackleOdds) mean(swings *[faceKinds]int) int {
	return (odds.hit*swings[targetDown] + odds.fall*swings[tacklerDown]) >> certainBits
}

// swingOf returns the swing from dice that have been rolled, if each side picks the usual face.
func (t *attempt) swingOf(dice [2]face, swings *[faceKinds]int) int {
	switch t.edge {
	case bothDice:
		return swings[dice[0]] + swings[dice[1]]
	case lower:
		return swings[max(dice[0], dice[1])]
	default:
		return swings[min(dice[0], dice[1])]
	}
}

// injuryFans returns what a player's manager gains when he injures an opponent.
func (s *state) injuryFans(tackler playerID) int {
	return int(s.manager(tackler.seat()).perks.injuryFans) + s.cardOf(tackler).injuryFans*kit.OneIf(s.player(tackler).abilities != 0)
}

func (s *state) describeDodge(f *sim.Facts) {
	o, t := &s.view.here, &s.tackle
	swings := s.faceSwings(o, t)
	o.describeSwing(f, s.rules.chances.tackles[t.edge][0].mean(&swings)-t.swingOf(t.dice, &swings))
}

func (s *state) describeDie(f *sim.Facts, picker playerID, picked face) {
	if picked == miss {
		return
	}
	o, t := &s.view.here, &s.tackle
	if picked == tacklerDown {
		o.describeSwing(f, s.favour(o, t.tackler, -s.lossOf(t.tackler)))
		return
	}
	o.describeSwing(f, s.hitSwing(o, t.tackler, t.target))
	if picker == t.tackler {
		f.Add(factHitChance, 100)
		f.Add(factFans, 100*s.injuryFans(t.tackler)*kit.OneIf(s.downed.Has(t.target)))
	}
}

func (s *state) describeTackle(f *sim.Facts, at step, target playerID) {
	p := at.player()
	o, abilities := &s.view.here, s.player(p).abilities
	attack, defence := s.attackOf(p, at.detail()), s.defenceOf(target)
	e := edgeFor(attack-defence, s.preysOn(p, defence), abilities&dauntless != 0, s.headline.bothDice)
	odds, hit := &s.rules.chances.tackles[e%edges][s.dodges(target)], s.hitSwing(o, p, target)
	if abilities&bloodOnHit != 0 && s.bloodLeft() {
		hit += eighths
	}
	if x := s.matchupOf(p); abilities&skillsOnHit != 0 && x.carrier.seat() != p.seat() && s.cardOf(p).hitSkills.count(skillPass) > 0 {
		hit += x.ballWorth
	}
	f.Add(factHitChance, odds.hit*100>>certainBits)
	f.Add(factFallChance, odds.fall*100>>certainBits)
	f.Add(factFans, odds.hit*100*s.injuryFans(p)*kit.OneIf(s.downed.Has(target))>>certainBits)
	o.describeGamble(f, prospect{odds.hit, hit}, prospect{odds.fall, -s.lossOf(p)})
}

func (s *state) describeResponse(f *sim.Facts, at step, m move) {
	o, use, t := &s.view.here, &s.rules.upgrades[m.upgrade()].use, &s.tackle
	hit := s.rules.chances.faces[targetDown]
	f.Name(factUpgrade, int(m.upgrade()))
	f.Add(factEarlyUse, s.view.cards)
	switch use.effect {
	case tacklerTakesBall:
		o.describeSwing(f, o.passSwing(s.matchupOf(at.player()), 2))
	case rollToInjureTarget:
		f.Add(factFans, hit*100*s.injuryFans(at.player())>>certainBits)
		o.describeGamble(f, prospect{hit, s.favour(o, at.other(), -s.lossOf(at.other()))}, prospect{})
	case opponentRerolls, rerollOwnDie:
		o.describeSwing(f, s.rerollSwing(o, m.option()))
	case injureInstead:
		swings := s.faceSwings(o, t)
		gone := s.worthOf(t.target) + s.ballWith(t.target)
		f.Add(factFans, (hit*s.injuryFans(at.player())-(certain-hit)*int(use.amount))*100>>certainBits)
		o.describeSwing(f, hit*s.favour(o, t.target, -gone)>>certainBits-s.oddsOf(t).mean(&swings))
	default:
		swings, changed := s.faceSwings(o, t), *t
		s.adjust(&changed, at.player(), use)
		if use.effect == carrierAddsToken {
			changed.defence += (s.rules.chances.tokens[1].worth(0) + eighths/2) / eighths
		}
		odds := s.oddsOf(&changed)
		f.Add(factFans, -(certain-odds.hit-odds.fall)*100*(int(changed.missFans)-int(t.missFans))>>certainBits)
		o.describeSwing(f, odds.mean(&swings)-s.oddsOf(t).mean(&swings))
	}
}

func (s *state) rerollSwing(o *outlook, die int) int {
	t := &s.tackle
	swings, mean := s.faceSwings(o, t), 0
	for rolled, chance := range s.rules.chances.faces {
		dice := t.dice
		dice[die] = face(rolled)
		if t.edge == equal {
			dice[1] = dice[0]
		}
		mean += chance * (t.swingOf(dice, &swings) - t.swingOf(t.dice, &swings))
	}
	return mean / certain
}
