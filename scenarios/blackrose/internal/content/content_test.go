package content

import (
	"os"
	"strings"
	"testing"

	"github.com/augur/augur/sim/simtest"
)

func TestBadScenariosAreRefused(t *testing.T) {
	Sheet.Files = os.DirFS("../..")
	for set, cause := range map[string]string{
		"slot.third_moon=7":                         "must rise strictly",
		"slot.black_rose=19":                        "must rise strictly",
		"slot.black_rose=36":                        "off the track",
		"players=6":                                 "avatar=none",
		"players=1 avatar=none":                     "needs 2 to 6",
		"schools=hex,hex":                           "twice",
		"rooms.rebuilt=ludus_arena":                 "not in the Lodge",
		"room.forge.replaces=garden":                "it needs 19",
		"avatar.priority_1=nearest":                 "starts with mage or room",
		"avatar=cacus avatar.cacus.commands=anubis": "has no priority",
		"spell.torment.light=chaos":                 "must be one trigger",
		"mage.saba.personal=torment":                "not a Personal Spell",
	} {
		_, err := Compile(simtest.Scenario(t, Sheet, "nirvana", strings.Fields(set)...))
		if err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%s: got %v, want %q", set, err, cause)
		}
	}
}
