package spec

import (
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"
)

func TestTablesAsPeopleSaveThemEqualTheBuiltIn(t *testing.T) {
	utf16, _ := unicode.UTF16(unicode.LittleEndian,
		unicode.UseBOM).NewEncoder().String(strings.ReplaceAll(builtInUnits, ",", "\t"))
	for name, text := range map[string]string{
		"semicolons":               strings.ReplaceAll(builtInUnits, ",", ";"),
		"UTF-16 with tabs":         utf16,
		"byte-order mark and CRLF": "\ufeff" + strings.ReplaceAll(builtInUnits, "\n", "\r\n"),
		"old Mac line ends":        strings.ReplaceAll(builtInUnits, "\n", "\r"),
		"titles and empty rows": "sep=,\nMy \"units\"; 2nd edition,,\n,,\n" +
			strings.ReplaceAll(builtInUnits, "\n", "\n\n,,,\n"),
		"spaces and capitals": strings.ToUpper(strings.ReplaceAll(builtInUnits, ",", " , ")),
		"decimals": strings.NewReplacer(",6,", ",6.0,", ",4,", `,"4,00",`, ",2,",
			",02,").Replace(builtInUnits),
		"reordered, with notes": "Effect;My notes;ID;Cost;Dice;Flies\nhit  2;big;Ogre;6;2,2,3;\nSummon " +
			"ogre;;wraith;4;1;YES\n;;Élan;2;;no\n",
		"columns left out": "id,cost\nogre,6\nwraith,4\nelan,2",
	} {
		scenario, err := open(t, "s.yaml", scenarioWithUnits, "units.csv", text)
		if err != nil {
			t.Errorf("%s: %v", name, err)
		} else if scenario.Digest() != builtIn(t).Digest() || len(scenario.Assumptions()) != 3 ||
			scenario.Rows(testUnits)[0].Source != Printed {
			t.Errorf("%s: read as %+v", name, scenario.Rows(testUnits))
		}
	}
}

func TestBadTablesNameTheLineAndTheCause(t *testing.T) {
	for text, want := range map[string][]string{
		"id,cost\nogre,6.5\nwraith,99\nelan,\nelan,1": {"units.csv:2: cost", "units.csv:3: cost: 99 is out of " +
			"range; give a whole number from 0 to 20", "units.csv:4: cost", "units.csv:5: id"},
		"Title\nid,cots\nogre,6":                      {`units.csv:2: unknown column "cots"; did you mean "cost"?`},
		"id,cost\nogre,1.000":                         {"not a plain whole number"},
		"id,cost,cost\nogre,1,2":                      {"comes twice"},
		"id,dice,cost\nogre,2,2,3,6":                  {"units.csv:2", "has no name"},
		"id,cost,flies\nogre,6":                       {"units.csv:2: flies: the row ends"},
		"id,cost\n\"ogre,6\nwraith,4":                 {"units.csv:2", "quote"},
		"id,name\nogre,Caf\xe9":                       {"units.csv:2", "save the file as UTF-8"},
		"ogre,6\nwraith,4":                            {"there is no header"},
		"id,effect\nogre,summon orge\nwraith,hit":     {`did you mean "ogre"?`, "units.csv:3: effect", "ends too soon"},
		"id,cost\nogre,6":                             {"leaders: refers to a row that your table lacks"},
		"id,cost\na,1\nb,1\nc,1\nd,1\ne,1\nf,1":       {"units.csv:7: the game can hold 5 rows"},
		"id,cost\n" + strings.Repeat("a,1\n", 20_000): {"limit of 10000 rows"},
		"id,cost\n" + strings.Repeat(",", 3<<20):      {"limit of 256 columns"},
		strings.Repeat("x", 5<<20):                    {"limit of 4096 KB"},
	} {
		_, err := open(t, "s.yaml", scenarioWithUnits, "units.csv", text)
		wantError(t, err, want...)
	}
}

func assumedIDs(s *Scenario) (ids []string) {
	for _, entry := range s.Assumptions() {
		ids = append(ids, entry.ID)
	}
	return ids
}

func TestSourcesAreKeptByCell(t *testing.T) {
	all := []string{"goal", "cost_shift", "unit.wraith.cost"}
	for _, c := range []struct {
		from, to string
		row      Source
		yours    string
		assumed  []string
	}{
		{"", "", Assumed, "", all},
		{"Wraith,4", "Wraith,5", Assumed, "cost", all[:2]},
		{"4,1,true", "4,2,true", Assumed, "dice", all},
		{"assumed", "Yours: Cost flies", Assumed, "cost flies", all[:2]},
		{"assumed", "yours", Yours, "cost dice flies effect", all[:1]},
		{"4,1,true,summon ogre", "5,2,false,hit 1", Yours, "cost dice flies effect", all[:1]},
		{"4,1,true,summon ogre,assumed,invented,cost 3..5", "8,1,true,summon ogre,assumed,,cost 7..9", Assumed, "", all},
	} {
		s := mustOpen(t, "s.yaml", scenarioWithUnits, "units.csv", strings.Replace(builtInUnits, c.from, c.to, 1))
		wraith := s.Rows(testUnits)[1]
		var yours []string
		for _, column := range testUnits.Columns {
			if wraith.Get(column.Name).Source == Yours {
				yours = append(yours, column.Name)
			}
		}
		if wraith.Source != c.row || strings.Join(yours, " ") != c.yours || !slices.Equal(assumedIDs(s), c.assumed) {
			t.Errorf("after %q the row is %s, yours are %v, and it assumes %v", c.to, wraith.Source, yours, assumedIDs(s))
		}
	}
}

func TestANewRowIsYoursUnlessItSaysAssumed(t *testing.T) {
	s := mustOpen(t, "s.yaml", "extends: skirmish\nadd:\n  units:\n    - {id: imp, cost: 1, source: printed}\n"+
		"    - {id: bat, cost: 1, source: assumed, ranges: cost 1..2}\n")
	if rows := s.Rows(testUnits); rows[3].Source != Yours || !rows[4].StandIn() ||
		!slices.Contains(assumedIDs(s), "unit.bat.cost") {
		t.Errorf("the rows are %s and %s, and it assumes %v", rows[3].Source, rows[4].Source, assumedIDs(s))
	}
}

func TestReferencesFollowRowsThatMove(t *testing.T) {
	s := mustOpen(t, "s.yaml", scenarioWithUnits+"add:\n  units:\n    - {id: Ice Troll, cost: 7, dice: [1, 2], "+
		"effect: [hit 1, summon ice_troll]}\n    - {id: ogre, cost: 9}\n", "units.csv", "id,cost\nwraith,4\nelan,2\n")
	rows := s.Rows(testUnits)
	if !slices.Equal(rows.IDs(), []string{"wraith", "elan", "ice_troll", "ogre"}) || s.Get(testLeader).Ints()[0] != 0 ||
		rows[0].Get("effect").Steps()[0].Int("unit") != 3 || rows[2].Get("effect").Steps()[1].Int("unit") != 2 ||
		rows[3].Get("dice").String() != "2,2,3" {
		t.Errorf("got %+v", rows)
	}
}

func FuzzTable(f *testing.F) {
	f.Add(builtInUnits)
	f.Add("x\n\"id\";cost\nogre;1;;\n")
	base := builtIn(f)
	f.Fuzz(func(t *testing.T, text string) {
		reader := tableReader{base: base, files: StoredFiles(map[string][]byte{"u.csv": []byte(text)}), problems: &Problems{}}
		edits := []edit{{table: testUnits, replace: true}}
		reader.readFile(&edits[0], "u.csv")
		if s, err := reader.revise(edits, nil); err == nil && len(s.Rows(testUnits)) > testUnits.MaxRows {
			t.Errorf("%d rows were let in", len(s.Rows(testUnits)))
		}
	})
}
