package teammanager

import "github.com/augur/augur/sim"

type moveKind uint8

const (
	moveDecline moveKind = iota
	movePassWeek
	// The kinds up to moveSprint have no facts but their names.
	moveSprint
	moveCommit
	moveDiscard
	moveSkillSet
	movePassBall
	moveTackle
	moveStripBall
	moveRegenerate
	moveDodge
	movePickDie
	moveGuard
	moveStand
	moveGiveBall
	moveThrow
	moveBite
	moveTakeToken
	moveTakeRevealed
	moveDiscardRevealed
	movePassWhistles
	movePeek
	moveSwapToken
	moveAction
	moveResponse
	moveFall
	moveTurnHighlight
	movePlace
	movePayout
	moveDraftStar
	moveDraftUpgrade
	moveBox
	moveStackStar
)

var moveNames = []string{
	moveDecline: "decline", moveCommit: "commit", movePassWeek: "pass_week", moveDiscard: "discard", moveSkillSet: "skill_set",
	movePassBall: "pass_ball", moveSprint: "sprint", moveTackle: "tackle", moveStripBall: "strip_ball", moveRegenerate: "regenerate",
	moveDodge: "dodge", movePickDie: "pick_die", moveGuard: "guard", moveStand: "stand", moveGiveBall: "give_ball", moveThrow: "throw",
	moveBite: "bite", moveTakeToken: "take_token", moveTakeRevealed: "take_revealed_token", moveDiscardRevealed: "discard_revealed_token",
	movePassWhistles: "pass_whistles", movePeek: "peek", moveSwapToken: "swap_token", moveAction: "action", moveResponse: "response",
	moveFall: "fall", moveTurnHighlight: "turn_highlight", movePlace: "settle_tie", movePayout: "payout",
	moveDraftStar: "draft_star", moveDraftUpgrade: "draft_upgrade", moveBox: "box", moveStackStar: "stack_star",
}

// move packs a kind with what it needs of a card or upgrade, a player, a place and a small option.
type move sim.Move

func (k moveKind) move() move { return move(k) }

func (m move) withCard(c cardID) move       { return m | move(c)<<8 }
func (m move) withUpgrade(u upgradeID) move { return m | move(u)<<8 }
func (m move) withPlayer(p playerID) move   { return m | move(p)<<16 }
func (m move) withPlace(p place) move       { return m | move(p)<<22 }
func (m move) withOption(n int) move        { return m | move(n)<<26 }

func (m move) kind() moveKind     { return moveKind(m) }
func (m move) card() cardID       { return cardID(m >> 8) }
func (m move) upgrade() upgradeID { return upgradeID(m >> 8) }
func (m move) player() playerID   { return playerID(m >> 16 & 63) }
func (m move) place() place       { return place(m >> 22 & 15) }
func (m move) option() int        { return int(m >> 26) }

// mostMoves is over what every card with three skill sets, at every place, comes to.
const mostMoves = 1 << 12

// moveList holds the legal moves. Too many overwrite the first, and the season is then cut off.
type moveList struct {
	size uint
	room [mostMoves]sim.Move
}

func (s *state) list(m move) {
	s.moves.room[s.moves.size%mostMoves] = sim.Move(m)
	s.moves.size++
}

// allowDeclining makes the moves listed so far optional.
func (s *state) allowDeclining() {
	if s.moves.size > 0 {
		s.list(moveDecline.move())
	}
}

func (s *state) listOptional(kind moveKind, possible bool) {
	if possible {
		s.list(kind.move())
		s.list(moveDecline.move())
	}
}

func (s *state) listPlayers(kind moveKind, players squad) { s.listEach(kind.move(), players) }

func (s *state) listEach(m move, players squad) {
	for ; players != 0; players = players.Rest() {
		s.list(m.withPlayer(players.First()))
	}
}

// idSet is a set of cards or upgrades, which keeps copies of one card from being listed twice.
type idSet [4]uint64

// add reports whether the id is new to the set.
func (set *idSet) add(id uint8) bool {
	word, bit := &set[id/64], uint64(1)<<(id%64)
	fresh := *word&bit == 0
	*word |= bit
	return fresh
}

func (set *idSet) has(id uint8) bool { return set[id/64]&(1<<(id%64)) != 0 }
