package blackrose

import "github.com/augur/augur/sim"

// forecast works out what an effect would do, from what the deciding mage can see, as a sum of facts.
type forecast struct {
	// The game lies within its forecast, which so reads it without following a pointer.
	state
	tally
	code []instruction
	// receiver has the weights.
	receiver *sim.Facts
	// scale is the expected number of times that the present steps happen, in hundredths.
	scale int32
	// choices counts the open choices being compared, and nesting the rooms and evocations being looked into.
	choices, nesting int
	// budget is the number of runs of steps that may still be looked at.
	budget int
	// planning is set when the effect lies in the future, so that its targets are imagined.
	planning bool
	// listing is set when the single facts are wanted. Otherwise only the tally is right, and may come from a memo.
	listing bool
	opening uint8
	entries [maxEntries]entry
}

// tally sums facts: by the receiver's weights, by the rule of thumb, the points among them, and their number.
type tally struct {
	score            int64
	worth, gained, n int32
}

type entry struct {
	amount int32
	fact   sim.Fact
}

const (
	maxChoices     = 2
	maxNesting     = 3
	forecastBudget = 2000
	maxScale       = 2000
	maxEntries     = 2048
)

// guess is a scope with what the steps so far are expected to have changed.
type guess struct {
	scope
	dealtTo                 modelID
	placedIn                place
	dealt, placed, suffered uint8
	// kind is that of the imagined evocation.
	kind                 uint8
	vastum, events, form uint8
	jinxed               bool
}

func (fc *forecast) begin() {
	fc.tally, fc.scale, fc.budget, fc.planning, fc.opening = tally{}, 100, forecastBudget, false, 0
}

func (fc *forecast) guessFor(sc *scope) guess {
	g := fc.outlook.own
	g.scope = *sc
	return g
}

// add reports whole units of a fact, and addHundredths parts of one.
func (fc *forecast) add(fact sim.Fact, n int) { fc.note(fact, int32(n)*fc.scale) }

func (fc *forecast) addHundredths(fact sim.Fact, n int) { fc.note(fact, int32(n)*fc.scale/100) }

func (fc *forecast) note(fact sim.Fact, amount int32) {
	fc.score += int64(amount) * fc.receiver.Weight(fact)
	fc.worth += amount * ruleOfThumb[fact]
	if fc.listing {
		fc.entries[fc.n&(maxEntries-1)] = entry{amount, fact}
		fc.n++
	}
}

func (fc *forecast) gains(points int) {
	fc.add(factPoints, points)
	fc.gained += int32(points) * fc.scale
}

func (fc *forecast) listed() []entry { return fc.entries[:min(fc.n, maxEntries)] }

// unlist takes a stretch of entries out of the list.
func (fc *forecast) unlist(from, to int32) {
	if from != to {
		copy(fc.entries[min(from, maxEntries):], fc.listed()[min(to, maxEntries):])
		fc.n -= to - from
	}
}

// since returns what has been reported after a mark.
func (fc *forecast) since(mark tally) tally {
	return tally{score: fc.score - mark.score, worth: fc.worth - mark.worth, gained: fc.gained - mark.gained}
}

// reuse reports again what a memo holds.
func (fc *forecast) reuse(memo tally) {
	fc.score += memo.score
	fc.worth += memo.worth
	fc.gained += memo.gained
}

// once reports what a function does, but from a memo after the first time.
func (fc *forecast) once(which sharedTally, report func()) {
	switch o := &fc.outlook; {
	case fc.listing || fc.scale != 100:
		report()
	case o.known.shared>>which&1 != 0:
		fc.reuse(o.shared[which])
	default:
		mark := fc.tally
		report()
		o.shared[which] = fc.since(mark)
		o.known.shared |= 1 << which
	}
}

// negate turns all that has been reported into a loss.
func (fc *forecast) negate() {
	fc.score, fc.worth, fc.gained = -fc.score, -fc.worth, -fc.gained
	for i := 0; fc.listing && i < min(int(fc.n), maxEntries); i++ {
		fc.entries[i].amount = -fc.entries[i].amount
	}
}

// scaled multiplies the scale by a percentage and returns the scale to restore.
func (fc *forecast) scaled(percent int) int32 {
	was := fc.scale
	fc.scale = max(-maxScale, min(was*int32(percent)/100, maxScale))
	return was
}

// contest compares options and keeps the facts of the best.
type contest struct {
	before, best tally
	judged       bool
	guess        guess
}

func (fc *forecast) openContest(c *contest) {
	fc.choices++
	c.before, c.best = fc.tally, fc.tally
}

// judge ends an option, whose entries are the latest.
func (fc *forecast) judge(c *contest, g *guess) {
	better := fc.worth > c.best.worth
	if fc.scale < 0 {
		better = fc.worth < c.best.worth
	}
	if better || !c.judged {
		fc.unlist(c.before.n, c.best.n)
		c.judged, c.best, c.guess = true, fc.tally, *g
	}
	fc.score, fc.worth, fc.gained, fc.n = c.before.score, c.before.worth, c.before.gained, c.best.n
}

func (fc *forecast) closeContest(c *contest, g *guess) {
	fc.choices--
	if fc.tally = c.best; c.judged {
		*g = c.guess
	}
}
