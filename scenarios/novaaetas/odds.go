package novaaetas

import (
	"fmt"
	"math/big"
	"slices"

	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/kit"
	"github.com/augur/augur/sim/odds"
)

// Dice offers the d8, with successes counted against the usual threshold and each of the Prey's Defenses.
func (r *rules) Dice() odds.DiceSet {
	die := d8(succeeding(defaultThreshold), succeeding(r.prey.physicalDefense), succeeding(r.prey.psychicDefense), sun, star, moon)
	names := []string{"successes", "physical_successes", "psychic_successes", "suns", "stars", "moons"}
	for i := range die.Faces {
		die.Faces[i][len(names)] = int16(i + 1)
	}
	return odds.DiceSet{Symbols: append(names, "pips"), Dice: []odds.Die{die}}
}

// d8 returns the die, read for some sets of faces.
func d8(counted ...symbol) odds.Die {
	die := odds.Die{Letter: 'D', Name: "d8", Faces: make([]odds.Symbols, sides)}
	for i := range die.Faces {
		for j, faces := range counted {
			die.Faces[i][j] = int16(kit.OneIf(faces.on(i + 1)))
		}
	}
	return die
}

func exactTest(dice, threshold int, bonus symbol, result func(successes, bonus int) int) odds.Distribution {
	roll := odds.RollOf(slices.Repeat([]odds.Die{d8(succeeding(threshold), bonus)}, min(dice, maxDice))...)
	return roll.Map(func(shown odds.Symbols) int { return result(int(shown[0]), int(shown[1])) })
}

func (r *rules) exactAttack(a *action) odds.Distribution {
	return exactTest(a.dice, a.threshold, a.bonus, a.wounds).Map(func(wounds int) int { return r.withCritical(a, wounds) })
}

// plainResult is what a roll gives before Traits: a spell's Wounds, or else its successes.
func (a *action) plainResult(successes, bonus int) int {
	if a.isSpell() {
		return a.wounds(successes, bonus)
	}
	return successes
}

const (
	rollsTitle = "One roll of each attack and heal, without Traits or Statuses"
	woundsUnit = "Wounds"
)

func (r *rules) declareRolls() {
	declared := map[int]bool{}
	for i := range r.party {
		for j := range r.party[i].actions {
			a := &r.party[i].actions[j]
			if a.kind != moveAttack && a.kind != moveHeal || declared[a.ability] {
				continue
			}
			if len(declared) == 0 {
				r.schema.Group(sim.Group{ID: "roll", Title: rollsTitle, Unit: woundsUnit, Chart: sim.Histograms})
			}
			declared[a.ability] = true
			label := fmt.Sprintf("%s's %s, %dd8", r.party[i].name, a.name, a.dice)
			a.rolled = r.schema.Stat(sim.Stat{ID: "roll." + r.abilities[a.ability].ID, Label: label, Counting: sim.Mean})
		}
	}
}

// recordRoll notes a Hero's roll, if nothing changed its dice, so that it can be held against the exact odds.
func (s *state) recordRoll(successes int) {
	t := &s.test
	if a := s.actionAt(uint8(t.index)); a.rolled != 0 && int(t.dice) == a.dice && !t.blessed {
		s.rec.Observe(a.rolled, a.plainResult(successes, t.roll.count(a.bonus)))
	}
}

func woundsFigure(id, label, group string, d odds.Distribution) odds.Figure {
	return odds.Figure{ID: id, Label: label, Group: group, Unit: woundsUnit, Value: d.Mean(), Distribution: d}
}

func (r *rules) Odds() []odds.Figure {
	var plain, full []odds.Figure
	for _, h := range r.party {
		for _, a := range h.actions {
			if a.rolled == 0 {
				continue
			}
			stat := r.schema.Stats[a.rolled]
			figure := woundsFigure(stat.ID, stat.Label, rollsTitle, exactTest(a.dice, a.threshold, a.bonus, a.plainResult))
			figure.Simulated = true
			plain = append(plain, figure)
			if a.attacks() {
				figure = woundsFigure(stat.ID+".with_traits", stat.Label, "One attack, with Lethal and Criticals", r.exactAttack(&a))
				figure.StandIn = !a.isSpell() && a.bonus != 0
				full = append(full, figure)
			}
		}
	}
	return slices.Concat(plain, full, r.reactionOdds(), []odds.Figure{{ID: "deck.deadline", Label: "Time at which the deck runs out",
		Group: "The deck", Unit: "Sectors", Value: big.NewRat(int64(r.deadline()), 1), StandIn: r.schema.Stats[r.stats.win].StandIn}})
}

func (r *rules) reactionOdds() []odds.Figure {
	if !r.prey.reacts {
		return nil
	}
	var physiques []int
	for _, h := range r.party {
		physiques = append(physiques, h.dice[physique])
	}
	slices.Sort(physiques)
	var taken, healed []odds.Figure
	b := &r.blows[reactionBlow]
	for _, dice := range slices.Compact(physiques) {
		wounds := exactTest(dice, b.threshold, 0, func(successes, _ int) int { return b.through(b.hits, successes) })
		id, label := fmt.Sprintf("reaction.physique_%d", dice), fmt.Sprintf("Physique %d", dice)
		taken = append(taken, woundsFigure(id, label, "A Reaction Attack, without Traits or armour", wounds))
		healed = append(healed, woundsFigure(id+".vampirism", label, "What Vampirism heals from it",
			wounds.Map(func(n int) int { return n * r.prey.vampirism })))
	}
	return append(taken, healed...)
}
