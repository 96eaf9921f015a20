package play

import (
	"testing"

	"github.com/augur/augur/scenarios/battlelore/internal/board"
	"github.com/augur/augur/scenarios/battlelore/internal/content"
	"github.com/augur/augur/sim/simtest"
)

func TestOneLoreCardATurn(t *testing.T) {
	b, by, target := duel(t, "death_knights", "chaos_lord")
	b.give(0, "second_chance", 0)
	b.give(0, "might", 9)
	b.give(1, "ward", 3)
	b.fight(by, target, "SSSSPP")
	b.playsLore()
	b.Expect("the roller has played its card, and the target may play one", b.Turn().Seat == 1)
	b.playsLore()
	b.stands(target, "d5", 4)
	simtest.Equal(t, "lore left", b.Sides[0].Lore+b.Sides[1].Lore, 5)
}

func TestLoreInCombat(t *testing.T) {
	play := func(holder board.Seat, card, faces string) (*scene, UnitID, UnitID) {
		b, by, target := duel(t, "death_knights", "reanimates")
		b.give(holder, card, 9)
		b.load(1, "MSP")
		b.fight(by, target, faces)
		b.playsLore()
		return b, by, target
	}
	b, _, target := play(0, "panic", "PPP")
	b.stands(target, "f5", 3)
	b, _, target = play(1, "hold_fast", "MMS")
	b.stands(target, "d5", 2)
	b, by, target := play(1, "strike_first", "SSS")
	b.stands(by, "b5", 2)
	b.stands(target, "d5", 3)
	b, _, target = play(0, "second_chance", "SPPCP")
	b.Do("picks up a pierce")
	b.Do("picks up a pierce")
	b.Do("keeps the other dice")
	b.stands(target, "d5", 1)
}

func TestLoreInOwnSteps(t *testing.T) {
	play := func(card string, set ...string) (*scene, UnitID, UnitID) {
		b, by, target := duel(t, "skeleton_archers", "citadel_guards", set...)
		b.Units[by].Health = 2
		b.order(by, content.OrderOne)
		b.run(window(0, b.LoreCards[b.give(0, card, 9)].When))
		b.playsLore()
		return b, by, target
	}
	b, by, _ := play("haste")
	simtest.Equal(t, "move with Haste", b.Allowance(by), 4)
	b, by, _ = play("mend")
	b.stands(by, "c5", 3)
	b, by, target := play("surge")
	simtest.Equal(t, "dice with Surge", b.diceOf(by, target), 3)
	b, by, target = play("true_arrows")
	b.fight(by, target, "SC")
	b.stands(target, "d5", 1)
	b, by, target = play("sacrifice")
	b.stands(by, "c5", 1)
	b.stands(target, "d5", 1)
	b, _, _ = play("press_on")
	b.Expect("Press On gives an attack", b.Offers("attacks "))
	b, _, target = play("wither")
	b.Expect("Wither blights", b.Units[target].Markers == content.Blighted)
	b, by, target = play("drain_life")
	b.stands(by, "c5", 3)
	b.stands(target, "d5", 2)
	b, _, _ = play("haste", "lore_card.haste.effect=gain 3 lore; gain 1 lore")
	simtest.Equal(t, "lore", b.Sides[0].Lore, 11)

	b = commanded(t, "patrol_left", Command, func(b *scene) { b.give(0, "extra_order", 3) })
	b.playsLore()
	simtest.Equal(t, "orders with Extra Order", int(b.Ordered), 0b111)
}
