package battlelore

import (
	"cmp"
	"slices"
	"strings"

	"github.com/augur/augur/scenarios/battlelore/internal/board"
	"github.com/augur/augur/scenarios/battlelore/internal/content"
	"github.com/augur/augur/scenarios/battlelore/internal/facts"
	"github.com/augur/augur/scenarios/battlelore/internal/play"
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/simtest"
	"github.com/augur/augur/sim/spec"
)

type claimList struct{ simtest.ClaimList[trial] }

func always(trial) bool { return true }

func moves(kinds ...play.MoveKind) func(trial) bool {
	return func(t trial) bool { return t.is(kinds...) }
}

func claims() []simtest.Claim {
	var l claimList
	l.Picture = trialOf
	l.position()
	l.names()
	l.hexes()
	l.attacks()
	l.diceOnTheTable()
	l.orders()
	l.lore()
	l.setUp()
	l.past()
	l.places()
	l.tiles()
	return l.Claims
}

func (l *claimList) position() {
	score := func(t trial, by board.Seat) int { return int(t.before.Outcome().Scores[by]) }
	l.Exact(facts.Round, always, func(t trial) int { return int(t.before.Outcome().Rounds) })
	l.Exact(facts.Lead, always, func(t trial) int { return score(t, t.me) - score(t, t.me.Other()) })
	l.Exact(facts.VPToWin, always, func(t trial) int { return max(16-score(t, t.me), 0) })
	l.Exact(facts.Lore, always, func(t trial) int { return t.own.Lore })
	l.Exact(facts.Units, always, func(t trial) int { return t.own.Occupied.Len() })
	l.Exact(facts.EnemyUnits, always, func(t trial) int { return when(t.before.Revealed, t.enemy.Occupied.Len()) })
	l.Exact(facts.Faction, moves(play.Go), func(t trial) int { return t.before.Kinds[t.unit().Kind].Faction + 1 })
}

// wordings gives the move and the step that go with a phrase of a move's text. The first that fits counts.
var wordings = [][3]string{
	{"keeps the scenario", "scenario", "scenario"}, {"deploys", "deploy", "deploy"}, {"makes a ford", "ford", "ford"},
	{"returns", "return_command", "return_command"}, {"gives up", "discard_lore", "discard_lore"},
	{"to order one", "order_one", "command"}, {"plays no", "pass", "play_lore"}, {" for ", "play_lore", "play_lore"},
	{"plays", "command", "command"}, {"orders", "order", "order"}, {"cures", "cure", "cure"},
	{"picks up", "reroll", "reroll"}, {"picks", "pick", "pick_mover"}, {"moves", "move"}, {"where it is", "stay"},
	{"ends its attacks", "pass", "attack"}, {"not attack again", "pass", "extra_attack"}, {"attacks", "attack"},
	{"other dice", "keep_dice", "reroll"}, {"commits", "commit", "commit"}, {"its retreats", "stand", "stand_firm"},
	{"drives", "retreat", "aim_retreat"}, {"counters", "counter", "counter"}, {"advances", "advance", "follow_up"},
	{"pursues", "pursue", "follow_up"}, {"brings", "graveyard", "graveyard"}, {"goes on", "aim", "aim_lore"},
	{"aims a hit", "volley", "aim_volley"}, {"no farther", "pass", "push"}, {"pushes", "push", "push"},
	{" lore", "take_lore", "take_lore"}, {"", "pass"},
}

func (t trial) wording() [3]string {
	text := t.text()
	return wordings[slices.IndexFunc(wordings, func(w [3]string) bool { return strings.Contains(text, w[0]) })]
}

func (l *claimList) names() {
	l.Exact(facts.Move, always, func(t trial) int { return slices.Index(play.MoveNames, t.wording()[1]) + 1 })
	l.Exact(facts.Step, func(t trial) bool { return t.wording()[2] != "" },
		func(t trial) int { return slices.Index(play.StepNames, t.wording()[2]) + 1 })

	kinds := func(t trial) spec.InPlay { return t.before.InPlay.Kinds }
	commands := func(t trial) spec.InPlay { return t.before.InPlay.Commands }
	cards := func(t trial) spec.InPlay { return t.before.InPlay.LoreCards }
	follows := func(fact sim.Fact, rows func(trial) spec.InPlay, phrase string, kinds ...play.MoveKind) {
		l.Exact(fact, moves(kinds...), func(t trial) int { return t.named(rows(t), phrase) })
	}
	follows(facts.Unit, kinds, " ", play.Deploy, play.Order, play.Cure, play.Pick, play.Go, play.Stay, play.Stand,
		play.Advance, play.Graveyard)
	follows(facts.Unit, kinds, " with ", play.Attack, play.Counter, play.Pursue)
	follows(facts.Target, kinds, " ", play.Attack, play.Retreat, play.Push)
	follows(facts.Target, kinds, " at ", play.Volley)
	follows(facts.Command, commands, " ", play.Command, play.OrderOne, play.ReturnCommand)
	follows(facts.Card, cards, " ", play.PlayCard)
	follows(facts.Card, cards, " with ", play.Aim)
	follows(facts.Discard, cards, " up ", play.Discard)
	l.Exact(facts.Command, moves(play.Order), func(t trial) int {
		card := t.before.Commanding
		return when(card != content.NoCard && t.step.Line() < len(t.before.Commands[card].Orders()), int(card)+1)
	})
	l.Exact(facts.Ability, moves(play.Commit), func(t trial) int {
		_, ability, _ := strings.Cut(t.text(), " to ")
		return slices.Index(content.CommitNames, spec.ID(ability)) + 1
	})
	l.Exact(facts.Goal, moves(play.KeepScenario), func(t trial) int { return int(t.after.Sides[t.me].Scenario.Goal) + 1 })
	l.Exact(facts.Map, moves(play.KeepScenario), func(t trial) int { return int(t.after.Sides[t.me].Scenario.Map) + 1 })
}

func (l *claimList) hexes() {
	toHex := moves(play.Go, play.Stay, play.Advance, play.Pursue)
	for i, fact := range []sim.Fact{facts.VP, facts.VPDenied, facts.GoalPart} {
		l.Exact(fact, func(t trial) bool { return (toHex(t) || t.is(play.Graveyard)) && !t.killsScore() },
			func(t trial) int { return gainOn(t.before, t.unit(), t.m.Hex())[i] })
	}
	l.Exact(facts.Distance, toHex, trial.distanceToAim)
	l.Exact(facts.GraveyardDistance, moves(play.Graveyard), trial.distanceToAim)

	ofHex := func(fact sim.Fact, truth func(t trial, h board.Hex) int) {
		l.Exact(fact, toHex, func(t trial) int { return truth(t, t.m.Hex()) })
	}
	ofHex(facts.Guards, func(t trial, h board.Hex) int {
		return when(t.own.Tent.Has(h) || t.enemy.Banners.Has(h) || t.own.Denied.Has(h), 1)
	})
	ofHex(facts.Threats, trial.threatsTo)
	ofHex(facts.FrailThreats, func(t trial, h board.Hex) int { return when(t.unit().Health == 1, t.threatsTo(h)) })
	ofHex(facts.Friends, func(t trial, h board.Hex) int { return when(t.threatsTo(h) > 0, min(nextTo(t.friends(), h), 2)) })
	ofHex(facts.BacksHolder, func(t trial, h board.Hex) int {
		holds := func(u play.Unit) bool { return apart(u.Hex, h) == 1 && matters(t.before, t.before.UnitOn(u.Hex)) }
		return when(t.threatsTo(h) > 0 && slices.ContainsFunc(t.friends(), holds), 1)
	})
	ofHex(facts.Cover, func(t trial, h board.Hex) int {
		return when(t.threatsTo(h) > 0 && (t.before.Terrain[board.Forest].Has(h) || t.before.Terrain[board.Building].Has(h)), 1)
	})
	ofHex(facts.Vantage, func(t trial, h board.Hex) int {
		return when(t.unit().Card.Ranged && t.before.Terrain[board.Hill].Has(h), 1)
	})
	ofHex(facts.ArcherEngaged, func(t trial, h board.Hex) int {
		return when(t.unit().Card.Ranged, min(nextTo(t.enemies(), h), 1))
	})
	ofHex(facts.Plague, func(t trial, h board.Hex) int {
		return when(t.own.Plaguelands.Has(h), 1) - when(t.enemy.Plaguelands.Has(h), 1)
	})
	ofHex(facts.OnGraveyard, func(t trial, h board.Hex) int {
		return when(t.enemy.Graveyards.Has(h), 1) - when(t.own.Graveyards.Has(h), 1)
	})

	// With one enemy in reach, or none, there is no doubt about the likeliest target.
	l.Exact(facts.Target, func(t trial) bool {
		return t.step.Kind == play.MoveUnit && !t.unit().Card.Ranged && nextTo(t.enemies(), t.m.Hex()) < 2
	}, func(t trial) (fact int) {
		for _, e := range t.enemies() {
			fact += when(apart(e.Hex, t.m.Hex()) == 1, int(e.Kind)+1)
		}
		return fact
	})
	spreads := func(t trial) bool { return t.is(play.PlayCard) && t.lays(content.PlaguelandsTile) }
	l.Exact(facts.Plague, spreads, func(t trial) int {
		g, h := t.before, t.m.Hex()
		u := g.UnitOn(h)
		engaged := g.Occupied().Has(h) && nextTo(army(g, u.Owner.Other(), nil), h) > 0
		changesRoll := u.Owner == t.me || !u.Card.Ranged && !u.WeakAnywhere()
		return when(engaged && changesRoll, 1+when(nearest(h, g.Banners.Or(t.own.Banners).Has) <= 1, 1))
	})
}

// harms claims the four facts of what becomes of an enemy.
func (l *claimList) harms(bias float64, applies func(trial) bool, target func(trial) play.UnitID,
	fateOf func(trial, play.UnitID) fate) {
	claim := func(fact sim.Fact, applies func(trial) bool, truth func(t trial, u *play.Unit, f fate) int) {
		l.Forecast(fact, bias, applies, func(t trial) int {
			return 100 * truth(t, &t.before.Units[target(t)], fateOf(t, target(t)))
		})
	}
	claim(facts.Damage, applies, func(_ trial, _ *play.Unit, f fate) int { return f.damage })
	claim(facts.Kill, applies, func(_ trial, _ *play.Unit, f fate) int { return f.killed })
	claim(facts.KillPoints, applies, func(_ trial, u *play.Unit, f fate) int { return f.killed * u.Card.Cost })
	noBounty := func(t trial) bool { return applies(t) && !t.killsScore() }
	claim(facts.Dislodge, noBounty, func(t trial, u *play.Unit, f fate) int { return when(matters(t.before, u), f.gone) })
}

func (t trial) happened(id play.UnitID) fate { return fateOf(&t.before.Units[id], &t.after.Units[id]) }

func (l *claimList) attacks() {
	// The forecasts leave out lore cards, and these abilities, which move or mend the units in other ways.
	const unforeseen = 1<<content.Possess | 1<<content.Frenzy | 1<<content.Regenerate | 1<<content.Bloodthirst
	plainAttack := func(t trial) bool {
		return t.is(play.Attack) && (t.unit().Card.Abilities|t.before.Units[t.m.Target()].Card.Abilities)&unforeseen == 0
	}
	l.harms(0.15, plainAttack, func(t trial) play.UnitID { return t.m.Target() }, trial.fought)
	l.harms(0.2, moves(play.Counter), func(t trial) play.UnitID { return t.before.Rolls[play.AttackRoll].Roller }, trial.fought)
	l.Forecast(facts.CounterDamage, 0.05, plainAttack, func(t trial) int { return 100 * t.fought(t.m.Unit()).damage })
	l.Forecast(facts.VPRisk, 0.2, plainAttack, func(t trial) int {
		return when(matters(t.before, t.unit()), 100*t.fought(t.m.Unit()).gone)
	})
	l.harms(0, moves(play.Volley), func(t trial) play.UnitID { return t.m.Unit() }, trial.happened)
}

func (l *claimList) diceOnTheTable() {
	roller := func(t trial) play.UnitID { return t.before.RollOf(t.step).Roller }
	target := func(t trial) play.UnitID { return t.before.RollOf(t.step).Target }
	costOf := func(t trial, id play.UnitID) int { return t.before.Units[id].Card.Cost }
	// What follows a counter may wound its roller, and the end of a game leaves a roll unfinished.
	attacking := func(t trial) bool { return !t.before.RollOf(t.step).IsCounter && !t.after.Turn().Over() }

	adds := func(t trial) bool {
		return (t.plays(content.AddRetreats) || t.commits(content.Frenzy, content.Plague, content.Poison,
			content.SuperiorTactics, content.Executioner, content.StunningBlow)) && t.own.Units.Len() > 1
	}
	l.harms(0, adds, target, trial.difference)
	l.Exact(facts.Retreats, adds, func(t trial) int { return t.difference(target(t)).gone })
	l.harms(0, moves(play.Retreat), target, trial.happened)
	l.Exact(facts.Retreats, moves(play.Retreat), func(t trial) int {
		return when(t.after.Units[target(t)].Hex != t.before.Units[target(t)].Hex, 1)
	})

	ignores := func(t trial) bool { return t.plays(content.IgnoreDamage, content.IgnoreAllRetreats) }
	l.Exact(facts.Healed, ignores, func(t trial) int { return -t.difference(target(t)).damage })
	l.Exact(facts.PointsSaved, ignores, func(t trial) int { return -t.difference(target(t)).killed * costOf(t, target(t)) })
	l.Exact(facts.VPSaved, ignores, func(t trial) int {
		return when(matters(t.before, &t.before.Units[target(t)]), -t.difference(target(t)).gone)
	})

	standsAndLives := func(t trial) bool { return t.is(play.Stand) && settle(t.after).Units[target(t)].Health > 0 }
	stood := func(t trial) fate {
		end := settle(t.after)
		return fateOf(&t.before.Units[target(t)], &end.Units[target(t)])
	}
	l.Exact(facts.SelfDamage, standsAndLives, func(t trial) int { return stood(t).damage })
	l.Exact(facts.VPSaved, standsAndLives, func(t trial) int {
		return when(matters(t.before, &t.before.Units[target(t)]), 1-stood(t).gone)
	})

	firstFrenzy := func(t trial) bool {
		return t.commits(content.Frenzy) && attacking(t) && t.before.RollOf(t.step).SelfDamage == 0 && t.enemy.Units.Len() > 1 &&
			settle(t.after).Units[target(t)].Health > 0
	}
	l.Exact(facts.SelfDamage, firstFrenzy, func(t trial) int { return t.difference(roller(t)).damage })
	l.Exact(facts.PointsSaved, firstFrenzy, func(t trial) int { return -t.difference(roller(t)).killed * costOf(t, roller(t)) })
	l.Exact(facts.Healed, func(t trial) bool { return t.commits(content.Regenerate, content.Bloodthirst) && attacking(t) },
		func(t trial) int { return -t.difference(roller(t)).damage })
	l.Exact(facts.Afflicts, func(t trial) bool { return t.commits(content.Blight, content.VipersBite, content.StunningBlow) },
		func(t trial) int { return when(settle(t.after).Units[target(t)].Health > 0, costOf(t, target(t))) })
	l.Exact(facts.LoreSpent, func(t trial) bool {
		return t.is(play.Commit) && attacking(t) && settle(t.after).Units[target(t)].Health > 0 && t.own.Units.Len() > 1 &&
			settle(t.after).Units[roller(t)].Health > 0
	}, func(t trial) int { return settle(t.before).Sides[t.me].Lore - settle(t.after).Sides[t.me].Lore })
}

// hasSomethingToDo is for the unit that a move orders.
func (t trial) hasSomethingToDo() bool {
	g, u, card := t.before, t.unit(), t.before.CardFor(t.step.Line())
	hexes, here := g.Destinations(t.m.Unit(), when(!card.NoMove, u.MoveValue()+int(card.Move))), worthOn(g, u, u.Hex)
	better := slices.ContainsFunc(slices.Collect(hexes.Each), func(h board.Hex) bool { return worthOn(g, u, h) > here })
	return u.Is(content.Stunned) || better || g.Targets(u).Any() || here == 0 && hexes.Any()
}

func (l *claimList) orders() {
	l.Exact(facts.Orders, moves(play.Order), func(t trial) int { return when(t.hasSomethingToDo(), 1) })
	l.Exact(facts.UnitCost, moves(play.Order), func(t trial) int { return when(t.hasSomethingToDo(), t.unit().Card.Cost) })
	l.Exact(facts.MarchDistance, moves(play.Order, play.Pick), func(t trial) int {
		return nearest(t.unit().Hex, t.enemy.Occupied.Has)
	})
	l.Exact(facts.PrintedOrders, moves(play.ReturnCommand, play.OrderOne), func(t trial) (orders int) {
		card := &t.before.Commands[t.m.Card()]
		for _, order := range card.Orders() {
			orders += cmp.Or(when(order.Count == content.MaxUnits, 3), int(order.Count))
		}
		return orders + when(card.Copies, 3)
	})
	l.Forecast(facts.VP, 0.25, func(t trial) bool { return t.is(play.Command) && !t.killsScore() }, func(t trial) int {
		moved := t.PlayOn(func(s sim.State) bool {
			g := s.(*state)
			return g.Active != t.me || g.Steps.Top().Kind == play.MakeAttacks || g.Steps.Top().Kind == play.LoreStep
		}).(*state)
		// The VP step may have removed a Command Tent since, so both are scored on the first board.
		is, _, _ := scoreOf(t.before, t.me, army(moved.Game, t.me, nil))
		was, _, _ := scoreOf(t.before, t.me, army(t.before, t.me, nil))
		return is - was
	})
	l.Exact(facts.Cures, moves(play.Cure), func(t trial) int {
		return when(strings.HasSuffix(t.text(), "stun") || t.threatsTo(t.unit().Hex) > 0, t.unit().Card.Cost)
	})
}

func (l *claimList) lore() {
	gained := func(t trial) int { return t.after.Sides[t.me].Lore - t.own.Lore }
	// No dice are rolled for these, so the tokens that go are the price.
	pays := func(t trial) bool {
		return t.is(play.Cure) || t.is(play.PlayCard) && t.step.Timing() <= content.AfterAttacks
	}
	twoDearest := func(t trial) int {
		costs := costsInHand(t.before, t.me)
		return costs[0] + costs[1]
	}
	l.Exact(facts.LoreSpent, pays, func(t trial) int { return -gained(t) })
	l.Exact(facts.LoreSurplus, pays, func(t trial) int {
		return min(max(t.own.Lore-costsInHand(t.after, t.me)[0], 0), -gained(t))
	})
	l.Exact(facts.LoreGlut, pays, func(t trial) int { return min(max(t.own.Lore-twoDearest(t), 0), -gained(t)) })
	l.Exact(facts.GraveyardUnpaid, pays, func(t trial) int {
		wounded := count(army(t.before, t.me, nil), func(u play.Unit) bool { return u.Card.Minion && u.Health < u.Card.Health })
		return when(t.after.Sides[t.me].Lore == 0 && t.own.Graveyards.Any() && wounded > 0, 1)
	})
	l.Exact(facts.LoreGain, moves(play.TakeLore, play.Command), gained)
	l.Exact(facts.LoreWanted, moves(play.TakeLore), func(t trial) int { return min(max(twoDearest(t)-t.own.Lore, 0), gained(t)) })
	l.Exact(facts.CardsGain, moves(play.TakeLore), func(t trial) int {
		later := t.PlayOn(func(s sim.State) bool { return s.(*state).Steps.Top().Kind != play.DiscardLore }).(*state)
		return later.Sides[t.me].LoreHand.Size - t.own.LoreHand.Size
	})
	l.Exact(facts.DeadCard, moves(play.Discard), func(t trial) int {
		needs := map[string][]string{"deadeye_marksmen": {"skeleton_archers"}, "raise_dead": {"skeleton_archers", "reanimates"},
			"true_arrows": {"yeoman_archers"}}[t.before.LoreCards[t.m.Card()].ID]
		for id := range t.own.Units.All {
			if slices.Contains(needs, t.before.Kinds[t.before.Units[id].Kind].ID) {
				return 0
			}
		}
		return when(needs != nil, 1)
	})
	l.Exact(facts.Duplicate, moves(play.Discard, play.ReturnCommand), func(t trial) int {
		hand := &t.own.LoreHand
		if t.is(play.ReturnCommand) {
			hand = &t.own.CommandHand
		}
		held := slices.Collect(hand.All)
		return when(slices.Contains(held[slices.Index(held, t.m.Card())+1:], t.m.Card()), 1)
	})

	l.Exact(facts.Healed, func(t trial) bool { return t.plays(content.Heal, content.Raise) },
		func(t trial) int { return -t.happened(t.m.Target()).damage })
	l.Exact(facts.Afflicts, func(t trial) bool { return t.plays(content.Afflict) }, func(t trial) int {
		was, is := &t.before.Units[t.m.Target()], &t.after.Units[t.m.Target()]
		return when(is.Markers > was.Markers, is.Card.Cost)
	})
	l.Exact(facts.PointsSaved, moves(play.Graveyard), func(t trial) int { return t.after.UnitOn(t.m.Hex()).Card.Cost })
	aimedAt := func(t trial) play.UnitID { return t.m.Target() }
	l.harms(0, func(t trial) bool { return t.is(play.PlayCard) && t.loreCard().ID == "sacrifice" }, aimedAt, trial.happened)
	l.Forecast(facts.Damage, 0.05, func(t trial) bool { return t.plays(content.Haunt) },
		func(t trial) int { return 100 * t.happened(t.m.Target()).damage })
}

// goalNeeds returns, for each unit that a scenario card needs off clear ground, its way from the deployment hexes.
func (t trial) goalNeeds() (ways []int) {
	card := t.m.Scenario()
	goal, half := &t.before.Goals[card.Goal], &t.before.Maps[card.Map].Layouts[t.me]
	for h := range goal.Banners[t.me].Each {
		ways = append(ways, nearest(h, half.Deployment.Has))
	}
	for _, part := range goal.Holds {
		way := board.Farthest
		for h := range half.Terrain[part.Terrain].Each {
			way = min(way, nearest(h, half.Deployment.Has))
		}
		if part.Terrain != board.Clear {
			ways = append(ways, way)
		}
	}
	return ways
}

func (l *claimList) setUp() {
	l.Exact(facts.GoalUnits, moves(play.KeepScenario), func(t trial) int { return len(t.goalNeeds()) })
	l.Exact(facts.GoalDistance, moves(play.KeepScenario), func(t trial) (sum int) {
		for _, way := range t.goalNeeds() {
			sum += way
		}
		return sum
	})

	deploys := func(what func(*play.Side) board.Set) func(trial) bool {
		return func(t trial) bool { return t.is(play.Deploy) && what(&t.after.Sides[t.me]).Has(t.m.Hex()) }
	}
	unit := deploys(func(s *play.Side) board.Set { return s.Occupied })
	tent := deploys(func(s *play.Side) board.Set { return s.Tent })
	l.Exact(facts.Distance, unit, func(t trial) int { return t.distanceToBanner() + t.distanceToEnemyHalf() })
	l.Exact(facts.SectionUnits, unit, func(t trial) int {
		// In half hexes from the left edge, the dividing lines are at 8 and 16.
		across := func(h board.Hex) int {
			x, y := t.place(h)
			return 2*x + 1 + y%2
		}
		left := when(across(t.m.Hex()) >= 8, 8) + when(across(t.m.Hex()) > 16, 8)
		inSection := func(u play.Unit) bool { return across(u.Hex) >= left && across(u.Hex) <= left+8 }
		return count(army(t.before, t.me, nil), inSection)
	})
	l.Exact(facts.GraveyardDistance, deploys(func(s *play.Side) board.Set { return s.Graveyards }), trial.distanceToBanner)
	l.Exact(facts.TentDistance, tent, trial.distanceToEnemyHalf)
	l.Exact(facts.TentSeclusion, tent, trial.distanceToBanner)

	l.Exact(facts.OwnHalf, moves(play.MakeFord), func(t trial) int { return when(t.distanceToEnemyHalf() > 1, 1) })
	l.Exact(facts.Distance, moves(play.MakeFord), func(t trial) int { return nearest(t.m.Hex(), t.before.Banners.Has) })
}
