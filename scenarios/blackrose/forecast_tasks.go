package blackrose

import "math/bits"

// progress forecasts what something that the deciding mage does is worth to their Quests and Jinxes. In a plan, the room is unknown.
func (fc *forecast) progress(kind happeningKind, room place, t tags, amount int) {
	if fc.outlook.awaited>>kind&1 != 0 {
		fc.progressOn(kind, room, t, amount)
	}
}

func (fc *forecast) progressOn(kind happeningKind, room place, t tags, amount int) {
	r, a := fc.rules, fc.outlook.me
	sheet := &fc.mages[a]
	if !fc.planning && !sheet.awaits(kind, room) && !r.chainsHear.has(kind) {
		return
	}
	if room.isRoom() {
		t |= fc.roomCard(room).colour.tag()
	}
	h := &happening{kind: kind, subject: modelID(a), other: noModel, actor: a, room: room, tags: t, amount: uint8(amount)}
	for i := range sheet.quests.Len() {
		if q := sheet.quests.Ref(i); !q.completed && r.quests[q.card].task.hears.has(kind) {
			card := &r.quests[q.card]
			fc.addHundredths(factQuestPoints, int(int32(fc.chanceToMeet(&card.task, h)*card.points)/int32(card.times-q.cubes)))
		}
	}
	for rest := sheet.jinxes; rest != 0; rest &= rest - 1 {
		if jinx := &r.jinxes[bits.TrailingZeros16(rest)]; jinx.task.hears.has(kind) {
			fc.addHundredths(factJinxesShed, int(int32(fc.chanceToMeet(&jinx.task, h))/int32(jinx.slots)))
		}
	}
	for i := range r.chainQuests {
		if fc.chainsEnded>>i&1 == 0 && fc.chains[i][a] == 0 {
			fc.addHundredths(factQuestPoints, fc.chanceToMeet(&r.chainQuests[i].task, h))
		}
	}
}

// plannedRoomChance is the percentage of plans that are taken to end in the room that a task needs.
const plannedRoomChance = 40

// chanceToMeet returns, in percent, how much of a task a happening does.
func (fc *forecast) chanceToMeet(task *task, h *happening) int {
	for i := range task.triggers {
		t := &task.triggers[i]
		percent, wanted := 100, t.tags
		roomless := fc.planning && (t.room != anywhere || wanted&colourTags != 0)
		if roomless {
			wanted &^= colourTags
		}
		switch {
		case t.kind != h.kind || !wanted.metBy(h.tags):
			continue
		case roomless:
			percent = plannedRoomChance
		case t.shown > 0:
			// Each matching spell is a part of the task, and the larger the more there already are.
			percent /= max(1, int(t.shown)-fc.showing(h.actor, t.tags&elementTags, 0, fc.visible()))
		}
		if (roomless || fc.inNamedRoom(t, h.room)) && fc.fits(t, h, h.actor, h.subject, noModel) {
			return percent
		}
	}
	return 0
}
