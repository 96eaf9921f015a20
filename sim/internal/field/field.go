package field

import (
	"slices"

	"github.com/augur/augur/sim/spec"
)

// Field joins a name to a value of a request.
type Field struct {
	Name Name
	// Placeholder stands for the value in a usage, as N does. A switch has none.
	Placeholder string
	Usage       string
	Repeats     bool
	Value
}

// Value is a typed value that can be read from text and written back.
type Value interface {
	// Read takes one text, or says what would do instead.
	Read(text string) error
	// Texts returns what [Value.Read] would need to give the value again, and nothing if it is left out.
	Texts() []string
	// Check says whether the value is within its limits.
	Check() error
}

// IsSwitch reports whether the field is given without a value.
func (f Field) IsSwitch() bool { return f.Placeholder == "" }

// Given reports whether the field has a value.
func (f Field) Given() bool { return len(f.Texts()) > 0 }

// Texts holds what a user wrote for each field.
type Texts map[Name][]string

// List is the fields of one request.
type List []Field

// Find returns the field with a name.
func (l List) Find(name Name) (Field, bool) {
	if i := slices.IndexFunc(l, func(f Field) bool { return f.Name == name }); i >= 0 {
		return l[i], true
	}
	return Field{}, false
}

// Fill reads each field's texts, and passes over those of other fields.
func (l List) Fill(texts Texts, problems *spec.Problems) {
	for _, f := range l {
		given := texts[f.Name]
		if f.IsSwitch() {
			given = slices.Compact(slices.Clone(given))
		}
		if len(given) > 1 && !f.Repeats {
			problems.Add(f.Name.Where(), "is given twice; keep one")
			continue
		}
		for _, text := range given {
			problems.Include(f.Name.Where(), f.Read(text))
		}
	}
}

// Check notes each value that is past its limits.
func (l List) Check(problems *spec.Problems) {
	for _, f := range l {
		problems.Include(f.Name.Where(), f.Check())
	}
}
