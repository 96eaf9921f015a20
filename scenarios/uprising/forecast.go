package uprising

import (
	"sync"

	"github.com/augur/augur/sim/kit"
)

// A forecast takes the mean Skulls and Shields of both sides' dice, with terrain, defences, cards and
// Godpowers, and solves the duel that they make. It leaves out Druids and Aether.

// rates are the mean Skulls and Shields of a roll, in twelfths.
type rates struct{ skulls, shields uint8 }

const maxSkullRate, maxShieldRate = 127, 63

func ratesOf(skulls, shields int) rates {
	return rates{uint8(min(skulls, maxSkullRate)), uint8(min(shields, maxShieldRate))}
}

// firepower is what a side rolls in Archery and in Clash.
type firepower struct{ archery, clash rates }

// terrainCount counts the kinds of terrain.
const terrainCount = int(badlands) + 1

// meanTables holds the arithmetic that every forecast needs.
type meanTables struct {
	// damage is the rate of a duel, by the defender's Shields and the attacker's Skulls.
	damage [maxShieldRate + 1][maxSkullRate + 1]uint8
	// rerolled is the mean number of dice rerolled, out of whole, by rerolls and by blank faces in the pool.
	rerolled [maxStack + 1][128]uint16
	duelTables
}

var sharedMeanTables = sync.OnceValue(func() *meanTables {
	var t meanTables
	t.fill()
	for shields := range t.damage {
		for skulls := 1; skulls <= maxSkullRate; skulls++ {
			// A Shield is wasted when there is no Skull for it to stop.
			hit, stop := skulls*100/12, shields*100/12
			net := hit - stop*hit*hit/(hit*hit+stop*hit/2+3000)
			t.damage[shields][skulls] = uint8(min(maxRate, max(1, (net*rateSteps+50)/100)))
		}
	}
	for n := 1; n <= maxStack; n++ {
		for faces := range t.rerolled[n] {
			// This is near the mean of the lesser of n and the blanks shown.
			most, blanks := n*whole, faces*whole/dieFaces
			t.rerolled[n][faces] = uint16(min(blanks, most*blanks*9/(5*(most+blanks)+2*max(most-blanks, blanks-most))))
		}
	}
	return &t
})

func (t *meanTables) against(attack, defence rates) uint8 {
	return t.damage[defence.shields&maxShieldRate][attack.skulls&maxSkullRate] & maxRate
}

// faceCounts holds a byte for each die, the best in the highest, so that one multiplication sums it over a pool.
type faceCounts uint64

// maxFaceCount keeps such a sum within its byte for the largest pool that is forecast.
const maxFaceCount, maxForecastDice = 17, 15

func (c faceCounts) over(dice pool) int { return int(uint64(dice) * uint64(c) >> 56) }

func (c *faceCounts) set(d die, n int) { *c |= faceCounts(min(n, maxFaceCount)) << (56 - 8*d) }

// diceMeans counts the symbols and blanks on the six faces of each die.
type diceMeans struct{ skulls, shields, bolts, blanks faceCounts }

// prepareMeans works out each die's roll in Marshes and elsewhere.
func (c *compiler) prepareMeans() {
	c.tables = sharedMeanTables()
	for d := range die(c.diceCount) {
		for i, rolled := range [...]die{d, c.dice[d].inMarshes} {
			m, faces := &c.means[i], &c.dice[rolled]
			m.skulls.set(d, int(faces.sixths.skulls))
			m.shields.set(d, int(faces.sixths.shields))
			m.bolts.set(d, int(faces.sixths.bolts))
			m.blanks.set(d, faces.blanks)
		}
	}
}

// meanRoll returns the rates of a pool once up to some blanks are rerolled.
func (r *rules) meanRoll(m *diceMeans, dice pool, rerolls int) rates {
	rerolled := r.tables.rerolled[min(rerolls, maxStack)&maxStack][m.blanks.over(dice)&127]
	share := whole + int(uint32(rerolled)/uint32(max(1, dice.size())))
	return ratesOf((2*m.skulls.over(dice)*share+whole/2)>>8, (2*m.shields.over(dice)*share+whole/2)>>8)
}

// prepareFirepower works out an enemy's rolls on each terrain and at each Threat.
func (c *compiler) prepareFirepower(f *foeRules) {
	power := c.steps[f.godpower].gist
	meanRoll := func(dice pool, rerolls, round int, ground terrain) rates {
		dice = c.onGround(dice, round, ground).top(maxForecastDice)
		mean, bolts := c.meanRoll(&c.means[0], dice, rerolls), 2*c.means[0].bolts.over(dice)
		if f.limit != unlimited {
			bolts = (bolts*16 + 8) / (16 + bolts) // near the chance of at least one
		}
		return ratesOf(int(mean.skulls)+bolts*power.skulls, int(mean.shields)+bolts*power.shields)
	}
	for ground := range terrain(terrainCount) {
		for threat := 1; threat <= trackLength; threat++ {
			archers := f.dice[archeryRound][threat] + f.inBadlands*pool(kit.OneIf(ground == badlands))
			f.firepower[ground][threat] = firepower{meanRoll(archers, f.rerolls+woodsRerolls*kit.OneIf(ground == woods), archeryRound, ground),
				meanRoll(f.dice[clashRound][threat], f.rerolls, clashRound, ground)}
		}
	}
}

// force is an army on some terrain, with flags for what helps it.
type force uint32

const (
	withItems force = 1 << (4*maxKinds + iota)
	withTower
	withWall
	groundShift = 28
)

func (f force) army() army { return army(f % withItems) }

func (f force) ground() terrain { return terrain(f >> groundShift) }

func (r *rules) firepowerOf(faction *factionRules, ours force, aid *perks, rerolls int) firepower {
	units, ground := ours.army(), ours.ground()
	means, tower := &r.means[kit.OneIf(ground == marshes)], r.towerDie*pool(ours/withTower%2)
	shooting := faction.diceOf((units & faction.shooters[ground]).top(stackLimit)) + tower + aid.archery
	if ground == highlands {
		shooting = diceOf(shooting.best(), kit.OneIf(shooting != 0))
	}
	fighting := faction.diceOf(units.top(stackLimit)) + tower + r.wallDie*pool(ours/withWall%2) + aid.clash
	return firepower{r.meanRoll(means, shooting, rerolls+woodsRerolls*kit.OneIf(ground == woods)), r.meanRoll(means, fighting, rerolls)}
}

// forecast is how a combat is likely to go.
type forecast struct {
	// win is the chance that the enemy is destroyed and bleed that any Unit is lost, in percent.
	win, bleed int
	// losses is the mean number of Units lost and damage the mean damage dealt, in hundredths.
	losses, damage int
}

func (r *rules) forecast(faction *factionRules, attackers force, aid *perks, enemy *foeRules, strength int) forecast {
	ours := r.firepowerOf(faction, attackers, aid, int(aid.rerolls))
	theirs := enemy.firepower[attackers.ground()][min(strength, trackLength)]
	if enemy.copies {
		theirs = r.firepowerOf(faction, attackers, aid, 0)
	}
	if enemy.noShields {
		ours.archery.shields, ours.clash.shields = 0, 0
	}
	t, units, strength := r.tables, attackers.army().size(), min(strength, maxStack)
	d := t.duelOf(units, t.against(ours.clash, theirs.clash), strength, t.against(theirs.clash, ours.clash))
	if enemy.noArchery {
		ours.archery, theirs.archery = rates{}, rates{}
	}
	v := d.afterArchery(units, strength, &t.volleys[t.against(ours.archery, theirs.archery)], &t.volleys[t.against(theirs.archery, ours.archery)])
	return forecast{win: (v.lane(winLane)*100 + 127) / 255, bleed: 100 - v.lane(unhurtLane)*100/255,
		losses: max(0, 100*units-v.lane(unitsLane)*100/16), damage: max(0, 100*strength-v.lane(enemyLane)*100/16)}
}
