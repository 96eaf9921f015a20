package play

import (
	"slices"

	"github.com/augur/augur/scenarios/uprising/internal/board"
	"github.com/augur/augur/scenarios/uprising/internal/content"
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/cards"
	"github.com/augur/augur/sim/kit"
)

// Card text runs on a [cards.Machine]. This file starts it, tells it what happens, and puts its questions to the players.

// host is the game as the machine sees it.
type host struct{ *Game }

func (h host) Schedule()               { h.Steps.Push(Step(RunText)) }
func (h host) Recorder() *sim.Recorder { return h.rec }
func (h host) FirstSeat() sim.Actor    { return h.FirstPlayer }

func (h host) Score(f cards.Frame, who sim.Actor, change int) int {
	if h.hasLapsed(&f) {
		return 0
	}
	before, source := h.Scores[who], h.sourceOf(f.Card)
	if h.TextOf(f.Card).Kind == content.RewardText && h.isPlayer(who) {
		source = fromQuests
	}
	h.score(who, change, source)
	return h.Scores[who] - before
}

func (g *Game) sourceOf(text cards.CardID) sim.ScoreSource {
	if _, isRule := g.Code.Card(text).Rule(); isRule {
		return fromHouseRules
	}
	return fromEffects
}

// startText schedules a card's steps, if it has any, for an acting seat and on a hex. The slot is as its
// [content.TextKind] says.
func (g *Game) startText(text *cards.Card, you sim.Actor, here board.Hex, slot uint8) {
	switch {
	case text == nil:
	case you == noSeat:
		g.Steps.Push(textStep(text.ID, you, here, slot))
	default:
		g.beginText(textStep(text.ID, you, here, slot))
	}
}

// startHeroText is for a Quest, a Feat or an Item.
func (g *Game) startHeroText(text *cards.Card, seat sim.Actor, slot content.Card) {
	g.startText(text, seat, g.Seats[seat].HeroAt, uint8(slot))
}

// startTableText is for an Event or an Omen.
func (g *Game) startTableText(text *cards.Card) { g.startText(text, g.FirstPlayer, g.Capital, 0) }

// startFoeText is for text that follows its card. Who acts for the card is settled when the text begins.
func (g *Game) startFoeText(text *cards.Card, id content.FoeID) {
	g.startText(text, noSeat, g.Capital, uint8(id))
}

func (g *Game) beginText(step Step) {
	info, you := g.TextOf(step.text()), step.Seat()
	if you == noSeat {
		you = g.actingSeat(content.FoeID(step.slot()))
	}
	by, foe := cards.Bearer{You: you, Self: cards.SeatOf(you), Slot: step.slot()}, g.foeInCombat()
	if info.Kind.OfEnemy() {
		by.Self = g.foeThing(content.FoeID(by.Slot))
	}
	h := HappeningTo(info.Moment, you, step.Hex(), uint8(foe))
	h.Amount = int16(step.Left())
	if f := g.Code.Card(step.text()).Play(by, h); !g.hasLapsed(&f) {
		g.Text.Play(f)
	}
}

// isScouted reports whether a tile's text is to place no enemies.
func isScouted(f *cards.Frame) bool { return f.Moment == cards.GameStart && f.Amount > 0 }

// hasLapsed reports whether text followed an enemy card that has since been destroyed.
func (g *Game) hasLapsed(f *cards.Frame) bool {
	return g.TextOf(f.Card).Kind == content.FollowingText && !g.FoesInPlay.Has(content.FoeID(f.Slot))
}

func (g *Game) runText(step Step) {
	g.Steps.Push(step)
	pending := g.Steps.Len()
	status := g.Text.Run()
	// Most verbs schedule nothing, and the text can then go straight on.
	for status == cards.Working && g.Shifting == 0 && g.Steps.Len() == pending {
		status = g.Text.Run()
	}
	switch status {
	case cards.Finished:
		g.Steps.Drop()
	case cards.Choosing:
		g.Steps.Push(ChooseInText.By(g.Text.Choice().Seat))
	case cards.Overrun:
		g.over, g.cutOff = true, true
	}
}

// HappeningTo returns a moment of a seat on a hex. The detail is the foe or the action, where the moment has one.
func HappeningTo(m cards.Moment, seat sim.Actor, h board.Hex, detail uint8) cards.Happening {
	return cards.Happening{Moment: m, Subject: cards.SeatOf(seat), Other: hexThing(h), Data: happeningData(h, detail)}
}

// happeningData is 0 for a happening that has no hex.
func happeningData(h board.Hex, detail uint8) uint16 { return uint16(h+1) | uint16(detail)<<8 }

func detailOf(f *cards.Frame) uint8 { return uint8(f.Data >> 8) }

// pickedHex stands in a frame's data for the hex that a verb has had a seat pick.
const pickedHex = board.NoHex + 1

// hereOf returns the hex that text calls "here".
func (g *Game) hereOf(f *cards.Frame) board.Hex {
	switch h := board.Hex(f.Data) - 1; {
	case h == pickedHex:
		return g.picked
	case g.TextOf(f.Card).Kind == content.FollowingText && !content.WithFoe.Has(f.Moment) && g.Enemies[f.Slot].At != board.NoHex:
		return g.Enemies[f.Slot].At
	case h < board.NoHex:
		return h
	case g.isPlayer(f.You):
		return g.Seats[f.You].HeroAt
	}
	return g.Capital
}

// foeBearing returns the enemy card that text is on, or NoFoe.
func (g *Game) foeBearing(f *cards.Frame) content.FoeID {
	if g.TextOf(f.Card).Kind.OfEnemy() {
		return content.FoeID(f.Slot)
	}
	return content.NoFoe
}

// actorIn returns the seat that acts for text, which is the first player if it is nobody's.
func (g *Game) actorIn(f *cards.Frame) sim.Actor {
	if g.isPlayer(f.You) {
		return f.You
	}
	return g.FirstPlayer
}

// Heeded returns the moments of a seat that any text may now be waiting for.
func (g *Game) Heeded(seat sim.Actor) cards.Moments {
	heeded := g.LooseAwaits | g.Seats[seat].awaits | g.Text.LeftWaiting()
	for quest := range (g.FaceUpQuests & g.WatchfulQuests).All {
		heeded |= g.Quests[quest].FaceUp.Awaits
	}
	return heeded
}

// raise puts on the agenda what a seat's moment sets off. It is small enough to be inlined.
func (g *Game) raise(m cards.Moment, seat sim.Actor, h board.Hex) {
	if g.awaits != 0 {
		g.raiseNow(m, seat, h)
	}
}

func (g *Game) raiseNow(m cards.Moment, seat sim.Actor, h board.Hex) {
	if g.awaits.Has(m) {
		g.raiseWith(m, seat, h, uint8(g.foeInCombat()), 0)
	}
}

func (g *Game) raiseWith(m cards.Moment, seat sim.Actor, h board.Hex, detail uint8, amount int) {
	happening := HappeningTo(m, seat, h, detail)
	if happening.Amount = int16(amount); g.Heeded(seat).Has(m) {
		g.Text.Raise(happening)
	} else {
		g.Text.Expire(&happening)
	}
}

func (g *Game) raiseForUnit(m cards.Moment, seat sim.Actor, kind content.UnitKind, h board.Hex) {
	happening := HappeningTo(m, seat, h, uint8(g.foeInCombat()))
	happening.Subject = kindThing(seat, kind)
	g.Text.Raise(happening)
}

func (g *Game) raiseForFoe(m cards.Moment, id content.FoeID) {
	if g.awaits.Has(m) {
		g.Text.Raise(cards.Happening{Moment: m, Other: g.foeThing(id), Data: happeningData(g.Enemies[id].At, 0)})
	}
}

// raiseLater schedules a seat's moment, or opens its menu, when the agenda comes to it. NoHex stands for its Hero's.
func (g *Game) raiseLater(m cards.Moment, seat sim.Actor, h board.Hex) {
	if g.awaits.Has(m) {
		g.Steps.Push(momentStep(m, seat, h))
	}
}

// announceLater is raiseLater for a moment that is nobody's.
func (g *Game) announceLater(m cards.Moment) { g.raiseLater(m, noSeat, board.NoHex) }

func (g *Game) announce(step Step) {
	if step.Seat() == noSeat {
		g.Text.Raise(cards.Happening{Moment: step.Moment()})
		return
	}
	h := step.Hex()
	if h == board.NoHex {
		h = g.Seats[step.Seat()].HeroAt
	}
	g.raise(step.Moment(), step.Seat(), h)
}

// expire ends what lasts until a moment, and sets nothing off.
func (g *Game) expire(m cards.Moment) {
	if g.awaits.Has(m) {
		g.Text.Expire(&cards.Happening{Moment: m})
	}
}

// UsableCards returns the cards that can be used at the pending decision. They hold until the game is next called.
func (g *Game) UsableCards(step Step) []cards.Frame {
	if !g.offersKnown {
		g.offers, g.offersKnown = append(g.offers[:0], g.findOffers(step)...), true
	}
	return g.offers
}

func (g *Game) findOffers(step Step) []cards.Frame {
	m, h := content.ActionMenu, g.Seats[step.Seat()].HeroAt
	switch step.Kind() {
	case Build:
		m = content.BuildMenu
	case UsePowers:
		m, h = content.AfterRoll, g.Combat.At
	case UseCards:
		m, h = step.Moment(), step.Hex()
	}
	if !g.Heeded(step.Seat()).Has(m) {
		return nil
	}
	return g.Text.Offers(step.Seat(), HappeningTo(m, step.Seat(), h, uint8(g.foeInCombat())))
}

// useOf names an offer by its trigger and its card, which are the same in every copy of a game.
func useOf(offer *cards.Frame) Move {
	return Move{Kind: UseCard, A: uint8(offer.At), B: uint8(offer.At >> 8), C: offer.Slot}
}

// Among returns the offer that a move uses.
func (m Move) Among(offers []cards.Frame) cards.Frame {
	return offers[slices.IndexFunc(offers, func(f cards.Frame) bool { return useOf(&f) == m })]
}

func (g *Game) offerCards(step Step) {
	offers := g.UsableCards(step)
	for i := range offers {
		if move := kit.Choice[MoveKind](useOf(&offers[i])).Pack(); !slices.Contains(g.moves.All(), move) {
			g.moves.Add(move)
		}
	}
}

func (g *Game) useCard(step Step, m Move) {
	offer := m.Among(g.UsableCards(step))
	if offer.Card == g.AetherReroll.ID {
		g.rec.Rule(content.RuleHeroReroll)
	} else {
		g.rec.Add(g.stats.cardsUsed, 1)
	}
	if step.Moment() == content.AfterHeroRoll && step.Kind() == UseCards && g.Hero.For == content.ForOmens {
		g.rec.Rule(content.RuleOmenModified)
	}
	g.Steps.Push(step)
	g.Text.Use(offer)
}

func (g *Game) offerOptions(seat sim.Actor) {
	if choice := g.Text.Choice(); choice.Op != cards.OpMay {
		for option := range choice.Options.All {
			g.moves.Offer(Choose, option, 0)
		}
		return
	}
	// An offer of a Feat is none without one, whatever comes with it.
	first := &g.Code.Steps[g.Text.After(cards.Accept).At]
	forFeat := first.Op == cards.OpVerb && content.Op(first.Term.Op) == content.OpDrawFeat
	g.offer(Done)
	g.moves.OfferIf(!forFeat || g.Seats[seat].FeatDeck != 0, Accept)
}
