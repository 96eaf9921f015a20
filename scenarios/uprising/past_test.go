package uprising

import (
	"testing"

	"github.com/augur/augur/policies"
	"github.com/augur/augur/scenarios/uprising/internal/content"
	"github.com/augur/augur/scenarios/uprising/internal/play"
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/kit"
	"github.com/augur/augur/sim/simtest"
	"github.com/augur/augur/sim/spec"
)

// watch shows each move of some games before it is made, and then the table at the end of each.
func watch(t *testing.T, name string, games int64, move func(*play.Game, sim.Actor, play.Move), end func(*play.Game)) {
	t.Helper()
	rules := simtest.Compile(t, Game, "core")
	strategy, err := policies.Open(Game.Sheet, name, spec.DiskFiles())
	if err != nil {
		t.Fatal(err)
	}
	policy, err := strategy.Bind(rules)
	if err != nil {
		t.Fatal(err)
	}
	s := rules.NewState().(*state)
	bot, view := policy.NewBot(), sim.NewView(s)
	view.Rand = sim.LuckOf(1, 0).Stream(sim.BotPurpose(0))
	for game := range games {
		for turn := s.Start(sim.LuckOf(1, game), nil); !turn.Over(); {
			pick := turn.Moves[bot.Choose(view, turn)]
			move(s.Game, turn.Seat, play.Unpack(pick))
			turn = s.Apply(pick)
		}
		end(s.Game)
	}
}

func TestThePastIsRecorded(t *testing.T) {
	var attacks, lost [content.MaxPlayers]int
	var last [content.MaxPlayers]play.Player
	look := func(g *play.Game) {
		for seat := range g.AllSeats().All {
			lost[seat] += (last[seat].Havens &^ g.Seats[seat].Havens).Len()
		}
		last = g.Seats
	}
	watch(t, "heuristic", 10, func(g *play.Game, seat sim.Actor, m play.Move) {
		look(g)
		// A Haven may fall again before the next decision.
		last[seat].Havens.AddIf(g.Seats[seat].HeroAt, m.Kind == play.FoundHaven)
		attacks[seat] += kit.OneIf(m.Kind == play.Command && g.Hostile().Has(m.Hex()))
		if m.Kind == play.LoseUnit && g.Combat.Active && g.Combat.Sides[1].Who.IsCard() && attacks[seat] == 0 &&
			g.Chapter > 1 && !g.Seats[seat].Grudges.Has(g.Combat.Sides[1].Who) {
			t.Errorf("seat %d has never attacked, but bears the card that fights it no grudge", seat+1)
		}
	}, func(g *play.Game) {
		look(g)
		for seat := range g.AllSeats().All {
			simtest.Equal(t, "attacks", int(g.Seats[seat].Attacks), attacks[seat])
			simtest.Equal(t, "Havens lost", int(g.Seats[seat].HavensLost), lost[seat])
		}
		clear(attacks[:])
		clear(lost[:])
		clear(last[:])
	})
}

func TestTheAvengerHitsBackAndNeverStrikesACardFirst(t *testing.T) {
	count := func(name string) (first, back int) {
		watch(t, name, 30, func(g *play.Game, seat sim.Actor, m play.Move) {
			if m.Kind == play.Command && g.CardsOn[m.Hex()] != 0 {
				grudge := kit.OneIf(g.CardsOn[m.Hex()]&g.Seats[seat].Grudges != 0)
				first, back = first+1-grudge, back+grudge
			}
		}, func(*play.Game) {})
		return first, back
	}
	if first, back := count("avenger"); first != 0 || back == 0 {
		t.Errorf("the avenger struck first %d times, and hit back %d times", first, back)
	}
	if first, _ := count("heuristic"); first == 0 {
		t.Error("the heuristic never struck first either")
	}
}
