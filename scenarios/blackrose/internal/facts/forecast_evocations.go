package facts

import (
	"github.com/augur/augur/scenarios/blackrose/internal/board"
	"github.com/augur/augur/scenarios/blackrose/internal/content"
	"github.com/augur/augur/scenarios/blackrose/internal/play"
	"github.com/augur/augur/sim/kit"
)

func (d *Describer) summon(g *guess, word int16) {
	room, kinds := d.RoomOf(&g.Scope), d.Summonable(&g.Scope, word)
	if g.Summoned = play.NoModel; kinds == 0 || d.Sealed.Has(room) ||
		!room.IsRoom() && (!d.planning || g.Target == play.NoModel) {
		return
	}
	g.Summoned, g.kind, g.Done = play.Imagined, kinds.First(), 1
	d.gainEvocation(g, g.kind)
	d.progress(content.OnSummons, room, 0, 1)
	if !d.planning && room != d.Models[g.Self].Place {
		// A room that is picked for it should have a foe in its reach.
		d.add(FoeDistance, max(0, d.stepsToFoe(room)-int(d.Evocations[g.kind].Traits[content.TraitSpeed])))
	}
}

// gainEvocation reports what one of a kind adds to a mage's side, over the weakest that it would replace.
func (d *Describer) gainEvocation(g *guess, kind uint8) {
	a, card := g.Actor, &d.Evocations[kind]
	strength, health := int(card.Traits[content.TraitStrength]), int(card.Traits[content.TraitHealth])
	if card.StrengthPer >= content.CountEvents {
		strength += d.CountInLodge(card.StrengthPer)
	}
	if inTheWay := d.InTheWay(a, kind); inTheWay != 0 {
		weakest := inTheWay.Least(d.Strength).First()
		strength, health = max(0, strength-d.Strength(weakest)), max(0, health-d.healthLeft(weakest))
	}
	d.add(SummonStrength, strength)
	d.add(SummonHealth, health)
	was := d.suppose(kind)
	d.raising(g, content.OnSummons, play.Imagined, board.Nowhere)
	d.addHundredths(StandingText, d.standingWorth(&card.Ability, d.abilities.evocations, int(kind), g, play.Imagined))
	d.unsuppose(was)
}

func (d *Describer) activate(g *guess, in *instruction) {
	m := g.Target
	if m != play.Imagined && !d.CanActivate(m) || d.nesting >= maxNesting {
		return
	}
	if g.Done = 1; m == play.Imagined {
		traits := &d.Evocations[g.kind].Traits
		d.strike(g, g.Room, int(traits[content.TraitSpeed])+int(in.SpeedBonus),
			int(traits[content.TraitStrength])+int(in.Amount.Base))
		return
	}
	inner := *g
	d.Begin(&inner.Scope, g.Actor, m, play.FromActivation)
	inner.StrengthBonus, inner.SpeedBonus = in.Amount.Base, in.SpeedBonus
	d.nesting++
	d.run(d.CardOf(m).Activation, &inner)
	d.nesting--
}

// strike forecasts an evocation's best attack from a room. It goes for a mage or the Servant if a mage is in reach.
func (d *Describer) strike(g *guess, from place, speed, strength int) {
	if d.planning {
		was := d.scaleBy(rangeChance[min(speed, 2)])
		d.harm(g, play.Imagined, strength)
		d.scale = was
		return
	}
	prey := d.ModelsIn(d.Reach(from, speed)) & d.hostile &^ kit.Only(g.Self)
	if prey&play.MageModels != 0 {
		prey &= play.MageModels | kit.Only(play.Servant)
	}
	var trial guess
	var c contest
	d.openContest(&c)
	for m := range prey.All {
		trial = *g
		d.harm(&trial, m, strength)
		d.judge(&c, &trial)
	}
	d.closeContest(&c, g)
}
