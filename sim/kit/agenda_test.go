package kit

import (
	"slices"
	"testing"
)

func TestAnAgendaRunsInterruptsFirst(t *testing.T) {
	var agenda, copied Agenda[int, [4]int]
	agenda.Queue(1, 2, 3)
	order := []int{agenda.Pop()}
	agenda.Push(9)
	copied.Queue(5, 5, 5, 5)
	if copied.CopyFrom(&agenda); copied != agenda {
		t.Errorf("the copy is %v, want %v", copied, agenda)
	}
	for agenda.Len() > 0 {
		order = append(order, agenda.Pop())
	}
	if !slices.Equal(order, []int{1, 9, 2, 3}) || agenda != (Agenda[int, [4]int]{}) {
		t.Errorf("the steps came as %v and left %v", order, agenda)
	}
}

func TestAFullAgendaSaysSoAndKeepsItsSteps(t *testing.T) {
	var agenda Agenda[int, [4]int]
	if agenda.Queue(1, 2, 3, 4); agenda.Overflowed() {
		t.Error("four steps overflow four slots")
	}
	if agenda.Push(5); !agenda.Overflowed() || *agenda.Top() != 1 || *agenda.At(0) != 4 {
		t.Errorf("after a fifth step the agenda is %v", agenda)
	}
	if agenda.Clear(); agenda != (Agenda[int, [4]int]{}) {
		t.Errorf("a cleared agenda is %v", agenda)
	}
}
