package blackrose

import (
	"math/bits"

	"github.com/augur/augur/sim/kit"
)

// roomCounts holds a small number for each place, a byte each, so that one addition changes eight of them.
type roomCounts [places / 8]uint64

func (c *roomCounts) at(p place) int { return int(uint8(c[p%places/8] >> (p % 8 * 8))) }

func (c *roomCounts) raise(by *roomCounts) {
	c[0], c[1], c[2], c[3] = c[0]+by[0], c[1]+by[1], c[2]+by[2], c[3]+by[3]
}

// count adds 1 for each of some rooms.
func (c *roomCounts) count(rooms roomSet) {
	c[0], c[1], c[2] = c[0]+bytesOfBits[uint8(rooms)], c[1]+bytesOfBits[uint8(rooms>>8)], c[2]+bytesOfBits[uint8(rooms>>16)]
}

var bytesOfBits = func() (spread [256]uint64) {
	for i := 1; i < len(spread); i++ {
		spread[i] = spread[i/2]<<8 | uint64(i%2)
	}
	return spread
}()

// lower keeps the lesser number for each place. None may pass 127.
func (c *roomCounts) lower(to *roomCounts) {
	const highBits = 0x8080808080808080
	for i := range c {
		higher := ((c[i] | highBits) - to[i]) & highBits >> 7 * 0xff
		c[i] ^= (c[i] ^ to[i]) & higher
	}
}

// measure gives the steps from each place to the nearest of some rooms, or 0 if there are none.
func (l *lodge) measure(steps *roomCounts, rooms roomSet) {
	*steps = l.stepsTo[rooms.first()]
	for rooms &= rooms - 1; rooms != 0; rooms &= rooms - 1 {
		steps.lower(&l.stepsTo[rooms.first()])
	}
}

// footing is what each place offers the deciding mage.
type footing struct {
	questSteps, foesNear, spellsInRange roomCounts
	// hurt is the percentage of their Health that is gone.
	hurt int
	// perils holds the rooms in which a model waits to deal so much damage to whoever enters.
	perils roomSet
	peril  int
}

func (fc *forecast) footings() *footing {
	if !fc.outlook.known.footing {
		fc.surveyFooting()
	}
	return &fc.outlook.footing
}

func (fc *forecast) surveyFooting() {
	o, r := &fc.outlook, fc.rules
	f, sheet := &o.footing, &fc.mages[o.me]
	*f, o.known.footing = footing{}, true
	r.measure(&f.questSteps, sheet.questRooms)
	if damage := int32(fc.models[o.me].damage.total); damage > 0 {
		f.hurt = int(100 * damage / int32(fc.health(modelID(o.me))))
		for rest := o.hostile; rest != 0; rest &= rest - 1 {
			f.foesNear.raise(&r.beside[fc.models[rest.First()].place%places])
		}
	}
	for i := range sheet.slots {
		if sl := sheet.slots[i]; sl.state == laid && fc.face(sl).reach != anywhere {
			var inRange roomSet
			for foes, reach := o.foeRooms, fc.face(sl).reach; foes != 0; foes &= foes - 1 {
				inRange |= r.rows[foes.first()%places][reach]
			}
			f.spellsInRange.count(inRange)
		}
	}
	for rest := fc.watching[onEnters]; rest != 0; rest &= rest - 1 {
		w := &fc.watchers[bits.TrailingZeros64(rest)%maxWatchers]
		in := &fc.code[w.pc]
		if blow := &fc.code[in.blocks[0]]; o.hostile.Has(w.bearer) && in.trigger.party == partyFoe && in.trigger.reach != anywhere && blow.op == opDamage {
			f.perils |= r.rows[fc.models[w.bearer].place][in.trigger.reach]
			f.peril = max(f.peril, int(blow.amount.base))
		}
	}
}

// worth is that of standing in a place, by the rule of thumb.
func (f *footing) worth(p place) int {
	return 100*(f.questSteps.at(p)*int(ruleOfThumb[factQuestDistance])+f.spellsInRange.at(p)*int(ruleOfThumb[factSpellsInRange])) +
		f.foesNear.at(p)*f.hurt*int(ruleOfThumb[factExposure])
}

func (f *footing) best(rooms roomSet) place {
	if safe := rooms &^ f.perils; safe != 0 {
		rooms = safe
	}
	best, most := rooms.first(), f.worth(rooms.first())
	for rooms &= rooms - 1; rooms != 0; rooms &= rooms - 1 {
		if worth := f.worth(rooms.first()); worth > most {
			best, most = rooms.first(), worth
		}
	}
	return best
}

// foeSteps gives each place's distance from the nearest other mage.
func (fc *forecast) foeSteps() *roomCounts {
	o := &fc.outlook
	if !o.known.foeSteps {
		o.known.foeSteps = true
		fc.rules.measure(&o.foeSteps, o.foeRooms)
	}
	return &o.foeSteps
}

// arrive forecasts what standing in a room means for the model that moves.
func (fc *forecast) arrive(g *guess, to place) {
	if g.self != modelID(g.actor) {
		fc.add(factFoeDistance, fc.foeSteps().at(to))
		return
	}
	f, here := fc.footings(), fc.models[g.self].place
	if fc.fate|f.perils != 0 {
		fc.hazards(g, here, to)
	}
	fc.add(factQuestDistance, f.questSteps.at(to)-f.questSteps.at(here))
	fc.addHundredths(factExposure, (f.foesNear.at(to)-f.foesNear.at(here))*f.hurt)
	fc.add(factSpellsInRange, f.spellsInRange.at(to)-f.spellsInRange.at(here))
}

// hazards forecasts what a mage is seen to set off on the way to a room.
func (fc *forecast) hazards(g *guess, here, to place) {
	r := fc.rules
	if fc.fate.has(to) && r.inForce[trapOfFate] {
		fc.mention(g.actor, mentionAvatarCubes, kit.OneIf(r.inForce[astralConjunction]))
		fc.suffer(g, r.constants[qTrapDamage-qEffectCards])
	}
	if n := fc.perilsOnTheWay(here, to); n > 0 {
		fc.suffer(g, n*fc.outlook.footing.peril)
	}
}

// perilsOnTheWay counts the perilous rooms that a walk of one or two steps cannot avoid.
func (fc *forecast) perilsOnTheWay(here, to place) int {
	r, perils := fc.rules, fc.outlook.footing.perils
	cornered := r.distance[here%places][to%places] == 2 && r.within(here, 1)&r.within(to, 1)&^perils == 0
	return kit.OneIf(perils.has(to) && to != here) + kit.OneIf(cornered)
}
