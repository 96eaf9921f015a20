package content

import (
	"cmp"
	"slices"
	"strings"

	"github.com/augur/augur/sim/cards"
	"github.com/augur/augur/sim/spec"
)

// Origin is the kind of card that some text is on.
type Origin uint8

// House rules come last, since they are compiled last.
const (
	OnPlayer Origin = iota
	OnBall
	OnUpgrade
	OnHeadline
	OnHighlight
	OnTournament
	OnHouseRule
)

var (
	payoutSetting = cards.Setting{During: cards.Of(AtCollecting)}
	settings      = [...]cards.Setting{
		OnPlayer:     {Self: aPlayer, SelfName: "this player", Arrival: "when he is played", Returns: true},
		OnBall:       {Self: aPlayer, SelfName: "the carrier", Arrival: "when a player gains this ball", Returns: true},
		OnUpgrade:    {Arrival: "when it comes into play"},
		OnHeadline:   {Ownerless: true, Arrival: "as its week starts"},
		OnHighlight:  payoutSetting,
		OnTournament: payoutSetting,
	}
	emptyPitch = cards.Of(cards.GameStart, cards.RoundStart, cards.RoundEnd, cards.GameEnd)
	// outOfPlay holds the moments at which each kind of card is never in play, though what it leaves behind may be.
	outOfPlay = [OnHouseRule + 1]cards.Moments{OnPlayer: emptyPitch | cards.Of(AtHiring),
		OnBall:    emptyPitch | cards.Of(AtHiring, AtPlayed, AtSubstitute),
		OnUpgrade: cards.Of(cards.GameStart), OnHeadline: cards.Of(cards.GameStart, cards.GameEnd)}
)

// compileText returns a cell's printed sentences, which the rules carry out, and the rest of its text, or nil.
func (c *compiler) compileText(cell cards.Text, on Origin) (printed []spec.Step, text *cards.Card) {
	if on == OnHighlight || on == OnTournament {
		text = c.text.Played(cell, settings[on])
	} else {
		text = c.text.Standing(cell, settings[on])
	}
	c.Origins = append(c.Origins, on)
	if text.Start == cards.End && !text.Stands() {
		return text.Keywords, nil
	}
	return text.Keywords, text
}

func spell(steps []spec.Step) string {
	written := make([]string, len(steps))
	for i, step := range steps {
		written[i] = step.String()
	}
	return strings.Join(written, "; ")
}

// part returns some steps of a payout as a text of their own.
func (c *compiler) part(cell cards.Text, steps []spec.Step) cards.Text {
	return cards.Text{Name: cell.Name, Value: c.reword(cell, payoutVocabulary, spell(steps))}
}

// withActions reads an upgrade's "once a week (…)" as the Action that it means.
func (c *compiler) withActions(cell cards.Text) cards.Text {
	if !slices.ContainsFunc(cell.Value.Steps(), cards.IsLimitedDeed) {
		return cell
	}
	var written []string
	for _, step := range cell.Value.Steps() {
		text := step.String()
		if cards.IsLimitedDeed(step) {
			text = "action (" + text + ")"
		}
		written = append(written, text)
	}
	cell.Value = c.reword(cell, upgradeVocabulary, strings.Join(written, "; "))
	return cell
}

func (c *compiler) reword(cell cards.Text, words *spec.Vocabulary, text string) spec.Value {
	value, err := c.scenario.Parse(spec.EffectIn(words), text)
	c.problems.Include(cell.Value.Where, err)
	value.Where = cell.Value.Where
	return value
}

func (c *compiler) finishText() {
	c.text.HouseRules(c.scenario, tableHouseRules, 0)
	c.Code = c.text.Code()
	for range c.Code.Rules {
		c.Origins = append(c.Origins, OnHouseRule)
	}
	for id, on := range c.Origins {
		card := c.Code.Card(cards.CardID(id))
		c.Typed = c.Typed || card.Start != cards.End
		if len(c.problems) == 0 {
			c.checkText(card, on)
		}
	}
	c.Typed = c.Typed || slices.ContainsFunc(c.Code.Steps, func(in cards.Instruction) bool {
		paysAtTheEnd := in.Op == cards.OpTrigger && in.Moment == cards.GameEnd || in.Op == cards.OpIf || in.Op == cards.OpScore
		return in.Op != cards.OpEnd && !paysAtTheEnd
	})
}

func (c *compiler) refuse(at cards.Program, reason string) {
	if len(c.problems) == 0 {
		c.problems.Add(c.Code.Where(at), "→%.50s← can never act: %s", c.Code.Written(at), reason)
	}
}

// checkText refuses what the grammar allows, but the course of a week does not.
func (c *compiler) checkText(card *cards.Card, on Origin) {
	for _, at := range card.Triggers {
		switch m := c.Code.Steps[at].Moment; {
		case !outOfPlay[on].Has(m):
			c.checkSteps(at, cards.End, on, 0)
		case m == cards.GameStart || m == AtPlayed || m == AtSubstitute:
			c.refuse(at, "the card is not yet in play then")
		default:
			c.refuse(at, `the card is not in play then; write "at next" to leave the steps behind`)
		}
	}
	for _, at := range card.Boosts {
		c.checkBoost(at, on)
	}
	c.checkSteps(card.Start, cards.End, on, [OnHouseRule + 1]cards.Nouns{OnUpgrade: OnThePitch, OnHeadline: aPlayer}[on])
}

func (c *compiler) checkBoost(at cards.Program, on Origin) {
	in, written := &c.Code.Steps[at], c.Code.Written(at).String()
	whileDowned := strings.HasSuffix(written, "while downed") || strings.HasSuffix(written, "while self is downed")
	switch trait := cards.Trait(in.Term.Op); {
	case trait == TraitHandSize && on <= OnBall:
		c.refuse(at, `hands are drawn while the pitch is empty; put it in a trigger, as in "when played (…)"`)
	case trait == TraitContractFans && (on <= OnBall || on == OnHeadline):
		c.refuse(at, `the card is gone by the reveal; put it in "this season (…)"`)
	case on == OnPlayer && in.Pick == nil && whileDowned:
		c.refuse(at, `a downed player's text is off; write "when downed (…)"`)
	}
}

// checkSteps is told which nouns there are none of, as the steps begin.
func (c *compiler) checkSteps(at, stop cards.Program, on Origin, absent cards.Nouns) {
	for ; at != stop && at != cards.End; at = c.Code.Steps[at].Next {
		in, inner := &c.Code.Steps[at], absent
		switch in.Op {
		case cards.OpTrigger:
			if inner = 0; in.Moment == cards.RoundStart {
				inner = aPlayer
			} else if emptyPitch.Has(in.Moment) {
				inner = OnThePitch
			}
		case cards.OpAim, cards.OpEach:
			if absent.Has(in.Pick.Noun) {
				c.refuse(at, `the pitch is empty then; try "at scoreboard_phase (…)"`)
			}
		case cards.OpVerb, cards.OpCost:
			if in.Term.Op == VerbDiscardUpgrade && on != OnUpgrade {
				c.refuse(at, "this card is no upgrade")
			}
			if absent.Has(NounMatchup) && slices.Contains([]uint8{VerbDealHighlight, VerbPlayAgain, VerbPassWeek}, in.Term.Op) {
				c.refuse(at, `no week is under way then; try "at round_start (…)"`)
			}
		}
		for _, block := range in.Blocks {
			c.checkSteps(block, in.Next, on, inner)
		}
	}
}

// HouseRules implements [sim.CardText].
func (c *Content) HouseRules() []spec.Rule { return c.Code.HouseRules() }

// Reading implements [sim.CardText].
func (c *Content) Reading(id string) string {
	first, isSlash := c.slashes[id]
	if !isSlash {
		return c.Code.Reading(id)
	}
	side := func(card cards.CardID) string { return cmp.Or(c.Code.ReadCard(c.Code.Card(card)), "Nothing.") }
	return "Either: " + side(first) + " Or: " + side(first+1)
}

// says reports whether any text has a verb.
func (c *compiler) says(verb uint8) bool {
	return slices.ContainsFunc(c.Code.Steps,
		func(in cards.Instruction) bool { return in.Op == cards.OpVerb && in.Term.Op == verb })
}

// BoostedAbilities returns those that some text gives or takes away.
func (c *Content) BoostedAbilities() (abilities Abilities) {
	for i, ability := range Boostable {
		abilities.AddIf(ability, c.Code.Boosted.Has(FirstAbilityTrait+cards.Trait(i)))
	}
	return abilities
}

// SkillsOf returns the skills that a verb names.
func SkillsOf(verb *cards.Term) (skills Skills) {
	for _, place := range slices.Backward(verb.Args[:3]) {
		if place != cards.Absent {
			skills = (Cheat + Skill(place)).Then(skills)
		}
	}
	return skills
}
