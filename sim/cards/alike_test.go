package cards_test

import (
	"testing"

	"github.com/augur/augur/sim/cards"
	"github.com/augur/augur/sim/spec"
)

func TestNounsThatNumberTheSameThings(t *testing.T) {
	const mage, model, room = cards.FirstNoun, cards.FirstNoun + 1, cards.FirstNoun + 2
	models := cards.Of(cards.Seat, mage, model)
	lodge := &cards.Language{Points: "point/points", Alike: models,
		Nouns: []cards.NounInfo{cards.Seat: {Reading: "mage/mages"},
			mage:  {Words: "mage", Reading: "mage/mages", Picked: "other"},
			model: {Words: "model", Reading: "model/models", Unsaid: true}, room: {Words: "room", Reading: "room/rooms"}},
		Filters: []cards.Word{{Pattern: "blue", Reading: "{} {room:coloured/in a room coloured} blue",
			Of: models | cards.Of(room)}},
		Verbs:  []cards.Word{{Pattern: "burn", Reading: "burn {target's:room}", Of: models | cards.Of(room)}},
		Counts: []cards.Word{{Pattern: "hand", Reading: "{whose} hand", Of: models, Mine: true}},
		Traits: []cards.Word{{Pattern: "armour", Reading: "armour", Of: models, Mine: true}}}
	scenario, err := sheet.BuiltIn("")
	if err != nil {
		t.Fatal(err)
	}
	for text, want := range map[string]string{
		"aim blue mage; aim blue room":        "Choose another mage in a room coloured blue. Choose a room coloured blue.",
		"aim mage; gain hand plus their hand": "Choose another mage. Gain points equal to your hand plus that mage's hand.",
		"burn; aim room; burn":                "Burn your room. Choose a room. Burn that room.",
		"aim model where hand":                "Choose a model (where that one's hand is above 0).",
		"aim mage; boost armour 1":            "Choose another mage. For the rest of this round, your armour goes up by 1.",
		"aim model; if target is mage (gain points)": "Choose a model. If that model is another mage, gain points equal to " +
			"that model's owner's number of points.",
	} {
		value, err := scenario.Parse(spec.EffectIn(lodge.Vocabulary()), text)
		if err != nil {
			t.Fatal(err)
		}
		if got := lodge.Vocabulary().Reading(value.Steps()); got != want {
			t.Errorf("%q reads %q", text, got)
		}
	}
}

func TestAnAmountThatIsOneCount(t *testing.T) {
	scenario, err := sheet.BuiltIn("")
	if err != nil {
		t.Fatal(err)
	}
	for text, want := range map[string]bool{"heal wounds": true, "heal 1 per wounds": true, "heal 2 per wounds": false} {
		value, err := scenario.Parse(spec.EffectIn(language.Vocabulary()), text)
		if err != nil {
			t.Fatal(err)
		}
		c := cards.NewCompiler(language, seats, &spec.Problems{})
		card, code := c.Played(cards.Text{Value: value}, onAUnit), c.Code()
		if _, _, plain := code.Count(code.Steps[card.Start].Amount); plain != want {
			t.Errorf("%q is one count: %v", text, plain)
		}
	}
}
