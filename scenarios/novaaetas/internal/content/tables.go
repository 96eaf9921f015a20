package content

import (
	"github.com/augur/augur/scenarios/novaaetas/internal/board/grid"
	"github.com/augur/augur/sim/cards"
	"github.com/augur/augur/sim/spec"
)

var (
	tableDeck = Sheet.Table(spec.Table{Name: "deck", Prefix: "card", Text: "One of the Prey's Action Cards.",
		MaxRows: MaxCards, Columns: []spec.Column{
			spec.NewColumn("number", spec.Number(1, 999), "", "Activation Number. The lowest is drawn first."),
			spec.NewColumn("time", spec.Number(1, MaxTime), "", "Sectors that the Prey's token moves."),
			spec.NewColumn("effect", spec.EffectIn(cardVocabulary), "", "What the Prey does, in order."),
			spec.NewColumn("copies", spec.Number(0, MaxCards), "1",
				"How many are in the deck, one after another. 0 removes the card."),
		}})

	tableHeroes = Sheet.Table(spec.Table{Name: "heroes", Prefix: "hero", Text: "A Hero whom the party parameter can name.",
		MaxRows: 32, Columns: []spec.Column{
			spec.NewColumn("dexterity", spec.Number(1, 8), "", "Dice for Dexterity Tests."),
			spec.NewColumn("physique", spec.Number(1, 8), "", "Dice for Physique Tests, which also defend against Hits."),
			spec.NewColumn("mind", spec.Number(1, 8), "", "Dice for Mind Tests, which also resist psychic Attacks."),
			spec.NewColumn("swiftness", spec.Number(1, MaxTime), "5", "Action Points in each activation."),
			spec.NewColumn("health", spec.Number(1, MaxHealth), "5", "Wounds that knock the Hero out."),
		}})

	abilityColumns = []spec.Column{
		spec.NewColumn("hero", spec.RowOf("heroes"), "", "Who has it."),
		spec.NewColumn("cost", spec.Number(0, MaxTime), "0",
			"Action Points for each use. What costs 0 works once per activation."),
		spec.NewColumn("effect", spec.EffectIn(abilityVocabulary), "",
			"Its actions, benefits, triggers and boosts."),
		spec.CopiesColumn(1, "1"),
	}
	tableGear = Sheet.Table(spec.Table{Name: "gear", Prefix: "gear", Text: "Equipment that a Hero always has.",
		MaxRows: 200, Columns: abilityColumns})
	tableSkills = Sheet.Table(spec.Table{Name: "skills", Prefix: "skill",
		Text: "An optional Skill, in play if the skills parameter names it.", MaxRows: 200, Columns: abilityColumns})

	tableMap = Sheet.Table(spec.Table{Name: "map", Prefix: "square",
		Text: "A square with scenery on it, or where a model starts.", MaxRows: grid.Squares, Columns: []spec.Column{
			spec.NewColumn("holds", spec.OneOf("tree", "stone", "bush", "well", "prey", "hero"), "",
				"Trees and Stones block moves and sight; Bushes and Wells can only not be stopped on. Heroes take the "+
					"hero squares by seat."),
			spec.NewColumn("x", spec.Number(0, grid.MaxSide-1), "", "Column, from 0 at the left."),
			spec.NewColumn("y", spec.Number(0, grid.MaxSide-1), "", "Row, from 0 at the top."),
			spec.CopiesColumn(1, "1"),
		}})

	tableHouseRules = cards.HouseRules(Sheet, Language)
)
