package novaaetas

import (
	"math/bits"
	"slices"
	"strings"

	"github.com/augur/augur/scenarios/novaaetas/internal/board/grid"
	"github.com/augur/augur/scenarios/novaaetas/internal/content"
	"github.com/augur/augur/scenarios/novaaetas/internal/facts"
	"github.com/augur/augur/scenarios/novaaetas/internal/play"
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/kit"
	"github.com/augur/augur/sim/simtest"
	"github.com/augur/augur/sim/spec"
)

type claimList struct{ simtest.ClaimList[*trial] }

func always(*trial) bool { return true }

func moves(kinds ...play.MoveKind) func(*trial) bool {
	return func(t *trial) bool { return t.is(kinds...) }
}

func percent(yes bool) int { return 100 * kit.OneIf(yes) }

func claims() []simtest.Claim {
	var l claimList
	l.Picture = (&trials{games: map[*content.Content][2]*play.Game{}}).of
	l.position()
	l.names()
	l.timeAndMovement()
	l.attacks()
	l.dangers()
	l.heals()
	l.past()
	l.places()
	withoutText(l.Claims)
	l.choices()
	l.text()
	return l.Claims
}

func (t *trial) kos() (n int) {
	for who, card := range t.before.Party {
		n += kit.OneIf(t.before.Heroes[who].Wounds == card.Health)
	}
	return n
}

func (l *claimList) position() {
	score := func(t *trial, of int) int { return int(t.before.Outcome().Scores[of]) }
	l.Exact(facts.Round, always, func(t *trial) int { return int(t.before.Outcome().Rounds) })
	l.Exact(facts.Lead, always, func(t *trial) int { return score(t, 0) - score(t, len(t.before.Party)) })
	l.Exact(facts.PreyWounds, always, func(t *trial) int { return score(t, 0) })
	l.Exact(facts.PreyHealthLeft, always, func(t *trial) int { return 17 - score(t, 0) })
	l.Exact(facts.CardsLeft, always, func(t *trial) int { return 18 - int(t.before.Outcome().Rounds) })
	l.Exact(facts.AP, func(t *trial) bool {
		stuns := slices.ContainsFunc(t.before.PreyAttacks, func(a content.PreyAttack) bool { return a.Harm.Has(content.Stunned) })
		return t.before.Asking == play.ChooseAction && !stuns || t.is(play.Activate, play.OfferTarget)
	}, func(t *trial) int {
		if t.is(play.Activate, play.OfferTarget) {
			return 0
		}
		return t.card.Swiftness - (t.hero.Token - t.before.Now)
	})
	l.Exact(facts.Wounds, always, func(t *trial) int { return t.hero.Wounds })
	l.Exact(facts.Threat, always, func(t *trial) int { return int(t.hero.Threat) })
	l.Exact(facts.Marked, always, func(t *trial) int { return kit.OneIf(t.before.Marked == kit.Only(t.Seat)) })
	l.Exact(facts.Shielded, always, func(t *trial) int { return strings.Count(t.hero.Statuses.String(), "Shielded") })
	l.Exact(facts.Range, always, func(t *trial) int { return t.distance(t.hero.At) })
	l.Exact(facts.PreyActsIn, always, func(t *trial) int { return t.before.Prey.Token - t.hero.Token })
	l.Exact(facts.TimeLeft, always, (*trial).timeLeft)
	l.Exact(facts.HeroesKO, always, (*trial).kos)
	l.Exact(facts.NextCard, func(t *trial) bool { return t.after.Drawn == t.before.Drawn+1 }, func(t *trial) int {
		return slices.Index(t.before.CardNames, spec.ID(t.after.Deck[t.after.Drawn-1].Name)) + 1
	})
}

// wordings gives the move that goes with a phrase of its text. The first that fits counts.
var wordings = [][2]string{
	{"in close", "engage"}, {"from afar", "stand_off"}, {"nearer", "approach"}, {"elsewhere", "withdraw"}, {"tend", "tend"},
	{"attacks", "attack"}, {"charges", "charge"}, {"heals", "heal"}, {"a success", "heal"}, {"gains", "gain"},
	{"draws Threat", "insult"}, {"trades", "swap"}, {"waits", "wait"}, {"ends the", "end"}, {"ash", "dash"},
	{"go first", "activate"}, {"offers", "offer_target"}, {"reroll", "reroll"}, {"spends", "roll"}, {"keeps", "keep"},
}

// named returns the place, from 1, of the row whose name follows a phrase in a text.
func named(text, phrase string, rows spec.Rows) int {
	return slices.IndexFunc(rows, func(row spec.Row) bool { return strings.Contains(text, phrase+row.Name) }) + 1
}

func (l *claimList) names() {
	l.Exact(facts.Move, func(t *trial) bool { return t.before.Asking != play.ChooseSquare }, func(t *trial) int {
		text := t.text()
		i := slices.IndexFunc(wordings, func(w [2]string) bool { return strings.Contains(text, w[0]) })
		return slices.Index(play.MoveNames, wordings[i][1]) + 1
	})
	l.Exact(facts.Move, func(t *trial) bool {
		return t.walksPlainly() && t.canFireFrom(t.heroAfter().At)
	}, func(t *trial) int {
		if t.distance(t.heroAfter().At) > max(1, t.before.WidestArea) {
			return slices.Index(play.MoveNames, "stand_off") + 1
		}
		return slices.Index(play.MoveNames, "engage") + 1
	})
	l.Exact(facts.Faction, always, func(t *trial) int { return named(t.card.Name, "", t.before.InPlay.Heroes.Rows) })
	l.Exact(facts.Hero, func(t *trial) bool { return !t.is(play.Roll) && !strings.Contains(t.text(), "heals with") },
		func(t *trial) int { return named(t.text(), " ", t.before.InPlay.Heroes.Rows) })
	l.Exact(facts.Action, func(t *trial) bool { return t.before.Asking == play.ChooseAction && !t.is(play.Charge) },
		func(t *trial) int {
			return named(t.text(), "with ", slices.Concat(t.before.InPlay.Gear.Rows, t.before.InPlay.Skills.Rows))
		})
	l.Exact(facts.Status, always, func(t *trial) int {
		text := strings.ToLower(t.text())
		return slices.IndexFunc(content.StatusNames, func(s string) bool { return strings.Contains(text, "gains "+s) }) + 1
	})
	l.Exact(facts.StatusesSpent, func(t *trial) bool { return t.after.Standing.Has(t.Seat) && t.quiet() },
		func(t *trial) int {
			lost := t.hero.Statuses &^ t.after.Heroes[t.Seat].Statuses
			return bits.OnesCount8(uint8(lost & (content.Advantaged | content.Blessed | content.Lucky)))
		})
}

func (l *claimList) timeAndMovement() {
	l.Exact(facts.Time, func(t *trial) bool { return t.quiet() && t.done.Standing.Has(t.Seat) && !t.is(play.Activate) },
		(*trial).spent)
	l.Exact(facts.Progress, (*trial).walksPlainly, (*trial).progress)
	forgone := func(t *trial, ap int) int { return min(ap, t.timeLeft()) * t.card.DamagePerAP }
	l.Exact(facts.DamageForgone, (*trial).walksPlainly,
		func(t *trial) int { return forgone(t, t.spent()-t.progress()*t.before.SquareCost) })
	l.Exact(facts.DamageForgone, func(t *trial) bool {
		return t.quiet() && t.is(play.Attack, play.Heal, play.Gain, play.Insult, play.Wait, play.End)
	}, func(t *trial) int { return forgone(t, t.spent()) })
	l.Exact(facts.Stranded, func(t *trial) bool { return t.walksPlainly() && t.hero.Injuries == 0 }, func(t *trial) int {
		if t.canFireFrom(t.heroAfter().At) && t.before.AP-t.spent() >= t.card.Best.Cost {
			return 0
		}
		return max(0, t.heroAfter().Token-max(t.before.Prey.Token, t.hero.Token))
	})
}

func (l *claimList) attacks() {
	preyWounds := func(g *play.Game) int { return g.Prey.Wounds }
	rerolls := func(why play.Purpose) func(*trial) bool {
		return func(t *trial) bool { return t.is(play.Reroll) && t.before.Test.Purpose == why && t.quiet() }
	}
	l.Forecast(facts.Damage, 0.03, func(t *trial) bool { return t.attacks() && t.before.Prey.HealthLeft() > 7 },
		func(t *trial) int { return 100 * (t.done.Prey.Wounds - t.before.Prey.Wounds) })
	l.Forecast(facts.Damage, 0.03, rerolls(play.AttackTest), func(t *trial) int { return t.gainOver(preyWounds) })
	l.Forecast(facts.KillChance, 0.03, (*trial).attacks, func(t *trial) int { return percent(t.done.Prey.HealthLeft() == 0) })
	l.Forecast(facts.BurnChance, 0.03, func(t *trial) bool { return t.attacks() && t.before.Prey.HealthLeft() > 7 },
		func(t *trial) int {
			return percent((t.done.Prey.Statuses &^ t.before.Prey.Statuses).Has(content.Burned))
		})
	gains := func(t *trial) bool { return t.is(play.Gain) && t.quiet() }
	l.Forecast(facts.DamagePrepared, 0.1, gains, func(t *trial) (gain int) {
		for range 20 {
			dice := t.throw(content.MaxDice)
			gain += 5 * (t.bestAttackWith(t.heroAfter().Statuses&^t.hero.Statuses, dice) - t.bestAttackWith(0, dice))
		}
		return gain
	})
	// A Push would add the edge's Wounds, which the fact leaves out.
	l.Forecast(facts.WoundsSaved, 0.05, func(t *trial) bool {
		defends := t.is(play.Roll, play.Reroll) && t.before.Test.Purpose == play.DefenseTest
		return defends && t.quiet() && t.before.PreyAttacks[t.before.Test.Against].Push == 0
	}, func(t *trial) int { return t.gainOver(func(g *play.Game) int { return -g.Heroes[t.Seat].Wounds }) })
}

func (l *claimList) dangers() {
	// The facts drop a fraction of a thousandth for each Attack in the deck.
	const slack = 12
	targetWounds := func(t *trial) int { return t.targetChange(t.asTarget) }
	koChance := func(t *trial) func(sim.Actor) int {
		return func(who sim.Actor) int { return t.koChance(who, t.before.Heroes[who].Wounds) }
	}
	// Swaps are rare, so they have claims of their own, which play on until they have met some.
	for _, moved := range []func(*trial) bool{(*trial).steps, (*trial).swapsFriend} {
		change := func(measure func(*trial, grid.Square) int) func(*trial) int {
			return func(t *trial) int { return measure(t, t.heroAfter().At) - measure(t, t.hero.At) }
		}
		l.Exact(facts.Distance, moved, change((*trial).distance))
		l.Exact(facts.EdgeWounds, moved, change((*trial).edgeWounds))
		l.Rounded(facts.AreaWounds, slack, moved, (*trial).areaChange)
	}
	l.Rounded(facts.TargetWounds, slack, (*trial).mayShiftTarget, targetWounds)
	l.Rounded(facts.TargetWounds, slack, moves(play.OfferTarget), func(t *trial) int { return t.asTarget(t.Model()) })
	l.Rounded(facts.ExposureHeals, 2*slack, (*trial).mayShiftTarget,
		func(t *trial) int { return 2 * (t.areaChange() + targetWounds(t)) })
	l.Rounded(facts.KOChance, 1, func(t *trial) bool { return t.mayShiftTarget() && t.distance(t.hero.At) > 1 },
		func(t *trial) int { return t.targetChange(koChance(t)) })
	l.Forecast(facts.KOChance, 0.05, func(t *trial) bool {
		// A KO cancels the move, so its square is read from the move.
		return t.mayProvoke() && t.before.Asking == play.ChooseSquare &&
			t.target(t.hero) == t.target(&play.Model{At: t.Route().To(), Threat: t.hero.Threat})
	}, func(t *trial) int { return percent(!t.done.Standing.Has(t.Seat)) })
	l.Forecast(facts.ReactionWounds, 0.05, (*trial).mayProvoke,
		func(t *trial) int { return 100 * (t.heroAfter().Wounds - t.hero.Wounds) })
	l.Forecast(facts.ReactionHeals, 0.05, func(t *trial) bool { return t.mayProvoke() && t.before.Prey.Wounds >= 4 },
		func(t *trial) int { return 100 * (t.before.Prey.Wounds - t.done.Prey.Wounds) })
}

func (l *claimList) heals() {
	wounds := func(t *trial, g *play.Game) int { return g.Heroes[t.patient()].Wounds }
	fall := func(t *trial) int {
		return t.koChance(t.patient(), wounds(t, t.before)) - t.koChance(t.patient(), wounds(t, t.done))
	}
	atStake := func(t *trial, who sim.Actor, fall int) int {
		return fall * t.before.Party[who].DamagePerAP * t.timeLeft() / 100
	}
	l.Exact(facts.PatientWounds, (*trial).heals, func(t *trial) int { return wounds(t, t.before) })
	l.Forecast(facts.Healed, 0.03, (*trial).heals,
		func(t *trial) int { return 100 * (wounds(t, t.before) - wounds(t, t.done)) })
	l.Forecast(facts.ReviveChance, 0.03, (*trial).heals,
		func(t *trial) int { return percent(t.done.Standing != t.before.Standing) })
	l.Forecast(facts.DamageAtStake, 0.03, (*trial).heals, func(t *trial) int { return atStake(t, t.patient(), fall(t)) })
	l.Forecast(facts.LossAverted, 0.03, (*trial).heals,
		func(t *trial) int { return fall(t) * kit.OneIf(t.kos() == min(3, len(t.before.Party))-1) })
	l.Forecast(facts.RevivalPrepared, 0.1, func(t *trial) bool { return t.walks() && t.kos() == 1 && t.card.Heal != nil },
		func(t *trial) int {
			who, heal := (t.before.Everyone &^ t.before.Standing).First(), t.card.Heal
			fallen := t.before.Heroes[who]
			if grid.Distance(t.hero.At, fallen.At) <= heal.Range || grid.Distance(t.heroAfter().At, fallen.At) > heal.Range {
				return 0
			}
			for _, face := range t.throw(t.injured(t.Seat, heal.Dice)) {
				fallen.Wounds -= kit.OneIf(face >= 5)
			}
			return atStake(t, who, 100-t.koChance(who, fallen.Wounds))
		})
}

func (l *claimList) places() {
	moved := func(t *trial) bool { return t.steps() || t.is(play.Swap) && t.quiet() }
	friends := func(counts func(t *trial, friend sim.Actor, dx, dy int) bool) func(*trial) int {
		return func(t *trial) (n int) {
			for who := range (t.done.Standing &^ kit.Only(t.Seat)).All {
				dx, dy := t.done.Heroes[who].At.X()-t.heroAfter().At.X(), t.done.Heroes[who].At.Y()-t.heroAfter().At.Y()
				n += kit.OneIf(counts(t, who, max(dx, -dx), max(dy, -dy)))
			}
			return n
		}
	}
	l.Exact(facts.Column, moved, func(t *trial) int { return t.heroAfter().At.X() })
	l.Exact(facts.Row, moved, func(t *trial) int { return t.heroAfter().At.Y() })
	l.Exact(facts.Hidden, moved, func(t *trial) int {
		return kit.OneIf(!grid.Sees(t.done.Prey.At, t.heroAfter().At, t.done.Field.Blocking))
	})
	l.Exact(facts.FriendsTouching, moved, friends(func(_ *trial, _ sim.Actor, dx, dy int) bool { return max(dx, dy) == 1 }))
	l.Exact(facts.HealLinks, moved, friends(func(t *trial, friend sim.Actor, dx, dy int) bool {
		return slices.ContainsFunc(slices.Concat(t.card.Actions, t.done.Party[friend].Actions), func(a content.Action) bool {
			return a.Kind == content.Heal && dx+dy <= a.Range
		})
	}))
}

func (l *claimList) choices() {
	l.Exact(facts.Spends, moves(play.Roll, play.Reroll, play.Keep), func(t *trial) int {
		text := strings.ToLower(t.text())
		return slices.IndexFunc(content.StatusNames, func(s string) bool { return strings.Contains(text, "spends "+s) }) + 1
	})
	l.Exact(facts.Face, moves(play.Reroll), func(t *trial) int { return int(t.text()[len(t.text())-1] - '0') })
	says := func(t *trial, phrase string) bool { return strings.Contains(t.text(), phrase) }
	l.Exact(facts.Option, moves(play.Attack, play.Gain), func(t *trial) int {
		return kit.OneIf(says(t, "Dagger (2)") || says(t, "Lucky with Take Aim"))
	})
	l.Exact(facts.Option, func(t *trial) bool { return t.is(play.Pick) && says(t, "declines") }, func(*trial) int { return 1 })
}
