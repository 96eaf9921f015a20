package blackrose

import (
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/kit"
)

// Redeal deals again the order of every deck, the rivals' unseen spells and their unrevealed Quests. Of a rival's
// unseen spells the seat knows how many came from each deck, and which of their laid ones are armed.
func (s *state) Redeal(seat actor, luck sim.Luck) {
	s.seed(luck)
	random := &s.random[setupStream]
	var unseen [maxMages]unseenCards
	for a := range s.rules.rose {
		if a != seat {
			s.takeUnseen(a, &unseen[a])
		}
	}
	for i := range s.library[:s.libraryDecks] {
		// Cards go to a school's discards unseen, so those are dealt again with its deck.
		s.library[i].gather()
	}
	kit.Sort(&s.forgotten)
	for moon := range moons {
		kit.Sort(&s.questDecks[moon].cards)
		kit.Sort(&s.eventDecks[moon].cards)
		s.redealCommands(moon, random)
	}
	for a := range s.rules.rose {
		if a != seat {
			s.dealUnseen(a, &unseen[a], random)
		}
	}
	own := &s.mages[seat]
	var seen deck
	for range own.seenTop {
		seen.Push(own.grimoire.Pop())
	}
	kit.Reshuffle(&own.grimoire, random)
	for seen.Len() > 0 {
		own.grimoire.Push(seen.Pop())
	}
}

// gather puts a supply's discards back in its deck, in an order that owes nothing to the old one.
func (p *supply) gather() {
	kit.Pour(&p.discards, &p.cards)
	kit.Sort(&p.cards)
}

// unseenCards is what is known of a rival's hidden spells.
type unseenCards struct {
	fromDeck       [librarySchools]uint8
	forgotten      uint8
	personal       uint8
	hand, grimoire int
}

// hidden reports whether a Quest is still face down.
func (q heldQuest) hidden() bool { return !q.completed && q.cubes == 0 }

func (s *state) takeUnseen(a actor, u *unseenCards) {
	sheet := &s.mages[a]
	putBack := func(card uint8) {
		switch school := s.rules.spells[card].school; school {
		case personalSchool:
			u.personal++
		case forgottenSchool:
			u.forgotten++
			s.shelve(card)
		default:
			u.fromDeck[s.libraryIndex(uint8(school))]++
			s.shelve(card)
		}
	}
	u.hand, u.grimoire, sheet.seenTop = sheet.hand.Len(), sheet.grimoire.Len(), 0
	for _, pile := range [...]*deck{&sheet.hand, &sheet.grimoire} {
		for pile.Len() > 0 {
			putBack(pile.Pop())
		}
	}
	for _, sl := range sheet.slots {
		if sl.state == laid || sl.state == armed {
			putBack(sl.card)
		}
	}
	for i := range sheet.quests.Len() {
		if q := sheet.quests.At(i); q.hidden() {
			s.questDecks[s.rules.quests[q.card].moon].cards.Push(q.card)
		}
	}
}

func (s *state) dealUnseen(a actor, u *unseenCards, random *sim.Rand) {
	sheet := &s.mages[a]
	var cards deck
	for i, n := range u.fromDeck {
		for range n {
			cards.Push(s.library[i].cards.TakeRandom(random))
		}
	}
	for range u.forgotten {
		cards.Push(s.forgotten.TakeRandom(random))
	}
	for range u.personal {
		cards.Push(s.rules.mages[sheet.card].personal)
	}
	cards.Shuffle(random)
	for _, state := range [...]slotState{armed, laid} {
		for i := range sheet.slots {
			if sheet.slots[i].state == state {
				sheet.slots[i] = s.dealSlot(&cards, state, random)
			}
		}
	}
	for range u.hand {
		sheet.hand.Push(cards.Pop())
	}
	sheet.grimoire = cards
	for i := range sheet.quests.Len() {
		if q := sheet.quests.Ref(i); q.hidden() {
			q.card = s.questDecks[s.rules.quests[q.card].moon].cards.TakeRandom(random)
		}
	}
	s.noteTasks(a)
	s.noteArmed(a)
}

// dealSlot takes a card for a face-down slot. An armed slot gets a Trap or a Protection if one was dealt, and is otherwise a dud.
func (s *state) dealSlot(cards *deck, state slotState, random *sim.Rand) slot {
	first := uint8(random.Below(2))
	for i := range cards.Len() {
		for _, side := range [...]uint8{first, 1 - first} {
			if sl := (slot{cards.At(i), side, state}); s.face(sl).kind.armed() || state == laid && s.face(sl).kind != noSide {
				cards.Take(i)
				return sl
			}
		}
	}
	return slot{cards.Pop(), 0, state}
}

// redealCommands shuffles a deck, but keeps on top a card with the same back.
func (s *state) redealCommands(moon int, random *sim.Rand) {
	commands := &s.commandDecks[moon]
	if commands.Len() == 0 {
		return
	}
	back := s.commandBack(commands.Top())
	kit.Reshuffle(commands, random)
	for i := 0; moon == int(s.moon) && s.commandBack(commands.Top()) != back; i++ {
		*commands.Ref(i), *commands.Ref(commands.Len() - 1) = commands.Top(), commands.At(i)
	}
}

// commandBack returns the trigger that a Command's back shows.
func (s *state) commandBack(row uint8) trigger {
	return s.rules.code[s.rules.commands[row].reaction].trigger
}
