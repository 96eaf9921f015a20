package reports_test

import (
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"runtime/debug"
	"slices"
	"strings"
	"testing"

	"github.com/augur/augur/reports/internal/build"
	"github.com/augur/augur/reports/internal/chart"
	"github.com/augur/augur/reports/internal/render"
	"github.com/augur/augur/sim/result"
)

// wrongValues returns what a hand might put in place of a value.
func wrongValues(node any) []any {
	switch n := node.(type) {
	case json.Number:
		return []any{nil, -1, 9e18}
	case string:
		return []any{""}
	case []any:
		return []any{nil, []any{nil}, n[:len(n)/2], slices.Concat(n, n)}
	case map[string]any:
		return []any{nil, map[string]any{}}
	}
	return nil
}

// damage calls try with each wrong value in place, once for each field of the format.
func damage(node any, path string, seen map[string]bool, try func(path string)) {
	visit := func(name string, child any, set func(any)) {
		// A field is known by the end of its path, so that a part which many kinds share is tried once.
		steps := strings.Split(path+"/"+name, "/")
		if field := strings.Join(steps[max(0, len(steps)-3):], "/"); !seen[field] {
			seen[field] = true
			for _, wrong := range wrongValues(child) {
				set(wrong)
				try(fmt.Sprintf("%s/%s = %.40v", path, name, fmt.Sprint(wrong)))
			}
			set(child)
		}
		damage(child, path+"/"+name, seen, try)
	}
	switch n := node.(type) {
	case []any:
		for i := range n {
			visit("*", n[i], func(v any) { n[i] = v })
		}
	case map[string]any:
		keyedByID := slices.Contains(
			[]string{"stats", "params", "rules", "tables", "facts", "histogram", "distribution", "differences", "bands",
				"drivers"}, path[strings.LastIndexByte(path, '/')+1:])
		for _, key := range slices.Sorted(maps.Keys(n)) {
			name := key
			if keyedByID {
				name = "*"
			}
			visit(name, n[key], func(v any) { n[key] = v })
		}
	}
}

// prune keeps a few members of what is long, so that each trial is quick.
func prune(key string, node any) any {
	switch n := node.(type) {
	case []any:
		if key == "events" {
			n = n[max(0, len(n)-4):]
		}
		for i := range n {
			n[i] = prune(key, n[i])
		}
		return n
	case map[string]any:
		for i, name := range slices.Sorted(maps.Keys(n)) {
			n[name] = prune(name, n[name])
			if spare := i >= 3 && !strings.HasPrefix(name, "win.") && name != "score.round.1.seat.1"; spare &&
				slices.Contains([]string{"stats", "histogram", "distribution", "rules", "params"}, key) {
				delete(n, name)
			}
		}
	}
	return node
}

// The builders are called directly, since the exported functions would turn a panic into an error.
func TestDamagedResultsNeverPanic(t *testing.T) {
	drawn, seen := map[string]bool{}, map[string]bool{}
	for _, command := range everyKind {
		root := prune("", tree(t, stored(t, command)))
		built := 0
		damage(root, strings.ReplaceAll(command, "/", " "), seen, func(path string) {
			defer func() {
				if fault := recover(); fault != nil {
					t.Errorf("%s: %v\n%s", path, fault, debug.Stack())
				}
			}()
			var r result.Result
			if json.Unmarshal(encode(t, root), &r) != nil {
				return
			}
			d, err := build.Document(&r)
			if err != nil {
				return
			}
			built++
			render.Terminal(d, render.Screen{Width: 60})
			for _, c := range render.Charts(d) {
				if data := fmt.Sprint(c); !drawn[data] {
					drawn[data] = true
					if svg, err := chart.SVG(c, ""); err != nil || strings.Contains(string(svg), "NaN") {
						t.Errorf("%s: the chart is broken (%v)", path, err)
					}
				}
			}
		})
		if built < 10 {
			t.Errorf("%s: only %d damaged results reached the renderers", command, built)
		}
	}
}

func TestReportRefusesADamagedResult(t *testing.T) {
	whole := string(stored(t, pigRun))
	for content, want := range map[string]string{
		whole[:len(whole)/2]:               "not a whole Augur result",
		`{"format": 1, "kind": "run"}`:     "lacks its stats",
		`{"format": 1, "kind": "augury"}`:  `kind "augury"`,
		`{"format": 1, "kind": "replay"}`:  "lacks its events",
		`{"format": 99, "kind": "replay"}`: "newer Augur",
	} {
		dir := t.TempDir()
		path := filepath.Join(dir, "old.json")
		if err := os.WriteFile(path, []byte(content), 0o666); err != nil {
			t.Fatal(err)
		}
		out, notes, status := augur(t, "report", path, "--out", filepath.Join(dir, "new"))
		if left, _ := os.ReadDir(dir); status != 2 || out != "" || len(left) != 1 || !strings.Contains(notes, want) ||
			!strings.Contains(notes, path) {
			t.Errorf("%.40s: status %d, %d files, %q", content, status, len(left), notes)
		}
	}
}
