package play

import (
	"github.com/augur/augur/scenarios/teammanager/internal/content"
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/cards"
	"github.com/augur/augur/sim/kit"
)

// DeckFor returns the deck that a verb takes a Star or an upgrade from.
func (g *Game) DeckFor(who Seat, verb uint8) DeckID {
	switch verb {
	case content.VerbDraftStaff:
		return StaffDeck
	case content.VerbDraftTeamUpgrade:
		return TeamDeckOf(who)
	}
	return g.Managers[who].StarDeck
}

// mostDraftsByText leaves room in an improvement pile for the week's payouts.
const mostDraftsByText = 16

func (g *Game) doableByManager(f *cards.Frame, verb uint8, amount int) int {
	who, can := f.You, true
	switch m, deck := &g.Managers[who], g.DeckFor(who, verb); verb {
	case content.VerbDraw:
		return min(amount, m.Deck.Len()+m.DeckTop.Len()+m.Discards.Len())
	case content.VerbDiscard, content.VerbDiscardAtRandom:
		return min(amount, m.Hand.Len())
	case content.VerbDrawContract:
		return amount
	case content.VerbLoseContract:
		return min(amount, g.contractsDrawnBy(who))
	case content.VerbStealContract:
		return min(amount, g.contractsDrawnBy(Seat(f.Target.Index))) * kit.OneIf(Seat(f.Target.Index) != who)
	case content.VerbDraftStar, content.VerbDraftTeamUpgrade, content.VerbDraftStaff, content.VerbTakeStar:
		return min(amount, g.Decks[deck].Len()) * kit.OneIf(m.pileFor(deck).Len() < mostDraftsByText)
	case content.VerbRefresh:
		can = m.used != 0
	case content.VerbDiscardUpgrade:
		_, can = g.UpgradeBearing(f)
	case content.VerbPlayAgain, content.VerbPassWeek:
		can = g.ToPlay[who] > 0
	case content.VerbGoFirst:
		can = g.WeeksLeft() > 0
	}
	return kit.OneIf(can)
}

func (g *Game) doByManager(f *cards.Frame, verb uint8, n int) {
	switch who := f.You; verb {
	case content.VerbDraftStar, content.VerbDraftTeamUpgrade, content.VerbDraftStaff:
		g.beginDraft(who, g.DeckFor(who, verb), n)
	case content.VerbTakeStar:
		g.takeStarIntoHand(who)
	case content.VerbBox:
		g.push(seatStep(ChooseBoxed, who))
	case content.VerbRefresh:
		g.Managers[who].used = 0
	case content.VerbDiscardUpgrade:
		g.discardUpgrade(who, upgradeSlot(f.Slot))
	case content.VerbPlayAgain:
		g.playsAgain = sim.Only(who)
	case content.VerbPassWeek:
		g.passed |= sim.Only(who)
	case content.VerbGoFirst:
		if g.goesFirst = sim.Only(who); g.Week == 0 {
			g.first, g.opener, g.goesFirst = who, who, 0
		}
	default:
		for range n {
			g.doOnceByManager(f, verb)
		}
	}
	if g.Week > 0 {
		g.countCardsToPlay()
	}
}

func (g *Game) doOnceByManager(f *cards.Frame, verb uint8) {
	switch who := f.You; verb {
	case content.VerbDraw:
		g.drawAndTell(who)
	case content.VerbDiscard:
		g.push(seatStep(ChooseSprintDiscard, who))
	case content.VerbDiscardAtRandom:
		m := &g.Managers[who]
		hand := m.Hand
		card := g.Team(m).CardIn[hand.TakeRandom(&m.Shuffles)]
		g.tellForced(who, cardMove(MoveDiscard, card))
		g.discard(seatStep(ChooseSprintDiscard, who), card)
	case content.VerbDrawContract:
		g.drawContract(who)
	case content.VerbLoseContract:
		g.handOverContract(who, NoSeat)
	case content.VerbStealContract:
		g.handOverContract(Seat(f.Target.Index), who)
	}
}
