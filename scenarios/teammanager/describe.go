package teammanager

import (
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/kit"
)

func (s *state) Describe(chosen sim.Move, f *sim.Facts) {
	m := move(chosen)
	f.Name(factMove, int(m.kind()))
	if m.kind() > moveSprint {
		s.describe(f, s.pending.top(), m)
	}
}

func (s *state) describe(f *sim.Facts, at step, m move) {
	switch p := m.player(); m.kind() {
	case moveCommit:
		s.describeCommit(f, m)
	case moveDiscard, moveBox, moveStackStar:
		s.describeRoster(f, m.card(), -1)
	case moveSkillSet:
		s.describeSkills(f, at.player(), &s.cardOf(at.player()).sets[m.option()])
	case movePassBall:
		s.describePass(f, at.player())
	case moveStripBall:
		o, x := &s.view.here, s.matchupOf(at.player())
		o.describeSwing(f, s.favour(o, x.carrier, -x.ballWorth))
	case moveRegenerate:
		s.view.here.describeGamble(f, prospect{s.rules.chances.tackles[lower][0].fall, s.riseOf(at.player())}, prospect{})
	case moveStand:
		s.view.here.describeSwing(f, s.riseOf(p))
	case moveFall:
		s.outlookFor(p).describeSwing(f, -s.lossOf(p))
	case moveGiveBall:
		s.describeHandOver(f, at, p)
	case moveThrow:
		s.describeRelocation(f, p, m.place())
	case moveBite:
		s.view.here.describeSwing(f, eighths*kit.OneIf(s.bloodLeft())-s.lossOf(p))
	case moveTackle:
		s.describeTackle(f, at, p)
	case movePickDie:
		s.describeDie(f, at.player(), face(m.option()))
	case moveDodge:
		s.describeDodge(f)
	case moveGuard:
		s.view.here.describeSwing(f, s.lossOf(s.tackle.target)-s.lossOf(p))
	case moveTakeToken, moveTakeRevealed, moveDiscardRevealed, movePassWhistles, movePeek, moveSwapToken:
		s.describeCheating(f, at, m)
	case moveAction:
		s.describeAction(f, at.player(), m)
	case moveResponse:
		s.describeResponse(f, at, m)
	default:
		s.describeWinnings(f, at, m)
	}
}

func (s *state) tokensFor(set *skillSet) int { return int(set.cheats) * int(1+s.headline.extraTokens) }

// describeSkills gives the facts of more skills for a player who is already on the pitch.
func (s *state) describeSkills(f *sim.Facts, p playerID, set *skillSet) {
	o, pl := &s.view.here, s.player(p)
	swing := 0
	if set.passes > 0 {
		swing = o.passSwing(s.matchupOf(p), min(set.passes, 2))
	}
	if set.tackles > 0 {
		t := newTackler(s.cardOf(p), pl.abilities, int(pl.power), s.lossOf(p))
		swing += repeated(s.bestTackle(o, s.matchupOf(p), &t), set.tackles)
	}
	if set.cheats > 0 {
		swing += s.tokenSwing(f, o, p, s.tokensFor(set))
	}
	f.Add(factSprints, int(set.sprints)*kit.OneIf(s.view.cards > 0))
	o.describeSwing(f, swing)
}

// riseOf returns what standing a downed player up adds, in eighths.
func (s *state) riseOf(p playerID) int { return (s.cardOf(p).standing - s.cardOf(p).downed) * eighths }

func (s *state) describePass(f *sim.Facts, p playerID) {
	o, x := &s.view.here, s.matchupOf(p)
	swing := o.passSwing(x, 1)
	if !x.heldAgainst(s.view.seat) {
		swing += s.describeCarrier(f, p, 1)
		if x.carrier != nobody {
			swing += s.describeCarrier(f, x.carrier, -1)
			if s.headline.riskyPasses && s.opponents(p) != 0 {
				swing -= 2 * x.ballWorth * s.rules.chances.faces[tacklerDown] >> certainBits
			}
		}
	}
	o.describeSwing(f, swing)
}

// describeCarrier gives the facts of the ball going to a player, or with sign -1 leaving him. It returns
// the swing that is due to the player himself.
func (s *state) describeCarrier(f *sim.Facts, p playerID, sign int) int {
	pl, x := s.player(p), s.matchupOf(p)
	f.Add(factCarrierPower, sign*int(pl.power))
	f.Add(factSafeCarrier, sign*kit.OneIf(pl.abilities&(sureHands|standFirm|dodge|dumpOff) != 0))
	f.Add(factFans, sign*100*(s.cardOf(p).carrierFans*kit.OneIf(pl.abilities != 0)+s.ballOf(x).fans))
	whistle := certain - s.rules.chances.tokens[pl.hiddenTokens].kept
	return sign * (eighths*kit.OneIf(pl.abilities&nervesOfSteel != 0) - x.ballWorth*whistle>>certainBits)
}

func (s *state) describeHandOver(f *sim.Facts, at step, to playerID) {
	o, swing := &s.view.here, s.describeCarrier(f, to, 1)
	if handOver(at.detail()) == insteadOfGaining {
		swing += s.describeCarrier(f, at.player(), -1)
	} else {
		swing += s.ballWorthFor(to)
	}
	o.describeSwing(f, swing)
}

func (s *state) describeRelocation(f *sim.Facts, p playerID, to place) {
	pl, o, worth := s.player(p), s.outlookAt(to.matchup()), s.worthOf(p)
	f.AddShare(s.matchup(to.matchup()).stakes.entry[to.zone()], (certain-s.presenceAt(s.matchup(to.matchup())))*s.rules.chances.tokens[pl.hiddenTokens].kept>>certainBits)
	f.Add(factSwing, hundredths(worth))
	o.describePlaces(f, o.curve.at(o.lead+worth)-o.first, o.curve.at(o.leadOverSecond+worth)-o.second)
	from := s.outlookFor(p)
	if s.teamMates(p) != 0 {
		from.describeSwing(f, -worth)
		return
	}
	f.AddShare(s.matchupOf(p).stakes.entry[pl.place.zone()], -s.presenceAt(s.matchupOf(p)))
	f.Add(factSwing, hundredths(-worth))
	from.describePlaces(f, -from.first, -from.second)
}

// describeRoster gives the facts of gaining a card, or with sign -1 of giving it up.
func (s *state) describeRoster(f *sim.Facts, id cardID, sign int) {
	f.Name(factCard, int(id))
	f.AddShare(s.card(id).gained, sign*certain)
}

// describeWinnings covers the choices about payouts and drafts.
func (s *state) describeWinnings(f *sim.Facts, at step, m move) {
	switch m.kind() {
	case moveTurnHighlight:
		x, zone := s.matchup(matchupID(at.detail())), s.consolation(matchupID(at.detail()), at.seat())
		f.AddShare(x.stakes.entry[1-zone], certain)
		f.AddShare(x.stakes.entry[zone], -certain)
	case movePlace:
		if who := seat(m.option()); who != at.seat() {
			f.Add(factRivalLead, int(s.manager(who).fans-s.manager(at.seat()).fans))
		} else {
			forFirst := kit.OneIf(s.result.winner == noSeat)
			s.outlookAt(tournament).describePlaces(f, certain*forFirst, certain*(1-forFirst))
		}
	case movePayout:
		side := s.payoutOwed(at)[m.option()].prize()
		side.stars *= int32(kit.OneIf(s.decks[s.manager(at.seat()).starDeck].size > 0))
		side.teamUpgrades *= int32(kit.OneIf(s.decks[teamDeckOf(at.seat())].size > 0))
		side.staffUpgrades *= int32(kit.OneIf(s.decks[staffDeck].size > 0))
		for _, won := range s.rules.factsOf(side, s.stage) {
			f.Add(won.Fact, int(won.Amount))
		}
	case moveDraftStar:
		s.describeRoster(f, m.card(), 1)
		f.Flag(factFreebooter, s.card(m.card()).freebooter)
	default:
		s.describeUpgradeDraft(f, at.seat(), m.upgrade())
	}
}

func (s *state) describeUpgradeDraft(f *sim.Facts, who seat, id upgradeID) {
	card := &s.rules.upgrades[id]
	f.Name(factUpgrade, int(id))
	f.Add(factFans, 100*s.endFans(s.manager(who), card))
	for i := range card.clauses {
		if e := card.clauses[i].effect; e < endFlat && s.stage.weeksLeft() > 0 {
			f.Name(factEffect, int(e-extraSkills))
			return
		}
	}
}
