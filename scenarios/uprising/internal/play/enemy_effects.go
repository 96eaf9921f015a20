package play

import (
	"github.com/augur/augur/scenarios/uprising/internal/board"
	"github.com/augur/augur/scenarios/uprising/internal/content"
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/kit"
)

func (g *Game) resolveForEnemy(step Step, e *content.Effect) {
	switch e.Op {
	case content.OpSideGains:
		if !e.IfTrailing || g.ScoreOf(e.Side) < g.highestScore() {
			g.enemyScores(e.Side, e.N, fromEffects)
		}
	case content.OpPlace:
		g.startPlacing(step, e)
	case content.OpPlaceEither:
		g.Steps.Push(step.leadsTo(ChooseLegionOrHorde))
	case content.OpOccupy:
		g.occupy(e, step.Hex())
	case content.OpClear, content.OpStrike, content.OpMoveTo, content.OpSinkTower, content.OpRaze:
		g.Steps.Push(step.leadsTo(AimAtHex))
	case content.OpAddTokens, content.OpAddThreat, content.OpWound, content.OpActivate:
		g.affectEnemies(step, e)
	case content.OpAdvance:
		if step.Foe() != content.NoFoe {
			g.advance(step.Foe())
		}
	case content.OpSinkCursed:
		g.sinkCursed()
	case content.OpLure:
		for seat := range g.AllSeats().Least(func(seat sim.Actor) int { return g.AttributeOf(seat, content.Guile) }).All {
			g.Seats[seat].HeroAt = step.Hex()
		}
	}
}

func (g *Game) affectEnemies(step Step, e *content.Effect) {
	switch e.Whom {
	case content.AllSkeletons:
		g.startGroups(step.Seat(), content.SkeletonPiece, e.N)
	case content.AllCurses:
		g.startGroups(step.Seat(), content.CursePiece, e.N)
	case content.BothDecks:
		for side, tokens := range g.deckTokens {
			g.deckTokens[side] = min(tokens+uint8(e.N), maxTokens)
		}
	case content.AllLegions, content.AllHordes, content.OtherHordes, content.OtherCards, content.SelfCard:
		// Last first, so that what is scheduled happens in initiative order.
		for rest := g.cardsToAimAt(step); rest != 0; rest.Remove(rest.Last()) {
			g.affectCard(step, rest.Last())
		}
	default:
		g.Steps.Push(step.leadsTo(AimAtCard))
	}
}

// cardsToAimAt returns those that an effect can reach. Only "self" reaches an Arch-Nemesis.
func (g *Game) cardsToAimAt(step Step) content.Foes {
	e, among, self := g.EffectOf(step), g.legionsAndHordes(), kit.Only(step.Foe())
	switch e.Whom {
	case content.ALegion, content.AllLegions:
		among &= g.DeckOf[content.Empire]
	case content.AHorde, content.AllHordes:
		among &= g.DeckOf[content.Chaos]
	case content.SelfCard:
		among = self & g.FoesInPlay
	case content.OtherCard, content.OtherCards:
		among &^= self
	case content.OtherHordes:
		among &= g.DeckOf[content.Chaos] &^ self
	case content.FewestTokens:
		among = among.Least(func(id content.FoeID) int { return int(g.Enemies[id].Tokens) })
	}
	switch activatesOne := e.Op == content.OpActivate && e.Whom <= content.AnyCard; {
	case !activatesOne || among == 0:
		return among
	case e.What == content.HighestInitiative:
		return kit.Only(among.Last())
	}
	return kit.Only(among.First())
}

func (g *Game) affectCard(step Step, id content.FoeID) {
	e := g.EffectOf(step)
	switch n := e.N; e.Op {
	case content.OpAddTokens:
		if e.PerPlayer {
			n *= g.Players
		}
		g.addTokens(id, n)
	case content.OpAddThreat:
		g.addThreat(id, n, !e.Quietly)
	case content.OpActivate:
		g.Steps.Push(activateCard.forCard(step.Seat(), id))
	case content.OpWound:
		if e.Dice != 0 {
			n = g.throw(e.Dice, 0, &g.luck[combatStream]).Skulls
		}
		g.wound(id, g.Enemies[id].At, n, killer{actor: step.Seat(), paid: true})
	}
}

func (g *Game) hexesToAimAt(step Step) board.Hexes {
	switch e, p := g.EffectOf(step), &g.Seats[step.Seat()]; e.Op {
	case content.OpFortify:
		return p.Havens &^ (g.Walls & g.Towers)
	case content.OpSacrifice:
		return p.Stacks
	case content.OpClear:
		holding := [...]board.Hexes{g.Garrisoned, g.WithSkeletons, g.Cursed}[e.Piece]
		if e.What != content.ClearAnywhere {
			return holding & kit.Only(step.Hex())
		}
		if e.Piece == content.GarrisonPiece {
			holding.Remove(g.Capital)
		}
		return holding
	case content.OpStrike:
		if e.PlayersOnly {
			return g.largestStacks(g.Stacks)
		}
		return (g.Stacks | g.HeldBy(content.Chaos)).Least(func(h board.Hex) int {
			return -g.UnitsAt(h) - g.unitsAndThreat(content.Chaos, h)
		})
	case content.OpSinkTower:
		return g.freeSeaTowers()
	case content.OpRaze:
		return g.Havens
	}
	return g.hexesNamed(step)
}

func (g *Game) affectHex(step Step, h board.Hex) {
	switch e := g.EffectOf(step); e.Op {
	case content.OpFortify:
		g.fortify(h)
	case content.OpSacrifice:
		g.killUnits(h, g.Spaces[h].Army.CheapestUnit(), e.Side)
		g.startEffect(e.Then, step.Seat(), h, step.Foe())
	case content.OpClear:
		g.clearPieces(e.Piece, h, step.Seat())
	case content.OpStrike:
		g.strike(e, h)
	case content.OpMoveTo:
		g.putCard(step.Foe(), h)
	case content.OpSinkTower:
		if e.MoveThere {
			g.putCard(step.Foe(), h)
		}
		g.sink(h)
	case content.OpRaze:
		g.razeHaven(h)
	}
}

func (g *Game) clearPieces(what content.Piece, h board.Hex, by sim.Actor) {
	switch what {
	case content.GarrisonPiece:
		g.setGarrisons(h, 0)
	case content.SkeletonPiece:
		g.setSkeletons(h, 0)
	default:
		g.removeCurses(h, 1, killer{actor: by, paid: true})
	}
}

// strike applies the Skulls of an effect's dice to a hex: to a player's Units first, and then to Chaos.
func (g *Game) strike(e *content.Effect, h board.Hex) {
	skulls := g.throw(e.Dice, 0, &g.luck[combatStream]).Skulls
	if g.rec.Narrating() {
		g.rec.Say("roll", "%s strike %s with %s", g.Letters(e.Dice), g.HexNames[h], counted(skulls, "Skull"))
	}
	if e.PlayersOnly {
		g.loseUnits(h, skulls, content.Chaos)
		return
	}
	for skulls > 0 && (g.Stacks | g.HeldBy(content.Chaos)).Has(h) {
		victim := playerUnits
		if !g.Stacks.Has(h) {
			victim = g.firstToFight(content.Chaos, h)
		}
		damage := min(skulls, g.Strength(victim, h))
		g.hurt(victim, h, damage, killer{actor: g.Actor(content.Empire), paid: true, archNemesis: true})
		skulls -= damage
	}
}
