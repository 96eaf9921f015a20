package ops

import (
	"fmt"
	"slices"
	"strings"

	"github.com/augur/augur/policies"
	"github.com/augur/augur/sim/internal/field"
	"github.com/augur/augur/sim/result"
	"github.com/augur/augur/sim/runner"
	"github.com/augur/augur/sim/spec"
)

const (
	defaultSeed = 1
	// maxSeed is the largest whole number that every JSON reader keeps exact.
	maxSeed = 1<<53 - 1
)

// Subject is the scenario that a request is about.
type Subject struct {
	// Scenario is a built-in name or a file.
	Scenario string
	// Set holds ID=VALUE settings.
	Set []string
	// Players is short for the setting of that name, and so is checked by the game.
	Players string
}

// form returns the form of a request about the subject, with its own fields first.
func (s *Subject) form(command string, own ...field.Field) Form {
	return Form{Command: command, Operands: operands("SCENARIO", &s.Scenario), options: storing, check: s.check,
		Fields: append(own,
			field.Field{Name: field.Set, Placeholder: "ID=VALUE", Repeats: true, Value: field.All(&s.Set),
				Usage: "change a parameter or a table cell"},
			field.Field{Name: field.Players, Placeholder: "N", Value: field.Text(&s.Players),
				Usage: "short for --set players=N"},
		)}
}

func (s *Subject) check(problems *spec.Problems) {
	if s.Players != "" && setsPlayers(s.Set) {
		problems.Add(field.Set.Where(), "players is given twice (%s sets it too); keep one", field.Players)
	}
	checkSettings(field.Set, s.Set, problems)
}

// checkSettings notes each id that is set twice, however it is spelt.
func checkSettings(name field.Name, settings []string, problems *spec.Problems) {
	seen := map[string]string{}
	for _, setting := range settings {
		id := settingID(setting)
		if first, twice := seen[id]; twice {
			problems.Add(name.Where(), "%.80s is given twice, as %.80q and %.80q; keep one", id, first, setting)
		}
		seen[id] = setting
	}
}

func setsPlayers(settings []string) bool {
	return slices.ContainsFunc(settings, func(text string) bool { return settingID(text) == "players" })
}

func settingID(setting string) string {
	id, _, _ := strings.Cut(setting, "=")
	return spec.DottedID(id)
}

func (s *Subject) recipe() result.Recipe {
	recipe := result.Recipe{Scenario: s.Scenario}
	if s.Players != "" {
		recipe.Set = []string{"players=" + s.Players}
	}
	recipe.Set = append(recipe.Set, s.Set...)
	return recipe
}

// Play is a subject with the bots that play it, and how long and on what luck.
type Play struct {
	Subject
	Games, Seed *int64
	// Policies holds one name or strategy file for all seats, or one for each.
	Policies []string
}

func (p *Play) form(command string, own ...field.Field) Form {
	form := p.Subject.form(command, append(own, gamesField(&p.Games), seedField(&p.Seed), policyField(&p.Policies))...)
	form.options, form.seed = playing, p.Seed
	return form
}

func (p *Play) recipe() result.Recipe {
	recipe := p.Subject.recipe()
	recipe.Policies = p.Policies
	return recipe
}

func gamesField(to **int64) field.Field {
	return field.Field{Name: field.Games, Placeholder: "N", Value: field.Count(to, 1, runner.MaxGames),
		Usage: "play N games, such as 100000, 1e6 or 1_000_000"}
}

func seedField(to **int64) field.Field {
	return field.Field{Name: field.Seed, Placeholder: "N", Value: field.Count(to, 0, maxSeed),
		Usage: fmt.Sprintf("draw all luck from seed N (default %d)", defaultSeed)}
}

func policyField(to *[]string) field.Field {
	return field.Field{Name: field.Policy, Placeholder: "P[,Q...]", Value: field.Items(to),
		Usage: "a name or strategy file for all seats, or one for each (default " + policies.Default + ")"}
}

func statField(to *[]string) field.Field {
	return field.Field{Name: field.Stat, Placeholder: "STAT", Repeats: true, Value: field.All(to),
		Usage: "show this stat, in which * stands for anything (default the headline stats)"}
}
