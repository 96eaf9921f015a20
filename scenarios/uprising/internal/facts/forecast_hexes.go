package facts

import (
	"math"

	"github.com/augur/augur/scenarios/uprising/internal/board"
	"github.com/augur/augur/scenarios/uprising/internal/content"
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/kit"
)

// prospect is what the combats on a hex are expected to bring, in hundredths, and the chance to win them in percent.
type prospect struct {
	force                              force
	win, points, saves, wounds, losses int
	// These go by enemy.
	denies, prevents, graveyard [2]int
}

// swing returns the VP that the players gain on the enemies.
func (p *prospect) swing() int {
	swing := p.points + p.saves
	for side := range p.denies {
		swing += p.denies[side] + p.prevents[side] - p.graveyard[side]
	}
	return swing
}

// stand is the VP that a force on a menaced hex is expected to win and save, and the cost of its losses.
type stand struct{ gain, losses int }

func (s stand) plus(other stand) stand { return stand{s.gain + other.gain, s.losses + other.losses} }

type weighedStand struct {
	force force
	stand stand
}

// weighedCombats remembers the last force that a seat weighed on each hex that it has attacked or defended.
type weighedCombats struct {
	seat               sim.Actor
	attacked, defended board.Hexes
	attacks            [board.MaxHexes]prospect
	// stands holds that of the Units on a hex, and otherStands that of some others.
	stands, otherStands [board.MaxHexes]weighedStand
}

// heroHelps reports whether the deciding seat has cards that work only on its Hero's hex.
func (d *Describer) heroHelps() bool {
	return d.own.Items != 0 || d.edges[d.seat][0] != d.edges[d.seat][1]
}

func (d *Describer) forceOn(h board.Hex, units content.Army, items bool) force {
	helped := withItems*help(kit.OneIf(items)) + withTower*help(kit.OneIf(d.Towers.Has(h))) +
		withWall*help(kit.OneIf(d.Walls.Has(h)))
	return force{units, d.Ground(h), helped, d.edges[d.seat][kit.OneIf(items)]}
}

// weighAttack forecasts the combats on a hex one after another, each with the Units likely to be left.
func (d *Describer) weighAttack(h board.Hex, units content.Army, withHero bool) *prospect {
	p, attackers := &d.combats.attacks[h], d.forceOn(h, units, withHero && d.heroHelps())
	if d.combats.attacked.Has(h) && p.force == attackers {
		return p
	}
	d.combats.attacked.Add(h)
	*p = prospect{force: attackers, win: 100}
	losses := 0
	if n := d.Spaces[h].Garrisons; n > 0 {
		losses = d.weighCombat(p, attackers, content.Garrisons, int(n))
	}
	if n := d.Spaces[h].Skeletons; n > 0 {
		attackers = attackers.after(losses)
		losses = d.weighCombat(p, attackers, content.Skeletons, int(n))
	}
	for id := range d.FoesAt(h).All {
		attackers = attackers.after(losses)
		losses = d.weighCombat(p, attackers, id, d.Strength(id, h))
	}
	return p
}

// after returns a force once it has lost some hundredths of its cheapest Units, but not its last.
func (f force) after(losses int) force {
	if losses >= 50 {
		f.units = f.units.Top(max(1, f.units.Size()-(losses+50)/100))
	}
	return f
}

// weighCombat adds a combat to a prospect, and returns the likely losses in hundredths of a Unit.
func (d *Describer) weighCombat(p *prospect, ours force, id content.FoeID, strength int) (losses int) {
	foe, combat, reached := &d.Foes[id], d.recallForecast(ours, id, strength), p.win
	side, damage := foe.Side, percent(reached, int(combat.damage))
	p.win = percent(reached, int(combat.win))
	p.losses += percent(reached, int(combat.cost))
	if d.own.Buried[side] == 0 {
		p.graveyard[side] = max(p.graveyard[side], percent(reached, int(combat.anyLoss)*d.GraveyardPoints))
	}
	// eachScoring is what 1 VP in every Scoring to come is worth, if the combat is won.
	switch eachScoring := p.win * d.scorings; {
	case !id.IsCard():
		p.points += damage
		p.denies[side] += eachScoring * kit.OneIf(id == content.Garrisons)
	case foe.IsTheCurses:
		p.points += p.win * d.Bounty(id) * strength / d.CurseCount
		if d.KrakenCursesScore {
			p.denies[side] += damage
		}
	default:
		p.points += p.win * (d.Bounty(id) + d.likelyBonus(foe.Bonus))
		p.saves += p.win * d.courses.havenPoints[id]
		p.wounds += max(0, damage-p.win*strength)
		p.prevents[side] += eachScoring * d.ActivationsDue(id)
		if !foe.ArchNemesis || d.NemesisScores {
			p.denies[side] += eachScoring
		}
	}
	return int(combat.losses)
}

func percent(share, of int) int { return int(uint32(share*of) / 100) }

func (d *Describer) likelyBonus(bonus content.Attribute) int {
	const meanSkulls = 3
	switch bonus {
	case content.NoAttribute:
		return 0
	case content.SkullsOfHeroRoll:
		return meanSkulls
	}
	return d.AttributeOf(d.seat, bonus)
}

// doomedOnTheCapital allows for the Legions that keep coming until the attackers are dead.
func (d *Describer) doomedOnTheCapital(p prospect) prospect {
	p.win, p.denies[content.Empire], p.graveyard[content.Empire] = 0, 0, 0
	p.losses = d.costOfLosing(p.force.units, 100*p.force.units.Size())
	if d.own.Buried[content.Empire] == 0 {
		p.graveyard[content.Empire] = 100 * d.GraveyardPoints
	}
	return p
}

// costOfLosing returns the cost of some hundredths of an army's cheapest Units, in hundredths.
func (d *Describer) costOfLosing(army content.Army, losses int) (cost int) {
	for units := d.tables.units[d.own.Faction]; losses > 0 && army != 0; army &^= content.AllOf(army.Cheapest()) {
		lost := min(losses, 100*army.Count(army.Cheapest()))
		cost, losses = cost+lost*units[army.Cheapest()].cost, losses-lost
	}
	return cost
}

// weighStand returns what Units on a menaced hex are expected to gain and lose, perhaps with a further defence.
func (d *Describer) weighStand(known *weighedStand, h board.Hex, units content.Army, defence help) stand {
	if units == 0 {
		return stand{}
	}
	defenders := d.forceOn(h, units, d.own.HeroAt == h && d.heroHelps())
	if defenders.help |= defence; known.force != defenders {
		id, p := d.courses.firstThere[h], prospect{win: 100}
		d.weighCombat(&p, defenders, id, int(d.Enemies[id].Threat))
		// By then the card has left at least one of its Garrisons or Curses.
		*known = weighedStand{defenders, stand{p.swing() - p.win*d.scorings, p.losses}}
	}
	return known.stand
}

// changeOfStand compares a menaced hex as it is with one that holds other Units, or a further defence.
func (d *Describer) changeOfStand(h board.Hex, units content.Army, defence help) stand {
	known := &d.combats
	if !known.defended.Has(h) {
		known.defended.Add(h)
		known.stands[h], known.otherStands[h] = weighedStand{}, weighedStand{}
	}
	then := d.weighStand(&known.otherStands[h], h, units, defence)
	now := d.weighStand(&known.stands[h], h, d.Spaces[h].Army, 0)
	return stand{then.gain - now.gain, then.losses - now.losses}
}

// likelyWin is the chance, in percent, from which a player plans on an attack.
const likelyWin = 60

// bestSwing returns the largest swing in VP among the likely wins of an army on some hostile hexes.
func (d *Describer) bestSwing(among board.Hexes, units content.Army) (best int) {
	if units == 0 {
		return 0
	}
	for h := range (among &^ kit.Only(d.Capital)).All {
		p := d.weighAttack(h, units, false)
		best = max(best, p.swing()*kit.OneIf(p.win >= likelyWin))
	}
	return best
}

// knownForecast is a forecast with the cost of its losses. Turn after turn a seat weighs the same few combats.
type knownForecast struct {
	// question has some bits for each of the Units, their ground and help, the enemy and so on.
	question uint64
	perkDice [2]content.Pool
	// The rest are those of a forecast, kept small so that more stay near the processor.
	win, anyLoss         uint8
	losses, damage, cost uint16
}

const forecastBits = 8

func (d *Describer) recallForecast(ours force, enemy content.FoeID, strength int) *knownForecast {
	perks := &d.own.FeatPerks
	if ours.help&withItems != 0 {
		perks = &d.own.AllPerks
	}
	question := uint64(ours.units) | uint64(ours.help)<<24 | uint64(ours.ground)<<28 | uint64(enemy)<<32 |
		uint64(strength)<<38 | uint64(ours.edge)<<44 | uint64(d.own.Faction)<<52 | uint64(perks.Rerolls)<<56
	// The top bits of this product are well mixed.
	known := &d.forecasts[question*0x9e3779b97f4a7c15>>(64-forecastBits)]
	if known.question != question || known.perkDice != perks.Dice {
		combat := d.tables.forecast(d.faction, ours, perks, enemy, strength)
		known.question, known.perkDice = question, perks.Dice
		known.win, known.anyLoss = uint8(combat.win), uint8(combat.anyLoss)
		known.losses, known.damage = uint16(combat.losses), uint16(combat.damage)
		known.cost = uint16(min(d.costOfLosing(ours.units, combat.losses), math.MaxUint16))
	}
	return known
}
