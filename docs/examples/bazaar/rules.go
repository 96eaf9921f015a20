package main

import (
	"embed"

	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/cards"
	"github.com/augur/augur/sim/spec"
)

//go:embed tables strategies
var files embed.FS

const (
	maxPlayers = 4
	days       = 8
	onShow     = 3
)

var (
	sheet = &spec.Sheet{Name: "bazaar", Title: "Bazaar", Files: files, Presets: []spec.Preset{{Title: "Bazaar"}}}

	paramPlayers = sheet.Param(spec.Param{ID: "players", Text: "The number of traders.",
		Type: spec.Number(2, maxPlayers), Default: "3", Source: spec.Printed})
	ruleRent = sheet.Rule(spec.Rule{ID: "rent", Source: spec.Printed, Text: "A turn starts with a coin for each stall."})

	tableCards = sheet.Table(spec.Table{Name: "cards", Prefix: "card", Text: "A kind of card; all are equally common.",
		MaxRows: 64, Columns: []spec.Column{{Name: "effect", Type: spec.EffectIn(language.Vocabulary()),
			Text: "Plain steps happen when it is picked. Triggers and boosts hold from then on."}}})
	tableHouseRules = cards.HouseRules(sheet, language)
)

const (
	fromRent sim.ScoreSource = iota
	fromText
)

type rules struct {
	schema  *sim.Schema
	players int
	code    *cards.Code
	cards   []*cards.Card
}

func compile(scenario *spec.Scenario) (sim.Rules, error) {
	r, rows := &rules{players: scenario.Get(paramPlayers).Int()}, scenario.Rows(tableCards)
	var problems spec.Problems
	if len(rows) == 0 {
		problems.Add(scenario.WhereIs(tableCards), "there are no cards; add a row")
	}
	compiler := cards.NewCompiler(language, r.players, &problems)
	for _, row := range rows {
		r.cards = append(r.cards, compiler.Standing(cards.Cell(row, "effect"),
			cards.Setting{Arrival: "when you pick it", Misses: cards.Of(cards.GameStart)}))
	}
	compiler.HouseRules(scenario, tableHouseRules, 0)
	if r.code = compiler.Code(); problems != nil {
		return nil, problems
	}
	r.schema = sim.NewSchema(sheet, sim.Setup{Seats: r.players, Points: "coins", ChartRounds: days, Cards: r.code,
		Facts:   declareFacts(rows.IDs()),
		Sources: []sim.SourceInfo{fromRent: {ID: "rent", Label: "Rent"}, fromText: {ID: "cards", Label: "Cards and rules"}}})
	return r, nil
}

func (r *rules) Schema() *sim.Schema { return r.schema }

func (r *rules) NewState() sim.State {
	s := &state{rules: r}
	s.text = cards.NewMachine(r.code, s, &s.cardState)
	s.forecast = cards.NewForecaster(&s.text, s)
	return s
}
