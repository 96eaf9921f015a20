package board

// Distances holds a distance for some of the hexes, in half a byte each: the upper half for hexes from 64 on.
type Distances struct{ halves squares }

// To returns the distance that was measured for a hex.
func (d *Distances) To(h Hex) int { return int(d.halves.from(h, h/64*4) % 16) }

// Measure notes how far each wanted hex lies from the nearest aim by way of passable hexes, up to Farthest.
func (d *Distances) Measure(wanted, aims, passable Set) {
	// All the hexes count up together, with a set for each digit. In a Gray code one digit changes at a time.
	var gray [4]Set
	near, farther := aims, wanted.Without(aims)
	for _, digit := range &changingDigits {
		if !farther.Any() {
			break
		}
		gray[digit] = gray[digit].xor(farther)
		near = near.Spread().And(passable)
		farther = farther.Without(near)
	}
	eights := gray[3]
	fours := eights.xor(gray[2])
	twos := fours.xor(gray[1])
	ones := twos.xor(gray[0])
	d.halves.transpose(ones.low, twos.low, fours.low, eights.low, ones.high, twos.high, fours.high, eights.high)
}

var changingDigits = [Farthest]uint8{0, 1, 0, 2, 0, 1, 0, 3, 0, 1, 0, 2, 0, 1, 0}
