package cards_test

import (
	"testing"

	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/cards"
)

func TestAGameMayChooseForItsAutomatedSides(t *testing.T) {
	defer func() { language.ChoosesForSides = false }()
	for _, chooses := range []bool{false, true} {
		language.ChoosesForSides = chooses
		a := newArena(t, texts{played: "aim unit; damage 1"})
		a.Play(a.played.Play(cards.Bearer{You: seats, Self: cards.SeatOf(seats)}, cards.Happening{}))
		if asked := a.Run() == cards.Choosing; asked != chooses || asked && a.Choice().Op != cards.OpAim {
			t.Errorf("the game is asked: %v, want %v", asked, chooses)
		}
	}
}

type judge struct{ *arena }

func (judge) Judge(_ sim.Actor, f *cards.Frame, _ *cards.Instruction, done int) cards.Outlook {
	return cards.Outlook{int32(done), int32(f.Target.Index)}
}

func TestAJudgeReplacesAVerbsGifts(t *testing.T) {
	a := newArena(t, texts{played: "each own unit (damage 2)"})
	forecast := cards.NewForecaster(&a.Machine, judge{a})
	if got := forecast.Playing(0, a.frame()); got != (cards.Outlook{400, 1}) {
		t.Error(got)
	}
}

func TestAUniqueNounIsReadWithThe(t *testing.T) {
	language.Nouns[unit].Unique = true
	defer func() { language.Nouns[unit].Unique = false }()
	a := newArena(t, texts{played: "aim unit; damage 1; target self; boost strength 1"})
	const want = "Choose the unit. Deal 1 damage to the unit. Turn to yourself. " +
		"For the rest of this round, the strength of the unit goes up by 1."
	if got := a.Code.ReadCard(a.played); got != want {
		t.Error(got)
	}
}

func TestACardSetsOffTheTriggerThatItBeginsWith(t *testing.T) {
	a := newArena(t, texts{played: "when foe hit (gain 1); each enemy unit (damage 1)"})
	a.play()
	a.expect("[4 0 0] [0 0 1 1 1 1]")
}
