package battlelore

import (
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/kit"
)

const (
	fromBanners sim.ScoreSource = iota
	fromFactionBanners
	fromGoal
	fromTent
)

var vpSources = []sim.SourceInfo{
	fromBanners:        {ID: "banners", Label: "Banners"},
	fromFactionBanners: {ID: "faction_banners", Label: "Faction banners"},
	fromGoal:           {ID: "goal", Label: "Scenario goal"},
	fromTent:           {ID: "command_tent", Label: "The enemy's Command Tent"},
}

// beginRound reports whether the game goes on.
func (s *state) beginRound() bool {
	s.recordRound()
	first, second := s.sides[0].vp, s.sides[1].vp
	switch won := max(first, second) >= s.winningVP; {
	case won && first != second:
		s.rec.Rule(ruleVictory)
		s.finish(byVP, seat(kit.OneIf(second > first)))
		return false
	case s.round == s.maxRounds:
		s.finish(byCutOff, 0)
		return false
	case won:
		s.rec.Rule(ruleTiePlaysOn)
	}
	s.round++
	s.rec.StartRound()
	if s.rec.Narrating() {
		s.rec.Say("board", "%s", s.drawBoard())
	}
	return true
}

func (s *state) endTurn() {
	for units := s.ordered; units != 0; {
		id := units.Take()
		u := &s.units[id]
		if s.rec.Narrating() && u.markers&stunned != 0 {
			s.rec.Say("recover", "%s is no longer stunned", s.unitName(id))
		}
		u.markers &^= stunned
		u.attacks, u.extraMove, u.extraDice = 0, 0, 0
	}
	s.turn = turn{}
	by := s.active
	s.scoreVP(by)
	s.drawCommand(by)
	s.next(step{kind: takeLore, seat: by})
	s.offerLoreIncome()
}

// scoreVP is the VP step.
func (s *state) scoreVP(by seat) {
	own, enemy := &s.sides[by&1], &s.sides[by.other()&1]
	own.vpSteps++
	if own.occupied.meets(s.banners.or(own.banners)) {
		s.scoreBanners(by)
		s.recordBanners(own, enemy)
	}
	if vp := s.goalOf(by).vp; vp > 0 && s.goalMet(by) {
		s.rec.Rule(ruleGoal)
		s.gain(by, vp, fromGoal)
	}
	if own.occupied.meets(enemy.tent) {
		s.rec.Rule(ruleCommandTent)
		s.gain(by, s.tentVP, fromTent)
		s.terrain[building] = s.terrain[building].without(enemy.tent)
		s.terrain[clearGround] = s.terrain[clearGround].or(enemy.tent)
		enemy.tent = hexSet{}
		s.outlook.forget()
	}
}

func (s *state) scoreBanners(by seat) {
	own := &s.sides[by]
	if n := own.occupied.and(s.banners).len(); n > 0 {
		s.rec.Rule(ruleBanner)
		s.gain(by, n, fromBanners)
	}
	if n := own.occupied.and(own.banners).len(); n > 0 {
		s.rec.Rule(ruleFactionBanner)
		s.gain(by, n, fromFactionBanners)
	}
}

func (s *state) gain(by seat, vp int, source sim.ScoreSource) {
	s.sides[by].vp += vp
	s.rec.Score(sim.Actor(by), vp, source)
}

func (s *state) goalMet(by seat) bool {
	own := &s.sides[by&1]
	for _, part := range s.goalOf(by).holds {
		if !own.occupied.meets(s.terrain[part.terrain]) || part.kind != anyKind && !s.holders(own, part).any() {
			return false
		}
	}
	return !s.sides[by].guarded.meets(s.sides[by.other()].occupied)
}

// holders returns the hexes of a side's units that meet a part of its goal.
func (s *state) holders(own *side, part condition) hexSet {
	hexes := own.occupied.and(s.terrain[part.terrain])
	if part.kind != anyKind {
		hexes = s.ofKind(hexes, part.kind)
	}
	return hexes
}

// ofKind returns those of some occupied hexes that hold a kind of unit.
func (s *state) ofKind(hexes hexSet, kind uint8) (found hexSet) {
	for hexes.any() {
		h := hexes.take()
		found = found.or(only(h).onlyIf(s.units[s.at[h]].kind == kind))
	}
	return found
}

func (s *state) checkSurvivors(by seat) {
	if s.sides[by].units == 0 {
		s.rec.Rule(ruleAnnihilation)
		s.recordRound()
		s.finish(byAnnihilation, by.other())
	}
}

func (s *state) finish(how ending, winner seat) {
	s.ending, s.winner = how, winner
	if s.rec.Narrating() {
		s.rec.Say("board", "%s", s.drawBoard())
	}
	if s.rec != nil {
		s.recordGame()
	}
}
