package facts

import (
	"github.com/augur/augur/scenarios/blackrose/internal/content"
	"github.com/augur/augur/scenarios/blackrose/internal/play"
)

// plannedRoomChance is the percentage of plans that are taken to end in the room that a task needs.
const plannedRoomChance = 40

// progress forecasts what something that the deciding mage does is worth to their Quests and Jinxes, and
// by the rules.
func (d *Describer) progress(kind content.HappeningKind, room place, tags content.Tags, amount int) {
	if d.awaited&(1<<kind) != 0 {
		d.progressOnTasks(kind, room, tags, amount)
	}
}

func (d *Describer) progressOnTasks(kind content.HappeningKind, room place, tags content.Tags, amount int) {
	mage := &d.Mages[d.me]
	// A summons sets rules off in gainEvocation, which knows its kind.
	if d.RulesAwait.Has(kind) && kind != content.OnSummons {
		g := d.own
		d.setOff(&g, &play.Happening{Kind: kind, Subject: g.Self, Other: play.NoModel, Actor: d.me, Room: room, Tags: tags,
			Amount: uint8(amount)})
	}
	if d.watched.Has(kind) {
		g := d.own
		d.provokeByDeed(&g, kind, room, tags, amount)
	}
	if !d.planning && !mage.Tasks.MayBeMetBy(kind, room) && !d.ChainsAwait.Has(kind) {
		return
	}
	if room.IsRoom() {
		tags |= d.RoomCard(room).Colour.Tag()
	}
	h := &play.Happening{Kind: kind, Subject: modelID(d.me), Other: play.NoModel, Actor: d.me, Room: room, Tags: tags,
		Amount: uint8(amount)}
	for i := range mage.Quests.Len() {
		if held := mage.Quests.Ref(i); !held.Completed && d.Quests[held.Card].Task.Awaits.Has(kind) {
			quest := &d.Quests[held.Card]
			if share := d.shareOfTask(&quest.Task, h); share > 0 {
				d.addHundredths(QuestPoints, share*quest.Points/int(quest.Times-held.Cubes))
			}
		}
	}
	for row := range mage.Jinxes.All {
		if jinx := &d.Jinxes[row]; jinx.Task.Awaits.Has(kind) {
			d.addHundredths(JinxesShed, d.shareOfTask(&jinx.Task, h)/int(jinx.Slots))
		}
	}
	for i := range d.ChainQuests {
		if !d.ChainsEnded.Has(uint8(i)) && d.Chains[i][d.me] == 0 {
			d.addHundredths(QuestPoints, d.shareOfTask(&d.ChainQuests[i].Task, h))
		}
	}
}

// shareOfTask returns, in percent, how much of a task a happening does. In a plan, the room is unknown.
func (d *Describer) shareOfTask(task *content.Task, h *play.Happening) int {
	for i := range task.Triggers {
		t := &task.Triggers[i]
		percent, wanted := whole, t.Tags
		roomUnknown := d.planning && (t.Room != content.Anywhere || wanted&content.ColourTags != 0)
		if roomUnknown {
			wanted &^= content.ColourTags
		}
		switch {
		case t.Kind != h.Kind || !wanted.MetBy(h.Tags):
			continue
		case roomUnknown:
			percent = plannedRoomChance
		case t.Revealed > 0:
			// Each matching spell is a part of the task, and the larger the more there already are.
			percent /= max(1, int(t.Revealed)-d.Showing(h.Actor, t.Tags&content.ElementTags, 0, d.shownFrom(d.me)))
		}
		if (roomUnknown || d.InNamedRoom(t, h.Room)) && d.Fits(t, h, h.Actor, h.Subject, h.Subject) {
			return percent
		}
	}
	return 0
}
