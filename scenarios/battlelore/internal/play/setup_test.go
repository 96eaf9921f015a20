package play

import (
	"testing"

	"github.com/augur/augur/scenarios/battlelore/internal/board"
	"github.com/augur/augur/scenarios/battlelore/internal/content"
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/simtest"
)

// setUp plays the first legal move until the first turn.
func setUp(t *testing.T, luck sim.Luck, set ...string) *scene {
	t.Helper()
	b := newScene(t, set...)
	for turn := b.Start(luck, b.Record); b.Round == 0; {
		turn = b.Apply(turn.Moves[0])
	}
	return b
}

func TestSetUp(t *testing.T) {
	b := setUp(t, 1, "armies=undead_horde_graves,daqan_balanced", "maps=river,river", "first_player=seat_1",
		"lore_decks=undead_withering")
	undead, daqan := &b.Sides[0], &b.Sides[1]
	simtest.Equal(t, "units", undead.Units.Len(), 10)
	b.Expect("the tiles are down", undead.Graveyards.Len() == 2 && undead.Tent.Any() &&
		b.Terrain[board.Building].Meets(undead.Tent))
	b.Expect("all on deployment hexes", !daqan.Occupied.Without(b.LayoutOf(1).Deployment).Any() &&
		board.Halves[1].Meets(daqan.Occupied))
	simtest.Equal(t, "lore for 1 unspent point of 55", undead.Lore, 1)
	simtest.Equal(t, "the second player's lore", daqan.Lore, 2)
	simtest.Equal(t, "fords", b.Terrain[board.Ford].Len(), 2)
	b.Expect("hands of 4 and 1", undead.CommandHand.Size == 4 && undead.LoreHand.Size == 1 &&
		undead.LorePile.Len() == 19 && b.CommandPile.Len() == 27)
	deck := b.LoreDecks[undead.LoreDeck].Holds
	b.Expect("the swaps are made", deck[1].Has(b.loreCard("wither")) && !deck[0].Has(b.loreCard("surge")))
	b.ExpectRules(content.RuleUnspentPoints, content.RuleFordPlaced, content.RuleLoreCustomization)
}

func TestScenarioCardsDrawnAreAllDifferent(t *testing.T) {
	b := newScene(t, "factions=undead", "scenario_draw=8")
	offers := &b.Sides[0].Drawn
	offers.Clear()
	b.drawScenarios(0)
	simtest.Equal(t, "the Undead's scenario cards", offers.Len(), 6)
	for i := range offers.Len() {
		simtest.Equal(t, "the first place of a card", offers.Index(offers.At(i)), i)
	}
}

func TestNeutralUnitsBringTheirLoreCards(t *testing.T) {
	b := setUp(t, 1, "unit.obscenes.faction=neutral", "lore_card.wither.unit=obscenes", "lore_card.wither.factions=",
		"army.undead_elite.units=obscenes; wraiths", "armies=undead_elite", "lore_decks=undead_withering")
	b.Expect("its card is in the deck", b.LoreDecks[b.Sides[0].LoreDeck].Holds[0].Has(b.loreCard("wither")))
}
