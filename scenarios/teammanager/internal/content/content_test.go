package content_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/augur/augur/scenarios/teammanager"
	"github.com/augur/augur/scenarios/teammanager/internal/content"
	"github.com/augur/augur/sim/simtest"
	"github.com/augur/augur/sim/spec"
)

func compile(t *testing.T, preset string) *content.Content {
	c, err := content.Compile(simtest.Scenario(t, teammanager.Game.Sheet, preset))
	if err != nil {
		t.Fatal(err)
	}
	return c
}

func TestBaseTeamsHaveTheirPrintedStarPower(t *testing.T) {
	c := compile(t, "core")
	for i, want := range [][2]int{{27, 9}, {25, 9}, {26, 14}, {27, 9}, {27, 9}, {24, 4}} {
		var got [2]int
		for _, id := range c.Teams[i].Roster {
			got[0], got[1] = got[0]+c.Players[id].Standing, got[1]+c.Players[id].Downed
		}
		simtest.Equal(t, c.Teams[i].Name, got, want)
	}
}

func TestDeckSizes(t *testing.T) {
	type sizes struct{ teams, highlights, tournaments, headlines, staff, teamUpgrades int }
	for preset, want := range map[string]sizes{"sudden-death": {9, 47, 5, 13, 35, 6}, "core": {6, 32, 4, 10, 21, 5}} {
		c := compile(t, preset)
		got := sizes{0, c.HighlightDeck.Len(), c.TournamentDeck.Len() + 1, c.HeadlineDeck.Len(), len(c.StaffDeck),
			len(c.Teams[0].Upgrades)}
		for i, team := range c.Teams {
			simtest.Equal(t, team.Name+" players", len(team.Roster), 12)
			simtest.Equal(t, team.Name+" Stars", len(c.StarDecks[team.League]), 25)
			if c.InPlay.Teams.Has(i) {
				got.teams++
				simtest.Equal(t, team.Name+" upgrades", len(team.Upgrades), want.teamUpgrades)
			}
		}
		simtest.Equal(t, preset, got, want)
		simtest.Equal(t, preset+" takes the slower way of typed text", c.Typed, false)
	}
}

func TestWhatCannotBePlayedIsRefused(t *testing.T) {
	scenario, err := teammanager.Game.Sheet.BuiltIn("sudden-death")
	if err != nil {
		t.Fatal(err)
	}
	for setting, want := range map[string]string{
		"contract.values=1,2":                                             "give a count for each value",
		"contract.counts=64,1,1,1":                                        "can hold 64",
		"bonus.contracts=16":                                              "only 15 contracts",
		"die.target_down=6":                                               "a die has six",
		"spike.tournaments=5":                                             "but there are 4",
		"tournament.new_blood_bowl.copies=0":                              "mark exactly one",
		"player.ogre.copies=30":                                           "can hold 24",
		"star.griff.copies=30":                                            "can hold 40",
		"staff.wizard.copies=30":                                          "can hold 52",
		"star.griff.abilities=dodge; dodge":                               "twice",
		"highlight.core_1.left=1 fan; 2 fans":                             "twice",
		"highlight.core_1.left=1 fan; either (1 star) or ()":              "whole payout",
		"staff.wizard.effect=action move a player; response reroll a die": "keep one",
		"teams=orcs,orcs":                                                 "twice",
	} {
		id, value, _ := strings.Cut(setting, "=")
		changed, err := scenario.With(spec.Setting{ID: id, Value: value})
		if err == nil {
			_, err = content.Compile(changed)
		}
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", setting, err, want)
		}
	}
}

func TestOnlyValuesInPlayAreAssumptions(t *testing.T) {
	assumed := func(preset string, set ...string) []string {
		return simtest.Assumptions(t, teammanager.Game, preset, set...)
	}
	core := assumed("core")
	other := func(id string) bool { return !strings.HasPrefix(id, "die.") && !strings.HasPrefix(id, "staff.") }
	if len(core) != 2+7 || slices.ContainsFunc(core, other) {
		t.Errorf("the base game assumes the die and the copies of seven Staff cards, not %v", core)
	}
	for id, set := range map[string]string{"ball.keeps_star_power": "enchanted_balls=true",
		"enchanted_ball.cheat.copies": "enchanted_balls=true", "spike.final_last": "players=2"} {
		if slices.Contains(assumed("sudden-death"), id) || !slices.Contains(assumed("sudden-death", set), id) {
			t.Errorf("%s should be an assumption only with %s", id, set)
		}
	}
	ids := assumed("sudden-death", "players=2", "teams=undead,orcs")
	if !slices.Contains(ids, "player.ghoul.copies") || slices.Contains(ids, "player.thrall.copies") {
		t.Errorf("only the seated teams should count: %v", ids)
	}
}

func TestEachSideOfASlashIsReadBack(t *testing.T) {
	const cell = "highlight.core_1.centre"
	c, err := content.Compile(simtest.Scenario(t, teammanager.Game.Sheet, "core", cell+"=either (2 fans; draw 1) or (1 star)"))
	if err != nil {
		t.Fatal(err)
	}
	simtest.Equal(t, cell, c.Reading(cell), "Either: Gain 2 fans. Draw 1 card. Or: Draw 1 Star and keep one.")
}

func TestSeasonOptionsThatClashAreRefused(t *testing.T) {
	for other, want := range map[string]string{
		"long_season=true": "both short and long", "players=2": "a season of their own", "spike.tournaments=0": "raise it",
	} {
		_, err := content.Compile(simtest.Scenario(t, teammanager.Game.Sheet, "core", "short_season=true", other))
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("with %s: got %v, want %q", other, err, want)
		}
	}
}
