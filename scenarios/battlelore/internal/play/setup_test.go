package play

import (
	"testing"

	"github.com/augur/augur/scenarios/battlelore/internal/board"
	"github.com/augur/augur/scenarios/battlelore/internal/content"
	"github.com/augur/augur/sim/simtest"
)

// setUp plays the first legal move until the first turn.
func setUp(t *testing.T, set ...string) *scene {
	t.Helper()
	b := newScene(t, set...)
	for turn := b.Start(1, b.Record); b.Round == 0; {
		turn = b.Apply(turn.Moves[0])
	}
	return b
}

func TestSetUp(t *testing.T) {
	b := setUp(t, "armies=undead_horde_graves,daqan_balanced", "maps=river,river", "first_player=seat_1",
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
	b := setUp(t, "unit.obscenes.faction=neutral", "lore_card.wither.unit=obscenes", "lore_card.wither.factions=",
		"army.undead_elite.units=obscenes; wraiths", "armies=undead_elite", "lore_decks=undead_withering")
	b.Expect("its card is in the deck", b.LoreDecks[b.Sides[0].LoreDeck].Holds[0].Has(b.loreCard("wither")))
}

func TestAnArmyDeploysThePlaguelandsThatItPaysFor(t *testing.T) {
	b := setUp(t, "armies=undead_elite_plague,daqan_balanced", "first_player=seat_1")
	own := &b.Sides[0]
	b.Expect("two tiles, each on a hex of its own", own.Plaguelands.Len() == 1 && own.allTiles().Len() == 2 &&
		!own.allTiles().Meets(own.Occupied.Or(b.Terrain[board.Clear])) && !own.allTiles().Without(b.LayoutOf(0).Deployment).Any())
	simtest.Equal(t, "points unspent", b.Unspent(&own.Muster), 0)
	b.Expect("cards can place only the tile that is left",
		!b.tileSites(0, content.PlaguelandsTile).Any() && b.tileSites(0, content.GraveyardTile).Any())
	b.ExpectRules(content.RuleTileDeployed)
}

func TestFordsAreMadeBeforeMustering(t *testing.T) {
	b := newScene(t, "maps=river,village", "goals=staking_a_claim,staking_a_claim")
	turn := b.Start(1, b.Record)
	b.Expect("each water hex, and no pass", len(turn.Moves) == 3 && b.Offers("makes a ford") && !b.Sides[0].Mustered)
}

func TestOpenGravesPlacesAGraveyard(t *testing.T) {
	b, _, _ := duel(t, "reanimates", "citadel_guards")
	b.lay(board.Forest, "b5")
	b.give(0, "open_graves", 2)
	b.run(window(0, content.InOrderStep))
	b.Expect("only clear hexes beside its units", !b.Offers("on b5") && !b.Offers("on h5"))
	b.Do("on c4")
	b.Expect("the tile is down and paid for", b.Sides[0].Graveyards == hexes("c4") && b.Sides[0].Lore == 0)
	b.ExpectRules(content.RuleTilePlaced)
}

func TestScenarioCardsScoreForKills(t *testing.T) {
	for _, c := range []struct {
		goal, unit, from, to, faces string
		vp                          int
	}{
		{"iron_volley", "yeoman_archers", "c5", "e5", "PS", 2}, {"iron_volley", "citadel_guards", "d5", "e5", "SPP", 0},
		{"power_of_infiltration", "blood_harvesters", "d6", "e6", "SPP", 2},
		{"power_of_infiltration", "blood_harvesters", "d5", "e5", "SPP", 0},
	} {
		b := newScene(t)
		b.Sides[0].Scenario.Goal = b.goal(c.goal)
		b.put(1, "wraiths", "l9")
		by, target := b.put(0, c.unit, c.from), b.put(1, "reanimates", c.to)
		b.Units[target].Health = 1
		b.fight(by, target, c.faces)
		simtest.Equal(t, c.goal+" from "+c.from, [2]int{b.Sides[0].VP, b.Sides[1].Losses()}, [2]int{c.vp, 1})
		if b.Expect("the attack is remembered", b.Sides[0].AttacksMade == 1 && b.Sides[0].Attackers.Has(by)); c.vp > 0 {
			b.ExpectRules(content.RuleGoalKills)
		}
	}
}

func TestAScenarioCardMakesGuardsCheaper(t *testing.T) {
	b := setUp(t, "armies=daqan_balanced,daqan_balanced", "goals=garrison_towns,barrow_mounds")
	simtest.Equal(t, "units on each side", [2]int{b.Sides[0].Units.Len(), b.Sides[1].Units.Len()}, [2]int{11, 10})
	b.ExpectRules(content.RuleGoalRules)
}

func TestArchersHeights(t *testing.T) {
	for forests, hits := range map[string]bool{"": true, "d5": true, "d5 e5": false} {
		b := newScene(t)
		b.Sides[0].Scenario.Goal = b.goal("archers_heights")
		b.lay(board.Forest, forests)
		own, enemy := b.put(0, "viper_legion", "b5"), b.put(1, "yeoman_archers", "g5")
		b.ApplyBoosts()
		simtest.Equal(t, "a shot of 5 past "+forests, b.Targets(&b.Units[own]).Any(), hits)
		b.Expect("the enemy's archers gain nothing", !b.Targets(&b.Units[enemy]).Any())
	}
}
