package facts

import (
	"github.com/augur/augur/scenarios/battlelore/internal/content"
	"github.com/augur/augur/scenarios/battlelore/internal/play"
)

// Charts holds what the describers of a scenario look up about each kind of unit.
type Charts struct {
	// faces goes by the stance of a roll.
	faces [][256]faces
	// threatRange is how far off it could attack next turn, without blight and with it.
	threatRange [content.MaxKinds][2]uint8
}

// NewCharts works out the charts of a scenario.
func NewCharts(c *content.Content) Charts {
	charts := Charts{faces: make([][256]faces, len(c.Kinds))}
	for kind := range c.Kinds {
		card := &c.Kinds[kind].UnitCard
		for s := range charts.faces[kind] {
			charts.faces[kind][s] = facesOf(c, card, stance(s))
		}
		for i, u := range []play.Unit{{Card: *card}, {Card: *card, Markers: content.Blighted}} {
			// An archer threatens what it can shoot from where it stands.
			charts.threatRange[kind][i] = max(uint8(u.MoveValue()+1), card.Range)
		}
	}
	return charts
}
