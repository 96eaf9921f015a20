package teammanager

import "github.com/augur/augur/sim/kit"

// target is an opponent whom a new player could tackle.
type target struct {
	// loss is what a hit costs his team: where a guard may take it, then where none may.
	loss [2]int
	// stance is his place in a tackleTable.
	stance, column uint8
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

// columnAgainst returns the column that faces an opponent.
func (s *state) columnAgainst(p playerID) uint8 {
	at := s.player(p).place
	return s.view.grid.columnAt[min(at^1, placeAt(tournament, 0))%mostColumns]
}

func (s *state) listTargets() (count uint) {
	g := &s.view.grid
	sidelined := g.columns[(g.width-1)%mostColumns].sidelined
	for rest := g.opponents; rest != 0; rest = rest.Rest() {
		p := rest.First()
		x, t, half := s.matchupOf(p), &g.targets[count%pitchRoom], sidelined>>(p%pitchRoom)&1
		t.loss[0], t.loss[1] = s.guardedLoss(x, p)>>half, s.lossOf(p)>>half
		t.stance, t.column = uint8(2*min(s.defenceOf(p), highestDefence)+s.dodges(p)), s.columnAgainst(p)
		if count++; s.player(p).abilities&standFirm != 0 && x.carrier == p {
			count--
		}
	}
	return count
}

// repeated returns the swing of several tackles. The best target goes first, so each later one counts half.
func repeated(swing int, tackles uint8) int { return swing * int(tackles+1) >> 1 }

// planTackles is bestTackle for every row and column at once.
func (s *state) planTackles(targets uint) {
	g, both := &s.view.grid, kit.OneIf(s.headline.bothDice)
	for _, i := range g.tacklers[:g.tacklerCount] {
		r := &g.rows[i]
		table, unguarded, tackles := &r.set.prospects[both&1], r.set.tackler.ignoresGuard&1, r.set.tackles
		for j := range g.targets[:targets] {
			prey := &g.targets[j]
			odds, best := &table[prey.stance%(2*(highestDefence+1))], &r.tackles[prey.column%mostColumns]
			*best = uint32(max(int(*best), repeated((odds.hit*prey.loss[unguarded]-odds.risk)>>certainBits, tackles)))
		}
	}
	if m := s.manager(s.view.seat); m.hand.held&s.teamRow(m).withStripBall != 0 {
		s.planStrips()
	}
}

func (s *state) planStrips() {
	g := &s.view.grid
	for rest := s.carriers() & g.opponents; rest != 0; rest = rest.Rest() {
		for _, i := range g.tacklers[:g.tacklerCount] {
			if r := &g.rows[i]; r.set.tackler.strips {
				best := &r.tackles[s.columnAgainst(rest.First())]
				*best = max(*best, uint32(repeated(s.ballWorthFor(rest.First()), r.set.tackles)))
			}
		}
	}
}
