package facts

import (
	"fmt"
	"math/big"
	"slices"

	"github.com/augur/augur/scenarios/novaaetas/internal/content"
	"github.com/augur/augur/scenarios/novaaetas/internal/play"
	"github.com/augur/augur/sim/kit"
	"github.com/augur/augur/sim/odds"
)

// Dice offers the d8, with successes counted against the usual threshold and each of the Prey's Defenses.
func Dice(c *content.Content) odds.DiceSet {
	die := d8(reaches(content.DefaultThreshold), reaches(c.PreyCard.PhysicalDefense), reaches(c.PreyCard.PsychicDefense),
		shows(content.Sun), shows(content.Star), shows(content.Moon), func(face int) int { return face })
	return odds.DiceSet{Dice: []odds.Die{die},
		Symbols: []string{"successes", "physical_successes", "psychic_successes", "suns", "stars", "moons", "pips"}}
}

// counter reads a face.
type counter func(face int) int

func reaches(threshold int) counter {
	return func(face int) int { return kit.OneIf(face >= threshold) }
}

func shows(symbol content.Symbol) counter {
	return func(face int) int { return kit.OneIf(content.SymbolOn[face] == symbol) }
}

func d8(counters ...counter) odds.Die {
	die := odds.Die{Letter: 'D', Name: "d8", Faces: make([]odds.Symbols, content.Sides)}
	for i := range die.Faces {
		for j, count := range counters {
			die.Faces[i][j] = int16(count(i + 1))
		}
	}
	return die
}

func exactTest(dice, threshold int, bonus content.Symbol, result func(successes, bonus int) int) odds.Distribution {
	roll := odds.RollOf(slices.Repeat([]odds.Die{d8(reaches(threshold), shows(bonus))}, min(dice, content.MaxDice))...)
	return roll.Map(func(shown odds.Symbols) int { return result(int(shown[0]), int(shown[1])) })
}

func exactAttack(c *content.Content, a *content.Action) odds.Distribution {
	return exactTest(a.Dice, a.Threshold, a.Bonus, a.Wounds).Map(func(wounds int) int { return c.WithCritical(a, wounds) })
}

func woundsFigure(id, label, group string, d odds.Distribution) odds.Figure {
	return odds.Figure{ID: id, Label: label, Group: group, Unit: "Wounds", Value: d.Mean(), Distribution: d}
}

// Odds returns the exact figures of a scenario.
func Odds(c *content.Content) []odds.Figure {
	var plain, full []odds.Figure
	for _, r := range c.PlainRolls {
		figure := woundsFigure(r.ID, r.Label, content.PlainRollsTitle, exactTest(r.Dice, r.Threshold, r.Bonus, r.PlainResult))
		figure.Simulated = true
		if plain = append(plain, figure); r.Attacks() {
			figure = woundsFigure(r.ID+".with_traits", r.Label, "One attack, with Lethal and Criticals",
				exactAttack(c, r.Action))
			figure.StandIn = !r.IsSpell() && r.Bonus != content.NoSymbol
			full = append(full, figure)
		}
	}
	deadline := odds.Figure{ID: "deck.deadline", Label: "Time at which the deck runs out", Group: "The deck", Unit: "Sectors",
		Value: big.NewRat(int64(c.PreyCard.StartSector+c.TimeInDeck[0]), 1), StandIn: c.DeckHasStandIns()}
	return append(slices.Concat(plain, full, reactionFigures(c)), deadline)
}

func reactionFigures(c *content.Content) []odds.Figure {
	if !c.ReactsPlainly() {
		return nil
	}
	var physiques []int
	for _, h := range c.Party {
		physiques = append(physiques, h.Dice[content.Physique])
	}
	slices.Sort(physiques)
	var taken, healed []odds.Figure
	a := &c.PreyAttacks[content.Reaction]
	for _, dice := range slices.Compact(physiques) {
		wounds := exactTest(dice, a.Threshold, content.NoSymbol,
			func(successes, _ int) int { return play.WoundsPast(a, a.Hits, successes) })
		id, label := fmt.Sprint("reaction.physique_", dice), fmt.Sprint("Physique ", dice)
		taken = append(taken, woundsFigure(id, label, "A Reaction Attack, without Traits or armour", wounds))
		healed = append(healed, woundsFigure(id+".vampirism", label, "What Vampirism heals from it",
			wounds.Map(func(n int) int { return n * c.PreyCard.Vampirism })))
	}
	return append(taken, healed...)
}
