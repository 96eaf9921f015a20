package play

import "github.com/augur/augur/scenarios/teammanager/internal/content"

// grantSkills lets a player use some skills once the steps pushed later are done.
func (g *Game) grantSkills(p PlayerID, skills content.Skills) {
	if skills != 0 {
		g.push(skillsStep(UseSkills, p, skills))
	}
}

// useSkills works from left to right, up to the first skill that is a choice. Only cheating is compulsory.
func (g *Game) useSkills(p PlayerID, skills content.Skills) {
	if !g.OnPitch.Has(p) {
		return
	}
	for ; skills.First() == content.Cheat; skills = skills.Rest() {
		g.cheat(p)
	}
	if skills != 0 {
		g.grantSkills(p, skills.Rest())
		g.push(playerStep(skillChoices[skills.First()], p))
	}
}

var skillChoices = [...]StepKind{content.Pass: ChoosePass, content.Sprint: ChooseSprint, content.Tackle: ChooseTackle,
	content.Regeneration: ChooseRegeneration}

// forfeitSkills cancels the skills that a player has yet to use, as he falls or stands up.
func (g *Game) forfeitSkills(p PlayerID) {
	for i := range g.Agenda.Len() {
		if step := g.Agenda.At(i); step.Player() == p && (step.Kind() == UseSkills || step.Kind() == UseDownedSkills) {
			*step = skillsStep(step.Kind(), p, 0)
		}
	}
}

func (g *Game) cheat(p PlayerID) {
	tokens := 1 + g.Headline.ExtraTokens
	if g.typed {
		tokens += g.Text.BoostFor(g.rec, content.TraitCheatTokens, ThingOf(p))
	}
	for range tokens {
		if g.giveToken(p) {
			g.rec.Rule(content.RuleCheat)
		}
	}
}

func (g *Game) sprint(p PlayerID) {
	g.rec.Rule(content.RuleSprint)
	g.drawAndTell(p.Seat())
	g.befall(content.AtSprinting, p, Nobody)
	g.push(seatStep(ChooseSprintDiscard, p.Seat()))
}

func (g *Game) canPass(p PlayerID) bool { return g.OnPitch.Has(p) && !g.Carries(p) }

func (g *Game) passBall(p PlayerID) {
	g.rec.Rule(content.RulePass)
	g.befall(content.AtPassing, p, Nobody)
	for opponent := range g.withAbility(g.Opponents(p), content.StandsMateOnPass).All {
		g.push(abilityStep(ChooseStand, opponent, content.StandsMateOnPass))
	}
	if g.Headline.RiskyPasses {
		switch g.rollDie() {
		case content.Miss:
			return
		case content.TacklerDown:
			g.intercept(p)
			return
		}
	}
	if x := g.MatchupOf(p); x.HeldAgainst(p.Seat()) {
		g.releaseBall(x)
	} else {
		g.gainBall(p)
	}
}

// intercept gives the ball to the next opposing team clockwise that is at the matchup.
func (g *Game) intercept(passer PlayerID) {
	for who := g.LeftOf(passer.Seat()); who != passer.Seat(); who = g.LeftOf(who) {
		if rivals := g.Opponents(passer) & TeamOf(who); rivals != 0 {
			g.push(chooseReceiver(rivals.First(), toAnyOfTeam))
			return
		}
	}
}
