package content

import (
	"github.com/augur/augur/sim/cards"
	"github.com/augur/augur/sim/kit"
)

// Basis is a part of the position that card text may depend on.
type Basis uint8

// The bases.
const (
	// OnGround is the kind of hex that a unit is on, and OnNeighbours anything else about where units stand or have gone.
	OnGround Basis = iota
	OnNeighbours
	// OnWounds takes in markers, OnOrders who is active and who has been ordered, moved or attacked, and OnScore the round.
	OnWounds
	OnOrders
	OnScore
	OnAnything
	bases
)

// Bases is a set of them.
type Bases = kit.Set[Basis]

// OnPlaces has the bases that a unit changes by moving.
const OnPlaces Bases = 1<<OnGround | 1<<OnNeighbours

// Boosts sorts the traits that text changes in play by when they must be worked out again.
type Boosts struct {
	// Passing ones come from text that is played, and Ruled ones from house rules. Fickle ones have some basis.
	All, Passing, Ruled, Fickle cards.Traits
	On                          [bases]cards.Traits
}

// OnPlaces returns the traits that may change when a unit moves.
func (b *Boosts) OnPlaces() cards.Traits { return b.On[OnGround] | b.On[OnNeighbours] }

// BasisOf returns what an instruction depends on, besides which units and cards are in play.
func (c *Content) BasisOf(in *cards.Instruction) (basis Bases) {
	read := c.Code.InputsOf(in)
	basis.AddIf(OnScore, read.Score)
	basis.AddIf(OnAnything, read.Tallies)
	basis.AddIf(OnNeighbours, read.Nouns.Has(HexNoun))
	for _, filter := range read.Filters {
		basis |= Filter(filter.Op).Basis()
	}
	for _, count := range read.Counts {
		basis |= Count(count.Op).basis()
	}
	return basis
}

// ofOtherBoosts is the basis of what another boost may change.
const ofOtherBoosts Bases = 1<<OnAnything | 1<<OnNeighbours

// Basis returns what a filter depends on.
func (f Filter) Basis() Bases {
	switch f {
	case OnTerrain, OnTile, OnBanner, OnTent, InSection, InHalf, Named:
		return 1 << OnGround
	case Wounded, HasMarker:
		return 1 << OnWounds
	case Weak:
		return 1<<OnWounds | 1<<OnNeighbours
	case HasOrder, HasAttacked:
		return 1 << OnOrders
	case HasMoved:
		return 1<<OnOrders | 1<<OnNeighbours
	case Fighting, InACounter, AbleToMove:
		return 1 << OnAnything
	case InSight, AbleToAttack, WithAbility:
		return ofOtherBoosts
	}
	if f < InSight || f == IsEngaged {
		return 1 << OnNeighbours
	}
	return 0
}

func (c Count) basis() Bases {
	switch c {
	case UnitCost, IsFirst:
		return 0
	case HealthLeft, DamageTaken, MarkersHeld:
		return 1 << OnWounds
	case HexesMoved:
		return 1<<OnOrders | 1<<OnNeighbours
	case DistanceAway, RowReached, BannersHeld, RollDistance:
		return 1 << OnNeighbours
	case Kills, Losses:
		return 1 << OnScore
	case IsActive:
		return 1 << OnOrders
	case FullHealth, MoveValue, CombatValue, RangeValue:
		return ofOtherBoosts
	}
	return 1 << OnAnything
}
