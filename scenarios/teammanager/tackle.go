package teammanager

import "github.com/augur/augur/sim/kit"

type face uint8

const (
	targetDown face = iota
	miss
	tacklerDown
	faceKinds
)

const dieFaces = 6

var (
	faceIDs   = [faceKinds]string{"target_down", "miss", "tackler_down"}
	faceNames = [faceKinds]string{"target down", "miss", "tackler down"}
)

// edge is how a tackle's dice are rolled and picked.
type edge uint8

const (
	higher   edge = iota // two dice, and the tackler picks
	equal                // one die
	lower                // two dice, and the target picks
	bothDice             // two dice, and both apply
	edges
)

// The details of a chooseTackle step. A plain tackle skill has none.
const (
	atStandingPower uint32 = 1 << iota
	onlyTheOther
	anyButTheOther
)

// attempt is the tackle in progress. Whatever it sets off waits until it is resolved, so there is only one.
type attempt struct {
	guards          squad
	attack, defence int
	tackler, target playerID
	dice            [2]face
	edge            edge
	// hits are those that the target has still to take, and falls the tackler's.
	hits, falls, missFans           uint8
	countsHigher, dauntless, oneDie bool
	// dodger is set where the target has Dodge, and countedAs is the edge that the stats count the tackle under.
	dodger    bool
	countedAs edge
}

func (s *state) throwDie() face { return s.rules.die[s.luck.dice.Below(dieFaces)] }

// rollDie rolls a single die outside a tackle.
func (s *state) rollDie() face {
	rolled := s.throwDie()
	if s.narrating {
		s.rec.Say("roll", "The die shows %s", faceNames[rolled])
	}
	return rolled
}

// tacklable returns those of some players at a matchup who may be tackled.
func (s *state) tacklable(x *matchup, players squad) squad {
	if x.abilities&standFirm != 0 && x.carrier != nobody && s.player(x.carrier).abilities&standFirm != 0 {
		return players &^ kit.Only(x.carrier)
	}
	return players
}

func (s *state) listTackles(at step) {
	p := at.player()
	if !s.onPitch.Has(p) {
		return
	}
	x, opponents, abilities := s.matchupOf(p), s.opponents(p), s.player(p).abilities
	targets := s.tacklable(x, opponents)
	switch {
	case at.detail()&onlyTheOther != 0:
		targets &= kit.Only(at.other())
	case at.detail()&anyButTheOther != 0 && abilities&pilingOn == 0:
		return
	case at.detail()&anyButTheOther != 0:
		targets &^= kit.Only(at.other())
	}
	s.listPlayers(moveTackle, targets)
	if at.detail() == 0 && abilities&stripBall != 0 && x.heldAgainst(p.seat()) {
		s.list(moveStripBall.move())
	}
	s.allowDeclining()
}

func (s *state) elusiveness(set *skillSet) uint8 {
	return s.headline.sprinterDefence * min(set.sprints, 1)
}

// defenceOf returns the Star Power that a player is tackled at.
func (s *state) defenceOf(p playerID) int { return int(s.player(p).power + s.player(p).elusive) }

// attackOf returns the Star Power that a player tackles at, given the detail of his step.
func (s *state) attackOf(p playerID, detail uint32) int {
	pl := s.player(p)
	power := int(pl.power)
	if detail&atStandingPower != 0 {
		power = s.card(pl.card).standing + int(pl.blood)
	}
	return power + kit.OneIf(pl.abilities&frenzy != 0)
}

func (s *state) preysOn(p playerID, defence int) bool {
	return s.player(p).abilities&preys != 0 && defence >= s.cardOf(p).preyPower
}

func (s *state) edgeOf(t *attempt) edge {
	if t.oneDie {
		return equal
	}
	return edgeFor(t.attack-t.defence, t.countsHigher, t.dauntless, s.headline.bothDice)
}

// edgeFor takes the tackler's Star Power less the target's. It counts the steps down from higher.
func edgeFor(lead int, countsHigher, dauntless, bothApply bool) edge {
	if bothApply {
		return bothDice
	}
	return edge((kit.OneIf(lead <= 0) + kit.OneIf(lead < 0)&^kit.OneIf(dauntless)) * kit.OneIf(!countsHigher))
}

func (s *state) declareTackle(at step, target playerID) {
	t, p := &s.tackle, at.player()
	*t = attempt{}
	t.tackler, t.target, t.attack, t.defence = p, target, s.attackOf(p, at.detail()), s.defenceOf(target)
	t.dauntless, t.countsHigher = s.player(p).abilities&dauntless != 0, s.preysOn(p, t.defence)
	s.fire(ruleTackle)
	if at.detail()&anyButTheOther != 0 {
		s.fire(rulePilingOn)
	}
	if opponents := s.opponents(at.player()); s.tacklable(s.matchupOf(target), opponents) != opponents {
		s.fire(ruleStandFirm)
	}
	s.schedule(rollTackle, at.seat(), 0)
	s.offerResponses(target, at.player(), beforeOpposingRoll)
	s.offerResponses(at.player(), target, beforeOwnRoll)
}

func (s *state) rollTackle() {
	t := &s.tackle
	t.edge = s.edgeOf(t)
	if t.edge == equal && t.dauntless && t.attack < t.defence {
		s.fire(ruleDauntless)
	}
	if s.player(t.tackler).abilities&frenzy != 0 && (t.attack == t.defence || t.attack == t.defence+1) {
		s.fire(ruleFrenzy)
	}
	s.throwDice()
	// An upgrade that is ready may change the odds, so such tackles are left out of the rates by edge.
	mayReroll := s.manager(t.tackler.seat()).ready(afterOwnRoll)|s.manager(t.target.seat()).ready(afterOpposingRoll) != 0
	if t.countedAs = t.edge; mayReroll {
		t.countedAs = bothDice
	}
	t.dodger = s.player(t.target).abilities&dodge != 0
	if !mayReroll && !t.dodger {
		s.settleDice()
		return
	}
	s.schedule(settleDice, t.tackler.seat(), 0)
	s.offerResponses(t.tackler, t.target, afterOwnRoll)
	s.offerResponses(t.target, t.tackler, afterOpposingRoll)
	if t.dodger {
		s.ask(chooseDodge, t.target, 0)
	}
}

// throwDice rolls all the dice of the tackle. A single die is kept as a pair of equal faces.
func (s *state) throwDice() {
	t := &s.tackle
	t.dice[0] = s.throwDie()
	t.dice[1] = t.dice[0]
	if t.edge != equal {
		t.dice[1] = s.throwDie()
	}
	if s.narrating {
		s.tellDice()
	}
}

func (s *state) dodge() {
	s.fire(ruleDodge)
	s.throwDice()
}

func (s *state) settleDice() {
	switch t := &s.tackle; {
	case t.edge == bothDice:
		s.countFace(t.dice[0])
		s.applyFace(t.dice[1])
	case t.dice[0] == t.dice[1]:
		s.applyFace(t.dice[0])
	case t.edge == higher:
		s.ask(chooseDie, t.tackler, 0)
	default:
		s.ask(chooseDie, t.target, 0)
	}
}

func (s *state) listDice() {
	dice := s.tackle.dice
	s.list(movePickDie.move().withOption(int(min(dice[0], dice[1]))))
	s.list(movePickDie.move().withOption(int(max(dice[0], dice[1]))))
}

func (s *state) countFace(applied face) {
	t := &s.tackle
	s.tackles[kit.OneIf(t.dodger)][t.countedAs][applied]++
	switch applied {
	case targetDown:
		t.hits++
	case tacklerDown:
		t.falls++
	default:
		s.score(t.tackler.seat(), -int(t.missFans), fromUpgrades)
		t.missFans = 0
	}
}

// applyFace takes the tackle's last result, and lets the defenders guard against each hit.
func (s *state) applyFace(applied face) {
	t := &s.tackle
	s.countFace(applied)
	guarded := t.hits > 0 && s.guards(t.target) != 0
	if guarded && s.player(t.tackler).abilities&juggernaut != 0 {
		s.fire(ruleJuggernaut)
		guarded = false
	}
	if !guarded {
		s.resolveTackle()
		return
	}
	s.schedule(resolveTackle, t.tackler.seat(), 0)
	for range t.hits {
		s.ask(chooseGuard, t.target, 0)
	}
}

func (s *state) guards(target playerID) squad {
	return s.teamMates(target) & s.guardians &^ s.downed
}

func (s *state) guard(p playerID) {
	s.fire(ruleGuard)
	s.tackle.guards |= kit.Only(p)
	s.tackle.hits--
}

// resolveTackle knocks players down. Those knocked last react first, and that must be the active manager's.
func (s *state) resolveTackle() {
	t := &s.tackle
	if t.hits > 0 || t.guards != 0 {
		s.rewardHit()
	}
	if t.target.seat() == s.active {
		s.fellTackler()
		s.fellDefenders()
	} else {
		s.fellDefenders()
		s.fellTackler()
	}
}

func (s *state) fellTackler() {
	switch t := &s.tackle; t.falls {
	case 1:
		s.knock(t.tackler, noCulprit)
	case 2:
		s.injure(t.tackler, noCulprit)
	}
}

func (s *state) fellDefenders() {
	t := &s.tackle
	for rest := t.guards; rest != 0; rest = rest.Rest() {
		s.hit(rest.First())
	}
	switch t.hits {
	case 1:
		s.hit(t.target)
	case 2:
		s.injure(t.target, culprit{t.tackler.seat(), t.tackler})
	}
}

// rewardHit lines up what the tackler gains by a success, to follow the defenders' reactions.
func (s *state) rewardHit() {
	t := &s.tackle
	p, abilities := t.tackler, s.player(t.tackler).abilities
	if abilities&pilingOn != 0 && t.edge != equal && t.dice == [2]face{targetDown, targetDown} {
		s.pending.push(newStep(chooseTackle, p.seat(), p, t.target, anyButTheOther))
	}
	if abilities&skillsOnHit != 0 {
		s.grantSkills(p, s.cardOf(p).hitSkills)
	}
	if abilities&peeksOnHit != 0 {
		s.ask(choosePeek, p, uint32(peeksOnHit))
	}
	if abilities&bloodOnHit != 0 {
		s.gainBlood(p)
	}
	if carrier := s.matchupOf(p).carrier; carrier == t.target && t.hits > 0 || t.guards&onlyIfAny(carrier) != 0 {
		s.offerResponses(p, carrier, afterHitOnCarrier)
	}
}

// hit applies one target-down result to the target, or to the guard who took it.
func (s *state) hit(p playerID) {
	tackler, abilities := s.tackle.tackler, s.player(p).abilities
	by := culprit{tackler.seat(), tackler}
	if abilities&replacedWhenTackled != 0 {
		s.injure(p, by)
		if sub := s.substitute(p.seat(), s.player(p).place); sub != nobody {
			s.ask(chooseSkillSet, sub, 0)
		}
		return
	}
	if !s.downed.Has(p) {
		s.offerResponses(tackler, p, afterDowningTarget)
	}
	if abilities&tacklesBack != 0 {
		s.pending.push(newStep(chooseTackle, p.seat(), p, tackler, atStandingPower|onlyTheOther))
	}
	if abilities&fend != 0 {
		s.ask(chooseStand, p, uint32(fend))
	}
	s.knock(p, by)
}
