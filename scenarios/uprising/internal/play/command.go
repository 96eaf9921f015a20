package play

import (
	"iter"

	"github.com/augur/augur/scenarios/uprising/internal/board"
	"github.com/augur/augur/scenarios/uprising/internal/content"
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/kit"
)

// A Command takes several decisions: the hex, then any Units to leave behind, then the march. The dearest
// Units that are not left behind come, as many as fit, so every choice of Units can be reached.

// commandable returns the hexes on which a seat can gather Units.
func (g *Game) commandable(seat sim.Actor) board.Hexes {
	var reach board.Hexes
	for from := range g.Seats[seat].Stacks.All {
		reach |= g.Reach(from)
	}
	return g.withRoom(seat, reach&g.Explored&^g.foreignHexes(seat))
}

func (g *Game) command(seat sim.Actor, to board.Hex) {
	g.rec.Rule(content.RuleCommand)
	g.Seats[seat].AP--
	g.Seats[seat].Attacks += int16(kit.OneIf(g.Hostile().Has(to)))
	g.payForCommand(seat)
	g.Steps.Push(Muster.onHex(seat, to))
}

// StacksBeside returns the hexes from which a seat's Units can march to one.
func (g *Game) StacksBeside(seat sim.Actor, to board.Hex) board.Hexes {
	return g.Seats[seat].Stacks & (g.Passable[to] | g.Ports()) &^ kit.Only(to)
}

// Detachment is some of the Units on a hex.
type Detachment struct {
	From  board.Hex
	Units content.Army
}

// Levy is who would answer a Command.
type Levy struct {
	// Willing are all the Units next door that are not left behind, and Coming those of them that fit.
	Willing, Coming content.Army
	stacks          board.Hexes
	alsoStaying     Detachment
}

// LevyFor returns who would march to a hex, perhaps if some more Units were left behind.
func (g *Game) LevyFor(seat sim.Actor, to board.Hex, alsoStaying Detachment) Levy {
	stacks, willing := g.StacksBeside(seat, to), -alsoStaying.Units
	for h := range stacks.All {
		willing += g.Spaces[h].Army - g.Spaces[h].Staying
	}
	return Levy{willing, willing.Top(g.Room(seat, to)), stacks, alsoStaying}
}

// Marching yields each hex that sends Units to a levy, and those Units.
func (g *Game) Marching(levy Levy) iter.Seq2[board.Hex, content.Army] {
	return func(yield func(board.Hex, content.Army) bool) {
		wanted := levy.Coming
		for rest := levy.stacks; rest != 0; rest = rest.Rest() {
			h := rest.First()
			units := g.Spaces[h].Army - g.Spaces[h].Staying
			if h == levy.alsoStaying.From {
				units -= levy.alsoStaying.Units
			}
			if levy.Coming != levy.Willing {
				units = units.Shared(wanted)
			}
			if wanted -= units; units != 0 && !yield(h, units) {
				return
			}
		}
	}
}

func (g *Game) offerMarches(seat sim.Actor, to board.Hex) {
	g.offer(March)
	g.moves.OfferIf(g.HeroFollowsTo(seat).Has(to), MarchWithHero)
	levy := g.LevyFor(seat, to, Detachment{})
	if levy.Willing.Size() < 2 {
		return
	}
	for from, units := range g.Marching(levy) {
		for kind := range units.Kinds {
			g.moves.Offer(LeaveUnit, uint8(from), uint8(kind))
		}
	}
}

func (g *Game) march(seat sim.Actor, to board.Hex, withHero bool) {
	levy := g.LevyFor(seat, to, Detachment{})
	for from, units := range g.Marching(levy) {
		g.setArmy(from, seat, g.Spaces[from].Army-units)
		if !g.Passable[to].Has(from) {
			g.rec.Rule(content.RuleSeaTower)
		}
	}
	for h := range g.Seats[seat].Stacks.All {
		g.Spaces[h].Staying = 0
	}
	g.setArmy(to, seat, g.Spaces[to].Army+levy.Coming)
	if withHero {
		g.Seats[seat].HeroAt = to
	}
	if g.contested(to) {
		g.Steps.Push(Contest(to))
	}
	if g.noteBoost(content.TraitStackLimit, seat); g.awaits.Has(content.Commands) {
		g.raiseWith(content.Commands, seat, to, 0, levy.Coming.Size())
	}
}
