package content

import (
	"os"
	"strings"
	"testing"

	"github.com/augur/augur/sim/simtest"
)

func init() { Sheet.Files = os.DirFS("../..") }

func TestBadScenariosAreRefused(t *testing.T) {
	for _, c := range []struct{ preset, set, want string }{
		{"core", "factions=hokqan", "not in this scenario"},
		{"core", "heroes=hanzo,ronja", "two seats"},
		{"core", "heroes=hanzo factions=krowh", "leads the Mohyar"},
		{"core", "nemesis.force=kraken", "no Arch-Nemesis"},
		{"arch-nemesis", "nemesis.force=kraken,none", "mixes or repeats"},
		{"core", "enemy.oda.clash_3=KXY", "no die has the letter"},
		{"core", "enemy.oda.clash_3=", "no Clash dice"},
		{"core", "map.c1.q=5 map.c1.r=5", "cannot be reached"},
		{"core", "map.capital.four_players=waste", "exactly one capital"},
		{"core", "tile.zeegard.copies=0 tile.dawngaard.copies=0", "3 Sea Towers"},
		{"core", "faction.krowh.copies=0", "3 factions"},
	} {
		_, err := Compile(simtest.Scenario(t, Sheet, c.preset, strings.Fields(c.set)...))
		if err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s: got %v, want a message with %q", c.set, err, c.want)
		}
	}
}

// The quick test of a price must agree with paying it.
func TestWhatIsAffordedCanBePaid(t *testing.T) {
	for _, price := range []Price{{Named: Stock{Food: 2}}, {Named: Stock{4, 2, 0}}, {Anything: 5}, {SaltOrPlunder: 2},
		{Named: Stock{2, 0, 3}, Anything: 1}} {
		for i := range 1000 {
			held := Stock{i % 10, i / 10 % 10, i / 100}
			if left := held.After(&price); held.Affords(&price) == left.owes() {
				t.Fatalf("%v for %+v leaves %v, but Affords says %t", held, price, left, left.owes())
			}
		}
	}
	simtest.Equal(t, "7 Salt, 3 Plunder and 1 Food, all exchanged", Stock{7, 3, 1}.AllExchanged(), Stock{8, 5, 4})
}

func TestTextThatCanNeverActIsRefused(t *testing.T) {
	for set, want := range map[string]string{
		"feat.drill.perks=gain 2 salt":                         "nothing sets it off",
		"feat.drill.perks=at action (reroll 1 blanks)":         "it works only at",
		"feat.drill.perks=at after_roll (add 1 red)":           "it works only at",
		"feat.drill.perks=at after_hero_roll (cancel 1 skull)": "it works only at",
		"feat.drill.perks=at action (damage 2)":                "nothing is aimed at",
		"item.charm.perks=at game_start (gain 1)":              "never comes",
		"item.charm.perks=at omens_phase (gain 1)":             "never comes",
		"item.charm.perks=at action (advance)":                 "only on a Legion",
		"item.charm.perks=when foe scores (gain 1)":            "only to players",
		"tile.rigga.effect=aim enemy hex; slay 1 troop":        "hostile",
		"tile.rigga.effect=pay flip (gain 1)":                  "only on a Feat",
		"tile.rigga.effect=deal 2 skulls":                      "it works only at",
		"tile.krowh_home.effect=gain 1":                        "never explored",
		"enemy.oda.on_retarget=chaos gains 1":                  "no Target",
		"quest.ramparts.face_up=at round_end (gain 1)":         `no "you"`,
		"quest.ramparts.goals=0":                               "never solved",
	} {
		_, err := Compile(simtest.Scenario(t, Sheet, "core", set))
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want a message with %q", set, err, want)
		}
	}
}
