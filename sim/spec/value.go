package spec

import (
	"errors"
	"fmt"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// Kind is the kind of a [Type].
type Kind string

// The kinds.
const (
	NumberKind Kind = "number"
	SwitchKind Kind = "switch"
	ChoiceKind Kind = "choice"
	TextKind   Kind = "text"
	ListKind   Kind = "list"
	EffectKind Kind = "effect"
)

// Type says what a parameter or a cell may hold. Make one with the functions below.
type Type struct {
	Kind Kind
	// Min and Max bound a number, or the length of a list.
	Min, Max int
	// Choices are a choice's fixed names, and Table the table whose row ids it also takes.
	Choices []string
	Table   string
	// Item is the type of a list's items.
	Item       *Type
	Vocabulary *Vocabulary
}

// Number is a whole number within what the game can hold.
func Number(lowest, highest int) Type { return Type{Kind: NumberKind, Min: lowest, Max: highest} }

// Switch is true or false.
func Switch() Type { return Type{Kind: SwitchKind} }

// OneOf is one of some snake_case names. [Value.Index] gives its place among them.
func OneOf(choices ...string) Type { return Type{Kind: ChoiceKind, Choices: choices} }

// RowOf is the id of a row of a table, or one of some other names such as "random" or "none".
// [Value.Index] gives the row's place, or -1 for the first other name, -2 for the second, and so on.
func RowOf(table string, others ...string) Type {
	return Type{Kind: ChoiceKind, Table: table, Choices: others}
}

// Text is free text.
func Text() Type { return Type{Kind: TextKind} }

// ListOf is a list, written with commas or spaces between its items.
func ListOf(item Type, fewest, most int) Type {
	return Type{Kind: ListKind, Item: &item, Min: fewest, Max: most}
}

// EffectIn is card text in a vocabulary.
func EffectIn(v *Vocabulary) Type { return Type{Kind: EffectKind, Vocabulary: v} }

// Value is a parameter or a cell that has been checked against its type.
type Value struct {
	Source Source
	Cite   string
	// Where is the place to name in a problem with this value.
	Where Where
	// Plausible lists what an assumed value might really be, in order.
	Plausible []string

	kind Kind
	// formula, if there is one, gives the rest.
	formula string
	text    string
	number  int
	items   []Value
	steps   []Step
}

// Kind returns the kind of the value's type.
func (v Value) Kind() Kind { return v.kind }

// String returns the value in its standard spelling.
func (v Value) String() string { return v.text }

// Int returns a number.
func (v Value) Int() int { return v.must(NumberKind).number }

// Bool returns a switch.
func (v Value) Bool() bool { return v.must(SwitchKind).number != 0 }

// Index returns the place of a choice; see [OneOf] and [RowOf].
func (v Value) Index() int { return v.must(ChoiceKind).number }

// List returns the items of a list.
func (v Value) List() []Value { return v.must(ListKind).items }

// Ints returns the numbers of a list, or the places of its choices.
func (v Value) Ints() []int {
	numbers := make([]int, len(v.List()))
	for i, item := range v.items {
		numbers[i] = item.number
	}
	return numbers
}

// Steps returns the steps of an effect.
func (v Value) Steps() []Step { return v.must(EffectKind).steps }

func (v Value) must(kind Kind) Value {
	if v.kind != kind {
		panic(fmt.Sprintf("spec: %s is a %s, not a %s", v.Where, v.kind, kind))
	}
	return v
}

// maxValueBytes is far above any real card.
const maxValueBytes = 2000

// rowIDs returns the ids of a table's rows.
type rowIDs func(table string) []string

func (t Type) parse(text string, ids rowIDs) (Value, error) {
	v := Value{kind: t.Kind, text: strings.TrimSpace(text)}
	if len(v.text) > maxValueBytes {
		return v, fmt.Errorf("the text is %d bytes long; the limit is %d", len(v.text), maxValueBytes)
	}
	if t.isFormula(v.text) {
		v.text = strings.Join(strings.Fields(strings.ReplaceAll(v.text, "\n", "; ")), " ")
		v.formula = v.text
		return v, nil
	}
	var err error
	switch t.Kind {
	case NumberKind:
		v.number, err = parseBounded(v.text, t.Min, t.Max)
		v.text = strconv.Itoa(v.number)
	case SwitchKind:
		v.number, err = parseSwitch(v.text)
		v.text = strconv.FormatBool(v.number != 0)
	case ChoiceKind:
		v.text, v.number, err = t.parseChoice(v.text, ids)
	case ListKind:
		v.text, v.items, err = t.parseList(v.text, ids)
	case EffectKind:
		v.text, v.steps, err = t.Vocabulary.parse(v.text, ids)
	case TextKind:
	}
	return v, err
}

// A point before exactly three digits could be a thousands separator, so "1.000" does not match.
var decimal = regexp.MustCompile(`^[+-]?(\d{1,18}([.,](\d{1,2}|\d{4,}))?|\d([.,]\d+)?[eE][+-]?\d{1,2})$`)

// wholeNumber reads a whole number as spreadsheets write it, such as 3.0, 1E+00 or 6.0000000000000009.
func wholeNumber(text string) (int, bool) {
	// Above the error of a spreadsheet's sums, and far below any fraction that is meant.
	const rounding = 1e-11
	if text = strings.Replace(text, "−", "-", 1); !decimal.MatchString(text) {
		return 0, false
	}
	x, err := strconv.ParseFloat(strings.Replace(text, ",", ".", 1), 64)
	n := math.Round(x)
	return int(max(math.MinInt32, min(n, math.MaxInt32))), err == nil && math.Abs(x-n) < rounding
}

func parseBounded(text string, lowest, highest int) (int, error) {
	if text == "" {
		return 0, fmt.Errorf("there is no value; give a whole number from %d to %d", lowest, highest)
	}
	n, whole := wholeNumber(text)
	if !whole {
		return 0, fmt.Errorf("%.80q is not a plain whole number; give one from %d to %d", text, lowest, highest)
	}
	if n < lowest || n > highest {
		return 0, fmt.Errorf("%s is out of range; give a whole number from %d to %d", text, lowest, highest)
	}
	return n, nil
}

func parseSwitch(text string) (int, error) {
	if n, whole := wholeNumber(text); whole && (n == 0 || n == 1) {
		return n, nil
	}
	switch strings.ToLower(text) {
	case "true", "yes", "on":
		return 1, nil
	case "false", "no", "off":
		return 0, nil
	}
	return 0, errors.New(Unknown("value", text, []string{"true", "false"}))
}

func (t Type) names(ids rowIDs) []string {
	if t.Table == "" {
		return t.Choices
	}
	return slices.Concat(ids(t.Table), t.Choices)
}

func (t Type) parseChoice(text string, ids rowIDs) (string, int, error) {
	names := t.names(ids)
	i := slices.Index(names, text)
	if i < 0 {
		i = slices.Index(names, ID(text))
	}
	if i < 0 {
		return "", 0, errors.New(Unknown("value", text, names))
	}
	if rows := len(names) - len(t.Choices); t.Table != "" && i >= rows {
		return names[i], rows - i - 1, nil
	}
	return names[i], i, nil
}

func (t Type) parseList(text string, ids rowIDs) (string, []Value, error) {
	var items []Value
	var texts []string
	for part := range strings.FieldsFuncSeq(text, func(r rune) bool { return r == ',' || r == ';' }) {
		// A name may hold spaces, so they separate items only where the whole part is not one.
		words := strings.Fields(part)
		if _, err := t.Item.parse(part, ids); err == nil && t.Item.Kind == ChoiceKind {
			words = []string{part}
		}
		for _, word := range words {
			item, err := t.Item.parse(word, ids)
			if err != nil {
				return "", nil, err
			}
			items, texts = append(items, item), append(texts, item.text)
		}
	}
	if len(items) < t.Min || len(items) > t.Max {
		if t.Min == t.Max {
			return "", nil, fmt.Errorf("the list has %d items; give %d", len(items), t.Min)
		}
		return "", nil, fmt.Errorf("the list has %d items; give %d to %d", len(items), t.Min, t.Max)
	}
	return strings.Join(texts, ","), items, nil
}

// span spells out the numbers from low to high.
func span(low, high int) []string {
	if low >= high {
		return nil
	}
	numbers := make([]string, 0, high-low+1)
	for n := low; n <= high; n++ {
		numbers = append(numbers, strconv.Itoa(n))
	}
	return numbers
}
