package blackrose

import (
	"fmt"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/augur/augur/scenarios/blackrose/internal/board"
	"github.com/augur/augur/scenarios/blackrose/internal/content"
	"github.com/augur/augur/scenarios/blackrose/internal/facts"
	"github.com/augur/augur/scenarios/blackrose/internal/play"
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/kit"
	"github.com/augur/augur/sim/spec"
)

func coreScenario() *spec.Scenario {
	scenario, err := Game.Sheet.BuiltIn("core")
	if err != nil {
		panic(err)
	}
	return scenario
}

func kinds(of ...play.MoveKind) func(*trial) bool { return func(t *trial) bool { return t.is(of...) } }

// numberIn returns the number that a pattern's brackets find in the move's text, or 0.
func numberIn(pattern string) func(*trial) int {
	re := regexp.MustCompile(pattern)
	return func(t *trial) (n int) {
		if found := re.FindStringSubmatch(t.text); found != nil {
			n, _ = strconv.Atoi(found[1])
		}
		return n
	}
}

// identities holds each fact that names a pick to the move's text.
func (l *claimList) identities() {
	named := func(fact sim.Fact, table *spec.Table, applies func(*trial) bool) {
		rows := coreScenario().Rows(table)
		l.Exact(fact, applies, func(t *trial) int { return namedIn(t.text, rows) })
	}
	named(facts.Order, content.ActionTable, kinds(play.MoveAct))
	named(facts.Quest, content.QuestTable, kinds(play.MoveSolve, play.MoveKeepQuest, play.MoveFinishQuest, play.MoveDropQuest))
	named(facts.ChainQuest, content.ChainTable, kinds(play.MoveReward))
	named(facts.Jinx, content.JinxTable, kinds(play.MoveJinx, play.MoveUnjinx))
	named(facts.Upgrade, content.UpgradeTable, kinds(play.MoveUpgrade, play.MoveStrip))
	named(facts.Evocation, content.EvocationTable, kinds(play.MoveSummon, play.MoveReplace))
	named(facts.Room, content.RoomTable, func(t *trial) bool {
		return t.is(play.MoveAimRoom, play.MoveWalk, play.MoveStep, play.MoveAct)
	})
	l.Exact(facts.Event, kinds(play.MoveDiscardEvent), func(t *trial) int { return int(t.before.EventBoard[t.move.Slot()]) })
	l.Exact(facts.Side, kinds(play.MoveLay, play.MoveCast, play.MoveSpring, play.MoveMomentum),
		func(t *trial) int { return 1 + kit.OneIf(strings.Contains(t.text, "(dark)")) })
	l.Exact(facts.Slot, kinds(play.MoveEventSlot, play.MoveDiscardEvent), numberIn(`slot (\d)`))
	l.Exact(facts.Slot, kinds(play.MoveMomentum), func(t *trial) int {
		for i, slot := range t.mage().Slots {
			if slot.State == play.Laid && t.after.Mages[t.me].Slots[i].State == play.Empty {
				return i + 1
			}
		}
		return 0
	})
	l.Exact(facts.Option, func(t *trial) bool { return strings.HasPrefix(t.text, "picks option") }, numberIn(`option (\d)`))
	seat, number := numberIn(`Seat (\d)`), numberIn(`'s \D+ (\d)$`)
	l.Exact(facts.Target, func(t *trial) bool {
		return t.is(play.MoveAimModel, play.MoveCube, play.MoveTrophy, play.MoveCast) && seat(t) > 0
	}, seat)
	l.Exact(facts.Target, func(t *trial) bool { return t.is(play.MoveCube) && seat(t) == 0 },
		func(*trial) int { return content.MaxMages + 1 })
	l.Exact(facts.TargetNumber, func(t *trial) bool { return t.is(play.MoveAimModel, play.MoveReplace) && number(t) > 0 }, number)
}

func (l *claimList) standings() {
	l.Exact(facts.ToEnd, always, func(t *trial) int { return int(max(0, t.before.CubeSlots[2]-slices.Max(t.before.Points[:]))) })
	roseLead := func(t *trial) int {
		return points(t.before, t.before.Rose) - int(slices.Max(t.before.Points[:t.before.Players]))
	}
	l.Exact(facts.RoseLead, always, roseLead)
	l.Exact(facts.PaysLeadingRose, kinds(play.MoveDropQuest), func(t *trial) int {
		return kit.OneIf(roseLead(t) > 0 && t.step.Kind == play.StepDropQuest)
	})
	l.Exact(facts.Defeats, always, func(t *trial) int { return int(t.mage().Defeats) })
	l.Exact(facts.Attackers, always, func(t *trial) int { return (t.mage().DamagedBy &^ sim.Only(t.before.Rose)).Len() })
	l.Exact(facts.Victims, always, func(t *trial) (n int) {
		for _, mage := range t.before.Mages[:t.before.Players] {
			n += kit.OneIf(mage.DamagedBy.Has(t.me))
		}
		return n
	})
	// One pass in a few, so that the trials come from many games.
	l.Forecast(facts.EndChance, bias, func(t *trial) bool {
		return t.is(play.MovePass) && t.step.Kind == play.StepActivation && t.before.Round > 1
	}, func(t *trial) int {
		later := gameOf(t.given.PlayOn(func(s sim.State) bool { return gameOf(s).Round > t.before.Round }))
		return 100 * kit.OneIf(later.Round == t.before.Round)
	})
}

// lateMoves takes end_chance as it is given, for that has its own claim.
func (l *claimList) lateMoves() {
	declared := facts.Declared(coreScenario())
	chance := func(t *trial) int {
		f := sim.NewFacts(declared, true)
		sim.NewView(t.given.Before).Survey(f)
		return int(f.Values()[facts.EndChance])
	}
	late := func(t *trial) bool { return t.settled != nil && t.before.Moon > 0 }
	l.Forecast(facts.LateDraws, bias, late, func(t *trial) int {
		return (t.settled.forgotten() + t.settled.questsDrawn()) * chance(t) / 100
	})
	l.Forecast(facts.LateInstability, bias, late, func(t *trial) (sum int) {
		for room := range board.AllRooms.All {
			was, is := t.before.Rooms[room].Instability, t.settled.after.Rooms[room].Instability
			if placed := min(int(is.Total)-int(was.Total), int(is.Of[t.me])-int(was.Of[t.me])); placed > 0 {
				sum += placed * chance(t) * t.settled.after.FreeSlots(room) / int(t.before.RoomCard(room).Slots)
			}
		}
		return sum
	})
}

func (l *claimList) decks() {
	l.Exact(facts.DeckDraws, kinds(play.MoveDeck), func(t *trial) (n int) {
		for i := range t.before.Shown.Len() {
			n += kit.OneIf(strings.Contains(t.text, t.before.Schools[t.before.Spells[t.before.Shown.At(i)].School].Name))
		}
		return n
	})
	l.Exact(facts.DeckQuestPoints, kinds(play.MoveDeck), func(t *trial) (sum int) {
		deck := &t.before.Schools[t.move.Row()].Library
		for i := range t.mage().Quests.Len() {
			held := t.mage().Quests.At(i)
			quest, fitting := &t.before.Quests[held.Card], 0
			wanted := quest.Task.Triggers[0].Tags &^ content.ColourTags
			for c := range deck.Len() {
				fitting += kit.OneIf(slices.ContainsFunc(t.before.Spells[deck.At(c)].Sides[:],
					func(side content.Side) bool { return side.Type != content.NoSide && wanted.MetBy(side.Tags()) }))
			}
			if !held.Completed && wanted != 0 && quest.Task.Triggers[0].Kind == content.OnResolves {
				sum += quest.Points * (100 * fitting / deck.Len())
			}
		}
		return sum
	})
}

// shippedWeight returns one of the heuristic's, in hundredths.
func shippedWeight(fact string) int {
	text, _ := files.ReadFile("strategies/heuristic.yaml")
	line := regexp.MustCompile(fmt.Sprintf(`\n  %s: (\S+)`, fact)).FindStringSubmatch(string(text))
	weight, _ := strconv.ParseFloat(line[1], 64)
	return int(math.Round(100 * weight))
}

// standingText works out two cards by hand, for two rounds.
func (l *claimList) standingText() {
	picks := func(text string) func(*trial) bool {
		return func(t *trial) bool { return t.text == text && !t.before.Ending() }
	}
	// An Ursa is lost in 40% of rounds, and then deals 1, which is planned to pay 0.42.
	ursa := 80 * (100*shippedWeight("damage") + 42*shippedWeight("defeat_points")) / 10000
	// Weakness deals 2 at once, and 2 more in the 70% of rounds in which its holder goes to their Cell.
	weakness := -(200 + 280) * shippedWeight("self_damage") / 100
	l.Exact(facts.StandingText, picks("summons Ursa"), func(*trial) int { return ursa })
	l.Claims[len(l.Claims)-1].Slack = rounding
	l.Exact(facts.JinxBurden, picks("assigns Weakness"), func(*trial) int { return weakness })
	l.Claims[len(l.Claims)-1].Slack = rounding
}
