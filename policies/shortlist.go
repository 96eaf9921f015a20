package policies

import "github.com/augur/augur/sim"

// option is a legal move with the heuristic's score for it.
type option struct {
	index int
	score int64
	// lot orders the moves that weigh the same.
	lot uint64
}

func (o option) before(other option) bool {
	return o.score > other.score || o.score == other.score && o.lot > other.lot
}

// shortlist is the best few moves of a decision that the rules leave, best first.
type shortlist struct {
	options []option
	rules   sieve
	// sight is a hash of all the moves and their scores, which stands for what the seat sees.
	sight uint64
}

// guide is a heuristic as a search uses it.
type guide struct {
	sim.Bot
	policy *heuristic
	facts  *sim.Facts
	spare  []option
}

func newGuide(h *heuristic) *guide {
	return &guide{Bot: h.NewBot(), policy: h, facts: h.ruleReceiver()}
}

// shortlist returns a list that holds until the next call.
func (g *guide) shortlist(view *sim.View, moves []sim.Move, most int) shortlist {
	view.Survey(g.facts)
	list, lots := shortlist{options: g.spare[:0]}, view.Rand.Uint64()
	for i, move := range moves {
		o := option{index: i, score: view.Weigh(move, g.facts), lot: stir(lots, uint64(move))}
		list.sight = stir(list.sight, uint64(move)+uint64(o.score)<<32)
		r := g.policy.rank(g.facts.Values(), list.rules.best)
		if i == 0 {
			list.rules.best = r
		}
		if order := list.rules.admit(r); order < 0 {
			continue
		} else if order > 0 {
			list.options = list.options[:0]
		}
		list.insert(o, most)
	}
	g.spare = list.options
	return list
}

func (l *shortlist) insert(o option, most int) {
	if len(l.options) < most {
		l.options = append(l.options, o)
	} else if !o.before(l.options[most-1]) {
		return
	}
	at := len(l.options) - 1
	for ; at > 0 && o.before(l.options[at-1]); at-- {
		l.options[at] = l.options[at-1]
	}
	l.options[at] = o
}

// stir folds a value into a hash.
func stir(hash, value uint64) uint64 {
	x := (hash ^ value + 0x9e3779b97f4a7c15) * 0xbf58476d1ce4e5b9
	x = (x ^ x>>29) * 0x94d049bb133111eb
	return x ^ x>>32
}
