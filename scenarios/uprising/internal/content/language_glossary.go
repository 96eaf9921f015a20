package content

// glossary says the words of the patterns in English. A key may name the argument, as in "whom=any".
var glossary = map[string]string{
	"salt": "Salt", "plunder": "Plunder", "food": "Food", "empire": "the Empire", "chaos": "Chaos", "imperial": "Imperial",
	"might": "Might", "magic": "Magic", "leadership": "Leadership", "guile": "Guile", "archery": "Archery", "clash": "Clash",
	"skull": "Skull", "skulls": "Skulls", "shield": "Shield", "shields": "Shields", "bolt": "Bolt", "bolts": "Bolts",
	"feat": "Feat", "item": "Item", "items": "Items", "card": "Feat or Item", "cards": "Feats and Items",
	"starting_feats": "starting Feats", "quest": "Quest", "omens": "Omens", "threat": "Threat", "tokens": "Activation Tokens",
	"die=any": "any colour", "die=die": "any", "die=dice": "any", "die=blanks": "blank",

	"unit": "Unit", "units": "Units", "basic": "Basic Unit", "basics": "Basic Units", "elite": "Elite", "elites": "Elites",
	"archer": "Archer", "archers": "Archers", "rider": "Rider", "riders": "Riders", "warrior": "Warrior", "warriors": "Warriors",
	"in_reserve": "in the reserve", "in_graveyard": "in a Graveyard", "fallen": "fallen in this round",
	"market": "in the Market", "dealt": "face up", "in_deck": "in the deck", "discarded": "in the discards", "held": "in a hand",

	"garrison": "Garrison", "garrisons": "Garrisons", "skeleton": "Skeleton", "skeletons": "Skeletons", "curse": "Curse",
	"curses": "Curses", "legion": "Legion", "legions": "Legions", "horde": "Horde", "hordes": "Hordes", "nemesis": "Arch-Nemesis",
	"troop": "Garrison or Skeleton", "troops": "Garrisons or Skeletons", "imperial_forces": "Garrisons and Imperial Threat",
	"chaos_forces": "Skeletons and Chaos Threat", "haven": "Haven", "havens": "Havens", "wall": "Wall", "tower": "Tower",
	"walls": "Walls", "towers": "Towers",
	"heroes": "Heroes", "sea_tower": "Sea Tower", "capital": "Capital", "x_marked": "X-marked",
	"ice_waste": "Ice Waste", "woods": "Woods", "highlands": "Highlands", "marshes": "Marshes", "badlands": "Badlands",
	"fog_grave": "Fog Grave", "howling_white": "Howling White", "screaming_sea": "Screaming Sea",
	"a=market": "Market", "b=market": "Market", "c=market": "Market", "move": "Move", "trade": "Trade", "command": "Command",
	"explore": "Explore",

	"foe=imperial": "an Imperial enemy", "foe=chaos": "an enemy of Chaos", "foe=garrison": "Garrisons",
	"foe=skeleton": "Skeletons",
	"foe=legion":   "a Legion", "foe=horde": "a Horde", "foe=nemesis": "an Arch-Nemesis",

	"whom=legion": "a Legion", "whom=horde": "a Horde", "whom=any": "a Legion or Horde", "whom=legions": "every Legion",
	"whom=hordes": "every Horde", "whom=self": "this card", "whom=other": "another Legion or Horde",
	"whom=other_hordes": "every other Horde", "whom=fewest": "the Legion or Horde with the fewest tokens",
	"whom=others": "every other Legion and Horde", "whom=decks": "the next Legion and the next Horde",
	"whom=legion_deck": "the next Legion", "whom=horde_deck": "the next Horde",

	"where=capital": "on the Capital", "where=home": "on your home", "where=empty": "on an empty hex",
	"where=empty_no_x": "on an empty hex with no X", "where=no_x": "on a hex with no X",
	"where=unexplored": "on an empty unexplored hex", "where=with_others": "with other Skeletons",
	"where=sea_tower": "on a Sea Tower", "where=next_to_haven": "on an empty hex next to a Haven",
	"where=next_to_home": "next to your home", "where=next_to_sea_tower": "next to a Sea Tower",
	"where=fog_grave": "in Fog Grave", "where=howling_white": "in Howling White", "where=screaming_sea": "in Screaming Sea",
	"where=wastes": "in the Wastes", "where=fullest_haven": "on the Haven with the most Units",
	"where=nearest_empty": "on the nearest empty hex", "where=curse_by_haven": "on a Curse next to a Haven",
	"where=each_garrison": "on each Garrison hex but the Capital", "where=each_sea_tower": "on each Sea Tower",

	"when=badlands_archery": "Archery in Badlands", "when=target": "a Clash on a Legion's Target",
	"when=settlement": "a Clash on a Haven or Garrison", "roll=hero": "Hero",
}
