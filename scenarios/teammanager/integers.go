package teammanager

// These let the hottest code do without branches, which the processor cannot foresee in a game of chance.

// ifNegative returns a number if another is below 0, or else 0.
func ifNegative(sign, n int) int { return n & (sign >> 63) }

// larger and smaller are max and min for a number that goes on to index a table, where those would branch.
func larger(a, b int) int  { return a - ifNegative(a-b, a-b) }
func smaller(a, b int) int { return b + ifNegative(a-b, a-b) }
