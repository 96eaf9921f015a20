package facts

import (
	"github.com/augur/augur/scenarios/uprising/internal/content"
	"github.com/augur/augur/scenarios/uprising/internal/play"
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/kit"
)

// describeEffect gives the facts of an effect that is sure to happen.
func (d *Describer) describeEffect(effect content.EffectID, f *sim.Facts) {
	if effect != content.NoEffect {
		d.describeChanceOf(&d.tables.effects[effect], 100, f)
	}
}

func (d *Describer) describeChanceOf(effect *effectSummary, percent int, f *sim.Facts) {
	d.describePoints(d.seat, effect.points*percent, f)
	f.Add(d.resources, effect.resources*percent)
	f.Add(EnemyPoints, effect.enemyPoints*percent)
	f.Add(Cards, effect.cards*percent*d.scorings)
	f.Add(FreeUnits, effect.units*percent)
	f.Add(EnemyPieces, effect.pieces*percent)
}

func (d *Describer) describeOffer(offer *content.Effect, f *sim.Facts) {
	d.describeEffect(offer.Then, f)
	if offer.What == content.PayResources {
		d.describeStock(d.own.Stock.After(&content.Price{Anything: offer.N}), f)
	} else {
		f.Add(APSpent, offer.N)
	}
}

func (d *Describer) describeQuest(quest *content.Quest, f *sim.Facts) {
	chance := d.HeroPoolFor(d.seat, d.EffectOf(d.step).Dice, quest.Goals).Percent
	f.Add(QuestChance, chance)
	d.describePoints(d.seat, quest.Points*chance, f)
	d.describeChanceOf(&d.tables.effects[quest.Solved], chance, f)
	if d.step.Kind() == play.TakeAction {
		d.describeChanceOf(&d.tables.effects[quest.Failed], 100-chance, f)
	}
}

// describePerks is for a Feat or an Item that is gained (1) or lost (-1).
func (d *Describer) describePerks(inCombat sim.Fact, perks *perkSummary, sign int, f *sim.Facts) {
	// A reroll is worth less the more there are, since each needs a blank.
	const firstReroll = 60
	chapters := sign * d.scorings
	f.Add(inCombat, chapters*(perks.punch+perks.rerolls*firstReroll/(1+d.own.AllPerks.Rerolls)))
	f.Add(HeroDice, chapters*perks.heroDice)
	f.Add(d.resources, chapters*100*perks.produce)
}

func (d *Describer) describeOmen(card content.Card, f *sim.Facts) {
	omen := &d.Omens[card]
	f.Name(Omen, omen.Row)
	f.Add(OmenNumber, omen.Number)
	if omen.Nemesis != content.NoFoe {
		d.nameFoe(omen.Nemesis, f)
	}
	d.describeEffect(omen.Effect, f)
	if !d.Forcing {
		d.describeForetold(d.Foretold(d.OmensKept|kit.Only(card)), f)
	}
}

func (d *Describer) describeForetold(coming content.Foes, f *sim.Facts) {
	f.Add(NemesesForetold, coming.Len())
	for id := range coming.All {
		foe := &d.Foes[id]
		f.Flag(ForetoldForLeader, foe.Side == d.leadingEnemy())
		if foe.IsTheCurses {
			f.Add(ForetoldThreat, d.CurseCount+2*d.Players)
		} else {
			f.Add(ForetoldThreat, int(foe.Threat))
		}
	}
}

func (d *Describer) nameFoe(id content.FoeID, f *sim.Facts) {
	if foe := &d.Foes[id]; foe.ArchNemesis {
		f.Name(Nemesis, foe.Row)
	} else {
		f.Name(Enemy, foe.Row)
	}
}
