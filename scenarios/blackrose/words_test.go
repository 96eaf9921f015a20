package blackrose

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/augur/augur/scenarios/blackrose/internal/content"
	"github.com/augur/augur/scenarios/blackrose/internal/facts"
	"github.com/augur/augur/scenarios/blackrose/internal/play"
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/simtest"
	"github.com/augur/augur/sim/spec"
)

// busyTable has something for every word to act on. Ann and Bob stand in the centre with an evocation each, and Cat
// in the Throne Room.
func busyTable(t *testing.T) *table {
	tb := newTable(t, "core", "cubes.mage=16", "mention.per_brand=2", "mention.count=fewest_trophies", "mention.first=2",
		"evocation.vitnir.copies=1", "avatar.possessed.servant=vitnir", "evocation.vitnir.lives=0")
	tb.do(ann, "repeat 3 (discard_event); each evocation (remove); heal 9")
	tb.do(cat, "aim mage; damage 3; target here; instability 1; walk 1; gain 1; summon totem", "Seat 2",
		"moves to Throne")
	// The Jinx that Bob then assigns has the game take note of her tasks.
	tb.Mages[ann].Quests.Push(play.HeldQuest{Card: uint8(tb.Row(content.QuestTable, "acquire_wealth"))})
	tb.do(bob, "gain 2; take_crown; instability 2; summon nigredo; target summoned; upgrade muscular_implant; "+
		"aim mage; damage 2; trophy; jinx vulnerability", "Seat 1")
	tb.do(ann, "summon cadaver; suffer 1; gain 1; draw 2; trauma 8; brand; aim mage; attach umbra; jinx slowness; "+
		"duality; champion_token; target room forge; vastum", "Seat 2")
	tb.Mages[bob].Solved, tb.Mages[bob].Trophies[cat], tb.Mages[bob].Trophies[tb.Rose] = 1, 1, 1
	tb.Mages[ann].Tokens = 1
	tb.Mages[ann].Slots[2] = play.Slot{Card: uint8(tb.Row(content.SpellTable, "solstice")), State: play.Revealed}
	tb.lay(ann, 1, "thriving_growth", content.Light)
	tb.lay(ann, 3, "shifting_nightmare", content.Light)
	tb.EventBoard[0] = uint8(tb.Row(content.EventTable, "first_toll")) + 1
	return tb
}

// words holds effects that between them use every phrase of the vocabulary. After a bar come the facts in which the
// forecast is known to differ from play; all others must agree. Ann springs those that start with "when self" as Bob
// casts a spell of 3 damage at her.
var words = []string{
	"gain 2", "rose_gains 1", "rose_gains 2; rose_loses 1", "aim any_mage; award 1", "aim any_mage; lose 2",
	"aim mage; steal 3", "take_crown", "aim mage; trophy", "aim mage richest; steal_trophy", "aim mage; steal_quest",
	"pay 1 (draw 1)", "pay 9 (draw 1)", "gain 2 plus 1 per 2 my_damage max 3",

	"aim model; damage 1", "aim room; damage 1", "aim model; damage 9", "aim mage; damage 1; damage 2 unseen",
	"aim mage; convert_damage 2", "suffer 2", "suffer 9", "aim anyone; heal 2", "aim model range 0; attack plus 1",
	"aim model; defeat unrewarded", "aim evocation; remove", "when self hit (ignore 2)", "when self aimed (immune)",
	"when self damaged (gain 1 per amount)",

	"aim room; instability 2", "aim room range 1; convert_instability 2", "target room crypt; use",
	"target room forge; use again", "target room arena; copy_room", "walk 2", "aim room; jump",

	"aim room; summon colossus", "aim mage; attach umbra", "aim evocation own; activate strength 1 speed 1",
	"aim evocation; upgrade reinforced_dermis", "aim evocation; strip", "aim mage; jinx slowness",
	"aim any_mage; unjinx", "aim mage; unjinx chosen", "mend 9", "aim any_mage; unbrand",

	"draw 2", "recall 1", "look 3 at grimoire keep 2", "look 2 at library", "look 2 at one_school",
	"look 2 at forgotten", "look 2 at quests", "look 1 at next_quests", "fetch either", "discard 1",
	"aim mage; discard 1", "reclaim sacred",
	"refresh", "unjinx; solve_quest", "unjinx; buy_quest", "prophecy", "aim room; vastum",
	"aim room vastum; spend_vastum", "chaos", "transform bjorn",

	"each mage near 1 (lose 1)", "repeat 2 (gain 1)", "aim mage; aside (target self; heal 1); lose 1",
	"if revealed sacred (gain 1) else (draw 1)", "if revealed fire water (gain 1)",
	"if not 3 hand (gain 1) else (draw 1)",
	"if form bjorn (gain 1) else (draw 1)", "transform loki; if form loki (gain 1)", "may (gain 1)", "may (suffer 1)",
	"either (draw 1) (gain 1) (suffer 1)",

	"aim mage; swap", "aim mage; steal_card", "draw 1; aim mage; discard_random 1", "aim room; remove_instability 0",
	"pay 2 cards (gain 2)", "pay 2 damage (gain 2)", "pay 9 (gain 9) else (draw 1)", "up to 3 (suffer chosen; gain chosen)",
	"once per game (gain 1)", "add 1 to tally marks", "each seat (gain 1)", "aim mage; as_target (gain 1)",
	"aim random avatar; damage 1", "roll d2; gain rolled max 1", "summon totem; aim mage; target there; damage 1",
	"target centre; instability 1", "target leader; instability 1", "target servant; damage 1", "target avatar; damage 1",
	"aim evocation; target owner; lose 1", "aim mage; target you; heal 1", "aim mage; aim room; target previous; damage 1",

	// No fact speaks of what these do here, and the forecast must not make one up.
	"aim mage; give_crown", "aim mage; forfeit_quest", "instability 1 by_rose", "aim mage; push 1", "reshuffle",
	"aim mage; give_forgotten", "drop_quest", "aim mage; brand", "aim mage; duality", "aim mage; trauma 1",
	"aim mage; champion_token", "chase 1", "exhaust", "avatar_effect", "fate_token", "aim mage; banish",
	"flip_avatar", "cube_on_avatar", "cubes_off_avatar 1", "aim mage; store_trophy", "spend_fate", "return_trophies",
	"choose_duality", "command_trap",

	// The forecast puts a worth on what comes later.
	"target here; aim mage; pull | actions", "aim mage; target room crypt; bring | actions", "arm | actions",
	"grant hypnosis | actions", "reload | actions cards", "when you gains (draw 1) | cards",
	"fetch grimoire to_top | cards", "unjinx; complete_quest | points quest_points quests_solved",
	"aim room; seal | actions", "aim mage; tire 1 | actions", "pay 1 token (gain 1) | actions",
	"banish | actions exposure quest_distance",
	// It guesses at what is drawn, picked or not yet in the Lodge.
	"unjinx; solve_new third_moon | points", "summon any | summon_health summon_strength",
	"summon any_small | summon_health summon_strength",
	// It does not look into these.
	"cast_next | actions instability leader_points rival_room_points room_points", "discard_event | events",
	"draw_event | crown points self_damage", "revelation; gain 1 per revelations | events",
	"aim mage; mend 9 | damage defeat_points rival_defeat_points",
	"when self hit (redirect 2) | damage", "when self aimed (cancel) | healing", "solve_quest | jinxes_shed",
	"fight | exposure quest_distance", "choose 1; lose 1 | points rival_points", "go red | exposure",
	"another | damage rival_points",
	"by_element (gain 1) (gain 1) (gain 1) | points",
	// It is wrong about these: a pool that runs out, a target with nothing to lose, whose cubes, and whose choice.
	"aim room; damage 2 | evocation_damage evocation_kills", "aim mage; steal_trophy | mention_steps trophies",
	"aim mage; they_pick (gain 1) (gain 2) | points",
	"aim anyone; damage 1 by_rose | damage defeat_points evocation_damage healing rival_defeat_points self_damage",
}

// wordLists holds an effect to try with each word of a part of the vocabulary, and the known differences by word.
var wordLists = map[string]struct {
	effect  string
	differs map[string]string
}{
	"count":  {"aim mage; damage 2; aim mage; gain 1 per %s max 3", map[string]string{"previous_damage": "points"}},
	"trait":  {effect: "boost %s 1"},
	"noun":   {"each %s range 1 (heal 1)", map[string]string{"seat": "healing rival_points"}},
	"filter": {effect: "aim mage; each anyone %s (heal 1; lose 1)"},
}

// examplesOf returns those of the phrases of a part that fit an effect.
func (tb *table) examplesOf(name, effect string) (list []string) {
	parts := vocabulary().Parts
	for _, phrase := range parts[slices.IndexFunc(parts, func(p spec.Part) bool { return p.Name == name })].Phrases {
		typed, err := tb.Scenario.With(spec.Setting{ID: "spell.submission.light", Value: fmt.Sprintf(effect, phrase.Example)})
		if err != nil {
			tb.Fatal(err)
		}
		if _, err := content.Compile(typed); err == nil {
			list = append(list, phrase.Example)
		}
	}
	return list
}

func vocabulary() *spec.Vocabulary {
	columns := content.QuestTable.Columns
	return columns[slices.IndexFunc(columns, func(c spec.Column) bool { return c.Name == "effect" })].Type.Vocabulary
}

// partsOf holds the facts that are a part of another, and so differ where it does.
var partsOf = map[string]string{"avatar_damage": "damage", "leader_damage": "damage", "revenge_damage": "damage",
	"unprovoked_damage": "damage", "leader_gain": "rival_points"}

// TestForecastsAgreeWithPlay casts each effect at each target, with the heuristic making its later choices, and
// holds every forecast fact to what then happened.
func TestForecastsAgreeWithPlay(t *testing.T) {
	tb, cases := busyTable(t), slices.Clone(words)
	for name, list := range wordLists {
		examples := tb.examplesOf(name, list.effect)
		tb.Expect("the vocabulary has the part "+name, len(examples) > 1)
		for _, word := range examples {
			cases = append(cases, fmt.Sprintf(list.effect+" | %s", word, list.differs[word]))
		}
	}
	bot, start := heuristicFor(t, tb.rules), len(tb.Code)
	for _, text := range cases {
		effect, known, _ := strings.Cut(text, " | ")
		differing := tb.differences(effect, bot)
		for part, whole := range partsOf {
			if differing[whole] != "" {
				delete(differing, part)
			}
		}
		if got := slices.Sorted(maps.Keys(differing)); !slices.Equal(got, slices.Sorted(strings.FieldsSeq(known))) {
			t.Errorf("%q should differ in [%s], but differs in %q", effect, known, differing)
		}
	}
	for op := content.OpAim; op <= content.OpMend; op++ {
		if !has(&content.Side{Instructions: tb.Code[start:]}, op) {
			t.Errorf("no effect here has op %d", op)
		}
	}
}

// inscribe lays in a mage's Quick slot a spell with a new effect.
func (tb *table) inscribe(a sim.Actor, spell, effect string) *content.Side {
	start, card := len(tb.Code), &tb.Spells[tb.Row(content.SpellTable, spell)]
	card.Unstable, card.Sides[content.Light] = false, content.Side{Effect: tb.MustAddEffect(effect), Element: content.Air}
	card.Sides[content.Light].Instructions = tb.Code[start:]
	tb.lay(a, 0, spell, content.Light)
	return &card.Sides[content.Light]
}

// differences returns, by fact, an example of how the forecast of an effect differs from what it does.
func (tb *table) differences(effect string, bot sim.Bot) map[string]string {
	start, pending := play.NewGame(tb.Content, nil), tb.Steps.Len()
	start.CopyFrom(tb.Game)
	defer tb.CopyFrom(start)
	side, kind := tb.inscribe(ann, "submission", effect), play.MoveCast
	if strings.HasPrefix(effect, "when self") {
		side.Type, kind = content.Protection, play.MoveSpring
		tb.TrapsAwait.Add(tb.Code[side.Effect].Trigger.Kind)
		tb.do(ann, "arm", "arms Submission")
		tb.inscribe(bob, "frenzy", "aim mage; damage 3")
		tb.Mages[bob].Slots[0], tb.Mages[bob].Slots[1] = play.Slot{}, tb.Mages[bob].Slots[0]
		tb.Resolve(tb.MustAddEffect("cast_next"), bob, play.ModelID(bob), play.FromAction)
		tb.Do("targets Seat 1")
	}
	now := tb.state()
	playOut := func(move sim.Move) *play.Game {
		later := stateOf(play.NewGame(tb.Content, tb.rules.stats), &now.Analysis)
		later.CopyFrom(now)
		view := sim.NewView(later)
		view.Rand = sim.LuckOf(1, 1).Stream(0)
		for turn := later.Apply(move); later.Steps.Len() > pending; {
			turn = later.Apply(turn.Moves[bot.Choose(view, turn)])
		}
		return later.Game
	}
	c := change{before: tb.Game, me: ann, outright: has(side, content.OpDefeat, content.OpRemove)}
	if kind == play.MoveSpring {
		c.before = playOut(tb.Find("springs nothing"))
	}
	differing, tried := map[string]string{}, false
	for _, move := range tb.Turn().Moves {
		if m := play.Unpack(move); m.Kind != kind || m.Slot() != 0 {
			continue
		}
		c.after, tried = playOut(move), true
		forecast := simtest.FactsOf(tb.rules.schema, now, move)
		for fact, measure := range measures {
			if got, truth := int(forecast[fact]), measure(c); c.speaksOf(fact) && max(got-truth, truth-got) > rounding {
				differing[tb.rules.schema.Facts[fact].ID] = fmt.Sprintf("%s: %d, not %d", tb.MoveText(move), got, truth)
			}
		}
	}
	tb.Expect(effect+" was on offer", tried)
	return differing
}

// rounding is the hundredths that a sum of shares may lose.
const rounding = 3

// speaksOf is false for what a defeat brings along: its points have facts of their own, and its Umbras go unseen.
func (c change) speaksOf(fact sim.Fact) bool {
	follows := []sim.Fact{facts.Points, facts.RivalPoints, facts.LeaderGain, facts.EvocationKills, facts.EvocationDamage}
	return !slices.Contains(follows, fact) || !c.anyMageFell()
}
