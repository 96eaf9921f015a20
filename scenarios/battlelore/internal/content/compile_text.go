package content

import (
	"regexp"
	"slices"
	"strings"

	"github.com/augur/augur/sim/cards"
	"github.com/augur/augur/sim/kit"
	"github.com/augur/augur/sim/spec"
)

// implied is a step whose column says whom it is for, where the text has aimed at nothing.
type implied struct {
	step    *regexp.Regexp
	spelled string
}

// implies takes the whole step, which is $2 in its spelling.
func implies(step, spelled string) implied {
	return implied{regexp.MustCompile(`(^|\(|; )(` + step + `)(?P<end>$|[;)])`), "${1}" + spelled + "${end}"}
}

// anAmount is words, and parentheses that hold no more of them.
const anAmount = `(?:[^;()]|\([^;()]*\))+?`

var (
	anAim = regexp.MustCompile(`(^|\(|; )(aim|target|each|when( next)? \w+)`)

	impliedInLore = []implied{
		implies(`heal `+anAmount, "aim own wounded unit; $2"),
		implies(`deal `+anAmount+` damage`, "aim enemy unit; $2"),
		implies(`move `+anAmount+` more`, "aim own ordered unit able_to_move; $2"),
		implies(`attack again`, "aim own ordered unit able_to_attack; $2"),
		implies(`place (?:a )?(?:graveyard|plaguelands)`, "aim clear hex; $2"),
	}
	impliedInCommands  = []implied{implies(`move `+anAmount+` more|add `+anAmount+` dic?e`, "orders $2")}
	impliedInAbilities = []implied{implies(`(?:heal|move) `+anAmount+`|attack again|cure(?: \w+)?`, "aside (target self; $2)")}
)

// spellOut adds what is implied to the steps before the first aim.
func spellOut(text string, steps []implied) string {
	unaimed, rest := text, ""
	for _, at := range anAim.FindAllStringIndex(text, -1) {
		// "When self" aims at the other party, whom these steps are not meant for.
		if !strings.HasSuffix(text[at[0]:at[1]], " self") {
			unaimed, rest = text[:at[0]], text[at[0]:]
			break
		}
	}
	for _, s := range steps {
		// Two matches cannot share the semicolon between them, so each step gets one of its own.
		unaimed = s.step.ReplaceAllString(strings.ReplaceAll(unaimed, "; ", ";; "), s.spelled)
		unaimed = strings.ReplaceAll(unaimed, ";; ", "; ")
	}
	return unaimed + rest
}

// spelledOut returns the text of a card that is played, with all that its column implies.
func (c *compiler) spelledOut(row spec.Row, words *spec.Vocabulary, steps []implied) cards.Text {
	text := cards.Cell(row, "effect")
	return c.respelled(text, words, spellOut(text.Value.String(), steps))
}

// abilitiesOf is the same for a unit, each of whose abilities begins unaimed.
func (c *compiler) abilitiesOf(row spec.Row) cards.Text {
	text, ability := cards.Cell(row, "abilities"), ""
	var abilities []string
	for piece := range strings.SplitAfterSeq(text.Value.String(), "; ") {
		if ability += piece; strings.Count(ability, "(") == strings.Count(ability, ")") {
			abilities, ability = append(abilities, spellOut(ability, impliedInAbilities)), ""
		}
	}
	return c.respelled(text, abilityWords, strings.Join(abilities, ""))
}

func (c *compiler) respelled(text cards.Text, words *spec.Vocabulary, spelling string) cards.Text {
	if spelling == text.Value.String() {
		return text
	}
	value, err := c.Scenario.Parse(spec.EffectIn(words), spelling)
	if c.problems.Include(text.Value.Where, err); err == nil {
		value.Source, value.Where = text.Value.Source, text.Value.Where
		text.Value = value
	}
	return text
}

// ofAnArmy is the setting of a player's own card, whose distances are from any of their units.
func ofAnArmy(during ...cards.Moment) cards.Setting {
	return cards.Setting{SelfName: "your army", During: cards.Of(during...)}
}

// finishText compiles the house rules, and notes what play needs to know of all the text.
func (c *compiler) finishText() {
	c.text.HouseRules(c.Scenario, tableHouseRules, 0)
	c.Code, c.hits = c.text.Code(), map[*cards.Instruction]kit.Set[Face]{}
	if len(c.problems) > 0 {
		return
	}
	for i := 1; i < len(c.Code.Steps); i++ {
		switch at, in := cards.Program(i), &c.Code.Steps[i]; in.Op {
		case cards.OpScore:
			c.TextScores = true
		case cards.OpBoost:
			c.noteBoost(at, in)
		case cards.OpVerb:
			c.noteVerb(at, in)
		}
	}
	c.Boosted = c.Code.Boosted&^MusterTraits != 0
	for i := range c.LoreCards {
		c.LoreCards[i].Aims = c.openingAims(c.LoreCards[i].Text.Start)
	}
	c.foldCommands()
}

func (c *compiler) noteBoost(at cards.Program, in *cards.Instruction) {
	trait, card := cards.Trait(in.Term.Op), c.Code.CardAt(at)
	_, isRule := card.Rule()
	onGoal := slices.ContainsFunc(c.Goals, func(g Goal) bool { return slices.Contains(g.Text[:], card) })
	if MusterTraits.Has(trait) && (!isRule && !onGoal || !slices.Contains(card.Boosts, at)) {
		c.problems.Add(c.Code.Where(at), "→%.50s← can never act: the armies are mustered by then; "+
			"put it by itself on a goal or a house rule", c.Code.Written(at))
	}
	_, constant := c.Code.Constant(in.Amount)
	fixed := in.Pick == nil || in.Pick.Where == cards.One && in.Pick.Wants == 0 &&
		!slices.ContainsFunc(in.Pick.Filters, func(f cards.Filter) bool {
			return Filter(f.Op) < FirstType && !slices.Contains([]Filter{OfType, OfKind, Minion, Ranged}, Filter(f.Op))
		})
	c.Fickle.AddIf(trait, !constant || !fixed || in.If != cards.One)
}

func (c *compiler) noteVerb(at cards.Program, in *cards.Instruction) {
	switch step := c.Code.Written(at); VerbOf(in) {
	case Volley, Haunt, Throw:
		var hits kit.Set[Face]
		for _, name := range []string{"a", "b", "c"} {
			hits.AddIf(Face(step.Int(name)), step.Has(name))
		}
		c.hits[in] = hits
	case PlaceTile:
		c.checkTiles(at, int(in.Args[0]))
	}
}

// checkTiles refuses a user's card that places a tile which none of its factions has.
func (c *compiler) checkTiles(at cards.Program, tile int) {
	check := func(row spec.Row) {
		factions, column := row.Get("factions").Ints(), [...]string{"graveyards", "plaguelands"}[tile]
		if row.Get("effect").Source == spec.Yours && len(factions) > 0 &&
			!slices.ContainsFunc(factions, func(f int) bool { return c.Factions[f].Tiles(tile) > 0 }) {
			c.problems.Add(c.Code.Where(at), "→%s← can never act: the card's factions have no such tile; raise faction.%s.%s",
				c.Code.Written(at), c.Factions[factions[0]].ID, column)
		}
	}
	card := c.Code.CardAt(at)
	if lore, ok := c.LoreCardOf(card.ID); ok {
		check(c.Scenario.Rows(tableLore)[lore])
	} else if goal := slices.IndexFunc(c.Goals, func(g Goal) bool { return slices.Contains(g.Text[:], card) }); goal >= 0 {
		check(c.Scenario.Rows(tableGoals)[goal])
	}
}

// HitsOf returns the results that count for a verb that rolls combat dice.
func (c *Content) HitsOf(in *cards.Instruction) kit.Set[Face] { return c.hits[in] }

// openingAims counts the aims that are made in the very move that plays a card: one, or two if both are at units.
func (c *compiler) openingAims(start cards.Program) (aims int) {
	for at := start; aims < 2; aims++ {
		in := &c.Code.Steps[at]
		if in.Op != cards.OpAim || in.Pick.Random || in.Pick.Noun != UnitNoun && (aims > 0 || in.Pick.Noun != HexNoun) {
			break
		}
		if at = in.Next; in.Pick.Noun == HexNoun {
			return 1
		}
	}
	return aims
}

// textInPlay yields each instruction of the cards that can come into a game.
func (c *Content) textInPlay(yield func(*cards.Instruction) bool) {
	texts := slices.Clone(c.Code.Rules)
	for i := range c.InPlay.Kinds.All {
		texts = append(texts, c.Kinds[i].Text)
	}
	for i := range c.InPlay.Commands.All {
		texts = append(texts, c.Commands[i].Text)
	}
	for i := range c.InPlay.LoreCards.All {
		texts = append(texts, c.LoreCards[i].Text)
	}
	for i := range c.InPlay.Goals.All {
		texts = append(texts, c.Goals[i].Text[:]...)
	}
	for at := 1; at < len(c.Code.Steps); at++ {
		if slices.Contains(texts, c.Code.CardAt(cards.Program(at))) && !yield(&c.Code.Steps[at]) {
			return
		}
	}
}
