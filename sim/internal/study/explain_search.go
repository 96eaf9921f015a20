package study

import (
	"regexp"
	"slices"
	"strings"

	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/result"
	"github.com/augur/augur/sim/spec"
)

// An excerpt has up to so many events before and after the one in which the card acts.
const eventsBefore, eventsAfter = 4, 10

// cardSearch knows a card in a replay.
type cardSearch struct {
	// rules are those that are the card, and keywords those that its text may name.
	rules, keywords, own []string
	// named finds the card's names, and the longer names of other rows that hold them.
	named   *regexp.Regexp
	hasText bool
}

func newCardSearch(scenario *spec.Scenario, found []result.Explained) (s cardSearch) {
	for _, e := range found {
		_, id, _ := strings.Cut(e.ID, ".")
		s.rules, s.hasText = append(s.rules, id), s.hasText || e.Texts != nil || e.Rule != ""
		if e.Rule == "" {
			s.own = append(s.own, e.Name)
		}
		for _, text := range e.Texts {
			for step := range strings.SplitSeq(text.Text, ";") {
				s.keywords = append(s.keywords, spec.ID(strings.TrimRight(step, " 0123456789")))
			}
		}
	}
	var names []string
	for _, table := range scenario.Sheet.Tables {
		for _, row := range scenario.Rows(table) {
			if slices.ContainsFunc(s.own, func(own string) bool { return strings.Contains(row.Name, own) }) {
				names = append(names, regexp.QuoteMeta(strings.ToValidUTF8(row.Name, "")))
			}
		}
	}
	s.named = regexp.MustCompile(`(?:^|[^\pL\pN])(` + strings.Join(names, "|") + `)(?:$|[^\pL\pN])`)
	s.named.Longest()
	return s
}

func (s cardSearch) names(e sim.Event) bool {
	return slices.ContainsFunc(s.named.FindAllStringSubmatch(e.Text, -1), func(match []string) bool {
		return slices.Contains(s.own, match[1])
	})
}

func (s cardSearch) firstAct(events []sim.Event) int {
	for i, e := range events {
		name, _, _ := strings.Cut(e.Text, ": ")
		if e.Kind == "card" && slices.Contains(s.own, name) || e.Kind == "rule" && (slices.Contains(s.rules, e.ID) ||
			slices.Contains(s.keywords, e.ID) && slices.ContainsFunc(events[max(0, i-eventsBefore):i], s.names)) {
			return i
		}
	}
	return -1
}

// firstMention prefers a move.
func (s cardSearch) firstMention(events []sim.Event) int {
	if i := slices.IndexFunc(events, func(e sim.Event) bool { return e.Kind == "move" && s.names(e) }); i >= 0 {
		return i
	}
	return slices.IndexFunc(events, s.names)
}

// excerpt runs from the move that led to an event, up to the next move that has nothing to do with the card.
func (s cardSearch) excerpt(events []sim.Event, at int, game int64, why string) result.Example {
	first, end := at, at+1
	for first > max(0, at-eventsBefore) && events[first].Kind != "move" && events[first-1].Round == events[at].Round {
		first--
	}
	for moves := 0; end < min(len(events), at+1+eventsAfter) && events[end].Round == events[at].Round; end++ {
		if e := events[end]; e.Kind == "move" && !s.names(e) {
			// The move that follows at once is most often the card's own choice.
			if moves++; moves > 1 || end > at+1 {
				break
			}
		}
	}
	return result.Example{Label: "Game " + result.Thousands(game), Why: why, Game: game, Events: slices.Clone(events[first:end])}
}
