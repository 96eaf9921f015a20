package uprising

import (
	"slices"
	"strings"

	"github.com/augur/augur/scenarios/uprising/internal/board"
	"github.com/augur/augur/scenarios/uprising/internal/content"
	"github.com/augur/augur/scenarios/uprising/internal/facts"
	"github.com/augur/augur/scenarios/uprising/internal/play"
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/kit"
)

// spoils is what the combats on a hex brought, in VP. The arrays go by enemy.
type spoils struct {
	won                          bool
	points                       int
	denied, prevented, graveyard [2]int
}

func (t *trial) spoilsOf(g *play.Game, h board.Hex) spoils {
	s := spoils{won: !g.Hostile().Has(h), points: playersPoints(g) - playersPoints(t.before)}
	s.denied[content.Empire] = when(t.before.Garrisoned.Has(h) && !g.Garrisoned.Has(h), t.scorings())
	for id := range (t.before.CardsOn[h] &^ g.FoesInPlay).All {
		foe := &g.Foes[id]
		s.denied[foe.Side] += when(!foe.ArchNemesis || g.NemesisScores, t.scorings())
		s.prevented[foe.Side] += t.scorings() * t.before.ActivationsDue(id)
	}
	for side, buried := range g.Seats[t.seat].Buried {
		s.graveyard[side] = when(t.own.Buried[side] == 0 && buried != 0, g.GraveyardPoints)
	}
	return s
}

func both(sides [2]int) int { return sides[content.Empire] + sides[content.Chaos] }

// spareCopy holds until the next is made.
func (t *trial) spareCopy(from *play.Game, luck sim.Luck) *play.Game {
	t.spare.CopyFrom(from)
	t.spare.Redeal(t.seat, luck)
	return t.spare
}

// passToScoring has everyone pass until this Chapter is scored.
func passToScoring(g *play.Game) *play.Game {
	if *g.Steps.Top() == barrier {
		g.Steps.Drop()
		g.Steps.Push(play.BuyPoints.By(0))
		g.Apply(sim.Move(play.Done))
	}
	// Resources are given so that there is a decision to stop at.
	g.Seats[0].Stock.Salt += g.PointPrice
	for turn := g.Turn(); !turn.Over() && g.Steps.Top().Kind() != play.BuyPoints; {
		turn = g.Apply(turn.Moves[0])
	}
	return g
}

// unopposed returns the table after this Chapter if the move is not made, no Units are about and only some cards act.
func (t *trial) unopposed(cards content.Foes) *play.Game {
	g := t.spareCopy(t.before, t.luck.Luck())
	for h := range g.Stacks.All {
		g.Seats[g.Spaces[h].Owner].Stacks = 0
		g.Spaces[h].Army, g.Spaces[h].Units = 0, 0
	}
	g.Stacks = 0
	for id := range (g.FoesInPlay &^ cards).All {
		g.Enemies[id].Tokens = 0
	}
	return passToScoring(g)
}

// saved returns the VP of the Havens that the cards on a hex are on course for.
func (t *trial) saved(h board.Hex) int {
	if t.before.CardsOn[h] == 0 {
		return 0
	}
	return t.scorings() * havenIncome(t.before, t.before.Havens&^t.unopposed(t.before.CardsOn[h]).Havens)
}

// samples is how often a combat or a Nemesis phase is played for a mean.
const samples = 10

// meanChange returns how much the move adds to a count after this Chapter's Scoring, in hundredths.
func (t *trial) meanChange(count func(*play.Game) int) (change int) {
	for range samples {
		luck := t.luck.Luck()
		change += count(passToScoring(t.spareCopy(t.done, luck)))
		change -= count(passToScoring(t.spareCopy(t.before, luck)))
	}
	return change * 100 / samples
}

func (l *claimList) attacks() {
	l.Exact(facts.Attack, (*trial).commands, func(t *trial) int {
		space := t.before.Spaces[t.to()]
		return kit.OneIf(space.Garrisons+space.Skeletons > 0 || t.before.FoesAt(t.to()) != 0)
	})
	attacks := func(t *trial) bool {
		return t.is(play.March, play.MarchWithHero) && t.attackable().Has(t.to()) && t.before.Kraken == content.NoFoe
	}
	claim := func(fact sim.Fact, truth func(*trial, spoils) int) {
		l.Forecast(fact, 0.1, attacks, func(t *trial) int { return 100 * truth(t, t.spoilsOf(t.done, t.to())) })
	}
	lost := func(t *trial) int { return -t.gained(t.fieldedCost) }
	claim(facts.WinChance, func(_ *trial, s spoils) int { return kit.OneIf(s.won) })
	claim(facts.Points, func(_ *trial, s spoils) int { return s.points })
	claim(facts.Denies, func(_ *trial, s spoils) int { return both(s.denied) })
	claim(facts.Prevents, func(_ *trial, s spoils) int { return both(s.prevented) })
	claim(facts.EnemyPoints, func(_ *trial, s spoils) int { return both(s.graveyard) })
	claim(facts.HurtsLeader, func(t *trial, s spoils) int {
		leader := t.leadingEnemy()
		return s.denied[leader] + s.prevented[leader] - s.graveyard[leader]
	})
	claim(facts.Gambles, func(t *trial, s spoils) int {
		return when(!s.won, t.before.LevyFor(t.seat, t.to(), play.Detachment{}).Coming.Size()*t.own.AP)
	})
	wounds := func(t *trial, _ spoils) (wounds int) {
		for id := range (t.before.CardsOn[t.to()] & t.done.FoesInPlay).All {
			wounds += int(t.before.Enemies[id].Threat) - int(t.done.Enemies[id].Threat)
		}
		return wounds
	}
	claim(facts.Wounds, wounds)
	claim(facts.IdleWounds, func(t *trial, s spoils) int { return when(!t.canFollowUp(), wounds(t, s)) })
	l.Exact(facts.Forlorn, attacks, func(t *trial) int {
		space := t.before.Spaces[t.to()]
		strength := int(space.Garrisons + space.Skeletons)
		for id := range t.before.CardsOn[t.to()].All {
			strength += int(t.before.Enemies[id].Threat)
		}
		coming := t.before.LevyFor(t.seat, t.to(), play.Detachment{}).Coming.Size()
		return kit.OneIf(strength > 2*(t.before.UnitsAt(t.to())+coming))
	})
	claim(facts.Losses, func(t *trial, _ spoils) int { return when(!t.before.LastChapter(), lost(t)) })
	claim(facts.FinalLosses, func(t *trial, _ spoils) int {
		return when(t.before.LastChapter() && t.own.AP > 0, lost(t))
	})
	l.Exact(facts.Enemy, func(t *trial) bool { return attacks(t) && t.before.CardsOn[t.to()].Len() == 1 },
		func(t *trial) int {
			return named(t.before.Foes[t.before.CardsOn[t.to()].First()].Name, t.before.InPlay.Enemies)
		})
	claim(facts.Saves, func(t *trial, s spoils) int { return when(s.won, t.saved(t.to())) })

	levy := func(t *trial, h board.Hex) content.Army { return t.before.LevyFor(t.seat, h, play.Detachment{}).Coming }
	guardedFaceDown := func(t *trial, h board.Hex) bool {
		return (t.before.Hostile() & t.reachOfStacks() &^ (t.before.Explored | t.before.Cursed)).Has(h)
	}
	l.Forecast(facts.NextSwing, 0.1, func(t *trial) bool {
		return t.preparesAttack() && t.gathers() > 0
	}, func(t *trial) int {
		return t.bestSwing(t.before.Reach(t.to())&t.attackable(), t.done.Spaces[t.to()].Army)
	})
	l.Forecast(facts.LaterSwing, 0.1, func(t *trial) bool {
		return t.is(play.MoveHero) && guardedFaceDown(t, t.Hex()) && t.canCommand(2)
	}, func(t *trial) int { return t.bestSwing(kit.Only(t.Hex()), levy(t, t.Hex())) })
	l.Forecast(facts.SiteSwing, 0.1, moves(play.PlaceUnit), func(t *trial) int {
		full := (t.before.Fielded(t.seat) + t.own.Reserve&t.faction().Basics).Top(content.StackLimit)
		return t.bestSwing(t.before.Reach(t.Hex())&t.attackable()&t.before.CardHexes(), full)
	})
}

// bestSwing sets an army down on each of some hostile hexes, and fights it out. It returns the best mean swing in
// hundredths of a VP, among the hexes where the army wins 60% of the time.
func (t *trial) bestSwing(among board.Hexes, army content.Army) (best int) {
	for h := range among.All {
		wins, swing := 0, 0
		for range samples {
			g := t.spareCopy(t.before, t.luck.Luck())
			space := &g.Spaces[h]
			space.Army, space.Units, space.Owner = army, uint8(army.Size()), t.seat
			g.Stacks.AddIf(h, army != 0)
			g.Seats[t.seat].Stacks.AddIf(h, army != 0)
			g.Steps.Queue(play.BuyPoints.By(0), play.Contest(h), barrier)
			g.Apply(sim.Move(play.Done))
			fight(g)
			s := t.spoilsOf(g, h)
			wins += kit.OneIf(s.won)
			swing += s.points + both(s.denied) + both(s.prevented) - both(s.graveyard)
		}
		swing += wins * t.saved(h)
		best = max(best, when(wins*100 >= 60*samples, swing*100/samples))
	}
	return best
}

func (l *claimList) stands() {
	// margin is how far the players together are set to finish above the enemies together.
	margin := func(t *trial) int {
		return t.meanChange(func(g *play.Game) int {
			now := playersPoints(g) - g.ScoreOf(content.Empire) - g.ScoreOf(content.Chaos)
			return now + (t.scorings()-1)*(havenIncome(g, g.Havens)-income(g, content.Empire)-income(g, content.Chaos))
		})
	}
	// Marches away from a Haven are left out, or gains and losses would cancel in the mean.
	shifts := func(t *trial) bool {
		return t.is(play.Command) && t.peaceful() && !t.cardsRest() && t.own.Havens.Has(t.to()) &&
			t.sources()&t.own.Havens == 0
	}
	l.Forecast(facts.StandGain, 0.25, shifts, margin)
	l.Forecast(facts.LastStandGain, 0.25, shifts, func(t *trial) int {
		if t.ownAfter().AP > 1 {
			return 0
		}
		return margin(t)
	})
	l.Forecast(facts.StandLosses, 0.25, func(t *trial) bool { return shifts(t) && !t.before.LastChapter() },
		func(t *trial) int { return -t.meanChange(t.fieldedCost) })
}

// blows is the damage that the dice on the table would do.
type blows struct{ dealt, taken, strength, units int }

func blowsOf(g *play.Game) blows {
	c := &g.Combat
	ours, theirs := c.Sides[0].Attack(), c.Sides[1].Attack()
	strength, units := g.Strength(c.Sides[1].Who, c.At), g.UnitsAt(c.At)
	return blows{min(play.Hits(ours, theirs), strength), min(play.Hits(theirs, ours), units), strength, units}
}

func (l *claimList) diceOnTheTable() {
	// Where a Unit that returns from a Graveyard goes is a later choice.
	druid := func(t *trial) bool {
		return t.is(play.DruidByBolt, play.DruidByAether) && t.done.Seats[t.seat].Buried == t.own.Buried
	}
	change := func(of func(blows) int) func(*trial) int {
		return func(t *trial) int { return of(blowsOf(t.done)) - of(blowsOf(t.before)) }
	}
	damage, spares := change(func(b blows) int { return 100 * b.dealt }), change(func(b blows) int { return -100 * b.taken })
	l.Exact(facts.Damage, druid, damage)
	l.Exact(facts.Spares, druid, spares)
	rerolls := func(t *trial) bool { return t.is(play.Reroll) && t.step.Kind() == play.UsePowers }
	l.Forecast(facts.Damage, 0.05, rerolls, damage)
	l.Forecast(facts.Spares, 0.05, rerolls, spares)
	l.Exact(facts.Finishes, druid, change(func(b blows) int { return kit.OneIf(b.dealt == b.strength) }))
	l.Exact(facts.Survives, druid, change(func(b blows) int { return kit.OneIf(b.taken < b.units) }))
	l.Exact(facts.StaysUnburied, druid, func(t *trial) int {
		graveyard := t.before.Foes[t.before.Combat.Sides[1].Who].Side
		return when(t.own.Buried[graveyard] == 0, change(func(b blows) int { return kit.OneIf(b.taken == 0) })(t))
	})

	powers := func(t *trial) bool { return t.step.Kind() == play.UsePowers }
	spent := func(t *trial) (aether int) {
		for slot, held := range t.before.Aether {
			aether += int(held) - int(t.done.Aether[slot])
		}
		return aether
	}
	l.Exact(facts.Aether, powers, spent)
	l.Exact(facts.Aether, func(t *trial) bool { return strings.HasPrefix(t.text, "uses Aether") }, spent)
	l.Exact(facts.FinalAether, powers, func(t *trial) int { return when(t.before.LastChapter(), spent(t)) })
}

// typedCards holds the cards of the last variant, which use one verb each, to what they do.
func (l *claimList) typedCards() {
	uses := func(t *trial, kind play.StepKind) bool {
		name, _, _ := strings.Cut(strings.TrimPrefix(t.text, "uses "), ":")
		return t.is(play.UseCard) && t.step.Kind() == kind && slices.Contains([]string{"Seasoned", "Drill", "Charm"}, name)
	}
	inTurn := func(t *trial) bool { return uses(t, play.TakeAction) }
	gained := func(t *trial) int { return t.ownAfter().Stock.Total() - t.own.Stock.Total() }
	l.Exact(facts.UsePays, inTurn, func(t *trial) int { return 2*kit.OneIf(gained(t) > 0) - 1 })
	l.Exact(facts.Resources, inTurn, func(t *trial) int { return when(!t.before.LastChapter(), 100*gained(t)) })
	l.Forecast(facts.RollChance, 0.05, func(t *trial) bool { return uses(t, play.UseCards) }, func(t *trial) int {
		passes := func(g *play.Game) int { return when(g.Hero.Goals.MetBy(g.Hero.Shown.Symbols), 100) }
		return passes(t.after) - passes(t.before)
	})
	inCombat := func(t *trial) bool { return uses(t, play.UsePowers) }
	l.Exact(facts.Damage, inCombat, func(t *trial) int { return 100 * (blowsOf(t.done).dealt - blowsOf(t.before).dealt) })
	l.Exact(facts.Spares, inCombat, func(t *trial) int { return 100 * (blowsOf(t.before).taken - blowsOf(t.done).taken) })
}
