package cards_test

import (
	"testing"

	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/cards"
	"github.com/augur/augur/sim/spec"
)

// Each text is played by seat 0, with coins 2, 5 and 1, and wounds on units 0, 2 and 3.
func TestPlayedText(t *testing.T) {
	for _, c := range []struct {
		text    string
		options []uint8
		want    string
	}{
		{"gain 2; lose 1", nil, "[3 5 1] [1 0 3 1 0 0]"},
		{"gain 10 minus 2 plus 1", nil, "[11 5 1] [1 0 3 1 0 0]"},
		{"gain 1 plus 2 per wounded unit max 6", nil, "[8 5 1] [1 0 3 1 0 0]"},
		{"gain 1 per 2 total wounds of units", nil, "[4 5 1] [1 0 3 1 0 0]"},
		{"gain lead", nil, "[2 5 1] [1 0 3 1 0 0]"},
		{"if behind and round=1 (gain 1) else (lose 1)", nil, "[3 5 1] [1 0 3 1 0 0]"},
		{"if coins > fewest coins of rivals (gain 1)", nil, "[3 5 1] [1 0 3 1 0 0]"},
		{"if no own wounded unit or (ahead and round < 2) (gain 1)", nil, "[2 5 1] [1 0 3 1 0 0]"},
		{"aim rival; if coins > my coins (steal 9) else (award 1)", []uint8{1}, "[7 0 1] [1 0 3 1 0 0]"},
		{"aim enemy unit; damage 9; gain done; fine 1", []uint8{2}, "[4 4 1] [1 0 5 1 0 0]"},
		{"aim unit with most wounds; heal 2", nil, "[2 5 1] [1 0 1 1 0 0]"},
		{"aim unit where wounds > 3; damage 1; gain 1", nil, "[3 5 1] [1 0 3 1 0 0]"},
		{"aim own unit not wounded; aim enemy unit with most wounds; target previous; damage 1", nil, "[2 5 1] [1 1 3 1 0 0]"},
		{"each unit not own (damage 1)", nil, "[2 5 1] [1 0 4 2 1 1]"},
		{"sweep 1 twice", nil, "[2 5 1] [1 0 5 3 2 2]"},
		{"each seat with fewest coins (gain 9)", nil, "[2 5 10] [1 0 3 1 0 0]"},
		{"each rival (steal 2)", nil, "[5 3 0] [1 0 3 1 0 0]"},
		{"each seat (each own wounded unit (gain wounds))", nil, "[3 9 1] [1 0 3 1 0 0]"},
		{"aim unit with most wounds; as_target (gain 1)", nil, "[2 6 1] [1 0 3 1 0 0]"},
		{"either (gain 1) or (gain 2) or (gain 3); gain 10", []uint8{2}, "[15 5 1] [1 0 3 1 0 0]"},
		{"may (gain 1) else (lose 1)", []uint8{cards.Decline}, "[1 5 1] [1 0 3 1 0 0]"},
		{"may (aim own unit not wounded; heal 1)", nil, "[2 5 1] [1 0 3 1 0 0]"},
		{"up to coins (lose chosen; aim unit with most wounds; damage chosen)", []uint8{2}, "[0 5 1] [1 0 5 1 0 0]"},
		{"may pay 2 (sweep 1)", []uint8{cards.Accept}, "[0 5 1] [1 0 4 2 1 1]"},
		{"may pay 3 (sweep 1) else (gain 1)", nil, "[3 5 1] [1 0 3 1 0 0]"},
		{"repeat 3 (once per round (gain 1))", nil, "[3 5 1] [1 0 3 1 0 0]"},
		{"repeat 3 (once per round (may (gain 1)))", []uint8{cards.Decline, cards.Accept}, "[3 5 1] [1 0 3 1 0 0]"},
		{"add 3 to tally cubes; take 1 from tally cubes; each seat (gain tally cubes)", nil, "[4 5 1] [1 0 3 1 0 0]"},
		{"set shared tally doom to 2; each seat (gain shared tally doom)", nil, "[4 7 3] [1 0 3 1 0 0]"},
	} {
		t.Run(c.text, func(t *testing.T) {
			a := newArena(t, texts{played: c.text})
			a.coins, a.wounds = [...]int{2, 5, 1}, [...]int{1, 0, 3, 1, 0, 0}
			a.play(c.options...)
			a.expect(c.want)
		})
	}
}

func TestTheTargetPicksForTheyPick(t *testing.T) {
	a := newArena(t, texts{played: "aim rival; they_pick (gain 3) (fine 1)"})
	if asked := a.play(2, 0); asked != "0 aims Played at number 2; 2 uses Played: gain 3 coins" {
		t.Error(asked)
	}
}

func TestDiceShowEveryFace(t *testing.T) {
	a, seen := newArena(t, texts{played: "roll 2 d4; gain rolled"}), map[int]int{}
	for range 1600 {
		a.coins[0] = 0
		a.play()
		seen[a.coins[0]]++
	}
	if len(seen) != 7 || seen[2] < 70 || seen[2] > 130 || seen[5] < 340 || seen[5] > 460 {
		t.Error(seen)
	}
}

func TestAHouseRuleActsForEachSeat(t *testing.T) {
	a := newArena(t, texts{rule: "at round_end (if round >= 2 (each seat (gain 1))); when anyone hit (gain amount)"})
	a.nextRound()
	a.expect("[0 0 0] [0 0 0 0 0 0]")
	a.nextRound()
	a.strike(4, 2)
	a.expect("[1 1 3] [0 0 0 0 2 0]")
}

func TestALimitAroundATriggerCountsItsFirings(t *testing.T) {
	a := newArena(t, texts{unit: "once per round (when self hit (shrug; damage 1))"})
	a.strike(1, 1)
	a.strike(0, 2)
	a.strike(0, 2)
	a.expect("[0 0 0] [2 1 1 0 0 0]")
	a.nextRound()
	a.strike(0, 2)
	a.expect("[0 0 0] [2 1 2 0 0 0]")
}

func TestADelayedEffectKeepsItsTargetAndComesOnce(t *testing.T) {
	a := newArena(t, texts{played: "aim enemy unit; at next round_start (damage 2); when target hit (gain 1)"})
	a.play(4)
	a.strike(4, 1)
	a.strike(5, 1)
	a.expect("[1 0 0] [0 0 0 0 1 1]")
	a.nextRound()
	a.nextRound()
	a.expect("[1 0 0] [0 0 0 0 3 1]")
}

func TestBoostsHoldWhileTheySay(t *testing.T) {
	a := newArena(t, texts{unit: "if behind (boost strength 2); boost strength wounds for own other units",
		played: "roll d2; until my turn_start (reduce strength 1 for enemy units); aim own unit; boost strength 5"})
	expect := func(want ...int) {
		t.Helper()
		for i, boost := range want {
			if got := a.Boost(strength, aUnitAt(i)); got != boost {
				t.Errorf("unit %d has %+d, want %+d", i, got, boost)
			}
		}
	}
	expect(0, 0, 0)
	a.coins[1], a.wounds[1] = 1, 3
	expect(2, 3, 0)
	a.play(1)
	expect(2, 8, -1)
	a.nextRound()
	a.happen(cards.Happening{Moment: turnStart, Subject: cards.SeatOf(1)})
	expect(2, 3, -1)
	a.happen(cards.Happening{Moment: turnStart, Subject: cards.SeatOf(0)})
	expect(2, 3, 0)
}

func TestWhatLastsOnAThingGoesWithIt(t *testing.T) {
	a := newArena(t, texts{played: "aim own unit; boost strength 5; at round_end (gain 1; damage 1)"})
	a.play(1)
	a.Forget(aUnitAt(1))
	if a.Boost(strength, aUnitAt(1)) != 0 {
		t.Error("the boost is still there")
	}
	a.nextRound()
	a.expect("[1 0 0] [0 0 0 0 0 0]")
}

func TestAnOfferIsSpentWhateverItDoes(t *testing.T) {
	a := newArena(t, texts{seat: "at action (may (either (gain 1) (if ahead (gain 9))))"})
	offers := func(seat sim.Actor) []cards.Frame {
		return a.Offers(seat, cards.Happening{Moment: action, Subject: cards.SeatOf(seat)})
	}
	if len(offers(1)) != 0 || len(offers(0)) != 1 {
		t.Fatal("it is not offered to its owner alone")
	}
	a.Use(offers(0)[0])
	if a.settle(1); len(offers(0)) != 0 {
		t.Error("it is offered again in the turn")
	}
	if a.happen(cards.Happening{Moment: turnStart, Subject: cards.SeatOf(0)}); len(offers(0)) != 1 {
		t.Error("it is not offered in the next turn")
	}
}

func TestATriggerDoesNotSetItselfOff(t *testing.T) {
	a := newArena(t, texts{seat: "when you scores (gain 1)", rule: "when anyone scores (gain 1)", played: "gain 1"})
	a.play()
	a.expect("[5 0 0] [0 0 0 0 0 0]")
}

func TestAVastLoopIsCutOff(t *testing.T) {
	a := newArena(t, texts{played: "repeat 30 (repeat 30 (repeat 30 (repeat 30 (gain 1))))"})
	if a.play() != "overrun" || !a.state.Overrun() {
		t.Error("it ran to the end")
	}
}

func TestPlayAndForecastsAllocateNothing(t *testing.T) {
	a := newArena(t, texts{unit: "when foe hit (once per round (heal 1)); boost strength 1 for own units",
		played: "roll d6; aim random enemy unit where wounds < rolled; damage 1; each seat (gain 1); at next round_end (heal 9)"})
	if n := testing.AllocsPerRun(20, func() {
		a.forecast.Playing(0, a.frame())
		a.Play(a.frame())
		for a.pending > 0 {
			if a.Run() == cards.Finished {
				a.pending--
			}
			if a.Boost(strength, aUnitAt(1)); a.pending == 0 && a.coins[0]%2 == 1 {
				a.coins[0]++
				a.Raise(cards.Happening{Moment: cards.RoundEnd})
			}
		}
	}); n > 0 {
		t.Errorf("%v allocations", n)
	}
}

func TestSeatsTakeAnEachInTurnOrder(t *testing.T) {
	a := newArena(t, texts{played: "each seat (add 1 to shared tally place; gain shared tally place)"})
	a.first = 1
	a.play()
	a.expect("[3 1 2] [0 0 0 0 0 0]")
}

func TestAnOutermostKeywordLeavesItsWordsToAVerbInParentheses(t *testing.T) {
	column := &spec.Vocabulary{Includes: language.Vocabulary(), Phrases: []spec.Phrase{{Pattern: "shrug", Outermost: true}}}
	scenario, err := sheet.BuiltIn("")
	if err != nil {
		t.Fatal(err)
	}
	value, err := scenario.Parse(spec.EffectIn(column), "shrug; when self hit (shrug)")
	if err != nil {
		t.Fatal(err)
	}
	var problems spec.Problems
	card := cards.NewCompiler(language, seats, &problems).Standing(cards.Text{Value: value}, onAUnit)
	if len(problems) > 0 || len(card.Keywords) != 1 || len(card.Triggers) != 1 {
		t.Errorf("%d keywords, %d triggers and the problems %v", len(card.Keywords), len(card.Triggers), problems)
	}
}

func TestADelayedTriggerIsLeftWaitingUntilItComes(t *testing.T) {
	a := newArena(t, texts{played: "at next round_start (gain 1)"})
	before := a.LeftWaiting()
	a.play()
	during := a.LeftWaiting()
	if a.nextRound(); before != 0 || during != cards.Of(cards.RoundStart) || a.LeftWaiting() != 0 {
		t.Errorf("%b before, %b once it is played and %b after", before, during, a.LeftWaiting())
	}
}
