package play

import (
	"cmp"
	"slices"
	"strings"
	"testing"

	"github.com/augur/augur/scenarios/uprising/internal/board"
	"github.com/augur/augur/scenarios/uprising/internal/content"
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/simtest"
	"github.com/augur/augur/sim/spec"
)

// Each of the core game's Feats, Items and Quests has a test, in the three files named for them.

// The dice, by their rows.
const (
	black = iota
	purple
	red
	blue
	yellow
	white
)

var (
	skull, shield, bolt = content.Symbols{Skulls: 1}, content.Symbols{Shields: 1}, content.Symbols{Bolts: 1}
	// leaders names a Hero of each faction.
	leaders = map[string]string{"druwhn": "syndra", "duerkhar": "baranth", "krowh": "khaal", "mohyar": "hanzo", "any": "syndra"}
)

// table is a scene with the real cards, in which every die is blank and seat 1 has one card, 6 of each resource,
// and its Hero at home. A Druid's Aether stops each round of combat once the dice lie.
type table struct {
	*scene
	own  *Player
	home board.Hex
	id   string
	// ground and garrisons change what fight sets up.
	ground    content.Terrain
	garrisons int
}

type cardTests map[string]func(*table)

// run also requires a test for every row of a table, but for some.
func (tests cardTests) run(t *testing.T, name string, hold func(*table), unknown ...string) {
	scenario := simtest.Scenario(t, content.Sheet, "core")
	rows := scenario.Rows(content.Sheet.Tables[slices.IndexFunc(content.Sheet.Tables,
		func(t *spec.Table) bool { return t.Name == name })])
	for _, row := range rows {
		if slices.Contains(unknown, row.ID) || row.Get("copies").Int() == 0 || name == "feats" && row.StandIn() {
			continue
		}
		t.Run(row.ID, func(t *testing.T) {
			hero := "syndra"
			if name == "feats" {
				if hero = row.Get("hero").String(); hero == "any" {
					hero = leaders[row.Get("faction").String()]
				}
			}
			tb := newTable(t, scenario, hero, row.ID)
			hold(tb)
			tests[row.ID](tb)
		})
	}
}

func newTable(t *testing.T, scenario *spec.Scenario, hero, id string) *table {
	scenario, err := scenario.With(spec.Setting{ID: "heroes", Value: hero}, spec.Setting{ID: "difficulty", Value: "rebel"})
	if err != nil {
		t.Fatal(err)
	}
	sc := sceneOf(t, scenario)
	for seat := range sc.AllSeats().All {
		p := &sc.Seats[seat]
		p.FeatDeck, p.Feats = p.FeatDeck|p.Feats, 0
		sc.countPerks(seat)
	}
	for colour := range sc.Colours {
		sc.load(colour, content.Symbols{})
	}
	sc.setAether(0, 1)
	return &table{scene: sc, own: &sc.Seats[0], home: sc.Homes[0], id: id}
}

func find[T any](all []T, name func(T) string, id string) content.Card {
	return content.Card(slices.IndexFunc(all, func(one T) bool { return spec.ID(strings.ReplaceAll(name(one), "'", "")) == id }))
}

func (tb *table) feat() content.Card {
	return find(tb.HeroOf(0).Feats, func(f content.Feat) string { return f.Name }, tb.id)
}

func (tb *table) item(id string) content.Card {
	return find(tb.Items, func(i content.Item) string { return i.Name }, id)
}

func (tb *table) quest(id string) content.Card {
	return find(tb.Quests, func(q content.Quest) string { return q.Name }, id)
}

func (tb *table) give(seat sim.Actor, id string) {
	tb.ItemDeck.Remove(tb.item(id))
	tb.holdItem(seat, tb.item(id))
}

func (tb *table) stockMarket(ids ...string) {
	for _, id := range ids {
		tb.ItemDeck.Remove(tb.item(id))
		tb.Market.Add(tb.item(id))
	}
}

// use picks the card where it is on offer, and then the moves with some phrases.
func (tb *table) use(then ...string) {
	tb.Helper()
	for _, m := range tb.Turn().Moves {
		if Unpack(m).Kind == UseCard {
			tb.Play(m)
			tb.Do(then...)
			return
		}
	}
	tb.Fatalf("no card is offered among %q", tb.Offered())
}

func (tb *table) useInTurn(then ...string) {
	tb.Helper()
	tb.ask(TakeAction, 0)
	tb.use(then...)
}

func isUse(m sim.Move) bool { return Unpack(m).Kind == UseCard }

func (tb *table) expectOffered(want bool) {
	tb.Helper()
	simtest.Equal(tb, "the card is offered", slices.ContainsFunc(tb.Turn().Moves, isUse), want)
}

// fight starts a round between some Units and three Garrisons at home, on no terrain, where Archery is WWW and Clash BBYYW.
func (tb *table) fight(round content.Round, n int, unit string) {
	tb.Spaces[tb.home].Terrain = cmp.Or(tb.ground, content.IceWaste)
	tb.units(0, tb.home, n, unit)
	tb.setGarrisons(tb.home, cmp.Or(tb.garrisons, MaxGarrisons))
	tb.Combat = Combat{}
	tb.run(func() {
		tb.contest(tb.home)
		tb.Combat.round = round
	})
}

// win has a Unit whose die shows a Skull destroy one Garrison.
func (tb *table) win(unit string, colour int) {
	tb.garrisons = 1
	tb.load(colour, skull)
	tb.fight(content.Clash, 1, unit)
	tb.keepRoll()
}

func (tb *table) keepRoll() { tb.Do("keeps the roll") }
func (tb *table) heroAway() { tb.own.HeroAt = tb.Capital }

// aimAt picks a thing by its index.
func (tb *table) aimAt(index ...uint8) {
	tb.Helper()
	for _, i := range index {
		tb.Play(move(Choose, i))
	}
}

func (tb *table) expectDice(want string) {
	tb.Helper()
	simtest.Equal(tb, "dice", tb.Letters(tb.Combat.Sides[0].Dice), want)
}

func (tb *table) expectRoll(side, skulls, shields, bolts int) {
	tb.Helper()
	simtest.Equal(tb, "the roll", tb.Combat.Sides[side].Shown.Symbols, content.Symbols{Skulls: skulls, Shields: shields,
		Bolts: bolts})
}

func (tb *table) expectHeroRoll(skulls, shields, bolts int) {
	tb.Helper()
	simtest.Equal(tb, "the roll", tb.Hero.Shown.Symbols, content.Symbols{Skulls: skulls, Shields: shields, Bolts: bolts})
}

func (tb *table) expectStock(salt, plunder, food int) {
	tb.Helper()
	simtest.Equal(tb, "stock", tb.own.Stock, stock(salt, plunder, food))
}

func (tb *table) expect(what string, got, want int) {
	tb.Helper()
	simtest.Equal(tb, what, got, want)
}

func (tb *table) count(h board.Hex, unit string) int {
	return tb.Spaces[h].Army.Count(tb.kind(0, unit))
}

// rollForOmens has a Hero with one die each of Might, Magic, Leadership and Guile roll outside combat.
func (tb *table) rollForOmens() { tb.run(func() { tb.rollHero(0, 0, tb.OmenGoals, content.ForOmens) }) }
