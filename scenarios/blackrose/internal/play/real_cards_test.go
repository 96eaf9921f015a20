package play

import (
	"fmt"
	"strings"
	"testing"

	"github.com/augur/augur/scenarios/blackrose/internal/board"
	"github.com/augur/augur/scenarios/blackrose/internal/content"
	"github.com/augur/augur/sim/cards"
	"github.com/augur/augur/sim/simtest"
)

// The core Events, the core Personal Spells and the pictured Commands must each change just what their sources say.

// stockedTable has three mages in the centre with 3 points each. Ann has 2 of Bob's damage and 1 of the Rose's, Bob has
// a Cadaver and a card, and Cat has a solved Quest and a Trophy.
func stockedTable(t *testing.T, set ...string) *table {
	t.Helper()
	tb := newTable(t, "core", append(set, "slot.second_moon=15")...)
	tb.do(bob, "summon cadaver; draw 1")
	tb.wound(ModelID(ann), 0, 2, 0, 1)
	tb.Points[ann], tb.Points[bob], tb.Points[cat] = 3, 3, 3
	tb.Mages[cat].Solved, tb.Mages[cat].Trophies[ann] = 1, 1
	return tb
}

var gaugeNames = strings.Fields("ann bob cat rose ann_damage bob_damage cat_damage black cubes hands evocations upgrades " +
	"quests solved jinxes away roses_trophies locked")

func (tb *table) gauges() []int {
	var black, cubes, hands, upgrades, quests, solved, jinxes, away, locked int
	for _, room := range tb.Rooms {
		black, cubes = black+int(room.Instability.Of[tb.Rose]), cubes+room.Instability.Besides(tb.Rose)
	}
	for _, model := range tb.Models {
		upgrades += model.Upgrades.Len()
	}
	for _, mage := range tb.Mages {
		hands, quests, solved = hands+mage.Hand.Len(), quests+mage.Quests.Len(), solved+int(mage.Solved)
		jinxes, locked = jinxes+mage.Jinxes.Len(), locked+int(mage.LockedCubes)
	}
	away = tb.Players - (tb.Occupants[board.Centre] & tb.playersInLodge()).Len()
	return []int{int(tb.Points[ann]), int(tb.Points[bob]), int(tb.Points[cat]), int(tb.Points[tb.Rose]), tb.damageOn(ann),
		tb.damageOn(bob), tb.damageOn(cat), black, cubes, hands, (tb.InPlay & EvocationModels).Len(), upgrades, quests,
		solved, jinxes, away, int(tb.TrophiesOf(tb.Rose)), locked}
}

// changesBy lists the gauges that something moves.
func (tb *table) changesBy(act func()) string {
	before := tb.gauges()
	act()
	var changes []string
	for i, now := range tb.gauges() {
		if now != before[i] {
			changes = append(changes, fmt.Sprintf("%s%+d", gaugeNames[i], now-before[i]))
		}
	}
	return strings.Join(changes, " ")
}

func TestTheCoreEvents(t *testing.T) {
	// Bob then resolves an effect or, after a colon, casts it as a spell of a type.
	type event struct{ then, want string }
	events := map[string]event{
		"hidden_resources":       {"banish", "bob+1 away+1"},
		"black_thorns":           {"", "evocations-1"},
		"rebirth_at_sunset":      {"", "black+6"},
		"rebirth_at_noon":        {"", "black+6"},
		"rebirth_at_dawn":        {"", "black+6"},
		"gift_to_fools":          {"", "hands+3"},
		"dislocation":            {"", "away+3"},
		"awakening":              {"", "black+5"},
		"puppeteer":              {"aim evocation; remove", "black+1 evocations-1"},
		"a_hard_lesson":          {"", "ann-1 bob-1 cat-1 away+3"},
		"undead_army":            {"", "evocations+3"},
		"black_overload":         {"instability 2", "black+1 cubes+2"},
		"midnight_rebirth":       {"", "black+2"},
		"abandonment":            {"target room crypt; use", "rose+1"},
		"battle":                 {"target room arena; use", "rose+1"},
		"clairvoyance":           {"target room the_abyss; use", "rose+1"},
		"growth":                 {"target room forge; use", "rose+1"},
		"knowledge":              {"target room sanctuary; use", "rose+1"},
		"instinct":               {"target room armory; use", "rose+1"},
		"illness":                {"", "black+2 away+3"},
		"vision":                 {"", "quests+3"},
		"wave_of_fatigue":        {"", "ann-1 cat-1 hands-1"},
		"revolt_of_the_servants": {"", "ann-1 cat-1 bob_damage+2"},
		"tribute_of_the_command": {"", "ann_damage+5 bob_damage+3 cat_damage+1"},
		"renovation":             {"", "cubes+2 roses_trophies+1"},
		"reward_the_slothful":    {"", "ann+1 bob+1"},
		"only_war":               {"contingency:gain 1", "bob+1 bob_damage+2"},
		"only_peace":             {"combat:gain 1", "bob+1 bob_damage+1"},
		"assault":                {"combat:aim mage where solved; damage 1", "cat_damage+2"},
		"manipulating_the_past":  {"", "ann-3 bob-3 solved-1"},
		"pledge":                 {"", "ann_damage+3 bob_damage+3 cat_damage+3"},
		"gold_to_the_king":       {"", "ann+2"},
		"woe":                    {"", "bob_damage+2 cat_damage+2"},
		"infinite_knowledge":     {"look 1 at quests; solve_quest; lose points minus 5", "bob+2 rose+1 solved+1"},
		"immortals":              {"aim evocation; damage 9 by_rose", ""},
		"false_mercy":            {"", "ann_damage-2 bob_damage+2 cat_damage+2"},
		"dominion":               {"aim mage where solved; defeat", "away+1 roses_trophies+1"},
		"power_infusion":         {"", "ann-2 bob-2 cat-2 hands+3"},
	}
	for id, e := range events {
		kind, spell, cast := strings.Cut(e.then, ":")
		set := []string{"avatar=none", "room.*.ruined="}
		if cast {
			set = append(set, "spell.frenzy.light_type="+kind, "spell.frenzy.light="+spell, "spell.frenzy.unstable=false")
		}
		tb := stockedTable(t, set...)
		simtest.Equal(t, id, tb.changesBy(func() {
			row := tb.row(content.EventTable, id)
			if tb.placeEvent(row, 0, true); tb.Events[row].Phase == content.AlwaysEvent {
				tb.settle()
				tb.refresh()
				tb.at(cards.RoundStart)
			} else {
				tb.applyEvents(tb.Events[row].Phase)
				tb.settle()
			}
			if cast {
				tb.play(bob, 0, "frenzy", light)
			} else {
				tb.do(bob, e.then)
			}
		}), e.want)
	}
}

func TestTheCoreEventDecks(t *testing.T) {
	tb := newTable(t, "no-avatar")
	for moon, want := range []int{24, 24, 29} {
		deck, paid := &tb.Decks.Events[moon], 0
		for i := range deck.Len() {
			paid += tb.Events[deck.At(i)].RevealPoints
		}
		simtest.Equal(t, "cards, and what they pay on being drawn", [2]int{deck.Len(), paid}, [2]int{13, want})
	}
}

func TestRemembrance(t *testing.T) {
	tb := newTable(t, "core", "avatar=none")
	tb.Moon = lastMoon
	tb.Resolve(tb.Events[tb.row(content.EventTable, "remembrance")].Effect, tb.Rose, tb.AvatarModel, fromEvent)
	tb.settle()
	for moon, drawn := range []int{1, 1, 0} {
		simtest.Equal(t, "Events drawn", tb.Decks.Events[moon].Len()-tb.EventDecks[moon].Cards.Len(), drawn)
	}
}

func TestTheCorePersonalSpells(t *testing.T) {
	for _, c := range []struct {
		spell        string
		side         uint8
		before, want string
	}{
		{"assembly_line", light, "", "ann+1 bob_damage+2 cubes+1 evocations+1 upgrades+1"},
		{"assembly_line", dark, "summon pharaoh; target summoned; upgrade muscular_implant", "cubes+1"},
		{"wanderers_dream", light, "", "bob_damage+3 cubes+1 evocations+1"},
		{"wanderers_dream", dark, "aim mage where solved; attach umbra", "bob_damage+1 cubes+1"},
		{"evil_eye", light, "", "ann+1 jinxes+1"},
		{"evil_eye", dark, "look 1 at quests", "ann+1"},
		{"cube_of_lamentations", light, "", "ann_damage+1 bob_damage+2 cat_damage+2"}, // the Succubus takes 1
		{"cube_of_lamentations", dark, "", "ann_damage+2 bob_damage+3"},
		{"cube_of_lamentations", dark, "suffer 5", "ann+2 bob+2 rose+4 ann_damage-8 away+1 roses_trophies+1"},
	} {
		tb := stockedTable(t, "avatar=none")
		tb.do(ann, c.before)
		simtest.Equal(t, c.spell, tb.changesBy(func() { tb.play(ann, 0, c.spell, c.side) }), c.want)
		if c.spell == "assembly_line" && c.side == dark {
			simtest.Equal(t, "her evocation", tb.CardOf(tb.evocation(ann)).Name, "Colossus")
		}
	}
}

func TestThePicturedCommands(t *testing.T) {
	for _, c := range []struct{ name, avatar, want string }{
		{"Lesser Pledge", "devi", "ann-1 bob-1 cat-1"},
		{"Pale Moon", "hastur", "locked+15"},
		{"Alchemical Energy", "rubedo", "cubes-1"},
		{"Spinning", "parcae", "ann_damage+2 bob_damage+2 cat_damage+2 evocations-1"},
		{"Chokeslam", "cacus", "evocations+1"},
	} {
		tb := stockedTable(t, "avatar="+c.avatar, "duality.drain_always=false", "avatar.rubedo.effect=")
		tb.fill(centre, 1)
		tb.stackCommand(c.name)
		simtest.Equal(t, c.name, tb.changesBy(func() { tb.playCommand(); tb.settle() }), c.want)
		for _, deck := range tb.Decks.Commands {
			simtest.Equal(t, "Commands in a moon", deck.Len(), 10)
		}
	}
}

func TestSpinningsTrapCountsTheEvents(t *testing.T) {
	tb := newTable(t, "strands-of-destiny")
	tb.showEvents("tithe", "first_toll", "second_toll")
	tb.stackCommand("Spinning")
	tb.do(ann, "command_trap")
	simtest.Equal(t, "damage", tb.damageOn(ann), 3)
}
