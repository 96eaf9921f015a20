package board

// Marks holds a byte for each hex, with a bit for each of eight sets that the hex is in. Weighing hexes by their marks
// saves 5% of a game over a loop through each set.
type Marks [Numbers / 64]squares

// Of returns the marks of a hex.
func (m *Marks) Of(h Hex) uint8 { return m[h/64].from(h, 0) }

// Fill marks the whole board at once.
func (m *Marks) Fill(s *[8]Set) {
	m[0].transpose(s[0].low, s[1].low, s[2].low, s[3].low, s[4].low, s[5].low, s[6].low, s[7].low)
	m[1].transpose(s[0].high, s[1].high, s[2].high, s[3].high, s[4].high, s[5].high, s[6].high, s[7].high)
}

// squares holds a byte for each of 64 hexes.
type squares [8]uint64

// from returns a hex's byte, less some of its lowest bits.
func (s *squares) from(h, bit Hex) uint8 { return uint8(s[h%8] >> ((h - h%8 + bit) % 64)) }

// transpose gives each hex its bit of eight words. The same byte of all the words makes a square of bits, which is
// turned over its diagonal: first its quarters, then the quarters of those, then single bits.
func (s *squares) transpose(a, b, c, d, e, f, g, h uint64) {
	const fours, twos, ones = 0x0f0f0f0f0f0f0f0f, 0x3333333333333333, 0x5555555555555555
	a, e = swapBits(a, e, 4, fours)
	b, f = swapBits(b, f, 4, fours)
	c, g = swapBits(c, g, 4, fours)
	d, h = swapBits(d, h, 4, fours)
	a, c = swapBits(a, c, 2, twos)
	b, d = swapBits(b, d, 2, twos)
	e, g = swapBits(e, g, 2, twos)
	f, h = swapBits(f, h, 2, twos)
	s[0], s[1] = swapBits(a, b, 1, ones)
	s[2], s[3] = swapBits(c, d, 1, ones)
	s[4], s[5] = swapBits(e, f, 1, ones)
	s[6], s[7] = swapBits(g, h, 1, ones)
}

// swapBits exchanges some bits of b with those that lie n places higher in a.
func swapBits(a, b uint64, n uint, some uint64) (uint64, uint64) {
	differ := (a>>n ^ b) & some
	return a ^ differ<<n, b ^ differ
}
