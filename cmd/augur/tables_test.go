package main

import (
	"encoding/csv"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
)

// editColumn rewrites a column of an exported table.
func editColumn(t *testing.T, path, column string, edit func(id, cell string) string) {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	rows, err := csv.NewReader(strings.NewReader(strings.TrimPrefix(string(data), "\ufeff"))).ReadAll()
	if err != nil {
		t.Fatal(err)
	}
	at := slices.Index(rows[0], column)
	for _, row := range rows[1:] {
		row[at] = edit(row[0], row[at])
	}
	var out strings.Builder
	if err := csv.NewWriter(&out).WriteAll(rows); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(path, []byte(out.String()), 0o600); err != nil {
		t.Fatal(err)
	}
}

// standInsOf returns a scenario's notice and the stats that are marked as resting on stand-ins.
func standInsOf(t *testing.T, scenario ...string) string {
	t.Helper()
	r := answer(t, append([]string{"show"}, scenario...)...)
	marked := r.Notice
	for _, stat := range r.Stats {
		if stat.Value.StandIn {
			marked += " " + stat.ID
		}
	}
	return marked
}

func TestEditingAColumnLeavesTheStandInsAndTheOtherAssumptions(t *testing.T) {
	for _, c := range []struct {
		scenario, table, column string
		by                      int
	}{
		{"nova-aetas", "deck", "number", 20},
		{"nirvana", "events", "discard_points", 1},
		{"uprising", "quests", "points", 1},
		{"team-manager", "stars", "downed", 1},
		{"battlelore", "lore", "spares", 1},
	} {
		t.Run(c.scenario, func(t *testing.T) {
			dir := t.TempDir()
			mustRun(t, "export", c.scenario, dir)
			editColumn(t, filepath.Join(dir, c.table+".csv"), c.column, func(_, cell string) string {
				n, _ := strconv.Atoi(cell)
				return strconv.Itoa(n + c.by)
			})
			mustRun(t, "export", dir+"/scenario.yaml", dir+"/again", "--xlsx")
			want := standInsOf(t, c.scenario)
			for _, file := range []string{"/scenario.yaml", "/again/scenario.yaml"} {
				if got := standInsOf(t, dir+file); got != want {
					t.Errorf("%s has %.400s\nwant %.400s", file, got, want)
				}
			}
		})
	}
}

func TestACellSetToItsOwnValueStaysYoursInAnExport(t *testing.T) {
	dir := t.TempDir()
	number, _ := answer(t, "show", "uprising").Params.Get("omen.greater_kraken.number")
	set := fmt.Sprint("omen.greater_kraken.number=", number.Value)
	mustRun(t, "export", "uprising", dir, "--set", set)
	if got := standInsOf(t, dir+"/scenario.yaml"); got != standInsOf(t, "uprising", "--set", set) ||
		got == standInsOf(t, "uprising") {
		t.Errorf("the export has %.400s", got)
	}
}

func TestAScaleForStandInsLeavesYourFigureAlone(t *testing.T) {
	args := []string{"odds", "uprising", "--set", "hero.syndra.might=1"}
	shifted := answer(t, append(args, "--set", "stand_in.hero_might=1")...)
	plain, own, others := answer(t, args...), 0, 0
	for i, stat := range plain.Stats {
		if stat.Value.Exact == shifted.Stats[i].Value.Exact {
			continue
		}
		if strings.Contains(stat.ID, "syndra") {
			own++
		} else {
			others++
		}
	}
	if own > 0 || others == 0 {
		t.Errorf("the scale moves %d odds of the hero that was set, and %d of the others", own, others)
	}
}
