package novaaetas

import (
	"slices"

	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/spec"
)

type characteristic uint8

const (
	dexterity characteristic = iota
	physique
	mind
)

// hero is a Hero's card, with all gear and Skills folded in.
type hero struct {
	id, name string
	// row is the Hero's place in the heroes table.
	row               int
	dice              [3]int
	swiftness, health int
	// resistance includes hat, the part that comes from the Necromancer's Hat.
	resistance, hat int
	// controlArea is the Prey's, as it counts against this Hero.
	controlArea, flank  int
	renews              status
	provokes, companion bool
	actions             []action

	// reach and pace are the range and the damage, in hundredths per AP, of the most efficient attack.
	reach, pace int
	best        *action
	// heal is the heal of the longest range, if there is one.
	heal *action

	lookups
}

// action is something that a Hero can spend Action Points on, besides moving and waiting.
type action struct {
	kind moveKind
	name string
	// ability is the card's place in rules.abilities, and label its place among the names of the fact "action".
	ability, label int
	cost           int
	once           bool

	dice, threshold, reach int
	// needed is the successes that a spell needs. It is 0 for a weapon.
	needed int
	// amount is a spell's Wounds, or the Threat gained.
	amount int
	// bonus adds a Wound, and burn gives Burned, if the attack wounds.
	bonus, burn symbol
	// grants goes to the Prey if an attack wounds, or to the Hero for a gain.
	grants status
	tackle bool
	// dashes come before a charge, or after a spell.
	dashes int

	// forecasts is indexed by dice, and by whether Blessed is spent.
	forecasts [][2]forecast
	// cures is indexed by whether the deck is spent, and by the dice lost to Injuries.
	cures *[2][2]cures
	// rolled is the stat of the action's plain rolls, or 0 if it has none.
	rolled sim.StatID
}

func (a *action) attacks() bool { return a.kind == moveAttack || a.kind == moveCharge }

func (a *action) isTest() bool { return a.attacks() || a.kind == moveHeal }

func (a *action) isSpell() bool { return a.needed > 0 }

func (r *rules) compileParty(sc *spec.Scenario, problems *spec.Problems) {
	party, rows := sc.Get(paramParty), sc.Rows(tableHeroes)
	members := party.Ints()[:min(len(party.Ints()), sc.Get(paramPlayers).Int())]
	companions, wearer := sc.Get(paramCompanions), sc.Get(paramHatWearer)
	if companions.Int() >= len(members) {
		problems.Add(companions.Where, "a party of %d can have at most %d Companions; lower the number", len(members), len(members)-1)
	}
	if wearer.Index() >= 0 && !slices.Contains(members, wearer.Index()) {
		problems.Add(wearer.Where, "%s is not in the party; give the Hat to a Hero who is, or to none", wearer)
	}
	for _, row := range sc.Rows(tableSkills) {
		if slices.Contains(sc.Rows(tableGear).IDs(), row.ID) {
			problems.Add(row.Where, "%s is also the id of some gear; give the Skill another", row.ID)
		}
	}
	for seat, index := range members {
		row := rows[index]
		if slices.Contains(members[:seat], index) {
			problems.Add(party.Where, "%s is listed twice; each seat needs its own Hero", row.ID)
		}
		h := hero{id: row.ID, name: row.Name, row: index, swiftness: row.Get("swiftness").Int(), health: row.Get("health").Int(),
			dice:        [3]int{row.Get("dexterity").Int(), row.Get("physique").Int(), row.Get("mind").Int()},
			controlArea: r.prey.controlArea, provokes: true, companion: seat >= len(members)-companions.Int()}
		if wearer.Index() == index {
			h.hat = sc.Get(paramHatResistance).Int()
			h.resistance = h.hat
		}
		r.equip(&h, sc)
		if len(h.actions) > maxActions {
			problems.Add(row.Where, "%s has %d actions from gear and Skills; remove some to leave at most %d", row.ID, len(h.actions), maxActions)
		}
		r.party = append(r.party, h)
	}
}

// upgrade is a step that changes a Hero's other actions, so it waits until they are all known.
type upgrade struct {
	step spec.Step
	from action
}

func (r *rules) equip(h *hero, sc *spec.Scenario) {
	const allSkills = -2
	gear, bought := sc.Rows(tableGear), sc.Get(paramSkills).Ints()
	var upgrades []upgrade
	for label, row := range slices.Concat(gear, sc.Rows(tableSkills)) {
		held := label < len(gear) || slices.Contains(bought, label-len(gear)) || slices.Contains(bought, allSkills)
		if !held || row.Get("hero").Index() != h.row || row.Get("copies").Int() == 0 {
			continue
		}
		r.held = append(r.held, row)
		cost := row.Get("cost").Int()
		base := action{name: row.Name, ability: len(r.abilities), label: label, cost: cost, once: cost == 0}
		usable := false
		for _, step := range row.Get("effect").Steps() {
			switch step.Op {
			case opWeapon, opSpell, opHeal, opGain, opThreat, opSwap:
				h.actions = append(h.actions, r.compileAction(h, step, base, sc.Get(paramVeteranDice).Int()))
				usable = true
			case opCharge, opSpellsDash, opSpellsInflict:
				upgrades = append(upgrades, upgrade{step, base})
				usable = usable || step.Op == opCharge
			default:
				h.benefit(step)
			}
		}
		if usable {
			r.abilities = append(r.abilities, row)
		}
	}
	for _, u := range upgrades {
		h.upgrade(u)
	}
}

func (r *rules) compileAction(h *hero, step spec.Step, a action, veteranDice int) action {
	a.reach, a.amount = step.IntOr("reach", 1), step.Int("amount")
	a.dice = h.dice[step.Int("test")] + step.Int("extra") + veteranDice
	a.grants = statusNamed(step.Word("harm")) | statusNamed(step.Word("boon"))
	switch step.Op {
	case opWeapon:
		a.kind, a.threshold, a.tackle = moveAttack, r.prey.physicalDefense, step.Has("tackle") && r.tacklePushes
		if step.Has("lethal") && !r.fateStopsTraits {
			a.bonus = r.lethalSymbol
		}
		if step.Has("stun") && !r.fateStopsTraits {
			a.grants |= stunned
		}
		if step.Has("burn") {
			a.burn = r.burnSymbol
		}
	case opSpell:
		a.kind, a.threshold, a.needed = moveAttack, r.prey.psychicDefense, step.Int("needed")
		if step.Has("symbol") {
			a.bonus = symbols[slices.Index(symbolNames, step.Word("symbol"))]
		}
	case opHeal:
		a.kind, a.threshold = moveHeal, defaultThreshold
	case opGain:
		a.kind, a.cost = moveGain, step.IntOr("cost", a.cost)
		a.grants, a.once = a.grants|statusNamed(step.Word("other")), a.cost == 0
	case opThreat:
		a.kind, a.once = moveInsult, true
	case opSwap:
		a.kind, a.once = moveSwap, true
	}
	return a
}

func (h *hero) benefit(step spec.Step) {
	amount := step.Int("amount")
	switch step.Op {
	case opResistance:
		h.resistance = min(h.resistance+amount, maxResistance)
	case opRenew:
		h.renews |= statusNamed(step.Word("boon"))
	case opStealth:
		h.controlArea -= amount
	case opNoReactions:
		h.provokes = false
	case opFlank:
		h.flank += amount
	}
}

// maxResistance is more than any deck can deal, and keeps armour within its field.
const maxResistance = 30_000

func (h *hero) upgrade(u upgrade) {
	for i := range min(len(h.actions), maxActions+1) {
		a := &h.actions[i]
		switch {
		case u.step.Op == opSpellsDash && a.isSpell():
			a.dashes = u.step.Int("amount")
		case u.step.Op == opSpellsInflict && a.isSpell():
			a.grants |= statusNamed(u.step.Word("harm"))
		case u.step.Op == opCharge && a.kind == moveAttack && !a.isSpell():
			charge := *a
			charge.kind, charge.dashes, charge.cost = moveCharge, u.step.Int("amount"), a.cost+u.from.cost
			charge.ability, charge.label = u.from.ability, u.from.label
			h.actions = append(h.actions, charge)
		}
	}
}
