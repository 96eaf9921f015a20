package play

import (
	"testing"

	"github.com/augur/augur/scenarios/battlelore/internal/board"
	"github.com/augur/augur/scenarios/battlelore/internal/content"
)

func TestSight(t *testing.T) {
	b := newScene(t)
	archers := b.put(0, "yeoman_archers", "c3")
	sees := func(where string) bool { return b.Targets(&b.Units[archers]).Has(at(where)) }
	b.put(1, "reanimates", "c5")
	b.put(1, "reanimates", "h3")
	far := b.put(1, "reanimates", "g3")
	b.Expect("range is 4", sees("g3") && !sees("h3"))
	b.lay(board.Forest, "c4 g3")
	b.Expect("one side of an edge, or the target's own hex, does not block", sees("c5") && sees("g3"))
	b.put(0, "reanimates", "b4")
	b.Expect("both sides of an edge block", !sees("c5"))
	for ground, blocks := range map[board.Terrain]bool{board.Hill: true, board.Building: true, board.Water: false,
		board.Ford: false, board.Bridge: false} {
		b.lay(ground, "e3")
		b.Expect(board.TerrainNames[ground], sees("g3") != blocks)
		b.replaceTerrain(b.Terrain[ground], ground, board.Clear)
	}
	b.put(0, "reanimates", "e3")
	b.Expect("a unit blocks", !sees("g3"))
	b.lay(board.Hill, "c3")
	b.Expect("a hill sees over units", sees("g3"))
	b.lay(board.Forest, "b4")
	b.Expect("but not over terrain", !sees("c5"))
	b.fight(archers, far, "PS")
	b.stands(far, "g3", 2)
	b.ExpectRules(content.RuleHill, content.RuleSight)
}
