package play

import (
	"github.com/augur/augur/scenarios/teammanager/internal/board"
	"github.com/augur/augur/scenarios/teammanager/internal/content"
	"github.com/augur/augur/sim"
)

// MoveKind is what a move does.
type MoveKind uint8

// Their order is that of the names of the fact "move".
const (
	MoveDecline MoveKind = iota
	MovePassWeek
	MoveSprint
	MoveCommit
	MoveDiscard
	MoveSkillSet
	MovePassBall
	MoveTackle
	MoveStripBall
	MoveRegenerate
	MoveDodge
	MovePickDie
	MoveGuard
	MoveStand
	MoveGiveBall
	MoveThrow
	MoveBite
	MoveTakeToken
	MoveClaimToken
	MoveDiscardToken
	MovePassWhistles
	MovePeek
	MoveSwapToken
	MoveAction
	MoveResponse
	MoveFall
	MoveTurnHighlight
	MoveSettleTie
	MovePayout
	MoveDraftStar
	MoveDraftUpgrade
	MoveBox
	MoveStackStar
	MoveOption
)

// Move packs a kind with what it needs of a card or upgrade, a player, a place and a small option. That is one
// argument more than a kit.Choice has, and a search breaks ties by these bits.
type Move sim.Move

func cardMove[T ~uint8](kind MoveKind, card T) Move { return Move(kind) | Move(card)<<8 }

func (m Move) on(p PlayerID) Move        { return m | Move(p)<<16 }
func (m Move) to(place board.Place) Move { return m | Move(place)<<22 }
func (m Move) withOption(n int) Move     { return m | Move(n)<<26 }
func (m Move) option() int               { return int(m >> 26) }

// Kind returns what the move does.
func (m Move) Kind() MoveKind { return MoveKind(m) }

// Card returns the player card that is committed, discarded, drafted, boxed or stacked.
func (m Move) Card() content.CardID { return content.CardID(m >> 8) }

// Upgrade returns the upgrade that is used or drafted.
func (m Move) Upgrade() content.UpgradeID { return content.UpgradeID(m >> 8) }

// Player returns the player that the move is made on.
func (m Move) Player() PlayerID { return PlayerID(m >> 16 % MaxPlayers) }

// Place returns where a player goes, or the Highlight that is replaced.
func (m Move) Place() board.Place { return board.Place(m >> 22 % board.MaxPlaces) }

// SkillSet returns the skill set that a player is played with.
func (m Move) SkillSet() int { return m.option() }

// Skill returns the extra skill that an Action gives.
func (m Move) Skill() content.Skill { return content.Skill(m.option()) }

// TokenKind returns the revealed token that is claimed or discarded.
func (m Move) TokenKind() content.TokenKindID { return content.TokenKindID(m.option()) }

// Face returns the result that is picked.
func (m Move) Face() content.Face { return content.Face(m.option()) }

// Die returns the die that is rolled again.
func (m Move) Die() int { return m.option() }

// Seat returns the team that a tie is settled for.
func (m Move) Seat() Seat { return Seat(m.option()) }

// Option returns what is picked in a choice of card text.
func (m Move) Option() uint8 { return uint8(m >> 8) }

// Side returns the side of a payout's slash that is taken.
func (m Move) Side() int { return m.option() }

func (g *Game) offer(m Move) { g.moves.Add(sim.Move(m)) }

func (g *Game) offerOnEach(m Move, players Squad) {
	for p := range players.All {
		g.offer(m.on(p))
	}
}

func (g *Game) offerAtEach(m Move, places board.Places) {
	for ; places != 0; places = places.Rest() {
		g.offer(m.to(places.First()))
	}
}

// allowDeclining makes the moves offered so far optional.
func (g *Game) allowDeclining() { g.moves.OfferPass(MoveDecline) }

func (g *Game) offerOptional(kind MoveKind, possible bool) {
	if possible {
		g.offer(Move(kind))
		g.offer(Move(MoveDecline))
	}
}

func (g *Game) offerOptionalOn(kind MoveKind, players Squad) {
	g.offerOnEach(Move(kind), players)
	g.allowDeclining()
}

// listMoves leaves the position as it is. A step that has lost its point has no moves.
func (g *Game) listMoves(step Step) {
	g.moves.Clear()
	switch who, p := step.Seat(), step.Player(); step.Kind() {
	case ChooseCommit:
		g.listCommits(who)
	case ChooseLeftovers:
		g.listDiscards(who)
		g.allowDeclining()
	case ChooseSkillSet:
		g.listSkillSets(p)
	case ChoosePass:
		g.offerOptional(MovePassBall, g.canPass(p))
	case ChooseSprint:
		g.offerOptional(MoveSprint, g.Managers[who].canDraw())
	case ChooseSprintDiscard:
		g.listDiscards(who)
	case ChooseTackle:
		g.listTackles(step)
	case ChooseRegeneration:
		g.offerOptional(MoveRegenerate, g.Downed.Has(p))
	case ChooseDodge:
		g.offerOptional(MoveDodge, true)
	case ChooseDie:
		g.listDice()
	case ChooseGuard:
		g.offerOptionalOn(MoveGuard, g.guardsOf(p)&^g.Tackle.guards)
	case ChooseStand:
		g.offerOptionalOn(MoveStand, g.TeamMates(p)&g.Downed)
	case ChooseReceiver:
		g.listReceivers(p, step.HandOver())
	case ChooseThrow:
		g.listThrows(p)
	case ChooseBite:
		g.offerOptionalOn(MoveBite, g.thrallsBeside(p))
	case ChooseTokensToTake:
		g.listTokensToTake(p)
	case ChooseTokenToClaim:
		g.listRevealedTokens(p, MoveClaimToken)
	case ChooseTokenToDiscard:
		g.listRevealedTokens(p, MoveDiscardToken)
	case ChooseScapegoat:
		g.offerOptionalOn(MovePassWhistles, g.TeamMates(p))
	case ChoosePeek:
		g.listPeeks(p, step.ability())
	case ChooseSwap:
		g.offerOptional(MoveSwapToken, g.TokenPool.Len() > 0)
	case ChooseAction:
		g.listActions(p)
	case ChooseResponse:
		g.listResponses(step)
	case ChooseCasualty:
		g.offerOnEach(Move(MoveFall), g.Matchups[step.Matchup()].Players&TeamOf(who)&^g.Downed)
	case ChooseFacing:
		g.offerOptional(MoveTurnHighlight, !g.cardAt(step.Matchup()).EvenZones)
	case ChoosePlacing:
		g.listPlacings()
	case ChoosePayout:
		g.listRewards(step)
	case ChooseDraft:
		g.listDrafts(step.Deck().draftMove(), &g.Offer)
	case ChooseBoxed:
		g.listRoster(who)
	case ChooseLowestStar:
		g.listDrafts(MoveStackStar, &g.Managers[who].NewStars)
	case ChooseOption:
		g.listOptions()
	case ChooseDestination:
		g.offerAtEach(Move(MoveThrow).on(p), g.destinations(p))
	}
}

// makeMove carries out a move for the step that offered it.
func (g *Game) makeMove(step Step, m Move) {
	switch who, p := step.Seat(), step.Player(); m.Kind() {
	case MoveDecline:
		if step.Kind() == ChooseReceiver && step.HandOver() == InsteadOfGaining {
			g.takeBall(p)
		}
	case MoveCommit:
		g.commit(who, m.Card(), m.Place(), m.SkillSet())
	case MovePassWeek:
		g.passWeek(who)
	case MoveDiscard:
		g.discard(step, m.Card())
	case MoveSkillSet:
		g.mark(p)
		g.resolvePlayer(p, m.SkillSet())
	case MovePassBall:
		g.passBall(p)
	case MoveSprint:
		g.sprint(p)
	case MoveTackle:
		g.declareTackle(step, m.Player())
	case MoveStripBall:
		g.stripBall(p)
	case MoveRegenerate:
		g.regenerate(p)
	case MoveDodge:
		g.dodge()
	case MovePickDie:
		g.applyFace(m.Face())
	case MoveGuard:
		g.guard(m.Player())
	case MoveStand:
		g.standTeamMate(m.Player(), step.ability())
	case MoveGiveBall:
		g.receiveBall(m.Player(), step.HandOver())
	case MoveThrow:
		g.throw(step, m.Player(), m.Place())
	case MoveBite:
		g.bite(p, m.Player())
	case MoveTakeToken:
		g.takeHiddenToken(p, m.Player())
	case MoveClaimToken:
		g.moveRevealedToken(m.TokenKind(), m.Player(), p)
	case MoveDiscardToken:
		g.moveRevealedToken(m.TokenKind(), m.Player(), Nobody)
	case MovePassWhistles:
		g.passWhistles(p, m.Player())
	case MovePeek:
		g.peek(who, m.Player())
	case MoveSwapToken:
		g.swapToken(step.Token())
	case MoveAction:
		g.useAction(p, m)
	case MoveResponse:
		g.useResponse(step, m)
	case MoveFall:
		g.down(m.Player(), noCulprit)
	case MoveTurnHighlight:
		g.turnHighlight(step.Matchup())
	case MoveSettleTie:
		g.awardPlace(m.Seat())
	case MovePayout:
		g.collect(step, m.Side())
	case MoveDraftStar:
		g.draft(step, DraftID(m.Card()))
	case MoveDraftUpgrade:
		g.draft(step, DraftID(m.Upgrade()))
	case MoveBox:
		g.box(who, m.Card())
	case MoveStackStar:
		g.stackStar(who, m.Card())
	case MoveOption:
		g.Text.Choose(m.Option())
	}
}
