package novaaetas

import (
	"github.com/augur/augur/scenarios/novaaetas/internal/board/atlas"
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/kit"
)

// actionSet is a set of a Hero's actions, a bit to each.
type actionSet uint16

// lookups holds what each decision of a Hero would otherwise work out again.
type lookups struct {
	// tends holds the Heroes whom this one could revive.
	tends    sim.ActorSet
	bestCost int

	// An action is legal if it is affordable and in one of the sets that follow.
	affordable [2][maxTime + 1]actionSet // by whether Injuries slow Tests, and by AP
	inRange    [atlas.Ranges]actionSet
	newBoons   [1 << boonKinds]actionSet // by the boons held
	insults    [maxThreat + 1]actionSet  // by Threat
	// targeted actions need a look at the Battlefield: charges, heals and swaps.
	targeted actionSet
	once     actionSet
	offers   [maxActions]sim.Move

	// boosts is what each set of boons adds to the best attack.
	boosts [1 << boonKinds]int
	// ready is the best attack's forecast by range, with no damage where it does not reach.
	ready [atlas.Ranges]*forecast
	// reactions is indexed by the Hits that cover does not take, and by Health left.
	reactions [maxHits + 1][maxHits + 2]reactionOdds
}

// reactionOdds gives a Reaction Attack's Wounds and Vampirism in hundredths, and its chance of a KO in percent.
type reactionOdds struct{ wounds, heals, koChance int }

var noAttack forecast

func (r *rules) chart() *atlas.Atlas {
	terms := atlas.Terms{Side: r.field.side, Blocking: r.field.blocking, Clear: r.field.clear, Sight: 1, Close: r.hazards.closeReach}
	for seat := range terms.Reaches {
		h := &r.party[seat%len(r.party)]
		terms.Reaches[seat] = h.reach
		for _, a := range h.actions {
			terms.Sight = max(terms.Sight, a.reach*kit.OneIf(a.attacks()))
		}
	}
	return atlas.For(terms)
}

func (r *rules) tabulate(who sim.Actor) {
	h := &r.party[who]
	for i := range h.actions {
		h.tabulateAction(i)
		if a := &h.actions[i]; a.kind == moveHeal {
			r.tabulateCures(a)
		}
	}
	if h.heal != nil {
		h.tends = sim.FirstActors(len(r.party))
	}
	for distance := range h.ready {
		h.ready[distance] = &noAttack
		if h.best != nil && distance <= h.reach {
			h.ready[distance] = h.best.forecast(h.best.dice, false)
		}
	}
	if h.best != nil {
		h.bestCost = h.best.cost
		for boons := range h.boosts {
			h.boosts[boons] = r.boostOf(h.best, boonsFrom(boons))
		}
	}
	for hits := 1; hits <= maxHits && h.provokes && r.prey.reacts; hits++ {
		for left := 1; left < len(h.reactions[hits]); left++ {
			mean, fatal := r.blowOdds(who, &model{}, &r.blows[reactionBlow], hits, left)
			h.reactions[hits][left] = reactionOdds{wounds: scaled(mean, hundredths), koChance: scaled(fatal, hundredths)}
		}
	}
}

func (h *hero) tabulateAction(index int) {
	a := &h.actions[index]
	add := func(set *actionSet, belongs bool) { *set |= actionSet(kit.OneIf(belongs)) << index }
	h.offers[index] = encode(a.kind, index, 0)
	for ap := range maxTime + 1 {
		add(&h.affordable[0][ap], a.cost <= ap)
		add(&h.affordable[1][ap], a.cost+kit.OneIf(a.isTest()) <= ap)
	}
	for distance := range h.inRange {
		add(&h.inRange[distance], a.kind == moveAttack && distance <= a.reach)
	}
	for held := range h.newBoons {
		add(&h.newBoons[held], a.kind == moveGain && a.grants&^boonsFrom(held) != 0)
	}
	for threat := range maxThreat {
		add(&h.insults[threat], a.kind == moveInsult)
	}
	add(&h.targeted, a.kind == moveCharge || a.kind == moveHeal || a.kind == moveSwap)
	add(&h.once, a.once)
}

// boostOf returns what Statuses add to an attack. A reroll is nearly as good as another die, short only of
// the rolls in which every die succeeds, so it counts as one.
func (r *rules) boostOf(a *action, boons status) int {
	dice := a.dice + r.advantagedDice*kit.OneIf(boons.has(advantaged)) + kit.OneIf(boons.has(lucky))
	return a.forecast(dice, boons.has(blessed)).damage - a.forecast(a.dice, false).damage
}

// seatTerms is what loops over all four seats read, whether or not a Hero is in each.
type seatTerms struct {
	// lateness orders those in one Sector. An empty seat's is later than any time.
	lateness, controlArea, health int
}

func (r *rules) tabulateSeats() {
	r.everyone = sim.FirstActors(len(r.party))
	for i := range r.seats {
		r.seats[i].lateness = 1 << 30
	}
	for i := range r.party {
		h := &r.party[i]
		r.seats[i] = seatTerms{lateness(h.swiftness), h.controlArea, h.health}
	}
}
