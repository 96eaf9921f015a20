package play

import (
	"testing"

	"github.com/augur/augur/scenarios/blackrose/internal/content"
	"github.com/augur/augur/sim/simtest"
)

func TestEventsSlideAndPayTheRose(t *testing.T) {
	tb := newTable(t, "core", "avatar=none")
	tb.showEvents("plain_first_toll", "plain_tithe", "plain_dark_unrest")
	tb.slideEvents()
	tb.expectPoints(0, 0, 0, 1)
	tb.EventDecks[0] = Supply{}
	tb.EventDecks[0].Cards.Push(tb.row(content.EventTable, "plain_dark_unrest"))
	tb.drawRoundEvent()
	simtest.Equal(t, "the Crown, to the drawer on the First Mage's right", tb.Crown, cat)
	simtest.Equal(t, "first slot", tb.EventBoard[0], tb.row(content.EventTable, "plain_dark_unrest")+1)
	tb.expectPoints(0, 0, 0, 2)
	tb.applyEvents(content.ActionEvent)
	tb.settle()
	tb.do(ann, "target room crypt; use")
	tb.expectPoints(1, 0, 0, 2)
	simtest.Equal(t, "the toll", tb.damageOn(ann), 1)
	tb.ExpectRules(content.RuleEvent)
}
