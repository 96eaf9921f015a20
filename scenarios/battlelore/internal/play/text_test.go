package play

import (
	"os"
	"path/filepath"
	"reflect"
	"testing"

	"github.com/augur/augur/scenarios/battlelore/internal/board"
	"github.com/augur/augur/scenarios/battlelore/internal/content"
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/cards"
	"github.com/augur/augur/sim/simtest"
	"github.com/augur/augur/sim/spec"
)

// asMight rewrites Might as a card that costs 1.
func asMight(when, text string) []string {
	return []string{"lore_card.might.when=" + when, "lore_card.might.effect=" + text, "lore_card.might.cost=1"}
}

// casting has seat 1 play a card in its Order step, with wounded Reanimates on c5 and Guards on d5.
func casting(t *testing.T, text, phrase string, arrange ...func(*scene)) (b *scene, own, enemy UnitID) {
	t.Helper()
	b, own, enemy = duel(t, "reanimates", "citadel_guards", asMight("order_step", text)...)
	b.Units[own].Health, b.Sides[1].Lore = 1, 3
	b.give(0, "might", 1)
	for _, arrange := range arrange {
		arrange(b)
	}
	b.run(window(0, content.InOrderStep))
	b.Do(phrase)
	return b, own, enemy
}

func (b *scene) dice(roll rollID) (n int) {
	for _, shown := range b.Rolls[roll].Shown {
		n += int(shown)
	}
	return n
}

func TestMoreDiceIfTheAttackerIsCavalry(t *testing.T) {
	for _, text := range []string{"if subject is cavalry (add 2 dice)", "if any attacking cavalry unit (add 2 dice)"} {
		b, by, target := duel(t, "death_knights", "citadel_guards", asMight("before_roll", text)...)
		b.give(0, "might", 1)
		b.fight(by, target, "PPPSS")
		b.playsLore()
		b.stands(target, "d5", 1)

		b, by, target = duel(t, "reanimates", "citadel_guards", asMight("before_roll", text)...)
		b.give(0, "might", 1)
		b.fight(by, target, "PPPSS")
		b.Expect("infantry is not offered it, and rolls 3", b.Offers("counters") && b.dice(AttackRoll) == 3)
	}
}

func TestEitherHealOrDealDamage(t *testing.T) {
	const text = "either (heal 2) or (deal 1 damage within 2)"
	b, own, _ := casting(t, text, "plays Might")
	b.Do("restore 2 health")
	b.stands(own, "c5", 3)
	b, _, enemy := casting(t, text, "plays Might")
	b.Do("deal 1 damage")
	b.Expect("the far enemy is not offered", b.done())
	b.stands(enemy, "d5", 2)
}

func TestALoreCardIsCancelledAsItIsPlayed(t *testing.T) {
	for answer, health := range map[string]int{"plays Might": 1, "plays no": 3} {
		b, own, _ := duel(t, "reanimates", "citadel_guards", asMight("enemy_lore", "cancel")...)
		b.Units[own].Health = 1
		b.give(0, "mend", 4)
		b.give(1, "might", 1)
		b.run(window(0, content.InOrderStep))
		b.Do("plays Mend", answer)
		b.stands(own, "c5", health)
		b.Expect("it is paid for and discarded", b.Sides[0].Lore == 0 && b.Sides[0].LoreDiscards.Len() == 1 && b.done())
	}
}

// The agenda that a seat decides on is the same whatever its opponent holds.
func TestWindowsGiveNoHandAway(t *testing.T) {
	for _, when := range []string{"enemy_lore", "attacked", "before_enemy_roll", "enemy_roll", "friend_eliminated"} {
		agendas := func(held string) (seen [][]Step) {
			b, by, target := duel(t, "death_knights", "citadel_guards", append(asMight(when, "gain 1 lore"),
				"unit.death_knights.abilities=when self attacks (may (gain 1)); commit cleave (gain 1); "+
					"when self before_roll (may (gain 1)); when self eliminates (may (gain 1))",
				"lore_card.haste.when=before_roll", "lore_card.haste.effect=may (gain 1)")...)
			b.Units[target].Health = 1
			b.give(0, "haste", 2)
			b.give(1, held, 1)
			for b.fight(by, target, "CCP"); !b.done(); {
				turn := b.Turn()
				if turn.Seat == 1 {
					b.Do("plays no")
					continue
				}
				var steps []Step
				for i := range b.Steps.Len() {
					steps = append(steps, *b.Steps.At(i))
				}
				seen = append(seen, steps)
				b.Play(turn.Moves[len(turn.Moves)-1])
			}
			return seen
		}
		with, without := agendas("might"), agendas("mend")
		if len(with) < 5 || !reflect.DeepEqual(with, without) {
			t.Errorf("%s: seat 1 sees %v with the card, and %v without", when, with, without)
		}
	}
}

func TestAUnitIsPlacedOnAnEmptyHex(t *testing.T) {
	b, own, _ := casting(t, "aim own unit; aim empty hex within 4 of target; place unit", "on Reanimates")
	b.Expect("only empty hexes that near", !b.Offers("on d5") && !b.Offers("on h5"))
	b.Do("on g5")
	b.stands(own, "g5", 1)
}

func TestTakeLoreOrDrawCommandCards(t *testing.T) {
	const text = "either (take 2 lore from the opponent) or (draw 2 command cards)"
	b, _, _ := casting(t, text, "plays Might")
	b.Do("take 2 lore")
	simtest.Equal(t, "lore", [2]int{b.Sides[0].Lore, b.Sides[1].Lore}, [2]int{2, 1})
	b, _, _ = casting(t, text, "plays Might")
	b.Do("draw 2 cards")
	simtest.Equal(t, "command cards", b.Sides[0].CommandHand.Size, 2)
}

func TestACardPlacesAGraveyard(t *testing.T) {
	b, own, enemy := casting(t, "place a graveyard beside own unit", "on b5")
	simtest.Equal(t, "the tiles", b.Sides[0].Graveyards, hexes("b5"))
	b.Sides[0].Lore = 1
	b.fight(enemy, own, "SPP")
	b.Do("brings Reanimates back")
	b.stands(own, "b5", 3)

	b, _, _ = duel(t, "reanimates", "citadel_guards", asMight("order_step", "place a graveyard beside own unit")...)
	b.give(0, "might", 1)
	b.Sides[0].Graveyards = hexes("k1")
	b.run(window(0, content.InOrderStep))
	b.Expect("only beside a unit", b.Offers("on b5") && !b.Offers("on a5") && !b.Offers("on c5"))
	b.Sides[0].Graveyards = hexes("k1 l1")
	b.Expect("the box has two", len(b.Offered()) == 1)
}

func TestAUnitIgnoresTheFirstDamage(t *testing.T) {
	for _, text := range []string{"boost armour 1", "when self attacked (ignore 1 damage)"} {
		b, by, target := duel(t, "death_knights", "citadel_guards", "unit.citadel_guards.abilities="+text)
		b.fight(by, target, "SSP")
		b.stands(target, "d5", 2)
	}
}

func TestAUnitCommitsLoreToHealANeighbour(t *testing.T) {
	b, by, target := duel(t, "death_knights", "citadel_guards",
		"unit.death_knights.abilities=commit lore (aim own wounded unit adjacent; heal 1)")
	near, far := b.put(0, "reanimates", "b5"), b.put(0, "reanimates", "a5")
	b.Units[near].Health, b.Units[far].Health = 1, 1
	b.fight(by, target, "LLL")
	b.Do("uses Death Knights", "uses Death Knights")
	b.stands(near, "b5", 3)
	b.stands(far, "a5", 1)
	simtest.Equal(t, "lore from the third die", b.Sides[0].Lore, 1)
}

func TestACommitForOnceARoll(t *testing.T) {
	b, by, target := duel(t, "death_knights", "citadel_guards", "unit.death_knights.abilities=commit heroic once (add 1 damage)")
	for health := 2; health > 0; health-- {
		b.fight(by, target, "HHH")
		b.Do("uses Death Knights", "does not counter")
		b.stands(target, "d5", health)
	}
}

func TestAnExtraDieAfterMovingTwoHexes(t *testing.T) {
	for to, dice := range map[string]int{"c4": 3, "e5": 4} {
		b, by, target := duel(t, "death_knights", "citadel_guards", "unit.death_knights.abilities=boost dice 1 while moved >= 2")
		b.goes(by, to)
		b.fight(by, target, "PPPP")
		simtest.Equal(t, "dice from "+to, b.dice(AttackRoll), dice)
	}
}

func TestAScenarioCardScoresForItsArchersKills(t *testing.T) {
	for kind, vp := range map[string]int{"skeleton_archers": 1, "reanimates": 0} {
		b, by, target := duel(t, kind, "citadel_guards", "goal.dread_standard.effect=when own archers eliminate (gain 1 vp)")
		b.Units[target].Health = 1
		b.fight(by, target, "PS")
		simtest.Equal(t, "VP", [2]int{b.Sides[0].VP, b.Sides[1].VP}, [2]int{vp, 0})
	}
}

// The sources say only that Iron Volley and Power of Infiltration score for kills; these are such cards.
func TestAScenarioCardScoresForAnyKillInTheEnemyHalf(t *testing.T) {
	for where, vp := range map[string]int{"d5": 0, "l9": 1} {
		b, _, _ := duel(t, "reanimates", "citadel_guards", append(asMight("order_step", "deal 3 damage"),
			"goal.dread_standard.effect=when you eliminate (if other is in enemy half (gain 1))")...)
		b.give(0, "might", 1)
		b.run(window(0, content.InOrderStep))
		b.Do("(" + where + ")")
		simtest.Equal(t, "VP for "+where, b.Sides[0].VP, vp)
	}
}

func TestAScenarioCardLetsArchersShootFartherAndPastTerrain(t *testing.T) {
	b := newScene(t, "goal.barrow_mounds.effect=boost range 1 for own archers; boost sight for own archers")
	b.Sides[1].Scenario.Goal = b.goal("barrow_mounds")
	theirs, own := b.put(0, "skeleton_archers", "b5"), b.put(1, "yeoman_archers", "g5")
	b.lay(board.Forest, "d5")
	b.run()
	simtest.Equal(t, "its targets", b.Targets(&b.Units[own]), hexes("b5"))
	simtest.Equal(t, "the other side's range", b.Units[theirs].Card.Range, 4)
	b.lay(board.Forest, "e5")
	b.Expect("a second forest blocks", !b.Targets(&b.Units[own]).Any())
}

func TestAScenarioCardChangesCosts(t *testing.T) {
	// Daqan Balanced has 4 Guards among 10 units, for just 50 points.
	for text, want := range map[string][2]int{
		"reduce cost 1 for own citadel_guards": {11, 1}, "boost army_points 1": {10, 1}, "boost cost 1 for own cavalry": {9, 2},
	} {
		b := newScene(t, "goal.barrow_mounds.effect="+text, "armies=random,daqan_balanced")
		b.Sides[1].Scenario.Goal = b.goal("barrow_mounds")
		b.muster(1)
		army := &b.Sides[1].Muster
		simtest.Equal(t, "units and spare points with "+text, [2]int{army.Units.Len(), b.Unspent(army)}, want)
	}
}

func TestACommandCardTakesTheGrammar(t *testing.T) {
	for vp, want := range map[int]Units{0: 0b011, 1: 0b100} {
		b := newScene(t, "command.wedge.effect=if behind (order 1 cavalry; add 2 dice) "+
			"else (order 2 left; order all archers); gain 1 lore")
		b.put(0, "reanimates", "a2")
		b.put(0, "reanimates", "b2")
		knights, target := b.put(0, "death_knights", "f2"), b.put(1, "citadel_guards", "f3")
		b.Sides[1].VP = vp
		b.Sides[0].CommandHand.add(b.command("wedge"))
		b.run(beginTurn.by(0))
		b.makes(Command, uint8(b.command("wedge")), 0)
		simtest.Equal(t, "orders, dice and lore", [3]int{int(b.Ordered), b.diceOf(knights, target), b.Sides[0].Lore},
			[3]int{int(want), 3 + 2*vp, 1})
	}
}

func TestLoreCardsOfOtherKinds(t *testing.T) {
	b, _, enemy := casting(t, "aim enemy unit within 1; retreat 2", "plays Might")
	b.stands(enemy, "f5", 3)
	b, own, enemy := casting(t, "aim own unit; aim enemy unit adjacent to target; swap", "plays Might")
	b.stands(own, "d5", 1)
	b.stands(enemy, "c5", 3)
	b, _, enemy = casting(t, "aim enemy unit within 1; throw 3 dice for strike cleave; damage rolled", "plays Might",
		func(b *scene) { b.load(0, "SCM") })
	b.stands(enemy, "d5", 1)
	b, own, _ = casting(t, "aim own casualty; aim empty hex within 0 of target; place unit", "plays Might", func(b *scene) {
		b.wound(b.At[at("c5")], 3, cards.Thing{})
	})
	b.stands(own, "c5", 3)
	b, own, _ = casting(t, "aim own infantry; this turn (boost flying; boost health 2)", "plays Might")
	b.Expect("it flies", b.Units[own].Card.Has(content.Flying))
	b.stands(own, "c5", 3)
	b.run(announcement(content.TurnEnd, 0))
	b.Expect("until the turn ends", !b.Units[own].Card.Has(content.Flying))
	b.stands(own, "c5", 1)
	b, _, _ = casting(t, "aim clear hex; place forest; place banner", "on e5")
	b.Expect("the hex is changed", b.Terrain[board.Forest].Has(at("e5")) && b.Banners.Has(at("e5")))
	b, _, enemy = casting(t, "each enemy unit engaged (poison target; at next round_end (damage 1))", "plays Might")
	b.stands(enemy, "d5", 3)
	b.run(announcement(cards.RoundEnd, 0))
	b.stands(enemy, "d5", 2)
}

func TestAHaltLastsThroughTheOwnersTurn(t *testing.T) {
	b, _, enemy := casting(t, "aim enemy unit within 1; halt", "plays Might")
	for by, allowance := range []int{0, 2} {
		b.Active = board.Seat(by)
		b.endTurn()
		simtest.Equal(t, "its move", b.Allowance(enemy), allowance)
	}
}

func TestAbilitiesOfOtherKinds(t *testing.T) {
	fight := func(own, enemy, faces string) (*scene, UnitID, UnitID) {
		b, by, target := duel(t, "wraiths", "rune_golems", "unit.wraiths.abilities="+own, "unit.rune_golems.abilities="+enemy)
		b.fight(by, target, faces)
		return b, by, target
	}
	b, by, _ := fight("", "when self eliminated (damage 2)", "SSS")
	b.stands(by, "c5", 1)
	b, _, target := fight("when self rolls (turn 2 pierce into cleave)", "", "PPP")
	b.stands(target, "d5", 1)
	b, _, _ = fight("when self attacks (if target is elite (add 1 die; no counter))", "boost defence 2", "PP")
	b.Expect("2 dice, and no counter", b.done())
	b, _, target = fight("when self before_roll (damage 3)", "", "SSS")
	b.Expect("a target that falls before the roll ends it", !b.onBoard(target) && b.dice(AttackRoll) == 0)
	b, _, _ = fight("once per turn (when self damages (attack again))", "", "SPP")
	b.Do("does not counter")
	b.Expect("the extra attack waits for the combat's end", b.Offers("attacks Rune Golems"))
}

func ruled(t *testing.T, rule string) *scene {
	t.Helper()
	path := filepath.Join(t.TempDir(), "rule.yaml")
	text := "extends: battlelore/heralds-of-dreadfall\nadd:\n  house_rules:\n    - {id: mine, effect: " + rule + "}\n"
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	scenario, err := spec.Catalogue{content.Sheet}.Open(path, spec.DiskFiles())
	if err != nil {
		t.Fatal(err)
	}
	return sceneOf(t, scenario)
}

func TestTheLastRoundsEndAndTheGamesEndComeBeforeTheWinner(t *testing.T) {
	for rule, want := range map[string][2]uint8{
		"at round_end (each seat (if behind (gain 3)))": {0, sim.WholeWin},
		"at game_end (each seat (if behind (gain 3)))":  {0, sim.WholeWin},
		"at game_end (each seat (if behind (gain 2)))":  {sim.WholeWin / 2, sim.WholeWin / 2},
	} {
		b := ruled(t, rule)
		b.put(0, "reanimates", "a1")
		b.put(1, "citadel_guards", "l9")
		b.Sides[0].VP, b.Sides[1].VP = 16, 14
		b.run(beginTurn.by(1))
		wins := b.Outcome().Wins
		simtest.Equal(t, "the wins with "+rule, [2]uint8(wins[:2]), want)
	}
}

func TestTheGamesEndComesWithAnnihilationToo(t *testing.T) {
	b := ruled(t, "at game_end (each seat (gain 1 per losses))")
	b.fight(b.put(0, "death_knights", "c5"), b.put(1, "citadel_guards", "d5"), "SSS")
	simtest.Equal(t, "the outcome", b.Outcome(),
		sim.Outcome{Scores: [sim.MaxActors]int32{0, 1}, Wins: [sim.MaxActors]uint8{sim.WholeWin}, Rounds: 1})
}
