package spec_test

import (
	"fmt"
	"testing/fstest"

	"github.com/augur/augur/sim/spec"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// A preset changes a sheet's defaults, and a user's settings change a preset's.
func ExampleSheet_Param() {
	sheet := &spec.Sheet{Name: "race", Presets: []spec.Preset{
		{Name: "sprint", Set: []spec.Given{{ID: "laps", Value: "1", Source: spec.Printed}}},
	}}
	laps := sheet.Param(spec.Param{ID: "laps", Text: "Laps to the finish.", Type: spec.Number(1, 9), Default: "3",
		Source: spec.Printed})

	sprint := must(sheet.BuiltIn("sprint"))
	longer := must(sprint.With(spec.Setting{ID: "laps", Value: "5"}))
	fmt.Println(sprint.Get(laps).Int(), sprint.Get(laps).Source)
	fmt.Println(longer.Get(laps).Int(), longer.Get(laps).Source)
	_, err := sprint.With(spec.Setting{ID: "laps", Value: "50"})
	fmt.Println(err)
	// Output:
	// 1 printed
	// 5 yours
	// laps: 50 is out of range; give a whole number from 1 to 9
}

func ExampleSheet_Table() {
	sheet := &spec.Sheet{Name: "race", Presets: []spec.Preset{{}}, Files: fstest.MapFS{
		"tables/cars.csv": {Data: []byte("id,speed,source,ranges\nred_arrow,5,printed,\nold_van,2,assumed,speed 1..3\n")},
	}}
	cars := sheet.Table(spec.Table{Name: "cars", Prefix: "car",
		Columns: []spec.Column{{Name: "speed", Type: spec.Number(0, 9)}}})

	for _, row := range must(sheet.BuiltIn("")).Rows(cars) {
		fmt.Println(row.Name, row.Get("speed").Int(), row.Get("speed").Plausible)
	}
	// Output:
	// Red Arrow 5 []
	// Old Van 2 [1 2 3]
}

func ExampleVocabulary() {
	const opHit, opRepeat = 0, 1
	spells := &spec.Vocabulary{Phrases: []spec.Phrase{
		{Op: opHit, Pattern: "hit <who:self|foe> <damage:1..9> [pierce]", Example: "hit foe 2"},
		{Op: opRepeat, Pattern: "repeat <times:2..5> <body:effect>", Example: "repeat 2 (hit foe 1)"},
	}}
	sheet := &spec.Sheet{Presets: []spec.Preset{{}}}
	spell := sheet.Param(spec.Param{ID: "spell", Type: spec.EffectIn(spells), Default: "Repeat 3 (hit foe 2, pierce)"})

	repeat := must(sheet.BuiltIn("")).Get(spell).Steps()[0]
	hit := repeat.Block("body")[0]
	fmt.Println(repeat.Int("times"), hit.Word("who"), hit.Int("damage"), hit.Has("pierce"))
	// Output: 3 foe 2 true
}

// Compile gathers every fault, so that a user can mend them all at once.
func ExampleProblems() {
	var problems spec.Problems
	problems.Add(spec.Where{File: "cars.csv", Line: 3, Field: "speed"}, "no car can finish; give one a speed above %d", 0)
	problems.Add(spec.Where{Field: "track"}, "%s", spec.Unknown("track", "ovl", []string{"oval", "street"}))
	fmt.Println(problems.Err())
	// Output:
	// cars.csv:3: speed: no car can finish; give one a speed above 0
	// track: unknown track "ovl"; did you mean "oval"? Valid: oval, street
}

func ExampleID() {
	fmt.Println(spec.ID("Wood Elves"), spec.ID("Kha'al"))
	// Output: wood_elves khaal
}
