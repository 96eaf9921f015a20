package play

import (
	"testing"

	"github.com/augur/augur/scenarios/blackrose/internal/board"
	"github.com/augur/augur/scenarios/blackrose/internal/content"
	"github.com/augur/augur/sim/simtest"
)

func TestLodgeGeometry(t *testing.T) {
	tb := newTable(t, "core")
	simtest.Equal(t, "the Throne's distance from the centre", tb.Distance(centre, tb.Throne), 1)
	simtest.Equal(t, "rooms within 2 of the centre", tb.Within(centre, 2).Len(), 19)
	simtest.Equal(t, "of them in a straight row", tb.InRow(centre, 2).Len(), 13)
	simtest.Equal(t, "exits of a Cell", tb.Within(board.Cell(ann), 1).Len(), 2)

	tb = newTable(t, "lands-of-hastur")
	skulls := tb.Opposite(tb.Throne)
	simtest.Equal(t, "the room opposite the Throne", tb.placeName(skulls), "Skulls' Throne")
	simtest.Equal(t, "rebuilt rooms", tb.Rebuilt, skulls.Room()|tb.Throne.Room())
	simtest.Equal(t, "purple rooms", tb.OfColour[content.Purple].Len(), 3)
}

func TestAvatarParameters(t *testing.T) {
	tb := newTable(t, "cacus", "avatar.health=7", "avatar.strength=5", "avatar.priority_1=mage least_damage")
	simtest.Equal(t, "Health", tb.Health(tb.AvatarModel), 7)
	simtest.Equal(t, "enraged Strength", tb.OtherAvatar.Strength, 6)
	tb.wound(ModelID(ann), 0, 1)
	tb.wound(ModelID(cat), 0, 1)
	tb.command("choose 1; damage 1 per strength")
	simtest.Equal(t, "damage on the least hurt", tb.damageOn(bob), 5)

	tb = newTable(t, "core", "avatar=hastur")
	simtest.Equal(t, "Health from the table", tb.Health(tb.AvatarModel), 13)
}
