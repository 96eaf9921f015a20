package study

import (
	"context"
	"slices"
	"strings"

	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/result"
	"github.com/augur/augur/sim/runner"
	"github.com/augur/augur/sim/spec"
)

const (
	playsShown    = 3
	gamesSearched = 200
	// gamesToAct is how long a card that is named may take to be seen acting, since narrating a game is slow.
	gamesToAct = 20
)

// Explain reads back all that an id stands for, and finds it in the first games of the run.
func (l *Lab) Explain(ctx context.Context, setup *Setup, id string) (*result.Result, error) {
	found, err := setup.explained(id)
	if err != nil {
		return nil, err
	}
	r := l.newResult(result.ExplainKind, setup)
	r.Explanation = &result.Explanation{Explained: found, Plays: []result.Example{}}
	search := newCardSearch(setup.Scenario, found)
	var mentions []result.Example
	for r.Games < gamesSearched && len(r.Plays) < playsShown {
		events, err := runner.Narrate(ctx, setup.Arm, l.Seed, r.Games+1)
		if failed(err) {
			return nil, err
		}
		if r.Complete = err == nil; !r.Complete {
			break
		}
		r.Games++
		events = slices.DeleteFunc(events, func(e sim.Event) bool { return e.Kind == "board" })
		if at := search.firstAct(events); at >= 0 {
			r.Plays = append(r.Plays, search.excerpt(events, at, r.Games, "it acts"))
		} else if at := search.firstMention(events); at >= 0 && len(mentions) < playsShown {
			mentions = append(mentions, search.excerpt(events, at, r.Games, "it is named"))
		}
		if len(mentions) == playsShown && (!search.hasText || r.Games >= gamesToAct) {
			break
		}
	}
	if len(r.Plays) == 0 {
		r.Plays = append(r.Plays, mentions...)
	}
	return r, nil
}

// explained finds rows by their ids, cells or names, rules by their ids, and parameters that hold card text.
func (s *Setup) explained(typed string) (found []result.Explained, _ error) {
	id, ledger := spec.DottedID(typed), s.Schema().Ledger()
	entry, unknown := s.Scenario.Lookup(id)
	var valid []string
	for _, table := range s.Scenario.Sheet.Tables {
		for _, row := range s.Scenario.Rows(table) {
			full := table.Prefix + "." + row.ID
			valid = append(valid, row.ID)
			isRule := id == "rule."+row.ID && slices.ContainsFunc(ledger, func(r spec.Rule) bool { return r.ID == row.ID })
			if unknown == nil && strings.HasPrefix(id, full+".") ||
				id == full || spec.ID(typed) == row.ID || spec.ID(typed) == spec.ID(row.Name) || isRule {
				found = append(found, s.explainedRow(table, row))
			}
		}
	}
	for i, rule := range ledger {
		hasText := func(e result.Explained) bool { return strings.HasSuffix(e.ID, "."+rule.ID) && e.Texts != nil }
		if valid = append(valid, rule.ID); strings.TrimPrefix(id, "rule.") == rule.ID && !slices.ContainsFunc(found, hasText) {
			found = append(found, result.Explained{ID: "rule." + rule.ID, Name: spec.Title(rule.ID), Source: rule.Source,
				Cite: rule.Cite, Rule: rule.Text, Idle: rule.Omitted != "" || !s.Schema().Dormant.Awake(spec.RuleID(i))})
		}
	}
	if unknown == nil && entry.Param != nil {
		if text, ok := s.cardText(entry); ok {
			found = append(found, result.Explained{ID: entry.ID, Name: spec.Title(spec.ID(entry.ID)),
				Source: entry.Value.Source, Cite: entry.Value.Cite, Texts: []result.CardText{text}})
		}
	}
	if found == nil {
		slices.Sort(valid)
		return nil, spec.Refuse(spec.Where{File: "explain"}, "%s", spec.Unknown("card or rule", typed, slices.Compact(valid)))
	}
	return found, nil
}

func (s *Setup) explainedRow(table *spec.Table, row spec.Row) result.Explained {
	e := result.Explained{ID: table.Prefix + "." + row.ID, Name: row.Name, Source: row.Source, Cite: row.Cite}
	e.Idle = slices.Contains(s.Schema().Idle, e.ID)
	for _, column := range table.Columns {
		cell := row.Get(column.Name)
		if text, ok := s.cardText(spec.Entry{ID: row.CellID(column.Name), Type: column.Type, Value: cell}); ok {
			e.Texts = append(e.Texts, text)
		} else if cell.String() != "" {
			e.Cells.Add(column.Name, cell.String())
		}
	}
	return e
}
