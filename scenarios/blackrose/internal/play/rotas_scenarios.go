package play

import (
	"github.com/augur/augur/scenarios/blackrose/internal/board"
	"github.com/augur/augur/scenarios/blackrose/internal/content"
	"github.com/augur/augur/sim"
)

// The Avatars' skills, and the rules of the legendary scenarios. The ledger has the text of each.

// applies reports whether a special rule is in force, and counts it as fired. Ask last, when it would change the game.
func (g *Game) applies(rule content.Special) bool {
	if g.InForce[rule] {
		g.rec.Rule(content.SpecialRules[rule])
	}
	return g.InForce[rule]
}

// gainBy pays a special rule's points so many times.
func (g *Game) gainBy(rule content.Special, a sim.Actor, times int) {
	if points := g.Numbers[rule] * times; points > 0 && g.applies(rule) {
		g.gain(a, points, byScenario)
	}
}

func (g *Game) putCubeOnAvatar(rule content.Special, a sim.Actor) {
	if a != g.Rose && g.Pools[a] > 0 && g.applies(rule) {
		g.Mages[a].CubesOnAvatar += uint8(g.takeCubes(a, 1))
	}
}

func (g *Game) ancientMemories(a sim.Actor) {
	n := g.Numbers[content.AncientMemories]
	if n > 0 && g.OfColour[content.Blue].Has(g.PlaceOf(a)) && g.applies(content.AncientMemories) {
		g.pushLook(a, content.FromLibrary, n, n)
	}
}

// changeQuest lets a mage redraw a Quest that the set-up has made impossible.
func (g *Game) changeQuest(step *Step) {
	if card := uint8(step.Row); g.Mages[step.Actor].Quests.Index(HeldQuest{Card: card}) >= 0 {
		g.offer(MoveDropQuest, card)
	}
	g.offerPass()
	if move, ok := g.decideLast(step); ok && g.applies(content.QuestChange) {
		g.dropQuest(step.Actor, move)
		g.pushLook(step.Actor, content.FromQuests, 1, 1)
	}
}

func (g *Game) mageFalls(a sim.Actor) {
	mage := &g.Mages[a]
	mage.Duality = 0
	g.endForm(a)
	if mage.CubesOnAvatar > 0 && g.applies(content.AstralRecovery) {
		g.Pools[a] += mage.CubesOnAvatar
		mage.CubesOnAvatar = 0
	}
}

func (g *Game) avatarFalls(by sim.Actor, damage [Actors]uint8) {
	for turn := g.Players - 1; turn >= 0; turn-- {
		a := g.mageAfter(g.firstMage, turn)
		if int(damage[a]) >= g.Numbers[content.EternalStruggle] && g.applies(content.EternalStruggle) {
			g.pushLook(a, content.FromForgotten, 1, 1)
		}
	}
	if g.applies(content.Gigantomachia) {
		was := g.avatarCard()
		g.enraged = !g.enraged
		g.Models[g.AvatarModel].changeProfile(was.Profile, g.avatarCard().Profile)
	}
	g.putCubeOnAvatar(content.DeathAndRebirth, by)
	if g.InForce[content.FreeWill] {
		g.pushFor(stepFreeWill, by)
	}
}

func (g *Game) freeWill(step *Step) {
	for tokens := range uint8(MaxDuality + 1) {
		g.offer(MoveDuality, tokens)
	}
	held := &g.Mages[step.Actor].Duality
	if move, ok := g.decideLast(step); ok && move.Option() != *held && g.applies(content.FreeWill) {
		*held = move.Option()
	}
}

func (g *Game) avatarTakesTrophy() {
	if g.DamageOn(g.AvatarModel) > 0 && g.applies(content.Pledge) {
		g.heal(g.Rose, g.AvatarModel, g.AvatarModel, g.Numbers[content.Pledge])
	}
	if avatar := &g.Mages[g.Rose]; avatar.trophiesHeld() >= g.Seats && g.applies(content.Judgment) {
		avatar.Trophies = [Actors]uint8{}
		g.gain(g.Rose, g.Numbers[content.Judgment], byScenario)
	}
}

func (g *Game) divineSandstorm() {
	if own := g.InLodge & SlotsOf(g.Rose); own != 0 && g.applies(content.DivineSandstorm) {
		for m := range own.All {
			g.resolveForAvatar(g.Sandstorm, g.Models[m].Place)
		}
	}
}

// resolveForAvatar schedules an effect that a rule aims at a room.
func (g *Game) resolveForAvatar(effect content.Program, room board.Place) {
	g.TargetRoom(&g.Resolve(effect, g.Rose, g.AvatarModel, fromRule).Scope, room)
}

func (g *Game) eternalGlory() {
	if champion := g.Champion(); champion != 0 {
		g.gainBy(content.EternalGlory, champion.First(), 1)
	}
}

func (g *Game) animalInstinct(a sim.Actor, kind uint8) {
	if a != g.Rose && g.Evocations[kind].Family == content.Beast && g.applies(content.AnimalInstinct) {
		g.gain(a, g.Numbers[content.AnimalInstinct], byScenario)
		g.heal(a, ModelID(a), ModelID(a), g.InstinctHeal)
	}
}

// enlighten promises Introspection to a branded mage who has got the Crown, once the effect that gave it is over.
func (g *Game) enlighten(a sim.Actor) {
	if g.InForce[content.Enlightenment] && g.Mages[a].Brand > 0 {
		g.enlightened |= sim.Only(a)
	}
}

func (g *Game) pushEnlightenment() {
	a := g.enlightened.First()
	if g.enlightened &^= sim.Only(a); g.Mages[a].Brand > 0 {
		g.pushFor(stepEnlightenment, a)
	}
}

func (g *Game) enlightenment(step *Step) {
	if move, ok := g.chooseFreeAction(step, g.BrandActions); ok && g.applies(content.Enlightenment) {
		g.startAction(step.Actor, move)
	}
}

// applyCleanUpRules is the second step of Clean-up.
func (g *Game) applyCleanUpRules() {
	for m := range (g.ofFamily(content.Undead) & SlotsOf(g.Rose)).All {
		if g.addInstability(g.Rose, g.Models[m].Place, g.Numbers[content.Sepulcher]) > 0 {
			g.applies(content.Sepulcher)
		}
	}
	sacrificed := 0
	for a := range g.Rose {
		if g.Mages[a].Brand > 0 && g.applies(content.Subdue) {
			g.subduedTrophies = Raised(g.subduedTrophies, 1)
		}
		if g.Mages[g.Rose].Trophies[a] > 0 {
			sacrificed++
		}
	}
	g.gainBy(content.Sacrifice, g.Rose, sacrificed)
	g.gainBy(content.ChosenOne, g.Crown, 1)
}
