package uprising

import (
	"slices"
	"strings"

	"github.com/augur/augur/scenarios/uprising/internal/board"
	"github.com/augur/augur/scenarios/uprising/internal/content"
	"github.com/augur/augur/scenarios/uprising/internal/facts"
	"github.com/augur/augur/scenarios/uprising/internal/play"
	"github.com/augur/augur/sim/kit"
	"github.com/augur/augur/sim/spec"
)

// past holds the facts to the record, which TestThePastIsRecorded holds to whole games.
func (l *claimList) past() {
	l.Exact(facts.AttacksMade, always, func(t *trial) int { return int(t.own.Attacks) })
	l.Exact(facts.HavensLost, always, func(t *trial) int { return int(t.own.HavensLost) })
	l.Exact(facts.Grudges, always, func(t *trial) int { return (t.own.Grudges & t.before.FoesInPlay).Len() })
	l.Exact(facts.AttacksCard, (*trial).commands, func(t *trial) int { return min(1, t.before.FoesAt(t.to()).Len()) })
	l.Exact(facts.Avenges, (*trial).commands,
		func(t *trial) int { return kit.OneIf(t.before.FoesAt(t.to())&t.own.Grudges != 0) })
}

func (l *claimList) subjects() {
	l.Exact(facts.Hex, moves(play.MoveHero, play.Command, play.BuyWall, play.BuyTower, play.PlaceUnit, play.LeaveUnit,
		play.PlaceEnemy, play.PickHex, play.SetTarget, play.MoveEnemy), func(t *trial) int {
		return slices.Index(t.before.HexNames, t.text[strings.LastIndex(t.text, " ")+1:]) + 1
	})
	// row returns the place of the longest name that the text holds before any colon.
	row := func(t *trial, rows spec.InPlay) int {
		text, _, _ := strings.Cut(t.text, ": ")
		text, _, _ = strings.Cut(text, " to Seat")
		text, _, _ = strings.Cut(text, " (copy")
		return named(text, rows)
	}
	l.Exact(facts.Item, moves(play.BuyItem, play.DiscardItem, play.GiveItem),
		func(t *trial) int { return row(t, t.before.InPlay.Items) })
	l.Exact(facts.Feat, moves(play.KeepFeat, play.DiscardFeat), func(t *trial) int { return row(t, t.before.InPlay.Feats) })
	l.Exact(facts.Quest, moves(play.TryQuest, play.FailQuest), func(t *trial) int { return row(t, t.before.InPlay.Quests) })
	l.Exact(facts.Resource, moves(play.GainResource, play.GiveResource, play.TakeResource), func(t *trial) int {
		return slices.Index(content.ResourceNames, strings.ToLower(strings.Fields(t.text)[2])) + 1
	})
	l.Exact(facts.Player, moves(play.BuyPoint, play.SharePoint, play.GiveResource, play.TakeResource, play.GiveItem),
		func(t *trial) int { return int(t.text[strings.Index(t.text, "Seat ")+len("Seat ")] - '0') })
	l.Exact(facts.Option, moves(play.Choose, play.Orient), func(t *trial) (place int) {
		t.spare.CopyFrom(t.before)
		for _, move := range t.spare.Turn().Moves {
			place += kit.OneIf(play.Unpack(move).A <= t.A)
		}
		return place
	})
}

// entered reports whether an enemy card steps on a hex in this Chapter, perhaps with a Haven put there.
func (t *trial) entered(h board.Hex, withHaven bool) bool {
	g := t.spareCopy(t.before, t.luck.Luck())
	g.Havens.AddIf(h, withHaven)
	for id := range (g.FoesInPlay &^ kit.Only(g.Kraken)).All {
		if g.ActivationsDue(id) > 0 && g.Preferred(g.WaysOn(id, g.Enemies[id].At), g.Foes[id].Side, 0).First() == h {
			return true
		}
	}
	return false
}

func (t *trial) draws(h board.Hex) bool { return t.entered(h, true) }

// canFollowUp reports whether another player could attack the same hex with three Units or more.
func (t *trial) canFollowUp() bool {
	for seat := range t.before.AllSeats().All {
		for h := range t.before.Seats[seat].Stacks.All {
			if seat != t.seat && t.before.Seats[seat].AP > 0 && t.before.UnitsAt(h) >= 3 && t.before.Reach(h).Has(t.to()) {
				return true
			}
		}
	}
	return false
}

func (t *trial) spent() int { return kit.OneIf(isSpent(t.own, t.Move)) }

func isSpent(p *play.Player, m play.Move) bool {
	if m.Kind == play.DiscardFeat {
		return !p.FaceUpFeats().Has(m.Card())
	}
	return !p.UsableItems.Has(m.Card())
}

func (l *claimList) waste() {
	l.Exact(facts.Glut, func(t *trial) bool {
		return t.is(play.BuyUnit, play.BuyWall, play.BuyTower, play.Trade) && t.setsOffNoCard()
	}, func(t *trial) int {
		return when(!t.before.LastChapter(), max(10, t.ownAfter().Stock.Total())-max(10, t.own.Stock.Total()))
	})
	l.Exact(facts.Rejoins, func(t *trial) bool { return t.is(play.MoveHero) && t.own.Stacks != 0 }, func(t *trial) int {
		army := t.own.Stacks.Least(func(h board.Hex) int { return -t.before.UnitsAt(h) }).First()
		return t.before.UnitsAt(army) * (t.steps(army, t.own.HeroAt) - t.steps(army, t.Hex()))
	})
	l.Exact(facts.Spent, moves(play.DiscardFeat, play.DiscardItem, play.GiveItem), (*trial).spent)
	l.Exact(facts.Guards, func(t *trial) bool {
		return (t.is(play.PlaceUnit) || t.is(play.March) && t.peaceful()) && t.mostActivations() == 1
	}, func(t *trial) (guarded int) {
		for h := range t.own.Havens.All {
			guarded += when(t.entered(h, false), kit.OneIf(t.after.Stacks.Has(h))-kit.OneIf(t.before.Stacks.Has(h)))
		}
		return guarded
	})
}

func (l *claimList) surroundings() {
	arrives := moves(play.PlaceEnemy, play.MoveEnemy)
	depth := func(t *trial, h board.Hex) int { return t.steps(h, t.before.Capital) }
	l.Exact(facts.HavensNear, arrives, func(t *trial) int { return t.within(2, t.Hex(), t.before.Havens) })
	l.Exact(facts.ArrivalDepth, arrives, func(t *trial) int { return depth(t, t.Hex()) })
	l.Exact(facts.Seeds, arrives, func(t *trial) int {
		piece, _ := t.arriving()
		space := t.before.Spaces[t.Hex()]
		scores := space.Curses > 0 || space.Garrisons > 0 && piece.Side() == content.Empire
		return when(piece != content.SkeletonPiece && !scores, t.scorings())
	})
	l.Exact(facts.TrailerDistance, arrives, func(t *trial) int {
		piece, _ := t.arriving()
		last := &t.before.Seats[t.before.AllSeats().Least(t.leadOf).First()]
		return when(piece == content.GarrisonPiece || piece == content.SkeletonPiece,
			min(6, t.stepsToNearest(t.Hex(), last.Havens|last.Stacks)))
	})
	// defenders returns the Units on each Haven that a Horde could go on to.
	defenders := func(t *trial) (units []int) {
		piece, _ := t.arriving()
		for h := range t.before.Havens.All {
			if piece == content.HordePiece && t.before.Reach(t.Hex()).Has(h) && depth(t, h) <= depth(t, t.Hex()) {
				units = append(units, t.before.UnitsAt(h))
			}
		}
		return units
	}
	l.Exact(facts.HordeFindsHaven, arrives, func(t *trial) int { return min(1, len(defenders(t))) })
	l.Exact(facts.HordeMeetsUnits, func(t *trial) bool { return arrives(t) && defenders(t) != nil },
		func(t *trial) int { return slices.Min(defenders(t)) })
	l.Exact(facts.WallsDepth, moves(play.Orient), func(t *trial) (sum int) {
		for h, name := range t.before.HexNames {
			sum += when(strings.Contains(t.text+" ", " "+name+" "), depth(t, board.Hex(h))-depth(t, t.step.Hex()))
		}
		return sum
	})
}
