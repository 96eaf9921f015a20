package play

import (
	"github.com/augur/augur/scenarios/teammanager/internal/content"
	"github.com/augur/augur/sim/cards"
	"github.com/augur/augur/sim/kit"
)

func (g *Game) beginImprovements() {
	g.push(seatStep(EndWeek, g.first))
	g.lineUpImprovements()
}

func (g *Game) lineUpImprovements() {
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
			star := content.CardID(m.NewStars.Take(i))
			g.signStar(who, star)
			g.rec.Rule(content.RuleFreebooter)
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
		g.putOnTop(who, content.CardID(m.NewStars.Pop()))
	}
}

func (g *Game) signStar(who Seat, star content.CardID) {
	m := &g.Managers[who]
	if m.Stars++; g.rec.Narrating() {
		g.rec.Say("star", "%s joins the team of seat %d", g.Content.Players[star].Name, who+1)
	}
	m.improvements++
	g.markScores()
	g.rec.Mark(g.stats.draftedStars[star])
	g.befallManager(content.AtSigning, who)
}

func (g *Game) putOnTop(who Seat, star content.CardID) {
	g.signStar(who, star)
	g.rec.Rule(content.RuleStarOnTop)
	g.Managers[who].DeckTop.Push(star)
}

func (g *Game) stackStar(who Seat, star content.CardID) {
	m := &g.Managers[who]
	m.NewStars.Remove(DraftID(star))
	g.putOnTop(who, star)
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

// Improvements returns the Stars and upgrades that have joined the team.
func (m *Manager) Improvements() int { return m.improvements }

// SupposeImproved shows a function a manager's cards as they will be once his improvement pile and one more upgrade
// have joined them, and puts all back. It is for forecasts of text.
func (g *Game) SupposeImproved(who Seat, drafted content.UpgradeID, look func()) {
	m := &g.Managers[who]
	now := *m
	m.NewUpgrades.Push(DraftID(drafted))
	m.improvements += m.NewUpgrades.Len() + m.NewStars.Len()
	for m.NewUpgrades.Len() > 0 {
		m.Held.Add(upgradeSlot(m.Upgrades.Len()))
		m.Upgrades.Push(content.UpgradeID(m.NewUpgrades.Pop()))
	}
	for m.NewStars.Len() > 0 {
		m.Discards.Push(content.CardID(m.NewStars.Pop()))
	}
	look()
	*m = now
}

func (g *Game) endWeek() {
	g.push(seatStep(NextWeek, g.first))
	g.raiseBetweenWeeks(cards.RoundEnd)
}

// raiseBetweenWeeks brings into play at once whatever the text drafts.
func (g *Game) raiseBetweenWeeks(m cards.Moment) {
	if g.awaits.Has(m) {
		g.lineUpImprovements()
		g.raise(cards.Happening{Moment: m})
	}
}

func (g *Game) nextWeek() {
	if g.typed {
		g.forgetPitch()
	}
	if g.WeeksLeft() == 0 {
		g.endSeason()
		return
	}
	if g.first = g.LeftOf(g.first); g.goesFirst != 0 {
		g.first = g.goesFirst.First()
	}
	g.startWeek()
}
