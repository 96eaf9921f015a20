package play

import (
	"slices"

	"github.com/augur/augur/scenarios/blackrose/internal/board"
	"github.com/augur/augur/scenarios/blackrose/internal/content"
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/cards"
	"github.com/augur/augur/sim/kit"
)

func (g *Game) amount(sc *Scope, amount *content.Amount) int {
	if !amount.Varies {
		return int(amount.Base)
	}
	return g.variedAmount(sc, amount)
}

func (g *Game) variedAmount(sc *Scope, amount *content.Amount) int {
	if amount.Count != content.NoQuantity {
		return amount.With(g.Count(sc, amount.Count))
	}
	return amount.With(g.Value(sc, amount.Expr))
}

// CountTerm is Count for a word of the language. Spells count as revealed once they have reached a state.
func (g *Game) CountTerm(sc *Scope, count *cards.Term, reached SlotState) int {
	switch q, arg := content.Quantity(count.Op), count.Args[0]; q {
	case content.CountElement:
		return g.Showing(sc.Actor, content.Element(arg).Tag(), sc.Source, reached)
	case content.CountRevealed:
		return kit.OneIf(g.enhanced(sc, arg, count.Args[1], reached))
	case content.CountForm:
		return kit.OneIf(int16(g.Mages[sc.Actor].Form) == arg+1)
	case content.CountRuleNumber:
		return g.RuleNumbers[arg]
	default:
		return g.Count(sc, q)
	}
}

// Count returns something that an effect counts.
func (g *Game) Count(sc *Scope, q content.Quantity) int {
	switch {
	case q < content.CountMyDamage:
		return g.countInScope(sc, q)
	case q < content.CountTargetDamage:
		return g.countOwn(sc, q)
	case q >= content.CountEffectCards:
		return g.Constant(q)
	case q >= content.CountEvents:
		return g.CountInLodge(q)
	case q == content.CountOwnInstability && g.RoomOf(sc).IsRoom():
		return int(g.Rooms[g.RoomOf(sc)].Instability.Of[sc.Actor])
	case q >= content.CountInstability:
		return g.countInRoom(g.RoomOf(sc), q)
	}
	total := 0
	for m := range g.Targeted(sc).All {
		total += g.countOnModel(m, q)
	}
	return total
}

func (g *Game) countInScope(sc *Scope, q content.Quantity) int {
	switch q {
	case content.CountShort:
		return int(sc.Short)
	case content.CountHits:
		return int(sc.Hits)
	case content.CountDefeated:
		return int(sc.Defeated)
	case content.CountByRose:
		return kit.OneIf(sc.cause&content.ByRose != 0)
	case content.CountRevelations:
		return int(sc.Revelations)
	case content.CountTrapsSprung:
		return int(g.trapsSprung)
	case content.CountRoseConverted:
		return int(g.roseConverted)
	case content.CountPreviousDamage:
		return g.DamageOn(sc.previous)
	case content.CountPreviousStrength:
		return g.Strength(sc.previous)
	}
	return g.Distance(g.Models[sc.Self].Place, g.RoomOf(sc))
}

func (g *Game) countOwn(sc *Scope, q content.Quantity) int {
	switch q {
	case content.CountMyDamage:
		return g.DamageOn(sc.Self)
	case content.CountMyRoseDamage:
		return int(g.Models[sc.Self].Damage.Of[g.Rose])
	case content.CountStrength:
		return g.Strength(sc.Self) + int(sc.StrengthBonus)
	case content.CountSpeed:
		return g.speed(sc.Self) + int(sc.SpeedBonus)
	case content.CountHand:
		return g.HandSize(sc.Actor)
	case content.CountMemories:
		return g.Mages[sc.Actor].Memories.Len()
	case content.CountOwnEvocations:
		return (g.InPlay & SlotsOf(sc.Actor)).Len()
	}
	return kit.OneIf(g.Points[sc.Actor] == slices.Max(g.Points[:]))
}

func (g *Game) countOnModel(m ModelID, q content.Quantity) int {
	switch q {
	case content.CountTargetDamage:
		return g.DamageOn(m)
	case content.CountTargetRoseDamage:
		return int(g.Models[m].Damage.Of[g.Rose])
	case content.CountHealth:
		return g.Health(m)
	case content.CountHealthLeft:
		return g.Health(m) - g.DamageOn(m)
	case content.CountUpgrades:
		return g.Models[m].Upgrades.Len()
	}
	if !m.IsMage() {
		return kit.OneIf(q == content.CountSmall && g.CardOf(m).Small)
	}
	return g.countOnSheet(sim.Actor(m), q)
}

func (g *Game) countOnSheet(a sim.Actor, q content.Quantity) (n int) {
	switch mage := &g.Mages[a]; q {
	case content.CountJinxes:
		return mage.Jinxes.Len()
	case content.CountUmbras:
		return g.AttachedTo(kit.Only(ModelID(a))).Len()
	case content.CountCrown:
		return kit.OneIf(g.Crown == a)
	case content.CountQuests:
		return int(mage.Solved) + mage.CountQuests(completed)
	case content.CountSolved:
		return int(mage.Solved)
	case content.CountActiveQuests:
		return mage.CountQuests(active)
	case content.CountTrophies:
		return int(g.TrophiesOf(a))
	case content.CountCardTrophies:
		return mage.trophiesHeld()
	case content.CountTrophiesLost:
		return int(g.Mages[g.Rose].Trophies[a])
	case content.CountAvatarTrophies:
		return int(mage.Trophies[g.Rose])
	case content.CountDefeats:
		return int(mage.Defeats)
	case content.CountAvatarCubes:
		return int(mage.CubesOnAvatar)
	case content.CountDuality:
		return int(mage.Duality)
	case content.CountChampion:
		return kit.OneIf(g.Champion().Has(a))
	case content.CountChampionTokens:
		return int(mage.ChampionTokens)
	case content.CountBrand:
		return int(mage.Brand)
	case content.CountLockedCubes:
		return int(mage.LockedCubes)
	case content.CountPool:
		return int(g.Pools[a])
	case content.CountTokens:
		return int(mage.Tokens)
	case content.CountGrimoire:
		if a == g.Rose {
			return g.HandSize(a)
		}
		return mage.Grimoire.Len()
	case content.CountArmed:
		for _, slot := range mage.Slots {
			n += kit.OneIf(slot.State == Armed)
		}
	case content.CountPlaced:
		for room := range g.Rooms {
			n += int(g.Rooms[room].Instability.Of[a])
		}
	}
	return n
}

func (g *Game) countInRoom(room board.Place, q content.Quantity) int {
	switch {
	case !room.IsRoom():
		return 0
	case q == content.CountInstability:
		return int(g.Rooms[room].Instability.Total)
	case q == content.CountFreeSlots:
		return g.FreeSlots(room)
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
	case content.CountMoon:
		return int(g.Moon) + 1
	case content.CountRosePoints:
		return int(g.Points[g.Rose])
	case content.CountCommandsPlayed:
		return int(g.commandsPlayed)
	case content.CountEnraged:
		return kit.OneIf(g.enraged)
	}
	return g.Jinxed().Len()
}
