package teammanager

import (
	"math/big"
	"strings"
	"testing"

	"github.com/augur/augur/sim/odds"
	"github.com/augur/augur/sim/simtest"
	"github.com/augur/augur/sim/spec"
)

func TestOdds(t *testing.T) {
	figures := map[string]odds.Figure{}
	for _, figure := range simtest.Compile(t, Game, "sudden-death").(*rules).Odds() {
		figures[figure.ID] = figure
	}
	want := map[string]string{
		"contract.value": "46/15", "contract.variance": "254/225", "contract.total.2": "92/15", "contract.total.6": "92/5",
		"regeneration.success": "11/36", "tackle.both_dice_hit": "1/4", "cheating.fans": "1/5",
		"cheating.ejected.1": "1/5", "cheating.ejected.2": "53/145", "cheating.ejected.3": "509/1015",
		"cheating.star_power.1": "19/6", "cheating.star_power.2": "1357/435", "cheating.star_power.3": "11891/4060",
	}
	for id, results := range map[string][faceKinds]string{
		"higher": {"3/4", "2/9", "1/36"}, "equal": {"1/2", "1/3", "1/6"}, "lower": {"1/4", "4/9", "11/36"},
		"dodge.higher": {"9/16", "7/18", "7/144"}, "dodge.equal": {"1/4", "1/2", "1/4"}, "dodge.lower": {"1/16", "5/9", "55/144"},
	} {
		for f, chance := range results {
			want["tackle."+id+"."+faceIDs[f]] = chance
		}
	}
	for id, value := range want {
		if got := figures[id].Value; got == nil || got.RatString() != value {
			t.Errorf("%s is %v, want %s", id, got, value)
		}
	}
	two := figures["contract.total.2"].Distribution
	for i, ways := range []int64{15, 24, 24, 24, 11, 6, 1} {
		if two[4+i].Cmp(big.NewRat(ways, 105)) != 0 {
			t.Errorf("two contracts total %d with chance %v, want %d/105", 4+i, two[4+i], ways)
		}
	}
	if got := two.Variance().RatString(); got != "3302/1575" {
		t.Errorf("the variance of two contracts is %s", got)
	}
}

func TestBaseTeamsHaveTheirPrintedStarPower(t *testing.T) {
	r := simtest.Compile(t, Game, "core").(*rules)
	for i, want := range [][2]int{{27, 9}, {25, 9}, {26, 14}, {27, 9}, {27, 9}, {24, 4}} {
		var got [2]int
		for _, id := range r.teams[i].roster {
			got[0], got[1] = got[0]+r.cards[id].standing, got[1]+r.cards[id].downed
		}
		if got != want {
			t.Errorf("%s total %v, want %v", r.teams[i].name, got, want)
		}
	}
}

func TestTheHeuristicBeatsThreeRandomManagers(t *testing.T) {
	stats := simtest.Play(t, Game, simtest.Variant{Preset: "sudden-death"}, 500, "heuristic", "random", "random", "random")
	if wins := stats["win.seat.1"]; wins.Low < 0.8 {
		t.Errorf("it wins %+v", wins)
	}
}

func TestALoopOfCardsIsCutOff(t *testing.T) {
	b := newTable(t, "player.zombie.abilities=is replaced when tackled", "player.zombie.skills=tackle",
		"die.target_down=6", "die.tackler_down=0")
	for _, who := range []seat{0, 1} {
		b.managers[who].deck.Clear()
	}
	b.put(1, "zombie", right)
	for b.commit(0, "zombie", left); !b.turn.Over(); {
		b.do("tackles")
	}
	b.expect(b.Outcome().CutOff && b.winner == noSeat, "nobody wins")
}

func TestWhatCannotBePlayedIsRefused(t *testing.T) {
	scenario, err := sheet.BuiltIn("sudden-death")
	if err != nil {
		t.Fatal(err)
	}
	for setting, want := range map[string]string{
		"contract.values=1,2":                                             "give a count for each value",
		"contract.counts=64,1,1,1":                                        "can hold 64",
		"bonus.contracts=16":                                              "only 15 contracts",
		"die.target_down=6":                                               "a die has six",
		"spike.tournaments=5":                                             "but there are 4",
		"tournament.new_blood_bowl.copies=0":                              "mark exactly one",
		"player.ogre.copies=30":                                           "can hold 24",
		"star.griff.copies=30":                                            "can hold 40",
		"staff.wizard.copies=30":                                          "can hold 52",
		"star.griff.abilities=dodge; dodge":                               "twice",
		"highlight.core_1.left=1 fan; 2 fans":                             "twice",
		"highlight.core_1.left=1 fan; either (1 star) or ()":              "whole payout",
		"staff.wizard.effect=action move a player; response reroll a die": "keep one",
		"teams=orcs,orcs":                                                 "twice",
	} {
		id, value, _ := strings.Cut(setting, "=")
		changed, err := scenario.With(spec.Setting{ID: id, Value: value})
		if err == nil {
			_, err = compile(changed)
		}
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", setting, err, want)
		}
	}
}
