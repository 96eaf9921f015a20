package spec

import (
	"bytes"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// withhold keeps the value of a key out of the files that a result carries.
func (f *Files) withhold(field Node) {
	field.Where.File = fileKey(field.Where.File)
	f.withheld[field.Where] = true
}

// publicYAML writes a YAML file anew from its values, without its comments and notes. Each key keeps its line.
func (f *Files) publicYAML(path string, data []byte) []byte {
	private := bytes.Contains(data, []byte("#"))
	for where := range f.withheld {
		private = private || where.File == path
	}
	if !private {
		return data
	}
	root, err := ParseYAML(path, data)
	if err != nil {
		// No command goes on from a file that it cannot parse.
		return nil
	}
	w := yamlWriter{withheld: f.withheld, line: 1}
	w.block(root, 0)
	w.out.WriteByte('\n')
	return w.out.Bytes()
}

type yamlWriter struct {
	withheld map[Where]bool
	out      bytes.Buffer
	line     int
}

// reach goes on to a node's line, if that is still to come, or else writes a gap.
func (w *yamlWriter) reach(n Node, indent int, gap string) {
	if n.Where.Line > w.line {
		gap, w.line = strings.Repeat("\n", n.Where.Line-w.line)+strings.Repeat(" ", indent), n.Where.Line
	}
	w.out.WriteString(gap)
}

// block writes a node with a line for each member, if they had that. It may start on the line at hand.
func (w *yamlWriter) block(n Node, indent int) {
	if !n.spreadFrom(w.line) {
		w.reach(n, indent, "")
		w.flow(n, indent)
		return
	}
	for _, item := range n.Items {
		w.reach(item, indent, "")
		if n.Kind == Sequence {
			w.out.WriteString("- ")
			w.block(item, indent+2)
			continue
		}
		w.out.WriteString(yamlScalar(item.Key) + ":")
		switch {
		case w.withheld[item.Where] || item.Kind == Empty:
		case item.spreadFrom(w.line + 1):
			w.block(item, indent+2)
		default:
			w.out.WriteByte(' ')
			w.flow(item, indent+2)
		}
	}
}

// spreadFrom reports whether a node has members that each start on a line of their own, from this one on.
func (n Node) spreadFrom(line int) bool {
	return len(n.Items) > 0 && !slices.ContainsFunc(n.Items, func(item Node) bool {
		shared := item.Where.Line < line
		line = item.lastLine() + 1
		return shared
	})
}

func (n Node) lastLine() int {
	if len(n.Items) == 0 {
		return n.Where.Line
	}
	return n.Items[len(n.Items)-1].lastLine()
}

func (w *yamlWriter) flow(n Node, indent int) {
	switch {
	case w.withheld[n.Where] || n.Kind == Empty:
		w.out.WriteString("null")
	case n.Kind == Scalar:
		w.out.WriteString(yamlScalar(n.Text))
	default:
		brackets, gap := "[]", ""
		if n.Kind == Mapping {
			brackets = "{}"
		}
		w.out.WriteByte(brackets[0])
		for i, item := range n.Items {
			if i > 0 {
				w.out.WriteByte(',')
				gap = " "
			}
			if w.reach(item, indent+1, gap); n.Kind == Mapping {
				w.out.WriteString(yamlScalar(item.Key) + ": ")
			}
			w.flow(item, indent)
		}
		w.out.WriteByte(brackets[1])
	}
}

var plainScalar = regexp.MustCompile(`^-?[\pL\d_]( ?[\pL\d_./;()=+-])*$`)

func yamlScalar(text string) string {
	if plainScalar.MatchString(text) && !strings.EqualFold(text, "null") && !strings.Contains(text, " -") {
		return text
	}
	return strconv.Quote(text)
}
