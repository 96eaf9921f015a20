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
		"slot.third_moon=7":                                        "must rise strictly",
		"slot.black_rose=19":                                       "must rise strictly",
		"slot.black_rose=36":                                       "off the track",
		"players=6":                                                "avatar=none",
		"players=1 avatar=none":                                    "needs 2 to 6",
		"schools=hex,hex":                                          "twice",
		"rooms.rebuilt=ludus_arena":                                "not in the Lodge",
		"room.forge.replaces=garden":                               "it needs 19",
		"avatar.priority_1=nearest":                                "starts with mage or room",
		"avatar=cacus avatar.cacus.commands=anubis":                "has no priority",
		"spell.torment.light=chaos":                                "must be one trigger",
		"mage.saba.personal=torment":                               "not a Personal Spell",
		"spell.frenzy.light=damage,3":                              "nothing is aimed at",
		"spell.frenzy.light=aim,mage;remove":                       "the target is a mage",
		"spell.frenzy.light=ignore,2":                              "only at hit",
		"spell.torment.light=at,clean_up(gain,1)":                  "never comes",
		"jinx.slowness.effect=when,self,lost(gain,1)":              "happens only to an evocation",
		"evocation.totem.ability=when,self,solves(gain,1)":         "happens only to a mage",
		"quest.magus.task=when,foe,enters":                         "only by what its holder does",
		"command.devi_1_centre.reaction=when,foe,enters(damage,1)": "only what happens to the Avatar",
		"special_rule.worship.effect=at,clean_up(gain,1)":          "each seat",
		"mention.count=tally,embers":                               "nothing adds to",
		"event.tithe.effect=draw,1":                                "the Rose has no cards",
		"mention.count=gain,1":                                     "give one count",
		"layout.core.map=*,*":                                      "no room of this Lodge",
		"layout.core.map=centre":                                   "draw 19",
		"layout.core.cells_4=abcz":                                 "no Cell Z",
		"layout.core.cells_4=aabc":                                 "4 different letters",
	} {
		_, err := Compile(simtest.Scenario(t, Sheet, "nirvana", strings.Fields(set)...))
		if err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%s: got %v, want %q", set, err, cause)
		}
	}
}
