package facts

import (
	"math"
	"testing"

	"github.com/augur/augur/scenarios/uprising/internal/board"
	"github.com/augur/augur/scenarios/uprising/internal/content"
	"github.com/augur/augur/scenarios/uprising/internal/play"
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/kit"
	"github.com/augur/augur/sim/spec"
)

// Forecasts are held to real combats between random armies and enemies, on every terrain.
func TestForecastsMatchRealCombats(t *testing.T) {
	const matchups, fights = 200, 200
	g := newTable(t, "difficulty=rebel", "druids=0")
	tables, luck, h := NewTables(g.Content), sim.LuckOf(2, 0).Stream(0), g.Homes[0]
	d := NewDescriber(g.Game, tables)
	for i := range g.Events[0] {
		g.Events[0][i].Top, g.Events[0][i].Bottom = nil, nil
	}
	var winError, winBias, lossError, anyLossError float64
	for i := range int64(matchups) {
		g.Start(sim.LuckOf(1, i), nil)
		g.musterAtRandom(h, &luck)
		foe, before, units := g.randomFoe(h, &luck), g.Position, g.UnitsAt(h)
		want := tables.forecast(g.FactionOf(0), d.forceOn(h, g.Spaces[h].Army, false), g.PerksAt(0, h), foe,
			g.Strength(foe, h))
		var won, lost, anyLost int
		for range fights {
			g.Position = before
			g.Redeal(0, luck.Luck())
			g.fightOn(h)
			won += kit.OneIf(g.Strength(foe, h) == 0)
			lost += units - g.UnitsAt(h)
			anyLost += kit.OneIf(g.UnitsAt(h) < units)
		}
		miss := float64(want.win) - 100*float64(won)/fights
		winError, winBias = winError+math.Abs(miss)/matchups, winBias+miss/matchups
		lossError += math.Abs(float64(want.losses)/100-float64(lost)/fights) / matchups
		anyLossError += math.Abs(float64(want.anyLoss)-100*float64(anyLost)/fights) / matchups
	}
	t.Logf("mean error: win %.1f points (bias %+.1f), any loss %.1f points, losses %.2f Units",
		winError, winBias, anyLossError, lossError)
	if winError > 6 || math.Abs(winBias) > 3 || anyLossError > 6 || lossError > 0.3 {
		t.Error("the forecasts are too far from the combats")
	}
}

// fightOn plays a combat out, from one decision that changes nothing to another.
func (g table) fightOn(h board.Hex) {
	g.Steps.Clear()
	g.Steps.Queue(play.BuyPoints.By(0), play.Contest(h), play.ChooseResources.By(0))
	for turn := g.Turn(); g.Steps.Len() > 1; {
		turn = g.Apply(turn.Moves[0])
	}
}

// musterAtRandom gives seat 1 some Units, Feats and defences on its home, with any terrain.
func (g table) musterAtRandom(h board.Hex, luck *sim.Rand) {
	own, space := &g.Seats[0], &g.Spaces[h]
	space.Terrain = content.Terrain(luck.Below(int(content.TerrainKinds)))
	g.Walls, g.Towers = 0, 0
	g.Walls.AddIf(h, luck.Below(4) == 0)
	g.Towers.AddIf(h, luck.Below(4) == 0)
	for range luck.Below(3) {
		feat := own.FeatDeck.TakeRandom(luck)
		own.Feats.Add(feat)
		own.FeatPerks.Add(&g.HeroOf(0).Feats[feat].Perks)
	}
	own.AllPerks = own.FeatPerks
	for size := 2 + luck.Below(4); g.UnitsAt(h) < size; {
		if kind := content.UnitKind(luck.Below(len(g.FactionOf(0).Units))); own.Reserve.Count(kind) > 0 {
			own.Reserve -= content.UnitsOf(kind, 1)
			space.Army += content.UnitsOf(kind, 1)
			space.Units++
		}
	}
	own.Stacks.Add(h)
	g.Stacks.Add(h)
}

func (g table) randomFoe(h board.Hex, luck *sim.Rand) content.FoeID {
	switch luck.Below(5) {
	case 0:
		g.Spaces[h].Garrisons = uint8(1 + luck.Below(play.MaxGarrisons))
		g.Garrisoned.Add(h)
		return content.Garrisons
	case 1:
		g.Spaces[h].Skeletons = uint8(1 + luck.Below(2))
		g.WithSkeletons.Add(h)
		return content.Skeletons
	}
	for foes := g.DeckOf[content.Empire] | g.DeckOf[content.Chaos]; ; {
		// The Siren flees and the Counter of Omens brings Skeletons, so neither fights a single combat.
		if id := foes.TakeRandom(luck); g.Foes[id].Name != "Siren" && spec.ID(g.Foes[id].Name) != "counter_of_omens" {
			g.Enemies[id] = play.Enemy{At: h, Target: board.NoHex, Threat: min(uint8(3+luck.Below(5)), g.Foes[id].Threat)}
			g.FoesInPlay.Add(id)
			g.CardsOn[h].Add(id)
			g.Standees[g.Foes[id].Side].Add(h)
			return id
		}
	}
}
