package teammanager

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/augur/augur/scenarios/teammanager/internal/board"
	"github.com/augur/augur/scenarios/teammanager/internal/content"
	"github.com/augur/augur/scenarios/teammanager/internal/facts"
	"github.com/augur/augur/scenarios/teammanager/internal/play"
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/simtest"
)

// trial is a move as a player sees it: its text, and the table before and after.
type trial struct {
	*simtest.Trial
	before, after *play.Game
	me            *play.Manager
	text          string
}

func claim(fact sim.Fact, truth func(trial) (int, bool)) simtest.Claim {
	return simtest.Claim{Fact: fact, Truth: func(t *simtest.Trial) (int, bool) {
		if lastTrial.Trial != t {
			before := gameOf(t.Before)
			lastTrial = trial{t, before, gameOf(t.After), &before.Managers[t.Seat], before.MoveText(t.Move)}
		}
		return truth(lastTrial)
	}}
}

// lastTrial saves wording a move again for each claim.
var lastTrial trial

func always(fact sim.Fact, truth func(trial) int) simtest.Claim {
	return claim(fact, func(t trial) (int, bool) { return truth(t), true })
}

func forecast(fact sim.Fact, bias float64, truth func(trial) (int, bool)) simtest.Claim {
	c := claim(fact, truth)
	c.Bias = bias
	return c
}

func valueIf(holds bool, value int) int {
	if holds {
		return value
	}
	return 0
}

func (t trial) says(prefixes ...string) bool {
	return slices.ContainsFunc(prefixes, func(prefix string) bool { return strings.HasPrefix(t.text, prefix) })
}

// number returns the number in front of a word of the text, or 0.
func (t trial) number(word string) int {
	front, _, found := strings.Cut(t.text, " "+word)
	n := 0
	if found {
		_, _ = fmt.Sscan(front[strings.LastIndex(front, " ")+1:], &n)
	}
	return n
}

// named returns the place, from 1, of the longest name that follows one of some verbs, or 0.
func named[T any](t trial, all []T, nameOf func(*T) string, verbs ...string) (place int) {
	verb, rest, _ := strings.Cut(t.text, " ")
	if !slices.Contains(verbs, verb) {
		return 0
	}
	longest := 0
	for i := range all {
		if name := nameOf(&all[i]); len(name) > longest && strings.HasPrefix(rest+" ", name+" ") {
			place, longest = i+1, len(name)
		}
	}
	return place
}

func (t trial) card(verbs ...string) int {
	return named(t, t.before.Content.Players, func(c *content.PlayerCard) string { return c.Name }, verbs...)
}

func (t trial) upgrade(verbs ...string) int {
	return named(t, t.before.Content.Upgrades, func(c *content.UpgradeCard) string { return c.Name }, verbs...)
}

func (t trial) roster() (cards []content.CardID) {
	t.before.EachCard(t.me, func(card content.CardID) { cards = append(cards, card) })
	for p := range (t.before.OnPitch & play.TeamOf(t.Seat)).All {
		cards = append(cards, t.before.Players[p].Card)
	}
	return cards
}

func (t trial) handSize() int {
	elsewhere := t.me.Deck.Len() + t.me.DeckTop.Len() + t.me.Discards.Len() + (t.before.OnPitch & play.TeamOf(t.Seat)).Len()
	return len(t.roster()) - elsewhere
}

func (t trial) weeksLeft() int { return t.before.Content.Weeks - int(t.Before.Outcome().Rounds) }

func (t trial) contractsLeft() int {
	left := len(t.before.Content.Contracts.Tokens)
	for who := range t.before.Managers {
		left -= t.before.Managers[who].Contracts
	}
	return left
}

var positionClaims = []simtest.Claim{
	always(facts.Round, func(t trial) int { return int(t.Before.Outcome().Rounds) }),
	always(facts.Lead, func(t trial) int {
		lead := math.MaxInt
		for rival := range play.Seat(t.before.Content.Managers) {
			if rival != t.Seat {
				lead = min(lead, t.me.Fans-t.before.Managers[rival].Fans)
			}
		}
		return lead
	}),
	always(facts.Faction, func(t trial) int {
		starter := slices.Min(t.roster())
		hasHim := func(team content.Team) bool { return slices.Contains(team.Roster, starter) }
		return 1 + slices.IndexFunc(t.before.Content.Teams, hasHim)
	}),
	claim(facts.WeeksLeft, func(t trial) (int, bool) {
		if !t.says("boxes") {
			return 0, false
		}
		end := t.PlayOn(func(sim.State) bool { return false })
		return int(end.Outcome().Rounds - t.Before.Outcome().Rounds), true
	}),
	always(facts.CardsInHand, trial.handSize),
	always(facts.ContractsHeld, func(t trial) int {
		return (int(t.Before.Outcome().Scores[t.Seat]) - t.me.Fans) / t.before.Content.Contracts.RoundedMean()
	}),
	always(facts.ContractsLeft, trial.contractsLeft),
	claim(facts.StarsDrafted, func(t trial) (int, bool) {
		starts := func(id content.CardID) bool { return !t.before.Content.Players[id].Star }
		noneBoxed := len(slices.DeleteFunc(items(&t.before.Boxed), starts)) == 0
		return len(slices.DeleteFunc(t.roster(), starts)), noneBoxed
	}),
}

// moveNames gives the name of a move by how its text begins. A longer beginning comes before a shorter one.
var moveNames = [][2]string{
	{"declines", "decline"}, {"passes for", "pass_week"}, {"passes with", "pass_ball"}, {"passes the", "pass_whistles"},
	{"sprints", "sprint"}, {"commits", "commit"}, {"discards the token", "discard_revealed_token"}, {"discards", "discard"},
	{"plays", "skill_set"}, {"tackles", "tackle"}, {"strips", "strip_ball"}, {"rolls", "regenerate"}, {"dodges", "dodge"},
	{"picks", "pick_die"}, {"guards", "guard"}, {"stands", "stand"}, {"gives", "give_ball"}, {"throws", "throw"},
	{"bites", "bite"}, {"takes a token", "take_token"}, {"takes the token", "take_revealed_token"}, {"takes", "payout"},
	{"peeks", "peek"}, {"swaps", "swap_token"}, {"lets", "fall"}, {"turns", "turn_highlight"}, {"settles", "settle_tie"},
	{"boxes", "box"}, {"puts", "stack_star"}, {"uses", "response"}, {"drafts", "draft_upgrade"},
}

// effectOf has a card for each name of the fact "effect".
var effectOf = map[string]string{
	"pass_coach": "extra_skills", "humans_any_skill": "any_extra_skill", "coordinator": "take_midfield_ball",
	"wizard": "cast_at_opponent", "dwarfs_stand_up": "roll_to_stand", "apothecary": "roll_to_stand_or_injure",
	"dwarfs_downed_tackle": "downed_player_tackles", "orcs_substitute": "injure_and_replace",
	"chaos_new_highlight": "replace_highlight", "chaos_snatch_the_ball": "roll_to_take_ball",
	"chaos_plant_a_token": "give_token", "skaven_peek": "peek", "skaven_move_a_player": "move_player",
	"orcs_overpower": "count_as_higher", "skaven_gang_up": "add_team_mates", "skaven_stab": "injure_instead",
	"chaos_weaken": "weaken_opponent", "wood_elves_slippery_carrier": "carrier_adds_token",
	"wood_elves_one_die": "opponent_rolls_one_die", "wood_elves_forced_reroll": "opponent_rerolls",
	"undead_reroll": "reroll", "orcs_take_the_ball": "tackler_takes_ball", "orcs_finish_off": "roll_to_injure",
	"humans_freebooting_stars": "stars_freeboot", "humans_scouting": "draw_more_stars",
	"dwarfs_guard_sprint": "sprint_when_guard_downed", "dwarfs_stubborn": "power_with_downed",
	"chaos_reserves": "replace_ejected", "fans_for_injuries": "per_opponent_injured",
	"humans_strong_zones": "per_matchup_with_power", "wood_elves_possession": "per_matchup_with_ball",
	"dwarfs_last_standing": "per_matchup_with_fewer_downed", "fans_for_downed_opponents": "per_downed_opponent",
	"undead_wins": "per_win", "fans_for_highlights": "per_highlight_won", "fans_for_ball_wins": "per_win_with_ball",
	"fans_for_big_wins": "per_win_by_margin", "fans_for_star_wins": "per_win_with_star", "skaven_good_losers": "per_loss",
	"fans_at_the_end": "",
}

var declared = facts.Declared(&content.Content{})

func nameValue(fact sim.Fact, name string) int { return 1 + slices.Index(declared[fact].Names, name) }

// icons counts a skill in the text of a commit.
func (t trial) icons(skill content.Skill) int {
	return valueIf(t.says("commits"), strings.Count(t.text, " "+skill.String()))
}

func (t trial) forgone(skill content.Skill) (most int) {
	if card := t.card("commits"); card > 0 {
		for _, set := range t.before.Content.Players[card-1].SkillSets {
			most = max(most, set.Skills.Count(skill))
		}
	}
	return most - t.icons(skill)
}

var moveClaims = []simtest.Claim{
	always(facts.Move, func(t trial) int {
		switch {
		case t.card("drafts") > 0:
			return nameValue(facts.Move, "draft_star")
		case t.says("uses") && t.before.Step().Kind() == play.ChooseAction:
			return nameValue(facts.Move, "action")
		}
		return nameValue(facts.Move, moveNames[slices.IndexFunc(moveNames, func(m [2]string) bool { return t.says(m[0]) })][1])
	}),
	always(facts.Card, func(t trial) int { return t.card("commits", "discards", "drafts", "boxes", "puts") }),
	always(facts.Upgrade, func(t trial) int { return t.upgrade("drafts", "uses") }),
	claim(facts.Effect, func(t trial) (int, bool) {
		upgrade := t.upgrade("drafts")
		if upgrade == 0 || t.weeksLeft() == 0 {
			return 0, true
		}
		name, listed := effectOf[t.before.Content.Upgrades[upgrade-1].ID]
		return nameValue(facts.Effect, name), listed
	}),
	claim(facts.Tournament, func(t trial) (int, bool) {
		p, ok := t.newPlayer()
		return valueIf(ok && t.after.Players[p].Place.Matchup() == board.Tournament, 1), ok || !t.says("commits")
	}),
	claim(facts.StarPower, func(t trial) (int, bool) {
		if p, ok := t.newPlayer(); ok {
			return t.after.Power(p), true
		}
		return 0, !t.says("commits")
	}),
	always(facts.Tackles, func(t trial) int { return t.icons(content.Tackle) }),
	always(facts.Passes, func(t trial) int { return t.icons(content.Pass) }),
	always(facts.Cheats, func(t trial) int { return t.icons(content.Cheat) }),
	claim(facts.Sprints, func(t trial) (int, bool) {
		if t.says("uses") {
			sprints := t.after.Week == t.before.Week && !t.after.Over && t.after.Step().Kind() == play.ChooseSprint
			return valueIf(sprints && t.handSize() > 0, 1), t.says("uses Sprint Coach", "uses Pass Coach")
		}
		return valueIf(t.handSize() > 1, t.icons(content.Sprint)), !t.says("plays")
	}),
	always(facts.TacklesForgone, func(t trial) int { return t.forgone(content.Tackle) }),
	always(facts.PassesForgone, func(t trial) int { return t.forgone(content.Pass) }),
	always(facts.EarlyUse, func(t trial) int { return valueIf(t.says("uses") && t.before.ToPlay[t.Seat] > 0, t.handSize()) }),
	always(facts.RivalLead, func(t trial) int {
		if seat := t.number("is the"); t.says("settles") {
			return t.before.Managers[seat-1].Fans - t.me.Fans
		}
		return 0
	}),
}

// cardClaims covers the facts of a card that joins or leaves the team.
func cardClaims() (claims []simtest.Claim) {
	type card = *content.PlayerCard
	icons := func(skill content.Skill) func(card) int {
		return func(c card) int { return c.SkillSets[0].Skills.Count(skill) }
	}
	for fact, measure := range map[sim.Fact]func(card) int{
		facts.PowerGained:       func(c card) int { return c.Standing },
		facts.DownedPowerGained: func(c card) int { return c.Downed },
		facts.TacklesGained:     icons(content.Tackle),
		facts.PassesGained:      icons(content.Pass),
		facts.SprintsGained:     icons(content.Sprint),
		facts.CheatsGained:      icons(content.Cheat),
		facts.AbilitiesGained: func(c card) int {
			bloodlust := c.Abilities.Has(content.BloodOnHit) && c.Abilities.Has(content.BitesThrall)
			return c.Abilities.Len() - valueIf(bloodlust, 1) + len(c.SkillSets[1:]) + valueIf(c.DownedSkills != 0, 1)
		},
	} {
		claims = append(claims, always(fact, func(t trial) int {
			if id := t.card("drafts"); id > 0 {
				return measure(&t.before.Content.Players[id-1])
			} else if id := t.card("discards", "boxes", "puts"); id > 0 {
				return -measure(&t.before.Content.Players[id-1])
			}
			return 0
		}))
	}
	return append(claims, always(facts.Freebooter, func(t trial) int {
		return valueIf(t.says("drafts") && strings.Contains(t.text, " Freebooter "), 1)
	}))
}

// payout claims a fact of taking one side of a payout.
func payout(fact sim.Fact, truth func(trial) int) simtest.Claim {
	return claim(fact, func(t trial) (int, bool) {
		if t.before.Step().Kind() != play.ChoosePayout {
			return 0, false
		}
		return 100 * truth(t), true
	})
}

func (t trial) drafts(icon string, deck play.DeckID) int {
	return min(1, t.number(icon), t.before.Decks[deck].Len())
}
func (t trial) stars() int        { return t.drafts("Star", t.me.StarDeck) }
func (t trial) teamUpgrades() int { return t.drafts("Team", play.TeamDeckOf(t.Seat)) }
func (t trial) staff() int        { return t.drafts("Staff", play.StaffDeck) }

var payoutClaims = []simtest.Claim{
	payout(facts.Fans, func(t trial) int {
		instead := valueIf(t.contractsLeft() == 0, t.before.Content.Contracts.EmptyPoolFans)
		return t.number("fan") + instead*t.number("contract")
	}),
	payout(facts.Contracts, func(t trial) int { return min(t.number("contract"), t.contractsLeft()) }),
	payout(facts.Stars, trial.stars),
	payout(facts.TeamUpgrades, trial.teamUpgrades),
	payout(facts.StaffUpgrades, trial.staff),
	payout(facts.StarWeeks, func(t trial) int { return t.stars() * t.weeksLeft() }),
	payout(facts.UpgradeWeeks, func(t trial) int { return (t.teamUpgrades() + t.staff()) * t.weeksLeft() }),
	payout(facts.SpareDraws, func(t trial) int {
		return max(0, t.number("Star")-1) + max(0, t.number("Team")-1) + max(0, t.number("Staff")-1)
	}),
}
