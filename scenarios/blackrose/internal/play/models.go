package play

import (
	"github.com/augur/augur/scenarios/blackrose/internal/board"
	"github.com/augur/augur/scenarios/blackrose/internal/content"
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/kit"
)

// ModelID numbers the models: the mages with the Avatar after them, the Servant, each actor's evocation slots, and
// the Umbras.
type ModelID uint8

// The numbering.
const (
	Servant        ModelID = Actors
	firstEvocation         = Servant + 1
	firstAttached          = firstEvocation + Actors*EvocationSlots
	// Imagined stands for a model that is not yet known, and NoModel for none. Neither is ever in play.
	Imagined = firstAttached + 9
	NoModel  = Imagined + 1
)

// ModelSet is a set of models.
type ModelSet = kit.Set[ModelID]

// The Avatar is among the mages, and the Servant and the Umbras among the evocations.
const (
	MageModels      ModelSet = 1<<Servant - 1
	EvocationModels ModelSet = 1<<Imagined - 1<<Servant
	AttachedModels  ModelSet = 1<<Imagined - 1<<firstAttached
)

// Model is a figure with its damage.
type Model struct {
	Upgrades content.RowSet
	Damage   Cubes
	Traits   [content.Traits]int8
	Place    board.Place
	Kind     uint8
	// Host and slot say where an attached evocation lies.
	Host ModelID
	slot uint8
}

// IsMage is true of the Avatar too.
func (m ModelID) IsMage() bool { return m < Servant }

// isPlayer is false of the Avatar.
func (g *Game) isPlayer(m ModelID) bool { return m < g.AvatarModel }

// SlotsOf returns the models of an actor's three evocation slots.
func SlotsOf(a sim.Actor) ModelSet {
	return (1<<EvocationSlots - 1) << (firstEvocation + ModelID(a)*EvocationSlots)
}

// Number tells an evocation from others of its kind and owner: its slot, or an Umbra's place among them, from 1.
func (m ModelID) Number() int {
	switch {
	case m < firstEvocation:
		return 0
	case m < firstAttached:
		return int(m-firstEvocation)%EvocationSlots + 1
	}
	return int(m-firstAttached) + 1
}

func (g *Game) assignOwners() {
	for m := range NoModel + 1 {
		switch {
		case m.IsMage():
			g.owners[m] = sim.Actor(m)
		case m == Servant || m >= firstAttached:
			g.owners[m] = g.Rose
		default:
			g.owners[m] = sim.Actor((m - firstEvocation) / EvocationSlots)
		}
		g.retinues[g.owners[m]] |= kit.Only(m) & EvocationModels
	}
}

// OwnerOf gives the Rose for the Servant and the Umbras.
func (g *Game) OwnerOf(m ModelID) sim.Actor { return g.owners[m] }

// EvocationsOf returns those in play that an actor owns.
func (g *Game) EvocationsOf(a sim.Actor) ModelSet { return g.InPlay & g.retinues[a] }

// SideOf returns a mage with their evocations.
func (g *Game) SideOf(a sim.Actor) ModelSet { return g.EvocationsOf(a) | kit.Only(ModelID(a)) }

// CardOf returns the card of an evocation.
func (g *Game) CardOf(m ModelID) *content.Evocation { return &g.Evocations[g.Models[m].Kind] }

// PlaceOf returns where a mage or the Avatar stands.
func (g *Game) PlaceOf(a sim.Actor) board.Place { return g.Models[a].Place }

// DamageOn counts the cubes on a model.
func (g *Game) DamageOn(m ModelID) int { return int(g.Models[m].Damage.Total) }

// Health returns the damage that defeats a model.
func (g *Game) Health(m ModelID) int {
	health := g.Trait(m, content.TraitHealth)
	if g.Models[m].Upgrades != 0 {
		health += g.Trait(m, content.TraitUpgradedHealth)
	}
	return max(1, health)
}

// Strength includes what an evocation's card counts, and the auras of its allies.
func (g *Game) Strength(m ModelID) int {
	strength := g.Trait(m, content.TraitStrength)
	if m.IsMage() || !g.InPlay.Has(m) {
		return max(0, strength)
	}
	strength += g.countedStrength(m)
	for ally := range (g.withRareTraits() & SlotsOf(g.OwnerOf(m))).All {
		near := g.Within(g.Models[ally].Place, 1).Has(g.Models[m].Place)
		if ally != m && near && g.Trait(ally, content.TraitAura) > 0 {
			strength += g.countedStrength(ally)
		}
	}
	return max(0, strength)
}

func (g *Game) countedStrength(m ModelID) int {
	switch per := g.CardOf(m).StrengthPer; per {
	case content.NoQuantity:
		return 0
	case content.CountTargetDamage:
		return g.DamageOn(m)
	default:
		return g.CountInLodge(per)
	}
}

func (g *Game) speed(m ModelID) int {
	speed := max(0, g.Trait(m, content.TraitSpeed))
	if limit := g.Trait(m, content.TraitSpeedLimit); limit > 0 {
		return min(limit, speed)
	}
	return speed
}

// ModelsIn returns all that stand in some rooms.
func (g *Game) ModelsIn(rooms board.RoomSet) (found ModelSet) {
	for rooms &= g.Occupied; rooms != 0; {
		found |= g.Occupants[rooms.Take()]
	}
	return found
}

func (g *Game) roomsOf(models ModelSet) (rooms board.RoomSet) {
	for m := range models.All {
		rooms |= g.Models[m].Place.Room()
	}
	return rooms
}

// AttachedTo returns the Umbras of some mages.
func (g *Game) AttachedTo(hosts ModelSet) (found ModelSet) {
	for m := range (g.InPlay & AttachedModels).All {
		if hosts.Has(g.Models[m].Host) {
			found.Add(m)
		}
	}
	return found
}

func (g *Game) ofFamily(family content.Family) (found ModelSet) {
	for m := range (g.InLodge & EvocationModels).All {
		if g.CardOf(m).Family == family {
			found.Add(m)
		}
	}
	return found
}
