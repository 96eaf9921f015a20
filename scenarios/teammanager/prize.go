package teammanager

import (
	"math/bits"
	"slices"

	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/kit"
)

// prize is a payout as the facts count it, in hundredths. A draft counts as one card however many are
// drawn; the others drawn are spares.
type prize struct{ fans, contracts, stars, teamUpgrades, staffUpgrades, spares int32 }

func (p prize) plus(other prize, times int32) prize {
	return prize{p.fans + other.fans*times, p.contracts + other.contracts*times, p.stars + other.stars*times,
		p.teamUpgrades + other.teamUpgrades*times, p.staffUpgrades + other.staffUpgrades*times, p.spares + other.spares*times}
}

func (p prize) over(divisor int) prize {
	n := int32(divisor)
	return prize{p.fans / n, p.contracts / n, p.stars / n, p.teamUpgrades / n, p.staffUpgrades / n, p.spares / n}
}

func (r *reward) prize() prize {
	one := func(icons int) int32 { return int32(min(1, icons)) * 100 }
	p := prize{int32(r.fans) * 100, int32(r.contracts) * 100, one(r.stars), one(r.teamUpgrades), one(r.staffUpgrades), 0}
	p.spares = int32(r.stars+r.teamUpgrades+r.staffUpgrades)*100 - p.stars - p.teamUpgrades - p.staffUpgrades
	return p
}

// prize counts a choice as half of each side, or in the last week as the only side that scores.
func (p payout) prize(lastWeek bool) prize {
	var sum prize
	sides := 0
	for _, scoringOnly := range []bool{lastWeek, false} {
		for _, r := range p {
			if !scoringOnly || r.fans+r.contracts > 0 {
				sum = sum.plus(r.prize(), 1)
				sides++
			}
		}
		if sides > 0 {
			return sum.over(sides)
		}
	}
	return sum
}

// stage is what the worth of a payout depends on: twice the weeks left, plus 1 if no contract is left.
type stage uint8

func (s stage) weeksLeft() int  { return int(s / 2) }
func (s stage) poolEmpty() bool { return s%2 == 1 }

// updateStage follows the start of a week, and the last contract's going.
func (s *state) updateStage() {
	s.stage = stage(2*(s.rules.weeks-int(s.week)) + kit.OneIf(s.contractsLeft() == 0))
	for open := s.open; open != 0; open = open.rest() {
		x := s.matchup(open.first())
		x.stakes = s.rules.stakesOf(x.venue, s.stage)
	}
}

func (r *rules) stakesOf(venue uint8, when stage) stakes {
	return r.stakes[int(when)*len(r.venues)+int(venue)]
}

func (r *rules) factsOf(p prize, when stage) [8]sim.Amount {
	if when.poolEmpty() {
		p.fans, p.contracts = p.fans+p.contracts*int32(r.emptyPoolFans), 0
	}
	weeks := int32(when.weeksLeft())
	return [...]sim.Amount{
		{Fact: factFans, Amount: p.fans},
		{Fact: factContracts, Amount: p.contracts},
		{Fact: factStars, Amount: p.stars},
		{Fact: factTeamUpgrades, Amount: p.teamUpgrades},
		{Fact: factStaffUpgrades, Amount: p.staffUpgrades},
		{Fact: factStarWeeks, Amount: p.stars * weeks},
		{Fact: factUpgradeWeeks, Amount: (p.teamUpgrades + p.staffUpgrades) * weeks},
		{Fact: factSpareDraws, Amount: p.spares},
	}
}

// ladder is what a matchup's card pays for being there, by zone; what coming second adds to that; and
// what coming first adds to both.
type ladder struct {
	entry         [2]prize
	second, first prize
}

func (r *rules) ladderOf(v *venue, lastWeek bool) ladder {
	var p [len(v.payouts)]prize
	for i, payout := range v.payouts {
		p[i] = payout.prize(lastWeek)
	}
	if !v.isTournament {
		return ladder{entry: [2]prize{p[leftZone], p[rightZone]}, first: p[centrePayout]}
	}
	if r.managers == 2 {
		p[runnerUpPayout] = p[losePayout]
	}
	return ladder{[2]prize{p[losePayout]}, p[runnerUpPayout].plus(p[losePayout], -1), p[winPayout].plus(p[runnerUpPayout], -1)}
}

// meanLadder is that of the average Highlight.
func (r *rules) meanLadder(lastWeek bool) ladder {
	var zones, centres prize
	cards := r.highlightDeck.Len()
	for i := range cards {
		card := r.ladderOf(&r.venues[r.highlightDeck.At(i)], lastWeek)
		zones, centres = zones.plus(card.entry[leftZone], 1).plus(card.entry[rightZone], 1), centres.plus(card.first, 1)
	}
	return ladder{entry: [2]prize{zones.over(2 * cards), zones.over(2 * cards)}, first: centres.over(cards)}
}

// stakes is a ladder as bundles of facts. First place is given alone, then as taken from a rival.
type stakes struct {
	entry, first [2]sim.Bundle
	// loneEntry is what being there pays a team that nobody can oppose.
	loneEntry, second sim.Bundle
}

// stakesByStage bundles a card's ladder before the last week, and in it, for each stage of the season.
func (r *rules) stakesByStage(early, last ladder) []stakes {
	all := make([]stakes, 2*r.weeks)
	for i := range all {
		when, l := stage(i), &early
		if when.weeksLeft() == 0 {
			l = &last
		}
		bundle := func(p prize, won, denied int32) sim.Bundle {
			facts := r.factsOf(p, when)
			return r.bundles.New(append(facts[:], sim.Amount{Fact: factWinChance, Amount: won}, sim.Amount{Fact: factDenied, Amount: denied})...)
		}
		icons := l.first.fans + l.first.contracts + l.first.stars + l.first.teamUpgrades + l.first.staffUpgrades
		all[i] = stakes{
			entry:     [2]sim.Bundle{bundle(l.entry[leftZone], 0, 0), bundle(l.entry[rightZone], 0, 0)},
			first:     [2]sim.Bundle{bundle(l.first, 100, 0), bundle(l.first, 100, icons/int32(r.managers-1))},
			loneEntry: bundle(l.entry[leftZone].plus(l.entry[rightZone], 1), 0, 0),
			second:    bundle(l.second, 0, 0),
		}
	}
	return all
}

// bundleFacts lists ahead the facts that each matchup's card, and each player's, brings to a commit.
func (r *rules) bundleFacts() {
	r.stakes = make([]stakes, 2*r.weeks*len(r.venues))
	for i := range r.venues {
		v := &r.venues[i]
		for when, paid := range r.stakesByStage(r.ladderOf(v, false), r.ladderOf(v, true)) {
			r.stakes[when*len(r.venues)+i] = paid
		}
	}
	r.meanHighlight = r.stakesByStage(r.meanLadder(false), r.meanLadder(true))
	ballsPay := slices.ContainsFunc(r.balls, func(b ball) bool { return b.fans > 0 })
	known := map[tackler]*tackleTable{}
	for id := range r.cards {
		card := &r.cards[id]
		card.gained = r.bundleGain(card)
		for i := range card.sets {
			set := &card.sets[i]
			set.card = cardID(id)
			set.tackler = newTackler(card, card.abilities, card.standing, (card.standing-card.downed)*eighths)
			set.prospects = r.prospectsOf(set.tackler, known)
			set.passesThatCount, set.earnsByBall = min(set.passes, 2), set.passes > 0 && (card.carrierFans > 0 || ballsPay)
			for extra := range set.fresh {
				set.fresh[extra] = r.freshPlayer(card, set, int(set.cheats)*(1+extra))
			}
		}
	}
}

func (r *rules) freshPlayer(card *playerCard, set *skillSet, tokens int) freshPlayer {
	odds := &r.chances.tokens[tokens]
	fresh := freshPlayer{worth: odds.worth(card.standing), kept: odds.kept}
	var tackles, passes uint8
	for i := range card.sets {
		tackles, passes = max(tackles, card.sets[i].tackles), max(passes, card.sets[i].passes)
	}
	for othersInHand := range fresh.facts {
		fresh.facts[othersInHand] = r.bundles.New(
			sim.Amount{Fact: factFans, Amount: int32(odds.fans)},
			sim.Amount{Fact: factStarPower, Amount: int32(card.standing)},
			sim.Amount{Fact: factTackles, Amount: int32(set.tackles)},
			sim.Amount{Fact: factPasses, Amount: int32(set.passes)},
			sim.Amount{Fact: factSprints, Amount: int32(set.sprints) * int32(othersInHand)},
			sim.Amount{Fact: factCheats, Amount: int32(set.cheats)},
			sim.Amount{Fact: factTacklesForgone, Amount: int32(tackles - set.tackles)},
			sim.Amount{Fact: factPassesForgone, Amount: int32(passes - set.passes)})
	}
	return fresh
}

// bundleGain lists the facts of adding a card to a roster.
func (r *rules) bundleGain(card *playerCard) sim.Bundle {
	set := &card.sets[0]
	abilities := bits.OnesCount32(uint32(card.abilities&^bitesThrall)) + len(card.sets) - 1 + kit.OneIf(card.downedSkills != 0)
	return r.bundles.New(
		sim.Amount{Fact: factPowerGained, Amount: int32(card.standing)},
		sim.Amount{Fact: factDownedPowerGained, Amount: int32(card.downed)},
		sim.Amount{Fact: factTacklesGained, Amount: int32(set.tackles)},
		sim.Amount{Fact: factPassesGained, Amount: int32(set.passes)},
		sim.Amount{Fact: factSprintsGained, Amount: int32(set.sprints)},
		sim.Amount{Fact: factCheatsGained, Amount: int32(set.cheats)},
		sim.Amount{Fact: factAbilitiesGained, Amount: int32(abilities)})
}
