package teammanager

import (
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/kit"
)

type tokenSide uint8

const (
	faceDown tokenSide = iota
	faceUp
	// counted is face up, with its fans paid and its Star Power added.
	counted
)

// token is a cheating token that has left the pool this week. A spent one has no holder.
type token struct {
	kind   uint8
	holder playerID
	side   tokenSide
	seenBy sim.ActorSet
}

func (t *token) heldAmong(players squad) bool { return players&onlyIfAny(t.holder) != 0 }

// tokenSet has a bit for each of the week's tokens, in the order that they left the pool.
type tokenSet = kit.Set[uint8]

const everyone = sim.ActorSet(1<<maxManagers - 1)

func (s *state) kindOf(t *token) *tokenKind { return &s.rules.tokenKinds[t.kind] }

// giveToken reports whether the pool had a token to give.
func (s *state) giveToken(p playerID) bool {
	if s.supply.Len() == 0 {
		return false
	}
	s.matchupOf(p).tokens |= 1 << s.tokens.Len()
	s.tokens.Push(token{kind: s.supply.TakeRandom(&s.luck.tokens), holder: p})
	s.tell("cheat", "%s takes a cheating token", p)
	s.player(p).hiddenTokens++
	s.reweigh(p)
	return true
}

func (s *state) loseTokens(p playerID) {
	for rest := s.matchupOf(p).tokens; rest != 0; rest = rest.Rest() {
		if t := s.tokens.Ref(int(rest.First())); t.holder == p {
			t.holder = nobody
		}
	}
}

func (s *state) withHiddenTokens(players squad) squad {
	var holders squad
	for ; players != 0; players = players.Rest() {
		if p := players.First(); s.player(p).hiddenTokens > 0 {
			holders |= kit.Only(p)
		}
	}
	return holders
}

func (s *state) hasHiddenTokens(x *matchup) bool {
	hidden := 0
	for rest := x.tokens; rest != 0; rest = rest.Rest() {
		t := s.tokens.Ref(int(rest.First()))
		hidden |= kit.OneIf(t.side == faceDown) & kit.OneIf(t.heldAmong(x.players))
	}
	return hidden != 0
}

func (s *state) listTokensToTake(taker playerID) {
	if s.player(taker).abilities&takesTokens != 0 {
		s.listPlayers(moveTakeToken, s.withHiddenTokens(s.matchupOf(taker).players&^kit.Only(taker)))
		s.allowDeclining()
	}
}

// takeHiddenToken moves one face-down token, and offers to move another.
func (s *state) takeHiddenToken(taker, from playerID) {
	for i := range s.tokens.Len() {
		if t := s.tokens.Ref(i); t.holder == from && t.side == faceDown {
			t.holder = taker
			break
		}
	}
	s.player(from).hiddenTokens--
	s.player(taker).hiddenTokens++
	s.reweigh(from)
	s.reweigh(taker)
	s.ask(chooseTokensToTake, taker, 0)
}

// withUnseenTokens returns the players who hold a token that a manager has not seen.
func (s *state) withUnseenTokens(who seat) squad {
	var holders squad
	for i := range s.tokens.Len() {
		if t := s.tokens.Ref(i); !t.seenBy.Has(who) {
			holders |= onlyIfAny(t.holder)
		}
	}
	return holders
}

func (s *state) listPeeks(at step) {
	by, holders := ability(at.detail()), kit.Only(at.player())
	if s.player(at.player()).abilities&by == 0 {
		return
	}
	if by == peeksOnBall {
		holders = s.opponents(at.player())
	}
	s.listPlayers(movePeek, holders&s.withUnseenTokens(at.seat()))
	s.allowDeclining()
}

func (s *state) peek(who seat, holder playerID) {
	s.fire(rulePeek)
	for i := range s.tokens.Len() {
		if t := s.tokens.Ref(i); t.holder == holder && !t.seenBy.Has(who) {
			t.seenBy |= sim.Only(who)
			if s.narrating {
				s.rec.Say("peek", "Seat %d sees the token %s", who+1, s.kindOf(t).name)
			}
			s.schedule(chooseSwap, who, uint32(i))
			return
		}
	}
}

func (s *state) swapToken(i int) {
	t := s.tokens.Ref(i)
	p := t.holder
	t.holder = nobody
	s.player(p).hiddenTokens--
	s.giveToken(p)
}

// revealTokens turns up the tokens at a matchup. Whistles blow once players have had the chance to pass them on.
func (s *state) revealTokens(m matchupID) {
	x := s.matchup(m)
	var whistled squad
	for rest := x.tokens; rest != 0; rest = rest.Rest() {
		t := s.tokens.Ref(int(rest.First()))
		if t.side != faceDown || !t.heldAmong(x.players) {
			continue
		}
		t.side, t.seenBy = faceUp, everyone
		s.player(t.holder).hiddenTokens--
		s.reweigh(t.holder)
		s.rec.Count(s.rules.stats.whistles, s.kindOf(t).whistle)
		if s.kindOf(t).whistle {
			whistled |= kit.Only(t.holder)
		}
		if s.narrating {
			s.rec.Say("token", "%s reveals the token %s", s.nameOf(t.holder), s.kindOf(t).name)
		}
	}
	s.schedule(ejectPlayers, s.first, uint32(m))
	for rest := s.able(x, whistled, passesWhistles); rest != 0; rest = rest.Rest() {
		s.ask(chooseScapegoat, rest.First(), 0)
	}
}

func (s *state) passWhistles(from, to playerID) {
	for i := range s.tokens.Len() {
		if t := s.tokens.Ref(i); t.holder == from && s.kindOf(t).whistle {
			t.holder = to
		}
	}
}

// whistled returns the players at a matchup who hold a revealed whistle.
func (s *state) whistled(x *matchup) squad {
	var players squad
	for rest := x.tokens; rest != 0; rest = rest.Rest() {
		t := s.tokens.Ref(int(rest.First()))
		players |= squad(kit.OneIf(t.side == faceUp)&kit.OneIf(s.kindOf(t).whistle)) << t.holder
	}
	return players
}

// ejectPlayers blows the whistles, then counts the other tokens.
func (s *state) ejectPlayers(m matchupID) {
	x := s.matchup(m)
	for rest := s.whistled(x); rest != 0; rest = rest.Rest() {
		p := rest.First()
		s.tell("ejected", "%s is ejected", p)
		s.fire(ruleEjected)
		s.rec.Add(s.rules.stats.ejections, 1)
		s.loseTokens(p)
		s.remove(p)
		if s.manager(p.seat()).perks.replaceEjected {
			s.substitute(p.seat(), s.player(p).place)
		}
	}
	for rest := x.tokens; rest != 0; rest = rest.Rest() {
		if t := s.tokens.Ref(int(rest.First())); t.side == faceUp && t.heldAmong(x.players) {
			t.side = counted
			s.addTokenPower(t.holder, s.kindOf(t).power)
			s.score(t.holder.seat(), s.kindOf(t).fans, fromCheating)
		}
	}
}

func (s *state) addTokenPower(p playerID, power int) {
	if power != 0 {
		s.player(p).tokenPower += uint16(power)
		s.reweigh(p)
	}
}

// listRevealedTokens lists the other players' tokens that still matter: fans have been paid by now.
func (s *state) listRevealedTokens(p playerID, kind moveKind) {
	x, abilities := s.matchupOf(p), s.player(p).abilities
	if abilities == 0 || kind == moveTakeRevealed && x.carrier != p {
		return
	}
	for rest := x.players &^ kit.Only(p); rest != 0; rest = rest.Rest() {
		var listed idSet
		for i := range s.tokens.Len() {
			if t := s.tokens.Ref(i); t.holder == rest.First() && t.side == counted && s.kindOf(t).power > 0 && listed.add(t.kind) {
				s.list(kind.move().withPlayer(t.holder).withOption(int(t.kind)))
			}
		}
	}
	s.allowDeclining()
}

// moveRevealedToken gives a counted token to another player, or to nobody.
func (s *state) moveRevealedToken(from playerID, kind int, to playerID) {
	for i := range s.tokens.Len() {
		if t := s.tokens.Ref(i); t.holder == from && t.side == counted && int(t.kind) == kind {
			t.holder = to
			s.addTokenPower(from, -s.kindOf(t).power)
			if to != nobody {
				s.addTokenPower(to, s.kindOf(t).power)
			}
			return
		}
	}
}
