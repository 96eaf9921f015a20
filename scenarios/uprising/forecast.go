package uprising

// A forecast takes the mean Skulls and Shields of both sides' dice, with terrain, defences, cards and
// Godpowers, and solves the duel that they make. It leaves out Druids and Aether.

// rates are the mean Skulls and Shields of a roll, in hundredths.
type rates struct{ skulls, shields int32 }

func (a *rates) add(b rates, times int) {
	a.skulls += b.skulls * int32(times)
	a.shields += b.shields * int32(times)
}

// against returns the rate of damage, for a duel. A Shield is wasted when there is no Skull for it to stop.
func (a rates) against(defence rates) int {
	if a.skulls == 0 {
		return 0
	}
	net := a.skulls
	if defence.shields > 0 {
		net -= defence.shields * a.skulls * a.skulls / (a.skulls*a.skulls + defence.shields*a.skulls/2 + 3000)
	}
	return min(maxRate, max(1, int(net*rateSteps+50)/100))
}

// firepower is what a side, or a part of it, rolls in Archery and in Clash.
type firepower [2]rates

// terrainCount counts the kinds of terrain.
const terrainCount = int(badlands) + 1

// meansOf returns a pool's rates and mean Bolts, and how many blanks it shows, in hundredths.
func (r *rules) meansOf(dice pool) (mean rates, bolts, blanks int32) {
	for d := range dice.each {
		die := &r.dice[d]
		mean.add(rates{int32(die.sixths.skulls), int32(die.sixths.shields)}, 100)
		bolts, blanks = bolts+100*int32(die.sixths.bolts), blanks+100*die.blanks
	}
	return rates{mean.skulls / dieFaces, mean.shields / dieFaces}, bolts / dieFaces, blanks / dieFaces
}

// rerolled returns rates once up to n blanks are rerolled, from some dice that show so many on average.
func (a rates) rerolled(n, dice int, blanks int32) rates {
	if n == 0 || blanks == 0 {
		return a
	}
	// This is near the mean of the lesser of n and the blanks shown.
	most := int32(100 * n)
	used := min(blanks, most*blanks*9/(5*(most+blanks)+2*max(most-blanks, blanks-most)))
	gain := used / int32(dice)
	return rates{a.skulls + a.skulls*gain/100, a.shields + a.shields*gain/100}
}

// prepareFirepower works out an enemy's rolls on each terrain and at each Threat.
func (c *compiler) prepareFirepower(f *foeRules) {
	power := c.steps[f.godpower].gist
	for ground := range terrain(terrainCount) {
		for threat := 1; threat <= trackLength; threat++ {
			for round := range f.dice {
				dice, rerolls := f.dice[round][threat], f.rerolls
				if round == archeryRound {
					dice += f.inBadlands * pool(count(ground == badlands))
					rerolls += woodsRerolls * count(ground == woods)
				}
				dice = c.onGround(dice, round, ground)
				mean, bolts, blanks := c.meansOf(dice)
				if f.limit != unlimited {
					bolts = bolts * 100 / (100 + bolts*3/4) // near the chance of at least one
				}
				mean = mean.rerolled(rerolls, dice.size(), blanks)
				f.firepower[ground][threat][round] = rates{mean.skulls + bolts*int32(min(power.skulls, 9)), mean.shields + bolts*int32(min(power.shields, 9))}
			}
		}
	}
}

// prepareMeans works out each die's roll in Marshes and elsewhere.
func (c *compiler) prepareMeans() {
	for d := range die(c.diceCount) {
		for i, dice := range [...]pool{diceOf(d, 1), c.marshy(diceOf(d, 1))} {
			m := &c.means[i][d]
			m.rates, _, m.blanks = c.meansOf(dice)
		}
	}
}

// dieMeans is a die's mean roll, in hundredths.
type dieMeans struct {
	rates
	blanks int32
}

func (r *rules) playerRates(dice pool, rerolls int, ground terrain) rates {
	means := &r.means[count(ground == marshes)]
	var sum dieMeans
	for rest := dice; rest != 0; rest &^= diceOf(rest.best(), 0xff) {
		m, n := &means[rest.best()%maxDice], rest.count(rest.best())
		sum.add(m.rates, n)
		sum.blanks += m.blanks * int32(n)
	}
	return sum.rerolled(rerolls, dice.size(), sum.blanks)
}

// host is a player's side of a combat.
type host struct {
	faction     *factionRules
	army        army
	aid         *perks
	ground      terrain
	tower, wall bool
}

func (r *rules) firepowerOf(h *host) (fire firepower) {
	rerolls, tower := int(h.aid.rerolls), r.towerDie*pool(count(h.tower))
	fire[clashRound] = r.playerRates(h.faction.unitDice(h.army, clashRound, h.ground)+tower+r.wallDie*pool(count(h.wall))+h.aid.clash, rerolls, h.ground)
	if dice := h.faction.unitDice(h.army, archeryRound, h.ground) + tower + h.aid.archery; dice != 0 {
		if h.ground == highlands {
			dice = dice.top(1)
		}
		fire[archeryRound] = r.playerRates(dice, rerolls+woodsRerolls*count(h.ground == woods), h.ground)
	}
	return fire
}

// forecast is how a combat is likely to go.
type forecast struct {
	// win is the chance that the enemy is destroyed and bleed that any Unit is lost, in percent.
	win, bleed int
	// losses is the mean number of Units lost and damage the mean damage dealt, in hundredths.
	losses, damage int
}

func (r *rules) forecast(h *host, enemy *foeRules, strength int) forecast {
	ours, theirs := r.firepowerOf(h), enemy.firepower[h.ground][min(strength, trackLength)]
	if enemy.copies {
		bare := *h
		bare.aid = &perks{archery: h.aid.archery, clash: h.aid.clash}
		theirs = r.firepowerOf(&bare)
	}
	if enemy.noShields {
		ours[archeryRound].shields, ours[clashRound].shields = 0, 0
	}
	units, strength := h.army.size(), min(strength, maxStack)
	d := duelOf(units, ours[clashRound].against(theirs[clashRound]), strength, theirs[clashRound].against(ours[clashRound]))
	var v verdict
	if enemy.noArchery || ours[archeryRound].skulls+theirs[archeryRound].skulls == 0 {
		v = d.clash(units, strength)
	} else {
		all := spreads()
		v = d.round(units, strength, &all[ours[archeryRound].against(theirs[archeryRound])], &all[theirs[archeryRound].against(ours[archeryRound])], false)
	}
	return forecast{win: (v.lane(winLane)*100 + 127) / 255, bleed: 100 - v.lane(unhurtLane)*100/255,
		losses: max(0, 100*units-v.lane(unitsLane)*100/16), damage: max(0, 100*strength-v.lane(enemyLane)*100/16)}
}

// forecastMemo remembers recent forecasts, since most moves of a turn weigh the same few combats.
type forecastMemo [512]struct {
	question       uint64
	archery, clash pool
	forecast       [4]int16
}

func (s *state) recallForecast(m *matchup) forecast {
	question := uint64(m.army) | uint64(m.faction.row)<<24 | uint64(m.foe.troop)<<30 | uint64(m.foe.foe)<<32 | uint64(m.strength)<<40 |
		uint64(m.ground)<<48 | uint64(count(m.tower))<<52 | uint64(count(m.wall))<<53 | uint64(m.aid.rerolls)<<54
	known := &s.forecasts[(question+uint64(m.aid.clash>>20))*scatter>>55]
	if known.question != question || known.archery != m.aid.archery || known.clash != m.aid.clash {
		f := s.rules.forecast(&m.host, s.rules.enemyOf(m.foe), m.strength)
		known.question, known.archery, known.clash = question, m.aid.archery, m.aid.clash
		known.forecast = [...]int16{int16(f.win), int16(f.bleed), int16(f.losses), int16(f.damage)}
	}
	return forecast{int(known.forecast[0]), int(known.forecast[1]), int(known.forecast[2]), int(known.forecast[3])}
}
func (p pool) count(d die) int { return int(uint8(p >> (8 * d))) }
