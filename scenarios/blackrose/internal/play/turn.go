package play

import (
	"slices"

	"github.com/augur/augur/scenarios/blackrose/internal/content"
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/cards"
	"github.com/augur/augur/sim/kit"
)

// turnPart is done once, or by each mage in play order.
type turnPart struct {
	once     func(*Game)
	eachMage func(*Game, sim.Actor)
}

func eachMageDoes(kind StepKind) turnPart {
	return turnPart{eachMage: func(g *Game, a sim.Actor) { g.pushFor(kind, a) }}
}

func timeOf(kind content.HappeningKind) turnPart {
	return turnPart{once: func(g *Game) { g.strike(kind) }}
}

// phase starts one, with the Crown's holder as First Mage.
func phase(kind content.HappeningKind) turnPart {
	return turnPart{once: func(g *Game) { g.startPhase(); g.strike(kind) }}
}

var setupParts = []turnPart{
	eachMageDoes(stepStarter),
	{once: (*Game).placeAvatar},
	timeOf(cards.GameStart),
}

var turnParts = slices.Concat(setupParts, []turnPart{
	// Black Rose Phase
	{once: (*Game).startRound},
	{once: (*Game).drawRoundEvent},
	{once: func(g *Game) { g.applyEvents(content.BlackRoseEvent) }},
	eachMageDoes(StepDropQuest),
	{eachMage: (*Game).drawQuestIfNone},
	eachMageDoes(stepTrimQuests),
	timeOf(content.OnBlackRoseEnds),
	// Study Phase
	phase(content.OnStudy),
	{once: (*Game).startStudy},
	{eachMage: (*Game).study},
	{eachMage: (*Game).discardToLimit},
	// Preparation Phase
	eachMageDoes(StepPrepare),
	// Action Phase
	phase(content.OnActionPhase),
	{once: func(g *Game) { g.applyEvents(content.ActionEvent) }},
	{once: func(g *Game) { g.pushFor(stepActionPhase, g.firstMage); g.acting = true }},
	// Evocation Phase
	phase(content.OnEvocationPhase),
	{eachMage: (*Game).pushFormAction},
	{once: func(g *Game) { g.pushEvocations(g.Rose) }},
	{eachMage: (*Game).pushEvocations},
	// Clean-up Phase
	{once: (*Game).startPhase},
	eachMageDoes(stepClearSlots),
	{once: (*Game).refresh},
	timeOf(content.OnCleanUp),
	{once: (*Game).rebuildRooms},
	timeOf(cards.RoundEnd),
	{once: (*Game).endRound},
})

// advanceTurn starts the next part of the turn, once nothing is pending.
func (g *Game) advanceTurn() {
	if g.startReward() {
		return
	}
	if part := &turnParts[g.part]; part.once != nil {
		part.once(g)
	} else {
		part.eachMage(g, g.mageAfter(g.firstMage, int(g.magesDone)))
		if g.magesDone++; int(g.magesDone) < g.Players {
			return
		}
	}
	if g.part, g.magesDone = g.part+1, 0; int(g.part) == len(turnParts) {
		g.part = uint8(len(setupParts))
	}
}

// mageAfter returns the mage so many seats later in play order.
func (g *Game) mageAfter(a sim.Actor, seats int) sim.Actor { return (a + sim.Actor(seats)) % g.Rose }

func (g *Game) startPhase() { g.firstMage, g.Studying = g.Crown, false }

func (g *Game) startRound() {
	g.Round++
	g.rec.StartRound()
	g.startPhase()
	g.commandsPlayed, g.acting = 0, false
	if g.rec.Narrating() {
		g.sayLodge()
	}
	g.slideEvents()
	g.strike(cards.RoundStart)
}

func (g *Game) startStudy() {
	g.Studying = true
	g.markChanged()
}

// clearSlots is a mage's first step of Clean-up: an unsprung Trap may go back to hand. The stage is the slot.
func (g *Game) clearSlots(step *Step) {
	mage := &g.Mages[step.Actor]
	for ; step.stage < SpellSlots; step.stage++ {
		slot := &mage.Slots[step.stage]
		if slot.State == Armed {
			g.offer(MoveTake, slot.Card)
			g.offerPass()
			move, ok := g.decide(step.Actor)
			if !ok {
				return
			}
			if move.Kind == MoveTake {
				mage.Hand.Push(slot.Card)
				*slot = Slot{}
			}
		}
		g.emptySlot(step.Actor, slot)
	}
	g.noteArmed(step.Actor)
	step.finish()
}

// refresh is the rest of the first step of Clean-up.
func (g *Game) refresh() {
	for a := range g.Rose + 1 {
		mage := &g.Mages[a]
		for trait, boost := range mage.Boosts {
			g.Models[a].Traits[trait] -= boost
		}
		mage.Tokens, mage.Granted, mage.Boosts = actionTokens, 0, [content.Traits]int8{}
	}
	g.stopWatching(func(w *Watcher) bool { return w.lasting && g.Code[w.Trigger].UntilCleanUp() && !g.staysWithEvent(w) })
	if g.Avatar != nil {
		g.refreshAvatar()
	}
}

func (g *Game) endRound() {
	g.Used, g.Sealed = 0, 0
	switch {
	case g.Ending():
		g.rec.Rule(content.RuleEnd)
		g.push(stepFinalScoring)
		g.strike(cards.GameEnd)
	case g.Round == maxRounds:
		g.cutOff()
	}
}

// RoundToCome returns the percentage of the mages' actions that this round still holds.
func (g *Game) RoundToCome() int {
	if !g.acting {
		return 100
	}
	left := 0
	for a := range g.Rose {
		left += int(g.Mages[a].Tokens)
		for _, slot := range &g.Mages[a].Slots {
			left += kit.OneIf(slot.State == Laid)
		}
	}
	return 100 * left / (g.Players * (actionTokens + SpellSlots))
}

// Ending reports whether the game would end at a Clean-up now.
func (g *Game) Ending() bool {
	return slices.Max(g.Points[:]) >= g.CubeSlots[lastMoon] || g.ReachedEnd && g.EndLatches
}
