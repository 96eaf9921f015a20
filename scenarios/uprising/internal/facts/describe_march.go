package facts

import (
	"github.com/augur/augur/scenarios/uprising/internal/board"
	"github.com/augur/augur/scenarios/uprising/internal/content"
	"github.com/augur/augur/scenarios/uprising/internal/play"
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/kit"
)

// reach is what the deciding seat's Hero and Units can get to.
type reach struct {
	// stacks is where its stacks of two or more can march, and hero where its Hero can follow them.
	stacks, hero board.Hexes
	// faceDownEnemies are in reach of its stacks, on hexes that can be explored.
	faceDownEnemies board.Hexes
	// army is the hex of its largest stack, if it has any.
	army board.Hex
	// means is what it has of each resource with exchanges, and commandCost the resources that a Command takes.
	means                    content.Stock
	commandFood, commandCost int
}

func (d *Describer) surveyReach() {
	var stacks board.Hexes
	army := d.own.Stacks.First()
	for h := range d.own.Stacks.All {
		if d.UnitsAt(h) > 1 {
			stacks |= d.Reach(h)
		}
		if d.UnitsAt(h) > d.UnitsAt(army) {
			army = h
		}
	}
	r := &d.reach
	r.stacks, r.hero, r.faceDownEnemies = stacks, d.HeroFollowsTo(d.seat), d.hostile&stacks&^(d.Explored|d.Cursed)
	r.army, r.commandFood = army, d.CommandFood(d.seat)
	r.means, r.commandCost = d.own.Stock.AllExchanged(), outlay(d.own.Stock.Food, r.commandFood)
	d.departure.stacks = 0
}

// canCommand reports whether the seat has an AP after this action and some more, and the Food for some Commands.
func (d *Describer) canCommand(apBetween, commands int) bool {
	return d.apLeft > apBetween && d.reach.means.Food >= commands*d.reach.commandFood
}

// departure sums up the hexes that a Command draws on.
type departure struct {
	// stacks are all the seat's stacks next door if every Unit in them comes. Any Command from those is then alike.
	stacks board.Hexes
	coming content.Army
	// first is the first hex that sends Units, and fullest that with the largest stack.
	first, fullest board.Hex
	// offHavens counts the Units that leave a Haven.
	size, largest, offHavens int
	// bared counts the Havens on an enemy's course that are left with no Unit.
	bared int
	// stands is the change in those made on the hexes left.
	stands stand
}

func (d *Describer) departureTo(to board.Hex) *departure {
	known, stacks := &d.departure, d.StacksBeside(d.seat, to)
	if stacks != known.stacks || known.size > d.Room(d.seat, to) {
		levy := d.LevyFor(d.seat, to, play.Detachment{})
		if d.sumUp(levy); levy.Coming == levy.Willing {
			known.stacks = stacks
		}
	}
	return known
}

func (d *Describer) sumUp(levy play.Levy) {
	sum := &d.departure
	*sum = departure{coming: levy.Coming, size: levy.Coming.Size(), first: board.NoHex}
	for h, units := range d.Marching(levy) {
		sum.first = min(sum.first, h)
		if there := d.UnitsAt(h); there >= sum.largest {
			sum.fullest, sum.largest = h, there
		}
		if d.courses.menaced.Has(h) {
			sum.stands = sum.stands.plus(d.changeOfStand(h, d.Spaces[h].Army-units, 0))
			sum.bared += kit.OneIf(d.own.Havens.Has(h) && d.Spaces[h].Army == units)
		}
		sum.offHavens += units.Size() * kit.OneIf(d.own.Havens.Has(h))
	}
}

// escort says whether the Hero comes along with a Command.
type escort uint8

const (
	heroStays escort = iota
	heroComes
	// heroIfUseful brings the Hero unless that lengthens the way to a new Haven.
	heroIfUseful
)

func (d *Describer) describeCommand(to board.Hex, f *sim.Facts) {
	d.describeResources(-d.reach.commandCost, f)
	d.describeMarch(to, d.departureTo(to), heroIfUseful, f)
}

func (d *Describer) describeLeaving(h board.Hex, kind content.UnitKind, f *sim.Facts) {
	f.Name(Unit, d.unit(kind).row)
	d.sumUp(d.LevyFor(d.seat, d.step.Hex(), play.Detachment{From: h, Units: content.UnitsOf(kind, 1)}))
	d.describeMarch(d.step.Hex(), &d.departure, heroIfUseful, f)
}

func (d *Describer) describeMarch(to board.Hex, from *departure, hero escort, f *sim.Facts) {
	own, there := d.own, d.UnitsAt(to)
	stack, gathers := d.Spaces[to].Army+from.coming, there+from.size-max(there, from.largest)
	f.Add(Gathers, gathers)
	f.Add(EndsOnPort, kit.OneIf(d.Ports().Has(to)))
	homeward := from.size*kit.OneIf(own.Havens.Has(to)) - from.offHavens
	f.Add(EndsOnHaven, homeward)
	if d.apLeft <= 1 && d.scorings > 1 {
		f.Add(RestsOnHaven, homeward)
	}
	if from.stands != (stand{}) {
		d.describeStand(from.stands, f)
	}

	newReach, ap, withHero := d.Reach(to), farOff, own.HeroAt == to
	joins := hero == heroComes || hero == heroIfUseful && d.reach.hero.Has(to)
	if s := &d.sites; s.all != 0 {
		ready, work := s.cleared|s.guarded&kit.Only(to), s.byWork(newReach, kit.Only(to))
		if hero != heroComes {
			ap = d.apToSettle(own.HeroAt, ready, work)
		}
		if joins {
			escorted := d.apToSettle(to, ready, work)
			joins, ap = escorted <= ap, min(ap, escorted)
		}
	}
	if joins && d.heroHelps() {
		withHero = true
		f.Add(Escorts, own.Items.Len())
	}
	if d.hostile.Has(to) {
		f.Add(d.progress(ap, d.describeAttack(to, stack, withHero, f)))
		return
	}
	f.Add(d.progress(ap, 100))
	f.Add(Guards, kit.OneIf((own.Havens&d.courses.menaced&^d.Stacks).Has(to))-from.bared)
	if d.courses.menaced.Has(to) {
		d.describeStand(d.changeOfStand(to, stack, 0), f)
	}
	// In an action, the Food for this Command has still to be paid too.
	if d.attackable != 0 && d.canCommand(0, 1+kit.OneIf(d.step.Kind() == play.TakeAction)) {
		if gathers <= 0 && from.largest >= there {
			newReach &^= d.Reach(from.fullest)
		}
		d.describeApproach(from.first, to, stack, newReach, f)
	}
}

// describeApproach gives what a peaceful march prepares, when it brings some hexes into reach.
func (d *Describer) describeApproach(from, to board.Hex, stack content.Army, newReach board.Hexes, f *sim.Facts) {
	if targets := newReach & d.attackable; targets != 0 {
		f.Add(NextSwing, d.bestSwing(targets, stack))
	}
	before, after := &d.CrowFlies[from], &d.CrowFlies[to]
	if d.attackable&d.reach.stacks == 0 {
		f.Add(ClosesIn, before.FromNearest(d.attackable)-after.FromNearest(d.attackable))
	}
	if cards := d.attackable & d.cardHexes; cards != 0 && stack.Size() >= 3 {
		was, is := board.Far, board.Far
		for h := range cards.All {
			was, is = min(was, before.From(h)), min(is, after.From(h))
		}
		f.Add(NearsCard, was-is)
	}
}

// describeAttack returns the chance to win.
func (d *Describer) describeAttack(h board.Hex, stack content.Army, withHero bool, f *sim.Facts) int {
	p := d.weighAttack(h, stack, withHero)
	if h == d.Capital && !d.CapitalFallen {
		doomed := d.doomedOnTheCapital(*p)
		p = &doomed
	}
	f.Add(Attack, 1)
	f.Add(WinChance, p.win)
	d.describePoints(d.seat, p.points, f)
	f.Add(Denies, p.denies[content.Empire]+p.denies[content.Chaos])
	f.Add(Prevents, p.prevents[content.Empire]+p.prevents[content.Chaos])
	f.Add(EnemyPoints, p.graveyard[content.Empire]+p.graveyard[content.Chaos])
	f.Add(HurtsLeader, p.denies[d.leader]+p.prevents[d.leader]-p.graveyard[d.leader])
	f.Add(Saves, p.saves)
	f.Add(Gambles, (100-p.win)*stack.Size()*d.apLeft)
	f.Add(Wounds, p.wounds)
	f.Flag(Forlorn, d.strengthOn(h) > 2*stack.Size())
	if p.wounds != 0 && !d.canFollowUp(h) {
		f.Add(IdleWounds, p.wounds)
	}
	f.Flag(AttacksCard, d.FoesAt(h) != 0)
	f.Flag(Avenges, d.FoesAt(h)&d.own.Grudges != 0)
	if d.scorings > 1 {
		f.Add(Losses, p.losses)
	} else if d.apLeft > 0 {
		f.Add(FinalLosses, p.losses)
	}
	if d.Heeded(d.seat)&(1<<content.Survives|1<<content.Destroys) != 0 {
		d.describeRaising(content.Survives, h, uint8(d.FirstEnemy(h)), p.win, f)
		d.describeRaising(content.Destroys, h, uint8(d.FirstEnemy(h)), p.win, f)
	}
	if d.cardHexes.Has(h) {
		d.nameFoe(d.FoesAt(h).First(), f)
	}
	return p.win
}

// strengthOn returns the damage that it takes to clear a hex.
func (d *Describer) strengthOn(h board.Hex) int {
	strength := int(d.Spaces[h].Garrisons + d.Spaces[h].Skeletons)
	for id := range d.FoesAt(h).All {
		strength += d.Strength(id, h)
	}
	return strength
}

// canFollowUp reports whether another player has a fair stack in reach of a hex, and AP to Command it.
func (d *Describer) canFollowUp(h board.Hex) bool {
	const fairStack = 3
	for from := range (d.Stacks &^ d.own.Stacks & (d.Passable[h] | d.Ports())).All {
		if d.UnitsAt(from) >= fairStack && d.Seats[d.Spaces[from].Owner].AP > 0 {
			return true
		}
	}
	return false
}

func (d *Describer) describeStand(change stand, f *sim.Facts) {
	f.Add(StandGain, change.gain)
	f.Add(LastStandGain, change.gain*kit.OneIf(d.apLeft <= 1))
	f.Add(StandLosses, change.losses*kit.OneIf(d.scorings > 1))
}
