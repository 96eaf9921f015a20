package spec

import "testing"

func TestAStandInFromAnEarlierReleaseIsStillAssumed(t *testing.T) {
	for row, want := range map[string][2]Source{
		"8,hit 7,assumed": {Assumed, Assumed},
		"8,hit 6,assumed": {Assumed, Yours},
		"8,hit 7,yours":   {Yours, Yours},
		"8,hit 7,":        {Yours, Yours},
		"4,hit 7,assumed": {Assumed, Yours},
	} {
		s := mustOpen(t, "s.yaml", "extends: skirmish\nadd:\n  units: units.csv\n",
			"units.csv", "id,cost,effect,source\nwraith,"+row+"\n")
		wraith := s.Rows(testUnits)[1]
		if got := [2]Source{wraith.Get("cost").Source, wraith.Get("effect").Source}; got != want {
			t.Errorf("%s: the cells are %v, want %v", row, got, want)
		}
	}
}
