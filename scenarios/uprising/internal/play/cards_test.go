package play

import (
	"testing"

	"github.com/augur/augur/scenarios/uprising/internal/content"
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/kit"
	"github.com/augur/augur/sim/simtest"
)

func TestASeaTowerReachesEveryHexAndCheapensItems(t *testing.T) {
	sc := newScene(t)
	tower := sc.at(3, -2)
	sc.Explored |= kit.Only(tower)
	sc.Seats[0].HeroAt, sc.Market = tower,
		kit.Only(content.Card(0))|kit.Only(content.Card(20)) // a Charm, and a Banner for Leadership 2
	sc.ask(TakeAction, 0)
	simtest.Equal(t, "moves", sc.options(MoveHero).Len(), 36)
	simtest.Equal(t, "the Banner is offered", sc.Legal(move(BuyItem, content.Card(20))), false)
	sc.Play(move(BuyItem, content.Card(0)))
	simtest.Equal(t, "Salt", sc.Seats[0].Stock.Salt, 4)
	sc.ask(TakeAction, 0)
	sc.Play(move(MoveHero, sc.at(-3, 3)))
	sc.ExpectRules(content.RuleMarket, content.RuleSeaTower)
}

func TestQuestsPayOrPunish(t *testing.T) {
	for face, want := range map[string][2]int{"skull skull shield": {2, 0}, "skull skull": {0, 2}} {
		sc := newScene(t, append(loaded("red", face), "hero.syndra.magic=0", "hero.syndra.leadership=0",
			"hero.syndra.guile=0", "hero.syndra.might=2")...)
		last := content.Card(len(sc.Quests) - 1)
		sc.FaceUpQuests = kit.Only(last)
		sc.settle(func() { sc.tryQuest(TakeAction.By(0), last) })
		simtest.Equal(t, "VP of the player and Chaos", [2]int{sc.Scores[0], sc.ScoreOf(content.Chaos)}, want)
		simtest.Equal(t, "Quests left", sc.FaceUpQuests, 0)
		sc.ExpectRules(content.RuleQuest)
	}
}

func TestCopiesOfACardAreOneChoice(t *testing.T) {
	sc := newScene(t)
	last := content.Card(len(sc.Quests) - 1)
	sc.Market, sc.FaceUpQuests = kit.Only(content.Card(2))|kit.Only(content.Card(5))|kit.Only(content.Card(12)),
		kit.Only(last-1)|kit.Only(last)
	sc.ask(TakeAction, 0)
	simtest.Equal(t, "a Charm and a Blade", content.Cards(sc.options(BuyItem)),
		kit.Only(content.Card(2))|kit.Only(content.Card(12)))
	simtest.Equal(t, "Quests", sc.options(TryQuest).Len(), 1)
}

func TestPerksFollowEveryChangeOfCards(t *testing.T) {
	sc, luck := newScene(t, "feat.seasoned.copies=2", "heroes=random", "druids=4"), sim.LuckOf(4, 0).Stream(0)
	for game := range int64(100) {
		for turn := sc.Start(sim.LuckOf(4, game), nil); !turn.Over(); {
			kept := sc.Seats
			for seat := range sc.AllSeats().All {
				sc.countPerks(seat)
			}
			if sc.Seats != kept {
				t.Fatalf("game %d: some perks are out of date", game)
			}
			turn = sc.Apply(turn.Moves[luck.Below(len(turn.Moves))])
		}
	}
}

func TestAnEleventhCardCostsOne(t *testing.T) {
	sc := newScene(t)
	p := &sc.Seats[0]
	for card := range content.Card(9) {
		sc.settle(func() { sc.gainItem(0, card) })
	}
	sc.run(func() { sc.gainFeat(0, p.FeatDeck.Last()) })
	simtest.Equal(t, "a tenth card costs one", sc.rec.Fired(content.RuleCardLimit), false)
	sc.run(func() { sc.gainItem(0, 9) })
	simtest.Equal(t, "cards to pick from", len(sc.Turn().Moves), 11)
	feat := p.Feats.First()
	sc.Play(move(DiscardFeat, feat))
	simtest.Equal(t, "Feats and Items", [2]int{p.Feats.Len(), p.Items.Len()}, [2]int{0, 10})
	simtest.Equal(t, "under the deck", p.underDeck, kit.Only(feat))
	sc.ExpectRules(content.RuleCardLimit)

	sc.holdItem(1, 10)
	sc.run(func() { sc.barter(1, Move{Kind: GiveItem, A: 10}) })
	simtest.Equal(t, "who makes room for a gift", sc.Turn().Seat, 0)
	simtest.Equal(t, "Items to pick from", sc.options(DiscardItem).Len(), 11)
}
