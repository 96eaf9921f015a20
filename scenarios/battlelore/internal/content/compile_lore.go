package content

import (
	"slices"

	"github.com/augur/augur/sim/cards"
	"github.com/augur/augur/sim/kit"
	"github.com/augur/augur/sim/spec"
)

// Timing is when a lore card is played.
type Timing uint8

// The first four are in the player's own turn, outside any combat.
const (
	InOrderStep Timing = iota
	InMoveStep
	InAttackStep
	AfterAttacks
	WhenAttacked
	BeforeRoll
	AfterRoll
	AfterEnemyRoll
	EnemyEliminated
	EnemyLore
	InCommandStep
	InVPStep
	EnemyCommand
	EnemyMoved
	BeforeEnemyRoll
	AfterCombat
	FriendEliminated
	Timings
)

var timingNames = []string{"order_step", "move_step", "attack_step", "after_attacks", "attacked",
	"before_roll", "after_roll", "enemy_roll", "enemy_eliminated", "enemy_lore", "command_step", "vp_step",
	"enemy_command", "enemy_moved", "before_enemy_roll", "after_combat", "friend_eliminated"}

var timingMoments = [Timings]cards.Moment{OrderStep, MoveStep, AttackStep, AttacksDone, Attacked,
	AboutToRoll, Rolls, RolledAt, Eliminated, PlaysLore, TurnStart, VPStep,
	Commands, MovesDone, AboutToBeRolledAt, CombatEnd, Eliminated}

// Moment returns the one that a card of the timing answers.
func (t Timing) Moment() cards.Moment { return timingMoments[t] }

// LoreCard is a row of lore.
type LoreCard struct {
	Entry
	When Timing
	Cost int
	Text *cards.Card
	// Aims is how many aims at the start of its text are part of the move that plays it.
	Aims int
}

// LoreCardOf returns the lore card that some text is on, if it is on one.
func (c *Content) LoreCardOf(text cards.CardID) (CardID, bool) {
	if len(c.LoreCards) == 0 {
		return 0, false
	}
	row := int(text) - int(c.LoreCards[0].Text.ID)
	return CardID(row), row >= 0 && row < len(c.LoreCards)
}

func (c *compiler) readLoreCards() {
	for i, row := range c.Scenario.Rows(tableLore) {
		card := LoreCard{Entry: entryOf(row), When: Timing(row.Get("when").Index()),
			Cost: max(row.Get("cost").Int()+c.number(paramLoreCostShift), 0)}
		text := cards.Cell(row, "effect")
		if len(text.Value.Steps()) == 0 {
			c.problems.Add(text.Value.Where, `the card does nothing; give it a step such as "heal 2"`)
		}
		card.Text = c.text.Played(text, c.implying(impliedInLore, ofAnArmy(card.When.Moment())))
		if unit := row.Get("unit"); unit.Index() >= 0 && c.Kinds[unit.Index()].Faction != Neutral {
			c.problems.Add(unit.Where, "%s is not a neutral unit; name the card's faction under factions instead", unit)
		}
		for tokens := card.Cost; tokens <= MaxLoreCost; tokens++ {
			c.LoreFor[tokens].Add(CardID(i))
		}
		c.LoreAt[card.When].Add(CardID(i))
		c.LoreCards = append(c.LoreCards, card)
	}
}

// LorePile holds lore cards.
type LorePile = kit.Pile[CardID, [maxLoreDeck]CardID]

// LoreDeck is a faction's standard deck or a customized one.
type LoreDeck struct {
	Entry
	Cards      LorePile
	faction    FactionID
	Customized bool
	// Holds has the cards with at least one copy, then those with two.
	Holds [MaxCopies]kit.Set[CardID]
	// Needs has the neutral units whose cards are in it.
	Needs kit.Set[KindID]
}

// readLoreDecks makes a deck for each row, then each faction's standard deck.
func (c *compiler) readLoreDecks() {
	for _, row := range c.Scenario.Rows(tableLoreDecks) {
		deck := LoreDeck{Entry: entryOf(row), faction: FactionID(row.Get("faction").Index())}
		c.addDeck(&deck, c.customize(&deck, row), row.Where)
	}
	for f, faction := range c.Factions {
		deck := LoreDeck{Entry: faction.Entry, faction: FactionID(f)}
		c.addDeck(&deck, c.standardCopies(deck.faction), spec.Where{Field: tableLore.Name})
	}
}

// StandardDeck returns the place of a faction's own deck in LoreDecks.
func (c *Content) StandardDeck(f FactionID) RowID {
	return RowID(len(c.LoreDecks) - len(c.Factions) + int(f))
}

func listsFaction(row spec.Row, f FactionID) bool {
	return slices.Contains(row.Get("factions").Ints(), int(f))
}

func (c *compiler) standardCopies(f FactionID) []int {
	copies := make([]int, len(c.LoreCards))
	for i, row := range c.Scenario.Rows(tableLore) {
		if listsFaction(row, f) {
			copies[i] = row.Get("copies").Int()
		}
	}
	return copies
}

func (c *compiler) addDeck(deck *LoreDeck, copies []int, where spec.Where) {
	if !c.on(paramLoreCards) {
		copies, deck.Customized = nil, false
	}
	for card, n := range copies {
		for i := range min(n, MaxCopies) {
			if deck.Cards.Full() {
				c.problems.Add(where, "the lore deck %s has over %d cards; remove some", deck.ID, maxLoreDeck)
				return
			}
			deck.Cards.Push(CardID(card))
			deck.Holds[i].Add(CardID(card))
		}
	}
	c.LoreDecks = append(c.LoreDecks, *deck)
}

// customize is the pack's Lore Customization. A built-in deck that is not in play is let off its faults, so
// that it does not stand in the way of changes to the cards.
func (c *compiler) customize(deck *LoreDeck, row spec.Row) (copies []int) {
	var faults spec.Problems
	fault := func(cell spec.Value, format string, args ...any) {
		faults.Add(cell.Where, "lore deck "+deck.ID+" "+format, args...)
	}
	removed, added, cards := row.Get("remove"), row.Get("add"), c.Scenario.Rows(tableLore)
	if out, in, most := len(removed.List()), len(added.List()), c.number(paramLoreSwaps); out != in {
		fault(added, "removes %d cards and adds %d; swap them one for one", out, in)
	} else if in > most {
		fault(added, "swaps %d cards; the limit is %d", in, most)
	}
	copies, spares := c.standardCopies(deck.faction), make([]int, len(cards))
	for _, card := range removed.Ints() {
		// A deck that was written before a card gave way to another takes out that one.
		heir := slices.IndexFunc(cards, func(row spec.Row) bool { return row.Get("replaces").Index() == card })
		if copies[card] == 0 && heir >= 0 && copies[heir] > 0 {
			card = heir
		}
		if copies[card]--; copies[card] == -1 {
			fault(removed, "removes more copies of %s than the standard deck has; remove another card", cards[card].ID)
		}
	}
	for _, card := range added.Ints() {
		id, unit := cards[card].ID, cards[card].Get("unit").Index()
		copies[card]++
		spares[card]++
		switch {
		case unit < 0 && !listsFaction(cards[card], deck.faction):
			fault(added, "adds %s, which is not a card of the %s; add one of theirs", id, c.Factions[deck.faction].Name)
		case copies[card] > MaxCopies:
			fault(added, "has %d copies of %s; the limit is %d", copies[card], id, MaxCopies)
		case spares[card] > cards[card].Get("spares").Int():
			fault(added, "adds %d of %s, more than are spare; raise lore_card.%s.spares if you own them", spares[card], id, id)
		case unit >= 0:
			deck.Needs.Add(KindID(unit))
		}
	}
	deck.Customized = len(added.List()) > 0
	named := slices.Contains(c.Scenario.Get(paramLoreDecks).Ints(), len(c.LoreDecks))
	if named || row.Get("drawn").Bool() || added.Source == spec.Yours || removed.Source == spec.Yours {
		c.problems = append(c.problems, faults...)
	}
	return copies
}
