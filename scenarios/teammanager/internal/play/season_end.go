package play

import (
	"github.com/augur/augur/scenarios/teammanager/internal/content"
	"github.com/augur/augur/sim"
)

func (g *Game) endSeason() {
	g.rec.FinalScoring()
	for who := range g.inTurnOrder {
		g.payEndAbilities(who)
	}
	pool := &g.Content.Contracts
	onTrack, _ := g.champion(0, 1)
	favourite, _ := g.champion(pool.Total, max(1, len(pool.Tokens)))
	contractFans := g.revealContracts()
	winner, tied := g.champion(0, 1)
	if tied {
		g.rec.Rule(content.RuleSeasonTie)
	}
	g.winner, g.Over = winner, true
	if g.rec != nil {
		g.recordSeason(onTrack, favourite, contractFans)
	}
}

func (g *Game) payEndAbilities(who Seat) {
	m, fans := &g.Managers[who], 0
	for slot := range m.appliesAt[content.SeasonEnd].All {
		card := g.UpgradeIn(m, slot)
		earned := g.EndFans(m, card)
		g.tellEarned(who, card, earned)
		fans += earned
	}
	if fans > 0 {
		g.rec.Rule(content.RuleEndAbilities)
	}
	g.score(who, fans, fromEndAbilities)
}

// EndFans returns what an upgrade would pay a manager if the season ended now.
func (g *Game) EndFans(m *Manager, card *content.UpgradeCard) (fans int) {
	for i := range card.Clauses {
		switch c := &card.Clauses[i]; c.Effect {
		case content.EndFlat:
			fans += c.Amount
		case content.EndPerTeamUpgrade, content.EndPerStaffUpgrade:
			for slot := range m.Held.All {
				if g.UpgradeIn(m, slot).Staff == (c.Effect == content.EndPerStaffUpgrade) {
					fans += c.Amount
				}
			}
		case content.EndPerStar:
			fans += c.Amount * g.countStars(m).regulars
		case content.EndPerFreebooter:
			fans += c.Amount * g.countStars(m).freebooters
		case content.EndPerOwnStar:
			fans += c.Amount * g.countStars(m).withLogo
		case content.EndPerOtherStar:
			fans += c.Amount * g.countStars(m).withoutLogo
		case content.EndWithStars:
			if g.countStars(m).regulars >= c.Threshold {
				fans += c.Amount
			}
		}
	}
	return fans
}

// starCount splits a manager's Stars in two ways. The logo is his team's.
type starCount struct{ regulars, freebooters, withLogo, withoutLogo int }

func (g *Game) countStars(m *Manager) (n starCount) {
	g.EachCard(m, func(id content.CardID) {
		card := &g.Content.Players[id]
		if !card.Star {
			return
		}
		if card.Freebooter {
			n.freebooters++
		} else {
			n.regulars++
		}
		if card.Logo == int(m.Team) {
			n.withLogo++
		} else {
			n.withoutLogo++
		}
	})
	return n
}

// champion returns who wins as things stand, if anyone, and whether that took a tie-break. Each contract held
// counts for a further extra/per fans.
func (g *Game) champion(extra, per int) (winner Seat, tied bool) {
	var fans, improvements [content.MaxManagers]int
	for who := range g.seats() {
		m := &g.Managers[who]
		fans[who], improvements[who] = m.Fans*per+m.Contracts*extra, m.improvements
	}
	for running := sim.FirstActors(g.Content.Managers); running != 0; {
		best := sim.Highest(running, fans[:])
		tied = tied || best.Len() > 1
		if best = sim.Highest(best, improvements[:]); best.Len() == 1 {
			return best.First(), tied
		}
		running &^= best
	}
	return NoSeat, true
}
