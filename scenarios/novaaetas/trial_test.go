package novaaetas

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/stat/distuv"

	"github.com/augur/augur/scenarios/novaaetas/internal/board/grid"
	"github.com/augur/augur/scenarios/novaaetas/internal/content"
	"github.com/augur/augur/scenarios/novaaetas/internal/play"
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/kit"
	"github.com/augur/augur/sim/simtest"
)

// trial is a move with the table around it. What it works out owes nothing to internal/facts.
type trial struct {
	*simtest.Trial
	play.Move
	before, after *play.Game
	// done is the game once the move is finished in the plainest way, and hero the decider before it.
	done *play.Game
	hero *play.Model
	card *content.Hero
	// spare is a game to try other moves on.
	spare *play.Game
	luck  sim.Rand
}

// trials keeps the spare games of each scenario.
type trials struct {
	latest trial
	games  map[*content.Content][2]*play.Game
}

func (ts *trials) of(given *simtest.Trial) *trial {
	t := &ts.latest
	before := given.Before.(*state).Game
	games, made := ts.games[before.Content]
	if !made {
		_, stats := play.Declare(before.Content, nil)
		games = [...]*play.Game{play.NewGame(before.Content, stats), play.NewGame(before.Content, stats)}
		ts.games[before.Content] = games
	}
	*t = trial{Trial: given, Move: play.Move(given.Move), before: before, after: given.After.(*state).Game, done: games[0],
		hero: &before.Heroes[given.Seat], card: &before.Party[given.Seat], spare: games[1], luck: t.luck}
	t.done.CopyFrom(t.after)
	finish(t.done)
	return t
}

// finish takes the nearest square of a heading, spends nothing on Tests and takes no Dash that it need not.
func finish(g *play.Game) {
	rest := []play.Question{play.ChooseSquare, play.ChooseDash, play.ChooseSpend, play.ChooseReroll, play.ChoosePatient}
	for turn := g.Turn(); !turn.Over() && slices.Contains(rest, g.Asking); {
		stay := slices.IndexFunc(turn.Moves, func(m sim.Move) bool {
			return g.Asking == play.ChooseDash && play.Move(m).Square() == g.Hero.At
		})
		turn = g.Apply(turn.Moves[max(stay, 0)])
	}
}

func (t *trial) is(kinds ...play.MoveKind) bool { return slices.Contains(kinds, t.Kind()) }
func (t *trial) text() string                   { return t.before.MoveText(t.Trial.Move) }
func (t *trial) heroAfter() *play.Model         { return &t.done.Heroes[t.Seat] }

// quiet reports whether nothing but the move can happen before the next decision, however the dice fall.
func (t *trial) quiet() bool {
	waiting := false
	for who := range t.before.Standing.All {
		h := &t.before.Heroes[who]
		if h.Statuses.Has(content.Burned | content.Poisoned) {
			return false
		}
		waiting = waiting || who != t.Seat && h.Token < t.before.Prey.Token
	}
	return waiting && t.done.Drawn == t.before.Drawn
}

// steps reports whether the move takes the Hero to another square, with no Push or KO on the way.
func (t *trial) steps() bool {
	return (t.IsHeading() || t.is(play.Dash) && t.before.Using().IsSpell()) && t.quiet() && t.done.Standing.Has(t.Seat) &&
		(t.distance(t.hero.At) > 1 || t.before.PreyAttacks[content.Reaction].Push == 0)
}

func (t *trial) walks() bool       { return t.IsHeading() && t.steps() }
func (t *trial) swapsFriend() bool { return t.is(play.Swap) && t.Model() != play.ThePrey && t.quiet() }

// rolls reports whether the move leads to a Test of some purpose, or spends Statuses on one.
func (t *trial) rolls(why play.Purpose, kinds ...play.MoveKind) bool {
	begins := t.is(kinds...) && t.before.Asking == play.ChooseAction
	return t.quiet() && (begins || t.is(play.Roll) && t.before.Test.Purpose == why)
}

func (t *trial) attacks() bool { return t.rolls(play.AttackTest, play.Attack, play.Charge) }
func (t *trial) heals() bool   { return t.rolls(play.HealTest, play.Heal) && !t.before.HealSplits }

func (t *trial) patient() sim.Actor {
	if t.is(play.Heal) {
		return t.Model()
	}
	return t.before.Patient
}

// mayProvoke leaves out a Reaction Attack whose Push adds Wounds from the edge.
func (t *trial) mayProvoke() bool {
	return (t.IsHeading() || t.is(play.Dash)) && t.quiet() && t.distance(t.hero.At) == 1 &&
		t.before.PreyAttacks[content.Reaction].Push == 0
}

// gainOver returns, in hundredths, how much more of something the move gives than the first on offer.
func (t *trial) gainOver(measure func(*play.Game) int) (gain int) {
	for range 10 {
		luck := t.luck.Luck()
		after := func(move sim.Move) int {
			t.spare.CopyFrom(t.before)
			t.spare.Redeal(0, luck)
			t.spare.Apply(move)
			finish(t.spare)
			return measure(t.spare)
		}
		t.spare.CopyFrom(t.before)
		gain += 10 * (-after(t.spare.Turn().Moves[0]) + after(t.Trial.Move))
	}
	return gain
}

func (t *trial) distance(q grid.Square) int {
	x, y := q.X()-t.before.Prey.At.X(), q.Y()-t.before.Prey.At.Y()
	return max(x, -x) + max(y, -y)
}

func (t *trial) timeLeft() int {
	end := t.before.Prey.Token
	for _, card := range t.before.Deck[t.before.Drawn:] {
		end += card.Time
	}
	return max(0, end-t.hero.Token)
}

func (t *trial) spent() int { return t.heroAfter().Token - t.hero.Token }

// injured returns the dice that a Hero rolls in place of some.
func (t *trial) injured(who sim.Actor, dice int) int {
	if t.before.Injury == content.InjuryCostsDie && t.before.Heroes[who].Injuries > 0 {
		return max(1, dice-1)
	}
	return dice
}

func (t *trial) canFireFrom(q grid.Square) bool {
	g := t.before
	return g.Field.Clear.Has(q) && t.distance(q) <= t.card.Reach && grid.Sees(q, g.Prey.At, g.Field.Blocking)
}

// stepsToFire returns the way to the nearest square to attack from, or to the nearest free one.
func (t *trial) stepsToFire(from grid.Square, free bool) (steps int) {
	open := t.before.Field.Passable.Without(grid.Only(t.before.Prey.At))
	for ; steps < grid.Squares; steps++ {
		for q := range grid.Only(from).Flood(open, steps).And(grid.Within(t.card.Reach, t.before.Prey.At)).All {
			if t.canFireFrom(q) && (!free || q == from || !t.before.Taken[q]) {
				return steps
			}
		}
	}
	return steps
}

// walksPlainly leaves out the ways that a friend beside the Prey, or one who is KO, bends.
func (t *trial) walksPlainly() bool {
	g := t.before
	crowded := slices.ContainsFunc(g.Heroes[:len(g.Party)], func(h play.Model) bool { return t.distance(h.At) == 1 })
	return t.walks() && g.Standing == g.Everyone && (t.card.Reach > 1 || !crowded)
}

func (t *trial) progress() int {
	if to := t.heroAfter().At; !t.canFireFrom(to) {
		return t.stepsToFire(t.hero.At, false) - t.stepsToFire(to, false)
	}
	return t.stepsToFire(t.hero.At, true)
}

// effects yields what the cards of the whole deck do, until the last is resolved.
func (t *trial) effects(yield func(content.Effect, content.PreyAttack) bool) {
	for _, card := range t.before.Deck {
		for _, e := range card.Effects {
			if t.before.DeckSpent() || !yield(e, t.before.PreyAttacks[e.Attack]) {
				return
			}
		}
	}
}

func strikes(e content.Effect) bool {
	return e.Op == content.OpAttack || e.Op == content.OpPsychic || e.Op == content.OpArea
}

// meanOf returns the mean of a function of an Attack's Wounds on a Hero whose armour is spent.
func (t *trial) meanOf(who sim.Actor, a content.PreyAttack, value func(wounds int) int) (mean float64) {
	card := &t.before.Party[who]
	dice := t.injured(who, play.DefenseDice(t.before.Content, who, &a))
	roll := distuv.Binomial{N: float64(dice), P: float64(9-a.Threshold) / 8}
	for successes := range dice + 1 {
		wounds := max(0, a.Hits-successes-kit.OneIf(card.Renews.Has(content.Shielded)))
		if a.Psychic() {
			wounds = a.Hits * kit.OneIf(successes < a.Needed)
		}
		mean += roll.Prob(float64(successes)) * float64(value(wounds))
	}
	return mean
}

// perCard returns, in thousandths, a Hero's Wounds from the Attacks that a test picks.
func (t *trial) perCard(who sim.Actor, picks func(content.Effect) bool) int {
	sum := 0.0
	for e, a := range t.effects {
		if strikes(e) && picks(e) {
			sum += t.meanOf(who, a, func(wounds int) int { return 1000 * wounds })
		}
	}
	return int(sum) / len(t.before.Deck)
}

func (t *trial) asTarget(who sim.Actor) int {
	return t.perCard(who, func(e content.Effect) bool { return e.Aimed })
}

func (t *trial) koChance(who sim.Actor, wounds int) int {
	left := t.before.Party[who].Health - wounds
	worst := 100 * float64(kit.OneIf(left == 0))
	for e, a := range t.effects {
		if strikes(e) {
			worst = max(worst, t.meanOf(who, a, func(wounds int) int { return 100 * kit.OneIf(wounds >= left) }))
		}
	}
	return int(math.Round(worst))
}

func (t *trial) areaChange() (change int) {
	for who := range t.before.Everyone.All {
		from, to := t.before.Heroes[who].At, t.done.Heroes[who].At
		on := func(q grid.Square) int {
			return t.perCard(who, func(e content.Effect) bool { return !e.Aimed && t.distance(q) <= e.Amount })
		}
		if from != to {
			change += on(to) - on(from)
		}
	}
	return change
}

// edgeWounds returns the squares of the deck's longest Push that lie off the Battlefield.
func (t *trial) edgeWounds(q grid.Square) int {
	longest, g := 0, t.before
	for e, a := range t.effects {
		longest = max(longest, a.Push*kit.OneIf(strikes(e)), e.Amount*kit.OneIf(e.Op == content.OpPush))
	}
	_, room := grid.Away(g.Prey.At, q, g.Field.Side)
	return max(0, longest-room)
}

// target returns whom the Prey would go for if the decider were as given. Ties go to another Hero.
func (t *trial) target(own *play.Model) sim.Actor {
	g := t.before
	tests := func(who sim.Actor) []int {
		h := &g.Heroes[who]
		if who == t.Seat {
			h = &play.Model{At: own.At, Threat: own.Threat, Wounds: h.Wounds}
		}
		distance, other := t.distance(h.At), kit.OneIf(who != t.Seat)
		if distance <= g.Party[who].ControlArea {
			return []int{kit.OneIf(g.Marked.Has(who)), 1, int(h.Threat), -distance, h.Wounds, other}
		}
		return []int{kit.OneIf(g.Marked.Has(who) && g.MarkedAnywhere), 0, -distance, int(h.Threat), h.Wounds, other}
	}
	compare := func(a, b sim.Actor) int { return slices.Compare(tests(a), tests(b)) }
	return slices.MaxFunc(slices.Collect(g.Standing.All), compare)
}

// targetChange returns how a measure of the Target changes with the move.
func (t *trial) targetChange(measure func(sim.Actor) int) int {
	if from, to := t.target(t.hero), t.target(t.heroAfter()); from != to {
		return measure(to) - measure(from)
	}
	return 0
}

// mayShiftTarget takes an attack or a heal when it gains the 1 Threat that its facts count on.
func (t *trial) mayShiftTarget() bool {
	drawsThreat := t.is(play.Attack, play.Heal) && t.heroAfter().Threat == t.hero.Threat+1 && t.heroAfter().At == t.hero.At
	return t.steps() || t.quiet() && (t.is(play.Insult) || drawsThreat)
}

// throw returns some dice.
func (t *trial) throw(dice int) (faces []int) {
	for range dice {
		faces = append(faces, 1+t.luck.Below(content.Sides))
	}
	return faces
}

// bestAttackWith returns the Wounds of the Hero's best attack, when some Statuses are spent on the first of some dice.
func (t *trial) bestAttackWith(spent content.Status, dice []int) int {
	a, g := t.card.Best, t.before
	faces := slices.Clone(dice[:t.injured(t.Seat, a.Dice)+g.AdvantagedDice*kit.OneIf(spent.Has(content.Advantaged))])
	threshold, successes, bonus := a.Threshold, 0, 0
	if spent.Has(content.Blessed) {
		threshold, successes = g.Bless(threshold)
	}
	idle := slices.IndexFunc(faces, func(face int) bool { return face < threshold && content.SymbolOn[face] != a.Bonus })
	if spent.Has(content.Lucky) && idle >= 0 {
		faces[idle] = dice[len(dice)-1]
	}
	for _, face := range faces {
		successes += kit.OneIf(face >= threshold)
		bonus += kit.OneIf(content.SymbolOn[face] == a.Bonus)
	}
	return g.WithCritical(a, a.Wounds(successes, bonus))
}
