package kit

import (
	"slices"
	"testing"
)

func TestLineTo(t *testing.T) {
	sameHexes := func(a, b []Hex) bool {
		return len(a) == len(b) && !slices.ContainsFunc(a, func(h Hex) bool { return !slices.Contains(b, h) })
	}
	for _, c := range []struct {
		to              Hex
		crossed, beside []Hex
	}{
		{to: Hex{1, 0}},
		{to: Hex{3, 0}, crossed: []Hex{{1, 0}, {2, 0}}},
		{to: Hex{1, 1}, beside: []Hex{{1, 0}, {0, 1}}},
		{to: Hex{2, 1}, crossed: []Hex{{1, 0}, {1, 1}}},
		{to: Hex{3, 1}, crossed: []Hex{{1, 0}, {2, 0}, {1, 1}, {2, 1}}},
		{to: Hex{2, 2}, crossed: []Hex{{1, 1}}, beside: []Hex{{1, 0}, {0, 1}, {2, 1}, {1, 2}}},
	} {
		for _, line := range []Line{Hex{}.LineTo(c.to), c.to.LineTo(Hex{})} {
			if !sameHexes(line.Crossed, c.crossed) || !sameHexes(slices.Concat(line.Beside[:]...), c.beside) ||
				len(line.Beside[0]) != len(line.Beside[1]) {
				t.Errorf("between the origin and %v: got %+v", c.to, line)
			}
		}
	}
}

func TestHeading(t *testing.T) {
	for to, want := range map[Hex][2]int{{1, 0}: {0, 0}, {3, 1}: {0, 0}, {1, 1}: {0, 5}, {-4, 2}: {3, 4}, {0, -3}: {2, 2}} {
		if got := (Hex{}).Heading(to); got != want {
			t.Errorf("heading to %v = %v, want %v", to, got, want)
		}
	}
}
