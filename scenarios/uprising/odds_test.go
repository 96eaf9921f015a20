package uprising

import (
	"math/big"
	"strings"
	"testing"

	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/kit"
	"github.com/augur/augur/sim/odds"
	"github.com/augur/augur/sim/simtest"
	"github.com/augur/augur/sim/spec"
)

func exactFigures(t *testing.T, set ...string) map[string]*big.Rat {
	t.Helper()
	figures := map[string]*big.Rat{}
	for _, f := range simtest.Compile(t, Game, "arch-nemesis", set...).(sim.Calculator).Odds() {
		figures[f.ID] = f.Value
	}
	return figures
}

func TestDiceArithmetic(t *testing.T) {
	r := simtest.Compile(t, Game, "core").(*rules)
	rollOf := func(letters string) odds.Roll {
		var dice []odds.Die
		for _, letter := range letters {
			dice = append(dice, r.Dice().Dice[(&compiler{rules: r}).dieWith(letter)])
		}
		return odds.RollOf(dice...)
	}
	two := func(s odds.Symbols) bool { return s[0] >= 4 || s[1] >= 2 || s[2] >= 2 }
	skulls := func(s odds.Symbols) int { return int(s[0]) }
	for _, c := range [][2]*big.Rat{
		{rollOf("PWWW").Chance(two), big.NewRat(32, 81)}, {rollOf("PYYY").Chance(two), big.NewRat(472, 1296)}, {rollOf("KKK").Map(skulls).Mean(), big.NewRat(4, 1)},
	} {
		if c[0].Cmp(c[1]) != 0 {
			t.Errorf("got %v, want %v", c[0], c[1])
		}
	}
	for n, ways := range []int64{4, 24, 53, 61, 44, 22, 7, 1} {
		if got := rollOf("KRR").Map(skulls)[n]; got.Cmp(big.NewRat(ways, 216)) != 0 {
			t.Errorf("KRR shows %d Skulls with chance %v, want %d/216", n, got, ways)
		}
	}
}

// With two Chapters there is one Omen, so the figures can be checked by hand.
func TestExactOddsOfOneOmen(t *testing.T) {
	figures := exactFigures(t, "chapters=2", "heroes=hanzo")
	p, q := big.NewRat(32, 81), big.NewRat(49, 81)
	alone := share(q, 2, 9)
	for id, want := range map[string]*big.Rat{
		"omen.two_drawn": p, "omen.two_drawn.hanzo": p, "nemesis.appears.kraken": big.NewRat(2, 9), "nemesis.count": big.NewRat(8, 9),
		"nemesis.best.kraken": sum(alone, share(p, 15, 36)), "nemesis.worst.kraken": sum(alone, share(p, 1, 36)),
	} {
		if figures[id].Cmp(want) != 0 {
			t.Errorf("%s is %v, want %v", id, figures[id], want)
		}
	}
}

// playOmens plays only the Omens phases and the summoning of many games, and returns the rows' sums.
func playOmens(sc *scene, games int, pick func() sim.Move) map[string]float64 {
	for i := range sc.rules.omens {
		sc.rules.omens[i].effect = 0
	}
	for _, id := range sc.rules.nemeses {
		sc.rules.foes[id].entry, sc.rules.foes[id].activation = 0, 0
	}
	sums := make([]sim.Cell, len(sc.rules.schema.Stats))
	for game := range games {
		sc.reset(int64(game))
		for phase := range sc.rules.chapters - 1 {
			sc.first = sc.seatAfter(0, phase)
			if sc.run(sc.omensPhase); !sc.idle() {
				sc.play(pick())
			}
		}
		sc.settle(func() { sc.summon(doSummon) })
		sc.recordNemeses(false)
		for i, cell := range sc.rec.Row().Cells {
			sums[i].Num, sums[i].Den = sums[i].Num+cell.Num, sums[i].Den+cell.Den
		}
	}
	means := map[string]float64{}
	for i, stat := range sc.rules.schema.Stats {
		means[stat.ID] = float64(sums[i].Num) / float64(sums[i].Den)
	}
	return means
}

func TestSimulatedOmensMatchTheExactOdds(t *testing.T) {
	// These numbers allow three-way ties, and two players make the first roll twice.
	set := []string{"omen.pick=random", "omen.modifiers=false", "players=2", "heroes=random", "factions=mohyar", "omen.greater_drakoliche.number=4"}
	simulated, checked := playOmens(newScene(t, set...), 40_000, nil), 0
	for id, exact := range exactFigures(t, set...) {
		want, _ := exact.Float64()
		tolerance := 0.01
		if strings.HasPrefix(id, "omen.two_drawn.") {
			tolerance = 0.04
		}
		if got, ok := simulated[id]; ok {
			if checked++; !(got > want-tolerance && got < want+tolerance) {
				t.Errorf("%s is exactly %.4f, but the simulation gives %.4f", id, want, got)
			}
		}
	}
	if checked < 30 {
		t.Errorf("only %d figures were compared", checked)
	}
}

func TestPickingByThePlanReachesTheBestAndWorstChance(t *testing.T) {
	set := []string{"omen.modifiers=false", "heroes=hanzo,syndra,khaal"}
	exact := exactFigures(t, set...)
	for id, seek := range map[string]bool{"nemesis.best.harvester": true, "nemesis.worst.harvester": false} {
		sc := newScene(t, set...)
		x := newOmenOdds(sc.rules)
		plan := steering{x, sc.card("harvester"), seek, map[steeringKey]*big.Rat{}}
		got := playOmens(sc, 20_000, func() sim.Move {
			var rest lineUp
			for i, seat := 0, sc.first+1; int(seat) < x.phases; i, seat = i+1, seat+1 {
				rest[i] = x.class[sc.seats[seat].hero]
			}
			after := func(i int) *big.Rat { return plan.chance(sc.omensKept|kit.Only(card(sc.turn.Moves[i]>>8)), rest) }
			return sc.turn.Moves[kit.OneIf((after(1).Cmp(after(0)) > 0) == seek)]
		})["nemesis.appears.harvester"]
		if want, _ := exact[id].Float64(); got < want-0.012 || got > want+0.012 {
			t.Errorf("%s is %.4f, but playing by the plan gives %.4f", id, want, got)
		}
	}
}

func TestBadScenariosAreRefused(t *testing.T) {
	for _, c := range []struct{ preset, set, want string }{
		{"core", "factions=hokqan", "not in this scenario"},
		{"core", "heroes=hanzo,ronja", "two seats"},
		{"core", "heroes=hanzo factions=krowh", "leads the Mohyar"},
		{"core", "nemesis.force=kraken", "no Arch-Nemesis"},
		{"arch-nemesis", "nemesis.force=kraken,none", "mixes or repeats"},
		{"core", "enemy.oda.clash_3=KXY", "no die has the letter"},
		{"core", "enemy.oda.clash_3=", "no Clash dice"},
		{"core", "map.c1.q=5 map.c1.r=5", "cannot be reached"},
		{"core", "map.capital.four_players=waste", "exactly one capital"},
		{"core", "tile.zeegard.copies=0 tile.dawngaard.copies=0", "3 Sea Towers"},
		{"core", "faction.krowh.copies=0", "3 factions"},
	} {
		scenario, err := sheet.BuiltIn(c.preset)
		for setting := range strings.FieldsSeq(c.set) {
			if id, value, _ := strings.Cut(setting, "="); err == nil {
				scenario, err = scenario.With(spec.Setting{ID: id, Value: value})
			}
		}
		if err == nil {
			_, err = compile(scenario)
		}
		if err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s: got %v, want a message with %q", c.set, err, c.want)
		}
	}
}
