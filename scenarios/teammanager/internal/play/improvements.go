package play

import (
	"github.com/augur/augur/scenarios/teammanager/internal/content"
	"github.com/augur/augur/sim/kit"
)

func (g *Game) beginImprovements() {
	g.push(seatStep(EndWeek, g.first))
	for who := range g.lastToFirst {
		g.push(seatStep(RevealImprovements, who))
	}
}

// revealImprovements brings a manager's pile into play: upgrades, then Freebooters, then other Stars. It
// comes back after each choice, for the rest.
func (g *Game) revealImprovements(who Seat) {
	m := &g.Managers[who]
	for i := range m.NewUpgrades.Len() {
		id := content.UpgradeID(m.NewUpgrades.At(i))
		m.improvements++
		g.rec.Mark(g.stats.draftedUpgrades[id])
		g.gainUpgrade(who, id)
	}
	m.NewUpgrades.Clear()
	for i := range m.NewStars.Len() {
		if g.Content.Players[m.NewStars.At(i)].Freebooter || m.Perks.starsFreeboot {
			g.rec.Rule(content.RuleFreebooter)
			star := content.CardID(m.NewStars.Take(i))
			g.signStar(m, star)
			m.Discards.Push(star)
			g.push(seatStep(ShuffleFreebooter, who))
			g.push(seatStep(ChooseBoxed, who))
			return
		}
	}
	// The order is a choice only among Stars that next week's hand may have no room for.
	if m.NewStars.Len() > max(1, g.Content.HandSize-m.Hand.Len()) && g.WeeksLeft() > 0 {
		g.push(seatStep(ChooseLowestStar, who))
		return
	}
	for m.NewStars.Len() > 0 {
		g.putOnTop(m, content.CardID(m.NewStars.Pop()))
	}
}

func (g *Game) signStar(m *Manager, star content.CardID) {
	m.Stars++
	m.improvements++
	g.rec.Mark(g.stats.draftedStars[star])
}

func (g *Game) putOnTop(m *Manager, star content.CardID) {
	g.rec.Rule(content.RuleStarOnTop)
	g.signStar(m, star)
	m.DeckTop.Push(star)
}

func (g *Game) stackStar(who Seat, star content.CardID) {
	m := &g.Managers[who]
	m.NewStars.Remove(DraftID(star))
	g.putOnTop(m, star)
	g.revealImprovements(who)
}

// listRoster goes by id, so that the moves say nothing of the deck's order.
func (g *Game) listRoster(who Seat) {
	var roster kit.WideSet[content.CardID]
	g.EachCard(&g.Managers[who], func(card content.CardID) { roster.Add(card) })
	for card := range roster.All {
		g.offer(cardMove(MoveBox, card))
	}
	g.allowDeclining()
}

func (g *Game) box(who Seat, card content.CardID) {
	g.Boxed.Push(card)
	if m := &g.Managers[who]; !m.Discards.Remove(card) && !m.Deck.Remove(card) && !m.DeckTop.Remove(card) {
		g.takeFromHand(m, card)
	}
}

func (g *Game) shuffleFreebooter(who Seat) {
	m := &g.Managers[who]
	kit.Pour(&m.DeckTop, &m.Deck)
	kit.Pour(&m.Discards, &m.Deck)
	g.revealImprovements(who)
}

func (g *Game) endWeek() {
	if g.WeeksLeft() == 0 {
		g.endSeason()
		return
	}
	g.first = g.LeftOf(g.first)
	g.startWeek()
}
