package facts

import (
	"github.com/augur/augur/scenarios/uprising/internal/board"
	"github.com/augur/augur/scenarios/uprising/internal/content"
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/kit"
)

// needs is the Plunder and the Food that a usual Chapter of actions takes.
type needs struct{ plunder, food int }

// shortfall is how a stock falls short of a seat's needs: of each, and of both once all else is exchanged.
type shortfall struct{ plunder, food, means int }

// budget is how the deciding seat's stock stands.
type budget struct {
	needs       needs
	shortfall   shortfall
	stranded    bool
	commandFood int
}

func (d *Describer) surveyBudget() {
	b := &d.budget
	b.needs, b.commandFood = d.needsOf(d.seat), d.CommandFood(d.seat)
	b.shortfall, b.stranded = b.needs.shortfall(d.own.Stock), d.stranded(d.own.Stock)
}

func (d *Describer) needsOf(seat sim.Actor) needs {
	const havensPerChapter, commandsPerChapter = 2, 4
	return needs{d.HavenPlunder(seat) * min(havensPerChapter, d.HavensLeft(seat)),
		d.CommandFood(seat) * min(commandsPerChapter, d.Seats[seat].AP)}
}

func (n needs) shortfall(held content.Stock) shortfall {
	plunder, food := max(0, n.plunder-held.Plunder), max(0, n.food-held.Food)
	spare := held.Total() - (n.plunder - plunder) - (n.food - food)
	return shortfall{plunder, food, max(0, content.ExchangeRate*(plunder+food)-spare)}
}

// stranded reports whether a stock cannot pay for a Command.
func (d *Describer) stranded(held content.Stock) bool {
	return held.AllExchanged().Food < d.budget.commandFood
}

// outlay returns the resources that it takes to pay a cost in one of them, with any exchange that this calls for.
func outlay(held, cost int) int { return cost + (content.ExchangeRate-1)*max(0, cost-held) }

func describeShortfall(before, after shortfall, f *sim.Facts) {
	f.Add(PlunderShort, after.plunder-before.plunder)
	f.Add(FoodShort, after.food-before.food)
	f.Add(MeansShort, after.means-before.means)
}

// describeResources is for a sure change in the deciding seat's stock.
func (d *Describer) describeResources(change int, f *sim.Facts) {
	const plenty = 10
	f.Add(d.resources, 100*change)
	if beyond := d.own.Stock.Total() - plenty; d.resources == Resources {
		f.Add(Glut, max(0, beyond+change)-max(0, beyond))
	}
}

// describeStock gives the facts of a change to the deciding seat's stock outside the Actions phase.
func (d *Describer) describeStock(after content.Stock, f *sim.Facts) {
	b := &d.budget
	d.describeResources(after.Total()-d.own.Stock.Total(), f)
	if short := b.needs.shortfall(after); short != b.shortfall {
		describeShortfall(b.shortfall, short, f)
	}
	if b.stranded || after.Food < b.commandFood {
		f.Add(Stranded, kit.OneIf(d.stranded(after))-kit.OneIf(b.stranded))
	}
}

func (d *Describer) describeBarter(partner sim.Actor, r content.Resource, gained int, f *sim.Facts) {
	b, theirs, theirNeeds := &d.budget, d.Seats[partner].Stock, d.needsOf(partner)
	describeShortfall(b.shortfall, b.needs.shortfall(d.own.Stock.Plus(content.StockOf(r, gained))), f)
	describeShortfall(theirNeeds.shortfall(theirs), theirNeeds.shortfall(theirs.Plus(content.StockOf(r, -gained))), f)
}

func (d *Describer) unit(kind content.UnitKind) *unitSummary {
	return &d.tables.units[d.own.Faction][kind]
}

func (d *Describer) describeUnit(kind content.UnitKind, f *sim.Facts) {
	unit, fielded, displaced := d.unit(kind), d.Fielded(d.seat), 0
	d.describeStock(d.own.Stock.After(d.UnitPrice(d.seat, kind)), f)
	f.Name(Unit, unit.row)
	f.Add(Punch, unit.punch)
	f.Add(PunchPerCost, unit.punchPerCost)
	f.Add(Shot, unit.shot)
	f.Add(Bolts, 100*d.tables.usualFaces.bolts.in(d.faction.Units[kind].Die)/content.DieFaces)
	if fielded.Size() >= content.StackLimit {
		displaced = d.unit(fielded.Top(content.StackLimit).Cheapest()).punch
	}
	f.Add(StackGain, max(0, unit.punch-displaced))
	f.Add(Surplus, max(0, fielded.Size()+1-d.StackLimit(d.seat)))
}

func (d *Describer) describeDefence(h board.Hex, defence help, f *sim.Facts) {
	price := d.DefencePrice(d.seat)
	d.describeStock(d.own.Stock.After(&price), f)
	if d.courses.menaced.Has(h) {
		d.describeStand(d.changeOfStand(h, d.Spaces[h].Army, defence), f)
	}
	f.Add(Defenders, d.UnitsAt(h))
}

func (d *Describer) describeUnitSite(kind content.UnitKind, h board.Hex, f *sim.Facts) {
	f.Name(Unit, d.unit(kind).row)
	if d.courses.menaced.Has(h) {
		d.describeStand(d.changeOfStand(h, d.Spaces[h].Army+content.UnitsOf(kind, 1), 0), f)
		f.Flag(Guards, (d.own.Havens &^ d.Stacks).Has(h))
	}
	f.Add(UnitsThere, d.UnitsAt(h))
	for stack := range (d.Passable[h] & d.own.Stacks).All {
		f.Add(UnitsBeside, d.UnitsAt(stack))
	}
	f.Add(HeroDistance, d.CrowFlies[h].From(d.own.HeroAt))
	f.Add(EnemiesNear, (d.CrowFlies[h].Within[2] & d.cardHexes).Len())
	f.Add(SitesNear, (d.Passable[h] & d.sites.all).Len())
	if cards := d.Reach(h) & d.attackable & d.cardHexes; cards != 0 {
		fullStack := (d.Fielded(d.seat) + d.own.Reserve&d.faction.Basics).Top(content.StackLimit)
		f.Add(SiteSwing, d.bestSwing(cards, fullStack))
	}
}
