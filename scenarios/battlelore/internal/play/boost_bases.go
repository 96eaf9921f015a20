package play

import (
	"github.com/augur/augur/scenarios/battlelore/internal/board"
	"github.com/augur/augur/scenarios/battlelore/internal/content"
	"github.com/augur/augur/sim/cards"
)

// boostBases is what boosts depend on, as it was when they were last worked out.
type boostBases struct {
	places placesBasis
	wounds woundsBasis
	orders ordersBasis
	score  [5]int
}

type placesBasis struct {
	hexes   [board.Seats * content.MaxUnits]board.Hex
	terrain [board.TerrainKinds]board.Set
	tiles   [2 * board.Seats]board.Set
	banners board.Set
}

type woundsBasis [board.Seats * content.MaxUnits][2]uint8

type ordersBasis struct {
	ordered, moved, attacked Units
	marched                  [board.Seats * content.MaxUnits]uint8
	active                   board.Seat
	begun                    bool
}

func (g *Game) placesBasis() placesBasis {
	a, b := &g.Sides[0], &g.Sides[1]
	now := placesBasis{terrain: g.Terrain, banners: g.Banners,
		tiles: [...]board.Set{a.Graveyards, a.Plaguelands, b.Graveyards, b.Plaguelands}}
	for id := range g.Units {
		now.hexes[id] = g.Units[id].Hex
	}
	return now
}

func (g *Game) woundsBasis() (now woundsBasis) {
	for id := range g.Units {
		now[id] = [...]uint8{g.Units[id].Health, uint8(g.Units[id].Markers)}
	}
	return now
}

// renewed stores a basis, and reports whether it has changed.
func renewed[B comparable](was *B, now B) bool {
	changed := *was != now
	*was = now
	return changed
}

// outdatedBoosts returns the traits with a basis that has changed since the last call.
func (g *Game) outdatedBoosts() cards.Traits {
	was, on, a, b := &g.boostBases, &g.Boosts.On, &g.Sides[0], &g.Sides[1]
	traits := on[content.OnAnything]
	if g.Boosts.OnPlaces() != 0 && renewed(&was.places, g.placesBasis()) {
		traits |= g.Boosts.OnPlaces()
	}
	if on[content.OnWounds] != 0 && renewed(&was.wounds, g.woundsBasis()) {
		traits |= on[content.OnWounds]
	}
	if on[content.OnOrders] != 0 &&
		renewed(&was.orders, ordersBasis{g.Ordered, g.moved, g.attacked, g.marched, g.Active, g.Round > 0}) {
		traits |= on[content.OnOrders]
	}
	if on[content.OnScore] != 0 && renewed(&was.score, [...]int{g.Round, a.VP, b.VP, a.losses, b.losses}) {
		traits |= on[content.OnScore]
	}
	return traits
}
