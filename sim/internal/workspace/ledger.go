// Package workspace decides which files a command may write, and writes them.
//
// There is one rule: Augur replaces only its own unchanged files, from the same run or, when told to overwrite,
// from another. It never replaces an input or an edited file. A [Ledger] beside the files says which are its own.
package workspace

import (
	"bytes"
	"encoding/json"
	"errors"
	"hash/crc32"
	"io"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/augur/augur/sim/internal/disk"
	"github.com/augur/augur/sim/spec"
)

// Terms are what a command brings to the files that it writes.
type Terms struct {
	// Overwrite allows the unchanged files of another run to be replaced.
	Overwrite bool
	// Inputs are the paths of the files that the command reads.
	Inputs []string
	// Note is told of a file that was set aside.
	Note func(format string, args ...any)
}

// Reads reports whether a path leads to an input, by any name.
func (t Terms) Reads(path string) bool {
	info, err := os.Stat(path)
	return err == nil && slices.ContainsFunc(t.Inputs, func(input string) bool { return disk.IsAt(info, input) })
}

// Mark knows one content of a file. It is there to notice an edit, and proves nothing against a forger.
type Mark struct {
	Size int64  `json:"size"`
	Sum  uint32 `json:"crc32"`
	// Growing marks the start of a file that was still being written.
	Growing bool `json:"growing,omitempty"`
	// Doubtful marks a file that was there before the ledger, and that seems to be Augur's and unchanged.
	Doubtful bool `json:"doubtful,omitempty"`
}

func markOf(content []byte) Mark {
	return Mark{Size: int64(len(content)), Sum: crc32.ChecksumIEEE(content)}
}

func (m Mark) fits(path string, size int64) bool {
	if size < m.Size || size > m.Size && !m.Growing {
		return false
	}
	sum, err := checksum(path, m.Size)
	return err == nil && sum == m.Sum
}

func checksum(path string, size int64) (uint32, error) {
	file, err := os.Open(path)
	if err != nil {
		return 0, err
	}
	sum := crc32.NewIEEE()
	_, err = io.CopyN(sum, file, size)
	return sum.Sum32(), errors.Join(err, file.Close())
}

// Ledger is a hidden file that lists what Augur wrote beside it. It holds no time or place, so that equal runs
// give equal folders.
type Ledger struct {
	// Run tells apart the runs of files that do not say so themselves.
	Run string `json:"run,omitempty"`
	// Files has one mark for each name, or more while a file is being replaced.
	Files map[string][]Mark `json:"files"`

	dir, name string
	terms     Terms
}

// OpenLedger reads the ledger of some name in a folder. One that is missing or damaged lists nothing.
func OpenLedger(dir, name string, terms Terms) *Ledger {
	l := &Ledger{dir: dir, name: name, terms: terms}
	if data, err := os.ReadFile(l.path(name)); err != nil || json.Unmarshal(data, l) != nil || l.Files == nil {
		l.Run, l.Files = "", map[string][]Mark{}
	}
	// A folder may come from anyone.
	maps.DeleteFunc(l.Files, func(name string, _ []Mark) bool { return !filepath.IsLocal(name) })
	return l
}

// Save writes the ledger.
func (l *Ledger) Save() error {
	if len(l.Files) == 0 {
		return disk.Remove(l.path(l.name))
	}
	data, err := json.Marshal(l)
	if err != nil {
		return err
	}
	return disk.Replace(l.path(l.name), append(data, '\n'), 0o666)
}

func (l *Ledger) path(name string) string { return filepath.Join(l.dir, name) }

func (l *Ledger) holds(name string, content []byte) bool {
	if info, err := os.Stat(l.path(name)); err != nil || !info.Mode().IsRegular() || info.Size() != int64(len(content)) {
		return false
	}
	found, err := os.ReadFile(l.path(name))
	return err == nil && bytes.Equal(found, content)
}

// standing is whose a file is.
type standing int

const (
	absent standing = iota
	own
	doubtful
	input
	edited
	foreign
)

func (l *Ledger) standing(name string) standing {
	path := l.path(name)
	info, err := os.Lstat(path)
	switch {
	case err != nil:
		return absent
	case l.terms.Reads(path):
		return input
	case len(l.Files[name]) == 0 || !info.Mode().IsRegular():
		return foreign
	}
	switch at := slices.IndexFunc(l.Files[name], func(m Mark) bool { return m.fits(path, info.Size()) }); {
	case at < 0:
		return edited
	case l.Files[name][at].Doubtful:
		return doubtful
	}
	return own
}

// Check refuses each of some files that may not be replaced, whatever the run. Instead is the other remedy, such
// as "choose another --out".
func (l *Ledger) Check(instead string, names ...string) error {
	var problems spec.Problems
	for _, name := range names {
		switch where := (spec.Where{File: l.path(name)}); l.standing(name) {
		case input:
			problems.Add(where, "is an input of this command, so it is never replaced; %s", instead)
		case edited:
			problems.Add(where, "has been edited since Augur wrote it, so it is never replaced; rename or delete it, or %s",
				instead)
		case foreign:
			problems.Add(where, "is not known as this command's own unchanged file, so it is never replaced; "+
				"rename or delete it, or %s", instead)
		}
	}
	return problems.Err()
}

// changes lists the names of the files that do not already have their content.
func (l *Ledger) changes(files map[string][]byte) []string {
	return slices.DeleteFunc(slices.Sorted(maps.Keys(files)), func(name string) bool { return l.holds(name, files[name]) })
}

// write writes each file that it may, and returns the names of the others. The process may end at any point: until
// all are written, the ledger knows both the old content and the new.
func (l *Ledger) write(files map[string][]byte) (left []string, err error) {
	names := l.changes(files)
	if err := l.SetAside(names...); err != nil {
		return nil, err
	}
	for _, name := range names {
		if mark := markOf(files[name]); l.standing(name) <= own && !slices.Contains(l.Files[name], mark) {
			l.Files[name] = append(l.Files[name], mark)
		}
	}
	if err := l.Save(); err != nil {
		return nil, err
	}
	for _, name := range names {
		if l.standing(name) > own {
			left = append(left, name)
			continue
		}
		if err := os.MkdirAll(filepath.Dir(l.path(name)), 0o777); err != nil {
			return nil, err
		}
		if err := disk.Replace(l.path(name), files[name], 0o666); err != nil {
			return nil, err
		}
	}
	for name, content := range files {
		if !slices.Contains(left, name) {
			l.Files[name] = []Mark{markOf(content)}
		}
	}
	return left, l.Save()
}

// remove takes away those of some files that are Augur's own and unchanged.
func (l *Ledger) remove(names ...string) error {
	if err := l.SetAside(names...); err != nil {
		return err
	}
	for _, name := range names {
		if l.standing(name) > own {
			continue
		}
		if err := disk.Remove(l.path(name)); err != nil {
			return err
		}
		delete(l.Files, name)
	}
	return l.Save()
}

// SetAside moves the doubtful among some files out of the way, since they cannot be shown to hold no edit.
func (l *Ledger) SetAside(names ...string) error {
	names = slices.DeleteFunc(slices.Clone(names), func(name string) bool {
		return !slices.ContainsFunc(l.Files[name], func(m Mark) bool { return m.Doubtful }) || l.standing(name) != doubtful
	})
	if len(names) == 0 {
		return nil
	}
	aside := asideFolder
	taken := func(name string) bool {
		info, err := os.Lstat(l.path(aside))
		return err == nil && !info.IsDir() || disk.Exists(l.path(filepath.Join(aside, name)))
	}
	for n := 2; slices.ContainsFunc(names, taken); n++ {
		aside = asideFolder + "-" + strconv.Itoa(n)
	}
	for _, name := range names {
		to := l.path(filepath.Join(aside, name))
		if err := errors.Join(os.MkdirAll(filepath.Dir(to), 0o777), os.Rename(l.path(name), to)); err != nil {
			return err
		}
		delete(l.Files, name)
	}
	l.terms.Note("Moved %.200s to %s, since there was no record to show them unchanged; delete them if you made no edit",
		strings.Join(names, ", "), l.path(aside))
	return nil
}
