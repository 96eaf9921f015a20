// Package play is the rules of BattleLore.
//
// A game is an agenda of pending steps: [Game.Start] lists those of set-up, listTurn those of a turn, and
// rollAttack and rollDice those of a combat. heralds.go says where to find each rule of the pack. Card text runs
// on the same agenda: text.go joins it to the game.
package play

import (
	"github.com/augur/augur/scenarios/battlelore/internal/board"
	"github.com/augur/augur/scenarios/battlelore/internal/content"
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/cards"
	"github.com/augur/augur/sim/kit"
)

// Game is a game in progress.
type Game struct {
	Position
	*content.Content
	stats     *Stats
	rec       *sim.Recorder
	diceChart diceChart
	turnSteps [board.Seats][]Step
	// Text runs card text on the position.
	Text cards.Machine

	moves        kit.Moves[MoveKind]
	offeredHexes board.Set
	changes      Changes
	// staleBoosts has the traits whose text may have come into play or left it, and is empty at every decision in play.
	staleBoosts cards.Traits
	boostBases  boostBases
}

// NewGame returns a game that is ready for Start or CopyFrom.
func NewGame(c *content.Content, stats *Stats) *Game {
	g := &Game{Content: c, stats: stats}
	g.Text = cards.NewMachine(c.Code, host{g}, &g.TextState)
	g.turnSteps = [...][]Step{g.listTurn(0), g.listTurn(1)}
	g.chartDice()
	return g
}

// CopyFrom makes this game a copy of another, with no recorder.
func (g *Game) CopyFrom(other *Game) {
	g.Position, g.rec, g.changes = other.Position, nil, Everything
	g.staleBoosts, g.boostBases = other.staleBoosts, other.boostBases
}

// Outcome gives the VP so far and, at the end, the winner.
func (g *Game) Outcome() sim.Outcome {
	o := sim.Outcome{Rounds: int32(g.Round), CutOff: g.ending == byCutOff}
	o.Scores[0], o.Scores[1] = int32(g.Sides[0].VP), int32(g.Sides[1].VP)
	switch {
	case g.ending == byVP && o.Scores[0] == o.Scores[1]:
		// Only text at the game's end can bring the loser level.
		o.Wins[0], o.Wins[1] = sim.WholeWin/2, sim.WholeWin/2
	case g.ending == byVP || g.ending == byAnnihilation:
		o.Wins[g.winner] = sim.WholeWin
	}
	return o
}

// Turn gives the pending decision again.
func (g *Game) Turn() sim.Turn {
	if g.ending != undecided {
		return sim.Turn{}
	}
	step := *g.Steps.Top()
	return sim.Turn{Seat: sim.Actor(step.Seat), Moves: g.legalMoves(step)}
}

// Apply makes a legal move and plays on to the next decision.
func (g *Game) Apply(move sim.Move) sim.Turn {
	g.makeMove(g.Steps.Pop(), Unpack(move))
	return g.playOn()
}

// playOn skips a decision with no legal move, and makes a forced move at once.
func (g *Game) playOn() sim.Turn {
	for changed := true; g.ending == undecided; {
		if changed {
			g.ApplyBoosts()
		}
		changed = true
		switch step := g.Steps.Top(); {
		case g.Steps.Overflowed():
			g.finish(byCutOff, 0)
		case step.Kind == PlayLore && g.playableLore(step.Seat, step.Timing()) == 0:
			g.Steps.Drop()
			changed = false
		case step.Kind >= firstAutomatic:
			g.perform(g.Steps.Pop())
		case step.Kind == RunText:
			if g.runText() {
				return g.Turn()
			}
		default:
			switch moves := g.legalMoves(*step); len(moves) {
			case 0:
				g.Steps.Drop()
				changed = false
			case 1:
				if g.rec.Narrating() {
					g.tellForced(moves[0])
				}
				g.makeMove(g.Steps.Pop(), Unpack(moves[0]))
			default:
				return sim.Turn{Seat: sim.Actor(step.Seat), Moves: moves}
			}
		}
	}
	return sim.Turn{}
}

func (g *Game) legalMoves(step Step) []sim.Move {
	g.moves.Clear()
	g.offeredHexes = board.Set{}
	switch by := step.Seat; step.Kind {
	case ChooseScenario:
		g.offerScenarios(by)
	case DeployCard:
		g.offerDeployment(step)
	case PlaceFords:
		g.offerFords(step.left())
	case ReturnCommands:
		g.offerDiscards(ReturnCommand, &g.Sides[by].CommandHand, g.CommandLimit)
	case DiscardLore:
		g.offerDiscards(Discard, &g.Sides[by].LoreHand, step.cardsToKeep())
	case PlayCommand:
		g.offerCommands()
	case OrderUnits:
		kit.OfferEach(&g.moves, Order, g.Orderable(g.orderAt(step.Line()).Who))
	case CureUnits:
		g.offerCures()
	case PickMover:
		kit.OfferEach(&g.moves, Pick, g.unmoved)
	case MoveUnit:
		g.offerStayOrGo(step.Unit(), g.Destinations(step.Unit(), g.Allowance(step.Unit())))
	case MakeAttacks:
		g.offerAttacks()
	case ExtraAttack:
		g.offerTargets(step.Unit())
		g.moves.OfferPass(Pass)
	case RerollDice:
		g.offerRerolls(g.RollOf(step))
	case CommitDice:
		g.offerCommits(g.RollOf(step))
	case StandFirm:
		g.offerStands(g.RollOf(step))
	case AimRetreat:
		g.offerRetreats(g.RollOf(step))
	case MayCounter:
		g.moves.OfferIf(g.CanCounter(), Counter)
		g.moves.OfferPass(Pass)
	case FollowUp:
		g.offerFollowUps()
	case MoveAfterCombat:
		g.offerMobility()
	case UseGraveyard:
		g.offerGraveyards(step.Unit())
	case PlayLore:
		g.offerLoreCards(step)
	case RunText:
		g.offerOptions()
	case MoveFreely:
		g.offerFreeMove(step.Unit(), step.hexes())
	case AimVolley:
		kit.OfferEach(&g.moves, Volley, g.underVolley&g.Enemy(by).Units)
	case PushUnit:
		g.offerPushes(step.Unit())
	case LoreStep:
		g.offerIncome()
	}
	return g.moves.All()
}

func (g *Game) makeMove(step Step, m Move) {
	switch by := step.Seat; m.Kind {
	case KeepScenario:
		g.keepScenario(by, m.Scenario())
	case Deploy:
		g.deploy(by, g.CardToDeploy(step), m.Hex())
		g.Steps.Push(deployCard(by, step.deployed()+1))
	case MakeFord:
		g.makeFord(step, m.Hex())
	case ReturnCommand:
		g.Sides[by].CommandHand.remove(m.Card())
		g.CommandPile.Push(m.Card())
		g.Steps.Push(step)
	case Discard:
		g.giveUpLore(step, m.Card())
	case Command, OrderOne:
		g.playCommand(m.Card(), m.Kind == OrderOne)
	case Order:
		g.orderChosen(step, m.Unit())
	case Cure:
		g.cure(m.Unit(), m.Marker())
		g.Steps.Push(step)
	case Pick:
		g.unmoved.Remove(m.Unit())
		g.Steps.Push(step)
		g.Steps.Push(unitStep(MoveUnit, m.Unit()))
	case Go:
		g.goTo(step, m.Unit(), m.Hex())
	case Attack:
		g.declareAttack(step, m.Unit(), m.Target())
	case Reroll:
		g.RollOf(step).setAside(m.Face())
		g.Steps.Push(step)
	case KeepDice:
		g.reroll(g.RollOf(step))
	case Commit:
		g.Steps.Push(step)
		g.commit(g.RollOf(step), m.Ability())
	case Use:
		g.Steps.Push(step)
		g.Text.Use(g.CommitOffers(g.RollOf(step))[m.Option()])
	case Stand:
		g.stand(step.roll(), m.Ignored())
	case Retreat:
		g.retreat(g.RollOf(step), m.Direction())
	case Counter:
		g.counter()
	case Advance:
		g.rec.Rule(content.RuleAdvance)
		g.advance(m.Unit(), m.Hex())
	case Pursue:
		g.pursue(m.Unit(), m.Hex())
	case Graveyard:
		g.returnFromGrave(m.Unit(), m.Hex())
	case PlayCard:
		g.playLore(step, m)
	case Aim, Choose:
		g.Steps.Push(step)
		g.Text.Choose(m.Option())
	case Volley:
		g.shoot(step, m.Unit())
	case Push:
		g.relocate(m.Unit(), m.Hex())
		g.repeat(step)
	case TakeLore:
		g.takeIncome(m.Income())
	}
}

func (g *Game) perform(step Step) {
	switch by := step.Seat; step.Kind {
	case layOutBoard:
		g.layOut()
	case musterArmy:
		g.muster(by)
	case revealArmies:
		g.reveal()
	case dealHands:
		g.dealHands()
	case beginTurn:
		g.beginTurn(by)
	case beginOrders:
		g.beginOrders()
	case beginMoves:
		g.beginMoves()
	case endMoves:
		g.endMoves()
	case endTurn:
		g.endTurn()
	case rollAttack:
		g.rollAttack()
	case beginCounter:
		g.beginRoll(by, CounterRoll)
	case rollDice:
		g.rollDice(step.roll())
	case dealDamage:
		g.dealDamage(step.roll())
	case causeRetreats:
		g.causeRetreats(step.roll())
	case gainRolledLore:
		g.gainLore(by, int(g.RollOf(step).Shown[content.Lore]))
	case endCombat:
		g.endCombat()
	case woundUnit:
		if g.present(step.Unit()) {
			g.wound(step.Unit(), step.damage(), step.Unit().Thing())
		}
	case checkSurvivors:
		g.checkSurvivors(by)
	case announce:
		g.raiseNow(g.HappeningOf(step))
	case resolveLore:
		g.resolveLore(by)
	case settleGame:
		g.settle(ending(step.a), by)
	}
}
