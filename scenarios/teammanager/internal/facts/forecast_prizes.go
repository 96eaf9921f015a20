package facts

import (
	"slices"

	"github.com/augur/augur/scenarios/teammanager/internal/board"
	"github.com/augur/augur/scenarios/teammanager/internal/content"
	"github.com/augur/augur/sim"
)

// value is a payout as the facts count it, in hundredths. A draft counts as one card however many are drawn; the
// others drawn are spares.
type value struct{ fans, contracts, stars, teamUpgrades, staffUpgrades, spares, cards, power int }

func (v value) plus(other value, n int) value {
	return value{v.fans + other.fans*n, v.contracts + other.contracts*n, v.stars + other.stars*n,
		v.teamUpgrades + other.teamUpgrades*n, v.staffUpgrades + other.staffUpgrades*n, v.spares + other.spares*n,
		v.cards + other.cards*n, v.power + other.power*n}
}

func (v value) over(n int) value {
	return value{v.fans / n, v.contracts / n, v.stars / n, v.teamUpgrades / n, v.staffUpgrades / n, v.spares / n,
		v.cards / n, v.power / n}
}

func valueOfReward(r content.Reward) value {
	v := value{100 * r.Fans, 100 * r.Contracts, 100 * min(1, r.Stars), 100 * min(1, r.TeamUpgrades),
		100 * min(1, r.StaffUpgrades), 0, 0, 0}
	v.spares = 100*(r.Stars+r.TeamUpgrades+r.StaffUpgrades) - v.stars - v.teamUpgrades - v.staffUpgrades
	if r.Text != nil {
		return v.plus(valueOfText(r.Text.Once), 1)
	}
	return v
}

// valueOfPayout counts a choice as half of each side, or in the last week as the only side that scores.
func valueOfPayout(payout content.Payout, lastWeek bool) (sum value) {
	scores := func(r content.Reward) bool { return r.Fans+r.Contracts > 0 || r.Text != nil }
	scoringOnly, sides := lastWeek && slices.ContainsFunc(payout, scores), 0
	for _, r := range payout {
		if !scoringOnly || scores(r) {
			sum = sum.plus(valueOfReward(r), 1)
			sides++
		}
	}
	return sum.over(max(1, sides))
}

// stage is what the worth of a payout depends on.
type stage struct {
	weeksLeft int
	poolEmpty bool
}

func (d *Describer) stage() stage {
	return stage{min(d.WeeksLeft(), d.Content.Weeks-1), d.ContractsLeft() == 0}
}

func (s stage) index() int {
	if s.poolEmpty {
		return 2*s.weeksLeft + 1
	}
	return 2 * s.weeksLeft
}

func (v value) facts(c *content.Content, when stage) [10]sim.Amount {
	if when.poolEmpty {
		v.fans, v.contracts = v.fans+v.contracts*c.Contracts.EmptyPoolFans, 0
	}
	return [...]sim.Amount{amount(Fans, v.fans), amount(Contracts, v.contracts), amount(Stars, v.stars),
		amount(TeamUpgrades, v.teamUpgrades), amount(StaffUpgrades, v.staffUpgrades),
		amount(StarWeeks, v.stars*when.weeksLeft), amount(UpgradeWeeks, (v.teamUpgrades+v.staffUpgrades)*when.weeksLeft),
		amount(SpareDraws, v.spares), amount(CardsDrawn, v.cards), amount(TextPower, v.power)}
}

// cardValue is what a matchup's card pays for being there, by zone; what coming second adds to that; and what
// coming first adds to both.
type cardValue struct {
	entry         [board.Zones]value
	second, first value
}

func valueOfCard(c *content.Content, id content.MatchupCardID, lastWeek bool) cardValue {
	card := &c.MatchupCards[id]
	pays := func(slot content.PayoutSlot) value { return valueOfPayout(card.Payouts[slot], lastWeek) }
	if !card.Tournament {
		return cardValue{entry: [...]value{pays(content.LeftPayout), pays(content.RightPayout)},
			first: pays(content.CentrePayout)}
	}
	win, runnerUp, lose := pays(content.WinPayout), pays(content.RunnerUpPayout), pays(content.LosePayout)
	if c.Managers == 2 {
		runnerUp = lose
	}
	return cardValue{entry: [board.Zones]value{lose}, second: runnerUp.plus(lose, -1), first: win.plus(runnerUp, -1)}
}

func valueOfMeanHighlight(c *content.Content, lastWeek bool) cardValue {
	var zones, centres value
	cards := c.HighlightDeck.Len()
	for i := range cards {
		card := valueOfCard(c, c.HighlightDeck.At(i), lastWeek)
		zones, centres = zones.plus(card.entry[board.Left], 1).plus(card.entry[board.Right], 1), centres.plus(card.first, 1)
	}
	zone := zones.over(board.Zones * cards)
	return cardValue{entry: [...]value{zone, zone}, first: centres.over(cards)}
}

// prizes is a cardValue as bundles of facts.
type prizes struct {
	entry [board.Zones]sim.Bundle
	// loneEntry is what being there pays a team that nobody can oppose.
	loneEntry, runnerUp, winAlone, winAgainstRival sim.Bundle
	// These are what first place, second place and each zone add, in hundredths of a fan.
	winWorth, runnerUpWorth int
	zoneWorth               [board.Zones]int
}

func (t *Tables) workOutPrizes(c *content.Content) {
	t.prizes, t.meanHighlight = make([][]prizes, 2*c.Weeks), make([]prizes, 2*c.Weeks)
	for weeksLeft := range c.Weeks {
		for _, when := range []stage{{weeksLeft, false}, {weeksLeft, true}} {
			i, lastWeek := when.index(), weeksLeft == 0
			for id := range c.MatchupCards {
				t.prizes[i] = append(t.prizes[i],
					t.bundlePrizes(c, valueOfCard(c, content.MatchupCardID(id), lastWeek), when))
			}
			t.meanHighlight[i] = t.bundlePrizes(c, valueOfMeanHighlight(c, lastWeek), when)
		}
	}
}

func (t *Tables) bundlePrizes(c *content.Content, card cardValue, when stage) prizes {
	bundle := func(v value, more ...sim.Amount) sim.Bundle {
		amounts := v.facts(c, when)
		return t.bundles.New(append(amounts[:], more...)...)
	}
	left, right, first := card.entry[board.Left], card.entry[board.Right], card.first
	icons := first.fans + first.contracts + first.stars + first.teamUpgrades + first.staffUpgrades
	worth := func(v value) int {
		contractFans := t.contractFans
		if when.poolEmpty {
			contractFans = c.Contracts.EmptyPoolFans
		}
		return v.fans + v.contracts*contractFans + half((v.stars+v.teamUpgrades+v.staffUpgrades)*when.weeksLeft)
	}
	return prizes{
		winWorth:        worth(first),
		runnerUpWorth:   worth(card.second),
		zoneWorth:       [...]int{worth(left), worth(right)},
		entry:           [...]sim.Bundle{bundle(left), bundle(right)},
		loneEntry:       bundle(left.plus(right, 1)),
		runnerUp:        bundle(card.second),
		winAlone:        bundle(first, amount(WinChance, 100)),
		winAgainstRival: bundle(first, amount(WinChance, 100), amount(Denied, icons/(c.Managers-1))),
	}
}
