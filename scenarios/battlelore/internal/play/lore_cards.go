package play

import (
	"github.com/augur/augur/scenarios/battlelore/internal/board"
	"github.com/augur/augur/scenarios/battlelore/internal/content"
	"github.com/augur/augur/sim/cards"
	"github.com/augur/augur/sim/kit"
)

// playableLore returns the cards that a seat holds, can pay for and may play at a timing. It may play one a turn.
func (g *Game) playableLore(by board.Seat, when content.Timing) kit.Set[content.CardID] {
	own := &g.Sides[by]
	held := own.LoreHand.Cards & g.LoreAt[when]
	if held == 0 || own.playedLore {
		return 0
	}
	tokens := own.Lore - int(own.bonuses[content.LoreCostTrait-content.FirstSeatTrait])
	if tokens < 0 {
		return 0
	}
	return held & g.LoreFor[min(tokens, content.MaxLoreCost)]
}

func (g *Game) loreFrame(window Step, card content.CardID) cards.Frame {
	return g.LoreCards[card].Text.Play(BearerOf(window.Seat, 0), g.HappeningOf(window))
}

// aim takes the aim that a frame is at.
func (g *Game) aim(f *cards.Frame, index uint8) {
	in := &g.Code.Steps[f.At]
	f.Aim(cards.Thing{Noun: in.Pick.Noun, Index: index})
	f.At = in.Next
}

func (g *Game) aimed(f cards.Frame, index uint8) cards.Frame {
	g.aim(&f, index)
	return f
}

// TakeAims takes the aims that are part of the move that plays a lore card.
func (g *Game) TakeAims(f *cards.Frame, m Move) {
	aims := g.LoreCards[m.Card()].Aims
	if aims == 2 {
		g.aim(f, m.C)
	}
	if aims > 0 {
		g.aim(f, m.B)
	}
}

// LoreFrame returns the text that a move plays in a window, after those aims.
func (g *Game) LoreFrame(window Step, m Move) cards.Frame {
	f := g.loreFrame(window, m.Card())
	g.TakeAims(&f, m)
	return f
}

// offerLoreCards offers a card once for each way to aim it that does something.
func (g *Game) offerLoreCards(window Step) {
	g.moves.Offer(Pass, 0, 0)
	start := cards.Frame{Bearer: BearerOf(window.Seat, 0), Happening: g.HappeningOf(window), Target: SeatThing(window.Seat)}
	for rest := g.playableLore(window.Seat, window.Timing()); rest != 0; rest = rest.Rest() {
		card, f := rest.First(), start
		lore := &g.LoreCards[card]
		f.At, f.Card = lore.Text.Start, lore.Text.ID
		switch pick := g.Code.Steps[f.At].Pick; {
		case lore.Aims == 0:
			if g.canBegin(&f) {
				g.moves.Offer(PlayCard, uint8(card), 0)
			}
		case pick.Noun == content.HexNoun:
			g.offerHexes(PlayCard, uint8(card), g.hexesFor(f))
		default:
			units := g.unitsOn(g.aimable(&f, pick))
			for g.aim(&f, 0); units != 0; units = units.Rest() {
				f.Target.Index = uint8(units.First())
				g.offerLoreOn(card, &f)
			}
		}
	}
}

// canBegin spares the machine the usual case: a plain verb that can be done.
func (g *Game) canBegin(f *cards.Frame) bool {
	in := &g.Code.Steps[f.At]
	return in.Op == cards.OpVerb && g.CanDo(f, in, g.Text.AmountOf(f, in)) || g.Text.CanBegin(*f)
}

func (g *Game) offerLoreOn(card content.CardID, f *cards.Frame) {
	if g.LoreCards[card].Aims == 1 {
		if g.canBegin(f) {
			g.moves.Offer(PlayCard, uint8(card), f.Target.Index)
		}
		return
	}
	for hexes := g.aimable(f, g.Code.Steps[f.At].Pick); hexes.Any(); hexes = hexes.Rest() {
		if second := uint8(g.At[hexes.First()]); g.Text.CanBegin(g.aimed(*f, second)) {
			g.moves.Add(kit.Choice[MoveKind]{Kind: PlayCard, A: uint8(card), B: second, C: f.Target.Index}.Pack())
		}
	}
}

// hexesFor returns the hexes at which text can usefully take the aim that it is at.
func (g *Game) hexesFor(f cards.Frame) (useful board.Set) {
	hexes := g.aimable(&f, g.Code.Steps[f.At].Pick)
	if in := g.OnlyTile(f.At); in != nil {
		return hexes.And(g.sites(&f, in))
	}
	for ; hexes.Any(); hexes = hexes.Rest() {
		useful.AddIf(hexes.First(), g.Text.CanBegin(g.aimed(f, uint8(hexes.First()))))
	}
	return useful
}

// OnlyTile returns the step after an aim if that places a tile and ends the text, and else nil.
func (g *Game) OnlyTile(aim cards.Program) *cards.Instruction {
	in := &g.Code.Steps[g.Code.Steps[aim].Next]
	if in.Op == cards.OpVerb && content.VerbOf(in) == content.PlaceTile && in.Next == cards.End {
		return in
	}
	return nil
}

// playLore pays for a card. Before it does anything, text and the opponent have their chance to cancel it.
func (g *Game) playLore(window Step, m Move) {
	by, card := window.Seat, m.Card()
	own := &g.Sides[by]
	own.Playing, own.paid = g.LoreFrame(window, m), uint8(g.LoreCostFor(by, card))
	own.Lore -= int(own.paid)
	own.playedLore = true
	own.discard(card)
	g.useBoosts(1<<content.LoreCostTrait, SeatThing(by))
	g.rec.Rule(content.RuleLoreCard)
	g.rec.Mark(g.stats.loreCards[card])
	if window.Timing() <= content.AfterAttacks {
		g.Steps.Push(Step{Kind: endCombat})
	}
	g.queue(announcement(content.PlaysLore, uint8(by)), windowOn(by.Other(), content.EnemyLore, uint8(by)), resolveLore.by(by))
}

func (g *Game) lorePlayedBy(by board.Seat) cards.Happening {
	return cards.Happening{Moment: content.PlaysLore, Subject: SeatThing(by), Amount: int16(g.Sides[by].paid)}
}

func (g *Game) resolveLore(by board.Seat) {
	own := &g.Sides[by]
	g.Text.Play(own.Playing)
	own.Playing = cards.Frame{}
}

func (g *Game) cancelLore(by board.Seat) {
	own := &g.Sides[by]
	if g.rec.Narrating() {
		g.rec.Say("lore", "%s is cancelled", g.Code.Card(own.Playing.Card).Name)
	}
	own.Playing = cards.Frame{}
}
