package play

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/augur/augur/scenarios/uprising/internal/board"
	"github.com/augur/augur/scenarios/uprising/internal/content"
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/cards"
	"github.com/augur/augur/sim/spec"
)

var (
	plainTexts = map[MoveKind]string{
		Pass: "passes for this Chapter", March: "marches",
		MarchWithHero: "marches with the Hero", Reroll: "spends an Aether to reroll",
		CallLegion: "calls a Legion", CallHorde: "calls a Horde",
	}
	hexTexts = map[MoveKind]string{
		MoveHero: "moves the Hero to", Command: "commands Units to", BuyWall: "builds a Wall on",
		BuyTower: "builds a Tower on",
	}
	doneTexts = map[StepKind]string{
		Build: "builds no more", Barter: "swaps no more", FreeQuest: "leaves the Quests", UsePowers: "keeps the roll",
		UseCards: "uses no more cards", TakeAction: "uses no more cards", BuyPoints: "buys no more VP",
	}
	aimTexts = map[content.Op]string{
		content.OpFortify: "fortifies", content.OpSacrifice: "gives up a Unit on",
		content.OpStrike: "lets the dice strike", content.OpSinkTower: "gives up the Sea Tower on",
		content.OpRaze: "gives up the Haven on", content.OpAddTokens: "adds Activation Tokens to",
		content.OpAddThreat: "adds Threat to", content.OpWound: "wounds", content.OpActivate: "activates",
		content.OpMoveTo: "picks",
	}
	pieceNames = [...]string{"Garrison", "Skeleton", "Curse", "Legion", "Horde"}
	groupNames = [...]string{"Garrisons", "Skeletons", "Curse"}
)

// MoveText says what a legal move does. It numbers the further copies of a card.
func (g *Game) MoveText(move sim.Move) string {
	step, m := *g.Steps.Top(), Unpack(move)
	text, copies := g.moveText(step, m), 1
	if !slices.Contains([]MoveKind{DiscardFeat, DiscardItem, GiveItem, UseCard, Choose}, m.Kind) {
		return text
	}
	for _, other := range slices.Clone(g.legalMoves(step)) {
		if other == move {
			break
		}
		if g.moveText(step, Unpack(other)) == text {
			copies++
		}
	}
	if copies > 1 {
		return fmt.Sprintf("%s (copy %d)", text, copies)
	}
	return text
}

func (g *Game) moveText(step Step, m Move) string {
	if text, ok := hexTexts[m.Kind]; ok {
		return text + " " + g.HexNames[m.Hex()]
	}
	here, units, feats := g.Seats[step.Seat()].HeroAt, g.FactionOf(step.Seat()).Units, g.HeroOf(step.Seat()).Feats
	switch m.Kind {
	case Done:
		if step.Kind() == ChooseInText {
			return g.Text.OptionText(cards.Decline)
		}
		if step.Kind() == UseCards && step.Moment() == content.AfterHeroRoll {
			return doneTexts[UsePowers]
		}
		return doneTexts[step.Kind()]
	case Accept:
		return g.Text.OptionText(cards.Accept)
	case Choose:
		return g.Text.OptionText(m.Option())
	case UseCard:
		return g.Text.OfferText(m.Among(g.UsableCards(step)))
	case Trade:
		return fmt.Sprintf("trades for %d Salt", g.TradeSalt(step.Seat()))
	case Explore:
		return "explores " + g.HexNames[here]
	case FoundHaven:
		return "founds a Haven on " + g.HexNames[here]
	case BuyItem:
		return "buys the Item " + g.Items[m.Card()].Name
	case TryQuest:
		return "attempts the Quest " + g.Quests[m.Card()].Name
	case FailQuest:
		return "fails the Quest " + g.Quests[m.Card()].Name
	case BuyUnit:
		return "buys " + units[m.Unit()].Name
	case PlaceUnit:
		return fmt.Sprintf("places %s on %s", units[step.NewUnit()].Name, g.HexNames[m.Hex()])
	case LeaveUnit:
		return fmt.Sprintf("leaves %s on %s", units[m.LeftBehind()].Name, g.HexNames[m.Hex()])
	case LoseUnit:
		return "loses " + units[m.Unit()].Name
	case KeepFeat:
		return "keeps the Feat " + feats[m.Card()].Name
	case DiscardFeat:
		return "discards the Feat " + feats[m.Card()].Name
	case DiscardItem:
		return "discards the Item " + g.Items[m.Card()].Name
	case Orient:
		return "turns the mountains towards " + g.hexesText(g.Beyond(step.Hex(), m.Mountains()))
	case GiveResource:
		return fmt.Sprintf("gives 1 %s to Seat %d", resourceText(m.Resource()), m.Partner()+1)
	case TakeResource:
		return fmt.Sprintf("takes 1 %s from Seat %d", resourceText(m.Resource()), m.Partner()+1)
	case GiveItem:
		return fmt.Sprintf("gives %s to Seat %d", g.Items[m.Card()].Name, m.Partner()+1)
	case GainResource:
		return "takes 1 " + resourceText(m.Resource())
	case DruidByBolt:
		return "spends a Bolt on " + g.DruidIn(m.Druid()).Name
	case DruidByAether:
		return "spends an Aether on " + g.DruidIn(m.Druid()).Name
	case BuyPoint:
		return fmt.Sprint("buys 1 VP for Seat ", m.Seat()+1)
	case SharePoint:
		return fmt.Sprint("gives 1 VP to Seat ", m.Seat()+1)
	}
	return g.enemyMoveText(step, m)
}

func (g *Game) enemyMoveText(step Step, m Move) string {
	switch e, card := g.EffectOf(step), g.Foes[step.Foe()].Name; m.Kind {
	case PlaceEnemy:
		pieces := "a " + pieceNames[e.Piece]
		if n := g.PiecesAtOnce(step); n > 1 {
			pieces = counted(n, pieceNames[e.Piece])
		}
		return fmt.Sprintf("places %s on %s", pieces, g.HexNames[m.Hex()])
	case PickHex:
		if e.Op == content.OpClear {
			return fmt.Sprintf("removes the %s on %s", groupNames[e.Piece], g.HexNames[m.Hex()])
		}
		if e.Op == content.OpMoveTo && step.Foe() != content.NoFoe {
			return fmt.Sprintf("puts %s on %s", card, g.HexNames[m.Hex()])
		}
		return aimTexts[e.Op] + " " + g.HexNames[m.Hex()]
	case PickCard:
		return aimTexts[e.Op] + " " + g.Foes[m.Foe()].Name
	case SetTarget:
		return fmt.Sprintf("puts the Target of %s on %s", card, g.HexNames[m.Hex()])
	case MoveEnemy:
		what, from := card, g.Enemies[step.Foe()].At
		if step.Kind() == AdvanceGroup {
			what, from = "the "+groupNames[step.Group()], step.Hex()
		}
		return fmt.Sprintf("moves %s from %s to %s", what, g.HexNames[from], g.HexNames[m.Hex()])
	case KeepOmen:
		return "keeps the Omen " + g.Omens[m.Card()].Name
	case DismissNemesis:
		return "sends away the " + g.Foes[m.Foe()].Name
	}
	return plainTexts[m.Kind]
}

func counted(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}

func resourceText(r content.Resource) string { return spec.Title(content.ResourceNames[r]) }

func (g *Game) hexesText(hexes board.Hexes) string {
	var names []string
	for h := range hexes.All {
		names = append(names, g.HexNames[h])
	}
	return cmp.Or(strings.Join(names, " "), "no hex")
}
