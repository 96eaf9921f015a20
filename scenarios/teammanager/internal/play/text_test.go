package play

import (
	"testing"

	"github.com/augur/augur/scenarios/teammanager/internal/content"
	"github.com/augur/augur/sim/simtest"
)

// typed is a position in which one card has some text.
type typed struct {
	text     string
	position func(*scene)
}

func withText(t *testing.T, cell string, all []typed, set ...string) {
	for _, c := range all {
		t.Run(c.text, func(t *testing.T) { c.position(newScene(t, append([]string{cell + "=" + c.text}, set...)...)) })
	}
}

func (b *scene) expectPower(p PlayerID, want int) {
	b.Helper()
	b.settleBoosts()
	simtest.Equal(b, "the Star Power of "+b.nameOf(p), b.Power(p), want)
}

// The Human Blitzer is 3/1 with one tackle, the Ogre 4/2, the Troll 4/2 and a Lineman 1/0.
func TestPlayersText(t *testing.T) {
	withText(t, "player.human_blitzer.abilities", []typed{
		{"boost star_power 2 while behind", func(b *scene) {
			p := b.field(0, "human_blitzer", left)
			b.expectPower(p, 3)
			b.Managers[1].Fans = 1
			b.expectPower(p, 5)
			b.put(1, "troll", right)
			b.scoreboard()
			b.expectFans(5, 2)
		}},
		{"2 more star power while at a tournament", func(b *scene) {
			b.expectPower(b.field(0, "human_blitzer", left), 3)
			b.expectPower(b.field(0, "human_blitzer", atTournament), 5)
		}},
		{"boost star_power 1 for teammates", func(b *scene) {
			mate, far, rival := b.put(0, "ogre", left), b.put(0, "ogre", farLeft), b.put(1, "troll", right)
			p := b.put(0, "human_blitzer", left)
			for who, want := range map[PlayerID]int{mate: 5, far: 4, rival: 4, p: 3} {
				b.expectPower(who, want)
			}
			b.down(p, noCulprit)
			b.expectPower(mate, 4)
		}},
		{"when played (draw a card)", func(b *scene) {
			b.field(0, "human_blitzer", left)
			b.Expect("he has a card to play", b.ToPlay[0] == 1 && b.Managers[0].Deck.Len() == 11)
			b.ExpectTold("Human Blitzer: when this player is played, draw 1 card")
		}},
		{"either (aim downed teammate; stand) or (gain 1 fan)", func(b *scene) {
			mate := b.putDown(0, "ogre", left)
			b.field(0, "human_blitzer", left)
			b.do("stand")
			b.Expect("the Ogre stands", b.stands(mate))
			b.field(0, "human_blitzer", left)
			b.do("gain 1 fan")
			b.expectFans(1)
		}},
		{"when self hits (gain 1 fan)", func(b *scene) {
			b.put(1, "orc_thrower", right)
			for _, face := range []content.Face{miss, hit} {
				b.field(0, "human_blitzer", left)
				b.willRoll(face, face)
				b.do("tackles")
			}
			b.expectFans(1)
		}},
		{"when downed (gain 2 fans); when injured (gain 5); when foe passes (gain 9)", func(b *scene) {
			b.put(0, "human_blitzer", left)
			b.field(1, "orc_thrower", farLeft)
			b.do("passes with")
			b.expectFans(0)
			for _, fans := range []int{2, 7} {
				b.field(1, "black_orc", right)
				b.willRoll(hit, hit)
				b.do("tackles")
				b.expectFans(fans)
				b.field(1, "orc_thrower", right)
				b.Apply(b.Turn().Moves[0])
				b.expectFans(fans)
			}
		}},
		{"once per season (gain 20)", func(b *scene) {
			b.field(0, "human_blitzer", left)
			b.scoreboard()
			b.field(0, "human_lineman", b.openPlaces(0).First())
			b.field(0, "human_blitzer", b.openPlaces(0).First())
			b.expectFans(20 + 6)
		}},
		{"when wins (gain amount); at scoreboard (rally 2)", func(b *scene) {
			b.put(0, "human_blitzer", left)
			b.put(1, "troll", right)
			b.put(0, "ogre", farLeft)
			b.scoreboard()
			b.expectFans(1+5+5, 1)
		}},
		{"boost dodge for teammates; reduce guard for opponents", func(b *scene) {
			mate, guard := b.put(0, "ogre", left), b.put(1, "orc_lineman", right)
			rival := b.put(1, "troll", right)
			b.field(0, "human_blitzer", left)
			b.Expect("abilities change hands", b.Has(mate, content.Dodge) && !b.Has(guard, content.Guard) &&
				b.guardsOf(rival) == 0)
		}},
		{"when tackles (this tackle (boost attack 2))", func(b *scene) {
			b.put(1, "troll", right)
			p := b.field(0, "human_blitzer", left)
			b.willRoll(miss, miss)
			b.do("tackles")
			b.Expect("he was the stronger, for that tackle", b.Tackle.Rolled == Higher && b.Boosts.AttackBoost(p) == 0)
		}},
		{"when self tackled (down)", func(b *scene) {
			p := b.put(0, "human_blitzer", left)
			rival := b.field(1, "black_orc", right)
			b.do("tackles")
			b.Expect("the tackler falls before he rolls", b.stands(p) && !b.stands(rival) && b.turnIsOver())
		}},
		{"when rolls (may pay 1 fan (turn a die to hit))", func(b *scene) {
			rival := b.put(1, "orc_thrower", right)
			b.Managers[0].Fans = 1
			b.field(0, "human_blitzer", left)
			b.willRoll(miss, miss)
			b.do("tackles", "uses", "picks target down")
			b.Expect("he hits, and has paid", b.Downed.Has(rival) && b.Managers[0].Fans == 0)
		}},
		{"at next round_start (gain 3); when hits (use pass)", func(b *scene) {
			b.put(1, "orc_thrower", right)
			p := b.field(0, "human_blitzer", left)
			b.willRoll(hit, hit)
			b.do("tackles", "passes with")
			b.Expect("he has the ball", b.Carries(p))
			b.scoreboard()
			b.expectFans(5 + 3)
		}},
	})
}

func TestUpgradesText(t *testing.T) {
	withText(t, "staff.wizard.effect", []typed{
		{"at game_end (gain 1 per contract)", func(b *scene) {
			b.own(0, "wizard")
			for range 3 {
				b.drawContract(0)
			}
			b.finishSeason()
			b.expectFans(3 + 3*2)
			b.ExpectRules(content.RuleEndAbilities)
		}},
		{"action (either (gain 2 fans) or (draw a card))", func(b *scene) {
			b.own(0, "wizard")
			b.field(0, "human_lineman", left)
			b.do("uses Wizard", "gain 2 fans")
			b.expectFans(2)
			b.field(0, "human_lineman", left)
			b.Expect("it works once a week", b.turnIsOver())
			b.scoreboard()
			b.field(0, "human_lineman", left)
			b.do("uses Wizard", "draw 1 card")
			b.Expect("he has a seventh card", b.Managers[0].Hand.Len() == 7)
		}},
		{"action (pay this upgrade (aim opponent; injure)); at game_end (gain 4)", func(b *scene) {
			b.own(0, "wizard")
			rival := b.put(1, "troll", right)
			b.field(0, "human_lineman", left)
			b.do("uses Wizard")
			b.finishSeason()
			b.Expect("the Troll and the card are gone", b.injured(rival) && b.Managers[0].Fans == 0)
		}},
		{"when you gains (gain 1); boost hand_size 1", func(b *scene) {
			b.own(0, "wizard")
			b.put(0, "ogre", farLeft)
			b.scoreboard()
			b.Expect("a payout brings one more, and he draws 7", b.Managers[0].Fans == 6 && b.Managers[0].Hand.Len() == 7)
		}},
	}, "contract.values=2,2,2,2")
}

func TestHeadlinesText(t *testing.T) {
	withText(t, "headline.new_1.effect", []typed{
		{"each manager with fewest fans (gain 2); when anyone passes (lose 1)", func(b *scene) {
			b.headlines.Clear()
			b.headlines.Push(10)
			b.tournamentsLeft, b.Managers[1].Fans = 0, 1
			b.startWeek()
			b.playOn()
			b.expectFans(2, 1, 2)
			b.field(0, "human_thrower", left)
			b.do("passes with")
			b.expectFans(1, 1, 2)
		}},
	})
}

func TestPayoutsText(t *testing.T) {
	withText(t, "highlight.core_18.centre", []typed{
		{"1 fan; gain 1 per own player here", func(b *scene) {
			b.put(0, "ogre", farLeft)
			b.put(0, "ogre", farLeft)
			b.scoreboard()
			b.expectFans(3)
		}},
		{"either (1 fan) or (aim rival with most fans; steal 2)", func(b *scene) {
			b.Managers[2].Fans = 5
			b.put(0, "ogre", farLeft)
			b.scoreboard()
			b.do("steal")
			b.expectFans(2, 0, 3)
		}},
	})
}

func TestBallsText(t *testing.T) {
	withText(t, "enchanted_ball.fans_1.effect", []typed{
		{"gain 1; boost star_power 2", func(b *scene) {
			b.Matchups[0].Ball = 4
			p := b.field(0, "human_thrower", left)
			b.do("passes with")
			b.expectFans(1)
			b.expectPower(p, 4)
		}},
	}, "enchanted_balls=true")
}
