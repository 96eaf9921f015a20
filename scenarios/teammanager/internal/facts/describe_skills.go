package facts

import (
	"github.com/augur/augur/scenarios/teammanager/internal/board"
	"github.com/augur/augur/scenarios/teammanager/internal/content"
	"github.com/augur/augur/scenarios/teammanager/internal/play"
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/kit"
)

// describeSkills gives the facts of more skills for a player who is already on the pitch.
func (d *Describer) describeSkills(f *sim.Facts, p play.PlayerID, skills content.SkillSet) {
	o, swing := &d.here, 0
	if skills.Passes > 0 {
		swing += d.passSwing(o, p, min(skills.Passes, 2))
	}
	if skills.Tackles > 0 {
		t := newTackler(d.CardOf(p), d.Players[p].Abilities, skills.Tackles, d.Power(p)+d.Boosts.AttackBoost(p), d.lossOf(p))
		swing += d.tackleSwing(o, &t, d.Opponents(p))
	}
	if skills.Cheats > 0 {
		swing += d.describeTokens(f, o, p, skills.Cheats*(1+d.Headline.ExtraTokens))
	}
	if d.cardsLeft > 0 {
		f.Add(Sprints, skills.Sprints)
	}
	o.describeSwing(f, swing)
}

func (d *Describer) describePass(f *sim.Facts, p play.PlayerID) {
	x, swing := d.MatchupOf(p), d.passSwing(&d.here, p, 1)
	if !x.HeldAgainst(d.seat) {
		swing += d.describeCarrier(f, p, gaining)
		if x.Carrier != play.Nobody {
			swing += d.describeCarrier(f, x.Carrier, losing)
			if d.Headline.RiskyPasses && d.Opponents(p) != 0 {
				swing -= times(2*d.ballWorthAt(p), d.faces[content.TacklerDown])
			}
		}
	}
	d.here.describeSwing(f, swing)
}

var safeHands = kit.Only(content.SureHands) | kit.Only(content.StandFirm) | kit.Only(content.Dodge) |
	kit.Only(content.DumpOff)

// describeCarrier gives the facts of a player's gaining or losing the ball. It returns the swing that is due to the
// player himself.
func (d *Describer) describeCarrier(f *sim.Facts, p play.PlayerID, sign int) int {
	player := &d.Players[p]
	f.Add(CarrierPower, sign*d.Power(p))
	if player.Abilities&safeHands != 0 {
		f.Add(SafeCarrier, sign)
	}
	fans := d.BallAt(d.MatchupOf(p)).Fans
	if d.Has(p, content.FansAsCarrier) {
		fans += d.CardOf(p).CarrierFans
	}
	f.Add(Fans, sign*100*fans)
	ejection := certain - d.tokens[player.HiddenTokens].kept
	swing := -times(d.ballWorthAt(p), ejection)
	if d.Has(p, content.NervesOfSteel) {
		swing += eighths
	}
	return sign * swing
}

func (d *Describer) describeHandOver(f *sim.Facts, to play.PlayerID) {
	swing := d.describeCarrier(f, to, gaining)
	if d.step.HandOver() == play.InsteadOfGaining {
		swing += d.describeCarrier(f, d.step.Player(), losing)
	} else {
		swing += d.ballWorthAt(to)
	}
	d.here.describeSwing(f, swing)
}

func (d *Describer) describeRelocation(f *sim.Facts, p play.PlayerID, to board.Place) {
	me, player, worth := d.seat, &d.Players[p], d.worthOf(p)
	o, there := d.outlookAt(to.Matchup()), &d.matchups[to.Matchup()]
	f.AddShare(there.prizes.entry[to.Zone()], times(certain-there.teams[me].presence, d.tokens[player.HiddenTokens].kept))
	f.Add(Swing, hundredths(worth))
	o.describeForecast(f, gamble{certain, worth}, gamble{})
	o.describeChances(f, o.changeInFirst(worth), o.changeInSecond(worth))

	o, there = d.outlookFor(p), d.estimateAt(p)
	if d.TeamMates(p) != 0 {
		o.describeSwing(f, -worth)
		return
	}
	f.AddShare(there.prizes.entry[player.Place.Zone()], -there.teams[me].presence)
	f.Add(Swing, hundredths(-worth))
	f.Add(WinForecastGain, -percent(o.forecast.now))
	o.describeChances(f, -o.first, -o.second)
}
