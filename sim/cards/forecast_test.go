package cards_test

import (
	"testing"

	"github.com/augur/augur/sim/cards"
)

func TestForecastsFollowThePosition(t *testing.T) {
	for text, want := range map[string]cards.Outlook{
		"gain 3":                           {300},
		"lose 9":                           {-200},
		"each seat (gain 2)":               {0},
		"if ahead (gain 9) else (gain 1)":  {100},
		"roll d6; if rolled >= 5 (gain 3)": {100},
		"aim unit; damage 4":               {0, 200},
		"aim own unit; damage 1":           {0, -100},
		"aim unit; heal 3":                 {0, 100},
		"either (gain 1) (sweep 2)":        {0, 400},
		"may pay 2 (gain 1)":               {0},
		"aim rival with most coins; they_pick (gain 1) (gain 5)": {100},
		"at next round_end (gain 2)":                             {200},
		"boost strength 2 for own units":                         {0, 200},
	} {
		a := newArena(t, texts{played: text})
		a.coins, a.wounds = [...]int{2, 5, 1}, [...]int{1, 0, 3, 1, 0, 0}
		if got := a.forecast.Playing(0, a.frame()); got != want {
			t.Errorf("%s: got %v, want %v", text, got, want)
		}
	}
}

func TestAForecastSeesWhatAHappeningSetsOff(t *testing.T) {
	a := newArena(t, texts{seat: "when foe hit (gain amount)"})
	h := cards.Happening{Moment: hit, Subject: aUnitAt(2), Amount: 3}
	if own, rival := a.forecast.Raising(0, h), a.forecast.Raising(1, h); own[0] != 300 || rival[0] != -150 {
		t.Error(own, rival)
	}
}

func TestStandingTextIsAppraisedWithoutAPosition(t *testing.T) {
	for text, sign := range map[string]int{
		"when self hit (damage 1)":                 1,
		"when self hit (target self; damage 1)":    -1,
		"at round_end (lose 1)":                    -1,
		"at game_end (gain 1 per own unit)":        1,
		"boost strength 1 while behind":            1,
		"boost strength 1 for enemy units":         -1,
		"at turn_start (each other seat (gain 1))": -1,
	} {
		a := newArena(t, texts{unit: text})
		if worth := a.Code.Worth(a.ofUnit.Once) + a.Code.Worth(a.ofUnit.PerRound); worth*sign <= 0 {
			t.Errorf("%s is worth %d", text, worth)
		}
	}
}

func TestAnOptionCanBeLookedAtWithoutBeingTaken(t *testing.T) {
	a := newArena(t, texts{played: "aim enemy unit; damage 2"})
	a.Play(a.frame())
	a.Run()
	if f := a.After(3); f.Target != aUnitAt(3) || a.Code.Steps[f.At].Op != cards.OpVerb {
		t.Errorf("the frame is %+v", f)
	}
	a.settle(4)
	a.expect("[0 0 0] [0 0 0 0 2 0]")
}
