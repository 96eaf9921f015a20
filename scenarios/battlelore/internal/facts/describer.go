package facts

import (
	"github.com/augur/augur/scenarios/battlelore/internal/board"
	"github.com/augur/augur/scenarios/battlelore/internal/content"
	"github.com/augur/augur/scenarios/battlelore/internal/play"
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/cards"
)

// Describer gives the facts of one game, which it only reads.
type Describer struct {
	*play.Game
	caches
	Charts
	hexWeights hexWeights
	forecaster cards.Forecaster
	// frame is room for the text being described, and directive the orders that it adds to.
	frame     cards.Frame
	directive *content.Directive

	// The rest is what Survey works out for the moves of one decision.
	step       play.Step
	own, enemy *play.Side
	reach      reach
	hexes      hexValues
	lore       loreNeeds
	// answered is the happening of a window for lore.
	answered cards.Happening
}

// NewDescriber returns the describer of a game.
func NewDescriber(g *play.Game, charts Charts) *Describer {
	d := &Describer{Game: g, Charts: charts}
	d.forecaster = cards.NewForecaster(&g.Text, judge{d})
	return d
}

// Survey gives the facts of the position, and works out what the legal moves share.
func (d *Describer) Survey(f *sim.Facts) {
	step := &d.step
	*step, d.directive = *d.Steps.Top(), &d.Directive
	if d.own, d.enemy = &d.Sides[step.Seat], d.Enemy(step.Seat); f.Detailed() {
		d.describePosition(f)
	}
	d.surveyText()
	if changes := d.TakeChanges(); changes != 0 {
		d.refreshCaches(changes)
	}
	switch step.Kind {
	case play.DeployCard:
		d.surveyDeployment(step.Seat, d.CardToDeploy(*step))
	case play.PlayCommand:
		d.surveyOrders()
	case play.OrderUnits:
		d.surveyOrders()
		d.surveyMarches()
	case play.PickMover:
		d.surveyMarches()
	case play.MoveUnit:
		d.surveyHexes(step.Unit())
		d.surveyLikelyAttacks(&d.Units[step.Unit()], d.hexes.offered)
	case play.UseGraveyard, play.MoveFreely:
		d.surveyHexes(step.Unit())
	case play.FollowUp, play.MoveAfterCombat:
		id := d.Rolls[play.AttackRoll].Roller
		if d.surveyHexes(id); d.Units[id].Card.Pursue > 0 {
			d.surveyLikelyAttacks(&d.Units[id], d.OfferedHexes())
		}
	case play.CureUnits:
		d.surveyLoreNeeds()
		d.surveyEnemies()
	case play.PlayLore:
		d.answered = d.HappeningOf(*step)
		d.surveyLoreNeeds()
	case play.RunText, play.LoreStep:
		d.surveyLoreNeeds()
	case play.CommitDice:
		if d.Text.Awaits(content.MayCommit) {
			d.surveyLoreNeeds()
		}
	}
}

func (d *Describer) describePosition(f *sim.Facts) {
	own, enemy := d.own, d.enemy
	f.Add(Round, d.Round)
	f.Add(Lead, own.VP-enemy.VP)
	f.Name(Faction, int(own.Faction))
	f.Name(Step, int(d.step.Kind))
	f.Add(Lore, own.Lore)
	f.Add(VPToWin, max(d.WinningVPFor(d.step.Seat)-own.VP, 0))
	f.Add(Units, own.Units.Len())
	f.Add(AttacksMade, own.AttacksMade)
	f.Add(AttacksSuffered, enemy.AttacksMade)
	f.Add(Kills, enemy.Losses())
	f.Add(Losses, own.Losses())
	if d.Revealed {
		f.Add(EnemyUnits, enemy.Units.Len())
	}
}

// Describe gives the facts of a legal move.
func (d *Describer) Describe(move sim.Move, f *sim.Facts) {
	d.describeDeed(play.Unpack(move), f)
	d.describePlaces(play.Unpack(move), f)
}

func (d *Describer) describeDeed(m play.Move, f *sim.Facts) {
	f.Name(Move, int(m.Kind))
	switch m.Kind {
	case play.Go, play.Stay, play.Advance, play.Pursue:
		d.describeDestination(m, f)
	case play.KeepScenario:
		d.describeScenario(m.Scenario(), f)
	case play.Deploy:
		d.describeDeployment(m.Hex(), f)
	case play.MakeFord:
		f.Flag(OwnHalf, board.Halves[d.step.Seat].Has(m.Hex()))
		f.Add(Distance, board.Distance(m.Hex(), d.Banners))
	case play.ReturnCommand:
		f.Name(Command, int(m.Card()))
		f.Add(PrintedOrders, d.Commands[m.Card()].Printed)
		f.Flag(Duplicate, d.own.CommandHand.Copies[m.Card()] > 1)
	case play.Discard:
		d.describeDiscard(m.Card(), f)
	case play.Command, play.OrderOne:
		d.describeCommand(m, f)
	case play.Order:
		d.describeOrder(m.Unit(), f)
	case play.Cure:
		d.describeCure(&d.Units[m.Unit()], m.Marker(), f)
	case play.Pick:
		d.describeMover(&d.Units[m.Unit()], f)
	case play.Attack:
		d.describeAttack(&d.Units[m.Unit()], &d.Units[m.Target()], f)
	case play.Reroll:
		d.describeReroll(d.RollOf(d.step), m.Face(), f)
	case play.Commit:
		d.describeCommit(d.RollOf(d.step), m.Ability(), f)
	case play.Stand:
		d.describeStand(d.RollOf(d.step), int(m.Ignored()), f)
	case play.Retreat:
		d.describeRetreat(d.RollOf(d.step), m.Direction(), f)
	case play.Counter:
		d.describeCounter(&d.Rolls[play.CounterRoll], f)
	case play.Graveyard:
		d.describeGraveyard(&d.Units[m.Unit()], m.Hex(), f)
	case play.PlayCard:
		d.describeLore(m, f)
	case play.Aim, play.Choose:
		d.describeOption(m.Option(), f)
	case play.Use:
		d.describeUse(d.RollOf(d.step), m.Option(), f)
	case play.Volley:
		d.describeWound(play.SeatThing(d.step.Seat), &d.Units[m.Unit()], 1, f)
	case play.Push:
		d.describePush(m.Unit(), m.Hex(), f)
	case play.TakeLore:
		d.describeIncome(m.Income(), f)
	}
}
