package uprising

import (
	"math/big"
	"slices"

	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/kit"
	"github.com/augur/augur/sim/odds"
)

func (r *rules) Dice() odds.DiceSet {
	all := odds.DiceSet{Symbols: []string{"skulls", "shields", "bolts"}}
	for _, d := range r.dice[:r.diceCount] {
		exact := odds.Die{Letter: d.letter, Name: d.name}
		for _, f := range d.faces {
			shown := f.symbols()
			exact.Faces = append(exact.Faces, odds.Symbols{shown.skulls, shown.shields, shown.bolts})
		}
		all.Dice = append(all.Dice, exact)
	}
	return all
}

func (r *rules) Odds() []odds.Figure {
	if !r.omenPhase {
		return nil
	}
	x := newOmenOdds(r)
	figures := x.rollFigures()
	figures = append(figures, x.randomFigures()...)
	if !r.forcing {
		figures = append(figures, x.steeredFigures()...)
	}
	return figures
}

// omenOdds works out the Omens of a scenario for unmodified rolls.
type omenOdds struct {
	*rules
	phases int
	// chances holds the distinct chances of drawing two, and class each Hero's place among them.
	chances []*big.Rat
	class   []int
	// lineUps gives the probability of each sequence of classes that can roll in the Omens phases.
	lineUps map[lineUp]*big.Rat
}

type lineUp [maxChapters - 1]int

func newOmenOdds(r *rules) *omenOdds {
	x := &omenOdds{rules: r, phases: r.chapters - 1, lineUps: map[lineUp]*big.Rat{}}
	dice, byPool := r.Dice().Dice, map[pool]int{}
	for _, hero := range r.heroes {
		printed := r.printedDice(&hero)
		if _, known := byPool[printed]; !known {
			var rolled []odds.Die
			for d := range printed.each {
				rolled = append(rolled, dice[d])
			}
			byPool[printed] = len(x.chances)
			x.chances = append(x.chances, odds.RollOf(rolled...).Chance(func(s odds.Symbols) bool { return r.omenGoals.metBy(symbols{s[0], s[1], s[2]}) }))
		}
		x.class = append(x.class, byPool[printed])
	}
	x.seatHeroes(0, r.seating.free, lineUp{}, big.NewRat(1, 1))
	return x
}

// seatHeroes deals the seats that will be first player in every way that rules.deal can.
func (x *omenOdds) seatHeroes(seat int, free cards, classes lineUp, p *big.Rat) {
	if seat == min(x.phases, x.players) {
		for phase := seat; phase < x.phases; phase++ {
			classes[phase] = classes[phase%x.players]
		}
		x.lineUps[classes] = sum(x.lineUps[classes], p)
		return
	}
	factions := free
	if row := x.seating.factions[seat]; row >= 0 {
		factions = kit.Only(card(row))
	}
	for faction := range factions.All {
		heroes := x.factions[faction].heroes
		if row := x.seating.heroes[seat]; row >= 0 {
			heroes = []uint8{uint8(row)}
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
	return odds.Figure{ID: stat.ID, Label: stat.Label, Group: group, Value: value, Simulated: simulated, StandIn: stat.StandIn}
}

func (x *omenOdds) rollFigures() []odds.Figure {
	const group = "Chance of two Omens on an unmodified roll"
	mean := new(big.Rat)
	for classes, p := range x.lineUps {
		for _, class := range classes[:x.phases] {
			mean.Add(mean, share(product(p, x.chances[class]), 1, x.phases))
		}
	}
	figures := []odds.Figure{x.figure(x.stats.twoDrawn, group, mean, !x.omenModifiers), x.figure(x.stats.twoUnmodified, group, mean, true)}
	for row, id := range x.stats.twoDrawnBy {
		if id != unrecorded {
			figures = append(figures, x.figure(id, group, x.chances[x.class[row]], !x.omenModifiers))
		}
	}
	return figures
}

// subsets calls a function for each way to add n more of some items.
func subsets[T ~uint8](chosen, from kit.Set[T], n int, see func(kit.Set[T])) {
	if n == 0 {
		see(chosen)
		return
	}
	for item := range from.All {
		from &^= kit.Only(item)
		subsets(chosen|kit.Only(item), from, n-1, see)
	}
}

// randomArrivals returns the probability of each set of Arch-Nemesis when Omens are picked at random.
// Keeping one of two at random is drawing one, so every set of Omens is as likely as another.
func (x *omenOdds) randomArrivals() map[foes]*big.Rat {
	if x.forcing {
		return map[foes]*big.Rat{x.forced: big.NewRat(1, 1)}
	}
	arrivals := map[foes]*big.Rat{}
	each := new(big.Rat).SetFrac(big.NewInt(1), new(big.Int).Binomial(int64(len(x.omens)), int64(x.phases)))
	subsets(0, firstCards(len(x.omens)), x.phases, func(kept cards) {
		var outcomes []foes
		tied := x.foretold(kept)
		subsets(0, tied, min(tied.Len(), mostNemeses), func(coming foes) { outcomes = append(outcomes, coming) })
		for _, coming := range outcomes {
			arrivals[coming] = sum(arrivals[coming], share(each, 1, len(outcomes)))
		}
	})
	return arrivals
}

func (x *omenOdds) randomFigures() []odds.Figure {
	group, simulated, arrivals := "Arch-Nemesis when Omens are picked at random", x.randomPick || x.forcing, x.randomArrivals()
	if x.forcing {
		group = "Arch-Nemesis, as forced"
	}
	var figures []odds.Figure
	add := func(id sim.StatID, holds func(foes) bool) {
		chance := new(big.Rat)
		for coming, p := range arrivals {
			if holds(coming) {
				chance.Add(chance, p)
			}
		}
		figures = append(figures, x.figure(id, group, chance, simulated))
	}
	for row, id := range x.nemeses {
		add(x.stats.appears[row], func(coming foes) bool { return coming.Has(id) })
	}
	for row, id := range x.nemeses {
		for other := row + 1; other < len(x.nemeses); other++ {
			add(x.stats.pairs[row][other], func(coming foes) bool { return coming == kit.Only(id)|kit.Only(x.nemeses[other]) })
		}
	}
	for n, id := range x.stats.nemesesAppearing {
		add(id, func(coming foes) bool { return coming.Len() == n })
	}
	counts := odds.Distribution{}
	for coming, p := range arrivals {
		counts.Include(coming.Len(), p)
	}
	total := x.figure(x.stats.nemesisCount, group, counts.Mean(), simulated)
	total.Unit, total.Distribution = "Arch-Nemesis", counts
	return append(figures, total)
}

func (x *omenOdds) steeredFigures() []odds.Figure {
	var figures []odds.Figure
	for _, aim := range []struct {
		id, group string
		seek      bool
	}{{"best", "Best chance of meeting it, when every pick seeks it", true}, {"worst", "Worst chance of meeting it, when every pick avoids it", false}} {
		for row, id := range x.nemeses {
			plan, chance := steering{x, id, aim.seek, map[steeringKey]*big.Rat{}}, new(big.Rat)
			for classes, p := range x.lineUps {
				chance.Add(chance, product(p, plan.chance(0, classes)))
			}
			f := x.figure(x.stats.appears[row], aim.group, chance, false)
			f.ID = "nemesis." + aim.id + f.ID[len("nemesis.appears"):]
			figures = append(figures, f)
		}
	}
	return figures
}

// steering picks every Omen, and settles any tie, to meet one Arch-Nemesis or to avoid it.
type steering struct {
	*omenOdds
	nemesis foeID
	seek    bool
	known   map[steeringKey]*big.Rat
}

type steeringKey struct {
	kept cards
	rest lineUp
}

// chance returns the chance of meeting it, given the Omens kept and the classes that are still to roll.
func (p *steering) chance(kept cards, rest lineUp) *big.Rat {
	if kept.Len() == p.phases {
		tied := p.foretold(kept)
		return big.NewRat(int64(kit.OneIf(tied.Has(p.nemesis) && (p.seek || tied.Len() <= mostNemeses))), 1)
	}
	key := steeringKey{kept, rest}
	if chance, ok := p.known[key]; ok {
		return chance
	}
	var later lineUp
	copy(later[:], rest[1:])
	var values []*big.Rat
	for omen := range (firstCards(len(p.omens)) &^ kept).All {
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
