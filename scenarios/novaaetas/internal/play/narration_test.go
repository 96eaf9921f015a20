package play

import "testing"

func TestReplaySaysWhyNothingHappened(t *testing.T) {
	s := cardScene(t, "area 1, 1 hit at 5+; push nearest 1")
	s.put(sofia, 6, 3)
	s.put(valerio, 6, 2)
	s.draw()
	for _, line := range []string{"Enchantment: the Prey attacks every Hero within 1", "Nobody is in the area",
		"Sofia is not pushed", "x,y 0 1 2"} {
		s.ExpectTold(line)
	}
}

func TestReplayAccountsForEveryHitAndStatus(t *testing.T) {
	s := cardScene(t, "area 1, 4 hits at 5+ push 1 status poisoned")
	s.activate(valerio)
	s.put(ThePrey, 6, 8)
	s.put(valerio, 7, 8) // a Bush is behind him
	s.defends(valerio, 1, 2, 3, 4)
	s.draw()
	s.holds(valerio, 2)
	s.knockOut(sofia)
	for _, line := range []string{"Valerio is Shielded", "Valerio is no longer Shielded",
		"Valerio's armour takes 1 and can take 0 more", "the square behind is not free",
		"2 Valerio, Wounds 2, Threat 0, Poisoned", "Sofia is KO"} {
		s.ExpectTold(line)
	}
}
