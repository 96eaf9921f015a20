package blackrose

import "github.com/augur/augur/sim"

// A plan is the forecast of a spell that will be cast later, against imagined targets.

// provision is what a spell puts in play for others to use.
type provision struct {
	kinds                  uint64
	vastum, events, suffer uint8
	form                   uint8
	jinx                   bool
}

func (p *provision) include(other *provision) {
	p.kinds |= other.kinds
	p.vastum, p.events, p.suffer = raised(p.vastum, int(other.vastum)), raised(p.events, int(other.events)), raised(p.suffer, int(other.suffer))
	p.form, p.jinx = max(p.form, other.form), p.jinx || other.jinx
}

func provisionOf(code []instruction) (p provision) {
	for i := range code {
		switch in := &code[i]; in.op {
		case opSummon, opAttach:
			p.kinds |= 1 << max(0, in.word)
		case opVastum:
			p.vastum = 1
		case opProphecy:
			p.events++
		case opSuffer:
			p.suffer = in.amount.base
		case opTransform:
			p.form = uint8(in.word) + 1
		case opJinx:
			p.jinx = true
		default:
		}
	}
	return p
}

// planInputs says what a side's plan reads, of the things that change during Study and Preparation.
type planInputs struct{ cards, chaos, slots, provisions bool }

func inputsOf(code []instruction) (reads planInputs) {
	for i := range code {
		in := &code[i]
		q, pick := in.amount.count, &in.pick
		switch in.op {
		case opChaos:
			reads.chaos, reads.provisions = true, true
		case opReload:
			reads.cards = true
		case opIfRevealed, opCastNext, opArm:
			reads.slots = true
		case opAim, opEach:
			reads.provisions = reads.provisions || pick.sort == anEvocation || pick.family != noFamily || pick.kind != anyKind || pick.filters != 0
		case opIfForm, opTransform, opWhen, opSuffer, opMend, opUnjinx, opProphecy, opRevelation, opVastum, opSpendVastum:
			reads.provisions = true
		default:
		}
		reads.cards = reads.cards || q == qHand || q == qMemories
		reads.slots = reads.slots || q >= qAir
		reads.provisions = reads.provisions || q != noQuantity
	}
	return reads
}

// planMemos keeps each side's latest plan, since a mage weighs the same cards at each step of Study and Preparation.
// A receiver's weights are taken not to change meanwhile.
type planMemos struct {
	memos [][2]planMemo
	// era changes whenever all the memos go stale.
	era uint64
}

type planMemo struct {
	tally    tally
	receiver *sim.Facts
	key      planKey
}

// planKey holds the inputs that a plan read, and zero for the others.
type planKey struct {
	era     uint64
	planned provision
	odds    chaosOdds
	mage    actor
	laid    uint8
}

func (p *planMemos) forget() { p.era++ }

// plan forecasts one side of a spell, at full scale.
func (fc *forecast) plan(sl slot) {
	o, face := &fc.outlook, fc.face(sl)
	if fc.listing || !fc.studying || face.reads.cards {
		fc.planAfresh(sl)
		return
	}
	memo := &fc.plans.memos[sl.card][sl.side&1]
	key := planKey{era: fc.plans.era, mage: o.me}
	if face.reads.provisions {
		key.planned = o.planned
	}
	if face.reads.slots || fc.mages[o.me].countsElements || fc.rules.chainsHear != 0 {
		key.laid = o.laid
	}
	if face.reads.chaos {
		key.odds = fc.usualOdds()
	}
	if memo.key == key && memo.receiver == fc.receiver {
		fc.reuse(memo.tally)
		return
	}
	mark := fc.tally
	fc.planAfresh(sl)
	*memo = planMemo{fc.since(mark), fc.receiver, key}
}

func (fc *forecast) planAfresh(sl slot) {
	face, g, choices := fc.face(sl), fc.outlook.own, fc.choices
	g.origin, g.room, g.scene, fc.choices = fromSpell, centre, centre, 0
	fc.run(face.effect, &g)
	if fc.choices = choices; face.kind.armed() {
		fc.scale = int32(firings[fc.code[face.effect].trigger.kind])
	}
	if fc.rules.spells[sl.card].unstable {
		fc.add(factInstability, 1)
		fc.addHundredths(factRoomPoints, plannedInstability)
	}
	fc.progress(onResolves, nowhere, face.kind.tag()|face.element.tag(), 0)
	fc.scale = 100
}

// planCard forecasts the better side of a spell.
func (fc *forecast) planCard(card uint8) {
	start := fc.tally
	if fc.plan(slot{card: card}); fc.rules.spells[card].sides[1].kind == noSide {
		return
	}
	light := fc.tally
	fc.score, fc.worth, fc.gained = start.score, start.worth, start.gained
	if fc.plan(slot{card: card, side: 1}); fc.worth <= light.worth {
		fc.tally = light
	} else {
		fc.unlist(start.n, light.n)
	}
}

// appraiseSchools plans each school's cards for a mage in a new game, who knows them before seeing any.
func (c *compiler) appraiseSchools() {
	s := c.NewState().(*state)
	s.setUp(0, nil)
	s.pushJob(jobStarter, 0)
	s.survey(sim.NewFacts(c.schema.Facts, false))
	fc := s.forecast
	fc.listing = true
	planned := make([][forecastFacts]int32, len(c.spells))
	for card := range c.spells {
		if c.spells[card].school >= 0 {
			fc.begin()
			fc.planning = true
			fc.planCard(uint8(card))
			for _, e := range fc.listed() {
				planned[card][e.fact] += e.amount
			}
		}
	}
	bundle := func(n, divisor int, card func(int) uint8) sim.Bundle {
		var amounts []sim.Amount
		for fact := range forecastFacts {
			sum := int32(0)
			for i := range n {
				sum += planned[card(i)][fact]
			}
			amounts = append(amounts, sim.Amount{Fact: fact, Amount: sum / int32(max(1, divisor))})
		}
		return c.bundles.New(amounts...)
	}
	for i := range c.schools {
		school := &c.schools[i]
		school.deckPlan = bundle(school.library.Len(), school.library.Len(), school.library.At)
		for j, cards := range school.starters {
			school.starterPlans[j] = bundle(len(cards), 1, func(i int) uint8 { return cards[i] })
		}
	}
}
