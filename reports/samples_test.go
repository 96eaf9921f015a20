package reports_test

import (
	"bytes"
	"encoding/json"
	"strings"
	"sync"
	"testing"

	"github.com/augur/augur/scenarios"
	"github.com/augur/augur/sim/cli"
	"github.com/augur/augur/sim/result"
)

const (
	pigRun     = "run pig --games 400 --workers 1"
	standInRun = "run team-manager/sudden-death --games 20 --workers 1"
)

// everyKind holds a quick command for each kind of result.
var everyKind = []string{
	pigRun,
	"list",
	"show pig",
	"odds team-manager/sudden-death",
	"replay connect-four",
	"tune pig --weights random --games 2000 --workers 1",
	"tournament pig random hold-at-20 --games 50 --workers 1",
	"compare pig --with goal=50 --games 200 --workers 1",
	"sweep pig --vary goal=20..40:10 --stat win.seat.1 --games 50 --workers 1",
	"sweep nova-aetas --vary prey.health=13,15 --vary prey.vampirism=0,1 --stat win.heroes --games 5 --workers 1",
	"tune pig --vary goal=20..24 --target rounds=3 --games 2000 --workers 1",
	"sensitivity nova-aetas --stat win.heroes --games 200 --workers 1",
	"study testdata/study.yaml --workers 1",
}

func augur(t *testing.T, args ...string) (stdout, stderr string, status int) {
	t.Helper()
	var out, notes strings.Builder
	status = cli.Run(t.Context(), args, &out, &notes, scenarios.All()...)
	return out.String(), notes.String(), status
}

var played sync.Map

// stored returns a command's result as JSON, playing it only once for all the tests.
func stored(t *testing.T, command string) []byte {
	t.Helper()
	if data, ok := played.Load(command); ok {
		return data.([]byte)
	}
	out, notes, _ := augur(t, append(strings.Fields(command), "--format", "json")...)
	if out == "" {
		t.Fatalf("augur %s: %s", command, notes)
	}
	played.Store(command, []byte(out))
	return []byte(out)
}

func decode(t *testing.T, data []byte) *result.Result {
	t.Helper()
	var r result.Result
	if err := json.Unmarshal(data, &r); err != nil {
		t.Fatal(err)
	}
	return &r
}

// tree returns JSON as maps and slices, for a test to edit.
func tree(t *testing.T, data []byte) map[string]any {
	t.Helper()
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.UseNumber()
	var root map[string]any
	if err := decoder.Decode(&root); err != nil {
		t.Fatal(err)
	}
	return root
}

func encode(t *testing.T, root any) []byte {
	t.Helper()
	data, err := json.Marshal(root)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

// hostile tries to be a formula, markup of each kind, a terminal escape and a path.
const hostile = "=1+1 <b id=\"owned\">x</b></svg><script>owned()</script> [link](owned.html) ![i](owned.png) | " +
	"`\x1b[31m\u202e\x00\uffff ../../owned\n# "

// hostileResult returns a command's result with hostile text before every name, label and sentence.
func hostileResult(t *testing.T, command string) *result.Result {
	t.Helper()
	structural := map[string]bool{"kind": true, "chart": true, "id": true, "group": true, "topic": true, "exact": true}
	var spoil func(key string, node any) any
	spoil = func(key string, node any) any {
		switch n := node.(type) {
		case string:
			if !structural[key] {
				return hostile + n
			}
		case []any:
			for i := range n {
				n[i] = spoil(key, n[i])
			}
		case map[string]any:
			for name := range n {
				if name != "distribution" && name != "sums" {
					n[name] = spoil(name, n[name])
				}
			}
		}
		return node
	}
	r := decode(t, encode(t, spoil("", tree(t, stored(t, command)))))
	r.Notice, r.Warnings = hostile, []string{hostile}
	return r
}
