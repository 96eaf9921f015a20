package content

// EventPhase is when an Event applies.
type EventPhase uint8

// The phases.
const (
	InstantEvent EventPhase = iota
	BlackRoseEvent
	ActionEvent
	// AlwaysEvent applies as it enters the board, and what it starts lasts until it leaves.
	AlwaysEvent
)

var eventPhaseNames = []string{"instant", "black_rose", "action", "always"}

// Event is an Event card. Its Moon and Slot count from 0.
type Event struct {
	Name                        string
	Moon, Slot                  uint8
	Phase                       EventPhase
	Crown                       bool
	RevealPoints, DiscardPoints int
	Effect                      Program
}

func (c *compiler) compileEvents() {
	withAvatar := c.Seats > c.Players
	for i, row := range c.rows(EventTable) {
		event := Event{Name: row.Name, Moon: byteOf(row, "moon") - 1, Slot: byteOf(row, "slot") - 1,
			Phase: EventPhase(row.Get("phase").Index()), Crown: row.Get("crown").Bool(),
			Effect:       c.rosesEffect(row, "effect", ofTheAvatar),
			RevealPoints: row.Get("reveal_points").Int(), DiscardPoints: row.Get("discard_points").Int()}
		if row.StandInAt("reveal_points") {
			event.RevealPoints = max(0, event.RevealPoints+c.get(paramEventPoints).Int())
		}
		if (row.Get("deck").String() == "avatar") == withAvatar {
			c.stock(&c.Decks.Events[event.Moon], i, row)
		}
		c.Events = append(c.Events, event)
	}
}
