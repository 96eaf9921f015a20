package play

import (
	"github.com/augur/augur/scenarios/uprising/internal/board"
	"github.com/augur/augur/scenarios/uprising/internal/content"
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/kit"
)

func (g *Game) extentForEnemies(d Deed) int {
	h, n, aimedAt := d.Hex(), d.Amount(), content.FoeID(d.Target().Index)
	if d.Aimed && d.Target().Noun != content.NounHex && !g.FoesInPlay.Has(aimedAt) {
		return 0
	}
	switch d.Op {
	case content.OpSideGains:
		return n * kit.OneIf(!d.IfTrailing || g.ScoreOf(d.Side) < g.highestScore())
	case content.OpSideLoses:
		return min(n, g.ScoreOf(d.Side))
	case content.OpPlace, content.OpOccupy, content.OpPlaceEither:
		if d.PerToken && d.Foe() != content.NoFoe {
			n = min(n*int(g.Enemies[d.Foe()].Tokens), content.MaxTokens)
		}
		return n * kit.OneIf(!isScouted(d.frame))
	case content.OpClear:
		return kit.OneIf(!g.onHeldCard(d) || g.hexesToAimAt(d.Step) != 0)
	case content.OpRemove:
		return min(n, g.presence(content.Presence(d.Piece), kit.Only(h)))
	case content.OpShift:
		from := board.Hex(d.frame.Previous.Index)
		return kit.OneIf(from != h && g.presence(content.Presence(d.Piece), kit.Only(from)) > 0 &&
			(d.Piece == content.SkeletonPiece || !g.Cursed.Has(h)))
	case content.OpRemoveTokens:
		return min(n, int(g.Enemies[aimedAt].Tokens))
	case content.OpWound:
		if d.Aimed {
			return min(n, int(g.Enemies[aimedAt].Threat)) * kit.OneIf(aimedAt != g.Kraken)
		}
		return kit.OneIf(g.legionsAndHordes() != 0)
	case content.OpPush:
		id := content.FoeID(d.frame.Previous.Index)
		return kit.OneIf(g.FoesInPlay.Has(id) && id != g.Kraken && g.Enemies[id].At != h)
	}
	return n
}

func (g *Game) doForEnemies(d Deed, n int) {
	switch h := d.Hex(); d.Op {
	case content.OpSideGains:
		g.enemyScores(d.Side, n, g.sourceOf(d.frame.Card))
	case content.OpSideLoses:
		g.enemyScores(d.Side, -n, g.sourceOf(d.frame.Card))
	case content.OpPlace:
		g.startPlacing(d.Step, d.Effect, n)
	case content.OpPlaceEither:
		g.Steps.Push(d.leadsTo(ChooseLegionOrHorde))
	case content.OpOccupy:
		g.occupy(d.Effect, h, n)
	case content.OpClear, content.OpStrike, content.OpMoveTo, content.OpSinkTower, content.OpRaze:
		g.Steps.Push(d.leadsTo(AimAtHex))
	case content.OpRemove:
		g.removePieces(d, n)
	case content.OpShift:
		g.shiftPiece(d.Effect, board.Hex(d.frame.Previous.Index), h)
	case content.OpRemoveTokens:
		g.Enemies[d.Target().Index].Tokens -= uint8(n)
	case content.OpAddTokens, content.OpAddThreat, content.OpWound, content.OpActivate:
		g.affectEnemies(d)
	case content.OpAdvance:
		g.advance(d.Foe())
	case content.OpPush:
		g.putCard(content.FoeID(d.frame.Previous.Index), h)
	case content.OpSinkCursed:
		g.sinkCursed()
	case content.OpLure:
		for seat := range g.AllSeats().Least(func(seat sim.Actor) int { return g.AttributeOf(seat, content.Guile) }).All {
			g.Seats[seat].HeroAt = h
		}
	case content.OpDemolish:
		g.demolish(h)
	}
}

func (g *Game) removePieces(d Deed, n int) {
	h, by, who := d.Hex(), killer{actor: d.Seat(), paid: true}, content.Skeletons
	if d.Piece == content.GarrisonPiece || d.Troops && g.Garrisoned.Has(h) {
		who = content.Garrisons
	}
	switch left := max(0, g.Strength(who, h)-n); {
	case d.Piece == content.CursePiece:
		g.removeCurses(h, n, by)
	case d.Paid:
		g.hurt(who, h, g.Strength(who, h)-left, by)
	case who == content.Garrisons:
		g.setGarrisons(h, left)
	default:
		g.setSkeletons(h, left)
	}
}

func (g *Game) shiftPiece(e *content.Effect, from, to board.Hex) {
	switch space := &g.Spaces[from]; e.Piece {
	case content.GarrisonPiece:
		g.setGarrisons(from, int(space.Garrisons)-1)
	case content.SkeletonPiece:
		g.setSkeletons(from, int(space.Skeletons)-1)
	default:
		g.setCurses(from, int(space.Curses)-1)
	}
	g.addPieces(e, to, 1)
}

func (g *Game) demolish(h board.Hex) {
	switch {
	case g.Walls.Has(h):
		g.Walls.Remove(h)
	case g.Towers.Has(h):
		g.Towers.Remove(h)
	default:
		g.razeHaven(h)
	}
}

func (g *Game) affectEnemies(d Deed) {
	if d.Aimed {
		g.affectCard(d.Step, content.FoeID(d.Target().Index))
		return
	}
	switch d.Whom {
	case content.AllSkeletons:
		g.startGroups(d.Seat(), content.SkeletonPiece, d.N)
	case content.AllCurses:
		g.startGroups(d.Seat(), content.CursePiece, d.N)
	case content.BothDecks, content.LegionDeck, content.HordeDeck:
		for side, tokens := range g.deckTokens {
			if d.Whom == content.BothDecks || d.Whom == content.LegionDeck+content.Whom(side) {
				g.deckTokens[side] = min(tokens+uint8(d.Amount()), content.MaxTokens)
			}
		}
	case content.AllLegions, content.AllHordes, content.OtherHordes, content.OtherCards, content.SelfCard:
		// Last first, so that what is scheduled happens in initiative order.
		for rest := g.cardsToAimAt(d.Step); rest != 0; rest.Remove(rest.Last()) {
			g.affectCard(d.Step, rest.Last())
		}
	default:
		g.Steps.Push(d.leadsTo(AimAtCard))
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
	switch n := step.Left(); e.Op {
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
		if n = max(n, e.N); e.Dice != 0 {
			n = g.throw(e.Dice, 0, &g.luck[combatStream]).Skulls
		}
		g.wound(id, g.Enemies[id].At, n, killer{actor: step.Seat(), paid: true})
	}
}

func (g *Game) hexesToAimAt(step Step) board.Hexes {
	switch e, p := g.EffectOf(step), &g.Seats[step.Seat()]; e.Op {
	case content.OpFortify:
		var lacking board.Hexes
		if e.Wall {
			lacking |= p.Havens &^ g.Walls
		}
		if e.Tower {
			lacking |= p.Havens &^ g.Towers
		}
		if e.Here || e.Aimed {
			return lacking & kit.Only(step.Hex())
		}
		return lacking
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
		g.Walls.AddIf(h, e.Wall)
		g.Towers.AddIf(h, e.Tower)
	case content.OpSacrifice:
		g.picked = h
		g.killUnits(h, g.Spaces[h].Army.CheapestUnit(), e.Side)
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
