package play

import (
	"fmt"

	"github.com/augur/augur/scenarios/uprising/internal/board"
	"github.com/augur/augur/scenarios/uprising/internal/content"
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/cards"
	"github.com/augur/augur/sim/kit"
)

// This file says which things card text can pick, and which cards are in play.

func hexThing(h board.Hex) cards.Thing { return cards.Thing{Noun: content.NounHex, Index: uint8(h)} }

func kindThing(seat sim.Actor, kind content.UnitKind) cards.Thing {
	return cards.Thing{Noun: content.NounKind, Index: uint8(seat)*content.KindsPerSeat + uint8(kind)}
}

// KindIn returns whose kind of Unit a thing is, and which.
func KindIn(thing cards.Thing) (sim.Actor, content.UnitKind) {
	return sim.Actor(thing.Index / content.KindsPerSeat), content.UnitKind(thing.Index % content.KindsPerSeat)
}

func featSlot(seat sim.Actor, feat content.Card) content.Card {
	return content.Card(seat)*content.MaxFeats + feat
}

func featIn(slot uint8) (sim.Actor, content.Card) {
	return sim.Actor(slot / content.MaxFeats), content.Card(slot % content.MaxFeats)
}

func (g *Game) foeThing(id content.FoeID) cards.Thing {
	if g.ArchNemeses.Has(id) {
		return cards.Thing{Noun: content.NounNemesis, Index: uint8(id)}
	}
	return cards.Thing{Noun: content.NounLegion + cards.Noun(g.Foes[id].Side), Index: uint8(id)}
}

// thisCard returns the card that text is printed on, or nothing.
func (g *Game) thisCard(f *cards.Frame) cards.Thing {
	switch g.TextOf(f.Card).Kind {
	case content.TableText:
		return cards.Thing{}
	case content.FeatText:
		return cards.Thing{Noun: content.NounFeat, Index: f.Slot}
	case content.ItemText:
		return cards.Thing{Noun: content.NounItem, Index: f.Slot}
	case content.EnemyText, content.FollowingText:
		return g.foeThing(content.FoeID(f.Slot))
	}
	return cards.Thing{Noun: content.NounQuest, Index: f.Slot}
}

func thingsOf[T ~uint8](set kit.Set[T]) cards.Things { return cards.Things{kit.Set[uint8](set)} }

func (h host) All(noun cards.Noun) (all cards.Things) {
	g := h.Game
	switch noun {
	case content.NounHex:
		return thingsOf(g.land())
	case content.NounItem:
		return thingsOf(content.FirstCards(len(g.Items)))
	case content.NounQuest:
		return thingsOf(content.FirstCards(len(g.Quests)))
	case content.NounDruid:
		return thingsOf(g.druidSlots())
	case content.NounLegion, content.NounHorde:
		return thingsOf(g.FoesInPlay & g.DeckOf[noun-content.NounLegion])
	case content.NounNemesis:
		return thingsOf(g.FoesInPlay & g.ArchNemeses)
	case content.NounLegionOrHorde:
		return thingsOf(g.legionsAndHordes())
	}
	for seat := range g.AllSeats().All {
		if noun == content.NounKind {
			for kind := range g.FactionOf(seat).Roster.Kinds {
				all.Add(kindThing(seat, kind).Index)
			}
			continue
		}
		for feat := range g.Seats[seat].Feats.All {
			all.Add(uint8(featSlot(seat, feat)))
		}
	}
	return all
}

func (h host) Owner(thing cards.Thing) sim.Actor {
	switch g := h.Game; {
	case content.AFoe.Has(thing.Noun):
		return g.Actor(g.Foes[thing.Index].Side)
	case thing.Noun == content.NounHex && (g.Havens | g.Stacks).Has(board.Hex(thing.Index)):
		return g.Spaces[thing.Index].Owner
	case thing.Noun == content.NounKind:
		seat, _ := KindIn(thing)
		return seat
	}
	return h.holderOf(thing)
}

// holderOf returns who holds a Feat, an Item or a Quest, or Nobody.
func (g *Game) holderOf(thing cards.Thing) sim.Actor {
	for seat := range g.AllSeats().All {
		p, card := &g.Seats[seat], content.Card(thing.Index)
		owner, feat := featIn(thing.Index)
		if thing.Noun == content.NounItem && p.Items.Has(card) || thing.Noun == content.NounQuest && p.Quests.Has(card) ||
			thing.Noun == content.NounFeat && owner == seat && p.Feats.Has(feat) {
			return seat
		}
	}
	return cards.Nobody
}

func (h host) Enemies(of sim.Actor) sim.ActorSet {
	players := sim.FirstActors(h.Players)
	if h.isPlayer(of) {
		return sim.FirstActors(h.Players+len(h.DeckOf)) &^ players
	}
	return players | sim.Only(h.Actor(h.SideOf(of).Rival()))
}

func (h host) Round() int              { return h.Chapter }
func (h host) Points(of sim.Actor) int { return h.Scores[of] }

// hexOf returns where a hex, a Hero or an enemy card is, or NoHex.
func (g *Game) hexOf(thing cards.Thing) board.Hex {
	switch {
	case thing.Noun == content.NounHex:
		return board.Hex(thing.Index)
	case content.AFoe.Has(thing.Noun):
		return g.Enemies[thing.Index].At
	case thing.Noun == cards.Seat && g.isPlayer(sim.Actor(thing.Index)):
		return g.Seats[thing.Index].HeroAt
	}
	return board.NoHex
}

func (h host) Name(thing cards.Thing) string {
	switch g := h.Game; thing.Noun {
	case cards.Seat:
		return fmt.Sprint("Seat ", thing.Index+1)
	case content.NounHex:
		return g.HexNames[thing.Index]
	case content.NounKind:
		seat, kind := KindIn(thing)
		return g.FactionOf(seat).Units[kind].Name
	case content.NounItem:
		return g.Items[thing.Index].Name
	case content.NounFeat:
		seat, feat := featIn(thing.Index)
		return fmt.Sprintf("Seat %d's %s", seat+1, g.HeroOf(seat).Feats[feat].Name)
	case content.NounQuest:
		return g.Quests[thing.Index].Name
	case content.NounDruid:
		return g.DruidIn(DruidSlot(thing.Index)).Name
	}
	return h.Foes[thing.Index].Name
}

const combatTraits cards.Traits = 1<<content.TraitRerolls | 1<<content.TraitIgnoreHighlands |
	1<<content.TraitIgnoreMarshes | 1<<content.TraitIgnoreCurse

// InPlay leaves out of a combat the Items of a Hero who is elsewhere, and the enemy cards that are not in it.
func (h host) InPlay(list *cards.InPlay) {
	g := h.Game
	inCombat := g.Combat.Active && list.Wants(content.WithFoe, combatTraits)
	for seat := range g.AllSeats().All {
		if p := &g.Seats[seat]; list.Wants(p.awaits, p.boosted) {
			g.listHeld(list, seat, !inCombat || p.HeroAt == g.Combat.At)
		}
	}
	if seat := g.Hero.Seat; g.WithAether != 0 {
		list.Add(g.AetherReroll, cards.Bearer{You: seat, Self: cards.SeatOf(seat)})
	}
	if !list.Wants(g.TableAwaits, g.TableBoosted) {
		return
	}
	for quest := range g.FaceUpQuests.All {
		list.Add(g.Quests[quest].FaceUp, cards.Bearer{You: cards.Nobody, Slot: uint8(quest)})
	}
	for id := range g.FoesInPlay.All {
		if !inCombat || id == g.foeInCombat() {
			list.Add(g.Foes[id].Standing, cards.Bearer{You: cards.Nobody, Slot: uint8(id)})
		}
	}
}

func (g *Game) listHeld(list *cards.InPlay, seat sim.Actor, withItems bool) {
	p, feats := &g.Seats[seat], g.HeroOf(seat).Feats
	by := func(slot content.Card) cards.Bearer {
		return cards.Bearer{You: seat, Self: cards.SeatOf(seat), Slot: uint8(slot)}
	}
	for feat := range p.FaceUpFeats().All {
		list.Add(feats[feat].Standing, by(featSlot(seat, feat)))
	}
	for quest := range p.FaceUpKept().All {
		list.Add(g.Quests[quest].Kept.Standing, by(quest))
	}
	if withItems {
		for item := range p.UsableItems.All {
			list.Add(g.Items[item].Standing, by(item))
		}
	}
}
