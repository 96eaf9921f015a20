package play

import (
	"github.com/augur/augur/scenarios/novaaetas/internal/board/grid"
	"github.com/augur/augur/scenarios/novaaetas/internal/content"
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/cards"
	"github.com/augur/augur/sim/kit"
)

// Position is all that changes in a mission. It is flat, so one assignment copies it.
type Position struct {
	// Each Hero has a stream for their own actions and one for defense.
	actionDice, defenseDice [content.MaxHeroes]sim.Rand

	Heroes           [content.MaxHeroes]Model
	Prey             Model
	Standing, Marked content.HeroSet
	Past             [content.MaxHeroes]Past
	// Now is the time that the hand shows. The discard pile is never used, so Drawn stands for it.
	Now, Drawn int
	// closing holds the ending while the text for the end of the mission is carried out.
	ending, closing ending
	// stretch is all the time that text has given or taken.
	stretch int

	Asking  Question
	Decider sim.Actor
	tied    content.HeroSet
	Activation
	cardInPlay
	Test Test
	// Only text that loops can overflow Steps.
	Steps kit.Agenda[Step, [64]Step]

	// Taken marks the squares of models and scenery. Move a model with place, which keeps it.
	Taken [grid.Squares]bool
	Text  cards.State
}

// Model is a Hero or the Prey on the Battlefield.
type Model struct {
	// Token is the model's place on the Horologium, in Sectors since the start.
	Token, Wounds, Armour int
	Health                int
	At                    grid.Square
	Statuses              content.Status
	Threat, Injuries      uint8
	swiftness             uint8
	// nextAP is what text has added to the next activation.
	nextAP int8
}

// HealthLeft returns the Wounds that the model can still take.
func (m *Model) HealthLeft() int { return m.Health - m.Wounds }

// Past is what the table remembers of a Hero's mission. No rule reads it.
type Past struct {
	// Attacked counts the Prey's Attacks on the Hero, and Unanswered those since the latest of the Hero's own Attacks.
	Attacks, Attacked, Unanswered int32
	// Fed is what Vampirism has healed from them.
	Fed int32
}

// Activation is that of a Hero, in progress or just over.
type Activation struct {
	// SquareCost is the AP of moving one square.
	AP, SquareCost                  int
	used                            content.ActionSet
	Active                          sim.Actor
	activating, hasSpent, slowTests bool
	heading                         MoveKind
	// using is the latest action. A heal has a Patient, or successes to share out.
	using   uint8
	Patient sim.Actor
	toShare int
	// freeDashes are those that text offers, as against the latest action.
	freeDashes int
}

// cardInPlay is what is known of the Prey's latest Action Card.
type cardInPlay struct {
	// offered is the players' answer to a tie for the target.
	offered             content.HeroSet
	inflicted           int
	resolving, preyActs bool
}

// ThePrey stands where a model is named, and AnyPatient for the patient of a heal that is shared out later.
const (
	ThePrey    sim.Actor = content.MaxHeroes
	AnyPatient sim.Actor = content.MaxHeroes
)

// Model returns a Hero or [ThePrey].
func (p *Position) Model(who sim.Actor) *Model {
	if who == ThePrey {
		return &p.Prey
	}
	return &p.Heroes[who]
}

func (g *Game) setActive(who sim.Actor) {
	g.Active, g.Hero, g.HeroCard = who, &g.Heroes[who], &g.Party[who]
}

// place puts a model on a square that no other is on.
func (g *Game) place(m *Model, to grid.Square) {
	g.Taken[m.At], g.routes.known = false, false
	m.At, g.Taken[to] = to, true
}

func (g *Game) squaresOf(heroes content.HeroSet) (squares grid.Set) {
	for who := range heroes.All {
		squares = squares.Or(grid.Only(g.Heroes[who].At))
	}
	return squares
}

// heroesWithin returns the Heroes, standing or not, up to some distance from a square.
func (g *Game) heroesWithin(distance int, of grid.Square) content.HeroSet {
	within := func(who int) bool { return grid.Distance(of, g.Heroes[who].At) <= distance }
	return g.Everyone & seatsWhere(within(0), within(1), within(2), within(3))
}

// seatsWhere makes a set from a test of each seat.
func seatsWhere(first, second, third, fourth bool) content.HeroSet {
	return content.HeroSet(kit.OneIf(first) + 2*kit.OneIf(second) + 4*kit.OneIf(third) + 8*kit.OneIf(fourth))
}
