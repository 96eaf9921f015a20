package cards_test

import (
	"fmt"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/cards"
	"github.com/augur/augur/sim/kit"
	"github.com/augur/augur/sim/spec"
)

// The arena is the least game that can use the whole grammar: three seats, each with two units.

const (
	seats, units, health = 3, 6, 5
	unit                 = cards.FirstNoun
	yieldHealth          = cards.FirstYield
	strength             = cards.Trait(0)
)

const (
	turnStart = cards.FirstMoment + iota
	action
	hit
	scores
)

const (
	verbDamage = iota
	verbHeal
	verbShrug
)

var aUnit = cards.Of(unit)

var language = &cards.Language{Points: "coin/coins", Yields: []int{100, 50},
	Nouns: []cards.NounInfo{cards.Seat: {Words: "captain|captains", Reading: "captain/captains"},
		unit: {Words: "unit|units", Reading: "unit/units"}},
	Kinds: []cards.Kind{{Enemy: true, Word: cards.Word{Pattern: "prey", Reading: "wounded {}", Of: aUnit, Near: aUnit}}},
	Moments: []cards.MomentInfo{
		turnStart: {Words: "turn_start", Reading: "starts a turn", Subject: cards.Of(cards.Seat), Often: 100},
		action:    {Words: "action", Reading: "may act", Subject: cards.Of(cards.Seat), Often: 100, Offered: "turn"},
		hit: {Words: "hit", Reading: "is hit", Subject: aUnit, Other: aUnit, OtherName: "the attacker",
			Amount: "the damage", Often: 50},
		scores: {Words: "scores", Reading: "scores", Subject: cards.Of(cards.Seat), Amount: "the coins", Often: 100}},
	Periods: []cards.Period{{Word: "turn", Ends: turnStart}},
	Verbs: []cards.Word{
		{Op: verbDamage, Pattern: "damage <n:&amount>", Example: "aim unit; damage 2", Reading: "deal {n:damage} to {target}",
			Of: aUnit, Aimed: true, Most: 30, Gives: cards.Gives(yieldHealth, -100)},
		{Op: verbHeal, Pattern: "heal <n:&amount>", Example: "heal 2", Reading: "take {n:damage} off {target}", Of: aUnit,
			Gives: cards.Gives(yieldHealth, 100)},
		{Op: verbShrug, Pattern: "shrug", Reading: "ignore the hit", During: cards.Of(hit)},
		{Pattern: "sweep <n:1..9> [twice]", Example: "sweep 1",
			Means: "repeat [twice: 2][!twice: 1] (each enemy unit (damage {n}))"}},
	Filters: []cards.Word{{Pattern: "wounded", Reading: "wounded {}", Of: aUnit}},
	Counts:  []cards.Word{{Pattern: "wounds", Reading: "{whose} wounds", Of: aUnit}},
	Traits:  []cards.Word{{Pattern: "strength", Reading: "strength", Of: aUnit, Gives: cards.Gives(yieldHealth, 50)}},
}

var (
	sheet = &spec.Sheet{Name: "arena", Files: fstest.MapFS{}, Presets: []spec.Preset{{}}}
	_     = cards.HouseRules(sheet, language)

	onASeat = cards.Setting{}
	onAUnit = cards.Setting{Self: aUnit, SelfName: "this unit"}
	aRule   = cards.Setting{Ownerless: true}
)

type arena struct {
	t      *testing.T
	state  cards.State
	coins  [seats]int
	wounds [units]int
	round  int
	first  sim.Actor
	// pending counts the steps on the agenda, which are all the machine's.
	pending int

	// played is a card of seat 0. The first unit and seat 0 bear the standing text.
	played, ofUnit, ofSeat *cards.Card
	cards.Machine
	forecast cards.Forecaster
}

// texts holds card text by where it is printed.
type texts struct{ played, unit, seat, rule string }

func compile(t testing.TB, on texts) (*arena, error) {
	scenario, err := sheet.BuiltIn("")
	if err != nil {
		t.Fatal(err)
	}
	var problems spec.Problems
	text := func(id, written string) cards.Text {
		value, err := scenario.Parse(spec.EffectIn(language.Vocabulary()), written)
		if problems.Include(spec.Where{}, err); err != nil {
			value, _ = scenario.Parse(spec.EffectIn(language.Vocabulary()), "")
		}
		return cards.Text{ID: id, Name: spec.Title(id), Value: value}
	}
	c, a := cards.NewCompiler(language, seats, &problems), &arena{round: 1}
	a.played = c.Played(text("played", on.played), onASeat)
	a.ofUnit, a.ofSeat = c.Standing(text("unit", on.unit), onAUnit), c.Standing(text("seat", on.seat), onASeat)
	c.Rule(text("rule", on.rule), aRule, 0)
	a.Machine = cards.NewMachine(c.Code(), a, &a.state)
	a.forecast = cards.NewForecaster(&a.Machine, a)
	a.state.Seed(1)
	return a, problems.Err()
}

func newArena(t *testing.T, on texts) *arena {
	t.Helper()
	a, err := compile(t, on)
	if err != nil {
		t.Fatal(err)
	}
	a.t = t
	return a
}

func aUnitAt(i int) cards.Thing { return cards.Thing{Noun: unit, Index: uint8(i)} }

func (a *arena) All(cards.Noun) cards.Things       { return cards.Things{kit.Set[uint8](1<<units - 1)} }
func (a *arena) Owner(thing cards.Thing) sim.Actor { return sim.Actor(thing.Index / 2) }
func (a *arena) Enemies(of sim.Actor) sim.ActorSet { return sim.FirstActors(seats) &^ sim.Only(of) }
func (a *arena) Round() int                        { return a.round }
func (a *arena) Points(of sim.Actor) int           { return a.coins[of] }
func (a *arena) FirstSeat() sim.Actor              { return a.first }
func (a *arena) Schedule()                         { a.pending++ }
func (a *arena) Recorder() *sim.Recorder           { return nil }
func (a *arena) Name(thing cards.Thing) string     { return fmt.Sprint("number ", thing.Index) }

func (a *arena) Passes(_ cards.Frame, _ *cards.Term, thing cards.Thing) bool {
	return a.wounds[thing.Index] > 0
}

func (a *arena) Count(_ cards.Frame, _ *cards.Term, of cards.Thing) int { return a.wounds[of.Index] }

func (a *arena) InPlay(list *cards.InPlay) {
	list.Add(a.ofUnit, cards.Bearer{Self: aUnitAt(0)})
	list.Add(a.ofSeat, cards.Bearer{Self: cards.SeatOf(0)})
}

func (a *arena) Can(f cards.Frame, in *cards.Instruction, amount int) bool {
	return a.doable(&f, in, amount) > 0
}

func (a *arena) Expect(f *cards.Frame, in *cards.Instruction, amount int) int {
	return 100 * a.doable(f, in, amount)
}

func (a *arena) doable(f *cards.Frame, in *cards.Instruction, amount int) int {
	switch in.Term.Op {
	case verbDamage:
		return min(amount, health-a.wounds[f.Target.Index])
	case verbHeal:
		return min(amount, a.wounds[f.Target.Index])
	}
	return int(f.Amount)
}

func (a *arena) Do(f *cards.Frame, in *cards.Instruction, amount int) int {
	done := a.doable(f, in, amount)
	switch in.Term.Op {
	case verbDamage:
		a.wounds[f.Target.Index] += done
		a.Raise(cards.Happening{Moment: hit, Subject: f.Target, Other: f.Self, Amount: int16(done)})
	case verbHeal:
		a.wounds[f.Target.Index] -= done
	case verbShrug:
		a.wounds[f.Subject.Index] -= done
	}
	return done
}

func (a *arena) Score(_ cards.Frame, who sim.Actor, change int) int {
	change = max(change, -a.coins[who])
	if a.coins[who] += change; change > 0 {
		a.Raise(cards.Happening{Moment: scores, Subject: cards.SeatOf(who), Amount: int16(change)})
	}
	return change
}

// settle runs what is scheduled, with an option for each choice, and says what was asked.
func (a *arena) settle(options ...uint8) string {
	a.t.Helper()
	var asked []string
	for a.pending > 0 {
		switch a.Run() {
		case cards.Finished:
			a.pending--
		case cards.Choosing:
			if len(options) == 0 || !a.Choice().Options.Has(options[0]) {
				a.t.Fatalf("the choice %+v is not answered by %v", a.Choice(), options)
			}
			asked = append(asked, fmt.Sprintf("%d %s", a.Choice().Seat, a.OptionText(options[0])))
			a.Choose(options[0])
			options = options[1:]
		case cards.Overrun:
			return "overrun"
		}
	}
	if len(options) > 0 {
		a.t.Fatalf("the options %v were not asked for", options)
	}
	return strings.Join(asked, "; ")
}

func (a *arena) frame() cards.Frame {
	return a.played.Play(cards.Bearer{Self: cards.SeatOf(0)}, cards.Happening{})
}

func (a *arena) play(options ...uint8) string {
	a.t.Helper()
	a.Play(a.frame())
	return a.settle(options...)
}

func (a *arena) happen(h cards.Happening) {
	a.t.Helper()
	a.Raise(h)
	a.settle()
}

func (a *arena) nextRound() {
	a.t.Helper()
	a.happen(cards.Happening{Moment: cards.RoundEnd})
	a.round++
	a.happen(cards.Happening{Moment: cards.RoundStart})
}

// strike has unit 2 hit a unit.
func (a *arena) strike(victim, damage int) {
	a.t.Helper()
	a.wounds[victim] += damage
	a.happen(cards.Happening{Moment: hit, Subject: aUnitAt(victim), Other: aUnitAt(2), Amount: int16(damage)})
}

func (a *arena) expect(want string) {
	a.t.Helper()
	if got := fmt.Sprint(a.coins, a.wounds); got != want {
		a.t.Errorf("coins and wounds are %s, want %s", got, want)
	}
}
