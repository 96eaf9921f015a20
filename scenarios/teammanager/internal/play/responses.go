package play

import (
	"github.com/augur/augur/scenarios/teammanager/internal/content"
	"github.com/augur/augur/sim/kit"
)

func (g *Game) mayRespond(p PlayerID, when content.Moment) bool {
	return g.Managers[p.Seat()].ready(when) != 0
}

// offerResponses lets a player's manager respond at a moment of a tackle that involves an opponent.
func (g *Game) offerResponses(p, opponent PlayerID, when content.Moment) {
	if g.mayRespond(p, when) {
		g.push(chooseResponse(p, opponent, when))
	}
}

func (g *Game) listResponses(step Step) {
	m := &g.Managers[step.Seat()]
	var listed kit.WideSet[content.UpgradeID]
	for slot := range m.ready(step.moment()).All {
		id := m.Upgrades.At(int(slot))
		response, effect := cardMove(MoveResponse, id), g.Content.Upgrades[id].Use.Effect
		if !listed.Add(id) || !g.canRespond(step, effect) {
			continue
		}
		g.offer(response)
		rerolls := effect == content.OpponentRerolls || effect == content.RerollOwnDie
		if rerolls && g.Tackle.Dice[0] != g.Tackle.Dice[1] {
			g.offer(response.withOption(1))
		}
	}
	g.allowDeclining()
}

func (g *Game) canRespond(step Step, effect content.Effect) bool {
	switch effect {
	case content.GangUp:
		return g.TeamMates(step.Player()) != 0
	case content.CarrierAddsToken:
		return g.Carries(step.Player()) && g.TokenPool.Len() > 0
	case content.TacklerTakesBall:
		return g.canPass(step.Player())
	case content.RollToInjureTarget:
		return g.Downed.Has(step.Opponent())
	}
	return true
}

func (g *Game) useResponse(step Step, response Move) {
	g.Managers[step.Seat()].spend(response.Upgrade())
	g.rec.Rule(content.RuleUpgradeResponse)
	g.offerResponses(step.Player(), step.Opponent(), step.moment())
	switch use := g.UseOf(response); use.Effect {
	case content.InjureInstead:
		g.callOffTackle()
		g.befall(content.AtTackleEnd, g.Tackle.Tackler, g.Tackle.Target)
		if g.rollDie() == content.TargetDown {
			g.passGuardsBy(g.Tackle.Target)
			g.injure(g.Tackle.Target, tackledBy(step.Player()))
		} else {
			g.score(step.Seat(), -use.Amount, fromUpgrades)
		}
	case content.CarrierAddsToken:
		g.addTokenToDefence()
	case content.OpponentRerolls, content.RerollOwnDie:
		g.Tackle.Dice = g.Tackle.DiceWith(response.Die(), g.throwDie())
		if g.rec.Narrating() {
			g.tellDice()
		}
	case content.TacklerTakesBall:
		g.gainBall(step.Player())
	case content.RollToInjureTarget:
		g.rollForInjury(step.Opponent(), tackledBy(step.Player()))
	default:
		g.Tackle = g.TackleAfter(step.Player(), use)
	}
}

// callOffTackle drops the roll, and the responses that were to come before it.
func (g *Game) callOffTackle() {
	for g.Step().Kind() != RollTackle {
		g.Agenda.Drop()
	}
	g.Agenda.Drop()
}

func (g *Game) addTokenToDefence() {
	token := Token{Kind: g.TokenPool.TakeRandom(&g.Luck.tokens), Holder: Nobody, State: counted, SeenBy: everyone}
	g.Tokens.Push(token)
	g.Tackle.Defence += g.KindOf(&token).Power
	if g.rec.Narrating() {
		g.rec.Say("token", "The token is %s", g.KindOf(&token).Name)
	}
}

// TackleAfter returns the tackle as a response would leave it, if that changes how the dice will be rolled.
func (g *Game) TackleAfter(user PlayerID, use *content.Clause) Tackle {
	t := g.Tackle
	switch use.Effect {
	case content.CountAsHigher:
		t.CountsHigher, t.MissFans = true, use.Amount
	case content.GangUp:
		t.Attack += use.Amount * g.TeamMates(user).Len()
	case content.OpponentRollsOneDie:
		t.oneDie = true
	case content.WeakenOpponent:
		if user == t.Tackler {
			t.Defence -= use.Amount
		} else {
			t.Attack -= use.Amount
		}
	}
	return t
}

// DiceWith returns the dice after one of them is rolled again.
func (t *Tackle) DiceWith(die int, face content.Face) [2]content.Face {
	dice := t.Dice
	dice[die] = face
	if t.Rolled == Equal {
		dice[1] = dice[0]
	}
	return dice
}
