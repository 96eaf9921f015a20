package kit

import (
	"slices"
	"testing"
)

func TestAWideSetSpansItsWords(t *testing.T) {
	var set WideSet[uint8]
	for _, item := range []uint8{255, 64, 0, 63, 130} {
		if !set.Add(item) || set.Add(item) {
			t.Errorf("%d is not new exactly once", item)
		}
	}
	set.Remove(130)
	if got := slices.Collect(set.All); !slices.Equal(got, []uint8{0, 63, 64, 255}) || set.Has(128) {
		t.Errorf("the set holds %v", got)
	}
}
