package play

import (
	"github.com/augur/augur/scenarios/teammanager/internal/board"
	"github.com/augur/augur/scenarios/teammanager/internal/content"
	"github.com/augur/augur/sim/cards"
)

// Boosts is what card text adds on the pitch. It is brought up to date before each decision.
type Boosts struct {
	players [MaxPlayers]playerBoosts
	teams   [content.MaxManagers]int8
	balls   [board.MaxMatchups]int8
	// rallies is what verbs have added to each team's total at each matchup.
	rallies [board.MaxMatchups][content.MaxManagers]int8
}

type playerBoosts struct{ power, attack, defence int8 }

// PowerBoost returns what text adds to a player's Star Power.
func (b *Boosts) PowerBoost(p PlayerID) int { return int(b.players[p].power) }

// AttackBoost returns what it adds when he tackles.
func (b *Boosts) AttackBoost(p PlayerID) int { return int(b.players[p].attack) }

// TeamBoost returns what it adds to a team's total, if the team is at the matchup.
func (b *Boosts) TeamBoost(m board.MatchupID, who Seat) int {
	return int(b.teams[who]) + int(b.rallies[m][who])
}

// BallPower returns the Star Power for holding a matchup's ball.
func (g *Game) BallPower(m board.MatchupID) int {
	return max(0, g.BallAt(&g.Matchups[m]).Power+int(g.Boosts.balls[m]))
}

func (g *Game) liveBallPower(m board.MatchupID) int {
	return max(0, g.BallAt(&g.Matchups[m]).Power+g.Text.Boost(content.TraitBallPower, matchupThing(m)))
}

// addBoosts brings the teams' totals at a matchup to what they are with the text that holds at this instant.
func (g *Game) addBoosts(m board.MatchupID, totals *[content.MaxManagers]int) {
	x := &g.Matchups[m]
	for p := range x.Players.All {
		totals[p.Seat()] += g.LivePower(p) - g.Power(p)
	}
	if x.Carrier != Nobody {
		totals[x.Carrier.Seat()] += g.liveBallPower(m) - g.BallAt(x).Power
	}
	for who := range g.seats() {
		if x.Players&TeamOf(who) != 0 {
			boost := g.Text.Boost(content.TraitTeamPower, cards.SeatOf(who)) + int(g.Boosts.rallies[m][who])
			totals[who] = max(0, totals[who]+boost)
		}
	}
}

// boosted returns a number of a manager's, with what text adds to it.
func (g *Game) boosted(n int, trait cards.Trait, who Seat) int {
	if g.typed {
		return max(0, n+g.Text.BoostFor(g.rec, trait, cards.SeatOf(who)))
	}
	return n
}

// LivePower is [Game.Power] with the boosts that hold at this instant.
func (g *Game) LivePower(p PlayerID) int {
	return max(0, g.ownPower(p)+g.Text.Boost(content.TraitPower, ThingOf(p)))
}

func (g *Game) settleBoosts() {
	if g.Text.Code.Boosted == 0 {
		return
	}
	for p := range g.OnPitch.All {
		b, him := &g.Boosts.players[p], ThingOf(p)
		g.settleAbilities(p)
		g.settle(&b.power, content.TraitPower, him)
		g.settle(&b.attack, content.TraitAttack, him)
		g.settle(&b.defence, content.TraitDefence, him)
		if g.Power(p) != max(0, g.ownPower(p)+int(b.power)) {
			g.updatePower(p)
		}
	}
	for who := range g.seats() {
		g.settle(&g.Boosts.teams[who], content.TraitTeamPower, cards.SeatOf(who))
	}
	for m := range g.Open.All {
		g.settle(&g.Boosts.balls[m], content.TraitBallPower, matchupThing(m))
	}
}

// settle tells the recorder of a boost only as it changes, so that a replay names a rule where it matters.
func (g *Game) settle(kept *int8, trait cards.Trait, thing cards.Thing) {
	if int8(g.Text.Boost(trait, thing)) != *kept {
		*kept = int8(g.Text.BoostFor(g.rec, trait, thing))
		g.markAll()
	}
}

func (g *Game) settleAbilities(p PlayerID) {
	if g.Downed.Has(p) || g.Text.Code.Boosted>>content.FirstAbilityTrait == 0 {
		return
	}
	has := &g.Players[p].Abilities
	for i, ability := range content.Boostable {
		trait, printed := content.FirstAbilityTrait+cards.Trait(i), g.CardOf(p).Abilities.Has(ability)
		boost := g.Text.Boost(trait, ThingOf(p))
		if due := boost > 0 || boost == 0 && printed; due != has.Has(ability) {
			g.Text.BoostFor(g.rec, trait, ThingOf(p))
			has.Remove(ability)
			has.AddIf(ability, due)
			g.markAll()
		}
	}
	g.abilitiesFielded |= *has
	g.guardsFielded.Remove(p)
	g.guardsFielded.AddIf(p, has.Has(content.Guard))
}

// Suppose shows a function the pitch with one more player on it, and puts all back. It is for forecasts of text.
func (g *Game) Suppose(who Seat, id content.CardID, at board.Place, look func(PlayerID)) {
	if g.Managers[who].fielded == playersPerWeek {
		return
	}
	p, card := PlayerID(who)*playersPerWeek+PlayerID(g.Managers[who].fielded), &g.Content.Players[id]
	x, m := &g.Matchups[at.Matchup()], &g.Managers[who]
	hand := m.Hand
	takeFrom(&m.Hand, card)
	g.Players[p] = Player{Card: id, Place: at, Abilities: card.Abilities, power: uint8(card.Standing)}
	x.Players.Add(p)
	g.OnPitch.Add(p)
	g.withText.Add(p)
	look(p)
	g.withText.Remove(p)
	g.OnPitch.Remove(p)
	x.Players.Remove(p)
	g.Players[p], m.Hand = Player{}, hand
}
