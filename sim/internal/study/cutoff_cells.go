package study

import (
	"fmt"
	"strings"
)

// cutOffCells sums up the cut-off games of a grid by its worst cell, since a sum over all would dilute them.
type cutOffCells struct {
	worst      cutOffs
	worstCell  int
	cut, cells int64
}

func (all *cutOffCells) add(cell int, c cutOffs) {
	if c.cut == 0 {
		return
	}
	all.cut, all.cells = all.cut+c.cut, all.cells+1
	if c.share() > all.worst.share() {
		all.worst, all.worstCell = c, cell
	}
}

func (all *cutOffCells) warnings(g grid) []string {
	if all.cells == 0 {
		return nil
	}
	where := " at " + strings.Join(g.settings(all.worstCell), ", ")
	switch more := all.cut - all.worst.cut; {
	case all.cells == 2:
		where += fmt.Sprintf(", and %d at one other setting", more)
	case all.cells > 2:
		where += fmt.Sprintf(", and %d at %d other settings", more, all.cells-1)
	}
	return []string{all.worst.warning(where)}
}
