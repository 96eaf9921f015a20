package facts

import (
	"github.com/augur/augur/scenarios/battlelore/internal/content"
)

// Charts holds what the describers of a scenario look up about its units and its text.
type Charts struct {
	// faces goes by the stance of a roll.
	faces [][256]faces
	// These say whether card text depends on a fight, and on a fight or on where a unit goes.
	fightsHaveText, hexesHaveText bool
}

// NewCharts works out the charts of a scenario.
func NewCharts(c *content.Content) Charts {
	charts := Charts{faces: make([][256]faces, len(c.Kinds))}
	charts.fightsHaveText = c.Code.Awaits&fightMoments != 0
	charts.hexesHaveText = charts.fightsHaveText || c.Code.Awaits&arrivalMoments != 0 || c.Fickle&content.UnitTraits != 0
	for kind := range c.Kinds {
		card := &c.Kinds[kind].UnitCard
		for s := range charts.faces[kind] {
			charts.faces[kind][s] = facesOf(c, card, stance(s))
		}
	}
	return charts
}
