package blackrose

import (
	"slices"
	"testing"

	"github.com/augur/augur/sim"
)

func TestCommandsAndReactions(t *testing.T) {
	tb := newTable(t, "core")
	tb.stackCommand("Recovery I")
	tb.do(ann, "aim mage; damage 4", "Possessed")
	want(tb, "damage after ignoring 3", tb.damageOn(tb.rose), 1)
	want(tb, "the Rose's instability", tb.rooms[centre].instability.of[tb.rose], 3)
	want(tb, "Commands played", tb.commandsPlayed, 1)
	for a := range tb.rose {
		tb.mages[a].tokens = 0
	}
	tb.pushJob(jobActionPhase, ann)
	tb.settle()
	want(tb, "the Avatar's activations", tb.activations[0], 2)
	tb.wantFired("reaction", "command")
}

func TestPrioritiesAndTheCrown(t *testing.T) {
	tb := newTable(t, "core")
	tb.wound(modelID(bob), 2)
	tb.wound(modelID(cat), 2)
	tb.points[bob] = 1
	tb.command("choose 1; damage 1")
	want(tb, "most damage, then most points", tb.damageOn(bob), 3)
	want(tb, "asked the Crown", tb.rec.Fired(ruleCrownPicks), false)
	tb.points[cat] = 1
	tb.command("choose 2; damage 2", "Seat 3")
	want(tb, "the Crown's pick", tb.damageOn(cat), 4)
	tb.wantFired("choice_of_the_crown")
}

func TestAvatarShedsJinxesAndUmbras(t *testing.T) {
	tb := newTable(t, "core")
	tb.do(ann, "aim mage; jinx hourglass_of_seth; attach umbra; attach umbra", "Possessed")
	tb.refresh()
	want(tb, "Umbras left", (tb.inPlay & attachedModels).Len(), 1)
	tb.refresh()
	want(tb, "Jinxes left", tb.mages[tb.rose].jinxes, 0)
	tb.wantFired("avatar_sheds")
}

func TestAvatarConvertsTheRightmostCube(t *testing.T) {
	tb := newTable(t, "core")
	tb.fill(centre, 3, 1)
	tb.command("convert_instability 2")
	want(tb, "cubes", tb.rooms[centre].instability.of, [actors]uint8{2, 0, 0, 2})
}

func TestCommandIsASpell(t *testing.T) {
	for _, c := range []struct {
		protection, name string
		damage           int
	}{{"earth_totem", "Earth Totem", 0}, {"persecution", "Persecution", 0}, {"shifting_nightmare", "nothing", 3}} {
		tb := newTable(t, "core")
		tb.play(bob, 0, c.protection, light)
		tb.stackCommand("Blast I")
		tb.commandDecks[0].Insert(tb.commandDecks[0].Len()-1, tb.row(commandTable, "possessed_1_quest"))
		if tb.playCommand(); c.damage == 0 {
			tb.script = []string{"springs " + c.name}
		}
		tb.settle()
		want(tb, c.protection+": damage on its holder and on another", [2]int{tb.damageOn(bob), tb.damageOn(cat)}, [2]int{c.damage, 3})
	}
}

func TestReactionToDamageComesAfterIt(t *testing.T) {
	tb := newTable(t, "damned-souls")
	tb.stackCommand("Curse I")
	tb.wound(modelID(ann), 0, 9)
	tb.wound(tb.rules.avatarModel, 2)
	tb.do(ann, "aim mage; damage 2", "Anubis")
	want(tb, "damage on Anubis, once Pledge has healed 2", tb.models[tb.rose].damage.of[ann], 2)
	want(tb, "the attacker's place", tb.placeOf(ann), cellOf(ann))
	events := tb.rec.Events()
	hit := slices.IndexFunc(events, func(e sim.Event) bool { return e.Kind == "damage" })
	want(tb, "the first damage", events[hit].Text, "Anubis takes 2 damage from Seat 1, now 4 of 11")
}

func TestReactionAnswersTheMageBehindAnEvocation(t *testing.T) {
	tb := newTable(t, "core")
	tb.stackCommand("Grasp I")
	tb.do(ann, "summon cadaver; target summoned; activate", "go for The Possessed")
	want(tb, "the Rose's Trophies of its controller", tb.mages[tb.rose].trophies[ann], 1)
}

func TestIdleValues(t *testing.T) {
	for preset, idle := range map[string]map[string]bool{
		"damned-souls": {"commands.effect_cards": true, "commands.extra_damage": true, "evocation.vitnir": true, "dominion.uses_command": false},
		"abyss-of-hel": {"commands.effect_cards": false, "commands.token_cards": false, "evocation.vitnir": false, "duality.drain_always": true},
		"cacus":        {"avatar.enraged_cacus": false, "dominion.uses_command": true, "events.extra_points": true},
	} {
		tb := newTable(t, preset)
		for id, wanted := range idle {
			want(tb, preset+": "+id+" idle", slices.Contains(tb.rules.schema.Idle, id), wanted)
		}
	}
}
