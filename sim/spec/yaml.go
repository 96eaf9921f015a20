package spec

import (
	"errors"
	"slices"
	"strings"

	"github.com/goccy/go-yaml"
	"github.com/goccy/go-yaml/ast"
	"github.com/goccy/go-yaml/lexer"
	"github.com/goccy/go-yaml/parser"
	yamltoken "github.com/goccy/go-yaml/token"
)

// Limits on a YAML file. The parser's time and memory grow much faster than its input.
const (
	MaxYAMLBytes = 64 << 10
	maxYAMLDepth = 16
)

// NodeKind is the shape of a [Node].
type NodeKind uint8

// The shapes. A key with nothing after it is Empty.
const (
	Empty NodeKind = iota
	Scalar
	Sequence
	Mapping
)

// Node is a piece of a YAML file. Scalars stay text, since YAML's own typing turns 010 into 8.
type Node struct {
	Kind  NodeKind
	Where Where
	// Key is the node's key in its mapping, as typed.
	Key  string
	Text string
	// Items are the members of a sequence or a mapping, in order.
	Items []Node
}

// ReadYAML reads and parses a user's YAML file.
func (f *Files) ReadYAML(path string) (Node, error) {
	data, err := f.Read(path, MaxYAMLBytes)
	if err != nil {
		return Node{}, err
	}
	return ParseYAML(path, data)
}

// ParseYAML parses one YAML document without aliases or tags.
func ParseYAML(file string, data []byte) (Node, error) {
	text, err := decodeText(file, data)
	if err != nil {
		return Node{}, err
	}
	// Text copied from a web page has no-break spaces, which look like indentation but are not.
	text = strings.ReplaceAll(text, "\u00a0", " ")
	if strings.HasPrefix(strings.TrimSpace(text), "```") {
		return Node{}, Refuse(Where{File: file}, "the text is inside a Markdown code fence; remove the ``` lines")
	}
	tokens := lexer.Tokenize(text)
	if err := checkTokens(file, tokens); err != nil {
		return Node{}, err
	}
	if err := checkComments(file, text, tokens); err != nil {
		return Node{}, err
	}
	parsed, err := parser.Parse(tokens, 0)
	if err != nil {
		if yamlErr, ok := errors.AsType[yaml.Error](err); ok && yamlErr.GetToken() != nil {
			return Node{}, Refuse(Where{File: file, Line: yamlErr.GetToken().Position.Line},
				"%s; check the indentation (spaces, not tabs), colons and quotes", yamlErr.GetMessage())
		}
		return Node{}, Refuse(Where{File: file}, "%v", err)
	}
	root := Node{Where: Where{File: file, Line: 1}}
	for _, doc := range parsed.Docs {
		if _, directive := doc.Body.(*ast.DirectiveNode); doc.Body == nil || directive {
			continue
		}
		if root.Kind != Empty {
			return Node{}, Refuse(Where{File: file, Line: doc.Body.GetToken().Position.Line},
				"a second document starts here; remove the --- line")
		}
		root = convert(file, doc.Body)
	}
	return root, nil
}

func checkTokens(file string, tokens yamltoken.Tokens) error {
	brackets := 0
	var indents []int
	for _, t := range tokens {
		where := Where{File: file, Line: t.Position.Line}
		switch t.Type {
		case yamltoken.AliasType, yamltoken.AnchorType, yamltoken.MergeKeyType, yamltoken.TagType, yamltoken.MappingKeyType:
			return Refuse(where, "%.40q starts a YAML alias, anchor or tag, which are not supported; write the "+
				"value out, or put it in quotes", t.Value)
		case yamltoken.SequenceStartType, yamltoken.MappingStartType:
			brackets++
		case yamltoken.SequenceEndType, yamltoken.MappingEndType:
			brackets = max(0, brackets-1)
		case yamltoken.SequenceEntryType, yamltoken.MappingValueType:
			if brackets > 0 {
				break
			}
			column := t.Position.Column
			if t.Type == yamltoken.MappingValueType && t.Prev != nil {
				column = t.Prev.Position.Column
			}
			for len(indents) > 0 && indents[len(indents)-1] >= column {
				indents = indents[:len(indents)-1]
			}
			indents = append(indents, column)
		default:
		}
		if brackets+len(indents) > maxYAMLDepth {
			return Refuse(where, "the file nests deeper than the limit of %d levels", maxYAMLDepth)
		}
	}
	return nil
}

func convert(file string, from ast.Node) Node {
	n := Node{Kind: Scalar, Where: Where{File: file, Line: from.GetToken().Position.Line}}
	switch from := from.(type) {
	case *ast.MappingNode:
		n.Kind = Mapping
		for _, pair := range from.Values {
			item, key := convert(file, pair.Value), pair.Key.GetToken()
			item.Key, item.Where = key.Value, Where{file, key.Position.Line, key.Value}
			n.Items = append(n.Items, item)
		}
	case *ast.SequenceNode:
		n.Kind = Sequence
		for _, value := range from.Values {
			n.Items = append(n.Items, convert(file, value))
		}
	case *ast.NullNode:
		n.Kind = Empty
	case *ast.LiteralNode:
		n.Text = from.Value.Value
	default:
		n.Text = from.GetToken().Value
	}
	return n
}

// Fields returns the members of a mapping by key, in any letter case, and notes keys that are not among
// the valid ones or come twice.
func (n Node) Fields(problems *Problems, valid ...string) map[string]Node {
	fields := map[string]Node{}
	for _, item := range n.Pairs(problems) {
		i := slices.IndexFunc(valid, func(key string) bool { return ID(key) == ID(item.Key) })
		if i < 0 {
			problems.Add(Where{File: item.Where.File, Line: item.Where.Line}, "%s", Unknown("key", item.Key, valid))
			continue
		}
		// Pairs has noted those that have the same dots too.
		if first, twice := fields[valid[i]]; twice && DottedID(first.Key) != DottedID(item.Key) {
			problems.Add(item.Where, "this key is also on line %d; keep one", first.Where.Line)
		}
		fields[valid[i]] = item
	}
	return fields
}

// Pairs returns the members of a mapping, and notes keys that differ only in spelling.
func (n Node) Pairs(problems *Problems) []Node {
	if n.Kind != Mapping && n.Kind != Empty {
		problems.Add(n.Where, `expected lines of "key: value", with a space after the colon`)
		return nil
	}
	lines := map[string]int{}
	for _, item := range n.Items {
		if line, twice := lines[DottedID(item.Key)]; twice {
			problems.Add(item.Where, "this key is also on line %d; keep one", line)
		}
		lines[DottedID(item.Key)] = item.Where.Line
	}
	return n.Items
}

// List returns the members of a sequence. Anything else stands for a list of itself alone.
func (n Node) List() []Node {
	if n.Kind == Sequence || n.Kind == Empty {
		return n.Items
	}
	return []Node{n}
}

// Scalar returns a single value, or "" for an empty node.
func (n Node) Scalar(problems *Problems) string {
	if n.Kind == Sequence || n.Kind == Mapping {
		problems.Add(n.Where, "expected a single value; put it in quotes if it holds a colon or brackets")
	}
	return n.Text
}

// Joined returns a single value, or those of a sequence with commas between, as --set takes a list.
func (n Node) Joined(problems *Problems) string { return n.joinedBy(",", problems) }

// joinedBy also takes a mapping from numbers of players, which it gives in braces.
func (n Node) joinedBy(separator string, problems *Problems) string {
	var texts []string
	for _, item := range n.List() {
		texts = append(texts, item.value(problems))
	}
	return strings.Join(texts, separator)
}

func (n Node) value(problems *Problems) string {
	counts := func(item Node) bool { return item.Kind != Mapping && strings.Trim(item.Key, "0123456789.") == "" }
	if n.Kind != Mapping || len(n.Items) == 0 || !counts(n.Items[0]) {
		return n.Scalar(problems)
	}
	var items []string
	for _, item := range n.Items {
		text := strings.Join(item.Texts(problems), ", ")
		if item.Kind == Sequence || strings.ContainsAny(text, " ,;") {
			text = "[" + text + "]"
		}
		items = append(items, item.Key+": "+text)
	}
	return "{" + strings.Join(items, ", ") + "}"
}

// Texts returns a single value, or those of a sequence.
func (n Node) Texts(problems *Problems) []string {
	var texts []string
	for _, item := range n.List() {
		texts = append(texts, item.Scalar(problems))
	}
	return texts
}

// Settings reads a mapping of ids to values, such as a scenario's "set".
func (n Node) Settings(problems *Problems) []Setting {
	var settings []Setting
	for _, item := range n.Pairs(problems) {
		settings = append(settings,
			Setting{item.Key, item.Joined(problems), Where{File: item.Where.File, Line: item.Where.Line}})
	}
	return settings
}
