package result

import (
	"encoding/json"
	"io"
	"os"
	"path/filepath"
	"unicode/utf8"

	"github.com/augur/augur/sim/spec"
)

// FileName is the name of the result in an output folder.
const FileName = "result.json"

// PartialName is where an output folder holds the result so far of a command that has not finished.
const PartialName = "checkpoint/partial.json"

// maxStoredBytes is above the largest sweep that is allowed.
const maxStoredBytes = 1 << 30

// File is a user's file: readable where it is UTF-8, and base64 otherwise.
type File struct {
	Text  string `json:"text,omitempty"`
	Bytes []byte `json:"base64,omitempty"`
}

// Carry stores the files that a command has read.
func (r *Result) Carry(files *spec.Files) {
	r.Files = map[string]File{}
	for path, data := range files.Contents() {
		r.Files[path] = File{Bytes: data}
		if utf8.Valid(data) {
			r.Files[path] = File{Text: string(data)}
		}
	}
}

// Carried returns a reader of the files that the result carries.
func (r *Result) Carried() *spec.Files {
	contents := map[string][]byte{}
	for path, file := range r.Files {
		contents[path] = append([]byte(file.Text), file.Bytes...)
	}
	return spec.StoredFiles(contents)
}

// Encode writes the result as JSON.
func (r *Result) Encode(w io.Writer) error {
	encoder := json.NewEncoder(w)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", " ")
	return encoder.Encode(r)
}

// Load reads a stored result, given as its file or as the folder that holds it. The folder of a command
// that has not finished gives the result so far, whichever build wrote it.
func Load(path string) (*Result, error) {
	path = FileAt(path)
	data, err := ReadStored(path)
	if err != nil {
		return nil, err
	}
	return Decode(path, data)
}

// FileAt returns the file that [Load] reads for a path.
func FileAt(path string) string {
	if info, err := os.Stat(path); err != nil || !info.IsDir() {
		return path
	}
	if _, err := os.Stat(filepath.Join(path, PartialName)); err == nil {
		return filepath.Join(path, PartialName)
	}
	return filepath.Join(path, FileName)
}

// ReadStored returns the bytes of a file in an output folder.
func ReadStored(path string) ([]byte, error) { return spec.DiskFiles().Read(path, maxStoredBytes) }

// Decode reads a result from the bytes of its file.
func Decode(path string, data []byte) (*Result, error) {
	where := spec.Where{File: path}
	var r Result
	err := json.Unmarshal(data, &r)
	switch {
	case r.Format > Format:
		return nil, spec.Refuse(where, "the result has format %d and this build reads up to %d; install a newer Augur",
			r.Format, Format)
	case err != nil:
		return nil, spec.Refuse(where, "this is not a whole Augur result (%v); give the %s that --out wrote", err, FileName)
	case r.Format < 1 || r.Kind == "":
		return nil, spec.Refuse(where, "this is not an Augur result; give the %s that --out wrote", FileName)
	}
	return &r, nil
}
