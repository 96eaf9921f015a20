package play

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/augur/augur/scenarios/battlelore/internal/board"
	"github.com/augur/augur/scenarios/battlelore/internal/content"
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/cards"
	"github.com/augur/augur/sim/kit"
	"github.com/augur/augur/sim/spec"
)

func (g *Game) sideName(by board.Seat) string {
	return fmt.Sprintf("Seat %d (%s)", by+1, g.Factions[g.Sides[by].Faction].Name)
}

func (g *Game) kindName(id UnitID) string { return g.Kinds[g.Units[id].Kind].Name }
func (g *Game) unitName(id UnitID) string {
	return fmt.Sprintf("%s (%s)", g.kindName(id), g.Units[id].Hex)
}

func (r Results) String() string {
	var faces []string
	for face, n := range r {
		for range n {
			faces = append(faces, content.FaceNames[face])
		}
	}
	return cmp.Or(strings.Join(faces, ", "), "no dice")
}

func (g *Game) tellArmy(by board.Seat) {
	own, name, deck := &g.Sides[by], "an army mustered at random", ""
	if own.list != atRandom {
		name = g.Armies[own.list].Name
	}
	if d := &g.LoreDecks[own.LoreDeck]; d.Customized {
		deck = " and the lore deck " + d.Name
	}
	g.rec.Say("setup", "%s fields %s on %s, with the goal %s%s; points unspent: %d", g.sideName(by), name,
		g.Maps[own.Scenario.Map].Name, g.GoalOf(by).Name, deck, g.Unspent(&own.Muster))
}

// tellHands opens a turn with what the player has to choose from.
func (g *Game) tellHands(by board.Seat) {
	own := &g.Sides[by]
	var commands, lore []string
	for card := range own.CommandHand.All {
		commands = append(commands, g.Commands[card].Name)
	}
	for card := range own.LoreHand.All {
		lore = append(lore, g.LoreCards[card].Name)
	}
	g.rec.Say("turn", "%s begins a turn with %d lore. Command cards: %s. Lore cards: %s", g.sideName(by), own.Lore,
		cmp.Or(strings.Join(commands, ", "), "none"), cmp.Or(strings.Join(lore, ", "), "none"))
}

func (g *Game) tellWound(id UnitID, damage int) {
	fate := "is eliminated"
	if left := g.Units[id].Health; left > 0 {
		fate = fmt.Sprintf("has %d health left", left)
	}
	g.rec.Say("damage", "%s suffers %d damage, and %s", g.unitName(id), damage, fate)
}

// tellForced narrates a move that the game makes for want of a choice, unless it is a formality.
func (g *Game) tellForced(move sim.Move) {
	if kind := Unpack(move).Kind; kind != Pass && kind != Pick && kind != KeepDice {
		g.rec.Say("forced", "Seat %d %s", g.Steps.Top().Seat+1, g.MoveText(move))
	}
}

// MoveText says what a legal move does.
func (g *Game) MoveText(move sim.Move) string {
	m, step := Unpack(move), *g.Steps.Top()
	unitTo := func(verb string) string { return fmt.Sprintf("%s %s to %s", verb, g.unitName(m.Unit()), m.Hex()) }
	switch m.Kind {
	case KeepScenario:
		return fmt.Sprintf("keeps the scenario %s on %s", g.Goals[m.Scenario().Goal].Name, g.Maps[m.Scenario().Map].Name)
	case Deploy:
		return fmt.Sprintf("deploys %s on %s", g.deploymentName(step), m.Hex())
	case MakeFord:
		return fmt.Sprintf("makes a ford on %s", m.Hex())
	case ReturnCommand:
		return "returns " + g.Commands[m.Card()].Name + " to the deck"
	case Discard:
		return "gives up " + g.LoreCards[m.Card()].Name
	case Command:
		if copied := g.ResolvesAs(m.Card()); copied != m.Card() {
			return "plays " + g.Commands[m.Card()].Name + " as " + g.Commands[copied].Name
		}
		return "plays " + g.Commands[m.Card()].Name
	case OrderOne:
		return "plays " + g.Commands[m.Card()].Name + " to order one unit"
	case Order:
		return "orders " + g.unitName(m.Unit())
	case Cure:
		return fmt.Sprintf("cures %s of %s", g.unitName(m.Unit()), m.Marker())
	case Pick:
		return "picks " + g.unitName(m.Unit()) + " to move next"
	case Go:
		return unitTo("moves")
	case Stay:
		return "keeps " + g.unitName(m.Unit()) + " where it is"
	case Attack:
		return fmt.Sprintf("attacks %s with %s", g.unitName(m.Target()), g.unitName(m.Unit()))
	case Reroll:
		return "picks up a " + content.FaceNames[m.Face()] + " result"
	case KeepDice:
		return "keeps the other dice"
	case Commit:
		return fmt.Sprintf("commits a %s result to %s", content.FaceNames[g.CommitFace[m.Ability()]], commitName(m.Ability()))
	case Stand:
		if m.Ignored() == 0 {
			return fmt.Sprintf("lets %s take all its retreats", g.unitName(g.RollOf(step).Target))
		}
		return fmt.Sprintf("has %s ignore %d of its retreats", g.unitName(g.RollOf(step).Target), m.Ignored())
	case Retreat:
		return g.retreatText(g.RollOf(step).Target, m.Direction())
	case Counter:
		return "counters with " + g.unitName(g.Rolls[CounterRoll].Roller)
	case Advance:
		return unitTo("advances")
	case Pursue:
		return unitTo("pursues with")
	case Graveyard:
		return fmt.Sprintf("brings %s back on the Graveyard at %s", g.kindName(m.Unit()), m.Hex())
	case PlayCard:
		return g.loreText(step, m)
	case Aim:
		choice := g.Text.Choice()
		return "goes on with " + g.Code.Card(choice.Card).Name + ", on " +
			host{g}.Name(cards.Thing{Noun: choice.Noun, Index: m.Option()})
	case Choose:
		return g.Text.OptionText(m.Option())
	case Use:
		return g.Text.OfferText(g.CommitOffers(g.RollOf(step))[m.Option()])
	case Volley:
		return "aims a hit at " + g.unitName(m.Unit())
	case Push:
		return unitTo("pushes")
	case TakeLore:
		return g.incomeText(m.Income())
	}
	return passTexts[step.Kind]
}

var passTexts = map[StepKind]string{CureUnits: "declines to cure",
	MakeAttacks: "ends its attacks", ExtraAttack: "does not attack again", CommitDice: "declines to commit a die",
	MayCounter: "does not counter", UseGraveyard: "leaves the unit dead", PlayLore: "plays no lore card",
	PushUnit: "pushes no farther"}

func commitName(use content.Ability) string {
	if use == content.VipersBite {
		return "Viper's Bite"
	}
	return spec.Title(content.CommitNames[use])
}

func (g *Game) deploymentName(step Step) string {
	m, card := &g.Sides[step.Seat].Muster, g.CardToDeploy(step)
	if card < m.Units.Len() {
		return g.Kinds[m.Units.At(card)].Name
	}
	return [...]string{"a Graveyard", "Plaguelands", "the Command Tent"}[m.TileOn(card)]
}

func (g *Game) retreatText(id UnitID, away board.Offset) string {
	if h := g.Units[id].Hex.Plus(away); board.All.Has(h) {
		return fmt.Sprintf("drives %s towards %s", g.unitName(id), h)
	}
	rows, columns := away.Steps(0)
	way := [...]string{"down and ", "", "up and "}[rows+1] + "to the " + [...]string{"left", "right"}[kit.OneIf(columns > 0)]
	return fmt.Sprintf("drives %s %s, against the edge of the board", g.unitName(id), way)
}

func (g *Game) incomeText(choice Income) string {
	if choice == twoCards {
		return "draws 2 lore cards, to discard one"
	}
	return fmt.Sprintf("takes %d lore%s", g.TokensFrom(choice), [...]string{tokenAndCard: " and a lore card"}[choice])
}

func (g *Game) loreText(window Step, m Move) string {
	card, f := &g.LoreCards[m.Card()], g.LoreFrame(window, m)
	text := fmt.Sprintf("plays %s for %d lore", card.Name, g.LoreCostFor(window.Seat, m.Card()))
	switch card.Aims {
	case 1:
		return text + ", on " + host{g}.Name(f.Target)
	case 2:
		return text + ", on " + host{g}.Name(f.Previous) + " and " + host{g}.Name(f.Target)
	}
	return text
}
