package play

import (
	"slices"

	"github.com/augur/augur/scenarios/blackrose/internal/board"
	"github.com/augur/augur/scenarios/blackrose/internal/content"
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/kit"
)

func (g *Game) amount(sc *Scope, amount *content.Amount) int {
	if amount.Count == content.NoQuantity {
		return int(amount.Base)
	}
	return amount.With(g.Count(sc, amount.Count))
}

// Count returns something that an effect counts.
func (g *Game) Count(sc *Scope, q content.Quantity) int {
	switch q {
	case content.CountDone:
		return int(sc.Done)
	case content.CountShort:
		return int(sc.Short)
	case content.CountHits:
		return int(sc.Hits)
	case content.CountDefeated:
		return int(sc.Defeated)
	case content.CountAmount:
		return int(sc.Amount)
	case content.CountByRose:
		return kit.OneIf(sc.roseCaused)
	case content.CountRevelations:
		return int(sc.Revelations)
	case content.CountTrapsSprung:
		return int(g.trapsSprung)
	case content.CountRoseConverted:
		return int(g.roseConverted)
	case content.CountMyDamage:
		return g.DamageOn(sc.Self)
	case content.CountMyRoseDamage:
		return int(g.Models[sc.Self].Damage.Of[g.Rose])
	case content.CountStrength:
		return g.Strength(sc.Self) + int(sc.StrengthBonus)
	case content.CountSpeed:
		return g.speed(sc.Self) + int(sc.SpeedBonus)
	case content.CountHand:
		return g.Mages[sc.Actor].Hand.Len()
	case content.CountMemories:
		return g.Mages[sc.Actor].Memories.Len()
	case content.CountOwnEvocations:
		return (g.InPlay & SlotsOf(sc.Actor)).Len()
	case content.CountLeading:
		return kit.OneIf(g.Points[sc.Actor] == slices.Max(g.Points[:]))
	case content.CountPreviousDamage:
		return g.DamageOn(sc.previous)
	case content.CountPreviousStrength:
		return g.Strength(sc.previous)
	}
	switch {
	case q >= content.CountAir:
		return g.Showing(sc.Actor, q.Element().Tag(), sc.Source, Revealed)
	case q >= content.CountEffectCards:
		return g.Constant(q)
	case q >= content.CountEvents:
		return g.CountInLodge(q)
	case q >= content.CountInstability:
		return g.countInRoom(g.RoomOf(sc), q)
	}
	total := 0
	for m := range g.Targeted(sc).All {
		total += g.countOnModel(m, q)
	}
	return total
}

func (g *Game) countOnModel(m ModelID, q content.Quantity) int {
	switch {
	case q == content.CountTargetDamage:
		return g.DamageOn(m)
	case q == content.CountTargetRoseDamage:
		return int(g.Models[m].Damage.Of[g.Rose])
	case q == content.CountUpgrades:
		return g.Models[m].Upgrades.Len()
	case !m.IsMage():
		return kit.OneIf(q == content.CountSmall && g.CardOf(m).Small)
	}
	switch mage := &g.Mages[m]; q {
	case content.CountJinxes:
		return mage.Jinxes.Len()
	case content.CountUmbras:
		return g.AttachedTo(kit.Only(m)).Len()
	case content.CountCrown:
		return kit.OneIf(g.Crown == sim.Actor(m))
	case content.CountQuests:
		return int(mage.Solved) + mage.CountQuests(completed)
	case content.CountDuality:
		return int(mage.Duality)
	case content.CountChampion:
		return kit.OneIf(g.Champion().Has(sim.Actor(m)))
	case content.CountAvatarTrophies:
		return int(mage.Trophies[g.Rose])
	}
	return 0
}

func (g *Game) countInRoom(room board.Place, q content.Quantity) int {
	switch {
	case !room.IsRoom():
		return 0
	case q == content.CountInstability:
		return int(g.Rooms[room].Instability.Total)
	case q == content.CountRebuilt:
		return kit.OneIf(g.Rebuilt.Has(room))
	case q == content.CountUmbrasThere:
		return (g.Occupants[room] & AttachedModels).Len()
	}
	return (g.Occupants[room] & g.Jinxed()).Len()
}

// CountInLodge returns a count that is the same for every effect.
func (g *Game) CountInLodge(q content.Quantity) (n int) {
	switch q {
	case content.CountEvents:
		for _, held := range &g.EventBoard {
			if held != 0 {
				n++
			}
		}
		return n
	case content.CountVastum:
		return g.Vastum.Len()
	case content.CountAltars:
		return g.ofFamily(content.Altar).Len()
	case content.CountNightmares:
		return g.ofFamily(content.Nightmare).Len()
	case content.CountUmbrasInLodge:
		return (g.InLodge & AttachedModels).Len()
	case content.CountEvocations:
		return (g.InLodge & EvocationModels).Len()
	}
	return g.Jinxed().Len()
}
