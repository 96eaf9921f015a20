package facts

import (
	"github.com/augur/augur/scenarios/novaaetas/internal/board/grid"
	"github.com/augur/augur/scenarios/novaaetas/internal/content"
	"github.com/augur/augur/scenarios/novaaetas/internal/play"
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/cards"
)

// describeOutlook gives what card text brings.
func (d *Describer) describeOutlook(o cards.Outlook, f *sim.Facts) {
	f.Add(Damage, int(o[cards.YieldPoints]))
	f.Add(TextWounds, -int(o[content.YieldHealth]))
	f.Add(DamageForgone, -int(o[content.YieldTime])*d.Party[d.Decider].DamagePerAP/100)
	f.Add(DamagePrepared, int(o[content.YieldEdge]))
}

// describeText gives steps that the move carries out.
func (d *Describer) describeText(o cards.Outlook, f *sim.Facts) {
	if d.describeOutlook(o, f); int(o[cards.YieldPoints]) >= 100*max(1, d.Prey.HealthLeft()) {
		f.Add(KillChance, 100)
	}
}

// foresee adds what a happening would set off, given its chance in percent.
func (d *Describer) foresee(o *cards.Outlook, h cards.Happening, chance int) {
	if chance != 0 && d.Machine.Awaits(h.Moment) {
		o.Add(d.text.Raising(d.Decider, h), chance)
	}
}

// describeTriggers gives the text that a move may set off.
func (d *Describer) describeTriggers(m play.Move, f *sim.Facts) {
	var o cards.Outlook
	switch {
	case m.IsHeading():
		to := d.routeOf(m).To()
		d.foreseeMove(&o, to, d.distanceOf(to) > 1)
	case m.Kind() == play.Dash && m.Square() != d.Hero.At:
		d.foreseeMove(&o, m.Square(), true)
	case m.Kind() == play.Wait:
		d.foresee(&o, play.Event(content.AtWaits, d.Active, 0), 100)
	case m.IsUse() && d.Asking == play.ChooseAction:
		a := d.ActionOf(m)
		d.foresee(&o, play.Deed(content.AtUses, d.Active, d.Active, d.Cost(a), a), 100)
		if a.Attacks() {
			d.foreseeAttack(&o, a)
		} else if a.Kind == content.Heal {
			d.foreseeHeal(&o, a, d.likelyPatient(a, m.Model()))
		}
	}
	d.describeOutlook(o, f)
}

func (d *Describer) foreseeAttack(o *cards.Outlook, a *content.Action) {
	odds, hero := d.attackOdds(d.Active, a), d.Active
	hit, critical := odds.ChanceOf(1), odds.ChanceOf(3)
	wounds := (odds.Damage + hit/2) / max(1, hit)
	d.foresee(o, play.Deed(content.AtAttacks, hero, play.ThePrey, 0, a), 100)
	d.foresee(o, play.Deed(content.AtAttacked, play.ThePrey, hero, 0, a), 100)
	d.foresee(o, play.Deed(content.AtAttackEnd, hero, play.ThePrey, 0, a), 100)
	d.foresee(o, play.Deed(content.AtHits, hero, play.ThePrey, wounds, a), hit)
	d.foresee(o, play.Event(content.AtWounded, play.ThePrey, wounds), hit)
	d.foresee(o, play.Deed(content.AtMisses, hero, play.ThePrey, 0, a), 100-hit)
	d.foresee(o, play.Deed(content.AtDefends, play.ThePrey, hero, 0, a), 100-hit)
	if !a.IsSpell() {
		d.foresee(o, play.Deed(content.AtCritical, hero, play.ThePrey, 3, a), critical)
	}
}

func (d *Describer) foreseeHeal(o *cards.Outlook, a *content.Action, patient sim.Actor) {
	c := d.cureBy(a, patient)
	chance := 100 - content.InParts(successWays(d.healDice(a), a.Threshold)[0], 100)
	wounds := (c.healed + chance/2) / chance
	d.foresee(o, play.Deed(content.AtHeals, d.Active, patient, wounds, a), chance)
	d.foresee(o, play.Event(content.AtHealed, patient, wounds), chance)
	d.foresee(o, play.Event(content.AtRevived, patient, 0), c.reviveChance)
}

// foreseeMove adds what the move sets off, and how standing there changes what the coming moments do.
func (d *Describer) foreseeMove(o *cards.Outlook, to grid.Square, leaves bool) {
	from := d.Hero.At
	if leaves && d.now.distance == 1 && d.PreyCard.Reacts && d.HeroCard.Provokes {
		provoked := play.Event(content.AtProvokes, d.Active, 0)
		provoked.Other = play.ThingOf(play.ThePrey)
		d.foresee(o, provoked, 100)
	}
	d.foreseeStanding(o, -100)
	// Text reads the position, so the Hero stands there for as long as it is asked.
	d.Hero.At = to
	d.foresee(o, play.Event(content.AtMoves, d.Active, grid.Distance(from, to)), 100)
	d.foreseeStanding(o, 100)
	d.Hero.At = from
}

func (d *Describer) foreseeStanding(o *cards.Outlook, share int) {
	d.foresee(o, play.Event(content.AtActivationEnd, d.Active, 0), share)
	d.foresee(o, play.Event(content.AtActivationStart, d.Active, 0), share)
	d.foresee(o, play.Event(content.AtActivationStart, play.ThePrey, 0), share)
	d.foresee(o, cards.Happening{Moment: cards.RoundEnd}, share)
	if d.Drawn < len(d.Deck) {
		d.foresee(o, cards.Happening{Moment: cards.RoundStart}, share)
		d.foresee(o, play.Event(content.AtCard, play.ThePrey, d.Deck[d.Drawn].Time), share)
		d.foresee(o, play.Event(content.AtActivationEnd, play.ThePrey, 0), share)
	}
}

// shifted returns an attack's odds with the Wounds that text adds or takes away. They hold until the next call.
func (d *Describer) shifted(o *content.AttackOdds, who sim.Actor) *content.AttackOdds {
	more := d.ExtraWounds(who, play.ThePrey)
	if more == 0 {
		return o
	}
	d.shiftedOdds = o.Shifted(more, d.shiftedChances[:])
	return &d.shiftedOdds
}
