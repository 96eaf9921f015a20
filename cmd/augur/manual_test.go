package main

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"
)

const root = "../.."

var (
	fencedBlock = regexp.MustCompile("(?ms)^```(\\w*) ?(\\S*)\n(.*?)^```")
	// A block is a file if its fence names it, or if its first line is a comment that does.
	namingComment = regexp.MustCompile(`\A# ([\w./-]+\.(?:yaml|csv))\b`)
	shownCommand  = regexp.MustCompile(`(?m)^\s*(?:\$ )?(?:parallel )?(?:augur|go run \./cmd/augur) (.*)$`)
	shellWord     = regexp.MustCompile(`(?:'[^']*'|"[^"]*"|[^\s'"])+`)
	quoted        = regexp.MustCompile(`'([^']*)'|"([^"]*)"`)
	searchBudget  = regexp.MustCompile(`search:\d+`)
	wholeRange    = regexp.MustCompile(`=(\d+)\.\.(\d+)$`)
	markdownLink  = regexp.MustCompile(`\]\(([^)#:]+)(?:#[^)]*)?\)`)
)

func pages(t *testing.T) map[string]string {
	found := map[string]string{}
	err := fs.WalkDir(os.DirFS(root), ".", func(path string, _ fs.DirEntry, err error) error {
		if err == nil && (path == "README.md" || strings.HasPrefix(path, "docs/") && strings.HasSuffix(path, ".md")) {
			var text []byte
			text, err = os.ReadFile(filepath.Join(root, path))
			found[path] = string(text)
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return found
}

// enterCheckout moves to an empty folder that has the checkout's examples.
func enterCheckout(t *testing.T) {
	dir := t.TempDir()
	if err := os.CopyFS(filepath.Join(dir, "docs/examples"), os.DirFS(filepath.Join(root, "docs/examples"))); err != nil {
		t.Fatal(err)
	}
	t.Chdir(dir)
}

func TestEveryCommandInTheManualRuns(t *testing.T) {
	ran := 0
	for path, text := range pages(t) {
		t.Run(path, func(t *testing.T) {
			enterCheckout(t)
			for _, block := range fencedBlock.FindAllStringSubmatch(text, -1) {
				language, name, body := block[1], block[2], block[3]
				if named := namingComment.FindStringSubmatch(body); named != nil {
					name = named[1]
				}
				if name != "" {
					save(t, name, body)
				}
				for _, line := range shownCommand.FindAllStringSubmatch(strings.ReplaceAll(body, "\\\n", ""), -1) {
					if language == "sh" || language == "console" {
						runSmall(t, line[1])
						ran++
					}
				}
			}
		})
	}
	if ran == 0 {
		t.Error("no command was found")
	}
}

func save(t *testing.T, name, text string) {
	if err := os.MkdirAll(filepath.Dir(name), 0o777); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(name, []byte(text), 0o666); err != nil {
		t.Fatal(err)
	}
}

func TestEveryExampleInTheHelpRuns(t *testing.T) {
	_, listed, _ := strings.Cut(mustRun(t, "--help"), "Commands:")
	commands := regexp.MustCompile(`(?m)^  ([a-z]+)  `).FindAllStringSubmatch(listed, -1)
	if len(commands) < 16 {
		t.Fatalf("the help lists only %v", commands)
	}
	enterCheckout(t)
	// Some examples read what others write.
	for _, line := range []string{"run pig --out report", "run pig --shard 1/2 --out shards", "export nova-aetas my-cosma"} {
		runSmall(t, line)
	}
	for _, command := range commands {
		_, description, _ := strings.Cut(mustRun(t, command[1], "--help"), "Examples:")
		examples := shownCommand.FindAllStringSubmatch(description, -1)
		if len(examples) == 0 {
			t.Errorf("the help of %s has no example", command[1])
		}
		for _, line := range examples {
			runSmall(t, line[1])
		}
	}
}

// runSmall runs a command with few games, small search budgets and only the ends of its ranges. It plays
// every shard of a sharded one, and plays here what would go to Slurm, which has tests of its own.
func runSmall(t *testing.T, line string) {
	t.Helper()
	var args []string
	shards, start := 0, time.Now()
	budget := 1
	words := shellWord.FindAllString(searchBudget.ReplaceAllStringFunc(line, func(string) string {
		budget++
		return fmt.Sprint("search:", budget)
	}), -1)
	for i := 0; i < len(words) && !slices.Contains([]string{"#", "|", ">", ">>", ":::", "&&"}, words[i]); i++ {
		switch word := words[i]; word {
		case "--vary", "--across":
			i++
			args = append(args, word, wholeRange.ReplaceAllString(quoted.ReplaceAllString(words[i], "$1$2"), "=$1,$2"))
		case "--search":
			args = append(args, word, "2")
			i++
		case "--shard":
			shards = 2
			fallthrough
		case "--games", "--slurm", "--partition", "--time", "--cores", "--sbatch":
			i++
		default:
			args = append(args, quoted.ReplaceAllString(word, "$1$2"))
		}
	}
	if slices.Contains([]string{"run", "compare", "sweep", "tune", "sensitivity", "tournament", "study"}, args[0]) {
		games := "4"
		if strings.Contains(line, "search") {
			games = "1"
		}
		args = append(args, "--games", games)
	}
	if args[0] == "export" || slices.Contains(args, "--out") {
		args = append(args, "--overwrite")
	}
	for shard := range max(1, shards) {
		call := args
		if shards > 0 {
			call = append(slices.Clone(args), "--shard", fmt.Sprintf("%d/%d", shard+1, shards))
		}
		// So few games cannot meet a target.
		if _, stderr, status := augur(t, call...); status != 0 && (status != 3 || args[0] != "tune") {
			t.Errorf("augur %s\nexits %d: %s", line, status, stderr)
		}
	}
	t.Logf("%5.1f s: %s", time.Since(start).Seconds(), line)
}

func TestLinksInTheManualLeadSomewhere(t *testing.T) {
	for path, text := range pages(t) {
		for _, link := range markdownLink.FindAllStringSubmatch(fencedBlock.ReplaceAllString(text, ""), -1) {
			if _, err := os.Stat(filepath.Join(root, filepath.Dir(path), link[1])); err != nil &&
				!strings.HasPrefix(path, "docs/reference/") {
				t.Errorf("%s: %v", path, err)
			}
		}
	}
}
