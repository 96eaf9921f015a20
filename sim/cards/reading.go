package cards

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/augur/augur/sim/spec"
)

// Reading implements [sim.CardText].
func (c *Code) Reading(id string) string {
	if i := slices.IndexFunc(c.cards, func(card *Card) bool { return card.text.ID == id }); i >= 0 {
		return c.ReadCard(c.cards[i])
	}
	return ""
}

// ReadCard says a card in plain English, by following its instructions.
func (c *Code) ReadCard(card *Card) string {
	var texts []string
	for _, keyword := range card.Keywords {
		texts = append(texts, keyword.Read(nil))
	}
	if card.Start != End && card.setting.Arrival != "" {
		texts = append(texts, card.setting.Arrival+", "+c.clause(card.Start, End))
	} else {
		texts = append(texts, c.readSteps(card.Start, End)...)
	}
	for _, at := range card.order {
		texts = append(texts, c.ReadStep(at))
	}
	return spec.Sentences(texts)
}

// readAlone reads text that is on no card, as a seat's own that may answer any moment.
func (l *Language) readAlone(steps []spec.Step) string {
	c := NewCompiler(l, 1, &spec.Problems{})
	setting := Setting{During: 1<<len(l.moments) - 1, Tasks: true}
	return c.code.ReadCard(c.played(Text{}, steps, setting))
}

func (c *Code) readSteps(at, stop Program) (texts []string) {
	for ; at != stop && at != End; at = c.Steps[at].Next {
		texts = append(texts, c.ReadStep(at))
	}
	return texts
}

// clause reads a block as part of a sentence.
func (c *Code) clause(at, stop Program) string {
	texts := c.readSteps(at, stop)
	if len(texts) > 1 {
		return "(" + strings.Join(texts, "; then ") + ")"
	}
	return cmp.Or(strings.Join(texts, ""), "do nothing")
}

// option reads a block that more follows, in parentheses unless it is one plain step.
func (c *Code) option(at, stop Program) string {
	if in := &c.Steps[at]; at != stop && in.Next == stop && in.Op >= OpIf {
		return "(" + c.clause(at, stop) + ")"
	}
	return c.clause(at, stop)
}

// ReadStep says one instruction, with its blocks, as part of a sentence.
func (c *Code) ReadStep(at Program) string {
	in, l := &c.Steps[at], &c.lines[at]
	switch in.Op {
	case OpVerb, OpCost:
		return l.step.Read(c.wording(in, l))
	case OpAim:
		if in.Pick.Random {
			return "pick " + c.readPick(in.Pick, singular, true) + " at random"
		}
		return "choose " + c.readPick(in.Pick, singular, true)
	case OpTarget:
		return "turn to " + object(l.before.holderOf(in.Role))
	case OpRoll:
		return "roll " + c.readCounted(in.Amount, fmt.Sprintf("die of %[1]d sides/dice of %[1]d sides", in.Args[0]))
	case OpScore:
		return c.readScore(in, l)
	case OpTally:
		change := [...]string{addTo: "add %s to %s", takeFrom: "take %s from %s", setTo: "set %[2]s to %[1]s"}[in.Args[1]]
		return fmt.Sprintf(change, c.ReadAmount(in.Amount), c.readTally(int(in.Args[0]), l.before.holderOf(in.Role)))
	case OpBoost:
		return c.readBoost(in, l)
	case OpTrigger:
		return c.readTrigger(in, l)
	case OpEach, OpRepeat, OpAsTarget, OpLimit:
		return c.readLoop(in, l) + c.clause(in.Blocks[0], End)
	}
	return c.readBranches(in, l)
}

func object(h holder) string {
	if h.name == yourself {
		return "yourself"
	}
	return cmp.Or(h.name, "the target")
}

func (c *Code) wording(in *Instruction, l *line) spec.Wording {
	return func(name, unit string) (string, bool) {
		if i := slices.Index(blockNames[:], name); i >= 0 {
			return c.option(in.Blocks[i], in.Next), true
		}
		if name == "n" {
			return c.readCounted(in.Amount, unit), true
		}
		if name == "near" {
			acting := "the acting " + c.language.nounName(in.Near)
			return strings.NewReplacer("yourself", acting, "the target", acting).Replace(object(l.before.nearest(in.Near))), true
		}
		sc := l.before
		if in.Of != 0 && in.Of&sc.target.nouns == 0 {
			sc.target = holder{name: "the target"}
		}
		if name == "target's" && unit != "" {
			return c.language.partOf(sc.target, unit), true
		}
		return sc.nameRole(name)
	}
}

// partOf says "that mage's room", or "that room" of one that is a room itself.
func (l *Language) partOf(h holder, noun string) string {
	if h.name = cmp.Or(h.name, "the target"); l.nounName(h.nouns) == noun {
		return h.name
	}
	return h.possessive() + " " + noun
}

// nameRole fills in a placeholder such as {target} or {target's}.
func (sc *scope) nameRole(placeholder string) (string, bool) {
	word, owns := strings.CutSuffix(placeholder, "'s")
	i := slices.Index(strings.Split(roleWords, "|"), word)
	if i < 0 {
		return "", false
	}
	h := sc.holderOf(Role(i))
	if h.name = cmp.Or(h.name, "the "+word); owns {
		return h.possessive(), true
	}
	return object(h), true
}

func (c *Code) readScore(in *Instruction, l *line) string {
	points, who := c.readCounted(in.Amount, c.language.Points), l.before.holderOf(in.Role).name
	verb := "gain"
	if in.Sign < 0 {
		verb = "lose"
	}
	switch {
	case in.ToYou:
		return "take " + points + " from " + who
	case who == yourself:
		return verb + " " + points
	}
	return who + " " + verb + "s " + points
}

func (c *Code) readLoop(in *Instruction, l *line) string {
	switch n, constant := c.Constant(in.Amount); {
	case in.Op == OpEach && in.Pick.asThemselves:
		return "each " + c.readPick(in.Pick, singular, false) + " does this in turn: "
	case in.Op == OpEach:
		return "for each " + c.readPick(in.Pick, singular, false) + ", "
	case in.Op == OpAsTarget:
		return cmp.Or(l.before.target.name, "the target") + " does this as their own: "
	case in.Op == OpLimit:
		return "at most " + times(n) + " " + indefinite(c.periodName(l.period)) + ", "
	case !constant:
		return "as many times as " + c.ReadAmount(in.Amount) + ", "
	case l.step.Op == sayAside:
		return "without changing the target for later steps, "
	default:
		return times(n) + ", "
	}
}

func times(n int) string {
	if n == 1 || n == 2 {
		return [...]string{1: "once", 2: "twice"}[n]
	}
	return fmt.Sprintf("%d times", n)
}

func (c *Code) periodName(period string) string {
	if period == "round" {
		return cmp.Or(c.language.Round, period)
	}
	return strings.ReplaceAll(period, "_", " ")
}

func (c *Code) readBranches(in *Instruction, l *line) string {
	options := make([]string, in.Branches)
	for i := range options {
		options[i] = c.option(in.Blocks[i], in.Next)
	}
	then, otherwise := c.clause(in.Blocks[0], in.Next), ""
	if in.Blocks[1] != in.Next {
		then, otherwise = c.option(in.Blocks[0], in.Next), "; otherwise "+c.clause(in.Blocks[1], in.Next)
	}
	switch in.Op {
	case OpIf:
		return "if " + c.readCondition(in.If, true) + ", " + then + otherwise
	case OpMay:
		return "if you wish, " + then + otherwise
	case OpEither:
		return "either " + strings.Join(options, ", or ")
	case OpTheyPick:
		return l.before.holderOf(TargetsSeat).name + " picks which you do: " + strings.Join(options, ", or ")
	case OpUpTo:
		return "pick a number from 0 to " + c.ReadAmount(in.Amount) + ", and " + then
	}
	var costs []string
	for at := in.Blocks[costsBlock]; at != in.Blocks[0]; at = c.Steps[at].Next {
		if cost := &c.Steps[at]; cost.Op == OpScore {
			costs = append(costs, "pay "+c.readCounted(cost.Amount, c.language.Points))
		} else {
			costs = append(costs, c.ReadStep(at))
		}
	}
	return strings.Join(costs, " and ") + " to do this: " + then + otherwise
}

// readLasting says for how long and under what condition a trigger or a boost holds.
func (c *Code) readLasting(in *Instruction, l *line) (text string) {
	switch {
	case !l.lasting || in.Once && in.Lasts == forGood:
	case l.period != "":
		text = "for the rest of this " + c.periodName(l.period) + ", "
	case c.language.moments[in.Lasts.Until].Subject == 0:
		text = "until " + c.language.moments[in.Lasts.Until].Reading + ", "
	case in.Lasts.Yours:
		text = "until " + c.readParty(PartyYou, in.Lasts.Until, l) + " next " + c.language.moments[in.Lasts.Until].Reading + ", "
	default:
		text = "until " + c.readParty(PartyAnyone, in.Lasts.Until, l) + " " + c.language.moments[in.Lasts.Until].Reading + ", "
	}
	if in.If != One {
		text += "while " + c.readCondition(in.If, true) + ", "
	}
	return text
}

func (c *Code) readBoost(in *Instruction, l *line) string {
	who, size, way := cmp.Or(l.before.holderOf(in.Role).name, "the target"), c.ReadAmount(in.Amount), int(in.Sign)
	if in.Pick != nil {
		if who = "each " + c.readPick(in.Pick, singular, false); c.language.Nouns[in.Pick.Noun].Unique {
			who = c.readPick(in.Pick, singular, true)
		}
	}
	if n, constant := c.Constant(in.Amount); constant && n < 0 {
		size, way = fmt.Sprint(-n), -way
	}
	verb := " goes up by "
	if way < 0 {
		verb = " goes down by "
	}
	trait := "the " + in.Reading + " of " + who
	if who == yourself {
		trait = "your " + in.Reading
	}
	return c.readLasting(in, l) + trait + verb + size
}

func (c *Code) readTrigger(in *Instruction, l *line) string {
	info, when := &c.language.moments[in.Moment], "when "
	if in.Once {
		when = "the next time that "
	}
	switch {
	case info.Subject == 0 && in.Once:
		when = "at " + info.Reading + ", the next time only"
	case info.Subject == 0:
		when = "at " + info.Reading
	case in.Pick != nil && in.Pick.Noun != 0:
		when += c.readPick(in.Pick, singular, true) + " " + info.Reading
	default:
		when += c.readParty(in.Party, in.Moment, l) + " " + info.Reading
		if in.Pick != nil {
			when += " (" + strings.TrimSpace(c.describe(in.Pick, "")) + ")"
		}
	}
	text := c.readLasting(in, l) + when
	switch {
	case in.Blocks[0] == End:
		return text
	case info.Offered != "":
		return text + ", if you wish, " + c.clause(in.Blocks[0], End)
	case !l.before.hasYou && info.Subject != 0:
		return text + ", they do this: " + c.clause(in.Blocks[0], End)
	}
	return text + ", " + c.clause(in.Blocks[0], End)
}

func (c *Code) readParty(party Party, m Moment, l *line) string {
	if i := slices.IndexFunc(c.language.Parties, func(w Word) bool { return Party(w.Op) == party }); i >= 0 {
		return c.language.Parties[i].Reading
	}
	subject := c.language.moments[m].Subject
	noun := c.language.nounName(subject)
	switch {
	case party == PartySelf && l.before.self.name != yourself:
		return l.before.self.name
	case party == PartyTarget && l.before.target.name != yourself:
		return l.before.target.name
	case subject.Len() == 1 && c.language.Nouns[subject.First()].Unique:
		return "the " + noun
	case party == PartyFoe:
		return "an enemy " + noun
	case party == PartyAnyone:
		return "any " + noun
	case party == PartyYou && subject != Of(Seat):
		return indefinite(noun) + " of yours"
	}
	return "your " + noun
}
