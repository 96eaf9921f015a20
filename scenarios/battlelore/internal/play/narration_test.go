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

// Commits come before damage, so a last figure that regenerates is no longer weak when its strikes are counted.
func TestRegenerationComesBeforeDamage(t *testing.T) {
	b, by, target := duel(t, "reanimates", "citadel_guards")
	b.Units[by].Health = 1
	b.fight(by, target, "SCL")
	b.commits(content.Regenerate)
	b.stands(target, "d5", 1)
	b.ExpectTold("Reanimates (c5) recovers 1 health, and has 2")
}

func TestReplayTellsOfSwapsMarkersAndReturns(t *testing.T) {
	b, by, target := duel(t, "wraiths", "citadel_guards")
	b.fight(by, target, "PPH")
	b.commits(content.Possess)
	b.ExpectTold("Wraiths (c5) and Citadel Guards (d5) swap hexes")

	b, by, target = duel(t, "viper_legion", "citadel_guards")
	b.fight(by, target, "SH")
	b.Do("to Viper's Bite")
	b.ExpectTold("Citadel Guards (d5) takes a poison marker")

	b, by, _ = duel(t, "reanimates", "citadel_guards")
	b.raiseDead(by, at("f5"))
	b.ExpectTold("Reanimates (f5) is back at full health")
}
