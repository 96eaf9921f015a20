package play

import (
	"github.com/augur/augur/scenarios/teammanager/internal/content"
	"github.com/augur/augur/sim/cards"
)

// culprit is who brought a player down: a manager, and his tackler if there was one.
type culprit struct {
	seat    Seat
	tackler PlayerID
}

var noCulprit = culprit{NoSeat, Nobody}

func tackledBy(p PlayerID) culprit { return culprit{p.Seat(), p} }

// knock downs a standing player and injures a downed one.
func (g *Game) knock(p PlayerID, by culprit) {
	if g.Downed.Has(p) {
		g.injure(p, by)
	} else {
		g.down(p, by)
	}
}

func (g *Game) down(p PlayerID, by culprit) {
	g.tell("downed", "%s is downed", p)
	g.rec.Rule(content.RuleDowned)
	g.forfeitSkills(p)
	if g.Has(p, content.Guard) && g.Managers[p.Seat()].Perks.sprintWhenGuardFalls {
		g.push(playerStep(ChooseSprint, p))
	}
	if skills := g.CardOf(p).DownedSkills; skills != 0 {
		g.push(skillsStep(UseDownedSkills, p, skills))
	}
	if g.Headline.InjuryRolls {
		g.push(rollForInjury(p, by))
	}
	if g.Has(p, content.CheatsWhenDowned) {
		g.giveToken(p)
	}
	if g.typed {
		g.announceFall(content.AtDowned, content.AtDowning, p, by)
	}
	if g.Carries(p) {
		g.payForFallenCarrier(p)
		if g.Has(p, content.SureHands) {
			g.rec.Rule(content.RuleSureHands)
		} else {
			g.dropBall(p)
		}
	}
	g.Downed.Add(p)
	g.Players[p].Abilities = 0
	g.updatePower(p)
}

func (g *Game) injure(p PlayerID, by culprit) {
	g.tell("injured", "%s is injured", p)
	g.rec.Rule(content.RuleInjured)
	g.rec.Add(g.stats.injuries, 1)
	if g.typed {
		g.announceFall(content.AtInjured, content.AtInjuring, p, by)
	}
	if g.Carries(p) {
		g.payForFallenCarrier(p)
		g.dropBall(p)
	}
	g.remove(p)
	if by.tackler != Nobody && g.Has(by.tackler, content.FansPerInjury) {
		g.rec.Rule(content.RuleDirtyPlayer)
		g.payAbility(by.tackler, g.CardOf(by.tackler).InjuryFans, "the injury")
	}
	if by.seat != NoSeat {
		if g.rec.Narrating() {
			g.tellInjuryFans(by.seat)
		}
		g.score(by.seat, g.Managers[by.seat].Perks.InjuryFans, fromUpgrades)
	}
}

// announceFall comes while a player still has his text and the ball.
func (g *Game) announceFall(suffered, dealt cards.Moment, p PlayerID, by culprit) {
	if by.tackler != Nobody {
		g.befall(dealt, by.tackler, p)
	}
	g.befall(suffered, p, Nobody)
}

func (g *Game) rollForInjury(p PlayerID, by culprit) {
	if g.Downed.Has(p) && g.rollDie() == content.TargetDown {
		g.injure(p, by)
	}
}

func (g *Game) payForFallenCarrier(carrier PlayerID) {
	for p := range g.withAbility(g.Opponents(carrier), content.FansWhenCarrierFalls).All {
		g.payAbility(p, g.CardOf(p).CarrierFallFans, "the carrier's fall")
	}
}

// stand restores a downed player's abilities, but neither his skills nor the ball.
func (g *Game) stand(p PlayerID) {
	g.tell("stands", "%s stands up", p)
	g.forfeitSkills(p)
	g.Downed.Remove(p)
	g.Players[p].Abilities = g.CardOf(p).Abilities
	g.updatePower(p)
	g.befall(content.AtStanding, p, Nobody)
}

func (g *Game) standTeamMate(p PlayerID, by content.Ability) {
	if by == content.Fend {
		g.rec.Rule(content.RuleFend)
	}
	g.stand(p)
}
