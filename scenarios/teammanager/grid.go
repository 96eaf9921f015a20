package teammanager

import (
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/kit"
)

// Two moves in three are commits. They form a grid, with a row for each skill set in hand and a column for
// each open place, and this file works out once what a row or a column shares.

const (
	mostColumns = 2 * maxMatchups
	// mostRows is over every card with three skill sets.
	mostRows = 256
)

type grid struct {
	width, height uint
	columns       [mostColumns]column
	// columnAt is indexed by place.
	columnAt [mostColumns]uint8
	// tacklers lists the rows with tackles.
	tacklers     [mostRows]uint8
	tacklerCount uint
	opponents    squad
	targets      [pitchRoom]target
	// rowOf gives the first row of each card in hand.
	rowOf [maxCards]uint8
	rows  [mostRows]row
}

// column is a place as a new player would find it.
type column struct {
	outlook
	passSwings [4]int
	// absence is the chance that the team would otherwise have nobody there at the end.
	absence int
	entry   sim.Bundle
	// These weigh the outlook's win, and the entry, which is what being there earns.
	winWeight, entryWeight int64
}

// row is a card with one of its skill sets.
type row struct {
	// score weighs the facts that are the same at every place.
	score       int64
	worth, kept int
	set         *skillSet
	passes      uint8
	// tackles is the swing of its tackles in each column.
	tackles [mostColumns]uint32
}

func (r *row) swingIn(c *column, i uint) int {
	return r.worth + c.passSwings[r.passes%4] + int(r.tackles[i%mostColumns])
}

// surveyCommits lays out the columns, and plans the tackles of the rows that listCommits has noted.
func (s *state) surveyCommits(f *sim.Facts) {
	g := &s.view.grid
	g.width, g.opponents = 0, 0
	for rest := s.view.places &^ bothZonesOf(tournament); rest != 0; rest = rest.rest() {
		c := &g.columns[g.width%mostColumns]
		s.lookAtHighlight(&c.outlook, s.matchup(rest.first().matchup()))
		s.addColumn(c, rest.first(), f)
	}
	if s.view.places&bothZonesOf(tournament) != 0 {
		c := &g.columns[g.width%mostColumns]
		s.lookAtTournament(&c.outlook)
		s.addColumn(c, placeAt(tournament, 0), f)
	}
	g.opponents &^= teamOf(s.view.seat)
	g.tacklerCount = 0
	othersInHand := kit.OneIf(s.view.cards > 0)
	for i := range g.height {
		r := &g.rows[i%mostRows]
		fresh := s.freshPlayer(r.set)
		r.score = f.NameWeight(factMove, int(moveCommit)) + f.NameWeight(factCard, int(r.set.card)) + f.BundleWeight(fresh.facts[othersInHand&1])
		r.worth, r.kept, r.passes, r.tackles = fresh.worth, fresh.kept, r.set.passesThatCount, [mostColumns]uint32{}
		g.tacklers[g.tacklerCount%mostRows] = uint8(i)
		g.tacklerCount += uint(kit.OneIf(r.set.tackles > 0))
	}
	if g.tacklerCount > 0 && g.opponents != 0 {
		s.planTackles(s.listTargets())
	}
}

func (s *state) addColumn(c *column, at place, f *sim.Facts) {
	g, x := &s.view.grid, s.matchup(at.matchup())
	g.columnAt[at%mostColumns] = uint8(g.width)
	g.width++
	g.opponents |= x.players
	c.passSwings[1], c.passSwings[2] = c.passSwing(x, 1), c.passSwing(x, 2)
	c.absence = certain - s.presenceAt(x)
	if c.entry = x.stakes.entry[at.zone()]; c.unopposed {
		c.entry = x.stakes.loneEntry
	}
	c.winWeight, c.entryWeight = f.BundleWeight(c.win)+f.Weight(factFans)*int64(c.winFans), f.BundleWeight(c.entry)
}

func (s *state) freshPlayer(set *skillSet) *freshPlayer {
	return &set.fresh[s.headline.extraTokens%mostTokensPerCheat]
}

// ballFans returns what a new player is expected to earn by gaining the ball, in hundredths.
func (s *state) ballFans(m move) int {
	card, c := s.card(m.card()), &s.view.grid.columns[s.view.grid.columnAt[m.place()]]
	return 100 * (card.carrierFans + s.ballOf(s.matchup(m.place().matchup())).fans) * kit.OneIf(s.gainsBall(&c.outlook, card.sets[m.option()].passesThatCount))
}

// describeCommit must agree with weighCommits.
func (s *state) describeCommit(f *sim.Facts, m move) {
	g := &s.view.grid
	r, i := &g.rows[g.rowOf[m.card()]+uint8(m.option())], uint(g.columnAt[m.place()])
	c := &g.columns[i%mostColumns]
	swing := r.swingIn(c, i)
	f.Name(factCard, int(m.card()))
	f.Add(factSwing, hundredths(swing))
	f.AddShareWith(c.win, factFans, c.winFans, c.curve.at(c.lead+swing)-c.first)
	f.AddShare(s.freshPlayer(r.set).facts[kit.OneIf(s.view.cards > 0)], certain)
	if c.absence > 0 {
		f.AddShare(c.entry, c.absence*r.kept>>certainBits)
	}
	if c.isTournament {
		f.Add(factTournament, 1)
		f.AddShare(c.runnerUp, c.curve.at(c.leadOverSecond+swing)-c.second)
	}
	if r.set.earnsByBall {
		f.Add(factFans, s.ballFans(m))
	}
}

// weighCommits is describeCommit for a whole grid.
func (s *state) weighCommits(moves []sim.Move, f *sim.Facts, scores []int64) {
	g := &s.view.grid
	if g.width == 0 {
		return
	}
	for i := range g.height {
		r, first := &g.rows[i%mostRows], i*g.width
		r.weigh(g.columns[:g.width], scores[first:], f)
		if r.set.earnsByBall {
			for j := first; j < first+g.width; j++ {
				scores[j] += f.Weight(factFans) * int64(s.ballFans(move(moves[j])))
			}
		}
	}
}

func (r *row) weigh(columns []column, cells []int64, f *sim.Facts) {
	cells = cells[:len(columns)]
	swing := 0
	for i := range columns {
		c := &columns[i]
		swing = r.swingIn(c, uint(i))
		cells[i] = r.score + f.Weight(factSwing)*int64(hundredths(swing)) + sim.ShareOf(c.winWeight, c.curve.at(c.lead+swing)-c.first) +
			sim.ShareOf(c.entryWeight, c.absence*r.kept>>certainBits)
	}
	// The Tournament comes last.
	if c := &columns[len(columns)-1]; c.isTournament {
		cells[len(columns)-1] += f.Weight(factTournament) + sim.ShareOf(f.BundleWeight(c.runnerUp), c.curve.at(c.leadOverSecond+swing)-c.second)
	}
}
