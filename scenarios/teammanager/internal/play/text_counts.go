package play

import (
	"github.com/augur/augur/scenarios/teammanager/internal/board"
	"github.com/augur/augur/scenarios/teammanager/internal/content"
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/cards"
	"github.com/augur/augur/sim/kit"
)

func (h host) Passes(f cards.Frame, filter *cards.Term, thing cards.Thing) bool {
	switch op := filter.Op; {
	case op <= content.FilterHighlight:
		return h.matchupsOf(thing)&h.matchupsMeant(&f, op) != 0
	case op == content.FilterTeam:
		who := h.Text.Owner(thing)
		return int(h.Managers[who].Team) == int(filter.Args[0])
	case thing.Noun == content.NounPlayer:
		return h.playerPasses(&f, filter, PlayerID(thing.Index))
	case thing.Noun == content.NounMatchup:
		return h.matchupPasses(&f, op, board.MatchupID(thing.Index))
	case op == content.FilterFirst:
		return Seat(thing.Index) == h.first
	case op == content.FilterPassed:
		return h.ToPlay[thing.Index] == 0
	}
	m, ok := h.Here(&f)
	return ok && h.marginAt(m, Seat(thing.Index)) > 0
}

// matchupsOf returns where a thing is. A manager is wherever he has a player.
func (g *Game) matchupsOf(thing cards.Thing) (at board.Matchups) {
	if m, ok := g.Whereabouts(thing); ok {
		return kit.Only(m)
	}
	for m := range g.Open.All {
		at.AddIf(m, thing.Noun == cards.Seat && g.Matchups[m].Players&TeamOf(Seat(thing.Index)) != 0)
	}
	return at
}

func (g *Game) matchupsMeant(f *cards.Frame, filter uint8) board.Matchups {
	here := g.matchupsOf(f.Nearest(content.OnThePitch))
	switch filter {
	case content.FilterThere:
		return g.matchupsOf(f.Target)
	case content.FilterElsewhere:
		return ^here
	case content.FilterTournament:
		return kit.Only(board.Tournament)
	case content.FilterHighlight:
		return ^kit.Only(board.Tournament)
	}
	return here
}

func (g *Game) playerPasses(f *cards.Frame, filter *cards.Term, p PlayerID) bool {
	switch card, arg := g.CardOf(p), int(filter.Args[0]); filter.Op {
	case content.FilterWithBall:
		return g.Carries(p)
	case content.FilterCarrierHere:
		return g.Carries(p) && g.matchupsMeant(f, content.FilterHere).Has(g.Players[p].Place.Matchup())
	case content.FilterStanding:
		return g.Standing().Has(p)
	case content.FilterDowned:
		return g.Downed.Has(p)
	case content.FilterStar:
		return card.Star
	case content.FilterFreebooter:
		return card.Freebooter
	case content.FilterHome:
		return card.Logo == int(g.Managers[p.Seat()].Team)
	case content.FilterThrall:
		return card.Thrall
	case content.FilterCheating:
		return g.tokensOf(kit.Only(p)) != 0
	case content.FilterSkill:
		return mostIcons(card, arg) > 0
	case content.FilterAbility:
		return g.Has(p, content.Boostable[arg])
	case content.FilterStarNamed:
		return int(g.Players[p].Card) == g.Content.FirstStar+arg
	default:
		return int(g.Players[p].Card) == arg
	}
}

// mostIcons takes a skill's place in a list that begins with Cheat.
func mostIcons(card *content.PlayerCard, place int) (most int) {
	for _, set := range card.SkillSets {
		most = max(most, set.Skills.Count(content.Cheat+content.Skill(place)))
	}
	return most
}

func (g *Game) matchupPasses(f *cards.Frame, filter uint8, m board.MatchupID) bool {
	switch x := &g.Matchups[m]; filter {
	case content.FilterContested:
		return x.Players != 0 && g.Opponents(x.Players.First()) != 0
	case content.FilterEmpty:
		return x.Players == 0
	case content.FilterJoined:
		return x.Players&TeamOf(f.You) != 0
	default:
		return x.Carrier == Nobody
	}
}

func (h host) Count(f cards.Frame, count *cards.Term, of cards.Thing) int {
	switch {
	case count.Near != 0:
		if m, ok := h.Here(&f); ok {
			return h.countAt(m, count.Op, Seat(of.Index))
		}
		return 0
	case of.Noun == content.NounPlayer:
		return h.countOfPlayer(count, PlayerID(of.Index))
	case of.Noun == cards.Seat && count.Op >= content.CountStars && count.Op <= content.CountGuestStars:
		return h.countStars(Seat(of.Index), count.Op)
	case of.Noun == cards.Seat:
		return h.countOfManager(count.Op, Seat(of.Index))
	}
	return h.countOfTable(&f, count)
}

func (g *Game) countOfPlayer(count *cards.Term, p PlayerID) int {
	switch card := g.CardOf(p); count.Op {
	case content.CountPower:
		return g.LivePower(p)
	case content.CountStandingPower:
		return card.Standing
	case content.CountDownedPower:
		return card.Downed
	case content.CountTokens:
		return g.tokensOf(kit.Only(p)).Len()
	case content.CountBlood:
		return int(g.Players[p].Blood)
	case content.CountIcons:
		return mostIcons(card, int(count.Args[0]))
	case content.CountCarrier:
		return kit.OneIf(g.Carries(p))
	case content.CountDowned:
		return kit.OneIf(g.Downed.Has(p))
	}
	return kit.OneIf(g.Standing().Has(p))
}

func (g *Game) countStars(who Seat, count uint8) (n int) {
	m := &g.Managers[who]
	add := func(id content.CardID) {
		card := &g.Content.Players[id]
		home := card.Logo == int(m.Team)
		n += kit.OneIf(card.Star && [...]bool{true, !card.Freebooter, card.Freebooter, home, !home}[count-content.CountStars])
	}
	g.EachCard(m, add)
	for p := range (g.OnPitch & TeamOf(who)).All {
		add(g.Players[p].Card)
	}
	return n
}

func (g *Game) countOfManager(count uint8, who Seat) (n int) {
	switch m := &g.Managers[who]; count {
	case content.CountHand:
		return m.Hand.Len()
	case content.CountDeck:
		return m.Deck.Len() + m.DeckTop.Len()
	case content.CountDiscards:
		return m.Discards.Len()
	case content.CountContracts:
		return m.Contracts
	case content.CountImprovements:
		return m.improvements
	case content.CountFielded:
		return int(m.fielded)
	case content.CountWins:
		return int(g.wins[who])
	case content.CountLosses:
		return int(g.losses[who])
	default:
		for slot := range m.Held.All {
			n += kit.OneIf(count == content.CountUpgrades || g.UpgradeIn(m, slot).Staff == (count == content.CountStaff))
		}
		return n
	}
}

// marginAt returns a team's lead over the best other team, as things stand. It is 0 for a team that is not there.
func (g *Game) marginAt(m board.MatchupID, who Seat) int {
	totals, present := g.totalsAt(m)
	if rivals := present &^ sim.Only(who); rivals != 0 && present.Has(who) {
		return totals[who] - totals[sim.Highest(rivals, totals[:]).First()]
	}
	return totals[who]
}

func (g *Game) countAt(m board.MatchupID, count uint8, who Seat) (n int) {
	switch x := &g.Matchups[m]; count {
	case content.CountTeamPower:
		totals, _ := g.totalsAt(m)
		return totals[who]
	case content.CountMargin:
		return g.marginAt(m, who)
	case content.CountTeamHasBall:
		return kit.OneIf(TeamOf(who).Has(x.Carrier))
	case content.CountTournament:
		return kit.OneIf(m == board.Tournament)
	case content.CountHighlight:
		return kit.OneIf(m != board.Tournament)
	case content.CountLooseBall:
		return kit.OneIf(x.Carrier == Nobody)
	case content.CountBallPower:
		return g.liveBallPower(m)
	case content.CountBallFans:
		return g.BallAt(x).Fans
	}
	prize := content.CentrePayout
	if m == board.Tournament {
		prize = content.WinPayout
	}
	for _, reward := range g.cardAt(m).Payouts[prize] {
		n = max(n, reward.Fans)
	}
	return n
}

func (g *Game) countOfTable(f *cards.Frame, count *cards.Term) int {
	switch count.Op {
	case content.CountWeek:
		return g.Week
	case content.CountWeeksLeft:
		return g.WeeksLeft()
	case content.CountLastWeek:
		return kit.OneIf(g.WeeksLeft() == 0)
	case content.CountContractsLeft:
		return g.ContractsLeft()
	case content.CountBloodLeft:
		return g.Content.BloodTokens - g.BloodTaken
	case content.CountTokensLeft:
		return g.TokenPool.Len()
	case content.CountDice:
		t, face := &g.Tackle, FaceOf(count)
		return kit.OneIf(t.Dice[0] == face) + kit.OneIf(t.Dice[1] == face && t.Rolled != Equal)
	}
	return kit.OneIf(f.Rolled >= 1 && f.Rolled <= content.DieFaces && g.Content.Die[f.Rolled-1] == FaceOf(count))
}
