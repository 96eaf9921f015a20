package play

import (
	"testing"

	"github.com/augur/augur/scenarios/novaaetas/internal/content"
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/kit"
	"github.com/augur/augur/sim/simtest"
)

func TestAttacksNeedRangeAndSight(t *testing.T) {
	for _, c := range []struct {
		name  string
		x, y  int
		legal bool
	}{{"at range 4", 6, 9, true}, {"at range 5", 6, 10, false}, {"over the Well", 6, 3, true},
		{"behind a Stone", 9, 5, false}, {"past a Stone", 9, 4, true}} {
		s := newScene(t)
		s.put(sofia, c.x, c.y)
		s.activate(sofia)
		simtest.Equal(t, c.name, s.can(Attack, 0), c.legal)
	}
}

func TestAttackRolls(t *testing.T) {
	for _, c := range []struct {
		name, set string
		who       sim.Actor
		shown     []int
		wounds    int
	}{
		{"the rulebook's failed Arrow", "prey.psychic_defense=5", rebecca, []int{7, 4, 1, 1}, 0},
		{"an Arrow with a Moon", "skills=none", rebecca, []int{7, 8, 1, 2}, 3},
		{"a spell, which is never a Critical", "prey.fate=false", rebecca, []int{7, 8, 1, 2}, 3},
		{"Lethal", "skills=none", sofia, []int{6, 1, 1}, 3},
		{"Lethal without a Wound", "skills=none", sofia, []int{5, 1, 1}, 0},
		{"Lethal on Stars", "lethal.symbol=star", sofia, []int{7, 5, 1}, 3},
		{"Lethal stopped by Fate", "fate.stops_traits=true", sofia, []int{6, 1, 1}, 1},
		{"a Critical without Fate", "prey.fate=false", valerio, []int{6, 7, 8, 2}, 4},
		{"a veteran", "veteran.dice=2", valerio, []int{6, 6, 6, 6, 6, 2}, 5},
	} {
		s := newScene(t, c.set)
		s.put(c.who, 6, 6)
		s.activate(c.who)
		s.attack(c.shown...)
		simtest.Equal(t, c.name, s.Prey.Wounds, c.wounds)
		critical := c.wounds >= 3 && c.who != rebecca
		simtest.Equal(t, c.name+": Threat", int(s.Heroes[c.who].Threat), kit.OneIf(c.wounds > 0)+kit.OneIf(critical))
		simtest.Equal(t, c.name+": critical", s.rec.Fired(content.RuleCritical), critical)
		simtest.Equal(t, c.name+": lethal", s.rec.Fired(content.RuleLethal), c.who == sofia && c.wounds == 3)
		simtest.Equal(t, c.name+": spell rules",
			s.rec.Fired(content.RuleAstroSymbol) && s.rec.Fired(content.RulePsychicAttack),
			c.who == rebecca && c.wounds == 3)
	}
}

func TestCenserBurnsAndMayStun(t *testing.T) {
	for _, c := range []struct {
		set           string
		wounds, token int
	}{{"skills=none", 2, 5}, {"burn.lasting=true", 3, 5}, {"burn.symbol=star", 1, 5}, {"stun.prey_time=1", 2, 6}} {
		s := cardScene(t, "", c.set, "card.card_1.copies=2")
		s.put(vincenzo, 6, 6)
		s.activate(vincenzo)
		s.attack(6, 1, 2)
		s.draw()
		s.draw()
		simtest.Equal(t, c.set+": Wounds and token", [2]int{s.Prey.Wounds, s.Prey.Token}, [2]int{c.wounds, c.token})
		simtest.Equal(t, c.set+": burned", s.rec.Fired(content.RuleBurned), c.wounds > 1)
	}
}

func TestTackle(t *testing.T) {
	s := newScene(t, "tackle.pushes=true")
	s.put(valerio, 5, 5)
	s.activate(valerio)
	s.attack(6, 2, 2, 2)
	s.isOn(ThePrey, 7, 5)
	s.isOn(valerio, 6, 5)
	s.ExpectRules(content.RuleTackle)
}

func TestImmunity(t *testing.T) {
	for _, immunities := range []string{"poisoned,blinded", "none"} {
		s := cardScene(t, "attack 1 hit at 8+ pierce", "prey.immunities="+immunities,
			"gear.sword.effect=attack physique status poisoned; attack physique status blinded",
			"gear.sword.cost=2", "gear.shield.copies=0")
		s.put(valerio, 6, 6)
		s.activate(valerio)
		for index := range 2 {
			s.rolls(valerio, 6, 1, 1, 1)
			s.play(Attack, index, 0)
		}
		s.defends(valerio, 1, 1, 1, 1)
		s.draw()
		if immunities == "none" {
			s.holds(ThePrey, 3)
			s.holds(valerio, 0)
			s.ExpectRules(content.RulePoisoned, content.RuleBlinded)
		} else {
			s.holds(valerio, 1)
			s.ExpectRules(content.RuleImmunity)
			s.ExpectNoRules(content.RulePoisoned, content.RuleBlinded)
		}
	}
}
