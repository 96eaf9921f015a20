package uprising

import (
	"fmt"
	"testing"

	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/simtest"
)

func TestConformance(t *testing.T) {
	simtest.Run(t, Game, simtest.Checks{
		Position:  func(s sim.State) any { return s.(*state).position },
		Conserved: func(s sim.State) error { return s.(*state).conserved() },
		Variants: []simtest.Variant{
			{Preset: "arch-nemesis", Set: []string{"omen.pick=random", "omen.modifiers=false", "heroes=hanzo", "players=2", "omen.lesser_empress.number=3", "omen.greater_drakoliche.number=3"}},
			{Preset: "arch-nemesis", Set: []string{"nemesis.force=kraken", "difficulty=rebel", "chapters=2", "curse.supply=3"}},
			{Preset: "arch-nemesis", Set: []string{"nemesis.force=kraken,drakoliche", "kraken.stacks=true", "kraken.leaves_holes=true", "nemesis.activations=per_token", "chapters=2"}},
			{Preset: "arch-nemesis", Set: []string{"chapters=2", "combat.mutual_kill=false", "factions=hokqan,ytuma,renegade_legion,tua_than"}},
		},
	})
}

// conserved checks that no Unit or card is lost or made, and that the board's sets match its spaces.
func (s *state) conserved() error {
	var items cards
	for seat := range s.everyone {
		p := &s.seats[seat]
		var onMap army
		for h := range p.camps.All {
			if onMap += s.spaces[h].army; s.spaces[h].owner != seat || s.room(seat, h) < 0 {
				return fmt.Errorf("hex %d is overfull, or not seat %d's", h, seat)
			}
		}
		if onMap != p.fielded(s.faction(seat)) || p.havens.Len() > s.faction(seat).havens || min(p.stock[salt], p.stock[plunder], p.stock[food], int16(p.ap)) < 0 {
			return fmt.Errorf("seat %d has the wrong Units, Havens, resources or AP: %+v", seat, *p)
		}
		if (items|s.market|s.itemDeck)&p.items != 0 || p.feats&p.featDeck != 0 {
			return fmt.Errorf("seat %d holds a card that is also elsewhere", seat)
		}
		items |= p.items
		before := *p
		if s.countPerks(seat); *p != before {
			return fmt.Errorf("seat %d's perks are out of date", seat)
		}
	}
	curses := 0
	for h := range s.rules.board.All {
		sp := &s.spaces[h]
		curses += int(sp.curses)
		if s.camps.Has(h) != (sp.army != 0) || s.cursed.Has(h) != (sp.curses > 0) || s.haunted.Has(h) != (sp.skeletons > 0) ||
			s.garrisoned.Has(h) != (sp.garrisons > 0) || sp.garrisons > maxGarrisons || sp.skeletons >= skeletonsPerHorde {
			return fmt.Errorf("hex %d does not match the sets: %+v", h, *sp)
		}
	}
	if curses != int(s.curseCount) || s.omenDeck|s.omensKept != firstCards(len(s.rules.omens)) || (s.walls|s.towers)&^s.havens != 0 {
		return fmt.Errorf("the Curses, Omens or defences do not add up")
	}
	if !s.over && s.pending.top().job() == askAction && (s.camps|s.havens)&s.hostile()|s.heldBy(empire)&s.heldBy(chaos) != 0 {
		return fmt.Errorf("a combat was left unfought")
	}
	return nil
}
