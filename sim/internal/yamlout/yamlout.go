// Package yamlout writes the YAML files that Augur hands to users. Their texts may come from anyone's result, and
// none can become more than a key, a value or a comment.
package yamlout

import (
	"regexp"
	"strconv"
	"strings"

	"github.com/goccy/go-yaml"

	"github.com/augur/augur/sim/spec"
)

const commentWidth = 96

// Entry is a key with a value or with entries of its own, below a comment.
type Entry struct {
	Comment    string
	Key, Value string
	// Block says that the key holds Entries, though there may be none.
	Block   bool
	Entries []Entry
	// Off writes the entry behind a #, for the user to delete.
	Off bool
}

// File returns the text of a file. An empty line sets off each entry that has a comment.
func File(entries ...Entry) string { return strings.TrimPrefix(lines(entries, ""), "\n") }

// lines lays the entries out itself, since the library can write neither empty lines nor entries that are off.
func lines(entries []Entry, indent string) (text string) {
	for _, e := range entries {
		if e.Comment != "" {
			text += "\n" + comment(e.Comment, indent)
		}
		if text += indent; e.Off {
			text += "#"
		}
		// Any key and any scalar can be written.
		pair, _ := yaml.Marshal(yaml.MapSlice{{Key: spec.DottedID(e.Key), Value: scalar(e.Value)}})
		if e.Block {
			text += strings.TrimSuffix(string(pair), ` ""`+"\n") + "\n" + lines(e.Entries, indent+"  ")
		} else {
			text += string(pair)
		}
	}
	return text
}

func comment(text, indent string) string {
	lines := []string{"#"}
	for _, word := range strings.FieldsFunc(text, func(r rune) bool { return r == ' ' || !strconv.IsPrint(r) }) {
		if last := lines[len(lines)-1]; last != "#" && len(last)+len(word) > commentWidth {
			lines = append(lines, "#")
		}
		lines[len(lines)-1] += " " + word
	}
	return indent + strings.Join(lines, "\n"+indent) + "\n"
}

// scalar stays on one line, and is bare where users would type it so. The library would quote "4" and "true".
type scalar string

var bare = regexp.MustCompile(`^(-?\w[\w,./-]*|\{\d+: -?\w+(, \d+: -?\w+)*\})$`)

func (s scalar) MarshalYAML() ([]byte, error) {
	if bare.MatchString(string(s)) && !strings.EqualFold(string(s), "null") {
		return []byte(s), nil
	}
	return []byte(strconv.Quote(string(s))), nil
}
