// Package ops holds a typed request for each command, with its defaults, limits and validation, and [Do], which
// carries one out. Front ends, study files, stored results and checkpoints all make or read these requests.
package ops

import (
	"context"
	"fmt"

	"github.com/augur/augur/sim/internal/field"
	"github.com/augur/augur/sim/result"
	"github.com/augur/augur/sim/spec"
)

// Request is one thing that Augur can be asked. It is a pointer to one of the structs of this package, in which
// nil and empty fields take their defaults.
type Request interface {
	// Form joins the request's fields to their names. Filling it changes the request.
	Form() Form
}

// question is a request whose answer is a result, which stores the request so that it can be answered again.
type question interface {
	Request
	answer(context.Context, *work) (*result.Result, error)
}

// chore is a request that gives no result of its own.
type chore interface {
	Request
	carryOut(context.Context, *work) (Outcome, error)
}

// Blanks returns an empty request of each kind.
func Blanks() []Request {
	return []Request{
		&List{}, &Show{}, &Run{}, &Odds{}, &Replay{}, &Explain{}, &Compare{}, &Tournament{}, &Sweep{}, &Tune{},
		&Sensitivity{}, &Export{}, &Check{}, &Study{}, &Report{}, &Verify{}, &Merge{},
	}
}

// Blank returns an empty request of the kind that a command's name stands for, or nil.
func Blank(command string) Request {
	for _, request := range Blanks() {
		if request.Form().Command == command {
			return request
		}
	}
	return nil
}

// Form describes a request to a front end.
type Form struct {
	Command  string
	Operands Operands
	// Fields stand in the order in which a result stores them.
	Fields field.List

	// options names the fields of [Options] that the request heeds.
	options []field.Name
	// check, if set, notes the fields that are missing or do not go together.
	check func(*spec.Problems)
	// seed is the request's own, if it has one.
	seed *int64
	// reads is an operand that may be a stored result.
	reads string
	// extras names the files that the result brings besides its reports.
	extras []string
	// toSplit says what the request needs in order to be played in shards.
	toSplit string
}

// Operands are the values of a request that go by their place, and not by a name.
type Operands struct {
	// Usage has a placeholder for each, as in "SCENARIO POLICY...".
	Usage    string
	required []*string
	optional *string
	// list takes one or more, after the others.
	list *[]string
}

func operands(usage string, required ...*string) Operands {
	return Operands{Usage: usage, required: required}
}

// Allows reports whether there may be as many as n.
func (o Operands) Allows(n int) bool {
	return o.list != nil || n <= len(o.required) || o.optional != nil && n == len(o.required)+1
}

func (o Operands) fill(texts []string) error {
	if len(texts) < len(o.required) || o.list != nil && len(texts) == len(o.required) {
		return fmt.Errorf("needs %s", o.Usage)
	}
	for i, text := range texts {
		switch {
		case !o.Allows(i + 1):
			return fmt.Errorf("%.80q is one argument too many", text)
		case i < len(o.required):
			*o.required[i] = text
		case o.list != nil:
			*o.list = append(*o.list, text)
		default:
			*o.optional = text
		}
	}
	return nil
}

func (o Operands) texts() (texts []string) {
	for _, operand := range o.required {
		texts = append(texts, *operand)
	}
	if o.optional != nil && *o.optional != "" {
		texts = append(texts, *o.optional)
	}
	if o.list != nil {
		texts = append(texts, *o.list...)
	}
	return texts
}

// Where places a problem at the request as a whole.
func (f Form) Where() spec.Where { return spec.Where{File: f.Command} }

// Fill reads what a user wrote into an empty request, and checks it.
func Fill(request Request, operands []string, texts field.Texts) error {
	var problems spec.Problems
	form := request.Form()
	problems.Include(form.Where(), form.Operands.fill(operands))
	if form.Fields.Fill(texts, &problems); len(problems) > 0 {
		return problems
	}
	return Validate(request)
}

// Validate returns all that is wrong with a request before any file is read.
func Validate(request Request) error {
	var problems spec.Problems
	form := request.Form()
	if form.Fields.Check(&problems); form.check != nil {
		form.check(&problems)
	}
	return problems.Err()
}

// or returns a field's value, or its default if it is left out.
func or[T int64 | float64](given *T, usual T) T {
	if given == nil {
		return usual
	}
	return *given
}
