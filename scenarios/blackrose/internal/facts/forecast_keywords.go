package facts

import (
	"github.com/augur/augur/scenarios/blackrose/internal/board"
	"github.com/augur/augur/scenarios/blackrose/internal/content"
	"github.com/augur/augur/scenarios/blackrose/internal/play"
	"github.com/augur/augur/sim"
)

// enoughVastum is the number of tokens past which another is of no use.
const enoughVastum = 3

func (d *Describer) keyword(in *instruction, g *guess, n int) {
	switch room := d.RoomOf(&g.Scope); in.Op {
	case content.OpProphecy:
		d.addIf(Events, d.count(g, content.CountEvents) < content.EventSlots)
		g.events++
	case content.OpRevelation:
		g.Revelations = uint8(d.count(g, content.CountEvents))
	case content.OpVastum:
		if d.planning || room.IsRoom() && !d.Vastum.Has(room) {
			d.addIf(Vastum, d.count(g, content.CountVastum) < enoughVastum)
			g.vastum++
		}
	case content.OpSpendVastum:
		if d.planning && g.Area || d.Vastum.Has(room) {
			if g.Done = 1; d.count(g, content.CountVastum) <= enoughVastum {
				d.add(Vastum, -1)
			}
		}
	case content.OpChaos:
		if d.count(g, content.CountVastum) > 0 && d.nesting == 0 && !g.foreign {
			d.usualChaos()
		}
	case content.OpCubeOnAvatar:
		d.changeMention(g.Actor, content.CountAvatarCubes, n)
	case content.OpCubesOffAvatar:
		d.changeMention(g.Actor, content.CountAvatarCubes, -min(n, int(d.Mages[g.Actor].CubesOnAvatar)))
	case content.OpChooseDuality:
		d.mention(d.Mention.PerDuality * int(play.MaxDuality-d.Mages[g.Actor].Duality))
	case content.OpSpendFate:
		if d.Fate.Has(room) {
			g.Done = 1
			d.raising(g, content.OnTakesFate, play.NoModel, room)
		}
	case content.OpCommandTrap:
		if room == d.Models[g.Self].Place {
			d.suffer(g, d.usualTrapDamage(g))
		}
	case content.OpTransform:
		if g.form == 0 && d.ModelFree(d.Forms[in.Word].Model) {
			d.add(Transforms, 1)
			d.addHundredths(StandingText,
				d.standingWorth(&d.Forms[in.Word].Ability, d.abilities.forms, int(in.Word), g, modelID(g.Actor)))
		}
		g.form = uint8(in.Word) + 1
	}
}

// usualTrapDamage is the mean over this moon's Commands, rounded.
func (d *Describer) usualTrapDamage(g *guess) int {
	deck, sum := &d.Decks.Commands[d.Moon], 0
	for i := range deck.Len() {
		if trap := &d.Code[d.Commands[deck.At(i)].Trap]; trap.Op == content.OpDamage {
			sum += d.amount(g, &trap.Amount)
		}
	}
	return (sum + deck.Len()/2) / max(1, deck.Len())
}

// usualChaos forecasts the keyword with the Memories shuffled in, and as if nothing came before it, so that it is the
// same for all of a spell's targets.
func (d *Describer) usualChaos() {
	m, planned := &d.chaosNow, d.planning || d.Vastum == 0 || d.choices > 0
	if planned {
		m = &d.chaosPlanned
	}
	d.once(m, func() {
		g, mover := d.own, &d.Models[d.me]
		lifted, planning, choices := mover.Place, d.planning, d.choices
		g.Origin, mover.Place, d.planning, d.choices = play.FromSpell, g.Scene, planned, 0
		d.chaos(&g, d.Vastum, d.oddsOfChaos(d.me, true))
		mover.Place, d.planning, d.choices = lifted, planning, choices
	})
}

// chaosOdds holds a chance in percent for each element.
type chaosOdds [content.Wild + 1]uint8

// oddsOfChaos returns those for the card on top of a mage's Grimoire, perhaps with the Memories shuffled in.
func (d *Describer) oddsOfChaos(a sim.Actor, withMemories bool) (odds chaosOdds) {
	mage := &d.Mages[a]
	if mage.SeenTop > 0 && !withMemories {
		odds[d.ChaosElement(mage.Grimoire.Top())] = whole
		return odds
	}
	total := 0
	for _, pile := range [...]*content.Deck{&mage.Grimoire, &mage.Memories} {
		for i := range pile.Len() {
			odds[d.ChaosElement(pile.At(i))]++
		}
		if total += pile.Len(); !withMemories && total > 0 {
			break
		}
	}
	for element, cards := range odds {
		odds[element] = uint8(whole * int(cards) / max(1, total))
	}
	return odds
}

// chaos forecasts the keyword in the best of some rooms or, without any, in an imagined one.
func (d *Describer) chaos(g *guess, rooms board.RoomSet, odds chaosOdds) {
	if d.nesting >= maxNesting {
		return
	}
	planning := d.planning
	if d.planning = planning || rooms == 0 || d.choices > 0; d.planning {
		rooms = board.Centre.Room()
	}
	var there guess
	var c contest
	d.openContest(&c)
	d.nesting++
	for room := range rooms.All {
		for element, effect := range &d.ChaosEffects {
			if effect != content.End && odds[element] > 0 {
				there = *g
				was := d.scaleBy(int(odds[element]))
				d.TargetRoom(&there.Scope, room)
				d.run(effect, &there)
				d.scale = was
			}
		}
		d.judge(&c, g)
	}
	d.nesting--
	d.closeContest(&c, g)
	d.planning = planning
}
