package facts

import (
	"github.com/augur/augur/scenarios/uprising/internal/board"
	"github.com/augur/augur/scenarios/uprising/internal/content"
	"github.com/augur/augur/scenarios/uprising/internal/play"
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/cards"
	"github.com/augur/augur/sim/kit"
)

// Describer gives the facts of one game, which it only reads.
type Describer struct {
	*play.Game
	tables *Tables
	caches
	forecaster cards.Forecaster

	// The rest is what Survey works out for the moves of one decision. Each kind of decision needs only part of it.
	step    play.Step
	seat    sim.Actor
	own     *play.Player
	faction *content.Faction
	// scorings counts those still to come, this Chapter's included.
	scorings int
	// apLeft is what the seat has once the action in hand is paid for.
	apLeft int
	// resources is the fact that they count towards in this Chapter.
	resources sim.Fact
	// nearHavens holds the hexes within 0 to 3 steps of a Haven.
	nearHavens [4]board.Hexes

	reach     reach
	sites     sites
	budget    budget
	departure departure
	dice      diceOnTable
	// offers are the cards that can be used, once one has been described.
	offers                 []cards.Frame
	mapKnown, heedsActions bool
}

// NewDescriber returns the describer of a game.
func NewDescriber(g *play.Game, tables *Tables) *Describer {
	d := &Describer{Game: g, tables: tables}
	d.forecaster = cards.NewForecaster(&g.Text, &seer{Describer: d})
	return d
}

// Survey gives the facts of the position, and works out what the legal moves share.
func (d *Describer) Survey(f *sim.Facts) {
	d.step = *d.Steps.Top()
	d.seat = d.step.Seat()
	d.own, d.faction = &d.Seats[d.seat], d.FactionOf(d.seat)
	d.scorings, d.apLeft, d.resources = d.Chapters-max(1, d.Chapter)+1, d.own.AP, Resources
	if d.LastChapter() {
		d.resources = FinalResources
	}
	d.offers, d.mapKnown = d.offers[:0], false
	d.heedsActions = d.Heeded(d.seat)&momentsOfActions != 0
	d.noteChanges()
	switch d.step.Kind() {
	case play.TakeAction, play.Muster:
		d.apLeft -= kit.OneIf(d.step.Kind() == play.TakeAction)
		d.surveyMap()
	case play.Build:
		d.surveyEnemies()
		d.surveyBudget()
	case play.PlaceNewUnit:
		d.surveyEnemies()
		d.surveySites()
	case play.ChooseResources, play.Barter:
		d.surveyBudget()
	case play.PlacePieces, play.AimAtHex, play.AdvanceCard, play.AdvanceGroup:
		d.surveyHavens()
	case play.UsePowers:
		d.surveyDice()
	}
	if f.Detailed() {
		d.describePosition(f)
	}
}

func (d *Describer) surveyMap() {
	if !d.mapKnown {
		d.mapKnown = true
		d.surveyEnemies()
		d.surveyReach()
		d.surveySites()
		d.surveyWayToSettle()
	}
}

func (d *Describer) describePosition(f *sim.Facts) {
	own := d.own
	f.Add(Round, d.Chapter)
	f.Add(Lead, d.Scores[d.seat]-d.BestEnemyScore())
	f.Name(Faction, own.Faction)
	f.Name(Hero, own.Hero)
	f.Add(TableLead, d.LowestScore()-d.BestEnemyScore())
	f.Add(ChaptersLeft, d.scorings-1)
	f.Add(AP, own.AP)
	f.Add(Salt, own.Stock.Salt)
	f.Add(Plunder, own.Stock.Plunder)
	f.Add(Food, own.Stock.Food)
	f.Add(Havens, own.Havens.Len())
	f.Add(Units, d.Fielded(d.seat).Size())
	f.Add(AttacksMade, int(own.Attacks))
	f.Add(HavensLost, int(own.HavensLost))
	f.Add(Grudges, (own.Grudges & d.FoesInPlay).Len())
}

// Describe gives the facts of a legal move.
func (d *Describer) Describe(move sim.Move, f *sim.Facts) {
	if d.heedsActions {
		d.describeTriggers(move, f)
	}
	m := play.Unpack(move)
	f.Name(Move, int(m.Kind))
	d.describeSubject(m, f)
	switch m.Kind {
	case play.MoveHero:
		d.describeHeroMove(m.Hex(), f)
	case play.Trade:
		d.describeResources(d.TradeSalt(d.seat), f)
		f.Add(APSpent, kit.OneIf(d.step.Kind() == play.Build))
	case play.Explore:
		d.describeExplore(f)
	case play.FoundHaven:
		d.describeHaven(f)
	case play.BuyItem:
		d.describePurchase(m.Card(), f)
	case play.DiscardItem:
		d.describeHeld(Gear, &d.tables.items[m.Card()], -100, f)
	case play.KeepFeat:
		d.describeHeld(Training, &d.tables.feats[d.own.Hero][m.Card()], 100, f)
	case play.DiscardFeat:
		d.describeHeld(Training, &d.tables.feats[d.own.Hero][m.Card()], -100, f)
	case play.TryQuest:
		d.describeQuest(m.Card(), f)
	case play.FailQuest:
		d.describeOutlook(&d.tables.quests[m.Card()].failed, f)
	case play.Accept:
		d.describeOffer(f)
	case play.Choose:
		d.describeOption(m.Option(), f)
	case play.UseCard:
		d.describeUse(move, f)

	case play.Command:
		d.describeCommand(m.Hex(), f)
	case play.March:
		d.describeMarch(d.step.Hex(), d.departureTo(d.step.Hex()), heroStays, f)
	case play.MarchWithHero:
		d.describeMarch(d.step.Hex(), d.departureTo(d.step.Hex()), heroComes, f)
	case play.LeaveUnit:
		d.describeLeaving(m.Hex(), m.LeftBehind(), f)

	case play.BuyUnit:
		d.describeUnit(m.Unit(), f)
	case play.PlaceUnit:
		d.describeUnitSite(d.step.NewUnit(), m.Hex(), f)
	case play.BuyWall:
		d.describeDefence(m.Hex(), withWall, f)
	case play.BuyTower:
		d.describeDefence(m.Hex(), withTower, f)
	case play.GainResource:
		d.describeStock(d.own.Stock.Plus(content.StockOf(m.Resource(), 1)), f)
		f.Add(Held, d.own.Stock.Of(m.Resource()))
	case play.GiveResource:
		d.describeBarter(m.Partner(), m.Resource(), -1, f)
	case play.TakeResource:
		d.describeBarter(m.Partner(), m.Resource(), 1, f)
	case play.BuyPoint:
		f.Add(d.resources, -100*d.PointPriceFor(d.seat))
		d.describePoints(m.Seat(), 100, f)
	case play.SharePoint:
		d.describePoints(m.Seat(), 100, f)

	case play.DruidByBolt:
		d.describeDruid(m.Druid(), 1, f)
	case play.DruidByAether:
		d.describeAether(f)
		d.describeDruid(m.Druid(), 0, f)
	case play.Reroll:
		d.describeAether(f)
		d.describeReroll(f)
	case play.LoseUnit:
		d.describeCasualty(m.Unit(), f)

	case play.CallLegion:
		f.Add(FeedsLeader, d.empireAhead())
	case play.CallHorde:
		f.Add(FeedsLeader, -d.empireAhead())
	case play.PlaceEnemy:
		d.describeArrival(d.EffectOf(d.step).Piece, d.PiecesAtOnce(d.step), m.Hex(), f)
	case play.MoveEnemy:
		d.describeEnemyMove(m.Hex(), f)
	case play.PickHex:
		d.describePickedHex(d.EffectOf(d.step), m.Hex(), f)
	case play.PickCard:
		d.describePickedCard(d.EffectOf(d.step), m.Foe(), f)
	case play.SetTarget:
		d.describeTarget(m.Hex(), f)
	case play.Orient:
		d.describeMountains(d.Beyond(d.step.Hex(), m.Mountains()), f)
	case play.KeepOmen:
		d.describeOmen(m.Card(), f)
	case play.DismissNemesis:
		d.nameFoe(m.Foe(), f)
		d.describeForetold(d.Appeared&^kit.Only(m.Foe()), f)
	}
}
