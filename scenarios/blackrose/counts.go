package blackrose

import (
	"math/bits"
	"slices"

	"github.com/augur/augur/sim/kit"
)

func (a *amount) with(count int) int {
	return min(int(a.base)+int(int32(a.each)*int32(count)/int32(a.step)), int(a.limit))
}

func (s *state) amount(sc *scope, a *amount) int {
	if a.count == noQuantity {
		return int(a.base)
	}
	return s.counted(sc, a)
}

func (s *state) counted(sc *scope, a *amount) int {
	if a.count == qSpeed {
		return a.with(s.speed(sc.self) + int(sc.speedBonus))
	}
	return a.with(s.count(sc, a.count))
}

func (s *state) count(sc *scope, q quantity) int {
	switch {
	case q >= qAir:
		return s.revealedShowing(sc.actor, element(q-qAir).tag(), sc.source)
	case q >= qEffectCards:
		return s.rules.constants[q-qEffectCards]
	case q >= qEvents:
		return s.countInLodge(q)
	case q >= qInstability:
		return s.countInRoom(s.roomOf(sc), q)
	case q == qPreviousDamage:
		return int(s.models[sc.previous].damage.total)
	case q == qPreviousStrength:
		return s.strength(sc.previous)
	case q >= qTargetDamage:
		total := 0
		for rest := s.targets(sc); rest != 0; rest &= rest - 1 {
			total += s.countOnModel(rest.First(), q)
		}
		return total
	case q >= qMyDamage:
		return s.countOfSelf(sc, q)
	}
	return int([...]uint8{qDone: sc.done, qShort: sc.short, qHits: sc.hits, qDefeated: sc.defeated, qAmount: sc.amount, qByRose: uint8(kit.OneIf(sc.roseCaused)),
		qRevelations: sc.revelations, qTrapsSprung: s.trapsSprung, qRoseConverted: s.roseConverted}[q])
}

func (s *state) countOfSelf(sc *scope, q quantity) int {
	switch q {
	case qMyDamage:
		return int(s.models[sc.self].damage.total)
	case qMyRoseDamage:
		return int(s.models[sc.self].damage.of[s.rules.rose])
	case qStrength:
		return s.strength(sc.self) + int(sc.strengthBonus)
	case qSpeed:
		return s.speed(sc.self) + int(sc.speedBonus)
	case qHand:
		return s.mages[sc.actor].hand.Len()
	case qMemories:
		return s.mages[sc.actor].memories.Len()
	case qOwnEvocations:
		return (s.inPlay & slotsOf(sc.actor)).Len()
	default:
		return kit.OneIf(s.points[sc.actor] == slices.Max(s.points[:]))
	}
}

func (s *state) countOnModel(m modelID, q quantity) int {
	switch {
	case q == qTargetDamage:
		return int(s.models[m].damage.total)
	case q == qTargetRoseDamage:
		return int(s.models[m].damage.of[s.rules.rose])
	case q == qUpgrades:
		return bits.OnesCount16(s.models[m].upgrades)
	case !m.isMage():
		return kit.OneIf(q == qSmall && s.cardOf(m).small)
	}
	switch sheet := &s.mages[m]; q {
	case qJinxes:
		return bits.OnesCount16(sheet.jinxes)
	case qUmbras:
		return s.attachedTo(m.only()).Len()
	case qCrown:
		return kit.OneIf(s.crown == actor(m))
	case qQuests:
		return int(sheet.solved) + sheet.countQuests(true)
	case qDuality:
		return int(sheet.duality)
	case qChampion:
		return kit.OneIf(s.champion().Has(actor(m)))
	case qAvatarTrophies:
		return int(sheet.trophies[s.rules.rose])
	default:
		return 0
	}
}

func (s *state) countInRoom(p place, q quantity) int {
	switch {
	case !p.isRoom():
		return 0
	case q == qInstability:
		return int(s.rooms[p].instability.total)
	case q == qRebuilt:
		return kit.OneIf(s.rebuilt.has(p))
	case q == qUmbrasThere:
		return (s.occupants[p] & attachedModels).Len()
	}
	return (s.occupants[p] & s.jinxed()).Len()
}

func (s *state) countInLodge(q quantity) int {
	switch q {
	case qEvents:
		return kit.OneIf(s.board[0] != 0) + kit.OneIf(s.board[1] != 0) + kit.OneIf(s.board[2] != 0)
	case qVastum:
		return s.vastum.len()
	case qAltars:
		return s.ofFamily(altar).Len()
	case qNightmares:
		return s.ofFamily(nightmare).Len()
	case qUmbrasInLodge:
		return (s.inLodge & attachedModels).Len()
	case qEvocations:
		return (s.inLodge & evocationModels).Len()
	default:
		return s.jinxed().Len()
	}
}

func (s *state) jinxed() (mages modelSet) {
	for a := range s.rules.rose + 1 {
		if s.mages[a].jinxes != 0 {
			mages |= modelID(a).only()
		}
	}
	return mages
}

func (s *state) ofFamily(f family) (found modelSet) {
	for rest := s.inLodge & evocationModels; rest != 0; rest &= rest - 1 {
		if m := rest.First(); s.cardOf(m).family == f {
			found |= m.only()
		}
	}
	return found
}

func (s *state) strength(m modelID) int {
	strength := s.trait(m, traitStrength)
	if !(s.inPlay & evocationModels).Has(m) {
		return strength
	}
	if s.cardOf(m).strengthPer != noQuantity {
		strength += s.strengthBonus(m)
	}
	for rest := s.gifted & slotsOf(s.ownerOf(m)) &^ m.only(); rest != 0; rest &= rest - 1 {
		if ally := rest.First(); s.trait(ally, traitAura) > 0 && s.rules.within(s.models[ally].place, 1).has(s.models[m].place) {
			strength += s.strengthBonus(ally)
		}
	}
	return strength
}

func (s *state) strengthBonus(m modelID) int {
	switch per := s.cardOf(m).strengthPer; per {
	case noQuantity:
		return 0
	case qTargetDamage:
		return int(s.models[m].damage.total)
	default:
		return s.countInLodge(per)
	}
}

func (s *state) speed(m modelID) int {
	if limit := s.trait(m, traitSpeedLimit); limit > 0 {
		return min(limit, s.trait(m, traitSpeed))
	}
	return s.trait(m, traitSpeed)
}

// revealedShowing counts a mage's revealed spells that show any of some elements, but for the one in a source slot.
func (s *state) revealedShowing(a actor, elements tags, source uint8) int {
	return s.showing(a, elements, source, revealed)
}

func (s *state) showing(a actor, elements tags, source uint8, from slotState) (n int) {
	for i, sl := range s.mages[a].slots {
		n += kit.OneIf(sl.state >= from && uint8(i+1) != source && s.face(sl).element.tag()&elements != 0)
	}
	return n
}

// enhanced reports whether other spells show the elements of a step. A wild stands for only one of the two.
func (s *state) enhanced(sc *scope, in *instruction, from slotState) bool {
	first, second := element(in.word).tag(), element(in.extra).tag()
	if s.showing(sc.actor, first, sc.source, from) == 0 {
		return false
	}
	return element(in.extra) == wild || s.showing(sc.actor, second, sc.source, from) > 0 && s.showing(sc.actor, first|second, sc.source, from) > 1
}
