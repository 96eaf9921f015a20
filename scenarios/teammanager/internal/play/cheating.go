package play

import (
	"github.com/augur/augur/scenarios/teammanager/internal/board"
	"github.com/augur/augur/scenarios/teammanager/internal/content"
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/kit"
)

// TokenState is how far a cheating token has come.
type TokenState uint8

// A counted token is face up, with its fans paid and its Star Power added.
const (
	FaceDown TokenState = iota
	faceUp
	counted
)

// Token is a cheating token that has left the pool this week. Nobody holds one that was lost or swapped.
type Token struct {
	Kind   content.TokenKindID
	Holder PlayerID
	State  TokenState
	SeenBy sim.ActorSet
}

// tokenSet holds places in [Pitch.Tokens].
type tokenSet = kit.Set[uint8]

const everyone = sim.ActorSet(1<<content.MaxManagers - 1)

// KindOf returns the face of a token.
func (g *Game) KindOf(t *Token) *content.TokenKind { return &g.Content.TokenKinds[t.Kind] }

// allTokens yields the week's tokens, in the order that they left the pool.
func (g *Game) allTokens(yield func(*Token) bool) {
	for i := range g.Tokens.Len() {
		if !yield(g.Tokens.Ref(i)) {
			return
		}
	}
}

// giveToken reports whether the pool had a token to give.
func (g *Game) giveToken(p PlayerID) bool {
	if g.TokenPool.Len() == 0 {
		return false
	}
	g.Tokens.Push(Token{Kind: g.TokenPool.TakeRandom(&g.Luck.tokens), Holder: p})
	g.addHiddenTokens(p, 1)
	g.tell("cheat", "%s takes a cheating token", p)
	g.befall(content.AtCheating, p, Nobody)
	return true
}

func (g *Game) addHiddenTokens(p PlayerID, n int) {
	g.Players[p].HiddenTokens += uint8(n)
	g.cheaters.Remove(p)
	g.cheaters.AddIf(p, g.Players[p].HiddenTokens > 0)
	g.mark(p)
}

func (g *Game) tokensOf(players Squad) (held tokenSet) {
	for i := range g.Tokens.Len() {
		held.AddIf(uint8(i), players.Has(g.Tokens.At(i).Holder))
	}
	return held
}

func (g *Game) loseTokens(players Squad) {
	lost := g.tokensOf(players)
	g.revealed &^= lost
	for i := range lost.All {
		g.Tokens.Ref(int(i)).Holder = Nobody
	}
}

func (g *Game) listTokensToTake(taker PlayerID) {
	if g.Has(taker, content.TakesTokens) {
		g.offerOptionalOn(MoveTakeToken, g.MatchupOf(taker).Players&g.cheaters&^kit.Only(taker))
	}
}

// takeHiddenToken moves one face-down token, and offers to move another.
func (g *Game) takeHiddenToken(taker, from PlayerID) {
	g.moveHiddenToken(from, taker)
	g.addHiddenTokens(taker, 1)
	g.push(playerStep(ChooseTokensToTake, taker))
}

// moveHiddenToken takes a face-down token off a player, for another or for Nobody.
func (g *Game) moveHiddenToken(from, taker PlayerID) {
	for t := range g.allTokens {
		if t.Holder == from && t.State == FaceDown {
			t.Holder = taker
			break
		}
	}
	g.addHiddenTokens(from, -1)
}

// withUnseenTokens returns the players who hold a token that a manager has not seen.
func (g *Game) withUnseenTokens(who Seat) (holders Squad) {
	for t := range g.allTokens {
		if t.Holder != Nobody && !t.SeenBy.Has(who) {
			holders.Add(t.Holder)
		}
	}
	return holders
}

func (g *Game) listPeeks(p PlayerID, by content.Ability) {
	holders := kit.Only(p)
	if by == content.PeeksOnBall {
		holders = g.Opponents(p)
	}
	if g.Has(p, by) {
		g.offerOptionalOn(MovePeek, holders&g.withUnseenTokens(p.Seat()))
	}
}

func (g *Game) peek(who Seat, holder PlayerID) {
	g.rec.Rule(content.RulePeek)
	for i := range g.Tokens.Len() {
		if t := g.Tokens.Ref(i); t.Holder == holder && !t.SeenBy.Has(who) {
			t.SeenBy |= sim.Only(who)
			if g.rec.Narrating() {
				g.rec.Say("peek", "Seat %d sees the token %s", who+1, g.KindOf(t).Name)
			}
			g.push(chooseSwap(who, i))
			return
		}
	}
}

func (g *Game) swapToken(i int) {
	t := g.Tokens.Ref(i)
	p := t.Holder
	t.Holder = Nobody
	g.addHiddenTokens(p, -1)
	g.giveToken(p)
}

// revealTokens turns up the tokens at a matchup. Whistles blow once players have had the chance to pass them on.
func (g *Game) revealTokens(m board.MatchupID) {
	var whistled Squad
	for i := range g.tokensOf(g.Matchups[m].Players & g.cheaters).All {
		t := g.Tokens.Ref(int(i))
		if t.State != FaceDown {
			continue
		}
		g.revealed.Add(i)
		t.State, t.SeenBy = faceUp, everyone
		g.addHiddenTokens(t.Holder, -1)
		kind := g.KindOf(t)
		g.rec.Count(g.stats.whistles, kind.Whistle)
		whistled.AddIf(t.Holder, kind.Whistle)
		if g.rec.Narrating() {
			g.rec.Say("token", "%s reveals the token %s", g.nameOf(t.Holder), kind.Name)
		}
	}
	g.push(seatStep(EjectPlayers, g.first))
	for p := range g.withAbility(whistled, content.PassesWhistles).All {
		g.push(playerStep(ChooseScapegoat, p))
	}
}

func (g *Game) passWhistles(from, to PlayerID) {
	for t := range g.allTokens {
		if t.Holder == from && g.KindOf(t).Whistle {
			t.Holder = to
		}
	}
}

// Whistled returns the players who hold a revealed whistle.
func (g *Game) Whistled() (players Squad) {
	for i := range g.revealed.All {
		t := g.Tokens.Ref(int(i))
		players.AddIf(t.Holder, g.KindOf(t).Whistle)
	}
	return players
}

// ejectPlayers blows the whistles, then counts the other tokens.
func (g *Game) ejectPlayers() {
	for p := range g.Whistled().All {
		g.eject(p)
	}
	for g.revealed != 0 {
		t := g.Tokens.Ref(int(g.revealed.Take()))
		t.State = counted
		g.addTokenPower(t.Holder, g.KindOf(t).Power)
		g.score(t.Holder.Seat(), g.KindOf(t).Fans, fromCheating)
	}
}

func (g *Game) eject(p PlayerID) {
	g.tell("ejected", "%s is ejected", p)
	g.rec.Rule(content.RuleEjected)
	g.rec.Add(g.stats.ejections, 1)
	g.befall(content.AtEjected, p, Nobody)
	g.remove(p)
	if g.Managers[p.Seat()].Perks.replaceEjected {
		g.substitute(p)
	}
}

func (g *Game) addTokenPower(p PlayerID, power int) {
	g.Players[p].TokenPower += int16(power)
	g.mark(p)
}

// listRevealedTokens lists the other players' tokens that still matter: fans have been paid by now.
func (g *Game) listRevealedTokens(p PlayerID, kind MoveKind) {
	if !g.Standing().Has(p) || kind == MoveClaimToken && !g.Carries(p) {
		return
	}
	for holder := range (g.MatchupOf(p).Players &^ kit.Only(p)).All {
		var listed kit.Set[content.TokenKindID]
		for t := range g.allTokens {
			if t.Holder == holder && t.State == counted && g.KindOf(t).Power > 0 && !listed.Has(t.Kind) {
				listed.Add(t.Kind)
				g.offer(Move(kind).on(holder).withOption(int(t.Kind)))
			}
		}
	}
	g.allowDeclining()
}

// moveRevealedToken gives a counted token to another player, or to Nobody.
func (g *Game) moveRevealedToken(kind content.TokenKindID, from, to PlayerID) {
	for t := range g.allTokens {
		if t.Holder == from && t.State == counted && t.Kind == kind {
			t.Holder = to
			g.addTokenPower(from, -g.KindOf(t).Power)
			if to != Nobody {
				g.addTokenPower(to, g.KindOf(t).Power)
			}
			return
		}
	}
}
