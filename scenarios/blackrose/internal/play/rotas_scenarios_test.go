package play

import (
	"strings"
	"testing"

	"github.com/augur/augur/scenarios/blackrose/internal/board"
	"github.com/augur/augur/scenarios/blackrose/internal/content"
	"github.com/augur/augur/sim/kit"
	"github.com/augur/augur/sim/simtest"
)

func TestFateTokens(t *testing.T) {
	tb := newTable(t, "strands-of-destiny", "command.*.trap=damage 2")
	simtest.Equal(t, "tokens at set-up", tb.Fate.Len(), 3)
	simtest.Equal(t, "rebuilt at set-up", tb.Rebuilt, tb.OfColour[content.Blue])
	tb.Fate = tb.Throne.Room()
	tb.do(ann, "walk 1", "Throne")
	simtest.Equal(t, "damage, cubes on the Parcae, tokens, Commands played", [...]int{tb.damageOn(ann),
		int(tb.Mages[ann].CubesOnAvatar), tb.Fate.Len(), int(tb.commandsPlayed)}, [...]int{2, 1, 0, 3})
	tb.fell(ModelID(ann), bob)
	simtest.Equal(t, "cubes after a defeat", [2]uint8{tb.Mages[ann].CubesOnAvatar, tb.Pools[ann]}, [2]uint8{0, 25})
	tb.expectSpecials("opening_fate", "trap_of_fate", "astral_conjunction", "astral_recovery")

	tb = newTable(t, "strands-of-destiny")
	tb.Points[bob] = 2
	tb.command("target here; avatar_effect; avatar_effect")
	tb.expectPoints(0, 2, 0, 1)
	simtest.Equal(t, "damage on the leader", tb.damageOn(bob), 2)
	tb.expectSpecials("fortuitous_event")
}

func TestAncientMemories(t *testing.T) {
	tb := newTable(t, "strands-of-destiny")
	tb.put(ModelID(ann), tb.room("oracle_room"))
	tb.at(content.OnStudy)
	simtest.Equal(t, "hands", [2]int{tb.Mages[ann].Hand.Len(), tb.Mages[bob].Hand.Len()}, [2]int{1, 0})
	tb.expectSpecials("ancient_memories")
}

func TestQuestChange(t *testing.T) {
	tb := newTable(t, "strands-of-destiny")
	tb.giveQuest(ann, tb.row(content.QuestTable, "bloody_sun"))
	simtest.Equal(t, "pending steps for a possible Quest", tb.Steps.Len(), 0)
	tb.giveQuest(bob, tb.row(content.QuestTable, "invisible_sun"))
	tb.settle("drops")
	simtest.Equal(t, "moon of the new Quest", tb.Quests[tb.Mages[bob].Quests.Top().Card].Moon, 0)
	tb.expectPoints(0, 0, 0, 0)
	tb.expectSpecials("quest_change")

	tb = newTable(t, "lands-of-hastur")
	tb.giveQuest(ann, tb.row(content.QuestTable, "persuasive_moon"))
	tb.giveQuest(ann, tb.row(content.QuestTable, "purple_star"))
	simtest.Equal(t, "Quests to change, for the one missing room", tb.Steps.Len(), 1)
}

func TestAvatarsReturnFromTheirCells(t *testing.T) {
	for _, c := range []struct {
		preset, set string
		rule        string
		commands    uint8
	}{
		{"strands-of-destiny", "players=3", "ineluctability", 1},
		{"cacus", "players=3", "hunt", 1},
		{"nirvana", "players=3", "dominion", 0},
		{"nirvana", "dominion.uses_command=true", "dominion", 1},
	} {
		tb := newTable(t, c.preset, c.set)
		tb.put(ModelID(bob), tb.Throne)
		tb.Points[bob], tb.commandsPlayed = 3, 0
		tb.put(tb.AvatarModel, board.Cell(tb.Rose))
		// Its Command is left unresolved, for it would move on.
		tb.avatarActivates()
		pending := tb.Steps.Len()
		for tb.announce(content.OnActivates, tb.Rose, 0, 0); tb.Steps.Len() > pending; {
			tb.takeStep()
		}
		simtest.Equal(t, c.preset+": room", tb.PlaceOf(tb.Rose),
			[]board.Place{centre, tb.Throne}[kit.OneIf(c.rule == "hunt")])
		simtest.Equal(t, c.preset+": Commands played", tb.commandsPlayed, c.commands)
		tb.expectSpecials(c.rule)
	}
}

func TestCacus(t *testing.T) {
	tb := newTable(t, "cacus")
	cacus := tb.AvatarModel
	simtest.Equal(t, "steps from the First Mage's Cell", tb.Distance(board.Cell(ann), tb.PlaceOf(tb.Rose)), 1)
	simtest.Equal(t, "Titan's Attack in the deck", tb.Forgotten.Index(tb.row(content.SpellTable, "titans_attack")), -1)
	tb.wound(cacus, 4, 4, 3)
	tb.fell(cacus, cat)
	simtest.Equal(t, "Forgotten spells",
		[...]int{tb.Mages[ann].Hand.Len(), tb.Mages[bob].Hand.Len(), tb.Mages[cat].Hand.Len()}, [...]int{1, 1, 0})
	tb.put(cacus, centre)
	tb.command("avatar_effect")
	simtest.Equal(t, "damage while enraged", tb.damageOn(ann), 4)
	tb.playCommand()
	tb.settle()
	tb.fell(cacus, cat)
	simtest.Equal(t, "Strength after the second defeat", tb.Strength(cacus), 3)
	tb.ExpectRules(content.RuleEnraged)
	tb.expectSpecials("eternal_struggle", "gigantomachia")
}

func TestAnubis(t *testing.T) {
	tb := newTable(t, "damned-souls")
	tb.do(ann, "aim mage; jinx slowness; damage 5", "Anubis")
	simtest.Equal(t, "Jinxes", tb.Mages[tb.Rose].Jinxes, 0)
	tb.command("choose 1; trophy")
	simtest.Equal(t, "damage after a Trophy", tb.damageOn(tb.Rose), 3)
	tb.command("each mage (trophy)")
	simtest.Equal(t, "Trophies after the fourth", tb.TrophiesOf(tb.Rose), 0)
	tb.expectPoints(0, 0, 0, 1)

	tb.command("target room crypt; summon pharaoh; target centre; repeat 3 (summon pharaoh)")
	simtest.Equal(t, "damage from the two Pharaohs here", tb.damageOn(bob), 4)
	tb.at(content.OnCleanUp)
	simtest.Equal(t, "instability",
		[2]uint8{tb.Rooms[centre].Instability.Total, tb.Rooms[tb.room("crypt")].Instability.Total}, [2]uint8{2, 1})
	tb.expectSpecials("scourge", "pledge", "judgment", "divine_sandstorm", "sepulcher")
}

func TestRubedo(t *testing.T) {
	tb := newTable(t, "equivalent-exchange")
	tb.wound(ModelID(ann), 0, 1)
	tb.command("convert_instability 1; each mage (convert_damage 1)")
	tb.expectPoints(0, 0, 0, 2)
	tb.Rebuilt = centre.Room()
	tb.command("convert_instability 1")
	tb.expectPoints(0, 0, 0, 3)
	tb.expectSpecials("mercy", "quintessence")
}

func TestVitnir(t *testing.T) {
	tb := newTable(t, "abyss-of-hel")
	for _, name := range []string{"Vitnir", "Hunted Vitnir", "Hunted Vitnir", "Irate Vitnir", "nothing"} {
		tb.do(ann, "aim evocation; remove; damage 3")
		simtest.Equal(t, "the Servant", tb.modelName(Servant), name)
	}
	simtest.Equal(t, "points, Champion Tokens, cubes on Odin", [...]int{int(tb.Points[ann]),
		int(tb.Mages[ann].ChampionTokens), int(tb.Mages[ann].CubesOnAvatar)}, [...]int{5, 5, 5})
	tb.pushEvocations(tb.Rose)
	tb.settle()
	simtest.Equal(t, "room and damage after its return", [2]int{int(tb.Models[Servant].Place), tb.damageOn(ann)},
		[2]int{int(tb.Throne), 0})
	tb.pushEvocations(tb.Rose)
	tb.settle()
	simtest.Equal(t, "damage on the Champion", tb.damageOn(ann), 3)
	tb.at(content.OnCleanUp)
	tb.expectPoints(7, 0, 0)
	tb.Mages[bob].ChampionTokens = 5
	tb.at(content.OnCleanUp)
	tb.expectPoints(7, 0, 0)
	tb.ExpectRules(content.RuleSubdued, content.RuleComeback)
	tb.expectSpecials("hunter", "eternal_glory")
}

func TestAnimalInstinct(t *testing.T) {
	tb := newTable(t, "abyss-of-hel")
	tb.wound(ModelID(ann), 0, 4)
	tb.do(ann, "summon cadaver; summon ursa")
	tb.expectPoints(1)
	simtest.Equal(t, "damage", tb.damageOn(ann), 1)
	tb.expectSpecials("animal_instinct")
}

func TestHastur(t *testing.T) {
	tb := newTable(t, "lands-of-hastur")
	simtest.Equal(t, "Introspection without a Brand", strings.Contains(tb.offered(ann), "Introspection"), false)
	tb.put(ModelID(cat), tb.Throne)
	tb.command("choose 1; avatar_effect; each mage range 0 (trauma 1)")
	simtest.Equal(t, "pool", tb.Pools[ann], 21)
	tb.at(content.OnCleanUp)
	simtest.Equal(t, "the Rose's Trophies", tb.TrophiesOf(tb.Rose), 2)
	tb.expectPoints(1, 0, 0, 0)

	tb.activate(ann, "Introspection")
	simtest.Equal(t, "after Mend 6 with 4 locked: damage, pool, Brand",
		[...]int{tb.damageOn(ann), int(tb.Pools[ann]), int(tb.Mages[ann].Brand)}, [...]int{2, 23, 0})

	tb.do(bob, "take_crown")
	tb.startReward()
	tb.settle("Introspection")
	simtest.Equal(t, "Brand and tokens after Enlightenment", [2]uint8{tb.Mages[bob].Brand, tb.Mages[bob].Tokens},
		[2]uint8{0, 2})
	tb.ExpectRules(content.RuleTrauma, content.RuleMend, content.RuleIntrospection)
	tb.expectSpecials("subdue", "chosen_one", "enlightenment")
}

func TestDevi(t *testing.T) {
	tb := newTable(t, "nirvana")
	tb.command("choose 1; avatar_effect")
	simtest.Equal(t, "Punishment with one token", strings.Contains(tb.offered(bob), "Punishment"), false)
	tb.command("choose 1; avatar_effect; avatar_effect")
	simtest.Equal(t, "tokens", tb.Mages[ann].Duality, 2)
	tb.wound(ModelID(bob), 0, 0, 1)
	tb.fill(centre, 0, 1)
	tb.activate(ann, "Punishment to Black Rose Room", "Seat 2", "Seat 2", "Absolution to Black Rose Room")
	simtest.Equal(t, "cubes on the victim and in the room",
		[2]uint8{tb.Models[bob].Damage.Of[ann], tb.Rooms[centre].Instability.Of[ann]}, [2]uint8{3, 2})

	tb.Mages[tb.Rose].Trophies = [Actors]uint8{2, 0, 1}
	tb.at(content.OnCleanUp)
	tb.expectPoints(0, 0, 0, 2)
	tb.fill(centre, 8)
	tb.rebuildRooms()
	tb.settle()
	tb.expectPoints(7, 0, 0, 4)

	tb.fell(ModelID(bob), ann)
	simtest.Equal(t, "tokens after a defeat", tb.Mages[bob].Duality, 0)
	tb.fell(tb.AvatarModel, cat, "holds 0")
	simtest.Equal(t, "tokens and cubes on Devi", [2]uint8{tb.Mages[cat].Duality, tb.Mages[cat].CubesOnAvatar},
		[2]uint8{0, 1})
	tb.ExpectRules(content.RulePunishment, content.RuleAbsolution)
	tb.expectSpecials("sacrifice", "worship", "free_will", "death_and_rebirth")
}
