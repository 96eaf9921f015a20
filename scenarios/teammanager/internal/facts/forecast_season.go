package facts

import (
	"github.com/augur/augur/scenarios/teammanager/internal/content"
	"github.com/augur/augur/scenarios/teammanager/internal/play"
)

// standings is how the race for the title looks.
type standings struct {
	// threats is indexed by a manager and then by a rival. It is the chance that no other rival of his ends higher.
	threats [content.MaxManagers][content.MaxManagers]int
	current bool
}

// scoreOf returns a manager's fans, with each contract at the pool's mean in whole fans.
func (d *Describer) scoreOf(who play.Seat) int {
	return d.Managers[who].Fans + d.Managers[who].Contracts*d.contractFans
}

// threatOf returns the chance that a rival ends the season as the deciding manager's best rival.
func (d *Describer) threatOf(rival play.Seat) int {
	if !d.standings.current {
		d.rankManagers()
	}
	return d.standings.threats[d.seat][rival]
}

// rankManagers counts an improvement as half a fan for each week still to be scored. A lead is the surer, the fewer
// of those there are.
func (d *Describer) rankManagers() {
	const perFan = 2
	seats, weeks := d.Content.Managers, d.WeeksLeft()+1
	var prospects [content.MaxManagers]int
	for who := range seats {
		prospects[who] = perFan*d.scoreOf(play.Seat(who)) + weeks*d.Managers[who].Improvements()
	}
	curve := curveFor(weeks)
	for me := range seats {
		threats, sum := &d.standings.threats[me], 0
		for rival := range seats {
			if rival == me {
				continue
			}
			chance := certain
			for other := range seats {
				if other != me && other != rival {
					chance = times(chance, curve.at(prospects[rival]-prospects[other]))
				}
			}
			threats[rival], sum = chance, sum+chance
		}
		for rival := range seats {
			threats[rival] = threats[rival] * certain / sum
		}
	}
	d.standings.current = true
}

// face notes whom a matchup is played against, and how much it matters that he loses.
func (d *Describer) face(o *outlook, rival play.Seat, prizes *prizes) {
	o.rival, o.threatPrize = rival, times(prizes.winWorth, d.threatOf(rival))
}

// zoneDenied is for a team that takes the free zone of a Highlight, which its lone rival there would else collect.
func (d *Describer) zoneDenied(rival play.Seat, worth int) int {
	// Each card that a third manager holds may take the zone anyway.
	others := d.ToPlay[d.rival(1)] + d.ToPlay[d.rival(2)] + d.ToPlay[d.rival(3)] - d.ToPlay[rival]
	return times(worth, d.threatOf(rival)) * 2 / (2 + others)
}
