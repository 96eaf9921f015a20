package facts

import (
	"github.com/augur/augur/scenarios/teammanager/internal/board"
	"github.com/augur/augur/scenarios/teammanager/internal/play"
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/kit"
)

// run is the commits of one skill set of a card, at every open place.
type run struct {
	player *newPlayer
	// weight is that of the facts that are the same at every place.
	weight int64
	// tackles holds the swing of his tackles at each place.
	tackles [board.MaxPlaces]int32
}

// mostRuns is more than the printed cards give a hand.
const mostRuns = 24

// weighCommits is describeCommit for all the commits, which are two moves in three.
func (d *Describer) weighCommits(moves []sim.Move, f *sim.Facts, scores []int64) {
	var tacklers [mostRuns]*run
	runs, tacklerCount, width := 0, 0, d.placeCount
	commitWeight := f.NameWeight(Move, int(play.MoveCommit))
	for first := 0; first < len(moves); first += width {
		r, player := &d.runs[runs], d.newPlayer(play.Move(moves[first]))
		runs++
		r.player = player
		r.weight = commitWeight + f.NameWeight(Card, int(player.card)) + f.BundleWeight(player.facts(d.cardsLeft))
		clear(r.tackles[:])
		tacklers[tacklerCount] = r
		tacklerCount += kit.OneIf(player.tackler.tackles > 0)
	}
	if tacklerCount > 0 && d.opponents != 0 {
		d.planTackles(tacklers[:tacklerCount])
	}
	for i := range d.runs[:runs] {
		d.weighRun(&d.runs[i], f, scores[i*width:][:width])
	}
}

func (d *Describer) weighRun(r *run, f *sim.Facts, scores []int64) {
	player, swing := r.player, 0
	places, passes := d.places[:len(scores)], d.passSwings[player.passes][:len(scores)]
	for i := range places {
		place := &places[i]
		swing = player.worth + passes[i] + int(r.tackles[i])
		first := place.changeInFirst(swing)
		scores[i] = r.weight + f.Weight(Swing)*int64(hundredths(swing)) + sim.ShareOf(place.winWeight, first) +
			sim.ShareOf(place.entryWeight, times(place.absence, player.kept)) +
			f.Weight(ThreatDenied)*int64(times(place.threatPrize, first)) + f.Weight(ThreatZoneDenied)*int64(place.zoneDenied)
	}
	// The Tournament comes last.
	if i := len(places) - 1; places[i].isTournament {
		scores[i] += f.Weight(Tournament) + sim.ShareOf(f.BundleWeight(places[i].runnerUp), places[i].changeInSecond(swing))
	}
	if player.earnsByBall {
		for i := range places {
			scores[i] += f.Weight(Fans) * int64(d.ballFans(player, places[i].matchup))
		}
	}
}

// tackleChart is what a new player can expect of a tackle. It is indexed by 1 if both dice apply, and then by
// chartRow. risk is the chance of a fall times its cost.
type tackleChart [2][chartRows]struct{ hit, risk int32 }

// highestDefence is over any Star Power that a new player tackles at, or preys on.
const (
	highestDefence = 31
	chartRows      = (highestDefence + 1) * int(evasions)
)

func chartRow(defence int, e evasion) int { return min(defence, highestDefence)*int(evasions) + int(e) }

func (t *Tables) chartFor(who tackler) *tackleChart {
	who.tackles, who.strips, who.ignoresGuards = 0, false, false
	if known := t.charts[who]; known != nil {
		return known
	}
	chart := new(tackleChart)
	for both := range chart {
		for defence := range highestDefence + 1 {
			for e := range evasions {
				odds, cell := t.tackles[e][who.edgeAgainst(defence, both == 1)], &chart[both][chartRow(defence, e)]
				cell.hit, cell.risk = int32(odds.hit), int32(odds.fall*who.fallLoss)
			}
		}
	}
	t.charts[who] = chart
	return chart
}

// planTackles is tackleSwing for some runs at every place. It looks at each opponent only once.
func (d *Describer) planTackles(runs []*run) {
	both := kit.OneIf(d.Headline.BothDice)
	for rest := d.opponents; rest != 0; rest = rest.Rest() {
		p := rest.First()
		target, halved := &d.players[p], kit.OneIf(d.lesserRivals.Has(p))
		guardedLoss, fullLoss := d.guardedLossOf(p)>>halved, target.loss>>halved
		row, place := chartRow(target.defence, target.evasion), d.placeAt[target.matchup]
		for _, r := range runs {
			t, odds, loss := &r.player.tackler, &r.player.chart[both][row], guardedLoss
			if t.ignoresGuards {
				loss = fullLoss
			}
			swing := (int(odds.hit)*loss - int(odds.risk)) >> certainBits
			if t.strips {
				swing = max(swing, d.ballHeldBy(p))
			}
			r.tackles[place] = max(r.tackles[place], int32(overTackles(swing, t.tackles)))
		}
	}
}
