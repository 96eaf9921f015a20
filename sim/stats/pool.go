package stats

// Pool returns the measure of some stats together: the sum of their numerators over that of their denominators.
// The stats have one scale, and withPool holds each one's products, as A, with those sums in each game, as B.
func Pool(members []Measure, withPool []*Cross) Measure {
	pool := Measure{Tally: &Tally{}, Rate: members[0].Rate, Scale: members[0].Scale}
	for i, m := range members {
		// The pool was seen in at least as many games as any member, and fewer games err wide.
		pool.Games = max(pool.Games, m.Games)
		pool.X += m.X
		pool.D += m.D
		pool.XX.Merge(withPool[i].XX)
		pool.XD.Merge(withPool[i].XD)
		pool.DD.Merge(withPool[i].DD)
	}
	return pool
}
