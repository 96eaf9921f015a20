package facts

import (
	"github.com/augur/augur/scenarios/uprising/internal/board"
	"github.com/augur/augur/scenarios/uprising/internal/content"
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/cards"
	"github.com/augur/augur/sim/kit"
)

// caches is what holds from one decision to the next, until play marks a change.
type caches struct {
	race race
	// enemiesKnown says that the next five hold.
	enemiesKnown bool
	// attackable are the hostile hexes that are worth a Command: explored, and not the Capital.
	hostile, cardHexes, attackable board.Hexes
	leader                         content.Side
	courses                        courses
	// combats holds those weighed for one seat.
	combats weighedCombats
	// quests holds those that each Hero has weighed with its present cards.
	questsWeighed [content.MaxPlayers]content.Cards
	quests        [content.MaxPlayers][content.MaxDeck]weighedQuest
	// edges holds that of each seat's forces, without and with its Hero.
	edges [content.MaxPlayers][2]uint8
	// forecasts and rolls never go out of date.
	forecasts [1 << forecastBits]knownForecast
	rolls     [1 << rollBits]rollOdds
}

// weighedQuest is the chance to solve a Quest, in percent, and what a try is expected to bring.
type weighedQuest struct {
	chance int
	brings cards.Outlook
}

// courses is where the enemy cards are heading in the coming Nemesis phase, if nothing stops them.
type courses struct {
	// menaced holds the hexes that cards are on course for, and firstThere the first to get to each.
	menaced    board.Hexes
	firstThere [board.MaxHexes]content.FoeID
	// havenPoints is the VP that the Havens on a card's course would still score.
	havenPoints [content.MaxFoes]int
	// watched holds the hexes whose Units could turn a card aside.
	watched board.Hexes
	// luring holds the hexes to which a new Haven would turn a card.
	luring board.Hexes
}

// noteChanges forgets what no longer holds.
func (d *Describer) noteChanges() {
	changes := d.TakeChanges()
	if changes.Table {
		d.race.known, d.enemiesKnown = false, false
		for seat := range changes.Perks.All {
			d.questsWeighed[seat] = 0
			d.countEdges(seat)
		}
	} else if changes.Stacks&d.courses.watched != 0 {
		d.enemiesKnown = false
	}
	// Such a boost may turn on anything, and play marks no change for it.
	if d.Shifting&cachedTraits != 0 {
		d.race.known, d.enemiesKnown, d.questsWeighed[d.seat] = false, false, 0
	}
}

const cachedTraits = content.AttributeTraits | 1<<content.TraitHavenPoints | 1<<content.TraitQuestPoints | 1<<content.TraitBounty

// edgeTwelfths is how much of what cards add tells in a duel, since many turn dice that would not have changed the round.
const edgeTwelfths = 7

func (d *Describer) countEdges(seat sim.Actor) {
	if d.Code.Awaits&content.WithFoe == 0 && !d.Code.Boosted.Has(content.TraitRerolls) || int(seat) >= d.Players {
		return
	}
	p, alone, withHero := &d.Seats[seat], 0, 0
	for feat := range p.FaceUpFeats().All {
		s := &d.tables.feats[p.Hero][feat]
		alone, withHero = alone+s.edge-s.edgeWithHero, withHero+s.edge
	}
	for quest := range p.FaceUpKept().All {
		s := &d.tables.quests[quest].kept
		alone, withHero = alone+s.edge-s.edgeWithHero, withHero+s.edge
	}
	for item := range p.UsableItems.All {
		withHero += d.tables.items[item].edge
	}
	for i, edge := range [...]int{alone, withHero} {
		d.edges[seat][i] = uint8(max(0, min(edge*edgeTwelfths/100, maxMeanSkulls)))
	}
}

func (d *Describer) surveyEnemies() {
	if known := &d.combats; !d.enemiesKnown || known.seat != d.seat {
		known.seat, known.attacked, known.defended = d.seat, 0, 0
	}
	if !d.enemiesKnown {
		d.enemiesKnown, d.hostile, d.cardHexes, d.leader = true, d.Hostile(), d.CardHexes(), d.leadingEnemy()
		d.attackable = d.hostile & d.Explored &^ kit.Only(d.Capital)
		d.followCards()
	}
}

// weakerThanHavens returns those of a card's ways on that hold fewer Units than every Haven among them.
func (d *Describer) weakerThanHavens(ways board.Hexes) board.Hexes {
	if ways&d.Havens == 0 {
		return ways
	}
	fewest := d.UnitsAt((ways & d.Havens).Least(d.UnitsAt).First())
	for h := range ways.All {
		if d.UnitsAt(h) >= fewest {
			ways.Remove(h)
		}
	}
	return ways
}

// lookAhead is the most activations of a card that a player follows.
const lookAhead = 3

func (d *Describer) followCards() {
	c := &d.courses
	c.menaced, c.watched, c.luring = 0, 0, 0
	for id := range (d.FoesInPlay &^ kit.Only(d.Kraken)).All {
		var passed board.Hexes
		at, points := d.Enemies[id].At, 0
		for left := min(d.ActivationsDue(id), lookAhead); left > 0; left-- {
			next := d.WaysOn(id, at)
			if next == 0 {
				break
			}
			if next.Rest() != 0 {
				c.watched |= next
				c.luring |= d.weakerThanHavens(next &^ passed)
				next = d.Preferred(next, d.Foes[id].Side, passed)
				if left > 1 && d.Foes[id].Side == content.Chaos {
					// The players break a tie, and lead a Horde past their Havens if they can.
					next = next.Least(func(h board.Hex) int { return kit.OneIf(d.havensAfter(h)&^passed != 0) })
				}
			}
			if at = next.First(); (d.Havens &^ passed).Has(at) {
				points += d.HavenWorth(d.Spaces[at].Owner, at) * d.scorings
			}
			if passed.Add(at); !c.menaced.Has(at) {
				c.menaced.Add(at)
				c.firstThere[at] = id
			}
		}
		c.havenPoints[id] = points
	}
}
