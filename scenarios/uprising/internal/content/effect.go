package content

import (
	"slices"
	"strings"

	"github.com/augur/augur/sim/cards"
	"github.com/augur/augur/sim/spec"
)

// EffectID indexes [Content.Effects].
type EffectID uint16

// EffectIn returns the place of a verb's or a cost's arguments, which the compiler leaves in its first.
func EffectIn(in *cards.Instruction) EffectID { return EffectID(in.Args[0]) }

// Effect holds the arguments of a verb or a cost, but for its amount. Its fields are named for the words of the
// patterns in language_verbs.go.
type Effect struct {
	Op Op
	// N is a number that is no amount, and Extra what a stand-in's scale adds to the amount.
	N, Extra, Instead int
	Threat            uint8
	What              What
	Side              Side
	Piece             Piece
	Where             Place
	Whom              Whom
	Units, Into       Class
	Symbol, From      Symbol
	Goals             Goals
	// Dice is one die of the colour named, or all the dice of a strike or a wound.
	Dice Pool

	// Aimed marks a verb that acts on the target.
	Aimed, Here, All, Blanks, Troops, Fallen, ForFoe, Paid, Safely, Wall, Tower         bool
	PerSkull, PerBolt, PerToken, PerPlayer, ForGood, FromDeck, FromBox, BestHero        bool
	IfTrailing, Together, Holding, Homeward, Quietly, PlayersOnly, MoveThere, SideFirst bool
}

// What is the place of a phrase's "what" among the words that it allows.
type What uint8

// The words that the rules ask for, by phrase. Those for resources begin with the three kinds.
const (
	AnyResources      What = 3
	FeatsAndItems     What = 1
	OnlyItems         What = 2
	StartingFeats     What = 2
	ClearAnywhere     What = 1
	KillDearest       What = 1
	HighestInitiative What = 1
)

// Price returns what some of a cost in resources comes to.
func (e *Effect) Price(n int) Price {
	if e.What == AnyResources {
		return Price{Anything: n}
	}
	return Price{Named: StockOf(Resource(e.What), n)}
}

// Piece is something of an enemy's that an effect can place.
type Piece uint8

// The pieces, in the order of pieceWords.
const (
	GarrisonPiece Piece = iota
	SkeletonPiece
	CursePiece
	LegionPiece
	HordePiece
	pieceKinds
)

// Side returns the enemy that a piece belongs to.
func (p Piece) Side() Side {
	if p == GarrisonPiece || p == LegionPiece {
		return Empire
	}
	return Chaos
}

// Place is a word for some hexes.
type Place uint8

// The places, in the order of placeWords.
const (
	AtHere Place = iota
	AtCapital
	AtHome
	AtEmpty
	AtEmptyNoX
	AtNoX
	AtUnexplored
	AtWithOthers
	AtSeaTower
	AtNextToHaven
	AtNextToHome
	AtNextToSeaTower
	AtFogGrave
	AtHowlingWhite
	AtScreamingSea
	AtWastes
	AtFullestHaven
	AtNearestEmpty
	AtCurseByHaven
	AtEachGarrison
	AtEachSeaTower
)

// Whom is a word for some enemies.
type Whom uint8

// The words for enemies: those of whomWords, then the decks and the groups.
const (
	ALegion Whom = iota
	AHorde
	AnyCard
	AllLegions
	AllHordes
	SelfCard
	OtherCard
	OtherHordes
	FewestTokens
	OtherCards
	BothDecks
	LegionDeck
	HordeDeck
	AllSkeletons
	AllCurses
)

// Class is a row of the units table or, below 0, one of classWords.
type Class int16

// The classes, each of which has a singular and a plural.
const (
	AnyUnits Class = -1 - 2*iota
	BasicUnits
	EliteUnits
	ArcherUnits
	RiderUnits
	WarriorUnits
)

// ClassOf returns the class that an argument stands for.
func ClassOf(argument int16) Class {
	if argument < 0 {
		return Class(argument | 1)
	}
	return Class(argument)
}

// Marks returns the kinds of a faction that are of a class.
func (f *Faction) Marks(class Class) Army {
	switch class {
	case AnyUnits:
		return ^Army(0)
	case BasicUnits:
		return f.Basics
	case EliteUnits:
		return ^f.Basics
	case ArcherUnits:
		return f.Archers
	case RiderUnits:
		return f.Riders
	case WarriorUnits:
		return ^(f.Archers | f.Riders)
	}
	for kind := range f.Units {
		if f.Units[kind].Row == int(class) {
			return AllOf(UnitKind(kind))
		}
	}
	return 0
}

// placeIn returns that of a word in a list whose plurals follow all its singulars, or -1.
func placeIn(list, word string, singulars int) int {
	return slices.Index(strings.Split(list, "|"), word) % singulars
}

func readClass(w spec.Step, name string) Class {
	if i := slices.Index(strings.Split(classWords, "|"), w.Word(name)); i >= 0 {
		return ClassOf(int16(-1 - i))
	}
	return Class(w.Int(name))
}

func readEffect(in *cards.Instruction, w spec.Step) Effect {
	e := Effect{
		Op: Op(in.Term.Op), Instead: w.Int("instead"), Threat: uint8(w.Int("level")), What: What(w.Int("what")),
		Side: Side(w.Int("side")), Piece: Piece(w.Int("piece")) % pieceKinds, Where: Place(w.Int("where")),
		Whom: Whom(w.Int("whom")), Units: readClass(w, "unit"), Into: readClass(w, "into"), From: Symbol(w.Int("from")),
		Symbol: Symbol(max(0, placeIn(symbolWords, w.Word("symbol"), int(SymbolKinds)))),

		Aimed: in.Of != 0, Here: w.Has("here"), All: w.Has("all"), Fallen: w.Has("fallen"), ForFoe: w.Has("foe"),
		Paid: w.Has("slay"), Safely: w.Has("safely"), Blanks: strings.HasPrefix(w.Word("die"), "blank") && w.Int("die") < 0,
		PerSkull: w.Has("skull"), PerBolt: w.Has("bolt"), PerToken: w.Has("token"), PerPlayer: w.Has("player"),
		ForGood: w.Has("good"), FromDeck: w.Has("deck"), FromBox: w.Has("box"), BestHero: w.Has("best"),
		IfTrailing: w.Has("trailing"), Together: w.Has("together"), Holding: w.Has("holding"), Homeward: w.Has("homeward"),
		Quietly: w.Has("quietly"), PlayersOnly: w.Has("only"), MoveThere: w.Has("move"), SideFirst: w.Has("first"),
	}
	if w.IntOr("die", -1) >= 0 {
		e.Dice = DiceOf(Colour(w.Int("die")), 1)
	}
	switch e.Op {
	case OpFortify:
		e.Wall, e.Tower = w.Word("what") != "tower", w.Word("what") != "wall"
	case OpGain, OpLoseStock, OpGive, PayStock:
		if e.What = AnyResources; slices.Contains(ResourceNames, w.Word("what")) {
			e.What = What(slices.Index(ResourceNames, w.Word("what")))
		}
	case OpOccupy:
		e.Piece %= 2
	case OpRemove:
		e.Piece = Piece(placeIn(troopWords, w.Word("troop"), 4))
		e.Troops = e.Piece > CursePiece
	case OpDestroyUnits:
		e.Side = Side(w.IntOr("side", int(Chaos)))
	case OpWound:
		e.Whom, e.N = AnyCard, w.Int("hits")
		e.Dice *= Pool(e.N)
	case OpStrike:
		e.Dice = e.Dice*Pool(w.Int("n")) + DiceOf(Colour(w.Int("second")), w.Int("more"))
	case OpThrow:
		e.N = w.Int("worth")
	case OpActivate:
		if w.Has("group") {
			e.Whom, e.N = AllSkeletons+Whom(w.Int("group")), w.IntOr("count", 1)
		}
	}
	return e
}
