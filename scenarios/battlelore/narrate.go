package battlelore

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/spec"
)

func (s *state) sideName(by seat) string {
	return fmt.Sprintf("Seat %d (%s)", by+1, s.factions[s.sides[by].faction].name)
}

func (s *state) unitName(id unitID) string {
	return fmt.Sprintf("%s (%s)", s.kinds[s.units[id].kind].name, s.units[id].hex)
}

func facesText(shown *[faceKinds]uint8) string {
	var faces []string
	for f, n := range shown {
		for range n {
			faces = append(faces, faceNames[f])
		}
	}
	if len(faces) == 0 {
		return "no dice"
	}
	return strings.Join(faces, ", ")
}

var markerNames = map[marker]string{blighted: "blight", poisoned: "poison", stunned: "stun"}

func (s *state) tellArmy(by seat) {
	own := &s.sides[by]
	name := "an army mustered at random"
	if own.army != mustered {
		name = s.armies[own.army].name
	}
	deck := ""
	if d := &s.loreDecks[own.loreDeck]; d.customized {
		deck = " and the lore deck " + d.name
	}
	s.rec.Say("setup", "%s fields %s on %s, with the goal %s%s; points unspent: %d", s.sideName(by), name,
		s.maps[own.scenario.half].name, s.goalOf(by).name, deck, s.unspent(&own.muster))
}

// tellHands opens a turn with what the player has to choose from.
func (s *state) tellHands(by seat) {
	names := func(cards *hand, name func(card uint8) string) string {
		var all []string
		for card, copies := range cards.copies {
			for range copies {
				all = append(all, name(uint8(card)))
			}
		}
		return cmp.Or(strings.Join(all, ", "), "none")
	}
	own := &s.sides[by]
	s.rec.Say("turn", "%s begins a turn with %d lore. Command cards: %s. Lore cards: %s", s.sideName(by), own.lore,
		names(&own.commands, func(card uint8) string { return s.commands[card].name }),
		names(&own.loreHand, func(card uint8) string { return s.loreCards[card].name }))
}

func (s *state) tellWound(id unitID, damage int) {
	fate := "is eliminated"
	if left := s.units[id].health; left > 0 {
		fate = fmt.Sprintf("has %d health left", left)
	}
	s.rec.Say("damage", "%s suffers %d damage, and %s", s.unitName(id), damage, fate)
}

// tellForced narrates a move that the game made for want of a choice, unless it is a formality.
func (s *state) tellForced(at step, m move) {
	switch m.kind {
	case movePass, movePick, moveKeepDice:
	default:
		s.rec.Say("forced", "Seat %d %s", at.seat+1, s.MoveText(m.encode()))
	}
}

func (s *state) MoveText(encoded sim.Move) string {
	m, at := decode(encoded), *s.steps.top()
	switch m.kind {
	case moveScenario:
		return fmt.Sprintf("keeps the scenario %s on %s", s.goals[m.b].name, s.maps[m.a].name)
	case moveDeploy:
		return fmt.Sprintf("deploys %s on %s", s.deploymentName(at.seat, int(m.a)), m.hex())
	case moveFord:
		return fmt.Sprintf("makes a ford on %s", m.hex())
	case moveReturnCommand:
		return "returns " + s.commands[m.a].name + " to the deck"
	case moveDiscardLore:
		return "gives up " + s.loreCards[m.a].name
	case moveCommand:
		if copied := s.resolves(m.a); copied != m.a {
			return "plays " + s.commands[m.a].name + " as " + s.commands[copied].name
		}
		return "plays " + s.commands[m.a].name
	case moveOrderOne:
		return "plays " + s.commands[m.a].name + " to order one unit"
	case moveOrder:
		return "orders " + s.unitName(m.unit())
	case moveCure:
		return fmt.Sprintf("cures %s of %s", s.unitName(m.unit()), markerNames[marker(m.b)])
	case movePick:
		return "picks " + s.unitName(m.unit()) + " to move next"
	case moveMove:
		return fmt.Sprintf("moves %s to %s", s.unitName(m.unit()), m.hex())
	case moveStay:
		return "keeps " + s.unitName(m.unit()) + " where it is"
	case moveAttack:
		return fmt.Sprintf("attacks %s with %s", s.unitName(unitID(m.b)), s.unitName(m.unit()))
	case moveReroll:
		return "picks up a " + faceNames[m.a] + " result"
	case moveKeepDice:
		return "keeps the other dice"
	case moveCommit:
		return fmt.Sprintf("commits a %s result to %s", faceNames[s.commitFace[m.a]], spec.Title(commitNames[m.a]))
	case moveStand:
		if m.a == 0 {
			return fmt.Sprintf("lets %s take all its retreats", s.unitName(s.rolls[at.b].at))
		}
		return fmt.Sprintf("has %s ignore %d of its retreats", s.unitName(s.rolls[at.b].at), m.a)
	case moveRetreat:
		return s.retreatText(&s.rolls[at.b], int8(m.a))
	case moveCounter:
		return "counters with " + s.unitName(s.rolls[counterRoll].by)
	case moveAdvance:
		return fmt.Sprintf("advances %s to %s", s.unitName(m.unit()), m.hex())
	case movePursue:
		return fmt.Sprintf("pursues with %s to %s", s.unitName(m.unit()), m.hex())
	case moveGraveyard:
		return fmt.Sprintf("brings %s back on the Graveyard at %s", s.kinds[s.units[m.a].kind].name, m.hex())
	case movePlayLore:
		return fmt.Sprintf("plays %s for %d lore%s", s.loreCards[m.a].name, s.loreCards[m.a].cost, s.aimText(&s.loreCards[m.a].effects[0], m))
	case moveAim:
		return "goes on with " + s.loreCards[m.a].name + s.aimText(s.effectAt(at), m)
	case moveVolley:
		return "aims a hit at " + s.unitName(m.unit())
	case movePush:
		return fmt.Sprintf("pushes %s to %s", s.unitName(m.unit()), m.hex())
	case moveTakeLore:
		return [...]string{"takes 2 lore", "takes 1 lore and a lore card", "draws 2 lore cards, to discard one"}[m.a]
	default:
		return passTexts[at.kind]
	}
}

var passTexts = map[stepKind]string{placeFord: "makes no ford", cureUnit: "declines to cure", attack: "ends its attacks",
	extraAttack: "does not attack again", commitDice: "declines to commit a die", counter: "does not counter",
	useGraveyard: "leaves the unit dead", playLore: "plays no lore card", pushUnit: "pushes no farther"}

func (s *state) deploymentName(by seat, card int) string {
	m := &s.sides[by].muster
	switch tile := card - m.units.Len(); {
	case tile < 0:
		return s.kinds[m.units.At(card)].name
	case tile < int(m.graveyards):
		return "a Graveyard"
	}
	return "the Command Tent"
}

func (s *state) retreatText(r *roll, away int8) string {
	if h := s.units[r.at].hex.plus(away); s.all.has(h) {
		return fmt.Sprintf("drives %s towards %s", s.unitName(r.at), h)
	}
	return fmt.Sprintf("drives %s against the edge of the board", s.unitName(r.at))
}

func (s *state) aimText(e *effect, m move) string {
	switch e.op {
	case lorePlaguelands:
		return fmt.Sprintf(", on %s", m.hex())
	case loreSacrifice:
		return fmt.Sprintf(", wounding %s to hit %s", s.unitName(unitID(m.c)), s.unitName(unitID(m.b)))
	case loreHaste, loreAttackAgain, loreHeal, loreDamage, loreAfflict, loreRaise, loreControl:
		return ", on " + s.unitName(unitID(m.b))
	default:
		return ""
	}
}
