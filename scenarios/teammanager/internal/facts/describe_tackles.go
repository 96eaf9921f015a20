package facts

import (
	"github.com/augur/augur/scenarios/teammanager/internal/content"
	"github.com/augur/augur/scenarios/teammanager/internal/play"
	"github.com/augur/augur/sim"
)

// faceSwings holds the deciding manager's swing from each result of a tackle.
type faceSwings [content.FaceKinds]int

func (d *Describer) faceSwings() faceSwings {
	t := &d.Tackle
	return faceSwings{content.TargetDown: d.hitSwing(t.Tackler, t.Target), content.TacklerDown: d.fallSwing(t.Tackler)}
}

func (d *Describer) hitSwing(tackler, target play.PlayerID) int {
	loss := d.guardedLossOf(target)
	if d.Has(tackler, content.Juggernaut) {
		loss = d.lossOf(target)
	}
	return d.swingFor(&d.here, target, -loss)
}

func (d *Describer) fallSwing(p play.PlayerID) int { return d.swingFor(&d.here, p, -d.lossOf(p)) }

func (s *faceSwings) mean(odds tackleOdds) int {
	return (odds.hit*s[content.TargetDown] + odds.fall*s[content.TacklerDown]) >> certainBits
}

// of returns the swing from dice that have been rolled, if each side picks the usual face.
func (s *faceSwings) of(dice [2]content.Face, edge play.Edge) int {
	switch edge {
	case play.BothDice:
		return s[dice[0]] + s[dice[1]]
	case play.Lower:
		return s[max(dice[0], dice[1])]
	}
	return s[min(dice[0], dice[1])]
}

func (d *Describer) oddsOf(t *play.Tackle) tackleOdds {
	return d.tackles[d.players[t.Target].evasion][d.EdgeOf(t)]
}

// injuryFans returns what a player's manager gains when he injures an opponent, in hundredths.
func (d *Describer) injuryFans(tackler play.PlayerID) int {
	fans := d.Managers[tackler.Seat()].Perks.InjuryFans
	if d.Has(tackler, content.FansPerInjury) {
		fans += d.CardOf(tackler).InjuryFans
	}
	return 100 * fans
}

func (d *Describer) describeTackle(f *sim.Facts, target play.PlayerID) {
	p := d.step.Player()
	odds := d.tackles[d.players[target].evasion][d.ContestOf(d.step, target).Edge(d.Headline.BothDice)]
	hit := d.hitSwing(p, target)
	if d.Has(p, content.BloodOnHit) {
		hit += d.bloodWorth()
	}
	passesAfterHit := d.Has(p, content.SkillsOnHit) && d.CardOf(p).HitSkills.Count(content.Pass) > 0
	if passesAfterHit && !play.TeamOf(p.Seat()).Has(d.MatchupOf(p).Carrier) {
		hit += d.ballWorthAt(p)
	}
	f.Add(HitChance, times(100, odds.hit))
	f.Add(FallChance, times(100, odds.fall))
	if d.Downed.Has(target) {
		f.Add(Fans, times(d.injuryFans(p), odds.hit))
	}
	d.here.describeGamble(f, gamble{odds.hit, hit}, gamble{odds.fall, -d.lossOf(p)})
}

func (d *Describer) describeDodge(f *sim.Facts) {
	t, swings := &d.Tackle, d.faceSwings()
	d.here.describeSwing(f, swings.mean(d.tackles[noEvasion][t.Rolled])-swings.of(t.Dice, t.Rolled))
}

func (d *Describer) describeDie(f *sim.Facts, picked content.Face) {
	switch t := &d.Tackle; picked {
	case content.TacklerDown:
		d.here.describeSwing(f, d.fallSwing(t.Tackler))
	case content.TargetDown:
		d.here.describeSwing(f, d.hitSwing(t.Tackler, t.Target))
		if d.step.Player() == t.Tackler {
			f.Add(HitChance, 100)
			if d.Downed.Has(t.Target) {
				f.Add(Fans, d.injuryFans(t.Tackler))
			}
		}
	}
}
