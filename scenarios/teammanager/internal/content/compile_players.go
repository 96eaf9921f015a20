package content

import (
	"slices"

	"github.com/augur/augur/sim/cards"
	"github.com/augur/augur/sim/kit"
	"github.com/augur/augur/sim/spec"
)

func (c *compiler) compileTeams() {
	rows := c.scenario.Rows(tableTeams)
	var offered []int
	for i, row := range rows {
		c.Teams = append(c.Teams, Team{Name: row.Name, League: row.Get("league").Index(),
			Expansion: fromExpansion(row), StandIn: row.StandIn()})
		if c.inSet(row) {
			offered = append(offered, i)
		}
	}
	c.Seating = kit.NewSeating(c.scenario.Get(paramTeams), c.Managers, offered, &c.problems)
	anyDrawn := slices.Contains(c.Seating.Rows, -1)
	c.InPlay.Teams = rows.InPlay(func(i int, row spec.Row) bool {
		return c.inSet(row) && (anyDrawn || slices.Contains(c.Seating.Rows, i))
	})

	for _, row := range c.scenario.Rows(tablePlayers) {
		team := &c.Teams[row.Get("team").Index()]
		team.Roster = addCopies(c, team.Roster, CardID(len(c.Players)), row, maxStartingPlayers, "the team's deck")
		team.StandIn = team.StandIn || row.StandIn() && hasCopies(row)
		c.Players = append(c.Players, c.readPlayer(row))
	}
	for i, row := range c.InPlay.Teams.All {
		if players := len(c.Teams[i].Roster); players < c.HandSize {
			c.problems.Add(row.Where, "%s has %d players, too few to deal a hand of %d; add rows or copies in players",
				row.Name, players, c.HandSize)
		}
	}
}

func (c *compiler) compileStars() {
	c.refuseSharedIDs(tablePlayers, tableStars)
	c.StarDecks = make([][]CardID, len(c.scenario.Rows(tableLeagues)))
	c.FirstStar = len(c.Players)
	people := []string{""}
	for _, row := range c.scenario.Rows(tableStars) {
		card := c.readPlayer(row)
		card.Star, card.Freebooter, card.Logo = true, row.Get("freebooter").Bool(), row.Get("logo").Index()
		if row.StandInAt("standing") {
			card.Standing = max(0, card.Standing+c.scenario.Get(paramStarShift).Int())
		}
		person := spec.ID(row.Get("same_player").String())
		if !slices.Contains(people, person) {
			people = append(people, person)
		}
		card.SamePlayer = uint8(slices.Index(people, person))
		deck := &c.StarDecks[row.Get("league").Index()]
		*deck = addCopies(c, *deck, CardID(len(c.Players)), row, maxStars, "the league's Star deck")
		c.Players = append(c.Players, card)
	}
}

func (c *compiler) numberSlots(team *Team) {
	number := func(first int, cards []CardID) {
		for i, id := range cards {
			card, slot := &c.Players[id], Slot(first+i)
			card.Slots.Add(slot)
			team.CardIn[slot], team.SkillSetsIn[slot] = id, uint8(len(card.SkillSets))
			if card.SamePlayer != 0 {
				team.Namesakes.Add(slot)
			}
			team.FirstCopies.Add(card.Slots.First())
		}
	}
	number(0, team.Roster)
	number(maxStartingPlayers, c.StarDecks[team.League])
}

func (c *compiler) readPlayer(row spec.Row) PlayerCard {
	card := PlayerCard{ID: row.ID, Name: row.Name, Logo: -1,
		Standing:     row.Get("standing").Int(),
		Downed:       row.Get("downed").Int(),
		SkillSets:    []SkillSet{skillsOf(row.Get("skills").Ints()).Set()},
		DownedSkills: skillsOf(row.Get("downed_skills").Ints()),
	}
	for _, column := range []string{"or_skills", "or_else_skills"} {
		if skills := skillsOf(row.Get(column).Ints()); skills != 0 {
			card.SkillSets = append(card.SkillSets, skills.Set())
		}
	}
	cell := cards.Cell(row, "abilities")
	printed, text := c.compileText(cell, OnPlayer)
	card.Text = text
	for _, step := range printed {
		gained := c.readAbility(&card, step)
		if card.Abilities&gained != 0 {
			c.problems.Add(cell.Value.Where, "%s has the same kind of ability twice; write it once", row.Name)
		}
		card.Abilities |= gained
	}
	return card
}

// readAbility stores a step's numbers on the card, and returns the abilities that it gives.
func (c *compiler) readAbility(card *PlayerCard, step spec.Step) Abilities {
	ability, amount := Ability(step.Op), step.IntOr("amount", 1)
	switch ability {
	case thrall:
		card.Thrall = true
		return 0
	case bloodlust:
		return [...]Abilities{
			bloodlustBoth: kit.Only(BloodOnHit) | kit.Only(BitesThrall),
			bloodlustHits: kit.Only(BloodOnHit),
			bloodlustBite: kit.Only(BitesThrall),
		}[c.scenario.Get(paramBloodlust).Index()]
	case SkillsOnHit:
		card.HitSkills = skillsIn(step)
	case Preys:
		card.PreyPower = amount
	case FansAsCarrier:
		card.CarrierFans = amount
	case FansPerInjury:
		card.InjuryFans = amount
	case FansWhenCarrierFalls:
		card.CarrierFallFans = amount
	}
	return kit.Only(ability)
}

// skillsOf takes places in a list of skills that begins with Cheat.
func skillsOf(places []int) (skills Skills) {
	for _, place := range slices.Backward(places) {
		skills = (Cheat + Skill(place)).Then(skills)
	}
	return skills
}

// skillsIn returns the skills that a step of card text names.
func skillsIn(step spec.Step) Skills {
	var places []int
	for _, name := range []string{"first", "second", "third"} {
		if step.Has(name) {
			places = append(places, step.Int(name))
		}
	}
	return skillsOf(places)
}
