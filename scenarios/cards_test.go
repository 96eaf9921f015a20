package scenarios

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/augur/augur/policies"
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/runner"
	"github.com/augur/augur/sim/spec"
)

// workshop is a scenario whose cells the tests rewrite as a careless user might.
type workshop struct {
	game     sim.Game
	scenario *spec.Scenario
	entries  []spec.Entry
	effects  []spec.Entry
}

func workshops(t testing.TB) []workshop {
	var all []workshop
	for _, game := range All() {
		for _, preset := range game.Sheet.Presets {
			scenario, err := game.Sheet.BuiltIn(preset.Name)
			if err != nil {
				t.Fatal(err)
			}
			w := workshop{game: game, scenario: scenario, entries: scenario.Entries()}
			w.effects = slices.DeleteFunc(slices.Clone(w.entries), func(e spec.Entry) bool {
				return e.Type.Kind != spec.EffectKind
			})
			if len(w.effects) > 0 {
				all = append(all, w)
			}
		}
	}
	return all
}

// arm seats the heuristic at the scenario with ID=VALUE settings.
func (w workshop) arm(set []string) (arm runner.Arm, err error) {
	scenario := w.scenario
	for _, text := range set {
		id, value, _ := strings.Cut(text, "=")
		if scenario, err = scenario.With(spec.Setting{ID: id, Value: value}); err != nil {
			return arm, err
		}
	}
	if arm.Rules, err = w.game.Compile(scenario); err != nil {
		return arm, err
	}
	strategy, err := policies.Open(scenario.Sheet, policies.Default, spec.DiskFiles())
	if err != nil {
		return arm, err
	}
	policy, err := strategy.Bind(arm.Rules)
	arm.Policies = slices.Repeat([]sim.Policy{policy}, arm.Rules.Schema().Seats)
	return arm, err
}

// try reports whether the settings were accepted. If they were, games must end without a panic.
func (w workshop) try(t *testing.T, set ...string) bool {
	heuristic, err := w.arm(set)
	if _, refused := errors.AsType[spec.Problems](err); refused {
		return false
	}
	if err == nil {
		random := heuristic
		random.Policies = slices.Repeat([]sim.Policy{anyMove{}}, len(random.Policies))
		_, err = (&runner.Pool{Workers: 1}).Play(t.Context(),
			runner.Job{Arms: []runner.Arm{heuristic, random}, Seed: 1, Games: 2})
	}
	if crash, ok := errors.AsType[*runner.Panic](err); ok {
		err = fmt.Errorf("%w\n%s", err, crash.Stack)
	}
	if err != nil {
		t.Fatalf("%s with %q: %v", w.scenario.Name, set, err)
	}
	return true
}

type anyMove struct{}

func (anyMove) Name() string       { return "random" }
func (anyMove) Counters() []string { return nil }
func (anyMove) NewBot() sim.Bot    { return nil }

var patternArgument, optionalPart = regexp.MustCompile(`<\w+:([^>]+)>`), regexp.MustCompile(`\[([^][]*)\]`)

// invent writes a random value of a type, whatever the game makes of it.
func (w workshop) invent(kind spec.Type, r *sim.Rand, depth int) string {
	switch kind.Kind {
	case spec.NumberKind:
		return strconv.Itoa([]int{kind.Min, kind.Max, kind.Min + r.Below(kind.Max-kind.Min+1)}[r.Below(3)])
	case spec.SwitchKind:
		return strconv.FormatBool(r.Below(2) == 0)
	case spec.ChoiceKind:
		names := w.scenario.Names(kind)
		return names[r.Below(len(names))]
	case spec.ListKind:
		items := make([]string, kind.Min+r.Below(kind.Max-kind.Min+1))
		for i := range items {
			items[i] = w.invent(*kind.Item, r, depth)
		}
		return strings.Join(items, ",")
	case spec.EffectKind:
		steps := make([]string, 1+r.Below(3-min(2, depth)))
		for i := range steps {
			steps[i] = w.inventStep(kind, r, depth)
		}
		return strings.Join(steps, "; ")
	default:
		return "text"
	}
}

func (w workshop) inventStep(kind spec.Type, r *sim.Rand, depth int) string {
	v := kind.Vocabulary
	if v.Includes != nil && r.Below(2) == 0 {
		v = v.Includes
	}
	return w.inventPhrase(kind, v.Phrases, r, depth)
}

func partNamed(v *spec.Vocabulary, name string) []spec.Phrase {
	for _, part := range v.Parts {
		if part.Name == name {
			return part.Phrases
		}
	}
	return partNamed(v.Includes, name)
}

// inventPart favours a part's first phrases, which are the simplest.
func (w workshop) inventPart(kind spec.Type, takes string, r *sim.Rand, depth int) string {
	name := strings.Trim(takes, "(&)…")
	phrases := partNamed(kind.Vocabulary, name)
	if slices.Contains([]string{"amount", "term", "value", "condition"}, name) && r.Below(3) > 0 || depth > 9 {
		phrases = phrases[:1]
	}
	switch {
	case strings.HasSuffix(takes, "…") && r.Below(3) > 0:
		return ""
	case name == "term" && len(phrases) == 1:
		return strconv.Itoa([]int{0, 1, 1, 2, 3, 9, 30}[r.Below(7)])
	case takes[0] == '(':
		return "(" + w.inventPhrase(kind, phrases, r, depth+1) + ")"
	}
	return w.inventPhrase(kind, phrases, r, max(depth, 3)+1)
}

func (w workshop) inventPhrase(kind spec.Type, phrases []spec.Phrase, r *sim.Rand, depth int) string {
	phrase := phrases[r.Below(len(phrases))]
	if depth == 3 && strings.Contains(phrase.Pattern, ":effect>") || depth > 12 {
		return phrase.Example
	}
	step := phrase.Pattern
	for optionalPart.MatchString(step) {
		step = optionalPart.ReplaceAllStringFunc(step, func(part string) string {
			return []string{"", part[1 : len(part)-1]}[r.Below(2)]
		})
	}
	return patternArgument.ReplaceAllStringFunc(step, func(argument string) string {
		takes := patternArgument.FindStringSubmatch(argument)[1]
		words := strings.Split(takes, "|")
		var low, high int
		if n, _ := fmt.Sscanf(takes, "%d..%d", &low, &high); n == 2 {
			return w.invent(spec.Number(low, high), r, depth)
		}
		if table, ok := strings.CutPrefix(words[0], "@"); ok {
			return w.invent(spec.RowOf(table, words[1:]...), r, depth)
		}
		if strings.Contains(takes, "&") {
			return w.inventPart(kind, takes, r, depth)
		}
		if takes == "*" {
			return "cubes"
		}
		if takes == "effect" {
			return "(" + w.invent(kind, r, depth+1) + ")"
		}
		return words[r.Below(len(words))]
	})
}

// rewrite gives one invented value to a run of rows in one column, so that it is sure to come into play,
// and reports whether the game accepted that.
func (w workshop) rewrite(t *testing.T, r *sim.Rand) bool {
	from := w.entries
	if r.Below(3) > 0 {
		from = w.effects
	}
	at := r.Below(len(from))
	first, rows := from[at], 1<<r.Below(6)
	value, parts := w.invent(first.Type, r, 0), strings.Split(first.ID, ".")
	var set []string
	for _, entry := range from[at:] {
		sameColumn := entry.Param == nil && strings.HasPrefix(entry.ID, parts[0]+".") &&
			strings.HasSuffix(entry.ID, "."+parts[len(parts)-1])
		if len(set) < rows && (entry.ID == first.ID || sameColumn) {
			set = append(set, entry.ID+"="+value)
		}
	}
	return w.try(t, set...)
}

func TestInventedCardsPlayOrAreRefused(t *testing.T) {
	for i, w := range workshops(t) {
		t.Run(w.scenario.Name, func(t *testing.T) {
			r, accepted := sim.LuckOf(1, int64(i)).Stream(0), 0
			const tries = 100
			for range tries {
				if w.rewrite(t, &r) {
					accepted++
				}
			}
			if accepted < tries/10 {
				t.Errorf("only %d of %d rewrites were accepted, so little was played", accepted, tries)
			}
		})
	}
}

// Most invented rules can never act, and are refused. Those that can must play to the end.
func TestInventedHouseRulesPlayOrAreRefused(t *testing.T) {
	for i, w := range workshops(t) {
		sheet := w.game.Sheet
		at := slices.IndexFunc(sheet.Tables, func(table *spec.Table) bool { return table.Name == "house_rules" })
		if at < 0 || w.scenario.Name != sheet.FullName(sheet.Presets[len(sheet.Presets)-1]) {
			continue
		}
		t.Run(w.scenario.Name, func(t *testing.T) {
			kind, r, accepted := sheet.Tables[at].Columns[0].Type, sim.LuckOf(2, int64(i)).Stream(0), 0
			w.scenario = withHouseRule(t, w.game, w.scenario.Name)
			const tries = 1000
			for range tries {
				if w.try(t, "house_rule.mine.effect="+w.inventRule(kind, &r)) {
					accepted++
				}
			}
			if t.Log(accepted, "played"); accepted < tries/20 {
				t.Errorf("only %d of %d rules were accepted, so little was played", accepted, tries)
			}
		})
	}
}

func withHouseRule(t *testing.T, game sim.Game, extends string) *spec.Scenario {
	file := "extends: " + extends + "\nadd:\n  house_rules:\n    - {id: mine}\n"
	scenario, err := spec.Catalogue{game.Sheet}.Open("s.yaml", spec.StoredFiles(map[string][]byte{"s.yaml": []byte(file)}))
	if err != nil {
		t.Fatal(err)
	}
	return scenario
}

// inventRule gives invented steps a moment, and often a seat and a target, so that more of them can act.
func (w workshop) inventRule(kind spec.Type, r *sim.Rand) string {
	steps := w.inventStep(kind, r, 1)
	for range r.Below(3) {
		steps = "aim " + w.inventPart(kind, "&noun", r, 0) + "; " + steps
	}
	if r.Below(2) == 0 {
		steps = "each seat (" + steps + ")"
	}
	return "at " + w.inventPart(kind, "&moment", r, 0) + " (" + steps + ")"
}

func FuzzInventedCards(f *testing.F) {
	all := workshops(f)
	f.Add(uint64(1))
	f.Fuzz(func(t *testing.T, seed uint64) {
		r := sim.LuckOf(seed, 0).Stream(0)
		all[r.Below(len(all))].rewrite(t, &r)
	})
}

func FuzzCardText(f *testing.F) {
	all := workshops(f)
	for i, w := range all {
		for j := 0; j < len(w.effects); j += len(w.effects)/4 + 1 {
			f.Add(uint(i), uint(j), w.effects[j].Value.String())
		}
	}
	f.Fuzz(func(t *testing.T, scenario, cell uint, text string) {
		w := all[scenario%uint(len(all))]
		w.try(t, w.effects[cell%uint(len(w.effects))].ID+"="+text)
	})
}
