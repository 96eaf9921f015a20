package facts

import (
	"github.com/augur/augur/scenarios/uprising/internal/content"
	"github.com/augur/augur/scenarios/uprising/internal/play"
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/kit"
)

// describeEffect gives the facts of an effect that is sure to happen.
func (d *Describer) describeEffect(id content.EffectID, f *sim.Facts) {
	if id == content.NoEffect {
		return
	}
	effect := &d.tables.effects[id]
	d.describePoints(d.seat, 100*effect.points, f)
	f.Add(d.resources, 100*effect.resources)
	f.Add(EnemyPoints, 100*effect.enemyPoints)
	f.Add(Cards, 100*effect.cards*d.scorings)
	f.Add(FreeUnits, 100*effect.units)
	f.Add(EnemyPieces, 100*effect.pieces)
}

func (d *Describer) describeOffer(offer *content.Effect, f *sim.Facts) {
	d.describeEffect(offer.Then, f)
	if offer.What == content.PayResources {
		d.describeStock(d.own.Stock.After(&content.Price{Anything: offer.N}), f)
	} else {
		f.Add(APSpent, offer.N)
	}
}

func (d *Describer) describeQuest(card content.Card, f *sim.Facts) {
	quest := &d.Quests[card]
	var chance, risk int
	if d.step.Kind() == play.FreeQuest {
		chance = d.HeroPoolFor(d.seat, d.EffectOf(d.step).Dice, quest.Goals).Percent
	} else {
		if !d.questsWeighed[d.seat].Has(card) {
			d.questsWeighed[d.seat].Add(card)
			d.questChances[d.seat][card] = uint8(d.HeroPoolFor(d.seat, 0, quest.Goals).Percent)
		}
		chance = int(d.questChances[d.seat][card])
		risk = 100 - chance
	}
	won, lost := &d.tables.effects[quest.Solved], &d.tables.effects[quest.Failed]
	f.Add(QuestChance, chance)
	d.describePoints(d.seat, (quest.Points+won.points)*chance+lost.points*risk, f)
	f.Add(d.resources, won.resources*chance+lost.resources*risk)
	f.Add(EnemyPoints, won.enemyPoints*chance+lost.enemyPoints*risk)
	f.Add(Cards, (won.cards*chance+lost.cards*risk)*d.scorings)
	f.Add(FreeUnits, won.units*chance+lost.units*risk)
	f.Add(EnemyPieces, won.pieces*chance+lost.pieces*risk)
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
