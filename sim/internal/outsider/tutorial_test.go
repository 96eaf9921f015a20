// Package outsider_test follows docs/your-own-game.md as someone outside the repository would.
package outsider_test

import (
	"crypto/sha256"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"testing"

	// Building this test fetches the libraries that the reader's module then needs offline.
	_ "github.com/augur/augur/sim/cli"
	_ "github.com/augur/augur/sim/simtest"
)

const repository = "../../.."

var (
	listingPattern   = regexp.MustCompile("(?s)`([\\w/.]+)`:\n\n```\\w+\n(.*?)```")
	scriptPattern    = regexp.MustCompile("(?s)```sh\n(.*?)```")
	gamesPattern     = regexp.MustCompile(`--games \d{4,}`)
	commandPattern   = regexp.MustCompile(`(?m)^  ([a-z]+)  `)
	examplePattern   = regexp.MustCompile(`(?m)^  night-market ([^[\n]*)$`)
	requiredPattern  = regexp.MustCompile(`(?m)^\t(\S+) (v\S+)`)
	augursOwnPattern = regexp.MustCompile(`\baugur[ :]|team-manager|nirvana|nova-aetas`)
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func read(path ...string) string { return string(must(os.ReadFile(filepath.Join(path...)))) }

func tutorial() string { return read(repository, "docs", "your-own-game.md") }

func listings() map[string]string {
	files := map[string]string{}
	for _, match := range listingPattern.FindAllStringSubmatch(tutorial(), -1) {
		files[match[1]] = match[2]
	}
	return files
}

func TestTheListingsAreTheExample(t *testing.T) {
	listed, folder := listings(), filepath.Join(repository, "docs", "examples", "night-market")
	err := fs.WalkDir(os.DirFS(folder), ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() && listed[name] != read(folder, name) {
			t.Errorf("the tutorial's listing of %s is missing, or differs from the file", name)
		}
		delete(listed, name)
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	for name := range listed {
		t.Errorf("the tutorial lists %s, which the example lacks", name)
	}
	if lines := strings.Count(read(folder, "main.go"), "\n"); lines > 11 {
		t.Errorf("main.go has %d lines; the promise is ten and a comment", lines)
	}
}

// The game as first released must build and pass its tests for good. Before the tutorial's game changes, keep a copy
// of it as it is now, and have this test and the build cover the copy.
func TestTheExampleIsStillAsReleased(t *testing.T) {
	hash, files := sha256.New(), listings()
	for _, name := range slices.Sorted(maps.Keys(files)) {
		_, _ = fmt.Fprintln(hash, name, files[name])
	}
	if got := fmt.Sprintf("%.8x", hash.Sum(nil)); got != "f02e157a78a89bcb" {
		t.Errorf("the tutorial's game has changed since the release; its digest is %s", got)
	}
}

// module is the reader's folder, beside a checkout.
type module struct {
	*testing.T
	dir string
}

func newModule(t *testing.T) module {
	if runtime.GOOS == "windows" {
		t.Skip("the tutorial's commands need a POSIX shell")
	}
	m := module{t, filepath.Join(t.TempDir(), "night-market")}
	files := listings()
	// With no network there is no checksum database, so the checkout vouches for the libraries.
	files["go.sum"] = read(repository, "go.sum")
	for name, text := range files {
		path := filepath.Join(m.dir, name)
		if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(path, []byte(text), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	if err := os.Symlink(must(filepath.Abs(repository)), filepath.Join(m.dir, "..", "augur")); err != nil {
		t.Fatal(err)
	}
	return m
}

// run runs a line offline, with few games, and requires one of some exit statuses besides 0.
func (m module) run(line string, alsoAllowed ...int) string {
	m.Helper()
	cmd := exec.CommandContext(m.Context(), "sh", "-c", gamesPattern.ReplaceAllString(line, "--games 1000"))
	// With the build flags of this test, the libraries need not be compiled again.
	cmd.Dir, cmd.Env = m.dir, append(os.Environ(), "GOPROXY=off", "GOSUMDB=off", "GOWORK=off")
	out, err := cmd.CombinedOutput()
	if err != nil && !slices.Contains(alsoAllowed, cmd.ProcessState.ExitCode()) {
		m.Fatalf("%s: %v\n%s", line, err, out)
	}
	if strings.HasPrefix(line, "./") {
		m.checkNames(line, string(out))
	}
	return string(out)
}

func (m module) checkNames(what, text string) {
	m.Helper()
	if found := augursOwnPattern.FindString(text); found != "" {
		m.Errorf("%s speaks of %q, which an outsider's program does not have", what, found)
	}
}

// offlineTidy stands for "go mod tidy", which wants the whole module graph, more than any build fetches.
// A go.mod that lists all that the checkout's does needs only the modules that are compiled.
func offlineTidy() string {
	line := "go mod edit -require github.com/augur/augur@v0.0.0"
	for _, match := range requiredPattern.FindAllStringSubmatch(read(repository, "go.mod"), -1) {
		line += " -require " + match[1] + "@" + match[2]
	}
	return line
}

func TestAnOutsiderGetsEveryCommand(t *testing.T) {
	m := newModule(t)
	var typed strings.Builder
	for _, script := range scriptPattern.FindAllStringSubmatch(tutorial(), -1) {
		for line := range strings.Lines(script[1]) {
			if line == "go mod tidy\n" {
				line = offlineTidy()
			}
			m.run(strings.TrimSpace(line))
			typed.WriteString(line)
		}
	}
	for _, file := range []string{"report/report.html", "findings/report.html", "my-market/scenario.yaml"} {
		m.checkNames(file, read(m.dir, file))
	}
	if page := read(m.dir, "report", "report.html"); !strings.Contains(page, "Lantern Stall") ||
		!strings.Contains(page, "<svg") {
		t.Error("the report lacks the game's cards or its charts")
	}
	if read(m.dir, "report", "result.json") != read(m.dir, "shards", "result.json") {
		t.Error("the merged shards differ from the whole run")
	}
	if said := m.run("./night-market run chess", 2); !strings.HasPrefix(said, "night-market: ") {
		t.Errorf("a refusal reads %q", said)
	}

	// The help's own examples write a report too.
	m.run("rm -r report findings")
	commands := commandPattern.FindAllStringSubmatch(m.run("./night-market --help"), -1)
	if len(commands) == 0 {
		t.Fatal("the help lists no commands")
	}
	for _, command := range commands {
		if !strings.Contains(typed.String(), "./night-market "+command[1]) {
			t.Errorf("the tutorial does not show %s", command[1])
		}
		examples := examplePattern.FindAllStringSubmatch(m.run("./night-market "+command[1]+" --help"), -1)
		if len(examples) == 0 {
			t.Errorf("%s has no example", command[1])
		}
		for _, example := range examples {
			const targetsNotMet = 3
			m.run("./night-market "+example[1], targetsNotMet)
		}
	}
}
