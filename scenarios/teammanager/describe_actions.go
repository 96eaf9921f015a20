package teammanager

import (
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/kit"
)

func (s *state) describeAction(f *sim.Facts, committed playerID, m move) {
	f.Name(factUpgrade, int(m.upgrade()))
	f.Add(factEarlyUse, s.view.cards)
	switch use := &s.rules.upgrades[m.upgrade()].use; use.effect {
	case extraSkills:
		s.describeSkills(f, committed, &use.skills)
	case anyExtraSkill:
		s.describeSkills(f, committed, &singleSkills[m.option()])
	case takeMidfieldBall:
		s.view.here.describeSwing(f, s.ballWorthFor(committed)+s.describeCarrier(f, committed, 1))
	case replaceHighlight:
		s.describeReplacement(f, m.place().matchup())
	case movePlayer:
		s.describeRelocation(f, m.player(), m.place())
	default:
		s.describeActionOn(f, m.player(), use.effect)
	}
}

// substitutePower is the Star Power reckoned on for a card that has not been drawn, in eighths.
const substitutePower = 18

func (s *state) describeActionOn(f *sim.Facts, p playerID, e effect) {
	o, x, pl, faces := s.outlookFor(p), s.matchupOf(p), s.player(p), &s.rules.chances.faces
	switch e {
	case castAtOpponent:
		casualties := s.standing() & x.players & teamOf(s.view.seat)
		least := s.lossOf(casualties.First())
		for ; casualties != 0; casualties = casualties.Rest() {
			least = min(least, s.lossOf(casualties.First()))
		}
		o.describeGamble(f, prospect{faces[targetDown], s.favour(o, p, -s.lossOf(p))}, prospect{faces[miss], -least})
	case rollToStand, rollToStandOrInjure:
		o.describeGamble(f, prospect{faces[targetDown], s.riseOf(p)}, prospect{faces[tacklerDown] * kit.OneIf(e == rollToStandOrInjure), -s.lossOf(p)})
	case downedPlayerTackles:
		t := newTackler(s.cardOf(p), 0, s.cardOf(p).standing+int(pl.blood), s.lossOf(p))
		o.describeSwing(f, s.bestTackle(o, x, &t))
	case injureAndReplace:
		o.describeSwing(f, substitutePower-s.worthOf(p)-s.ballWith(p))
	case rollToTakeBall:
		swing := o.passSwing(x, 2)
		o.describeGamble(f, prospect{faces[targetDown], swing}, prospect{})
	case plantToken:
		o.describeSwing(f, s.tokenSwing(f, o, p, 1))
	default:
		s.describePeek(f, o, p)
	}
}

// describeReplacement compares a Highlight with the average card.
func (s *state) describeReplacement(f *sim.Facts, m matchupID) {
	o, mean := s.outlookAt(m), &s.rules.meanHighlight[s.stage]
	f.AddShare(mean.entry[leftZone], certain)
	f.AddShare(s.matchup(m).stakes.entry[s.consolation(m, s.view.seat)], -certain)
	f.AddShare(mean.first[0], o.first)
	f.AddShare(s.matchup(m).stakes.first[0], -o.first)
}

// exposure returns the Star Power that an ejection would cost a player's team, the ball included.
func (s *state) exposure(p playerID) int {
	pl := s.player(p)
	return int(pl.power) + int(pl.tokenPower) + s.ballWith(p)/eighths
}

// tokenSwing returns the swing of a player's holding more unseen tokens, or fewer, and gives their fans.
func (s *state) tokenSwing(f *sim.Facts, o *outlook, p playerID, more int) int {
	held, power := int(s.player(p).hiddenTokens), s.exposure(p)
	now, then := &s.rules.chances.tokens[held], &s.rules.chances.tokens[held+more]
	if p.seat() == s.view.seat {
		f.Add(factFans, then.fans-now.fans)
	}
	return s.favour(o, p, then.worth(power)-now.worth(power))
}

// describePeek counts on swapping away an own whistle, or an opponent's fair token for the chance of one.
func (s *state) describePeek(f *sim.Facts, o *outlook, p playerID) {
	fair := s.rules.chances.tokens[1].kept
	o.describeGamble(f, prospect{fair * (certain - fair) >> certainBits, max(s.favour(o, p, s.exposure(p)), s.favour(o, p, -s.exposure(p))) * eighths}, prospect{})
}

func (s *state) describeCheating(f *sim.Facts, at step, m move) {
	if m.kind() == moveSwapToken {
		s.describeSwap(f, s.tokens.Ref(int(at.detail())))
		return
	}
	p := m.player()
	switch o := s.outlookFor(p); m.kind() {
	case moveTakeToken:
		o.describeSwing(f, s.tokenSwing(f, o, at.player(), 1)+s.tokenSwing(f, o, p, -1))
	case moveTakeRevealed, moveDiscardRevealed:
		power := s.rules.tokenKinds[m.option()].power * eighths
		o.describeSwing(f, s.favour(o, p, -power)+power*kit.OneIf(m.kind() == moveTakeRevealed))
	case movePassWhistles:
		o.describeSwing(f, (s.exposure(at.player())-s.exposure(p)*kit.OneIf(!s.whistled(s.matchupOf(p)).Has(p)))*eighths)
	default:
		s.describePeek(f, o, p)
	}
}

// describeSwap compares a token that the deciding manager has just seen with a random one.
func (s *state) describeSwap(f *sim.Facts, seen *token) {
	p, kind, random := seen.holder, s.kindOf(seen), &s.rules.chances.tokens[1]
	o := s.outlookFor(p)
	power := s.exposure(p)
	if p.seat() == s.view.seat {
		f.Add(factFans, random.fans-100*kind.fans)
	}
	o.describeSwing(f, s.favour(o, p, random.worth(power)-(power+kind.power)*eighths*kit.OneIf(!kind.whistle)))
}
