package uprising

import (
	"slices"
	"strings"

	"github.com/augur/augur/scenarios/uprising/internal/board"
	"github.com/augur/augur/scenarios/uprising/internal/content"
	"github.com/augur/augur/scenarios/uprising/internal/play"
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/cards"
	"github.com/augur/augur/sim/kit"
	"github.com/augur/augur/sim/simtest"
	"github.com/augur/augur/sim/spec"
)

// trial is a move with the table around it. What it works out owes nothing to internal/facts.
type trial struct {
	play.Move
	seat sim.Actor
	step play.Step
	text string
	// after is the table at the next decision, and done once all that the move set off is over. Neither has gone on
	// to another turn or phase.
	before, after, done *play.Game
	own                 *play.Player
	spare               *play.Game
	luck                *sim.Rand
}

// trials keeps the spare games of each scenario.
type trials struct {
	games map[*content.Content][3]*play.Game
	luck  sim.Rand
}

func (ts *trials) of(given *simtest.Trial) *trial {
	before := given.Before.(*state).Game
	games, made := ts.games[before.Content]
	if !made {
		_, stats := play.Declare(before.Content, nil)
		for i := range games {
			games[i] = play.NewGame(before.Content, stats)
		}
		ts.games[before.Content] = games
	}
	t := &trial{Move: play.Unpack(given.Move), seat: given.Seat, step: *before.Steps.Top(), text: before.MoveText(given.Move),
		before: before, after: games[0], done: games[1], own: &before.Seats[given.Seat], spare: games[2], luck: &ts.luck}
	t.makeAlone(t.after, given.Move)
	t.done.CopyFrom(t.after)
	if t.step.Kind() == play.Muster {
		fight(t.done)
	}
	finish(t.done)
	return t
}

// barrier is a decision that always has a choice, so play stops there. The rules never share out no points.
var barrier = play.SharePoints.By(0)

// makeAlone makes a move on a copy of the table, with a barrier between it and the rest of the game.
func (t *trial) makeAlone(g *play.Game, move sim.Move) {
	g.CopyFrom(t.before)
	g.Redeal(t.seat, t.luck.Luck())
	if g.Steps.Drop(); t.step.Kind() == play.ChooseInText {
		g.Steps.Queue(t.step, g.Steps.Pop(), barrier)
	} else {
		g.Steps.Queue(t.step, barrier)
	}
	g.Apply(move)
}

// finish plays up to the barrier with the first move each time, which passes, marches or keeps the roll.
func finish(g *play.Game) {
	for turn := g.Turn(); !turn.Over() && *g.Steps.Top() != barrier; {
		turn = g.Apply(turn.Moves[0])
	}
}

// fight is finish for a player who uses every card that is offered in a combat, as a forecast takes it to.
func fight(g *play.Game) {
	for turn := g.Turn(); !turn.Over() && *g.Steps.Top() != barrier; {
		use := slices.IndexFunc(turn.Moves, func(m sim.Move) bool { return play.Unpack(m).Kind == play.UseCard })
		turn = g.Apply(turn.Moves[when(g.Combat.Active, max(0, use))])
	}
}

// setsOffNoCard reports whether the seat holds no card that answers an action or a new Unit.
func (t *trial) setsOffNoCard() bool {
	var awaits cards.Moments
	for feat := range t.own.Feats.All {
		awaits |= t.before.HeroOf(t.seat).Feats[feat].Standing.Awaits
	}
	for item := range t.own.Items.All {
		awaits |= t.before.Items[item].Standing.Awaits
	}
	return t.own.Quests == 0 && awaits&cards.Of(content.Acts, content.Trades, content.Commands, content.FoundsHaven,
		content.GainsItem, content.Musters) == 0
}

func (t *trial) is(kinds ...play.MoveKind) bool { return slices.Contains(kinds, t.Kind) }
func (t *trial) faction() *content.Faction      { return t.before.FactionOf(t.seat) }
func (t *trial) ownAfter() *play.Player         { return &t.after.Seats[t.seat] }
func (t *trial) effect() *content.Effect        { return t.before.EffectOf(t.step) }

// scorings counts those to come, this Chapter's included.
func (t *trial) scorings() int { return t.before.Chapters - max(1, t.before.Chapter) + 1 }

// scoringsAhead leaves out this Chapter's once it is over.
func (t *trial) scoringsAhead() int {
	return t.scorings() - kit.OneIf(t.step.Kind() == play.BuyPoints || t.step.Kind() == play.ChooseOmen)
}

// gained returns how much a count has grown once the move is done.
func (t *trial) gained(count func(*play.Game) int) int { return count(t.done) - count(t.before) }

// named returns the place, from 1, of the longest name that ends a text, or 0.
func named(text string, rows spec.InPlay) (place int) {
	longest := 0
	for i, row := range rows.Rows {
		if strings.HasSuffix(text, row.Name) && len(row.Name) > longest {
			place, longest = i+1, len(row.Name)
		}
	}
	return place
}

func when(holds bool, value int) int { return value * kit.OneIf(holds) }

// The map, measured from the hexes' coordinates.

func (t *trial) steps(from, to board.Hex) int {
	return t.before.Grid.Hexes[from].Distance(t.before.Grid.Hexes[to])
}

func (t *trial) stepsToNearest(from board.Hex, among board.Hexes) int {
	nearest := board.Far
	for h := range among.All {
		nearest = min(nearest, t.steps(from, h))
	}
	return nearest
}

func (t *trial) within(steps int, of board.Hex, among board.Hexes) (n int) {
	for h := range among.All {
		n += kit.OneIf(t.steps(of, h) <= steps)
	}
	return n
}

// reachOfStacks returns where the seat's stacks of two or more can march.
func (t *trial) reachOfStacks() (reach board.Hexes) {
	for h := range t.own.Stacks.All {
		if t.before.UnitsAt(h) >= 2 {
			reach |= t.before.Reach(h)
		}
	}
	return reach
}

// attackable returns the hostile hexes that a Command may enter, but for the Capital.
func (t *trial) attackable() board.Hexes {
	return t.before.Hostile() & t.before.Explored &^ kit.Only(t.before.Capital)
}

// canCommand reports whether the seat could give a Command after spending some AP, from what it held before the move.
func (t *trial) canCommand(apSpent int) bool {
	return t.own.AP > apSpent &&
		t.own.Stock.Affords(&content.Price{Named: content.Stock{Food: t.before.CommandFood(t.seat)}})
}

// The race.

func playersPoints(g *play.Game) (points int) {
	for _, score := range g.Scores[:g.Players] {
		points += score
	}
	return points
}

// income returns what an enemy's pieces would score in one Scoring.
func income(g *play.Game, side content.Side) int {
	cards := (g.FoesInPlay & g.CardsOf[side]).Len()
	if side == content.Empire {
		return cards + g.Garrisoned.Len()
	}
	return cards + g.CurseCount
}

func (t *trial) empireAhead() int {
	finish := func(side content.Side) int { return t.before.ScoreOf(side) + t.scoringsAhead()*income(t.before, side) }
	return finish(content.Empire) - finish(content.Chaos)
}

func (t *trial) leadingEnemy() content.Side {
	if t.empireAhead() < 0 {
		return content.Chaos
	}
	return content.Empire
}

func (t *trial) leadOf(seat sim.Actor) int {
	var finishes []int
	for i, p := range t.before.Seats[:t.before.Players] {
		finishes = append(finishes, t.before.Scores[i]+t.scoringsAhead()*t.before.HavenPoints*p.Havens.Len())
	}
	return finishes[seat] - slices.Min(finishes)
}

// Units.

func (t *trial) costOf(army content.Army) (cost int) {
	for kind, unit := range t.faction().Units {
		cost += army.Count(content.UnitKind(kind)) * unit.Price.Total()
	}
	return cost
}

func (t *trial) punchOf(dice content.Pool) int {
	symbols := 0
	for colour := range dice.All {
		for _, face := range t.before.Colours[colour].Faces {
			symbols += face.Skulls + face.Shields
		}
	}
	return 100 * symbols / content.DieFaces
}

func (t *trial) fieldedCost(g *play.Game) int { return t.costOf(g.Fielded(t.seat)) }
