package teammanager

import (
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/kit"
)

// view is what the moves of one decision share. It uses nothing that the deciding seat cannot see.
type view struct {
	seat seat
	// places holds where the commits that were last listed may go, and wholeGrid is set if every card may go to each.
	places    placeSet
	wholeGrid bool
	// cards is how many the deciding manager has still to play, not counting the one being committed.
	cards int
	// here is the outlook at the matchup of the player who acts, if one does. elsewhere is room for any other.
	here, elsewhere outlook
	grid            grid
}

// outlook is how one matchup looks to the deciding manager.
type outlook struct {
	curve winCurve
	// lead and leadOverSecond are his margins over the best and second-best rival, cards to come included.
	lead, leadOverSecond int
	// first and second are his chances to take at least that place, which are 0 if he is not present.
	first, second int
	// winFans is what upgrades and the Headline add to a win, in hundredths.
	winFans int
	// sidelined holds the opponents who count half: those at a Tournament who are not of the strongest rival.
	sidelined squad
	// win is what first place adds, and runnerUp what second does.
	win, runnerUp                    sim.Bundle
	holder                           holder
	isTournament, present, unopposed bool
}

// holder is who has a ball, as the deciding manager sees it.
type holder uint8

const (
	heldByOwnTeam holder = iota
	heldByNobody
	heldByRival
	heldBySidelined
	holders
)

// holderOf is indexed by the deciding seat, then by the seat of the carrier.
var holderOf = func() (table [maxManagers][nobody/playersPerWeek + 1]holder) {
	for me := range table {
		for who := range maxManagers {
			table[me][who] = heldByRival
		}
		table[me][me], table[me][nobody.seat()] = heldByOwnTeam, heldByNobody
	}
	return table
}()

// hopeless is the force of a rival who does not exist.
const hopeless = -2 * curveReach

func (s *state) cardsToCome(who seat) int { return int(s.toPlay[who%maxManagers]) }

// beginView works out what the moves of a step share.
func (s *state) beginView(at step, f *sim.Facts) {
	v := &s.view
	v.seat, v.cards = at.seat(), s.cardsToCome(at.seat())
	f.Use(&s.rules.bundles)
	switch {
	case at.task() == chooseCommit:
		v.cards--
		s.surveyCommits(f)
	case at.player() != nobody:
		s.look(&v.here, s.player(at.player()).place.matchup())
	}
}

// outlookAt returns an outlook that holds until the next call.
func (s *state) outlookAt(m matchupID) *outlook {
	s.look(&s.view.elsewhere, m)
	return &s.view.elsewhere
}

func (s *state) outlookFor(p playerID) *outlook { return s.outlookAt(s.player(p).place.matchup()) }

func (s *state) look(o *outlook, m matchupID) {
	if m == tournament {
		s.lookAtTournament(o)
	} else {
		s.lookAtHighlight(o, s.matchup(m))
	}
}

func (s *state) lookAtHighlight(o *outlook, x *matchup) {
	me, own := s.view.seat%maxManagers, s.view.cards
	opponents := x.players &^ teamOf(me)
	o.winFans, o.holder, o.present = s.winFans[me], holderOf[me][x.carrier.seat()], x.players != opponents
	o.isTournament, o.unopposed, o.sidelined = false, false, 0
	var force, cards int
	if opponents != 0 {
		rival := opponents.First().seat() % maxManagers
		cards, o.win = s.cardsToCome(rival), x.stakes.first[1]
		force = x.forces[rival] + cards*perRivalCard
	} else {
		// The rival with the most cards is the likeliest to take the free zone.
		cards, o.win = larger(larger(s.cardsToCome(me+1), s.cardsToCome(me+2)), s.cardsToCome(me+3)), x.stakes.first[0]
		if force = perNewcomer + cards*perRivalCard; cards == 0 {
			force, cards, o.unopposed = hopeless, own, true
		}
	}
	curve, lead := curveFor(own+cards), x.forces[me]+own*perOwnCard-force
	o.curve, o.lead, o.first = curve, lead, curve.at(lead)&-kit.OneIf(o.present)
}

func (s *state) lookAtTournament(o *outlook) {
	x, me, own := s.matchup(tournament), s.view.seat%maxManagers, s.view.cards
	a, b, c := s.rankAtTournament(me+1)+1, s.rankAtTournament(me+2)+2, s.rankAtTournament(me+3)+3
	high := larger(a, b)
	best := larger(high, c)
	mine, rival := x.forces[me]+own*perOwnCard, me+seat(best)
	o.lead, o.leadOverSecond = mine-best>>2, mine-larger(a+b-high, high+c-best)>>2
	cards := s.cardsToCome(rival)
	if o.unopposed = best>>2 == hopeless; o.unopposed {
		cards = own
	}
	opponents := x.players &^ teamOf(me)
	o.isTournament, o.present, o.sidelined = true, x.players != opponents, opponents&^teamOf(rival)
	o.winFans, o.holder = s.winFans[me], holderOf[me][x.carrier.seat()]+holder(kit.OneIf(o.sidelined&onlyIfAny(x.carrier) != 0))
	o.win, o.runnerUp = x.stakes.first[kit.OneIf(opponents != 0)], x.stakes.second
	curve, present := curveFor(own+cards), -kit.OneIf(o.present)
	o.curve, o.first, o.second = curve, curve.at(o.lead)&present, curve.at(o.leadOverSecond)&present
}

// rankAtTournament is four times a rival's force, which leaves room for how far to the left he sits.
func (s *state) rankAtTournament(who seat) int {
	who %= maxManagers
	x, cards := s.matchup(tournament), int(s.toPlay[who])
	newcomer := hopeless + ifNegative(-cards, perNewcomer-hopeless)
	return (x.forces[who] + newcomer&-kit.OneIf(x.players&teams[who] == 0) + cards*perRivalCard) * maxManagers
}

func (s *state) presenceAt(x *matchup) int { return int(x.presence[s.view.seat%maxManagers]) }
