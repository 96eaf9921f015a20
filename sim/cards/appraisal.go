package cards

import "github.com/augur/augur/sim"

// Outlook is what text brings one side, in hundredths of each [Yield]. What harms an enemy counts as a gain.
type Outlook [MaxYields]int32

// Add adds a share of another outlook, in hundredths.
func (o *Outlook) Add(other Outlook, share int) {
	for y, amount := range other {
		o[y] = int32(bounded(int(o[y]) + int(amount)*share/whole))
	}
}

func (o *Outlook) give(gifts []Gift, share int) {
	for _, gift := range gifts {
		o[gift.Yield] = int32(bounded(int(o[gift.Yield]) + int(gift.Hundredths)*share/whole))
	}
}

// Give hands an outlook to a bot, with a fact for each yield.
func (o Outlook) Give(f *sim.Facts, facts []sim.Fact) {
	for y, fact := range facts {
		f.Add(fact, int(o[y]))
	}
}

// Worth weighs an outlook by the game's rule of thumb, in hundredths of a point.
func (c *Code) Worth(o Outlook) (worth int) {
	for y, weight := range c.language.Yields {
		worth += int(o[y]) * weight
	}
	return worth / whole
}

// A prospect is what the rest of a program brings its "you", with no position to ask. It depends on whose the target is.
const (
	ownSide = iota
	enemySide
	sides
)

// These are guesses, for bots alone: how many things a pick finds, and how many rounds the rest of a game has.
const (
	typicalThings = 2
	typicalRounds = 2
)

var pointGifts = Gives(YieldPoints, whole)

func (c *Code) appraise() {
	c.prospects = make([][sides]Outlook, len(c.Steps))
	if c.language.Yields == nil {
		return
	}
	a := appraiser{c, make([]bool, len(c.Steps))}
	for at := range c.Steps {
		a.prospect(Program(at), ownSide)
	}
	for _, card := range c.cards {
		for _, at := range card.order {
			if in := &c.Steps[at]; in.Op == OpTrigger && (in.Moment == GameStart || in.Moment == GameEnd) {
				card.atEnds.Add(a.firing(in, ownSide), a.chance(in.If))
			} else {
				card.PerRound.Add(a.perRound(in, ownSide), whole)
			}
		}
		card.Once = card.atEnds
		card.Once.Add(c.prospects[card.Start][ownSide], whole)
	}
}

// Held is about what a card's triggers and boosts bring its holder in the rest of a game, with so many rounds left.
func (c *Card) Held(rounds int) Outlook {
	o := c.atEnds
	o.Add(c.PerRound, rounds*whole)
	return o
}

// appraiser has no list of the known prospects once it has them all.
type appraiser struct {
	*Code
	known []bool
}

func (a appraiser) prospect(at Program, side int) Outlook {
	if a.known != nil && at != End && !a.known[at] {
		a.known[at] = true
		for side := range sides {
			a.prospects[at][side] = a.workOut(at, side)
		}
	}
	return a.prospects[at][side]
}

func (a appraiser) chance(condition Expr) int {
	return max(0, min(int(a.nodes[condition].typical), whole))
}

func (a appraiser) amount(in *Instruction) int {
	least, most := in.bounds()
	return max(least*whole, min(int(a.nodes[in.Amount].typical), most*whole))
}

// sign is what a good for the target is to you.
func sign(side int) int { return 1 - 2*side }

func (a appraiser) best(x, y Outlook, wants int) Outlook {
	if wants*a.Worth(y) > wants*a.Worth(x) {
		return y
	}
	return x
}

func (a appraiser) workOut(at Program, side int) (o Outlook) {
	in := &a.Steps[at]
	switch in.Op {
	case OpAim:
		return a.picked(in.Pick, in.Next, !in.Pick.Random)
	case OpTarget:
		return a.prospect(in.Next, [...]int{TheOther: enemySide, TheSubject: side, ThePrevious: side, TargetsSeat: side}[in.Role])
	case OpIf:
		o.Add(a.prospect(in.Blocks[0], side), a.chance(in.If))
		o.Add(a.prospect(in.Blocks[1], side), whole-a.chance(in.If))
		return o
	case OpEither, OpMay, OpTheyPick, OpUpTo:
		chooser := ownSide
		if o = a.prospect(in.Blocks[0], side); in.Op == OpTheyPick {
			chooser = side
		}
		for _, block := range in.Blocks[1:in.Branches] {
			o = a.best(o, a.prospect(block, side), sign(chooser))
		}
		return o
	case OpPay:
		return a.prospect(in.Blocks[costsBlock], side)
	}
	switch o = a.step(in, side); {
	case in.Op == OpVerb && in.Aims != 0:
		o.Add(a.best(a.prospect(in.Blocks[0], ownSide), a.prospect(in.Blocks[0], enemySide), 1), whole)
	case in.Op == OpVerb && in.Blocks[0] != in.Blocks[1]:
		o.Add(a.prospect(in.Blocks[0], side), whole/2)
		o.Add(a.prospect(in.Blocks[1], side), whole/2)
	default:
		o.Add(a.prospect(in.Next, side), whole)
	}
	return o
}

// picked is what steps bring when they are aimed at one thing of a pick.
func (a appraiser) picked(p *Pick, steps Program, freely bool) (o Outlook) {
	own, enemy := a.prospect(steps, ownSide), a.prospect(steps, enemySide)
	switch {
	case p.Enemy || p.Other && p.Noun == Seat && !a.language.Cooperative:
		return enemy
	case p.Own || p.Noun == Seat && a.language.Cooperative:
		return own
	case freely:
		return a.best(own, enemy, 1)
	}
	o.Add(own, whole/2)
	o.Add(enemy, whole/2)
	return o
}

// step is what an instruction brings by itself.
func (a appraiser) step(in *Instruction, side int) (o Outlook) {
	switch in.Op {
	case OpVerb, OpCost:
		if in.Of == 0 {
			side = ownSide
		}
		o.give(in.Gives, sign(side)*a.amount(in))
	case OpScore:
		if in.Role == YourSeat {
			side = ownSide
		}
		if o.give(pointGifts, sign(side)*int(in.Sign)*a.amount(in)); in.ToYou {
			o.give(pointGifts, a.amount(in))
		}
	case OpEach:
		switch {
		case !in.Pick.asThemselves:
			o.Add(a.picked(in.Pick, in.Blocks[0], false), typicalThings*whole)
		case in.Pick.Own || a.language.Cooperative:
			o = a.prospect(in.Blocks[0], ownSide)
		case in.Pick.Enemy || in.Pick.Other:
			o.Add(a.prospect(in.Blocks[0], ownSide), -whole)
		}
	case OpRepeat:
		o.Add(a.prospect(in.Blocks[0], side), a.amount(in))
	case OpAsTarget:
		o.Add(a.prospect(in.Blocks[0], ownSide), sign(side)*whole)
	case OpLimit:
		o = a.prospect(in.Blocks[0], side)
	case OpBoost, OpTrigger:
		o = a.lasting(in, side)
	}
	return o
}

// lasting is what a trigger or a boost brings before it ends.
func (a appraiser) lasting(in *Instruction, side int) (o Outlook) {
	switch {
	case in.Once || in.Op == OpTrigger && in.Moment == GameEnd && in.Lasts.isLong():
		o.Add(a.firing(in, side), a.chance(in.If))
	case in.Lasts.isLong():
		o.Add(a.perRound(in, side), typicalRounds*whole)
	default:
		o = a.perRound(in, side)
	}
	return o
}

func (d Duration) isLong() bool { return d == forGood || d.Until == GameEnd }

func (a appraiser) perRound(in *Instruction, side int) (o Outlook) {
	if in.Op == OpTrigger {
		often := a.language.moments[in.Moment].Often
		if first := &a.Steps[in.Blocks[0]]; first.Op == OpLimit && first.Lasts.Until == RoundStart {
			often = min(often, a.amount(first))
		} else if first.Op == OpLimit && first.Lasts == forGood {
			often = min(often, a.amount(first)/typicalRounds/2)
		}
		o.Add(a.firing(in, side), often*a.chance(in.If)/whole)
		return o
	}
	things := sign(side)
	switch {
	case in.Role == YourSeat:
		things = 1
	case in.Pick == nil:
	case in.Pick.Enemy:
		things = -typicalThings
	case in.Pick.Own:
		things = typicalThings
	default:
		things = 0
	}
	o.give(in.Gives, things*int(in.Sign)*a.amount(in)*a.chance(in.If)/whole)
	return o
}

// firing is what a trigger's steps bring once.
func (a appraiser) firing(in *Instruction, side int) Outlook {
	switch {
	case in.Timed || in.Party == PartyTarget:
		return a.prospect(in.Blocks[0], side)
	case in.Party == PartyFoe || in.Party == PartySelf && a.language.moments[in.Moment].Other != 0:
		return a.prospect(in.Blocks[0], enemySide)
	case in.Party == PartyAnyone && in.Pick != nil:
		return a.picked(in.Pick, in.Blocks[0], false)
	case in.Party == PartyAnyone:
		return a.picked(&Pick{}, in.Blocks[0], false)
	}
	return a.prospect(in.Blocks[0], ownSide)
}
