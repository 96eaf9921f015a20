package facts

import (
	"github.com/augur/augur/scenarios/uprising/internal/content"
	"github.com/augur/augur/scenarios/uprising/internal/play"
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/cards"
	"github.com/augur/augur/sim/kit"
)

// weighQuest is for the action or, with no penalty and perhaps extra dice, a free try.
func (d *Describer) weighQuest(card content.Card, extra content.Pool, free bool) (w weighedQuest) {
	quest, texts := &d.Quests[card], &d.tables.quests[card]
	pool := d.HeroPoolFor(d.seat, extra, quest.Goals)
	w.chance = pool.Percent
	risk := (100 - w.chance) * kit.OneIf(!free)
	for y := range w.brings {
		if won, lost := texts.solved[y], texts.failed[y]; won != 0 || lost != 0 {
			w.brings[y] = (won*int32(w.chance) + lost*int32(risk)) / 100
		}
	}
	w.brings[cards.YieldPoints] += int32(d.QuestPoints(d.seat, card) * w.chance)
	for symbol := range content.SymbolKinds {
		if quest.Rewards[symbol] != nil {
			met := (d.Chance(pool.Dice, quest.Goals.Only(symbol))*100 + content.Certain/2) / content.Certain
			w.brings.Add(texts.rewards[symbol], min(w.chance, met))
		}
	}
	return w
}

func (d *Describer) describeQuest(card content.Card, f *sim.Facts) {
	w, free := &d.quests[d.seat][card], d.step.Kind() == play.FreeQuest
	if free || !d.questsWeighed[d.seat].Has(card) {
		*w = d.weighQuest(card, d.EffectOf(d.step).Dice, free)
		d.questsWeighed[d.seat].Remove(card)
		d.questsWeighed[d.seat].AddIf(card, !free)
	}
	f.Add(QuestChance, w.chance)
	d.describeOutlook(&w.brings, f)
	if d.Quests[card].IsKept {
		d.describeHeld(Training, &d.tables.quests[card].kept, w.chance, f)
	}
	if d.heedsActions {
		d.describeRaising(content.Solves, d.own.HeroAt, 0, w.chance, f)
		d.describeRaising(content.Fails, d.own.HeroAt, 0, (100-w.chance)*kit.OneIf(!free), f)
	}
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

func (d *Describer) describePurchase(item content.Card, f *sim.Facts) {
	d.describeResources(-outlay(d.own.Stock.Salt, d.ItemPrice(d.seat, item)), f)
	d.describeHeld(Gear, &d.tables.items[item], 100, f)
}

// describeHeld is for a card that is gained, with a chance in percent, or with -100 lost.
func (d *Describer) describeHeld(inCombat sim.Fact, card *heldSummary, chance int, f *sim.Facts) {
	// A reroll is worth less the more there are, since each needs a blank.
	const firstReroll = 60
	f.Add(inCombat, chance*d.scorings*(card.punch+card.rerolls*firstReroll/(1+d.own.AllPerks.Rerolls))/100)
	f.Add(HeroDice, chance*d.scorings*card.heroDice/(100*100))
	if card.gives {
		d.describeGifts(card, chance, f)
	}
}

func (d *Describer) describeGifts(card *heldSummary, chance int, f *sim.Facts) {
	var o cards.Outlook
	for y := range o {
		o[y] = (card.onGaining[y]*int32(max(0, chance)) + (card.once[y]+card.perChapter[y]*int32(d.scorings))*int32(chance)) / 100
	}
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
			f.Add(KrakenForetold, 1)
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
