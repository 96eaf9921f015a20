package facts

import (
	"github.com/augur/augur/scenarios/teammanager/internal/board"
	"github.com/augur/augur/scenarios/teammanager/internal/play"
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/kit"
)

// winModel predicts a matchup, where the rule of thumb only steers play. Its numbers were fitted to who won in
// the heuristic's seasons, by maximum likelihood but for perManager.
type winModel struct {
	// These are in eighths: what each card in hand adds, and a handicap while any rival has a card, which grows for each
	// manager beyond two.
	perOwnCard, perRivalCard, handicap, perManager int
	// The curve is that of so many quarters of a card: a base, and more for each card in the two hands.
	baseDoubt, doubtPerCard int
}

var (
	contestedModel  = winModel{21, 19, 5, 0, 10, 11}
	aloneModel      = winModel{14, 16, 8, 0, 1, 7}
	tournamentModel = winModel{15, 19, 0, 5, 9, 18}
)

// winForecast is a team's calibrated prospects at a matchup. now is 0 if it is not there.
type winForecast struct {
	curve     winCurve
	lead, now int
}

func (d *Describer) forecastWin(o *outlook, m board.MatchupID) {
	model, teams := &aloneModel, &d.matchups[m].teams
	opposition, rivalCards := d.mostRivalCards*model.perRivalCard, d.mostRivalCards
	switch {
	case o.isTournament:
		model, opposition = &tournamentModel, 0
		for n := 1; n < len(teams); n++ {
			opposition = max(opposition, teams[d.rival(n)].total+d.ToPlay[d.rival(n)]*model.perRivalCard)
		}
	case o.rival != play.NoSeat:
		model, rivalCards = &contestedModel, d.ToPlay[o.rival]
		opposition = teams[o.rival].total + rivalCards*model.perRivalCard
	}
	if o.unopposed {
		opposition = noRival
	}
	if rivalCards > 0 {
		opposition += model.handicap + model.perManager*(d.Content.Managers-2)
	}
	w := &o.forecast
	w.curve = curveFor((model.baseDoubt + model.doubtPerCard*(d.cardsLeft+rivalCards)) / 4)
	w.lead = teams[d.seat].total + d.cardsLeft*model.perOwnCard - opposition
	w.now = w.curve.at(w.lead) * kit.OneIf(o.present)
}

// change returns what a swing in the margin does to the chance, for a team that is then there.
func (w *winForecast) change(swing int) int { return w.curve.at(w.lead+swing) - w.now }

func percent(chance int) int { return (100*chance + certain/2) >> certainBits }

// describeForecast gives a gamble's mean change in the calibrated chance, if anyone reads it.
func (o *outlook) describeForecast(f *sim.Facts, a, b gamble) {
	if w := &o.forecast; w.curve != 0 {
		f.Add(WinForecastGain, percent((a.chance*w.change(a.swing)+b.chance*w.change(b.swing))>>certainBits))
	}
}
