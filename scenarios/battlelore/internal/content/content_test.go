package content

import (
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/augur/augur/sim/simtest"
)

const heralds = "heralds-of-dreadfall"

func init() { Sheet.Files = os.DirFS("../..") }

func compiled(t *testing.T, preset string, set ...string) *Content {
	t.Helper()
	c, err := Compile(simtest.Scenario(t, Sheet, preset, set...))
	if err != nil {
		t.Fatal(err)
	}
	return c
}

func TestRefusals(t *testing.T) {
	const deck = "lore_deck.undead_withering."
	for want, set := range map[string][]string{
		"costs 52 points (3 reanimates at 4 + 3 death_knights at 6 + 2 wraiths at 7 + 1 barrow_wyrm at 8), " +
			"over its limit of 50": {"unit.wraiths.cost=7", "armies=undead_elite"},

		"costs 58 points":                    {"army.undead_horde.graveyards=2"},
		"take 12 figures, but the box has 9": {"army.undead_elite.units=4 reanimates"},
		"3 graveyards, but the box has 2":    {"army.undead_elite.units=wraiths", "army.undead_elite.graveyards=3"},
		"2 plaguelands, but the box has 1":   {"army.undead_elite.units=wraiths", "army.undead_elite.plaguelands=2"},
		"+ 1 plaguelands at 2), over its":    {"army.undead_elite.plaguelands=1"},
		"Command Tent, but the box has none": {"faction.undead.command_tents=0", "armies=undead_horde"},
		"is undead, and obscenes are not":    {"army.undead_elite.units=1 obscenes"},
		"has no units":                       {"army.undead_elite.units="},
		"seat 1 cannot take undead_elite":    {"factions=daqan", "armies=undead_elite"},
		"seat 2 cannot take undead":          {"heralds=false", "factions=daqan,undead"},
		"swaps 6 cards; the limit is 5": {deck + "remove=surge surge haste haste ward ward",
			deck + "add=wither wither drain_life drain_life surge surge"},
		"removes 4 cards and adds 1":        {deck + "add=wither"},
		"has 3 copies of ward":              {deck + "remove=surge", deck + "add=ward", "lore_card.ward.spares=2"},
		"adds mend, which is not a card of": {deck + "remove=surge", deck + "add=mend"},
		"more than are spare":               {deck + "remove=surge", deck + "add=surge"},
		"removes more copies of wither":     {deck + "remove=wither", deck + "add=drain_life"},
		"has cards of a neutral unit": {"unit.obscenes.faction=neutral", "lore_card.wither.unit=obscenes",
			"lore_decks=undead_withering"},
		"it works only at attacked":                         {"lore_card.ward.when=order_step"},
		"the armies are mustered by then":                   {"unit.wraiths.abilities=reduce cost 1"},
		"have no such tile; raise faction.daqan.graveyards": {"lore_card.hold_fast.effect=place graveyard"},
		"it works only at plays_lore":                       {"lore_card.ward.effect=cancel"},
		"nothing sets it off":                               {"goal.dread_standard.effect=gain 1"},
		"nothing is aimed at":                               {"lore_card.ward.effect=damage 3"},
		"commits happens only to a unit":                    {"lore_card.ward.effect=commit lore (gain 1)"},
		"the card orders nobody":                            {"command.wedge.effect=no move"},
		"the banner hex a4 is unreachable":                  {"map.river.banner=a4"},
		"the deployment hex a2 is unreachable":              {"map.village.water=a1 b1 b2 b3 a3"},
		"two kinds of terrain on a4":                        {"map.river.forest=a4"},
		"deployment hexes, 0 of them clear":                 {"map.river.deployment=a2 b2"},
		"places 2 faction banners":                          {"goal.dread_standard.faction_banner=f5 f6"},
		"the Undead cannot muster a single unit":            {"muster.points=3", "armies=mustered,mustered"},
		"the command deck has 119 cards; give it ": {"command.wedge.copies=30", "command.onslaught.copies=30",
			"command.battle_march.copies=30"},
	} {
		if _, err := Compile(simtest.Scenario(t, Sheet, heralds, set...)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%v: got %v, want %q", set, err, want)
		}
	}
}

func TestFactionsThatMeet(t *testing.T) {
	for _, c := range []struct{ preset, set, want string }{
		{heralds, "factions=random", "undead-daqan undead-uthuk daqan-undead uthuk-undead"},
		{"core", "factions=random", "daqan-uthuk uthuk-daqan"},
		{heralds, "factions=daqan,uthuk", "daqan-uthuk"},
		{heralds, "armies=random,undead_elite", "daqan-undead uthuk-undead"},
		{heralds, "armies=undead_riders,undead_elite", "undead-undead"},
	} {
		r := compiled(t, c.preset, c.set)
		var pairs []string
		for _, pair := range r.Pairings {
			pairs = append(pairs, r.Factions[pair[0]].ID+"-"+r.Factions[pair[1]].ID)
		}
		if got := strings.Join(pairs, " "); got != c.want {
			t.Errorf("%s %s: %s, want %s", c.preset, c.set, got, c.want)
		}
	}
}

func TestChangedCostsCutBuiltInArmiesDown(t *testing.T) {
	c := compiled(t, heralds, "unit.wraiths.cost=7")
	elite := &c.Armies[slices.Index(c.InPlay.Armies.Rows.IDs(), "undead_elite")]
	simtest.Equal(t, "units left", elite.Units.Len(), 8)
	simtest.Equal(t, "points unspent", c.Unspent(&elite.Muster), 2)
	simtest.Equal(t, "the output says so", strings.Contains(strings.Join(c.StandIns(), ";"), "undead_elite"), true)
}

func TestCheaperUnitsLeaveBuiltInArmiesShort(t *testing.T) {
	const short = "undead_elite, undead_elite_graves, undead_elite_plague, undead_riders, undead_riders_graves, " +
		"undead_riders_plague, which leave enough points unspent"
	notice := func(set ...string) string { return strings.Join(compiled(t, heralds, set...).StandIns(), "; ") }
	if usual := notice(); strings.Contains(usual, "unspent") ||
		!strings.HasPrefix(usual, "every characteristic of every Undead, Daqan and Uthuk unit;") {
		t.Errorf("the usual notice is %q", usual)
	}
	if changed := notice("unit.wraiths.cost=4"); !strings.Contains(changed, short) {
		t.Errorf("with cheap Wraiths the notice is %q", changed)
	}
}

func TestValuesOutOfPlayAreIdle(t *testing.T) {
	for _, c := range []struct {
		set        []string
		idle, live []string
	}{
		{nil, []string{"lore_card.wither"}, []string{"unit.wraiths", "icon.possess", "fords", "bloodthirst", "graveyard.cost"}},
		{[]string{"factions=daqan,uthuk"},
			[]string{"unit.wraiths", "icon.blight", "blight.limited", "graveyard.cost", "goal.dread_standard"},
			[]string{"unit.obscenes", "lore_card.ward"}},
		{[]string{"factions=undead,daqan", "maps=ridge,village", "lore.cards=false", "armies=undead_elite"},
			[]string{"fords", "bloodthirst", "lore.cost_shift", "icon.plaguelands", "plaguelands.cost"},
			[]string{"lore.cards", "icon.blight"}},
	} {
		idle := compiled(t, heralds, c.set...).Idle()
		for _, id := range slices.Concat(c.idle, c.live) {
			if want := slices.Contains(c.idle, id); slices.Contains(idle, id) != want {
				t.Errorf("with %v, %s is idle: %t", c.set, id, !want)
			}
		}
	}
}

func TestColumnsImplyWhomAStepIsFor(t *testing.T) {
	const lore, command, unit = "lore_card.haste.effect", "command.wedge.effect", "unit.wraiths.abilities"
	for _, c := range [][3]string{
		{lore, "heal 1; heal 2", "aim own wounded unit; heal 1; aim own wounded unit; heal 2"},
		{lore, "deal 1 damage within 2; heal 1", "aim enemy unit within 2; damage 1; aim own wounded unit; heal 1"},
		{lore, "Deal 2 damage; place a graveyard", "aim enemy unit; damage 2; aim clear hex; place graveyard"},
		{lore, "aim unit; deal 2 damage", "aim unit; damage 2"},
		{lore, "may (heal (round plus 1))", "may (aim own wounded unit; heal (round plus 1))"},
		{lore, "each own unit (heal 1); heal 2", "each own unit (heal 1); aim own wounded unit; heal 2"},
		{command, "order 3 infantry; move 1 more; add 1 die", "order 3 infantry; orders move 1 more; orders add 1 die"},
		{unit, "when self eliminates (heal 1)", "when self eliminates (aside (target self; heal 1))"},
		{unit, "commit lore (heal 1)", "commit lore (recover 1)"},
	} {
		reading := func(text string) string { return compiled(t, heralds, c[0]+"="+text).Code.Reading(c[0]) }
		if bare, spelled := reading(c[1]), reading(c[2]); bare != spelled || bare == "" {
			t.Errorf("%s reads as %q, want %q", c[1], bare, spelled)
		}
	}
}

func TestADeckThatRemovesAReplacedCardRemovesItsSuccessor(t *testing.T) {
	c := compiled(t, heralds, "lore_deck.undead_withering.remove=second_chance second_chance haste haste")
	graves := CardID(slices.Index(c.InPlay.LoreCards.Rows.IDs(), "open_graves"))
	simtest.Equal(t, "in the standard deck", c.LoreDecks[c.StandardDeck(0)].Holds[1].Has(graves), true)
	simtest.Equal(t, "in the customized deck", c.LoreDecks[0].Holds[0].Has(graves), false)
	simtest.Equal(t, "cards", c.LoreDecks[0].Cards.Len(), 20)
}

func TestBoostsAreWorkedOutAgainOnlyForWhatTheyRead(t *testing.T) {
	simtest.Equal(t, "built-in boosts that can change", compiled(t, heralds).Boosts.Fickle|compiled(t, heralds).Boosts.Passing, 0)
	for text, want := range map[string]Basis{"for units on hill": OnGround, "for own units adjacent": OnNeighbours,
		"while self is wounded": OnWounds, "while self is ordered": OnOrders,
		"while behind": OnScore, "while my lore > 2": OnAnything} {
		for basis, traits := range compiled(t, heralds, "unit.wraiths.abilities=boost dice 1 "+text).Boosts.On {
			if traits.Has(BonusDice) != (Basis(basis) == want) {
				t.Errorf("%s: basis %d is %t", text, basis, traits.Has(BonusDice))
			}
		}
	}
}
