package play

import (
	"testing"

	"github.com/augur/augur/scenarios/battlelore/internal/board"
	"github.com/augur/augur/scenarios/battlelore/internal/content"
	"github.com/augur/augur/sim/simtest"
)

func TestRetreatAndAdvance(t *testing.T) {
	b, by, target := duel(t, "death_knights", "citadel_guards")
	b.fight(by, target, "MMP")
	b.stands(target, "f5", 3)
	b.Expect("a unit that retreated cannot counter", !b.Offers("counters with") && b.Offers("where it is"))
	b.Do("advances")
	b.stands(by, "d5", 3)
	b.ExpectRules(content.RuleRetreat, content.RuleAdvance)
}

func TestSupport(t *testing.T) {
	b, by, target := duel(t, "death_knights", "citadel_guards")
	b.put(1, "citadel_guards", "e5")
	b.fight(by, target, "MMP")
	b.stands(target, "d5", 3)
	b.Expect("a supported unit may counter", b.Offers("counters with"))
	b.ExpectRules(content.RuleSupport)
}

func TestBlockedRetreats(t *testing.T) {
	for name, c := range map[string]struct {
		arrange func(*scene)
		set     string
		ends    string
		health  int
	}{
		"an enemy":              {func(b *scene) { b.put(0, "reanimates", "e5") }, "true", "d5", 1},
		"water":                 {func(b *scene) { b.lay(board.Water, "f5") }, "true", "e5", 2},
		"a forest":              {func(b *scene) { b.lay(board.Forest, "e5") }, "true", "e5", 2},
		"a forest, by switch":   {func(b *scene) { b.lay(board.Forest, "e5") }, "false", "f5", 3},
		"no help in a building": {func(b *scene) { b.lay(board.Building, "d5"); b.lay(board.Water, "e5") }, "true", "d5", 1},
	} {
		t.Run(name, func(t *testing.T) {
			b, by, target := duel(t, "death_knights", "citadel_guards", "terrain_stops_retreats="+c.set)
			c.arrange(b)
			b.fight(by, target, "MMP")
			b.stands(target, c.ends, c.health)
			b.Expect("retreat_blocked fires with damage", b.Record.Fired(content.RuleBlocked) == (c.health < 3))
		})
	}
	b := newScene(t)
	by, target := b.put(0, "death_knights", "k5"), b.put(1, "citadel_guards", "l5")
	b.fight(by, target, "MPP")
	b.stands(target, "l5", 2)
}

func TestShotThroughACornerLetsTheAttackerPickTheRetreat(t *testing.T) {
	b := newScene(t)
	by, target := b.put(0, "yeoman_archers", "c3"), b.put(1, "citadel_guards", "c5")
	b.fight(by, target, "MS")
	simtest.Equal(t, "directions", len(b.Turn().Moves), 2)
	b.Do("towards c6")
	b.stands(target, "c6", 3)
	b.Expect("no counter or advance at range", b.done())
}

func TestTerrifyAndImmovable(t *testing.T) {
	b, by, target := duel(t, "chaos_lord", "rune_golems")
	b.fight(by, target, "MMPP")
	b.Expect("it may ignore one retreat, or none", b.Offers("take all its retreats") && !b.Offers("ignore 2"))
	b.Do("ignore 1")
	b.stands(target, "g5", 3)
	b.ExpectRules(content.Terrify.Rule(), content.Immovable.Rule())
}
