package simtest

import "github.com/augur/augur/sim"

// ClaimList gathers claims that are written against T, a game's own picture of a trial. Each takes a test that
// picks the moves that it speaks of, and the truth for those.
type ClaimList[T any] struct {
	// Picture is called once for each trial.
	Picture func(*Trial) T
	Claims  []Claim

	latest  *Trial
	picture T
}

// Exact claims a fact's value.
func (l *ClaimList[T]) Exact(fact sim.Fact, applies func(T) bool, truth func(T) int) {
	l.add(Claim{Fact: fact}, applies, truth)
}

// Rounded claims a fact's value to within some slack.
func (l *ClaimList[T]) Rounded(fact sim.Fact, slack int, applies func(T) bool, truth func(T) int) {
	l.add(Claim{Fact: fact, Slack: slack}, applies, truth)
}

// Forecast claims a fact's average, as [Claim.Bias] says.
func (l *ClaimList[T]) Forecast(fact sim.Fact, bias float64, applies func(T) bool, truth func(T) int) {
	l.add(Claim{Fact: fact, Bias: bias}, applies, truth)
}

func (l *ClaimList[T]) add(claim Claim, applies func(T) bool, truth func(T) int) {
	claim.Truth = func(trial *Trial) (int, bool) {
		if trial != l.latest {
			l.latest, l.picture = trial, l.Picture(trial)
		}
		if !applies(l.picture) {
			return 0, false
		}
		return truth(l.picture), true
	}
	l.Claims = append(l.Claims, claim)
}
