package blackrose

import (
	"strings"
	"testing"

	"github.com/augur/augur/sim/kit"
)

func TestFateTokens(t *testing.T) {
	tb := newTable(t, "strands-of-destiny")
	want(tb, "tokens at set-up", tb.fate.len(), 3)
	want(tb, "rebuilt at set-up", tb.rebuilt, tb.ofColour[blue])
	tb.fate = tb.throne.only()
	tb.do(ann, "walk 1", "Throne")
	want(tb, "damage, cubes on the Parcae, tokens, Commands played", [...]int{tb.damageOn(ann), int(tb.mages[ann].marks), tb.fate.len(), int(tb.commandsPlayed)}, [...]int{2, 1, 0, 3})
	tb.fell(modelID(ann), bob)
	want(tb, "cubes after a defeat", [2]uint8{tb.mages[ann].marks, tb.pools[ann]}, [2]uint8{0, 25})
	tb.wantFired("opening_fate", "trap_of_fate", "astral_conjunction", "astral_recovery")

	tb = newTable(t, "strands-of-destiny")
	tb.points[bob] = 2
	tb.command("target here; avatar_effect; avatar_effect")
	tb.wantPoints(0, 2, 0, 1)
	want(tb, "damage on the leader", tb.damageOn(bob), 2)
	tb.wantFired("fortuitous_event")
}

func TestAncientMemories(t *testing.T) {
	tb := newTable(t, "strands-of-destiny")
	tb.put(modelID(ann), tb.room("oracle_room"))
	tb.ancientMemories(ann)
	tb.ancientMemories(bob)
	tb.settle()
	want(tb, "hands", [2]int{tb.mages[ann].hand.Len(), tb.mages[bob].hand.Len()}, [2]int{1, 0})
	tb.wantFired("ancient_memories")
}

func TestQuestChange(t *testing.T) {
	tb := newTable(t, "strands-of-destiny")
	tb.giveQuest(ann, tb.row(questTable, "bloody_sun"))
	want(tb, "pending steps for a possible Quest", tb.depth, 0)
	tb.giveQuest(bob, tb.row(questTable, "invisible_sun"))
	tb.settle("drops")
	want(tb, "moon of the new Quest", tb.rules.quests[tb.mages[bob].quests.Top().card].moon, 0)
	tb.wantPoints(0, 0, 0, 0)
	tb.wantFired("quest_change")

	tb = newTable(t, "lands-of-hastur")
	tb.giveQuest(ann, tb.row(questTable, "persuasive_moon"))
	tb.giveQuest(ann, tb.row(questTable, "purple_star"))
	want(tb, "Quests to change, for the one missing room", tb.depth, 1)
}

func TestAvatarsReturnFromTheirCells(t *testing.T) {
	for _, c := range []struct {
		preset, set, rule string
		commands          uint8
	}{
		{"strands-of-destiny", "players=3", "ineluctability", 1}, {"cacus", "players=3", "hunt", 1},
		{"nirvana", "players=3", "dominion", 0}, {"nirvana", "dominion.uses_command=true", "dominion", 1},
	} {
		tb := newTable(t, c.preset, c.set)
		tb.put(modelID(bob), tb.throne)
		tb.points[bob], tb.commandsPlayed = 3, 0
		tb.put(tb.rules.avatarModel, cellOf(tb.rose))
		tb.avatarActivates()
		want(tb, c.rule+": room", tb.placeOf(tb.rose), []place{centre, tb.throne}[kit.OneIf(c.rule == "hunt")])
		want(tb, c.rule+": Commands played", tb.commandsPlayed, c.commands)
		tb.wantFired(c.rule)
	}
}

func TestCacus(t *testing.T) {
	tb := newTable(t, "cacus")
	cacus := tb.rules.avatarModel
	want(tb, "steps from the First Mage's Cell", tb.rules.distance[cellOf(ann)][tb.placeOf(tb.rose)], 1)
	want(tb, "Titan's Attack in the deck", tb.forgotten.Index(tb.row(spellTable, "titans_attack")), -1)
	tb.wound(cacus, 4, 4, 3)
	tb.fell(cacus, cat)
	want(tb, "Forgotten spells", [...]int{tb.mages[ann].hand.Len(), tb.mages[bob].hand.Len(), tb.mages[cat].hand.Len()}, [...]int{1, 1, 0})
	tb.put(cacus, centre)
	tb.command("avatar_effect")
	want(tb, "damage while enraged", tb.damageOn(ann), 4)
	tb.playCommand()
	tb.settle()
	tb.fell(cacus, cat)
	want(tb, "Strength after the second defeat", tb.strength(cacus), 3)
	tb.wantFired("eternal_struggle", "gigantomachia", "enraged_cacus")
}

func TestAnubis(t *testing.T) {
	tb := newTable(t, "damned-souls")
	tb.do(ann, "aim mage; jinx slowness; damage 5", "Anubis")
	want(tb, "Jinxes", tb.mages[tb.rose].jinxes, 0)
	tb.command("choose 1; trophy")
	want(tb, "damage after a Trophy", tb.damageOn(tb.rose), 3)
	tb.command("each mage (trophy)")
	want(tb, "Trophies after the fourth", tb.trophiesOf(tb.rose), 0)
	tb.wantPoints(0, 0, 0, 1)

	tb.command("target room crypt; summon pharaoh; target centre; repeat 3 (summon pharaoh)")
	want(tb, "damage from the two Pharaohs here", tb.damageOn(bob), 4)
	tb.cleanUpRules()
	want(tb, "instability", [2]uint8{tb.rooms[centre].instability.total, tb.rooms[tb.room("crypt")].instability.total}, [2]uint8{2, 1})
	tb.wantFired("scourge", "pledge", "judgment", "divine_sandstorm", "sepulcher")
}

func TestRubedo(t *testing.T) {
	tb := newTable(t, "equivalent-exchange")
	tb.wound(modelID(ann), 0, 1)
	tb.command("convert_instability 1; each mage (convert_damage 1)")
	tb.wantPoints(0, 0, 0, 2)
	tb.rebuilt = centre.only()
	tb.command("convert_instability 1")
	tb.wantPoints(0, 0, 0, 3)
	tb.wantFired("mercy", "quintessence")
}

func TestVitnir(t *testing.T) {
	tb := newTable(t, "abyss-of-hel")
	for _, name := range []string{"Vitnir", "Hunted Vitnir", "Hunted Vitnir", "Irate Vitnir", "nothing"} {
		tb.do(ann, "aim evocation; remove; damage 3")
		want(tb, "the Servant", tb.modelName(servant), name)
	}
	want(tb, "points, Champion Tokens, cubes on Odin", [...]int{int(tb.points[ann]), int(tb.mages[ann].champion), int(tb.mages[ann].marks)}, [...]int{5, 5, 5})
	tb.pushEvocations(tb.rose)
	tb.settle()
	want(tb, "room and damage after its return", [2]int{int(tb.models[servant].place), tb.damageOn(ann)}, [2]int{int(tb.throne), 0})
	tb.pushEvocations(tb.rose)
	tb.settle()
	want(tb, "damage on the Champion", tb.damageOn(ann), 3)
	tb.refresh()
	tb.wantPoints(7, 0, 0)
	tb.mages[bob].champion = 5
	tb.refresh()
	tb.wantPoints(7, 0, 0)
	tb.wantFired("subdued", "comeback", "hunter", "eternal_glory")
}

func TestAnimalInstinct(t *testing.T) {
	tb := newTable(t, "abyss-of-hel")
	tb.wound(modelID(ann), 0, 4)
	tb.do(ann, "summon cadaver; summon ursa")
	tb.wantPoints(1)
	want(tb, "damage", tb.damageOn(ann), 1)
	tb.wantFired("animal_instinct")
}

func TestHastur(t *testing.T) {
	tb := newTable(t, "lands-of-hastur")
	want(tb, "Introspection without a Brand", strings.Contains(tb.offered(ann), "Introspection"), false)
	tb.put(modelID(cat), tb.throne)
	tb.command("choose 1; avatar_effect; each mage range 0 (trauma 1)")
	want(tb, "pool", tb.pools[ann], 21)
	tb.cleanUpRules()
	want(tb, "the Rose's Trophies", tb.trophiesOf(tb.rose), 2)
	tb.wantPoints(1, 0, 0, 0)

	tb.activate(ann, "Introspection")
	want(tb, "after Mend 6 with 4 locked: damage, pool, Brand", [...]int{tb.damageOn(ann), int(tb.pools[ann]), int(tb.mages[ann].brand)}, [...]int{2, 23, 0})

	tb.do(bob, "take_crown")
	tb.settleRewards()
	tb.settle("Introspection")
	want(tb, "Brand and tokens after Enlightenment", [2]uint8{tb.mages[bob].brand, tb.mages[bob].tokens}, [2]uint8{0, 2})
	tb.wantFired("trauma", "subdue", "chosen_one", "mend", "introspection", "enlightenment")
}

func TestDevi(t *testing.T) {
	tb := newTable(t, "nirvana")
	tb.command("choose 1; avatar_effect")
	want(tb, "Punishment with one token", strings.Contains(tb.offered(bob), "Punishment"), false)
	tb.command("choose 1; avatar_effect; avatar_effect")
	want(tb, "tokens", tb.mages[ann].duality, 2)
	tb.wound(modelID(bob), 0, 0, 1)
	tb.fill(centre, 0, 1)
	tb.activate(ann, "Punishment to Black Rose Room", "Seat 2", "Seat 2", "Absolution to Black Rose Room")
	want(tb, "cubes on the victim and in the room", [2]uint8{tb.models[bob].damage.of[ann], tb.rooms[centre].instability.of[ann]}, [2]uint8{3, 2})

	tb.mages[tb.rose].trophies = [actors]uint8{2, 0, 1}
	tb.cleanUpRules()
	tb.wantPoints(0, 0, 0, 2)
	tb.fill(centre, 8)
	tb.rebuildRooms()
	tb.wantPoints(7, 0, 0, 4)

	tb.fell(modelID(bob), ann)
	want(tb, "tokens after a defeat", tb.mages[bob].duality, 0)
	tb.fell(tb.rules.avatarModel, cat, "holds 0")
	want(tb, "tokens and cubes on Devi", [2]uint8{tb.mages[cat].duality, tb.mages[cat].marks}, [2]uint8{0, 1})
	tb.wantFired("punishment", "absolution", "sacrifice", "worship", "free_will", "death_and_rebirth")
}

func TestAvatarParameters(t *testing.T) {
	tb := newTable(t, "cacus", "avatar.health=7", "avatar.strength=5", "avatar.priority_1=mage least_damage")
	want(tb, "Health", tb.health(tb.rules.avatarModel), 7)
	want(tb, "enraged Strength", tb.rules.avatarCards[1].strength, 6)
	tb.wound(modelID(ann), 0, 1)
	tb.wound(modelID(cat), 0, 1)
	tb.command("choose 1; damage 1 per strength")
	want(tb, "damage on the least hurt", tb.damageOn(bob), 5)

	tb = newTable(t, "core", "avatar=hastur")
	want(tb, "Health from the table", tb.health(tb.rules.avatarModel), 13)
}
