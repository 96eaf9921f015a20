package facts

import (
	"github.com/augur/augur/scenarios/battlelore/internal/board"
	"github.com/augur/augur/scenarios/battlelore/internal/play"
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/kit"
)

// hexWeights is where weighHexes adds up facts.
type hexWeights struct {
	// byHex has those that few hexes have, and is left all 0. byAttack goes by the place in [hexValues.attacks].
	byHex, byAttack [board.Numbers]int64
	exposure        board.Marks
	charts          [board.Seats]exposureChart
}

// weighHexes weighs staying put, which comes first, and then each move.
func (d *Describer) weighHexes(id play.UnitID, moves []sim.Move, f *sim.Facts, scores []int64) {
	v, w, u := &d.hexes, &d.hexWeights, &d.Units[id]
	for rest := v.offered.And(v.scoring.all); rest.Any(); rest = rest.Rest() {
		h := rest.First()
		w.byHex[h] += d.scoreOn(&v.scoring, h).weigh(f)
	}
	for rest := v.offered.And(d.tiles); rest.Any(); rest = rest.Rest() {
		h := rest.First()
		d.describeTile(u, h, f)
		w.byHex[h] += f.TakeScore()
	}
	if u.Card.Ranged {
		w.credit(v.offered.And(v.vantage), f.Weight(Vantage))
		w.credit(v.offered.And(v.engaged), f.Weight(ArcherEngaged))
	}
	for i := 1; i < len(v.attacks); i++ {
		w.byAttack[i] = d.weighAttack(&v.attacks[i], f)
	}
	for rest := v.offered.OnlyIf(d.asks(ofKills)); rest.Any(); rest = rest.Rest() {
		if h := rest.First(); v.attacks[v.attackFrom[h]].kill > 0 {
			describeOutlook(d.bounty(id, h, &v.attacks[v.attackFrom[h]]), f)
			w.byHex[h] += f.TakeScore()
		}
	}
	w.exposure.Fill(&[8]board.Set{
		v.threats[0], v.threats[1], v.threats[2], v.friends[0], v.friends[1], v.backsHolder, v.cover, v.guards})
	byExposure := w.charts[u.Owner].of(f, u.Health == 1)

	goes, perHex := f.NameWeight(Move, int(play.Go)), f.Weight(Distance)
	base := goes + f.NameWeight(Unit, int(u.Kind))
	for i, move := range moves {
		h := play.Unpack(move).Hex()
		scores[i] = base + perHex*int64(v.distance.To(h)) + byExposure[w.exposure.Of(h)] +
			w.byAttack[v.attackFrom[h]] + w.byHex[h]
		w.byHex[h] = 0
	}
	scores[0] += f.NameWeight(Move, int(play.Stay)) - goes +
		times(f, Damage, v.attacks[v.attackFrom[u.Hex]].damage*d.AttacksIfStill(id))
}

func (w *hexWeights) credit(hexes board.Set, weight int64) {
	for ; hexes.Any(); hexes = hexes.Rest() {
		w.byHex[hexes.First()] += weight
	}
}

// exposureChart gives one receiver's weight for each combination of the marks that weighHexes makes.
type exposureChart struct {
	receiver *sim.Facts
	// weights has a table for a unit that is not frail, and one for a unit that is.
	weights [2][256]int64
}

func (c *exposureChart) of(f *sim.Facts, frail bool) *[256]int64 {
	if c.receiver != f {
		c.receiver = f
		for frail := range c.weights {
			threat, friend := f.Weight(Threats)+times(f, FrailThreats, frail), f.Weight(Friends)
			sumByMarks(&c.weights[frail],
				threat, threat, threat, friend, friend, f.Weight(BacksHolder), f.Weight(Cover), f.Weight(Guards))
		}
	}
	return &c.weights[kit.OneIf(frail)]
}

func sumByMarks(sums *[256]int64, weights ...int64) {
	for i, weight := range weights {
		for marks := range 1 << i {
			sums[1<<i+marks] = sums[marks] + weight
		}
	}
}
