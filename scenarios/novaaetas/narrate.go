package novaaetas

import (
	"fmt"
	"strings"

	"github.com/augur/augur/scenarios/novaaetas/internal/board/grid"
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/spec"
)

func (s *state) name(who sim.Actor) string {
	if who == preyModel {
		return s.rules.prey.name
	}
	return s.rules.party[who].name
}

func (st status) String() string {
	var names []string
	for i, name := range statusNames {
		if st>>i&1 != 0 {
			names = append(names, spec.Title(name))
		}
	}
	return strings.Join(names, " and ")
}

func (c *card) title() string {
	if c.effect == "" {
		return c.name
	}
	return c.name + " (" + c.effect + ")"
}

var headingTexts = [headings]string{"goes in close", "goes to attack from afar", "goes nearer", "goes elsewhere", "goes to tend a KO Hero"}

func (s *state) MoveText(move sim.Move) string {
	c := decode(move)
	switch s.asking {
	case askOrder:
		return "lets " + s.name(c.model()) + " go first"
	case askTarget:
		return "offers " + s.name(c.model()) + " as the Target"
	default:
		return "(" + s.name(s.decider) + ") " + s.deed(c)
	}
}

func (s *state) deed(c choice) string {
	switch {
	case s.asking == askSquare:
		return fmt.Sprintf("moves to %v for %d AP", c.square(), int(c.index)*s.stepCost)
	case s.asking == askPatient:
		return "gives a success to " + s.name(c.model())
	case c.kind < headings:
		return headingTexts[c.kind]
	case c.kind == moveWait:
		return "waits for 1 AP and ends the activation"
	case c.kind == moveEnd:
		return "ends the activation"
	case c.kind == moveDash && c.square() == s.hero().at:
		return "takes no Dash"
	case c.kind == moveDash:
		return fmt.Sprintf("dashes to %v", c.square())
	case c.kind == moveRoll && c.what == 0:
		return "spends nothing on the Test"
	case c.kind == moveRoll:
		return fmt.Sprintf("spends %v on the Test", status(c.what))
	case c.kind == moveKeep:
		return "keeps the roll"
	case c.kind == moveReroll:
		return fmt.Sprintf("spends Lucky to reroll a %d", c.what)
	}
	a := s.actionAt(c.index)
	return fmt.Sprintf("%s with %s for %d AP", s.useText(a, c.model()), a.name, s.cost(a))
}

func (s *state) useText(a *action, other sim.Actor) string {
	switch {
	case a.kind == moveAttack:
		return "attacks"
	case a.kind == moveCharge:
		return "charges"
	case a.kind == moveGain:
		return "gains " + a.grants.String()
	case a.kind == moveInsult:
		return "draws Threat"
	case a.kind == moveSwap:
		return "trades places with " + s.name(other) + ","
	case other == anyPatient:
		return "heals"
	}
	return "heals " + s.name(other)
}

func (s *state) sayRoll(verb string) {
	t := &s.test
	var faces []string
	for face := sides; face > 0; face-- {
		for range t.roll.countFace(face) {
			faces = append(faces, fmt.Sprint(face))
		}
	}
	needed := ""
	if t.purpose == attackTest && s.actionAt(uint8(t.index)).isSpell() {
		needed = fmt.Sprintf(" (%d needed)", s.actionAt(uint8(t.index)).needed)
	}
	s.rec.Say("roll", "%s %s %s against %d+, successes: %d%s", s.name(t.hero), verb, strings.Join(faces, " "), sides+1-t.faces.faces(), t.successes(), needed)
}

func (s *state) sayBlow(who sim.Actor, b *blow) {
	if b.psychic() {
		s.rec.Say("attack", "%s attacks the mind of %s; successes needed: %d", s.rules.prey.name, s.name(who), b.needed)
	} else {
		s.rec.Say("attack", "%s attacks %s; Hits: %d", s.rules.prey.name, s.name(who), s.hitsOn(who, b))
	}
}

func (s *state) sayBoard() {
	var board strings.Builder
	board.WriteString("x,y")
	for x := range s.rules.field.side {
		fmt.Fprintf(&board, " %d", x%10)
	}
	for y := range s.rules.field.side {
		fmt.Fprintf(&board, "\n%3d", y)
		for x := range s.rules.field.side {
			board.WriteString(" " + s.glyph(grid.At(x, y)))
		}
		board.WriteString(strings.TrimRight("   "+s.caption(y), " "))
	}
	s.rec.Say("board", "%s", board.String())
}

func (s *state) glyph(q grid.Square) string {
	for i := range s.rules.party {
		if s.heroes[i].at == q {
			return fmt.Sprint(i + 1)
		}
	}
	switch field := &s.rules.field; {
	case s.prey.at == q:
		return "P"
	case field.blocking.Has(q):
		return "#"
	case !field.clear.Has(q):
		return "o"
	}
	return "."
}

// caption is the key beside a row of the board.
func (s *state) caption(row int) string {
	seats := len(s.rules.party)
	switch {
	case row < seats:
		who := sim.Actor(row)
		text := fmt.Sprintf("%d %s, Wounds %d, Threat %d", row+1, s.name(who), s.heroes[who].wounds, s.heroes[who].threat)
		if s.marked.Has(who) {
			text += ", Marked"
		}
		if !s.standing.Has(who) {
			text += ", KO"
		}
		return text
	case row == seats:
		return fmt.Sprintf("P %s, Wounds %d", s.rules.prey.name, s.prey.wounds)
	case row == seats+1:
		return "# Tree or Stone, o Bush or Well"
	}
	return ""
}

func (s *state) sayForced(c choice) {
	s.rec.Say("forced", "%s %s, the only choice", s.name(s.decider), s.deed(c))
}

func (s *state) sayActivation() {
	h, profile := s.hero(), s.profile
	s.rec.Say("activation", "Time %d: %s activates at %v with %d of %d Wounds and Threat %d", s.now, profile.name, h.at, h.wounds, profile.health, h.threat)
}

func (s *state) sayCard(c *card) {
	r := s.rules
	s.rec.Say("card", "Time %d: %s draws card %d of %d, %s, and will act again at time %d", s.now, r.prey.name, s.drawn, len(r.deck), c.title(), s.prey.token)
}
