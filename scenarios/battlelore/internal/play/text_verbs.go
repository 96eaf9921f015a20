package play

import (
	"github.com/augur/augur/scenarios/battlelore/internal/board"
	"github.com/augur/augur/scenarios/battlelore/internal/content"
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/cards"
	"github.com/augur/augur/sim/kit"
)

func (h host) Can(f cards.Frame, in *cards.Instruction, amount int) bool {
	return h.can(&f, in, amount)
}

func (g *Game) can(f *cards.Frame, in *cards.Instruction, amount int) bool {
	switch verb := content.VerbOf(in); {
	case verb >= content.AddDice:
		return g.canChangeRoll(f, in, amount)
	case verb >= content.PlaceUnit:
		return g.sites(f, in).Has(board.Hex(f.Target.Index))
	case verb >= content.Damage:
		return g.onBoard(UnitID(f.Target.Index)) && g.canDoToUnit(f, in)
	}
	return g.canDoForSeat(f, in, amount)
}

// CanDo reports whether a verb of a seat's text would do anything.
func (g *Game) CanDo(f *cards.Frame, in *cards.Instruction, amount int) bool {
	return amount > 0 && (in.Of == 0 || in.Of.Has(f.Target.Noun)) && (in.After == 0 || in.After.Has(f.Previous.Noun)) &&
		g.can(f, in, amount)
}

func (h host) Do(f *cards.Frame, in *cards.Instruction, amount int) int {
	done := h.Extent(f, in, amount)
	switch verb := content.VerbOf(in); {
	case verb >= content.AddDice:
		h.changeRoll(f, in, done)
	case verb >= content.PlaceUnit:
		h.doToHex(f, in)
	case verb >= content.Damage:
		h.doToUnit(f, in, done)
	default:
		h.doForSeat(f, in, done)
	}
	return done
}

// Extent returns how much of its amount a verb can do.
func (g *Game) Extent(f *cards.Frame, in *cards.Instruction, amount int) int {
	switch content.VerbOf(in) {
	case content.Damage:
		return min(amount, int(g.Units[f.Target.Index].Health))
	case content.Heal:
		return min(amount, g.Units[f.Target.Index].MissingHealth())
	case content.LoseLore:
		return min(amount, g.Sides[f.You].Lore)
	case content.StealLore:
		return min(amount, g.Enemy(board.Seat(f.You)).Lore)
	case content.DrawCards:
		if own := &g.Sides[f.You]; in.Args[0] == content.LoreDeckCards {
			return min(amount, own.LorePile.Len()+own.LoreDiscards.Len())
		}
		return min(amount, g.CommandPile.Len()+g.CommandDiscards.Len())
	case content.DiscardCards:
		return max(min(amount, g.Sides[f.You].hand(in.Args[0]).Size-kit.OneIf(in.Args[0] == content.CommandCards)), 0)
	case content.TurnResults, content.RerollResults, content.CommitResults:
		return min(amount, int(g.RollIn(f).Shown[in.Args[0]]))
	}
	return amount
}

// isPossible asks for all of a cost, and for some of a verb.
func (g *Game) isPossible(f *cards.Frame, in *cards.Instruction, amount int) bool {
	if in.Op == cards.OpCost {
		return g.Extent(f, in, amount) == amount
	}
	return g.Extent(f, in, amount) > 0
}

func (g *Game) canDoForSeat(f *cards.Frame, in *cards.Instruction, amount int) bool {
	switch by, verb := board.Seat(f.You), content.VerbOf(in); {
	case verb <= content.TrueArrows:
		return by == g.Active
	case verb == content.Volley:
		return g.VolleyTargets(by, in) != 0
	case verb == content.Cancel:
		return g.Sides[f.Subject.Index].Playing.At != cards.End
	}
	return g.isPossible(f, in, amount)
}

func (g *Game) doForSeat(f *cards.Frame, in *cards.Instruction, amount int) {
	switch by := board.Seat(f.You); content.VerbOf(in) {
	case content.OrderMore:
		g.extraOrders = addUpTo(g.extraOrders, amount, content.MaxUnits)
	case content.Surge:
		g.surge[by] = addUpTo(g.surge[by], amount, content.MaxBoost)
	case content.TrueArrows:
		g.TrueArrows = true
	case content.Volley:
		g.deadeyeMarksmen(by, in, amount)
	case content.Throw:
		hits, _ := g.throwFor(by, in, amount)
		f.Rolled = int16(hits)
	case content.GainLore:
		g.gainLore(by, amount)
	case content.LoseLore:
		g.loseLore(by, amount)
	case content.StealLore:
		g.loseLore(by.Other(), amount)
		g.gainLore(by, amount)
	case content.DrawCards:
		g.drawCards(by, in.Args[0], amount)
	case content.DiscardCards:
		g.discardCards(by, in, amount)
	case content.Cancel:
		g.cancelLore(board.Seat(f.Subject.Index))
	default:
		g.Directive.Add(in, amount)
	}
}

func addUpTo(n uint8, more, most int) uint8 { return uint8(min(int(n)+more, most)) }

func (s *Side) hand(deck int16) *Hand {
	if deck == content.LoreDeckCards {
		return &s.LoreHand
	}
	return &s.CommandHand
}

func (g *Game) drawCards(by board.Seat, deck int16, n int) {
	if deck == content.LoreDeckCards {
		g.drawLore(by, n)
		return
	}
	for range n {
		g.drawCommand(by)
	}
}

func (g *Game) discardCards(by board.Seat, in *cards.Instruction, n int) {
	own, ofLore := &g.Sides[by], in.Args[0] == content.LoreDeckCards
	if ofLore && in.Args[2] == cards.Absent {
		g.Steps.Push(discardDownTo(by, own.LoreHand.Size-n))
		return
	}
	for range n {
		if ofLore {
			own.discard(own.LoreHand.anyCard(&own.LoreLuck))
			continue
		}
		card := own.CommandHand.anyCard(&g.CommandLuck)
		own.CommandHand.remove(card)
		g.CommandDiscards.Push(card)
	}
}

func (h *Hand) anyCard(luck *sim.Rand) content.CardID {
	rest := h.Cards
	for place := luck.Below(h.Size); place >= int(h.Copies[rest.First()]); rest = rest.Rest() {
		place -= int(h.Copies[rest.First()])
	}
	return rest.First()
}

// CuredBy returns the markers that a cure takes off.
func CuredBy(in *cards.Instruction) content.Marker {
	if in.Args[0] == cards.Absent {
		return content.Blighted | content.Poisoned | content.Stunned
	}
	return content.Markers[in.Args[0]]
}

func (g *Game) canDoToUnit(f *cards.Frame, in *cards.Instruction) bool {
	switch id, u := UnitID(f.Target.Index), &g.Units[f.Target.Index]; content.VerbOf(in) {
	case content.Heal:
		return u.MissingHealth() > 0
	case content.Afflict:
		return g.canAfflict(u, content.Markers[in.Args[0]])
	case content.Cure:
		return u.Is(CuredBy(in))
	case content.OrderTarget:
		return u.Owner == g.Active && !g.Ordered.Has(id)
	case content.Hasten:
		return g.Ordered.Has(id)
	case content.Halt:
		return !g.mayNotMove.Has(id)
	case content.AttackAgain, content.MoveNow:
		return !u.Is(content.Stunned)
	case content.DriveBack:
		return g.driverOf(f, u).Any()
	case content.Swap:
		other := UnitID(f.Previous.Index)
		return other != id && g.onBoard(other) && g.maySwap(u, &g.Units[other])
	case content.Raise:
		return g.canRaise(u, board.Hex(f.Data))
	}
	return true
}

func (g *Game) doToUnit(f *cards.Frame, in *cards.Instruction, amount int) {
	switch id, u := UnitID(f.Target.Index), &g.Units[f.Target.Index]; content.VerbOf(in) {
	case content.Damage:
		g.wound(id, amount, f.Self)
	case content.Heal:
		g.heal(id, amount)
	case content.Afflict:
		if g.afflict(id, content.Markers[in.Args[0]]); content.Markers[in.Args[0]] == content.Blighted {
			g.rec.Rule(content.RuleBlight)
		}
	case content.Cure:
		g.setMarkers(u, u.Markers&^CuredBy(in))
	case content.OrderTarget:
		g.order(id, content.OrderOne)
	case content.Hasten:
		u.extraMove = addUpTo(u.extraMove, amount, board.Farthest)
	case content.Halt:
		g.mayNotMove.Add(id)
	case content.AttackAgain:
		g.attackAgain(id)
	case content.MoveNow:
		g.Steps.Push(moveFreely(id, amount))
	case content.Push:
		g.pushBy(f, id, uint8(amount))
	case content.DriveBack:
		g.driveAway(f, id, amount)
	case content.Swap:
		g.swap(UnitID(f.Previous.Index), id)
	case content.Raise:
		g.raiseDead(id, board.Hex(f.Data))
	case content.Haunt:
		g.spiritPossession(f, in)
	}
}

// moverOf returns who moves a unit for some text: in a house rule that has no "you", its opponent.
func moverOf(f *cards.Frame, id UnitID) board.Seat {
	if f.You == cards.Nobody {
		return id.Seat().Other()
	}
	return board.Seat(f.You)
}

func (g *Game) pushBy(f *cards.Frame, id UnitID, hexes uint8) {
	if !g.Fighting {
		g.gone.Remove(id)
	}
	g.Steps.Push(pushUnit(moverOf(f, id), id, hexes))
}

// driverOf returns the nearest hexes that text can drive a unit away from.
func (g *Game) driverOf(f *cards.Frame, u *Unit) board.Set {
	near := board.Within(board.MaxRange, u.Hex).Without(board.Only(u.Hex))
	if bearer := g.placesOf(f.Self).And(near); f.Self.Noun == content.UnitNoun && bearer.Any() {
		return bearer
	}
	enemies := g.Enemy(u.Owner).Occupied.And(near)
	return enemies.And(board.Within(board.Distance(u.Hex, enemies), u.Hex))
}

func (g *Game) driveAway(f *cards.Frame, id UnitID, retreats int) {
	u := &g.Units[id]
	if retreats -= int(u.Card.Immovable); retreats > 0 {
		away := board.Away(g.driverOf(f, u).Foremost(u.Owner), u.Hex)[0]
		end := g.TraceRetreat(&Roll{Target: id}, away, retreats)
		g.fallBack(id, end)
		g.wound(id, end.Damage, f.Self)
	}
}

// sites returns the hexes that a verb of hexes can be done to.
func (g *Game) sites(f *cards.Frame, in *cards.Instruction) board.Set {
	switch content.VerbOf(in) {
	case content.PlaceUnit:
		return g.Standable(&g.Units[f.Previous.Index]).Without(g.Occupied())
	case content.PlaceTile:
		return g.tileSites(f.You, in.Args[0])
	case content.PlaceTerrain:
		switch terrainOf(in) {
		case board.Ford, board.Bridge:
			return g.Terrain[board.Water]
		case board.Water, board.Building:
			return g.Terrain[board.Clear].Without(g.Occupied().Or(g.allBanners()))
		}
		return g.Terrain[board.Clear]
	case content.RemoveTerrain:
		return board.All.Without(g.Terrain[board.Clear].Or(g.Sides[0].Tent).Or(g.Sides[1].Tent))
	case content.PlaceBanner:
		return g.Land.Without(g.Banners)
	}
	return g.Banners
}

func terrainOf(in *cards.Instruction) board.Terrain { return board.Forest + board.Terrain(in.Args[0]) }

func (g *Game) doToHex(f *cards.Frame, in *cards.Instruction) {
	h := board.Hex(f.Target.Index)
	switch g.changes = Everything; content.VerbOf(in) {
	case content.PlaceUnit:
		if id := UnitID(f.Previous.Index); g.onBoard(id) {
			g.relocate(id, h)
		} else {
			g.redeploy(id, h)
		}
	case content.PlaceTile:
		g.placeTile(board.Seat(f.You), in.Args[0], h)
	case content.PlaceTerrain:
		g.setTerrain(h, terrainOf(in))
	case content.RemoveTerrain:
		g.setTerrain(h, board.Clear)
	case content.PlaceBanner:
		g.Banners.Add(h)
	case content.RemoveBanner:
		g.Banners.Remove(h)
	}
}

func (g *Game) setTerrain(h board.Hex, to board.Terrain) {
	for by := range g.Sides {
		g.Sides[by].Graveyards.Remove(h)
		g.Sides[by].Plaguelands.Remove(h)
	}
	for t := range g.Terrain {
		g.Terrain[t].Remove(h)
	}
	g.Terrain[to].Add(h)
	g.Land = board.All.Without(g.Terrain[board.Water])
}

func (g *Game) canChangeRoll(f *cards.Frame, in *cards.Instruction, amount int) bool {
	switch r := g.RollIn(f); content.VerbOf(in) {
	case content.CounterFirst:
		return g.CanCounter()
	case content.NoCounter:
		return !r.IsCounter && !g.noCounter
	case content.CommitResults:
		if sim.Actor(r.Roller.Seat()) != f.You || !g.AbilitiesApply(r.IsCounter) {
			return false
		}
	}
	return g.isPossible(f, in, amount)
}

func (g *Game) changeRoll(f *cards.Frame, in *cards.Instruction, amount int) {
	switch r := g.RollIn(f); content.VerbOf(in) {
	case content.Reroll:
		g.Steps.Push(rollStep(RerollDice, board.Seat(f.You), rollID(f.Data)))
	case content.RerollResults:
		r.Shown[in.Args[0]] -= uint8(amount)
		r.aside = uint8(amount)
		g.reroll(r)
	case content.NoCounter:
		g.noCounter = true
	case content.CounterFirst:
		g.counter()
	default:
		*r = r.With(in, amount)
	}
}

// With returns a roll after a verb that adds to it, takes from it or turns some of its dice.
func (r Roll) With(in *cards.Instruction, amount int) Roll {
	const most = cards.MaxAmount
	switch content.VerbOf(in) {
	case content.AddDice:
		r.ExtraDice = int8(min(int(r.ExtraDice)+amount, 2*content.MaxBoost))
	case content.RemoveDice:
		r.ExtraDice = int8(max(int(r.ExtraDice)-amount, -most))
	case content.AddDamage:
		r.extraDamage = addUpTo(r.extraDamage, amount, most)
	case content.AddRetreats:
		r.extraRetreats = addUpTo(r.extraRetreats, amount, most)
	case content.IgnoreDamage:
		r.ignoredDamage = addUpTo(r.ignoredDamage, amount, most)
	case content.IgnoreRetreats:
		r.ignoredRetreats = addUpTo(r.ignoredRetreats, amount, most)
	case content.IgnoreAllRetreats:
		r.ignoredRetreats = 2 * most
	case content.AddResults:
		r.Shown[in.Args[0]] = addUpTo(r.Shown[in.Args[0]], amount, mostDice)
	case content.TurnResults:
		r.Shown[in.Args[0]] -= uint8(amount)
		r.Shown[in.Args[1]] = addUpTo(r.Shown[in.Args[1]], amount, mostDice)
	case content.CommitResults:
		r.Shown[in.Args[0]] -= uint8(amount)
	}
	return r
}
