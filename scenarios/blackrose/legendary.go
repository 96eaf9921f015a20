package blackrose

import (
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/kit"
)

// The Avatars' skills and tokens, and the rules of the legendary scenarios.

const (
	fateTokens     = 12
	championTokens = 12
	maxDuality     = 2
)

// applies reports whether a special rule is in force, and counts it as fired. Ask last, when it would change the game.
func (s *state) applies(rule special) bool {
	if s.rules.inForce[rule] {
		s.rec.Rule(specialRules[rule])
	}
	return s.rules.inForce[rule]
}

func (s *state) gainBy(rule special, a actor, times int) {
	if points := s.rules.numbers[rule] * times; points > 0 && s.applies(rule) {
		s.gain(a, points, byScenario)
	}
}

func (s *state) roseGainsBy(rule special, times int) { s.gainBy(rule, s.rules.rose, times) }

// markAvatar puts a mage's cube on the Avatar's card.
func (s *state) markAvatar(rule special, a actor) {
	if a != s.rules.rose && s.pools[a] > 0 && s.applies(rule) {
		s.mages[a].marks += uint8(s.takeCubes(a, 1))
	}
}

func (s *state) placeOpeningFate(a actor) {
	if s.applies(openingFate) {
		s.pushJob(jobBesideCell, a)
	}
}

func (s *state) placeFate(p place) int {
	if !p.isRoom() {
		return 0
	}
	if s.fate.has(p) || s.fate.len() == fateTokens {
		s.roseGainsBy(fortuitousEvent, 1)
		return 0
	}
	s.fate |= p.only()
	if s.rec.Narrating() {
		s.rec.Say("token", "A Fate Token is placed in %s", s.placeName(p))
	}
	return 1
}

func (s *state) trapOfFate(a actor, room place) {
	r := s.rules
	if r.avatar == nil || !s.applies(trapOfFate) {
		return
	}
	s.fate &^= room.only()
	s.markAvatar(astralConjunction, a)
	s.targetRoom(&s.resolve(s.useCommand().trap, r.rose, r.avatarModel, fromRule).scope, room)
}

const blue colour = 4

func (s *state) ancientMemories(a actor) {
	if n := s.rules.numbers[ancientMemories]; n > 0 && s.ofColour[blue].has(s.placeOf(a)) && s.applies(ancientMemories) {
		s.pushLook(a, fromLibrary, n, n)
	}
}

func (s *state) mageFalls(a actor) {
	sheet := &s.mages[a]
	sheet.duality = 0
	s.endForm(a)
	if sheet.marks > 0 && s.applies(astralRecovery) {
		s.pools[a] += sheet.marks
		sheet.marks = 0
	}
}

func (s *state) avatarFalls(by actor, damage *[actors]uint8) {
	r := s.rules
	for turn := r.players - 1; turn >= 0; turn-- {
		if a := r.after(s.first, uint8(turn)); int(damage[a]) >= r.numbers[eternalStruggle] && s.applies(eternalStruggle) {
			s.pushLook(a, fromForgotten, 1, 1)
		}
	}
	if s.applies(gigantomachia) {
		was := s.avatarCard()
		s.avatarSide ^= 1
		now, traits := s.avatarCard(), &s.models[r.avatarModel].traits
		traits[traitHealth] += now.health - was.health
		traits[traitStrength] += now.strength - was.strength
		traits[traitSpeed] += now.speed - was.speed
	}
	s.markAvatar(deathAndRebirth, by)
	if r.inForce[freeWill] {
		s.pushJob(jobFreeWill, by)
	}
}

func (s *state) freeWill(f *frame) {
	s.offerEach(moveDuality, 1<<(maxDuality+1)-1)
	m, ok := s.decide(f.actor)
	if !ok {
		return
	}
	if f.job = jobDone; m.a != s.mages[f.actor].duality && s.applies(freeWill) {
		s.mages[f.actor].duality = m.a
	}
}

func (s *state) avatarTakesTrophy() {
	r := s.rules
	if s.models[r.avatarModel].damage.total > 0 && s.applies(pledge) {
		s.heal(r.rose, r.avatarModel, r.avatarModel, r.numbers[pledge])
	}
	held := 0
	for _, n := range s.mages[r.rose].trophies {
		held += int(n)
	}
	if held >= r.seats && s.applies(judgment) {
		s.mages[r.rose].trophies = [actors]uint8{}
		s.gain(r.rose, r.numbers[judgment], byScenario)
	}
}

func (s *state) divineSandstorm() {
	r := s.rules
	own := s.inLodge & slotsOf(r.rose)
	if own == 0 || !s.applies(divineSandstorm) {
		return
	}
	for ; own != 0; own &= own - 1 {
		s.targetRoom(&s.resolve(r.sandstorm, r.rose, r.avatarModel, fromRule).scope, s.models[own.First()].place)
	}
}

func (s *state) champion() sim.ActorSet {
	var tokens [maxMages]uint8
	for a := range s.rules.rose {
		tokens[a] = s.mages[a].champion
	}
	if most := sim.Highest(sim.FirstActors(s.rules.players), tokens[:]); most.Len() == 1 && tokens[most.First()] > 0 {
		return most
	}
	return 0
}

func (s *state) eternalGlory() {
	if champion := s.champion(); champion != 0 {
		s.gainBy(eternalGlory, champion.First(), 1)
	}
}

func (s *state) animalInstinct(a actor, kind uint8) {
	if r := s.rules; a != r.rose && r.evocations[kind].family == beast && s.applies(animalInstinct) {
		s.gain(a, r.numbers[animalInstinct], byScenario)
		s.heal(a, modelID(a), modelID(a), r.instinctHeal)
	}
}

func (r *rules) hasServant() bool { return r.avatar != nil && r.avatar.servant >= 0 }

func (s *state) placeServant(kind int, room place) {
	s.bringIn(servant, uint8(kind), room)
	s.servantKind, s.servantLives = uint8(kind), s.rules.evocations[kind].lives
}

// servantFalls pays for a Servant's defeat, which it ignores while it has lives.
func (s *state) servantFalls(by actor) {
	if by != s.rules.rose {
		s.gain(by, s.rules.servantPoints, byScenario)
		s.giveToken(opChampionToken, by, 1)
	}
	if s.servantLives == 0 {
		s.dismiss(servant)
		return
	}
	s.rec.Rule(ruleSubdued)
	s.returnCubes(&s.models[servant].damage)
	if s.servantLives--; s.servantLives > 0 || s.cardOf(servant).becomes < 0 {
		return
	}
	next := uint8(s.cardOf(servant).becomes)
	s.uninstall(&s.cardOf(servant).standing, servant)
	s.kindsOut[s.servantKind]--
	s.kindsOut[next]++
	s.models[servant].kind, s.servantKind, s.servantLives = next, next, s.rules.evocations[next].lives
	s.install(&s.cardOf(servant).standing, servant, fromAbility)
}

func (s *state) comeback() {
	if s.rules.hasServant() {
		s.rec.Rule(ruleComeback)
		s.bringIn(servant, s.servantKind, s.throne)
	}
}

// giveToken carries out a step with an Avatar Tool (Champion Token, Yellow Brand, Duality Token), Trauma or Mend, and returns how much it did.
func (s *state) giveToken(how op, a actor, n int) int {
	sheet := &s.mages[a]
	switch how {
	case opChampionToken:
		out := 0
		for other := range s.rules.rose {
			out += int(s.mages[other].champion)
		}
		n = kit.OneIf(out < championTokens)
		sheet.champion += uint8(n)
	case opBrand:
		n, sheet.brand = kit.OneIf(sheet.brand == 0), 1
	case opUnbrand:
		n, sheet.brand = int(sheet.brand), 0
	case opDuality:
		n = kit.OneIf(sheet.duality < maxDuality)
		sheet.duality += uint8(n)
	case opTrauma:
		if n = s.takeCubes(a, n); n > 0 {
			s.rec.Rule(ruleTrauma)
			sheet.locked += uint8(n)
		}
	default:
		n = s.mend(a, n)
	}
	if n > 0 && s.rec.Narrating() {
		s.rec.Say("token", "%s now has %s", s.actorName(a), s.tokenText(a))
	}
	return n
}

func (s *state) mendDamage(freed, n int) int {
	if s.rules.mendRecovered && freed < n {
		return freed
	}
	return n - freed
}

func (s *state) mend(a actor, n int) int {
	s.rec.Rule(ruleMend)
	freed := min(n, int(s.mages[a].locked))
	s.mages[a].locked -= uint8(freed)
	s.pools[a] += uint8(freed)
	s.roseInflicts(modelID(a), s.mendDamage(freed, n))
	return freed
}

// enlighten offers Introspection to a branded mage who has got the Crown, once the effect that gave it is over.
func (s *state) enlighten(a actor) {
	if s.rules.inForce[enlightenment] && s.mages[a].brand > 0 {
		s.enlightened |= sim.Only(a)
	}
}

// settleRewards starts what had to wait for the end of an effect, and reports whether there was anything.
func (s *state) settleRewards() bool {
	if uint16(s.enlightened)|s.chainsCompleted == 0 {
		return false
	}
	s.startReward()
	return true
}

func (s *state) startReward() {
	if s.enlightened == 0 {
		s.solveChainQuest()
		return
	}
	a := s.enlightened.First()
	s.enlightened &^= sim.Only(a)
	if s.mages[a].brand > 0 {
		job := s.pushJob(jobFreeAction, a)
		job.set, job.stage = modelSet(s.rules.brandActions), 1
	}
}

// cleanUpRules is the second step of Clean-up.
func (s *state) cleanUpRules() {
	r := s.rules
	for rest := s.ofFamily(undead) & slotsOf(r.rose); rest != 0 && r.inForce[sepulcher]; rest &= rest - 1 {
		if s.addInstability(r.rose, s.models[rest.First()].place, r.numbers[sepulcher]) > 0 {
			s.applies(sepulcher)
		}
	}
	sacrificed := 0
	for a := range r.rose {
		if s.mages[a].brand > 0 && s.applies(subdue) {
			s.subdued = raised(s.subdued, 1)
		}
		sacrificed += kit.OneIf(s.mages[r.rose].trophies[a] > 0)
	}
	s.roseGainsBy(sacrifice, sacrificed)
	s.gainBy(chosenOne, s.crown, 1)
}
