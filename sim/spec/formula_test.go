package spec

import (
	"slices"
	"strings"
	"testing"
)

var (
	partySheet   = &Sheet{Name: "party", Title: "Party", Files: testSheet.Files, Presets: []Preset{{}}}
	_            = partySheet.Param(Param{ID: "players", Type: Number(2, 5), Default: "4", Source: Printed})
	partyGoal    = partySheet.Param(Param{ID: "goal", Type: Number(1, 99), Default: "10", Source: Printed})
	partyUnits   = partySheet.Table(*testUnits)
	partyLibrary = Catalogue{partySheet, testSheet}
)

// openParty opens a file that extends "party", with ID=VALUE flags.
func openParty(text string, set ...string) (*Scenario, error) {
	s, err := partyLibrary.Open("s.yaml", StoredFiles(map[string][]byte{
		"s.yaml":    []byte("extends: party\n" + text),
		"units.csv": []byte("id,cost,effect\nogre,\"{2..3: 1, 4..5: $bite}\",hit $Bite\n"),
	}))
	for _, setting := range set {
		if id, value, _ := strings.Cut(setting, "="); err == nil {
			s, err = s.With(Setting{id, value, Where{File: "--set"}})
		}
	}
	if err == nil {
		err = s.Playable()
	}
	return s, err
}

func TestFormulasFollowTheirNumbersAndThePlayers(t *testing.T) {
	const bite = "numbers: {bite: 2}\n"
	for _, c := range []struct {
		file     string
		set      []string
		id, want string
	}{
		{bite + "set: {goal: $bite}", nil, "goal", "2"},
		{bite + "set: {goal: $bite}", []string{"Bite=7"}, "goal", "7"},
		{bite + "set: {goal: $bite}", []string{"goal=5", "bite=7"}, "goal", "5"},
		{bite + "set: {unit.ogre.dice: [1, $bite]}", []string{"bite=6"}, "unit.ogre.dice", "1,6"},
		{bite + "add: {units: units.csv}", []string{"bite=3"}, "unit.ogre.effect", "hit 3"},
		{bite + "add: {units: units.csv}", []string{"bite=3"}, "unit.ogre.cost", "3"},
		{bite + "add: {units: units.csv}", []string{"players=3"}, "unit.ogre.cost", "1"},
		{"set:\n  goal: {2: 30, 3: 33, 4: 35}", nil, "goal", "35"},
		{"set:\n  goal:\n    2: 30\n    3: 33", []string{"players=2"}, "goal", "30"},
		{"numbers: {bite: {2: 1, 3..5: 4}}\nset: {unit.elan.effect: if hurt (hit $bite)}", []string{"players=2"},
			"unit.elan.effect", "if hurt (hit 1)"},
		{"add:\n  units:\n    - {id: imp, cost: {2..4: 1, 5: 9}}", []string{"players=5"}, "unit.imp.cost", "9"},
		{"set: {unit.ogre.dice: {2: [1, 2], 3..4: [3, 4, 5]}}", nil, "unit.ogre.dice", "3,4,5"},
		{"set: {unit.ogre.effect: {2: hit 1, 3..4: hit 2; hit 3}}", nil, "unit.ogre.effect", "hit 2; hit 3"},
		{"", []string{"unit.elan.effect=hit {2..3: 1 4..5: 2} pierce"}, "unit.elan.effect", "hit 2 pierce"},
	} {
		s, err := openParty(c.file, c.set...)
		if err != nil {
			t.Errorf("%q with %v: %v", c.file, c.set, err)
		} else if entry, _ := s.Lookup(c.id); entry.Value.String() != c.want {
			t.Errorf("%q with %v: %s is %s, want %s", c.file, c.set, c.id, entry.Value, c.want)
		}
	}
}

func TestAFormulaPlaysAsItsValueDoes(t *testing.T) {
	formula, _ := openParty("numbers: {bite: 3}\nset: {unit.ogre.effect: hit $bite}")
	plain, _ := openParty("set: {unit.ogre.effect: hit 3}")
	if steps := formula.Rows(partyUnits)[0].Get("effect").Steps(); formula.Digest() != plain.Digest() ||
		steps[0].Int("n") != 3 {
		t.Errorf("got %+v, and the digests %s and %s", steps, formula.Digest(), plain.Digest())
	}
}

func TestALaterFileKeepsTheFormulasOfAnEarlierOne(t *testing.T) {
	s, err := partyLibrary.Open("s.yaml", StoredFiles(map[string][]byte{
		"s.yaml":      []byte("extends: parent.yaml\nnumbers: {bite: 5, spare: 1}\nadd: {units: [{id: ogre, flies: yes}]}"),
		"parent.yaml": []byte("extends: party\nnumbers: {bite: 2}\nset: {goal: $bite, unit.ogre.cost: $bite}"),
	}))
	if err != nil {
		t.Fatal(err)
	}
	if s.Get(partyGoal).Int() != 5 || s.Rows(partyUnits)[0].Get("cost").Int() != 5 ||
		!slices.Equal(s.UnusedNumbers(), []string{"spare"}) {
		t.Errorf("got %v", s.Changes())
	}
}

func TestBadFormulasNameTheLineAndTheRemedy(t *testing.T) {
	for text, want := range map[string]string{
		"set: {goal: $bite}":                               `s.yaml:2: goal: $bite is not declared; add "numbers: {bite: 2}"`,
		"numbers: {bite: 2}\nset: {goal: $bte}":            `s.yaml:3: goal: unknown number "$bte"; did you mean "$bite"?`,
		"numbers: {bite: 0}\nset: {goal: $bite}":           `"$bite" gives "0": 0 is out of range`,
		"numbers: {goal: 2}":                               "goal is a parameter already",
		"numbers: {2nd: 2}":                                "start it with a letter",
		"numbers: {bite: lots}":                            "not a plain whole number",
		"numbers: {a: $b, b: $a}":                          "one number cannot stand for another",
		"numbers: {n: 2}\nset: {players: $n}":              "give a plain number of players",
		"set: {goal: {2: 30, 3: 33}}":                      "s.yaml:2: goal: there is no value for 4 players",
		"set: {goal: {2: 300, 4: 33}}":                     "300 is out of range",
		"set: {goal: {4: 30, 6: 33}}":                      `"6: 33" is not for a number of players from 2 to 5`,
		"set: {goal: {2..4: 30, 4: 33}}":                   "two values for 4 players",
		`set: {goal: "{4: 30"}`:                            "the braces do not pair up",
		`set: {goal: "{30, 33}"}`:                          "give a value for each number of players",
		"add: {units: [{id: wraith, ranges: cost $a|$b}]}": "give plain values",
	} {
		_, err := openParty(text)
		wantError(t, err, want)
	}
	_, err := open(t, "s.yaml", "extends: skirmish\nset: {goal: {2: 3}}")
	wantError(t, err, "always for the same number of players")
}

func TestAStarSetsEveryRowThatFits(t *testing.T) {
	costs := func(s *Scenario) (all []int) {
		for _, row := range s.Rows(partyUnits) {
			all = append(all, row.Get("cost").Int())
		}
		return all
	}
	s, err := openParty("set:\n  Unit.*R*.Cost: 9\n  unit.wraith.cost: 1", "unit.e*.cost=7")
	if err != nil || !slices.Equal(costs(s), []int{9, 1, 7}) {
		t.Fatal(err, costs(s))
	}
	for id, want := range map[string]string{"unit.*.cost": Mixed, "unit.o*.cost": "9"} {
		if entry, _ := s.Lookup(id); entry.ID != id || entry.Value.String() != want {
			t.Errorf("%s is %+v", id, entry)
		}
	}
	for id, want := range map[string]string{"unit.x*.cost": `no row of units fits "x*"`, "unit.*.cots": `did you mean "cost"`,
		"go*": "may stand only for rows", "unit.ogre.*": "may stand only for rows"} {
		_, err := openParty("", id+"=1")
		wantError(t, err, want)
	}
}
