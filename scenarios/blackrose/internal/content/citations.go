package content

import "github.com/augur/augur/sim/spec"

const (
	citeCore  = "Core rulebook v1.2"
	citeRotas = "Rotas Box rulebook"
	citeCodex = "Codex Arcanum"
	citeFan   = "bbcastle15/BRWR, a fan's transcription"
	citeIcon  = citeRotas + "; a lost icon is read from context"
)

// Go sets these before the ledger and the parameters, which so keep their order, because this file sorts first.
var (
	rotas        = Sheet.Cite(spec.Printed, citeRotas)
	core         = sourced(citeCore)
	faq          = sourced("Official FAQ and errata")
	codex        = sourced(citeCodex)
	fan          = sourced(citeFan)
	lostIcon     = assumed(citeIcon)
	unknownCards = assumed("The real cards are unknown")
)

func sourced(cite string) spec.Citation { return Sheet.Cite(spec.Sourced, cite) }
func assumed(cite string) spec.Citation { return Sheet.Cite(spec.Assumed, cite) }
