package content

import "github.com/augur/augur/sim/cards"

// The nouns. A seat and a KO Hero are other names for a Hero, with the same index.
const (
	NounPrey = cards.FirstNoun + iota
	NounKOHero
	NounHero
)

var (
	aHero, thePrey = cards.Of(NounHero), cards.Of(NounPrey)
	aModel         = aHero | thePrey
	// These take a Hero under any name.
	anyHero  = cards.Of(cards.Seat, NounKOHero, NounHero)
	anyModel = anyHero | thePrey
)

// The moments.
const (
	AtKO = cards.FirstMoment + iota
	AtRevived
	AtActivationStart
	AtActivationEnd
	AtCard
	AtAttacks
	AtAttacked
	AtHits
	AtMisses
	AtCritical
	AtDefends
	AtAttackEnd
	AtWounded
	AtHealed
	AtHeals
	AtMoves
	AtPushed
	AtProvokes
	AtMarked
	AtAfflicted
	AtUses
	AtWaits
)

// What a forecast tells apart, besides the points, which are Wounds on the Prey.
const (
	// YieldHealth is Wounds off the Heroes, YieldTime their Sectors, and YieldEdge what later attacks gain, in Wounds.
	YieldHealth = cards.FirstYield + iota
	YieldTime
	YieldEdge
)

// Language is Nova Aetas's words for cards and house rules.
var Language = &cards.Language{
	Text: "These words serve Action Cards, the Prey's abilities and Reaction Attack, gear, Skills and house rules. " +
		"A round runs from one draw of an Action Card to the next. Round 1 is the time before the first, so card N is " +
		"resolved in round N+1, and what lasts for the round lasts until the Prey's next card. " +
		"The Prey's own steps (mark, move, place, attack, area, psychic, push, pull) act on the Target: the Hero that " +
		"the latest step named or aimed at, or else the one that the Prey's priority picks. Priority also breaks the " +
		"ties of its aims, and stands in for \"marked\" when nobody is Marked. The Prey accepts every may and takes " +
		"the most of an up to; luck picks its either. Once there is a Target, what a Hero can have is that Hero's, so " +
		"write \"my wounds\" or \"for prey\" for the Prey's own. Distances count orthogonal steps. " +
		"The Heroes share one score, the Wounds on the Prey: a point that any of them gains is a Wound on it, and a " +
		"point lost heals one. The Prey's score is its way through the deck, which no text changes.",
	Points: "point (a Wound on the Prey)/points (Wounds on the Prey)", Cooperative: true, ChoosesForSides: true,
	Nouns: []cards.NounInfo{
		cards.Seat: {Words: "player|players", Reading: "Hero/Heroes", Meaning: "Any Hero of the party, standing or KO."},
		NounPrey:   {Words: "prey|cosma", Reading: "Prey/Prey", Unique: true, Meaning: "The Prey."},
		NounKOHero: {Words: "ko_hero|ko_heroes", Reading: "KO Hero/KO Heroes", Unsaid: true},
		NounHero:   {Words: "hero|heroes", Reading: "Hero/Heroes", Meaning: "A Hero who is not KO."},
	},
	Kinds: []cards.Kind{
		{Word: cards.Word{Op: IsNearest, Pattern: "nearest hero", Reading: "nearest {}", Of: aHero,
			Meaning: "Of the standing Heroes but the card's bearer, those nearest to it."}},
		{Word: cards.Word{Op: IsFarthest, Pattern: "farthest hero", Reading: "farthest {}", Of: aHero,
			Meaning: "Likewise, those farthest from it."}},
	},
	Moments: moments,
	Periods: []cards.Period{{Word: "activation", Ends: AtActivationStart}, {Word: "turn", Ends: AtActivationStart},
		{Word: "attack", Ends: AtAttackEnd}, {Word: "card", Ends: AtCard}, {Word: "mission", Ends: cards.GameEnd}},
	Verbs: verbs, Costs: costs, Filters: filters, Counts: counts, Traits: traits,
	Yields: []int{cards.YieldPoints: 100, YieldHealth: 60, YieldTime: 30, YieldEdge: 100},
}

var moments = []cards.MomentInfo{
	cards.GameStart: {Words: "game_start|mission_start", Reading: "the start of the mission", Meaning: "After set-up."},
	cards.RoundStart: {Words: "round_start", Reading: "the start of the round", Often: 100,
		Meaning: "After set-up, and between the draw of each Action Card and its steps."},
	cards.RoundEnd: {Words: "round_end", Reading: "the end of the round", Often: 100,
		Meaning: "Just before the Prey draws, or finds its deck empty."},
	cards.GameEnd: {Words: "game_end|mission_end", Reading: "the end of the mission",
		Meaning: "Wounds dealt then can still defeat the Prey, but a defeated Prey stays so."},

	AtKO: {Words: "ko|knocked_out", Reading: "is knocked out", Subject: aHero, Often: 3,
		Meaning: "A KO Hero's cards then do nothing until the Hero is revived."},
	AtRevived:         {Words: "revived", Reading: "is revived", Subject: aHero, Often: 2},
	AtActivationStart: {Words: "activation_start|activation|activates", Reading: "activates", Subject: aModel, Often: 90},
	AtActivationEnd:   {Words: "activation_end", Reading: "ends an activation", Subject: aModel, Often: 90},
	AtCard: {Words: "card|draws|draw", Reading: "draws a card", Subject: thePrey, Amount: "its Time", Often: 100,
		Meaning: "Before the card's own steps."},
	AtAttacks: {Words: "attacks|attack", Reading: "attacks", Subject: aModel, Other: aModel, OtherName: "the defender",
		Often: 55, Meaning: "Before the dice. An area is one attack on each Hero in it."},
	AtAttacked: {Words: "attacked", Reading: "is attacked", Subject: aModel, Other: aModel, OtherName: "the attacker",
		Often: 40, Meaning: "Before the dice."},
	AtHits: {Words: "hits|wounds", Reading: "wounds with an attack", Subject: aModel, Other: aModel,
		OtherName: "the defender", Amount: "the Wounds", Often: 40},
	AtMisses: {Words: "misses|miss", Reading: "attacks without wounding", Subject: aModel, Other: aModel,
		OtherName: "the defender", Often: 20},
	AtCritical: {Words: "critical|crits", Reading: "rolls a Critical", Subject: aHero, Other: thePrey,
		OtherName: "the Prey", Amount: "the Wounds", Often: 8},
	AtDefends: {Words: "defends|blocks|resists", Reading: "takes no Wound from an attack", Subject: aModel, Other: aModel,
		OtherName: "the attacker", Often: 15},
	AtAttackEnd: {Words: "attack_end", Reading: "finishes an attack", Subject: aModel, Other: aModel,
		OtherName: "the defender", Often: 55},
	AtWounded: {Words: "wounded|damaged", Reading: "is wounded", Subject: aModel, Amount: "the Wounds", Often: 30,
		Meaning: "By anything."},
	AtHealed: {Words: "healed", Reading: "is healed", Subject: aModel, Amount: "the Wounds healed", Often: 15,
		Meaning: "By anything, Vampirism too."},
	AtHeals: {Words: "heals", Reading: "heals with a Test", Subject: aHero, Other: aHero, OtherName: "the patient",
		Amount: "the Wounds healed", Often: 10},
	AtMoves: {Words: "moves|move|moved", Reading: "has moved", Subject: aModel, Amount: "the distance moved", Often: 50,
		Meaning: "A move, Dashes or the Prey's being placed, but no Push or swap."},
	AtPushed: {Words: "pushed", Reading: "is pushed or pulled", Subject: aModel, Amount: "the distance moved", Often: 5},
	AtProvokes: {Words: "provokes|reaction", Reading: "provokes a Reaction Attack", Subject: aHero, Other: thePrey,
		OtherName: "the Prey", Often: 3, Meaning: "Before it."},
	AtMarked:    {Words: "marked", Reading: "becomes Marked", Subject: aHero, Often: 5},
	AtAfflicted: {Words: "afflicted", Reading: "gains a harmful Status", Subject: aModel, Often: 10},
	AtUses:      {Words: "uses|use", Reading: "has used gear or a Skill", Subject: aHero, Amount: "its AP", Often: 70},
	AtWaits:     {Words: "waits|wait", Reading: "waits", Subject: aHero, Often: 5},
}

// The filters.
const (
	IsOther = iota
	IsWithin
	IsBeyond
	IsAdjacent
	IsNearest
	IsFarthest
	IsInSight
	IsInControlArea
	IsWounded
	IsBelowHalf
	IsMarked
	IsActive
	IsNamed
	HasStatus
	IsPsychic
	IsPhysical
	IsWithThis
)

const (
	fromWords   = " [of <from:prey|target>]"
	fromReading = "[from: of the {from}]"
)

var (
	attackMoments = cards.Of(AtAttacks, AtAttacked, AtHits, AtMisses, AtCritical, AtDefends, AtAttackEnd)

	filters = []cards.Word{
		{Op: IsOther, Pattern: "other", Reading: "other {}", Of: anyModel, Personal: true, Meaning: "Not the card's bearer."},
		{Op: IsWithin, Pattern: "within <squares:0..30>" + fromWords, Example: "within 2", Of: anyModel,
			Reading: "{} within {squares:square/squares}" + fromReading,
			Meaning: "At most so many squares from the card's bearer, or from whom it says. A rule without a bearer " +
				"measures from the Prey."},
		{Op: IsBeyond, Pattern: "beyond <squares:0..30>" + fromWords, Example: "beyond 3 of prey", Of: anyModel,
			Reading: "{} beyond {squares:square/squares}" + fromReading, Meaning: "Farther than that."},
		{Op: IsAdjacent, Pattern: "adjacent [to <from:prey|target>]", Example: "adjacent to target", Of: anyModel,
			Reading: "[!from:adjacent ]{}[from: next to the {from}]", Meaning: "Just 1 square away."},
		{Op: IsInSight, Pattern: "in sight", Reading: "{} in the Prey's sight", Of: anyHero},
		{Op: IsInControlArea, Pattern: "in control_area", Reading: "{} in the Control Area", Of: anyHero},
		{Op: IsWounded, Pattern: "wounded", Reading: "wounded {}", Of: anyModel},
		{Op: IsBelowHalf, Pattern: "below_half", Reading: "{} below half Health", Of: anyModel},
		{Op: IsMarked, Pattern: "marked", Reading: "Marked {}", Of: anyHero},
		{Op: IsActive, Pattern: "active", Reading: "activating {}", Of: anyModel},
		{Op: IsNamed, Pattern: "named <hero:@heroes>", Example: "named sofia", Reading: "{} named {hero}", Of: anyHero,
			Meaning: "The Hero with that id."},
		{Op: HasStatus, Pattern: statusWords, Example: "burned",
			Reading: "{status} {}", Of: anyModel, Meaning: "With that Status."},
		{Op: IsPsychic, Pattern: "psychic", Reading: "{} in a psychic attack", During: attackMoments},
		{Op: IsPhysical, Pattern: "physical", Reading: "{} in a physical attack", During: attackMoments},
		{Op: IsWithThis, Pattern: "with this", Reading: "{} with this card", Personal: true,
			During: attackMoments | cards.Of(AtUses, AtHeals), Meaning: "With an action of the same gear or Skill."},
	}
)

// The counts.
const (
	CountWounds = iota
	CountHealth
	CountHealthLeft
	CountBelowHalf
	CountDistance
	CountStatus
	CountStatuses
	CountActsIn
	CountSwiftness
	CountThreat
	CountMarked
	CountKO
	CountInjuries
	CountResistance
	CountCharacteristic
	CountAP
	CountRoom
	CountHeroesKO
	CountCardsDrawn
	CountCardsLeft
	CountTime
	CountTimeLeft
	CountInflicted
	CountControlArea
	CountPhysicalDefense
	CountPsychicDefense
	CountVampirism
	CountSuccesses
	CountSymbols
)

// A count of a model that has no Of is the Prey's.
var counts = []cards.Word{
	{Op: CountWounds, Pattern: "wounds", Reading: "{whose} number of Wounds", Of: anyModel},
	{Op: CountHealthLeft, Pattern: "<word:health_left|health>", Example: "health_left",
		Reading: "{whose} Health left", Of: anyModel},
	{Op: CountHealth, Pattern: "full_health", Reading: "{whose} printed Health", Of: anyModel},
	{Op: CountBelowHalf, Pattern: "below_half", Reading: "1 if {whose} Health left is below half", Of: anyModel},
	{Op: CountWounds, Pattern: "prey_wounds", Reading: "the Prey's number of Wounds"},
	{Op: CountHealthLeft, Pattern: "<word:prey_health_left|prey_health>", Example: "prey_health_left",
		Reading: "the Prey's Health left"},
	{Op: CountBelowHalf, Pattern: "prey_below_half", Reading: "1 if the Prey's Health left is below half"},
	{Op: CountDistance, Pattern: "distance", Reading: "{whose} distance from the foe", Of: anyModel,
		Meaning: "The squares from a Hero to the Prey, or from the Prey to its Target."},
	{Op: CountStatus, Pattern: statusWords, Example: "burned", Reading: "1 if {whose} Statuses include {status}", Of: anyModel,
		Meaning: "1 if it has that Status."},
	{Op: CountStatuses, Pattern: "statuses", Reading: "{whose} number of Statuses", Of: anyModel},
	{Op: CountActsIn, Pattern: "acts_in", Reading: "the Sectors from the hand to {whose} token", Of: anyModel},
	{Op: CountSwiftness, Pattern: "swiftness", Reading: "{whose} Swiftness", Of: anyModel},
	{Op: CountThreat, Pattern: "threat", Reading: "{whose} Threat", Of: anyHero},
	{Op: CountMarked, Pattern: "marked", Reading: "1 if the Mark is on {who}", Of: anyHero},
	{Op: CountKO, Pattern: "ko", Reading: "1 if {whose} Health is gone", Of: anyHero,
		Meaning: "1 if it is KO, as in \"attack 3 hits at 6+; if ko (heal 2)\"."},
	{Op: CountInjuries, Pattern: "injuries", Reading: "{whose} number of Injuries", Of: anyHero},
	{Op: CountResistance, Pattern: "resistance", Reading: "{whose} Resistance left", Of: anyHero},
	{Op: CountCharacteristic, Pattern: testWords, Example: "mind", Reading: "{whose} {test}", Of: anyHero,
		Meaning: "Its dice in that characteristic."},
	{Op: CountAP, Pattern: "ap",
		Reading: "{whose} AP left", Of: anyHero, Meaning: "Its AP left, which is 0 outside its activation."},
	{Op: CountRoom, Pattern: "room", Reading: "the squares behind {who}, up to the edge", Of: anyHero},
	{Op: CountHeroesKO, Pattern: "heroes_ko", Reading: "the number of KO Heroes"},
	{Op: CountCardsDrawn, Pattern: "cards_drawn", Reading: "the number of Action Cards drawn"},
	{Op: CountCardsLeft, Pattern: "cards_left", Reading: "the number of Action Cards left"},
	{Op: CountTime, Pattern: "time", Reading: "the Sectors since the start"},
	{Op: CountTimeLeft, Pattern: "time_left", Reading: "the Sectors until the deck runs out"},
	{Op: CountInflicted, Pattern: "inflicted", Reading: "the number of Wounds that Heroes took this round"},
	{Op: CountControlArea, Pattern: "control_area", Reading: "the Control Area"},
	{Op: CountPhysicalDefense, Pattern: "physical_defense", Reading: "the Physical Defense"},
	{Op: CountPsychicDefense, Pattern: "psychic_defense", Reading: "the Psychic Defense"},
	{Op: CountVampirism, Pattern: "vampirism", Reading: "the Prey's Vampirism"},
	{Op: CountSuccesses, Pattern: "successes", Reading: "the number of successes in the latest Test"},
	{Op: CountSymbols, Pattern: "<symbol:moons|stars|suns|moon|star|sun>", Example: "moons",
		Reading: "the latest Test's count of {symbol}", Meaning: "How many dice of the latest Test show that symbol."},
}

// The traits. The first three are in the order of the type Characteristic.
const (
	TraitDexterity cards.Trait = iota
	TraitPhysique
	TraitMind
	TraitDice
	TraitHealDice
	TraitDefenseDice
	TraitAP
	TraitCost
	TraitMoveCost
	TraitRange
	TraitDamage
	TraitArmour
	TraitHits
	TraitThreshold
	TraitPhysicalDefense
	TraitPsychicDefense
	TraitDefense
	TraitControlArea
	TraitVampirism
	TraitTime
	TraitMovement
)

// Trait returns the one that adds dice to every Test of a characteristic.
func (c Characteristic) Trait() cards.Trait { return cards.Trait(c) }

func trait(t cards.Trait, word, reading string, of cards.Nouns, yield cards.Yield, worth int32, meaning string) cards.Word {
	return cards.Word{Op: uint8(t), Pattern: word, Reading: reading, Of: of, Most: 12, Gives: cards.Gives(yield, worth),
		Meaning: meaning}
}

var traits = []cards.Word{
	trait(TraitDice, "dice", "attack dice", aHero, YieldEdge, 35, "A Hero's attack dice. Any Test rolls from 1 to 16."),
	trait(TraitHealDice, "heal_dice", "healing dice", aHero, YieldHealth, 10, ""),
	trait(TraitDefenseDice, "defense_dice", "defense dice", aHero, YieldHealth, 15, ""),
	trait(TraitDexterity, "dexterity", "Dexterity", aHero, YieldEdge, 15, "A Hero's dice for every Test of Dexterity."),
	trait(TraitPhysique, "physique", "Physique", aHero, YieldEdge, 25, ""),
	trait(TraitMind, "mind", "Mind", aHero, YieldEdge, 15, ""),
	trait(TraitAP, "ap", "AP in an activation", aHero, YieldTime, 25,
		"A Hero's AP, read as an activation starts. They stay from 1 to 11."),
	trait(TraitCost, "cost", "AP cost of the gear and Skills", aHero, YieldTime, -70,
		"The AP of a Hero's gear and Skills. What has a cost keeps at least 1."),
	trait(TraitMoveCost, "move_cost", "AP cost of each square", aHero, YieldTime, -80,
		"A Hero's AP for a square, at least 1."),
	trait(TraitRange, "range", "attack range", aModel, YieldTime, 30,
		"The range of a Hero's or the Prey's attacks, at least 1."),
	trait(TraitDamage, "damage", "damage", aModel, YieldEdge, 60, "More Wounds from each of its attacks that wounds."),
	trait(TraitArmour, "armour", "armour", aModel, YieldHealth, 30,
		"Fewer Wounds from each attack on it, psychic and Pierce too."),
	trait(TraitArmour, "armor", "armour", aModel, YieldHealth, 30, ""),
	trait(TraitHits, "hits", "Hits", thePrey, YieldHealth, 70, "The Hits of each physical Attack of the Prey."),
	trait(TraitThreshold, "threshold", "attack threshold", thePrey, YieldHealth, 30,
		"What a defending die must show. Like a Defense, it stays from 2 to 8."),
	trait(TraitPhysicalDefense, "physical_defense", "Physical Defense", thePrey, YieldEdge, 70, ""),
	trait(TraitPsychicDefense, "psychic_defense", "Psychic Defense", thePrey, YieldEdge, 30, ""),
	trait(TraitDefense, "defense", "Defense", thePrey, YieldEdge, 100, "Both of the Prey's Defenses."),
	trait(TraitControlArea, "control_area", "Control Area", thePrey, YieldHealth, 0, ""),
	trait(TraitVampirism, "vampirism", "Vampirism", thePrey, YieldEdge, 50, ""),
	trait(TraitTime, "time", "card Time", thePrey, YieldTime, -400,
		"A card's Time, from 1 to 11. It is read at the draw, so a boost for the round changes the next card."),
	trait(TraitMovement, "movement", "movement", thePrey, YieldHealth, 10,
		"The squares of each of the Prey's move steps."),
}
