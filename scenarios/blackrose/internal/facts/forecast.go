package facts

import (
	"github.com/augur/augur/scenarios/blackrose/internal/content"
	"github.com/augur/augur/scenarios/blackrose/internal/play"
	"github.com/augur/augur/sim"
)

// whole is one unit of a forecast fact, and a certainty in percent.
const whole = 100

// A forecast looks only so far into choices, into rooms and evocations, and into a user's tangle of brackets.
const (
	maxChoices = 2
	maxNesting = 3
	maxRuns    = 2000
	maxScale   = 20 * whole
)

// forecast works out what one move would do, as a sum of facts.
type forecast struct {
	tally
	// scale is the expected number of times that the present instruction happens, in hundredths.
	scale int32
	// choices counts the open choices being compared, and nesting the rooms and evocations being looked into.
	choices, nesting int
	runsLeft         int
	// planning is set when the effect lies in the future, so that its targets are imagined.
	planning bool
	opening  play.Opening
	// inRules holds the happenings whose rules are being looked into, and inUpkeep is set within upkeep.
	inRules  content.HappeningSet
	inUpkeep bool
	// provoking is set while a threat is looked into, and blows sums its damage to the deciding mage.
	provoking bool
	blows     int
	// listing is set when the single facts are wanted. Otherwise only the tally is right.
	listing bool
	list    []sim.Amount
}

// tally sums facts: by the receiver's weights, by the rule of thumb, the points among them, and those in the list.
type tally struct {
	score                 int64
	worth, gained, listed int32
}

// guess is a scope with what its effect is expected to have changed so far.
type guess struct {
	play.Scope
	gifts
	dealtTo       modelID
	placedIn      place
	dealt, placed uint8
	// kind is that of the imagined evocation.
	kind uint8
	// victim marks an imagined target that cannot be on the actor's side.
	victim bool
	// foreign marks a rule's or a rival's steps, which share no memo with the mage's own.
	foreign bool
}

// gifts is what an effect, or a spell that is laid before it, adds to the table.
type gifts struct {
	vastum, events, suffered, form uint8
	jinxed                         bool
}

func (d *Describer) begin() {
	d.tally, d.scale, d.runsLeft, d.planning, d.opening = tally{}, whole, maxRuns, false, play.NoOpening
}

func (d *Describer) guessFor(step *play.Step) guess {
	g := d.own
	g.Scope = step.Scope
	return g
}

// add reports whole units of a fact, and addHundredths parts of one.
func (d *Describer) add(fact sim.Fact, n int) { d.note(fact, int32(n)*d.scale) }

func (d *Describer) addHundredths(fact sim.Fact, n int) { d.note(fact, int32(n)*d.scale/whole) }

func (d *Describer) addIf(fact sim.Fact, yes bool) {
	if yes {
		d.note(fact, d.scale)
	}
}

func (d *Describer) note(fact sim.Fact, amount int32) {
	d.score += int64(amount) * d.receiver.Weight(fact)
	d.worth += amount * d.ruleOfThumb[fact]
	if d.listing {
		d.list = append(d.list[:d.listed], sim.Amount{Fact: fact, Amount: amount})
		d.listed++
	}
}

func (d *Describer) gain(points int) {
	d.add(Points, points)
	d.gained += int32(points) * d.scale
}

// negate turns all that has been reported into a loss.
func (d *Describer) negate() {
	d.score, d.worth, d.gained = -d.score, -d.worth, -d.gained
	for i := range d.listed {
		d.list[i].Amount *= -1
	}
}

// scaleBy multiplies the scale by a percentage and returns the scale to restore.
func (d *Describer) scaleBy(percent int) int32 {
	was := d.scale
	d.scale = max(-maxScale, min(was*int32(percent)/whole, maxScale))
	return was
}

// dropOption forgets the facts of an option that were listed between two marks.
func (d *Describer) dropOption(from, to int32) {
	if from != to {
		copy(d.list[from:], d.list[to:d.listed])
		d.listed -= to - from
	}
}

// contest compares options by the rule of thumb, and keeps the facts of the best.
type contest struct {
	before, best tally
	judged       bool
	guess        guess
}

func (d *Describer) openContest(c *contest) {
	d.choices++
	c.before, c.best = d.tally, d.tally
}

// judge ends an option. Under a negative scale it is a rival who picks.
func (d *Describer) judge(c *contest, g *guess) {
	if !c.judged || d.scale >= 0 && d.worth > c.best.worth || d.scale < 0 && d.worth < c.best.worth {
		d.dropOption(c.before.listed, c.best.listed)
		c.judged, c.best, c.guess = true, d.tally, *g
	}
	d.score, d.worth, d.gained, d.listed = c.before.score, c.before.worth, c.before.gained, c.best.listed
}

func (d *Describer) closeContest(c *contest, g *guess) {
	d.choices--
	if d.tally = c.best; c.judged {
		*g = c.guess
	}
}
