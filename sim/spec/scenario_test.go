package spec

import (
	"strings"
	"testing"
)

func TestScenarioNames(t *testing.T) {
	for typed, want := range map[string]string{"skirmish/core": "skirmish/core", "skirmish": "skirmish/dark-tide",
		"Dark Tide": "skirmish/dark-tide"} {
		if s, err := (Catalogue{testSheet}).Open(typed, DiskFiles()); err != nil || s.Name != want {
			t.Errorf("%s: %v", typed, err)
		}
	}
	_, err := Catalogue{testSheet}.Open("dark-tied", DiskFiles())
	wantError(t, err, `did you mean "skirmish/dark-tide"?`)
}

func TestScenarioFilesAsPeopleTypeThem(t *testing.T) {
	for _, text := range []string{
		"extends: skirmish\nset:\n  goal: 10\n  leaders: [ogre, elan]\n  unit.ogre.flies: true\n",
		"\ufeff---\r\n# mine\r\nExtends: Skirmish\r\nSET:\r\n    Goal: 010\r\n    leaders: Ogre, Élan\r\n    " +
			"Unit.Ogre.Flies: on\r\n",
		`{"extends": "skirmish", "set": {"goal": 10.0, "leaders": "ogre elan", "unit.ogre.flies": true}}`,
		"extends:\u00a0skirmish\nset:\n\u00a0\u00a0goal: 10\n  leaders: ogre,elan\n  unit.ogre.flies: true\n",
		"extends: parent.yaml\nset:\n  goal: '10'\n  leaders:\n    - ogre\n    - elan\n",
	} {
		s := mustOpen(t, "s.yaml", text, "parent.yaml", "extends: skirmish\nset: {goal: 3, unit.ogre.flies: yes}")
		if goal := s.Get(testGoal); goal.Int() != 10 || goal.Source != Yours ||
			s.Get(testLeader).String() != "ogre,elan" || !s.Rows(testUnits)[0].Get("flies").Bool() {
			t.Errorf("%q was read as %+v", text, s.Entries())
		}
	}
}

func TestBadScenarioFilesNameTheLineAndTheCause(t *testing.T) {
	for text, want := range map[string][]string{
		"extends: skirmish\r\nste:\r\n  goal: 1": {`s.yaml:2: unknown key "ste"; did you mean "set"?`},
		"extends: skirmish\nset:\n  gaol: 1\n  cost_shift: 3.7": {
			`s.yaml:3: unknown parameter "gaol"; did you mean "goal"?`, "s.yaml:4: cost_shift"},
		"extends: skirmish\nset:\n  goal: 1\n  goal: 2":            {"s.yaml:4"},
		"extends: skirmish\nset:\n  goal: 1\n  Goal: 2":            {"s.yaml:4", "also on line 3"},
		"extends: skirmish\nset:\n  goal:":                         {"s.yaml:3: goal: there is no value"},
		"extends: skirmish\nset:\n  goal:5":                        {"with a space after the colon"},
		"extends: skirmish\nset:\n  leaders: [wriath]":             {`did you mean "wraith"?`},
		"extends: skirmish\n---\nset: {goal: 1}":                   {"s.yaml:3: a second document"},
		"extends: &a skirmish\nname: *a":                           {"s.yaml:1", "alias"},
		"extends: skirmish\ntables: {unit: u.csv}":                 {`did you mean "units"?`},
		"extends: skirmish\ntables: {units: gone.csv}":             {"gone.csv: cannot be read"},
		"extends: s.yaml":                                          {"in a circle"},
		"set: {goal: 1}":                                           {`there is no "extends"`},
		"extends: " + strings.Repeat("[", 40_000):                  {"nests deeper"},
		strings.Repeat("- ", 20_000):                               {"nests deeper"},
		"extends: skirmish\n" + strings.Repeat("# more\n", 10_000): {"limit of 64 KB"},
	} {
		_, err := open(t, "s.yaml", text)
		wantError(t, err, want...)
	}
}

func TestWithLeavesTheOriginalAlone(t *testing.T) {
	base := builtIn(t)
	before := base.Digest()
	changed, err := base.With(Setting{ID: "unit.wraith.cost", Value: "9"}, Setting{ID: "goal", Value: "9"})
	if err != nil || changed.Digest() == before || base.Digest() != before {
		t.Errorf("digests %s, then %s and %s: %v", before, base.Digest(), changed.Digest(), err)
	}
}

func FuzzYAML(f *testing.F) {
	f.Add("extends: skirmish\nset: {goal: 1, leaders: [ogre]}\nadd:\n  units:\n    - id: a\n      cost: |\n        1\n")
	f.Fuzz(func(t *testing.T, text string) {
		_, err := Catalogue{testSheet}.Open("s.yaml", StoredFiles(map[string][]byte{"s.yaml": []byte(text)}))
		var problems Problems
		if problems.Include(Where{File: "other"}, err); len(problems) > 0 && problems[0].Where.File == "other" {
			t.Errorf("not reported as bad input: %v", err)
		}
	})
}
