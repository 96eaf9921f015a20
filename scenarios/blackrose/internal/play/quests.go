package play

import (
	"github.com/augur/augur/scenarios/blackrose/internal/board"
	"github.com/augur/augur/scenarios/blackrose/internal/content"
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/kit"
)

// HeldQuest is active until its task is met, then completed until it is solved.
type HeldQuest struct {
	Card, Cubes uint8
	Completed   bool
}

const active, completed = false, true

// CountQuests counts a mage's completed Quests, or their active ones.
func (m *Mage) CountQuests(completed bool) (n int) {
	for i := range m.Quests.Len() {
		if m.Quests.At(i).Completed == completed {
			n++
		}
	}
	return n
}

// FindQuest returns the place of a Quest that the mage holds.
func (m *Mage) FindQuest(card uint8, completed bool) (i int) {
	for m.Quests.At(i).Card != card || m.Quests.At(i).Completed != completed {
		i++
	}
	return i
}

// offerQuests offers a mage's active or completed Quests from the first few moons.
func (g *Game) offerQuests(kind MoveKind, a sim.Actor, completed bool, moons int) {
	var seen cardSet
	for i := range g.Mages[a].Quests.Len() {
		q := g.Mages[a].Quests.At(i)
		if q.Completed == completed && int(g.Quests[q.Card].Moon) < moons &&
			(kind != MoveSolve || g.canSolve(a, &g.Quests[q.Card])) && seen.Add(q.Card) {
			g.moves.Offer(kind, q.Card, uint8(kit.OneIf(completed)))
		}
	}
}

// giveQuest reports whether the mage had room for it.
func (g *Game) giveQuest(a sim.Actor, card uint8) bool {
	if g.Mages[a].Quests.Full() {
		g.discardQuest(card)
		return false
	}
	g.Mages[a].Quests.Push(HeldQuest{Card: card})
	if g.noteTasks(a); g.rec.Narrating() {
		g.rec.Say("quest", "%s draws %s", g.actorName(a), g.Quests[card].Name)
	}
	if g.QuestChange && !g.Feasible(card, board.AllRooms&^g.rebuiltAtStart) {
		g.pushFor(stepQuestChange, a).Row = int16(card)
	}
	return true
}

// countActivation lets the activation of a room count for the Quest that it has just drawn.
func (g *Game) countActivation(a sim.Actor, room board.Place) {
	quests := &g.Mages[a].Quests
	h := Happening{Kind: content.OnUses, Subject: ModelID(a), Other: NoModel, Actor: a, Room: room,
		Tags: g.RoomCard(room).Colour.Tag()}
	if q := quests.Ref(quests.Len() - 1); g.meets(&g.Quests[q.Card].Task, &h) {
		g.rec.Rule(content.RuleQuestInRoom)
		g.advanceQuest(a, q)
	}
}

func (g *Game) advanceQuest(a sim.Actor, q *HeldQuest) {
	if q.Cubes+1 >= g.Quests[q.Card].Times {
		g.completeQuest(a, q)
	} else {
		q.Cubes += uint8(g.takeCubes(a, 1))
	}
}

// canSolve is false of a Quest that asks for a Forgotten spell, unless the mage has one and somebody to give it to.
func (g *Game) canSolve(a sim.Actor, quest *content.Quest) bool {
	if !quest.Surrenders {
		return true
	}
	var sc Scope
	g.Begin(&sc, a, ModelID(a), FromQuest)
	hand := &g.Mages[a].Hand
	for i := range hand.Len() {
		if isForgotten(&g.Spells[hand.At(i)]) {
			return g.canBegin(&sc, quest.Effect)
		}
	}
	return false
}

func (g *Game) completeQuest(a sim.Actor, q *HeldQuest) {
	g.Pools[a] += q.Cubes
	q.Cubes, q.Completed = 0, true
	if g.noteTasks(a); g.rec.Narrating() {
		g.rec.Say("quest", "%s completes %s", g.actorName(a), g.Quests[q.Card].Name)
	}
}

// releaseQuest takes a Quest from a mage and returns its cubes.
func (g *Game) releaseQuest(a sim.Actor, card uint8, completed bool) {
	mage := &g.Mages[a]
	g.Pools[a] += mage.Quests.Take(mage.FindQuest(card, completed)).Cubes
	g.noteTasks(a)
}

func (g *Game) discardQuest(card uint8) { g.QuestDecks[g.Quests[card].Moon].Discards.Push(card) }

func (g *Game) dropQuest(a sim.Actor, move Move) {
	g.releaseQuest(a, move.Row(), move.Completed())
	g.discardQuest(move.Row())
}

// solve resolves the effect of a held Quest, if it was completed, and only then takes its points.
func (g *Game) solve(a sim.Actor, card uint8, completed bool) {
	g.releaseQuest(a, card, completed)
	g.pushFor(stepScoreQuest, a).Row = int16(card)
	if completed {
		if g.picked = 0; g.Quests[card].Surrenders {
			g.rec.Rule(content.RuleSurrender)
		}
		g.Resolve(g.Quests[card].Effect, a, ModelID(a), FromQuest)
	}
}

func (g *Game) scoreQuest(a sim.Actor, card uint8) {
	if g.rec.Rule(content.RuleQuest); a != g.Rose {
		g.rec.Mark(g.stats.questSolved[card])
	}
	g.Mages[a].Solved = Raised(g.Mages[a].Solved, 1)
	g.gain(a, g.Quests[card].Points, byQuests)
	g.announce(content.OnSolves, a, 0, 0)
}

func (g *Game) solveNew(sc *Scope, thirdMoon bool) {
	quests := &g.QuestDecks[g.Moon]
	if thirdMoon {
		quests = &g.QuestDecks[lastMoon]
	}
	if !quests.empty() {
		sc.Done = 1
		g.scoreQuest(sc.Actor, quests.draw(&g.Random[questStream]))
	}
}

func (g *Game) loseSolvedQuest(sc *Scope, a sim.Actor, stolen bool) {
	if g.Mages[a].Solved == 0 {
		return
	}
	if g.Mages[a].Solved--; stolen {
		g.Mages[sc.Actor].Solved = Raised(g.Mages[sc.Actor].Solved, 1)
	}
	sc.Note(1, 1)
	switch {
	case !g.rec.Narrating():
	case stolen:
		g.rec.Say("quest", "%s loses a solved Quest to %s", g.actorName(a), g.actorName(sc.Actor))
	default:
		g.rec.Say("quest", "%s loses a solved Quest", g.actorName(a))
	}
}

// pickActiveQuest solves, buys, completes or drops one of the actor's active Quests.
func (g *Game) pickActiveQuest(step *Step, how content.Op) {
	a, mage := step.Actor, &g.Mages[step.Actor]
	switch how {
	case content.OpDropQuest:
		g.offerQuests(MoveDropQuest, a, active, content.Moons)
	case content.OpBuyQuest:
		g.offerQuests(MoveFinishQuest, a, active, int(g.Points[a]))
	default:
		g.offerQuests(MoveFinishQuest, a, active, content.Moons)
	}
	move, ok := g.decide(a)
	if !ok || move.Kind == noMove {
		return
	}
	switch step.Done = 1; how {
	case content.OpDropQuest:
		g.dropQuest(a, move)
	case content.OpCompleteQuest:
		g.completeQuest(a, mage.Quests.Ref(mage.FindQuest(move.Row(), active)))
	case content.OpBuyQuest:
		g.lose(a, g.Quests[move.Row()].Price(), byQuests)
		fallthrough
	default:
		g.solve(a, move.Row(), active)
	}
}

// The rest are the last steps of the Black Rose Phase.

func (g *Game) mayDropQuest(step *Step) {
	g.offerQuests(MoveDropQuest, step.Actor, active, content.Moons)
	g.offerPass()
	if move, ok := g.decideLast(step); ok {
		g.dropQuest(step.Actor, move)
		g.rec.Rule(content.RuleDropQuest)
		g.gain(g.Rose, g.Quests[move.Row()].Price(), byQuests)
	}
}

func (g *Game) drawQuestIfNone(a sim.Actor) {
	if g.Mages[a].CountQuests(active) == 0 {
		g.pushLook(a, content.FromQuests, 1, 1)
	}
}

// QuestLimit is that on a mage's active Quests, and on their completed ones.
func (g *Game) QuestLimit(a sim.Actor) int {
	return max(0, g.MageCards[g.Mages[a].Card].QuestLimit+g.Trait(ModelID(a), content.TraitQuestLimit))
}

func (g *Game) trimQuests(step *Step) {
	mage := &g.Mages[step.Actor]
	for _, which := range [...]bool{active, completed} {
		for mage.CountQuests(which) > g.QuestLimit(step.Actor) {
			g.offerQuests(MoveDropQuest, step.Actor, which, content.Moons)
			move, ok := g.decide(step.Actor)
			if !ok {
				return
			}
			g.dropQuest(step.Actor, move)
		}
	}
	step.finish()
}
