package play

import (
	"github.com/augur/augur/scenarios/teammanager/internal/board"
	"github.com/augur/augur/scenarios/teammanager/internal/content"
	"github.com/augur/augur/sim/kit"
)

// StepKind is what a pending step does.
type StepKind uint8

// The kinds from ChooseCommit on are decisions.
const (
	UseSkills StepKind = iota
	UseDownedSkills
	RollTackle
	SettleDice
	ResolveTackle
	RollForInjury
	BeginScoreboard
	EjectPlayers
	UseScoreboardAbilities
	GrabMidfieldBall
	DetermineWinner
	AwardPayouts
	CollectPayout
	DrawOffer
	ClearPitch
	RevealImprovements
	ShuffleFreebooter
	EndWeek
	DraftStartingImprovements
	StartWeek
	NextWeek
	SettleSeason
	RunText
	NextTurn
	TakeTurn
	EndTurn
	BeginTackle
	AbandonTackle

	ChooseCommit
	ChooseLeftovers
	ChooseSkillSet
	ChoosePass
	ChooseSprint
	ChooseSprintDiscard
	ChooseTackle
	ChooseRegeneration
	ChooseDodge
	ChooseDie
	ChooseGuard
	ChooseStand
	ChooseReceiver
	ChooseThrow
	ChooseBite
	ChooseTokensToTake
	ChooseTokenToClaim
	ChooseTokenToDiscard
	ChooseScapegoat
	ChoosePeek
	ChooseSwap
	ChooseAction
	ChooseResponse
	ChooseCasualty
	ChooseFacing
	ChoosePlacing
	ChoosePayout
	ChooseDraft
	ChooseBoxed
	ChooseLowestStar
	ChooseOption
	ChooseDestination
)

func (k StepKind) isChoice() bool { return k >= ChooseCommit }

// Step is a piece of play that is still to happen. The agenda is a stack, so an interrupt is pushed on top of
// what it interrupts, and a sequence is pushed last step first.
//
// A step is one word, since a season takes over a thousand. Its arguments are a row of skills or up to three small
// values, and the constructors and accessors below name them.
type Step uint64

func newStep(kind StepKind, who Seat, p PlayerID, args uint32) Step {
	return Step(kind) | Step(who)<<8 | Step(p)<<16 | Step(args)<<32
}

// Kind returns what the step does.
func (s Step) Kind() StepKind { return StepKind(s) }

// Seat returns who decides it.
func (s Step) Seat() Seat { return Seat(s >> 8) }

// Player returns who acts, or Nobody.
func (s Step) Player() PlayerID { return PlayerID(s >> 16) }

func twoArgs[A, B ~uint8](first A, second B) uint32 { return uint32(first) | uint32(second)<<8 }
func (s Step) args() uint32                         { return uint32(s >> 32) }
func (s Step) first() uint8                         { return uint8(s.args()) }
func (s Step) second() uint8                        { return uint8(s.args() >> 8) }

func playerStep(kind StepKind, p PlayerID) Step { return newStep(kind, p.Seat(), p, 0) }
func seatStep(kind StepKind, who Seat) Step     { return newStep(kind, who, Nobody, 0) }

func matchupStep(kind StepKind, who Seat, m board.MatchupID) Step {
	return newStep(kind, who, Nobody, uint32(m))
}

func payoutStep(kind StepKind, who Seat, m board.MatchupID, slot content.PayoutSlot) Step {
	return newStep(kind, who, Nobody, twoArgs(m, slot))
}

// Matchup returns where a step of the Scoreboard or of an Action happens.
func (s Step) Matchup() board.MatchupID       { return board.MatchupID(s.first()) }
func (s Step) payoutSlot() content.PayoutSlot { return content.PayoutSlot(s.second()) }

func skillsStep(kind StepKind, p PlayerID, skills content.Skills) Step {
	return newStep(kind, p.Seat(), p, uint32(skills))
}
func (s Step) skills() content.Skills { return content.Skills(s.args()) }

func abilityStep(kind StepKind, p PlayerID, by content.Ability) Step {
	return newStep(kind, p.Seat(), p, uint32(by))
}
func (s Step) ability() content.Ability { return content.Ability(s.first()) }

func chooseTackle(p, opponent PlayerID, cause tackleCause) Step {
	return newStep(ChooseTackle, p.Seat(), p, twoArgs(opponent, cause))
}

// beginTackle is a tackle that waits for text. It notes whether the tackler was downed as he declared it.
func beginTackle(p, target PlayerID, cause tackleCause, downed bool) Step {
	return newStep(BeginTackle, p.Seat(), p, twoArgs(target, cause)|uint32(kit.OneIf(downed))<<16)
}

func (s Step) wasDowned() bool { return s.args()>>16 != 0 }

func chooseResponse(p, opponent PlayerID, when content.Moment) Step {
	return newStep(ChooseResponse, p.Seat(), p, twoArgs(opponent, when))
}

// Opponent returns the other player of the tackle that a step follows from.
func (s Step) Opponent() PlayerID       { return PlayerID(s.first()) }
func (s Step) tackleCause() tackleCause { return tackleCause(s.second()) }
func (s Step) moment() content.Moment   { return content.Moment(s.second()) }

func rollForInjury(p PlayerID, by culprit) Step {
	return newStep(RollForInjury, by.seat, p, uint32(by.tackler))
}
func (s Step) culprit() culprit { return culprit{s.Seat(), s.Opponent()} }

func chooseReceiver(p PlayerID, why HandOver) Step {
	return newStep(ChooseReceiver, p.Seat(), p, uint32(why))
}

// HandOver returns why a receiver is chosen.
func (s Step) HandOver() HandOver { return HandOver(s.first()) }

func chooseSwap(who Seat, token int) Step { return newStep(ChooseSwap, who, Nobody, uint32(token)) }

// Token returns the place in [Pitch.Tokens] of the token that may be swapped.
func (s Step) Token() int { return int(s.first()) }

func drawOffer(who Seat, deck DeckID, cards, keep int) Step {
	return newStep(DrawOffer, who, Nobody, twoArgs(deck, uint8(cards))|uint32(keep)<<16)
}

func chooseDraft(who Seat, deck DeckID, keep int) Step {
	return newStep(ChooseDraft, who, Nobody, uint32(deck)|uint32(keep)<<16)
}

// Deck returns the deck of a draft.
func (s Step) Deck() DeckID     { return DeckID(s.first()) }
func (s Step) cardsToDraw() int { return int(s.second()) }
func (s Step) cardsToKeep() int { return int(s.args() >> 16) }

func (g *Game) push(step Step) { g.Agenda.Push(step) }

// perform takes a step that needs no decision.
func (g *Game) perform(step Step) {
	switch step.Kind() {
	case UseSkills:
		g.useSkills(step.Player(), step.skills())
	case UseDownedSkills:
		g.useDownedSkills(step.Player(), step.skills())
	case RollTackle:
		g.rollTackle()
	case SettleDice:
		g.resumeRoll()
	case ResolveTackle:
		g.resolveTackle()
	case RollForInjury:
		g.rollForInjury(step.Player(), step.culprit())
	case BeginScoreboard:
		g.scoreNextMatchup()
	case EjectPlayers:
		g.ejectPlayers()
	case UseScoreboardAbilities:
		g.useScoreboardAbilities(step.Matchup())
	case GrabMidfieldBall:
		g.grabMidfieldBall(step.Player())
	case DetermineWinner:
		g.determineWinner(step.Matchup())
	case AwardPayouts:
		g.awardPayouts(step.Matchup())
	case CollectPayout:
		g.collect(step, 0)
	case DrawOffer:
		g.drawOffer(step.Seat(), step.Deck(), step.cardsToDraw(), step.cardsToKeep())
	case ClearPitch:
		g.clearPitch(step.Matchup())
	case RevealImprovements:
		g.revealImprovements(step.Seat())
	case ShuffleFreebooter:
		g.shuffleFreebooter(step.Seat())
	case EndWeek:
		g.endWeek()
	case DraftStartingImprovements:
		g.draftStartingImprovements()
	case StartWeek:
		g.startWeek()
	case NextWeek:
		g.nextWeek()
	case SettleSeason:
		g.settleSeason()
	case RunText:
		g.runText()
	case NextTurn:
		g.nextTurn(step.Seat())
	case TakeTurn:
		g.takeTurn(step.Seat())
	case EndTurn:
		g.endTurn(step.Seat())
	case BeginTackle:
		g.resumeTackle(step)
	case AbandonTackle:
		g.abandonTackle(step.Player(), step.Opponent())
	}
}
