package study

import (
	"fmt"

	"github.com/augur/augur/sim/result"
	"github.com/augur/augur/sim/stats"
)

// pairing is the meeting of two entrants.
type pairing struct {
	a, b             int
	winA, winB, lead figure
	// mixedLead is A's win rate less B's at the mixed tables, if there are any.
	mixedLead               *figure
	estimate, mixedEstimate stats.Estimate
	// apart is the verdict of the pair's own tables, and verdict what the mixed tables leave of it.
	apart, verdict stats.Verdict
	// cutOff says that the pair was given up, as its verdict turns on games that were cut off.
	cutOff bool
}

func (p *pairing) open() bool { return p.verdict == stats.Undecided && !p.cutOff }

// judge looks at every pair. Alpha is the chance of error that each may take at this look.
func (d *draw) judge(alpha, margin float64) {
	if d.mixed != nil {
		alpha /= 2
	}
	for _, p := range d.pairs {
		if p.cutOff || !p.lead.measure().Known() {
			continue
		}
		if p.apart == stats.Undecided {
			p.estimate, p.apart, p.cutOff = p.lead.judge(alpha, func(e stats.Estimate) stats.Verdict {
				return stats.Judge(e, margin)
			})
		}
		if p.verdict = p.apart; p.mixedLead != nil {
			var cutOff bool
			p.mixedEstimate, p.verdict, cutOff = p.mixedLead.judge(alpha, func(e stats.Estimate) stats.Verdict {
				return stats.Confirm(p.apart, e, margin)
			})
			p.cutOff = p.cutOff || cutOff && p.apart != stats.Undecided
		}
	}
}

// judge applies a rule to a lead's interval, stretched over every way in which its cut-off games might have ended.
// It also reports whether those games, and not too few games, leave the lead undecided.
func (f *figure) judge(alpha float64, rule func(stats.Estimate) stats.Verdict) (stats.Estimate, stats.Verdict, bool) {
	played, sway := f.measure().Lead(alpha), 0.0
	if !f.cut.negligible() {
		sway = float64(f.cut.cut) / float64(f.tally.D)
	}
	e := stretched(played, sway).Within(-1, 1)
	return e, rule(e), swamps(sway, played) && rule(stretched(exactly(played.Value), sway)) == stats.Undecided
}

// word says a verdict in plain words, with the leader first. Mixed holds the two win rates at the mixed tables.
func (d *draw) word(p *pairing, m result.Matchup, mixed [2]result.Interval, margin result.Number) string {
	if !m.Difference.Value.Known() {
		return fmt.Sprintf("%s and %s have not played yet.", m.A, m.B)
	}
	if m.Difference.Value < 0 {
		m.A, m.B, m.WinA, m.WinB, mixed[0], mixed[1] = m.B, m.A, m.WinB, m.WinA, mixed[1], mixed[0]
	}
	n := result.NotationOf(result.Rate, m.Difference)
	rates := fmt.Sprintf(map[result.Seating]string{
		result.HeadToHead: "head to head they win %s and %s of games",
		result.Alone:      "alone against a table of the other, they win %s and %s of games",
		result.WholeTable: "on the same luck they win %s and %s of games",
	}[d.seating], n.Text(m.WinA.Value), n.Text(m.WinB.Value))
	if p.verdict != p.apart {
		rates += fmt.Sprintf(", but at mixed tables %s and %s", n.Text(mixed[0].Value), n.Text(mixed[1].Value))
	}
	switch {
	case m.CutOff:
		return fmt.Sprintf("%s and %s get no verdict, as it turns on how the cut-off games would have ended.", m.A, m.B)
	case m.Verdict == stats.Depends:
		text := fmt.Sprintf("Which of %s and %s is better depends on the table: %s.", m.A, m.B, rates)
		if m.WinA.Low > mixed[0].High && m.WinB.Low > mixed[1].High {
			text += " Each does best as the odd one out."
		}
		return text
	case m.Verdict == stats.Equal:
		return fmt.Sprintf("%s and %s are equally strong, to within %g in 100: %s.", m.A, m.B,
			result.Round(100*float64(margin)), rates)
	case m.Verdict == stats.Undecided:
		return fmt.Sprintf("The games ran out before %s and %s could be told apart: %s.", m.A, m.B, rates)
	}
	return fmt.Sprintf("%s beats %s: %s.", m.A, m.B, rates)
}
