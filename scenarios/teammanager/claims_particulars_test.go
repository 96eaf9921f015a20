package teammanager

import (
	"fmt"
	"slices"
	"strings"

	"github.com/augur/augur/scenarios/teammanager/internal/board"
	"github.com/augur/augur/scenarios/teammanager/internal/content"
	"github.com/augur/augur/scenarios/teammanager/internal/facts"
	"github.com/augur/augur/scenarios/teammanager/internal/play"
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/simtest"
)

// target returns the player whom the text names first, for the moves that pick one.
func (t trial) target() (play.PlayerID, bool) {
	verb, rest, _ := strings.Cut(t.text, " ")
	if !slices.Contains([]string{"tackles", "stands", "guards", "gives", "throws", "bites", "lets", "peeks", "uses"}, verb) {
		return 0, false
	}
	for _, lead := range []string{"with ", "the ball to ", "at a token of "} {
		rest = strings.TrimPrefix(rest, lead)
	}
	if verb == "uses" {
		_, rest, _ = strings.Cut(rest, " on ")
	}
	for p := range t.before.OnPitch.All {
		name := fmt.Sprintf("%s #%d ", t.before.CardOf(p).Name, p-play.TeamOf(p.Seat()).First()+1)
		after, named := strings.CutPrefix(rest+" ", name)
		if named && (strings.HasPrefix(after, fmt.Sprint("of seat ", p.Seat()+1)) ||
			p.Seat() == t.Seat && !strings.HasPrefix(after, "of seat")) {
			return p, true
		}
	}
	return 0, false
}

func ofTarget(fact sim.Fact, truth func(trial, play.PlayerID) int) simtest.Claim {
	return claim(fact, func(t trial) (int, bool) {
		if p, ok := t.target(); ok {
			return truth(t, p), true
		}
		return 0, t.says("commits", "declines", "drafts", "sprints")
	})
}

func whistlesSeen(g *play.Game, viewer play.Seat, p play.PlayerID) (n int) {
	for _, token := range items(&g.Tokens) {
		n += valueIf(token.Holder == p && token.SeenBy.Has(viewer) && g.KindOf(&token).Whistle, 1)
	}
	return n
}

var targetClaims = []simtest.Claim{
	ofTarget(facts.Target, func(t trial, p play.PlayerID) int { return int(t.before.Players[p].Card) + 1 }),
	ofTarget(facts.TargetMatchup, func(t trial, p play.PlayerID) int { return int(t.before.Players[p].Place.Matchup()) + 1 }),
	ofTarget(facts.TargetOwn, func(t trial, p play.PlayerID) int { return valueIf(p.Seat() == t.Seat, 1) }),
	ofTarget(facts.TargetPower, func(t trial, p play.PlayerID) int {
		return printedPower(t.before, p) + int(t.before.Players[p].TokenPower)
	}),
	ofTarget(facts.TargetDowned, func(t trial, p play.PlayerID) int { return valueIf(!t.before.Standing().Has(p), 1) }),
	ofTarget(facts.TargetCarries, func(t trial, p play.PlayerID) int { return valueIf(t.before.Carries(p), 1) }),
	ofTarget(facts.TargetTokens, func(t trial, p play.PlayerID) int { return len(hiddenTokens(t.before, p)) }),
	ofTarget(facts.TargetWhistles, func(t trial, p play.PlayerID) int { return whistlesSeen(t.before, t.Seat, p) }),
}

func (t trial) ending(names ...string) int {
	return 1 + slices.IndexFunc(names, func(name string) bool { return strings.HasSuffix(t.text, name) })
}

var alternativeClaims = []simtest.Claim{
	claim(facts.Matchup, func(t trial) (int, bool) {
		if p, ok := t.newPlayer(); ok {
			return int(t.after.Players[p].Place.Matchup()) + 1, true
		}
		p, ok := t.target()
		return int(t.before.Players[p].Place.Matchup()) + 1, ok && !t.says("throws")
	}),
	always(facts.RightZone, func(t trial) int { return t.ending(", right") }),
	claim(facts.Alternative, func(t trial) (int, bool) {
		card := t.card("commits")
		if card == 0 {
			return 0, t.says("tackles", "drafts", "discards")
		}
		return 1 + slices.IndexFunc(t.before.Content.Players[card-1].SkillSets, func(set content.SkillSet) bool {
			return set.Cheats == t.icons(content.Cheat) && set.Passes == t.icons(content.Pass) &&
				set.Sprints == t.icons(content.Sprint) && set.Tackles == t.icons(content.Tackle)
		}), true
	}),
	always(facts.Skill, func(t trial) int {
		return valueIf(t.says("uses"), t.ending(" to cheat", " to pass", " to sprint", " to tackle"))
	}),
	always(facts.Die, func(t trial) int { return t.ending(" target down", " miss", " tackler down") }),
}

// score counts contracts at their mean, as an outcome does before the end.
func (t trial) score(who play.Seat) int { return int(t.Before.Outcome().Scores[who]) }

func (t trial) rivals(yield func(play.Seat) bool) {
	for who := t.before.LeftOf(t.Seat); who != t.Seat && yield(who); {
		who = t.before.LeftOf(who)
	}
}

// opponent returns the rival who is tackled, or who holds the other zone of a Highlight.
func (t trial) opponent() (play.Seat, bool) {
	if p, ok := t.target(); ok && t.says("tackles") {
		return p.Seat(), true
	}
	if p, ok := t.newPlayer(); ok && t.after.Players[p].Place.Matchup() != board.Tournament {
		return t.after.Opponents(p).First().Seat(), t.after.Opponents(p) != 0
	}
	return 0, false
}

func ofOpponent(fact sim.Fact, truth func(trial, play.Seat) int) simtest.Claim {
	return claim(fact, func(t trial) (int, bool) {
		if rival, ok := t.opponent(); ok {
			return truth(t, rival), true
		}
		return 0, t.says("declines", "drafts")
	})
}

// endsBest plays the season out, and returns a value if no other rival has more fans than this one.
func (t trial) endsBest(rival play.Seat, value int) int {
	scores := t.PlayOn(func(sim.State) bool { return false }).Outcome().Scores
	for other := range t.rivals {
		value = valueIf(scores[other] <= scores[rival], value)
	}
	return value
}

// worth returns a payout without a choice in hundredths of a fan, as the facts of threats count it.
func (t trial) worth(payout content.Payout) (int, bool) {
	if len(payout) != 1 || t.contractsLeft() == 0 {
		return 0, false
	}
	r := payout[0]
	drafts := min(1, r.Stars) + min(1, r.TeamUpgrades) + min(1, r.StaffUpgrades)
	return 100*(r.Fans+r.Contracts*t.before.Content.Contracts.RoundedMean()) + 50*drafts*t.weeksLeft(), true
}

var scoreClaims = []simtest.Claim{
	always(facts.FullLead, func(t trial) int {
		best := 0
		for rival := range t.rivals {
			best = max(best, t.score(rival))
		}
		return t.score(t.Seat) - best
	}),
	always(facts.Rank, func(t trial) int {
		rank := 1
		for rival := range t.rivals {
			rank += valueIf(t.score(rival) > t.score(t.Seat), 1)
		}
		return rank
	}),
	ofOpponent(facts.Opponent, func(t trial, rival play.Seat) int { return 1 + slices.Index(slices.Collect(t.rivals), rival) }),
	ofOpponent(facts.OpponentLead, func(t trial, rival play.Seat) int { return t.score(rival) - t.score(t.Seat) }),
	// TestTacklesAreRemembered holds the counts themselves to a set position.
	ofOpponent(facts.TacklesSuffered, func(t trial, rival play.Seat) int { return int(t.before.TacklesOn[rival][t.Seat]) }),
	ofOpponent(facts.TacklesDealt, func(t trial, rival play.Seat) int {
		return int(t.after.TacklesOn[t.Seat][rival]) - valueIf(t.says("tackles"), 1)
	}),
	forecast(facts.OpponentThreat, 0.1, func(t trial) (int, bool) {
		if rival, ok := t.opponent(); ok && t.says("tackles") && t.before.Week > 2 {
			return t.endsBest(rival, 100), true
		}
		return 0, false
	}),
	entered(facts.ThreatDenied, 0.2, func(t trial, x *play.Matchup) (int, bool) {
		worth, ok := t.worth(t.before.Content.MatchupCards[x.Card].Payouts[content.CentrePayout])
		if rival, opposed := t.opponent(); ok && opposed {
			return t.endsBest(rival, worth), true
		}
		return 0, false
	}),
	forecast(facts.ThreatZoneDenied, 0.2, func(t trial) (int, bool) {
		rival, opposed := t.opponent()
		p, committed := t.newPlayer()
		if !opposed || !committed || t.after.TeamMates(p) != 0 {
			return 0, false
		}
		for other := range t.rivals {
			if other != rival && t.before.ToPlay[other] > 0 {
				return 0, false
			}
		}
		zone := content.ZonePayout(t.after.Players[p].Place.Zone())
		worth, ok := t.worth(t.before.Content.MatchupCards[t.after.MatchupOf(p).Card].Payouts[zone])
		return t.endsBest(rival, worth), ok
	}),
	// These two are tried early in the week, where win_chance is furthest out.
	forecast(facts.WinForecastGain, 0.1, func(t trial) (int, bool) {
		p, ok := t.newPlayer()
		if !ok || t.after.ToPlay[t.Seat] < 3 || t.after.TeamMates(p) != 0 {
			return 0, false
		}
		return t.leadsAtLast(t.after.Players[p].Place.Matchup(), 100), t.after.Players[p].Place.Matchup() != board.Tournament
	}),
	forecast(facts.WinForecast, 0.1, func(t trial) (int, bool) {
		p := t.before.Step().Player()
		if !t.says("sprints") || t.before.ToPlay[t.Seat] < 3 || !t.before.OnPitch.Has(p) {
			return 0, false
		}
		return t.leadsAtLast(t.before.Players[p].Place.Matchup(), 100), t.before.Players[p].Place.Matchup() != board.Tournament
	}),
}

// alike holds of two moves that differ only in picking one of two copies of a card, who are at one place in the same
// state, or one of two revealed tokens of the same Star Power, whose fans have been paid.
func alike(s sim.State, first, second sim.Move) bool {
	g, a, b := gameOf(s), play.Move(first), play.Move(second)
	p, q := a.Player(), b.Player()
	switch kinds := g.Content.TokenKinds; {
	case a.Kind() != b.Kind():
		return false
	case a.Kind() == play.MoveOption:
		if p, q = play.PlayerID(a.Option()), play.PlayerID(b.Option()); g.Text.Choice().Noun != content.NounPlayer {
			return false
		}
	case a.Kind() == play.MoveClaimToken || a.Kind() == play.MoveDiscardToken:
		if kinds[a.TokenKind()].Power != kinds[b.TokenKind()].Power {
			return false
		}
	case p == q || a.Card() != b.Card() || a.Place() != b.Place():
		return false
	}
	look := func(p play.PlayerID) any {
		x := g.Players[p]
		return [...]any{p.Seat(), x.Card, x.Place, x.Power() + int(x.TokenPower), x.HiddenTokens, g.Downed.Has(p),
			g.Carries(p), whistlesSeen(g, g.Step().Seat(), p)}
	}
	return look(p) == look(q)
}
