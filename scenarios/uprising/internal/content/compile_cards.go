package content

import (
	"fmt"

	"github.com/augur/augur/sim/cards"
	"github.com/augur/augur/sim/spec"
)

// Item is a card of the Market.
type Item struct {
	Named
	// Copies holds all the cards like it, itself included.
	Copies Cards
	Cost   int
	// It is of use to a Hero who has as much of the Attribute as it Needs.
	Attribute Attribute
	Needs     int
	HeldText
}

// Quest is a Quest card.
type Quest struct {
	Named
	Copies Cards
	Goals  Goals
	Points int
	Stays  bool
	// Any of these texts may be nil. Rewards goes by the symbol of the goal.
	Dealt, Solved, Failed *cards.Card
	Rewards               [SymbolKinds]*cards.Card
	FaceUp                *cards.Card
	// Kept is what it gives its solver, who keeps it if IsKept.
	Kept   HeldText
	IsKept bool
}

// Druid is a Druid card. It gains an Aether at Refresh if there are AtLeast so many of what it Counts.
type Druid struct {
	Named
	Power   *cards.Card
	Limit   Limit
	Counts  AetherCount
	AtLeast int
}

// Limit says how often a Druid's power or a Godpower can fire.
type Limit uint8

// The choices of the limit column.
const (
	OncePerRound Limit = iota
	OncePerCombat
	OncePerBolt
)

// AetherCount is what a Druid counts at Refresh.
type AetherCount uint8

// The choices of the aether_when column.
const (
	CountEnemyLeads AetherCount = iota
	CountLegions
	CountHordes
	CountPlayersWithoutUnits
	CountPlayersBehindEmpire
	CountPlayersBehindChaos
	CountCurses
	CountSkeletons
	CountGarrisonHexes
)

// Event is an Event card.
type Event struct {
	Named
	// Threat is that of the Legions and Hordes that enter during its Chapter.
	Threat      uint8
	Top, Bottom *cards.Card
}

// copiesFrom returns the cards that a row's copies will be in a deck that has some already.
func copiesFrom(first int, row spec.Row) Cards { return FirstCards(copiesOf(row)) << first }

func (c *compiler) readItems() {
	for i, row := range c.rows(tableItems) {
		item := Item{Named: nameOf(row, i), Copies: copiesFrom(len(c.Items), row), Cost: row.Get("cost").Int(),
			Attribute: Attribute(row.Get("attribute").Index()), Needs: row.Get("needs").Int(),
			HeldText: c.readHeld(row, "perks", ItemText, laterOn, paramItemPower)}
		item.Effect = c.effect(row, "effect", ItemText)
		c.Items = withCopies(c.Items, item, row)
	}
	c.checkDeck(tableItems, "Items", len(c.Items), 0, MaxDeck)
}

func (c *compiler) readQuests() {
	for i, row := range c.rows(tableQuests) {
		cell := func(column string) uint8 { return uint8(row.Get(column).Int()) }
		goals := Goals{Skulls: cell("skulls"), Shields: cell("shields"), Bolts: cell("bolts"), Needed: cell("goals")}
		if set := min(goals.Skulls, 1) + min(goals.Shields, 1) + min(goals.Bolts, 1); set < goals.Needed {
			c.problems.Add(row.Get("goals").Where, "%s asks for %d goals but has %d; lower goals or add one",
				row.ID, goals.Needed, set)
		}
		quest := Quest{Named: nameOf(row, i), Copies: copiesFrom(len(c.Quests), row), Goals: goals,
			Points: max(0, row.Get("points").Int()+c.scaled(row, paramQuestVP, "points")),
			Stays:  row.Get("stays").Bool()}
		c.readQuestText(row, &quest)
		if quest.FaceUp.Awaits != 0 {
			c.WatchfulQuests |= quest.Copies
		}
		c.Quests = withCopies(c.Quests, quest, row)
	}
	c.checkDeck(tableQuests, "Quests", len(c.Quests), 0, MaxDeck)
}

// guessedRewards are those of the shipped Quests. They give way where a user enters flat VP or takes the goal away.
var guessedRewards = [SymbolKinds]string{"gain 2 vp", "gain 1 vp", "gain 2 resources"}

func (c *compiler) readQuestText(row spec.Row, q *Quest) {
	q.Dealt, q.Solved = c.effect(row, "dealt", QuestText), c.effect(row, "solved", QuestText)
	q.Failed = c.effect(row, "failed", QuestText)
	q.FaceUp = c.standing(row, "face_up", QuestText, cards.Setting{Ownerless: true, Misses: laterOn.Misses})
	q.Kept, q.IsKept = c.readHeld(row, "kept", KeptText, laterOn, nil), len(row.Get("kept").Steps()) > 0
	for symbol, name := range [...]string{"skull", "shield", "bolt"} {
		reward, noGoal := row.Get(name+"_reward"), q.Goals.Needed == 0 || row.Get(name+"s").Int() == 0
		guessed := reward.Source == spec.Assumed && reward.Written() == guessedRewards[symbol]
		if guessed && (noGoal || row.Get("points").Int() > 0) {
			continue
		}
		if q.Rewards[symbol] = c.effect(row, name+"_reward", RewardText); noGoal {
			c.refuseText(row, name+"_reward", "the Quest has no such goal")
		}
	}
	if q.Goals.Needed == 0 {
		c.refuseText(row, "solved", "a Quest with 0 goals is never solved, and acts by face_up")
		c.refuseText(row, "kept", "a Quest with 0 goals is never solved, and acts by face_up")
	}
}

func (c *compiler) readDruids() {
	for i, row := range c.rows(tableDruids) {
		druid := Druid{Named: nameOf(row, i), Limit: Limit(row.Get("limit").Index()),
			Counts: AetherCount(row.Get("aether_when").Index()), AtLeast: row.Get("at_least").Int()}
		druid.Power = c.played(row, "power", TextInfo{Moment: CombatRoll}, cards.Setting{})
		c.Druids = withCopies(c.Druids, druid, row)
	}
	c.checkDeck(tableDruids, "Druids", len(c.Druids), c.DruidsInPlay, tableDruids.MaxRows)
}

func (c *compiler) readEvents() {
	for i, row := range c.rows(tableEvents) {
		event := Event{Named: nameOf(row, i), Threat: uint8(row.Get("threat").Int()),
			Top: c.effect(row, "top", TableText), Bottom: c.effect(row, "bottom", TableText)}
		deck := &c.Events[row.Get("chapter").Int()-1]
		*deck = withCopies(*deck, event, row)
	}
	for chapter, deck := range c.Events[:c.Chapters] {
		c.checkDeck(tableEvents, fmt.Sprint("Events for Chapter ", chapter+1), len(deck), 1, tableEvents.MaxRows)
	}
}
