package play

import (
	"testing"

	"github.com/augur/augur/scenarios/battlelore/internal/content"
)

func TestReplayAccountsForCardsLoreLossesAndStun(t *testing.T) {
	b, by, target := duel(t, "reanimates", "citadel_guards")
	b.Units[target].Health = 1
	b.fight(by, target, "CLL")
	b.Do("where it is")
	b.ExpectTold("Citadel Guards (d5) suffers 1 damage, and is eliminated")
	b.ExpectTold("Seat 1 gains 2 lore, and has 2")

	b.Units[by].Markers = content.Stunned
	b.Sides[1].CommandHand.add(b.command("wedge"))
	b.endTurn()
	b.beginTurn(1)
	b.ExpectTold("Reanimates (c5) is no longer stunned")
	b.ExpectTold("Seat 2 (Daqan) begins a turn with 0 lore. Command cards: Wedge. Lore cards: none")
}
