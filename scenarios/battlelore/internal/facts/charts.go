package facts

import (
	"github.com/augur/augur/scenarios/battlelore/internal/content"
)

// Charts holds what the describers of a scenario look up about its units and its text.
type Charts struct {
	// faces goes by the stance of a roll.
	faces [][256]faces
	text  textChart
}

// NewCharts works out the charts of a scenario.
func NewCharts(c *content.Content) Charts {
	charts := Charts{faces: make([][256]faces, len(c.Kinds)), text: chartText(c)}
	for kind := range c.Kinds {
		card := &c.Kinds[kind].UnitCard
		for s := range charts.faces[kind] {
			charts.faces[kind][s] = facesOf(c, card, stance(s))
		}
	}
	return charts
}
