package spec

import "sync"

// BuiltIn returns the scenario of a preset, named by [Preset.Name].
func (s *Sheet) BuiltIn(preset string) (*Scenario, error) {
	parsed, ok := parsedPresets.Load(presetKey{s, preset})
	if !ok {
		scenario, err := s.parsePreset(preset)
		if err != nil {
			return nil, err
		}
		parsed, _ = parsedPresets.LoadOrStore(presetKey{s, preset}, scenario)
	}
	return parsed.(*Scenario).With()
}

// parsedPresets saves a study from parsing a game's tables again for each run. Callers get copies.
var parsedPresets sync.Map

type presetKey struct {
	sheet  *Sheet
	preset string
}

func (s *Sheet) parsePreset(preset string) (*Scenario, error) {
	lineage, err := s.lineage(preset)
	if err != nil {
		return nil, err
	}
	records := make([][]record, len(s.Tables))
	for i, table := range s.Tables {
		if table.StartsEmpty {
			continue
		}
		path := "tables/" + table.Name + ".csv"
		for _, p := range lineage {
			if other, ok := p.Files[table.Name]; ok {
				path = other
			}
		}
		if records[i], err = table.readBuiltIn(s.Files, path); err != nil {
			return nil, err
		}
	}
	return s.build(lineage, records)
}

func (s *Sheet) build(lineage []Preset, records [][]record) (*Scenario, error) {
	last := lineage[len(lineage)-1]
	sc := &Scenario{Sheet: s, Name: s.FullName(last), Base: s.FullName(last), Title: last.Title}
	ids := map[string][]string{}
	for i, table := range s.Tables {
		for _, r := range records[i] {
			ids[table.Name] = append(ids[table.Name], ID(r.fields["id"]))
		}
	}
	lookUp := func(table string) []string { return ids[table] }
	var problems Problems
	for i, table := range s.Tables {
		sc.tables = append(sc.tables, table.parseRows(records[i], lookUp, &problems))
	}
	for _, p := range s.Params {
		v, err := p.Type.parse(p.Default, lookUp)
		v.Source, v.Cite, v.Where = p.Source, p.Cite, Where{Field: p.ID}
		v.Plausible = p.plausible(p.Source, p.Low, p.High)
		problems.Include(v.Where, err)
		sc.values = append(sc.values, v)
	}
	if len(problems) > 0 {
		return nil, problems
	}
	for _, preset := range lineage {
		for _, given := range preset.Set {
			problems.Include(Where{Field: given.ID}, sc.give(given))
		}
	}
	sc.builtIn, sc.origin = sc.tables, sc
	return sc, problems.Err()
}

func (p *Param) plausible(source Source, low, high int) []string {
	switch {
	case source != Assumed:
		return nil
	case p.Type.Kind == NumberKind:
		return span(low, high)
	case p.Plausible != nil:
		return p.Plausible
	case p.Type.Kind == SwitchKind:
		return []string{"false", "true"}
	case p.Type.Kind == ChoiceKind && p.Type.Table == "":
		return p.Type.Choices
	}
	return nil
}

func (s *Scenario) give(given Given) error {
	at, err := s.locate(given.ID)
	if err != nil {
		return err
	}
	v, err := at.kind.parse(given.Value, s.rowIDs)
	v.Source, v.Cite, v.Where = given.Source, given.Cite, Where{Field: given.ID}
	v.Plausible = span(given.Low, given.High)
	if at.param != nil {
		v.Plausible = at.param.plausible(given.Source, given.Low, given.High)
	}
	s.store(at, v)
	return err
}
