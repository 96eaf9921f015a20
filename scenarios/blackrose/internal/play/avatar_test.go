package play

import (
	"slices"
	"testing"

	"github.com/augur/augur/scenarios/blackrose/internal/board"
	"github.com/augur/augur/scenarios/blackrose/internal/content"
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/simtest"
)

func TestCommandsAndReactions(t *testing.T) {
	tb := newTable(t, "core")
	tb.stackCommand("Recovery I")
	tb.do(ann, "aim mage; damage 4", "Possessed")
	simtest.Equal(t, "damage after ignoring 3", tb.damageOn(tb.Rose), 1)
	simtest.Equal(t, "the Rose's instability", tb.Rooms[centre].Instability.Of[tb.Rose], 3)
	simtest.Equal(t, "Commands played", tb.commandsPlayed, 1)
	for a := range tb.Rose {
		tb.Mages[a].Tokens = 0
	}
	tb.pushFor(stepActionPhase, ann)
	tb.settle()
	simtest.Equal(t, "the Avatar's activations", tb.activations[0], 2)
	tb.ExpectRules(content.RuleReaction, content.RuleCommand)
}

func TestPrioritiesAndTheCrown(t *testing.T) {
	tb := newTable(t, "core")
	tb.wound(ModelID(bob), 2)
	tb.wound(ModelID(cat), 2)
	tb.Points[bob] = 1
	tb.command("choose 1; damage 1")
	simtest.Equal(t, "most damage, then most points", tb.damageOn(bob), 3)
	simtest.Equal(t, "asked the Crown", tb.Record.Fired(content.RuleCrownPicks), false)
	tb.Points[cat] = 1
	tb.command("choose 2; damage 2", "Seat 3")
	simtest.Equal(t, "the Crown's pick", tb.damageOn(cat), 4)
	tb.ExpectRules(content.RuleCrownPicks)
}

func TestAvatarShedsJinxesAndUmbras(t *testing.T) {
	tb := newTable(t, "core")
	tb.do(ann, "aim mage; jinx hourglass_of_seth; attach umbra; attach umbra", "Possessed")
	tb.refresh()
	simtest.Equal(t, "Umbras left", (tb.InPlay & AttachedModels).Len(), 1)
	tb.refresh()
	simtest.Equal(t, "Jinxes left", tb.Mages[tb.Rose].Jinxes, 0)
	tb.ExpectRules(content.RuleAvatarShed)
}

func TestAvatarConvertsTheRightmostCube(t *testing.T) {
	tb := newTable(t, "core")
	tb.fill(centre, 3, 1)
	tb.command("convert_instability 2")
	simtest.Equal(t, "cubes", tb.Rooms[centre].Instability.Of, [Actors]uint8{2, 0, 0, 2})
}

func TestCommandIsASpell(t *testing.T) {
	for _, c := range []struct {
		protection, name string
		damage           int
	}{{"earth_totem", "Earth Totem", 0}, {"persecution", "Persecution", 0}, {"shifting_nightmare", "nothing", 3}} {
		tb := newTable(t, "core")
		tb.play(bob, 0, c.protection, light)
		tb.stackCommand("Blast I")
		tb.CommandDecks[0].Insert(tb.CommandDecks[0].Len()-1, tb.row(content.CommandTable, "possessed_1_quest"))
		if tb.playCommand(); c.damage == 0 {
			tb.script = []string{"springs " + c.name}
		}
		tb.settle()
		simtest.Equal(t, c.protection+": damage on its holder and on another",
			[2]int{tb.damageOn(bob), tb.damageOn(cat)}, [2]int{c.damage, 3})
	}
}

func TestReactionToDamageComesAfterIt(t *testing.T) {
	tb := newTable(t, "damned-souls")
	tb.stackCommand("Curse I")
	tb.wound(ModelID(ann), 0, 9)
	tb.wound(tb.AvatarModel, 2)
	tb.do(ann, "aim mage; damage 2", "Anubis")
	simtest.Equal(t, "damage on Anubis, once Pledge has healed 2", tb.Models[tb.Rose].Damage.Of[ann], 2)
	simtest.Equal(t, "the attacker's place", tb.PlaceOf(ann), board.Cell(ann))
	events := tb.Record.Events()
	hit := slices.IndexFunc(events, func(e sim.Event) bool { return e.Kind == "damage" })
	simtest.Equal(t, "the first damage", events[hit].Text, "Anubis takes 2 damage from Seat 1, now 4 of 11")
}

func TestReactionAnswersTheMageBehindAnEvocation(t *testing.T) {
	tb := newTable(t, "core")
	tb.stackCommand("Grasp I")
	tb.do(ann, "summon cadaver; target summoned; activate", "go for The Possessed")
	simtest.Equal(t, "the Rose's Trophies of its controller", tb.Mages[tb.Rose].Trophies[ann], 1)
}

func TestIdleValues(t *testing.T) {
	for preset, idle := range map[string]map[string]bool{
		"damned-souls": {"commands.effect_cards": true, "commands.extra_damage": true, "evocation.vitnir": true,
			"dominion.uses_command": false},
		"abyss-of-hel": {"commands.effect_cards": false, "commands.token_cards": false, "evocation.vitnir": false,
			"duality.drain_always": true},
		"cacus": {"avatar.enraged_cacus": false, "dominion.uses_command": true, "events.extra_points": true},
	} {
		tb := newTable(t, preset)
		for id, wanted := range idle {
			simtest.Equal(t, preset+": "+id+" idle", slices.Contains(tb.stats.schema.Idle, id), wanted)
		}
	}
}
