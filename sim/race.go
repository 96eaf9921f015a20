package sim

import "math"

// race follows the scores through a game, for the measures of game health. In a co-operative game the
// seats race as one side, under the first seat's number.
type race struct {
	scored       bool
	open         bool
	scores       [MaxActors]int32
	bySource     [][MaxActors]int32
	history      []standing
	beforeAwards ActorSet
}

type standing struct{ first, last ActorSet }

func (r *race) reset() {
	r.open, r.beforeAwards = false, 0
	r.scores = [MaxActors]int32{}
	r.history = r.history[:0]
	clear(r.bySource)
}

// sides returns who is racing, and their scores.
func (r *Recorder) sides() (ActorSet, [MaxActors]int32) {
	sides, scores := FirstActors(r.schema.Actors()), r.race.scores
	if r.schema.Cooperative {
		for seat := 1; seat < r.schema.Seats; seat++ {
			scores[0] = min(scores[0], scores[seat])
			sides &^= Only(Actor(seat))
		}
	}
	return sides, scores
}

func (r *Recorder) standings() (first, last ActorSet) {
	sides, scores := r.sides()
	first = Highest(sides, scores[:])
	for a := range scores {
		scores[a] = -scores[a]
	}
	return first, Highest(sides, scores[:])
}

func (r *Recorder) closeRound() {
	r.race.open = false
	first, last := r.standings()
	r.race.history = append(r.race.history, standing{first, last})
	if s := r.schema; r.round <= s.ChartRounds {
		for a := range s.Actors() {
			r.Observe(s.common.timeline+StatID((r.round-1)*s.Actors()+a), int(r.race.scores[a]))
		}
	}
}

func (r *Recorder) finishRace(outcome *Outcome) {
	if r.race.open {
		r.closeRound()
	}
	r.recordSources()
	c, history := &r.schema.common, r.race.history
	sides, scores := r.sides()
	r.Add(c.margin, margin(sides, &scores))
	r.Add(c.leadChanges, leadChanges(history, Highest(sides, scores[:])))

	winners := outcome.Winners() & sides
	if winners == 0 || len(history) == 0 {
		return
	}
	half := history[(len(history)-1)/2]
	r.Count(c.comeback, half.last.Len() == 1 && half.first != half.last && winners == half.last)
	if r.schema.FinalScoring && r.race.beforeAwards != 0 {
		r.Count(c.finalFlip, winners&r.race.beforeAwards == 0)
	}
	settled := len(history)
	for settled > 0 && history[settled-1].first&^winners == 0 {
		settled--
	}
	r.Observe(c.settled, min(settled+1, len(history)))
}

func margin(sides ActorSet, scores *[MaxActors]int32) int {
	if sides.Len() < 2 {
		return 0
	}
	best, second := int32(math.MinInt32), int32(math.MinInt32)
	for rest := sides; rest != 0; rest &= rest - 1 {
		score := scores[rest.First()]
		best, second = max(best, score), max(second, min(best, score))
	}
	return int(best - second)
}

// leadChanges counts the times that the sole lead passed to another side; a tie changes nothing.
func leadChanges(history []standing, final ActorSet) int {
	changes, leader := 0, ActorSet(0)
	see := func(first ActorSet) {
		if first.Len() == 1 && first != leader {
			if leader != 0 {
				changes++
			}
			leader = first
		}
	}
	for _, round := range history {
		see(round.first)
	}
	see(final)
	return changes
}

func (r *Recorder) recordSources() {
	s := r.schema
	if len(s.Sources) < 2 {
		return
	}
	stat := s.common.sources
	record := func(actors ActorSet) {
		for i, source := range s.Sources {
			if s.earners(source)&actors == 0 {
				continue
			}
			for rest := actors; rest != 0; rest &= rest - 1 {
				r.Observe(stat, int(r.race.bySource[i][rest.First()]))
			}
			stat++
		}
	}
	record(FirstActors(s.Seats))
	for i := range s.Automated {
		record(Only(Actor(s.Seats + i)))
	}
}
