package uprising

import (
	"strings"

	"github.com/augur/augur/scenarios/uprising/internal/board"
	"github.com/augur/augur/scenarios/uprising/internal/content"
	"github.com/augur/augur/scenarios/uprising/internal/facts"
	"github.com/augur/augur/scenarios/uprising/internal/play"
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/kit"
)

func (t *trial) mostActivations() (most int) {
	for id := range t.before.FoesInPlay.All {
		most = max(most, t.before.ActivationsDue(id))
	}
	return most
}

// cardsRest reports whether no enemy card will move in this Chapter. Every Haven site is then safe.
func (t *trial) cardsRest() bool { return t.mostActivations() == 0 }

// sites returns the Haven sites that hold no enemy card, and no other Hero that could settle there first.
func (t *trial) sites() board.Hexes {
	sites := t.before.HavenSites(t.seat) &^ t.before.CardHexes()
	for seat, p := range t.before.Seats[:t.before.Players] {
		if p.HeroAt != t.own.HeroAt && t.before.HavensLeft(sim.Actor(seat)) > 0 {
			sites.Remove(p.HeroAt)
		}
	}
	return sites
}

// apToSettle plans a Haven on each site in turn, and returns the fewest AP, up to 8.
func (t *trial) apToSettle(heroAt board.Hex) int {
	fewest, reach := 8, t.reachOfStacks()
	for site := range t.sites().All {
		walk, bringUp := t.steps(heroAt, site), kit.OneIf(!reach.Has(site))
		if t.before.Ports().Has(heroAt) {
			walk = min(walk, 1)
		}
		faceDown, guarded := !t.before.Explored.Has(site), t.before.Hostile().Has(site)
		switch {
		case !faceDown && !guarded:
			fewest = min(fewest, walk+1)
		case reach == 0:
		case faceDown:
			fewest = min(fewest, walk+bringUp+3)
		default:
			// The attack brings the Hero its last step.
			fewest = min(fewest, max(walk, 1)+bringUp+1)
		}
	}
	return fewest
}

func (l *claimList) settling() {
	walks := func(t *trial) bool { return t.is(play.MoveHero) && t.cardsRest() }
	worth := func(t *trial, now bool, scorings int) int {
		ap := t.apToSettle(t.Hex())
		price := content.Price{Named: content.Stock{Plunder: t.before.HavenPlunder(t.seat)}}
		inTime := ap <= t.ownAfter().AP && t.own.Stock.Affords(&price)
		return when(ap < t.apToSettle(t.own.HeroAt) && inTime == now, 100*t.before.HavenPoints*scorings/(ap+1))
	}
	l.Exact(facts.Settles, walks, func(t *trial) int { return worth(t, true, t.scorings()) })
	l.Exact(facts.SettlesLater, walks, func(t *trial) int { return worth(t, false, t.scorings()-1) })
	l.Exact(facts.Strays, walks, func(t *trial) int { return max(0, t.apToSettle(t.Hex())-t.apToSettle(t.own.HeroAt)) })
	l.Exact(facts.SitesNear, walks, func(t *trial) int { return t.within(1, t.Hex(), t.sites()&^kit.Only(t.Hex())) })
	l.Exact(facts.SiteDepth, walks,
		func(t *trial) int { return when(t.sites().Has(t.Hex()), t.steps(t.Hex(), t.before.Capital)-2) })

	founds := moves(play.FoundHaven)
	havenPoints := func(t *trial) int {
		return t.scorings() * t.gained(func(g *play.Game) int { return havenIncome(g, g.Havens) })
	}
	l.Exact(facts.HavenPoints, founds, havenPoints)
	l.Exact(facts.HavenExposure, func(t *trial) bool {
		return founds(t) || walks(t) && t.sites().Has(t.Hex())
	}, func(t *trial) int {
		return t.within(2, t.ownAfter().HeroAt, t.before.CardHexes()) + t.within(2, t.ownAfter().HeroAt, t.before.Cursed)
	})
	l.Forecast(facts.HavenAtRisk, 0.1, func(t *trial) bool {
		return founds(t) && t.mostActivations() == 1
	}, func(t *trial) int { return when(t.draws(t.own.HeroAt), havenPoints(t)) })
	l.Forecast(facts.SiteDraws, 0.1, func(t *trial) bool {
		return t.is(play.MoveHero) && t.mostActivations() == 1 && t.sites().Has(t.Hex()) && !t.entered(t.Hex(), false)
	}, func(t *trial) int { return kit.OneIf(t.draws(t.Hex())) })

	explores := moves(play.Explore)
	l.Exact(facts.ExploresEarly, explores, (*trial).scorings)
	l.Exact(facts.ExploresGuarded, explores, func(t *trial) int {
		space := t.before.Spaces[t.own.HeroAt]
		return int(space.Garrisons + space.Skeletons)
	})
	l.Exact(facts.ExploresAlone, explores,
		func(t *trial) int { return kit.OneIf(!t.reachOfStacks().Has(t.own.HeroAt) || !t.canCommand(1)) })

	cutOff := func(t *trial) (hexes board.Hexes) {
		for h, name := range t.before.HexNames {
			hexes.AddIf(board.Hex(h), strings.Contains(t.text+" ", " "+name+" "))
		}
		return hexes
	}
	own := func(t *trial) board.Hexes { return t.own.Havens | t.own.Stacks | t.before.HavenSites(t.seat) }
	l.Exact(facts.WallsIn, moves(play.Orient),
		func(t *trial) int { return (cutOff(t) & own(t)).Len() + (cutOff(t) & t.own.Stacks).Len() })
	l.Exact(facts.WallsOut, moves(play.Orient), func(t *trial) int { return (cutOff(t) &^ own(t)).Len() })
}

func havenIncome(g *play.Game, havens board.Hexes) (points int) {
	for h := range havens.All {
		points += g.HavenWorth(g.Spaces[h].Owner, h)
	}
	return points
}

// to returns where a Command, or one of its later choices, goes.
func (t *trial) to() board.Hex {
	if t.step.Kind() == play.Muster {
		return t.step.Hex()
	}
	return t.Hex()
}

func (t *trial) commands() bool {
	return t.is(play.Command, play.LeaveUnit, play.March, play.MarchWithHero)
}

// peaceful reports whether a Command meets no enemy. On the Capital one is always sent.
func (t *trial) peaceful() bool {
	return t.commands() && !t.before.Hostile().Has(t.to()) && t.to() != t.before.Capital
}

// sources returns the hexes that a peaceful Command drew Units from.
func (t *trial) sources() (from board.Hexes) {
	for h := range t.own.Stacks.All {
		from.AddIf(h, t.done.UnitsAt(h) < t.before.UnitsAt(h))
	}
	return from
}

func (t *trial) gathers() int {
	largest := t.before.UnitsAt(t.to())
	for h := range t.sources().All {
		largest = max(largest, t.before.UnitsAt(h))
	}
	return t.done.UnitsAt(t.to()) - largest
}

// preparesAttack reports whether a march leaves the means for another Command.
func (t *trial) preparesAttack() bool { return t.is(play.March) && t.peaceful() && t.canCommand(0) }

func (l *claimList) marches() {
	peaceful := (*trial).peaceful
	onHavens := func(t *trial) int {
		return t.gained(func(g *play.Game) (units int) {
			for h := range t.own.Havens.All {
				units += g.UnitsAt(h)
			}
			return units
		})
	}
	l.Exact(facts.Gathers, peaceful, (*trial).gathers)
	l.Exact(facts.EndsOnHaven, peaceful, onHavens)
	l.Exact(facts.RestsOnHaven, peaceful,
		func(t *trial) int { return when(!t.before.LastChapter() && t.ownAfter().AP <= 1, onHavens(t)) })
	l.Exact(facts.EndsOnPort, func(t *trial) bool { return t.commands() || t.is(play.MoveHero) },
		func(t *trial) int { return kit.OneIf(t.before.SeaTowers.Has(t.to()) && t.before.Explored.Has(t.to())) })
	l.Exact(facts.Escorts, func(t *trial) bool { return t.is(play.March, play.MarchWithHero) && t.peaceful() },
		func(t *trial) int { return when(t.ownAfter().HeroAt != t.own.HeroAt, t.own.Items.Len()) })

	fromOneHex := func(t *trial) bool { return t.preparesAttack() && t.sources().Len() == 1 }
	nearer := func(t *trial, to board.Hexes) int {
		return t.stepsToNearest(t.sources().First(), to) - t.stepsToNearest(t.to(), to)
	}
	l.Exact(facts.ClosesIn, fromOneHex,
		func(t *trial) int { return when(t.attackable()&t.reachOfStacks() == 0, nearer(t, t.attackable())) })
	l.Exact(facts.NearsCard, fromOneHex,
		func(t *trial) int {
			return when(t.done.UnitsAt(t.to()) >= 3, nearer(t, t.attackable()&t.before.CardHexes()))
		})
}

// arriving returns the piece that a move places or moves for an enemy.
func (t *trial) arriving() (content.Piece, bool) {
	switch {
	case t.is(play.PlaceEnemy):
		return t.effect().Piece, true
	case !t.is(play.MoveEnemy):
		return 0, false
	case strings.HasPrefix(t.text, "moves the Skeletons"):
		return content.SkeletonPiece, true
	case strings.HasPrefix(t.text, "moves the Curse"):
		return content.CursePiece, true
	case t.before.Foes[t.step.Foe()].Side == content.Empire:
		return content.LegionPiece, true
	}
	return content.HordePiece, true
}

func (l *claimList) enemyArrivals() {
	// claim gives a fact for some pieces, and holds it to 0 for the others.
	claim := func(fact sim.Fact, pieces kit.Set[content.Piece], truth func(*trial) int) {
		arrives := func(t *trial) bool { return t.is(play.PlaceEnemy, play.MoveEnemy) }
		l.Exact(fact, arrives, func(t *trial) int {
			piece, _ := t.arriving()
			return when(pieces.Has(piece), truth(t))
		})
	}
	garrisons, curses := kit.Only(content.GarrisonPiece), kit.Only(content.CursePiece)
	troops, cards := garrisons|kit.Only(content.SkeletonPiece), kit.Only(content.LegionPiece)|kit.Only(content.HordePiece)
	havenDistance := func(t *trial) int { return min(4, t.stepsToNearest(t.Hex(), t.before.Havens)) }
	armyNear := func(t *trial) (largest int) {
		for h := range t.before.Stacks.All {
			reaches := t.before.Reach(h).Has(t.Hex()) || h == t.Hex() && t.before.Ports().Has(h)
			largest = max(largest, when(reaches && t.before.Explored.Has(t.Hex()), t.before.UnitsAt(h)))
		}
		return largest
	}
	explored := func(t *trial) int { return kit.OneIf(t.before.Explored.Has(t.Hex())) }
	site := func(t *trial) int {
		return kit.OneIf(!t.before.WithX.Has(t.Hex()) && t.before.Spaces[t.Hex()].Curses == 0)
	}
	claim(facts.CardHavenDistance, cards, havenDistance)
	claim(facts.TroopHavenDistance, troops|curses, havenDistance)
	claim(facts.GarrisonDistance, garrisons, havenDistance)
	claim(facts.CardArmyNear, cards, armyNear)
	claim(facts.TroopArmyNear, troops|curses, armyNear)
	claim(facts.CardOnSite, cards|curses, site)
	claim(facts.TroopOnSite, troops, func(t *trial) int { return site(t) * explored(t) })
	claim(facts.TroopFaceDown, troops, func(t *trial) int { return 1 - explored(t) })
	claim(facts.CardOnPort, cards, func(t *trial) int { return when(t.before.SeaTowers.Has(t.Hex()), explored(t)) })
	claim(facts.CardOnCurse, cards, func(t *trial) int { return min(1, int(t.before.Spaces[t.Hex()].Curses)) })
	claim(facts.CardWithinReach, cards,
		func(t *trial) int {
			return when(t.stepsToNearest(t.Hex(), t.before.Havens|t.before.Stacks) <= 2, explored(t))
		})
	claim(facts.CardRivalNear, cards, func(t *trial) int {
		piece, _ := t.arriving()
		rival := t.before.HeldBy(piece.Side().Rival())
		return kit.OneIf(rival.Has(t.Hex()) || rival&t.before.Passable[t.Hex()] != 0)
	})
	claim(facts.CallsLegion, troops|curses|cards, func(t *trial) int {
		piece, _ := t.arriving()
		return kit.OneIf(piece.Side() == content.Chaos && strings.HasSuffix(t.text, " "+t.before.HexNames[t.before.Capital]))
	})
	claim(facts.HitsHaven, troops|curses|cards, func(t *trial) int { return kit.OneIf(t.before.Havens.Has(t.Hex())) })
	claim(facts.HitsUnits, troops|curses|cards, (*trial).unitsThere)
	claim(facts.VictimLead, troops|curses|cards,
		func(t *trial) int {
			return when(t.before.Havens.Has(t.Hex()), t.leadOf(t.before.Spaces[t.Hex()].Owner))
		})

	l.Exact(facts.FormsHorde, func(t *trial) bool {
		piece, arrives := t.arriving()
		opposed := t.before.Stacks | t.before.HeldBy(content.Empire) | kit.Only(t.before.Capital)
		return arrives && piece == content.SkeletonPiece && !opposed.Has(t.Hex()) &&
			(t.step.Left() == 1 || t.effect().Together)
	}, func(t *trial) int {
		return kit.OneIf(t.after.Spaces[t.Hex()].Skeletons <= t.before.Spaces[t.Hex()].Skeletons)
	})
	l.Forecast(facts.Ambush, 0.15, func(t *trial) bool {
		return t.is(play.MoveEnemy) && t.step.Kind() == play.AdvanceCard && t.unitsThere() > 0
	}, func(t *trial) int { return when(!t.done.FoesInPlay.Has(t.step.Foe()), 100) - 50 })
}

func (l *claimList) enemyChoices() {
	targets := moves(play.SetTarget)
	l.Exact(facts.TargetDistance, targets, func(t *trial) int {
		legion := t.after.Enemies[t.step.Foe()]
		return t.steps(legion.At, legion.Target)
	})
	l.Exact(facts.TargetUnits, targets, (*trial).unitsThere)
	l.Exact(facts.VictimLead, targets, func(t *trial) int { return t.leadOf(t.before.Spaces[t.Hex()].Owner) })
	l.Exact(facts.Enemy, moves(play.PickCard), func(t *trial) int { return named(t.text, t.before.InPlay.Enemies) })
	l.Exact(facts.EnemyThreat, moves(play.PickCard), func(t *trial) int {
		threat := int(t.before.Enemies[t.Foe()].Threat)
		return threat - when(strings.HasPrefix(t.text, "wounds"), 2*threat)
	})
	l.Exact(facts.FeedsLeader, moves(play.CallLegion), (*trial).empireAhead)
	l.Exact(facts.FeedsLeader, moves(play.CallHorde), func(t *trial) int { return -t.empireAhead() })
}

// foretold returns the Arch-Nemesis whose Omens add up highest once the move is made.
func (t *trial) foretold() (coming []*content.Foe) {
	totals, highest := map[content.FoeID]int{}, 1
	for card := range t.after.OmensKept.All {
		if omen := t.after.Omens[card]; omen.Nemesis != content.NoFoe {
			totals[omen.Nemesis] += omen.Number
			highest = max(highest, totals[omen.Nemesis])
		}
	}
	for id, total := range totals {
		if total == highest {
			coming = append(coming, &t.after.Foes[id])
		}
	}
	return coming
}

func (l *claimList) omens() {
	keeps := moves(play.KeepOmen)
	kept := func(t *trial) *content.Omen { return &t.after.Omens[(t.after.OmensKept &^ t.before.OmensKept).First()] }
	l.Exact(facts.Omen, keeps, func(t *trial) int { return named(t.text, t.before.InPlay.Omens) })
	l.Exact(facts.OmenNumber, keeps, func(t *trial) int { return kept(t).Number })
	l.Exact(facts.Nemesis, moves(play.KeepOmen, play.DismissNemesis), func(t *trial) int {
		if keeps(t) {
			return named(t.before.Foes[kept(t).Nemesis].Name, t.before.InPlay.Nemeses)
		}
		return named(t.text, t.before.InPlay.Nemeses)
	})

	sum := func(fact sim.Fact, of func(*trial, *content.Foe) int) {
		l.Exact(fact, func(t *trial) bool { return keeps(t) && !t.before.Forcing }, func(t *trial) (total int) {
			for _, foe := range t.foretold() {
				total += of(t, foe)
			}
			return total
		})
	}
	sum(facts.NemesesForetold, func(*trial, *content.Foe) int { return 1 })
	sum(facts.KrakenForetold, func(_ *trial, foe *content.Foe) int { return kit.OneIf(foe.IsTheCurses) })
	sum(facts.ForetoldForLeader, func(t *trial, foe *content.Foe) int { return kit.OneIf(foe.Side == t.leadingEnemy()) })
	sum(facts.ForetoldThreat, func(t *trial, foe *content.Foe) int {
		if foe.IsTheCurses {
			return t.before.CurseCount + 2*t.before.Players
		}
		return int(foe.Threat)
	})
}
