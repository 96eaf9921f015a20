package uprising

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/augur/augur/scenarios/uprising/internal/content"
	"github.com/augur/augur/scenarios/uprising/internal/play"
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/simtest"
	"github.com/augur/augur/sim/spec"
)

func TestConformance(t *testing.T) {
	variant := func(set string, cardText ...string) simtest.Variant {
		settings := strings.Fields(set)
		return simtest.Variant{Preset: "arch-nemesis", Set: append(settings, cardText...)}
	}
	plain := strings.Join(plainDecks(), " ") + " "
	simtest.Run(t, Game, simtest.Checks{
		Position:  func(s sim.State) any { return s.(*state).Position },
		Conserved: conserved,
		Claims:    claims(),
		Alike:     alike,
		Variants: []simtest.Variant{
			variant("omen.pick=random omen.modifiers=false heroes=hanzo players=2 omen.lesser_empress.number=3 " +
				"omen.greater_drakoliche.number=3"),
			variant("nemesis.force=kraken difficulty=rebel chapters=2 curse.supply=3 card.limit=3"),
			variant("nemesis.force=kraken,drakoliche kraken.stacks=true kraken.leaves_holes=true " +
				"nemesis.activations=per_token chapters=2"),
			variant("feat.seasoned.copies=0 chapters=2 combat.mutual_kill=false " +
				"factions=hokqan,ytuma,renegade_legion,tua_than"),
			// No card moves, so every Haven site is safe.
			variant(plain+"event.*.bottom=", "quest.imperial_quest.solved=recruit 1 elite",
				"quest.chaos_quest.failed=place 1 garrison empty"),
			variant(plain+"chapters=3", "feat.seasoned.perks=at action (pay flip (gain 2 food)); at after_hero_roll (reroll all)",
				"feat.drill.perks=at action (pay flip (lose 1 salt)); at after_roll (turn 1 blank to shield)",
				"item.charm.perks=at after_roll (turn 1 die to skull)"),
		},
	})
}

// alike holds only for parting with one or another copy of a card, if both are flipped or neither is.
func alike(s sim.State, a, b sim.Move) bool {
	g, one, other := s.(*state).Game, play.Unpack(a), play.Unpack(b)
	text := func(m sim.Move) string {
		text, _, _ := strings.Cut(g.MoveText(m), " (copy")
		return text
	}
	p := &g.Seats[g.Steps.Top().Seat()]
	return slices.Contains([]play.MoveKind{play.DiscardFeat, play.DiscardItem, play.GiveItem}, one.Kind) &&
		text(a) == text(b) && isSpent(p, one) == isSpent(p, other)
}

// conserved checks that no Unit or card is lost or made, and that the map's sets match its spaces.
func conserved(s sim.State) error {
	g := s.(*state).Game
	elsewhere, inTurn := g.Market|g.ItemDeck, g.Steps.Len() > 0 && g.Steps.Top().Kind() == play.TakeAction
	for seat := range g.AllSeats().All {
		p := &g.Seats[seat]
		var onMap content.Army
		for h := range p.Stacks.All {
			if onMap += g.Spaces[h].Army; g.Spaces[h].Owner != seat || g.Room(seat, h) < 0 {
				return fmt.Errorf("hex %d is overfull, or not seat %d's", h, seat)
			}
		}
		if onMap != g.Fielded(seat) || p.Havens.Len() > g.FactionOf(seat).MaxHavens ||
			min(p.Stock.Salt, p.Stock.Plunder, p.Stock.Food, p.AP) < 0 {
			return fmt.Errorf("seat %d has the wrong Units, Havens, resources or AP: %+v", seat, *p)
		}
		if elsewhere&p.Items != 0 || p.Feats&p.FeatDeck != 0 {
			return fmt.Errorf("seat %d holds a card that is also elsewhere", seat)
		}
		if inTurn && p.Feats.Len()+p.Items.Len() > g.CardLimit {
			return fmt.Errorf("seat %d holds too many cards", seat)
		}
		elsewhere |= p.Items
	}
	curses := 0
	for h := range g.Hexes.All {
		space := &g.Spaces[h]
		curses += int(space.Curses)
		if g.Stacks.Has(h) != (space.Army != 0) || g.UnitsAt(h) != space.Army.Size() ||
			g.Cursed.Has(h) != (space.Curses > 0) ||
			g.WithSkeletons.Has(h) != (space.Skeletons > 0) || g.Garrisoned.Has(h) != (space.Garrisons > 0) ||
			space.Garrisons > play.MaxGarrisons || space.Skeletons >= play.SkeletonsPerHorde {
			return fmt.Errorf("hex %d does not match the sets: %+v", h, *space)
		}
	}
	if curses != g.CurseCount || g.OmenDeck|g.OmensKept != content.FirstCards(len(g.Omens)) ||
		(g.Walls|g.Towers)&^g.Havens != 0 {
		return errors.New("the Curses, Omens or defences do not add up")
	}
	shared := (g.Stacks|g.Havens)&g.Hostile() | g.HeldBy(content.Empire)&g.HeldBy(content.Chaos)
	if inTurn && shared != 0 {
		return errors.New("a combat was left unfought")
	}
	return nil
}

// What is kept from one decision to the next must be what a fresh look would find. The shared suite checks this
// too, but on far fewer marches.
func TestCachesAreNeverStale(t *testing.T) {
	for _, set := range []string{"players=4", "players=2 nemesis.force=kraken,drakoliche difficulty.veteran.resources=20"} {
		rules := simtest.Compile(t, Game, "arch-nemesis", strings.Fields(set)...)
		luck, declared := sim.LuckOf(3, 0).Stream(0), rules.Schema().Facts
		weights := sim.NewFacts(declared, false)
		for fact := range declared {
			weights.SetWeight(sim.Fact(fact), int32(1+luck.Below(1000)))
		}
		played, fresh := rules.NewState(), rules.NewState()
		playedView, freshView := sim.NewView(played), sim.NewView(fresh)
		for game := range int64(300) {
			for turn := played.Start(sim.LuckOf(3, game), nil); !turn.Over(); {
				fresh.CopyFrom(played)
				want := slices.Clone(freshView.WeighAll(fresh.Turn().Moves, weights))
				if got := playedView.WeighAll(turn.Moves, weights); !slices.Equal(got, want) {
					t.Fatalf("game %d, %q and others weigh %v, but %v afresh", game,
						played.MoveText(turn.Moves[0]), got, want)
				}
				// Random play that seldom passes has more stacks on the move.
				turn = played.Apply(turn.Moves[max(luck.Below(len(turn.Moves)), luck.Below(len(turn.Moves)))])
			}
		}
	}
}

// Users may type any verb on any card, where it must be refused, play or end as a cut-off, and never panic.
func TestEveryVerbPlaysOnEveryKindOfCard(t *testing.T) {
	cells := []string{"feat.seasoned.effect=%s", "druid.*.power=%s", "quest.*.failed=%s", "quest.*.dealt=%s",
		"tile.rigga.effect=%s", "enemy.*.godpower=%s", "enemy.*.on_death=%s", "enemy.warlock.on_retarget=%s",
		"enemy.siren.entry=%s", "nemesis.kraken.placement=%s", "nemesis.kraken.godpower=%s", "nemesis.empress.activation=%s",
		"omen.*.effect=%s", "feat.seasoned.perks=at action (%s)", "feat.drill.perks=at before_roll (%s)",
		"feat.charge.perks=at after_roll (%s)", "feat.volley.perks=at after_hero_roll (%s)",
		"feat.shield_wall.perks=at after_damage (%s)", "feat.command.perks=at falls (%s)"}
	base := simtest.Scenario(t, Game.Sheet, "arch-nemesis")
	for _, verb := range content.Language.Verbs {
		set, example := append(plainDecks(), "players=2", "chapters=2", "druids=6", "nemesis.force=kraken,empress"),
			cmp.Or(verb.Example, verb.Pattern)
		plain := len(set)
		for _, cell := range cells {
			id, text, _ := strings.Cut(fmt.Sprintf(cell, example), "=")
			scenario, err := base.With(spec.Setting{ID: id, Value: text})
			if err != nil {
				t.Fatal(err)
			}
			if _, err = content.Compile(scenario); err == nil {
				set = append(set, id+"="+text)
			}
		}
		if len(set) == plain {
			t.Errorf("no card takes %q", example)
		}
		simtest.Play(t, Game, simtest.Variant{Preset: "arch-nemesis", Set: set}, 8, "heuristic", "random")
	}
}

func TestAssumedValuesOutOfPlayAreIdle(t *testing.T) {
	for _, c := range []struct {
		preset, set, id string
		idle            bool
	}{
		{"core", "players=4", "kraken.stacks", true},
		{"core", "players=4", "omen.ninth", true},
		{"core", "players=4", "stand_in.unit_cost", true},
		{"core", "players=4", "enemy.expansion_horde_1", true},
		{"core", "players=4", "stand_in.feat_power", true},
		{"core", "feat.drill.copies=1", "stand_in.feat_power", false},
		{"arch-nemesis", "players=4", "kraken.stacks", false},
		{"arch-nemesis", "nemesis.force=empress", "kraken.stacks", true},
		{"arch-nemesis", "nemesis.force=empress", "nemesis.harvester", true},
		{"arch-nemesis", "nemesis.force=empress", "nemesis.empress", false},
		{"arch-nemesis", "factions=krowh,mohyar,druwhn,hokqan", "herd.home_counts", true},
		{"arch-nemesis", "factions=krowh,mohyar,druwhn,hokqan", "hokqan.point_per_unit", false},
	} {
		if idle := simtest.Compile(t, Game, c.preset, c.set).Schema().Idle; slices.Contains(idle, c.id) != c.idle {
			t.Errorf("%s with %s: %s should be idle: %t", c.preset, c.set, c.id, c.idle)
		}
	}
}
