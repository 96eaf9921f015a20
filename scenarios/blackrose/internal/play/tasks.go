package play

import (
	"slices"

	"github.com/augur/augur/scenarios/blackrose/internal/board"
	"github.com/augur/augur/scenarios/blackrose/internal/content"
	"github.com/augur/augur/sim"
)

// Tasks sums up what a mage's active Quests and Jinxes wait for.
type Tasks struct {
	// Kinds holds all of it, anywhere what counts in any place, and InSomeRooms what counts only in the rooms.
	Kinds, anywhere, InSomeRooms content.HappeningSet
	// QuestRooms holds those of the rooms that Quests name.
	rooms, QuestRooms board.RoomSet
	// CountSpells is set if a task wants several revealed spells.
	CountSpells bool
}

// MayBeMetBy is false for a happening that can meet none of the tasks.
func (t *Tasks) MayBeMetBy(kind content.HappeningKind, room board.Place) bool {
	return t.anywhere.Has(kind) || t.InSomeRooms.Has(kind) && t.rooms.Has(room)
}

// noteTasks follows any change to a mage's Quests or Jinxes.
func (g *Game) noteTasks(a sim.Actor) {
	mage := &g.Mages[a]
	mage.Tasks = Tasks{}
	for i := range mage.Quests.Len() {
		if q := mage.Quests.At(i); !q.Completed {
			g.noteTask(&mage.Tasks, &g.Quests[q.Card].Task)
		}
	}
	mage.Tasks.QuestRooms = mage.Tasks.rooms
	for jinx := range mage.Jinxes.All {
		g.noteTask(&mage.Tasks, &g.Jinxes[jinx].Task)
	}
}

func (g *Game) noteTask(tasks *Tasks, task *content.Task) {
	tasks.Kinds |= task.Awaits
	for i := range task.Triggers {
		trigger := &task.Triggers[i]
		tasks.CountSpells = tasks.CountSpells || trigger.Revealed > 0
		if rooms := g.roomsFor(trigger, board.AllRooms); rooms == board.AllRooms {
			tasks.anywhere.Add(trigger.Kind)
		} else {
			tasks.InSomeRooms.Add(trigger.Kind)
			tasks.rooms |= rooms
		}
	}
}

// roomsFor returns the rooms in which a task can be met, where instability goes only into the ruined ones.
func (g *Game) roomsFor(trigger *content.Trigger, ruined board.RoomSet) board.RoomSet {
	rooms := board.AllRooms
	if trigger.Tags&content.ColourTags != 0 {
		rooms = g.roomsColoured(trigger.Tags)
	}
	if trigger.Room != content.Anywhere {
		rooms &= g.RoomNamed(uint8(trigger.Room)).Room()
	}
	if trigger.Kind == content.OnPlaces || trigger.Kind == content.OnUnsettles {
		rooms &= ruined
	}
	return rooms
}

// Feasible reports whether the Lodge has the rooms that a Quest needs.
func (g *Game) Feasible(quest uint8, ruined board.RoomSet) bool {
	return slices.ContainsFunc(g.Quests[quest].Task.Triggers,
		func(trigger content.Trigger) bool { return g.roomsFor(&trigger, ruined) != 0 })
}

func (g *Game) meets(task *content.Task, h *Happening) bool {
	for i := range task.Triggers {
		if g.Matches(&task.Triggers[i], h, h.Actor, ModelID(h.Actor), ModelID(h.Actor)) {
			return true
		}
	}
	return false
}

func (g *Game) advanceTasks(h *Happening) {
	mage := &g.Mages[h.Actor]
	for i := range mage.Quests.Len() {
		if q := mage.Quests.Ref(i); !q.Completed && g.meets(&g.Quests[q.Card].Task, h) {
			g.advanceQuest(h.Actor, q)
		}
	}
	for jinx := range mage.Jinxes.All {
		if g.meets(&g.Jinxes[jinx].Task, h) {
			g.putCubeOnJinx(h.Actor, jinx)
		}
	}
}
