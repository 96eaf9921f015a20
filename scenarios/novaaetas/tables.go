package novaaetas

import (
	"github.com/augur/augur/scenarios/novaaetas/internal/board/grid"
	"github.com/augur/augur/sim/spec"
)

var (
	tableDeck = sheet.Table(spec.Table{Name: "deck", Prefix: "card", Text: "One of the Prey's Action Cards.", MaxRows: maxCards,
		Columns: []spec.Column{
			{Name: "number", Text: "Activation Number. The lowest is drawn first.", Type: spec.Number(1, 999)},
			{Name: "time", Text: "Sectors that the Prey's token moves.", Type: spec.Number(1, maxTime)},
			{Name: "effect", Text: "What the Prey does, in order.", Type: spec.EffectIn(cardVocabulary)},
			{Name: "copies", Text: "How many are in the deck, one after another. 0 removes the card.", Type: spec.Number(0, maxCards), Default: "1"},
		}})

	tableHeroes = sheet.Table(spec.Table{Name: "heroes", Prefix: "hero", Text: "A Hero whom the party parameter can name.", MaxRows: 32,
		Columns: []spec.Column{
			{Name: "dexterity", Text: "Dice for Dexterity Tests.", Type: spec.Number(1, 8)},
			{Name: "physique", Text: "Dice for Physique Tests, which also defend against Hits.", Type: spec.Number(1, 8)},
			{Name: "mind", Text: "Dice for Mind Tests, which also resist psychic Attacks.", Type: spec.Number(1, 8)},
			{Name: "swiftness", Text: "Action Points in each activation.", Type: spec.Number(1, maxTime), Default: "5"},
			{Name: "health", Text: "Wounds that knock the Hero out.", Type: spec.Number(1, maxHealth), Default: "5"},
		}})

	abilityColumns = []spec.Column{
		{Name: "hero", Text: "Who has it.", Type: spec.RowOf("heroes")},
		{Name: "cost", Text: "Action Points for each use. What costs 0 works once per activation.", Type: spec.Number(0, maxTime), Default: "0"},
		{Name: "effect", Text: "What it does. Each step is a separate action or a lasting benefit.", Type: spec.EffectIn(abilityVocabulary)},
		{Name: "copies", Text: "0 removes the card.", Type: spec.Number(0, 1), Default: "1"},
	}
	tableGear = sheet.Table(spec.Table{Name: "gear", Prefix: "gear", Text: "Equipment that a Hero always has.",
		MaxRows: 200, Columns: abilityColumns})
	tableSkills = sheet.Table(spec.Table{Name: "skills", Prefix: "skill", Text: "An optional Skill, in play if the skills parameter names it.",
		MaxRows: 200, Columns: abilityColumns})

	tableMap = sheet.Table(spec.Table{Name: "map", Prefix: "square", Text: "A square with scenery on it, or where a model starts.", MaxRows: grid.Squares,
		Columns: []spec.Column{
			{Name: "holds", Text: "Trees and Stones block moves and sight; Bushes and Wells can only not be stopped on. Heroes take the hero squares by seat.",
				Type: spec.OneOf("tree", "stone", "bush", "well", "prey", "hero")},
			{Name: "x", Text: "Column, from 0 at the left.", Type: spec.Number(0, grid.MaxSide-1)},
			{Name: "y", Text: "Row, from 0 at the top.", Type: spec.Number(0, grid.MaxSide-1)},
			{Name: "copies", Text: "0 removes it.", Type: spec.Number(0, 1), Default: "1"},
		}})
)
