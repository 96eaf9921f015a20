package study

import (
	"slices"
	"strings"

	"github.com/augur/augur/sim/result"
	"github.com/augur/augur/sim/spec"
)

// cardText reads a cell or a parameter back, from its compiled program if the game has one.
func (s *Setup) cardText(entry spec.Entry) (result.CardText, bool) {
	if entry.Type.Kind != spec.EffectKind || entry.Value.String() == "" {
		return result.CardText{}, false
	}
	text := result.CardText{ID: entry.ID, Text: entry.Value.String()}
	if compiled := s.Schema().Cards; compiled != nil {
		text.Reading = compiled.Reading(entry.ID)
	}
	if text.Reading == "" {
		text.Reading = entry.Type.Vocabulary.Reading(entry.Value.Steps())
	}
	return text, true
}

// Changes lists what differs from the built-in scenario, with a reading of any new card text.
func (s *Setup) Changes() []spec.Change {
	changes := s.Scenario.Changes()
	if len(changes) == 0 {
		return nil
	}
	for _, entry := range s.Scenario.Stated() {
		if entry.Type.Kind != spec.EffectKind {
			continue
		}
		i := slices.IndexFunc(changes, func(c spec.Change) bool {
			return c.Kind == spec.Changed && c.ID == entry.ID || c.Kind == spec.Added && c.ID == entry.Owner()
		})
		if i < 0 {
			continue
		}
		if text, ok := s.cardText(entry); ok {
			if changes[i].Kind == spec.Added {
				text.Reading = entry.ID[len(entry.Owner())+1:] + ": " + text.Reading
			}
			changes[i].Reading = strings.TrimSpace(changes[i].Reading + " " + text.Reading)
		}
	}
	return changes
}
