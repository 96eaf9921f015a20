package battlelore

import (
	"slices"
	"strings"
	"testing"

	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/simtest"
	"github.com/augur/augur/sim/spec"
)

// setUp plays the first legal move until the first turn.
func setUp(t *testing.T, luck sim.Luck, set ...string) *table {
	t.Helper()
	b := newTable(t, set...)
	for turn := b.Start(luck, b.rec); b.round == 0; {
		turn = b.Apply(turn.Moves[0])
	}
	return b
}

func TestSetUp(t *testing.T) {
	b := setUp(t, 1, "armies=undead_horde_graves,daqan_balanced", "maps=river,river", "first_player=seat_1", "lore_decks=undead_withering")
	undead, daqan := &b.sides[0], &b.sides[1]
	b.equal("units", undead.units.Len(), 10)
	b.check("the tiles are down", undead.graveyards.len() == 2 && undead.tent.any() && b.terrain[building].meets(undead.tent))
	b.check("all on deployment hexes", !daqan.occupied.without(b.layoutOf(1).deployment).any() && b.halves[1].meets(daqan.occupied))
	b.equal("lore for 1 unspent point of 55", undead.lore, 1)
	b.equal("the second player's lore", daqan.lore, 2)
	b.equal("fords", b.terrain[ford].len(), 2)
	b.check("hands of 4 and 1", undead.commands.size == 4 && undead.loreHand.size == 1 && undead.lorePile.Len() == 19 && b.commandPile.Len() == 27)
	deck := b.loreDecks[undead.loreDeck].holds
	b.check("the swaps are made", deck[1].Has(b.row(tableLore, "wither")) && !deck[0].Has(b.row(tableLore, "surge")))
	b.fired(ruleUnspentPoints, ruleFordPlaced, ruleLoreCustomization)
}

func TestFactionsThatMeet(t *testing.T) {
	for _, c := range []struct{ preset, set, want string }{
		{heralds, "factions=random", "undead-daqan undead-uthuk daqan-undead uthuk-undead"},
		{"core", "factions=random", "daqan-uthuk uthuk-daqan"},
		{heralds, "factions=daqan,uthuk", "daqan-uthuk"},
		{heralds, "armies=random,undead_elite", "daqan-undead uthuk-undead"},
		{heralds, "armies=undead_riders,undead_elite", "undead-undead"},
	} {
		r := simtest.Compile(t, Game, c.preset, c.set).(*rules)
		var pairs []string
		for _, pair := range r.pairings {
			pairs = append(pairs, r.factions[pair[0]].id+"-"+r.factions[pair[1]].id)
		}
		if got := strings.Join(pairs, " "); got != c.want {
			t.Errorf("%s %s: %s, want %s", c.preset, c.set, got, c.want)
		}
	}
}

func TestRandomMustersKeepToPointsAndBox(t *testing.T) {
	b := newTable(t, "armies=mustered,mustered")
	seen := map[muster]bool{}
	for luck := range sim.Luck(200) {
		b.seed(luck)
		b.musterArmy(0)
		m := &b.sides[0].muster
		seen[*m] = true
		counts := make([]int, len(b.kinds))
		for i := range m.units.Len() {
			counts[m.units.At(i)]++
		}
		c := compiler{rules: b.rules}
		if faults := c.armyFaults(&army{muster: *m}, counts); len(faults) > 0 || b.unspent(m) >= 8 {
			t.Fatalf("%v, with %d points unspent", faults, b.unspent(m))
		}
	}
	b.check("they vary", len(seen) > 20)
}

func TestChangedCostsCutBuiltInArmiesDown(t *testing.T) {
	b := newTable(t, "unit.wraiths.cost=7")
	elite := &b.armies[b.row(tableArmies, "undead_elite")]
	b.equal("units left", elite.units.Len(), 8)
	b.equal("points unspent", b.unspent(&elite.muster), 2)
	b.check("the output says so", strings.Contains(strings.Join(b.schema.StandIns, ";"), "undead_elite"))
}

func TestCheaperUnitsLeaveBuiltInArmiesShort(t *testing.T) {
	const short = "undead_elite, undead_elite_graves, undead_riders, undead_riders_graves, which leave enough points unspent"
	notice := func(set ...string) string { return strings.Join(newTable(t, set...).schema.StandIns, "; ") }
	if usual := notice(); strings.Contains(usual, "unspent") || !strings.HasPrefix(usual, "every characteristic of every Undead, Daqan and Uthuk unit;") {
		t.Errorf("the usual notice is %q", usual)
	}
	if changed := notice("unit.wraiths.cost=4"); !strings.Contains(changed, short) {
		t.Errorf("with cheap Wraiths the notice is %q", changed)
	}
}

func TestScenarioCardsDrawnAreAllDifferent(t *testing.T) {
	b := newTable(t, "factions=undead", "scenario_draw=8")
	offers := &b.sides[0].offers
	offers.Clear()
	b.drawScenarios(0)
	b.equal("the Undead's scenario cards", offers.Len(), 6)
	for i := range offers.Len() {
		b.equal("the first place of a card", offers.Index(offers.At(i)), i)
	}
}

func TestRefusals(t *testing.T) {
	const deck = "lore_deck.undead_withering."
	for want, set := range map[string][]string{
		"costs 52 points (3 reanimates at 4 + 3 death_knights at 6 + 2 wraiths at 7 + 1 barrow_wyrm at 8), over its limit of 50": {"unit.wraiths.cost=7", "armies=undead_elite"},

		"costs 58 points":                          {"army.undead_horde.graveyards=2"},
		"take 12 figures, but the box has 9":       {"army.undead_elite.units=4 reanimates"},
		"3 graveyards, but the box has 2":          {"army.undead_elite.units=wraiths", "army.undead_elite.graveyards=3"},
		"Command Tent, but the box has none":       {"faction.undead.command_tents=0", "armies=undead_horde"},
		"is undead, and obscenes are not":          {"army.undead_elite.units=1 obscenes"},
		"has no units":                             {"army.undead_elite.units="},
		"seat 1 cannot take undead_elite":          {"factions=daqan", "armies=undead_elite"},
		"seat 2 cannot take undead":                {"heralds=false", "factions=daqan,undead"},
		"swaps 6 cards; the limit is 5":            {deck + "remove=surge surge haste haste ward ward", deck + "add=wither wither drain_life drain_life surge surge"},
		"removes 4 cards and adds 1":               {deck + "add=wither"},
		"has 3 copies of ward":                     {deck + "remove=surge", deck + "add=ward", "lore_card.ward.spares=2"},
		"adds mend, which is not a card of":        {deck + "remove=surge", deck + "add=mend"},
		"more than are spare":                      {deck + "remove=surge", deck + "add=surge"},
		"removes more copies of wither":            {deck + "remove=wither", deck + "add=drain_life"},
		"has cards of a neutral unit":              {"unit.obscenes.faction=neutral", "lore_card.wither.unit=obscenes", "lore_decks=undead_withering"},
		"cannot happen at order_step":              {"lore_card.ward.when=order_step"},
		"the card orders nobody":                   {"command.wedge.effect=no move"},
		"the banner hex a4 is unreachable":         {"map.river.banner=a4"},
		"the deployment hex a2 is unreachable":     {"map.village.water=a1 b1 b2 b3 a3"},
		"two kinds of terrain on a4":               {"map.river.forest=a4"},
		"deployment hexes, 0 of them clear":        {"map.river.deployment=a2 b2"},
		"places 2 faction banners":                 {"goal.dread_standard.faction_banner=f5 f6"},
		"the Undead cannot muster a single unit":   {"muster.points=3", "armies=mustered,mustered"},
		"the command deck has 119 cards; give it ": {"command.wedge.copies=30", "command.onslaught.copies=30", "command.battle_march.copies=30"},
	} {
		var settings []spec.Setting
		for _, text := range set {
			id, value, _ := strings.Cut(text, "=")
			settings = append(settings, spec.Setting{ID: id, Value: value})
		}
		scenario, err := sheet.BuiltIn(heralds)
		if err == nil {
			scenario, err = scenario.With(settings...)
		}
		if err == nil {
			_, err = compile(scenario)
		}
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%v: got %v, want %q", set, err, want)
		}
	}
}

func TestNeutralUnitsBringTheirLoreCards(t *testing.T) {
	b := setUp(t, 1, "unit.obscenes.faction=neutral", "lore_card.wither.unit=obscenes", "lore_card.wither.factions=",
		"army.undead_elite.units=obscenes; wraiths", "armies=undead_elite", "lore_decks=undead_withering")
	b.check("its card is in the deck", b.loreDecks[b.sides[0].loreDeck].holds[0].Has(b.row(tableLore, "wither")))
}

func TestExampleScenario(t *testing.T) {
	scenario, err := spec.Catalogue{sheet}.Open("../../docs/examples/battlelore-own-army.yaml", spec.DiskFiles())
	if err != nil {
		t.Fatal(err)
	}
	compiled, err := Game.Compile(scenario)
	if err != nil {
		t.Fatal(err)
	}
	s := compiled.NewState().(*state)
	for turn := s.Start(1, nil); s.round == 0; {
		turn = s.Apply(turn.Moves[0])
	}
	own := &s.sides[0]
	if army, deck, half := s.armies[own.army].id, s.loreDecks[own.loreDeck].id, s.maps[own.scenario.half].id; army != "fen_legion" || deck != "fen_magic" || half != "fen" {
		t.Errorf("seat 1 has %s and %s on %s", army, deck, half)
	}
}

func TestValuesOutOfPlayAreIdle(t *testing.T) {
	for _, c := range []struct {
		set        []string
		idle, live []string
	}{
		{nil, []string{"lore_card.wither"}, []string{"unit.wraiths", "icon.possess", "fords", "bloodthirst", "graveyard.cost"}},
		{[]string{"factions=daqan,uthuk"}, []string{"unit.wraiths", "icon.blight", "blight.limited", "graveyard.cost", "goal.dread_standard"},
			[]string{"unit.obscenes", "lore_card.ward"}},
		{[]string{"factions=undead,daqan", "maps=ridge,village", "lore.cards=false"},
			[]string{"fords", "bloodthirst", "lore.cost_shift", "icon.plaguelands"}, []string{"lore.cards", "icon.blight"}},
	} {
		idle := newTable(t, c.set...).schema.Idle
		for _, id := range slices.Concat(c.idle, c.live) {
			if want := slices.Contains(c.idle, id); slices.Contains(idle, id) != want {
				t.Errorf("with %v, %s is idle: %t", c.set, id, !want)
			}
		}
	}
}
