package content

import (
	"slices"

	"github.com/augur/augur/sim/cards"
	"github.com/augur/augur/sim/spec"
)

// TextKind says what a text is printed on, and so what the Slot of its bearer is.
type TextKind uint8

// The kinds of text.
const (
	// TableText is a tile's, an Event's, an Omen's, a Druid's or a house rule.
	TableText TextKind = iota
	// The slot of these is the Feat, numbered as a thing, or the Item.
	FeatText
	ItemText
	// The slot of these is the Quest: one that a player keeps, a reward under a goal, and any other.
	KeptText
	RewardText
	QuestText
	// The slot of these is the enemy card. FollowingText moves with it, and ends if it is destroyed.
	EnemyText
	FollowingText
)

// Held reports whether the text is on a card that a player holds.
func (k TextKind) Held() bool { return k == FeatText || k == ItemText || k == KeptText }

// OfEnemy reports whether it is on an enemy card.
func (k TextKind) OfEnemy() bool { return k >= EnemyText }

// TextInfo is what play knows of a compiled text.
type TextInfo struct {
	Kind TextKind
	// Moment is the one that played text counts as happening at.
	Moment cards.Moment
	// extraPoints goes to what a stand-in Omen gives its side.
	extraPoints int
}

// TextOf returns what is known of a text.
func (c *Content) TextOf(id cards.CardID) *TextInfo { return &c.texts[id] }

// misses returns the moments that never come in this scenario.
func (c *compiler) misses() (never cards.Moments) {
	never.AddIf(OmensStart, !c.OmenPhase)
	never.AddIf(UsesDruid, c.DruidsInPlay == 0)
	return never
}

// played compiles a column whose steps are carried out at once. It returns nil if there are none.
func (c *compiler) played(row spec.Row, column string, info TextInfo, setting cards.Setting) *cards.Card {
	setting.Misses = c.misses() | cards.Of(cards.GameStart)
	setting.During.AddIf(info.Moment, info.Moment != 0)
	card := c.cards.Played(cards.Cell(row, column), setting)
	if c.texts = append(c.texts, info); card.Start == cards.End {
		return nil
	}
	return card
}

func (c *compiler) effect(row spec.Row, column string, kind TextKind) *cards.Card {
	return c.played(row, column, TextInfo{Kind: kind}, cards.Setting{})
}

// standing compiles a column that holds while its card is in play.
func (c *compiler) standing(row spec.Row, column string, kind TextKind, setting cards.Setting) *cards.Card {
	setting.Misses |= c.misses()
	c.texts = append(c.texts, TextInfo{Kind: kind})
	card := c.cards.Standing(cards.Cell(row, column), setting)
	if !kind.Held() {
		c.TableAwaits, c.TableBoosted = c.TableAwaits|card.Awaits, c.TableBoosted|card.Boosted
	}
	return card
}

// laterOn is the setting of standing text that comes into play once the game has begun.
var laterOn = cards.Setting{Misses: cards.Of(cards.GameStart)}

func (c *compiler) readAetherReroll() {
	text, err := c.Scenario.Parse(spec.EffectIn(perkVocabulary), "at after_hero_roll (pay 1 aether (reroll all))")
	c.problems.Include(spec.Where{}, err)
	c.texts = append(c.texts, TextInfo{})
	c.AetherReroll = c.cards.Standing(cards.Text{Name: "Aether", Value: text}, cards.Setting{})
}

// refuseText is for a column that the rules never read in this row.
func (c *compiler) refuseText(row spec.Row, column, why string) {
	if cell := row.Get(column); len(cell.Steps()) > 0 {
		c.problems.Add(cell.Where, "this text can never act: %s; leave %s empty", why, column)
	}
}

// finishCode adds the house rules, and gives each verb its Effect.
func (c *compiler) finishCode() {
	c.cards.HouseRules(c.Scenario, tableHouseRules, c.misses())
	c.texts = append(c.texts, make([]TextInfo, len(c.rows(tableHouseRules)))...)
	c.Code = c.cards.Code()
	c.Effects = []Effect{{}, SpillGarrison: {Op: OpPlace, Piece: GarrisonPiece, Where: AtEmptyNoX},
		CallLegion: {Op: OpPlace, Piece: LegionPiece, Where: AtCapital}, CallHorde: {Op: OpPlace, Piece: HordePiece,
			Where: AtEmpty}, MakeRoom: {Op: OpDiscard, What: FeatsAndItems}}
	for i := range c.Code.Steps {
		at, in := cards.Program(i), &c.Code.Steps[i]
		c.noteLoose(at, in)
		if c.checkOwners(at, in); in.Op != cards.OpVerb && in.Op != cards.OpCost {
			continue
		}
		e, text := readEffect(in, c.Code.Written(at)), c.TextOf(c.Code.CardAt(at).ID)
		switch e.Op {
		case OpSideGains:
			e.Extra = text.extraPoints
		case OpTurn, OpSetDice, OpReroll, OpRerollAll:
			c.HandlesDice = true
		case OpHeroRolls:
			e.Goals = c.goalsTested(in.Next)
		}
		c.checkBearer(at, &e, text.Kind)
		in.Args[0], c.Effects = int16(len(c.Effects)), append(c.Effects, e)
	}
}

// The effects that the rules themselves call for.
const (
	SpillGarrison EffectID = iota + 1
	CallLegion
	CallHorde
	MakeRoom
)

func (c *compiler) noteLoose(at cards.Program, in *cards.Instruction) {
	if in.Op != cards.OpTrigger && in.Op != cards.OpBoost {
		return
	}
	card := c.Code.CardAt(at)
	held := c.TextOf(card.ID).Kind.Held()
	if in.Op == cards.OpBoost {
		_, fixed := c.Code.Constant(in.Amount)
		steady := held && fixed && in.Pick == nil && in.If == cards.One && slices.Contains(card.Boosts, at)
		c.Shifting.AddIf(cards.Trait(in.Term.Op), !steady)
	} else {
		own := in.Party == cards.PartyYou || in.Party == cards.PartySelf
		onTable := c.TextOf(card.ID).Kind == QuestText
		c.LooseAwaits.AddIf(in.Moment, slices.Contains(card.Triggers, at) && !onTable && (!held || !own))
	}
}

// checkOwners refuses what only an enemy could meet or own, and an enemy card as a player's own.
func (c *compiler) checkOwners(at cards.Program, in *cards.Instruction) {
	var why string
	switch p := in.Pick; {
	case in.Op == cards.OpTrigger && (in.Party == cards.PartyFoe || p != nil && p.Enemy):
		why = "that happens only to players; for an enemy card, wait for enemy_enters, enemy_activates or enemy_destroyed"
	case p != nil && p.Enemy && !AFoe.Has(p.Noun):
		why = "the enemies own nothing but their cards; for a hex, write \"hostile\""
	case p != nil && p.Own && (AFoe.Has(p.Noun) || p.Noun == NounDruid):
		why = "no player owns one"
	default:
		return
	}
	c.problems.Add(c.Code.Where(at), "→%.50s← can never act: %s", c.Code.Written(at), why)
}

// checkBearer refuses words for "this card" on a card that they do not fit.
func (c *compiler) checkBearer(at cards.Program, e *Effect, kind TextKind) {
	fits, needs := true, "a Legion, a Horde or an Arch-Nemesis"
	switch e.Op {
	case PayFlip, PayDiscard:
		fits, needs = kind.Held(), "a Feat, an Item or a kept Quest"
	case OpDiscardThis:
		fits, needs = kind != TableText && !kind.OfEnemy(), "a Feat, an Item or a Quest"
	case OpAdvance, OpMoveTo:
		fits = kind.OfEnemy()
	case OpAddTokens, OpAddThreat:
		fits = e.Whom != SelfCard || kind.OfEnemy()
	}
	if !fits {
		c.problems.Add(c.Code.Where(at), "→%.50s← can never act: it works only on %s", c.Code.Written(at), needs)
	}
}

// ManySkulls is the aim of a Hero roll that has no goals.
var ManySkulls = Goals{Skulls: 2, Needed: 1}

// goalsTested returns those that an if asks of the Hero roll before it.
func (c *compiler) goalsTested(at cards.Program) Goals {
	goals := ManySkulls
	if in := &c.Code.Steps[at]; in.Op == cards.OpIf {
		c.Code.Counts(in.If, func(count cards.Term) {
			if CountOp(count.Op) >= CountGoals {
				goals = GoalsOf(&count)
			}
		})
	}
	return goals
}
