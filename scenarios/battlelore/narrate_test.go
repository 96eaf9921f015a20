package battlelore

import (
	"slices"
	"testing"

	"github.com/augur/augur/sim"
)

func (b *table) told(text string) {
	b.t.Helper()
	b.check("the replay says: "+text, slices.ContainsFunc(b.rec.Events(), func(e sim.Event) bool { return e.Text == text }))
}

func TestReplayAccountsForCardsLoreLossesAndStun(t *testing.T) {
	b, by, target := duel(t, "reanimates", "citadel_guards")
	b.units[target].health = 1
	b.fight(by, target, "CLL")
	b.do(moveStay)
	b.told("Citadel Guards (d5) suffers 1 damage, and is eliminated")
	b.told("Seat 1 gains 2 lore, and has 2")

	b.units[by].markers = stunned
	b.sides[1].commands.add(b.row(tableCommands, "wedge"))
	b.endTurn()
	b.beginTurn(1)
	b.told("Reanimates (c5) is no longer stunned")
	b.told("Seat 2 (Daqan) begins a turn with 0 lore. Command cards: Wedge. Lore cards: none")
}
