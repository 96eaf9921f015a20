package policies

import (
	"fmt"
	"io/fs"
	"maps"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/augur/augur/sim/spec"
)

const (
	maxBases      = 16
	maxNameLength = 60
	// defaultIterations is the budget of a plain "search".
	defaultIterations = 200
	// MaxIterations is the largest budget of a search.
	MaxIterations = 100_000
)

// reader reads a strategy and the bases beneath it.
type reader struct {
	sheet *spec.Sheet
	files *spec.Files
	// chain holds the files that wait for their base.
	chain []string
}

// open finds a policy by a name that was written at some place.
func (r *reader) open(name string, from spec.Where) (*Strategy, error) {
	if spec.ID(name) == randomName {
		return (&Strategy{Name: randomName, Summary: "Picks any legal move."}).sealed(), nil
	}
	if word, budget, given := strings.Cut(name, ":"); spec.ID(word) == searchName {
		return r.openSearch(strings.TrimSpace(budget), given, from)
	}
	for _, shipped := range shippedNames(r.sheet) {
		if spec.ID(shipped) == spec.ID(name) && !strings.ContainsAny(name, `./\`) {
			data, err := fs.ReadFile(r.sheet.Files, shippedPath(shipped))
			if err != nil {
				return nil, err
			}
			return r.parse(source{r.sheet.Name + "/" + shippedPath(shipped), data, true}, from)
		}
	}
	path := name
	if from.File != "" {
		path = spec.Beside(from.File, name)
	}
	if r.files == nil || !r.files.Exists(path) {
		if r.files != nil && r.files.Exists(path+".yaml") {
			return nil, spec.Refuse(from, "unknown policy %.80q; did you mean the file %q?", name, name+".yaml")
		}
		if filepath.Ext(name) != "" {
			return nil, spec.Refuse(from, "there is no strategy file %.200q; check the path", path)
		}
		return nil, spec.Refuse(from, "%s", spec.Unknown("policy", name, Names(r.sheet)))
	}
	data, err := r.files.Read(path, spec.MaxYAMLBytes)
	if err != nil {
		return nil, err
	}
	return r.parse(source{filepath.Clean(path), data, false}, from)
}

// openSearch reads what follows "search" in search:200 or search:200:hoarder.yaml.
func (r *reader) openSearch(rest string, given bool, from spec.Where) (*Strategy, error) {
	budget, around, _ := strings.Cut(rest, ":")
	iterations, name := defaultIterations, searchName
	if given {
		var err error
		if iterations, err = strconv.Atoi(strings.ReplaceAll(budget, "_", "")); err != nil || iterations < 1 ||
			iterations > MaxIterations {
			return nil, spec.Refuse(from,
				"%.80q will not do as a search budget; give 1 to %d iterations, as in search:200", budget, MaxIterations)
		}
		name += ":" + strconv.Itoa(iterations)
	}
	others, err := (&reader{sheet: r.sheet}).open(Default, from)
	if err != nil {
		return nil, err
	}
	prior := others
	if around != "" {
		if word, _, _ := strings.Cut(around, ":"); spec.ID(word) == searchName {
			return nil, spec.Refuse(from,
				"%.80q already searches, and cannot be given a second search; name the strategy beneath it", around)
		}
		if prior, err = r.open(around, from); err != nil {
			return nil, err
		}
	}
	if prior.Name != Default || prior.Key != others.Key {
		name += ":" + prior.Name
	}
	s := *prior
	s.Name, s.iterations, s.others = name, iterations, others
	s.Summary = fmt.Sprintf("Tries the heuristic's best moves in %d imagined games; search:N sets the number.", iterations)
	return s.sealed(), nil
}

// Searching returns the name of a policy that searches around another's rules and weights.
func Searching(policy string, iterations int) string {
	return fmt.Sprintf("%s:%d:%s", searchName, iterations, policy)
}

// source is the text of a strategy file.
type source struct {
	path    string
	data    []byte
	shipped bool
}

func (r *reader) parse(file source, from spec.Where) (*Strategy, error) {
	if slices.Contains(r.chain, file.path) {
		return nil, spec.Refuse(from, "the bases go round in a circle (%s -> %s); end the chain at heuristic or random",
			strings.Join(r.chain, " -> "), file.path)
	}
	if len(r.chain) > maxBases {
		return nil, spec.Refuse(from, "the chain of bases is over the limit of %d files; merge some", maxBases)
	}
	r.chain = append(r.chain, file.path)
	root, err := spec.ParseYAML(file.path, file.data)
	if err != nil {
		return nil, err
	}
	if root.Kind == spec.Empty {
		return nil, spec.Refuse(root.Where,
			`the file is empty; start it with "game: %s", then give weights or rules`, r.sheet.Name)
	}
	var problems spec.Problems
	fields := root.Fields(&problems, "game", "name", "base", "weights", "rules", "pin")
	if err := r.checkGame(fields["game"], &problems); err != nil {
		return nil, err
	}
	name := strategyName(file.path, fields["name"], &problems)
	weights, rules := readWeights(fields["weights"], &problems), readRules(fields["rules"], &problems)
	pins := readPins(r.sheet, fields["pin"], &problems)

	baseName, baseWhere := strings.TrimSpace(fields["base"].Scalar(&problems)), fields["base"].Where
	if baseName == "" {
		baseName, baseWhere = Default, root.Where
		if file.shipped && name == Default {
			baseName = randomName
		}
	}
	base, err := r.open(baseName, baseWhere)
	if problems.Include(baseWhere, err); len(problems) > 0 {
		return nil, problems
	}
	s := base.beneath(name, weights, rules, pins)
	if len(s.rules) > maxRules {
		return nil, spec.Refuse(fields["rules"].Where,
			`with its bases the strategy has %d rules, over the limit of %d; join some with "or"`, len(s.rules), maxRules)
	}
	s.shipped[file.path] = file.shipped
	if first, _, _ := strings.Cut(string(file.data), "\n"); strings.HasPrefix(first, "#") {
		s.Summary = strings.TrimSpace(strings.TrimLeft(first, "#"))
	}
	return s, nil
}

// beneath returns a strategy that has this one as its base.
func (s *Strategy) beneath(name string, weights []spec.Setting, rules []ruleText, pins []spec.Setting) *Strategy {
	next := &Strategy{Name: name, weights: slices.Concat(s.weights, weights), rules: rules, Pins: pins,
		shipped: map[string]bool{}, iterations: s.iterations, others: s.others}
	maps.Copy(next.shipped, s.shipped)
	for _, rule := range s.rules {
		if rule.owner == "" {
			rule.owner = s.Name
		}
		next.rules = append(next.rules, rule)
	}
	for _, pin := range s.Pins {
		if !slices.ContainsFunc(pins, func(own spec.Setting) bool { return own.ID == pin.ID }) {
			next.Pins = append(next.Pins, pin)
		}
	}
	return next.sealed()
}

// checkGame accepts the game's name or that of any of its scenarios.
func (r *reader) checkGame(node spec.Node, problems *spec.Problems) error {
	typed := node.Scalar(problems)
	names := []string{"", r.sheet.Name, r.sheet.Title}
	for _, preset := range r.sheet.Presets {
		names = append(names, preset.Name, r.sheet.FullName(preset))
	}
	if slices.ContainsFunc(names, func(name string) bool { return spec.ID(name) == spec.ID(typed) }) {
		return nil
	}
	return spec.Refuse(node.Where, "the strategy is for %.80q, but the game being played is %q; correct one of them",
		typed, r.sheet.Name)
}

func strategyName(path string, node spec.Node, problems *spec.Problems) string {
	name := strings.TrimSpace(node.Scalar(problems))
	if len([]rune(name)) > maxNameLength || strings.ContainsFunc(name, unicode.IsControl) {
		problems.Add(node.Where, "give a name of at most %d characters, on one line", maxNameLength)
	}
	if name == "" {
		return strings.TrimSuffix(filepath.Base(path), filepath.Ext(path))
	}
	return name
}
