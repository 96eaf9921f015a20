package teammanager

import "github.com/augur/augur/sim"

// prospect is a swing in the margin, in eighths, that comes about by some chance.
type prospect struct{ chance, swing int }

// hundredths converts a margin from eighths.
func hundredths(swing int) int { return swing * (200 / eighths) >> 1 }

// describeSwing gives the facts of a sure change in the margin at a matchup.
func (o *outlook) describeSwing(f *sim.Facts, swing int) {
	f.Add(factSwing, hundredths(swing))
	if !o.present {
		return
	}
	f.AddShareWith(o.win, factFans, o.winFans, o.curve.at(o.lead+swing)-o.first)
	if o.isTournament {
		f.AddShare(o.runnerUp, o.curve.at(o.leadOverSecond+swing)-o.second)
	}
}

// describeGamble gives the facts of a roll that may change the margin in either of two ways.
func (o *outlook) describeGamble(f *sim.Facts, a, b prospect) {
	f.Add(factSwing, hundredths(a.chance*a.swing+b.chance*b.swing)>>certainBits)
	if !o.present {
		return
	}
	change := func(lead, now int) int {
		return (a.chance*(o.curve.at(lead+a.swing)-now) + b.chance*(o.curve.at(lead+b.swing)-now)) >> certainBits
	}
	f.AddShareWith(o.win, factFans, o.winFans, change(o.lead, o.first))
	if o.isTournament {
		f.AddShare(o.runnerUp, change(o.leadOverSecond, o.second))
	}
}

// describePlaces gives the facts of changes in the chances to come first, and at a Tournament at least second.
func (o *outlook) describePlaces(f *sim.Facts, first, second int) {
	f.AddShareWith(o.win, factFans, o.winFans, first)
	if o.isTournament {
		f.AddShare(o.runnerUp, second)
	}
}
