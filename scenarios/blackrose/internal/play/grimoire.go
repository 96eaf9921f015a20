package play

import (
	"slices"

	"github.com/augur/augur/scenarios/blackrose/internal/content"
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/kit"
)

// Where a mage's spells come from and go: the Library, the Grimoire, the hand and the Memories.

func (g *Game) grimoireRandom(a sim.Actor) *sim.Rand { return &g.Random[grimoireStream+sim.Purpose(a)] }

func (g *Game) libraryIndex(school uint8) int  { return slices.Index(g.LibrarySchool[:], school) }
func (g *Game) libraryOf(school uint8) *Supply { return &g.Library[g.libraryIndex(school)] }

func (g *Game) takePersonal(a sim.Actor, into *content.Deck) {
	mage := &g.Mages[a]
	if card := g.MageCards[mage.Card].Personal; mage.PersonalsReceived < g.Spells[card].Copies {
		mage.PersonalsReceived++
		g.acquire(a, card, into)
	}
}

// acquire gives a mage a new spell. One more than a pile can hold cuts the game off.
func (g *Game) acquire(a sim.Actor, card uint8, into *content.Deck) {
	if g.Mages[a].spellsOwned == content.MaxDeck {
		g.shelve(card)
		g.cut = true
		return
	}
	g.Mages[a].spellsOwned++
	into.Push(card)
}

func (m *Mage) giveUp(card uint8) {
	m.Hand.Remove(card)
	m.spellsOwned--
}

// shelve returns a spell that nobody owns to its deck. A Personal Spell has none, and leaves the game.
func (g *Game) shelve(card uint8) {
	switch school := g.Spells[card].School; school {
	case content.PersonalSchool:
		g.RemovedSpells++
	case content.ForgottenSchool:
		g.Forgotten.Push(card)
	default:
		g.libraryOf(uint8(school)).Discards.Push(card)
	}
}

func isForgotten(spell *content.Spell) bool { return spell.School == content.ForgottenSchool }

// toMemories discards a spell. A Forgotten spell leaves the game instead.
func (g *Game) toMemories(a sim.Actor, card uint8) {
	if isForgotten(&g.Spells[card]) {
		g.rec.Rule(content.RuleForgotten)
		g.RemovedSpells++
		g.Mages[a].spellsOwned--
		return
	}
	g.Mages[a].Memories.Push(card)
}

func (g *Game) emptySlot(a sim.Actor, slot *Slot) {
	if slot.State != Empty {
		g.toMemories(a, slot.Card)
	}
	*slot = Slot{}
}

func (g *Game) shuffleGrimoire(a sim.Actor) {
	g.Mages[a].Grimoire.Shuffle(g.grimoireRandom(a))
	g.Mages[a].SeenTop = 0
}

func (g *Game) shuffleInMemories(a sim.Actor) {
	kit.Pour(&g.Mages[a].Memories, &g.Mages[a].Grimoire)
	g.shuffleGrimoire(a)
}

// takeTopCard rebuilds an empty Grimoire from the Memories first.
func (g *Game) takeTopCard(a sim.Actor) (card uint8, ok bool) {
	mage := &g.Mages[a]
	if mage.Grimoire.Len() == 0 {
		if mage.Memories.Len() == 0 {
			return 0, false
		}
		g.rec.Rule(content.RuleMemories)
		g.shuffleInMemories(a)
	}
	mage.SeenTop = Raised(mage.SeenTop, -1)
	return mage.Grimoire.Pop(), true
}

func (g *Game) draw(a sim.Actor, n int) (drawn int) {
	for ; drawn < n; drawn++ {
		card, ok := g.takeTopCard(a)
		if !ok {
			break
		}
		g.Mages[a].Hand.Push(card)
	}
	return drawn
}

func (g *Game) recall(a sim.Actor, n int) int {
	mage := &g.Mages[a]
	n = min(n, mage.Memories.Len())
	for range n {
		mage.Hand.Push(mage.Memories.TakeRandom(g.grimoireRandom(a)))
	}
	return n
}

func (g *Game) pushDiscard(a sim.Actor, n int) { g.pushFor(stepDiscard, a).Left = int16(n) }

func (g *Game) discard(step *Step) {
	hand := &g.Mages[step.Actor].Hand
	for ; step.Left > 0 && hand.Len() > 0; step.Left-- {
		card := hand.Top()
		if int(step.Left) < hand.Len() {
			g.offerSpells(MoveDiscard, anySpell, hand)
			move, ok := g.decide(step.Actor)
			if !ok {
				return
			}
			card = move.Row()
		} else if g.rec.Narrating() {
			g.rec.Say("forced", "%s discards %s", g.actorName(step.Actor), g.Spells[card].Name)
		}
		hand.Remove(card)
		g.toMemories(step.Actor, card)
	}
	step.finish()
}

func (g *Game) fetch(step *Step, in *content.Instruction) {
	mage, kind := &g.Mages[step.Actor], MoveTake
	if in.ToTop {
		kind = MoveToTop
	}
	fits := func(spell *content.Spell) bool { return spell.Summons || !in.Summoning }
	switch in.Word {
	case content.FetchGrimoire:
		g.offerSpells(kind, fits, &mage.Grimoire)
	case content.FetchMemories:
		g.offerSpells(kind, fits, &mage.Memories)
	case content.FetchEither:
		g.offerSpells(kind, fits, &mage.Grimoire, &mage.Memories)
	}
	move, ok := g.decide(step.Actor)
	if !ok || move.Kind == noMove {
		return
	}
	step.Done = 1
	if in.Word == content.FetchGrimoire || !mage.Memories.Remove(move.Row()) {
		g.searchGrimoire(step.Actor, move.Row())
	}
	if in.ToTop {
		mage.Grimoire.Push(move.Row())
		mage.SeenTop++
	} else {
		mage.Hand.Push(move.Row())
	}
}

func (g *Game) searchGrimoire(a sim.Actor, card uint8) {
	g.Mages[a].Grimoire.Remove(card)
	g.shuffleGrimoire(a)
}

func (g *Game) giveForgotten(step *Step) {
	mage := &g.Mages[step.Actor]
	g.offerSpells(MoveReturn, isForgotten, &mage.Hand)
	move, ok := g.decideLast(step)
	if !ok {
		return
	}
	if mage.giveUp(move.Row()); g.isPlayer(step.Target) {
		g.acquire(sim.Actor(step.Target), move.Row(), &g.Mages[step.Target].Hand)
	} else {
		g.shelve(move.Row())
	}
}

// takeAtRandom takes cards from a mage's hand, to their Memories or, if stolen, to the taker's hand.
func (g *Game) takeAtRandom(taker, from sim.Actor, n int, stolen bool) int {
	mage := &g.Mages[from]
	stolen, n = stolen && taker != g.Rose, min(n, mage.Hand.Len())
	for range n {
		card := mage.Hand.TakeRandom(&g.Random[chanceStream])
		if g.rec.Narrating() {
			g.rec.Say("forced", "%s loses %s from their hand", g.actorName(from), g.Spells[card].Name)
		}
		if stolen {
			mage.spellsOwned--
			g.acquire(taker, card, &g.Mages[taker].Hand)
		} else {
			g.toMemories(from, card)
		}
	}
	return n
}
