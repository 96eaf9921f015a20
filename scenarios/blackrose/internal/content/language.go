package content

import (
	"strings"

	"github.com/augur/augur/sim/cards"
)

// Sort is what an effect picks among. All but rooms go by their models' numbers.
type Sort = cards.Noun

// The sorts.
const (
	ASeat Sort = cards.Seat + iota
	TheAvatar
	AnyMage
	Anyone
	AModel
	ARoom
	AnEvocation
	AMage
)

// What words are about. Each set holds every sort that may turn out to be such a thing.
var (
	aRoom      = cards.Of(ARoom)
	mages      = cards.Of(ASeat, TheAvatar, AnyMage, AMage, Anyone, AModel)
	players    = mages &^ cards.Of(TheAvatar)
	evocations = cards.Of(AnEvocation, Anyone, AModel)
	models     = mages | evocations
	anything   = models | aRoom
)

var language = &cards.Language{Text: languageText, Points: "point/points", Alike: models,
	Nouns: []cards.NounInfo{
		ASeat: {Words: "player|players", Reading: "player/players", Unsaid: true,
			Meaning: "A mage other than the Avatar, even in their Cell."},
		TheAvatar: {Words: "avatar", Reading: "Avatar/Avatars", Unsaid: true, Meaning: "The Avatar, if there is one."},
		AnyMage:   {Words: "any_mage|any_mages", Reading: "mage/mages", Meaning: "A mage, you and the Avatar included."},
		Anyone:    {Words: "anyone", Reading: "model/models", Unsaid: true, Meaning: "A mage or an evocation."},
		AModel: {Words: "model|models", Reading: "model/models", Picked: "enemy", Unsaid: true,
			Meaning: "A mage or an evocation that is not yours."},
		ARoom:       {Words: "room|rooms", Reading: "room/rooms"},
		AnEvocation: {Words: "evocation|evocations", Reading: "evocation/evocations", Meaning: "An evocation, whoever's."},
		AMage: {Words: "mage|mages", Reading: "mage/mages", Picked: "other",
			Meaning: "A mage other than you; the Avatar is one. In a rule that has no \"you\", any but the Avatar."},
	},
	Moments: moments, Periods: []cards.Period{{Word: "activation", Ends: OnActivates}, {Word: "moon", Ends: OnNewMoon}},
	Verbs: verbs, Costs: costs, Filters: filters, Counts: counts, Traits: traits, Parties: parties}

var vocabulary = language.Vocabulary()

const languageText = "Spells, rooms, actions, evocations, Jinxes, Quests, Events, Commands and rules share these " +
	"steps. They run left to right, and what cannot be done is skipped.\n\n" +
	"An effect has one target at a time, at first the model that resolves it (\"you\"), and keeps it until the next " +
	"`aim` or `target`: `aim mage; damage 3; heal 2` heals the victim. A step that acts on a model acts on every " +
	"model of a targeted room but you, and a step that acts on a room uses the room of a targeted model. Nobody's " +
	"cubes go on their own side.\n\n" +
	"A trigger is the whole of a Trap, a Protection or a reaction, and without steps it is a task. On an ability, a " +
	"Jinx, an Upgrade, a form or a rule it holds while that does, as a boost does. Elsewhere both last until " +
	"Clean-up, and a boost is yours unless it says for whom.\n\n" +
	"A rule that has no \"you\" acts with the Rose's cubes, and reaches into the Cells. Rules resolve before the " +
	"Traps and the other triggers that the same thing sets off."

func oneOf(name string, words []string) string {
	return "<" + name + ":" + strings.Join(words, "|") + ">"
}

// The parties that the shared grammar lacks, or means in another way.
const (
	PartyYours = cards.FirstParty + iota
	PartyOwner
	PartyOwn
	PartyFoe
	PartyMage
	PartyModel
	PartyEvocation
)

var parties = []cards.Word{
	{Op: uint8(PartyYours), Pattern: "you", Reading: "your side", Personal: true, AimsAt: "other",
		Meaning: "You, or an evocation under your control. The steps target the other party, or else that evocation."},
	{Op: uint8(PartyOwner), Pattern: "owner", Reading: "your mage", Personal: true, Aims: cards.Of(AnyMage),
		Meaning: "The mage who owns the card."},
	{Op: uint8(PartyOwn), Pattern: "own", Reading: "an evocation of yours", Personal: true, Aims: cards.Of(AnEvocation)},
	{Op: uint8(PartyFoe), Pattern: "foe", Reading: "another mage", Personal: true, Aims: cards.Of(AMage)},
	{Op: uint8(PartyMage), Pattern: "mage", Reading: "any mage", Aims: cards.Of(AnyMage), Meaning: "The Avatar too."},
	{Op: uint8(PartyModel), Pattern: "model", Reading: "an enemy model", Personal: true, Aims: cards.Of(AModel)},
	{Op: uint8(PartyEvocation), Pattern: "evocation", Reading: "an evocation", Aims: cards.Of(AnEvocation)},
}
