package content

// Quest is a Quest or a Chain Quest. Its Moon counts from 0.
type Quest struct {
	Name        string
	Moon, Times uint8
	Points      int
	Task        Task
	Effect      Program
	// Surrenders is set if it is solved only by giving away a Forgotten spell.
	Surrenders bool
	// Row is a Chain Quest's in its table.
	Row uint8
}

// Price is what the Rose gains if the Quest is dropped, and what buying it costs: its moon.
func (q *Quest) Price() int { return int(q.Moon) + 1 }

// manySeats is the number of seats from which a Chain Quest needs one more cube.
const manySeats = 4

func (c *compiler) compileQuests() {
	for i, row := range c.rows(QuestTable) {
		start := len(c.Code)
		quest := Quest{Name: row.Name, Moon: byteOf(row, "moon") - 1, Times: byteOf(row, "times"),
			Points: row.Get("points").Int(), Task: c.task(row), Effect: c.effect(row, "effect", ofMage)}
		quest.Surrenders = mentions(c.Code[start:], OpGiveForgotten)
		c.stock(&c.Decks.Quests[quest.Moon], i, row)
		c.Quests = append(c.Quests, quest)
	}
	if c.ChainCubes = uint8(c.get(paramChainCubes).Int()); c.Seats >= manySeats {
		c.ChainCubes++
	}
	for i, row := range c.rows(ChainTable) {
		quest := Quest{Name: row.Name, Row: uint8(i), Task: c.task(row), Effect: c.effect(row, "reward", ofMage)}
		if c.get(paramChainQuests).Bool() && row.Get("copies").Int() > 0 {
			c.ChainQuests = append(c.ChainQuests, quest)
			c.ChainsAwait |= quest.Task.Awaits
		}
	}
}
