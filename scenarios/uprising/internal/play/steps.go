package play

import (
	"github.com/augur/augur/scenarios/uprising/internal/board"
	"github.com/augur/augur/scenarios/uprising/internal/content"
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/cards"
	"github.com/augur/augur/sim/kit"
)

// Step is something that is still to happen. Its constructor says which accessors it has. A game passes over a
// thousand steps about, so each is one word: a byte for each part, and two for the effect.
type Step uint64

// StepKind is what a step is for.
type StepKind uint8

// Those before refresh are decisions. The rest happen by themselves.
const (
	TakeAction StepKind = iota
	Build
	PlaceNewUnit
	DraftFeat
	Muster
	OrientTile
	Barter
	FreeQuest
	ChooseFailedQuest
	UsePowers
	ChooseCasualties
	ChooseResources
	ChooseInText
	UseCards
	ChooseDiscard
	ChooseLegionOrHorde
	PlacePieces
	AimAtHex
	AimAtCard
	ChooseTarget
	AdvanceCard
	AdvanceGroup
	BuyPoints
	SharePoints
	ChooseOmen
	BreakTie

	refresh
	eventsPhase
	dealTokens
	buildPhase
	actionsPhase
	nextTurn
	nemesisPhase
	activateNext
	productionPhase
	scoringPhase
	endChapter
	omensPhase
	readOmens
	summonNemeses
	placeNemesis
	beginText
	// RunText goes on with the card text that is under way. It lies under each ChooseInText.
	RunText
	announce
	throwHeroDice
	settleQuest
	payForKill
	makeRoom
	drawOmens
	activateCard
	activateGroups
	contest
	rollRound
	fireGodpower
	dealDamage
	endRound

	firstAutomatic = refresh
)

// One in each part of a step, after its kind.
const (
	seatPart Step = 1 << (8 * (iota + 1))
	hexPart
	foePart
	leftPart
	detailPart
	effectPart
)

// By returns a step that needs only a seat.
func (kind StepKind) By(seat sim.Actor) Step { return Step(kind) + Step(seat)*seatPart }

func (kind StepKind) onHex(seat sim.Actor, h board.Hex) Step { return kind.By(seat) + Step(h)*hexPart }

func (kind StepKind) forCard(seat sim.Actor, id content.FoeID) Step {
	return kind.By(seat) + Step(id)*foePart
}

// Kind returns what the step is for.
func (s Step) Kind() StepKind { return StepKind(s) }

// Seat returns who decides or acts.
func (s Step) Seat() sim.Actor { return sim.Actor(s / seatPart) }

// Hex returns where the step happens.
func (s Step) Hex() board.Hex { return board.Hex(s / hexPart) }

// Foe returns the enemy card that the step is about, or whose effect it is.
func (s Step) Foe() content.FoeID { return content.FoeID(s / foePart) }

// times makes a step that is repeated, as for each casualty, piece or VP.
func (s Step) times(n int) Step { return s + Step(n)*leftPart }

func (s Step) withLeft(n int) Step { return (s - Step(s.Left())*leftPart).times(n) }

// Left returns how often a repeated step is still to happen.
func (s Step) Left() int { return int(uint8(s / leftPart)) }

// repeat puts a step back with one fewer left, if any is.
func (g *Game) repeat(step Step) {
	if step.Left() > 1 {
		g.Steps.Push(step - leftPart)
	}
}

// leadsTo returns another kind of step with the same parts, such as the decision that an effect calls for.
func (s Step) leadsTo(kind StepKind) Step { return s - Step(s.Kind()) + Step(kind) }

// Contest returns the step that settles a hex which pieces have entered.
func Contest(h board.Hex) Step { return contest.onHex(0, h) }

func placeNewUnit(seat sim.Actor, kind content.UnitKind) Step {
	return PlaceNewUnit.By(seat) + Step(kind)*detailPart
}

// NewUnit returns the Unit that is to be placed.
func (s Step) NewUnit() content.UnitKind { return content.UnitKind(s / detailPart) }

func keepOneOfTwo(kind StepKind, seat sim.Actor, one, other content.Card) Step {
	return kind.By(seat) + Step(one)*leftPart + Step(other)*detailPart
}

func (s Step) drawn() content.Cards {
	return kit.Only(content.Card(s/leftPart)) | kit.Only(content.Card(s/detailPart))
}

func orientTile(seat sim.Actor, h board.Hex, mountains board.Edges) Step {
	return OrientTile.onHex(seat, h) + Step(mountains)*detailPart
}

func (s Step) mountains() board.Edges { return board.Edges(s / detailPart) }

func chooseCasualties(owner sim.Actor, h board.Hex, losses int, killer content.Side) Step {
	return ChooseCasualties.onHex(owner, h).times(losses) + Step(killer)*detailPart
}

func (s Step) killer() content.Side { return content.Side(s / detailPart) }

func godpowerOf(combatant int) Step { return Step(fireGodpower) + Step(combatant)*detailPart }
func (s Step) combatant() uint8     { return uint8(s / detailPart) }

func groupStep(kind StepKind, seat sim.Actor, h board.Hex, group content.Piece, activations int) Step {
	return kind.onHex(seat, h).times(activations) + Step(group)*detailPart
}

// Group returns whether Skeletons or Curses activate.
func (s Step) Group() content.Piece { return content.Piece(s / detailPart) }

// effectStep is a verb with its "you", its "here", and the enemy card that it is on or NoFoe. It leads to a decision.
func effectStep(effect content.EffectID, you sim.Actor, here board.Hex, card content.FoeID) Step {
	return StepKind(0).onHex(you, here) + Step(card)*foePart + Step(effect)*effectPart
}

func textStep(text cards.CardID, you sim.Actor, here board.Hex, slot uint8) Step {
	return beginText.onHex(you, here) + Step(slot)*detailPart + Step(text)*effectPart
}

func (s Step) text() cards.CardID { return cards.CardID(s / effectPart) }
func (s Step) slot() uint8        { return uint8(s / detailPart) }

func momentStep(m cards.Moment, seat sim.Actor, h board.Hex) Step {
	kind := announce
	if content.Language.Moments[m].Offered != "" {
		kind = UseCards
	}
	return kind.onHex(seat, h) + Step(m)*detailPart
}

// Moment returns that at which cards may be used.
func (s Step) Moment() cards.Moment { return cards.Moment(s / detailPart) }

func questStep(seat sim.Actor, quest content.Card, free bool) Step {
	return settleQuest.By(seat).times(kit.OneIf(free)) + Step(quest)*detailPart
}

func (s Step) isFreeTry() bool { return s.Left() > 0 }

func sharePoints(seat sim.Actor, n int, source sim.ScoreSource) Step {
	return SharePoints.By(seat).times(n) + Step(source)*detailPart
}

func (s Step) source() sim.ScoreSource { return sim.ScoreSource(s / detailPart) }

func (s Step) effect() content.EffectID { return content.EffectID(s / effectPart) }

// EffectOf returns the effect that a step belongs to. It is blank for a step of the rules themselves.
func (g *Game) EffectOf(step Step) *content.Effect { return &g.Effects[step.effect()] }

// queueForEachPlayer schedules a step for each seat, in turn order.
func (g *Game) queueForEachPlayer(kind StepKind) {
	for i := g.Players - 1; i >= 0; i-- {
		g.Steps.Push(kind.By(g.seatAfter(g.FirstPlayer, i)))
	}
}
