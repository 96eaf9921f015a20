package policies

import (
	"errors"
	"fmt"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/augur/augur/policies/internal/condition"
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/spec"
)

const (
	// weightUnit is a weight of 1. Weights are kept in thousandths, so that scores are whole numbers.
	weightUnit = 1000
	maxWeight  = 1_000_000
	// noName is the name index of a number fact.
	noName = -1
)

// weight is what a number fact, or one name of a named fact, adds to a score, in thousandths.
type weight struct {
	fact   sim.Fact
	name   int
	amount int32
}

// readWeights reads lines such as "damage: 2" and "card.ogre: -1". Names may also be nested under their fact.
func readWeights(node spec.Node, problems *spec.Problems) []spec.Setting {
	flat := node
	flat.Items = nil
	for _, item := range node.Items {
		if item.Kind != spec.Mapping || node.Kind != spec.Mapping {
			flat.Items = append(flat.Items, item)
			continue
		}
		for _, named := range item.Items {
			named.Key = item.Key + "." + named.Key
			flat.Items = append(flat.Items, named)
		}
	}
	settings := flat.Settings(problems)
	for _, setting := range settings {
		_, err := parseAmount(setting)
		problems.Include(setting.Where, err)
	}
	return settings
}

var decimal = regexp.MustCompile(`^[+-]?(\d+\.?\d*|\.\d+)([eE][+-]?\d+)?$`)

func parseAmount(setting spec.Setting) (int32, error) {
	text := strings.Replace(strings.TrimSpace(setting.Value), "−", "-", 1)
	value, err := strconv.ParseFloat(text, 64)
	amount := math.Round(value * weightUnit)
	switch {
	case err != nil || !decimal.MatchString(text) || math.Abs(value) > maxWeight:
		return 0, fmt.Errorf("%.80q will not do as the weight of %.80s; give a number from -%d to %d, with a "+
			"point for decimals and no commas", setting.Value, setting.ID, maxWeight, maxWeight)
	case amount == 0 && value != 0:
		return 0, fmt.Errorf("the weight of %.80s is too small to count; weights are kept to three decimals", setting.ID)
	}
	return int32(amount), nil
}

// addWeight sets one weight. A shipped strategy may name a card that this scenario lacks.
func (h *heuristic) addWeight(setting spec.Setting, shipped bool) error {
	id, name, _ := strings.Cut(spec.DottedID(setting.ID), ".")
	fact := slices.IndexFunc(h.facts, func(f sim.FactInfo) bool { return f.ID == id || f.Expected == id && id != "" })
	if fact < 0 {
		return errors.New(spec.Unknown("fact", id, condition.IDs(h.facts)))
	}
	info := h.facts[fact]
	index := slices.Index(info.Names, name)
	switch {
	case shipped && (info.Position || index == noName && name != ""):
		h.absent = append(h.absent, setting.Where.String()+": "+id+"."+name)
		return nil
	case info.Position:
		return fmt.Errorf("%s is the same for every move, so its weight would change nothing; test it in a rule instead", id)
	case info.Names == nil && name != "":
		return fmt.Errorf("%s is a number and has no names; write \"%s: %s\"", id, id, setting.Value)
	case len(info.Names) > 0 && name == "":
		return fmt.Errorf("%s is a name; weigh one of its values, as in \"%s.%s: %s\"", id, id, info.Names[0], setting.Value)
	case info.Names != nil && index == noName:
		return errors.New(spec.Unknown(id, name, info.Names))
	}
	amount, err := parseAmount(setting)
	if id == info.Expected {
		if amount%condition.Hundredths != 0 {
			return fmt.Errorf("the weight of %s is kept to one decimal; round it", id)
		}
		amount /= condition.Hundredths
	}
	h.setWeight(weight{sim.Fact(fact), index, amount})
	return err
}

func (h *heuristic) setWeight(w weight) {
	h.weights = append(slices.DeleteFunc(h.weights, w.sameAs), w)
}

func (w weight) sameAs(other weight) bool { return w.fact == other.fact && w.name == other.name }

// receiver returns a receiver of facts with the policy's weights.
func (h *heuristic) receiver(detailed bool) *sim.Facts {
	f := sim.NewFacts(h.facts, detailed)
	for _, w := range h.weights {
		if w.name == noName {
			f.SetWeight(w.fact, w.amount)
		} else {
			f.SetNameWeight(w.fact, w.name, w.amount)
		}
	}
	return f
}

// ruleReceiver returns a receiver that keeps the values of the facts that the rules read, if there are rules.
func (h *heuristic) ruleReceiver() *sim.Facts {
	f := h.receiver(len(h.rules) > 0)
	var read []sim.Fact
	for _, rule := range h.rules {
		read = append(read, rule.Reads...)
	}
	f.Watch(read...)
	return f
}

// share returns what a weight adds to the score of a move with some facts.
func (w weight) share(values []int32) int64 {
	if w.name == noName {
		return int64(w.amount) * int64(values[w.fact])
	}
	if int(values[w.fact]) == w.name+1 {
		return int64(w.amount)
	}
	return 0
}
