package novaaetas

import (
	"slices"
	"strings"
	"testing"

	"github.com/augur/augur/sim"
)

func TestFirstCardTakesCosmaFromLeoToLibra(t *testing.T) {
	s := newScene(t)
	want(t, "start", s.prey.token, 1)
	s.draw()
	want(t, "token", s.prey.token, 3)
	want(t, "Mark on the farthest", s.marked, sim.Only(rebecca))
	s.fired(ruleActionCard, ruleNamedTarget)
}

func TestDeckRunsOutAtTime41(t *testing.T) {
	s := newScene(t, "deck.hits_shift=-9", "hero.rebecca.health=30", "companions=1")
	for turn := s.playOn(); !turn.Over(); {
		// The last legal move never attacks: it ends, waits or picks a Hero.
		turn = s.Apply(turn.Moves[len(turn.Moves)-1])
	}
	want(t, "ending", s.ending, deckOut)
	want(t, "time", s.now, 41)
	want(t, "cards", s.drawn, 17)
	want(t, "winner", s.Outcome().Wins[4], sim.WholeWin)
	want(t, "a Hero's Injuries", s.heroes[rebecca].injuries, 1)
	want(t, "a Companion's Injuries", s.heroes[vincenzo].injuries, 0)
	s.fired(ruleDeckOut, ruleDefeatInjury, ruleWait)
}

func TestDeckParameters(t *testing.T) {
	r := newScene(t, "deck.time_shift=1", "deck.hits_shift=1", "deck.cut=2", "card.card_17.copies=0").rules
	want(t, "deadline", r.deadline(), 1+38+16)
	want(t, "top cards", r.deck[0].name+", "+r.deck[1].name, "Enchantment, Drain")
	want(t, "Drain's Hits", r.blows[r.deck[1].steps[1].blow].hits, 4)
	want(t, "Curse's Wounds", r.blows[r.deck[3].steps[0].blow].hits, 1)
	want(t, "the Reaction's Hits", r.blows[reactionBlow].hits, 2)
	want(t, "renumbered top card", newScene(t, "card.card_1.number=99").rules.deck[0].name, "Bolt")
}

func TestReactionFeedsVampirism(t *testing.T) {
	s := newScene(t)
	s.prey.wounds = 5
	s.put(sofia, 6, 6)
	s.activate(sofia)
	s.defends(sofia, 6, 3, 2)
	s.walkTo(6, 7)
	s.holds(sofia, 1)
	s.holds(preyModel, 3)
	s.isOn(sofia, 6, 7)
	s.fired(ruleReaction, ruleDefense, ruleVampirism)
}

func TestVampirismCountsOnlyWoundsThatLand(t *testing.T) {
	for _, c := range []struct {
		name                  string
		set                   []string
		hurt, before, expects int
	}{
		{"three Wounds", nil, 0, 10, 4},
		{"up to the Health left", nil, 4, 10, 8},
		{"never below none", nil, 0, 1, 0},
		{"at another rate", []string{"prey.vampirism=1"}, 0, 10, 7},
		{"on Reactions only", []string{"prey.vampirism_reactions_only=true"}, 0, 10, 10},
		{"not on armour", []string{"hat.wearer=rebecca"}, 0, 10, 6},
	} {
		s := cardScene(t, "attack 3 hits at 6+", c.set...)
		s.put(rebecca, 6, 6)
		s.heroes[rebecca].wounds, s.prey.wounds = c.hurt, c.before
		s.defends(rebecca, 1, 1)
		s.draw()
		want(t, c.name, s.prey.wounds, c.expects)
	}
}

func TestPushIntoTheEdge(t *testing.T) {
	s := cardScene(t, "attack 1 hit at 6+ push 3")
	s.put(preyModel, 9, 5)
	s.put(sofia, 10, 5)
	s.prey.wounds = 10
	s.defends(sofia, 1, 2, 3)
	s.draw()
	s.isOn(sofia, 11, 5)
	s.holds(sofia, 1+2)
	s.holds(preyModel, 8)
	s.fired(rulePush, rulePushEdge)
	s.silent(ruleReaction)
}

func TestEdgeWoundsAreUnblockable(t *testing.T) {
	s := cardScene(t, "push nearest 2")
	s.put(preyModel, 5, 9)
	s.heroes[valerio].statuses = shielded
	s.draw()
	s.holds(valerio, 2)
	s.silent(rulePush, ruleResistance, ruleShielded)
}

func TestPushNeedsAWoundAndStopsAtScenery(t *testing.T) {
	s := cardScene(t, "area 2, 1 hit at 5+ push 2")
	s.put(sofia, 7, 5) // a Stone is behind her
	s.put(valerio, 6, 6)
	s.put(rebecca, 5, 4) // on the diagonal, so pushed along x
	s.defends(sofia, 1, 1, 1)
	s.defends(valerio, 1, 1, 1, 1)
	s.defends(rebecca, 1, 1)
	s.draw()
	s.isOn(sofia, 7, 5)
	s.holds(sofia, 1)
	s.isOn(valerio, 6, 6)
	s.holds(valerio, 0)
	s.isOn(rebecca, 3, 4)
	s.holds(vincenzo, 0)
	s.fired(ruleArea, ruleResistance)
	s.silent(rulePushEdge)
}

func TestPushMayProvoke(t *testing.T) {
	s := cardScene(t, "push 2", "push.provokes=true")
	s.put(sofia, 6, 6)
	s.defends(sofia, 1, 1, 1)
	s.draw()
	s.holds(sofia, 2)
	s.isOn(sofia, 6, 8)
}

func TestTargetPriority(t *testing.T) {
	type spot struct {
		y      int
		threat uint8
		wounds int
	}
	// Both stand in Cosma's column, Sofia above him and Vincenzo below; y is the distance.
	for _, c := range []struct {
		name            string
		sofia, vincenzo spot
		marked          sim.ActorSet
		set             []string
		target          sim.Actor
	}{
		{"Threat before nearness", spot{2, 3, 0}, spot{3, 8, 0}, 0, nil, vincenzo},
		{"then nearness", spot{2, 3, 0}, spot{3, 3, 4}, 0, nil, sofia},
		{"then Wounds", spot{2, 3, 0}, spot{2, 3, 1}, 0, nil, vincenzo},
		{"inside before outside", spot{2, 0, 0}, spot{4, 15, 0}, 0, nil, sofia},
		{"outside, nearness first", spot{4, 0, 0}, spot{5, 9, 0}, 0, nil, sofia},
		{"outside, then Threat", spot{4, 0, 3}, spot{4, 1, 0}, 0, nil, vincenzo},
		{"the Hood", spot{3, 9, 0}, spot{3, 0, 0}, 0, nil, vincenzo},
		{"the Mark", spot{2, 9, 0}, spot{3, 0, 0}, sim.Only(vincenzo), nil, vincenzo},
		{"a far Mark", spot{2, 0, 0}, spot{4, 0, 0}, sim.Only(vincenzo), nil, sofia},
		{"a far Mark that counts", spot{2, 9, 0}, spot{4, 0, 0}, sim.Only(vincenzo), []string{"marked.any_distance=true"}, vincenzo},
	} {
		s := cardScene(t, "target target", c.set...)
		s.put(sofia, 6, 5-c.sofia.y)
		s.put(vincenzo, 6, 5+c.vincenzo.y)
		s.heroes[sofia].threat, s.heroes[sofia].wounds = c.sofia.threat, c.sofia.wounds
		s.heroes[vincenzo].threat, s.heroes[vincenzo].wounds = c.vincenzo.threat, c.vincenzo.wounds
		s.marked = c.marked
		s.draw()
		want(t, c.name, s.target, sim.Only(c.target))
		want(t, c.name+": marked_target", s.rec.Fired(ruleMarkedTarget), c.marked.Has(c.target))
		want(t, c.name+": target_priority", s.rec.Fired(rulePriority), !c.marked.Has(c.target))
		want(t, c.name+": smaller_control_area", s.rec.Fired(ruleStealth), c.name == "the Hood")
	}
}

func TestPlayersBreakTheLastTie(t *testing.T) {
	s := cardScene(t, "mark")
	s.put(valerio, 5, 5)
	s.put(vincenzo, 7, 5)
	s.draw()
	want(t, "choices", len(s.Turn().Moves), 2)
	s.play(moveTakeBlow, 0, int(vincenzo))
	want(t, "Mark", s.marked, sim.Only(vincenzo))
	s.fired(ruleTargetTie)
}

func TestNamedTargets(t *testing.T) {
	for who, target := range map[string]sim.Actor{"farthest": rebecca, "nearest": sofia, "most_wounded": valerio, "most_threat": vincenzo,
		"least_wounded": rebecca, "least_threat": valerio, "marked": sofia} {
		s := cardScene(t, "mark "+who)
		for i, h := range [][2]int{{0, 1}, {3, 0}, {1, 2}, {2, 5}} {
			s.heroes[i].wounds, s.heroes[i].threat = h[0], uint8(h[1])
		}
		s.draw()
		want(t, who, s.marked, sim.Only(target))
	}
}

func TestPreyMovement(t *testing.T) {
	for _, c := range []struct {
		effect string
		x, y   int
	}{
		{"move 3 to range 4", 6, 7},
		{"move 3", 6, 8},
		{"move 9 toward farthest", 4, 10},
		{"place adjacent to farthest", 4, 10},
		{"place 3 away", 6, 2},
		{"move 1 away", 5, 5}, // the Well is behind him, and ties go to the lowest row, then column
		{"move 2 away", 6, 3},
	} {
		s := cardScene(t, c.effect)
		s.draw()
		s.isOn(preyModel, c.x, c.y)
	}
}

func TestOtherHeroesBlockThePreysSight(t *testing.T) {
	s := cardScene(t, "attack most_threat 9 hits at 8+ range 6")
	s.put(sofia, 6, 9)
	s.put(valerio, 6, 8)
	s.heroes[sofia].threat = 1
	s.draw()
	s.holds(sofia, 0)
	s.fired(ruleSight)
}

func TestAreaShapesAndRange(t *testing.T) {
	// Sofia, the Target, is 2 squares from Cosma. Valerio is beside her and Rebecca on her diagonal.
	for effect, hit := range map[string][3]int{
		"area cross 9 hits at 8+ range 2":                 {1, 1, 0},
		"area burst 9 hits at 8+ range 2":                 {1, 1, 1},
		"area burst 9 hits at 8+ range 1":                 {0, 0, 0},
		"area cross 9 hits at 8+":                         {0, 0, 0},
		"area 2 around nearest 9 hits at 8+":              {1, 1, 1},
		"area cross around farthest 9 hits at 8+ range 9": {0, 0, 0}, // Vincenzo, whom the others hide
	} {
		s := cardScene(t, effect)
		s.put(sofia, 6, 7)
		s.put(valerio, 6, 8)
		s.put(rebecca, 5, 8)
		s.put(vincenzo, 6, 11)
		s.draw()
		for i, who := range []sim.Actor{sofia, valerio, rebecca} {
			want(t, effect+": hits "+s.name(who), min(s.heroes[who].wounds, 1), hit[i])
		}
		s.holds(vincenzo, 0)
	}
}

func TestOneAttackGivesTwoStatuses(t *testing.T) {
	s := cardScene(t, "psychic range 9 resist 2 status stunned and burned")
	s.put(vincenzo, 6, 7)
	s.defends(vincenzo, 5, 4, 4)
	s.draw()
	want(t, "threshold", s.test.threshold, 5)
	want(t, "Statuses", s.heroes[vincenzo].statuses, stunned|burned)
}

func TestPsychicAttackIsAllOrNothing(t *testing.T) {
	for wounds, shown := range [][]int{{5, 8, 1}, {5, 4, 1}} {
		s := cardScene(t, "psychic range 6 resist 2 at 5+ wounds 1 status stunned", "hat.wearer=vincenzo")
		s.put(vincenzo, 6, 7)
		s.heroes[vincenzo].statuses = shielded
		s.defends(vincenzo, shown...)
		s.draw()
		s.holds(vincenzo, wounds)
		want(t, "Stunned", s.heroes[vincenzo].statuses.has(stunned), wounds == 1)
		want(t, "psychic_defense", s.rec.Fired(rulePsychicDefense), wounds == 1)
	}
}

func TestPierceShieldedAndArmour(t *testing.T) {
	for _, c := range []struct {
		effect, set string
		dice        int
		wounds      int
		pierced     bool
	}{
		{"", "pierce.skips=resistance", 4, 1, false},
		{"", "shielded.whole_attack=true", 4, 0, false},
		{"", "marked.extra_hits=1", 4, 2, false},
		{"pierce", "pierce.skips=resistance", 4, 2, true},
		{"pierce", "pierce.skips=resistance_and_shielded", 4, 3, true},
		{"pierce", "pierce.skips=one_die", 3, 1, true},
	} {
		s := cardScene(t, "mark; attack 3 hits at 6+ "+c.effect, c.set)
		s.put(valerio, 6, 6)
		s.heroes[valerio].statuses = shielded
		s.defends(valerio, 1, 2, 3, 5)
		s.draw()
		want(t, c.set+": dice", int(s.test.dice), c.dice)
		want(t, c.set+": Wounds", s.heroes[valerio].wounds, c.wounds)
		want(t, c.set+": pierce", s.rec.Fired(rulePierce), c.pierced)
		want(t, c.set+": shielded", s.rec.Fired(ruleShielded), c.wounds < 3)
	}
}

func TestHatTakesTheFirstWound(t *testing.T) {
	s := cardScene(t, "attack 2 hits at 6+", "hat.wearer=rebecca")
	s.put(rebecca, 6, 6)
	s.defends(rebecca, 1, 1)
	s.draw()
	s.holds(rebecca, 1)
	s.fired(ruleHat)
}

func TestThirdKOEndsTheMissionAtOnce(t *testing.T) {
	s := cardScene(t, "area 30 12 hits at 8+")
	s.draw()
	want(t, "ending", s.ending, heroesKO)
	s.holds(vincenzo, 0)
	s.fired(ruleHeroesKO, ruleDefeatInjury)
}

func TestImmunity(t *testing.T) {
	for _, immunities := range []string{"poisoned,blinded", "none"} {
		s := cardScene(t, "attack 1 hit at 8+ pierce", "prey.immunities="+immunities, "gear.sword.effect=attack physique status poisoned; attack physique status blinded",
			"gear.sword.cost=2", "gear.shield.copies=0")
		s.put(valerio, 6, 6)
		s.activate(valerio)
		for index := range 2 {
			s.rolls(valerio, 6, 1, 1, 1)
			s.play(moveAttack, index, 0)
		}
		s.defends(valerio, 1, 1, 1, 1)
		s.draw()
		if immunities == "none" {
			s.holds(preyModel, 3)
			s.holds(valerio, 0)
			s.fired(rulePoisoned, ruleBlinded)
		} else {
			s.holds(valerio, 1)
			s.fired(ruleImmunity)
			s.silent(rulePoisoned, ruleBlinded)
		}
	}
}

func TestSmallPartyLosesWhenAllAreKO(t *testing.T) {
	s := cardScene(t, "area 30 12 hits at 8+", "players=2")
	s.draw()
	want(t, "ending", s.ending, heroesKO)
	s.fired(ruleSmallParty)
	s.silent(ruleHeroesKO)
}

func TestReplaySaysWhyNothingHappened(t *testing.T) {
	s := cardScene(t, "area 1, 1 hit at 5+; push nearest 1")
	s.rec = sim.NewRecorder(s.rules.schema, true)
	s.put(sofia, 6, 3)
	s.put(valerio, 6, 2)
	s.draw()
	for _, line := range []string{"Enchantment (area 1", "Nobody is in the area", "Sofia is not pushed", "x,y 0 1 2"} {
		want(t, line, slices.ContainsFunc(s.rec.Events(), func(e sim.Event) bool { return strings.Contains(e.Text, line) }), true)
	}
}
