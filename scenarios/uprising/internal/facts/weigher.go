package facts

import (
	"github.com/augur/augur/scenarios/uprising/internal/board"
	"github.com/augur/augur/scenarios/uprising/internal/content"
	"github.com/augur/augur/scenarios/uprising/internal/play"
	"github.com/augur/augur/sim"
)

// WeighMoves implements [sim.Weigher]. It takes the commonest moves straight to their facts.
func (d *Describer) WeighMoves(moves []sim.Move, f *sim.Facts, scores []int64) {
	d.Survey(f)
	f.TakeScore()
	for i, move := range moves {
		switch kind, h := play.MoveKind(move), board.Hex(move>>8); {
		case d.heedsActions:
			d.Describe(move, f)
		case kind == play.MoveHero:
			f.Name(Move, int(play.MoveHero))
			f.Name(Hex, int(h))
			d.describeHeroMove(h, f)
		case kind == play.Command:
			f.Name(Move, int(play.Command))
			f.Name(Hex, int(h))
			d.describeCommand(h, f)
		case kind == play.Pass || kind == play.Done:
			f.Name(Move, int(kind))
		case kind == play.BuyItem:
			f.Name(Move, int(play.BuyItem))
			f.Name(Item, d.Items[h].Row)
			d.describePurchase(content.Card(h), f)
		case kind == play.TryQuest:
			f.Name(Move, int(play.TryQuest))
			f.Name(Quest, d.Quests[h].Row)
			d.describeQuest(content.Card(h), f)
		default:
			d.Describe(move, f)
		}
		scores[i] = f.TakeScore()
	}
}
