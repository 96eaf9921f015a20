package content

import (
	"math"
	"slices"

	"github.com/augur/augur/sim/spec"
)

// EffectID indexes [Content.Effects]. An effect links only to lower ids.
type EffectID uint16

// NoEffect does nothing.
const NoEffect EffectID = 0

// Effect is one compiled phrase of card text, which leads on to the Next. Its fields are named for the words
// of the phrases in vocabulary.go.
type Effect struct {
	Op                    Op
	N, Instead            int
	Threat                uint8
	What                  What
	Side                  Side
	Piece                 Piece
	Where                 Place
	Whom                  Whom
	Goals                 Goals
	Dice                  Pool
	Then, Otherwise, Next EffectID

	PerSkull, PerBolt, PerToken, PerPlayer, ForGood, FromDeck, FromBox, OthersOnly, BestHero bool
	IfTrailing, Together, Holding, Homeward, Quietly, PlayersOnly, MoveThere, SideFirst      bool
}

// What is the place of a phrase's "what" among the words that it allows.
type What uint8

// The words that the rules ask for, by phrase. Those of "gain" begin with the resources.
const (
	GainResources     What = 3
	GainPoints        What = 4
	RankElite         What = 1
	FeatsAndItems     What = 1
	StartingFeats     What = 2
	PayResources      What = 1
	UnlessRolled      What = 1
	ClearAnywhere     What = 1
	KillDearest       What = 1
	HighestInitiative What = 1
)

// CardText is an effect as a table gives it.
type CardText struct{ Card, Column, Text string }

func (c *compiler) addRuleEffects() {
	c.Effects, c.CardTexts = []Effect{NoEffect: {}}, map[EffectID]CardText{}
	c.SpillGarrison = c.addEffect(Effect{Op: OpPlace, N: 1, Piece: GarrisonPiece, Where: AtEmptyNoX})
	c.CallLegion = c.addEffect(Effect{Op: OpPlace, N: 1, Piece: LegionPiece, Where: AtCapital})
	c.CallHorde = c.addEffect(Effect{Op: OpPlace, N: 1, Piece: HordePiece, Where: AtEmpty})
}

func (c *compiler) addEffect(e Effect) EffectID {
	c.Effects = append(c.Effects, e)
	return EffectID(len(c.Effects) - 1)
}

func (c *compiler) readEffect(row spec.Row, column string) EffectID {
	cell := row.Get(column)
	first := c.linkPhrases(cell.Steps())
	if first != NoEffect {
		c.CardTexts[first] = CardText{row.Name, column, cell.String()}
	}
	if len(c.Effects) > math.MaxUint16 && len(c.problems) == 0 {
		c.problems.Add(cell.Where, "the tables hold more than %d steps of card text; shorten some effects", math.MaxUint16)
	}
	return first
}

func (c *compiler) linkPhrases(written []spec.Step) (first EffectID) {
	for _, w := range slices.Backward(written) {
		e := readPhrase(w)
		e.Then, e.Otherwise, e.Next = c.linkPhrases(w.Block("then")), c.linkPhrases(w.Block("otherwise")), first
		first = c.addEffect(e)
	}
	return first
}

func readPhrase(w spec.Step) Effect {
	// The plural of a word follows all the singulars, so a remainder makes them one.
	e := Effect{
		Op: Op(w.Op), N: w.Int("n"), Instead: w.Int("instead"), What: What(w.Int("what")), Side: Side(w.Int("side")),
		Piece: Piece(w.Int("piece")) % pieceKinds, Where: Place(w.Int("where")), Whom: Whom(w.Int("whom")),

		PerSkull: w.Has("skull"), PerBolt: w.Has("bolt"), PerToken: w.Has("token"), PerPlayer: w.Has("player"),
		ForGood: w.Has("good"), FromDeck: w.Has("deck"), FromBox: w.Has("box"), OthersOnly: w.Has("other"),
		BestHero: w.Has("best"), IfTrailing: w.Has("trailing"), Together: w.Has("together"), Holding: w.Has("holding"),
		Homeward: w.Has("homeward"), Quietly: w.Has("quietly"), PlayersOnly: w.Has("only"), MoveThere: w.Has("there"),
		SideFirst: w.Has("first"),
	}
	if w.Has("die") {
		e.Dice = DiceOf(Colour(w.Int("die")), w.IntOr("n", 1)) + DiceOf(Colour(w.Int("second")), w.Int("more"))
	}
	switch e.Op {
	case OpPlace:
		e.Threat = uint8(w.Int("level"))
	case OpRecruit, OpSurrender:
		e.What %= 2
	case OpOccupy:
		e.Piece %= 2
	case OpWound:
		e.Whom = AnyCard
	case OpIfRolled:
		e.Goals = Goals{Skulls: uint8(w.Int("skull_goal")), Shields: uint8(w.Int("shield_goal")),
			Bolts: uint8(w.Int("bolt_goal")), Symbols: uint8(w.Int("symbol_goal")), Needed: 1}
	case OpActivate:
		if w.Has("group") {
			e.Whom, e.N = AllSkeletons+Whom(w.Int("group")), w.IntOr("n", 1)
		}
	}
	return e
}
