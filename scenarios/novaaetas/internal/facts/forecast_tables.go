package facts

import (
	"github.com/augur/augur/scenarios/novaaetas/internal/board/grid"
	"github.com/augur/augur/scenarios/novaaetas/internal/content"
	"github.com/augur/augur/scenarios/novaaetas/internal/play"
	"github.com/augur/augur/sim"
)

// Forecasts holds the odds that never change in a scenario. All its games share it.
type Forecasts struct {
	// Figures for a Hero go by the dice that Injuries take, and then by seat.
	heroes [2][content.MaxHeroes]heroForecasts
	// spent takes the place of deck once the last card is resolved.
	deck, spent hazards
	// cardVampirism is what the Prey heals for each Wound that a card inflicts.
	cardVampirism int
}

// maxHits is the most that a Reaction Attack can have on the Marked Hero.
const maxHits = 15

type heroForecasts struct {
	bestCost int
	// boosts has what each set of Statuses adds to the best attack's damage.
	boosts [content.StatusSets]int
	// reactions goes by the Hits that no cover takes, and by Health left.
	reactions [maxHits + 1][maxHits + 2]defenseOdds
}

// defenseOdds gives an Attack's Wounds in hundredths, and its chance of a KO in percent.
type defenseOdds struct{ wounds, koChance int }

// hazards is what the deck as a whole threatens: what a player knows of it without recalling its order.
type hazards struct {
	longestPush int
	heroes      [2][content.MaxHeroes]heroHazards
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

func (d *Describer) hazardsOf(who sim.Actor) *heroHazards {
	return &d.hazards().heroes[d.DiceLost(who)][who]
}

func (d *Describer) forecastsOf(who sim.Actor) *heroForecasts {
	return &d.forecasts.heroes[d.DiceLost(who)][who]
}

// tested is a Hero who rolls so many dice fewer.
type tested struct {
	*content.Content
	who      sim.Actor
	diceLost int
}

// NewForecasts works out those of a scenario.
func NewForecasts(c *content.Content) *Forecasts {
	fc := &Forecasts{deck: hazards{longestPush: c.LongestPush}}
	if c.VampirismOnCards {
		fc.cardVampirism = c.PreyCard.Vampirism
	}
	for who := range c.Everyone.All {
		if fc.rateHero(tested{c, who, 0}); c.Injury == content.InjuryCostsDie {
			fc.rateHero(tested{c, who, 1})
		}
	}
	return fc
}

func (fc *Forecasts) rateHero(t tested) {
	h, deck, spent := &fc.heroes[t.diceLost][t.who], &fc.deck.heroes[t.diceLost][t.who], &fc.spent.heroes[t.diceLost][t.who]
	h.rateBestAttack(t)
	h.rateReactions(t)
	for _, card := range t.Deck {
		for _, e := range card.Effects {
			if e.Attack != content.Reaction {
				deck.addAttack(t, &e)
			}
		}
	}
	for _, own := range []*heroHazards{deck, spent} {
		own.koChance[0] = 100
		own.tabulateCures(t.Party[t.who].Health)
	}
}

func (h *heroForecasts) rateBestAttack(t tested) {
	a := t.Party[t.who].Best
	if a == nil {
		return
	}
	usual := max(1, a.Dice-t.diceLost)
	h.bestCost = a.Cost
	for i := range h.boosts {
		held, dice := content.Status(i), usual
		if held.Has(content.Advantaged) {
			dice += t.AdvantagedDice
		}
		// A reroll falls short of another die only where every die succeeds.
		if held.Has(content.Lucky) {
			dice++
		}
		h.boosts[i] = a.Odds(dice, held.Has(content.Blessed)).Damage - a.Odds(usual, false).Damage
	}
}

func (h *heroForecasts) rateReactions(t tested) {
	if !t.Party[t.who].Provokes || !t.PreyCard.Reacts {
		return
	}
	for hits := range h.reactions {
		for left := 1; left < len(h.reactions[hits]); left++ {
			mean, fatal := t.attackWays(&t.PreyAttacks[content.Reaction], hits, 0, left)
			h.reactions[hits][left] = defenseOdds{content.InParts(mean, 100), content.InParts(fatal, 100)}
		}
	}
}

func (own *heroHazards) addAttack(t tested, e *content.Effect) {
	a := &t.PreyAttacks[e.Attack]
	shield, _ := play.Cover(t.Content, &play.Model{Statuses: t.Party[t.who].Renews}, a)
	mean, _ := t.attackWays(a, a.Hits, shield, content.MaxHealth)
	if perCard := content.InParts(mean, 1000) * e.Share / 100 / len(t.Deck); e.Aimed {
		own.asTarget += perCard
	} else {
		for distance := range e.Radius() + 1 {
			own.byDistance[distance] += perCard
		}
	}
	for left := 1; left <= a.Hits; left++ {
		_, fatal := t.attackWays(a, a.Hits, shield, left)
		own.koChance[left] = max(own.koChance[left], content.InParts(fatal, 100))
	}
}

// attackWays returns the mean Wounds that an Attack inflicts on a Hero, and the chance that they are a KO.
func (t tested) attackWays(a *content.PreyAttack, hits, cover, healthLeft int) (mean, fatal int64) {
	dice := max(1, play.DefenseDice(t.Content, t.who, a)-t.diceLost)
	for successes, ways := range successWays(dice, a.Threshold) {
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
