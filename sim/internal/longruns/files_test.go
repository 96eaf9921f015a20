//go:build unix

package longruns_test

import (
	"io/fs"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"
)

const (
	tunePig = "tune pig --vary goal=20..23 --target rounds=1..9 --games 50"
	myEdit  = "\n# my edit\n"
)

func (d desk) edit(name string) string {
	d.Helper()
	text := d.read(name) + myEdit
	d.write(name, text)
	return text
}

// files returns all that a folder holds besides its checkpoints.
func (d desk) files(dir string) map[string]string {
	d.Helper()
	files := map[string]string{}
	d.must(fs.WalkDir(os.DirFS(d.path(dir)), ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() && !strings.HasPrefix(name, "checkpoint/") {
			files[name] = d.read(filepath.Join(dir, name))
		}
		return err
	}))
	return files
}

func (d desk) sameFolders(a, b string) {
	d.Helper()
	if ours, theirs := d.files(a), d.files(b); !maps.Equal(ours, theirs) {
		d.Errorf("%s %q and %s %q differ", a, slices.Sorted(maps.Keys(ours)), b, slices.Sorted(maps.Keys(theirs)))
	}
}

// refuses checks that a command ends at once, and changes nothing but checkpoints' locks.
func (d desk) refuses(command string, said ...string) {
	d.Helper()
	before := d.files(".")
	p := d.run(command).ends(2, said...)
	if strings.Contains(p.stderr.String(), "Played") || !maps.Equal(before, d.files(".")) {
		d.Errorf("%q played games or changed files before it said:\n%s", command, &p.stderr)
	}
}

func TestAClosedPipeLosesNothing(t *testing.T) {
	d := newDesk(t)
	d.write("study.yaml", "title: Pigs\nsteps:\n  - run: pig\n")
	d.run("run pig --games 20 --out stored").ends(0)
	d.shards("run pig --games 20 --out merged", 2)
	reader, closed, err := os.Pipe()
	d.must(err)
	d.must(reader.Close())
	defer func() { _ = closed.Close() }()
	for command, last := range map[string]string{
		"run pig --games 20 --out run":                      "run/report.md",
		"run pig --games 20 --out piped --rows /dev/stdout": "piped/report.md",
		"replay pig --out replay":                           "replay/report.md",
		"report stored --out report":                        "report/report.md",
		"merge merged":                                      "merged/report.md",
		"study study.yaml --games 20 --out study":           "study/report.md",
		tunePig + " --out tune":                             "tune/scenario.yaml",
		"export pig export":                                 "export/scenario.yaml",
	} {
		cmd := exec.Command(d.program[0], strings.Fields(command)...)
		cmd.Dir, cmd.Env, cmd.Stdout, cmd.Stderr = d.dir, append(os.Environ(), programVariable+"=fast"), closed, closed
		if err := cmd.Run(); err != nil || !d.has(last) {
			t.Errorf("%q ended with %v; it wrote %s: %v", command, err, last, d.has(last))
		}
	}
	d.sameFolders("stored", "run")
	d.sameFolders("stored", "merged")
}

func TestAnEditedFileIsNeverReplaced(t *testing.T) {
	d := newDesk(t)
	d.run(tunePig + " --out out").ends(0)
	d.run(tunePig + " --out other --seed 2").ends(0)
	whole := d.files("out")
	if len(whole) < 8 {
		t.Fatalf("the folder lacks a kind of file: %q", slices.Sorted(maps.Keys(whole)))
	}
	for name, text := range whole {
		if name = "out/" + name; name == "out/.augur-result" {
			continue
		}
		d.edit(name)
		d.refuses(tunePig+" --out out", name, "has been edited", "rename or delete it")
		d.refuses(tunePig+" --out out --seed 3 --overwrite", name, "has been edited")
		d.refuses("report other --out out --overwrite", name, "has been edited")
		d.write(name, text)
	}
	d.edit("out/report.md")
	d.refuses("report out --out out", "out/report.md")
	d.refuses("merge out", "out/report.md")
	d.must(os.Rename(d.path("out/report.md"), d.path("mine.md")))
	d.run(tunePig+" --out out").ends(0, "Resumed")
	if !maps.Equal(whole, d.files("out")) {
		t.Error("the remedy did not give the folder back")
	}

	// A file that is not in the way stays, and stops nothing.
	mine := d.edit("out/scenario.yaml")
	d.run("run pig --games 10 --out out --overwrite").ends(0)
	if d.read("out/scenario.yaml") != mine {
		t.Error("the edited scenario was changed")
	}
}

func TestAnEditedStrategyOrAStrangersFileIsNeverReplaced(t *testing.T) {
	d := newDesk(t)
	for _, name := range []string{"strategy.yaml", "report.md", "result.json", "charts/001-intervals.png"} {
		d.write("out/"+name, "mine")
		d.refuses("tune pig --weights heuristic --out out --overwrite", "out/"+name, "never replaced")
		d.must(os.Remove(d.path("out/" + name)))
	}
}

func TestAnInputIsNeverReplaced(t *testing.T) {
	d := newDesk(t)
	d.run(tunePig + " --out tuned").ends(0)
	d.run("run pig --games 10 --out out").ends(0)
	d.run("export pig mine").ends(0)
	d.must(os.Link(d.path("mine/scenario.yaml"), d.path("link.csv")))
	for _, command := range []string{
		"tune tuned/scenario.yaml --vary goal=20..23 --target rounds=2 --out tuned",
		"verify out --out out",
		"replay out/result.json --out out",
		"export mine/scenario.yaml mine --set goal=30",
		"run mine/scenario.yaml --rows ./mine/scenario.yaml",
		"run mine/scenario.yaml --rows link.csv",
	} {
		d.refuses(command+" --overwrite", "is an input")
	}
	// A redrawn result is an input too, and stays as its owner left it.
	mine := strings.Replace(d.read("out/result.json"), `"title": "Pig`, `"title":"My Pig`, 1)
	d.write("out/result.json", mine)
	d.run("report out --out out").ends(0)
	if d.read("out/result.json") != mine || !strings.Contains(d.read("out/report.md"), "My Pig") {
		t.Error("the result was changed, or not redrawn")
	}
}

func TestAnEditDuringARunCostsNoGames(t *testing.T) {
	d := newDesk(t)
	d.run("run pig --games 300 --out whole").ends(0)
	for _, name := range []string{"report.md", "result.json"} {
		dir := "edited-" + name
		command := "run pig --games 300 --workers 1 --out " + dir
		p := d.start("slow", command)
		d.await("the run to begin", func() bool { return d.has(dir + "/checkpoint/run.ckpt") })
		d.write(dir+"/"+name, "mine")
		p.ends(2, dir+"/"+name, "All games are saved")
		if d.read(dir+"/"+name) != "mine" || p.stdout.Len() == 0 {
			t.Errorf("%s was replaced, or the result was not printed", name)
		}
		d.same("whole/report.html", dir+"/report.html")
		d.run("report " + dir + " --out " + dir + "-redrawn").ends(0)
		d.sameFolders("whole", dir+"-redrawn")
		d.must(os.Remove(d.path(dir + "/" + name)))
		if p := d.run(command).ends(0, "Resumed 300 games"); strings.Contains(p.stderr.String(), "Played") {
			t.Errorf("games were played again: %s", &p.stderr)
		}
		d.sameFolders("whole", dir)
	}
}

func TestMergeKeepsAnotherRunsResult(t *testing.T) {
	d := newDesk(t)
	d.run("replay pig --out out").ends(0)
	d.run("run pig --games 20 --out shards --shard 1/1").ends(0)
	d.must(os.Rename(d.path("shards/checkpoint"), d.path("out/checkpoint")))
	d.refuses("merge out", "another command", "--overwrite")
	d.run("merge out --overwrite").ends(0)
}

func TestRowsFollowTheRule(t *testing.T) {
	d := newDesk(t)
	const command = "run pig --games 20 --rows rows.csv"
	d.write("rows.csv", "")
	d.run(command).ends(0)
	d.run(command).ends(0)
	d.refuses(command+" --seed 2", "rows.csv", "another run", "--overwrite")
	d.refuses("run pig --games 10 --rows rows.csv", "more games (20)", "--overwrite")
	d.run(command + " --seed 2 --overwrite").ends(0)
	rows := d.read("rows.csv")
	for _, edited := range []string{rows + myEdit, rows[:len(rows)/2], strings.Replace(rows, "\n1,", "\n0,", 1)} {
		d.write("rows.csv", edited)
		d.refuses(command+" --seed 2 --overwrite", "rows.csv", "has been edited")
	}
	d.write("mine.csv", "game,rating\nPig,7\n")
	d.refuses("run pig --rows mine.csv --overwrite", "mine.csv", "never replaced")
	d.run("run pig --games 20 --out out --rows out/stats.csv").ends(2, "out/stats.csv")

	// Rows without a ledger, as the first release wrote them, may hold an edit.
	d.write("old.csv", rows)
	d.refuses("run pig --games 20 --rows old.csv", "another run or another build", "--overwrite")
	d.run("run pig --games 20 --rows old.csv --overwrite").ends(0, "Moved old.csv to earlier")
	d.run("run pig --games 20 --rows new.csv").ends(0)
	if d.same("old.csv", "new.csv"); d.read("earlier/old.csv") != rows {
		t.Error("the old rows were not kept")
	}
}

func TestRowsShareAFileWithThePrintedResult(t *testing.T) {
	d := newDesk(t)
	printed := d.run("run pig --games 20 --rows rows.csv").ends(0).stdout.String()
	d.program = []string{"sh", "-c", `exec "$0" "$@" >both.txt`, d.program[0]}
	if d.run("run pig --games 20 --rows /dev/stdout").ends(0); d.read("both.txt") != d.read("rows.csv")+printed {
		t.Errorf("the file holds:\n%s", d.read("both.txt"))
	}
}

func TestRowsHaveOneWriter(t *testing.T) {
	d := newDesk(t)
	const command = "run pig --games 50000 --workers 1 --rows rows.csv"
	p := d.start("slow", command)
	d.await("the first rows", func() bool { return d.has("rows.csv") && d.read("rows.csv") != "" })
	d.run(command).ends(2, "another process")
	d.run(command+" --seed 2 --overwrite").ends(2, "another process")
	d.write("saved", "mine")
	d.must(os.Rename(d.path("saved"), d.path("rows.csv")))
	if p.ends(2, "rows.csv", "was changed"); d.read("rows.csv") != "mine" {
		t.Error("the run wrote over an edit")
	}
}

func TestExportFollowsTheRule(t *testing.T) {
	d := newDesk(t)
	d.run("export pig mine").ends(0)
	d.refuses("export pig mine --set goal=30", "--overwrite")
	d.run("export pig mine --set goal=30 --overwrite").ends(0)
	d.run("run mine/scenario.yaml --games 10 --out mine").ends(0)
	d.run("replay pig --out mine --overwrite").ends(0)
	d.edit("mine/scenario.yaml")
	d.refuses("export connect-four mine --overwrite", "mine/scenario.yaml", "has been edited")
	d.write("theirs/scenario.yaml", "extends: pig\n")
	d.refuses("export pig theirs --overwrite", "theirs/scenario.yaml", "never replaced")

	d.run("export pig old").ends(0)
	d.must(os.Remove(d.path("old/.augur-export")))
	d.date("old", time.Now().Add(-time.Hour))
	old := d.read("old/scenario.yaml")
	d.run("export pig old --set goal=30 --overwrite").ends(0, "Moved")
	if d.read("old/earlier/scenario.yaml") != old {
		t.Error("a scenario that may have been edited was not kept")
	}
}

// date gives a folder and all that it holds one date.
func (d desk) date(dir string, date time.Time) {
	d.Helper()
	d.must(filepath.WalkDir(d.path(dir), func(path string, _ fs.DirEntry, err error) error {
		d.must(err)
		return os.Chtimes(path, date, date)
	}))
}

func TestAFolderWithoutALedger(t *testing.T) {
	d := newDesk(t)
	const command, otherwiseDrawn = "run pig --games 20 --out ", "# As another build drew it\n"
	d.run(command + "whole").ends(0)
	old := func(dir string) {
		d.must(os.CopyFS(d.path(dir), os.DirFS(d.path("whole"))))
		d.must(os.Remove(d.path(dir + "/.augur-result")))
		d.write(dir+"/report.md", otherwiseDrawn)
		d.date(dir, time.Now().Add(-time.Hour))
	}
	for dir, command := range map[string]string{"redrawn": "report redrawn --out redrawn", "rerun": command + "rerun"} {
		old(dir)
		d.run(command).ends(0, "Moved report.md to")
		if kept := d.files(dir + "/earlier"); len(kept) != 1 || kept["report.md"] != otherwiseDrawn {
			t.Errorf("%q set aside %q", command, slices.Sorted(maps.Keys(kept)))
		}
		d.must(os.RemoveAll(d.path(dir + "/earlier")))
		d.sameFolders("whole", dir)
	}
	old("replaced")
	d.refuses("replay pig --out replaced", "--overwrite")
	d.run("replay pig --out replaced --overwrite").ends(0, "Moved report.md to")
	if d.has("replaced/charts") {
		t.Error("the old charts outlived their result")
	}
	old("edited")
	d.edit("edited/report.html")
	d.refuses(command+"edited --overwrite", "edited/report.html")
	d.refuses("report edited --out edited", "edited/report.html")
	d.run("report edited --out elsewhere").ends(0)
}

func TestFilesKeepTheFoldersGroupAndTheUmask(t *testing.T) {
	d := newDesk(t)
	groups, err := os.Getgroups()
	d.must(err)
	if os.Getuid() == 0 {
		groups = []int{4242}
	}
	d.must(os.Mkdir(d.path("shared"), 0o777))
	group := os.Getgid()
	if at := slices.IndexFunc(groups, func(other int) bool { return other != group }); at >= 0 {
		group = groups[at]
	}
	d.must(os.Chown(d.path("shared"), -1, group))
	d.must(os.Chmod(d.path("shared"), 0o770|os.ModeSetgid))
	d.program = []string{"sh", "-c", `umask 007 && exec "$0" "$@"`, d.program[0]}
	d.run("run pig --games 20 --out shared/run --rows shared/rows.csv").ends(0)
	d.run(tunePig + " --out shared/tune").ends(0)
	d.run("export pig shared/export").ends(0)
	d.must(filepath.Walk(d.path("shared"), func(path string, info fs.FileInfo, err error) error {
		d.must(err)
		mode := fs.FileMode(0o660)
		if info.IsDir() {
			mode = 0o770
		}
		if got := int(info.Sys().(*syscall.Stat_t).Gid); got != group || info.Mode().Perm() != mode {
			t.Errorf("%s has group %d and mode %v", path, got, info.Mode())
		}
		return nil
	}))
}
