package play

import (
	"testing"

	"github.com/augur/augur/scenarios/teammanager/internal/board"
	"github.com/augur/augur/scenarios/teammanager/internal/content"
)

func TestMaintenance(t *testing.T) {
	cases(t, map[string]func(*scene){
		"an empty deck is rebuilt": func(b *scene) {
			m := &b.Managers[0]
			m.Discards, m.Deck = m.Deck, CardPile{}
			b.refill(0)
			b.Expect("the discards were drawn from", m.Hand.Len() == 6 && m.Deck.Len() == 6 && m.Discards.Len() == 0)
			b.ExpectRules(content.RuleDeckRebuilt)
		},
	})
}

func TestSpikeDeck(t *testing.T) {
	for players, tournaments := range map[string]int{"players=2": 5, "players=4": 3} {
		b := newScene(t, "teams=random", players)
		seen := map[string]bool{}
		for range b.Content.Weeks {
			b.Open = 0
			if b.revealSpikeCard(); b.Open != 0 && b.cardAt(board.Tournament).Expansion {
				seen[b.cardAt(board.Tournament).Name] = true
			}
		}
		b.Expect(players+" end on the Blood Bowl in week 5", b.Content.Weeks == 5 && len(seen) == tournaments &&
			b.cardAt(board.Tournament).Name == "Blood Bowl")
		b.Expect("only two managers play all Tournaments", b.rec.Fired(content.RuleTwoManagerDeck) == (tournaments == 5))
		b.ExpectRules(content.RuleExpansionTournaments)
	}
}

func TestTheExpansionsCardsAreDealt(t *testing.T) {
	b := newScene(t)
	b.Expect("the Undead have their own Stars", b.Managers[2].StarDeck == 2)
	for b.highlights.Len() > 0 {
		b.drawHighlight()
	}
	b.ExpectRules(content.RuleExpansionTeams, content.RuleExpansionCards)
}

func TestHeadlines(t *testing.T) {
	for name, position := range map[string]func(*scene){
		"Elusive sprinters": func(b *scene) {
			b.put(1, "human_catcher", right)
			b.field(0, "dwarf_blocker", left)
			b.do("tackles")
			b.Expect("the Catcher is the stronger", b.Tackle.Rolled == Lower)
		},
		"Risky passes": func(b *scene) {
			rival := b.put(1, "troll", right)
			b.field(0, "wood_elf_thrower", left)
			b.willRoll(miss, fall)
			b.do("passes with")
			b.Expect("a miss fails", b.atMidfield())
			b.do("passes with")
			b.Expect("a fall gives the ball away", b.Carries(rival))
		},
		"Bigger hands": func(b *scene) {
			b.refill(0)
			b.Expect("he has 8", b.Managers[0].Hand.Len() == 8)
		},
		"Both dice count": func(b *scene) {
			target := b.put(2, "mummy", right)
			b.field(0, "dwarf_blocker", left)
			b.willRoll(hit, hit)
			b.do("tackles")
			b.Expect("he goes without his downed skill", b.injured(target) && b.turnIsOver())
		},
		"Extra Highlight": func(b *scene) {
			b.headlines.Clear()
			b.headlines.Push(4)
			b.tournamentsLeft = 0
			b.startWeek()
			b.Expect("three managers have four", b.Open == 0b1111)
			b.ExpectRules(content.RuleHeadline)
		},
		"Double cheating": func(b *scene) {
			b.Expect("three icons give six", b.Players[b.field(1, "borak", left)].HiddenTokens == 6)
		},
		"Winners' bonus": func(b *scene) {
			b.put(0, "ogre", left)
			b.put(1, "orc_lineman", right)
			b.scoreboard()
			b.expectFans(7, 1)
		},
		"Free Stars": func(b *scene) {
			b.refill(0)
			b.Expect("he holds a Star", b.Managers[0].Hand.Len() == 7 &&
				b.Content.Players[b.Team(&b.Managers[0]).CardIn[b.Managers[0].Hand.Last()]].Star && b.Agenda.Len() == 0)
		},
		"Hard falls": func(b *scene) {
			target := b.put(2, "wight", right)
			b.field(0, "dwarf_blocker", left)
			b.willRoll(hit, hit)
			b.do("tackles")
			b.Expect("the second roll injures him", b.injured(target))
		},
		"Small zones": func(b *scene) {
			for range 3 {
				b.Expect("there is room", b.openPlaces(0).Has(left))
				b.put(0, "human_lineman", left)
			}
			b.Expect("the zone is full", b.openPlaces(0)&board.MatchupID(0).Places() == 0)
		},
	} {
		t.Run(name, func(t *testing.T) {
			b := newScene(t)
			b.useHeadline(name)
			position(b)
		})
	}
}
