package content

import (
	"slices"
	"strconv"
	"strings"

	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/cards"
	"github.com/augur/augur/sim/spec"
)

// Characteristic is what a Test is rolled with.
type Characteristic uint8

// The characteristics.
const (
	Dexterity Characteristic = iota
	Physique
	Mind
)

// Hero is a Hero's card, with all gear and Skills folded in.
type Hero struct {
	ID, Name string
	// Row is the Hero's place in the heroes table.
	Row               int
	Dice              [Mind + 1]int
	Swiftness, Health int
	// Resistance includes Hat, the part that comes from the Necromancer's Hat.
	Resistance, Hat int
	// ControlArea is the Prey's, as it counts against this Hero.
	ControlArea, Flank  int
	Renews              Status
	Provokes, Companion bool

	// Cards holds the gear and Skills that have triggers, boosts or an action of text.
	Cards   []*cards.Card
	Actions []Action
	// Best is the attack with the most DamagePerAP, in hundredths of a Wound. Its printed range is the Reach.
	// Heal is the heal of the longest range. A Hero may lack either.
	Best, Heal         *Action
	Reach, DamagePerAP int
	Chart              ActionChart
}

// members returns the rows of the Heroes who take the field.
func (c *compiler) members() []int {
	party := c.Scenario.Get(paramParty).Ints()
	return party[:min(len(party), c.number(paramPlayers))]
}

func (c *compiler) readParty() {
	sc := c.Scenario
	party, companions, wearer := sc.Get(paramParty), sc.Get(paramCompanions), sc.Get(paramHatWearer)
	members := c.members()
	if companions.Int() >= len(members) {
		c.problems.Add(companions.Where, "a party of %d can have at most %d Companions; lower the number",
			len(members), len(members)-1)
	}
	if wearer.Index() >= 0 && !slices.Contains(members, wearer.Index()) {
		c.problems.Add(wearer.Where, "%s is not in the party; give the Hat to a Hero who is, or to none", wearer)
	}
	for _, row := range sc.Rows(tableSkills) {
		if slices.Contains(sc.Rows(tableGear).IDs(), row.ID) {
			c.problems.Add(row.Where, "%s is also the id of some gear; give the Skill another", row.ID)
		}
	}
	c.AbilityIDs = slices.Concat(sc.Rows(tableGear).IDs(), sc.Rows(tableSkills).IDs())
	c.KOLimit = min(KOsToLose, len(members))
	c.findInPlay(members)
	for seat, index := range members {
		row := sc.Rows(tableHeroes)[index]
		if slices.Contains(members[:seat], index) {
			c.problems.Add(party.Where, "%s is listed twice; each seat needs its own Hero", row.ID)
		}
		cell := func(column string) int { return row.Get(column).Int() }
		h := Hero{ID: row.ID, Name: row.Name, Row: index, Swiftness: cell("swiftness"), Health: cell("health"),
			Dice:        [...]int{cell("dexterity"), cell("physique"), cell("mind")},
			ControlArea: c.PreyCard.ControlArea, Provokes: true, Companion: seat >= len(members)-companions.Int()}
		if wearer.Index() == index {
			h.Hat = c.number(paramHatResistance)
			h.Resistance = h.Hat
		}
		if c.equip(&h); len(h.Actions) > MaxActions {
			c.problems.Add(row.Where, "%s has %d actions from gear and Skills; remove some to leave at most %d",
				row.ID, len(h.Actions), MaxActions)
		}
		c.Party = append(c.Party, h)
		c.Everyone.Add(sim.Actor(seat))
	}
}

// upgrade is a phrase that changes a Hero's other actions, so it waits until they are all known.
type upgrade struct {
	phrase spec.Step
	from   Action
}

func (c *compiler) equip(h *Hero) {
	var upgrades []upgrade
	for _, row := range c.held() {
		if row.Get("hero").Index() != h.Row {
			continue
		}
		text, apart := c.readText(row)
		base := Action{Name: row.Name, Ability: len(c.Abilities), AbilityID: slices.Index(c.AbilityIDs, row.ID),
			Cost: row.Get("cost").Int(), Text: text}
		before, usable, acts := len(h.Actions), false, !apart && text.Start != cards.End
		if acts || text.Stands() {
			h.Cards = append(h.Cards, text)
		}
		if use := base; acts {
			use.Kind, use.once = Use, use.Cost == 0
			h.Actions = append(h.Actions, use)
		}
		for _, phrase := range row.Get("effect").Steps() {
			switch phrase.Op {
			case opWeapon, opSpell, opHeal, opGain, opSwap:
				h.Actions = append(h.Actions, c.readAction(h, phrase, base))
			case opCharge, opSpellsDash, opSpellsInflict:
				upgrades, usable = append(upgrades, upgrade{phrase, base}), usable || phrase.Op == opCharge
			default:
				if h.addBenefit(phrase); apart && isPlainAction(phrase) {
					h.Actions = append(h.Actions, plainAction(phrase, base))
				}
			}
		}
		if usable || len(h.Actions) > before {
			c.Abilities = append(c.Abilities, row)
		}
	}
	for _, u := range upgrades {
		h.upgrade(u)
	}
}

func isPlainAction(step spec.Step) bool {
	return step.Phrase().Pattern == gainPattern || step.Phrase().Pattern == threatPattern && fixedAmount(step) > 0
}

// fixedAmount is 0 for an amount that is no plain number.
func fixedAmount(step spec.Step) int {
	n, _ := strconv.Atoi(step.Part("n").String())
	return n
}

func plainAction(step spec.Step, a Action) Action {
	if step.Phrase().Pattern == gainPattern {
		a.Kind, a.Grants, a.once = Gain, statusesIn(step), a.Cost == 0
	} else {
		a.Kind, a.Amount, a.once = Insult, fixedAmount(step), true
	}
	return a
}

// readText compiles a row. If all that it has to carry out is plain actions, it returns them apart.
func (c *compiler) readText(row spec.Row) (card *cards.Card, apart bool) {
	steps, setting := row.Get("effect").Steps(), onAHero
	plain, others := 0, 0
	for _, step := range steps {
		if isPlainAction(step) {
			plain++
		} else if step.Op >= keywords && !standsPlainly(step) {
			others++
		}
	}
	if plain > 1 && others == 0 {
		setting.Arrival = "each as an action of its own"
	}
	return c.text.Standing(cards.Cell(row, "effect"), setting), plain > 0 && others == 0
}

// standsPlainly reports whether a step is a trigger or a boost that holds for as long as its card does.
func standsPlainly(step spec.Step) bool {
	first, _, _ := strings.Cut(step.String(), " ")
	return slices.Contains([]string{"when", "at", "boost", "reduce"}, first) && !step.Has("next")
}

func (c *compiler) readAction(h *Hero, phrase spec.Step, a Action) Action {
	a.Range, a.Amount, a.Cost = phrase.IntOr("reach", 1), phrase.Int("amount"), phrase.IntOr("cost", a.Cost)
	a.Test = Characteristic(phrase.Int("test"))
	a.Dice = h.Dice[a.Test] + phrase.Int("extra") + c.number(paramVeteranDice)
	a.Grants, a.once = statusesIn(phrase), a.Cost == 0
	switch phrase.Op {
	case opWeapon:
		a.Kind, a.Threshold, a.Tackle = Attack, c.PreyCard.PhysicalDefense, phrase.Has("tackle") && c.on(paramTackle)
		if phrase.Has("lethal") && !c.fateStopsTraits {
			a.Bonus = Symbol(c.choice(paramLethalSymbol))
		}
		if phrase.Has("stun") && !c.fateStopsTraits {
			a.Grants |= Stunned
		}
		if phrase.Has("burn") {
			a.Burn = Symbol(c.choice(paramBurnSymbol))
		}
	case opSpell:
		a.Kind, a.Threshold, a.Needed = Attack, c.PreyCard.PsychicDefense, phrase.Int("needed")
		if phrase.Has("symbol") {
			a.Bonus = Symbol(slices.Index(symbolNames, phrase.Word("symbol")))
		}
	case opHeal:
		a.Kind, a.Threshold = Heal, DefaultThreshold
	case opGain:
		a.Kind = Gain
	case opSwap:
		a.Kind, a.once = Swap, true
	}
	return a
}

func statusesIn(phrase spec.Step) Status {
	return statusNamed(phrase.Word("harm")) | statusNamed(phrase.Word("boon")) | statusNamed(phrase.Word("second")) |
		statusNamed(phrase.Word("status"))
}

func (h *Hero) addBenefit(phrase spec.Step) {
	switch amount := phrase.Int("amount"); phrase.Op {
	case opResistance:
		h.Resistance += amount
	case opRenew:
		h.Renews |= statusesIn(phrase)
	case opStealth:
		h.ControlArea -= amount
	case opNoReactions:
		h.Provokes = false
	case opFlank:
		h.Flank += amount
	}
}

func (h *Hero) upgrade(u upgrade) {
	for i := range min(len(h.Actions), MaxActions+1) {
		switch a := &h.Actions[i]; {
		case u.phrase.Op == opSpellsDash && a.IsSpell():
			a.Dashes = u.phrase.Int("amount")
		case u.phrase.Op == opSpellsInflict && a.IsSpell():
			a.Grants |= statusesIn(u.phrase)
		case u.phrase.Op == opCharge && a.Kind == Attack && !a.IsSpell():
			charge := *a
			charge.Kind, charge.Dashes, charge.Cost = Charge, u.phrase.Int("amount"), a.Cost+u.from.Cost
			charge.Ability, charge.AbilityID = u.from.Ability, u.from.AbilityID
			h.Actions = append(h.Actions, charge)
		}
	}
}
