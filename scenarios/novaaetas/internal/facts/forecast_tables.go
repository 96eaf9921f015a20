package facts

import (
	"github.com/augur/augur/scenarios/novaaetas/internal/board/atlas"
	"github.com/augur/augur/scenarios/novaaetas/internal/board/grid"
	"github.com/augur/augur/scenarios/novaaetas/internal/content"
	"github.com/augur/augur/scenarios/novaaetas/internal/play"
	"github.com/augur/augur/sim"
)

// Forecasts holds the odds that never change in a scenario. All its games share it.
type Forecasts struct {
	heroes [content.MaxHeroes]heroForecasts
	// spent takes the place of deck once the last card is resolved.
	deck, spent hazards
	// cardVampirism is what the Prey heals for each Wound that a card inflicts.
	cardVampirism int
}

// maxHits is the most that a Reaction Attack can have on the Marked Hero.
const maxHits = 15

type heroForecasts struct {
	bestCost int
	// ready has the best attack's odds by range, and boosts what each set of Statuses adds to its damage.
	ready  [atlas.OutOfRange + 1]*content.AttackOdds
	boosts [content.StatusSets]int
	// reactions goes by the Hits that no cover takes, and by Health left.
	reactions [maxHits + 1][maxHits + 2]defenseOdds
}

// defenseOdds gives an Attack's Wounds in hundredths, and its chance of a KO in percent.
type defenseOdds struct{ wounds, koChance int }

// hazards is what the deck as a whole threatens: what a player knows of it without recalling its order.
type hazards struct {
	longestPush int
	heroes      [content.MaxHeroes]heroHazards
}

// heroHazards gives Wounds in thousandths per card drawn, for a Hero whose armour is spent.
type heroHazards struct {
	// asTarget is what the Hero takes as the Target, and byDistance from areas around the Prey.
	asTarget   int
	byDistance [grid.MaxDistance + 1]int
	// koChance is the percent chance that the worst Attack knocks the Hero out, by Health left.
	koChance [content.MaxHealth + 1]int
	// cures goes by the Hero's Wounds, and by the dice of a heal.
	cures [][content.MaxDice + 1]cure
}

func (d *Describer) hazards() *hazards {
	if d.DeckSpent() {
		return &d.forecasts.spent
	}
	return &d.forecasts.deck
}

// NewForecasts works out those of a scenario.
func NewForecasts(c *content.Content) *Forecasts {
	fc := &Forecasts{deck: hazards{longestPush: c.LongestPush}}
	if c.VampirismOnCards {
		fc.cardVampirism = c.PreyCard.Vampirism
	}
	for who := range c.Everyone.All {
		fc.heroes[who].rateBestAttack(c, &c.Party[who])
		fc.heroes[who].rateReactions(c, who)
		for _, card := range c.Deck {
			for _, e := range card.Effects {
				if e.Attack != content.Reaction {
					fc.deck.heroes[who].addAttack(c, who, &e)
				}
			}
		}
		for _, own := range []*heroHazards{&fc.deck.heroes[who], &fc.spent.heroes[who]} {
			own.koChance[0] = 100
			own.tabulateCures(c.Party[who].Health)
		}
	}
	return fc
}

func (h *heroForecasts) rateBestAttack(c *content.Content, card *content.Hero) {
	none, a := new(content.AttackOdds), card.Best
	for distance := range h.ready {
		if h.ready[distance] = none; a != nil && distance <= a.Range {
			h.ready[distance] = a.Odds(a.Dice, false)
		}
	}
	if a == nil {
		return
	}
	h.bestCost = a.Cost
	for i := range h.boosts {
		held, dice := content.Status(i), a.Dice
		if held.Has(content.Advantaged) {
			dice += c.AdvantagedDice
		}
		// A reroll falls short of another die only where every die succeeds.
		if held.Has(content.Lucky) {
			dice++
		}
		h.boosts[i] = a.Odds(dice, held.Has(content.Blessed)).Damage - a.Odds(a.Dice, false).Damage
	}
}

func (h *heroForecasts) rateReactions(c *content.Content, who sim.Actor) {
	if !c.Party[who].Provokes || !c.PreyCard.Reacts {
		return
	}
	for hits := range h.reactions {
		for left := 1; left < len(h.reactions[hits]); left++ {
			mean, fatal := attackWays(c, who, &c.PreyAttacks[content.Reaction], hits, 0, left)
			h.reactions[hits][left] = defenseOdds{content.InParts(mean, 100), content.InParts(fatal, 100)}
		}
	}
}

func (own *heroHazards) addAttack(c *content.Content, who sim.Actor, e *content.Effect) {
	a := &c.PreyAttacks[e.Attack]
	shield, _ := play.Cover(c, &play.Model{Statuses: c.Party[who].Renews}, a)
	mean, _ := attackWays(c, who, a, a.Hits, shield, content.MaxHealth)
	if perCard := content.InParts(mean, 1000) * e.Share / 100 / len(c.Deck); e.Aimed {
		own.asTarget += perCard
	} else {
		for distance := range e.Radius() + 1 {
			own.byDistance[distance] += perCard
		}
	}
	for left := 1; left <= a.Hits; left++ {
		_, fatal := attackWays(c, who, a, a.Hits, shield, left)
		own.koChance[left] = max(own.koChance[left], content.InParts(fatal, 100))
	}
}

// attackWays returns the mean Wounds that an Attack inflicts on a Hero, and the chance that they are a KO.
func attackWays(c *content.Content, who sim.Actor, a *content.PreyAttack, hits, cover, healthLeft int) (mean, fatal int64) {
	for successes, ways := range successWays(play.DefenseDice(c, who, a), a.Threshold) {
		wounds := min(max(play.WoundsPast(a, hits, successes)-cover, 0), healthLeft)
		if mean += ways * int64(wounds); wounds == healthLeft {
			fatal += ways
		}
	}
	return mean, fatal
}

var waysByThreshold = func() (table [content.Sides + 1][content.MaxDice + 1][content.MaxDice + 1]int64) {
	for threshold := content.LowestThreshold; threshold <= content.Sides; threshold++ {
		byDice, failing := &table[threshold], int64(threshold-1)
		byDice[0][0] = content.Certain
		for dice := range content.MaxDice {
			for successes, ways := range byDice[dice][:dice+1] {
				byDice[dice+1][successes] += ways / content.Sides * failing
				byDice[dice+1][successes+1] += ways / content.Sides * (content.Sides - failing)
			}
		}
	}
	return table
}()

// successWays returns the ways, out of [content.Certain], to roll each number of successes.
func successWays(dice, threshold int) []int64 { return waysByThreshold[threshold][dice][:dice+1] }
