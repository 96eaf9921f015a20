package facts

import (
	"math"

	"github.com/augur/augur/scenarios/teammanager/internal/board"
	"github.com/augur/augur/scenarios/teammanager/internal/content"
	"github.com/augur/augur/scenarios/teammanager/internal/play"
	"github.com/augur/augur/sim/kit"
)

// caches holds the estimates that follow from the pitch. Star Power is in eighths.
type caches struct {
	players  [play.MaxPlayers]playerEstimate
	matchups [board.MaxMatchups]matchupEstimate
	// countedForTeam holds those on whom a guardLoss or a downedBonus may rest.
	countedForTeam, loneDumpOffs play.Squad
	// thisWeek is the part of newPlayers for the Headline.
	thisWeek  [][content.MaxSkillSets]newPlayer
	standings standings
	// winFans is what the Headline and each manager's upgrades pay more for a win than for a loss, in hundredths.
	winFans [content.MaxManagers]int
}

type playerEstimate struct {
	// worth is what he and any ball that he holds are expected to add to his team's total, and loss what a hit would
	// take off that.
	worth, loss int
	// defence is the whole Star Power that he is tackled at.
	defence int
	evasion evasion
	matchup board.MatchupID
}

type matchupEstimate struct {
	teams [content.MaxManagers]teamEstimate
	// ballWorth is the margin that holding the ball adds, and passWorth what a pass that moves it is expected to.
	ballWorth, passWorth int
	prizes               prizes
}

// teamEstimate covers a team's players at one matchup.
type teamEstimate struct {
	// total is what it is expected to have at the Scoreboard. downedBonus is the part that is for a downed player.
	total, downedBonus int
	// presence is the chance that it still has a player once the whistles blow.
	presence int
	// guardLoss is the least loss of its standing guards.
	guardLoss int
}

const noGuard = math.MaxInt16

// refresh brings the caches up to date. Most changes are one player's, and adjust his team's estimate.
func (d *Describer) refresh() {
	changes := d.TakeChanges()
	d.standings.current = d.standings.current && !changes.All && !changes.Scores
	// A team-mate may have come, to whom a lone carrier can dump off.
	changes.Players, d.loneDumpOffs = changes.Players|d.loneDumpOffs, 0
	if changes.All || changes.Matchups != 0 || changes.Players&d.countedForTeam != 0 {
		changes.Players |= d.startAfresh(changes)
	}
	for changed := changes.Players & d.OnPitch; changed != 0; changed = changed.Rest() {
		d.estimatePlayer(changed.First())
	}
}

// startAfresh clears the matchups that cannot be adjusted, and returns their players.
func (d *Describer) startAfresh(changes play.Changes) (players play.Squad) {
	if changes.All {
		clear(d.players[:])
		d.thisWeek, d.countedForTeam, changes.Matchups = d.newPlayers[d.Headline.ExtraTokens], 0, d.Open
		for m := range d.Open.All {
			d.estimateMatchup(m)
		}
		for who := range d.Content.Managers {
			d.winFans[who] = 100 * (d.Headline.WinnerFans + d.Managers[who].Perks.WinFans)
		}
	}
	for p := range (changes.Players & d.countedForTeam).All {
		changes.Matchups.Add(d.Players[p].Place.Matchup())
	}
	for m := range changes.Matchups.All {
		for who := range d.matchups[m].teams {
			d.matchups[m].teams[who] = teamEstimate{guardLoss: noGuard, total: d.Boosts.TeamBoost(m, play.Seat(who)) * eighths}
		}
		players |= d.Matchups[m].Players
	}
	for p := range players.All {
		d.players[p].worth = 0
	}
	d.countedForTeam &^= players
	return players
}

// estimateMatchup counts half a point on top of the ball's Star Power, for breaking ties.
func (d *Describer) estimateMatchup(m board.MatchupID) {
	x, e := &d.Matchups[m], &d.matchups[m]
	e.ballWorth = d.BallPower(m)*eighths + eighths/2
	e.passWorth, e.prizes = e.ballWorth, d.prizes[d.stage().index()][x.Card]
	if d.Headline.RiskyPasses {
		e.passWorth = times(e.ballWorth, d.faces[content.TargetDown]-d.faces[content.TacklerDown])
	}
}

func (d *Describer) estimatePlayer(p play.PlayerID) {
	g, t := d.Game, d.Tables
	player, e := &g.Players[p], &d.players[p]
	m, tokens := player.Place.Matchup(), &t.tokens[player.HiddenTokens]
	x, team := &g.Matchups[m], &d.matchups[m].teams[p.Seat()]
	alone := (x.Players & play.TeamOf(p.Seat())).Rest() == 0
	team.presence = certain - (certain-tokens.kept)*kit.OneIf(alone)
	team.total -= e.worth
	e.matchup, e.defence = m, g.Defence(p)
	e.evasion = dodges * evasion(kit.OneIf(player.Abilities.Has(content.Dodge)))

	card := &t.playerCards[player.Card]
	e.worth = tokens.worth(player.Power() + int(player.TokenPower))
	e.loss = times(e.worth-tokens.worth(card.downed+int(player.Blood)+int(player.TokenPower)), card.staysDown)
	if g.Downed.Has(p) {
		e.loss = e.worth
		if bonus := g.Managers[p.Seat()].Perks.PowerWithDowned * eighths; bonus > 0 {
			team.total, team.downedBonus = team.total+bonus-team.downedBonus, bonus
			d.countedForTeam.Add(p)
		}
	}
	if x.Carrier == p {
		ball, dumpsOff := d.matchups[m].ballWorth, player.Abilities.Has(content.DumpOff)
		e.worth += times(ball, tokens.kept)
		if keepsBall := player.Abilities.Has(content.SureHands) || dumpsOff && !alone; !keepsBall {
			e.loss += ball
			d.loneDumpOffs.AddIf(p, dumpsOff)
		}
		if player.Abilities.Has(content.StandFirm) {
			e.evasion = cannotBeTackled
		}
	}
	team.total += e.worth
	if player.Abilities.Has(content.Guard) {
		team.guardLoss = min(team.guardLoss, e.loss)
		d.countedForTeam.Add(p)
	}
}

func (d *Describer) estimateAt(p play.PlayerID) *matchupEstimate {
	return &d.matchups[d.Players[p].Place.Matchup()]
}

func (d *Describer) lossOf(p play.PlayerID) int { return d.players[p].loss }

// guardedLossOf returns a player's loss, or the lower one of a guard who could take the hit.
func (d *Describer) guardedLossOf(p play.PlayerID) int {
	e := &d.players[p]
	return min(e.loss, d.matchups[e.matchup].teams[p.Seat()].guardLoss)
}

// ballWorthAt returns the margin that the ball at a player's matchup adds.
func (d *Describer) ballWorthAt(p play.PlayerID) int { return d.estimateAt(p).ballWorth }
