package ops

import (
	"cmp"
	"errors"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"github.com/augur/augur/sim/internal/field"
	"github.com/augur/augur/sim/result"
	"github.com/augur/augur/sim/spec"
)

// maxStudyParts bounds the requests that a study's lists multiply to.
const maxStudyParts = 500

// stepCommands are the commands that a step may be.
var stepCommands = []string{"run", "odds", "compare", "tournament", "sweep", "tune", "sensitivity"}

type studyFile struct {
	heading result.Study
	steps   []*plannedStep
}

type plannedStep struct {
	where             spec.Where
	keys              map[string]spec.Node
	title, commentary string
	show              []string
	parts             []plannedPart
}

// plannedPart is one of the requests that a step's lists multiply to.
type plannedPart struct {
	operands         []string
	texts            field.Texts
	subject, variant string
	question         question
}

// studyReader turns the steps of a study file into requests.
type studyReader struct {
	path  string
	files *spec.Files
	// overrides are the study's own fields, which replace those of every step.
	overrides field.List
	faults    spec.Problems
	parts     int
}

func readStudy(q *Study, files *spec.Files) (*studyFile, error) {
	root, err := files.ReadYAML(q.File)
	if err != nil {
		return nil, err
	}
	r := &studyReader{path: q.File, files: files, overrides: q.Form().Fields}
	keys := root.Fields(&r.faults, "title", "author", "commentary", "steps")
	file := &studyFile{heading: result.Study{Title: cmp.Or(keys["title"].Scalar(&r.faults), filepath.Base(q.File)),
		Author: keys["author"].Scalar(&r.faults), Commentary: keys["commentary"].Scalar(&r.faults)}}
	for _, node := range keys["steps"].List() {
		file.steps = append(file.steps, r.step(node))
	}
	if len(file.steps) == 0 {
		r.faults.Add(root.Where, `there are no steps; under "steps:" add lines such as "- run: nirvana"`)
	}
	return file, r.faults.Err()
}

func (r *studyReader) step(node spec.Node) *plannedStep {
	step := &plannedStep{where: spec.Where{File: r.path, Line: node.Where.Line}}
	blank := r.kindOf(node, step.where)
	if blank == nil {
		return step
	}
	form := blank.Form()
	valid := []string{form.Command, "title", "commentary", "show"}
	for _, f := range form.Fields {
		valid = append(valid, string(f.Name))
	}
	step.keys = node.Fields(&r.faults, valid...)
	step.commentary, step.show = step.keys["commentary"].Scalar(&r.faults), step.keys["show"].Texts(&r.faults)
	subjects := r.addOperands(step, form)
	step.title = cmp.Or(step.keys["title"].Scalar(&r.faults), form.Command+" "+strings.Join(subjects, "; "))
	for _, f := range form.Fields {
		r.multiply(step, f.Name, r.choices(f, step.keys[string(f.Name)]))
	}
	r.parts += len(step.parts)
	for i := range step.parts {
		part := &step.parts[i]
		part.question = Blank(form.Command).(question)
		if err := Fill(part.question, part.operands, part.texts); err != nil {
			r.faults.Include(step.where, step.place(err))
			break
		}
	}
	return step
}

// kindOf returns an empty request of the kind that a step names, or nil.
func (r *studyReader) kindOf(step spec.Node, where spec.Where) Request {
	for _, command := range stepCommands {
		if slices.ContainsFunc(step.Items, func(n spec.Node) bool { return spec.ID(n.Key) == command }) {
			return Blank(command)
		}
	}
	first := step.Text
	if len(step.Items) > 0 {
		first = step.Items[0].Key
	}
	r.faults.Add(where, "%s", spec.Unknown("command", first, stepCommands))
	return nil
}

// addOperands starts a part for each scenario listed, and returns their names. Where a command takes several
// operands, as "compare" does, a plain list is one set of them and a list of lists is several.
func (r *studyReader) addOperands(step *plannedStep, form Form) (subjects []string) {
	node := step.keys[form.Command]
	sets := node.List()
	nested := slices.ContainsFunc(sets, func(n spec.Node) bool { return n.Kind == spec.Sequence })
	if form.Operands.Allows(2) && !nested || len(sets) == 0 {
		sets = []spec.Node{node}
	}
	for _, set := range sets {
		names := set.Texts(&r.faults)
		part := plannedPart{operands: r.locate(names), texts: field.Texts{}, subject: strings.Join(names, ", ")}
		step.parts, subjects = append(step.parts, part), append(subjects, part.subject)
	}
	return subjects
}

// locate makes the names of files relative to the study, and leaves built-in names alone.
func (r *studyReader) locate(names []string) []string {
	located := slices.Clone(names)
	for i, name := range names {
		if path := spec.Beside(r.path, name); filepath.Ext(name) != "" || r.files.Exists(path) {
			located[i] = filepath.ToSlash(path)
		}
	}
	return located
}

// choices returns the alternatives for a field, each as its texts. The list of a field that repeats is one
// alternative; any other list multiplies.
func (r *studyReader) choices(f field.Field, node spec.Node) [][]string {
	switch override, ok := r.overrides.Find(f.Name); {
	case ok && override.Given():
		return [][]string{override.Texts()}
	case node.Kind == spec.Empty:
		return [][]string{nil}
	case f.Repeats && node.Kind == spec.Mapping:
		var texts []string
		for _, setting := range node.Settings(&r.faults) {
			texts = append(texts, setting.ID+"="+setting.Value)
		}
		return [][]string{texts}
	case f.Repeats:
		return [][]string{node.Texts(&r.faults)}
	}
	var choices [][]string
	for _, item := range node.List() {
		names := field.Split(item.Joined(&r.faults))
		if f.Name == field.Policy || f.Name == field.Weights {
			names = r.locate(names)
		}
		choices = append(choices, []string{strings.Join(names, ",")})
	}
	return choices
}

func (r *studyReader) multiply(step *plannedStep, name field.Name, choices [][]string) {
	if len(choices) == 0 || r.parts+len(step.parts)*len(choices) > maxStudyParts {
		r.faults.Add(step.where, "the list for %s is empty, or takes the study past the limit of %d commands",
			string(name), maxStudyParts)
		step.parts = nil
		return
	}
	var parts []plannedPart
	for _, part := range step.parts {
		for _, texts := range choices {
			next := part
			next.texts = maps.Clone(part.texts)
			if next.texts[name] = texts; len(choices) > 1 {
				next.variant = strings.TrimPrefix(next.variant+", "+string(name)+" "+texts[0], ", ")
			}
			parts = append(parts, next)
		}
	}
	step.parts = parts
}

// place puts each problem of a step's request at the key that it is about, or else at the step.
func (s *plannedStep) place(err error) error {
	problems, ok := errors.AsType[spec.Problems](err)
	if !ok {
		return err
	}
	var placed spec.Problems
	for _, problem := range problems {
		where := s.where
		if name, ok := field.At(problem.Where); ok {
			if name == field.Set && s.keys[string(name)].Kind == spec.Empty {
				name = field.Players
			}
			where.Line, where.Field = cmp.Or(s.keys[string(name)].Where.Line, where.Line), string(name)
			problem.Where.File = ""
		}
		placed.Add(where, "%s", problem)
	}
	return placed
}
