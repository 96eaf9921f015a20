package play

import (
	"testing"

	"github.com/augur/augur/scenarios/battlelore/internal/board"
	"github.com/augur/augur/scenarios/battlelore/internal/content"
)

func TestMovement(t *testing.T) {
	b := newScene(t)
	riders := b.put(0, "riverwatch_riders", "a1")
	b.lay(board.Water, "a2 b2")
	b.Expect("water is impassable", !b.canGo(riders, "a2") && !b.canGo(riders, "a3"))
	b.Expect("a move goes as far as its value", b.canGo(riders, "e1") && !b.canGo(riders, "f1"))
	for ground, stops := range map[board.Terrain]bool{board.Forest: true, board.Building: true, board.Ford: true,
		board.Hill: false, board.Bridge: false} {
		b.lay(ground, "b1")
		b.Expect(board.TerrainNames[ground], b.canGo(riders, "b1") && b.canGo(riders, "c1") != stops)
		b.replaceTerrain(b.Terrain[ground], ground, board.Clear)
	}
	friend := b.put(0, "reanimates", "b1")
	b.Expect("units bar the way", !b.canGo(riders, "b1") && !b.canGo(riders, "c1"))
	b.lay(board.Forest, "c1")
	b.goes(friend, "c1")
	b.ExpectRules(content.RuleTerrainStops)
	b.Expect("a unit may leave a forest", b.canGo(friend, "e1"))
}

func TestMovementAbilities(t *testing.T) {
	b := newScene(t)
	roc, lord, obscenes := b.put(0, "roc_warrior", "a1"), b.put(0, "chaos_lord", "f5"), b.put(0, "obscenes", "i9")
	b.lay(board.Water, "b1 a2")
	b.lay(board.Building, "g5")
	b.put(1, "reanimates", "l9")
	b.Expect("a flyer crosses water but does not land on it", b.canGo(roc, "d1") && !b.canGo(roc, "b1"))
	b.Expect("a massive unit keeps out of buildings", !b.canGo(lord, "g5"))
	b.Expect("a lunge must end next to an enemy", b.canGo(obscenes, "k9") && !b.canGo(obscenes, "g9"))
	b.goes(roc, "d1")
	b.goes(lord, "e5")
	b.goes(obscenes, "k9")
	b.ExpectRules(content.Flying.Rule(), content.Massive.Rule(), content.Lunge.Rule())
}
