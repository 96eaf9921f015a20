package teammanager

import (
	"math"

	"github.com/augur/augur/sim/kit"
)

// reweigh brings a player's Star Power up to date after any change to him or to his hold on the ball, and with
// it all that the facts count on from him.
func (s *state) reweigh(p playerID) {
	pl := s.player(p)
	card, x := s.card(pl.card), s.matchup(pl.place.matchup())
	tokens := &s.rules.chances.tokens[pl.hiddenTokens]
	power := card.downed + int(pl.blood)
	force := tokens.worth(power + int(pl.tokenPower))
	loss := force
	if !s.downed.Has(p) {
		power = card.standing + int(pl.blood)
		if pl.abilities&nervesOfSteel != 0 && x.carrier == p {
			power++
		}
		force = tokens.worth(power + int(pl.tokenPower))
		loss = (force - loss) * card.staysDown >> certainBits
	}
	alone := kit.OneIf(x.players&teamOf(p.seat()) == kit.Only(p))
	if x.carrier == p {
		force += x.ballWorth * tokens.kept >> certainBits
		if pl.abilities&sureHands == 0 && (pl.abilities&dumpOff == 0 || alone == 1) {
			loss += x.ballWorth
		}
	}
	x.forces[p.seat()%maxManagers] += force - int(pl.force)
	x.presence[p.seat()%maxManagers] = uint16(certain - (certain-tokens.kept)&-alone)
	pl.power, pl.force, pl.loss = uint8(power), uint16(force), int16(loss)
	if (s.guardians | s.stubborn).Has(p) {
		s.reweighTeam(x, p.seat())
	}
}

const noGuard = math.MaxInt16

// reweighTeam works out what depends on all of a team's players at a matchup.
func (s *state) reweighTeam(x *matchup, who seat) {
	who %= maxManagers
	team, cheapest := x.players&teamOf(who), int16(noGuard)
	for rest := team & s.guardians &^ s.downed; rest != 0; rest = rest.Rest() {
		cheapest = min(cheapest, s.player(rest.First()).loss)
	}
	x.cheapestGuard[who] = cheapest
	if team&s.stubborn != 0 || x.stubbornness[who] != 0 {
		bonus := int(s.managers[who].perks.powerWithDowned) * eighths * kit.OneIf(team&s.downed != 0)
		x.forces[who] += bonus - int(x.stubbornness[who])
		x.stubbornness[who] = uint16(bonus)
	}
}

// reweighDumpOff follows a player's joining a matchup, since a carrier can dump off only to a team-mate.
func (s *state) reweighDumpOff(x *matchup) {
	if x.abilities&dumpOff != 0 && x.carrier != nobody {
		s.reweigh(x.carrier)
	}
}

func (s *state) countWinFans(who seat) {
	s.winFans[who] = 100 * (int(s.manager(who).perks.winFans) + int(s.headline.winnerFans))
}
