package play

import (
	"github.com/augur/augur/scenarios/blackrose/internal/content"
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/kit"
)

// Redeal deals again the order of every deck, the rivals' unseen spells and their unrevealed Quests. Of a rival's
// unseen spells the seat knows how many came from each deck, and which of their laid ones are armed.
func (g *Game) Redeal(seat sim.Actor, luck sim.Luck) {
	g.seed(luck)
	random := &g.Random[setupStream]
	var unseen [content.MaxMages]unseenSpells
	for a := range g.Rose {
		if a != seat {
			unseen[a] = g.takeUnseen(&g.Mages[a])
		}
	}
	// Cards go to a school's discards unseen, so those are dealt again with its deck.
	for i := range g.LibraryDecks {
		kit.Pour(&g.Library[i].Discards, &g.Library[i].Cards)
		kit.Sort(&g.Library[i].Cards)
	}
	kit.Sort(&g.Forgotten)
	for moon := range uint8(content.Moons) {
		kit.Sort(&g.QuestDecks[moon].Cards)
		kit.Sort(&g.EventDecks[moon].Cards)
		g.redealCommands(moon, random)
	}
	for a := range g.Rose {
		if a != seat {
			g.dealUnseen(a, &unseen[a], random)
		}
	}
	own := &g.Mages[seat]
	var seen content.Deck
	for range own.SeenTop {
		seen.Push(own.Grimoire.Pop())
	}
	kit.Reshuffle(&own.Grimoire, random)
	for seen.Len() > 0 {
		own.Grimoire.Push(seen.Pop())
	}
}

// unseenSpells counts a rival's hidden spells by where they came from, and those of them that are in hand.
type unseenSpells struct {
	fromDeck                  [librarySchools]int
	forgotten, personal, hand int
}

func (q HeldQuest) faceDown() bool { return !q.Completed && q.Cubes == 0 }

func (g *Game) takeUnseen(mage *Mage) (unseen unseenSpells) {
	putBack := func(card uint8) {
		switch school := g.Spells[card].School; school {
		case content.PersonalSchool:
			unseen.personal++
			return
		case content.ForgottenSchool:
			unseen.forgotten++
		default:
			unseen.fromDeck[g.libraryIndex(uint8(school))]++
		}
		g.shelve(card)
	}
	unseen.hand, mage.SeenTop = mage.Hand.Len(), 0
	for _, pile := range [...]*content.Deck{&mage.Hand, &mage.Grimoire} {
		for pile.Len() > 0 {
			putBack(pile.Pop())
		}
	}
	for _, slot := range mage.Slots {
		if slot.State == Laid || slot.State == Armed {
			putBack(slot.Card)
		}
	}
	for i := range mage.Quests.Len() {
		if q := mage.Quests.At(i); q.faceDown() {
			g.QuestDecks[g.Quests[q.Card].Moon].Cards.Push(q.Card)
		}
	}
	return unseen
}

func (g *Game) dealUnseen(a sim.Actor, unseen *unseenSpells, random *sim.Rand) {
	mage := &g.Mages[a]
	var cards content.Deck
	for i, n := range unseen.fromDeck {
		for range n {
			cards.Push(g.Library[i].Cards.TakeRandom(random))
		}
	}
	for range unseen.forgotten {
		cards.Push(g.Forgotten.TakeRandom(random))
	}
	for range unseen.personal {
		cards.Push(g.MageCards[mage.Card].Personal)
	}
	cards.Shuffle(random)
	for _, state := range [...]SlotState{Armed, Laid} {
		for i := range mage.Slots {
			if mage.Slots[i].State == state {
				mage.Slots[i] = g.dealSlot(&cards, state, random)
			}
		}
	}
	for range unseen.hand {
		mage.Hand.Push(cards.Pop())
	}
	mage.Grimoire = cards
	for i := range mage.Quests.Len() {
		if q := mage.Quests.Ref(i); q.faceDown() {
			q.Card = g.QuestDecks[g.Quests[q.Card].Moon].Cards.TakeRandom(random)
		}
	}
	g.noteTasks(a)
	g.noteArmed(a)
}

// dealSlot takes a card for a face-down slot. An armed slot gets a Trap or a Protection if one was dealt, and is
// otherwise a dud.
func (g *Game) dealSlot(cards *content.Deck, state SlotState, random *sim.Rand) Slot {
	first := uint8(random.Below(2))
	for i := range cards.Len() {
		for _, side := range [...]uint8{first, 1 - first} {
			slot := Slot{cards.At(i), side, state}
			if kind := g.Face(slot).Type; kind.IsArmed() || state == Laid && kind != content.NoSide {
				cards.Take(i)
				return slot
			}
		}
	}
	return Slot{cards.Pop(), content.Light, state}
}

// redealCommands shuffles a deck, but keeps on top of the present one a card whose back shows the same trigger.
func (g *Game) redealCommands(moon uint8, random *sim.Rand) {
	commands := &g.CommandDecks[moon]
	if commands.Len() == 0 {
		return
	}
	topBack := func() string { return g.Commands[commands.Top()].Back }
	shown := topBack()
	kit.Reshuffle(commands, random)
	for i := 0; moon == g.Moon && topBack() != shown; i++ {
		*commands.Ref(i), *commands.Ref(commands.Len() - 1) = commands.Top(), commands.At(i)
	}
}
