package content

import "github.com/augur/augur/sim/cards"

// Face is a result on the tackle die.
type Face uint8

// The results, from the tackler's best. FaceKinds is their number.
const (
	TargetDown Face = iota
	Miss
	TacklerDown
	FaceKinds
)

// DieFaces is the number of sides on the tackle die.
const DieFaces = 6

func (f Face) String() string { return [...]string{"target down", "miss", "tackler down"}[f] }

// TokenKindID is a row of the cheating tokens.
type TokenKindID uint8

// TokenKind is the face of a cheating token.
type TokenKind struct {
	Name        string
	Whistle     bool
	Power, Fans int
}

// BallID is an index of [Content.Balls].
type BallID uint8

// PlainBall is the base game's.
const PlainBall BallID = 0

// Ball is the plain ball or an enchanted one.
type Ball struct {
	Name        string
	Power, Fans int
	Skill       Skill
	// EnchantedPower is set where the Star Power is the ball's own effect.
	EnchantedPower bool
	// Text is borne by its carrier. It may be nil.
	Text *cards.Card
}

// Contracts is the pool of Cabalvision Contracts.
type Contracts struct {
	// Values and Counts are by kind of token. Tokens has the fans on every one, and Total their sum.
	Values, Counts, Tokens []int
	Total                  int
	// EmptyPoolFans is what a contract icon pays when no token is left.
	EmptyPoolFans int
}

// RoundedMean returns the mean of the tokens, in whole fans.
func (c *Contracts) RoundedMean() int { return (c.Total + len(c.Tokens)/2) / max(1, len(c.Tokens)) }
