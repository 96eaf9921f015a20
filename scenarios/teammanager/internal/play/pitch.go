package play

import (
	"github.com/augur/augur/scenarios/teammanager/internal/board"
	"github.com/augur/augur/scenarios/teammanager/internal/content"
	"github.com/augur/augur/sim/kit"
)

// CardOf returns a player's card.
func (g *Game) CardOf(p PlayerID) *content.PlayerCard { return &g.Content.Players[g.Players[p].Card] }

// MatchupOf returns the matchup that a player is at, or has left.
func (g *Game) MatchupOf(p PlayerID) *Matchup { return &g.Matchups[g.Players[p].Place.Matchup()] }

func (g *Game) cardAt(m board.MatchupID) *content.MatchupCard {
	return &g.Content.MatchupCards[g.Matchups[m].Card]
}

// ZoneOf returns the zone that a team at the matchup is in.
func (x *Matchup) ZoneOf(who Seat) board.Zone {
	if x.Holders[board.Right] == who {
		return board.Right
	}
	return board.Left
}

// Standing returns the players on the pitch who are not downed.
func (g *Game) Standing() Squad { return g.OnPitch &^ g.Downed }

// TeamMates returns the others of a player's team at his matchup.
func (g *Game) TeamMates(p PlayerID) Squad {
	return g.MatchupOf(p).Players & TeamOf(p.Seat()) &^ kit.Only(p)
}

// Opponents returns the players of the other teams at a player's matchup.
func (g *Game) Opponents(p PlayerID) Squad { return g.MatchupOf(p).Players &^ TeamOf(p.Seat()) }

// Has reports whether a player has an ability now.
func (g *Game) Has(p PlayerID, ability content.Ability) bool {
	return g.Players[p].Abilities.Has(ability)
}

func (g *Game) withAbility(players Squad, ability content.Ability) Squad {
	return g.withAny(players, kit.Only(ability))
}

func (g *Game) withAny(players Squad, abilities content.Abilities) (found Squad) {
	if g.abilitiesFielded&abilities == 0 {
		return 0
	}
	for ; players != 0; players = players.Rest() {
		found.AddIf(players.First(), g.Players[players.First()].Abilities&abilities != 0)
	}
	return found
}

// Power returns a player's current Star Power, without cheating tokens or the ball.
func (g *Game) Power(p PlayerID) int { return g.Players[p].Power() }

// Power is [Game.Power].
func (p *Player) Power() int { return int(p.power) }

// updatePower follows a player's falling, standing up, gaining blood, or gaining or losing the ball.
func (g *Game) updatePower(p PlayerID) {
	g.Players[p].power = uint8(max(0, g.ownPower(p)+g.Boosts.PowerBoost(p)))
	g.mark(p)
}

// ownPower is a player's Star Power before any boost.
func (g *Game) ownPower(p PlayerID) int {
	power := g.CardOf(p).Standing
	if g.Downed.Has(p) {
		power = g.CardOf(p).Downed
	} else if g.Has(p, content.NervesOfSteel) && g.Carries(p) {
		power++
	}
	return power + int(g.Players[p].Blood)
}

// enter puts a card on the pitch. It returns Nobody if that cuts the season off.
func (g *Game) enter(who Seat, id content.CardID, at board.Place) PlayerID {
	m := &g.Managers[who]
	if m.fielded == playersPerWeek {
		m.Discards.Push(id)
		g.cutOff()
		return Nobody
	}
	p, card := PlayerID(who)*playersPerWeek+PlayerID(m.fielded), &g.Content.Players[id]
	m.fielded++
	g.Players[p] = Player{Card: id, Abilities: card.Abilities, power: uint8(card.Standing),
		sprints: card.SkillSets[0].Sprints > 0}
	g.OnPitch.Add(p)
	g.abilitiesFielded |= card.Abilities
	g.guardsFielded.AddIf(p, card.Abilities.Has(content.Guard))
	g.withText.AddIf(p, card.Text != nil)
	g.join(p, at)
	return p
}

func (g *Game) join(p PlayerID, at board.Place) {
	x := &g.Matchups[at.Matchup()]
	g.Players[p].Place = at
	x.Players.Add(p)
	g.mark(p)
	if at.Matchup() != board.Tournament && x.Holders[at.Zone()] == NoSeat {
		x.Holders[at.Zone()] = p.Seat()
		g.updateZones(at.Matchup())
		if g.Content.Managers == 2 {
			g.boxSpareHighlights()
		}
	}
}

// leave takes a player without the ball out of his matchup, and frees the zone if he was the last there.
func (g *Game) leave(p PlayerID) {
	x := g.MatchupOf(p)
	x.Players.Remove(p)
	g.markMatchupOf(p)
	if at := g.Players[p].Place; g.TeamMates(p) == 0 {
		x.Holders[at.Zone()] = NoSeat
		g.updateZones(at.Matchup())
	}
}

func (g *Game) listThrows(thrower PlayerID) {
	if g.Has(thrower, content.ThrowTeamMate) {
		g.listRelocations(Move(MoveThrow), g.TeamMates(thrower))
		g.allowDeclining()
	}
}

func (g *Game) throw(step Step, p PlayerID, to board.Place) {
	if step.Kind() == ChooseThrow {
		g.rec.Rule(content.RuleThrow)
	}
	g.relocate(p, to)
}

// listRelocations lists every legal place at another matchup for each of some players.
func (g *Game) listRelocations(m Move, players Squad) {
	for p := range players.All {
		g.offerAtEach(m.on(p), g.destinations(p))
	}
}

func (g *Game) destinations(p PlayerID) (places board.Places) {
	for m := range (g.Open &^ kit.Only(g.Players[p].Place.Matchup())).All {
		places |= m.Places()
	}
	return places & g.openPlaces(p.Seat()) &^ g.barredPlaces(g.CardOf(p))
}

// relocate moves a player to another matchup. A ball that he holds stays behind with a team-mate.
func (g *Game) relocate(p PlayerID, to board.Place) {
	if g.Carries(p) {
		g.releaseBall(g.MatchupOf(p))
		if mates := g.TeamMates(p); mates != 0 {
			g.push(chooseReceiver(mates.First(), toAnyOfTeam))
		}
	}
	g.leave(p)
	g.join(p, to)
	g.markMatchupOf(p)
	g.befall(content.AtMoved, p, Nobody)
}

// remove sends a player to the discards. His tokens are lost, and his blood returns to the supply.
func (g *Game) remove(p PlayerID) {
	if g.Carries(p) {
		g.MatchupOf(p).Carrier = Nobody
	}
	g.loseTokens(kit.Only(p))
	g.leave(p)
	g.Players[p].Abilities = 0
	g.discardPlayer(p)
}

func (g *Game) discardPlayer(p PlayerID) {
	g.OnPitch.Remove(p)
	g.Downed.Remove(p)
	g.BloodTaken -= int(g.Players[p].Blood)
	g.Managers[p.Seat()].Discards.Push(g.Players[p].Card)
}

// substitute brings on the top card of a manager's deck in place of a player who has left. It returns Nobody if
// that cannot be done.
func (g *Game) substitute(gone PlayerID) PlayerID {
	m, at := &g.Managers[gone.Seat()], g.Players[gone].Place
	if !m.canDraw() {
		return Nobody
	}
	card := g.drawCard(m)
	if g.barredPlaces(&g.Content.Players[card]).Has(at) {
		m.Discards.Push(card)
		return Nobody
	}
	p := g.enter(gone.Seat(), card, at)
	if p != Nobody {
		g.tell("substitute", "%s comes on as a substitute", p)
		g.rec.Rule(content.RuleSubstitute)
		g.befall(content.AtSubstitute, p, Nobody)
	}
	return p
}
