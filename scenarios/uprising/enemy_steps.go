package uprising

import "github.com/augur/augur/sim/kit"

// stepsOf returns the hexes that a card would step to from where it stands.
func (s *state) stepsOf(id foeID) hexes {
	if !s.inPlay.Has(id) || s.foes[id].at == noHex {
		return 0
	}
	return s.preferred(s.stepsOpenTo(id, s.foes[id].at), s.rules.foes[id].side, 0)
}

// stepsOpenTo returns the hexes that bring a Legion nearer to its Target, or a Horde no farther from the Capital.
func (s *state) stepsOpenTo(id foeID, from hex) hexes {
	r, target := &s.rules.foes[id], s.foes[id].target
	options := s.reach(from, r.flies)
	if r.everywhere {
		options = s.land() &^ kit.Only(from)
	}
	switch {
	case r.side == chaos:
		return options & s.noFarther(from, r.flies)
	case from == target:
		return 0
	case options.Has(target):
		return kit.Only(target)
	}
	return options & s.waysTo(target, r.flies).nearer(from, 1)
}

// noFarther returns the hexes that are no farther from the Capital than one is.
func (s *state) noFarther(than hex, flying bool) hexes {
	return s.waysTo(s.rules.capital, flying).nearer(than, 0)
}

// preferred narrows an enemy's steps: to the weakest Haven, else the weakest foe, else empty hexes. Those in
// spent count as already sacked.
func (s *state) preferred(options hexes, sd side, spent hexes) hexes {
	if options&(options-1) == 0 {
		return options
	}
	if havens := options & s.havens &^ spent; havens != 0 {
		return havens.Least(s.unitsAt)
	}
	if opposed := options & (s.camps | s.heldBy(sd.rival())) &^ spent; opposed != 0 {
		return opposed.Least(func(h hex) int { return s.unitsAt(h) + s.mightOf(sd.rival(), h) })
	}
	return (options & s.empty() &^ spent).OrElse(options)
}

func (s *state) stepTo(id foeID, to hex) {
	switch from := s.foes[id].at; {
	case s.ports().Has(from) && !s.open[from].Has(to):
		s.rec.Rule(ruleSeaTower)
	case s.rules.foes[id].flies && !s.open[from].Has(to):
		s.rec.Rule(ruleFlight)
	}
	s.putCard(id, to)
}

func (s *state) putCard(id foeID, to hex) {
	if s.inPlay.Has(id) && id != s.kraken {
		s.standCard(id, to)
		s.push(doContest.on(to))
	}
}
