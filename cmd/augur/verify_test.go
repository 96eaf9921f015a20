package main

import (
	"os"
	"regexp"
	"strings"
	"testing"
)

// rewrite replaces the first match of a pattern in a file, and returns what puts the file back.
func rewrite(t *testing.T, path, pattern, with string) (undo func()) {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	first := regexp.MustCompile(`(?s)\A(?P<head>.*?)(?P<match>` + pattern + `)`)
	if !first.Match(data) {
		t.Fatalf("%s has no %s", path, pattern)
	}
	save(t, path, first.ReplaceAllString(string(data), "${head}"+with))
	return func() { save(t, path, string(data)) }
}

func TestVerifyChecksWhatOtherProgramsRead(t *testing.T) {
	t.Chdir(t.TempDir())
	mustRun(t, "odds", "pig", "--roll", "2", "--need", "pips == 7", "--out", "out")
	const figure = `"value": 0\.\d+`
	for _, edit := range []struct{ file, pattern, with, want string }{
		{"result.json", `"value": 0\.1`, `"value": 0.99, "VALUE": 0.1`, `/value +0\.99 `},
		{"result.json", figure, `"value": 0.99, ${match}`, `0\.99, then 0\.1`},
		{"result.json", `"stats": `, `"stats": {"win": {"value": 1}}, ${match}`, `/stats +\{`},
		{"result.json", `"stats": `, `"winner": "me", ${match}`, `/winner +"me"`},
		{"result.json", `"stats": `, `"warnings": [], ${match}`, `/warnings`},
		{"result.json", `"stats": `, `"Stats": `, `/Stats`},
		{"result.json", `"version": `, `"version": "9", ${match}`, `/version`},
		{"stats.csv", `0\.1\d+`, "0.99", `stats\.csv:2 +0\.99`},
		{"report.md", `\d%`, "9.9%", `report\.md:\d+`},
		{"report.html", `</body>`, "All is fair.</body>", `report\.html:\d+`},
		{"result.json", figure, `${match}0e0`, "The figures match"},
		{"report.md", `\n`, "\r\n", "The figures match"},
	} {
		undo := rewrite(t, "out/"+edit.file, edit.pattern, edit.with)
		stdout, stderr, status := augur(t, "verify", "out")
		if !regexp.MustCompile(edit.want).MatchString(stdout) || (status == 0) != (edit.want == "The figures match") {
			t.Errorf("with %s in %s, verify exits %d with %s%s", edit.with, edit.file, status, stdout, stderr)
		}
		undo()
	}

	// A true result in the checkpoint does not vouch for the one that readers open.
	save(t, "out/checkpoint/partial.json", mustRun(t, "report", "out", "--format", "json"))
	rewrite(t, "out/result.json", figure, `"value": 0.99`)
	if _, _, status := augur(t, "verify", "out"); status != 1 {
		t.Errorf("verify exits %d", status)
	}
}

func TestEveryCommandsFolderVerifies(t *testing.T) {
	t.Chdir(t.TempDir())
	for _, line := range []string{
		"run pig --set goal=20 --seed 5 --games 50",
		"replay run --game 3 --set goal=25",
		"compare pig --with goal=20 --games 50",
		"sweep pig --vary goal=10,20 --stat rounds --games 50",
		"tournament pig hold-at-20 --games 50",
		"tune pig --set goal=12 --vary goal=10,20 --target rounds>=1 --games 50",
	} {
		args := strings.Fields(line)
		mustRun(t, append(args, "--out", args[0])...)
		if r := answer(t, "verify", args[0]); !r.Match || len(r.Reports) < 3 {
			t.Errorf("%s gives %+v", line, r.Verification)
		}
	}
	mustRun(t, "check", "tune/scenario.yaml")

	// The replay of a result needs that result no longer.
	if err := os.RemoveAll("run"); err != nil {
		t.Fatal(err)
	}
	if r := answer(t, "verify", "replay/result.json"); strings.Join(r.StoredCommand,
		" ") != "replay pig --game 3 --seed 5 --set goal=25" {
		t.Errorf("the stored command is %q", r.StoredCommand)
	}
}

func TestAStoredCommandReadsOnlyWhatItsResultCarries(t *testing.T) {
	t.Chdir(t.TempDir())
	save(t, "private.yaml", "extends: pig\nname: secret")
	save(t, "private/result.json", mustRun(t, "run", "private.yaml", "--games", "5", "--format", "json"))
	for command, want := range map[string]string{
		`"replay", "private/result.json"`:          "does not carry",
		`"replay", "private"`:                      "unknown scenario",
		`"run", "private.yaml"`:                    "does not carry",
		`"run", "pig", "--policy", "private.yaml"`: "no strategy file",
		`"study", "private.yaml"`:                  "does not carry",
		`"verify", "private"`:                      "holds a verification",
		`"check", "private.yaml"`:                  "no command",
		`"export", "pig", "written"`:               "no command",
		`"odds", "pig", "--out", "written"`:        "cannot be set from a file",
	} {
		save(t, "theirs.json", `{"format": 1, "kind": "run", "complete": true, "command": [`+command+`]}`)
		stdout, stderr, status := augur(t, "verify", "theirs.json")
		if _, err := os.Stat("written"); status != 2 || stdout != "" || !strings.Contains(stderr, want) || err == nil {
			t.Errorf("%s exits %d with %s%s", command, status, stdout, stderr)
		}
	}
}

func TestVerifyNamesAnotherBuild(t *testing.T) {
	t.Chdir(t.TempDir())
	save(t, "r.json", mustRun(t, "run", "pig", "--games", "20", "--format", "json"))
	rewrite(t, "r.json", `"version": "[^"]*"`, `"version": "v0.9.1"`)
	mustRun(t, "verify", "r.json")
	rewrite(t, "r.json", `"value": 0\.\d+`, `"value": 0.99`)
	stdout, _, status := augur(t, "verify", "r.json")
	if status != 1 || !strings.Contains(stdout, "another build, version v0.9.1. Its rules") ||
		strings.Contains(stdout, "0.99") {
		t.Errorf("verify exits %d with %s", status, stdout)
	}
}
