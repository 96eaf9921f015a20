package play

import (
	"testing"

	"github.com/augur/augur/scenarios/uprising/internal/board"
	"github.com/augur/augur/scenarios/uprising/internal/content"
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/simtest"
)

// expansionScene seats the Tua Than, the Renegade Legion, the Hokqan and the Ytuma.
func expansionScene(t *testing.T, set ...string) *scene {
	t.Helper()
	return newScene(t, append(set, "heroes=kyushi,mukla,azyr,fjalka")...)
}

func (sc *scene) found(seat sim.Actor, h board.Hex) {
	sc.Helper()
	sc.Seats[seat].HeroAt = h
	sc.ask(TakeAction, seat)
	sc.Play(sim.Move(FoundHaven))
}

func TestTuaThanCommandsCostTwoFood(t *testing.T) {
	sc := expansionScene(t)
	sc.units(0, sc.Homes[0], 1, "stoneshell")
	sc.ask(TakeAction, 0)
	sc.Play(move(Command, sc.at(1, -1)))
	simtest.Equal(t, "Food", sc.Seats[0].Stock.Food, 4)
	sc.ExpectRules(content.RuleDearCommand)
}

func TestRenegades(t *testing.T) {
	sc := expansionScene(t)
	h, p := sc.at(1, 0), &sc.Seats[1]
	sc.found(1, h)
	simtest.Equal(t, "Plunder", p.Stock.Plunder, 3)
	simtest.Equal(t, "fortified Havens", sc.Walls&sc.Towers, p.Havens)
	sc.demolish(h)
	sc.ask(Build, 1)
	simtest.Equal(t, "the Wall can be rebuilt", sc.Legal(move(BuyWall, h)), false)
	p.Stock = content.Stock{}
	sc.productionPhase()
	simtest.Equal(t, "twice the home and twice the Ice Waste", p.Stock, stock(2+4, 2, 2))
	sc.placeHaven(1, sc.at(1, 1))
	sc.placeHaven(1, sc.at(2, -1))
	simtest.Equal(t, "sites for a fifth Haven", sc.HavenSites(1), 0)
	sc.ExpectRules(content.RuleFortified, content.RuleTaxation)
}

func TestHokqan(t *testing.T) {
	for perUnit, want := range map[string]int{"false": 1, "true": 2} {
		sc := expansionScene(t, "hokqan.point_per_unit="+perUnit, "omen.ninth.effect=recruit 2 basics")
		sc.settle(func() { sc.startHeroText(sc.Omens[sc.omen("ninth_omen")].Effect, 2, 0) })
		simtest.Equal(t, "VP instead of two Basics", sc.Scores[2], want)
		simtest.Equal(t, "sites next to home", sc.HavenSites(2)&sc.Adjacent[sc.Homes[2]], 0)
		sc.found(2, sc.at(1, 0))
		sc.found(2, sc.at(-1, 0))
		simtest.Equal(t, "sites for a fourth Haven", sc.HavenSites(2), 0)
		sc.ExpectRules(content.RuleNoBasics, content.RuleSpacedHavens)
	}
}

func TestYtuma(t *testing.T) {
	sc := expansionScene(t)
	h, home, p := sc.at(-1, 0), sc.Homes[3], &sc.Seats[3]
	for placed := 1; placed <= 7; placed++ {
		p.Stock.Plunder = 2
		p.AP = 1
		sc.found(3, h)
		sc.razeHaven(h)
		simtest.Equal(t, "Herdsize", p.Herdsize, min(5+placed, 11))
	}
	sc.ask(Build, 3)
	simtest.Equal(t, "defences on offer", sc.options(BuyWall)|sc.options(BuyTower), 0)
	sc.Expect("they gain no defences from an effect", !sc.mayGainDefences(3))
	sc.units(3, home, 4, "ytuma_warriors")
	sc.units(3, home, 2, "ytuma_champions")
	sc.units(3, home, 2, "ytuma_riders")
	simtest.Equal(t, "room", sc.Room(3, home), 3)
	sc.stand("oda", home, 7)
	ours, _ := sc.firstRound(home)
	simtest.Equal(t, "the best five of eight dice", ours, "PPRRY")
	sc.ExpectRules(content.RuleHerdsize, content.RuleHerdDice, content.RuleNoDefences)
}
