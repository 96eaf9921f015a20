package content

// Resource is Salt, Plunder or Food.
type Resource uint8

// The resources, in the order of ResourceNames.
const (
	Salt Resource = iota
	Plunder
	Food
	ResourceKinds
)

const (
	// ExchangeRate is how many of one resource stand in for one of another.
	ExchangeRate = 3
	maxStock     = 999
)

// Stock holds an amount of each resource. During a payment, an amount below 0 is owed.
type Stock struct{ Salt, Plunder, Food int }

// StockOf returns a stock of one resource.
func StockOf(r Resource, n int) Stock {
	switch r {
	case Salt:
		return Stock{Salt: n}
	case Plunder:
		return Stock{Plunder: n}
	}
	return Stock{Food: n}
}

// Of returns the amount of a resource.
func (s Stock) Of(r Resource) int {
	switch r {
	case Salt:
		return s.Salt
	case Plunder:
		return s.Plunder
	}
	return s.Food
}

// Total returns all resources together.
func (s Stock) Total() int { return s.Salt + s.Plunder + s.Food }

// Plus returns two stocks together.
func (s Stock) Plus(other Stock) Stock {
	return Stock{s.Salt + other.Salt, s.Plunder + other.Plunder, s.Food + other.Food}
}

// Gain adds to a stock, up to a limit that only a loop in a user's cards reaches.
func (s *Stock) Gain(more Stock) {
	sum := s.Plus(more)
	*s = Stock{min(sum.Salt, maxStock), min(sum.Plunder, maxStock), min(sum.Food, maxStock)}
}

// AllExchanged returns how much of each resource there would be if the other two were exchanged for it.
func (s Stock) AllExchanged() Stock {
	salt, plunder, food := s.Salt/ExchangeRate, s.Plunder/ExchangeRate, s.Food/ExchangeRate
	return Stock{s.Salt + plunder + food, s.Plunder + salt + food, s.Food + salt + plunder}
}

func (s Stock) owes() bool { return min(s.Salt, s.Plunder, s.Food) < 0 }

// lessLargest takes from the largest amount, and of equal ones from the first.
func (s Stock) lessLargest(n int) Stock {
	switch max(s.Salt, s.Plunder, s.Food) {
	case s.Salt:
		s.Salt -= n
	case s.Plunder:
		s.Plunder -= n
	default:
		s.Food -= n
	}
	return s
}

// Price is named resources, some of any kind, and some that are paid all in Salt or all in Plunder.
type Price struct {
	Named                   Stock
	Anything, SaltOrPlunder int
}

// Total returns the resources that a price takes without an exchange.
func (p *Price) Total() int { return p.Named.Total() + p.Anything + p.SaltOrPlunder }

// lessNamed takes all of a price but the part of any kind.
func (s Stock) lessNamed(price *Price) Stock {
	s = Stock{s.Salt - price.Named.Salt, s.Plunder - price.Named.Plunder, s.Food - price.Named.Food}
	if price.SaltOrPlunder == 0 {
		return s
	}
	if s.Salt >= s.Plunder {
		s.Salt -= price.SaltOrPlunder
	} else {
		s.Plunder -= price.SaltOrPlunder
	}
	return s
}

// After returns what is left once a price is paid. Resources of any kind, and exchanges for what is lacking, come
// from the largest amount. An exchange is never better made early, so it is made here.
func (s Stock) After(price *Price) Stock {
	s = s.lessNamed(price)
	for range price.Anything {
		s = s.lessLargest(1)
	}
	if !s.owes() {
		return s
	}
	left := Stock{max(s.Salt, 0), max(s.Plunder, 0), max(s.Food, 0)}
	for range left.Total() - s.Total() {
		left = left.lessLargest(ExchangeRate)
	}
	return left
}

// Affords reports whether a price can be paid, with exchanges if need be.
func (s Stock) Affords(price *Price) bool {
	switch left := s.lessNamed(price); {
	case !left.owes():
		return left.Total() >= price.Anything
	case price.Anything == 0:
		return inExchange(left.Salt)+inExchange(left.Plunder)+inExchange(left.Food) >= 0
	}
	return !s.After(price).owes()
}

// inExchange returns what an amount is worth in another resource or, if it is owed, that debt.
func inExchange(amount int) int { return min(amount, amount/ExchangeRate) }
