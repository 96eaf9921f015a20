package play

import (
	"github.com/augur/augur/scenarios/battlelore/internal/board"
	"github.com/augur/augur/scenarios/battlelore/internal/content"
	"github.com/augur/augur/sim/cards"
	"github.com/augur/augur/sim/kit"
)

// placeOf returns the hex of a unit or a hex. That of a fallen unit is where it fell.
func (g *Game) placeOf(thing cards.Thing) board.Hex {
	if thing.Noun == content.HexNoun {
		return board.Hex(thing.Index)
	}
	return g.Units[thing.Index].Hex
}

// placesOf is placeOf, and for a seat the hexes of all its units.
func (g *Game) placesOf(thing cards.Thing) board.Set {
	switch {
	case thing.Noun == 0 || !g.Revealed:
		return board.Set{}
	case thing.Noun == cards.Seat:
		return g.Sides[thing.Index].Occupied
	}
	return board.Only(g.placeOf(thing))
}

// origin returns the hexes that a filter's distance is from.
func (g *Game) origin(f *cards.Frame, from content.Origin) board.Set {
	switch {
	case from == content.FromTarget:
		return g.placesOf(f.Target)
	case from == content.FromBanner:
		return g.allBanners()
	case f.You == cards.Nobody:
		return board.Set{}
	case from == content.FromOwn:
		return g.placesOf(cards.SeatOf(f.You))
	case from == content.FromEnemy:
		return g.placesOf(SeatThing(board.Seat(f.You).Other()))
	}
	return g.placesOf(f.Self)
}

func (g *Game) allBanners() board.Set { return g.Banners.Or(g.Sides[0].Banners).Or(g.Sides[1].Banners) }

func (s *Side) tiles(tile int16) *board.Set {
	if tile == content.GraveyardTile {
		return &s.Graveyards
	}
	return &s.Plaguelands
}

func (s *Side) allTiles() board.Set { return s.Graveyards.Or(s.Plaguelands).Or(s.Tent) }

// Ground returns the hexes that pass a filter of kinds of hex in a seat's text.
func (g *Game) Ground(by board.Seat, filter *cards.Term) board.Set {
	return g.region(&cards.Frame{Bearer: BearerOf(by, 0)}, filter)
}

// region returns the hexes that pass a filter of places.
func (g *Game) region(f *cards.Frame, filter *cards.Term) board.Set {
	you, arg := board.Seat(f.You), filter.Args[0]
	if f.You == cards.Nobody {
		you = 0
	}
	op := content.Filter(filter.Op)
	switch op {
	case content.OnTerrain:
		return g.Terrain[arg]
	case content.OnTile:
		return g.Sides[0].tiles(arg).Or(*g.Sides[1].tiles(arg)).OnlyIf(g.Revealed)
	case content.OnBanner:
		return g.allBanners()
	case content.OnTent:
		return g.Sides[0].Tent.Or(g.Sides[1].Tent).OnlyIf(g.Revealed)
	case content.Empty:
		return board.All.Without(g.Occupied().OnlyIf(g.Revealed))
	case content.InSection:
		return board.Sections[you][arg]
	case content.InHalf:
		return board.Halves[you^board.Seat(arg)]
	case content.WithinOfKind:
		return g.OfKind(g.origin(f, content.FromOwn), content.KindID(filter.Args[1])).Widened(int(arg))
	case content.Named:
		return namedHex(int(arg), int(filter.Args[1])-1, you)
	case content.InSight:
		return g.seenBy(f.Self)
	}
	if op < content.Adjacent {
		return g.origin(f, content.Origin(op-content.Within)).Widened(int(arg))
	}
	beside, _ := g.origin(f, content.Origin(op-content.Adjacent)).Neighbours()
	return beside.And(board.All)
}

func (g *Game) seenBy(thing cards.Thing) (seen board.Set) {
	for h := range g.placesOf(thing).And(g.Occupied()).Each {
		seen = seen.Or(g.Seen(g.UnitOn(h), h, board.Within(board.MaxRange, h)))
	}
	return seen
}

func namedHex(x, y int, by board.Seat) board.Set {
	h := board.At(x, y)
	if by == 1 {
		h = h.Turned()
	}
	return board.Only(h).OnlyIf(x < board.RowLength(y))
}

func (h host) Passes(f cards.Frame, filter *cards.Term, thing cards.Thing) bool {
	switch op := content.Filter(filter.Op); {
	case op == content.InACounter:
		return f.Data == uint16(filter.Args[0])
	case op <= content.InSight:
		return (h.Revealed || thing.Noun == content.HexNoun) && h.region(&f, filter).Has(h.placeOf(thing))
	}
	return h.unitPasses(filter, UnitID(thing.Index))
}

func (g *Game) unitPasses(filter *cards.Term, id UnitID) bool {
	switch u, arg := &g.Units[id], filter.Args[0]; content.Filter(filter.Op) {
	case content.OfType:
		return u.Card.Type == content.UnitType(arg)
	case content.OfKind:
		return u.Kind == content.KindID(arg)
	case content.WithAbility:
		return u.Card.Has(content.Ability(arg))
	case content.Minion:
		return u.Card.Minion
	case content.Ranged:
		return u.Card.Ranged == (arg == 0)
	case content.Wounded:
		return u.MissingHealth() > 0
	case content.Weak:
		return g.WeakOn(u, u.Hex)
	case content.HasMarker:
		return u.Is(1<<arg) || int(arg) == len(content.Markers) && u.Markers != 0
	case content.IsEngaged:
		return g.Revealed && board.Around(u.Hex).Meets(g.Enemy(u.Owner).Occupied)
	case content.HasOrder:
		return g.Ordered.Has(id)
	case content.HasMoved:
		return g.moved.Has(id)
	case content.HasAttacked:
		return g.attacked.Has(id)
	case content.Fighting:
		return g.Fighting && g.Rolls[arg].Roller == id
	case content.AbleToMove:
		return !u.Is(content.Stunned) && !g.mayNotMove.Has(id)
	case content.AbleToAttack:
		return g.Revealed && !u.Is(content.Stunned) && g.Targets(u).Any()
	default:
		return u.Card.Type == content.UnitType(filter.Op-uint8(content.FirstType))
	}
}

// aimable is [cards.Reckoner.Candidates] as hexes, for a pick of units or of hexes. Nearly every turn has a lore card to
// aim, so it takes a pick that has only the game's filters a whole set at a time.
func (g *Game) aimable(f *cards.Frame, p *cards.Pick) (hexes board.Set) {
	ofHexes := p.Noun == content.HexNoun
	if p.Where != cards.One || p.Wants != 0 || ofHexes && (p.Own || p.Enemy) {
		for i := range g.Text.Candidates(f, p).All {
			hexes.Add(g.placeOf(cards.Thing{Noun: p.Noun, Index: i}))
		}
		return hexes
	}
	hexes = g.Sides[f.You].Occupied.OnlyIf(!p.Enemy).Or(g.Enemy(board.Seat(f.You)).Occupied.OnlyIf(!p.Own))
	if ofHexes {
		hexes = board.All
	}
	for i := range p.Filters {
		filter, passing := &p.Filters[i], board.Set{}
		if content.Filter(filter.Op) <= content.InSight {
			passing = g.region(f, &filter.Term)
		} else {
			for rest := hexes; rest.Any(); rest = rest.Rest() {
				passing.AddIf(rest.First(), g.unitPasses(&filter.Term, g.At[rest.First()]))
			}
		}
		if filter.Not {
			passing = hexes.Without(passing)
		}
		hexes = hexes.And(passing)
	}
	return hexes
}

func (h host) Count(f cards.Frame, count *cards.Term, of cards.Thing) int {
	switch op := content.Count(count.Op); {
	case op >= content.ResultsShown:
		return h.countOfRoll(count, h.RollIn(&f))
	case op >= content.LoreTokens:
		return h.countOfSeat(count, board.Seat(of.Index))
	case op == content.DistanceAway:
		return board.Distance(h.placeOf(of), h.placesOf(f.Self))
	case op == content.RowReached:
		_, y := h.placeOf(of).XY()
		return [...]int{y + 1, board.Rows - y}[f.You]
	}
	return h.countOfUnit(content.Count(count.Op), UnitID(of.Index))
}

// countOfUnit asks the text for boosts, since a boost that reads its own trait must see it without.
func (g *Game) countOfUnit(count content.Count, id UnitID) int {
	u := &g.Units[id]
	printed, boost := &g.Kinds[u.Kind], func(trait cards.Trait) int { return g.Text.Boost(trait, id.Thing()) }
	switch count {
	case content.HealthLeft:
		return int(u.Health)
	case content.DamageTaken:
		return u.MissingHealth()
	case content.FullHealth:
		return healthWith(printed.Health, boost(content.HealthTrait))
	case content.MoveValue:
		return max(u.unboostedMove()+boost(content.BonusMove), 0)
	case content.CombatValue:
		return max(int(printed.Dice)+boost(content.BonusDice), 0)
	case content.RangeValue:
		return rangeWith(&printed.UnitCard, boost(content.RangeTrait))
	case content.UnitCost:
		return printed.Cost
	case content.HexesMoved:
		return int(g.marched[id])
	case content.AttacksLeft:
		return int(u.Attacks)
	}
	return kit.Set[uint8](u.Markers).Len()
}

func (g *Game) countOfSeat(count *cards.Term, by board.Seat) int {
	switch own := &g.Sides[by]; content.Count(count.Op) {
	case content.LoreTokens:
		return own.Lore
	case content.CardsHeld:
		return own.hand(count.Args[0]).Size
	case content.BannersHeld:
		return g.placesOf(SeatThing(by)).And(g.Banners.Or(own.Banners)).Len()
	case content.Kills:
		return g.Enemy(by).losses
	case content.Losses:
		return own.losses
	case content.IsActive:
		return kit.OneIf(by == g.Active && g.Round > 0)
	}
	return kit.OneIf(by == g.first)
}

func (g *Game) countOfRoll(count *cards.Term, r *Roll) int {
	switch content.Count(count.Op) {
	case content.ResultsShown:
		return int(r.Shown[count.Args[0]])
	case content.HitsShown:
		return g.Hits(r)
	case content.RetreatsShown:
		return g.Retreats(r)
	}
	return board.Apart(g.Units[r.Roller].Hex, g.Units[r.Target].Hex)
}
