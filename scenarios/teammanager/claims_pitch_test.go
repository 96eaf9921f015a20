package teammanager

import (
	"slices"

	"github.com/augur/augur/scenarios/teammanager/internal/board"
	"github.com/augur/augur/scenarios/teammanager/internal/content"
	"github.com/augur/augur/scenarios/teammanager/internal/facts"
	"github.com/augur/augur/scenarios/teammanager/internal/play"
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/kit"
	"github.com/augur/augur/sim/simtest"
)

// stillPlaying reports whether a later game is in the same Matchup phase as the move.
func (t trial) stillPlaying(g *play.Game) bool {
	return !g.Over && g.Week == t.before.Week && slices.Max(g.ToPlay[:]) > 0
}

// newPlayer returns the player that a commit has put on the pitch.
func (t trial) newPlayer() (play.PlayerID, bool) {
	entered := t.after.OnPitch &^ t.before.OnPitch
	return entered.First(), t.says("commits") && t.stillPlaying(t.after) && entered.Len() == 1
}

// margin returns a team's lead at a Highlight, in hundredths, if its tokens were revealed now. The ball's breaking
// of ties counts as half a point.
func margin(g *play.Game, m board.MatchupID, who play.Seat) (lead int) {
	x := &g.Matchups[m]
	for p := range x.Players.All {
		power, ejected := 100*printedPower(g, p), false
		for _, token := range hiddenTokens(g, p) {
			power, ejected = power+100*g.KindOf(&token).Power, ejected || g.KindOf(&token).Whistle
		}
		power += valueIf(x.Carrier == p, 100*g.BallAt(x).Power+50)
		if p.Seat() != who {
			power = -power
		}
		lead += valueIf(!ejected, power)
	}
	return lead
}

// passed claims the change in something about a team's carrier, when a pass goes straight to its player.
func passed(fact sim.Fact, measure func(*play.Game, play.PlayerID) int) simtest.Claim {
	return claim(fact, func(t trial) (int, bool) {
		p := t.before.Step().Player()
		if !t.says("passes with") || !t.stillPlaying(t.after) || !t.after.Carries(p) {
			return 0, false
		}
		if earlier := t.before.MatchupOf(p).Carrier; earlier != play.Nobody {
			return measure(t.before, p) - measure(t.before, earlier), true
		}
		return measure(t.before, p), true
	})
}

// tackled claims a forecast of how a tackle at a Highlight leaves the table.
func tackled(fact sim.Fact, bias float64, truth func(t trial, later *play.Game, tackler play.PlayerID) int) simtest.Claim {
	return forecast(fact, bias, func(t trial) (int, bool) {
		p := t.before.Step().Player()
		if !t.says("tackles") || t.before.Players[p].Place.Matchup() == board.Tournament || !t.stillPlaying(t.before) {
			return 0, false
		}
		rolling := []play.StepKind{play.ChooseDie, play.ChooseDodge, play.ChooseGuard, play.ChooseResponse}
		later := t.PlayOn(func(s sim.State) bool { return !slices.Contains(rolling, gameOf(s).Step().Kind()) })
		return truth(t, gameOf(later), p), true
	})
}

func (t trial) knocked(later *play.Game, players play.Squad) bool {
	return players&(t.before.Standing()&^later.Standing()|t.before.OnPitch&^later.OnPitch) != 0
}

// entered claims a forecast for a team's first player at a Highlight, by whether it leads at the week's last turn. It
// waits until the hands are nearly played out, since the rule of thumb is far too cautious before then.
func entered(fact sim.Fact, bias float64, ifWon func(t trial, x *play.Matchup) (int, bool)) simtest.Claim {
	return forecast(fact, bias, func(t trial) (int, bool) {
		p, ok := t.newPlayer()
		if !ok || slices.Max(t.before.ToPlay[:]) > 1 {
			return 0, false
		}
		m := t.after.Players[p].Place.Matchup()
		x := &t.before.Matchups[m]
		value, applies := ifWon(t, x)
		if !applies || m == board.Tournament || x.Players&play.TeamOf(t.Seat) != 0 {
			return 0, false
		}
		return t.leadsAtLast(m, value), true
	})
}

// leadsAtLast plays the week out, and returns a value if the team leads at a Highlight by its last turn.
func (t trial) leadsAtLast(m board.MatchupID, value int) int {
	lead := 0
	t.PlayOn(func(s sim.State) bool {
		g := gameOf(s)
		playing := g.Week == t.before.Week && g.Open.Has(m)
		if playing {
			lead = margin(g, m, t.Seat)
		}
		return !playing || !t.stillPlaying(g)
	})
	return valueIf(lead > 0, value)
}

var pitchClaims = []simtest.Claim{
	passed(facts.CarrierPower, printedPower),
	passed(facts.SafeCarrier, func(g *play.Game, p play.PlayerID) int {
		safe := []content.Ability{content.SureHands, content.StandFirm, content.Dodge, content.DumpOff}
		return valueIf(!g.Downed.Has(p) && slices.ContainsFunc(safe, g.CardOf(p).Abilities.Has), 1)
	}),
	tackled(facts.HitChance, 0.05, func(t trial, later *play.Game, p play.PlayerID) int {
		return valueIf(t.knocked(later, t.before.Opponents(p)), 100)
	}),
	tackled(facts.FallChance, 0.15, func(t trial, later *play.Game, p play.PlayerID) int {
		return valueIf(t.knocked(later, kit.Only(p)), 100)
	}),
	tackled(facts.Swing, 0.15, func(t trial, later *play.Game, p play.PlayerID) int {
		// The same tokens lie in After as in the later game, but not in Before.
		start, m := *t.before, t.before.Players[p].Place.Matchup()
		for i := range start.Tokens.Len() {
			start.Tokens.Ref(i).Kind = later.Tokens.At(i).Kind
		}
		return margin(later, m, t.Seat) - margin(&start, m, t.Seat)
	}),
	claim(facts.Swing, func(t trial) (int, bool) {
		if p, ok := t.newPlayer(); ok && t.icons(content.Tackle)+t.icons(content.Pass)+t.icons(content.Cheat) == 0 {
			return 100 * t.after.Power(p), true
		}
		return 0, t.says("declines", "drafts", "sprints")
	}),
	entered(facts.WinChance, 0.2, func(trial, *play.Matchup) (int, bool) { return 100, true }),
	entered(facts.Denied, 0.2, func(t trial, x *play.Matchup) (int, bool) {
		centre := t.before.Content.MatchupCards[x.Card].Payouts[content.CentrePayout]
		if len(centre) != 1 || x.Players == 0 {
			return 0, false
		}
		r := centre[0]
		icons := r.Fans + r.Contracts + min(1, r.Stars) + min(1, r.TeamUpgrades) + min(1, r.StaffUpgrades)
		return 100 * icons / (t.before.Content.Managers - 1), true
	}),
}
