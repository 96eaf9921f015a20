package play

import (
	"github.com/augur/augur/scenarios/teammanager/internal/board"
	"github.com/augur/augur/scenarios/teammanager/internal/content"
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/kit"
)

// turnAfter returns the turn of the next manager who has not passed, or else the Scoreboard phase.
func (g *Game) turnAfter(who Seat) Step {
	for range g.seats() {
		if who = g.LeftOf(who); g.ToPlay[who] > 0 {
			return seatStep(ChooseCommit, who)
		}
	}
	return seatStep(BeginScoreboard, g.first)
}

// updateZones works out where at a matchup each team may put a player: in its own zone, or else in a free one. Of two
// free zones that pay the same, only the left is offered.
func (g *Game) updateZones(m board.MatchupID) {
	left, right := g.Matchups[m].Holders[board.Left], g.Matchups[m].Holders[board.Right]
	leftZone, rightZone := kit.Only(m.Place(board.Left)), kit.Only(m.Place(board.Right))
	var free board.Places
	switch {
	case !g.Open.Has(m):
	case left == NoSeat && right == NoSeat && m != board.Tournament && !g.cardAt(m).EvenZones:
		free = leftZone | rightZone
	case left == NoSeat:
		free = leftZone
	case right == NoSeat:
		free = rightZone
	}
	for who := range g.zonesOpenTo {
		g.zonesOpenTo[who] = g.zonesOpenTo[who]&^m.Places() | free
	}
	if left != NoSeat {
		g.zonesOpenTo[left] = g.zonesOpenTo[left]&^rightZone | leftZone
	}
	if right != NoSeat {
		g.zonesOpenTo[right] = g.zonesOpenTo[right]&^leftZone | rightZone
	}
}

// openPlaces returns where a manager may put a player.
func (g *Game) openPlaces(who Seat) board.Places {
	places := g.zonesOpenTo[who]
	if limit := g.Headline.ZoneLimit; limit > 0 {
		for m := range g.Open.All {
			if (g.Matchups[m].Players & TeamOf(who)).Len() >= limit {
				places &^= m.Places()
			}
		}
	}
	return places
}

// barredPlaces returns the places of the matchups where another card of the same player already is.
func (g *Game) barredPlaces(card *content.PlayerCard) (places board.Places) {
	if card.SamePlayer == 0 {
		return 0
	}
	for p := range g.OnPitch.All {
		if g.CardOf(p).SamePlayer == card.SamePlayer {
			places |= g.Players[p].Place.Matchup().Places()
		}
	}
	return places
}

// listCommits lists each skill set of each card in hand, at each place in rising order.
func (g *Game) listCommits(who Seat) {
	g.CommitPlaces, g.SomeBarred = g.openPlaces(who), false
	var destinations [board.MaxPlaces]Move
	count := 0
	for place := range g.CommitPlaces.All {
		destinations[count] = Move(MoveCommit).to(place)
		count++
	}
	m := &g.Managers[who]
	team := g.Team(m)
	for slot := range (m.Hand & team.FirstCopies).All {
		id := team.CardIn[slot]
		if team.Namesakes.Has(slot) && g.listBarredCommits(id) {
			continue
		}
		for set := range int(team.SkillSetsIn[slot]) {
			commit, run := cardMove(MoveCommit, id).withOption(set), g.moves.Extend(count)
			for i, to := range destinations[:len(run)] {
				run[i] = sim.Move(commit | to)
			}
		}
	}
	g.offer(Move(MovePassWeek))
}

// listBarredCommits lists a card's commits if it is barred from some open place, and reports whether it is.
func (g *Game) listBarredCommits(id content.CardID) bool {
	card := &g.Content.Players[id]
	barred := g.CommitPlaces & g.barredPlaces(card)
	if barred == 0 {
		return false
	}
	g.SomeBarred = true
	for set := range card.SkillSets {
		g.offerAtEach(cardMove(MoveCommit, id).withOption(set), g.CommitPlaces&^barred)
	}
	return true
}

// commit plays a card from hand, and lines up the rest of the turn.
func (g *Game) commit(who Seat, card content.CardID, at board.Place, set int) {
	m := &g.Managers[who]
	g.takeFromHand(m, card)
	g.active = who
	g.ToPlay[who]--
	p := g.enter(who, card, at)
	if p == Nobody {
		return
	}
	g.push(g.afterTurn(who))
	if m.ready(content.AfterCommit) != 0 || g.awaits.Has(content.AtAction) {
		g.push(playerStep(ChooseAction, p))
	}
	g.resolvePlayer(p, set)
}

var whenPlayed = kit.Only(content.TakesTokens) | kit.Only(content.ThrowTeamMate) | kit.Only(content.BitesThrall)

// resolvePlayer lines up a new player's When Played text, and then the chosen set of skills.
func (g *Game) resolvePlayer(p PlayerID, set int) {
	card := g.CardOf(p)
	if len(card.SkillSets) > 1 {
		g.rec.Rule(content.RuleEitherOr)
	}
	g.Players[p].sprints = card.SkillSets[set].Sprints > 0
	if card.Abilities&whenPlayed == 0 && !g.typed {
		g.useSkills(p, card.SkillSets[set].Skills)
		return
	}
	g.grantSkills(p, card.SkillSets[set].Skills)
	if card.Abilities.Has(content.TakesTokens) {
		g.push(playerStep(ChooseTokensToTake, p))
	}
	if card.Abilities.Has(content.ThrowTeamMate) {
		g.push(playerStep(ChooseThrow, p))
	}
	if card.Abilities.Has(content.BitesThrall) {
		g.push(playerStep(ChooseBite, p))
	}
	g.befall(content.AtPlayed, p, Nobody)
	g.playText(card.Text, BearerOf(p))
}

func (g *Game) listSkillSets(p PlayerID) {
	if g.Standing().Has(p) {
		for set := range g.CardOf(p).SkillSets {
			g.offer(Move(MoveSkillSet).withOption(set))
		}
	}
}

func (g *Game) highlightsOpen() board.Matchups { return g.Open &^ kit.Only(board.Tournament) }

// boxSpareHighlights leaves two managers with the first two Highlights that hold a player.
func (g *Game) boxSpareHighlights() {
	var spare board.Matchups
	for m := range g.highlightsOpen().All {
		if g.Matchups[m].Players == 0 {
			spare.Add(m)
		}
	}
	if spare != 0 && (g.highlightsOpen()&^spare).Len() >= 2 {
		g.Open &^= spare
		for m := range spare.All {
			g.updateZones(m)
		}
		g.rec.Rule(content.RuleTwoHighlights)
		if g.rec.Narrating() {
			g.tellBoxed(spare)
		}
	}
}

func (g *Game) passWeek(who Seat) {
	g.rec.Rule(content.RulePassWithCards)
	g.active, g.ToPlay[who] = who, 0
	g.passed |= sim.Only(who)
	g.push(g.afterTurn(who))
	g.push(seatStep(ChooseLeftovers, who))
	g.befallManager(content.AtPassingWeek, who)
}
