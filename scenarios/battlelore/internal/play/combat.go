package play

import (
	"github.com/augur/augur/scenarios/battlelore/internal/board"
	"github.com/augur/augur/scenarios/battlelore/internal/content"
	"github.com/augur/augur/sim/cards"
)

type rollID uint8

// The two rolls of a combat.
const (
	AttackRoll rollID = iota
	CounterRoll
)

// Where no text waits for these moments, a combat goes straight on.
const (
	beforeAttack cards.Moments = 1<<content.Attacks | 1<<content.Attacked
	aroundRoll   cards.Moments = 1<<content.AboutToRoll | 1<<content.AboutToBeRolledAt | 1<<content.RollEnd
	beforeDamage cards.Moments = 1<<content.Rolls | 1<<content.MayCommit | 1<<content.RolledAt
)

// Combat is what is forgotten when an attack or a lore card has been resolved.
type Combat struct {
	Rolls [2]Roll
	// gone has the units that have left the board, even if they have since come back.
	gone Units
	// underVolley has the units that a volley may still hit.
	underVolley Units
	// Fighting says whether an attack is under way.
	Fighting, noCounter bool
}

func (g *Game) present(id UnitID) bool { return g.Sides[id.Seat()].Units.Has(id) && !g.gone.Has(id) }

func (g *Game) offerAttacks() {
	for id := range g.Ordered.All {
		if g.Units[id].Attacks > 0 {
			g.offerTargets(id)
		}
	}
	g.moves.OfferPass(Pass)
}

func (g *Game) offerTargets(id UnitID) {
	if u := &g.Units[id]; !u.Is(content.Stunned) && g.onBoard(id) {
		for targets := g.Targets(u); targets.Any(); targets = targets.Rest() {
			g.moves.Offer(Attack, uint8(id), uint8(g.At[targets.First()]))
		}
	}
}

func (g *Game) declareAttack(step Step, id, target UnitID) {
	u := &g.Units[id]
	if g.rec != nil && u.Card.Ranged {
		g.recordShotRules(id, g.Units[target].Hex)
	}
	g.rec.Add(g.stats.attacks, 1)
	g.attacked.Add(id)
	g.Sides[u.Owner].AttacksMade++
	g.Sides[u.Owner].Attackers.Add(id)
	g.Combat = Combat{Fighting: true}
	g.Rolls[AttackRoll] = Roll{Roller: id, Target: target}
	g.Rolls[CounterRoll] = Roll{Roller: target, Target: id, IsCounter: true}
	if step.Kind == MakeAttacks {
		u.Attacks--
		g.Steps.Push(step)
	}
	g.Steps.Push(Step{Kind: endCombat})
	if g.LoreAt[content.AfterCombat] != 0 || g.Text.Awaits(content.CombatEnd) {
		g.queue(window(u.Owner, content.AfterCombat), announcement(content.CombatEnd, 0))
	}
	beside := board.Adjacent(u.Hex, g.Units[target].Hex)
	if g.Code.Awaits&beforeAttack == 0 &&
		(!beside || g.playableLore(target.Seat(), content.WhenAttacked) == 0) {
		g.rollAttack()
		return
	}
	if g.Steps.Push(Step{Kind: rollAttack}); beside {
		g.queue(window(target.Seat(), content.WhenAttacked))
	}
	g.queue(announcement(content.Attacks, 0), announcement(content.Attacked, 0))
}

// endCombat also lets the units attack that have been waiting for it.
func (g *Game) endCombat() {
	for g.Combat = (Combat{}); g.owed != 0; {
		g.Steps.Push(unitStep(ExtraAttack, g.owed.Take()))
	}
}

func (g *Game) attackAgain(id UnitID) {
	if g.Fighting {
		g.owed.Add(id)
	} else {
		g.Steps.Push(unitStep(ExtraAttack, id))
	}
}

// rollAttack goes on with an attack, unless a counter before it has killed, stunned or driven off the attacker.
// After the roll come the counter, the advance and Mobility.
func (g *Game) rollAttack() {
	r := &g.Rolls[AttackRoll]
	u, target := g.Parties(r)
	if !g.attackerIsFree() || !g.present(r.Target) || g.Rolls[CounterRoll].droveOff {
		return
	}
	if u.Card.Mobility > 0 {
		g.Steps.Push(MoveAfterCombat.by(u.Owner))
	}
	if board.Adjacent(u.Hex, target.Hex) {
		g.Steps.Push(FollowUp.by(u.Owner))
		g.Steps.Push(MayCounter.by(target.Owner))
	}
	g.beginRoll(u.Owner, AttackRoll)
}

// attackerIsFree reports whether the attacker is on the board and not stunned.
func (g *Game) attackerIsFree() bool {
	id := g.Rolls[AttackRoll].Roller
	return g.present(id) && !g.Units[id].Is(content.Stunned)
}

// bothPresent is false once card text has taken the roller or the target away, which ends the roll.
func (g *Game) bothPresent(r *Roll) bool { return g.present(r.Roller) && g.present(r.Target) }

func (g *Game) beginRoll(by board.Seat, roll rollID) {
	if g.Code.Awaits&aroundRoll == 0 &&
		g.playableLore(by, content.BeforeRoll)|g.playableLore(by.Other(), content.BeforeEnemyRoll) == 0 {
		g.rollDice(roll)
		return
	}
	g.queue(
		announcement(content.AboutToRoll, uint8(roll)), rollWindow(by, content.BeforeRoll, roll),
		announcement(content.AboutToBeRolledAt, uint8(roll)), rollWindow(by.Other(), content.BeforeEnemyRoll, roll),
		rollStep(rollDice, by, roll), announcement(content.RollEnd, uint8(roll)))
}

// Hits returns the damage that a roll shows.
func (g *Game) Hits(r *Roll) int {
	u, shown := &g.Units[r.Roller], &r.Shown
	hits := r.extraDamage
	switch {
	case u.Card.Ranged && g.TrueArrows && u.Owner == g.Active:
		hits += shown[content.Pierce] + shown[content.Strike] + shown[content.Cleave]
	case u.Card.Ranged:
		hits += shown[content.Pierce]
	case g.WeakOn(u, u.Hex):
		hits += shown[content.Cleave]
	default:
		hits += shown[content.Strike] + shown[content.Cleave]
	}
	return max(int(hits)+u.Bonus(content.BonusDamage), 0)
}

// Damage returns what a roll's target suffers before retreats.
func (g *Game) Damage(r *Roll) int {
	target := &g.Units[r.Target]
	damage := g.Hits(r) - int(r.ignoredDamage) - max(target.Bonus(content.BonusArmour), 0)
	if g.Terrain[board.Building].Has(target.Hex) {
		damage--
	}
	return max(damage, 0)
}

// dealDamage wounds the target. Then come Frenzy's damage to the roller, Ferocity's counter, retreats and lore.
func (g *Game) dealDamage(roll rollID) {
	r := &g.Rolls[roll]
	u, target := g.Parties(r)
	if r.From, r.To = u.Hex, target.Hex; !g.bothPresent(r) {
		return
	}
	g.ApplyBoosts()
	damage, retreats := g.Damage(r), g.Retreats(r)
	if g.rec != nil {
		g.recordDamageRules(r)
	}
	if r.Shown[content.Lore] > 0 {
		g.Steps.Push(rollStep(gainRolledLore, u.Owner, roll))
	}
	if retreats > 0 {
		g.Steps.Push(rollStep(causeRetreats, u.Owner, roll))
		if !r.IsCounter && target.Card.Has(content.Ferocity) {
			g.Steps.Push(MayCounter.by(target.Owner))
		}
	}
	if r.SelfDamage > 0 {
		g.Steps.Push(woundLater(r.Roller, r.SelfDamage))
	}
	g.woundTarget(r, damage)
	if u.Card.Has(content.Vigilant) && !r.IsCounter && retreats == 0 && g.targetStoodItsGround() {
		g.rec.Rule(content.Vigilant.Rule())
	}
}

// woundTarget also credits the roller.
func (g *Game) woundTarget(r *Roll, damage int) {
	if u, target := g.Parties(r); damage > 0 {
		g.rec.Fraction(g.stats.dealt[u.Kind], min(damage, int(target.Health)), 0)
		g.wound(r.Target, damage, r.Roller.Thing())
	}
}

// targetStoodItsGround reports whether the target of the attack is in a state to hit back.
func (g *Game) targetStoodItsGround() bool {
	r := &g.Rolls[AttackRoll]
	u, target := g.Parties(r)
	return !g.noCounter && !r.droveOff && g.present(r.Target) && g.present(r.Roller) && !target.Is(content.Stunned) &&
		board.Adjacent(target.Hex, u.Hex)
}

// CanCounter reports whether the target of the attack may counter.
func (g *Game) CanCounter() bool {
	return g.targetStoodItsGround() && !g.Units[g.Rolls[AttackRoll].Roller].Card.Has(content.Vigilant)
}

func (g *Game) counter() {
	g.rec.Rule(content.RuleCounter)
	if g.Steps.Top().Kind == causeRetreats {
		g.rec.Rule(content.Ferocity.Rule())
	}
	g.noCounter = true
	by := g.Rolls[CounterRoll].Roller.Seat()
	if g.Text.Awaits(content.Counters) {
		g.queue(announcement(content.Counters, uint8(CounterRoll)), beginCounter.by(by))
	} else {
		g.beginRoll(by, CounterRoll)
	}
}

// offerFollowUps offers an advance into the hex that the target has left, or a pursuit by way of it.
func (g *Game) offerFollowUps() {
	r := &g.Rolls[AttackRoll]
	id, u := r.Roller, &g.Units[r.Roller]
	if g.Occupied().Has(r.To) || !g.Standable(u).Has(r.To) ||
		!g.attackerIsFree() || u.Hex != r.From || !board.Adjacent(r.From, r.To) {
		return
	}
	hexes := board.Only(r.To)
	g.moves.Offer(Stay, uint8(id), uint8(u.Hex))
	g.offerHexes(Advance, uint8(id), hexes)
	if u.Card.Pursue == 0 || g.pursued.Has(id) {
		return
	}
	if !g.stoppingTerrain().Has(r.To) || u.Card.Has(content.Flying) {
		hexes = hexes.Or(g.reach(u, r.To, int(u.Card.Pursue)-1))
	}
	g.offerHexes(Pursue, uint8(id), hexes)
}

// pursue follows up, and offers a new attack once this combat is over.
func (g *Game) pursue(id UnitID, to board.Hex) {
	g.rec.Rule(content.Pursue.Rule())
	g.pursued.Add(id)
	// The pursuit takes the place of a move after the combat.
	if g.Steps.Top().Kind == MoveAfterCombat {
		g.Steps.Drop()
	}
	g.attackAgain(id)
	g.advance(id, to)
}

func (g *Game) advance(id UnitID, to board.Hex) {
	g.relocate(id, to)
	g.raise(content.Advances, id.Thing(), cards.Thing{}, 0)
}

func (g *Game) offerMobility() {
	id := g.Rolls[AttackRoll].Roller
	if u := &g.Units[id]; g.attackerIsFree() {
		g.offerStayOrGo(id, g.reach(u, u.Hex, int(u.Card.Mobility)))
	}
}
