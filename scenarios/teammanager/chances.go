package teammanager

import "github.com/augur/augur/sim"

// The facts work in whole numbers: Star Power in eighths, and chances in 1024ths.
const (
	eighths     = 8
	certainBits = 10
	certain     = sim.WholeShare
)

// chances holds what a player could work out before the season.
type chances struct {
	// tokens is indexed by how many a player holds face down.
	tokens [256]tokenOdds
	// tackles is indexed by edge, then by whether the target has Dodge.
	tackles [edges][2]tackleOdds
	faces   [faceKinds]int
}

// tokenOdds gives the chance that no token is a whistle, and in that case their mean Star Power in
// eighths; and the mean fans that they pay, in hundredths.
type tokenOdds struct{ kept, power, fans int }

// worth returns what a player of some Star Power who holds the tokens adds to his team, in eighths.
func (t *tokenOdds) worth(power int) int {
	return (power*eighths + t.power) * t.kept >> certainBits
}

type tackleOdds struct{ hit, fall int }

func (r *rules) workOutChances() {
	r.workOutTokens()
	c := &r.chances
	for f, ways := range r.faceCounts() {
		c.faces[f] = ways * certain / dieFaces
	}
	for e := range edges {
		hits, falls := r.tackleWays(e)
		hit, fall := hits*certain/rollWays, falls*certain/rollWays
		c.tackles[e] = [2]tackleOdds{{hit, fall}, {hit * hit / certain, fall + hit*fall/certain}}
	}
	regenerates := c.tackles[lower][0].fall
	for i := range r.cards {
		card := &r.cards[i]
		card.staysDown = certain - regenerates*min(1, card.downedSkills.count(skillRegeneration))
	}
}

func (r *rules) workOutTokens() {
	var fair, power, fans int
	for i := range r.tokenPool.Len() {
		if kind := r.tokenKinds[r.tokenPool.At(i)]; !kind.whistle {
			fair, power, fans = fair+1, power+kind.power, fans+kind.fans
		}
	}
	const fine = 1 << 20
	kept, held := fine, 0
	for n := range r.chances.tokens {
		r.chances.tokens[n] = tokenOdds{kept * certain / fine, held * power * eighths / max(1, fair), held * fans * 100 / max(1, fair) * (kept >> 10) >> 10}
		if held < r.tokenPool.Len() {
			kept = kept * max(0, fair-held) / (r.tokenPool.Len() - held)
			held++
		}
	}
}

func (r *rules) faceCounts() (counts [faceKinds]int) {
	for _, f := range r.die {
		counts[f]++
	}
	return counts
}

const rollWays = dieFaces * dieFaces

// tackleWays counts the rolls of two dice in which the target, and the tackler, go down when each side picks its best.
func (r *rules) tackleWays(e edge) (hits, falls int) {
	counts := r.faceCounts()
	either := func(f face) int { return rollWays - (dieFaces-counts[f])*(dieFaces-counts[f]) }
	both := func(f face) int { return counts[f] * counts[f] }
	switch e {
	case higher:
		return either(targetDown), both(tacklerDown)
	case equal:
		return counts[targetDown] * dieFaces, counts[tacklerDown] * dieFaces
	case lower:
		return both(targetDown), either(tacklerDown)
	default:
		return either(targetDown), either(tacklerDown)
	}
}

// A winCurve is a player's rule of thumb for the chance that a margin, in eighths, holds up. It is where
// the curve has a margin of 0 in winCurves.
type winCurve int

const (
	curveReach  = 192
	curveLength = 2*curveReach + 1
	// mostCardsToCome is where more cards in hand no longer make a matchup less sure.
	mostCardsToCome = 12
)

// curveFor takes the number of cards that the two sides have still to play.
func curveFor(cards int) winCurve {
	return winCurve(smaller(cards, mostCardsToCome)*curveLength + curveReach)
}

func (c winCurve) at(margin int) int {
	if uint(margin+curveReach) >= curveLength {
		margin = curveReach * (margin>>63 | 1)
	}
	return int(winCurves[(int(c)+margin)&(len(winCurves)-1)])
}

// The rule of thumb, fitted by self-play. It is cautious: it counts more on a rival's cards than on one's own.
const (
	// These add to a team's total at a matchup, in eighths: each card in a rival's hand, each in one's
	// own, and a rival's first player where he has none yet.
	perRivalCard, perOwnCard, perNewcomer = 16, 6, 26
	// These make up a curve's spread, in eighths squared.
	baseSpread, spreadPerCard = 70, 150
)

// winCurves holds the curves end to end. Each is the S-shape m/sqrt(m²+s²) of the margin m, whose spread s²
// grows with every card.
var winCurves = func() (curves [1 << 13]uint16) {
	for cards := range mostCardsToCome + 1 {
		centre, spread, root := int(curveFor(cards)), baseSpread+spreadPerCard*cards, 0
		for margin := range curveReach + 1 {
			// root is sixteen times the square root.
			for (root+1)*(root+1) <= (margin*margin+spread)*256 {
				root++
			}
			above := uint16(min(certain/2, certain/2*16*margin/root))
			curves[centre+margin], curves[centre-margin] = certain/2+above, certain/2-above
		}
	}
	return curves
}()
