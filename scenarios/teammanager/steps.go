package teammanager

import "github.com/augur/augur/sim"

// task is what a pending step does. Those before chooseCommit need no decision.
type task uint8

const (
	startWeek task = iota
	nextTurn
	useSkills
	useDownedSkills
	rollTackle
	settleDice
	resolveTackle
	rollForInjury
	ejectPlayers
	useScoreboardAbilities
	grabMidfieldBall
	determineWinner
	awardPayouts
	collectPayout
	drawOffer
	clearPitch
	revealImprovements
	shuffleFreebooter
	endWeek

	chooseCommit
	chooseLeftovers
	chooseSkillSet
	choosePass
	chooseSprint
	chooseSprintDiscard
	chooseTackle
	chooseRegeneration
	chooseDodge
	chooseDie
	chooseGuard
	chooseStand
	chooseReceiver
	chooseThrow
	chooseBite
	chooseTokensToTake
	chooseRevealedToken
	chooseScapegoat
	choosePeek
	chooseSwap
	chooseAction
	chooseResponse
	chooseCasualty
	chooseFacing
	choosePlacing
	choosePayout
	chooseDraft
	chooseBoxed
	chooseLowestStar
)

func (s *state) Apply(chosen sim.Move) sim.Turn {
	s.makeMove(s.pending.pop(), move(chosen))
	return s.playOn()
}

func (s *state) Turn() sim.Turn {
	if s.over {
		return sim.Turn{}
	}
	next := s.pending.top()
	s.listMoves(next)
	return sim.Turn{Seat: next.seat(), Moves: s.moves.room[:s.moves.size]}
}

// maxStepsPerWeek is over twenty times what a real week takes. It ends a loop in a user's cards.
const maxStepsPerWeek = 20_000

// playOn takes steps until one has several legal moves.
func (s *state) playOn() sim.Turn {
	for !s.over {
		if s.stepsTaken++; s.stepsTaken > maxStepsPerWeek || s.pending.overflows() {
			s.over, s.cutOff = true, true
			break
		}
		next := s.pending.top()
		if next.task() < chooseCommit {
			s.pending.pop()
			s.perform(next)
			continue
		}
		s.listMoves(next)
		switch size := s.moves.size; {
		case size > mostMoves:
			s.over, s.cutOff = true, true
		case size > 1:
			return sim.Turn{Seat: next.seat(), Moves: s.moves.room[:size]}
		case size == 1:
			if s.narrating {
				s.tellForced(next.seat(), move(s.moves.room[0]))
			}
			s.makeMove(s.pending.pop(), move(s.moves.room[0]))
		default:
			s.pending.pop()
		}
	}
	s.recordTackles()
	return sim.Turn{}
}

func (s *state) perform(at step) {
	switch at.task() {
	case startWeek:
		s.startWeek()
	case nextTurn:
		s.nextTurn()
	case useSkills:
		s.useSkills(at.player(), skillRun(at.detail()))
	case useDownedSkills:
		s.useDownedSkills(at.player(), skillRun(at.detail()))
	case rollTackle:
		s.rollTackle()
	case settleDice:
		s.settleDice()
	case resolveTackle:
		s.resolveTackle()
	case rollForInjury:
		s.rollForInjury(at.player(), culprit{at.seat(), at.other()})
	case ejectPlayers:
		s.ejectPlayers(matchupID(at.detail()))
	case useScoreboardAbilities:
		s.useScoreboardAbilities(matchupID(at.detail()))
	case grabMidfieldBall:
		s.grabMidfieldBall(at.player())
	case determineWinner:
		s.determineWinner(matchupID(at.detail()))
	case awardPayouts:
		s.awardPayouts(matchupID(at.detail()))
	case collectPayout:
		s.collect(at, 0)
	case drawOffer:
		s.drawOffer(at.seat(), deckID(at.detail()), int(at.detail()>>8))
	case clearPitch:
		s.clearPitch(matchupID(at.detail()))
	case revealImprovements:
		s.revealImprovements(at.seat())
	case shuffleFreebooter:
		s.shuffleFreebooter(at.seat())
	case endWeek:
		s.endWeek()
	default:
	}
}

// listMoves fills s.moves and changes nothing else. A step that has lost its point has none.
func (s *state) listMoves(at step) {
	s.moves.size = 0
	switch at.task() {
	case chooseCommit:
		s.listCommits(at.seat())
	case chooseLeftovers:
		s.listDiscards(at.seat())
		s.allowDeclining()
	case chooseSkillSet:
		s.listSkillSets(at.player())
	case choosePass:
		s.listOptional(movePassBall, s.canPass(at.player()))
	case chooseSprint:
		s.listOptional(moveSprint, s.manager(at.seat()).canDraw())
	case chooseSprintDiscard:
		s.listDiscards(at.seat())
	case chooseTackle:
		s.listTackles(at)
	case chooseRegeneration:
		s.listOptional(moveRegenerate, s.downed.Has(at.player()))
	case chooseDodge:
		s.listOptional(moveDodge, true)
	case chooseDie:
		s.listDice()
	case chooseGuard:
		s.listPlayers(moveGuard, s.guards(s.tackle.target)&^s.tackle.guards)
		s.allowDeclining()
	case chooseStand:
		s.listPlayers(moveStand, s.teamMates(at.player())&s.downed)
		s.allowDeclining()
	case chooseReceiver:
		s.listReceivers(at)
	case chooseThrow:
		s.listThrows(at.player())
	case chooseBite:
		s.listPlayers(moveBite, s.thralls(at.player()))
		s.allowDeclining()
	case chooseTokensToTake:
		s.listTokensToTake(at.player())
	case chooseRevealedToken:
		s.listRevealedTokens(at.player(), moveKind(at.detail()))
	case chooseScapegoat:
		s.listPlayers(movePassWhistles, s.teamMates(at.player()))
		s.allowDeclining()
	case choosePeek:
		s.listPeeks(at)
	case chooseSwap:
		s.listOptional(moveSwapToken, s.supply.Len() > 0)
	case chooseAction:
		s.listActions(at.player())
	case chooseResponse:
		s.listResponses(at)
	case chooseCasualty:
		s.listPlayers(moveFall, s.matchup(matchupID(at.detail())).players&teamOf(at.seat())&^s.downed)
	case chooseFacing:
		s.listOptional(moveTurnHighlight, !s.venueOf(matchupID(at.detail())).evenZones)
	case choosePlacing:
		s.listPlacings()
	case choosePayout:
		s.listRewards(at)
	case chooseDraft:
		s.listOffer(deckID(at.detail()))
	case chooseBoxed:
		s.listRoster(at.seat())
	case chooseLowestStar:
		s.listCards(moveStackStar.move(), s.manager(at.seat()).newStars())
	default:
	}
}

// makeMove carries out a move for the step that offered it.
func (s *state) makeMove(at step, m move) {
	switch m.kind() {
	case moveDecline:
		s.decline(at)
	case moveCommit:
		s.commit(at.seat(), m.card(), m.place(), m.option())
	case movePassWeek:
		s.passWeek(at.seat())
	case moveDiscard:
		s.discard(at, m.card())
	case moveSkillSet:
		s.play(at.player(), m.option())
	case movePassBall:
		s.passBall(at.player())
	case moveSprint:
		s.sprint(at.seat())
	case moveTackle:
		s.declareTackle(at, m.player())
	case moveStripBall:
		s.fire(ruleStripBall)
		s.releaseBall(s.matchupOf(at.player()))
	case moveRegenerate:
		s.regenerate(at.player())
	case moveDodge:
		s.dodge()
	case movePickDie:
		s.applyFace(face(m.option()))
	case moveGuard:
		s.guard(m.player())
	case moveStand:
		s.standTeamMate(ability(at.detail()), m.player())
	case moveGiveBall:
		s.receiveBall(handOver(at.detail()), m.player())
	case moveThrow:
		s.fire(ruleThrow)
		s.relocate(m.player(), m.place())
	case moveBite:
		s.bite(at.player(), m.player())
	case moveTakeToken:
		s.takeHiddenToken(at.player(), m.player())
	case moveTakeRevealed:
		s.moveRevealedToken(m.player(), m.option(), at.player())
	case moveDiscardRevealed:
		s.moveRevealedToken(m.player(), m.option(), nobody)
	case movePassWhistles:
		s.passWhistles(at.player(), m.player())
	case movePeek:
		s.peek(at.seat(), m.player())
	case moveSwapToken:
		s.swapToken(int(at.detail()))
	case moveAction:
		s.useAction(at.player(), m)
	case moveResponse:
		s.useResponse(at, m)
	case moveFall:
		s.down(m.player(), noCulprit)
	case moveTurnHighlight:
		s.turnHighlight(matchupID(at.detail()))
	case movePlace:
		s.award(seat(m.option()))
	case movePayout:
		s.collect(at, m.option())
	case moveDraftStar, moveDraftUpgrade:
		s.draft(at.seat(), deckID(at.detail()), uint8(m.card()))
	case moveBox:
		s.box(at.seat(), m.card())
	case moveStackStar:
		s.stackStar(at.seat(), m.card())
	}
}

func (s *state) decline(at step) {
	if at.task() == chooseReceiver && handOver(at.detail()) == insteadOfGaining {
		s.takeBall(at.player())
	}
}
