package policies

import (
	"fmt"
	"slices"
	"strings"

	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/spec"
)

// anyItem leaves a seat's item of a by-seat parameter to chance.
const anyItem = "random"

// readPins reads lines such as "teams: orcs". The singular will do, since a seat has only one.
func readPins(sheet *spec.Sheet, node spec.Node, problems *spec.Problems) []spec.Setting {
	var valid []string
	for _, param := range sheet.Params {
		if param.BySeat {
			valid = append(valid, param.ID)
		}
	}
	var pins []spec.Setting
	for _, pin := range node.Settings(problems) {
		typed := spec.DottedID(pin.ID)
		at := slices.IndexFunc(valid, func(id string) bool {
			return id == typed || id == typed+"s" || id == typed+"es" || id == strings.TrimSuffix(typed, "y")+"ies"
		})
		switch {
		case at < 0:
			problems.Add(pin.Where, "%s", spec.Unknown("parameter to pin", pin.ID, valid))
		case slices.ContainsFunc(pins, func(other spec.Setting) bool { return other.ID == valid[at] }):
			problems.Add(pin.Where, "%s is pinned twice; keep one", valid[at])
		default:
			pin.ID = valid[at]
			pins = append(pins, pin)
		}
	}
	return pins
}

// Pinned is a scenario in which each seat has what its strategy pins.
type Pinned struct {
	Scenario *spec.Scenario
	Rules    sim.Rules
	// Warnings tell of the pins that could not be kept.
	Warnings []string
}

// Pin compiles a scenario with the pins of each seat's strategy. Where the game has only one of an item,
// the first seat to pin it has it, and the other seats of the same strategy are left to chance.
func Pin(game sim.Game, scenario *spec.Scenario, seats []*Strategy) (Pinned, error) {
	pinned, err := pin(game, scenario, seats, false)
	if err != nil {
		if single, retryErr := pin(game, scenario, seats, true); retryErr == nil {
			return single, nil
		}
	}
	return pinned, err
}

func pin(game sim.Game, scenario *spec.Scenario, seats []*Strategy, onlyOnce bool) (Pinned, error) {
	p := Pinned{Scenario: scenario}
	for seat, strategy := range seats {
		for _, pin := range strategy.Pins {
			item, err := pinnedItem(scenario, pin)
			switch {
			case err != nil && strategy.shipped[pin.Where.File]:
				p.warn("Strategy %s pins %s, which this scenario lacks, so it plays what it is dealt.",
					strategy.Name, pin.Value)
			case err != nil:
				return p, err
			case onlyOnce && slices.Index(seats, strategy) < seat:
				p.warn("Strategy %s has several seats, and only the first of them gets its pinned %s.", strategy.Name, item)
			default:
				if err := p.give(seats, seat, pin, item, onlyOnce); err != nil {
					return p, err
				}
			}
		}
	}
	var err error
	p.Rules, err = game.Compile(p.Scenario)
	return p, err
}

func (p *Pinned) warn(format string, args ...any) {
	if warning := fmt.Sprintf(format, args...); !slices.Contains(p.Warnings, warning) {
		p.Warnings = append(p.Warnings, warning)
	}
}

// give puts an item in a seat's place in the list. If it exists only once, a seat that has it without
// pinning it takes this seat's in exchange.
func (p *Pinned) give(seats []*Strategy, seat int, pin spec.Setting, item string, onlyOnce bool) error {
	entry, err := p.Scenario.Lookup(pin.ID)
	if err != nil {
		return err
	}
	var items []string
	for _, value := range entry.Value.List() {
		items = append(items, value.String())
	}
	for len(items) <= seat {
		items = append(items, anyItem)
	}
	if holder := slices.Index(items, item); onlyOnce && holder >= 0 && holder != seat {
		if holder > seat || !slices.ContainsFunc(seats[holder].Pins,
			func(other spec.Setting) bool { return other.ID == pin.ID }) {
			items[holder] = items[seat]
		}
	}
	items[seat] = item
	pin.Value = strings.Join(items, ",")
	p.Scenario, err = p.Scenario.With(pin)
	return err
}

// pinnedItem returns a pin's value in its standard spelling.
func pinnedItem(scenario *spec.Scenario, pin spec.Setting) (string, error) {
	entry, err := scenario.Lookup(pin.ID)
	if err != nil {
		return "", err
	}
	padding := max(0, entry.Type.Min-1)
	pin.Value += strings.Repeat(","+anyItem, padding)
	trial, err := scenario.With(pin)
	if err != nil {
		return "", err
	}
	items := trial.Get(entry.Param).List()
	if len(items) != 1+padding {
		return "", spec.Refuse(pin.Where, "a strategy pins only its own seat's item of %s; give exactly one", pin.ID)
	}
	return items[0].String(), nil
}
