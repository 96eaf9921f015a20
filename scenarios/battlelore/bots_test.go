package battlelore

import (
	"slices"
	"testing"

	"github.com/augur/augur/policies"
	"github.com/augur/augur/scenarios/battlelore/internal/board"
	"github.com/augur/augur/scenarios/battlelore/internal/content"
	"github.com/augur/augur/scenarios/battlelore/internal/facts"
	"github.com/augur/augur/scenarios/battlelore/internal/play"
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/simtest"
	"github.com/augur/augur/sim/spec"
)

func TestHeuristicBeatsRandomPlayWithEachFaction(t *testing.T) {
	for _, factions := range []string{"undead,random", "daqan,undead", "uthuk,undead"} {
		variant := simtest.Variant{Preset: heralds, Set: []string{"factions=" + factions}}
		stats := simtest.Play(t, Game, variant, 300, "heuristic", "random")
		if won := stats["win.seat.1"].Value; won < 0.95 {
			t.Errorf("with factions %s the heuristic wins %.3f", factions, won)
		}
	}
}

func TestHeuristicGamesEndInTime(t *testing.T) {
	for _, preset := range []string{heralds, "core"} {
		stats := simtest.Play(t, Game, simtest.Variant{Preset: preset}, 400, "heuristic")
		if rounds, cut := stats["rounds"].Value, stats["cut_off"].Value; rounds < 6 || rounds > 20 || cut >= 0.01 {
			t.Errorf("%s: %.1f rounds, %.3f cut off", preset, rounds, cut)
		}
	}
}

// scene is a duel on an empty board: a unit of seat 1 on c5, with orders, and its target on d5.
type scene struct {
	*simtest.Scene
	*state
	rules      sim.Rules
	by, target *play.Unit
}

func duel(t *testing.T, by, target string, set ...string) *scene {
	t.Helper()
	r := simtest.Compile(t, Game, heralds, set...)
	s := r.NewState().(*state)
	s.CopyFrom(r.NewState())
	b := &scene{Scene: simtest.NewScene(t, s.Scenario, r.Schema(), s), state: s, rules: r}
	s.LaidOut = true
	s.Round, s.Revealed, s.Land, s.Terrain[board.Clear] = 1, true, board.All, board.All
	for seat := range s.Sides {
		s.Sides[seat].Scenario.Goal = content.RowID(slices.Index(s.InPlay.Goals.Rows.IDs(), "dread_standard"))
	}
	b.by, b.target = b.put(0, by, "c5"), b.put(content.MaxUnits, target, "d5")
	s.Ordered, b.by.Attacks = 1, 1
	return b
}

func at(name string) board.Hex { return board.At(int(name[0]-'a'), int(name[1]-'1')) }

func (b *scene) put(id play.UnitID, kind, where string) *play.Unit {
	b.Put(id, content.KindID(slices.Index(b.InPlay.Kinds.Rows.IDs(), kind)), at(where))
	return &b.Units[id]
}

func (b *scene) give(card string, lore int) {
	own, id := &b.Sides[0], content.CardID(slices.Index(b.InPlay.LoreCards.Rows.IDs(), card))
	own.LoreHand.Cards.Add(id)
	own.LoreHand.Copies[id], own.LoreHand.Size, own.Lore = 1, 1, lore
}

func (b *scene) decide(kind play.StepKind) { b.Steps.Push(play.Step{Kind: kind}) }

func (b *scene) factsOf(phrase string) []int32 {
	b.Helper()
	return simtest.FactsOf(b.rules.Schema(), b.state, b.Find(phrase))
}

func (b *scene) heuristic() sim.Bot { return b.bot("heuristic") }

func (b *scene) bot(name string) sim.Bot {
	b.Helper()
	strategy, err := policies.Open(Game.Sheet, name, spec.DiskFiles())
	if err != nil {
		b.Fatal(err)
	}
	policy, err := strategy.Bind(b.rules)
	if err != nil {
		b.Fatal(err)
	}
	return policy.NewBot()
}

// alwaysPicks requires the heuristic to make one kind of move, however its ties fall.
func (b *scene) alwaysPicks(kind play.MoveKind) {
	b.Helper()
	bot, view, turn := b.heuristic(), sim.NewView(b.state), b.Turn()
	b.Expect("there is a choice", len(turn.Moves) > 1)
	for range 20 {
		if picked := turn.Moves[bot.Choose(view, turn)]; play.Unpack(picked).Kind != kind {
			b.Fatalf("the heuristic %s; want %s", b.MoveText(picked), play.MoveNames[kind])
		}
	}
}

func TestHeuristicSpendsLoreThatItsCardsCannotUse(t *testing.T) {
	for lore, want := range map[int]play.MoveKind{5: play.Pass, 13: play.Cure} {
		b := duel(t, "citadel_guards", "viper_legion")
		b.by.Markers = content.Poisoned
		b.give("might", lore)
		b.decide(play.CureUnits)
		b.alwaysPicks(want)
	}
}

func TestHeuristicCommitsNothingAgainstAUnitThatFallsAnyway(t *testing.T) {
	b := duel(t, "rune_golems", "blood_harvesters")
	b.target.Health = 1
	b.Rolls[play.AttackRoll] = play.Roll{Target: content.MaxUnits,
		Shown: play.Results{content.Strike: 1, content.Pierce: 2, content.Heroic: 1}}
	b.decide(play.CommitDice)
	b.alwaysPicks(play.Pass)
}

func TestHeuristicGivesUpACardThatItHasNoUnitsFor(t *testing.T) {
	for _, c := range []struct{ unit, card, givenUp string }{
		{"death_knights", "deadeye_marksmen", "Deadeye Marksmen"}, {"skeleton_archers", "deadeye_marksmen", "Haste"},
		{"death_knights", "raise_dead", "Raise Dead"}, {"reanimates", "raise_dead", "Haste"},
		{"citadel_guards", "true_arrows", "True Arrows"}, {"yeoman_archers", "true_arrows", "Haste"},
	} {
		b := duel(t, c.unit, "blood_harvesters")
		b.give("haste", 0)
		b.give(c.card, 0)
		b.decide(play.DiscardLore)
		simtest.Equal(t, "with "+c.unit, b.MoveText(b.picked()), "gives up "+c.givenUp)
	}
}

func TestAttackFacts(t *testing.T) {
	b := duel(t, "reanimates", "reanimates")
	b.Banners.Add(at("d5"))
	b.decide(play.MakeAttacks)
	given := b.factsOf("attacks")
	// Exactly: a mean of 1, 8/216 to kill, 99/216 to kill or drive off, and 117/216 counters of mean 1.
	for fact, exact := range map[sim.Fact]int32{facts.Damage: 100, facts.Kill: 4, facts.Dislodge: 46, facts.CounterDamage: 54} {
		if got := given[fact]; got < exact-2 || got > exact+2 {
			t.Errorf("%s = %d, want about %d", b.rules.Schema().Facts[fact].ID, got, exact)
		}
	}
}

func TestPlaguelandsAreValuedOnlyWhereTheyChangeARoll(t *testing.T) {
	b := duel(t, "reanimates", "rune_golems")
	b.Banners.Add(at("e5"))
	b.put(content.MaxUnits+1, "yeoman_archers", "b5")
	b.give("spread_plague", 4)
	b.decide(play.PlayLore)
	for where, want := range map[string][3]int32{"c5": {1, 50, 0}, "d5": {2, 0, -66}, "b5": {}, "a1": {}, "e5": {}} {
		given := b.factsOf("on " + where)
		simtest.Equal(t, "plague, damage and counter damage on "+where,
			[3]int32{given[facts.Plague], given[facts.Damage], given[facts.CounterDamage]}, want)
	}
}

func TestTentIsToldHowFarItLiesFromTheBanners(t *testing.T) {
	b := duel(t, "reanimates", "reanimates")
	b.Banners, b.Sides[0].Muster.Tent = board.Only(at("c4")), true
	b.decide(play.DeployCard)
	for where, want := range map[string]int32{"b2": 2, "k2": 9} {
		simtest.Equal(t, "the distance from "+where, b.factsOf("on " + where)[facts.TentSeclusion], want)
	}
}

func TestStunningBlowIsToldOfTheRetreatsThatItBlocks(t *testing.T) {
	b := duel(t, "rune_golems", "blood_harvesters")
	b.target.Health = 2
	b.Rolls[play.AttackRoll] = play.Roll{Target: content.MaxUnits, Shown: play.Results{content.Morale: 2, content.Heroic: 1}}
	b.decide(play.CommitDice)
	given := b.factsOf("Stunning Blow")
	simtest.Equal(t, "damage, kill and afflicts", [3]int32{given[facts.Damage], given[facts.Kill], given[facts.Afflicts]},
		[3]int32{200, 100, 0})
}

func TestAStrategyCanRefuseToAttackFirst(t *testing.T) {
	const retaliator = "testdata/retaliator.yaml"
	variant := simtest.Variant{Preset: heralds, Set: []string{"max_rounds=10"}}
	simtest.Equal(t, "attacks between two", simtest.Play(t, Game, variant, 20, retaliator)["fight.attacks"].Value, 0)

	b := duel(t, "death_knights", "citadel_guards")
	b.put(content.MaxUnits+1, "yeoman_archers", "b5").Health = 1
	b.decide(play.MakeAttacks)
	pick := func() string {
		turn := b.Turn()
		return b.MoveText(turn.Moves[b.bot(retaliator).Choose(sim.NewView(b.state), turn)])
	}
	simtest.Equal(t, "unprovoked", pick(), "ends its attacks")
	b.Sides[1].AttacksMade, b.Sides[1].Attackers = 1, 1<<content.MaxUnits
	simtest.Equal(t, "provoked", pick(), "attacks Citadel Guards (d5) with Death Knights (c5)")
}

func TestThePacksTerrainMatters(t *testing.T) {
	stats := simtest.Play(t, Game, simtest.Variant{Preset: heralds}, 300, "heuristic")
	for rule, least := range map[string]float64{"tile_deployed": 0.6, "tile_placed": 0.3, "plaguelands_damage": 0.15} {
		if share := stats["rule."+rule].Value; share < least {
			t.Errorf("%s fires in %.2f of the games", rule, share)
		}
	}
}
