// Package play is the rules of Uprising.
//
// A game is an agenda of pending steps: refresh lists the phases of a Chapter, and contest begins a combat. The
// expansion's rules are in omens.go, arch_nemesis.go, kraken.go and new_factions.go.
package play

import (
	"github.com/augur/augur/scenarios/uprising/internal/content"
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/cards"
	"github.com/augur/augur/sim/kit"
)

// maxSteps is some twenty times what a game needs. Only a loop in a user's cards reaches it.
const maxSteps = 50_000

// Game is a game in progress.
type Game struct {
	Position
	*content.Content
	stats *Stats
	rec   *sim.Recorder
	// Text runs the card text. awaits and boosted repeat its code's, which the rules ask at every turn.
	Text    cards.Machine
	awaits  cards.Moments
	boosted cards.Traits

	moves     kit.Moves[MoveKind]
	changes   Changes
	routes    routes
	price     content.Price
	heroPools map[heroTest]HeroPool
	// offers are the cards among the legal moves, if offersKnown.
	offers      []cards.Frame
	offersKnown bool
}

// NewGame returns a game that is ready for Start or CopyFrom.
func NewGame(c *content.Content, stats *Stats) *Game {
	g := &Game{Content: c, stats: stats, awaits: c.Code.Awaits, boosted: c.Code.Boosted,
		heroPools: make(map[heroTest]HeroPool, usualHeroTests), offers: make([]cards.Frame, 0, content.MaxFeats)}
	g.Text = cards.NewMachine(c.Code, host{g}, &g.text)
	return g
}

// CopyFrom makes this game a copy of another, with no recorder.
func (g *Game) CopyFrom(other *Game) {
	g.Position, g.rec = other.Position, nil
	g.markNewPosition()
}

// Turn gives the pending decision again.
func (g *Game) Turn() sim.Turn {
	if g.over {
		return sim.Turn{}
	}
	step := *g.Steps.Top()
	return sim.Turn{Seat: step.Seat(), Moves: g.legalMoves(step)}
}

// Apply makes a legal move and plays on to the next decision.
func (g *Game) Apply(move sim.Move) sim.Turn {
	g.makeMove(g.Steps.Pop(), Unpack(move))
	return g.playOn()
}

// playOn skips a decision with no legal move, and makes a forced move at once.
func (g *Game) playOn() sim.Turn {
	for !g.over {
		if g.stepsDone++; g.stepsDone > maxSteps || g.Steps.Overflowed() {
			g.over, g.cutOff = true, true
			break
		}
		if g.Shifting != 0 {
			g.countBoosts(g.Shifting, g.AllSeats())
		}
		step := *g.Steps.Top()
		if step.Kind() >= firstAutomatic {
			g.Steps.Drop()
			g.perform(step)
			continue
		}
		moves := g.legalMoves(step)
		if len(moves) > 1 {
			return sim.Turn{Seat: step.Seat(), Moves: moves}
		}
		g.Steps.Drop()
		if len(moves) == 1 {
			if g.rec.Narrating() {
				g.tellForced(step, Unpack(moves[0]))
			}
			g.makeMove(step, Unpack(moves[0]))
		} else if step.Kind() == PlacePieces {
			g.cannotPlace(g.EffectOf(step).Piece.Side(), step.Left())
		}
	}
	return sim.Turn{}
}

func (g *Game) legalMoves(step Step) []sim.Move {
	moves := &g.moves
	moves.Clear()
	g.offersKnown = false
	switch seat := step.Seat(); step.Kind() {
	case TakeAction:
		g.offerActions(step)
	case Build:
		g.offerPurchases(step)
	case PlaceNewUnit:
		kit.OfferEach(moves, PlaceUnit, g.unitSites(seat))
	case DraftFeat:
		kit.OfferEach(moves, KeepFeat, step.drawn())
	case Muster:
		g.offerMarches(seat, step.Hex())
	case OrientTile:
		g.offerOrientations(step.mountains())
	case Barter:
		g.offerBarter(seat)
	case FreeQuest:
		g.offer(Done)
		g.offerQuests(TryQuest)
	case ChooseFailedQuest:
		g.offerQuests(FailQuest)
	case UsePowers:
		g.offerPowers(step)
	case ChooseCasualties:
		for kind := range g.Spaces[step.Hex()].Army.Kinds {
			moves.Offer(LoseUnit, uint8(kind), 0)
		}
	case ChooseResources:
		for r := range content.ResourceKinds {
			moves.Offer(GainResource, uint8(r), 0)
		}
	case ChooseInText:
		g.offerOptions(seat)
	case UseCards:
		g.offer(Done)
		g.offerCards(step)
	case ChooseDiscard:
		g.offerDiscards(seat, g.EffectOf(step))
	case ChooseLegionOrHorde:
		g.offerLegionOrHorde(g.EffectOf(step))
	case PlacePieces:
		g.offerPlacements(step)
	case AimAtHex:
		kit.OfferEach(moves, PickHex, g.hexesToAimAt(step))
	case AimAtCard:
		kit.OfferEach(moves, PickCard, g.cardsToAimAt(step))
	case ChooseTarget:
		kit.OfferEach(moves, SetTarget, g.targetsFor(step.Foe()))
	case AdvanceCard:
		kit.OfferEach(moves, MoveEnemy, g.cardDestinations(step.Foe()))
	case AdvanceGroup:
		kit.OfferEach(moves, MoveEnemy, g.groupDestinations(step.Group(), step.Hex()))
	case BuyPoints:
		g.offerPoints(seat)
	case SharePoints:
		kit.OfferEach(moves, SharePoint, g.AllSeats())
	case ChooseOmen:
		kit.OfferEach(moves, KeepOmen, step.drawn())
	case BreakTie:
		kit.OfferEach(moves, DismissNemesis, g.Appeared)
	}
	return moves.All()
}

// makeMove settles a decision that is already off the agenda, and puts it back if it goes on.
func (g *Game) makeMove(step Step, m Move) {
	g.markMove(m.Kind)
	if m.Kind == MoveHero || m.Kind == Trade {
		g.Steps.Push(step)
	}
	if g.awaits.Has(content.Acts) {
		g.raiseAction(step, m)
	}
	switch seat := step.Seat(); m.Kind {
	case Pass:
		g.passed.Add(seat)
	case MoveHero:
		g.moveHero(seat, m.Hex())
	case Trade:
		g.trade(step)
	case Command:
		g.command(seat, m.Hex())
	case Explore:
		g.explore(seat)
	case FoundHaven:
		g.foundHaven(seat)
	case BuyItem:
		g.buyItem(seat, m.Card())
	case TryQuest:
		g.tryQuest(step, m.Card())
	case BuyUnit:
		g.Steps.Push(step)
		g.buyUnit(step, m.Unit())
	case BuyWall:
		g.Steps.Push(step)
		g.buyDefence(seat, &g.Walls, m.Hex())
	case BuyTower:
		g.Steps.Push(step)
		g.buyDefence(seat, &g.Towers, m.Hex())
	case PlaceUnit:
		g.deploy(seat, step.NewUnit(), m.Hex())
	case KeepFeat:
		g.rec.Rule(content.RuleFeatDraft)
		g.gainFeat(seat, m.Card())
	case March, MarchWithHero:
		g.march(seat, step.Hex(), m.Kind == MarchWithHero)
	case LeaveUnit:
		g.Steps.Push(step)
		g.Spaces[m.Hex()].Staying += content.UnitsOf(m.LeftBehind(), 1)
	case Orient:
		g.rec.Rule(content.RuleMountains)
		g.setMountains(step.Hex(), m.Mountains())
	case GiveResource, TakeResource, GiveItem:
		g.repeat(step)
		g.barter(seat, m)
	case FailQuest:
		g.failQuest(seat, m.Card())
	case DruidByBolt, DruidByAether:
		g.Steps.Push(step)
		g.useDruid(m.Druid(), m.Kind == DruidByBolt)
	case Reroll:
		g.Steps.Push(step)
		g.rerollWithAether()
	case LoseUnit:
		g.repeat(step)
		g.bury(step.Hex(), content.UnitsOf(m.Unit(), 1), step.killer())
	case GainResource:
		g.repeat(step)
		g.Seats[seat].Stock.Gain(content.StockOf(m.Resource(), 1))
	case Done:
		if step.Kind() == ChooseInText {
			g.Text.Choose(cards.Decline)
		}
	case Accept:
		g.Text.Choose(cards.Accept)
	case Choose:
		g.Text.Choose(m.Option())
	case UseCard:
		g.useCard(step, m)
	case DiscardFeat:
		g.discardFeat(seat, m.Card())
	case DiscardItem:
		g.discardItem(seat, m.Card())
	case CallLegion:
		g.placeByRule(content.CallLegion, seat)
	case CallHorde:
		g.placeByRule(content.CallHorde, seat)
	case PlaceEnemy:
		g.placeOnChosenHex(step, m.Hex())
	case PickHex:
		g.affectHex(step, m.Hex())
	case PickCard:
		g.affectCard(step, m.Foe())
	case SetTarget:
		g.setTarget(step.Foe(), m.Hex())
	case MoveEnemy:
		if step.Kind() == AdvanceGroup {
			g.moveGroup(step, m.Hex())
		} else {
			g.moveCard(step.Foe(), m.Hex())
		}
	case BuyPoint:
		g.Steps.Push(step)
		g.buyPoint(seat, m.Seat())
	case SharePoint:
		g.repeat(step)
		g.score(m.Seat(), 1, step.source())
	case KeepOmen:
		g.keepOmen(m.Card())
	case DismissNemesis:
		g.Appeared.Remove(m.Foe())
	}
}

func (g *Game) perform(step Step) {
	// An announcement changes nothing but boosts that end with it, since what it sets off has steps of its own.
	if kind := step.Kind(); kind != nextTurn && (kind != announce || g.Shifting != 0 || g.Text.LeftWaiting() != 0) {
		g.changes.Table = true
	}
	switch step.Kind() {
	case nextTurn:
		g.nextTurn(step.Seat())
	case refresh:
		g.refresh()
	case eventsPhase:
		g.eventsPhase()
	case dealTokens:
		g.dealTokens()
	case buildPhase:
		g.buildPhase(step.Seat())
	case actionsPhase:
		g.actionsPhase()
	case nemesisPhase:
		g.nemesisPhase()
	case activateNext:
		g.activateNext()
	case productionPhase:
		g.productionPhase()
	case scoringPhase:
		g.scoringPhase()
	case endChapter:
		g.endChapter()
	case omensPhase:
		g.omensPhase()
	case readOmens:
		g.readOmens()
	case summonNemeses:
		g.summonNemeses()
	case placeNemesis:
		g.placeNemesis(step.Foe())
	case beginText:
		g.beginText(step)
	case RunText:
		g.runText(step)
	case announce:
		g.announce(step)
	case throwHeroDice:
		g.throwHeroDice()
	case settleQuest:
		g.settleQuest(step)
	case payForKill:
		g.payForKill(step)
	case makeRoom:
		g.makeRoom(step.Seat())
	case drawOmens:
		g.drawOmens()
	case activateCard:
		g.activateCard(step.Foe())
	case activateGroups:
		g.activateGroups(step)
	case contest:
		g.contest(step.Hex())
	case rollRound:
		g.rollRound()
	case fireGodpower:
		g.fireGodpower(step)
	case dealDamage:
		g.dealDamage()
	case endRound:
		g.endRound()
	}
}
