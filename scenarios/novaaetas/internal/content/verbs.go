package content

import "github.com/augur/augur/sim/cards"

// What an [Effect] does. Those up to OpPull are the Prey's, whoever's text holds them. The others act on the target
// or, if their word has no Of, on the card's bearer.
const (
	OpTarget = iota
	OpMark
	OpMove
	OpMoveAway
	OpPlace
	OpPlaceAway
	OpAttack
	OpArea
	OpPsychic
	OpPush
	OpPull

	OpUnmark
	OpWound
	OpHeal
	OpStatus
	OpDispel
	OpThreat
	OpCalm
	OpDelay
	OpHasten
	OpGainAP
	OpLoseAP
	OpRepair
	OpSunder
	OpInjure
	OpDash
	OpShove
	OpSwap

	OpPayAP
	OpPayWounds
	OpPayThreat
	OpPayStatus
)

// These lists are in the order of the types Selector, Status and Characteristic.
const (
	whoWords       = "<who:target|marked|farthest|nearest|most_wounded|least_wounded|most_threat|least_threat>"
	harms          = "stunned|burned|poisoned|blinded"
	harmWords      = "<harm:" + harms + ">"
	boons          = "shielded|advantaged|lucky|blessed"
	boonWords      = "<boon:" + boons + ">"
	statusWords    = "<status:" + harms + "|" + boons + ">"
	testWords      = "<test:dexterity|physique|mind>"
	thresholdWords = "<threshold:2+|3+|4+|5+|6+|7+|8+>"
	hitWords       = "<n:&amount> <noun:hits|hit> at " + thresholdWords
	afterWords     = "[push <squares:1..15>] [status " + harmWords + "] [and <second:" + harms + ">]"
	areaWords      = "[around " + whoWords + "] " + hitWords + " [range <reach:1..30>] [pierce] " + afterWords
	radiusWords    = "<radius:1..30>"
	shapeWords     = "<shape:burst|cross>"
	woundWords     = " <n:&amount> [<unit:wounds|wound>]"

	whoReading   = "[who:the {who} Hero][!who:the Target]"
	afterReading = "[pierce:, Pierce][squares:, Push {squares}][harm:, leaving them {harm}][second: and {second}]"
	hitReading   = " with {n:Hit/Hits} at {threshold}"
	areaReading  = whoReading + "[reach: (at range {reach})]" + hitReading + afterReading

	// MaxHits is the most that a step gives an Attack.
	MaxHits = 12
)

// preyVerb is one that the Prey does to its Target.
func preyVerb(op uint8, pattern, example, reading, meaning string) cards.Word {
	w := cards.Word{Op: op, Pattern: pattern, Example: example, Reading: reading, Meaning: meaning, Impersonal: true,
		Most: MaxHealth, Aims: aHero, AimsAt: "the Target"}
	switch op {
	case OpAttack, OpPsychic, OpArea:
		w.Most, w.Gives = MaxHits, cards.Gives(YieldHealth, 50)
	case OpPush, OpPull:
		w.Most = 15
	case OpMoveAway, OpPlaceAway:
		w.Aims, w.AimsAt = 0, ""
	}
	return w
}

// areaVerb is an area around the Prey, which needs no Target.
func areaVerb(shape, example, reading, meaning string) cards.Word {
	w := preyVerb(OpArea, "area "+shape+" "+hitWords+" [pierce] "+afterWords, example,
		"the Prey attacks every Hero "+reading+" it"+hitReading+afterReading, meaning)
	w.Aims, w.AimsAt = 0, ""
	return w
}

var verbs = []cards.Word{
	preyVerb(OpTarget, "target "+whoWords, "target most_wounded", "the Prey turns to the {who} Hero",
		"That Hero is the Target of the steps that follow. \"target target\" keeps the Target, or picks one by priority."),
	preyVerb(OpMark, "mark ["+whoWords+"]", "mark farthest", "the Mark moves to "+whoReading, ""),
	preyVerb(OpMoveAway, "move <n:&amount> away", "move 4 away", "the Prey walks up to {n:square/squares} away",
		"To the square in reach that is farthest from the nearest standing Hero."),
	preyVerb(OpMove, "move <n:&amount> [toward "+whoWords+"] [to range <reach:1..30>]", "move 3 to range 4",
		"the Prey walks up to {n:square/squares} toward "+whoReading+"[reach:, to range {reach}]",
		"Toward the nearest square with sight of the Hero at that range, which is 1 if left out."),
	preyVerb(OpPlace, "place adjacent [to "+whoWords+"]", "place adjacent to marked",
		"the Prey is placed next to "+whoReading, "On the nearest free square, if there is one."),
	preyVerb(OpPlaceAway, "place <n:&amount> away", "place 3 away", "the Prey is placed up to {n:square/squares} away",
		"On the free square that is farthest from the nearest standing Hero."),
	preyVerb(OpAttack, "attack ["+whoWords+"] "+hitWords+" [range <reach:1..30>] [pierce] "+afterWords,
		"attack 3 hits at 6+ range 2 pierce push 1 status stunned and burned",
		"the Prey attacks "+whoReading+hitReading+"[reach:, range {reach}]"+afterReading,
		"It needs sight, and range 1 if none is given; but in an each over Heroes, it needs neither unless it gives a "+
			"range or the Prey has moved there. The Hero defends with Physique. Push and the Statuses need a Wound."),
	areaVerb(radiusWords, "area 2, 2 hits at 5+ push 2", "within {radius} of", "In sight or not."),
	areaVerb(shapeWords, "area cross 2 hits at 5+", "in a {shape} around",
		"A burst is 3 by 3 squares, and a cross a square with its four neighbours."),
	preyVerb(OpArea, "area "+radiusWords+" "+areaWords, "area 1 around farthest 2 hits at 5+",
		"the Prey attacks every Hero within {radius} of "+areaReading,
		"With a range, it is centred on the Target, who must be in range and sight."),
	preyVerb(OpArea, "area "+shapeWords+" "+areaWords, "area burst around target 2 hits at 6+ range 3",
		"the Prey attacks every Hero in a {shape} around "+areaReading, ""),
	preyVerb(OpPsychic, "psychic ["+whoWords+"] range <reach:1..30> resist <needed:1..9> [at "+thresholdWords+
		"] [wounds <n:&amount>] "+afterWords, "psychic range 6 resist 2 at 5+ wounds 1",
		"the Prey attacks the mind of "+whoReading+" at range {reach}, resisted by {needed:success/successes}"+
			"[threshold: at {threshold}][n:, for {n:Wound/Wounds}]"+afterReading,
		"It needs sight. Short of that many Mind successes (at 5+ if left out), all applies, past Resistance and Shielded."),
	preyVerb(OpPush, "push ["+whoWords+"] <n:&amount>", "push nearest 2",
		"the Prey pushes "+whoReading+" {n:square/squares}", "Straight away, with no Attack. The edge wounds as usual."),
	preyVerb(OpPull, "pull ["+whoWords+"] <n:&amount>", "pull farthest 3",
		"the Prey pulls "+whoReading+" {n:square/squares} nearer", "Scenery and models stop it harmlessly."),
	{Op: OpUnmark, Pattern: "unmark", Reading: "remove the Mark", Impersonal: true},

	{Op: OpWound, Pattern: "<word:wound|damage|deal>" + woundWords, Example: "aim hero; wound 1", Of: anyModel, Aimed: true,
		Reading: "deal {n:Wound/Wounds} to {target}", Most: MaxHealth, Gives: cards.Gives(YieldHealth, -100),
		Meaning: "It is no Attack: nothing blocks it, and it gives neither Threat nor Vampirism."},
	{Op: OpWound, Pattern: "suffer" + woundWords, Example: "suffer 1", Reading: "deal {n:Wound/Wounds} to {self}",
		Most: MaxHealth, Gives: cards.Gives(YieldHealth, -100)},
	{Op: OpHeal, Pattern: "<word:heal|cure>" + woundWords, Example: "aim wounded hero; cure 2", Of: anyModel,
		Reading: "take {n:Wound/Wounds} off {target}", Most: MaxHealth, Gives: cards.Gives(YieldHealth, 100),
		Meaning: "It revives a KO Hero. On the Prey's own cards, \"heal\" is \"recover\"."},
	{Op: OpHeal, Pattern: "recover" + woundWords, Example: "recover 2", Reading: "take {n:Wound/Wounds} off {self}",
		Most: MaxHealth, Gives: cards.Gives(YieldHealth, 100)},
	{Op: OpStatus, Pattern: "<word:give|status> " + harmWords + " [and <second:" + harms + ">]", Of: anyModel, Aimed: true,
		Example: "aim hero; give poisoned", Reading: "make {target} {harm}[second: and {second}]",
		Meaning: "The Prey gains none to which it is immune, nor Stunned while stun.prey_time is 0.",
		Gives:   cards.Gives(YieldHealth, -70)},
	{Op: OpStatus, Pattern: "<word:give|status> " + boonWords + " [and <second:" + boons + ">]", Of: anyHero,
		Example: "aim hero; give shielded", Reading: "make {target} {boon}[second: and {second}]",
		Gives: cards.Gives(YieldEdge, 35)},
	{Op: OpStatus, Pattern: gainPattern, Example: "gain advantaged and lucky",
		Reading: "make {self} {boon}[second: and {second}]", Gives: cards.Gives(YieldEdge, 35)},
	{Op: OpStatus, Pattern: "gain " + harmWords, Example: "gain stunned", Reading: "make {self} {harm}",
		Gives: cards.Gives(YieldHealth, -70)},
	{Op: OpDispel, Pattern: "<word:remove|discard> <status:" + harms + "|" + boons + "|harms|boons|statuses>", Of: anyModel,
		Example: "remove harms", Reading: "rid {target} of {status}",
		Meaning: "The harms are the first four Statuses, and the boons the other four."},
	{Op: OpThreat, Pattern: threatPattern, Example: "threat 1", Reading: "raise {target's} Threat by {n}", Of: anyHero,
		Most: MaxThreat},
	{Op: OpCalm, Pattern: "lower threat [by] <n:&amount>", Example: "lower threat 2", Of: anyHero, Most: MaxThreat,
		Reading: "lower {target's} Threat by {n}"},
	{Op: OpThreat, Pattern: "gain <n:&amount> threat", Example: "gain 1 threat", Most: MaxThreat,
		Reading: "raise {self's} Threat by {n}"},
	{Op: OpCalm, Pattern: "lose <n:&amount> threat", Example: "lose 1 threat", Most: MaxThreat,
		Reading: "lower {self's} Threat by {n}"},
	{Op: OpDelay, Pattern: "delay <n:&amount>", Example: "aim hero; delay 2", Of: anyModel, Most: MaxTime,
		Reading: "move {target's} token {n:Sector/Sectors} on", Gives: cards.Gives(YieldTime, -100)},
	{Op: OpHasten, Pattern: "hasten <n:&amount>", Example: "hasten 1", Of: anyModel, Most: MaxTime,
		Reading: "move {target's} token {n:Sector/Sectors} back", Gives: cards.Gives(YieldTime, 100),
		Meaning: "No farther than the hand."},
	{Op: OpGainAP, Pattern: "gain <n:&amount> ap", Example: "gain 1 ap", Reading: "give {self} {n:AP}", Most: MaxTime,
		Gives: cards.Gives(YieldTime, 25), Meaning: "In this activation, or else in the next. Each still costs a Sector."},
	{Op: OpLoseAP, Pattern: "lose <n:&amount> ap", Example: "lose 1 ap", Reading: "take {n:AP} from {self}", Most: MaxTime,
		Gives: cards.Gives(YieldTime, -25)},
	{Op: OpLoseAP, Pattern: "drain <n:&amount> ap", Example: "aim hero; drain 2 ap", Reading: "take {n:AP} from {target}",
		Of: anyHero, Aimed: true, Most: MaxTime, Gives: cards.Gives(YieldTime, -25)},
	{Op: OpRepair, Pattern: "repair <n:&amount>", Example: "repair 1", Reading: "give {target} {n:Resistance}", Of: anyHero,
		Most: 9, Gives: cards.Gives(YieldHealth, 60)},
	{Op: OpSunder, Pattern: "sunder <n:&amount>", Example: "aim hero; sunder 1", Of: anyHero, Most: 9,
		Reading: "take {n:Resistance} from {target}", Gives: cards.Gives(YieldHealth, -60)},
	{Op: OpInjure, Pattern: "injure", Example: "aim hero; injure", Reading: "give {target} an Injury", Of: anyHero,
		Gives: cards.Gives(YieldHealth, -30)},
	{Op: OpDash, Pattern: "dash <n:&amount>", Example: "dash 2", Reading: "let {self} take up to {n:Dash/Dashes}", Most: 9,
		Gives: cards.Gives(YieldTime, 40), Meaning: "For a Hero, at any time."},
	{Op: OpShove, Pattern: "shove <n:&amount>", Example: "shove 1", Most: 15,
		Reading: "push the Prey {n:square/squares} away from {self}", Meaning: "For a Hero. The edge stops it harmlessly."},
	{Op: OpSwap, Pattern: "swap places", Example: "aim other hero; swap places", Of: anyModel, Aimed: true, Personal: true,
		Reading: "trade the places of {self} and {target}"},

	{Pattern: "until his next card <then:effect>", Example: "until his next card (boost defense 1 for prey)",
		Means: "until next card ({then})"},
	{Pattern: "add <n:&amount> <unit:dice|die>", Example: "when self attacks (add 1 die)",
		Means: "this attack (boost dice {n} for own hero)"},
	{Pattern: "add <n:&amount> <unit:hits|hit>", Example: "when prey attacks (add 1 hit)",
		Means: "this attack (boost hits {n} for prey)"},
	{Pattern: "add <n:&amount> <unit:wounds|wound>", Example: "when self attacks (add 1 wound)",
		Means: "aside (target self; this attack (boost damage {n}))"},
	{Pattern: "prevent" + woundWords, Example: "when self attacked (prevent 1)",
		Means: "aside (target self; this attack (boost armour {n}))"},
	{Pattern: "act again", Means: "aside (target self; hasten 11)"},
}

// At the top of gear or a Skill, these two verbs can be actions of their own.
const (
	gainPattern   = "gain " + boonWords + " [and <second:" + boons + ">]"
	threatPattern = "threat <n:&amount>"
)

var costs = []cards.Word{
	{Op: OpPayAP, Pattern: "<n:&amount> <unit:ap|time>", Example: "1 ap", Reading: "spend {n:AP}", Most: MaxTime,
		Gives:   cards.Gives(YieldTime, -100),
		Meaning: "The token moves on. A Hero who is activating must have the AP; anyone else can always pay."},
	{Op: OpPayWounds, Pattern: "<n:&amount> <unit:wounds|wound|health>", Example: "1 wound", Most: MaxHealth,
		Reading: "suffer {n:Wound/Wounds}", Gives: cards.Gives(YieldHealth, -100), Meaning: "Never the last Health."},
	{Op: OpPayThreat, Pattern: "<n:&amount> threat", Example: "2 threat", Reading: "lose {n:Threat}", Most: MaxThreat,
		Meaning: "So much of the Hero's Threat."},
	{Op: OpPayStatus, Pattern: boonWords, Example: "blessed", Reading: "discard {boon}", Gives: cards.Gives(YieldEdge, -35),
		Meaning: "The Hero discards that Status."},
}
