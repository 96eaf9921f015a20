package novaaetas

import (
	"maps"
	"testing"

	"github.com/augur/augur/scenarios/novaaetas/internal/board/grid"
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/kit"
)

func TestValerioMovesAttacksAndMovesInFiveSectors(t *testing.T) {
	s := newScene(t, "prey.physical_defense=5", "prey.reaction=")
	s.put(valerio, 6, 7)
	s.activate(valerio)
	s.walkTo(6, 6)
	s.attack(6, 6, 5, 2)
	s.walkTo(6, 7)
	want(t, "token", s.heroes[valerio].token, 5)
	want(t, "activation over", s.activating, false)
	s.holds(preyModel, 3)
	want(t, "Threat for a Wound and a Critical", s.heroes[valerio].threat, 2)
	s.fired(ruleHorologium, ruleMovement, rulePhysicalAttack, ruleCritical, ruleFate, ruleThreat)
}

func TestUnspentPointsCostNoTimeButOneMustBeSpent(t *testing.T) {
	s := newScene(t)
	s.activate(sofia)
	want(t, "may end at once", s.legal(moveEnd, 0, 0), false)
	s.play(moveWait, 0, 0)
	want(t, "token", s.heroes[sofia].token, 1)
	s.activate(sofia)
	s.walkTo(6, 9)
	s.play(moveEnd, 0, 0)
	want(t, "token", s.heroes[sofia].token, 3)
}

func TestOrderInASector(t *testing.T) {
	for swiftness, preyFirst := range map[string]bool{"8": true, "5": true, "4": false} {
		s := newScene(t, "prey.start_sector=0", "prey.swiftness="+swiftness, "hero.rebecca.swiftness=3")
		s.turnHand()
		want(t, "Cosma first at Swiftness "+swiftness, s.drawn == 1, preyFirst)
		s.fired(ruleSwiftness)
		if !preyFirst {
			want(t, "tied Heroes", s.candidates, sim.FirstActors(4)&^sim.Only(rebecca))
			s.play(moveActivate, 0, int(sofia))
			want(t, "active", s.active, sofia)
			s.fired(ruleHeroOrder)
		}
	}
}

func TestWhatAMoveCanCross(t *testing.T) {
	s := newScene(t)
	s.put(rebecca, 7, 4)
	s.put(sofia, 7, 5)
	s.activate(rebecca)
	for _, c := range []struct {
		name        string
		x, y, steps int
	}{
		{"onto the Well", 6, 4, 0}, {"over the Well", 5, 4, 2}, {"onto a friend", 7, 5, 0}, {"past a friend", 7, 6, 2},
		{"onto a Stone", 8, 5, 0}, {"onto Cosma", 6, 5, 0}, {"five squares", 2, 4, 5}, {"six squares", 1, 4, 0},
	} {
		want(t, c.name, s.stepsTo(c.x, c.y), c.steps)
	}
	s.activate(sofia)
	want(t, "round Cosma", s.stepsTo(5, 5), 4)
	want(t, "round a Stone", s.stepsTo(9, 5), 4)
}

func TestAttacksNeedRangeAndSight(t *testing.T) {
	for _, c := range []struct {
		name  string
		x, y  int
		legal bool
	}{{"at range 4", 6, 9, true}, {"at range 5", 6, 10, false}, {"over the Well", 6, 3, true}, {"behind a Stone", 9, 5, false}, {"past a Stone", 9, 4, true}} {
		s := newScene(t)
		s.put(sofia, c.x, c.y)
		s.activate(sofia)
		want(t, c.name, s.can(moveAttack, 0), c.legal)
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
		want(t, c.name, s.prey.wounds, c.wounds)
		critical := c.wounds >= 3 && c.who != rebecca
		want(t, c.name+": Threat", int(s.heroes[c.who].threat), kit.OneIf(c.wounds > 0)+kit.OneIf(critical))
		want(t, c.name+": critical", s.rec.Fired(ruleCritical), critical)
		want(t, c.name+": lethal", s.rec.Fired(ruleLethal), c.who == sofia && c.wounds == 3)
		want(t, c.name+": spell rules", s.rec.Fired(ruleAstroSymbol) && s.rec.Fired(rulePsychicAttack), c.who == rebecca && c.wounds == 3)
	}
}

func TestSeventeenthWoundWins(t *testing.T) {
	s := newScene(t)
	s.prey.wounds = 16
	s.put(valerio, 6, 6)
	s.activate(valerio)
	s.attack(6, 6, 1, 1)
	s.holds(preyModel, 17)
	outcome := s.Outcome()
	want(t, "winners", outcome.Winners(), sim.FirstActors(4))
	s.fired(rulePreyDefeated)
	s.silent(ruleDefeatInjury)
}

func TestReactions(t *testing.T) {
	s := newScene(t)
	s.put(rebecca, 6, 6)
	s.put(sofia, 7, 5)
	s.activate(rebecca)
	s.walkTo(5, 7)
	s.fired(ruleNoReaction)
	s.activate(sofia)
	s.walkTo(6, 6)
	s.silent(ruleReaction)
	s.heroes[sofia].wounds = 4
	s.defends(sofia, 1, 1, 1)
	s.walkTo(6, 7)
	s.isOn(sofia, 6, 6)
	want(t, "token, with all 5 AP spent after the KO", s.heroes[sofia].token, 5)
	want(t, "activation over", s.activating, false)
}

func TestKOInjuryAndRevival(t *testing.T) {
	s := newScene(t)
	s.heroes[sofia].threat, s.heroes[sofia].statuses, s.marked = 5, lucky|burned, sim.Only(sofia)
	s.knockOut(sofia)
	want(t, "Sofia", s.heroes[sofia], model{at: grid.At(6, 11), wounds: 5, threat: 3})
	want(t, "Mark", s.marked, 0)
	want(t, "nearest Target", s.named(theNearest).Has(sofia), false)

	s.heroes[rebecca].token, s.heroes[valerio].token, s.heroes[vincenzo].token = 4, 4, 4
	s.turnHand()
	want(t, "Injuries", s.heroes[sofia].injuries, 1)
	want(t, "token, a whole turn of the hand later", s.heroes[sofia].token, 12)

	s.activate(vincenzo)
	want(t, "may heal the unhurt", s.can(moveHeal, valerio), false)
	s.rolls(vincenzo, 5, 8, 4)
	s.do(moveHeal, sofia)
	s.holds(sofia, 3)
	want(t, "standing", s.standing.Has(sofia), true)
	want(t, "token, one ahead of the healer's", s.heroes[sofia].token, 4+2+1)
	want(t, "healer's Threat", s.heroes[vincenzo].threat, 1)
	s.fired(ruleHeroKO, ruleInjury, ruleHeal, ruleRevival)

	s.knockOut(rebecca)
	s.knockOut(valerio)
	want(t, "ending after a revival and two more KOs", s.ending, stillOn)
}

func TestSplitHeal(t *testing.T) {
	s := newScene(t, "heal.split=true")
	s.put(valerio, 3, 11)
	s.heroes[rebecca].wounds, s.heroes[valerio].wounds, s.heroes[vincenzo].wounds = 2, 2, 2
	s.activate(vincenzo)
	s.rolls(vincenzo, 5, 6, 2)
	s.do(moveHeal, anyPatient)
	want(t, "may heal at range 4", s.can(moveHeal, valerio), false)
	s.do(moveHeal, rebecca)
	s.do(moveHeal, vincenzo)
	s.holds(rebecca, 1)
	s.holds(vincenzo, 1)
	want(t, "question", s.asking, askAction)
}

func TestInjuryEffects(t *testing.T) {
	for effect, expects := range map[string][2]int{"none": {4, 3}, "one_die": {4, 2}, "slow_moves": {5, 3}, "slow_tests": {5, 3}} {
		s := newScene(t, "injury.effect="+effect)
		s.put(sofia, 6, 9)
		s.heroes[sofia].injuries = 1
		s.activate(sofia)
		s.walkTo(6, 8)
		s.do(moveAttack, 0)
		want(t, effect+": time and dice", [2]int{s.heroes[sofia].token, int(s.test.dice)}, expects)
		want(t, effect+": fired", s.rec.Fired(ruleInjuryEffect), effect != "none")
	}
}

func TestStatusesSpentOnTests(t *testing.T) {
	s := newScene(t, "skills=focus")
	s.put(rebecca, 6, 9)
	s.heroes[rebecca].statuses = lucky | blessed
	s.activate(rebecca)
	s.do(moveGain, 0)
	s.actionDice[rebecca] = loaded([]int{6, 2, 3, 4, 5}, []int{8})
	s.do(moveAttack, 0)
	s.play(moveRoll, 0, int(advantaged|blessed))
	want(t, "may reroll a face not shown", s.legal(moveReroll, 0, 1), false)
	s.play(moveReroll, 0, 2)
	s.holds(preyModel, 2)
	want(t, "Statuses", s.heroes[rebecca].statuses, 0)
	s.fired(ruleAdvantaged, ruleBlessed, ruleLucky)
}

func TestOneAlwaysFailsAndEightSucceeds(t *testing.T) {
	want(t, "threshold 1", faces(1, 2).count(succeeding(1)), 1)
	want(t, "threshold 9", faces(7, 8).count(succeeding(9)), 1)
	all := faces(1, 2, 3, 4, 5, 6, 7, 8)
	want(t, "Suns, Stars and Moons", [3]int{all.count(sun), all.count(star), all.count(moon)}, [3]int{3, 2, 1})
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
		want(t, c.set+": Wounds and token", [2]int{s.prey.wounds, s.prey.token}, [2]int{c.wounds, c.token})
		want(t, c.set+": burned", s.rec.Fired(ruleBurned), c.wounds > 1)
	}
}

func TestStatusesOnAHero(t *testing.T) {
	s := cardScene(t, "status stunned; status poisoned; status burned; status blinded")
	s.put(valerio, 6, 6)
	s.draw()
	s.activate(valerio)
	want(t, "AP", s.ap, 4)
	s.holds(valerio, 1)
	s.do(moveAttack, 0)
	want(t, "dice", s.test.dice, 3)
	s.play(moveEnd, 0, 0)
	s.holds(valerio, 2)
	want(t, "Statuses", s.heroes[valerio].statuses, shielded)
	s.fired(ruleStunned, rulePoisoned, ruleBurned, ruleBlinded)
}

func TestTackle(t *testing.T) {
	s := newScene(t, "tackle.pushes=true")
	s.put(valerio, 5, 5)
	s.activate(valerio)
	s.attack(6, 2, 2, 2)
	s.isOn(preyModel, 7, 5)
	s.isOn(valerio, 6, 5)
	s.fired(ruleTackle)
}

func TestChargeAndInsult(t *testing.T) {
	s := newScene(t, "skills=charge,insult")
	s.put(valerio, 6, 10)
	s.activate(valerio)
	want(t, "may charge from 5 squares", s.can(moveCharge, 0), false)
	s.do(moveInsult, 0)
	want(t, "Threat", s.heroes[valerio].threat, 1)
	want(t, "may insult twice", s.can(moveInsult, 0), false)
	s.put(valerio, 6, 9)
	s.rolls(valerio, 6, 2, 2, 2)
	s.do(moveCharge, 0)
	s.play(moveDash, 0, int(grid.At(6, 6)))
	s.holds(preyModel, 1)
	want(t, "token", s.heroes[valerio].token, 1+4)
	s.fired(ruleCharge, ruleDash, ruleInsult)
}

func TestFlankSwapAndSpellSkills(t *testing.T) {
	s := newScene(t, "skills=all")
	s.put(vincenzo, 6, 6)
	s.put(sofia, 6, 7)
	s.put(rebecca, 5, 9)
	s.activate(sofia)
	s.do(moveAttack, 0)
	want(t, "dice", s.test.dice, 4)

	s.activate(rebecca)
	s.attack(7, 8, 2, 2)
	want(t, "Burned", s.prey.statuses.has(burned), true)
	want(t, "may dash 3", s.legal(moveDash, 0, int(grid.At(8, 9))), false)
	s.play(moveDash, 0, int(grid.At(7, 9)))
	want(t, "token", s.heroes[rebecca].token, 3)

	s.activate(vincenzo)
	s.do(moveSwap, sofia)
	s.isOn(vincenzo, 6, 7)
	s.isOn(sofia, 6, 6)
	want(t, "may swap twice", s.can(moveSwap, sofia), false)
	s.fired(ruleFlank, ruleSwap, ruleDash)
	s.silent(ruleReaction)
}

func TestNoSwapWithAKOHero(t *testing.T) {
	s := newScene(t, "skills=righteous_step")
	s.activate(vincenzo)
	want(t, "may swap with Sofia", s.can(moveSwap, sofia), true)
	s.knockOut(sofia)
	want(t, "may swap once she is KO", s.can(moveSwap, sofia), false)
}

// Headings and their caches must offer exactly the squares that a plain search finds, each once.
func TestHeadingsCoverEveryMove(t *testing.T) {
	// Sofia's moves are too long for the atlas's fans, and a deadly deck gives the healer KO Heroes to tend.
	s := newScene(t, "map.size=10", "skills=all", "tackle.pushes=true", "hero.sofia.swiftness=7", "deck.hits_shift=1")
	trial, random := newState(s.rules), sim.Luck(7).Stream(0)
	for game := range sim.Luck(15) {
		for turn := s.Start(game, nil); !turn.Over(); turn = s.Apply(turn.Moves[random.Below(len(turn.Moves))]) {
			if s.asking != askAction {
				continue
			}
			offered, times := map[grid.Square]int{}, 0
			for _, move := range turn.Moves {
				if c := decode(move); c.kind < headings {
					trial.CopyFrom(s.state)
					trial.answer(c)
					for _, square := range trial.Turn().Moves {
						offered[decode(square).square()] = int(decode(square).index)
						times++
					}
				}
			}
			if expected := s.movesBySearch(); !maps.Equal(offered, expected) || times != len(expected) {
				t.Fatalf("game %d: offered %v in %d moves, want %v", game, offered, times, expected)
			}
		}
	}
}

func (s scene) movesBySearch() map[grid.Square]int {
	start := s.hero().at
	steps := map[grid.Square]int{start: 0}
	for queue := []grid.Square{start}; len(queue) > 0; queue = queue[1:] {
		for q := range s.rules.field.passable.All {
			if _, seen := steps[q]; grid.Distance(q, queue[0]) == 1 && !seen && q != s.prey.at && steps[queue[0]] < s.ap {
				steps[q], queue = steps[queue[0]]+1, append(queue, q)
			}
		}
	}
	maps.DeleteFunc(steps, func(q grid.Square, _ int) bool { return !s.freeSquares().Has(q) })
	return steps
}

func TestLongerTakeAimAddsLucky(t *testing.T) {
	s := newScene(t, "skills=take_aim")
	s.activate(sofia)
	s.do(moveGain, 0)
	want(t, "may take the short aim twice", s.can(moveGain, 0), false)
	s.play(moveGain, s.actionFor(moveGain)+1, 0)
	want(t, "Statuses", s.heroes[sofia].statuses, advantaged|lucky)
	want(t, "token", s.heroes[sofia].token, 2+3)
}

func TestDashingRoundThePreyProvokes(t *testing.T) {
	s := newScene(t, "skills=magic_step", "gear.energy_shard.copies=0")
	s.put(rebecca, 6, 6)
	s.activate(rebecca)
	s.attack(7, 8, 2, 2)
	s.play(moveDash, 0, int(grid.At(5, 5)))
	s.fired(ruleReaction)
	s.isOn(rebecca, 5, 5)
}
