package spec

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"
)

const (
	opHit = iota
	opSummon
	opIf
)

var testVocabulary = &Vocabulary{Name: "test", Phrases: []Phrase{
	{Op: opHit, Pattern: "hit <n:1..9> [range <r:0..5>] [pierce]", Example: "hit 2 range 1"},
	{Op: opSummon, Pattern: "summon <unit:@units|any>", Example: "summon ogre"},
	{Op: opIf, Pattern: "if <when:hurt|alone> <then:effect>", Example: "if hurt (hit 1)"},
}}

const builtInUnits = `id,name,cost,dice,flies,effect,source,cite,ranges
ogre,Ogre,6,2 2 3,false,hit 2,printed,page 3,
wraith,Wraith,4,1,true,summon ogre,assumed,invented,cost 3..5
elan,Élan,2,,false,,sourced,a site,
`

const formerUnits = "id,cost,effect,source,cite,ranges\nwraith,8,hit 7,assumed,an old guess,cost 7..9\n"

var (
	testSheet = &Sheet{Name: "skirmish", Files: fstest.MapFS{"tables/units.csv": {Data: []byte(builtInUnits)},
		"tables/former/units.csv": {Data: []byte(formerUnits)}},
		Presets: []Preset{{Name: "core"}, {Name: "dark-tide", Expansion: true, Extends: "core",
			Set: []Given{{ID: "goal", Value: "16", Source: Assumed, Low: 15, High: 17}}}}}
	testGoal   = testSheet.Param(Param{ID: "goal", Type: Number(1, 99), Default: "10", Source: Printed})
	testLeader = testSheet.Param(
		Param{ID: "leaders", Type: ListOf(RowOf("units", "random"), 1, 2), Default: "wraith", Source: Printed})
	_ = testSheet.Param(
		Param{ID: "cost_shift", Type: Number(-2, 2), Default: "0", Source: Assumed, Low: -1, High: 1, Scales: "units"})
	testUnits = testSheet.Table(Table{Name: "units", Prefix: "unit", MaxRows: 5, Columns: []Column{
		{Name: "cost", Type: Number(0, 20)},
		{Name: "dice", Type: ListOf(Number(1, 6), 0, 4)},
		{Name: "flies", Type: Switch(), Default: "false"},
		{Name: "effect", Type: EffectIn(testVocabulary)},
	}})
)

const scenarioWithUnits = "extends: skirmish\ntables:\n  units: units.csv\n"

// open writes files, given as name and content in turn, and opens the first as a scenario.
func open(t *testing.T, namesAndContents ...string) (*Scenario, error) {
	dir := t.TempDir()
	for i := 0; i < len(namesAndContents); i += 2 {
		if err := os.WriteFile(filepath.Join(dir, namesAndContents[i]), []byte(namesAndContents[i+1]), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	return Catalogue{testSheet}.Open(filepath.Join(dir, namesAndContents[0]), DiskFiles())
}

func mustOpen(t *testing.T, namesAndContents ...string) *Scenario {
	t.Helper()
	scenario, err := open(t, namesAndContents...)
	if err != nil {
		t.Fatal(err)
	}
	return scenario
}

func builtIn(t testing.TB) *Scenario {
	scenario, err := testSheet.BuiltIn("dark-tide")
	if err != nil {
		t.Fatal(err)
	}
	return scenario
}

func wantError(t *testing.T, err error, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if err == nil || !strings.Contains(err.Error(), part) {
			t.Errorf("got %.400v, want %q", err, part)
		}
	}
}
