package result

// WeightsKind is the kind of "tune --weights". Such a result is the tournament that confirmed the gain,
// of the tuned strategy against the original, with a [Refinement].
const WeightsKind Kind = "tune_weights"

// Refinement is the part of "tune --weights".
type Refinement struct {
	// Improved says that the tuned strategy did significantly better on deals that the tuning never saw.
	Improved bool `json:"improved"`
	// Game, Name and Base head the strategy file. Base is the original, as it was given.
	Game string `json:"game"`
	Name string `json:"name"`
	Base string `json:"base"`
	// Changes holds the weights that moved, of as many as Tried.
	Changes Ordered[WeightChange] `json:"changes"`
	Tried   int                   `json:"tried"`
	// Played counts the games of the tuning, and FreshSeed is the seed of the confirmation.
	Played    int64  `json:"played"`
	FreshSeed uint64 `json:"fresh_seed"`
}

// WeightChange is a weight before and after tuning.
type WeightChange struct {
	From Number `json:"from"`
	To   Number `json:"to"`
}
