package reports_test

import (
	"bytes"
	"encoding/xml"
	"image/png"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/augur/augur/reports"
)

// contents returns the files under a folder, other than a checkpoint's, by relative path.
func contents(t *testing.T, dir string) map[string]string {
	t.Helper()
	files := map[string]string{}
	err := fs.WalkDir(os.DirFS(dir), ".", func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() || strings.HasPrefix(path, "checkpoint/") {
			return err
		}
		data, err := os.ReadFile(filepath.Join(dir, path))
		files[path] = string(data)
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return files
}

func TestReportRedrawsTheSameFolder(t *testing.T) {
	first, second := t.TempDir(), t.TempDir()
	table, notes, status := augur(t, append(strings.Fields(pigRun), "--out", first)...)
	if status != 0 {
		t.Fatal(notes)
	}
	if again, _, _ := augur(t, "report", first); again != table {
		t.Errorf("the stored result prints as\n%s\nand not as\n%s", again, table)
	}
	printed, _, _ := augur(t, "report", filepath.Join(first, "result.json"), "--out", second, "--format", "markdown")
	files := contents(t, first)
	if !maps.Equal(files, contents(t, second)) {
		t.Error("the redrawn folder differs")
	}
	image := regexp.MustCompile(`(?m)^!\[.{20,}\]\((.+)\)$`)
	links := image.FindAllStringSubmatch(files["report.md"], -1)
	if len(links) < 5 || len(files) != 5+2*len(links) || len(image.FindAllString(printed, -1)) != len(links) {
		t.Fatalf("%d images in report.md, among the files %v", len(links), slices.Sorted(maps.Keys(files)))
	}
	for _, link := range links {
		if config, err := png.DecodeConfig(strings.NewReader(files[link[1]])); err != nil || config.Width < 800 {
			t.Errorf("%s: %d pixels wide, %v", link[1], config.Width, err)
		}
	}
}

func TestHostileNamesReachNoPathAndBreakNoSVG(t *testing.T) {
	files, err := reports.Files(hostileResult(t, pigRun))
	if err != nil {
		t.Fatal(err)
	}
	charts := 0
	for path, content := range files {
		if !reports.IsFile(path) {
			t.Errorf("wrote %s", path)
		}
		if filepath.Ext(path) == ".svg" {
			charts++
			if err := xml.NewDecoder(bytes.NewReader(content)).Decode(&struct{}{}); err != nil ||
				bytes.Contains(content, []byte("<script")) {
				t.Errorf("%s is broken: %v", path, err)
			}
		}
	}
	if charts == 0 {
		t.Error("no chart was drawn")
	}
}
