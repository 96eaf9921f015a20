package novaaetas

import (
	"fmt"
	"slices"
	"strings"

	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/kit"
	"github.com/augur/augur/sim/spec"
)

// stats locates the game's own stats. Those kept by Hero, card, ending or ability are the first of a run.
type stats struct {
	win, endings, attempts, injuriesUntilWin               sim.StatID
	cardsDrawn, cardsToWin, preyHealed, preyWounds         sim.StatID
	dealt, dealtByStatus, taken, fed, knockedOut, targeted sim.StatID
	injuries, threat                                       sim.StatID
	reactions, edgeWounds, heroesHealed, revivals          sim.StatID
	apAttacking, apMoving, apHealing, apOther, apWaiting   sim.StatID
	woundsWhileOn, woundsOverall, used                     sim.StatID
	// inflicted and reached are indexed by a card's row.
	inflicted, reached []sim.StatID
}

func (r *rules) declare(sc *spec.Scenario) {
	r.schema = sim.NewSchema(sheet, sim.Setup{Seats: len(r.party), Cooperative: true, Points: "Wounds",
		Automated: []sim.Side{{ID: "prey", Label: r.prey.name}}, Facts: declareFacts(sc)})
	for i := range r.schema.Stats {
		// Every seat has the same score, and rounds only count cards.
		r.schema.Stats[i].Headline = false
	}
	r.schema.StandIns, r.schema.Dormant, r.schema.Idle = r.standIns(sc), r.dormant(), r.idle(sc)
	standIn := sc.Rows(tableDeck).StandIns() > 0
	r.declareResult(standIn)
	r.declareHeroes()
	r.declareCards(sc)
	r.declareActions()
	r.declareRolls()
}

func (r *rules) standIns(sc *spec.Scenario) []string {
	var parts []string
	rows, invented := sc.Rows(tableDeck), 0
	for _, c := range r.deck {
		invented += kit.OneIf(rows[c.row].StandIn())
	}
	switch {
	case invented == len(r.deck):
		parts = append(parts, fmt.Sprintf("%s's whole deck of %d Action Cards, which decides the result", r.prey.name, invented))
	case invented > 0:
		parts = append(parts, fmt.Sprintf("%d of the %d Action Cards in %s's deck", invented, len(r.deck), r.prey.name))
	}
	if sc.Rows(tableMap).StandIns() > 0 {
		parts = append(parts, "the map")
	}
	if slices.ContainsFunc(sheet.Params, func(p *spec.Param) bool { return p.Cite == handbook && sc.Get(p).Source == spec.Assumed }) {
		parts = append(parts, "what Traits and Statuses do")
	}
	return parts
}

func (r *rules) declareResult(standIn bool) {
	s, st, prey := r.schema, &r.stats, r.prey.name
	// A Finding is a template, which a name must not add to.
	plain := strings.NewReplacer("{", "(", "}", ")").Replace(prey)
	headline := func(id, label string, counting sim.Counting, unit, finding string) sim.StatID {
		return s.Stat(sim.Stat{ID: id, Label: label, Counting: counting, Unit: unit, Finding: finding, Headline: true, StandIn: standIn})
	}
	s.Group(sim.Group{ID: "win.party", Title: "The mission"})
	st.win = headline("win.heroes", "The Heroes win", sim.Flag, "", "The Heroes beat "+plain+" in {value} of missions.")
	s.Group(sim.Group{ID: "end", Title: "How the mission ends", Chart: sim.Intervals})
	st.endings = headline("end.prey_defeated", prey+" is defeated", sim.Flag, "", "")
	headline("end.heroes_ko", fmt.Sprintf("The party has %d KO", r.koLimit), sim.Flag, "", "")
	headline("end.deck_out", "The deck runs out", sim.Flag, "", "The deck runs out first in {value} of missions.")
	s.Group(sim.Group{ID: "first_win", Title: "Until the first win",
		Note: "Each attempt starts afresh, with its Injuries healed. The winning attempt is counted."})
	st.attempts = headline("first_win.attempts", "Attempts", sim.Ratio, "attempts", "The first win takes {value} on average.")
	st.injuriesUntilWin = headline("first_win.injuries", "Injuries, whole party", sim.Ratio, "Injuries", "")
	s.Group(sim.Group{ID: "prey", Title: prey + " over a mission", Chart: sim.Histograms})
	st.cardsDrawn = headline("prey.cards_drawn", "Action Cards drawn", sim.Total, "cards", "")
	st.cardsToWin = headline("prey.cards_drawn.win", "Action Cards drawn, in a win", sim.Mean, "cards", "")
	st.preyHealed = headline("prey.healed", "Wounds healed", sim.Total, "Wounds", plain+" heals {value} in a mission, which the Heroes must deal again.")
	st.preyWounds = headline("prey.wounds.loss", "Wounds held at the end of a loss", sim.Mean, "Wounds", "")
}

func (r *rules) declareHeroes() {
	s, st := r.schema, &r.stats
	byHero := func(id, title, unit string, headline bool) sim.StatID {
		s.Group(sim.Group{ID: id, Title: title, Unit: unit, Chart: sim.Intervals})
		first := sim.StatID(len(s.Stats))
		for _, h := range r.party {
			s.Stat(sim.Stat{ID: id + "." + h.id, Label: h.name, Counting: sim.Total, Headline: headline})
		}
		return first
	}
	st.dealt = byHero("damage.hero", "Wounds dealt to "+r.prey.name, "Wounds", true)
	st.dealtByStatus = s.Stat(sim.Stat{ID: "damage.status", Label: "Burned and Poisoned", Counting: sim.Total})
	st.taken = byHero("wounds.hero", "Wounds taken", "Wounds", true)
	st.knockedOut = byHero("ko.hero", "Times knocked out", "KOs", true)
	st.fed = byHero("vampirism.hero", "Wounds that Vampirism healed, by victim", "Wounds", false)
	st.targeted = byHero("targeted.hero", "Times picked as the Target", "times", false)
	st.threat = byHero("threat.hero", "Threat at the end", "Threat", false)
	st.injuries = byHero("injuries.hero", "Injuries in one attempt", "Injuries", false)
	s.Group(sim.Group{ID: "party", Title: "The party over a mission"})
	st.reactions = s.Stat(sim.Stat{ID: "party.reaction_attacks", Label: "Reaction Attacks suffered", Counting: sim.Total, Unit: "attacks"})
	st.edgeWounds = s.Stat(sim.Stat{ID: "party.edge_wounds", Label: "Wounds from the edge", Counting: sim.Total, Unit: "Wounds"})
	st.heroesHealed = s.Stat(sim.Stat{ID: "party.healed", Label: "Wounds healed", Counting: sim.Total, Unit: "Wounds"})
	st.revivals = s.Stat(sim.Stat{ID: "party.revivals", Label: "Revivals", Counting: sim.Total, Unit: "revivals"})
}

func (r *rules) declareCards(sc *spec.Scenario) {
	s, st, rows := r.schema, &r.stats, sc.Rows(tableDeck)
	s.Group(sim.Group{ID: "prey.wounds", Title: r.prey.name + "'s Wounds, card by card", Unit: "Wounds", Chart: sim.Timeline, Axis: "Action Card",
		Marks: []sim.Mark{{Label: "Defeated", Value: float64(r.prey.health)}},
		Note:  "Wounds are read once the card is resolved. In \"All missions\", one that has ended keeps its final count."})
	series := func(id, name string) sim.StatID {
		first := sim.StatID(len(s.Stats))
		for i, c := range r.deck {
			s.Stat(sim.Stat{ID: fmt.Sprintf("%s.%d", id, i+1), Label: fmt.Sprintf("%s, card %d", name, i+1), Counting: sim.Mean,
				Series: name, Step: i + 1, StandIn: rows[c.row].StandIn()})
		}
		return first
	}
	st.woundsOverall = series("prey.wounds.card", "All missions")
	st.woundsWhileOn = series("prey.wounds.still_on.card", "Missions still on")

	byCard := func(prefix string, counting sim.Counting) []sim.StatID {
		ids := make([]sim.StatID, len(rows))
		for i, c := range r.deck {
			if row := rows[c.row]; ids[c.row] == 0 {
				ids[c.row] = s.Stat(sim.Stat{ID: prefix + "." + row.ID, Label: fmt.Sprintf("%d %s", i+1, row.Name), Counting: counting, StandIn: row.StandIn()})
			}
		}
		return ids
	}
	s.Group(sim.Group{ID: "wounds.card", Title: "Wounds that each Action Card inflicts", Unit: "Wounds", Chart: sim.Intervals})
	st.inflicted = byCard("wounds.card", sim.Mean)
	s.Group(sim.Group{ID: "drawn.card", Title: "Share of missions that reach each Action Card", Usage: true})
	st.reached = byCard("drawn.card", sim.Flag)
}

func (r *rules) declareActions() {
	s, st := r.schema, &r.stats
	s.Group(sim.Group{ID: "ap", Title: "Where the party's time goes", Unit: "Action Points", Chart: sim.Intervals})
	spentOn := func(id, label string) sim.StatID {
		return s.Stat(sim.Stat{ID: "ap." + id, Label: label, Counting: sim.Total})
	}
	st.apAttacking, st.apMoving, st.apHealing = spentOn("attacking", "Attacking"), spentOn("moving", "Moving"), spentOn("healing", "Healing")
	st.apOther, st.apWaiting = spentOn("other", "Other gear and Skills"), spentOn("waiting", "Waiting")
	if len(r.abilities) == 0 {
		return
	}
	s.Group(sim.Group{ID: "used", Title: "Share of missions in which each action of gear or a Skill was used", Usage: true})
	st.used = sim.StatID(len(s.Stats))
	for _, row := range r.abilities {
		s.Stat(sim.Stat{ID: "used." + row.ID, Label: row.Name, Counting: sim.Flag, StandIn: row.StandIn()})
	}
}

// recordCard notes the end of the card in progress.
func (s *state) recordCard() {
	st := &s.rules.stats
	if s.rec == nil {
		return
	}
	s.rec.Observe(st.inflicted[s.rules.deck[s.drawn-1].row], s.cardWounds)
	s.rec.Observe(st.woundsWhileOn+sim.StatID(s.drawn-1), s.prey.wounds)
	s.rec.Observe(st.woundsOverall+sim.StatID(s.drawn-1), s.prey.wounds)
}

func (s *state) recordEnd() {
	st, rec, won := &s.rules.stats, s.rec, s.ending == preyDefeated
	if rec == nil {
		return
	}
	if s.resolving {
		s.recordCard()
	}
	for i := int(s.drawn); i < len(s.rules.deck); i++ {
		rec.Observe(st.woundsOverall+sim.StatID(i), s.prey.wounds)
	}
	rec.Mark(st.endings + sim.StatID(s.ending-preyDefeated))
	rec.Add(st.cardsDrawn, int(s.drawn))
	if won {
		rec.Mark(st.win)
		rec.Observe(st.cardsToWin, int(s.drawn))
	} else {
		rec.Observe(st.preyWounds, s.prey.wounds)
	}
	injuries := 0
	for i := range s.rules.party {
		injuries += int(s.heroes[i].injuries)
		rec.Add(st.injuries+sim.StatID(i), int(s.heroes[i].injuries))
		rec.Add(st.threat+sim.StatID(i), int(s.heroes[i].threat))
	}
	// Attempts are independent, so by Wald's identity a total until the first win is its mean over the win rate.
	rec.Fraction(st.attempts, 1, kit.OneIf(won))
	rec.Fraction(st.injuriesUntilWin, injuries, kit.OneIf(won))
}
