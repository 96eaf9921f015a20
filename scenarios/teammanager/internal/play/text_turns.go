package play

import (
	"github.com/augur/augur/scenarios/teammanager/internal/board"
	"github.com/augur/augur/scenarios/teammanager/internal/content"
	"github.com/augur/augur/sim/cards"
)

// Card text can fill an empty hand or act between turns, so where there is any, a turn is looked for only when
// it is due.

// afterTurn returns the step that follows a manager's turn.
func (g *Game) afterTurn(who Seat) Step {
	if g.typed {
		return seatStep(EndTurn, who)
	}
	return g.turnAfter(who)
}

func (g *Game) endTurn(who Seat) {
	g.push(seatStep(NextTurn, who))
	g.befallManager(content.AtTurnEnd, who)
}

// countCardsToPlay follows a change in a hand.
func (g *Game) countCardsToPlay() {
	for who := range g.seats() {
		m := &g.Managers[who]
		if g.ToPlay[who] = min(m.Hand.Len(), playersPerWeek-int(m.fielded)); g.passed.Has(who) || g.scoring {
			g.ToPlay[who] = 0
		}
	}
}

func (g *Game) nextTurn(last Seat) {
	g.countCardsToPlay()
	if g.playsAgain != 0 {
		last, g.playsAgain = g.rightOf(g.playsAgain.First()), 0
	}
	next := g.turnAfter(last)
	if next.Kind() == BeginScoreboard {
		g.scoring = true
		g.push(next)
		g.raise(cards.Happening{Moment: content.AtScoreboardPhase})
		return
	}
	g.active = next.Seat()
	g.push(seatStep(TakeTurn, g.active))
	g.befallManager(content.AtTurnStart, g.active)
}

func (g *Game) takeTurn(who Seat) {
	if g.countCardsToPlay(); g.ToPlay[who] > 0 {
		g.push(seatStep(ChooseCommit, who))
	} else {
		g.endTurn(who)
	}
}

// typedAction is the option of an Action that is card text. Its card is then a place among the offers.
const typedAction = 63

// IsTyped reports whether an Action is card text, and not a printed sentence.
func (m Move) IsTyped() bool { return m.Kind() == MoveAction && m.option() == typedAction }

func (g *Game) typedActions(committed PlayerID) []cards.Frame {
	return g.Text.Offers(committed.Seat(), g.Announce(ToPlayer(content.AtAction, committed, Nobody)))
}

// TypedAction returns the text that such a move uses.
func (g *Game) TypedAction(committed PlayerID, m Move) cards.Frame {
	return g.typedActions(committed)[m.Option()]
}

// UpgradeBearing returns the upgrade that a frame's text is on, if it is on one that its manager holds.
func (g *Game) UpgradeBearing(f *cards.Frame) (content.UpgradeID, bool) {
	if f.You == cards.Nobody || !g.Managers[f.You].Held.Has(upgradeSlot(f.Slot)) {
		return 0, false
	}
	id := g.Managers[f.You].Upgrades.At(int(f.Slot))
	return id, g.Content.Upgrades[id].Text == g.Text.Code.Card(f.Card)
}

// listTypedActions lists the copies of a card once.
func (g *Game) listTypedActions(committed PlayerID) {
	offers := g.typedActions(committed)
	for i := range offers {
		first := 0
		for offers[first].At != offers[i].At || offers[first].Self != offers[i].Self {
			first++
		}
		if first == i {
			g.offer(cardMove(MoveAction, uint8(i)).withOption(typedAction))
		}
	}
}

// announceResult tells each team at a matchup how it has done.
func (g *Game) announceResult(m board.MatchupID) {
	r := &g.Result
	for who := range g.lastToFirst {
		switch {
		case !r.present.Has(who):
		case r.Winner == NoSeat:
			g.raise(ToTeam(content.AtTying, who, m, 0))
		case r.unplaced.Has(who):
			g.losses[who]++
			g.raise(ToTeam(content.AtLosing, who, m, r.totals[r.Winner]-r.totals[who]))
		default:
			g.wins[who]++
			g.raise(ToTeam(content.AtWinning, who, m, r.margin(who)))
		}
	}
}
