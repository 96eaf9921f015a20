package uprising

import (
	"math/bits"

	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/kit"
)

// verb is a kind of move, and the value of the "move" fact.
type verb uint8

const (
	pass verb = iota
	moveHero
	trade
	command
	explore
	foundHaven
	buyItem
	tryQuest
	finish
	buyUnit
	buyWall
	buyTower
	placeUnit
	keepFeat
	march
	marchWithHero
	leaveUnit
	orient
	giveResource
	takeResource
	giveItem
	failQuest
	druidByBolt
	druidByAether
	rerollPool
	loseUnit
	gainResource
	accept
	discardFeat
	discardItem
	callLegion
	callHorde
	placeEnemy
	pickHex
	pickCard
	setTarget
	stepEnemy
	buyPoint
	sharePoint
	keepOmen
	dismissNemesis
	verbCount
)

var verbNames = []string{"pass", "move", "trade", "command", "explore", "haven", "market", "quest", "done", "buy_unit", "wall", "tower",
	"place_unit", "keep_feat", "march", "march_with_hero", "leave_unit", "orient", "give_resource", "take_resource", "give_item", "fail_quest",
	"druid_by_bolt", "druid_by_aether", "reroll", "lose_unit", "gain_resource", "accept", "discard_feat", "discard_item", "call_legion", "call_horde",
	"place_enemy", "pick_hex", "pick_card", "set_target", "step_enemy", "buy_point", "share_point", "keep_omen", "dismiss_nemesis"}

func moveOf[A, B ~uint8](v verb, first A, second B) sim.Move {
	return sim.Move(v) | sim.Move(first)<<8 | sim.Move(second)<<16
}

func simple[A ~uint8](v verb, what A) sim.Move { return moveOf(v, what, uint8(0)) }

func parts(m sim.Move) (v verb, first, second uint8) { return verb(m), uint8(m >> 8), uint8(m >> 16) }

func (s *state) allow(m sim.Move) {
	s.moves[s.moveCount] = m
	s.moveCount++
}

// allowWhen writes the move in any case, which is quicker than a branch.
func (s *state) allowWhen(legal bool, m sim.Move) {
	s.moves[s.moveCount] = m
	s.moveCount += uint8(kit.OneIf(legal))
}

func (s *state) allowIf(legal bool, v verb) { s.allowWhen(legal, sim.Move(v)) }

func allowEach[T ~uint8](s *state, v verb, among kit.Set[T]) {
	n := s.moveCount
	for rest := uint64(among); rest != 0; rest &= rest - 1 {
		s.moves[n] = sim.Move(v) | sim.Move(bits.TrailingZeros64(rest))<<8
		n++
	}
	s.moveCount = n
}

func (s *state) listMoves(t task) {
	s.moveCount = 0
	p := &s.seats[t.seat()]
	switch t.job() {
	case askAction:
		s.listActions(t.seat())
	case askBuild:
		s.listPurchases(t.seat())
	case askUnitSite:
		allowEach(s, placeUnit, s.unitSites(t.seat()))
	case askFeat:
		allowEach(s, keepFeat, kit.Only(card(t.n()))|kit.Only(card(t.m())))
	case askMuster:
		s.listMuster(t)
	case askOrientation:
		s.listOrientations(t)
	case askBarter:
		s.listBarter(t.seat())
	case askFreeQuest:
		s.allowIf(true, finish)
		s.listQuests(tryQuest)
	case askFailQuest:
		s.listQuests(failQuest)
	case askPower:
		s.listPowers()
	case askCasualty:
		for k := range s.spaces[t.at()].army.kinds {
			s.allow(simple(loseUnit, k))
		}
	case askResource:
		allowEach(s, gainResource, firstCards(int(resourceKinds)))
	case askOffer:
		s.allowIf(true, finish)
		s.allowIf(s.canAccept(t), accept)
	case askDiscard:
		allowEach(s, discardFeat, p.feats)
		if s.rules.steps[t.step()].what == anyHeldCard {
			allowEach(s, discardItem, p.items)
		}
	case askEither:
		s.listCalls(&s.rules.steps[t.step()])
	case askPlace:
		if st := &s.rules.steps[t.step()]; st.piece < legionPiece || s.cardsLeft(st.piece.side(), st) > 0 {
			allowEach(s, placeEnemy, s.hexesFor(t))
		}
	case askEffectHex:
		allowEach(s, pickHex, s.effectHexes(t))
	case askCard:
		allowEach(s, pickCard, s.cardsFor(t))
	case askTarget:
		allowEach(s, setTarget, s.targetsFor(t.foe()))
	case askStep:
		allowEach(s, stepEnemy, s.stepsOf(t.foe()))
	case askGroupStep:
		allowEach(s, stepEnemy, s.groupSteps(t))
	case askPoints:
		s.allowIf(true, finish)
		if p.stock.total() >= s.rules.pointPrice {
			allowEach(s, buyPoint, firstCards(s.rules.players))
		}
	case askShare:
		allowEach(s, sharePoint, firstCards(s.rules.players))
	case askOmen:
		allowEach(s, keepOmen, kit.Only(card(t.n()))|kit.Only(card(t.m())))
	case askNemesis:
		allowEach(s, dismissNemesis, s.appeared)
	}
}

// answer makes a move. Its question is already off the stack, and is put back if it goes on.
func (s *state) answer(t task, m sim.Move) {
	v, a, b := parts(m)
	if v == finish {
		return
	}
	if calmMoves>>(v%64)&1 == 0 {
		s.outlook.menace.forget()
	}
	p := &s.seats[t.seat()]
	switch t.job() {
	case askAction:
		s.act(t, v, a)
	case askBuild:
		s.push(t)
		s.purchase(t.seat(), v, a)
	case askUnitSite:
		s.deploy(t.seat(), kind(t.n()), hex(a))
	case askFeat:
		s.rec.Rule(ruleFeatDraft)
		s.gainFeat(t.seat(), card(a))
	case askMuster:
		s.muster(t, v, hex(a), kind(b))
	case askOrientation:
		s.rec.Rule(ruleMountains)
		s.setMountains(t.at(), a)
	case askBarter:
		s.again(t)
		s.barter(t.seat(), v, a, sim.Actor(b))
	case askFreeQuest:
		s.attempt(t.seat(), card(a), s.rules.steps[t.step()].dice, false)
	case askFailQuest:
		s.quest &^= kit.Only(card(a))
		s.startEffect(s.rules.quests[a].failed, t.seat(), p.heroAt, noFoe)
	case askPower:
		s.push(t)
		s.usePower(v, int(a))
	case askCasualty:
		s.again(t)
		s.bury(t.at(), unitsOf(kind(a), 1), side(t.m()))
	case askResource:
		s.again(t)
		p.stock.add(resource(a), 1)
	case askOffer:
		s.acceptOffer(t)
	case askDiscard:
		s.discard(t.seat(), v, card(a))
	case askEither:
		s.startEffect(s.rules.caller(v), t.seat(), t.at(), noFoe)
	case askPlace:
		s.placeAt(t, hex(a))
	case askEffectHex:
		s.affectHex(t, hex(a))
	case askCard:
		s.affectCard(t, foeID(a))
	case askTarget:
		s.foes[t.foe()].target, s.foes[t.foe()].hunts = hex(a), s.spaces[a].owner
	case askStep:
		s.stepTo(t.foe(), hex(a))
	case askGroupStep:
		s.moveGroup(t, hex(a))
	case askPoints:
		s.push(t)
		s.rec.Rule(ruleBuyPoints)
		s.pay(t.seat(), &price{anything: int16(s.rules.pointPrice)})
		s.score(sim.Actor(a), 1, fromResources)
	case askShare:
		s.again(t)
		s.score(sim.Actor(a), 1, fromNemesis)
	case askOmen:
		s.keepOmen(card(a))
	case askNemesis:
		s.appeared &^= kit.Only(foeID(a))
	}
}
