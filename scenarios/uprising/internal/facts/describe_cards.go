package facts

import (
	"github.com/augur/augur/scenarios/uprising/internal/content"
	"github.com/augur/augur/scenarios/uprising/internal/play"
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/cards"
	"github.com/augur/augur/sim/kit"
)

func (d *Describer) weighQuest(card content.Card, extra content.Pool) questChances {
	goals := d.Quests[card].Goals
	pool := d.HeroPoolFor(d.seat, extra, goals)
	chances := questChances{solved: uint8(pool.Percent)}
	for symbol := range content.SymbolKinds {
		if d.Quests[card].Rewards[symbol] != nil {
			chances.rewards[symbol] = uint8(min(pool.Percent, d.HeroPoolFor(d.seat, extra, goals.Only(symbol)).Percent))
		}
	}
	return chances
}

func (d *Describer) describeQuest(card content.Card, f *sim.Facts) {
	chances, risk := d.questChances[d.seat][card], 0
	if d.step.Kind() == play.FreeQuest {
		chances = d.weighQuest(card, d.EffectOf(d.step).Dice)
	} else {
		if !d.questsWeighed[d.seat].Has(card) {
			d.questsWeighed[d.seat].Add(card)
			chances = d.weighQuest(card, 0)
			d.questChances[d.seat][card] = chances
		}
		risk = 100 - int(chances.solved)
	}
	quest, chance := &d.tables.quests[card], int(chances.solved)
	var o cards.Outlook
	for y := range o {
		o[y] = (quest.solved[y]*int32(chance) + quest.failed[y]*int32(risk)) / 100
	}
	o[cards.YieldPoints] += int32(d.QuestPoints(d.seat, card) * chance)
	for symbol := 0; quest.hasRewards && symbol < len(quest.rewards); symbol++ {
		o.Add(quest.rewards[symbol], int(chances.rewards[symbol]))
	}
	f.Add(QuestChance, chance)
	d.describeOutlook(&o, f)
	if d.Quests[card].IsKept {
		d.describeHeld(Training, &quest.kept, chance, f)
	}
	d.describeRaising(content.Solves, d.own.HeroAt, 0, chance, f)
	d.describeRaising(content.Fails, d.own.HeroAt, 0, risk, f)
}

// questWorth is about how much better it is to solve a Quest than to fail it, in hundredths of a VP.
func (d *Describer) questWorth(card content.Card) int {
	quest := &d.tables.quests[card]
	o := quest.solved
	o.Add(quest.failed, -100)
	for _, reward := range quest.rewards {
		o.Add(reward, 50)
	}
	return 100*d.Quests[card].Points + d.Code.Worth(o)
}

// describeHeld is for a card that is gained, with a chance in percent, or with -100 lost.
func (d *Describer) describeHeld(inCombat sim.Fact, card *heldSummary, chance int, f *sim.Facts) {
	// A reroll is worth less the more there are, since each needs a blank.
	const firstReroll = 60
	f.Add(inCombat, chance*d.scorings*(card.punch+card.rerolls*firstReroll/(1+d.own.AllPerks.Rerolls))/100)
	f.Add(HeroDice, chance*d.scorings*card.heroDice/(100*100))
	var o cards.Outlook
	o.Add(card.onGaining, max(0, chance))
	o.Add(card.once, chance)
	o.Add(card.perChapter, chance*d.scorings)
	d.describeOutlook(&o, f)
}

func (d *Describer) describeOmen(card content.Card, f *sim.Facts) {
	omen := &d.Omens[card]
	f.Name(Omen, omen.Row)
	f.Add(OmenNumber, omen.Number)
	if omen.Nemesis != content.NoFoe {
		d.nameFoe(omen.Nemesis, f)
	}
	d.describeOutlook(&d.tables.omens[card], f)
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
