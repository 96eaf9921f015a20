package facts

import (
	"slices"

	"github.com/augur/augur/scenarios/blackrose/internal/content"
	"github.com/augur/augur/scenarios/blackrose/internal/play"
	"github.com/augur/augur/sim"
)

// Analysis is what forecasts know of a scenario's cards before any game.
type Analysis struct {
	ruleOfThumb ruleOfThumb
	// These go by instruction, by spell, by room card and by school.
	patterns  []pattern
	sides     [][2]sideNotes
	rooms     []roomNotes
	schools   []schoolPlans
	abilities abilityWorths

	// rulesRead holds what the rules count. unusual is set where a user's standing text may depend on anything, so
	// that forecasts take no short way that assumes otherwise.
	rulesRead content.Quantities
	unusual   bool

	defeatAwards awards
	bundles      *sim.Bundles
}

type sideNotes struct {
	provides provision
	reads    planInputs
	// reach is the range at which it needs a foe, or Anywhere.
	reach int8
}

type roomNotes struct {
	awards awards
	// twin is the first card with the same ruined effect, if that does the same wherever it is resolved, or -1.
	twin int
}

// schoolPlans holds the facts of a school's average card, and of each starting Grimoire.
type schoolPlans struct {
	deck     sim.Bundle
	starters [2]sim.Bundle
	// fits holds, by Quest, the percentage of its cards that are of a kind that the task asks for.
	fits []int
}

// Analyse studies a scenario's cards.
func Analyse(c *content.Content) (*Analysis, error) {
	rule, err := shippedRuleOfThumb()
	if err != nil {
		return nil, err
	}
	a := &Analysis{ruleOfThumb: rule, patterns: patternsOf(c.Code), bundles: &sim.Bundles{},
		defeatAwards: awardsOf(&play.DefeatPayout)}
	a.studyStandingText(c)
	for i := range c.Spells {
		sides := &c.Spells[i].Sides
		a.sides = append(a.sides, [2]sideNotes{notesOf(c, &sides[content.Light]), notesOf(c, &sides[content.Dark])})
	}
	for _, room := range c.RoomCards {
		notes := roomNotes{awards: awardsOf(&room.Payout), twin: -1}
		if a.patterns[room.Ruined] == placeless {
			notes.twin = slices.IndexFunc(c.RoomCards, func(r content.RoomCard) bool { return r.Ruined == room.Ruined })
		}
		a.rooms = append(a.rooms, notes)
	}
	a.planSchools(c)
	return a, nil
}

func (a *Analysis) studyStandingText(c *content.Content) {
	for at := range c.Code[1:] {
		in := &c.Code[at+1]
		if _, ruled := c.Text.CardAt(program(at + 1)).Rule(); ruled {
			a.unusual = a.unusual || in.Typed
			for q := range in.Reads.All {
				a.rulesRead.Add(q)
			}
		}
		a.unusual = a.unusual || in.Typed && in.Op == content.OpBoost && !in.Fixed
	}
	typed := func(e content.Evocation) bool { return e.Typed && (e.Standing != nil || e.OnArrival != content.End) }
	if a.unusual = a.unusual || slices.ContainsFunc(c.Evocations, typed) ||
		slices.ContainsFunc(c.Jinxes, func(j content.Attachment) bool { return j.Typed }) ||
		slices.ContainsFunc(c.Forms, func(f content.Form) bool { return f.Typed }); !a.unusual {
		return
	}
	for at, p := range a.patterns {
		if p == singleCube || p == placeless {
			a.patterns[at] = 0
		}
	}
}

func notesOf(c *content.Content, side *content.Side) sideNotes {
	code := side.Instructions
	notes := sideNotes{provides: provisionOf(code), reads: inputsOf(code), reach: content.Anywhere}
	damages := slices.ContainsFunc(code, func(in instruction) bool { return in.Op == content.OpDamage })
	first := &c.Code[side.Effect]
	if first.Op == content.OpAim && (first.Pick.Sort == content.AMage || first.Pick.Sort == content.AModel || damages) {
		notes.reach = first.Pick.Range
	}
	return notes
}

func (d *Describer) notesOn(slot play.Slot) *sideNotes { return &d.sides[slot.Card][slot.Side] }

// planSchools plans each school's cards for a mage in a new game, who knows them before seeing any.
func (a *Analysis) planSchools(c *content.Content) {
	d := NewDescriber(play.NewGame(c, nil), a)
	d.SetUp(0, nil)
	d.survey(sim.NewFacts(nil, false))
	d.listing = true
	d.begin()
	a.abilities = d.valueAbilities()
	d.abilities = a.abilities
	plans := make([][forecastFacts]int32, len(c.Spells))
	for card := range c.Spells {
		d.begin()
		d.planning = true
		d.planBetterSide(uint8(card))
		for _, listed := range d.list[:d.listed] {
			plans[card][listed.Fact] += listed.Amount
		}
	}
	bundle := func(cards []uint8, divisor int) sim.Bundle {
		var amounts []sim.Amount
		for fact := range forecastFacts {
			var sum int32
			for _, card := range cards {
				sum += plans[card][fact]
			}
			amounts = append(amounts, sim.Amount{Fact: fact, Amount: sum / int32(max(1, divisor))})
		}
		return a.bundles.New(amounts...)
	}
	for _, school := range c.Schools {
		var cards []uint8
		for i := range school.Library.Len() {
			cards = append(cards, school.Library.At(i))
		}
		a.schools = append(a.schools, schoolPlans{bundle(cards, len(cards)),
			[2]sim.Bundle{bundle(school.Starters[0], 1), bundle(school.Starters[1], 1)}, questFits(c, cards)})
	}
}

func questFits(c *content.Content, cards []uint8) []int {
	fits := make([]int, len(c.Quests))
	for i := range c.Quests {
		for _, card := range cards {
			if task := &c.Quests[i].Task; asksForSpells(task) && hasSideFor(&c.Spells[card], &task.Triggers[0]) {
				fits[i] += whole
			}
		}
		fits[i] /= max(1, len(cards))
	}
	return fits
}

func asksForSpells(task *content.Task) bool {
	return len(task.Triggers) > 0 && task.Triggers[0].Kind == content.OnResolves && task.Triggers[0].Tags&^content.ColourTags != 0
}

func hasSideFor(spell *content.Spell, trigger *content.Trigger) bool {
	light, dark, wanted := &spell.Sides[content.Light], &spell.Sides[content.Dark], trigger.Tags&^content.ColourTags
	return wanted.MetBy(light.Tags()) || dark.Type != content.NoSide && wanted.MetBy(dark.Tags())
}
