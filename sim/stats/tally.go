// Package stats keeps exact integer tallies of games and turns them into estimates with honest intervals.
// The game is always the sampling unit, however many observations it holds.
package stats

import "math/big"

// Tally sums one stat over games. Each game gives a numerator x and a denominator d, and the stat is
// the ratio of their sums. The zero Tally is empty.
type Tally struct {
	// Games counts the games in which x or d was not 0.
	Games     int64     `json:"games"`
	X         int64     `json:"x"`
	D         int64     `json:"d"`
	XX        Wide      `json:"xx"`
	XD        Wide      `json:"xd"`
	DD        Wide      `json:"dd"`
	Histogram Histogram `json:"-"`
}

// Add counts one game.
func (t *Tally) Add(x, d int32) { t.AddTimes(x, d, 1) }

// AddTimes counts n games with the same figures; n times either square must fit in 63 bits.
func (t *Tally) AddTimes(x, d int32, n int64) {
	if x == 0 && d == 0 {
		return
	}
	nx, nd := n*int64(x), n*int64(d)
	t.AddBatch(Batch{games: n, x: nx, d: nd, xx: nx * int64(x), xd: nx * int64(d), dd: nd * int64(d)})
}

// Batch is a tally of so few games that its sums of squares fit in 63 bits, which makes it quicker.
type Batch struct{ games, x, d, xx, xd, dd int64 }

// Add counts one game.
func (b *Batch) Add(num, den int32) {
	if num|den == 0 {
		return
	}
	x, d := int64(num), int64(den)
	b.games++
	b.x += x
	b.d += d
	b.xx += x * x
	b.xd += x * d
	b.dd += d * d
}

// AddBatch adds the games of a batch.
func (t *Tally) AddBatch(b Batch) {
	t.Games += b.games
	t.X += b.x
	t.D += b.d
	t.XX.Add(b.xx)
	t.XD.Add(b.xd)
	t.DD.Add(b.dd)
}

// Merge adds the games of another tally.
func (t *Tally) Merge(other *Tally) {
	t.Games += other.Games
	t.X += other.X
	t.D += other.D
	t.XX.Merge(other.XX)
	t.XD.Merge(other.XD)
	t.DD.Merge(other.DD)
	t.Histogram.Merge(&other.Histogram)
}

// Reset empties the tally and keeps its memory.
func (t *Tally) Reset() {
	t.Histogram.Reset()
	*t = Tally{Histogram: t.Histogram}
}

// Cross sums the products of one stat's figures in two arms, A and B, that play on the same luck.
type Cross struct {
	XX Wide `json:"xx"` // x in A times x in B
	XD Wide `json:"xd"` // x in A times d in B
	DX Wide `json:"dx"`
	DD Wide `json:"dd"`
}

// Add counts one pair of games.
func (c *Cross) Add(xa, da, xb, db int32) {
	c.XX.Add(int64(xa) * int64(xb))
	c.XD.Add(int64(xa) * int64(db))
	c.DX.Add(int64(da) * int64(xb))
	c.DD.Add(int64(da) * int64(db))
}

// Merge adds the games of another.
func (c *Cross) Merge(other *Cross) {
	c.XX.Merge(other.XX)
	c.XD.Merge(other.XD)
	c.DX.Merge(other.DX)
	c.DD.Merge(other.DD)
}

// covariance returns the delta-method covariance of two ratios of sums over the same games:
// Σ(xa − Ra·da)(xb − Rb·db) / (Da·Db). It is exact, so nothing cancels however many games there are.
func covariance(a, b *Tally, c *Cross) *big.Rat {
	term := func(sum Wide, p, q int64) *big.Int {
		n := sum.big()
		return n.Mul(n.Mul(n, big.NewInt(p)), big.NewInt(q))
	}
	top := term(c.XX, a.D, b.D)
	top.Sub(top, term(c.XD, a.D, b.X)).Sub(top, term(c.DX, a.X, b.D)).Add(top, term(c.DD, a.X, b.X))
	bottom := new(big.Int).Mul(big.NewInt(a.D), big.NewInt(b.D))
	return new(big.Rat).SetFrac(top, bottom.Mul(bottom, bottom))
}

func (t *Tally) selfCovariance() *big.Rat { return covariance(t, t, &Cross{t.XX, t.XD, t.XD, t.DD}) }
