package spec

import (
	"errors"
	"io"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"strings"
)

// Files reads the files that users write and remembers them, so that a result can carry its own input.
type Files struct {
	contents map[string][]byte
	sealed   bool
	// tables holds the table files as parsed, and withheld the keys of YAML files that hold notes.
	tables   map[string]*tableFile
	withheld map[Where]bool
}

// DiskFiles returns a reader of the disk.
func DiskFiles() *Files {
	return &Files{contents: map[string][]byte{}, tables: map[string]*tableFile{}, withheld: map[Where]bool{}}
}

// StoredFiles returns a reader of the files that a result carries. It never touches the disk.
func StoredFiles(contents map[string][]byte) *Files {
	return &Files{contents: contents, sealed: true, tables: map[string]*tableFile{}, withheld: map[Where]bool{}}
}

func fileKey(path string) string { return filepath.ToSlash(filepath.Clean(path)) }

// Holds reports whether a path is among the files read so far.
func (f *Files) Holds(path string) bool {
	_, ok := f.contents[fileKey(path)]
	return ok
}

// Exists reports whether there is a file at path.
func (f *Files) Exists(path string) bool {
	if held := f.Holds(path); held || f.sealed {
		return held
	}
	info, err := os.Stat(path)
	return err == nil && !info.IsDir()
}

// Read returns a file of at most limit bytes.
func (f *Files) Read(path string, limit int) ([]byte, error) {
	data, ok := f.contents[fileKey(path)]
	if !ok {
		if f.sealed {
			return nil, Refuse(Where{File: path}, "the result does not carry this file")
		}
		var err error
		if data, err = readAtMost(path, limit+1); err != nil {
			if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
				err = pathErr.Err
			}
			return nil, Refuse(Where{File: path}, "cannot be read: %v", err)
		}
	}
	if len(data) > limit {
		return nil, Refuse(Where{File: path}, "the file is over the limit of %d KB", limit/1024)
	}
	if !ok {
		f.contents[fileKey(path)] = data
	}
	return data, nil
}

func readAtMost(path string, n int) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }()
	return io.ReadAll(io.LimitReader(file, int64(n)))
}

// Contents returns every file read so far, by its path with forward slashes, in the form that may be published: all
// that is played, and no notes or comments. The files that a result carries are in that form already.
func (f *Files) Contents() map[string][]byte {
	contents := maps.Clone(f.contents)
	if f.sealed {
		return contents
	}
	for path, data := range contents {
		if file := f.tables[path]; file != nil {
			contents[path] = file.public
		} else {
			contents[path] = f.publicYAML(path, data)
		}
	}
	return contents
}

// Beside resolves a path that is written in a file, and so is relative to that file.
func Beside(file, path string) string {
	// A file written on Windows must open everywhere.
	if path = strings.ReplaceAll(path, `\`, "/"); filepath.IsAbs(path) {
		return path
	}
	return filepath.Join(filepath.Dir(file), path)
}
