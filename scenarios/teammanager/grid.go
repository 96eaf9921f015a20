package teammanager

import "github.com/augur/augur/sim"

// Two moves in three are commits. They form a grid, with a row for each skill set in hand and a column for
// each open place, and this file works out once what a row or a column shares.

const mostColumns = 2 * maxMatchups

// grid holds the columns of a turn, and the opponents whom the next player could tackle.
type grid struct {
	// Most columns have a front of their own. The zones of Highlights that nobody has joined look alike
	// but for their payouts, so these vacancies share one.
	fronts                   [mostColumns]front
	vacancies                [mostColumns]column
	frontCount, vacancyCount uint
	vacant                   front
	// frontAt is indexed by matchup.
	frontAt [maxMatchups]uint8

	// unlisted holds the opponents until a tackler needs them as targets.
	unlisted, sidelined squad
	targets             [pitchRoom]target
	targetCount         uint
	// tackles is what the tackles of the row last planned would do at each front.
	tackles tackleSwings
	planned *skillSet
}

// front is a matchup as a new player would find it.
type front struct {
	outlook
	passSwings [4]int
	// absence is the chance that the team would otherwise have nobody there at the end.
	absence int
	column
}

// column is a place among a row's cells, with the weights of winning there and of just being there.
type column struct {
	cell                   uint
	winWeight, entryWeight int64
}

type target struct {
	// loss is what a hit costs his team: where a guard may take it, then where none may.
	loss [2]int
	// stance is his place in a tackleTable.
	stance, front uint8
}

// highestDefence is over any Star Power that a new player tackles at, or preys on.
const highestDefence = 31

// tackleTable is what a new player can expect from a tackle: by whether both dice apply, and then by twice the
// target's Star Power plus 1 for Dodge. risk is the chance of a fall times its cost.
type tackleTable [2][2 * (highestDefence + 1)]struct{ hit, risk int }

// prospectsOf shares a table among tacklers who are alike.
func (r *rules) prospectsOf(t tackler, known map[tackler]*tackleTable) *tackleTable {
	t.strips, t.ignoresGuard = false, 0
	if known[t] == nil {
		table := new(tackleTable)
		for both := range table {
			for stance := range table[both] {
				odds, cell := r.chances.tackles[t.edgeAgainst(stance/2, both == 1)][stance%2], &table[both][stance]
				cell.hit, cell.risk = odds.hit, odds.fall*t.fall
			}
		}
		known[t] = table
	}
	return known[t]
}

// isVacancy reports whether a place shares the vacant front. Enchanted balls tell Highlights apart.
func (s *state) isVacancy(at place) bool {
	x := s.matchup(at.matchup())
	return x.players|squad(x.ball) == 0 && at.matchup() != tournament
}

// surveyCommits lays out the columns.
func (s *state) surveyCommits(f *sim.Facts) {
	g := &s.view.grid
	g.frontCount, g.vacancyCount, g.unlisted, g.targetCount, g.planned = 0, 0, 0, 0, nil
	for rest := s.view.places; rest != 0; rest = rest.rest() {
		at, cell := rest.first(), g.frontCount+g.vacancyCount
		if !s.isVacancy(at) {
			c := &g.fronts[g.frontCount%mostColumns]
			g.frontAt[at.matchup()] = uint8(g.frontCount)
			g.frontCount++
			s.look(&c.outlook, at.matchup())
			s.surveyFront(c, at, cell, f)
			continue
		}
		if g.vacancyCount == 0 {
			s.look(&g.vacant.outlook, at.matchup())
			s.surveyFront(&g.vacant, at, cell, f)
		}
		x, c := s.matchup(at.matchup()), &g.vacancies[g.vacancyCount%mostColumns]
		g.vacancyCount++
		c.cell, c.entryWeight = cell, f.BundleWeight(g.vacant.entryAt(x, at))
		c.winWeight = f.BundleWeight(x.stakes.first[0]) + f.Weight(factFans)*int64(g.vacant.winFans)
	}
	g.unlisted &^= teamOf(s.view.seat)
}

func (s *state) surveyFront(c *front, at place, cell uint, f *sim.Facts) {
	g, x := &s.view.grid, s.matchup(at.matchup())
	g.unlisted |= s.tacklable(x, x.players)
	g.sidelined = c.sidelined
	c.passSwings[1], c.passSwings[2] = c.passSwing(x, 1), c.passSwing(x, 2)
	c.absence = certain - s.presenceAt(x)
	c.cell, c.entryWeight = cell, f.BundleWeight(c.entryAt(x, at))
	c.winWeight = f.BundleWeight(c.win) + f.Weight(factFans)*int64(c.winFans)
}

// entryAt returns what a team earns just by being at a place.
func (o *outlook) entryAt(x *matchup, at place) sim.Bundle {
	if o.unopposed {
		return x.stakes.loneEntry
	}
	return x.stakes.entry[at.zone()]
}

func (s *state) listTargets() {
	g, n := &s.view.grid, uint(0)
	for rest := g.unlisted; rest != 0; rest, n = rest.rest(), n+1 {
		p := rest.first()
		m, t, half := s.player(p).place.matchup(), &g.targets[n%pitchRoom], g.sidelined>>p&1
		t.loss[0], t.loss[1] = s.guardedLoss(s.matchup(m), p)>>half, s.lossOf(p)>>half
		t.stance, t.front = uint8(2*min(s.defenceOf(p), highestDefence)+s.dodges(p)), g.frontAt[m]
	}
	g.targetCount, g.unlisted = n, 0
}

// tackleSwings is what a new player's tackles would do in each column.
type tackleSwings [mostColumns]uint32

var noTackles tackleSwings

// repeated returns the swing of several tackles. The best target goes first, so each later one counts half.
func repeated(swing int, tackles uint8) int { return swing * int(tackles+1) >> 1 }

// planTackles is bestTackle for a new player, in every column at once.
func (s *state) planTackles(set *skillSet) {
	g := &s.view.grid
	if g.unlisted != 0 {
		s.listTargets()
	}
	g.tackles = tackleSwings{}
	table, unguarded, tackles := &set.prospects[oneIf(s.headline.bothDice)], set.tackler.ignoresGuard&1, set.tackles
	for i := range g.targets[:g.targetCount] {
		prey := &g.targets[i]
		odds, best := &table[int(prey.stance)%len(table)], &g.tackles[prey.front%mostColumns]
		*best = uint32(max(int(*best), repeated((odds.hit*prey.loss[unguarded]-odds.risk)>>certainBits, tackles)))
	}
	if !set.tackler.strips {
		return
	}
	for rest := s.view.places; rest != 0; rest = rest.rest() {
		if x, best := s.matchup(rest.first().matchup()), &g.tackles[g.frontAt[rest.first().matchup()]%mostColumns]; x.heldAgainst(s.view.seat) {
			*best = max(*best, uint32(repeated(x.ballWorth, tackles)))
		}
	}
}

func (s *state) freshPlayer(set *skillSet) *freshPlayer {
	return &set.fresh[s.headline.extraTokens%mostTokensPerCheat]
}

// frontOf returns the front of an open place, and what the tackles last planned would do there.
func (s *state) frontOf(at place) (*front, int) {
	g := &s.view.grid
	if s.isVacancy(at) {
		return &g.vacant, 0
	}
	i := g.frontAt[at.matchup()] % mostColumns
	return &g.fronts[i], int(g.tackles[i])
}

// ballFans returns what a new player is expected to earn by gaining the ball, in hundredths.
func (s *state) ballFans(m move) int {
	card := s.card(m.card())
	c, _ := s.frontOf(m.place())
	return 100 * (card.carrierFans + s.ballOf(s.matchup(m.place().matchup())).fans) * oneIf(s.gainsBall(&c.outlook, card.sets[m.option()].passesThatCount))
}

// describeCommit must agree with weighCommits.
func (s *state) describeCommit(f *sim.Facts, m move) {
	g, set := &s.view.grid, &s.card(m.card()).sets[m.option()]
	if set.tackles > 0 && g.planned != set {
		s.planTackles(set)
		g.planned = set
	}
	if set.earnsByBall {
		f.Add(factFans, s.ballFans(m))
	}
	c, tackles := s.frontOf(m.place())
	x, fresh := s.matchup(m.place().matchup()), s.freshPlayer(set)
	swing := fresh.worth + c.passSwings[set.passesThatCount%4] + tackles&-oneIf(set.tackles > 0)
	f.Name(factCard, int(m.card()))
	f.Add(factSwing, hundredths(swing))
	f.AddShare(fresh.facts[oneIf(s.view.cards > 0)], certain)
	f.AddShareWith(x.stakes.first[oneIf(x.players&^teamOf(s.view.seat) != 0)], factFans, c.winFans, c.curve.at(c.lead+swing)-c.first)
	if c.absence > 0 {
		f.AddShare(c.entryAt(x, m.place()), c.absence*fresh.kept>>certainBits)
	}
	if c.isTournament {
		f.Add(factTournament, 1)
		f.AddShare(c.runnerUp, c.curve.at(c.leadOverSecond+swing)-c.second)
	}
}

// row is a card with one of its skill sets. Its score weighs the facts that are the same at every place.
type row struct {
	score, perSwing int64
	worth, kept     int
	passes          uint8
	tackles         *tackleSwings
}

// weighCommits is describeCommit for a whole grid.
func (s *state) weighCommits(moves []sim.Move, f *sim.Facts, scores []int64) {
	g := &s.view.grid
	commit, othersInHand := f.NameWeight(factMove, int(moveCommit)), oneIf(s.view.cards > 0)
	r, width := row{perSwing: f.Weight(factSwing)}, int(g.frontCount+g.vacancyCount)
	for i := 0; i < len(moves); i += width {
		m := move(moves[i])
		set := &s.card(m.card()).sets[m.option()]
		fresh := s.freshPlayer(set)
		r.score = commit + f.NameWeight(factCard, int(m.card())) + f.BundleWeight(fresh.facts[othersInHand&1])
		r.worth, r.kept, r.passes, r.tackles = fresh.worth, fresh.kept, set.passesThatCount, &noTackles
		if set.tackles > 0 {
			s.planTackles(set)
			r.tackles = &g.tackles
		}
		g.weighRow(&r, scores[i:], f)
		if set.earnsByBall {
			for j := i; j < i+width; j++ {
				scores[j] += f.Weight(factFans) * int64(s.ballFans(move(moves[j])))
			}
		}
	}
}

// weighRow adds to a row's own score the facts that depend on the place.
func (g *grid) weighRow(r *row, cells []int64, f *sim.Facts) {
	if c := &g.vacant; g.vacancyCount > 0 {
		swing := r.worth + c.passSwings[r.passes%4]
		score, first := r.score+r.perSwing*int64(hundredths(swing)), c.curve.at(c.lead+swing)
		for i := range g.vacancyCount {
			v := &g.vacancies[i%mostColumns]
			cells[v.cell] = score + sim.ShareOf(v.winWeight, first) + sim.ShareOf(v.entryWeight, r.kept)
		}
	}
	c, swing := &g.vacant, 0
	for i := range g.frontCount {
		c = &g.fronts[i%mostColumns]
		swing = r.worth + c.passSwings[r.passes%4] + int(r.tackles[i%mostColumns])
		cells[c.cell] = r.score + r.perSwing*int64(hundredths(swing)) + sim.ShareOf(c.winWeight, c.curve.at(c.lead+swing)-c.first) +
			sim.ShareOf(c.entryWeight, c.absence*r.kept>>certainBits)
	}
	// The Tournament comes last.
	if c.isTournament {
		cells[c.cell] += f.Weight(factTournament) + sim.ShareOf(f.BundleWeight(c.runnerUp), c.curve.at(c.leadOverSecond+swing)-c.second)
	}
}
