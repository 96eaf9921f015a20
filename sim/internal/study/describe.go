package study

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/augur/augur/policies"
	"github.com/augur/augur/sim/internal/program"
	"github.com/augur/augur/sim/result"
	"github.com/augur/augur/sim/spec"
)

// List returns the catalogue.
func (l *Lab) List() *result.Result {
	listing := &result.Listing{}
	for _, sheet := range l.Catalogue() {
		for _, preset := range sheet.Presets {
			listing.Scenarios = append(listing.Scenarios,
				result.Listed{Name: sheet.FullName(preset), Title: preset.Title, Game: sheet.Title})
		}
	}
	return &result.Result{Format: result.Format, Kind: result.ListKind, Complete: true, Listing: listing}
}

// Show describes a scenario without playing it.
func (l *Lab) Show(setup *Setup) (*result.Result, error) {
	r := l.newResult(result.ShowKind, setup)
	scenario, schema := setup.Scenario, setup.Schema()
	r.Groups = schema.Groups
	for _, stat := range schema.Stats {
		r.Stats.Add(stat.ID, result.Declared(stat))
	}
	d := &result.Description{Tables: r.Scenario.Tables, Rules: r.Scenario.Rules}
	r.Description, r.Scenario.Tables, r.Scenario.Rules = d, nil, nil
	for _, entry := range scenario.Entries() {
		if entry.Param != nil || entry.Value.Source == spec.Yours || len(entry.Value.Plausible) > 0 {
			d.Params.Add(entry.ID, explainedParam(scenario, entry))
		}
	}
	for i, table := range scenario.Sheet.Tables {
		d.Tables[i].Value.IDs = scenario.Rows(table).IDs()
	}
	for _, fact := range schema.Facts {
		d.Facts.Add(fact.ID, fact)
	}
	for _, name := range policies.Names(scenario.Sheet) {
		strategy, err := policies.Open(scenario.Sheet, name, l.Files)
		if err != nil {
			return nil, err
		}
		d.Strategies.Add(name, strategy.Summary)
	}
	return r, nil
}

// newResult starts a complete result about a setup.
func (l *Lab) newResult(kind result.Kind, setup *Setup) *result.Result {
	r := &result.Result{Format: result.Format, Kind: kind, Seed: l.Seed, Complete: true,
		Notice: notice(setup), Warnings: slices.Concat(setup.warnings, setup.Unplayed()),
		Scenario: describeScenario(setup), Recipe: &setup.Recipe}
	for _, strategy := range setup.Strategies {
		r.Policies = append(r.Policies, strategy.Name)
	}
	return r
}

func (s *Setup) assumptions() []spec.Entry { return s.Schema().Assumptions(s.Scenario) }

func notice(setup *Setup) string {
	standIns, guesses := setup.Schema().StandIns, len(setup.assumptions())
	var parts []string
	if len(standIns) > 0 {
		parts = append(parts, "Stand-ins, not the real cards: "+strings.Join(standIns, "; ")+".")
	}
	if guesses > 0 {
		parts = append(parts, fmt.Sprintf("Assumed values: %d.", guesses))
	}
	if len(parts) == 0 {
		return ""
	}
	return strings.Join(append(parts,
		fmt.Sprintf("To enter the real ones: %s export %s DIR", program.Name, setup.Scenario.Base)), " ")
}

func describeScenario(setup *Setup) *result.Scenario {
	scenario, schema := setup.Scenario, setup.Schema()
	d := &result.Scenario{Name: scenario.Name, Title: scenario.Title, Game: scenario.Sheet.Title, Base: scenario.Base,
		Digest: scenario.Digest(), Seats: schema.Seats, Cooperative: schema.Cooperative,
		Params: result.Ordered[result.Param]{}}
	d.Changes = setup.Changes()
	for _, entry := range scenario.Stated() {
		d.Params.Add(entry.ID,
			result.Param{Value: plainValue(entry.Value), Source: entry.Value.Source, Cite: entry.Value.Cite})
	}
	for _, table := range scenario.Sheet.Tables {
		t := result.Table{Text: table.Text, Cell: table.Prefix + ".ROW.COLUMN", Columns: []string{},
			Rows: map[spec.Source]int{}}
		for _, column := range table.Columns {
			t.Columns = append(t.Columns, column.Name)
		}
		for _, row := range scenario.Rows(table) {
			t.Rows[row.Source]++
		}
		d.Tables.Add(table.Name, t)
	}
	for i, rule := range schema.Ledger() {
		line := result.Rule{Text: rule.Text, Source: rule.Source, Cite: rule.Cite, Status: "modelled", Reason: rule.Omitted,
			Dormant: !schema.Dormant.Awake(spec.RuleID(i))}
		if rule.Omitted != "" {
			line.Status = "omitted"
		}
		d.Rules.Add(rule.ID, line)
	}
	return d
}

// plainValue returns a value in the types that JSON decodes to.
func plainValue(v spec.Value) any {
	switch v.Kind() {
	case spec.NumberKind:
		return float64(v.Int())
	case spec.SwitchKind:
		return v.Bool()
	case spec.ListKind:
		items := []any{}
		for _, item := range v.List() {
			items = append(items, plainValue(item))
		}
		return items
	default:
		return v.String()
	}
}

func explainedParam(scenario *spec.Scenario, entry spec.Entry) result.Param {
	v := entry.Value
	p := result.Param{Value: plainValue(v), Source: v.Source, Cite: v.Cite, Choices: scenario.Names(entry.Type),
		Plausible: v.Plausible}
	if entry.Param != nil {
		p.Text = entry.Param.Text
	}
	kind := entry.Type
	if kind.Kind == spec.ListKind {
		kind = *kind.Item
	}
	if kind.Kind == spec.NumberKind {
		p.Min, p.Max = &kind.Min, &kind.Max
	}
	if v.Kind() == spec.NumberKind && len(v.Plausible) > 0 {
		// These were written out from numbers.
		low, _ := strconv.Atoi(v.Plausible[0])
		high, _ := strconv.Atoi(v.Plausible[len(v.Plausible)-1])
		p.Low, p.High, p.Plausible = &low, &high, nil
	}
	return p
}
