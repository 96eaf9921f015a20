package play

import (
	"fmt"
	"slices"
	"strings"

	"github.com/augur/augur/scenarios/novaaetas/internal/content"
	"github.com/augur/augur/sim"
)

type statByHero [content.MaxHeroes]sim.StatID

// Stats locates the game's own stats.
type Stats struct {
	win, attempts, injuriesUntilWin                           sim.StatID
	endings                                                   [deckOut + 1]sim.StatID
	cardsDrawn, cardsToWin, preyHealed, preyWounds            sim.StatID
	dealt, taken, fed, knockedOut, targeted, injuries, threat statByHero
	dealtByStatus, dealtByText, reactions, edgeWounds         sim.StatID
	heroesHealed, revivals, apMoving, apWaiting               sim.StatID
	apFor                                                     [content.Use + 1]sim.StatID
	deckSource                                                sim.ScoreSource
	// The first four go by place in the deck.
	woundsWhileOn, woundsOverall, inflicted, reached, used, rolls []sim.StatID
}

// The sources of points are told apart only in a scenario whose text has words for points.
const (
	fromPlay sim.ScoreSource = iota
	fromPoints
	fromDeck
)

type declarer struct {
	*content.Content
	*Stats
	schema *sim.Schema
}

// Declare returns the schema of a scenario, and where its stats are.
func Declare(c *content.Content, facts []sim.FactInfo) (*sim.Schema, *Stats) {
	setup := sim.Setup{Seats: len(c.Party), Cooperative: true, Points: "Wounds", Cards: c.Code,
		Automated: []sim.Side{{ID: "prey", Label: c.PreyCard.Name}}, Facts: facts}
	stats := &Stats{}
	if c.Scores {
		stats.deckSource = fromDeck
		setup.Sources = []sim.SourceInfo{fromPlay: {ID: "play", Label: "Wounds dealt, less those healed"},
			fromPoints: {ID: "points", Label: "Points from cards and house rules"},
			fromDeck:   {ID: "deck", Label: "The way through the deck", Earners: sim.Only(sim.Actor(len(c.Party)))}}
	}
	s := sim.NewSchema(content.Sheet, setup)
	for i := range s.Stats {
		// Every seat has the same score, and rounds only count cards.
		s.Stats[i].Headline = false
	}
	s.StandIns, s.Dormant, s.Idle = c.StandIns(), c.Dormant(), c.Idle()
	d := declarer{c, stats, s}
	d.declareResult()
	d.declareHeroes()
	d.declareCards()
	d.declareActions()
	return s, d.Stats
}

func (d *declarer) total(id, label, unit string) sim.StatID {
	return d.schema.Stat(sim.Stat{ID: id, Label: label, Counting: sim.Total, Unit: unit})
}

func (d *declarer) declareResult() {
	s, prey := d.schema, d.PreyCard.Name
	// A Finding is a template, which a name must not add to.
	plain := strings.NewReplacer("{", "(", "}", ")").Replace(prey)
	headline := func(id, label string, counting sim.Counting, unit, finding string) sim.StatID {
		return s.Stat(sim.Stat{ID: id, Label: label, Counting: counting, Unit: unit, Finding: finding,
			Headline: true, StandIn: d.DeckHasStandIns()})
	}
	s.Group(sim.Group{ID: "win.party", Title: "The mission"})
	d.win = headline("win.heroes", "The Heroes win", sim.Flag, "", "The Heroes beat "+plain+" in {value} of missions.")
	s.Group(sim.Group{ID: "end", Title: "How the mission ends", Chart: sim.Intervals})
	d.endings[preyDefeated] = headline("end.prey_defeated", prey+" is defeated", sim.Flag, "", "")
	d.endings[heroesKO] = headline("end.heroes_ko", fmt.Sprintf("The party has %d KO", d.KOLimit), sim.Flag, "", "")
	d.endings[deckOut] = headline("end.deck_out", "The deck runs out", sim.Flag, "",
		"The deck runs out first in {value} of missions.")
	s.Group(sim.Group{ID: "first_win", Title: "Until the first win",
		Note: "Each attempt starts afresh, with its Injuries healed. The winning attempt is counted."})
	d.attempts = headline("first_win.attempts", "Attempts", sim.Ratio, "attempts", "The first win takes {value} on average.")
	d.injuriesUntilWin = headline("first_win.injuries", "Injuries, whole party", sim.Ratio, "Injuries", "")
	s.Group(sim.Group{ID: "prey", Title: prey + " over a mission", Chart: sim.Histograms})
	d.cardsDrawn = headline("prey.cards_drawn", "Action Cards drawn", sim.Total, "cards", "")
	d.cardsToWin = headline("prey.cards_drawn.win", "Action Cards drawn, in a win", sim.Mean, "cards", "")
	d.preyHealed = headline("prey.healed", "Wounds healed", sim.Total, "Wounds",
		plain+" heals {value} in a mission, which the Heroes must deal again.")
	d.preyWounds = headline("prey.wounds.loss", "Wounds held at the end of a loss", sim.Mean, "Wounds", "")
}

func (d *declarer) declareHeroes() {
	byHero := func(id, title, unit string, headline bool) (ids statByHero) {
		d.schema.Group(sim.Group{ID: id, Title: title, Unit: unit, Chart: sim.Intervals})
		for who, h := range d.Party {
			ids[who] = d.schema.Stat(sim.Stat{ID: id + "." + h.ID, Label: h.Name, Counting: sim.Total, Headline: headline})
		}
		return ids
	}
	d.dealt = byHero("damage.hero", "Wounds dealt to "+d.PreyCard.Name, "Wounds", true)
	d.dealtByStatus = d.total("damage.status", "Burned and Poisoned", "")
	if d.Scores || d.Says(content.OpWound, content.OpPayWounds) {
		d.dealtByText = d.total("damage.rules", "House rules and its own cards", "")
	}
	d.taken = byHero("wounds.hero", "Wounds taken", "Wounds", true)
	d.knockedOut = byHero("ko.hero", "Times knocked out", "KOs", true)
	d.fed = byHero("vampirism.hero", "Wounds that Vampirism healed, by victim", "Wounds", false)
	d.targeted = byHero("targeted.hero", "Times picked as the Target", "times", false)
	d.threat = byHero("threat.hero", "Threat at the end", "Threat", false)
	d.injuries = byHero("injuries.hero", "Injuries in one attempt", "Injuries", false)
	d.schema.Group(sim.Group{ID: "party", Title: "The party over a mission"})
	d.reactions = d.total("party.reaction_attacks", "Reaction Attacks suffered", "attacks")
	d.edgeWounds = d.total("party.edge_wounds", "Wounds from the edge", "Wounds")
	d.heroesHealed = d.total("party.healed", "Wounds healed", "Wounds")
	d.revivals = d.total("party.revivals", "Revivals", "revivals")
}

func (d *declarer) declareCards() {
	s := d.schema
	s.Group(sim.Group{ID: "prey.wounds", Title: d.PreyCard.Name + "'s Wounds, card by card", Unit: "Wounds",
		Chart: sim.Timeline, Axis: "Action Card", Marks: []sim.Mark{{Label: "Defeated", Value: float64(d.PreyCard.Health)}},
		Note: "Wounds are read once the card is resolved. In \"All missions\", one that has ended keeps its final count."})
	series := func(id, name string) (ids []sim.StatID) {
		for i, card := range d.Deck {
			ids = append(ids, s.Stat(sim.Stat{ID: fmt.Sprint(id, ".", i+1), Label: fmt.Sprint(name, ", card ", i+1),
				Counting: sim.Mean, Series: name, Step: i + 1, StandIn: card.StandIn}))
		}
		return ids
	}
	d.woundsOverall = series("prey.wounds.card", "All missions")
	d.woundsWhileOn = series("prey.wounds.still_on.card", "Missions still on")

	// The copies of a card share a stat.
	byCard := func(group sim.Group, counting sim.Counting) (ids []sim.StatID) {
		s.Group(group)
		for i, card := range d.Deck {
			if first := slices.IndexFunc(d.Deck, func(c content.Card) bool { return c.ID == card.ID }); first < i {
				ids = append(ids, ids[first])
			} else {
				ids = append(ids, s.Stat(sim.Stat{ID: group.ID + "." + card.ID, Label: fmt.Sprint(i+1, " ", card.Name),
					Counting: counting, StandIn: card.StandIn}))
			}
		}
		return ids
	}
	d.inflicted = byCard(sim.Group{ID: "wounds.card", Title: "Wounds that each Action Card inflicts", Unit: "Wounds",
		Chart: sim.Intervals}, sim.Mean)
	d.reached = byCard(sim.Group{ID: "drawn.card", Title: "Share of missions that reach each Action Card", Usage: true},
		sim.Flag)
}

func (d *declarer) declareActions() {
	s := d.schema
	s.Group(sim.Group{ID: "ap", Title: "Where the party's time goes", Unit: "Action Points", Chart: sim.Intervals})
	attacking := d.total("ap.attacking", "Attacking", "")
	d.apMoving = d.total("ap.moving", "Moving", "")
	healing, other := d.total("ap.healing", "Healing", ""), d.total("ap.other", "Other gear and Skills", "")
	d.apWaiting = d.total("ap.waiting", "Waiting", "")
	d.apFor = [...]sim.StatID{content.Attack: attacking, content.Charge: attacking, content.Heal: healing,
		content.Gain: other, content.Insult: other, content.Swap: other, content.Use: other}
	if len(d.Abilities) > 0 {
		d.used = s.GroupPerRow(sim.Group{ID: "used", Usage: true,
			Title: "Share of missions in which each action of gear or a Skill was used"},
			sim.Stat{Counting: sim.Flag}, d.Abilities.InPlayIf(true))
	}
	if len(d.PlainRolls) > 0 {
		s.Group(sim.Group{ID: "roll", Title: content.PlainRollsTitle, Unit: "Wounds", Chart: sim.Histograms})
	}
	for _, roll := range d.PlainRolls {
		d.rolls = append(d.rolls, s.Stat(sim.Stat{ID: roll.ID, Label: roll.Label, Counting: sim.Mean}))
	}
}
