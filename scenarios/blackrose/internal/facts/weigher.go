package facts

import (
	"github.com/augur/augur/scenarios/blackrose/internal/board"
	"github.com/augur/augur/scenarios/blackrose/internal/content"
	"github.com/augur/augur/scenarios/blackrose/internal/play"
	"github.com/augur/augur/sim"
)

// WeighMoves gives the sums of Describe. It takes short ways through the runs of like moves that make up most
// decisions, and uses the caches.
func (d *Describer) WeighMoves(moves []sim.Move, f *sim.Facts, scores []int64) {
	f.Use(d.bundles)
	if play.Unpack(moves[0]).Kind == play.MoveDeck {
		d.weighDecks(moves, f, scores)
		return
	}
	d.survey(f)
	d.listing = false
	f.TakeScore()
	step := d.Steps.Top()
	for i := 0; i < len(moves); {
		switch move := play.Unpack(moves[i]); {
		case move.Kind == play.MoveAct && move.Opening() != play.NoOpening && !d.unusual && !d.entryMatters &&
			d.Code[d.ActionEffect(d.me, move.Row())].Op == content.OpWalk:
			i += d.weighWalkingAction(moves[i:], scores[i:])
		case move.Kind == play.MoveWalk && d.endsOwnFight(step):
			d.weighEvocationWalks(moves[i:], scores[i:])
			return
		default:
			d.describe(move, step)
			scores[i] = f.TakeScore() + d.score
			i++
		}
	}
}

func (d *Describer) weighDecks(moves []sim.Move, f *sim.Facts, scores []int64) {
	each, own := f.NameWeight(Move, int(play.MoveDeck)), d.Mages[d.Seat].School
	for i, move := range moves {
		school := play.Unpack(move).Row()
		score := each + f.NameWeight(School, int(school)) + f.BundleWeight(d.schools[school].deck) +
			f.Weight(DeckDraws)*int64(d.drawnFrom(school)) + f.Weight(DeckQuestPoints)*int64(d.questPointsIn(school))
		if school == own {
			score += f.Weight(OwnSchool)
		}
		scores[i] = score
	}
}

func (d *Describer) endsOwnFight(step *play.Step) bool {
	in := &d.Code[step.Effect]
	return !step.Self.IsMage() && step.Actor != d.Rose && in.Op == content.OpFight && in.Next == content.End
}

func (d *Describer) weighEvocationWalks(moves []sim.Move, scores []int64) {
	each, perStep := d.receiver.NameWeight(Move, int(play.MoveWalk)), whole*d.receiver.Weight(FoeDistance)
	for i, move := range moves {
		to := play.Unpack(move).Room()
		scores[i] = each + perStep*int64(d.stepsToFoe(to)) + d.receiver.NameWeight(Room, int(d.Rooms[to].Card))
	}
}

// weighWalkingAction weighs each destination of the first move's action, and returns their number.
func (d *Describer) weighWalkingAction(moves []sim.Move, scores []int64) int {
	f, row, values := d.receiver, play.Unpack(moves[0]).Row(), d.roomValues()
	mover, rest := &d.Models[d.me], d.Code[d.ActionEffect(d.me, row)].Next
	here, pattern := mover.Place, d.patterns[rest]
	weights := roomWeights{whole * f.Weight(QuestDistance), int64(values.hurt) * f.Weight(Exposure),
		whole * f.Weight(SpellsInRange)}
	if d.begin(); d.Actions[row].Explores {
		d.progress(content.OnExplores, board.Nowhere, 0, 0)
	}
	each := d.score + f.NameWeight(Move, int(play.MoveAct)) + f.NameWeight(Action, int(d.Actions[row].Of)) +
		f.NameWeight(Order, int(row)) - weights.of(values.of[here])
	hazardous := d.Fate|values.perils != 0
	var g guess
	for i, packed := range moves {
		move := play.Unpack(packed)
		if move.Kind != play.MoveAct || move.Row() != row {
			return i
		}
		to := place(move.Opening().Target())
		if hazardous && (d.Fate.Has(to) || d.perilsOnTheWay(here, to) > 0) {
			d.describe(move, d.Steps.Top())
			scores[i] = f.TakeScore() + d.score
			continue
		}
		d.begin()
		switch mover.Place = to; {
		case pattern == melee && d.Occupants[to]&^d.side == 0:
		case pattern != mayUse:
			g = d.own
			d.run(rest, &g)
		case !d.Used.Has(to):
			d.progress(content.OnUses, to, 0, 0)
			if d.useOwnRoom(to); d.worth < 0 {
				d.tally = tally{}
			}
		}
		mover.Place = here
		scores[i] = each + weights.of(values.of[to]) + f.NameWeight(Room, int(d.Rooms[to].Card)) + d.score
		if d.gained >= whole {
			d.describeGain()
			scores[i] += f.TakeScore()
		}
	}
	return len(moves)
}
