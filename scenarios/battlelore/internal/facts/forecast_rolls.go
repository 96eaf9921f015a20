package facts

import (
	"github.com/augur/augur/scenarios/battlelore/internal/board"
	"github.com/augur/augur/scenarios/battlelore/internal/content"
	"github.com/augur/augur/scenarios/battlelore/internal/play"
	"github.com/augur/augur/sim/kit"
)

// forecast is what a roll can be expected to do: damage in hundredths, and chances in percent.
type forecast struct{ damage, kill, killOrDriveOff int }

func (f forecast) plus(g forecast) forecast {
	return forecast{f.damage + g.damage, f.kill + g.kill, f.killOrDriveOff + g.killOrDriveOff}
}

func (f forecast) minus(g forecast) forecast {
	return forecast{f.damage - g.damage, f.kill - g.kill, f.killOrDriveOff - g.killOrDriveOff}
}

func percent(certain bool) int { return 100 * kit.OneIf(certain) }

// either returns the chance of one or both of two independent things, in percent.
func either(a, b uint8) int { return int(uint16(a) + uint16(100-a)*uint16(b)/100) }

// mostDice is as many dice as a forecast tells apart.
const mostDice = 12

// hitOdds is the binomial odds of a roll, by a number of hits.
type hitOdds struct {
	// atLeast is the chance of that many or more, in percent.
	atLeast [content.MaxHealth + 4]uint8
	// meanUpTo is the mean of the hits, counting no more than that many, in hundredths.
	meanUpTo [content.MaxHealth + 4]uint16
}

// oddsOf goes by the number of dice and the sides that hit.
var oddsOf = func() (table [mostDice + 1][content.DieSides + 1]hitOdds) {
	for sides := range int64(content.DieSides + 1) {
		ways, all := [len(hitOdds{}.atLeast)]int64{1}, int64(1)
		for dice := range table {
			odds, tail, sum := &table[dice][sides], all, int64(0)
			for hits := range ways {
				odds.atLeast[hits], odds.meanUpTo[hits] = uint8((tail*100+all/2)/all), uint16((sum*100+all/2)/all)
				tail -= ways[hits]
				sum += tail
			}
			for hits := len(ways) - 1; hits >= 0; hits-- {
				if ways[hits] *= content.DieSides - sides; hits > 0 {
					ways[hits] += ways[hits-1] * sides
				}
			}
			all *= content.DieSides
		}
	}
	return table
}()

// rollTerms is how a roll that has not been made differs from a plain attack.
type rollTerms struct {
	isCounter, trueArrows bool
	extraDice             int
}

// behind returns the stance that a target has from what it would meet first in its retreat.
func (d *Describer) behind(u, target *play.Unit, from board.Hex) stance {
	h := target.Hex.Plus(board.Away(from, target.Hex)[0])
	// The roller's own hex will be empty.
	return cornered.when(!d.empty.Or(board.Only(u.Hex)).Has(h)) | supported.when(d.Sides[target.Owner].Occupied.Has(h))
}

// roomBehind is the stance of a target that is taken to have room to retreat.
const roomBehind stance = 0

// foresee gives a roll from where the unit stands.
func (d *Describer) foresee(u, target *play.Unit, terms rollTerms) forecast {
	return d.foreseeFrom(u, target, u.Hex, d.behind(u, target, u.Hex), terms)
}

// foreseeFrom counts damage, blocked retreats, support and buildings exactly. It takes kills and retreats as
// independent, and leaves out markers and lore cards.
func (d *Describer) foreseeFrom(u, target *play.Unit, from board.Hex, behind stance, terms rollTerms) forecast {
	g := d.Game
	dice := min(max(g.DiceFor(u, target, from, terms.isCounter)+terms.extraDice, 0), mostDice)
	s := behind | lastHealth.when(u.Health <= 1) | weakened.when(u.Is(content.Blighted)) |
		cornered.when(target.Is(content.Stunned)) | loreWounds.when(target.Is(content.Poisoned)) |
		immovable.when(target.Card.Immovable > 0)
	if d.plaguelands.Has(from) || terms.trueArrows || g.TrueArrows || !g.CounterAbilities {
		s |= d.rareStance(u, from, terms)
	}
	faces, bySides := &d.faces[u.Kind][s], &oddsOf[dice]
	odds, ignored := &bySides[faces.hit], uint8(g.Terrain[board.Building].Count(target.Hex))
	fatal, sure := target.Health+ignored, 0
	if g.Boosts.All&(1<<content.BonusArmour|1<<content.BonusDamage) != 0 {
		ignored, fatal, sure = boostedHits(u, target, int(ignored))
	}
	f := forecast{damage: 100*sure + int(odds.meanUpTo[fatal]-odds.meanUpTo[ignored]), kill: int(odds.atLeast[fatal])}
	if faces.execute > 0 && dice > 0 {
		f.damage += dice * int(faces.push) * int(oddsOf[dice-1][faces.execute].atLeast[1]) / content.DieSides
	}
	f.killOrDriveOff = either(odds.atLeast[fatal], bySides[faces.push].atLeast[1+target.Card.Immovable])
	return f
}

// boostedHits returns how many hits do nothing and how many kill, and the damage that needs none.
func boostedHits(u, target *play.Unit, cover int) (ignored, fatal uint8, sure int) {
	const most = len(hitOdds{}.atLeast) - 1
	cover += max(target.Bonus(content.BonusArmour), 0) - u.Bonus(content.BonusDamage)
	health := int(target.Health)
	return uint8(max(0, min(cover, most))), uint8(max(0, min(cover+health, most))), max(0, min(-cover, health))
}

func (d *Describer) foreseeRoll(r *play.Roll, extraDice int) forecast {
	u, target := d.Parties(r)
	return d.foresee(u, target, rollTerms{isCounter: r.IsCounter, extraDice: extraDice + int(r.ExtraDice)})
}

// foreseeCounter gives the damage that an attack may bring back, and the chance that it costs a key hex.
func (d *Describer) foreseeCounter(u, target *play.Unit, attack forecast) (damage, risk int) {
	if !board.Adjacent(u.Hex, target.Hex) || target.Is(content.Stunned) || u.Card.Has(content.Vigilant) {
		return 0, 0
	}
	back, stays := d.foresee(target, u, rollTerms{isCounter: true}), 100-attack.killOrDriveOff
	return back.damage * stays / 100, d.dislodges(back, u) * stays / 100
}

// dislodges returns the chance that a roll clears a key hex.
func (d *Describer) dislodges(roll forecast, target *play.Unit) int {
	return roll.killOrDriveOff * d.keyHexes.Count(target.Hex)
}

// settled is the forecast of damage that is certain, with a target that ends on some hex.
func settled(target *play.Unit, damage int, to board.Hex) forecast {
	killed := damage >= int(target.Health)
	return forecast{100 * min(damage, int(target.Health)), percent(killed), percent(killed || to != target.Hex)}
}

// damageWithRetreats returns all that a roll deals, whatever the target's health, and where the target ends up.
func damageWithRetreats(g *play.Game, r *play.Roll) (int, board.Hex) {
	u, target := g.Parties(r)
	retreats := g.Retreats(r) - int(target.Card.Immovable)
	if retreats <= 0 {
		return g.Damage(r), target.Hex
	}
	end := g.TraceRetreat(r, board.Away(u.Hex, target.Hex)[0], retreats)
	return g.Damage(r) + end.Damage, end.To
}

// resultOf returns what a roll that lies on the table will do if nothing else changes it.
func (d *Describer) resultOf(r *play.Roll) forecast {
	damage, to := damageWithRetreats(d.Game, r)
	return settled(&d.Units[r.Target], damage, to)
}

// likeliest picks among enemies of the deciding seat: one on a key hex, else the most wounded.
func (d *Describer) likeliest(targets board.Set) board.Hex {
	return targets.Preferring(d.keyHexes).Preferring(d.enemies.frail).Preferring(d.enemies.wounded).Foremost(d.step.Seat)
}

// likeliestFrom returns the likeliest of a unit's targets from a hex, or nil. It checks sight only as needed.
func (d *Describer) likeliestFrom(u *play.Unit, from board.Hex) *play.Unit {
	for near := d.EnemiesInRange(u, from); near.Any(); {
		target := d.UnitOn(d.likeliest(near))
		if !u.Card.Ranged || d.Seen(u, from, board.Only(target.Hex)).Any() {
			return target
		}
		near.Remove(target.Hex)
	}
	return nil
}
