package facts

import (
	"slices"

	"github.com/augur/augur/scenarios/teammanager/internal/board"
	"github.com/augur/augur/scenarios/teammanager/internal/content"
	"github.com/augur/augur/scenarios/teammanager/internal/play"
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/cards"
	"github.com/augur/augur/sim/kit"
)

// The particulars are the facts from WinForecast on: where a move is made, on whom and against whom. The heuristic
// weighs none, so they are worked out only for a receiver that reads them.

// reader remembers whether a seat's last receiver did.
type reader struct {
	receiver         *sim.Facts
	readsParticulars bool
}

func (d *Describer) readsParticulars(who play.Seat, f *sim.Facts) bool {
	r := &d.readers[who]
	if r.receiver != f {
		*r = reader{f, f.Detailed() || d.weighsParticulars(f)}
	}
	return r.readsParticulars
}

func (d *Describer) weighsParticulars(f *sim.Facts) bool {
	for fact := WinForecast; int(fact) < len(d.declared); fact++ {
		if f.Weight(fact) != 0 {
			return true
		}
		for name := range d.declared[fact].Names {
			if f.NameWeight(fact, name) != 0 {
				return true
			}
		}
	}
	return false
}

// aim is what a move names. Its target may be Nobody, and its rival NoSeat.
type aim struct {
	target  play.PlayerID
	rival   play.Seat
	matchup board.MatchupID
	onPitch bool
}

func (a *aim) at(m board.MatchupID) { a.matchup, a.onPitch = m, true }

var movesOnAPlayer = []play.MoveKind{play.MoveTackle, play.MoveGuard, play.MoveStand, play.MoveGiveBall, play.MoveThrow,
	play.MoveBite, play.MoveTakeToken, play.MoveClaimToken, play.MoveDiscardToken, play.MovePassWhistles, play.MovePeek,
	play.MoveFall}

func (d *Describer) aimOf(m play.Move) aim {
	a, kind, effect := aim{target: play.Nobody, rival: play.NoSeat}, m.Kind(), content.NoEffect
	if kind == play.MoveAction && !m.IsTyped() {
		effect = d.UseOf(m).Effect
	}
	switch {
	case slices.Contains(movesOnAPlayer, kind) || effect.NamesPlayer():
		a.target = m.Player()
	case kind == play.MoveSettleTie:
		a.rival = m.Seat()
	case kind == play.MoveOption:
		switch d.Text.Choice().Noun {
		case content.NounPlayer:
			a.target = play.PlayerID(m.Option())
		case content.NounMatchup:
			a.at(board.MatchupID(m.Option()))
		case cards.Seat:
			a.rival = play.Seat(m.Option())
		}
	}
	switch {
	case kind == play.MoveCommit || kind == play.MoveThrow || effect == content.MovePlayer || effect == content.ReplaceHighlight:
		a.at(m.Place().Matchup())
	case a.target != play.Nobody:
		a.at(d.Players[a.target].Place.Matchup())
		a.rival = a.target.Seat()
	case d.step.Player() != play.Nobody:
		a.at(d.Players[d.step.Player()].Place.Matchup())
	}
	return a
}

func (d *Describer) describeParticulars(f *sim.Facts, m play.Move) {
	if m.Kind() == play.MoveDecline {
		return
	}
	a := d.aimOf(m)
	if a.onPitch {
		o := d.outlookAt(a.matchup)
		f.Add(Matchup, int(a.matchup)+1)
		f.Add(WinForecast, percent(o.forecast.now))
		if a.rival == play.NoSeat || a.rival == d.seat {
			a.rival = o.rival
		}
	}
	if a.target != play.Nobody {
		d.describeTarget(f, a.target)
	}
	if a.rival != play.NoSeat && a.rival != d.seat {
		d.describeOpponent(f, a.rival)
	}
	d.describeAlternative(f, m)
}

func (d *Describer) describeTarget(f *sim.Facts, p play.PlayerID) {
	player := &d.Players[p]
	f.Name(Target, int(player.Card))
	f.Add(TargetMatchup, int(player.Place.Matchup())+1)
	f.Flag(TargetOwn, p.Seat() == d.seat)
	f.Add(TargetPower, d.Power(p)+int(player.TokenPower))
	f.Flag(TargetDowned, d.Downed.Has(p))
	f.Flag(TargetCarries, d.Carries(p))
	f.Add(TargetTokens, int(player.HiddenTokens))
	for i := range d.Tokens.Len() {
		if t := d.Tokens.Ref(i); t.Holder == p && t.SeenBy.Has(d.seat) && d.KindOf(t).Whistle {
			f.Add(TargetWhistles, 1)
		}
	}
}

func (d *Describer) describeOpponent(f *sim.Facts, rival play.Seat) {
	seats := d.Content.Managers
	d.refresh()
	f.Add(Opponent, (int(rival)+seats-int(d.seat))%seats)
	f.Add(OpponentLead, d.scoreOf(rival)-d.scoreOf(d.seat))
	f.Add(OpponentThreat, percent(d.threatOf(rival)))
	f.Add(TacklesSuffered, int(d.TacklesOn[rival][d.seat]))
	f.Add(TacklesDealt, int(d.TacklesOn[d.seat][rival]))
}

// describeAlternative tells apart the ways of using one card.
func (d *Describer) describeAlternative(f *sim.Facts, m play.Move) {
	switch kind := m.Kind(); {
	case kind == play.MoveCommit || kind == play.MoveSkillSet:
		f.Add(Alternative, m.SkillSet()+1)
		f.Flag(RightZone, kind == play.MoveCommit && m.Place().Zone() == board.Right)
	case kind == play.MovePayout:
		f.Add(Alternative, m.Side()+1)
	case kind == play.MovePickDie:
		f.Name(Die, int(m.Face()))
	case kind == play.MoveOption:
		f.Add(Alternative, (int(m.Option())+1)*kit.OneIf(d.Text.Choice().Noun == 0))
	case m.IsTyped():
		f.Add(Alternative, int(m.Option())+1)
	case kind == play.MoveThrow:
		f.Flag(RightZone, m.Place().Zone() == board.Right)
	case kind == play.MoveAction || kind == play.MoveResponse:
		switch d.UseOf(m).Effect {
		case content.AnyExtraSkill:
			f.Name(Skill, int(m.Skill()-content.Cheat))
		case content.MovePlayer:
			f.Flag(RightZone, m.Place().Zone() == board.Right)
		case content.OpponentRerolls, content.RerollOwnDie:
			f.Name(Die, int(d.Tackle.Dice[m.Die()]))
		}
	}
}
