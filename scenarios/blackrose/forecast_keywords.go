package blackrose

import "github.com/augur/augur/sim/kit"

func (fc *forecast) keyword(in *instruction, g *guess) {
	switch in.op {
	case opProphecy:
		fc.add(factEvents, kit.OneIf(fc.count(g, qEvents) < eventSlots))
		g.events++
	case opRevelation:
		g.revelations = uint8(fc.count(g, qEvents))
	case opVastum:
		room := fc.roomOf(&g.scope)
		if fc.planning || room.isRoom() && !fc.vastum.has(room) {
			fc.add(factVastum, kit.OneIf(fc.count(g, qVastum) < 3))
			g.vastum++
		}
	case opSpendVastum:
		g.done = uint8(kit.OneIf(fc.planning && g.area || fc.vastum.has(fc.roomOf(&g.scope))))
		fc.add(factVastum, -int(g.done)*kit.OneIf(fc.count(g, qVastum) <= 3))
	case opChaos:
		if fc.count(g, qVastum) > 0 && fc.nesting == 0 {
			planned := fc.planning || fc.vastum == 0 || fc.choices > 0
			fc.once(ofChaos+sharedTally(kit.OneIf(planned)), func() { fc.usualChaos(planned) })
		}
	case opTransform:
		fc.add(factTransforms, kit.OneIf(g.form == 0 && fc.modelFree(fc.rules.forms[in.word].model)))
		g.form = uint8(in.word) + 1
	default:
	}
}

// chaosOdds holds a chance in percent for each element.
type chaosOdds [wild + 1]uint8

// usualChaos forecasts the keyword as if no step came before it, so that it is the same for all of a spell's targets.
func (fc *forecast) usualChaos(planned bool) {
	g, planning, choices := fc.outlook.own, fc.planning, fc.choices
	mover := &fc.models[g.self]
	lifted := mover.place
	g.origin, mover.place, fc.planning, fc.choices = fromSpell, g.scene, planned, 0
	fc.chaos(&g, fc.vastum, fc.usualOdds())
	mover.place, fc.planning, fc.choices = lifted, planning, choices
}

// usualOdds are the deciding mage's with the Memories shuffled in.
func (fc *forecast) usualOdds() chaosOdds {
	o := &fc.outlook
	if !o.known.odds {
		o.odds, o.known.odds = fc.oddsOfChaos(o.me, true), true
	}
	return o.odds
}

// oddsOfChaos returns those for the card on top of a mage's Grimoire, perhaps with the Memories shuffled in.
func (s *state) oddsOfChaos(a actor, withMemories bool) (odds chaosOdds) {
	sheet := &s.mages[a]
	if sheet.seenTop > 0 && !withMemories {
		odds[s.chaosElement(sheet.grimoire.Top())] = 100
		return odds
	}
	total := 0
	for _, pile := range [...]*deck{&sheet.grimoire, &sheet.memories} {
		for i := range pile.Len() {
			odds[s.chaosElement(pile.At(i))]++
		}
		if total += pile.Len(); !withMemories && total > 0 {
			break
		}
	}
	for e := range odds {
		odds[e] = uint8(100 * int32(odds[e]) / int32(max(1, total)))
	}
	return odds
}

func (fc *forecast) chaos(g *guess, rooms roomSet, odds chaosOdds) {
	planning := fc.planning
	if fc.planning = planning || rooms == 0 || fc.choices > 0; fc.planning {
		rooms = centre.only()
	}
	var there guess
	var c contest
	fc.openContest(&c)
	for fc.nesting++; rooms != 0 && fc.nesting <= maxNesting; rooms &= rooms - 1 {
		for e, effect := range fc.rules.chaosEffects {
			if effect != 0 && odds[e] > 0 {
				there = *g
				was := fc.scaled(int(odds[e]))
				fc.targetRoom(&there.scope, rooms.first())
				fc.run(effect, &there)
				fc.scale = was
			}
		}
		fc.judge(&c, g)
	}
	fc.closeContest(&c, g)
	fc.nesting--
	fc.planning = planning
}
