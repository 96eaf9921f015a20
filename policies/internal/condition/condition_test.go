package condition

import (
	"slices"
	"strings"
	"testing"

	"github.com/augur/augur/sim"
)

var scope = Scope{Noun: "fact", Facts: []sim.FactInfo{
	{ID: "damage"}, {ID: "cost"}, {ID: "kills"}, {ID: "round"},
	{ID: "card", Names: []string{"ogre", "wood_elf", "orc"}},
	{ID: "target", Names: []string{"orc", "wood_elf"}},
	{ID: "team", Names: []string{"orcs"}},
}}

// values: damage 30, cost -4, no kills, round 3, both card and target "wood_elf", and no team.
var values = []int32{30, -4, 0, 3, 2, 2, 0}

func TestMeaning(t *testing.T) {
	for want, conditions := range map[bool][]string{
		true: {
			"damage", "not kills", "!kills", "kills == false", "damage == true", "damage >= 30", "30 <= damage",
			"cost < damage", "cost == -4",
			"damage * 0.1 == 3", "damage == 030", `card == "wood//elf"`, "damage / 4 == 7.5", "damage / 9 * 3 == 10",
			"damage / cost < -7", "damage / kills == 0", "damage % kills == 0",
			"damage % 7 == 2", "damage > 29.5", "1 < round < 4", "round in [1, 3]", "round in 2..3",
			"round not in 4..9", "abs(cost) == 4",
			"min(damage, 9, round) == 3", "max(cost, -9) == cost", "round % 2", "3 <= round <= 3", "kills < 2 < round",
			"0 < round < damage < 31", "kills or damage and round", "not (damage > 40)", "damage - 2 * round == 24",
			`card == "wood_elf"`, `card == "Wood Elf"`, `"wood_elf" == card`, "card == wood_elf",
			"card == “wood_elf” AND Damage ≥ 3",
			`card in ["ogre", "wood_elf"]`, `card not in ["orc"]`, "card == target", `team == "none"`,
			`team != "orcs"`, "card",
			"damage * 1e9 * 1e9 * 1e9 > 0", "cost * 1e9 * 1e9 * 1e9 < 0",
			strings.Repeat("damage * 0.001 + ", 99) + "0.03 == 3",
		},
		false: {
			"kills", "damage > 30", "damage != 30", "damage < cost", "4 > round > 3", "round == 010", "round in 4..9",
			"kills and damage or kills",
			`card == "ogre"`, `card == "none"`, "card != target", "team", "false",
		},
	} {
		for _, text := range conditions {
			test, err := Compile(text, scope)
			if err != nil {
				t.Fatalf("%s: %v", text, err)
			}
			if test(values) != want {
				t.Errorf("%s is not %t", text, want)
			}
			if testing.AllocsPerRun(1, func() { test(values) }) > 0 {
				t.Errorf("%s allocates", text)
			}
		}
	}
}

func TestRangesAgreeWithTheTest(t *testing.T) {
	for text, want := range map[string]struct {
		ranges int
		exact  bool
	}{
		"damage > 2": {1, true}, "damage >= 2 && cost < 1": {2, true}, "damage <= 2 and cost != 0 and kills == 1": {3, true},
		`card == "Wood Elf"`: {1, true}, `card != "ogre" and damage > cost`: {1, false}, `card == "none"`: {0, false},
		"damage > 2 or cost > 2": {0, false}, "0 < damage < 3": {1, false}, "damage > 1.5": {0, false},
		"damage + 2": {0, false},
	} {
		c, err := Analyse(text, scope)
		if err != nil || len(c.Ranges) != want.ranges || c.Exact != want.exact {
			t.Fatalf("%s: %d ranges, exact %t, error %v", text, len(c.Ranges), c.Exact, err)
		}
		rand := sim.LuckOf(1, 1).Stream(0)
		for range 500 {
			all, read := make([]int32, len(values)), make([]int32, len(values))
			for fact, info := range scope.Facts {
				if all[fact] = int32(rand.Below(7) - 3); info.Names != nil {
					all[fact] = int32(rand.Below(len(info.Names) + 1))
				}
			}
			for _, fact := range c.Reads {
				read[fact] = all[fact]
			}
			holds := !slices.ContainsFunc(c.Ranges, func(r Range) bool { return !r.Holds(read) })
			if meets := c.Test(all); meets != c.Test(read) || meets && !holds || c.Exact && holds && !meets {
				t.Fatalf("%s is %t for %v, and its ranges %t", text, meets, all, holds)
			}
		}
	}
}

func TestRefusals(t *testing.T) {
	doubling := "round"
	for range 60 {
		doubling = "(0 < " + doubling + " < 2)"
	}
	for text, want := range map[string]string{
		"damge > 2":                       `unknown fact "damge"; did you mean "damage"`,
		`card == "ogr"`:                   `unknown card "ogr"; did you mean "ogre"`,
		`card in ["orc", "wod elf"]`:      `did you mean "wood_elf"`,
		"false and damge":                 "unknown fact",
		"damage == 7 or 11":               "11 alone is neither",
		"damage == 7 and -1":              "alone is neither",
		"not 3":                           "alone is neither",
		"2 + 5":                           "alone is neither",
		`card == "orc" or "ogre"`:         "text where a number is needed",
		"damage == (7 or 11)":             "not a number",
		"damage // 2 >= 8":                "cannot hold //",
		"damage /* 2 */ >= 8":             "cannot hold /*",
		`card == "orc" // or`:             "cannot hold //",
		"damage # 2":                      "cannot read",
		"damage in 25..20":                "25..20 is empty",
		"damage not in 1..-1":             "is empty",
		"damage in [7-11]":                "FACT in 7..11",
		"damage == 7-11":                  "FACT in 7..11",
		"damage in []":                    "square brackets",
		"25 <= damage <= 20":              "25 <= damage <= 20 is empty",
		"20 > damage >= 20":               "is empty",
		"cost < 9 < damage < 3":           "is empty",
		"damage >= 7 <= 11":               "two fixed numbers",
		"damage >= 7 <= round":            "point both ways",
		"7 <= damage >= 11":               "point both ways",
		"damage == cost == 0":             "not a number",
		"damage = 2":                      "compare with ==",
		"not damage > 2":                  "put brackets",
		"card > 2":                        "is a name",
		"card == 2":                       "in quotes",
		`damage == "ogre"`:                "text where a number is needed",
		"round in 3":                      "square brackets",
		"damage > 0.00000001":             "six decimals",
		"(damage > 2":                     "brackets and quotes",
		" ":                               "empty",
		"now() > 0":                       "may hold only",
		"all(1..1000000000, # > 0)":       "may hold only",
		"damage ** 99 > 0":                "may hold only",
		`card matches "(a+)+"`:            "may hold only",
		"let x = 1; x":                    "may hold only",
		"card.name":                       "may hold only",
		doubling:                          "not a number",
		strings.Repeat("kills or ", 9000): "over the limit",
	} {
		if _, err := Compile(text, scope); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.40s: got %v, want %q", text, err, want)
		}
	}
}

func TestAbsentNameMatchesNothing(t *testing.T) {
	lenient, absent := scope, ""
	lenient.Absent = func(fact, name string) { absent = fact + "." + name }
	test, err := Compile(`team == "Dark Elves"`, lenient)
	if err != nil || test(values) || absent != "team.dark_elves" {
		t.Errorf("error %v, absent %q", err, absent)
	}
}

func FuzzCompile(f *testing.F) {
	for _, seed := range []string{`card in ["ogre"] and damage / cost % 3 > -1.5`, "not (1 < round <= max(cost, 2))",
		"card == target"} {
		f.Add(seed, int32(7))
	}
	f.Fuzz(func(_ *testing.T, text string, n int32) {
		if test, err := Compile(text, scope); err == nil {
			test([]int32{n, -n, 0, 1, 3, 0, 1})
		}
	})
}
