package facts

import (
	"github.com/augur/augur/scenarios/blackrose/internal/board"
	"github.com/augur/augur/scenarios/blackrose/internal/content"
	"github.com/augur/augur/scenarios/blackrose/internal/play"
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/kit"
)

func (d *Describer) describeSchool(move play.Move) {
	own := d.Mages[d.me].School
	if move.Kind == play.MoveStarter {
		d.receiver.AddShare(d.schools[own].starters[move.Option()], sim.WholeShare)
		return
	}
	d.receiver.Name(School, int(move.Row()))
	d.receiver.Flag(OwnSchool, move.Row() == own)
	d.receiver.Add(DeckDraws, d.drawnFrom(move.Row()))
	d.receiver.Add(DeckQuestPoints, d.questPointsIn(move.Row()))
	d.receiver.AddShare(d.schools[move.Row()].deck, sim.WholeShare)
}

func (d *Describer) drawnFrom(school uint8) (n int) {
	for i := range d.Shown.Len() {
		n += kit.OneIf(d.Spells[d.Shown.At(i)].School == int8(school))
	}
	return n
}

func (d *Describer) questPointsIn(school uint8) (sum int) {
	quests := &d.Mages[d.Seat].Quests
	for i := range quests.Len() {
		if q := quests.At(i); !q.Completed {
			sum += d.Quests[q.Card].Points * d.schools[school].fits[q.Card]
		}
	}
	return sum
}

func (d *Describer) describeCard(move play.Move, step *play.Step) {
	d.planning = true
	d.receiver.Name(Card, int(move.Row()))
	switch move.Kind {
	case play.MoveLay:
		d.plan(move.Laid())
	case play.MoveToTop:
		var odds chaosOdds
		odds[d.ChaosElement(move.Row())] = whole
		g := d.guessFor(step)
		d.chaos(&g, 0, odds)
		d.planBetterSide(move.Row())
	case play.MoveTake:
		d.planBetterSide(move.Row())
	default:
		if d.Mages[d.me].Hand.Len() <= play.SpellSlots {
			d.add(Actions, 1) // a slot will stay empty
		}
		d.planBetterSide(move.Row())
		d.negate()
	}
}

func (d *Describer) describeQuest(move play.Move, step *play.Step) {
	quest, mage := &d.Quests[move.Row()], &d.Mages[d.me]
	if move.Kind == play.MoveSolve {
		g := d.own
		g.Origin = play.FromQuest
		d.solve(&g, quest.Points)
		d.run(quest.Effect, &g)
		return
	}
	blocked := !move.Completed() && !d.achievable(move.Row())
	sign, tasks := -1, int(quest.Times)
	switch move.Kind {
	case play.MoveKeepQuest:
		sign = 1
	case play.MoveFinishQuest:
		d.gain(quest.Points)
	case play.MoveDropQuest:
		tasks -= int(mage.Quests.At(mage.FindQuest(move.Row(), move.Completed())).Cubes)
		if step.Kind == play.StepDropQuest {
			d.rivalGains(d.Rose, quest.Price())
			d.receiver.Flag(PaysLeadingRose, d.roseLead() > 0)
		}
	}
	if blocked {
		d.receiver.Add(QuestBlocked, sign)
	} else if move.Kind != play.MoveFinishQuest {
		d.addHundredths(QuestPoints, sign*whole*quest.Points/tasks)
	}
}

// achievable reports whether the Lodge as it stands, and the spells that the mage owns, can meet a Quest.
func (d *Describer) achievable(quest uint8) bool {
	if !d.Feasible(quest, board.AllRooms&^d.Rebuilt) {
		return false
	}
	trigger, mage := &d.Quests[quest].Task.Triggers[0], &d.Mages[d.me]
	if trigger.Kind != content.OnResolves {
		return true
	}
	fitting := 0
	count := func(card uint8) {
		if hasSideFor(&d.Spells[card], trigger) {
			fitting++
		}
	}
	for _, pile := range [...]*content.Deck{&mage.Hand, &mage.Grimoire, &mage.Memories} {
		for i := 0; i < pile.Len() && fitting <= int(trigger.Revealed); i++ {
			count(pile.At(i))
		}
	}
	for _, slot := range mage.Slots {
		if slot.State != play.Empty {
			count(slot.Card)
		}
	}
	return fitting > int(trigger.Revealed)
}
