package play

import "testing"

func TestReplaySaysWhyNothingHappened(t *testing.T) {
	s := cardScene(t, "area 1, 1 hit at 5+; push nearest 1")
	s.put(sofia, 6, 3)
	s.put(valerio, 6, 2)
	s.draw()
	for _, line := range []string{"Enchantment: (the Prey attacks every Hero within 1", "Nobody is in the area",
		"Sofia is not pushed", "x,y 0 1 2"} {
		s.ExpectTold(line)
	}
}
