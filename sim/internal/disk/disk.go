// Package disk replaces files whole and locks work, on local and on shared file systems.
package disk

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
)

// Exists reports whether anything is at a path, a broken link included.
func Exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}

// Remove removes a file if it is there.
func Remove(path string) error {
	if err := os.Remove(path); !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	return nil
}

// Probe finds out whether files can be made in a folder. Any number of processes may ask at once.
func Probe(dir string) error {
	file, err := os.CreateTemp(dir, ".probe")
	if err != nil {
		return err
	}
	return errors.Join(file.Close(), os.Remove(file.Name()))
}

// temporary matches the names under which Replace writes: a dot, the file's name and a random int64.
var temporary = regexp.MustCompile(`^\.(.*\D)\d{12,19}$`)

// Sweep removes what killed processes left of their attempts to replace some files of a folder. The caller
// must be alone in writing those files. What cannot be removed does no harm.
func Sweep(dir string, mine func(name string) bool) {
	entries, _ := os.ReadDir(dir)
	for _, entry := range entries {
		if match := temporary.FindStringSubmatch(entry.Name()); match != nil && mine(match[1]) {
			_ = os.Remove(filepath.Join(dir, entry.Name()))
		}
	}
}

// SweepFile is [Sweep] for one file.
func SweepFile(path string) {
	Sweep(filepath.Dir(path), func(name string) bool { return name == filepath.Base(path) })
}
