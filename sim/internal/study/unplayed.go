package study

import (
	"fmt"
	"slices"

	"github.com/augur/augur/sim/spec"
)

// Given is [Setup.With] for values that a user typed: one that would not be played is refused.
func (s *Setup) Given(set ...string) (*Setup, error) {
	next, err := s.With(set...)
	if err != nil {
		return nil, err
	}
	refused := slices.DeleteFunc(next.Scenario.Overruled(), func(p spec.Problem) bool { return !p.Where.IsFlag() })
	if len(refused) > 0 {
		return nil, refused
	}
	return next, nil
}

// Unplayed tells of the values in a user's files that are not played as they stand. A stored file must go
// on opening, so these are not refused.
func (s *Setup) Unplayed() []string {
	var warnings []string
	for _, problem := range s.Scenario.Overruled() {
		warnings = append(warnings, problem.String()+".")
	}
	for _, id := range s.Scenario.UnusedNumbers() {
		warnings = append(warnings,
			fmt.Sprintf("Nothing uses the number %[1]s, so it alters no game. Write $%[1]s where it belongs.", id))
	}
	return append(warnings, s.Scenario.Placeholders()...)
}

// idleSettings tells of the flags that set something which is not in play.
func (s *Setup) idleSettings() []string {
	var warnings []string
	for _, entry := range s.Scenario.Stated() {
		if entry.Value.Where.IsFlag() && !entry.Follows && slices.Contains(s.Schema().Idle, entry.Owner()) {
			warnings = append(warnings,
				fmt.Sprintf("%s is not in play in this scenario, so its value alters no game.", entry.ID))
		}
	}
	return warnings
}
