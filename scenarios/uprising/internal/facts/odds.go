package facts

import (
	"math/big"
	"slices"

	"github.com/augur/augur/scenarios/uprising/internal/content"
	"github.com/augur/augur/scenarios/uprising/internal/play"
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/kit"
	"github.com/augur/augur/sim/odds"
)

// Dice returns the dice for "odds --roll".
func Dice(c *content.Content) odds.DiceSet {
	all := odds.DiceSet{Symbols: []string{"skulls", "shields", "bolts"}}
	for _, die := range c.Colours {
		exact := odds.Die{Letter: die.Letter, Name: die.Name}
		for _, face := range die.Faces {
			exact.Faces = append(exact.Faces, odds.Symbols{int16(face.Skulls), int16(face.Shields), int16(face.Bolts)})
		}
		all.Dice = append(all.Dice, exact)
	}
	return all
}

// Odds works out the Omens of a scenario for unmodified rolls.
func Odds(c *content.Content, schema *sim.Schema, stats *play.Stats) []odds.Figure {
	if !c.OmenPhase {
		return nil
	}
	x := newOmenOdds(c, schema, stats)
	figures := slices.Concat(x.rollFigures(), x.rerollFigures(), x.randomFigures())
	if !c.Forcing {
		figures = append(figures, x.steeredFigures(true, "best", "Best chance of meeting it, when every pick seeks it")...)
		figures = append(figures,
			x.steeredFigures(false, "worst", "Worst chance of meeting it, when every pick avoids it")...)
	}
	return figures
}

type omenOdds struct {
	*content.Content
	schema *sim.Schema
	stats  *play.Stats
	phases int
	// chances holds the distinct chances of drawing two, and class each Hero's place among them.
	chances []*big.Rat
	class   []int
	// lineUps gives the probability of each sequence of classes that can roll in the Omens phases.
	lineUps map[lineUp]*big.Rat
}

type lineUp [content.MaxChapters - 1]int

func newOmenOdds(c *content.Content, schema *sim.Schema, stats *play.Stats) *omenOdds {
	x := &omenOdds{Content: c, schema: schema, stats: stats, phases: c.Chapters - 1, lineUps: map[lineUp]*big.Rat{}}
	dice, classOf := Dice(c).Dice, map[content.Pool]int{}
	drawsTwo := func(s odds.Symbols) bool {
		return c.OmenGoals.MetBy(content.Symbols{Skulls: int(s[0]), Shields: int(s[1]), Bolts: int(s[2])})
	}
	for _, hero := range c.Heroes {
		printed := play.PrintedOmenDice(c, &hero)
		if _, known := classOf[printed]; !known {
			var rolled []odds.Die
			for colour := range printed.All {
				rolled = append(rolled, dice[colour])
			}
			classOf[printed] = len(x.chances)
			x.chances = append(x.chances, odds.RollOf(rolled...).Chance(drawsTwo))
		}
		x.class = append(x.class, classOf[printed])
	}
	x.seatHeroes(0, c.Seating.Free, lineUp{}, big.NewRat(1, 1))
	return x
}

// seatHeroes deals the seats that will be first player in every way that set-up can.
func (x *omenOdds) seatHeroes(seat int, free content.Cards, classes lineUp, p *big.Rat) {
	if seat == min(x.phases, x.Players) {
		for phase := seat; phase < x.phases; phase++ {
			classes[phase] = classes[phase%x.Players]
		}
		x.lineUps[classes] = sum(x.lineUps[classes], p)
		return
	}
	factions := free
	if row := x.Seating.Factions[seat]; row >= 0 {
		factions = kit.Only(content.Card(row))
	}
	for faction := range factions.All {
		heroes := x.Factions[faction].Heroes
		if row := x.Seating.Heroes[seat]; row >= 0 {
			heroes = []int{row}
		}
		shares := map[int]int{}
		for _, hero := range heroes {
			shares[x.class[hero]]++
		}
		for class, n := range shares {
			classes[seat] = class
			x.seatHeroes(seat+1, free&^kit.Only(faction), classes, share(p, n, len(heroes)*factions.Len()))
		}
	}
}

func sum(a, b *big.Rat) *big.Rat {
	if a == nil {
		return b
	}
	return new(big.Rat).Add(a, b)
}

func product(a, b *big.Rat) *big.Rat { return new(big.Rat).Mul(a, b) }

func share(p *big.Rat, n, of int) *big.Rat { return product(p, big.NewRat(int64(n), int64(of))) }

// figure gives a stat's exact value under that stat's names.
func (x *omenOdds) figure(id sim.StatID, group string, value *big.Rat, simulated bool) odds.Figure {
	stat := &x.schema.Stats[id]
	return odds.Figure{ID: stat.ID, Label: stat.Label, Group: group, Value: value, Simulated: simulated,
		StandIn: stat.StandIn}
}

// overPhases returns the mean over all Omens phases of a chance that goes by class.
func (x *omenOdds) overPhases(chances []*big.Rat) *big.Rat {
	mean := new(big.Rat)
	for classes, p := range x.lineUps {
		for _, class := range classes[:x.phases] {
			mean.Add(mean, share(product(p, chances[class]), 1, x.phases))
		}
	}
	return mean
}

// rerollFigures are for a first player who spends an Aether on each roll that fails.
func (x *omenOdds) rerollFigures() []odds.Figure {
	const group, id = "Chance of two Omens with one Aether reroll", "omen.two_with_aether"
	var chances []*big.Rat
	for _, p := range x.chances {
		chances = append(chances, sum(p, product(new(big.Rat).Sub(big.NewRat(1, 1), p), p)))
	}
	all := x.figure(x.stats.TwoDrawn, group, x.overPhases(chances), false)
	all.ID, all.Label = id, "Two Omens with one Aether reroll"
	figures := []odds.Figure{all}
	for row, hero := range x.InPlay.Heroes.All {
		figure := x.figure(x.stats.TwoDrawnBy[row], group, chances[x.class[row]], false)
		figure.ID = id + "." + hero.ID
		figures = append(figures, figure)
	}
	return figures
}

func (x *omenOdds) rollFigures() []odds.Figure {
	const group = "Chance of two Omens on an unmodified roll"
	mean := x.overPhases(x.chances)
	figures := []odds.Figure{x.figure(x.stats.TwoDrawn, group, mean, !x.OmenModifiers),
		x.figure(x.stats.TwoUnmodified, group, mean, true)}
	for row := range x.InPlay.Heroes.All {
		figures = append(figures, x.figure(x.stats.TwoDrawnBy[row], group, x.chances[x.class[row]], !x.OmenModifiers))
	}
	return figures
}

// randomArrivals returns the probability of each set of Arch-Nemesis when Omens are picked at random.
// Keeping one of two at random is drawing one, so every set of Omens is as likely as another.
func (x *omenOdds) randomArrivals() map[content.Foes]*big.Rat {
	if x.Forcing {
		return map[content.Foes]*big.Rat{x.Forced: big.NewRat(1, 1)}
	}
	arrivals, sets := map[content.Foes]*big.Rat{}, x.OmenSets()
	for _, kept := range sets {
		tied := x.Foretold(kept)
		picks := content.Subsets(tied, min(tied.Len(), content.MostNemeses))
		for _, coming := range picks {
			arrivals[coming] = sum(arrivals[coming], big.NewRat(1, int64(len(sets)*len(picks))))
		}
	}
	return arrivals
}

func (x *omenOdds) randomFigures() (figures []odds.Figure) {
	group, simulated := "Arch-Nemesis when Omens are picked at random", x.RandomOmenPick || x.Forcing
	if x.Forcing {
		group = "Arch-Nemesis, as forced"
	}
	arrivals, nemeses := x.randomArrivals(), x.NemesisByRow
	add := func(id sim.StatID, holds func(content.Foes) bool) {
		chance := new(big.Rat)
		for coming, p := range arrivals {
			if holds(coming) {
				chance.Add(chance, p)
			}
		}
		figures = append(figures, x.figure(id, group, chance, simulated))
	}
	for row, id := range nemeses {
		add(x.stats.Appears[row], func(coming content.Foes) bool { return coming.Has(id) })
	}
	for row, id := range nemeses {
		for other := row + 1; other < len(nemeses); other++ {
			add(x.stats.Pairs[row][other], func(coming content.Foes) bool {
				return coming.Has(id) && coming.Has(nemeses[other])
			})
		}
	}
	for n, id := range x.stats.Faced {
		add(id, func(coming content.Foes) bool { return coming.Len() == n })
	}
	counts := odds.Distribution{}
	for coming, p := range arrivals {
		counts.Include(coming.Len(), p)
	}
	total := x.figure(x.stats.NemesisCount, group, counts.Mean(), simulated)
	total.Unit, total.Distribution = "Arch-Nemesis", counts
	return append(figures, total)
}

func (x *omenOdds) steeredFigures(seek bool, id, group string) (figures []odds.Figure) {
	for row, nemesis := range x.NemesisByRow {
		plan, chance := steering{x, nemesis, seek, map[steeringKey]*big.Rat{}}, new(big.Rat)
		for classes, p := range x.lineUps {
			chance.Add(chance, product(p, plan.chance(0, classes)))
		}
		figure := x.figure(x.stats.Appears[row], group, chance, false)
		figure.ID = "nemesis." + id + "." + x.InPlay.Nemeses.Rows[row].ID
		figures = append(figures, figure)
	}
	return figures
}

// steering picks every Omen, and settles any tie, to meet one Arch-Nemesis or to avoid it.
type steering struct {
	*omenOdds
	nemesis content.FoeID
	seek    bool
	known   map[steeringKey]*big.Rat
}

type steeringKey struct {
	kept content.Cards
	rest lineUp
}

// chance returns the chance of meeting it, given the Omens kept and the classes that are still to roll.
func (p *steering) chance(kept content.Cards, rest lineUp) *big.Rat {
	if kept.Len() == p.phases {
		if tied := p.Foretold(kept); tied.Has(p.nemesis) && (p.seek || tied.Len() <= content.MostNemeses) {
			return big.NewRat(1, 1)
		}
		return new(big.Rat)
	}
	key := steeringKey{kept, rest}
	if chance, ok := p.known[key]; ok {
		return chance
	}
	var later lineUp
	copy(later[:], rest[1:])
	var values []*big.Rat
	for omen := range (content.FirstCards(len(p.Omens)) &^ kept).All {
		values = append(values, p.chance(kept|kit.Only(omen), later))
	}
	if slices.SortFunc(values, (*big.Rat).Cmp); !p.seek {
		slices.Reverse(values)
	}
	// With the favourite last, Omen i is the one kept from i of the pairs.
	n, one, two := len(values), new(big.Rat), new(big.Rat)
	for i, value := range values {
		if value.Sign() != 0 {
			one.Add(one, value)
			two.Add(two, share(value, i, 1))
		}
	}
	one, two = share(one, 1, n), share(two, 2, n*(n-1))
	p.known[key] = sum(one, product(p.chances[rest[0]], two.Sub(two, one)))
	return p.known[key]
}
