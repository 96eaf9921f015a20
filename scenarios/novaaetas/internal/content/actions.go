package content

import (
	"fmt"
	"slices"

	"github.com/augur/augur/scenarios/novaaetas/internal/board/atlas"
	"github.com/augur/augur/sim/cards"
	"github.com/augur/augur/sim/kit"
)

// ActionKind is what an action does.
type ActionKind uint8

// The kinds of action.
const (
	Attack ActionKind = iota
	Charge
	Heal
	Gain
	Insult
	Swap
	// Use carries out the steps of the card's text.
	Use
)

// Action is something that a Hero can spend Action Points on, besides moving and waiting.
type Action struct {
	Kind ActionKind
	Name string
	// These are its places in the content's Abilities, AbilityIDs and PlainRolls. It may have no roll, which is -1.
	Ability, AbilityID, PlainRoll int
	// Option is its place among the actions of its card.
	Option, Cost int
	Text         *cards.Card

	Test                   Characteristic
	Dice, Threshold, Range int
	// Needed is the successes that a spell needs. It is 0 for a weapon.
	Needed int
	// Amount is a spell's Wounds, or the Threat gained.
	Amount int
	// Each Bonus adds a Wound, and a Burn gives Burned, if the attack wounds.
	Bonus, Burn Symbol
	// Grants goes to the Prey if an attack wounds, or to the Hero for a gain.
	Grants       Status
	Tackle, once bool
	// Dashes come before a charge, or after a spell.
	Dashes int

	// These go by threshold, and then by dice.
	odds, blessedOdds [Sides + 1][]AttackOdds
}

// Attacks reports whether the action is an attack, with or without a charge.
func (a *Action) Attacks() bool { return a.Kind == Attack || a.Kind == Charge }

// IsTest reports whether it rolls dice.
func (a *Action) IsTest() bool { return a.Attacks() || a.Kind == Heal }

// IsSpell reports whether it is a psychic attack.
func (a *Action) IsSpell() bool { return a.Needed > 0 }

// Defense returns the trait of the Prey that an attack is rolled against.
func (a *Action) Defense() cards.Trait {
	if a.IsSpell() {
		return TraitPsychicDefense
	}
	return TraitPhysicalDefense
}

// Wounds returns what an attack inflicts before any Critical.
func (a *Action) Wounds(successes, bonusSymbols int) int {
	switch {
	case successes < max(a.Needed, 1):
		return 0
	case a.IsSpell():
		return a.Amount + bonusSymbols
	}
	return successes + bonusSymbols
}

// PlainResult returns what a roll gives before Traits: a spell's Wounds, or else its successes.
func (a *Action) PlainResult(successes, bonusSymbols int) int {
	if a.IsSpell() {
		return a.Wounds(successes, bonusSymbols)
	}
	return successes
}

// Critical reports whether so many Wounds are a Critical, which a spell never is.
func (a *Action) Critical(wounds int) bool { return wounds >= 3 && !a.IsSpell() }

// WithCritical adds a Critical's Wound, unless Fate cancels it.
func (c *Content) WithCritical(a *Action, wounds int) int {
	if !c.PreyCard.Fate && a.Critical(wounds) {
		return wounds + 1
	}
	return wounds
}

// Odds returns what an attack does with some dice, and with or without Blessed.
func (a *Action) Odds(dice int, blessed bool) *AttackOdds {
	return a.OddsAgainst(a.Threshold, dice, blessed)
}

// OddsAgainst is Odds against a Defense that text may have changed.
func (a *Action) OddsAgainst(defense, dice int, blessed bool) *AttackOdds {
	if blessed {
		return &a.blessedOdds[defense][min(dice, MaxDice)]
	}
	return &a.odds[defense][min(dice, MaxDice)]
}

// ActionSet holds places in a Hero's actions.
type ActionSet = kit.Set[uint8]

// ActionChart says when each of a Hero's actions can be used.
type ActionChart struct {
	// Affordable goes by AP, InRange by the range to the Prey, and NewStatus by the Statuses held.
	Affordable [MaxTime + 1]ActionSet
	InRange    [atlas.OutOfRange + 1]ActionSet
	NewStatus  [StatusSets]ActionSet
	// Conditional has the actions that are neither attacks nor gains, and Once those for once an activation.
	Conditional, Once, Tests ActionSet
}

func (chart *ActionChart) add(i uint8, a *Action) {
	for ap := a.Cost; ap <= MaxTime; ap++ {
		chart.Affordable[ap].Add(i)
	}
	switch a.Kind {
	case Attack:
		for distance := range a.Range + 1 {
			chart.InRange[distance].Add(i)
		}
	case Gain:
		for held := range chart.NewStatus {
			if a.Grants&^Status(held) != 0 {
				chart.NewStatus[held].Add(i)
			}
		}
	default:
		chart.Conditional.Add(i)
	}
	if a.once {
		chart.Once.Add(i)
	}
	if a.IsTest() {
		chart.Tests.Add(i)
	}
}

// PlainRoll is the first attack or heal on a card, whose rolls are held against the exact odds.
type PlainRoll struct {
	ID, Label string
	*Action
}

// PlainRollsTitle heads those stats and odds.
const PlainRollsTitle = "One roll of each attack and heal, without Traits or Statuses"

func (c *compiler) chartActions(h *Hero) {
	h.Reach = 1
	h.tellActionsApart()
	for i := range h.Actions {
		a := &h.Actions[i]
		h.Chart.add(uint8(i), a)
		listed := slices.ContainsFunc(c.PlainRolls, func(r PlainRoll) bool { return r.Ability == a.Ability })
		if a.PlainRoll = -1; !listed && (a.Kind == Attack || a.Kind == Heal) {
			a.PlainRoll = len(c.PlainRolls)
			label := fmt.Sprintf("%s's %s, %dd8", h.Name, a.Name, a.Dice)
			c.PlainRolls = append(c.PlainRolls, PlainRoll{"roll." + c.Abilities[a.Ability].ID, label, a})
		}
		if a.Kind == Heal && (h.Heal == nil || a.Range > h.Heal.Range) {
			h.Heal = a
		}
		if a.Attacks() {
			c.rateAttack(h, a)
		}
	}
}

// tellActionsApart numbers the actions of each card, and the names of those that would otherwise read the same.
func (h *Hero) tellActionsApart() {
	for i := range slices.Backward(h.Actions) {
		a, namesakes := &h.Actions[i], 0
		for _, earlier := range h.Actions[:i] {
			a.Option += kit.OneIf(earlier.AbilityID == a.AbilityID)
			namesakes += kit.OneIf(earlier.Name == a.Name && earlier.Kind == a.Kind &&
				(a.Kind != Gain || earlier.Grants == a.Grants))
		}
		if namesakes > 0 {
			a.Name = fmt.Sprintf("%s (%d)", a.Name, namesakes+1)
		}
	}
}

func (c *compiler) rateAttack(h *Hero, a *Action) {
	// Lucky is rated as one more die.
	mostDice := min(a.Dice+max(h.Flank, 1)+c.AdvantagedDice, MaxDice)
	if c.boosts(TraitDice, a.Test.Trait()) {
		mostDice = MaxDice
	}
	for defense := LowestThreshold; defense <= Sides; defense++ {
		if defense == a.Threshold || c.boosts(TraitDefense, a.Defense()) {
			lowered, free := c.Bless(defense)
			a.odds[defense] = c.attackOdds(a, mostDice, defense, 0)
			if a.blessedOdds[defense] = a.odds[lowered]; free > 0 || a.odds[lowered] == nil {
				a.blessedOdds[defense] = c.attackOdds(a, mostDice, lowered, free)
			}
		}
	}
	usual := a.Odds(a.Dice, false)
	perAP := (usual.Damage + usual.BurnChance) / max(1, a.Cost)
	if a.Kind == Attack && (h.Best == nil || perAP > h.DamagePerAP) {
		h.Best, h.Reach, h.DamagePerAP = a, a.Range, perAP
	}
}
