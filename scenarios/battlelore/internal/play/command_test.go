package play

import (
	"testing"

	"github.com/augur/augur/scenarios/battlelore/internal/content"
	"github.com/augur/augur/sim/simtest"
)

// commanded plays a card for seat 1, which has units on the left, in the centre and on the line between.
func commanded(t *testing.T, card string, kind MoveKind, arrange func(*scene)) *scene {
	t.Helper()
	b := newScene(t)
	b.put(0, "reanimates", "a2")
	b.put(0, "skeleton_archers", "d2")
	b.put(0, "death_knights", "f2")
	b.put(1, "citadel_guards", "f3")
	b.Sides[0].CommandHand.add(b.command(card))
	b.Sides[0].CommandHand.add(b.command("surround"))
	if arrange != nil {
		arrange(b)
	}
	b.Sides[1].CommandHand.add(b.command("wedge"))
	b.run(beginTurn.by(0))
	b.makes(kind, uint8(b.command(card)), 0)
	return b
}

func TestCommandCards(t *testing.T) {
	for card, want := range map[string]Units{"patrol_left": 0b011, "attack_centre": 0b110, "attack_right": 0,
		"echelon_left": 0b111, "onslaught": 0b001, "darken_the_skies": 0b010, "cavalry_charge": 0b100,
		"clash_of_steel": 0b100, "battle_march": 0b101} {
		b := commanded(t, card, Command, func(b *scene) { b.Units[1].Health = 1 })
		simtest.Equal(t, card, int(b.Ordered), int(want))
	}
	b := commanded(t, "onslaught", Command, nil)
	simtest.Equal(t, "Onslaught's move", b.Allowance(0), 3)
	b = commanded(t, "cavalry_charge", Command, nil)
	simtest.Equal(t, "Cavalry Charge's dice", b.diceOf(2, content.MaxUnits), 4)
	b = commanded(t, "clash_of_steel", Command, nil)
	simtest.Equal(t, "Clash of Steel's move", b.Allowance(2), 0)
	b = commanded(t, "darken_the_skies", Command, nil)
	b.Do("where it is")
	simtest.Equal(t, "Darken the Skies' attacks", int(b.Units[1].Attacks), 2)
	b = commanded(t, "battlelore", Command, nil)
	simtest.Equal(t, "BattleLore's lore", b.Sides[0].Lore, 2)
	b = commanded(t, "counterattack", Command, func(b *scene) { b.Sides[1].lastCommand = b.command("patrol_left") })
	simtest.Equal(t, "Counterattack", int(b.Ordered), 0b011)
}

func TestAnyCardOrdersOneUnit(t *testing.T) {
	b := commanded(t, "attack_right", OrderOne, nil)
	b.Do("orders Death Knights")
	b.Expect("one order", b.Offers("moves Death Knights") && b.Ordered == 0b100)
	b.ExpectRules(content.RuleOrderOne)
}
