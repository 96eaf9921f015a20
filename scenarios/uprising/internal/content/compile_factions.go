package content

import (
	"cmp"
	"slices"

	"github.com/augur/augur/sim/spec"
)

// Faction is a player faction.
type Faction struct {
	Named
	Home                      Tile
	CommandFood, HavenPlunder int
	MaxHavens, MaxHerdsize    int
	Defences                  Defences
	// Taxation produces twice the hex bonuses, and nothing else.
	SpacedHavens, Taxation bool
	// Production is indexed by the number of Havens.
	Production [MostHavens + 1]Stock
	// Units is indexed by [UnitKind].
	Units []Unit
	// Roster is every Unit in the box. The others mark kinds.
	Roster, Basics, Archers, Riders Army
	// Heroes lists the rows of those that can lead it.
	Heroes []int
	// dice holds those of the two kinds of Unit in each byte of an army.
	dice [maxKinds / 2][256]Pool
}

// DiceOf returns the dice of some Units. Only the dearest five roll.
func (f *Faction) DiceOf(units Army) Pool {
	units = units.Top(StackLimit)
	return f.dice[0][uint8(units)] + f.dice[1][uint8(units>>8)] + f.dice[2][uint8(units>>16)]
}

// Defences says how a faction gets Walls and Towers.
type Defences uint8

// The choices of the defences column.
const (
	DefencesBought Defences = iota
	DefencesWithHaven
	DefencesNever
)

// Unit is a kind of Unit.
type Unit struct {
	Named
	Die   Pool
	Price Price
}

func readStock(row spec.Row) Stock {
	return Stock{row.Get("salt").Int(), row.Get("plunder").Int(), row.Get("food").Int()}
}

func (c *compiler) readFactions() {
	for i, row := range c.rows(tableFactions) {
		f := Faction{
			Named:        nameOf(row, i),
			Home:         c.readTile(row.Get("home").Index()),
			CommandFood:  row.Get("command_food").Int(),
			HavenPlunder: row.Get("haven_cost").Int(),
			MaxHavens:    row.Get("havens").Int(),
			MaxHerdsize:  row.Get("herd").Int(),
			Defences:     Defences(row.Get("defences").Index()),
			SpacedHavens: row.Get("spaced_havens").Bool(),
			Taxation:     row.Get("production").String() == "double_hexes",
		}
		c.readUnits(&f)
		if c.hasCopiesInBox(row) && f.Roster == 0 {
			c.problems.Add(row.Where, "%s has no Units; add some to the units table", row.ID)
		}
		if !c.readProduction(&f) && !f.Taxation && c.hasCopiesInBox(row) {
			c.problems.Add(row.Where, "%s produces nothing; add its rows to the production table", row.ID)
		}
		c.Factions = append(c.Factions, f)
	}
}

// readProduction lets each row hold from its number of Havens up to the next row's.
func (c *compiler) readProduction(f *Faction) (found bool) {
	var hasRow [MostHavens + 1]bool
	for _, row := range c.rows(tableProduction) {
		if row.Get("faction").Index() != f.Row {
			continue
		}
		havens, produced := row.Get("havens").Int(), readStock(row)
		produced.Salt = max(0, produced.Salt+c.scaled(row, paramProduction, "salt"))
		if hasRow[havens] {
			c.problems.Add(row.Where, "%s already has a row for %d Havens; keep one", f.Name, havens)
		}
		f.Production[havens], hasRow[havens], found = produced, true, true
	}
	for havens := 1; havens <= MostHavens; havens++ {
		if !hasRow[havens] {
			f.Production[havens] = f.Production[havens-1]
		}
	}
	return found
}

func (c *compiler) readUnits(f *Faction) {
	rows := c.rows(tableUnits)
	for i, row := range rows {
		if row.Get("faction").Index() != f.Row || copiesOf(row) == 0 {
			continue
		}
		if len(f.Units) == maxKinds {
			c.problems.Add(row.Where, "%s has more than %d kinds of Unit; remove one", f.Name, maxKinds)
			return
		}
		price := Price{readStock(row), row.Get("any").Int(), row.Get("salt_or_plunder").Int()}
		price.Shift(c.scaled(row, paramUnitCost, "salt", "plunder", "food", "any", "salt_or_plunder"))
		f.Units = append(f.Units, Unit{nameOf(row, i), DiceOf(Colour(row.Get("die").Index()), 1), price})
	}
	// Basics come before Elites, and within a rank the weaker die comes first.
	rank := func(u Unit) int { return rows[u.Row].Get("rank").Index() }
	slices.SortStableFunc(f.Units, func(a, b Unit) int {
		return cmp.Or(rank(a)-rank(b), cmp.Compare(b.Die.first(), a.Die.first()), a.Price.Total()-b.Price.Total())
	})
	for i, unit := range f.Units {
		kind, row := UnitKind(i), rows[unit.Row]
		f.Roster += UnitsOf(kind, copiesOf(row))
		if row.Get("rank").String() == "basic" {
			f.Basics |= AllOf(kind)
		}
		for both := range Army(256) {
			f.dice[kind/2][both] += unit.Die * Pool(both.Count(kind%2))
		}
		switch row.Get("role").String() {
		case "archer":
			f.Archers |= AllOf(kind)
		case "rider":
			f.Riders |= AllOf(kind)
		}
	}
}

// Shift makes a price dearer or cheaper, but never free.
func (p *Price) Shift(by int) {
	p.Anything += max(by, 0)
	for ; by < 0 && p.Total() > 1; by++ {
		switch {
		case p.Anything > 0:
			p.Anything--
		case p.SaltOrPlunder > 0:
			p.SaltOrPlunder--
		default:
			p.Named = p.Named.lessLargest(1)
		}
	}
}
