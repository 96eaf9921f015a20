package facts

import (
	"slices"

	"github.com/augur/augur/scenarios/battlelore/internal/board"
	"github.com/augur/augur/scenarios/battlelore/internal/content"
	"github.com/augur/augur/sim/cards"
)

// reach says which forecasts must ask card text. The rest take their short cuts.
type reach uint8

const (
	// ofHarm is text that some damage or elimination sets off, and ofKills one that the deciding seat's kills may.
	ofHarm reach = 1 << iota
	ofKills
	// ofRolls is any other text that a roll sets off.
	ofRolls
	// ofStanding is text that asks where units stand or waits for them to move, and ofBoosts a boost that does.
	ofStanding
	ofBoosts
	// ofEachHex is set if the kind of a hex does not settle what standing there brings.
	ofEachHex

	ofFights = ofKills | ofRolls
	ofHexes  = ofRolls | ofStanding | ofBoosts
)

// The moments that an attack may raise, and those at which text may ask where units stand.
var (
	damageMoments   = cards.Of(content.Damaged, content.DealsDamage)
	rollMoments     = content.OfRoller | content.OfTarget | damageMoments
	standingMoments = cards.Of(content.MovesDone, content.AttackStep, content.AttacksDone, content.VPStep, content.TurnEnd,
		cards.RoundEnd)
)

// textChart holds the reach of a scenario's text. That of a goal counts only in the games in which it is kept.
type textChart struct {
	always                reach
	ofOwnGoal, ofFoesGoal []reach
	// grounds has the filters that tell kinds of hex apart.
	grounds []cards.Term
}

func chartText(c *content.Content) textChart {
	chart := textChart{ofOwnGoal: make([]reach, len(c.Goals)), ofFoesGoal: make([]reach, len(c.Goals))}
	if c.Boosts.OnPlaces()&content.UnitTraits != 0 {
		chart.always = ofBoosts
	}
	bases := chart.readCards(c)
	for at := 1; at < len(c.Code.Steps); at++ {
		in, card := &c.Code.Steps[at], c.Code.CardAt(cards.Program(at))
		if in.Op != cards.OpTrigger {
			continue
		}
		r, goal := reachOf(in.Moment, bases[card]), c.GoalWith(card)
		if goal < 0 || !slices.Contains(card.Triggers, cards.Program(at)) {
			chart.always |= r
			continue
		}
		chart.ofOwnGoal[goal] |= r
		if in.Moment == content.Eliminates && (in.Party == cards.PartyYou || in.Pick != nil && in.Pick.Own) {
			r &^= ofKills
		}
		chart.ofFoesGoal[goal] |= r
	}
	return chart
}

// readCards returns what each card depends on, and notes the kinds of hex that they name.
func (chart *textChart) readCards(c *content.Content) map[*cards.Card]content.Bases {
	bases := map[*cards.Card]content.Bases{}
	for at := 1; at < len(c.Code.Steps); at++ {
		in, card := &c.Code.Steps[at], c.Code.CardAt(cards.Program(at))
		if bases[card] |= c.BasisOf(in); in.Op == cards.OpVerb && (in.Of != 0 || content.VerbOf(in) == content.Volley) {
			// What these can do, or are worth, goes by where the units are.
			bases[card] |= 1 << content.OnNeighbours
		}
		for _, filter := range c.Code.InputsOf(in).Filters {
			if content.Filter(filter.Op).Basis().Has(content.OnGround) && !slices.Contains(chart.grounds, filter) {
				chart.grounds = append(chart.grounds, filter)
			}
		}
	}
	return bases
}

func reachOf(moment cards.Moment, basis content.Bases) reach {
	switch standing := standingMoments.Has(moment); {
	case content.KillMoments.Has(moment):
		return ofHarm | ofKills
	case damageMoments.Has(moment):
		return ofHarm | ofRolls
	case rollMoments.Has(moment):
		return ofRolls
	case moment == content.Moves || moment == content.Advances || standing && basis.Has(content.OnNeighbours):
		return ofStanding | ofEachHex
	case standing && basis.Has(content.OnGround):
		return ofStanding
	}
	return 0
}

func (d *Describer) surveyText() {
	if d.reach = d.text.always; d.LaidOut {
		d.reach |= d.text.ofOwnGoal[d.own.Scenario.Goal] | d.text.ofFoesGoal[d.enemy.Scenario.Goal]
	}
}

func (d *Describer) asks(text reach) bool { return d.reach&text != 0 }

// likeGround returns those of some hexes on which standing brings the same from text as on one of them.
func (d *Describer) likeGround(h board.Hex, hexes board.Set) board.Set {
	if d.asks(ofEachHex) {
		return board.Only(h)
	}
	for i := range d.text.grounds {
		for by := range board.Seat(board.Seats) {
			if ground := d.Ground(by, &d.text.grounds[i]); ground.Has(h) {
				hexes = hexes.And(ground)
			} else {
				hexes = hexes.Without(ground)
			}
		}
	}
	return hexes
}
