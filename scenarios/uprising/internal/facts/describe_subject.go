package facts

import (
	"github.com/augur/augur/scenarios/uprising/internal/board"
	"github.com/augur/augur/scenarios/uprising/internal/content"
	"github.com/augur/augur/scenarios/uprising/internal/play"
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/cards"
	"github.com/augur/augur/sim/kit"
)

// describeSubject names the hex, card, resource or player that a move is about.
func (d *Describer) describeSubject(m play.Move, f *sim.Facts) {
	switch m.Kind {
	case play.MoveHero, play.Command, play.BuyWall, play.BuyTower, play.PlaceUnit, play.LeaveUnit, play.PlaceEnemy,
		play.PickHex, play.SetTarget, play.MoveEnemy:
		f.Name(Hex, int(m.Hex()))
	case play.BuyItem:
		f.Name(Item, d.Items[m.Card()].Row)
	case play.DiscardItem, play.GiveItem:
		f.Name(Item, d.Items[m.Card()].Row)
		f.Flag(Spent, !d.own.UsableItems.Has(m.Card()))
		if m.Kind == play.GiveItem {
			f.Add(Player, int(m.Partner())+1)
		}
	case play.KeepFeat, play.DiscardFeat:
		f.Name(Feat, d.HeroOf(d.seat).Feats[m.Card()].Row)
		f.Flag(Spent, (d.own.Feats &^ d.own.FaceUpFeats()).Has(m.Card()))
	case play.TryQuest, play.FailQuest:
		f.Name(Quest, d.Quests[m.Card()].Row)
	case play.GainResource:
		f.Name(Resource, int(m.Resource()))
	case play.GiveResource, play.TakeResource:
		f.Name(Resource, int(m.Resource()))
		f.Add(Player, int(m.Partner())+1)
	case play.BuyPoint, play.SharePoint:
		f.Add(Player, int(m.Seat())+1)
	case play.Orient:
		f.Add(Option, placeOfTurn(m.Mountains()))
	}
}

// placeOfTurn counts the different turns of a tile's mountains, in the order of their edges, up to one of them.
func placeOfTurn(mountains board.Edges) int {
	var upTo kit.Set[board.Edges]
	for sixths := range 6 {
		upTo.AddIf(mountains.Turned(sixths), mountains.Turned(sixths) <= mountains)
	}
	return upTo.Len()
}

// cardName is the named fact of a card that a player holds.
type cardName struct {
	fact sim.Fact
	row  int
}

func (t *Tables) nameCards() {
	name := func(text *content.HeldText, fact sim.Fact, row int) {
		for len(t.names) <= int(text.Standing.ID) {
			t.names = append(t.names, cardName{})
		}
		t.names[text.Standing.ID] = cardName{fact, row}
	}
	for i := range t.Items {
		name(&t.Items[i].HeldText, Item, t.Items[i].Row)
	}
	for i := range t.Quests {
		name(&t.Quests[i].Kept, Quest, t.Quests[i].Row)
	}
	for _, hero := range t.Heroes {
		for i := range hero.Feats {
			name(&hero.Feats[i].HeldText, Feat, hero.Feats[i].Row)
		}
	}
}

func (t *Tables) nameOf(offer cards.Frame) (name cardName, held bool) {
	if int(offer.Card) < len(t.names) && t.TextOf(offer.Card).Kind.Held() {
		return t.names[offer.Card], true
	}
	return name, false
}
