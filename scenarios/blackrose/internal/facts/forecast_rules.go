package facts

import (
	"github.com/augur/augur/scenarios/blackrose/internal/board"
	"github.com/augur/augur/scenarios/blackrose/internal/content"
	"github.com/augur/augur/scenarios/blackrose/internal/play"
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/cards"
	"github.com/augur/augur/sim/kit"
)

// What the special rules, the house rules and Honorable Mention make of a move.

// raising forecasts the rules that something which the deciding mage does would set off.
func (d *Describer) raising(g *guess, kind content.HappeningKind, other modelID, room place) {
	if d.RulesAwait.Has(kind) && g.Actor == d.me {
		subject := g.Self
		if !d.InPlay.Has(subject) || kind == content.OnDefeated {
			subject = modelID(d.me)
		}
		d.setOff(g, &play.Happening{Kind: kind, Subject: subject, Other: other, Actor: d.me, Room: room,
			Amount: uint8(kit.OneIf(kind == content.OnSummons))})
	}
}

func (d *Describer) setOff(g *guess, h *play.Happening) {
	if d.inRules.Has(h.Kind) {
		return
	}
	if h.Room.IsRoom() {
		h.Tags |= d.RoomCard(h.Room).Colour.Tag()
	}
	var inner guess // declared in the loop, it would be allocated
	planning := d.planning
	d.inRules.Add(h.Kind)
	d.planning = false
	for _, at := range d.RuleTriggers[h.Kind] {
		if inner = *g; d.SetsOff(at, h, &inner.Scope) {
			inner.foreign = true
			d.run(d.Code[at].Blocks[0], &inner)
			g.suffered = inner.suffered
		}
	}
	d.inRules.Remove(h.Kind)
	d.planning = planning
}

// upkeepTimes are the times at which rules pay for how things stand.
var upkeepTimes = [...]content.HappeningKind{content.OnCleanUp, cards.RoundEnd, cards.RoundStart, cards.GameEnd}

// upkeep returns the points, in hundredths, that such rules would pay the deciding mage as things stand.
func (d *Describer) upkeep() int {
	if d.inUpkeep {
		return 0
	}
	mark, scale, g := d.tally, d.scale, d.own
	d.scale, d.inUpkeep = whole, true
	for _, kind := range upkeepTimes {
		if d.RulesAwait.Has(kind) {
			d.setOff(&g, &play.Happening{Kind: kind, Subject: play.NoModel, Other: play.NoModel, Actor: d.Rose,
				Room: board.Nowhere})
		}
	}
	gained := d.gained - mark.gained
	d.tally, d.scale, d.inUpkeep = mark, scale, false
	return int(gained)
}

func (d *Describer) gainHundredths(points int) {
	if points != 0 {
		d.addHundredths(Points, points)
		d.gained += int32(points) * d.scale / whole
	}
}

// holdCrown forecasts what rules would pay the deciding mage for the Crown.
func (d *Describer) holdCrown() {
	if d.rulesRead.Has(content.CountCrown) {
		holder, before := d.Crown, d.upkeep()
		d.Crown = d.me
		after := d.upkeep()
		d.Crown = holder
		d.gainHundredths(after - before)
	}
}

// becomeChampion takes one more Champion Token to win them the title.
func (d *Describer) becomeChampion() {
	if tokens := &d.Mages[d.me].ChampionTokens; d.rulesRead.Has(content.CountChampion) {
		held, before := *tokens, d.upkeep()
		*tokens = play.ChampionTokens + 1
		after := d.upkeep()
		*tokens = held
		d.gainHundredths(after - before)
	}
}

// changeTally forecasts what a tally is worth: to Honorable Mention, and to the rules that pay for how things stand.
func (d *Describer) changeTally(at program, g *guess) {
	counts, before := d.MentionCounts(), d.upkeep()
	var changed play.MentionCounts
	var after int
	f := cards.Frame{At: at}
	d.ask(&f, g)
	g.Result = play.Result{Done: play.Raised(0, d.amount(g, &d.Code[at].Amount))}
	d.reckoner.Supposing(&f, func() { changed, after = d.MentionCounts(), d.upkeep() })
	d.gainHundredths(after - before)
	d.rerank(d.me, &counts, &changed)
}

// changeMention forecasts a change in a count, if Honorable Mention reads it.
func (d *Describer) changeMention(a sim.Actor, count content.Quantity, change int) {
	if !d.Mention.Reads.Has(count) || change == 0 || a == d.Rose {
		return
	}
	var g guess
	counts := d.MentionCounts()
	changed := counts
	d.Begin(&g.Scope, a, modelID(a), play.FromAction)
	d.foresight.supposed = supposition{count, modelID(a), change}
	changed[a] = d.MentionRank(d.value(&g, d.Mention.Count))
	d.foresight.supposed = supposition{}
	d.rerank(a, &counts, &changed)
}

func (d *Describer) rerank(a sim.Actor, before, after *play.MentionCounts) {
	if *before != *after {
		d.mention(d.MentionForRank(a, after) - d.MentionForRank(a, before))
		d.add(MentionSteps, (int(after[a])-int(before[a]))*d.Mention.Payout.First)
	}
}

// mention reports a change in Honorable Mention, which in the last round is as good as points.
func (d *Describer) mention(change int) {
	if d.add(Mention, change); d.lastRound {
		d.gain(change)
	}
}
