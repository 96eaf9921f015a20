package battlelore

import (
	"slices"
	"testing"

	"github.com/augur/augur/scenarios/battlelore/internal/board"
	"github.com/augur/augur/scenarios/battlelore/internal/content"
	"github.com/augur/augur/scenarios/battlelore/internal/play"
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/simtest"
	"github.com/augur/augur/sim/spec"
)

// typedGame plays testdata/typed.yaml in place of the expansion's own scenario, unless that names its armies.
func typedGame(t *testing.T) sim.Game {
	typed, err := spec.Catalogue{Game.Sheet}.Open("testdata/typed.yaml", spec.DiskFiles())
	if err != nil {
		t.Fatal(err)
	}
	return sim.Game{Sheet: Game.Sheet, Compile: func(scenario *spec.Scenario) (sim.Rules, error) {
		if armies, _ := scenario.Lookup("armies"); scenario.Name == "battlelore/"+heralds && armies.Value.Source != spec.Yours {
			scenario = typed
		}
		return compile(scenario)
	}}
}

func TestConformanceWithTypedCards(t *testing.T) {
	checks := contract()
	checks.Variants = variants[:1]
	simtest.Run(t, typedGame(t), checks)
}

func TestHouseRulesScoreAndAreCounted(t *testing.T) {
	stats := simtest.Play(t, typedGame(t), simtest.Variant{Preset: heralds}, 50, "heuristic")
	for _, rule := range []string{"gate_money", "bounty", "high_ground", "survivors", "wildfire"} {
		if fired := stats["rule."+rule].Value; fired < 0.8 {
			t.Errorf("%s fired in %.2f of the games", rule, fired)
		}
	}
	if vp, rounds := stats["vp.house_rules"].Value, stats["rounds"].Value; vp < rounds-1.1 {
		t.Errorf("house rules gave %.2f VP in %.2f rounds", vp, rounds)
	}
}

func (b *scene) rowOf(rows spec.InPlay, id string) int { return slices.Index(rows.Rows.IDs(), id) }

func TestHeuristicPlaysGoodLoreCardsAndAvoidsBadOnes(t *testing.T) {
	for text, want := range map[string]play.MoveKind{
		"gain 2":                     play.PlayCard,
		"lose 2":                     play.Pass,
		"each enemy unit (damage 3)": play.PlayCard,
		"each own unit (damage 1)":   play.Pass,
		"each enemy unit (heal 2)":   play.Pass,
		"either (heal 2) or (deal 3 damage within 2)": play.PlayCard,
		"take 4 lore":          play.PlayCard,
		"draw 3 command cards": play.PlayCard,
		"each enemy seat (draw 3 lore cards; gain 1)":   play.Pass,
		"place a graveyard beside own unit":             play.PlayCard,
		"this game (boost dice 3 for own units)":        play.PlayCard,
		"this game (boost dice 3 for enemy units)":      play.Pass,
		"aim own unit; aim hex on banner; place unit":   play.PlayCard,
		"aim enemy unit; aim hex on banner; place unit": play.Pass,
		"this game (when you eliminate (gain 2))":       play.PlayCard,
		"roll d6; if rolled > 1 (lose 3) else (gain 1)": play.Pass,
	} {
		t.Run(text, func(t *testing.T) {
			b := duel(t, "reanimates", "rune_golems", "lore_card.extra_order.effect="+text, "lore_card.extra_order.cost=2")
			b.Banners.Add(at("c7"))
			b.Sides[0].VP, b.Sides[1].Lore, b.target.Health, b.by.Health = 5, 5, 2, 2
			b.CommandPile = b.CommandDeck
			b.give("extra_order", 2)
			b.decide(play.PlayLore)
			b.alwaysPicks(want)
		})
	}
}

func (b *scene) picked() sim.Move {
	b.Helper()
	turn := b.Turn()
	return turn.Moves[b.heuristic().Choose(sim.NewView(b.state), turn)]
}

func TestHeuristicChoosesWellWithinACard(t *testing.T) {
	b := duel(t, "reanimates", "rune_golems", "lore_card.extra_order.cost=0",
		"lore_card.extra_order.effect=either (lose 1) or (aim unit; damage 2) or (gain 1 lore)")
	b.give("extra_order", 0)
	b.decide(play.MakeAttacks)
	b.decide(play.PlayLore)
	for range 3 {
		b.Apply(b.picked())
	}
	simtest.Equal(t, "health", [2]uint8{b.by.Health, b.target.Health}, [2]uint8{3, 1})
}

func TestHeuristicCancelsACardThatWouldHurt(t *testing.T) {
	for text, want := range map[string]play.MoveKind{"gain 3": play.PlayCard, "lose 3": play.Pass} {
		b := duel(t, "reanimates", "rune_golems", "lore_card.extra_order.effect="+text,
			"lore_card.ward.when=enemy_lore", "lore_card.ward.effect=cancel")
		b.Sides[0].VP = 5
		b.give("ward", 3)
		b.Sides[1].LoreHand, b.Sides[1].Lore, b.Sides[0].LoreHand = b.Sides[0].LoreHand, 3, play.Hand{}
		b.give("extra_order", 3)
		b.decide(play.MakeAttacks)
		b.decide(play.PlayLore)
		b.Do("plays Extra Order")
		b.alwaysPicks(want)
	}
}

func TestHeuristicCommitsToGoodTextOnly(t *testing.T) {
	for text, want := range map[string]play.MoveKind{
		"commit pierce (add 2 damage)": play.Use, "commit pierce (suffer 1)": play.Pass, "commit cleave (gain 1 lore)": play.Pass,
	} {
		b := duel(t, "reanimates", "rune_golems", "unit.reanimates.abilities="+text)
		b.Fighting = true
		b.Rolls[play.AttackRoll] = play.Roll{Target: content.MaxUnits, Shown: play.Results{content.Cleave: 1, content.Pierce: 2}}
		b.decide(play.CommitDice)
		b.alwaysPicks(want)
	}
}

func TestHeuristicJudgesCommandCardsByTheirText(t *testing.T) {
	for text, want := range map[string]string{
		"order 1 anywhere; gain 2": "plays Wedge", "order 3 anywhere; lose 2": "plays Patrol Left",
		"either (order 3 right) or (order 3 left); draw 2 lore cards": "plays Wedge",
	} {
		b := duel(t, "reanimates", "rune_golems", "command.wedge.effect="+text)
		b.put(1, "reanimates", "d4")
		b.Ordered, b.Sides[0].VP, b.Sides[0].LorePile = 0, 5, b.LoreDecks[0].Cards
		hand := &b.Sides[0].CommandHand
		for _, card := range []string{"wedge", "patrol_left"} {
			id := content.CardID(b.rowOf(b.InPlay.Commands, card))
			hand.Cards.Add(id)
			hand.Copies[id] = 1
		}
		b.decide(play.MakeAttacks)
		b.decide(play.PlayCommand)
		simtest.Equal(t, "against "+text, b.MoveText(b.picked()), want)
	}
}

func TestHeuristicKeepsAGoodScenarioCardAndAvoidsABadOne(t *testing.T) {
	for text, better := range map[string]bool{"when you eliminate (gain 1)": true, "at vp_step (lose 1)": false} {
		stats := simtest.Play(t, Game, simtest.Variant{Preset: heralds, Set: []string{"goal.dread_standard.effect=" + text}},
			100, "heuristic")
		// The faction banner is this goal's alone, and by itself is seldom kept.
		if kept := stats["rule.faction_banner"].Value; better && kept < 0.2 || !better && kept > 0.1 {
			t.Errorf("with %q the banner scores in %.2f of the games", text, kept)
		}
	}
}

func TestHeuristicGoesWhereTextPays(t *testing.T) {
	b := duel(t, "death_knights", "rune_golems", "goal.dread_standard.effect=at vp_step (gain 1 per own units on hill)")
	b.Terrain[board.Hill].Add(at("a3"))
	b.decide(play.MakeAttacks)
	b.decide(play.MoveUnit)
	simtest.Equal(t, "the move", b.MoveText(b.picked()), "moves Death Knights (c5) to a3")
}

func TestHeuristicAttacksWhomTextPaysFor(t *testing.T) {
	b := duel(t, "death_knights", "rune_golems", "goal.dread_standard.effect=when you eliminate (if other is archer (gain 3))")
	b.put(content.MaxUnits+1, "yeoman_archers", "b5").Health = 2
	b.target.Health = 2
	b.decide(play.MakeAttacks)
	simtest.Equal(t, "the attack", b.MoveText(b.picked()), "attacks Yeoman Archers (b5) with Death Knights (c5)")
}

func TestHeuristicOrdersTheUnitThatTextPaysFor(t *testing.T) {
	for _, text := range []string{"at vp_step (gain 1 per own units on hill)",
		"at vp_step (gain 1 per own units where row = 1 and moved > 0)",
		"boost dice 5 for own units on hill", "when own archers eliminate (gain 9)"} {
		b := duel(t, "reanimates", "rune_golems", "goal.dread_standard.effect="+text)
		b.put(1, "skeleton_archers", "j1")
		b.put(content.MaxUnits+1, "yeoman_archers", "k4").Health = 2
		b.Terrain[board.Hill].Add(at("k1"))
		b.Ordered, b.Directive = 0, *content.OrderOne
		b.ApplyBoosts()
		b.decide(play.OrderUnits)
		simtest.Equal(t, text, b.MoveText(b.picked()), "orders Skeleton Archers (j1)")
	}
}

// Skipping the boosts whose basis has not changed must leave them as working out every one would.
func TestBoostsAreUpToDateAtEveryDecision(t *testing.T) {
	r := simtest.Compile(t, typedGame(t), heralds)
	s, luck := r.NewState().(*state), sim.Luck(3).Stream(0)
	for game := range sim.Luck(6) {
		for turn := s.Start(game, nil); !turn.Over(); turn = s.Apply(turn.Moves[luck.Below(len(turn.Moves))]) {
			for id := range (s.Sides[0].Units | s.Sides[1].Units).All {
				for trait := range content.UnitBonuses {
					if want := s.Text.Boost(trait, id.Thing()); s.Revealed && s.Units[id].Bonus(trait) != want {
						t.Fatalf("game %d: unit %d has %+d to %s, want %+d",
							game, id, s.Units[id].Bonus(trait), content.TraitName(trait), want)
					}
				}
			}
		}
	}
}
