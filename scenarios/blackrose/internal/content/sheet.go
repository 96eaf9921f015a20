package content

import (
	"strings"

	"github.com/augur/augur/sim/spec"
)

// Sheet declares the game. The root package gives it its files.
var Sheet = &spec.Sheet{Name: "black-rose", Title: "Black Rose Wars: Rebirth", Presets: presets}

var presets = []spec.Preset{
	{Name: "core", Title: "The core game against the Possessed"},
	{Name: "no-avatar", Title: "The core game without an Avatar",
		Set: []spec.Given{{ID: "avatar", Value: "none", Source: spec.Sourced, Cite: citeCore}}},
	{Name: "cacus", Title: "The core game against Cacus", Expansion: true,
		Set: printed("Avatar: Cacus", "avatar=cacus",
			"avatar.cacus.health=11", "avatar.cacus.strength=3", "avatar.cacus.speed=3")},
	legendary("Strands of Destiny", []spec.Given{mentionOf("avatar_cubes"),
		{ID: "mention.ties", Value: "full", Source: spec.Assumed,
			Cite: citeRotas + " pays all who have the most; the core ranking rule would cut a tie"}},
		"slot.second_moon=8", "slot.third_moon=21", "slot.black_rose=31",
		"avatar=parcae", "avatar.parcae.health=10", "avatar.parcae.strength=1", "avatar.parcae.speed=2",
		"rooms=ludus_arena", "rooms.rebuilt=the_abyss mirrors_room oracle_room",
		"rules=opening_fate astral_conjunction astral_recovery fortuitous_event ancient_memories quest_change",
		"mention.first=4", "mention.second=2", "mention.others=1"),
	legendary("Damned Souls", []spec.Given{mentionOf("fewest_trophies")},
		"slot.second_moon=8", "slot.third_moon=16", "slot.black_rose=32",
		"avatar=anubis", "avatar.anubis.health=11", "avatar.anubis.strength=2", "avatar.anubis.speed=2",
		"rooms=sanctuary_of_anubis", "rules=sepulcher", "mention.first=2"),
	legendary("Equivalent Exchange", []spec.Given{mentionOf("trophies_lost")},
		"slot.second_moon=7", "slot.third_moon=19", "slot.black_rose=31",
		"avatar=rubedo", "avatar.rubedo.health=11", "avatar.rubedo.strength=2", "avatar.rubedo.speed=2",
		"rooms=altar_of_madness", "rules=quintessence mercy", "mention.first=3"),
	legendary("Abyss of Hel", []spec.Given{mentionOf("avatar_cubes")},
		"slot.second_moon=5", "slot.third_moon=20", "slot.black_rose=33",
		"avatar=odin", "avatar.odin.health=11", "avatar.odin.strength=2", "avatar.odin.speed=2",
		"rooms=abyss_of_hel", "rules=animal_instinct hunter", "mention.first=5"),
	legendary("Lands of Hastur", nil,
		"slot.second_moon=5", "slot.third_moon=14", "slot.black_rose=33",
		"avatar=hastur", "avatar.hastur.health=13", "avatar.hastur.strength=1", "avatar.hastur.speed=3",
		"rooms.opposite_throne=skulls_throne", "rooms.rebuilt=throne_room skulls_throne",
		"rules=chosen_one enlightenment quest_change", "mention.per_brand=2"),
	legendary("Nirvana", []spec.Given{mentionOf("avatar_cubes")},
		"slot.second_moon=7", "slot.third_moon=19", "slot.black_rose=33",
		"avatar=devi", "avatar.devi.health=10", "avatar.devi.strength=3", "avatar.devi.speed=1",
		"rooms=zen_garden", "rules=free_will death_and_rebirth", "mention.first=3", "mention.per_duality=1"),
}

func legendary(title string, readings []spec.Given, settings ...string) spec.Preset {
	return spec.Preset{Name: strings.ReplaceAll(spec.ID(title), "_", "-"), Title: title, Expansion: true,
		Set: append(printed("Legendary Scenario: "+title, settings...), readings...)}
}

func printed(section string, settings ...string) []spec.Given {
	given := make([]spec.Given, len(settings))
	for i, setting := range settings {
		id, value, _ := strings.Cut(setting, "=")
		given[i] = spec.Given{ID: id, Value: value, Source: spec.Printed, Cite: citeRotas + ", " + section}
	}
	return given
}

func mentionOf(count string) spec.Given {
	return spec.Given{ID: "mention.count", Value: count, Source: spec.Assumed, Cite: citeIcon}
}
