package battlelore

import (
	"testing"

	"github.com/augur/augur/sim/kit"
)

func TestBoardAgreesWithTheKit(t *testing.T) {
	g, all := theBoard(), firstRows(boardRows)
	if len(all) != 104 || g.all.len() != 104 {
		t.Fatalf("the board has %d hexes", g.all.len())
	}
	for _, a := range all {
		x, y := a.xy()
		if want := hexAt(rowLength(y)-1-x, 8-y); hexAt(x, y) != a || a.turned() != want {
			t.Errorf("%s turns into %s, want %s", a, a.turned(), want)
		}
		for _, b := range all {
			if got, want := g.distanceTo(a, only(b)), kit.OffsetHex(x, y).Distance(kit.OffsetHex(b.xy())); got != want {
				t.Fatalf("%s to %s is %d steps, want %d", a, b, got, want)
			}
		}
		onBoard := 0
		for _, direction := range kit.Directions {
			onBoard += kit.OneIf(g.all.has(a.plus(int8(number(direction)))))
		}
		if want := g.within[1][a].len() - 1; onBoard != want {
			t.Errorf("%d steps from %s stay on the board, want %d", onBoard, a, want)
		}
	}
}

func TestSections(t *testing.T) {
	g := theBoard()
	for name, want := range map[string]string{"a1": "L", "d1": "L", "e1": "C", "h1": "C", "i1": "R", "c2": "L", "d2": "LC", "e2": "C", "h2": "CR", "k2": "R"} {
		got := ""
		for i, letter := range "LCR" {
			if g.sections[0][i].has(at(name)) {
				got += string(letter)
			}
			if g.sections[0][i] != g.sections[1][2-i] {
				t.Fatal("one seat's left is not the other's right")
			}
		}
		if got != want {
			t.Errorf("%s is in %s, want %s", name, got, want)
		}
	}
}

func TestMovement(t *testing.T) {
	b := newTable(t)
	riders := b.put(0, "riverwatch_riders", "a1")
	b.lay(water, "a2 b2")
	b.check("water is impassable", !b.canGo(riders, "a2") && !b.canGo(riders, "a3"))
	b.check("a move goes as far as its value", b.canGo(riders, "e1") && !b.canGo(riders, "f1"))
	for ground, stops := range map[terrain]bool{forest: true, building: true, ford: true, hill: false, bridge: false} {
		b.lay(ground, "b1")
		b.check(terrainNames[ground], b.canGo(riders, "b1") && b.canGo(riders, "c1") != stops)
		b.terrain[ground] = hexSet{}
	}
	friend := b.put(0, "reanimates", "b1")
	b.check("units bar the way", !b.canGo(riders, "b1") && !b.canGo(riders, "c1"))
	b.lay(forest, "c1")
	b.goes(friend, "c1")
	b.fired(ruleTerrainStops)
	b.check("a unit may leave a forest", b.canGo(friend, "e1"))
}

func TestMovementAbilities(t *testing.T) {
	b := newTable(t)
	roc, lord, obscenes := b.put(0, "roc_warrior", "a1"), b.put(0, "chaos_lord", "f5"), b.put(0, "obscenes", "i9")
	b.lay(water, "b1 a2")
	b.lay(building, "g5")
	b.put(1, "reanimates", "l9")
	b.check("a flyer crosses water but does not land on it", b.canGo(roc, "d1") && !b.canGo(roc, "b1"))
	b.check("a massive unit keeps out of buildings", !b.canGo(lord, "g5"))
	b.check("a lunge must end next to an enemy", b.canGo(obscenes, "k9") && !b.canGo(obscenes, "g9"))
	b.goes(roc, "d1")
	b.goes(lord, "e5")
	b.goes(obscenes, "k9")
	b.fired(abilityRules[flying], abilityRules[massive], abilityRules[lunge])
}

func TestSight(t *testing.T) {
	b := newTable(t)
	archers := b.put(0, "yeoman_archers", "c3")
	sees := func(where string) bool { return b.targets(&b.units[archers]).has(at(where)) }
	b.put(1, "reanimates", "c5")
	b.put(1, "reanimates", "h3")
	far := b.put(1, "reanimates", "g3")
	b.check("range is 4", sees("g3") && !sees("h3"))
	b.lay(forest, "c4 g3")
	b.check("one side of an edge, or the target's own hex, does not block", sees("c5") && sees("g3"))
	b.put(0, "reanimates", "b4")
	b.check("both sides of an edge block", !sees("c5"))
	for ground, blocks := range map[terrain]bool{hill: true, building: true, water: false, ford: false, bridge: false} {
		b.lay(ground, "e3")
		b.check(terrainNames[ground], sees("g3") != blocks)
		b.terrain[ground] = hexSet{}
	}
	b.put(0, "reanimates", "e3")
	b.check("a unit blocks", !sees("g3"))
	b.lay(hill, "c3")
	b.check("a hill sees over units", sees("g3"))
	b.lay(forest, "b4")
	b.check("but not over terrain", !sees("c5"))
	b.fight(archers, far, "PS")
	b.expect(far, "g3", 2)
	b.fired(ruleHill, ruleSight)
}
