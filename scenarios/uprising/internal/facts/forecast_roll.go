package facts

import (
	"github.com/augur/augur/scenarios/uprising/internal/content"
	"github.com/augur/augur/scenarios/uprising/internal/play"
	"github.com/augur/augur/sim/cards"
	"github.com/augur/augur/sim/kit"
)

const (
	// sure is a chance of 1.
	sure = 1 << 15
	// mostSymbols is where a count of hits or Shields stops.
	mostSymbols = 15
	rollBits    = 6
)

// rollInCombat is a player's pool, against an enemy's Shields.
type rollInCombat struct {
	dice                  content.Pool
	rerolls, theirShields uint8
	boltsCount            bool
}

// rollOdds gives the chance of each number of hits, and of Shields, out of sure.
type rollOdds struct {
	roll          rollInCombat
	hits, shields [mostSymbols + 1]int32
}

// oddsOfReroll returns those of the dice that the player in combat has just rolled.
func (d *Describer) oddsOfReroll() *rollOdds {
	c := &d.Combat
	rerolls := d.PerksAt(d.seat, c.At).Rerolls + d.Text.Boost(content.TraitRerolls, cards.SeatOf(d.seat))
	if c.InArchery() {
		rerolls += woodsRerolls(d.Ground(c.At))
	}
	roll := rollInCombat{c.Sides[0].Dice.Top(maxForecastDice), uint8(max(0, min(rerolls, content.MaxRerolls))),
		uint8(min(d.dice.theirs.Shields, mostSymbols)), !d.Cursed.Has(c.At) && !d.Foes[c.Sides[1].Who].FoeHasNoBolts}
	known := &d.rolls[(uint64(roll.dice)+uint64(roll.theirShields)<<4)*0x9e3779b97f4a7c15>>(64-rollBits)]
	if known.roll != roll {
		*known = d.tables.oddsOf(roll)
	}
	return known
}

// oddsOf is exact but for rerolls, which it takes to fall on each blank with the same chance.
func (t *Tables) oddsOf(roll rollInCombat) rollOdds {
	blanks := t.usualFaces.blanks.in(roll.dice)
	again := int(t.arithmetic.rerolled[roll.rerolls][blanks]) * content.DieFaces / max(1, blanks)
	// attacks goes by the Bolts that cancel a Shield, and by Skulls.
	var attacks [mostSymbols + 1][mostSymbols + 1]int32
	odds, usefulBolts := rollOdds{roll: roll}, int(roll.theirShields)*kit.OneIf(roll.boltsCount)
	attacks[0][0], odds.shields[0] = sure, sure
	for colour := range roll.dice.All {
		die := &t.Colours[colour]
		// Each face that is not blank has this chance, and blanks change no count.
		const outOf = whole * content.DieFaces * content.DieFaces
		each := whole*content.DieFaces + again*t.usualFaces.blanks.in(content.DiceOf(colour, 1))
		for n := mostSymbols; n >= 0; n-- {
			for bolts := usefulBolts; bolts >= 0; bolts-- {
				moved := int32(int(attacks[bolts][n]) * each / outOf)
				for i := 0; moved != 0 && i < content.DieFaces; i++ {
					attacks[bolts][n] -= moved
					attacks[min(bolts+die.Faces[i].Bolts, usefulBolts)][min(n+die.Faces[i].Skulls, mostSymbols)] += moved
				}
			}
			moved := int32(int(odds.shields[n]) * each / outOf)
			for i := 0; moved != 0 && i < content.DieFaces; i++ {
				odds.shields[n] -= moved
				odds.shields[min(n+die.Faces[i].Shields, mostSymbols)] += moved
			}
		}
	}
	for bolts := range usefulBolts + 1 {
		for skulls, chance := range &attacks[bolts] {
			hits := play.Hits(content.Symbols{Skulls: skulls, Bolts: bolts}, content.Symbols{Shields: int(roll.theirShields)})
			odds.hits[hits] += chance
		}
	}
	return odds
}

// chanceOfSymbols returns the chance, in percent, that some dice show as many symbols of any kind.
func (t *Tables) chanceOfSymbols(dice content.Pool, wanted int) int {
	wanted = min(wanted, mostSymbols)
	chances := [mostSymbols + 1]int{sure}
	for colour := range dice.All {
		var next [mostSymbols + 1]int
		for n, chance := range chances[:wanted+1] {
			for _, face := range &t.Colours[colour].Faces {
				next[min(n+face.Total(), wanted)] += chance / content.DieFaces
			}
		}
		chances = next
	}
	return (100*chances[wanted] + sure/2) / sure
}
