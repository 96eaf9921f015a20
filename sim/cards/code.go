package cards

import (
	"math"

	"github.com/augur/augur/sim/kit"
	"github.com/augur/augur/sim/spec"
)

// Code is all of a scenario's card text, compiled. It is immutable.
type Code struct {
	// Steps is indexed by [Program].
	Steps []Instruction
	// Awaits holds the moments that some text waits for, and Boosted the traits that some text changes.
	Awaits  Moments
	Boosted Traits
	// Rules are the cards that are always in play, house rules last.
	Rules []*Card

	language *Language
	seats    int
	cards    []*Card
	nodes    []node
	ledger   []spec.Rule
	tallies  []string
	// lines and prospects are indexed as Steps is.
	lines     []line
	prospects [][sides]Outlook
}

// Program is the place of an instruction. Instructions are linked, and End ends a program.
type Program uint16

// End is also the program that does nothing.
const End Program = 0

// Op is a kind of instruction.
type Op uint8

// The ops. The blocks of those up to OpPay run on into Next, and the others' end.
const (
	OpEnd Op = iota
	// OpVerb is one of the game's own, and OpCost one that a pay asks for.
	OpVerb
	OpCost
	OpAim
	OpTarget
	OpRoll
	OpScore
	OpTally
	OpBoost
	OpIf
	OpEither
	OpMay
	OpTheyPick
	OpUpTo
	// OpPay has its costs in Blocks[2]. They run on into Blocks[0], and Blocks[1] is for when they cannot be paid.
	OpPay

	OpEach
	OpRepeat
	OpAsTarget
	OpLimit
	OpTrigger
)

// Instruction is one step of a card's text. Its Op says which of the other fields it uses.
type Instruction struct {
	Op   Op
	Next Program
	// Blocks holds the steps in parentheses, and Branches is how many of them may be picked.
	Blocks   [4]Program
	Branches uint8
	// Term is the verb, the cost or the trait. A roll has its sides in Args[0], and a tally its number and its change.
	Term
	// Amount is [One] if the text gives none.
	Amount Expr
	// If is the condition of an if, or that under which a trigger or a boost holds.
	If Expr
	// Pick is what an aim, an each or a boost is for, or what a trigger's subject must be.
	Pick *Pick
	// Role is the new target, or whose points or tally it is.
	Role Role
	// Sign is -1 for points or a trait that go down. ToYou hands the points on.
	Sign  int8
	ToYou bool

	Moment Moment
	Party  Party
	// Timed marks an at, whose steps keep the target. Once ends a trigger when it fires.
	Timed, Once bool
	// Lasts is how long a boost, a trigger or the uses of a limit last. A firm limit is spent even if nothing is done.
	Lasts Duration
	Firm  bool
}

// Term is one of the game's words with its arguments.
type Term struct {
	*Word
	// Args holds the pattern's numbers, and the places of its words and rows, in order.
	Args [4]int16
}

// Absent stands in [Term.Args] for an argument that was left out.
const Absent = math.MinInt16

// Duration ends when a moment is raised or, if Yours, raised for something of yours.
type Duration struct {
	Until Moment
	Yours bool
}

// forGood ends at a moment that no game has.
var forGood = Duration{Until: 63}

// Party says to whom a happening must happen. A game's own parties are its [Word.Op].
type Party uint8

// A game numbers its own from FirstParty.
const (
	PartyAnyone Party = iota
	PartySelf
	PartyYou
	PartyFoe
	PartyTarget
	FirstParty
)

// Trait is the [Word.Op] of something that a boost changes.
type Trait uint8

// Traits is a set of traits.
type Traits = kit.Set[Trait]

// CardID numbers the compiled cells.
type CardID uint16

// Card is one cell of text, compiled.
type Card struct {
	ID   CardID
	Name string
	// Start is what playing it does or, for standing text, what it does on coming into play.
	Start Program
	// Triggers and Boosts hold while it is in play.
	Triggers, Boosts []Program
	Awaits           Moments
	Boosted          Traits
	// Keywords are the steps in its column's own phrases, which are left to the game.
	Keywords []spec.Step
	// Once is about what it brings whoever plays or holds it, and PerRound what it brings in each round of play.
	Once, PerRound Outlook

	text    Text
	setting Setting
	ruled   bool
	rule    spec.RuleID
	order   []Program
	aims    int
	// atEnds is the part of Once that comes at the start or the end of the game.
	atEnds Outlook
}

// Stands reports whether a card does anything for as long as it is in play.
func (c *Card) Stands() bool { return c.Awaits != 0 || c.Boosted != 0 }

// Play returns the frame that starts a card. The happening is the one that it answers, if any.
func (c *Card) Play(by Bearer, h Happening) Frame {
	return Frame{At: c.Start, Card: c.ID, Bearer: by, Happening: h, Target: by.Self}
}

// Card returns a card by its id.
func (c *Code) Card(id CardID) *Card { return c.cards[id] }

// Written returns the step that an instruction was made from, for a verb with more to it than its [Term].
func (c *Code) Written(at Program) spec.Step { return c.lines[at].step }

// CardAt returns the card that holds an instruction.
func (c *Code) CardAt(at Program) *Card { return c.lines[at].card }

// Where locates the cell that holds an instruction.
func (c *Code) Where(at Program) spec.Where { return c.lines[at].card.text.Value.Where }

// HouseRules implements [sim.CardText].
func (c *Code) HouseRules() []spec.Rule { return c.ledger }

// line is what play does not need of an instruction.
type line struct {
	card *Card
	step spec.Step
	// before is what was known as the step began.
	before scope
	blocks [4][]Program
	// lasting is false for a trigger or a boost that holds for as long as its card does.
	lasting bool
	// period names what Lasts stands for, if the text gave it as one.
	period string
}

// Expr is a compiled amount or condition. A condition holds if it is above 0.
type Expr uint16

// One is also the condition that always holds.
const One Expr = 0

type nodeKind uint8

const (
	number nodeKind = iota
	plus
	minus
	capped
	floored
	per

	atLeast
	atMost
	above
	below
	equal
	unequal
	both
	oneOf
	not
	passes
	some

	gameCount
	howMany
	total
	highest
	lowest
	tally
	round
	points
	lead
	ahead
	behind
	rolled
	chosen
	amount
	done
)

// node is one operation of an amount or a condition.
type node struct {
	kind nodeKind
	role Role
	a, b Expr
	// n is a number, or the number of a tally. A per is n for each divisor.
	n, divisor int32
	term       Term
	pick       *Pick

	// typical is a guess at the value in hundredths, for when there is no position to ask.
	typical int32
	step    spec.Step
	holder  holder
}

// Constant returns the value of an amount that is the same in every position.
func (c *Code) Constant(e Expr) (int, bool) { return int(c.nodes[e].n), c.nodes[e].kind == number }

// Count returns the game's count, and whose it is, if an amount is that and no more.
func (c *Code) Count(e Expr) (Term, Role, bool) {
	n := &c.nodes[e]
	if n.kind == per && n.n == 1 && n.divisor == 1 {
		n = &c.nodes[n.a]
	}
	return n.term, n.role, n.kind == gameCount
}

// Counts tells of each of the game's counts that an amount or a condition reads.
func (c *Code) Counts(e Expr, visit func(Term)) {
	if e == One {
		return
	}
	n := &c.nodes[e]
	if n.kind == gameCount {
		visit(n.term)
	}
	if n.pick != nil {
		c.Counts(n.pick.Where, visit)
		c.Counts(n.pick.Best, visit)
	}
	c.Counts(n.a, visit)
	c.Counts(n.b, visit)
}

// Pick says which things a step is about.
type Pick struct {
	// Noun is 0 if the filters apply to a thing of any kind.
	Noun    Noun
	Filters []Filter
	// These are the shared filters. Where and Best see each thing as the target.
	Own, Enemy, Other, Random bool
	Where, Best               Expr
	// Wants is 1 or -1 if only the things with the most or the least of Best will do.
	Wants int8

	// asThemselves is false for "rival", whose steps stay yours.
	asThemselves bool
	self         holder
	picked       string
}

// Filter is one of the game's filters, or with Not its opposite.
type Filter struct {
	Term
	Not  bool
	step spec.Step
}

// Acts reports whether the things of an each do its steps as their own, as seats do.
func (p *Pick) Acts() bool { return p.asThemselves }
