// Package facts tells a bot what a Nova Aetas position and its moves mean, and works out exact odds.
package facts

import (
	"github.com/augur/augur/scenarios/novaaetas/internal/content"
	"github.com/augur/augur/scenarios/novaaetas/internal/play"
	"github.com/augur/augur/sim"
)

// Each is explained in [Declared].
const (
	Round sim.Fact = iota
	Lead
	Faction
	AP
	Wounds
	Threat
	Marked
	Shielded
	Range
	PreyWounds
	PreyHealthLeft
	PreyActsIn
	CardsLeft
	TimeLeft
	HeroesKO
	NextCard
	LastCard
	AttacksMade
	TimesAttacked
	Unanswered
	PartyAttacked
	PreyFed

	Move
	Action
	Hero
	Status
	Time
	Damage
	BurnChance
	KillChance
	DamageForgone
	DamagePrepared
	Progress
	Stranded
	Distance
	ReactionWounds
	ReactionHeals
	AreaWounds
	TargetWounds
	ExposureHeals
	EdgeWounds
	KOChance
	Healed
	PatientWounds
	ReviveChance
	DamageAtStake
	LossAverted
	WoundsSaved
	StatusesSpent
	RevivalPrepared
	TextWounds
	Column
	Row
	FriendsTouching
	HealLinks
	Hidden
	Option
	Spends
	Face
	count
)

// Declared returns the facts of a scenario.
func Declared(c *content.Content) []sim.FactInfo {
	heroes := c.InPlay.Heroes.Rows.IDs()
	facts := [count]sim.FactInfo{
		Round: {ID: "round", Meaning: "One more than the Action Cards drawn so far."},
		Lead: {ID: "lead",
			Meaning: "Wounds on the Prey minus its progress through the deck, on the scale of its Health."},
		Faction:        {ID: "faction", Meaning: "The Hero who is deciding.", Names: heroes},
		AP:             {ID: "ap", Meaning: "Action Points that you have left in this activation."},
		Wounds:         {ID: "wounds", Meaning: "Your Wounds."},
		Threat:         {ID: "threat", Meaning: "Your Threat."},
		Marked:         {ID: "marked", Meaning: "1 if you are Marked."},
		Shielded:       {ID: "shielded", Meaning: "1 if you are Shielded."},
		Range:          {ID: "range", Meaning: "Your distance from the Prey, in squares."},
		PreyWounds:     {ID: "prey_wounds", Meaning: "Wounds on the Prey."},
		PreyHealthLeft: {ID: "prey_health_left", Meaning: "Wounds still needed to defeat the Prey."},
		PreyActsIn:     {ID: "prey_acts_in", Meaning: "Sectors from your token to the Prey's; negative if yours is past it."},
		CardsLeft:      {ID: "cards_left", Meaning: "Action Cards not yet drawn."},
		TimeLeft:       {ID: "time_left", Meaning: "Sectors from your token until the deck runs out."},
		HeroesKO:       {ID: "heroes_ko", Meaning: "Heroes who are KO."},
		NextCard: {ID: "next_card", Names: c.CardNames,
			Meaning: "The name of the next Action Card, as a party that has played the Hunt before would recall it."},
		LastCard:      {ID: "last_card", Names: c.CardNames, Meaning: "The name of the Action Card drawn last."},
		AttacksMade:   {ID: "attacks_made", Meaning: "Attacks that you have rolled or are rolling."},
		TimesAttacked: {ID: "times_attacked", Meaning: "The Prey's Attacks on you so far, whether or not they wounded."},
		Unanswered:    {ID: "unanswered", Meaning: "Those of them that came after your latest attack."},
		PartyAttacked: {ID: "party_attacked", Meaning: "The Prey's Attacks on all Heroes so far, one for each defender."},
		PreyFed:       {ID: "prey_fed", Meaning: "Wounds that Vampirism has healed from Attacks on you."},

		Move: {ID: "move", Names: play.MoveNames, Meaning: "The kind of move. Moving is two choices, a heading and " +
			"then a square, and a heading has the facts of its nearest square: engage (to attack from inside the " +
			"Prey's area attacks), stand_off (to attack from outside them), approach (part of a shortest way to the " +
			"nearest of those), tend (to bring a KO Hero into range of your heal, which comes before the others) or " +
			"withdraw (anywhere else). A use carries out the text of gear or a Skill, and a pick answers a choice in any text."},
		Action: {ID: "action", Meaning: "The gear or Skill used.", Names: c.AbilityIDs},
		Hero: {ID: "hero", Names: heroes,
			Meaning: "The Hero who is healed, swapped with, activated or offered as the Target."},
		Status: {ID: "status", Meaning: "The Status gained, or the first of two.", Names: content.StatusNames},
		Time:   {ID: "time", Meaning: "Action Points, and so Sectors, that the move costs."},

		Damage: {ID: "damage", Meaning: "Expected Wounds on the Prey, in hundredths, with those that card text " +
			"would deal or heal. For a reroll, the change in them."},
		BurnChance: {ID: "burn_chance", Meaning: "Percent chance of making the Prey Burned, if it is not."},
		KillChance: {ID: "kill_chance", Meaning: "Percent chance that the attack defeats the Prey."},
		DamageForgone: {ID: "damage_forgone", Meaning: "What your best attack would deal, in hundredths of a Wound, " +
			"in the time that the move costs, less steps that you had to take anyway and time that card text gives."},
		DamagePrepared: {ID: "damage_prepared",
			Meaning: "What the Status or boost gained would add to later attacks, in hundredths of a Wound."},
		Progress: {ID: "progress", Meaning: "Steps gained toward a square from which your best attack has range and " +
			"sight. Of those that friends stand on, only the nearest beside the Prey is left out."},
		Stranded: {ID: "stranded",
			Meaning: "Sectors by which a move takes your token past the Prey's, unless your best attack can follow at once."},
		Distance: {ID: "distance", Meaning: "Change in your distance from the Prey, in squares."},
		ReactionWounds: {ID: "reaction_wounds",
			Meaning: "Expected Wounds from the Reaction Attack that the move provokes, in hundredths."},
		ReactionHeals: {ID: "reaction_heals", Meaning: "What Vampirism would heal from those, in hundredths of a Wound."},
		AreaWounds: {ID: "area_wounds", Meaning: "Change in what you take from areas around the Prey, in thousandths " +
			"of a Wound per card of the whole deck."},
		TargetWounds: {ID: "target_wounds", Meaning: "Change in what the Prey's Target takes, as Threat and distance " +
			"make it another Hero, in thousandths of a Wound per card."},
		ExposureHeals: {ID: "exposure_heals",
			Meaning: "What Vampirism would heal from area_wounds and target_wounds, in thousandths of a Wound per card."},
		EdgeWounds: {ID: "edge_wounds",
			Meaning: "Change in the Wounds that the edge would give you after the deck's longest Push."},
		KOChance: {ID: "ko_chance", Meaning: "Percent chance of a KO from the Reaction Attack; or its change for the " +
			"Prey's Target, from the deck's worst Attack."},
		Healed:        {ID: "healed", Meaning: "Expected Wounds taken off Heroes, in hundredths."},
		PatientWounds: {ID: "patient_wounds", Meaning: "Wounds on the Hero to be healed."},
		ReviveChance:  {ID: "revive_chance", Meaning: "Percent chance that the heal revives a KO Hero."},
		DamageAtStake: {ID: "damage_at_stake", Meaning: "What the patient could still deal before the deck runs out, " +
			"in hundredths of a Wound, times the fall in their chance of being KO after the deck's worst Attack."},
		LossAverted: {ID: "loss_averted", Meaning: "That fall in percent, when one more KO would lose the mission."},
		WoundsSaved: {ID: "wounds_saved",
			Meaning: "Expected Wounds that a Status spent on a Defense Test saves, in hundredths."},
		StatusesSpent: {ID: "statuses_spent", Meaning: "Statuses that the move spends."},
		RevivalPrepared: {ID: "revival_prepared",
			Meaning: "The damage_at_stake of healing the KO Hero whom the move brings into range."},
		TextWounds: {ID: "text_wounds", Meaning: "Expected Wounds on the Heroes, less those healed, from card text that " +
			"the move carries out or sets off, in hundredths. For a move, it includes the change in what triggers " +
			"will do up to the Prey's next card."},

		Column: {ID: "column", Meaning: "The column of the square that a move, Dash or swap takes you to, from 0 at the left."},
		Row:    {ID: "row", Meaning: "Its row, from 0 at the top."},
		FriendsTouching: {ID: "friends_touching",
			Meaning: "Standing Heroes on the eight squares around it, whom a Burst on you would catch."},
		HealLinks: {ID: "heal_links", Meaning: "Standing Heroes who could heal you there, or whom you could heal from there."},
		Hidden:    {ID: "hidden", Meaning: "1 if Trees or Stones block the Prey's sight of it."},
		Option: {ID: "option", Meaning: "Which of its actions a card is used for, or which branch of a choice is picked, " +
			"counted from 0 as written. Declining is 1, a number is itself, and a Hero is their seat from 0."},
		Spends: {ID: "spends", Names: content.StatusNames, Meaning: "The Status spent on a Test, or the first of two."},
		Face:   {ID: "face", Meaning: "What the die to be rerolled shows."},
	}
	for _, fact := range [...]sim.Fact{Damage, DamageForgone, DamagePrepared, ReactionWounds, ReactionHeals, Healed,
		DamageAtStake, WoundsSaved, RevivalPrepared, TextWounds} {
		facts[fact] = facts[fact].InHundredths()
	}
	for i := range facts[:Move] {
		facts[i].Position = true
	}
	return facts[:]
}
