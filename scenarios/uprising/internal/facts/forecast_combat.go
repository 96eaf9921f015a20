package facts

import (
	"github.com/augur/augur/scenarios/uprising/internal/content"
	"github.com/augur/augur/scenarios/uprising/internal/play"
	"github.com/augur/augur/sim/kit"
)

// A forecast takes the mean Skulls and Shields of both sides' dice, with terrain, defences, cards and
// Godpowers, and solves the duel that they make. It leaves out Druids and Aether.

// forecast is how a combat is likely to go.
type forecast struct {
	// win is the chance that the enemy is destroyed, and anyLoss that a Unit is lost, in percent.
	win, anyLoss int
	// losses is the mean number of Units lost and damage the mean damage dealt, in hundredths.
	losses, damage int
}

// force is a player's Units on some terrain.
type force struct {
	units  content.Army
	ground content.Terrain
	help   help
	// edge is the Skulls that the triggers of its cards add to a Clash, in twelfths.
	edge uint8
}

type help uint8

const (
	withItems help = 1 << iota
	withTower
	withWall
)

// meanRoll is the mean Skulls and Shields of a roll, in twelfths.
type meanRoll struct{ skulls, shields uint8 }

const maxMeanSkulls, maxMeanShields = 127, 63

func meanOf(skulls, shields int) meanRoll {
	return meanRoll{uint8(min(skulls, maxMeanSkulls)), uint8(min(shields, maxMeanShields))}
}

// meanRolls is what a side rolls in each kind of round.
type meanRolls struct{ archery, clash meanRoll }

// perColour holds a byte for each colour, in the reverse order of a pool's, so that one multiplication sums it
// over the pool's dice.
type perColour uint64

// maxPerColour keeps such a sum within its byte for the largest pool that is forecast.
const maxPerColour, maxForecastDice = 17, 15

func (c perColour) in(dice content.Pool) int { return int(uint64(dice) * uint64(c) >> 56) }

func (c *perColour) set(colour, n int) { *c |= perColour(min(n, maxPerColour)) << (56 - 8*colour) }

// faceCounts counts the symbols and blanks on the six faces of each die.
type faceCounts struct{ skulls, shields, bolts, blanks perColour }

func (c *faceCounts) set(colour int, die *content.Die) {
	all, blanks := die.AllFaces(), 0
	for _, face := range die.Faces {
		blanks += kit.OneIf(face == content.Symbols{})
	}
	c.skulls.set(colour, all.Skulls)
	c.shields.set(colour, all.Shields)
	c.bolts.set(colour, all.Bolts)
	c.blanks.set(colour, blanks)
}

func (t *Tables) countFaces() {
	for colour, die := range t.Colours {
		t.usualFaces.set(colour, &die)
		t.marshFaces.set(colour, &t.Colours[die.InMarshes])
	}
}

// meanRoll returns that of a pool once up to some blanks are rerolled.
func (t *Tables) meanRoll(faces *faceCounts, dice content.Pool, rerolls int) meanRoll {
	rerolled := t.arithmetic.rerolled[min(rerolls, content.MaxRerolls)][faces.blanks.in(dice)]
	throws := whole + uint32(rerolled)/uint32(max(1, dice.Size()))
	twelfths := func(symbols perColour) int { return int((2*uint32(symbols.in(dice))*throws + whole/2) / whole) }
	return meanOf(twelfths(faces.skulls), twelfths(faces.shields))
}

func woodsRerolls(ground content.Terrain) int {
	return play.WoodsRerolls * kit.OneIf(ground == content.Woods)
}

func (t *Tables) prepareEnemyRolls() {
	for id := range t.enemyRolls {
		for ground := range content.TerrainKinds {
			for strength := 1; strength <= content.ThreatTrack; strength++ {
				t.enemyRolls[id][ground][strength] = meanRolls{t.enemyRoll(&t.Foes[id], strength, content.Archery, ground),
					t.enemyRoll(&t.Foes[id], strength, content.Clash, ground)}
			}
		}
	}
}

func (t *Tables) enemyRoll(foe *content.Foe, strength int, round content.Round, ground content.Terrain) meanRoll {
	dice, rerolls := foe.Dice[round][strength], foe.Rerolls
	if round == content.Archery {
		rerolls += woodsRerolls(ground)
		if ground == content.Badlands {
			dice += foe.BadlandsArcheryDice
		}
	}
	dice = play.OnGround(t.Content, dice, round, ground).Top(maxForecastDice)
	mean, bolts := t.meanRoll(&t.usualFaces, dice, rerolls), 2*t.usualFaces.bolts.in(dice)
	skulls, shields := t.godpowerSymbols(foe.Godpower)
	if foe.GodpowerLimit != content.OncePerBolt {
		bolts = (bolts*16 + 8) / (16 + bolts) // near the chance of at least one
	}
	return meanOf(int(mean.skulls)+bolts*skulls, int(mean.shields)+bolts*shields)
}

func (t *Tables) playerRolls(faction *content.Faction, ours force, perks *content.Perks, rerolls int) meanRolls {
	tower := t.TowerDie * content.Pool(kit.OneIf(ours.help&withTower != 0))
	wall := t.WallDie * content.Pool(kit.OneIf(ours.help&withWall != 0))
	archery := faction.DiceOf(play.Shooters(faction, ours.units, ours.ground)) + tower + perks.Dice[content.Archery]
	clash := faction.DiceOf(ours.units) + tower + wall + perks.Dice[content.Clash]
	faces := &t.usualFaces
	switch ours.ground {
	case content.Marshes:
		faces = &t.marshFaces
	case content.Highlands:
		archery = archery.Best()
	}
	return meanRolls{t.meanRoll(faces, archery, rerolls+woodsRerolls(ours.ground)), t.meanRoll(faces, clash, rerolls)}
}

func (t *Tables) forecast(
	faction *content.Faction, side force, perks *content.Perks, id content.FoeID, strength int,
) forecast {
	foe := &t.Foes[id]
	ours := t.playerRolls(faction, side, perks, perks.Rerolls)
	theirs := t.enemyRolls[id][side.ground][min(strength, content.ThreatTrack)]
	if foe.CopiesDice {
		theirs = t.playerRolls(faction, side, perks, 0)
	}
	ours.clash = meanOf(int(ours.clash.skulls)+int(side.edge), int(ours.clash.shields))
	if foe.FoeHasNoShields {
		ours.archery.shields, ours.clash.shields = 0, 0
	}
	if foe.SkipsArchery {
		ours.archery, theirs.archery = meanRoll{}, meanRoll{}
	}
	a, units, strength := t.arithmetic, side.units.Size(), min(strength, content.MaxStack)
	clash := a.duelOf(uint8(units), a.rate(ours.clash, theirs.clash), uint8(strength), a.rate(theirs.clash, ours.clash))
	end := clash.afterArchery(uint8(units), uint8(strength),
		&a.volleys[a.rate(ours.archery, theirs.archery)], &a.volleys[a.rate(theirs.archery, ours.archery)])
	win := (end.part(won)*100 + 127) / 255
	// Shields bunch the damage into fewer rounds than a duel's spreads do, so a winner is more often unhurt.
	unhurtPercent := end.part(unhurt) * 100 / 255
	unhurtPercent += max(0, min(unhurtPercent, win-unhurtPercent)) * min(int(ours.clash.shields), 12) / 36
	return forecast{win: win, anyLoss: 100 - unhurtPercent,
		losses: max(0, 100*units-end.part(unitsLeft)*100/16), damage: max(0, 100*strength-end.part(enemyLeft)*100/16)}
}
