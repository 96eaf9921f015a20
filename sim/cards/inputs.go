package cards

// Inputs is all that an instruction reads of a position, so that a game can tell when its answer may have changed.
type Inputs struct {
	// Filters and Counts are the game's own, and Nouns those whose things it goes through.
	Filters, Counts []Term
	Nouns           Nouns
	// Score is for the round and anyone's points.
	Score, Tallies bool
}

// InputsOf returns what an instruction's amount, condition and pick read. Those of its blocks have their own.
func (c *Code) InputsOf(in *Instruction) (read Inputs) {
	c.readByExpr(in.Amount, &read)
	c.readByExpr(in.If, &read)
	c.readByPick(in.Pick, &read)
	return read
}

func (c *Code) readByExpr(e Expr, read *Inputs) {
	if e == One {
		return
	}
	n := &c.nodes[e]
	switch n.kind {
	case gameCount:
		read.Counts = append(read.Counts, n.term)
	case tally:
		read.Tallies = true
	case round, points, lead, ahead, behind:
		read.Score = true
	}
	c.readByPick(n.pick, read)
	c.readByExpr(n.a, read)
	c.readByExpr(n.b, read)
}

func (c *Code) readByPick(p *Pick, read *Inputs) {
	if p == nil {
		return
	}
	read.Nouns.AddIf(p.Noun, p.Noun != 0)
	for _, filter := range p.Filters {
		read.Filters = append(read.Filters, filter.Term)
	}
	c.readByExpr(p.Where, read)
	c.readByExpr(p.Best, read)
}
