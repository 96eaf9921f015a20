package blackrose

import (
	"strings"
	"testing"
)

func TestMageSentToTheCellMustLeaveIt(t *testing.T) {
	tb := newTable(t, "core")
	tb.rebuilt = tb.room("the_abyss").only()
	tb.activate(ann, "Explore to The Abyss", "takes the option (activate The Abyss)")
	want(tb, "in the Lodge", [2]bool{tb.placeOf(ann).isRoom(), tb.placeOf(bob).isRoom()}, [2]bool{true, false})
}

func TestTrapSpringsFromTheCell(t *testing.T) {
	tb := newTable(t, "core")
	tb.play(bob, 0, "shifting_nightmare", light)
	tb.put(modelID(bob), cellOf(bob))
	tb.do(ann, "walk 1", "Throne", "springs Shifting Nightmare")
	want(tb, "damage", tb.damageOn(ann), 3)
}

func TestIntrospectionLeavesTheCellWithoutItsMend(t *testing.T) {
	tb := newTable(t, "lands-of-hastur")
	tb.mages[ann].brand = 1
	tb.put(modelID(ann), cellOf(ann))
	want(tb, "a second Explore on offer", strings.Contains(tb.offered(ann), "room first"), false)
	tb.activate(ann, "Introspection to")
	want(tb, "in the Lodge", tb.placeOf(ann).isRoom(), true)
	want(tb, "damage and Brand", [2]int{tb.damageOn(ann), int(tb.mages[ann].brand)}, [2]int{})
}
