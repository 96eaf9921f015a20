package spec

// Citation declares rules and parameters that are known in the same way. Its methods take the id first,
// then the type and the default, and the text last.
type Citation struct {
	sheet  *Sheet
	source Source
	cite   string
}

// Cite names where some rules and values come from, or what an assumption rests on.
func (s *Sheet) Cite(source Source, cite string) Citation { return Citation{s, source, cite} }

// At adds a place, such as a section of the rulebook, to the end of the citation.
func (c Citation) At(place string) Citation { return Citation{c.sheet, c.source, c.cite + place} }

// Rule adds a line to the ledger.
func (c Citation) Rule(id, text string) RuleID { return c.Omitted(id, text, "") }

// Omitted adds a line to the ledger for a rule that is not modelled.
func (c Citation) Omitted(id, text, reason string) RuleID {
	return c.sheet.Rule(Rule{ID: id, Text: text, Source: c.source, Cite: c.cite, Omitted: reason})
}

// Param adds a parameter.
func (c Citation) Param(id string, kind Type, usual, text string) *Param {
	return c.sheet.Param(Param{ID: id, Type: kind, Default: usual, Text: text, Source: c.source, Cite: c.cite})
}

// Switch adds a parameter that is true or false, such as a rule that can be read in two ways.
func (c Citation) Switch(id, usual, text string) *Param { return c.Param(id, Switch(), usual, text) }

// BySeat adds a list with an item for each seat, all drawn at random by default.
func (c Citation) BySeat(id string, kind Type, text string) *Param {
	p := c.Param(id, kind, "random", text)
	p.BySeat = true
	return p
}

// Between gives an assumed number its plausible range.
func (p *Param) Between(low, high int) *Param {
	p.Low, p.High = low, high
	return p
}

// Among lists the plausible values of an assumed parameter.
func (p *Param) Among(plausible ...string) *Param {
	p.Plausible = plausible
	return p
}

// Scaling says that a parameter adjusts the stand-ins of a table.
func (p *Param) Scaling(table string) *Param {
	p.Scales = table
	return p
}

// NewColumn declares a column, with its arguments in the order of [Citation.Param].
func NewColumn(name string, kind Type, usual, text string) Column {
	return Column{Name: name, Type: kind, Default: usual, Text: text}
}

// CopiesColumn declares how many of each card there are.
func CopiesColumn(most int, usual string) Column {
	return NewColumn("copies", Number(0, most), usual, "How many there are; 0 removes it.")
}
