package blackrose

import "github.com/augur/augur/sim/kit"

// harm forecasts damage on a model, and returns how much is placed.
func (fc *forecast) harm(g *guess, m modelID, n int) int {
	if m == imagined {
		fc.add(factDamage, n)
		fc.addHundredths(factDefeatPoints, n*plannedDamage)
		fc.progress(onDeals, nowhere, 0, n)
		return n
	}
	if !fc.inLodge.Has(m) || !fc.canHarm(&g.scope, g.actor, m) {
		return 0
	}
	earlier := int(g.dealt) * kit.OneIf(g.dealtTo == m)
	left := fc.healthLeft(m) - earlier
	if n = min(fc.softened(m, n), left, int(fc.pools[g.actor])); n <= 0 {
		return 0
	}
	g.dealtTo, g.dealt = m, uint8(earlier+n)
	g.hits++
	g.defeated += uint8(kit.OneIf(n == left))
	o := &fc.outlook
	switch {
	case fc.listing || fc.planning || fc.scale != 100 || earlier > 0 || n > memoDamage || g.actor != o.me:
		fc.wound(g.actor, m, earlier, n)
	case o.known.wounds[n-1].Has(m):
		fc.reuse(o.wounds[n-1][m])
	default:
		mark := fc.tally
		fc.wound(g.actor, m, 0, n)
		o.known.wounds[n-1] |= m.only()
		o.wounds[n-1][m] = fc.since(mark)
	}
	return n
}

// wound forecasts damage that fits on a model, after what the effect has dealt it earlier.
func (fc *forecast) wound(by actor, m modelID, earlier, n int) {
	damage, health := &fc.models[m].damage, fc.health(m)
	total := int(damage.total) + earlier
	fc.progress(onDeals, nowhere, 0, n)
	if m.isMage() {
		before := rank(&damage.of, by)
		before.mine += uint8(earlier)
		after := before
		after.mine += uint8(n)
		fc.add(factDamage, n)
		fc.stakes(factDefeatPoints, &defeatAwards, before, after, int32(total), int32(total+n), int32(health))
	} else {
		fc.add(factEvocationDamage, n)
		fc.progress(onHandlesEvocation, nowhere, 0, n)
	}
	if total+n == health {
		fc.fell(by, m)
	}
}

// fell forecasts what the last blow on a model brings.
func (fc *forecast) fell(by actor, m modelID) {
	r := fc.rules
	switch {
	case !m.isMage():
		fc.add(factEvocationKills, 1)
		fc.gains(kit.OneIf(m == servant) * r.servantPoints)
		fc.gains(kit.OneIf(m == servant && r.inForce[eternalGlory] && !fc.champion().Has(by)) * r.numbers[eternalGlory])
		if r.inForce[hunter] && fc.cardOf(m).family == beast {
			fc.mention(by, mentionAvatarCubes, 1)
		}
		fc.mention(by, mentionChampionTokens, kit.OneIf(m == servant))
	case m == r.avatarModel:
		fc.mention(by, mentionAvatarCubes, kit.OneIf(r.inForce[deathAndRebirth]))
		fc.mentioned(kit.OneIf(r.inForce[freeWill]) * r.mention.perDuality * int(maxDuality-fc.mages[by].duality))
		fallthrough
	default:
		fc.trophy(by)
	}
}

func (fc *forecast) trophy(by actor) {
	fc.add(factTrophies, 1)
	fc.mention(by, mentionFewestTrophies, -1)
}

// mention forecasts a change in a count, if it is the one that Honorable Mention ranks.
func (fc *forecast) mention(a actor, count mentionCount, change int) {
	m := &fc.rules.mention
	if m.count != count || change == 0 {
		return
	}
	counts := fc.mentionCounts()
	before := m.forRank(a, &counts)
	counts[a] = uint8(int(counts[a]) + change)
	fc.mentioned(m.forRank(a, &counts) - before)
	fc.add(factMentionSteps, change*m.payout.First)
}

// mentioned reports a change in Honorable Mention, which in the last round is as good as points.
func (fc *forecast) mentioned(change int) {
	if fc.add(factMention, change); fc.outlook.ending {
		fc.gains(change)
	}
}

func (fc *forecast) suffer(g *guess, n int) {
	left := fc.healthLeft(g.self) - int(g.suffered)
	if n = min(n, left); n <= 0 {
		return
	}
	g.suffered += uint8(n)
	if fc.add(factSelfDamage, n); n == left && g.self.isMage() {
		sheet := &fc.mages[g.self]
		fc.add(factSelfDefeat, 1)
		fc.mentioned(-fc.rules.mention.perDuality * int(sheet.duality))
		fc.mention(g.actor, mentionTrophiesLost, 1)
		fc.mention(g.actor, mentionAvatarCubes, -int(sheet.marks)*kit.OneIf(fc.rules.inForce[astralRecovery]))
	}
}

func (fc *forecast) convertDamage(g *guess, m modelID, n int) int {
	if m == imagined {
		// A plan counts on little more damage than there is now.
		most := 0
		for foes := fc.outlook.hostile & mageModels; foes != 0; foes &= foes - 1 {
			damage := &fc.models[foes.First()].damage
			most = max(most, int(damage.total-damage.of[g.actor]))
		}
		n = min(n, 3, most+1)
		fc.addHundredths(factConversions, 70*n)
		fc.addHundredths(factDefeatPoints, n*plannedDamage*2/3)
		return n
	}
	damage := &fc.models[m].damage
	if n = min(n, int(damage.total-damage.of[g.actor])); n == 0 || !m.isMage() || !fc.canHarm(&g.scope, g.actor, m) || g.defeated > 0 {
		return 0
	}
	earlier := int(g.dealt) * kit.OneIf(g.dealtTo == m)
	counts, total := damage.of, int32(damage.total)+int32(earlier)
	counts[g.actor] += uint8(earlier)
	before := rank(&counts, g.actor)
	fc.add(factConversions, n)
	fc.stakes(factDefeatPoints, &defeatAwards, before, fc.converted(counts, g.actor, before, n), total, total, int32(fc.health(m)))
	return n
}

func (fc *forecast) instability(g *guess, p place, n int) int {
	if fc.planning {
		if n <= 0 || g.target == noModel && !g.area {
			return 0
		}
		fc.add(factInstability, n)
		fc.addHundredths(factRoomPoints, n*plannedInstability)
		fc.progress(onPlaces, nowhere, 0, n)
		fc.progress(onUnsettles, nowhere, 0, n)
		return n
	}
	earlier := int(g.placed) * kit.OneIf(g.placedIn == p)
	if n = min(n, fc.space(p)-earlier, int(fc.pools[g.actor])); n <= 0 {
		return 0
	}
	g.placedIn, g.placed = p, uint8(earlier+n)
	cubes := &fc.rooms[p].instability
	before := rank(&cubes.of, g.actor)
	before.mine += uint8(earlier)
	after := before
	after.mine += uint8(n)
	fc.add(factInstability, n)
	fc.roomStakes(p, before, after, int(cubes.total)+earlier, n)
	fc.progress(onPlaces, p, 0, n)
	fc.progress(onUnsettles, p, 0, n)
	return n
}

func (fc *forecast) convertInstability(g *guess, p place, n int) int {
	if fc.planning {
		n = min(n, 3) * kit.OneIf(g.target != noModel || g.area)
		fc.addHundredths(factConversions, 70*n)
		fc.addHundredths(factRoomPoints, n*plannedInstability*2/3)
		return n
	}
	if !p.isRoom() {
		return 0
	}
	cubes := &fc.rooms[p].instability
	if n = min(n, int(cubes.total-cubes.of[g.actor]), int(fc.pools[g.actor])); n == 0 {
		return 0
	}
	before := rank(&cubes.of, g.actor)
	fc.add(factConversions, n)
	fc.roomStakes(p, before, fc.converted(cubes.of, g.actor, before, n), int(cubes.total), 0)
	fc.progress(onUnsettles, p, 0, n)
	return n
}
