package blackrose

import (
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/kit"
	"github.com/augur/augur/sim/spec"
)

// deck is any pile of cards, which are rows of their table.
type deck = kit.Pile[uint8, [64]uint8]

// content is the tables, compiled.
type content struct {
	schools     []school
	spells      []spell
	mages       []mageCard
	rooms       []roomCard
	actions     []action
	evocations  []evocationCard
	upgrades    []attachment
	jinxes      []attachment
	forms       []form
	quests      []questCard
	chainQuests []questCard
	events      []eventCard
	commands    []commandCard

	offeredSchools, offeredMages         []int
	forgottenDeck                        deck
	questDecks, eventDecks, commandDecks [moons]deck
	usualActions, brandActions           actionSet
	dualityActions                       actionSet
	// trapsHear, chainsHear and reactionsHear hold what any Trap or Protection, Chain Quest or Command waits for.
	trapsHear, chainsHear, reactionsHear happeningSet
}

type school struct {
	name     string
	library  deck
	starters [2][]uint8
	// starterPlans and deckPlan hold the facts of each starting Grimoire, and of the average card.
	starterPlans [2]sim.Bundle
	deckPlan     sim.Bundle
}

const (
	personalSchool  = -1
	forgottenSchool = -2
)

type spell struct {
	name                      string
	school                    int8
	copies                    uint8
	unstable, summons, isPact bool
	sides                     [2]side
}

type side struct {
	kind    spellType
	element element
	effect  program
	// provides and reach are for bots: what it puts in play, and the range at which it needs a foe.
	provides provision
	reach    int8
	reads    planInputs
}

type mageCard struct {
	name                    string
	health, strength, speed int8
	hand, quests            int
	personal                uint8
}

const (
	roleOrdinary = iota
	roleCentre
	roleThrone
)

var roleNames = []string{"ordinary", "centre", "throne"}

type roomCard struct {
	name            string
	colour          colour
	role, namesake  uint8
	slots           uint8
	copiesOthers    bool
	payout          kit.Payout
	awards          awards
	ruined, rebuilt program
}

const (
	needsNothing = iota
	needsBrand
	needsDuality
)

var needNames = []string{"always", "brand", "duality", "granted"}

type actionSet uint32

type action struct {
	name string
	// fromCell is the effect from its first move on, or 0 if it cannot leave a Cell.
	effect, fromCell program
	explores         bool
	// counts is the rule that the action stands for, if it is one of a token's.
	counts  spec.RuleID
	ledgers bool
}

type class uint8

const (
	classOrdinary class = iota
	classLarge
	classForgotten
	classAttached
	classServant
)

var classNames = []string{"ordinary", "large", "forgotten", "attached", "servant"}

type evocationCard struct {
	standing
	name          string
	family        family
	class         class
	copies, lives uint8
	small         bool
	strengthPer   quantity
	activation    program
	becomes       int
}

// attachment is an Upgrade or a Jinx.
type attachment struct {
	standing
	name          string
	copies, slots uint8
	task          task
}

type form struct {
	standing
	name    string
	model   uint8
	actions actionSet
}

type questCard struct {
	name        string
	moon, times uint8
	points      int
	task        task
	effect      program
}

type eventPhase uint8

const (
	instantEvent eventPhase = iota
	blackRoseEvent
	actionEvent
)

var eventPhaseNames = []string{"instant", "black_rose", "action"}

type eventCard struct {
	name            string
	moon, slot      uint8
	phase           eventPhase
	crown           bool
	reveal, discard int
	effect          program
}

func (c *compiler) cards(sc *spec.Scenario) {
	c.evocationCards(sc.Rows(evocationTable))
	c.spellCards(sc)
	c.actionCards(sc)
	c.questCards(sc)
	c.eventCards(sc)
	for _, row := range sc.Rows(mageTable) {
		m := mageCard{row.Name, int8(row.Get("health").Int()), int8(row.Get("strength").Int()), int8(row.Get("speed").Int()),
			row.Get("hand").Int(), row.Get("quests").Int(), uint8(row.Get("personal").Index())}
		if c.spells[m.personal].school != personalSchool {
			c.problems.Add(row.Get("personal").Where, "%s is not a Personal Spell; name a spell whose school is personal", row.Get("personal"))
		}
		c.mages = append(c.mages, m)
	}
	ruined := map[string]program{} // rooms that read alike share a program
	for i, row := range sc.Rows(roomTable) {
		text := row.Get("ruined").String()
		if ruined[text] == 0 {
			ruined[text] = c.effect(row.Get("ruined"))
		}
		room := roomCard{name: row.Name, colour: colour(row.Get("colour").Index()), role: uint8(row.Get("role").Index()), namesake: uint8(i),
			slots: byteOf(row, "slots"), ruined: ruined[text], rebuilt: c.effect(row.Get("rebuilt")),
			copiesOthers: mentions(row.Get("ruined").Steps(), opCopyRoom) || mentions(row.Get("rebuilt").Steps(), opCopyRoom),
			payout:       kit.Payout{First: row.Get("first").Int(), Second: row.Get("second").Int(), Others: row.Get("others").Int(), SoleBonus: 1, TieCut: 1}}
		room.awards = awardsOf(&room.payout)
		if replaces := row.Get("replaces").Index(); replaces >= 0 {
			room.namesake = uint8(replaces)
		}
		c.rooms = append(c.rooms, room)
	}
	for _, row := range sc.Rows(upgradeTable) {
		c.upgrades = append(c.upgrades, attachment{standing: c.standing(row.Get("effect")), name: row.Name, copies: byteOf(row, "copies")})
	}
	for _, row := range sc.Rows(jinxTable) {
		c.jinxes = append(c.jinxes, attachment{c.standing(row.Get("effect")), row.Name, byteOf(row, "copies"), byteOf(row, "slots"), c.task(row.Get("task"))})
	}
}

func byteOf(row spec.Row, column string) uint8 { return uint8(row.Get(column).Int()) }

// stock puts a row's copies in a deck.
func (c *compiler) stock(d *deck, card int, row spec.Row) {
	for range row.Get("copies").Int() {
		if d.Full() {
			c.problems.Add(row.Get("copies").Where, "this takes its deck past %d cards; remove some copies", d.Len())
			return
		}
		d.Push(uint8(card))
	}
}

func (c *compiler) evocationCards(rows spec.Rows) {
	// Classes come first, since an effect may summon a later row.
	c.evocations = make([]evocationCard, len(rows))
	for i, row := range rows {
		c.evocations[i].class = class(row.Get("class").Index())
	}
	fight := c.emit(instruction{op: opFight})
	for i, row := range rows {
		e := &c.evocations[i]
		e.standing, e.activation = c.standing(row.Get("ability")), c.effect(row.Get("activation"))
		if e.activation == 0 {
			e.activation = fight
		}
		e.name, e.family, e.copies, e.lives = row.Name, family(row.Get("family").Index()), byteOf(row, "copies"), byteOf(row, "lives")
		e.traits[traitHealth] += int8(row.Get("health").Int())
		e.traits[traitStrength] += int8(row.Get("strength").Int())
		e.traits[traitSpeed] += int8(row.Get("speed").Int())
		e.boosted |= 1<<traitHealth | 1<<traitStrength | 1<<traitSpeed
		e.small = e.traits[traitHealth] <= smallHealth && e.class != classForgotten
		e.becomes = row.Get("becomes").Index()
		for q, name := range quantityNames {
			if name == row.Get("strength_per").String() {
				e.strengthPer = quantity(q)
			}
		}
	}
}

func (c *compiler) spellCards(sc *spec.Scenario) {
	for _, row := range sc.Rows(schoolTable) {
		c.schools = append(c.schools, school{name: row.Name})
	}
	for i, row := range sc.Rows(spellTable) {
		card := spell{name: row.Name, school: int8(row.Get("school").Index()), copies: byteOf(row, "copies"), unstable: row.Get("unstable").Bool()}
		for s, name := range sideNames {
			text := row.Get(name)
			card.sides[s] = side{kind: spellType(row.Get(name + "_type").Index()), element: element(row.Get(name + "_element").Index())}
			card.summons = card.summons || mentions(text.Steps(), opSummon)
			card.isPact = card.isPact || mentions(text.Steps(), opTransform)
			face, start := &card.sides[s], len(c.code)
			switch {
			case face.kind.armed():
				face.effect = c.reaction(text)
				c.trapsHear |= 1 << c.code[face.effect].trigger.kind
			case face.kind != noSide:
				face.effect = c.effect(text)
			case len(text.Steps()) > 0 || s == 0:
				c.problems.Add(row.Get(name+"_type").Where, "the %s side needs a type: combat, contingency, trap or protection", name)
			}
			face.provides, face.reads, face.reach = provisionOf(c.code[start:]), inputsOf(c.code[start:]), anywhere
			if first := &c.code[face.effect]; first.op == opAim && (first.pick.sort == aMage || first.pick.sort == aModel || mentions(text.Steps(), opDamage)) {
				face.reach = first.pick.row
			}
		}
		c.spells = append(c.spells, card)
		switch starter := row.Get("starter").Index(); {
		case card.school == forgottenSchool:
			c.stock(&c.forgottenDeck, i, row)
		case card.school >= 0:
			school := &c.schools[card.school]
			c.stock(&school.library, i, row)
			if starter > 0 && card.copies > 0 {
				school.starters[starter-1] = append(school.starters[starter-1], uint8(i))
			}
		}
	}
}

var sideNames = [2]string{"light", "dark"}

func (c *compiler) actionCards(sc *spec.Scenario) {
	for i, row := range sc.Rows(actionTable) {
		a := action{name: row.Name, effect: c.effect(row.Get("effect")), explores: row.Get("explores").Bool()}
		a.fromCell = c.firstMove(a.effect)
		switch row.Get("needs").Index() {
		case needsNothing:
			c.usualActions |= 1 << i
		case needsBrand:
			c.brandActions |= 1 << i
			a.counts, a.ledgers = ruleIntrospection, true
		case needsDuality:
			c.dualityActions |= 1 << i
			a.counts, a.ledgers = ruleAbsolution, true
			if mentions(row.Get("effect").Steps(), opAttack) {
				a.counts = rulePunishment
			}
		}
		c.actions = append(c.actions, a)
	}
	for _, row := range sc.Rows(formTable) {
		f := form{standing: c.standing(row.Get("effect")), name: row.Name, model: uint8(row.Get("model").Index())}
		for _, i := range row.Get("actions").Ints() {
			f.actions |= 1 << i
		}
		c.forms = append(c.forms, f)
	}
}

// firstMove finds an action's walk. One that only ends an action is left out, since from a Cell it is a lesser Explore.
func (c *compiler) firstMove(effect program) program {
	for pc := effect; pc != 0; pc = c.code[pc].next {
		if in := &c.code[pc]; in.op == opWalk && (pc == effect || in.next != 0) {
			return pc
		}
	}
	return 0
}

func (c *compiler) questCards(sc *spec.Scenario) {
	for i, row := range sc.Rows(questTable) {
		q := questCard{row.Name, byteOf(row, "moon") - 1, byteOf(row, "times"), row.Get("points").Int(), c.task(row.Get("task")), c.effect(row.Get("effect"))}
		c.stock(&c.questDecks[q.moon], i, row)
		c.quests = append(c.quests, q)
	}
	c.chainCubes = uint8(sc.Get(paramChainCubes).Int() + kit.OneIf(c.seats >= 4))
	for _, row := range sc.Rows(chainTable) {
		q := questCard{name: row.Name, task: c.task(row.Get("task")), effect: c.effect(row.Get("reward"))}
		if sc.Get(paramChainQuests).Bool() && row.Get("copies").Int() > 0 {
			c.chainQuests = append(c.chainQuests, q)
			c.chainsHear |= q.task.hears
		}
	}
}

func (c *compiler) eventCards(sc *spec.Scenario) {
	for i, row := range sc.Rows(eventTable) {
		e := eventCard{row.Name, byteOf(row, "moon") - 1, byteOf(row, "slot") - 1, eventPhase(row.Get("phase").Index()), row.Get("crown").Bool(),
			row.Get("reveal_points").Int(), row.Get("discard_points").Int(), c.effect(row.Get("effect"))}
		if row.StandInAt("reveal_points") {
			e.reveal = max(0, e.reveal+sc.Get(paramEventPoints).Int())
		}
		if row.Get("deck").Index() == c.seats-c.players {
			c.stock(&c.eventDecks[e.moon], i, row)
		}
		c.events = append(c.events, e)
	}
}
