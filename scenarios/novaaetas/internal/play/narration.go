package play

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/augur/augur/scenarios/novaaetas/internal/content"
	"github.com/augur/augur/sim"
)

func (g *Game) name(who sim.Actor) string {
	if who == ThePrey {
		return g.PreyCard.Name
	}
	return g.Party[who].Name
}

// MoveText says what a legal move does.
func (g *Game) MoveText(move sim.Move) string {
	switch m := Move(move); m.Kind() {
	case Activate:
		return "lets " + g.name(m.Model()) + " go first"
	case OfferTarget:
		return "offers " + g.name(m.Model()) + " as the Target"
	default:
		return "(" + g.name(g.Decider) + ") " + g.deed(m)
	}
}

var fixedTexts = [MoveKinds]string{Engage: "goes in close", StandOff: "goes to attack from afar", Approach: "goes nearer",
	Withdraw: "goes elsewhere", Tend: "goes to tend a KO Hero", Wait: "waits for 1 AP and ends the activation",
	End: "ends the activation", Keep: "keeps the roll"}

func (g *Game) deed(m Move) string {
	switch kind := m.Kind(); {
	case g.Asking == ChooseSquare:
		return fmt.Sprintf("moves to %v for %d AP", m.Route().To(), m.Route().Length()*g.SquareCost)
	case g.Asking == ChoosePatient:
		return "gives a success to " + g.name(m.Model())
	case kind == Pick:
		return g.Machine.OptionText(m.Option())
	case m.IsUse():
		return fmt.Sprintf("%s with %s for %d AP", g.useText(m), g.ActionOf(m).Name, g.Cost(g.ActionOf(m)))
	case kind == Dash && m.Square() == g.Hero.At:
		return "takes no Dash"
	case kind == Dash:
		return fmt.Sprintf("dashes to %v", m.Square())
	case kind == Roll:
		return "spends " + cmp.Or(m.Spent().String(), "nothing") + " on the Test"
	case kind == Reroll:
		return fmt.Sprintf("spends Lucky to reroll a %d", m.Face())
	}
	return fixedTexts[m.Kind()]
}

func (g *Game) useText(m Move) string {
	switch kind := m.Kind(); {
	case kind == Attack:
		return "attacks"
	case kind == Charge:
		return "charges"
	case kind == Gain:
		return "gains " + g.ActionOf(m).Grants.String()
	case kind == Use:
		return "acts"
	case kind == Insult:
		return "draws Threat"
	case kind == Swap:
		return "trades places with " + g.name(m.Model()) + ","
	case m.Model() == AnyPatient:
		return "heals"
	}
	return "heals " + g.name(m.Model())
}

func (g *Game) tellForced(m Move) {
	g.rec.Say("forced", "%s %s, the only choice", g.name(g.Decider), g.deed(m))
}

func (g *Game) tellActivation() {
	h := g.Hero
	g.rec.Say("activation", "Time %d: %s activates at %v with %d of %d Wounds and Threat %d",
		g.Now, g.HeroCard.Name, h.At, h.Wounds, h.Health, h.Threat)
}

func (g *Game) tellCard(card *content.Card) {
	g.rec.Say("card", "Time %d: %s draws card %d of %d, %s, and will act again at time %d",
		g.Now, g.PreyCard.Name, g.Drawn, len(g.Deck), card.Name, g.Prey.Token)
}

func (g *Game) tellAttack(who sim.Actor, a *content.PreyAttack) {
	if a.Psychic() {
		g.rec.Say("attack", "%s attacks the mind of %s; successes needed: %d", g.PreyCard.Name, g.name(who), a.Needed)
	} else {
		g.rec.Say("attack", "%s attacks %s; Hits: %d", g.PreyCard.Name, g.name(who), g.Test.Hits)
	}
}

func (g *Game) tellChange(who sim.Actor, verb string, statuses content.Status) {
	if g.rec.Narrating() {
		g.rec.Say("status", "%s %s%v", g.name(who), verb, statuses)
	}
}

func (g *Game) tellRoll(verb string) {
	t, faces, needed := &g.Test, "", ""
	for face := content.Sides; face > 0; face-- {
		faces += strings.Repeat(fmt.Sprint(face, " "), int(t.faces[face]))
	}
	if t.Purpose == AttackTest && g.Using().IsSpell() {
		needed = fmt.Sprintf(" (%d needed)", g.Using().Needed)
	}
	g.rec.Say("roll", "%s %s %sagainst %d+, successes: %d%s", g.name(t.Hero), verb, faces, t.Threshold, t.Successes, needed)
}

func (g *Game) tellWounds(who sim.Actor, verb string, wounds int) {
	m := g.Model(who)
	g.rec.Say("wounds", "%s %s %d and holds %d of %d Wounds", g.name(who), verb, wounds, m.Wounds, m.Health)
	if who == ThePrey {
		g.scoreSeats()
	}
}
