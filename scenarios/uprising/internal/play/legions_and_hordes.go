package play

import (
	"cmp"

	"github.com/augur/augur/scenarios/uprising/internal/board"
	"github.com/augur/augur/scenarios/uprising/internal/content"
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/kit"
)

const capitalPoints = 5

func (g *Game) legionsAndHordes() content.Foes { return g.FoesInPlay &^ g.ArchNemeses }

// actingSeat returns who acts, and makes any choice, for a card.
func (g *Game) actingSeat(id content.FoeID) sim.Actor {
	if hunted := g.Enemies[id].hunts; hunted != noSeat {
		return hunted
	}
	return g.FirstPlayer
}

// cardsLeft returns how many Legions or Hordes can still be drawn, from their deck or from the box.
func (g *Game) cardsLeft(side content.Side, fromBox bool) int {
	if fromBox {
		return (g.unseenFoes & g.DeckOf[side]).Len() - int(g.deckSize[side])
	}
	return int(g.deckSize[side])
}

// offerLegionOrHorde offers the kinds that have cards left. With neither, the effect's own side gains the VP.
func (g *Game) offerLegionOrHorde(e *content.Effect) {
	legion, horde := g.deckSize[content.Empire] > 0, g.deckSize[content.Chaos] > 0
	if e.SideFirst && g.deckSize[e.Side] > 0 || !legion && !horde {
		legion, horde = e.Side == content.Empire, e.Side == content.Chaos
	}
	g.moves.OfferIf(legion, CallLegion)
	g.moves.OfferIf(horde, CallHorde)
}

// bringIn puts a card into play, with no Target yet.
func (g *Game) bringIn(id content.FoeID, h board.Hex, threat uint8) {
	g.FoesInPlay.Add(id)
	g.Enemies[id] = Enemy{At: board.NoHex, Target: board.NoHex, hunts: noSeat, Threat: threat}
	g.standCard(id, h)
}

// usualEntry is for a card that the rules themselves place.
var usualEntry content.Effect

// enter draws a Legion or Horde and stands it on a hex, as a placing effect says.
func (g *Game) enter(side content.Side, h board.Hex, how *content.Effect) {
	if g.cardsLeft(side, how.FromBox) == 0 {
		g.cannotPlace(side, 1)
		return
	}
	deck := g.unseenFoes & g.DeckOf[side]
	id := deck.TakeRandom(&g.luck[enemyStream])
	foe, enemy := &g.Foes[id], &g.Enemies[id]
	g.unseenFoes.Remove(id)
	g.bringIn(id, h, min(cmp.Or(how.Threat, g.eventThreat), foe.Threat))
	g.rec.Mark(g.stats.enemyEntered[foe.Row])
	if g.rec.Narrating() {
		g.rec.Say("enemy", "%s enters on %s at Threat %d", foe.Name, g.HexNames[h], enemy.Threat)
	}
	g.Steps.Push(Contest(h))
	g.raiseForFoe(content.EnemyEnters, id)
	if !how.FromBox {
		g.deckSize[side]--
		enemy.Tokens, g.deckTokens[side] = g.deckTokens[side], 0
		g.startFoeText(foe.Entry, id)
	}
	switch {
	case side == content.Chaos:
	case how.Holding:
		enemy.Target = h
	case how.Homeward:
		enemy.Target = g.Capital
	default:
		g.seekTarget(id)
	}
}

// seekTarget leaves the Target on the Capital if there is no Haven to put it on.
func (g *Game) seekTarget(id content.FoeID) {
	g.Enemies[id].Target = g.Capital
	g.Steps.Push(ChooseTarget.forCard(g.actingSeat(id), id))
}

// targetsFor returns the Havens with the fewest Units of the faction that a card hunts, or of those that none does.
func (g *Game) targetsFor(id content.FoeID) (targets board.Hexes) {
	factions := kit.Only(g.Enemies[id].hunts)
	if g.Enemies[id].hunts == noSeat {
		factions = g.AllSeats()
		for other := range g.FoesInPlay.All {
			factions.Remove(g.Enemies[other].hunts)
		}
	}
	for seat := range factions.All {
		targets |= g.Seats[seat].Havens.Least(g.UnitsAt)
	}
	// An Arch-Nemesis has no Target token to share out, and never settles for the Capital.
	if targets == 0 && g.ArchNemeses.Has(id) {
		return g.Havens.Least(g.UnitsAt)
	}
	return targets
}

func (g *Game) setTarget(id content.FoeID, haven board.Hex) {
	g.Enemies[id].Target, g.Enemies[id].hunts = haven, g.Spaces[haven].Owner
}

// retarget follows the fall of a Target. A Legion takes that faction's next Haven, or else the Capital for good.
func (g *Game) retarget(id content.FoeID) {
	g.rec.Rule(content.RuleRetarget)
	g.startFoeText(g.Foes[id].OnRetarget, id)
	enemy := &g.Enemies[id]
	if g.Seats[enemy.hunts].Havens == 0 {
		enemy.Target, enemy.hunts = g.Capital, noSeat
	}
	if enemy.hunts != noSeat || g.ArchNemeses.Has(id) {
		g.seekTarget(id)
	}
}

func (g *Game) isTarget(h board.Hex) bool {
	for id := range g.FoesInPlay.All {
		if g.Enemies[id].Target == h {
			return true
		}
	}
	return false
}

func (g *Game) addTokens(id content.FoeID, n int) {
	g.Enemies[id].Tokens = uint8(min(int(g.Enemies[id].Tokens)+n, content.MaxTokens))
}

func (g *Game) addThreat(id content.FoeID, n int, excessScores bool) {
	foe, enemy := &g.Foes[id], &g.Enemies[id]
	added := min(n, max(0, int(foe.Threat)-int(enemy.Threat)))
	enemy.Threat += uint8(added)
	if excess := n - added; excess > 0 && excessScores {
		g.rec.Rule(content.RuleExcessThreat)
		g.enemyScores(foe.Side, excess, fromOverflow)
	}
}

func (g *Game) nemesisPhase() {
	for id := range (g.FoesInPlay & g.ArchNemeses).All {
		g.Enemies[id].activationsLeft = uint8(g.ActivationsDue(id))
	}
	g.Steps.Push(Step(activateNext))
	g.announceLater(content.NemesisStart)
}

// activateNext activates the first card in initiative order that still has an activation to come.
func (g *Game) activateNext() {
	for id := range g.FoesInPlay.All {
		left := &g.Enemies[id].Tokens
		if g.ArchNemeses.Has(id) {
			left = &g.Enemies[id].activationsLeft
		}
		if *left > 0 {
			*left--
			g.Steps.Push(Step(activateNext))
			g.activateCard(id)
			return
		}
	}
}

// activateCard has a Legion leave a Garrison, or a Horde a Curse, and then advance.
func (g *Game) activateCard(id content.FoeID) {
	if !g.FoesInPlay.Has(id) {
		return
	}
	switch g.raiseForFoe(content.EnemyActivates, id); {
	case g.ArchNemeses.Has(id):
		g.activateNemesis(id)
	case g.Foes[id].Side == content.Empire:
		g.rec.Rule(content.RuleLegionActs)
		g.advance(id)
		g.addGarrison(g.Enemies[id].At)
	default:
		g.rec.Rule(content.RuleHordeActs)
		g.advance(id)
		g.addCurse(g.Enemies[id].At)
	}
}

// wound takes Threat from a card, or Curses from the Kraken.
func (g *Game) wound(id content.FoeID, h board.Hex, damage int, by killer) {
	if id == g.Kraken {
		g.removeCurses(h, damage, by)
		return
	}
	enemy := &g.Enemies[id]
	if enemy.Threat -= uint8(min(damage, int(enemy.Threat))); enemy.Threat == 0 {
		g.destroy(id, by)
	}
}

func (g *Game) destroy(id content.FoeID, by killer) {
	foe, fellOn, bounty := &g.Foes[id], g.Enemies[id].At, g.boostedBounty(g.rec, id)
	if g.rec.Narrating() {
		g.rec.Say("enemy", "%s is destroyed", foe.Name)
	}
	g.standCard(id, board.NoHex)
	g.FoesInPlay.Remove(id)
	// Its last hex is kept for the steps that are still about it.
	g.Enemies[id].At = fellOn
	g.raiseForFoe(content.EnemyDestroyed, id)
	g.raiseDestroyed(id, fellOn, by)
	g.startText(foe.OnDeath, g.actingSeat(id), fellOn, uint8(id))
	g.unlockItems(id)
	if !g.isPlayer(by.actor) && !foe.IsTheCurses {
		g.RivalBuried[foe.Side.Rival()] = true
	}
	switch {
	case foe.ArchNemesis:
		g.slayNemesis(id, bounty, by)
	case !by.paid:
	case !g.isPlayer(by.actor) || foe.Bonus == content.NoAttribute:
		g.score(by.actor, bounty, fromKills)
	case foe.Bonus != content.SkullsOfHeroRoll:
		g.score(by.actor, bounty+g.AttributeOf(by.actor, foe.Bonus), fromKills)
	default:
		g.Steps.Push(payForKill.By(by.actor).times(bounty))
		g.rollHero(by.actor, 0, content.ManySkulls, content.ForEffect)
	}
}

// payForKill is for a card to whose VP its killer adds the Skulls of a Hero roll.
func (g *Game) payForKill(step Step) {
	g.score(step.Seat(), step.Left()+g.Hero.Shown.Skulls, fromKills)
}

// raiseDestroyed is for a card, or for the last Garrison or Skeleton on a hex.
func (g *Game) raiseDestroyed(id content.FoeID, h board.Hex, by killer) {
	if g.awaits.Has(content.Destroys) && g.isPlayer(by.actor) {
		if h == board.NoHex {
			h = g.Seats[by.actor].HeroAt
		}
		g.raiseWith(content.Destroys, by.actor, h, uint8(id), 0)
	}
}

// defendCapital answers those who hold the Capital with a Legion, while there is one.
func (g *Game) defendCapital() {
	if g.deckSize[content.Empire] > 0 {
		g.rec.Rule(content.RuleCapital)
		g.enter(content.Empire, g.Capital, &usualEntry)
		return
	}
	g.rec.Rule(content.RuleCapitalFalls)
	g.CapitalFallen = true
	holder := g.Actor(content.Chaos)
	if g.Stacks.Has(g.Capital) {
		holder = g.Spaces[g.Capital].Owner
	}
	g.score(holder, capitalPoints, fromEffects)
}
