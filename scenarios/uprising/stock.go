package uprising

import "github.com/augur/augur/sim/kit"

type resource uint8

const (
	salt resource = iota
	plunder
	food
	resourceKinds
)

const (
	exchangeRate = 3
	maxStock     = 999
)

// stock holds an amount of each resource.
type stock [resourceKinds]int16

func (st *stock) total() int { return int(st[salt]) + int(st[plunder]) + int(st[food]) }

func (st *stock) add(r resource, n int) { st[r] = int16(min(int(st[r])+n, maxStock)) }

// most returns how much of a resource there is once the others are exchanged for it.
func (st *stock) most(r resource) int {
	return int(st[r]) + exchanged(int(st[salt])) + exchanged(int(st[plunder])) + exchanged(int(st[food])) - exchanged(int(st[r]))
}

// outlay returns how many resources it takes to pay in one of them, with any exchange that this calls for.
func (st *stock) outlay(r resource, cost int) int {
	return cost + (exchangeRate-1)*max(0, cost-int(st[r]))
}

func exchanged(amount int) int { return int(uint16(amount) / exchangeRate) }

// purse is a stock during a payment, when an amount may be owed. Unlike an array, it stays in registers.
type purse struct{ salt, plunder, food int }

func (st *stock) purse() purse { return purse{int(st[salt]), int(st[plunder]), int(st[food])} }

func (p purse) total() int { return p.salt + p.plunder + p.food }

func (p purse) owes() bool { return p.salt|p.plunder|p.food < 0 }

func (p purse) plus(r resource, n int) purse {
	return purse{p.salt + n*kit.OneIf(r == salt), p.plunder + n*kit.OneIf(r == plunder), p.food + n*kit.OneIf(r == food)}
}

// lessLargest takes from the largest amount, and of equal ones from the first.
func (p purse) lessLargest(n int) purse {
	fromFood := kit.OneIf(p.food > max(p.salt, p.plunder))
	fromPlunder := kit.OneIf(p.plunder > p.salt) &^ fromFood
	return purse{p.salt - n*(1-fromPlunder-fromFood), p.plunder - n*fromPlunder, p.food - n*fromFood}
}

type price struct {
	fixed                   stock
	anything, saltOrPlunder int16
}

func priceIn(r resource, n int) price {
	var p price
	p.fixed[r] = int16(n)
	return p
}

func (p *price) total() int { return p.fixed.total() + int(p.anything+p.saltOrPlunder) }

// less takes the named resources of a price.
func (p purse) less(cost *price) purse {
	p = purse{p.salt - int(cost.fixed[salt]), p.plunder - int(cost.fixed[plunder]), p.food - int(cost.fixed[food])}
	if either := int(cost.saltOrPlunder); either != 0 {
		return p.plus(resource(kit.OneIf(p.salt < p.plunder)), -either)
	}
	return p
}

// settled pays some resources of any kind from the largest amounts, and then whatever is owed. An exchange is
// never better made early, so it is made here. If there is too little, the result owes.
func (p purse) settled(anything int) purse {
	for range anything {
		p = p.lessLargest(1)
	}
	if !p.owes() {
		return p
	}
	kept := purse{max(p.salt, 0), max(p.plunder, 0), max(p.food, 0)}
	for range kept.total() - p.total() {
		kept = kept.lessLargest(exchangeRate)
	}
	return kept
}

// after returns what is left once a price is paid.
func (st *stock) after(cost *price) purse { return st.purse().less(cost).settled(int(cost.anything)) }

func (st *stock) affords(cost *price) bool {
	left := st.purse().less(cost)
	switch {
	case !left.owes() || left.total() < int(cost.anything):
		return left.total() >= int(cost.anything)
	case cost.anything != 0:
		return !left.settled(int(cost.anything)).owes()
	}
	return spare(left.salt)+spare(left.plunder)+spare(left.food) >= 0
}

// spare returns what an amount is worth in exchange or, if it is owed, that debt.
func spare(amount int) int { return min(amount, exchanged(max(amount, 0))) }
