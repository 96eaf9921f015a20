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

// The real cards that the tables do not yet hold, as one fan's transcription (bbcastle15/BRWR) and the booklets give
// them. Each is typed in, and must change just what it says.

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
	type event struct{ text, then, want string }
	events := map[string]event{
		"Hidden Resources":  {"when mage jailed (award 1)", "banish", "bob+1 away+1"},
		"Black Thorns":      {"each evocation (damage 2)", "", "evocations-1"},
		"Rebirth at Sunset": {"each room green grey (instability 1)", "", "black+6"},
		"Rebirth at Noon":   {"each room blue purple (instability 1)", "", "black+6"},
		"Rebirth at Dawn":   {"each room red yellow (instability 1)", "", "black+6"},
		"Gift to Fools":     {"each player (may (look 1 at library))", "", "hands+3"},
		"Dislocation":       {"each player (may (aim room other; jump))", "", "away+3"},
		"Awakening":         {"target centre; instability 5", "", "black+5"},
		"Puppeteer": {"when evocation lost (target scene; instability 1)", "aim evocation; remove",
			"black+1 evocations-1"},
		"A Hard Lesson":    {"each player (lose 1; aim room by_cell; jump)", "", "ann-1 bob-1 cat-1 away+3"},
		"Undead Army":      {"each player (may (summon cadaver))", "", "evocations+3"},
		"Black Overload":   {"when mage places (target scene; instability 1)", "instability 2", "black+1 cubes+2"},
		"Midnight Rebirth": {"target centre; instability 2", "", "black+2"},
		"Illness":          {"each room where any mage near 0 (instability 2); each mage (banish)", "", "black+2 away+3"},
		"Vision":           {"each player (look 1 at next_quests)", "", "quests+3"},
		"Wave of Fatigue":  {"each mage (discard 1; lose short)", "", "ann-1 cat-1 hands-1"},
		"Revolt of the Servants": {"each mage (if any evocation theirs (damage total strength of evocations theirs) " +
			"else (lose 1))", "", "ann-1 cat-1 bob_damage+2"},
		"Tribute of the Command": {"each player (may (suffer 1; aim evocation; activate))", "",
			"ann_damage+5 bob_damage+3 cat_damage+1"},
		"Renovation": {"each mage where trophies (they_pick (steal_trophy; as_target (instability 2)) ())", "",
			"cubes+2 roses_trophies+1"},
		"Reward the Slothful": {"each mage where no quests (award 1)", "", "ann+1 bob+1"},
		"Only War": {"when mage resolves contingency protection (damage 2)", "contingency:gain 1",
			"bob+1 bob_damage+2"},
		"Only Peace":            {"when mage resolves combat trap (damage 1)", "combat:gain 1", "bob+1 bob_damage+1"},
		"Assault":               {"boost combat_damage 1 for mages", "combat:aim mage where solved; damage 1", "cat_damage+2"},
		"Manipulating the Past": {"each mage (forfeit_quest; if not done (lose 3))", "", "ann-3 bob-3 solved-1"},
		"Pledge":                {"each mage (damage 3)", "", "ann_damage+3 bob_damage+3 cat_damage+3"},
		"Gold to the King":      {"each mage where crown (award 2)", "", "ann+2"},
		"Woe":                   {"each mage (convert_damage 4; if not done (damage 2))", "", "bob_damage+2 cat_damage+2"},
		"Infinite Knowledge": {"when mage solves (award 2; gain 1)",
			"look 1 at quests; solve_quest; lose points minus 5", "bob+2 rose+1 solved+1"},
		"Immortals": {"each evocation (heal 30); boost armour 30 for evocations", "aim evocation; damage 9 by_rose", ""},
		"False Mercy": {"each mage (heal 30 not_rose; if no rose_damage (damage 2))", "",
			"ann_damage-2 bob_damage+2 cat_damage+2"},
		"Dominion":       {"when mage takes_trophy (steal_trophy)", "aim mage where solved; defeat", "away+1 roses_trophies+1"},
		"Power Infusion": {"each player (may pay 2 (look 1 at forgotten))", "", "ann-2 bob-2 cat-2 hands+3"},
	}
	for colour, room := range map[string]string{"grey": "crypt", "red": "arena", "blue": "the_abyss", "green": "forge",
		"yellow": "sanctuary", "purple": "armory"} {
		events["The toll on "+colour] = event{"when anyone uses " + colour + " (gain 1)",
			"target room " + room + "; use", "rose+1"}
	}
	for name, e := range events {
		kind, spell, cast := strings.Cut(e.then, ":")
		set := []string{"avatar=none", "event.plain_tithe.phase=always", "event.plain_tithe.effect=" + e.text}
		if cast {
			set = append(set, "spell.frenzy.light_type="+kind, "spell.frenzy.light="+spell, "spell.frenzy.unstable=false")
		} else if strings.HasPrefix(name, "The toll") {
			set = append(set, "room.*.ruined=")
		}
		tb := stockedTable(t, set...)
		simtest.Equal(t, name, tb.changesBy(func() {
			tb.placeEvent(tb.row(content.EventTable, "plain_tithe"), 0, true)
			tb.settle()
			tb.refresh()
			if tb.at(cards.RoundStart); cast {
				tb.play(bob, 0, "frenzy", light)
			} else {
				tb.do(bob, e.then)
			}
		}), e.want)
	}
}

func TestRemembrance(t *testing.T) {
	tb := newTable(t, "core", "avatar=none", "event.*.effect=")
	tb.Moon = lastMoon
	tb.command("draw_event moon 1; draw_event moon 2")
	for moon, drawn := range []int{1, 1, 0} {
		simtest.Equal(t, "Events drawn", tb.Decks.Events[moon].Len()-tb.EventDecks[moon].Cards.Len(), drawn)
	}
}

func TestTheCorePersonalSpells(t *testing.T) {
	const lament = "aim room range 2; damage 2; summon succubus; suffer 2; if defeated (target summoned; activate strength 2)"
	for _, c := range []struct{ name, before, text, want string }{
		{"Assembly Line, light", "", "summon cadaver; target summoned; upgrade chosen; activate",
			"ann+1 bob_damage+2 evocations+1 upgrades+1"},
		{"Assembly Line, dark", "summon pharaoh; target summoned; upgrade muscular_implant",
			"aim own upgraded undead evocation; remove; if done (aim room; summon colossus; target summoned; upgrade chosen)",
			""},
		{"Wanderer's Dream, light", "",
			"aim mage; if no nightmare evocation attached (attach umbra); aim nightmare evocation attached; activate strength 2",
			"bob_damage+3 evocations+1"},
		{"Wanderer's Dream, dark", "aim mage where solved; attach umbra",
			"repeat 2 (may (aim nightmare evocation fresh; remove; if done (aim mage; attach umbra; target summoned; activate)))",
			"bob_damage+1"},
		{"Evil Eye, light", "", "aim mage range 2; steal 1; jinx chosen; walk 1", "ann+1 bob-1 jinxes+1"},
		{"Evil Eye, dark", "look 1 at quests", "either (drop_quest) (unjinx); if done (gain 1; look 1 at quests)", "ann+1"},
		{"Cube of Lamentations, light", "", lament, "ann_damage+1 bob_damage+2 cat_damage+2"}, // the Succubus takes 1
		{"Cube of Lamentations, dark", "", "aim model range 2; suffer 2; if defeated (gain 2) else (damage 3)",
			"ann_damage+2 bob_damage+3"},
		{"Cube of Lamentations, dark and fatal", "suffer 5", "aim model range 2; suffer 2; if defeated (gain 2) else (damage 3)",
			"ann+2 bob+2 rose+4 ann_damage-8 away+1 roses_trophies+1"},
	} {
		tb := stockedTable(t, "avatar=none", "spell.frenzy.unstable=false", "spell.frenzy.light="+c.text)
		tb.do(ann, c.before)
		simtest.Equal(t, c.name, tb.changesBy(func() { tb.play(ann, 0, "frenzy", light) }), c.want)
		if c.name == "Assembly Line, dark" {
			simtest.Equal(t, "her evocation", tb.CardOf(tb.evocation(ann)).Name, "Colossus")
		}
	}
}

func TestThePicturedCommands(t *testing.T) {
	for _, c := range []struct{ name, avatar, text, want string }{
		{"Lesser Pledge", "devi", "choose 1; jump; avatar_effect; each mage where duality (lose 1)", "ann-1 bob-1 cat-1"},
		{"Pale Moon", "hastur", "chase 1; each mage near 1 (trauma 5; brand)", "locked+15"},
		{"Alchemical Energy", "rubedo", "instability 2; chase 2; remove_instability 1; target self; heal 2", "black+1"},
		{"Spinning", "parcae", "target here; damage events", "ann_damage+1 bob_damage+1 cat_damage+1"},
		{"Chokeslam", "cacus", "heal 2; summon aruspice", "evocations+1"},
	} {
		tb := stockedTable(t, "avatar="+c.avatar, "duality.drain_always=false")
		tb.showEvents("tithe")
		simtest.Equal(t, c.name, tb.changesBy(func() { tb.command(c.text) }), c.want)
	}
}
