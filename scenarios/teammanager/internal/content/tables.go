package content

import (
	"slices"

	"github.com/augur/augur/sim/spec"
)

// The values of setColumn.
const (
	setCore = iota
	setSuddenDeath
	setCoreOnly
)

var (
	setColumn = spec.NewColumn("set", spec.OneOf("core", "sudden_death", "core_only"), "core",
		"When it is played: core always, sudden_death only with the expansion, core_only only without.")
	copiesColumn = spec.CopiesColumn(30, "1")

	standingSkills = spec.ListOf(spec.OneOf(skillNames[Cheat:Regeneration]...), 0, MaxSkills)
	downedSkills   = spec.ListOf(spec.OneOf(skillNames[Cheat:]...), 0, MaxSkills)

	playerColumns = []spec.Column{
		copiesColumn,
		spec.NewColumn("standing", spec.Number(0, 12), "", "Star Power while standing."),
		spec.NewColumn("downed", spec.Number(0, 12), "", "Star Power while downed."),
		spec.NewColumn("skills", standingSkills, "", "Skill icons from left to right, such as: tackle cheat."),
		spec.NewColumn("or_skills", standingSkills, "", "The skill set after the first slash, if there is one."),
		spec.NewColumn("or_else_skills", standingSkills, "", "The skill set after the second slash, if there is one."),
		spec.NewColumn("downed_skills", downedSkills, "", "Skill icons beside the downed Star Power, from left to right."),
		textColumn("abilities", abilityVocabulary, "The card's text."),
	}
)

func textColumn(name string, vocabulary *spec.Vocabulary, text string) spec.Column {
	return spec.NewColumn(name, spec.EffectIn(vocabulary), "", text)
}

// The tables, whose files are in the game's root.
var (
	tableLeagues = Sheet.Table(spec.Table{Name: "leagues", Prefix: "league", MaxRows: 24,
		Text: "A league, whose teams share a deck of Stars."})

	tableTeams = Sheet.Table(spec.Table{Name: "teams", Prefix: "team", MaxRows: 24,
		Text: "A team. Its cards are rows of players and team_upgrades.",
		Columns: []spec.Column{setColumn,
			spec.NewColumn("league", spec.RowOf("leagues"), "", "The league whose Stars it drafts."),
			spec.NewColumn("upgrades", spec.RowOf("teams", "own"), "own",
				"The team whose Team Upgrades it plays with, or own."),
		}})

	tablePlayers = Sheet.Table(spec.Table{Name: "players", Prefix: "player", MaxRows: 125,
		Text: "A Starting Player card.",
		Columns: slices.Concat([]spec.Column{
			spec.NewColumn("team", spec.RowOf("teams"), "", "The team that starts with him."),
		}, playerColumns)})

	tableStars = Sheet.Table(spec.Table{Name: "stars", Prefix: "star", MaxRows: 125,
		Text: "A Star Player card.",
		Columns: slices.Concat([]spec.Column{
			spec.NewColumn("league", spec.RowOf("leagues"), "", "The league whose deck holds him."),
		}, playerColumns, []spec.Column{
			spec.NewColumn("freebooter", spec.Switch(), "false", "Whether he is a Freebooter."),
			spec.NewColumn("logo", spec.RowOf("teams", "none"), "none",
				"The team whose logo he wears, where an upgrade counts it."),
			spec.NewColumn("same_player", spec.Text(), "", "Stars with the same word here cannot share a matchup."),
		})})

	tableHighlights = Sheet.Table(spec.Table{Name: "highlights", Prefix: "highlight", MaxRows: maxHighlights,
		Text: "A Highlight card.",
		Columns: []spec.Column{setColumn, copiesColumn,
			textColumn("left", payoutVocabulary, "Payout for the team in the left zone."),
			textColumn("centre", payoutVocabulary, "Payout for the winner."),
			textColumn("right", payoutVocabulary, "Payout for the team in the right zone."),
		}})

	tableTournaments = Sheet.Table(spec.Table{Name: "tournaments", Prefix: "tournament", MaxRows: 32,
		Text: "A Tournament card of the Spike! deck.",
		Columns: []spec.Column{setColumn, copiesColumn,
			spec.NewColumn("final", spec.Switch(), "false", "Whether it ends the season. Exactly one card in play does."),
			textColumn("win", payoutVocabulary, "Payout for the winner."),
			textColumn("runner_up", payoutVocabulary, "Payout for second place."),
			textColumn("lose", payoutVocabulary, "Payout for every other team there."),
		}})

	tableHeadlines = Sheet.Table(spec.Table{Name: "headlines", Prefix: "headline", MaxRows: maxHeadlines,
		Text: "A Headline card of the Spike! deck.",
		Columns: []spec.Column{setColumn, copiesColumn,
			textColumn("effect", headlineVocabulary, "What changes for the week."),
		}})

	tableStaff = Sheet.Table(spec.Table{Name: "staff", Prefix: "staff", MaxRows: 90,
		Text: "A Staff Upgrade card.",
		Columns: []spec.Column{setColumn, copiesColumn,
			spec.NewColumn("premium", spec.Switch(), "false", "Whether it is played only with no_salary_cap."),
			textColumn("effect", upgradeVocabulary, "The card's text."),
		}})

	tableTeamUpgrades = Sheet.Table(spec.Table{Name: "team_upgrades", Prefix: "team_upgrade", MaxRows: 160,
		Text: "A Team Upgrade card.",
		Columns: []spec.Column{
			spec.NewColumn("team", spec.RowOf("teams"), "", "The team whose deck holds it."),
			setColumn, copiesColumn,
			textColumn("effect", upgradeVocabulary, "The card's text."),
		}})

	tableTokens = Sheet.Table(spec.Table{Name: "cheating_tokens", Prefix: "cheating_token", MaxRows: 32,
		Text: "A kind of cheating token.",
		Columns: []spec.Column{copiesColumn,
			spec.NewColumn("whistle", spec.Switch(), "false", "Whether it ejects the player."),
			spec.NewColumn("star_power", spec.Number(0, 9), "0", "Star Power that it adds."),
			spec.NewColumn("fans", spec.Number(0, 9), "0", "Fans that it pays."),
		}})

	tableBalls = Sheet.Table(spec.Table{Name: "enchanted_balls", Prefix: "enchanted_ball", MaxRows: maxBalls,
		Text: "A kind of enchanted ball.",
		Columns: []spec.Column{copiesColumn,
			spec.NewColumn("star_power", spec.Number(0, 9), "0", "Star Power for the team that holds it at the Scoreboard."),
			spec.NewColumn("fans", spec.Number(0, 9), "0", "Fans for the team that holds it at the Scoreboard."),
			spec.NewColumn("skill", spec.OneOf(skillNames[:Regeneration]...), "none",
				"The skill that each new carrier uses."),
			textColumn("effect", language.Vocabulary(),
				"Text that its carrier has, even while downed. Plain steps happen each time that a player gains it."),
		}})
)
