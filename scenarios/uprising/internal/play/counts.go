package play

import (
	"github.com/augur/augur/scenarios/uprising/internal/board"
	"github.com/augur/augur/scenarios/uprising/internal/content"
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/cards"
	"github.com/augur/augur/sim/kit"
)

func (h host) Count(f cards.Frame, count *cards.Term, of cards.Thing) int {
	g, what := h.Game, count.Args[0]
	if of.Noun == cards.Seat {
		return g.countForSeat(&f, count, sim.Actor(of.Index))
	}
	switch op := content.CountOp(count.Op); op {
	case content.CountPresence:
		return g.presence(content.Presence(what), g.Hexes)
	case content.CountPresenceHere:
		return g.presence(content.Presence(what), kit.Only(g.hereOf(&f)))
	case content.CountPresenceThere:
		return g.presence(content.Presence(what), kit.Only(board.Hex(of.Index)))
	case content.CountUnits:
		space := &g.Spaces[of.Index]
		return (space.Army & g.FactionOf(space.Owner).Marks(content.ClassOf(what))).Size()
	case content.CountDistance:
		return g.distance(g.hereOf(&f), g.hexOf(of))
	case content.CountPrice:
		return g.Items[of.Index].Cost
	case content.CountFoe:
		id, enemy := content.FoeID(of.Index), &g.Enemies[of.Index]
		return [...]int{int(enemy.Threat), int(enemy.Tokens), g.Bounty(id), g.Foes[id].Initiative}[what]
	case content.CountAether:
		return int(g.Aether[of.Index])
	case content.CountSidePoints:
		return g.ScoreOf(content.Side(what))
	case content.CountChapter:
		return g.Chapter
	case content.CountChaptersLeft:
		return g.Chapters - g.Chapter
	}
	return g.countInRoll(&f, count)
}

func (g *Game) countForSeat(f *cards.Frame, count *cards.Term, seat sim.Actor) int {
	if !g.isPlayer(seat) {
		return 0
	}
	switch p, what := &g.Seats[seat], count.Args[0]; content.CountOp(count.Op) {
	case content.CountStock:
		return p.holding(content.What(what))
	case content.CountAP:
		return p.AP
	case content.CountAttribute:
		return g.AttributeOf(seat, content.Attribute(what))
	case content.CountHavens:
		return p.Havens.Len()
	case content.CountStackLimit:
		return g.StackLimit(seat)
	case content.CountUnitsIn:
		units := g.unitsIn(content.Whereabouts(count.Args[1]), seat, g.hereOf(f))
		return (units & g.FactionOf(seat).Marks(content.ClassOf(what))).Size()
	case content.CountUnits:
		return (g.Fielded(seat) & g.FactionOf(seat).Marks(content.ClassOf(what))).Size()
	default:
		return kit.OneIf(p.HeroAt == g.hereOf(f))
	}
}

func (g *Game) countInRoll(f *cards.Frame, count *cards.Term) int {
	c, what := &g.Combat, content.Reading(count.Args[0])
	own, foe := g.sidesOf(f)
	switch content.CountOp(count.Op) {
	case content.CountRoll:
		if c.Active && content.WithFoe.Has(f.Moment) {
			return own.Shown.read(what)
		}
		return g.Hero.Shown.read(what)
	case content.CountFoeRoll:
		return foe.Shown.read(what)
	case content.CountHeroRoll:
		return g.Hero.Shown.read(what)
	case content.CountFoeStrength:
		return g.Strength(foe.Who, c.At) * kit.OneIf(c.Active)
	case content.CountPlayerFights:
		return kit.OneIf(c.Active && c.hasPlayer())
	case content.CountInRound:
		return kit.OneIf(c.Active && c.round == content.Round(what))
	}
	return kit.OneIf(content.GoalsOf(count).MetBy(g.Hero.Shown.Symbols))
}

// holding returns how much a seat has of one resource, or of all.
func (p *Player) holding(what content.What) int {
	if what == content.AnyResources {
		return p.Stock.Total()
	}
	return p.Stock.Of(content.Resource(what))
}

func (g *Game) unitsIn(where content.Whereabouts, seat sim.Actor, here board.Hex) content.Army {
	switch p := &g.Seats[seat]; {
	case where == content.UnitsInReserve:
		return p.Reserve
	case where == content.UnitsInGraveyard:
		return p.Buried[content.Empire] + p.Buried[content.Chaos]
	case where == content.UnitsHere && p.Stacks.Has(here):
		return g.Spaces[here].Army
	case where == content.UnitsFallen && g.Combat.seat == seat:
		return g.Combat.fallen
	}
	return 0
}

// presence counts things on some hexes.
func (g *Game) presence(what content.Presence, among board.Hexes) (n int) {
	switch what {
	case content.OfHavens, content.OfWalls, content.OfTowers:
		return ([...]board.Hexes{g.Havens, g.Walls, g.Towers}[what-content.OfHavens] & among).Len()
	case content.OfHeroes:
		for seat := range g.AllSeats().All {
			n += kit.OneIf(among.Has(g.Seats[seat].HeroAt))
		}
		return n
	}
	for h := range (among & (g.Hostile() | g.Cursed | g.Stacks)).All {
		switch space := &g.Spaces[h]; what {
		case content.OfImperials, content.OfChaos:
			n += g.unitsAndThreat(content.Side(what-content.OfImperials), h)
		case content.OfUnits:
			n += int(space.Units)
		default:
			n += int([...]uint8{space.Garrisons, space.Skeletons, space.Curses, space.Garrisons + space.Skeletons}[what])
		}
	}
	return n
}
