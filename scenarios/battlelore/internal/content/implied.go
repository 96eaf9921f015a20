package content

import (
	"fmt"
	"slices"

	"github.com/augur/augur/sim/cards"
	"github.com/augur/augur/sim/spec"
)

// implied gives what a column's verbs stand for where the text has aimed at nothing.
type implied map[Verb]string

const forItself = "aside (target self; %s)"

var (
	impliedInLore = implied{
		Heal:        "aim own wounded unit; %s",
		Damage:      "aim enemy unit; %s",
		Hasten:      "aim own ordered unit able_to_move; %s",
		AttackAgain: "aim own ordered unit able_to_attack; %s",
		PlaceTile:   "aim clear hex; %s",
	}
	impliedInCommands  = implied{Hasten: "orders %s", AddDice: "orders %s"}
	impliedInAbilities = implied{Heal: forItself, Cure: forItself, Hasten: forItself, MoveNow: forItself, AttackAgain: forItself}
)

func (c *compiler) implying(column implied, setting cards.Setting) cards.Setting {
	setting.Implies = func(step spec.Step) []spec.Step {
		pattern := step.Phrase().Pattern
		i := slices.IndexFunc(verbs, func(w cards.Word) bool { return w.Pattern == pattern })
		if i < 0 || column[Verb(verbs[i].Op)] == "" || pattern == aimedDamage {
			return nil
		}
		// Only a step that is at the limit of words fails to parse, and it is then refused for want of an aim.
		spelled, err := c.Scenario.Parse(spec.EffectIn(Language.Vocabulary()), fmt.Sprintf(column[Verb(verbs[i].Op)], step))
		if err != nil {
			return nil
		}
		return spelled.Steps()
	}
	return setting
}
