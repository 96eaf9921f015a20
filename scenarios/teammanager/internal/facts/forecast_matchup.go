package facts

import (
	"github.com/augur/augur/scenarios/teammanager/internal/board"
	"github.com/augur/augur/scenarios/teammanager/internal/content"
	"github.com/augur/augur/scenarios/teammanager/internal/play"
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/kit"
)

// A player's rule of thumb for how a matchup will end, fitted by self-play. It is cautious: it counts more on a
// rival's cards than on one's own.
const (
	// These add to a team's total at a matchup, in eighths: each card in a rival's hand, each in one's
	// own, and a rival's first player where he has none yet.
	perRivalCard, perOwnCard, perNewcomer = 16, 6, 26
	// These make up a curve's spread, in eighths squared.
	baseSpread, spreadPerCard = 70, 150
	// A wider margin makes a matchup no surer, and more cards in hand no less sure.
	widestMargin, mostCardsToCome = 192, 12
	// noRival is the total of a rival who is not there and cannot come.
	noRival = -2 * widestMargin
)

// winCurve gives the chance that a margin, in eighths, holds up. It is the place of its margin 0 in winChances.
type winCurve int

const curveLength = 2*widestMargin + 1

// curveFor takes the cards that two sides have still to play.
func curveFor(cards int) winCurve {
	return winCurve(min(cards, mostCardsToCome)*curveLength + widestMargin)
}

func (c winCurve) at(margin int) int {
	if margin < -widestMargin || margin > widestMargin {
		margin = max(-widestMargin, min(margin, widestMargin))
	}
	return int(winChances[int(c)+margin])
}

// winChances holds the curves end to end. Each is the S-shape m/sqrt(m²+s²) of the margin m, whose spread s² grows
// with every card.
var winChances = func() (chances [(mostCardsToCome + 1) * curveLength]uint16) {
	for cards := range mostCardsToCome + 1 {
		even, spread, root := int(curveFor(cards)), baseSpread+spreadPerCard*cards, 0
		for margin := range widestMargin + 1 {
			// root is sixteen times the square root.
			for (root+1)*(root+1) <= (margin*margin+spread)*256 {
				root++
			}
			above := uint16(min(certain/2, certain/2*16*margin/root))
			chances[even+margin], chances[even-margin] = certain/2+above, certain/2-above
		}
	}
	return chances
}()

// outlook is how one matchup looks to the deciding manager.
type outlook struct {
	curve winCurve
	// lead and leadOverSecond are his margins over the best and second-best rival, cards to come included.
	lead, leadOverSecond int
	// first and second are his chances to take at least that place, which are 0 if he is not present.
	first, second int
	// winFans is what upgrades and the Headline add to a win, in hundredths.
	winFans int
	// rival is his strongest there, or NoSeat, and threatPrize is what a win adds to the fact ThreatDenied.
	rival       play.Seat
	threatPrize int
	// forecast is empty unless the particulars are read.
	forecast winForecast
	// lesserRivals count half. They are the opponents at a Tournament who are not of the strongest rival.
	lesserRivals play.Squad
	// win is what first place adds, and runnerUp what second does.
	win, runnerUp                    sim.Bundle
	holder                           holder
	isTournament, present, unopposed bool
}

// outlookAt returns an outlook that holds until the next call.
func (d *Describer) outlookAt(m board.MatchupID) *outlook {
	d.refresh()
	d.look(&d.elsewhere, m)
	return &d.elsewhere
}

func (d *Describer) outlookFor(p play.PlayerID) *outlook {
	return d.outlookAt(d.Players[p].Place.Matchup())
}

func (d *Describer) look(o *outlook, m board.MatchupID) {
	if m == board.Tournament {
		d.lookAtTournament(o)
	} else {
		d.lookAtHighlight(o, m)
	}
	if o.forecast = (winForecast{}); d.particular {
		d.forecastWin(o, m)
	}
}

func (d *Describer) lookAtHighlight(o *outlook, m board.MatchupID) {
	x, estimate, me := &d.Matchups[m], &d.matchups[m], d.seat
	opponents := x.Players & d.rivals
	present, lead := x.Players != opponents, estimate.teams[me].total+d.cardsLeft*perOwnCard
	o.holder, o.present, o.winFans = holders[me][x.Carrier.Seat()], present, d.winFansAt(m)
	o.isTournament, o.unopposed, o.lesserRivals = false, false, 0
	o.rival, o.threatPrize = play.NoSeat, 0
	var rivalCards int
	switch {
	case opponents != 0:
		rival := opponents.First().Seat()
		o.win, rivalCards = estimate.prizes.winAgainstRival, d.ToPlay[rival]
		lead -= estimate.teams[rival].total + rivalCards*perRivalCard
		d.face(o, rival, &estimate.prizes)
	case d.mostRivalCards > 0:
		// The rival with the most cards is the likeliest to take the free zone.
		o.win, rivalCards = estimate.prizes.winAlone, d.mostRivalCards
		lead -= perNewcomer + rivalCards*perRivalCard
	default:
		o.win, o.unopposed, rivalCards = estimate.prizes.winAlone, true, d.cardsLeft
		lead -= noRival
	}
	curve := curveFor(d.cardsLeft + rivalCards)
	o.curve, o.lead, o.first = curve, lead, curve.at(lead)*kit.OneIf(present)
}

// rival counts clockwise from the deciding manager. An empty seat has no cards and no players.
func (d *Describer) rival(n int) play.Seat { return (d.seat + play.Seat(n)) % content.MaxManagers }

// rankRivals returns the strongest rival at the Tournament, who among equals plays last, and the two highest totals.
func (d *Describer) rankRivals() (strongest play.Seat, best, second int) {
	players, teams, toPlay := d.Matchups[board.Tournament].Players, &d.matchups[board.Tournament].teams, &d.ToPlay
	total := func(rival play.Seat) int {
		newcomer := noRival
		if toPlay[rival] > 0 {
			newcomer = perNewcomer
		}
		return teams[rival].total + toPlay[rival]*perRivalCard + newcomer*kit.OneIf(players&play.TeamOf(rival) == 0)
	}
	a, b, c := total(d.rival(1)), total(d.rival(2)), total(d.rival(3))
	best, second = max(a, b, c), max(min(a, b), min(max(a, b), c))
	return d.rival(max(1+kit.OneIf(b == best), 3*kit.OneIf(c == best))), best, second
}

// strongestOf returns the strongest rival among some at the Tournament, since the likeliest winner may be yet to come.
func (d *Describer) strongestOf(opponents play.Squad, likeliest play.Seat) play.Seat {
	if opponents&play.TeamOf(likeliest) != 0 {
		return likeliest
	}
	teams, strongest, best := &d.matchups[board.Tournament].teams, play.NoSeat, 0
	for n := 1; n < content.MaxManagers; n++ {
		if rival := d.rival(n); opponents&play.TeamOf(rival) != 0 && (strongest == play.NoSeat || teams[rival].total > best) {
			strongest, best = rival, teams[rival].total
		}
	}
	return strongest
}

func (d *Describer) lookAtTournament(o *outlook) {
	x, estimate := &d.Matchups[board.Tournament], &d.matchups[board.Tournament]
	strongest, best, second := d.rankRivals()
	opponents, rivalCards := x.Players&d.rivals, d.ToPlay[strongest]
	if o.unopposed = best == noRival; o.unopposed {
		rivalCards = d.cardsLeft
	}
	o.isTournament, o.present, o.lesserRivals = true, x.Players != opponents, opponents&^play.TeamOf(strongest)
	o.holder = holders[d.seat][x.Carrier.Seat()] + holder(kit.OneIf(o.lesserRivals.Has(x.Carrier)))
	o.win, o.runnerUp, o.winFans = estimate.prizes.winAlone, estimate.prizes.runnerUp, d.winFansAt(board.Tournament)
	if o.rival, o.threatPrize = play.NoSeat, 0; opponents != 0 {
		o.win = estimate.prizes.winAgainstRival
		d.face(o, d.strongestOf(opponents, strongest), &estimate.prizes)
	}
	own := estimate.teams[d.seat].total + d.cardsLeft*perOwnCard
	o.lead, o.leadOverSecond = own-best, own-second
	curve, present := curveFor(d.cardsLeft+rivalCards), kit.OneIf(o.present)
	o.curve, o.first, o.second = curve, curve.at(o.lead)*present, curve.at(o.leadOverSecond)*present
}

// These give what a swing in the margin does to the chances of first place, and of at least second.
func (o *outlook) changeInFirst(swing int) int  { return o.curve.at(o.lead+swing) - o.first }
func (o *outlook) changeInSecond(swing int) int { return o.curve.at(o.leadOverSecond+swing) - o.second }

// describeSwing gives the facts of a sure change in the margin.
func (o *outlook) describeSwing(f *sim.Facts, swing int) {
	f.Add(Swing, hundredths(swing))
	if !o.present {
		return
	}
	o.describeForecast(f, gamble{certain, swing}, gamble{})
	o.describeWin(f, o.changeInFirst(swing))
	if o.isTournament {
		f.AddShare(o.runnerUp, o.changeInSecond(swing))
	}
}

// describeWin gives the facts of a change in the chance to come first.
func (o *outlook) describeWin(f *sim.Facts, change int) {
	f.AddShareWith(o.win, Fans, o.winFans, change)
	f.Add(ThreatDenied, times(o.threatPrize, change))
}

// gamble is a swing in the margin that comes about by some chance.
type gamble struct{ chance, swing int }

// describeGamble gives the facts of a roll that may change the margin in either of two ways.
func (o *outlook) describeGamble(f *sim.Facts, a, b gamble) {
	mean := func(ifA, ifB int) int { return (a.chance*ifA + b.chance*ifB) >> certainBits }
	f.Add(Swing, hundredths(a.chance*a.swing+b.chance*b.swing)>>certainBits)
	if !o.present {
		return
	}
	o.describeForecast(f, a, b)
	o.describeWin(f, mean(o.changeInFirst(a.swing), o.changeInFirst(b.swing)))
	if o.isTournament {
		f.AddShare(o.runnerUp, mean(o.changeInSecond(a.swing), o.changeInSecond(b.swing)))
	}
}

// describeChances gives the facts of changes in the chances to come first, and at a Tournament at least second.
func (o *outlook) describeChances(f *sim.Facts, first, second int) {
	o.describeWin(f, first)
	if o.isTournament {
		f.AddShare(o.runnerUp, second)
	}
}
