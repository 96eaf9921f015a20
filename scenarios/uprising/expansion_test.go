package uprising

import (
	"slices"
	"strings"
	"testing"

	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/kit"
	"github.com/augur/augur/sim/spec"
)

func (sc *scene) firedID(id string) {
	sc.Helper()
	sc.fired(spec.RuleID(slices.IndexFunc(sheet.Rules, func(r spec.Rule) bool { return r.ID == id })))
}

func (sc *scene) keep(id string) { sc.run(func() { sc.keepOmen(sc.omen(id)) }) }

// lastEvents plays the last Events phase with an Event whose top gives the Empire 1 VP and whose bottom 10.
func (sc *scene) lastEvents() {
	c := compiler{rules: sc.rules}
	sc.rules.events[3] = []eventRules{{threat: 7, top: c.addStep(step{op: opSideGains, n: 1}), bottom: c.addStep(step{op: opSideGains, n: 10})}}
	sc.chapter = 4
	sc.run(sc.eventsPhase)
}

// The rulebook's example, from Syndra's roll to the Empress's arrival.
func TestSyndraToTheEmpress(t *testing.T) {
	sc := newScene(t)
	sc.rec = sim.NewRecorder(sc.rules.schema, true)
	omensPhase := func(first sim.Actor, shown symbols, stack ...string) {
		sc.first, sc.omenDeck = first, 0
		for _, id := range stack {
			sc.omenDeck |= kit.Only(sc.omen(id))
		}
		for d := range sc.rules.dice {
			sc.rules.dice[d].faces = [dieFaces]face{}
		}
		f := faceOf(shown)
		sc.rules.dice[2].faces = [dieFaces]face{f, f, f, f, f, f} // each of these Heroes has one red die
		sc.run(sc.omensPhase)
	}
	printed := sc.rules.dice

	omensPhase(0, symbols{skulls: 4, bolts: 2}, "greater_empress", "lesser_kraken")
	same(sc, "Omens that Syndra picks from", len(sc.turn.Moves), 2)
	sc.play(simple(keepOmen, sc.omen("greater_empress")))
	same(sc, "the other is shuffled back", sc.omenDeck, kit.Only(sc.omen("lesser_kraken")))
	sc.finish()
	omensPhase(1, symbols{skulls: 3}, "lesser_harvester")
	sc.finish()
	omensPhase(2, symbols{skulls: 2, shields: 1}, "greater_harvester")
	sc.finish()
	same(sc, "two Omens in three phases", sc.rec.Row().Cells[sc.rules.stats.twoDrawn], sim.Cell{Num: 1, Den: 3})

	sc.rules.dice = printed
	before := len(sc.rec.Events())
	sc.lastEvents()
	sc.play(simple(pickHex, sc.at(0, 3)))
	sc.finish()
	harvester, empress := sc.card("harvester"), sc.card("empress")
	same(sc, "Arch-Nemesis", sc.appeared, kit.Only(harvester)|kit.Only(empress))
	same(sc, "the Harvester's tokens", sc.foes[harvester].tokens, 4)
	var story []string
	for _, e := range sc.rec.Events()[before:] {
		if strings.HasSuffix(e.Text, "appears") || e.ID == "nemesis_activation" || e.ID == "effects" {
			story = append(story, strings.Fields(e.Text)[1])
		}
	}
	same(sc, "order", strings.Join(story[:5], " "), "scores Harvester Arch-Nemesis Empress Arch-Nemesis")
	same(sc, "the bottom half was played", slices.ContainsFunc(sc.rec.Events(), func(e sim.Event) bool { return e.Points == 10 }), false)
	sc.fired(ruleTwoOmens, ruleTwoNemeses, ruleTopHalfOnly, ruleNemesisActs, ruleSkeletonsAct)
	sc.settle(sc.endChapter)
	same(sc, "the game ends with no fourth Omen", sc.over && sc.omensKept.Len() == 3, true)
}

func TestOmenThresholds(t *testing.T) {
	sc := newScene(t)
	for shown, want := range map[symbols]bool{{4, 0, 0}: true, {0, 2, 0}: true, {0, 0, 2}: true, {5, 3, 0}: true, {3, 1, 1}: false} {
		same(sc, shown.String(), sc.rules.omenGoals.metBy(shown), want)
	}
}

func TestFeatsChangeTheOmensRollUnlessSwitchedOff(t *testing.T) {
	for modifiers, want := range map[string]bool{"true": true, "false": false} {
		sc := newScene(t, append(loaded("black", "skull skull skull skull"), "heroes=yanny", "omen.modifiers="+modifiers,
			"hero.yanny.might=0", "hero.yanny.magic=0", "hero.yanny.leadership=0", "hero.yanny.guile=0")...)
		same(sc, "two Omens", sc.rollForOmens(), want)
		same(sc, "rule", sc.rec.Fired(ruleOmenModified), want)
	}
}

func TestGreaterDrakolicheStrikesTheFullestHex(t *testing.T) {
	sc := newScene(t, slices.Concat(loaded("black", "skull bolt bolt"), loaded("red", "skull"))...)
	home := sc.rules.homes[0]
	sc.units(0, home, 4, "swordsisters")
	sc.stand("assassin", sc.at(0, 1), 7)
	horde := sc.stand("oda", sc.at(3, 0), 3)
	sc.keep("greater_drakoliche")
	same(sc, "Units in the Imperial Graveyard", sc.seats[0].buried[empire].size(), 3)
	sc.keep("greater_drakoliche")
	same(sc, "the Horde is struck next", sc.inPlay.Has(horde), false)
	sc.firedID("greater_drakoliche")
	sc.fired(ruleNemesisGrave)
}

func TestGreaterEmpressSellsFeats(t *testing.T) {
	sc := newScene(t, "feat.strength.copies=0", "feat.command.copies=0")
	sc.keep("greater_empress")
	sc.play(sim.Move(accept), sim.Move(finish), sim.Move(accept), sim.Move(finish))
	same(sc, "Empire", sc.enemyScore(empire), 2)
	same(sc, "Feats", [2]int{sc.seats[0].feats.Len(), sc.seats[1].feats.Len()}, [2]int{1, 0})
	sc.firedID("greater_empress")
}

func TestGreaterHarvesterPrefersCurses(t *testing.T) {
	sc := newScene(t)
	sc.setCurses(sc.at(2, -3), 1)
	sc.keep("greater_harvester")
	same(sc, "the first player's Skeleton", sc.haunted, kit.Only(sc.at(2, -3)))
	same(sc, "the second player's options", sc.options(placeEnemy), sc.rules.adjacent[sc.rules.homes[1]])
	sc.finish()
	same(sc, "Skeletons", sc.tally(whenSkeletons), 4)
	sc.firedID("greater_harvester")
}

func TestLesserHarvester(t *testing.T) {
	sc := newScene(t)
	sc.keep("lesser_harvester")
	same(sc, "options", sc.options(placeEnemy), sc.empty()&^sc.barred)
	sc.finish()
	same(sc, "Skeletons on one hex", sc.spaces[sc.haunted.First()].skeletons, 2)
	same(sc, "Quest deck", sc.questDeck.Len(), 25-4)
	sc.firedID("lesser_harvester")
}

func TestThreeWayTieAndNoNemesis(t *testing.T) {
	sc := newScene(t, "omen.greater_drakoliche.number=4")
	sc.omensKept = kit.Only(sc.omen("greater_drakoliche")) | kit.Only(sc.omen("greater_empress")) | kit.Only(sc.omen("greater_kraken"))
	sc.lastEvents()
	sc.play(simple(dismissNemesis, sc.card("kraken")))
	same(sc, "Arch-Nemesis", sc.appeared, kit.Only(sc.card("drakoliche"))|kit.Only(sc.card("empress")))
	sc.fired(ruleThreeWayTie)

	for fallback, want := range map[string]int{"true": 11, "false": 1} {
		sc = newScene(t, "nemesis.fallback="+fallback)
		sc.omensKept = kit.Only(sc.omen("ninth_omen"))
		sc.lastEvents()
		same(sc, "VP from the Event", sc.enemyScore(empire), want)
		same(sc, "rule", sc.rec.Fired(ruleNoNemesis), want == 11)
	}
}

func TestRulesThatNoOmensLeadToAreDormant(t *testing.T) {
	for _, c := range []struct {
		set     string
		rule    spec.RuleID
		dormant bool
	}{
		{"chapters=4", ruleNoNemesis, true},
		{"chapters=2", ruleNoNemesis, false}, // the ninth Omen alone calls nobody
		{"chapters=2 nemesis.fallback=false", ruleNoNemesis, true},
		{"nemesis.force=nobody", ruleNoNemesis, false},
		{"nemesis.force=nobody", ruleNemesisActs, true},
		{"chapters=4", ruleThreeWayTie, true},
		{"omen.greater_drakoliche.number=4", ruleThreeWayTie, false},
		{"chapters=3", ruleTwoNemeses, false},
		{"chapters=2", ruleTwoNemeses, true},
		{"nemesis.force=empress", ruleBackToDepths, true},
		{"nemesis.force=kraken", ruleBackToDepths, false},
		{"nemesis.force=kraken", ruleFlight, true},
		{"omen.modifiers=false", ruleOmenModified, true},
	} {
		sc := newScene(t, strings.Fields(c.set)...)
		same(sc, sheet.Rules[c.rule].ID+" is dormant with "+c.set, slices.Contains(sc.rules.schema.Dormant, c.rule), c.dormant)
	}
}

func TestAnArchNemesisIsNoLegion(t *testing.T) {
	sc := newScene(t, "omen.ninth.effect=wound 2; add 3 tokens to fewest; activate any; add 1 threat to legions")
	empress := sc.stand("empress", sc.at(0, 1), 5)
	sc.foes[empress].tokens = 4
	before := sc.foes[empress]
	sc.keep("ninth_omen")
	sc.chapter = 4
	sc.dealTokens()
	same(sc, "the Empress", sc.foes[empress], before)
	sc.settle(sc.nemesisPhase)
	same(sc, "Garrisons from one activation, and tokens", [2]int{sc.mightOf(empire, sc.at(0, 1)), int(sc.foes[empress].tokens)}, [2]int{1, 4})
	sc.scoring()
	same(sc, "VP for two Garrison hexes alone", sc.enemyScore(empire), 2)
	sc.fired(ruleNemesisApart)
}

func TestFlight(t *testing.T) {
	for id, flies := range map[string]bool{"drakoliche": true, "empress": false} {
		sc := newScene(t)
		from := sc.at(1, -1)
		sc.setMountains(from, 1<<2)
		which := sc.stand(id, from, 7)
		sc.foes[which].target = sc.rules.homes[0]
		sc.settle(func() { sc.activate(which) })
		same(sc, id+" crossed", [2]bool{sc.foes[which].at == sc.rules.homes[0], sc.rec.Fired(ruleFlight)}, [2]bool{flies, flies})
	}
}

func TestNineVPAreSharedOut(t *testing.T) {
	sc := newScene(t, loaded("purple", "skull skull")...)
	h := sc.at(1, -1)
	sc.units(0, h, 2, "rangers")
	sc.stand("empress", h, 1)
	sc.run(func() { sc.contest(h) })
	for i := range 9 {
		sc.play(simple(sharePoint, sim.Actor(1+i%3)))
	}
	same(sc, "scores", [4]int32(sc.scores[:4]), [4]int32{0, 3, 3, 3})
	sc.fired(ruleNemesisKilled)
}

func TestKrakenActivation(t *testing.T) {
	sc := newScene(t, "nemesis.force=kraken")
	cursed := sc.at(2, -1)
	sc.spaces[cursed].terrain = woods
	sc.setCurses(cursed, 1)
	sc.lastEvents()
	sc.finish()
	same(sc, "the cursed tile is gone", sc.barred.Has(cursed) && sc.spaces[cursed].terrain == iceWaste, true)
	same(sc, "the Curse took the Krowh's Haven", sc.cursed.Has(sc.rules.homes[1]) && sc.seats[1].havens == 0, true)
	same(sc, "Curses: the old one and one per token", sc.curseCount, 5)
	sc.settle(sc.nemesisPhase)
	same(sc, "tokens are never spent", sc.foes[sc.kraken].tokens >= 4, true)
	sc.fired(ruleKrakenActs)
}

func TestKrakenCombat(t *testing.T) {
	sc := newScene(t, slices.Concat(loaded("black", "skull bolt"), loaded("purple", "skull skull skull"))...)
	first, last := sc.at(1, -1), sc.at(-1, 1)
	kraken := sc.stand("kraken", noHex, 1)
	sc.kraken = kraken
	sc.setCurses(first, 1)
	sc.setCurses(last, 1)
	sc.units(0, first, 1, "rangers")
	sc.fightOn(first)
	same(sc, "3 Skulls beat the Godpower's 2 Shields", sc.cursed, kit.Only(last))
	same(sc, "tokens from three Bolts", sc.foes[kraken].tokens, 1)
	same(sc, "VP for a Curse, and Archery", sc.scores[0] != 0 || sc.rec.Fired(ruleArchery), false)
	same(sc, "the Ranger is in the Chaos Graveyard", sc.seats[0].buried[chaos].size(), 1)
	sc.settle(func() { sc.clear(cursePiece, last, 2) })
	same(sc, "VP for removing the last Curse", sc.scores[0], 9)
	same(sc, "slain", sc.slain, kit.Only(kraken))
	sc.fired(ruleKrakenGodpower, ruleCursesFight, ruleBackToDepths, ruleNemesisGrave)
}

func TestKrakenCursesScoreBySwitch(t *testing.T) {
	for scores, want := range map[string]int{"true": 1, "false": 0} {
		sc := newScene(t, "kraken.curses_score="+scores)
		sc.kraken = sc.stand("kraken", noHex, 1)
		sc.setCurses(sc.at(3, 0), 1)
		sc.scoring()
		same(sc, "Chaos", sc.enemyScore(chaos), want)
	}
}

// expansionScene seats the Tua Than, the Renegade Legion, the Hokqan and the Ytuma.
func expansionScene(t *testing.T, set ...string) *scene {
	t.Helper()
	return newScene(t, append(set, "heroes=kyushi,mukla,azyr,fjalka")...)
}

func (sc *scene) found(seat sim.Actor, h hex) {
	sc.Helper()
	sc.seats[seat].heroAt = h
	sc.ask(askAction, seat)
	sc.play(sim.Move(foundHaven))
}

func TestTuaThanCommandsCostTwoFood(t *testing.T) {
	sc := expansionScene(t)
	sc.units(0, sc.rules.homes[0], 1, "stoneshell")
	sc.ask(askAction, 0)
	sc.play(simple(command, sc.at(1, -1)))
	same(sc, "Food", sc.seats[0].stock[food], 4)
	sc.fired(ruleDearCommand)
}

func TestRenegades(t *testing.T) {
	sc := expansionScene(t)
	h, p := sc.at(1, 0), &sc.seats[1]
	sc.found(1, h)
	same(sc, "Plunder", p.stock[plunder], 3)
	same(sc, "fortified Havens", sc.walls&sc.towers, p.havens)
	sc.demolish(h)
	sc.ask(askBuild, 1)
	same(sc, "the Wall can be rebuilt", sc.can(simple(buyWall, h)), false)
	p.stock = stock{}
	sc.produce()
	same(sc, "twice the home and twice the Ice Waste", p.stock, stock{2 + 4, 2, 2})
	sc.placeHaven(1, sc.at(1, 1))
	sc.placeHaven(1, sc.at(2, -1))
	same(sc, "sites for a fifth Haven", sc.havenSites(1), 0)
	sc.fired(ruleFortified, ruleTaxation)
}

func TestHokqan(t *testing.T) {
	for perUnit, want := range map[string]int32{"false": 1, "true": 2} {
		sc := expansionScene(t, "hokqan.point_per_unit="+perUnit)
		sc.settle(func() { sc.recruit(2, 2, false) })
		same(sc, "VP instead of two Basics", sc.scores[2], want)
		same(sc, "sites next to home", sc.havenSites(2)&sc.rules.adjacent[sc.rules.homes[2]], 0)
		sc.found(2, sc.at(1, 0))
		sc.found(2, sc.at(-1, 0))
		same(sc, "sites for a fourth Haven", sc.havenSites(2), 0)
		sc.fired(ruleNoBasics, ruleSpacedHavens)
	}
}

func TestYtuma(t *testing.T) {
	sc := expansionScene(t)
	h, home, p := sc.at(-1, 0), sc.rules.homes[3], &sc.seats[3]
	for placed := 1; placed <= 7; placed++ {
		p.stock[plunder] = 2
		p.ap = 1
		sc.found(3, h)
		sc.razeHaven(h)
		same(sc, "Herdsize", int(p.herdsize), min(5+placed, 11))
	}
	sc.ask(askBuild, 3)
	same(sc, "defences on offer", sc.options(buyWall)|sc.options(buyTower), 0)
	sc.settle(func() { sc.offerDefences(task(0).by(3)) })
	sc.units(3, home, 4, "ytuma_warriors")
	sc.units(3, home, 2, "ytuma_champions")
	sc.units(3, home, 2, "ytuma_riders")
	same(sc, "room", sc.room(3, home), 3)
	sc.stand("oda", home, 7)
	ours, _ := sc.firstRound(home)
	same(sc, "the best five of eight dice", ours, "PPRRY")
	sc.fired(ruleHerdsize, ruleHerdDice, ruleNoDefences)
}
