package battlelore

import (
	"slices"
	"strings"

	"github.com/augur/augur/sim/kit"
	"github.com/augur/augur/sim/spec"
)

// audience is whom an order may go to. The values before leftSection are unit types.
type audience uint8

const (
	leftSection = audience(caster) + 1 + iota
	centreSection
	rightSection
	anywhere
	unweakened
	engaged
)

type order struct {
	who   audience
	count uint8
}

// command is a command card.
type command struct {
	orders                      []order
	move, dice, lore            uint8
	noMove, stillAttack, copies bool
	// boosts says whether it changes what the units that it orders can do.
	boosts bool
	// printed is the number of orders on the card, where "all" and a copied card count as 3.
	printed int
	entry
}

type commandPile = kit.Pile[uint8, [maxCommandDeck]uint8]

// orderOne is what any card may do instead of its own effect.
var orderOne = command{orders: []order{{anywhere, 1}}}

const noCard = 255

func (c *compiler) readCommands() {
	size, where := 0, spec.Where{Field: tableCommands.Name}
	for i, row := range c.scenario.Rows(tableCommands) {
		c.commands = append(c.commands, c.readCommand(row))
		c.copying |= rowSet(kit.OneIf(c.commands[i].copies)) << i
		copies := row.Get("copies")
		if size += copies.Int(); copies.Source == spec.Yours {
			where = copies.Where
		}
		for range min(copies.Int(), maxCommandDeck-c.commandDeck.Len()) {
			c.commandDeck.Push(uint8(i))
			c.commands[i].used = true
		}
	}
	for i := range c.commands {
		c.cardOrOne[i] = &c.commands[i]
	}
	c.cardOrOne[noCard] = &orderOne
	if fewest := seats * c.commandDraw; size < fewest || size > maxCommandDeck {
		c.problems.Add(where, "the command deck has %d cards; give it %d (two opening draws) to %d", size, fewest, maxCommandDeck)
	}
}

func (c *compiler) readCommand(row spec.Row) command {
	card, effect := command{entry: entryOf(row)}, row.Get("effect")
	for _, word := range effect.Steps() {
		switch amount := uint8(word.Int("amount")); commandOp(word.Op) {
		case commandOrder:
			card.orders = append(card.orders, order{audience(word.Int("who")), uint8(word.IntOr("count", maxUnits))})
			card.printed += word.IntOr("count", 3)
		case commandMove:
			card.move += amount
		case commandDice:
			card.dice += amount
		case commandLore:
			card.lore += amount
		case commandNoMove:
			card.noMove = true
		case commandStillAttack:
			card.stillAttack = true
		case commandCopy:
			card.copies, card.printed = true, 3
		}
	}
	card.boosts = card.noMove || card.stillAttack || card.move+card.dice > 0
	switch n := len(effect.Steps()); {
	case card.copies && n > 1:
		c.problems.Add(effect.Where, "\"copy last card\" must be the whole effect; remove the other steps")
	case !card.copies && len(card.orders) == 0:
		c.problems.Add(effect.Where, "the card orders nobody; add a step such as \"order 2 left\"")
	case n > 2*maxEffectSteps:
		c.problems.Add(effect.Where, "the effect has %d steps; give at most %d", n, 2*maxEffectSteps)
	}
	return card
}

// timing is when a lore card is played.
type timing uint8

const (
	inOrderStep timing = iota
	inMoveStep
	inAttackStep
	afterAttacks
	whenAttacked
	beforeRoll
	afterRoll
	afterEnemyRoll
	enemyEliminated
)

var timingNames = []string{"order_step", "move_step", "attack_step", "after_attacks", "attacked",
	"before_roll", "after_roll", "enemy_roll", "enemy_eliminated"}

// timings returns the first and last timing that a step of a lore card fits.
func (op loreOp) timings() (first, last timing) {
	switch op {
	case loreOrder:
		return inOrderStep, inOrderStep
	case loreHaste:
		return inMoveStep, inMoveStep
	case loreAttackAgain:
		return afterAttacks, afterAttacks
	case loreCounterFirst:
		return whenAttacked, whenAttacked
	case loreDice:
		return beforeRoll, beforeRoll
	case loreReroll, loreAddDamage, loreAddRetreats:
		return afterRoll, afterRoll
	case loreIgnoreDamage, loreIgnoreRetreats:
		return afterEnemyRoll, afterEnemyRoll
	case loreRaise:
		return enemyEliminated, enemyEliminated
	case loreHeal, loreGain:
		return inOrderStep, enemyEliminated
	default:
		return inOrderStep, afterAttacks
	}
}

// effect is one step of a lore card.
type effect struct {
	op                   loreOp
	amount, price, reach uint8
	kind                 uint8
	marker               marker
	push                 face
	hits                 [faceKinds]bool
}

// everyRetreat is more retreats than any roll causes.
const everyRetreat = 60

type loreCard struct {
	when    timing
	cost    int
	effects []effect
	entry
}

func (c *compiler) readLoreCards() {
	for _, row := range c.scenario.Rows(tableLore) {
		card := loreCard{entry: entryOf(row), when: timing(row.Get("when").Index()), cost: max(row.Get("cost").Int()+c.number(paramLoreCostShift), 0)}
		text := row.Get("effect")
		if n := len(text.Steps()); n < 1 || n > maxEffectSteps {
			c.problems.Add(text.Where, "the effect has %d steps; give 1 to %d", n, maxEffectSteps)
		}
		for i, word := range text.Steps() {
			e := effectOf(word)
			if first, last := e.op.timings(); card.when < first || card.when > last {
				c.problems.Add(text.Where, "step %d of %s cannot happen at %s; set when to %s",
					i+1, row.ID, timingNames[card.when], strings.Join(timingNames[first:last+1], " or "))
			}
			card.effects = append(card.effects, e)
		}
		if unit := row.Get("unit"); unit.Index() >= 0 && c.kinds[unit.Index()].faction != neutral {
			c.problems.Add(unit.Where, "%s is not a neutral unit; name the card's faction under factions instead", unit)
		}
		for tokens := card.cost; tokens <= maxLoreCost; tokens++ {
			c.affordable[tokens] |= 1 << len(c.loreCards)
		}
		c.loreAt[card.when] |= 1 << len(c.loreCards)
		c.loreCards = append(c.loreCards, card)
	}
}

func effectOf(word spec.Step) effect {
	e := effect{op: loreOp(word.Op), amount: uint8(word.IntOr("amount", everyRetreat)), price: uint8(word.Int("price")),
		reach: uint8(word.IntOr("range", farthest)), kind: uint8(word.Int("unit")), marker: 1 << word.Int("marker"), push: face(word.Int("push"))}
	for _, name := range []string{"a", "b", "c"} {
		if word.Word(name) != name && word.Has(name) {
			e.hits[word.Int(name)] = true
		}
	}
	return e
}

type lorePile = kit.Pile[uint8, [maxLoreDeck]uint8]

// loreDeck is a faction's standard deck or a customized one.
type loreDeck struct {
	entry
	cards             lorePile
	faction           uint8
	drawn, customized bool
	// holds has the cards with at least one copy, then those with two.
	holds [maxCopies]rowSet
	// needs has the neutral units whose cards are in it.
	needs rowSet
}

// readLoreDecks makes a deck for each row, then each faction's standard deck.
func (c *compiler) readLoreDecks() {
	for _, row := range c.scenario.Rows(tableLoreDecks) {
		deck := loreDeck{entry: entryOf(row), faction: uint8(row.Get("faction").Index()), drawn: row.Get("drawn").Bool()}
		c.fill(&deck, c.customize(&deck, row), row.Where)
	}
	for f := range c.factions {
		deck := loreDeck{entry: c.factions[f].entry, faction: uint8(f)}
		c.fill(&deck, c.standardCopies(deck.faction), spec.Where{Field: tableLore.Name})
	}
}

func (r *rules) standardDeck(faction uint8) uint8 {
	return uint8(len(r.loreDecks)-len(r.factions)) + faction
}

func (c *compiler) standardCopies(faction uint8) []int {
	copies := make([]int, len(c.loreCards))
	for i, row := range c.scenario.Rows(tableLore) {
		if rowSetOf(row.Get("factions")).Has(faction) {
			copies[i] = row.Get("copies").Int()
		}
	}
	return copies
}

func (c *compiler) fill(deck *loreDeck, copies []int, where spec.Where) {
	for card, n := range copies {
		for i := range min(n, maxCopies) * kit.OneIf(c.on(paramLoreCards)) {
			if deck.cards.Full() {
				c.problems.Add(where, "the lore deck %s has over %d cards; remove some", deck.id, maxLoreDeck)
				return
			}
			deck.cards.Push(uint8(card))
			deck.holds[i] |= 1 << card
		}
	}
	c.loreDecks = append(c.loreDecks, *deck)
}

// customize applies the rules of lore customization. A built-in deck that is not in play is let off, so
// that it does not stand in the way of changes to the cards.
func (c *compiler) customize(deck *loreDeck, row spec.Row) []int {
	var faults spec.Problems
	removed, added := row.Get("remove"), row.Get("add")
	copies, cards := c.standardCopies(deck.faction), c.scenario.Rows(tableLore)
	if out, in, most := len(removed.List()), len(added.List()), c.number(paramLoreSwaps); out != in {
		faults.Add(added.Where, "lore deck %s removes %d cards and adds %d; swap them one for one", deck.id, out, in)
	} else if in > most {
		faults.Add(added.Where, "lore deck %s swaps %d cards; the limit is %d", deck.id, in, most)
	}
	spares := make([]int, len(cards))
	for _, card := range removed.Ints() {
		if copies[card]--; copies[card] == -1 {
			faults.Add(removed.Where, "lore deck %s removes more copies of %s than the standard deck has; remove another card", deck.id, cards[card].ID)
		}
	}
	for _, card := range added.Ints() {
		id, unit := cards[card].ID, cards[card].Get("unit").Index()
		copies[card]++
		spares[card]++
		switch {
		case unit < 0 && !rowSetOf(cards[card].Get("factions")).Has(deck.faction):
			faults.Add(added.Where, "lore deck %s adds %s, which is not a card of the %s; add one of theirs", deck.id, id, c.factions[deck.faction].name)
		case copies[card] > maxCopies:
			faults.Add(added.Where, "lore deck %s has %d copies of %s; the limit is %d", deck.id, copies[card], id, maxCopies)
		case spares[card] > cards[card].Get("spares").Int():
			faults.Add(added.Where, "lore deck %s adds %d of %s, more than are spare; raise lore_card.%s.spares if you own them", deck.id, spares[card], id, id)
		case unit >= 0:
			deck.needs |= 1 << unit
		}
	}
	deck.customized = len(added.List()) > 0 && c.on(paramLoreCards)
	named := slices.Contains(c.scenario.Get(paramLoreDecks).Ints(), len(c.loreDecks))
	if named || deck.drawn || added.Source == spec.Yours || removed.Source == spec.Yours {
		c.problems = append(c.problems, faults...)
	}
	return copies
}
