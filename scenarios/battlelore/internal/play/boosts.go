package play

import (
	"github.com/augur/augur/scenarios/battlelore/internal/board"
	"github.com/augur/augur/scenarios/battlelore/internal/content"
	"github.com/augur/augur/sim/cards"
	"github.com/augur/augur/sim/kit"
)

// ApplyBoosts writes the boosts of card text into the units and the sides, where rules and bots read them.
func (g *Game) ApplyBoosts() {
	if g.staleBoosts|g.Boosts.Fickle != 0 && g.Revealed {
		g.renewBoosts()
	}
}

func (g *Game) renewBoosts() {
	traits := g.staleBoosts & g.Boosts.All
	if g.staleBoosts = 0; g.Boosts.Fickle != 0 {
		traits |= g.outdatedBoosts()
	}
	if traits == 0 {
		return
	}
	var sums [len(g.Units)]int
	units := g.Sides[0].Units | g.Sides[1].Units
	for trait := range (traits & content.UnitTraits).All {
		g.Text.BoostEach(trait, content.UnitNoun, cards.Things{kit.Set[uint8](units)}, sums[:])
		for id := range units.All {
			g.boostUnit(id, trait, bounded(sums[id]))
		}
	}
	for trait := range (traits & content.SeatTraits).All {
		for by := range board.Seat(board.Seats) {
			g.Sides[by].bonuses[trait-content.FirstSeatTrait] = int8(g.boostOf(trait, SeatThing(by)))
		}
	}
}

func bounded(boost int) int { return max(-content.MaxBoost, min(boost, content.MaxBoost)) }

func (g *Game) boostOf(trait cards.Trait, thing cards.Thing) int {
	return bounded(g.Text.Boost(trait, thing))
}

func healthWith(printed uint8, boost int) int {
	return max(1, min(int(printed)+boost, content.MaxHealth))
}

func rangeWith(printed *content.UnitCard, boost int) int {
	if !printed.Ranged {
		return 1
	}
	return max(1, min(int(printed.Range)+boost, board.MaxRange))
}

func (g *Game) boostUnit(id UnitID, trait cards.Trait, boost int) {
	u := &g.Units[id]
	if trait < content.UnitBonuses {
		if u.Bonus(trait) != boost {
			u.Bonuses[trait], g.changes = int8(boost), g.changes|ArmyOf(u.Owner)
		}
		return
	}
	before, printed := u.Card, &g.Kinds[u.Kind].UnitCard
	switch trait {
	case content.RangeTrait:
		u.Card.Range = uint8(rangeWith(printed, boost))
	case content.HealthTrait:
		full := healthWith(printed.Health, boost)
		u.Health, u.Card.Health = uint8(max(full-u.MissingHealth(), 1)), uint8(full)
	default:
		u.Card.Grant(printed, content.Ability(trait-content.Grants), boost)
	}
	if u.Card != before {
		// Its side keeps track of some abilities.
		g.relocate(id, u.Hex)
	}
}

// Bonus returns what card text adds to one of the traits before [content.UnitBonuses].
func (u *Unit) Bonus(trait cards.Trait) int { return int(u.Bonuses[trait]) }

// with returns a number of the rules after the boosts of one of a seat's traits.
func (s *Side) with(trait cards.Trait, usual int) int {
	return max(usual+int(s.bonuses[trait-content.FirstSeatTrait]), 0)
}

// LoreCostFor returns what a seat pays for a lore card.
func (g *Game) LoreCostFor(by board.Seat, card content.CardID) int {
	return g.Sides[by].with(content.LoreCostTrait, g.LoreCards[card].Cost)
}

// CureCostFor returns what a seat pays for a cure.
func (g *Game) CureCostFor(by board.Seat) int {
	return g.Sides[by].with(content.CureCostTrait, g.CureCost)
}

// GraveyardLoreFor returns what a seat pays for a return on a Graveyard.
func (g *Game) GraveyardLoreFor(by board.Seat) int {
	return g.Sides[by].with(content.GraveyardLoreTrait, g.GraveyardLore)
}

// LoreLimitFor returns how many lore cards a seat may keep.
func (g *Game) LoreLimitFor(by board.Seat) int {
	return g.Sides[by].with(content.LoreHandTrait, g.LoreLimit)
}

// BannerVPFor returns what a banner gives a seat.
func (g *Game) BannerVPFor(by board.Seat) int { return g.Sides[by].with(content.BannerVPTrait, 1) }

// WinningVPFor returns how many VP a seat needs.
func (g *Game) WinningVPFor(by board.Seat) int {
	return g.Sides[by].with(content.WinningVPTrait, g.WinningVP)
}

// The traits that take effect in a move, in a roll for its roller, and in a roll for its target.
const (
	ofMoving cards.Traits = 1<<content.BonusMove | 1<<(content.Grants+cards.Trait(content.Lunge)) | ofBody
	ofBody   cards.Traits = 1<<(content.Grants+cards.Trait(content.Flying)) | 1<<(content.Grants+cards.Trait(content.Ethereal))

	ofDefence cards.Traits = 1<<content.BonusDefence | 1<<content.BonusArmour | 1<<content.HealthTrait |
		1<<(content.Grants+cards.Trait(content.Immovable)) | 1<<(content.Grants+cards.Trait(content.Ferocity)) | ofBody
	ofRolling = content.UnitTraits &^ (ofMoving | ofDefence)

	// ofDice changes how many dice are rolled.
	ofDice cards.Traits = 1<<content.BonusDice | 1<<content.BonusAttackDice | 1<<content.BonusCounterDice |
		1<<content.BonusDefence | ofBody
)

// useBoosts tells of the boosts of some traits that now take effect on a thing, and counts the house rules among them.
func (g *Game) useBoosts(traits cards.Traits, thing cards.Thing) {
	if !g.rec.Narrating() {
		traits &= g.Boosts.Ruled | content.MusterTraits
	}
	for traits &= g.Code.Boosted; traits != 0 && g.rec != nil; traits = traits.Rest() {
		if boost := g.Text.BoostFor(g.rec, traits.First(), thing); boost != 0 && g.rec.Narrating() && g.Revealed {
			g.rec.Say("card", "%s has %+d to %s", host{g}.Name(thing), bounded(boost), content.TraitName(traits.First()))
		}
	}
}

// Supposing calls a function while a unit is taken to have moved to an empty hex, and then takes the move back.
func (g *Game) Supposing(id UnitID, to board.Hex, look func()) {
	u := &g.Units[id]
	was, moved, marched, changes := *u, g.moved, g.marched[id], g.changes
	if to != u.Hex {
		g.march(id, to)
	}
	for trait := range (g.Boosts.OnPlaces() & content.UnitTraits).All {
		g.boostUnit(id, trait, g.boostOf(trait, id.Thing()))
	}
	look()
	g.lift(id)
	*u = was
	g.place(id, was.Hex)
	g.moved, g.marched[id], g.changes = moved, marched, changes
}
