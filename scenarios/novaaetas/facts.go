package novaaetas

import (
	"slices"

	"github.com/augur/augur/scenarios/novaaetas/internal/board/grid"
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/spec"
)

const (
	factRound sim.Fact = iota
	factLead
	factFaction
	factAP
	factWounds
	factThreat
	factMarked
	factShielded
	factRange
	factPreyWounds
	factPreyHealthLeft
	factPreyActsIn
	factCardsLeft
	factTimeLeft
	factHeroesKO
	factNextCard

	factMove
	factAction
	factHero
	factStatus
	factTime
	factDamage
	factBurnChance
	factKillChance
	factDamageForgone
	factDamagePrepared
	factProgress
	factStranded
	factDistance
	factReactionWounds
	factReactionHeals
	factAreaWounds
	factTargetWounds
	factExposureHeals
	factEdgeWounds
	factKOChance
	factHealed
	factPatientWounds
	factReviveChance
	factDamageAtStake
	factLossAverted
	factWoundsSaved
	factStatusesSpent
	factRevivalPrepared
	factCount
)

func declareFacts(sc *spec.Scenario) []sim.FactInfo {
	heroes := sc.Rows(tableHeroes).IDs()
	facts := [factCount]sim.FactInfo{
		factRound:          {ID: "round", Meaning: "One more than the Action Cards drawn so far."},
		factLead:           {ID: "lead", Meaning: "Wounds on the Prey minus its progress through the deck, on the scale of its Health."},
		factFaction:        {ID: "faction", Meaning: "The Hero who is deciding.", Names: heroes},
		factAP:             {ID: "ap", Meaning: "Action Points that you have left in this activation."},
		factWounds:         {ID: "wounds", Meaning: "Your Wounds."},
		factThreat:         {ID: "threat", Meaning: "Your Threat."},
		factMarked:         {ID: "marked", Meaning: "1 if you are Marked."},
		factShielded:       {ID: "shielded", Meaning: "1 if you are Shielded."},
		factRange:          {ID: "range", Meaning: "Your distance from the Prey, in squares."},
		factPreyWounds:     {ID: "prey_wounds", Meaning: "Wounds on the Prey."},
		factPreyHealthLeft: {ID: "prey_health_left", Meaning: "Wounds still needed to defeat the Prey."},
		factPreyActsIn:     {ID: "prey_acts_in", Meaning: "Sectors from your token to the Prey's; negative if yours is past it."},
		factCardsLeft:      {ID: "cards_left", Meaning: "Action Cards not yet drawn."},
		factTimeLeft:       {ID: "time_left", Meaning: "Sectors from your token until the deck runs out."},
		factHeroesKO:       {ID: "heroes_ko", Meaning: "Heroes who are KO."},
		factNextCard: {ID: "next_card", Meaning: "The name of the next Action Card, as a party that has played the Hunt before would recall it.",
			Names: cardNames(sc)},

		factMove: {ID: "move", Names: moveNames, Meaning: "The kind of move. Moving is two choices, a heading and then a square, and a heading has the facts of its nearest square: " +
			"engage (to attack from inside the Prey's area attacks), stand_off (to attack from outside them), approach (part of a shortest way to the nearest of those), tend (to bring a KO Hero into range of your heal, which comes before the others) or withdraw (anywhere else)."},
		factAction: {ID: "action", Meaning: "The gear or Skill used.", Names: slices.Concat(sc.Rows(tableGear).IDs(), sc.Rows(tableSkills).IDs())},
		factHero:   {ID: "hero", Meaning: "The Hero who is healed, swapped with, activated or offered as the Target.", Names: heroes},
		factStatus: {ID: "status", Meaning: "The Status gained, or the first of two.", Names: statusNames},
		factTime:   {ID: "time", Meaning: "Action Points, and so Sectors, that the move costs."},

		factDamage:          {ID: "damage", Meaning: "Expected Wounds on the Prey, in hundredths. For a reroll, the change in them."},
		factBurnChance:      {ID: "burn_chance", Meaning: "Percent chance of making the Prey Burned, if it is not."},
		factKillChance:      {ID: "kill_chance", Meaning: "Percent chance that the attack defeats the Prey."},
		factDamageForgone:   {ID: "damage_forgone", Meaning: "What your best attack would deal, in hundredths of a Wound, in the time that the move costs, less steps that you had to take anyway."},
		factDamagePrepared:  {ID: "damage_prepared", Meaning: "What the Status gained would add to your best attack, in hundredths of a Wound."},
		factProgress:        {ID: "progress", Meaning: "Steps gained toward a square from which your best attack has range and sight. Of those that friends stand on, only the nearest beside the Prey is left out."},
		factStranded:        {ID: "stranded", Meaning: "Sectors by which a move takes your token past the Prey's, if no attack can follow in this activation."},
		factDistance:        {ID: "distance", Meaning: "Change in your distance from the Prey, in squares."},
		factReactionWounds:  {ID: "reaction_wounds", Meaning: "Expected Wounds from the Reaction Attack that the move provokes, in hundredths."},
		factReactionHeals:   {ID: "reaction_heals", Meaning: "What Vampirism would heal from those, in hundredths of a Wound."},
		factAreaWounds:      {ID: "area_wounds", Meaning: "Change in what you take from areas around the Prey, in thousandths of a Wound per card of the whole deck."},
		factTargetWounds:    {ID: "target_wounds", Meaning: "Change in what the Prey's Target takes, as Threat and distance make it another Hero, in thousandths of a Wound per card."},
		factExposureHeals:   {ID: "exposure_heals", Meaning: "What Vampirism would heal from area_wounds and target_wounds, in thousandths of a Wound per card."},
		factEdgeWounds:      {ID: "edge_wounds", Meaning: "Change in the Wounds that the edge would give you after the deck's longest Push."},
		factKOChance:        {ID: "ko_chance", Meaning: "Percent chance of a KO from the Reaction Attack; or its change for the Prey's Target, from the deck's worst Attack."},
		factHealed:          {ID: "healed", Meaning: "Expected Wounds taken off Heroes, in hundredths."},
		factPatientWounds:   {ID: "patient_wounds", Meaning: "Wounds on the Hero to be healed."},
		factReviveChance:    {ID: "revive_chance", Meaning: "Percent chance that the heal revives a KO Hero."},
		factDamageAtStake:   {ID: "damage_at_stake", Meaning: "What the patient could still deal before the deck runs out, in hundredths of a Wound, times the fall in their chance of being KO after the deck's worst Attack."},
		factLossAverted:     {ID: "loss_averted", Meaning: "That fall in percent, when one more KO would lose the mission."},
		factWoundsSaved:     {ID: "wounds_saved", Meaning: "Expected Wounds that a Status spent on a Defense Test saves, in hundredths."},
		factStatusesSpent:   {ID: "statuses_spent", Meaning: "Statuses that the move spends."},
		factRevivalPrepared: {ID: "revival_prepared", Meaning: "The damage_at_stake of healing the KO Hero whom the move brings into range."},
	}
	for i := range facts[:factMove] {
		facts[i].Position = true
	}
	return facts[:]
}

// cardNames lists the distinct names in the deck table.
func cardNames(sc *spec.Scenario) []string {
	var names []string
	for _, row := range sc.Rows(tableDeck) {
		if name := cardName(row); !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	return names
}

func cardName(row spec.Row) string {
	if name := spec.ID(row.Name); name != "" {
		return name
	}
	return row.ID
}

func (s *state) Survey(f *sim.Facts) {
	if s.asking == askAction || s.asking == askSquare || s.asking == askDash {
		s.lookAround()
	}
	if !f.Detailed() {
		return
	}
	r, who := s.rules, s.decider
	h := &s.heroes[who]
	f.Add(factRound, int(s.drawn)+1)
	f.Add(factLead, s.prey.wounds-s.preyScore())
	f.Name(factFaction, r.party[who].row)
	if who == s.active {
		f.Add(factAP, s.ap)
	}
	f.Add(factWounds, h.wounds)
	f.Add(factThreat, int(h.threat))
	f.Flag(factMarked, s.marked.Has(who))
	f.Flag(factShielded, h.statuses.has(shielded))
	f.Add(factRange, grid.Distance(h.at, s.prey.at))
	f.Add(factPreyWounds, s.prey.wounds)
	f.Add(factPreyHealthLeft, s.preyHealthLeft())
	f.Add(factPreyActsIn, s.prey.token-h.token)
	f.Add(factCardsLeft, len(r.deck)-int(s.drawn))
	f.Add(factTimeLeft, s.timeLeft(h.token))
	f.Add(factHeroesKO, len(r.party)-s.standing.Len())
	if int(s.drawn) < len(r.deck) {
		f.Name(factNextCard, r.deck[s.drawn].label)
	}
}
