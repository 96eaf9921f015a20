package facts

import (
	"cmp"
	"slices"

	"github.com/augur/augur/scenarios/blackrose/internal/board"
	"github.com/augur/augur/scenarios/blackrose/internal/content"
	"github.com/augur/augur/scenarios/blackrose/internal/play"
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/cards"
	"github.com/augur/augur/sim/kit"
)

type (
	instruction = content.Instruction
	program     = content.Program
	place       = board.Place
	modelID     = play.ModelID
)

// Describer gives the facts of one game, from what the deciding mage can see.
type Describer struct {
	*play.Game
	*content.Content
	Analysis
	forecast

	// What the moves of a decision share. The leader is the rival with the most points.
	receiver   *sim.Facts
	me, leader sim.Actor
	lastRound  bool
	// endChance is in percent.
	endChance int
	// side holds the mage's own models, and hostile the others' in the Lodge but for the Umbras.
	side, hostile play.ModelSet
	// foeRooms holds the rooms of the other mages.
	foeRooms board.RoomSet
	// awaited holds what the mage's tasks, the Chain Quests and the rules wait for.
	awaited content.HappeningSet
	// watched holds those of them that a threat waits for, and entryMatters is set if one or a rule waits for entries.
	watched      content.HappeningSet
	entryMatters bool
	// own is where the forecast of one of the mage's own actions starts.
	own guess
	// laid counts the spells that are prepared so far, and providers those of them that add to what is provided.
	laid, providers uint8
	provided        provision

	foresight foresight
	reckoner  cards.Reckoner
	caches
}

// NewDescriber returns the describer of a game.
func NewDescriber(g *play.Game, analysis *Analysis) *Describer {
	d := &Describer{Game: g, Content: g.Content, Analysis: *analysis}
	d.plans = make([][2]planMemo, len(g.Spells))
	d.foresight = foresight{Table: play.NewTable(g), describer: d}
	d.reckoner = cards.NewReckoner(g.Text, &d.foresight, &g.Kept)
	return d
}

// Survey gives the facts of the position.
func (d *Describer) Survey(f *sim.Facts) {
	f.Use(d.bundles)
	if d.survey(f); !f.Detailed() {
		return
	}
	others := d.Points
	others[d.me] = 0
	f.Add(Round, int(d.Round))
	f.Add(Lead, int(d.Points[d.me]-slices.Max(others[:])))
	f.Name(Faction, int(d.Mages[d.me].School))
	f.Name(Mage, int(d.Mages[d.me].Card))
	f.Add(Moon, int(d.Moon)+1)
	f.Add(Score, int(d.Points[d.me]))
	f.Add(ToCube, int(max(0, d.CubeSlots[d.Moon]-slices.Max(d.Points[:]))))
	f.Flag(LastRound, d.Ending())
	f.Add(HealthLeft, d.healthLeft(modelID(d.me)))
	d.surveyStandings(f)
}

func (d *Describer) survey(f *sim.Facts) {
	g := d.Game
	me, mage := g.Seat, &g.Mages[g.Seat]
	d.decision++
	d.receiver, d.me, d.lastRound = f, me, g.ReachedEnd && g.Ending()
	d.side = g.SideOf(me)
	d.hostile = g.InLodge &^ d.side &^ play.AttachedModels
	d.endChance = d.chanceOfEnd()
	d.surveyThreats()
	d.awaited = mage.Tasks.Kinds | d.ChainsAwait | d.RulesAwait | d.watched
	d.surveyRivals()
	d.provided, d.laid, d.providers = provision{}, 0, 0
	if g.Studying && g.Steps.Top().Kind == play.StepPrepare {
		d.surveyPrepared(mage)
	}
	own := &d.own
	g.Begin(&own.Scope, me, modelID(me), play.FromAction)
	own.dealtTo, own.placedIn, own.gifts = play.NoModel, board.Nowhere, d.provided.gifts
	own.form = max(own.form, mage.Form)
}

func (d *Describer) surveyRivals() {
	leader, most, rooms := d.Rose, d.Points[d.Rose], kit.Only(d.PlaceOf(d.Rose))
	for rival := range kit.Set[sim.Actor](sim.FirstActors(d.Players) &^ sim.Only(d.me)).All {
		points := d.Points[rival]
		if points > most {
			leader = rival
		}
		most = max(most, points)
		rooms.Add(d.PlaceOf(rival))
	}
	d.leader, d.foeRooms = leader, rooms&board.AllRooms
}

func (d *Describer) healthLeft(m modelID) int { return d.Health(m) - d.DamageOn(m) }

// Describe gives the facts of a legal move.
func (d *Describer) Describe(move sim.Move, f *sim.Facts) {
	d.receiver, d.listing = f, true
	d.describe(play.Unpack(move), d.Steps.Top())
	for _, listed := range d.list[:d.listed] {
		f.Add(listed.Fact, int(listed.Amount))
	}
}

// describe gives a move's plain facts to the receiver, and leaves those of its forecast in the tally.
func (d *Describer) describe(move play.Move, step *play.Step) {
	d.begin()
	d.receiver.Name(Move, int(move.Kind))
	d.identify(move)
	if step.Actor == d.Rose && move.Kind != play.MoveOption {
		d.describeForRose(move)
		return
	}
	switch move.Kind {
	case play.MoveAct:
		d.describeAction(move)
	case play.MoveCast, play.MoveSpring, play.MoveArm:
		d.describeSpell(move, step)
	case play.MoveMomentum:
		d.describeMomentum(move)
	case play.MoveAimModel, play.MoveAimRoom, play.MoveWalk, play.MoveStep, play.MoveStrike, play.MoveOption:
		d.describeChoice(move, step)
	case play.MoveLay, play.MoveTake, play.MoveToTop, play.MoveDiscard, play.MoveReturn:
		d.describeCard(move, step)
	case play.MoveReward:
		g := d.own
		d.run(d.ChainQuests[move.Row()].Effect, &g)
	case play.MoveDeck, play.MoveStarter:
		d.describeSchool(move)
	case play.MoveSolve, play.MoveKeepQuest, play.MoveFinishQuest, play.MoveDropQuest:
		d.describeQuest(move, step)
	case play.MovePass, play.MoveReshuffle, play.MoveDiscardEvent:
		if step.Kind == play.StepEffect {
			d.describeKeyword(move, step)
		}
	default:
		d.describePick(move, step)
	}
	if d.gained >= whole {
		d.describeGain()
	}
}

func (d *Describer) describeGain() {
	if d.planning || d.lastRound || d.Points[d.me]+d.gained/whole < d.CubeSlots[d.Moon] {
		return
	}
	if d.receiver.Add(ReachesCube, 1); d.Moon < content.Moons-1 {
		return
	}
	var quests, trophies uint8
	for a := range d.Rose + 1 {
		if a != d.me {
			quests, trophies = max(quests, d.Mages[a].Solved), max(trophies, d.TrophiesOf(a))
		}
	}
	d.receiver.Add(EndLead, cmp.Compare(d.Mages[d.me].Solved, quests)+cmp.Compare(d.TrophiesOf(d.me), trophies))
}
