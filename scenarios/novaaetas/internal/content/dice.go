package content

import "github.com/augur/augur/sim/kit"

// A Test rolls d8s, each of which succeeds at or above a threshold.
const (
	Sides            = 8
	DefaultThreshold = 5
	// LowestThreshold is so because a 1 always fails.
	LowestThreshold = 2
	MaxDice         = 16
)

// Symbol is an Astro Symbol.
type Symbol uint8

// No face shows NoSymbol, which is for an effect that never fires.
const (
	NoSymbol Symbol = iota
	Moon
	Star
	Sun
	blank
	Symbols
)

var symbolNames = []string{"none", "moon", "star", "sun"}

// SymbolOn gives the symbol on each face.
var SymbolOn = [Sides + 1]Symbol{1: Moon, 2: blank, 3: blank, 4: Sun, 5: Star, 6: Sun, 7: Star, 8: Sun}

// Bless returns a Test's threshold once Blessed is spent on it, and the successes that need no die.
func (r *Readings) Bless(threshold int) (lowered, free int) {
	if r.BlessedAddsSuccess {
		return threshold, 1
	}
	return max(threshold-1, LowestThreshold), 0
}

// Certain is the number of ways in which the most dice can fall. Chances counted in ways are exact.
const Certain int64 = 1 << (3 * MaxDice)

// InParts turns ways into parts, such as hundredths, to the nearest.
func InParts(ways, parts int64) int { return int((ways*parts + Certain/2) / Certain) }

// AttackOdds is what an attack with some number of dice does.
type AttackOdds struct {
	// Damage is the mean, in hundredths of a Wound. The chances are in percent.
	Damage, BurnChance int
	atLeast            []int
}

// ChanceOf returns the chance of at least so many Wounds.
func (o *AttackOdds) ChanceOf(wounds int) int {
	if wounds < len(o.atLeast) {
		return o.atLeast[wounds]
	}
	return 0
}

// Shifted returns the odds if each roll that wounds deals so many Wounds more, or fewer. It uses the room in a slice.
func (o *AttackOdds) Shifted(by int, room []int) AttackOdds {
	shifted := AttackOdds{Damage: o.Damage + max(0, by)*o.ChanceOf(1), BurnChance: o.BurnChance, atLeast: append(room[:0], 100)}
	for wounds := 1; wounds <= -by; wounds++ {
		shifted.Damage = max(0, shifted.Damage-o.ChanceOf(wounds))
	}
	for wounds := 1; wounds < len(o.atLeast)+by; wounds++ {
		shifted.atLeast = append(shifted.atLeast, o.ChanceOf(max(1, wounds-by)))
	}
	shifted.BurnChance = shifted.BurnChance * shifted.ChanceOf(1) / max(1, o.ChanceOf(1))
	return shifted
}

// tally is what matters of an attack roll.
type tally struct {
	successes, bonus int
	burn             bool
}

// attackOdds returns the odds for each number of dice up to some.
func (c *compiler) attackOdds(a *Action, mostDice, threshold, free int) []AttackOdds {
	byDice, rolls := make([]AttackOdds, mostDice+1), map[tally]int64{{successes: free}: Certain}
	for dice := 1; dice <= mostDice; dice++ {
		next := map[tally]int64{}
		for t, ways := range rolls {
			for face := 1; face <= Sides; face++ {
				successes, bonus := kit.OneIf(face >= threshold), kit.OneIf(SymbolOn[face] == a.Bonus)
				next[tally{t.successes + successes, t.bonus + bonus, t.burn || SymbolOn[face] == a.Burn}] += ways / Sides
			}
		}
		rolls, byDice[dice] = next, c.summarise(a, next)
	}
	return byDice
}

func (c *compiler) summarise(a *Action, rolls map[tally]int64) AttackOdds {
	var atLeast []int64
	var damage, burns int64
	for t, ways := range rolls {
		wounds := c.WithCritical(a, a.Wounds(t.successes, t.bonus))
		damage += ways * int64(wounds)
		if wounds > 0 && (t.burn || a.Grants.Has(Burned)) && !c.PreyCard.Immune.Has(Burned) {
			burns += ways
		}
		for len(atLeast) <= wounds {
			atLeast = append(atLeast, 0)
		}
		for i := range wounds + 1 {
			atLeast[i] += ways
		}
	}
	o := AttackOdds{Damage: InParts(damage, 100), BurnChance: InParts(burns, 100)}
	for _, ways := range atLeast {
		o.atLeast = append(o.atLeast, InParts(ways, 100))
	}
	return o
}
