package cards

import "github.com/augur/augur/sim"

// Seer refines a forecast with what a game knows of its verbs.
type Seer interface {
	// Expect returns how many hundredths of a unit a verb that [Host.Can] allows would really do: a blow does no more
	// than there is health. It changes nothing but the frame, as [Host.Do] would.
	Expect(f *Frame, in *Instruction, amount int) int
}

// Judge is a Seer for a game in which what a verb is worth depends on more than whose its target is.
type Judge interface {
	// Judge returns what a verb brings the viewer, in place of its [Word.Gives]. It follows Expect, whose answer is done.
	Judge(viewer sim.Actor, f *Frame, in *Instruction, done int) Outlook
}

// Forecaster tells a seat what text would bring it, if every choice were made by the game's rule of thumb.
// Each step is judged in the present position, as if those before it had changed nothing.
type Forecaster struct {
	machine *Machine
	seer    Seer

	viewer sim.Actor
	// effort is the instructions left to follow. After them, prospects stand in.
	effort int
	seen   Frame
	frames []Frame
}

const maxEffort = 600

// NewForecaster returns one for the game that a machine runs in.
func NewForecaster(m *Machine, seer Seer) Forecaster { return Forecaster{machine: m, seer: seer} }

// Playing forecasts a frame from [Card.Play].
func (c *Forecaster) Playing(viewer sim.Actor, f Frame) Outlook {
	c.viewer, c.effort = viewer, maxEffort
	return c.follow(f)
}

// Using forecasts one of [Machine.Offers].
func (c *Forecaster) Using(offer Frame) Outlook {
	return c.Playing(offer.You, c.machine.Code.Steps[offer.At].enter(offer))
}

// Option forecasts the rest of the text after an option of [Machine.Choice].
func (c *Forecaster) Option(viewer sim.Actor, option uint8) Outlook {
	return c.Playing(viewer, c.machine.After(option))
}

// Raising forecasts all that a happening would set off, for a move that may cause it.
func (c *Forecaster) Raising(viewer sim.Actor, h Happening) (o Outlook) {
	if !c.machine.Awaits(h.Moment) {
		return o
	}
	c.frames = c.machine.triggered(c.frames[:0], &h)
	for _, f := range c.frames {
		o.Add(c.Playing(viewer, c.machine.Code.Steps[f.At].enter(f)), whole)
	}
	return o
}

// stake is what a good for an actor is to the viewer, in hundredths. Rival seats share the blame.
func (c *Forecaster) stake(a sim.Actor) int {
	switch enemies := c.machine.table.Enemies(c.viewer); {
	case a == Nobody:
		return 0
	case enemies.Has(a):
		return -whole / max(1, (enemies&sim.FirstActors(c.machine.Code.seats)).Len())
	}
	return whole
}

// stakeIn is that for a thing. A hex or a room that is nobody's is taken to serve whoever's text it is.
func (c *Forecaster) stakeIn(f *Frame, thing Thing) int {
	if owner := c.machine.Owner(thing); owner != Nobody {
		return c.stake(owner)
	}
	return c.stake(f.You)
}

func (c *Forecaster) sideOf(f *Frame) int {
	if c.machine.areEnemies(f.You, c.machine.Owner(f.Target)) {
		return enemySide
	}
	return ownSide
}

func (c *Forecaster) follow(f Frame) (o Outlook) {
	for m := c.machine; f.At != End; {
		if c.effort--; c.effort < 0 {
			o.Add(m.Code.prospects[f.At][c.sideOf(&f)], c.stake(f.You))
			break
		}
		in := &m.Code.Steps[f.At]
		switch in.Op {
		case OpAim, OpEither, OpMay, OpTheyPick, OpUpTo:
			o.Add(c.choose(f), whole)
			return o
		case OpRoll:
			o.Add(c.roll(f, in), whole)
			return o
		case OpVerb, OpCost, OpScore:
			c.perform(&f, in, &o)
		case OpIf, OpPay, OpTarget:
			m.branch(&f, in)
		default:
			o.Add(c.aside(f, in), whole)
			f.At = in.Next
		}
	}
	return o
}

func (c *Forecaster) perform(f *Frame, in *Instruction, o *Outlook) {
	m := c.machine
	amount := m.AmountOf(f, in)
	can := m.can(f, in, amount)
	switch f.At, f.Done = in.Next, 0; {
	case !can:
		if in.Op == OpVerb && in.Aims != 0 {
			f.Aim(Thing{})
		}
	case in.Op == OpScore:
		who := m.Owner(m.Thing(f, in.Role))
		if in.Sign < 0 {
			amount = min(amount, max(0, m.table.Points(who)))
		}
		if o.give(pointGifts, int(in.Sign)*amount*c.stake(who)); in.ToYou {
			o.give(pointGifts, amount*c.stake(f.You))
		}
		f.Done = int16(amount)
	default:
		stake := c.stake(f.You)
		if in.Of != 0 {
			stake = c.stakeIn(f, f.Target)
		}
		// A frame that the game is handed would be moved to the heap, so it gets this one.
		if c.seen = *f; in.Rolls != 0 {
			c.seen.Rolled = int16(in.Rolls)
		}
		done := c.seer.Expect(&c.seen, in, amount)
		*f = c.seen
		f.Done = int16((done + whole/2) / whole)
		if judge, ok := c.seer.(Judge); ok {
			o.Add(judge.Judge(c.viewer, &c.seen, in, done), whole)
		} else {
			o.give(in.Gives, done*stake/whole)
		}
	}
}

// choose gives a seat the option that suits it, and takes the mean where luck picks.
func (c *Forecaster) choose(f Frame) (o Outlook) {
	m := c.machine
	choice := m.choiceAt(&f)
	if choice.Options.Len() == 0 {
		f.Aim(Thing{})
		f.At = m.Code.Steps[f.At].Next
		return c.follow(f)
	}
	options, first, best := choice.Options.Len(), true, 0
	for option := range choice.Options.All {
		after := f
		m.take(&after, option)
		outlook := c.followOne(after, options)
		if int(choice.Seat) >= m.Code.seats {
			o.Add(outlook, whole)
		} else if worth := c.stake(choice.Seat) * m.Code.Worth(outlook); first || worth > best {
			o, best = outlook, worth
		}
		first = false
	}
	if c.effort -= options; int(choice.Seat) >= m.Code.seats {
		return o.over(options)
	}
	return o
}

// followOne follows one of several ways on, with its share of the effort, so that all are judged alike.
func (c *Forecaster) followOne(f Frame, ways int) Outlook {
	effort := c.effort
	c.effort /= ways
	o := c.follow(f)
	c.effort = effort
	return o
}

func (o Outlook) over(n int) Outlook {
	for y := range o {
		o[y] /= int32(n)
	}
	return o
}

// roll follows each face of one die. Any other dice are taken at their mean.
func (c *Forecaster) roll(f Frame, in *Instruction) (o Outlook) {
	faces := int(in.Args[0])
	others := (c.machine.Value(&f, in.Amount) - 1) * (faces + 1) / 2
	f.At = in.Next
	for face := range faces {
		f.Rolled = int16(others + face + 1)
		o.Add(c.followOne(f, faces), whole)
	}
	c.effort -= faces
	return o.over(faces)
}

// aside forecasts an instruction after which the frame is as it was.
func (c *Forecaster) aside(f Frame, in *Instruction) (o Outlook) {
	switch m := c.machine; in.Op {
	case OpEach:
		things := m.Candidates(&f, in.Pick)
		for i := range things.All {
			o.Add(c.followOne(m.pass(f, in, i), things.Len()), whole)
		}
		c.effort -= things.Len()
	case OpRepeat:
		o.Add(c.follow(in.enter(f)), m.AmountOf(&f, in)*whole)
	case OpAsTarget, OpLimit:
		if in.Op == OpLimit && m.HasUse(&f) || in.Op == OpAsTarget && m.Owner(f.Target) != Nobody {
			o = c.follow(m.pass(f, in, 0))
		}
	case OpBoost:
		o = c.boost(&f, in)
	case OpTrigger:
		if in.Timed && in.Once {
			// Its target is known, and it is sure to come.
			return c.follow(in.enter(f))
		}
		o.Add(appraiser{Code: m.Code}.lasting(in, c.sideOf(&f)), c.stake(f.You))
	}
	return o
}

func (c *Forecaster) boost(f *Frame, in *Instruction) (o Outlook) {
	m, stake := c.machine, 0
	if in.Pick != nil {
		for i := range m.Candidates(f, in.Pick).All {
			stake += c.stakeIn(f, Thing{in.Pick.Noun, i})
		}
	} else if thing := m.Thing(f, in.Role); thing.Noun != 0 {
		stake = c.stakeIn(f, thing)
	}
	if in.Lasts.isLong() {
		stake *= typicalRounds
	}
	o.give(in.Gives, stake*int(in.Sign)*m.AmountOf(f, in)*appraiser{Code: m.Code}.chance(in.If)/whole)
	return o
}
