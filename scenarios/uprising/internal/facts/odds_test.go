package facts

import (
	"math"
	"math/big"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/augur/augur/scenarios/uprising/internal/content"
	"github.com/augur/augur/scenarios/uprising/internal/play"
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/kit"
	"github.com/augur/augur/sim/odds"
	"github.com/augur/augur/sim/simtest"
)

func init() { content.Sheet.Files = os.DirFS("../..") }

// table is a scenario with a game to play it in.
type table struct {
	*play.Game
	schema *sim.Schema
	stats  *play.Stats
}

func newTable(t *testing.T, set ...string) table {
	t.Helper()
	c, err := content.Compile(simtest.Scenario(t, content.Sheet, "arch-nemesis", set...))
	if err != nil {
		t.Fatal(err)
	}
	schema, stats := play.Declare(c, Declared(c))
	return table{play.NewGame(c, stats), schema, stats}
}

func (g table) exactFigures() map[string]*big.Rat {
	figures := map[string]*big.Rat{}
	for _, figure := range Odds(g.Content, g.schema, g.stats) {
		figures[figure.ID] = figure.Value
	}
	return figures
}

func TestDiceArithmetic(t *testing.T) {
	all := Dice(newTable(t).Content).Dice
	rollOf := func(letters string) odds.Roll {
		var dice []odds.Die
		for _, letter := range letters {
			dice = append(dice, all[slices.IndexFunc(all, func(d odds.Die) bool { return d.Letter == letter })])
		}
		return odds.RollOf(dice...)
	}
	two := func(s odds.Symbols) bool { return s[0] >= 4 || s[1] >= 2 || s[2] >= 2 }
	skulls := func(s odds.Symbols) int { return int(s[0]) }
	simtest.Equal(t, "two Omens with PWWW", rollOf("PWWW").Chance(two).RatString(), "32/81")
	simtest.Equal(t, "two Omens with PYYY", rollOf("PYYY").Chance(two).RatString(), big.NewRat(472, 1296).RatString())
	simtest.Equal(t, "the mean Skulls of KKK", rollOf("KKK").Map(skulls).Mean().RatString(), "4")
	for n, ways := range []int64{4, 24, 53, 61, 44, 22, 7, 1} {
		if got := rollOf("KRR").Map(skulls)[n]; got.Cmp(big.NewRat(ways, 216)) != 0 {
			t.Errorf("KRR shows %d Skulls with chance %v, want %d/216", n, got, ways)
		}
	}
}

// With two Chapters there is one Omen, so the figures can be checked by hand.
func TestExactOddsOfOneOmen(t *testing.T) {
	figures := newTable(t, "chapters=2", "heroes=hanzo").exactFigures()
	p, q := big.NewRat(32, 81), big.NewRat(49, 81)
	alone := share(q, 2, 9)
	for id, want := range map[string]*big.Rat{
		"omen.two_drawn": p, "omen.two_drawn.hanzo": p,
		"nemesis.appears.kraken": big.NewRat(2, 9), "nemesis.count": big.NewRat(8, 9),
		"nemesis.best.kraken": sum(alone, share(p, 15, 36)), "nemesis.worst.kraken": sum(alone, share(p, 1, 36)),
	} {
		if figures[id].Cmp(want) != 0 {
			t.Errorf("%s is %v, want %v", id, figures[id], want)
		}
	}
}

func TestOneAetherRerollRaisesTheChoiceOfTwo(t *testing.T) {
	figures := newTable(t, "heroes=syndra,khaal,baranth").exactFigures()
	simtest.Equal(t, "without", figures["omen.two_drawn"].FloatString(3), "0.407")
	simtest.Equal(t, "with", figures["omen.two_with_aether"].FloatString(3), "0.649")
	simtest.Equal(t, "Syndra's", figures["omen.two_with_aether.syndra"].RatString(), "473/729")
}

// playOmens plays games in which nothing happens but the Omens, and returns the mean of each stat.
func (g table) playOmens(games int64, pick func(omens []sim.Move) sim.Move) map[string]float64 {
	g.ActionPoints, g.PointPrice = 0, 999
	for chapter := range g.Events {
		g.Events[chapter] = []content.Event{{Threat: 1}}
	}
	for i := range g.Heroes {
		g.Heroes[i].Feats, g.Heroes[i].StartingFeats = nil, 0
	}
	for i := range g.Omens {
		g.Omens[i].Effect = nil
	}
	for _, id := range g.NemesisByRow {
		g.Foes[id].Entry, g.Foes[id].Activation = nil, nil
	}
	rec, sums := sim.NewRecorder(g.schema, false), make([]sim.Cell, len(g.schema.Stats))
	for game := range games {
		rec.Reset()
		for turn := g.Start(sim.LuckOf(1, game), rec); !turn.Over(); {
			if g.Steps.Top().Kind() == play.ChooseOmen {
				turn = g.Apply(pick(turn.Moves))
			} else {
				turn = g.Apply(turn.Moves[0])
			}
		}
		for i, cell := range rec.Row().Cells {
			sums[i].Num, sums[i].Den = sums[i].Num+cell.Num, sums[i].Den+cell.Den
		}
	}
	means := map[string]float64{}
	for i, stat := range g.schema.Stats {
		means[stat.ID] = float64(sums[i].Num) / float64(sums[i].Den)
	}
	return means
}

func TestSimulatedOmensMatchTheExactOdds(t *testing.T) {
	// These numbers allow three-way ties, and two players make the first roll twice.
	g := newTable(t, "omen.pick=random", "omen.modifiers=false", "players=2", "factions=mohyar",
		"omen.greater_drakoliche.number=4")
	simulated, checked := g.playOmens(40_000, nil), 0
	for id, exact := range g.exactFigures() {
		want, _ := exact.Float64()
		tolerance := 0.01
		if strings.HasPrefix(id, "omen.two_drawn.") {
			tolerance = 0.04
		}
		if got, ok := simulated[id]; ok {
			if checked++; !(math.Abs(got-want) < tolerance) {
				t.Errorf("%s is exactly %.4f, but the simulation gives %.4f", id, want, got)
			}
		}
	}
	if checked < 30 {
		t.Errorf("only %d figures were compared", checked)
	}
}

func TestPickingByThePlanReachesTheBestAndWorstChance(t *testing.T) {
	for id, seek := range map[string]bool{"nemesis.best.harvester": true, "nemesis.worst.harvester": false} {
		// These numbers allow no three-way tie, which this table would not settle by the plan.
		g := newTable(t, "omen.modifiers=false", "heroes=hanzo,syndra,khaal", "omen.greater_drakoliche.number=2",
			"omen.greater_kraken.number=4", "omen.lesser_kraken.number=3")
		x, harvester := newOmenOdds(g.Content, g.schema, g.stats), slices.Index(g.InPlay.Nemeses.Rows.IDs(), "harvester")
		plan := steering{x, g.NemesisByRow[harvester], seek, map[steeringKey]*big.Rat{}}
		got := g.playOmens(20_000, func(omens []sim.Move) sim.Move {
			var rest lineUp
			for i, later := range g.Seats[g.FirstPlayer+1 : x.phases] {
				rest[i] = x.class[later.Hero]
			}
			after := func(m sim.Move) *big.Rat { return plan.chance(g.OmensKept|kit.Only(play.Unpack(m).Card()), rest) }
			if (after(omens[1]).Cmp(after(omens[0])) > 0) == seek {
				return omens[1]
			}
			return omens[0]
		})["nemesis.appears.harvester"]
		if want, _ := g.exactFigures()[id].Float64(); !(math.Abs(got-want) < 0.012) {
			t.Errorf("%s is %.4f, but playing by the plan gives %.4f", id, want, got)
		}
	}
}
