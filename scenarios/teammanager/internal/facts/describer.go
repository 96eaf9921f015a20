package facts

import (
	"github.com/augur/augur/scenarios/teammanager/internal/board"
	"github.com/augur/augur/scenarios/teammanager/internal/content"
	"github.com/augur/augur/scenarios/teammanager/internal/play"
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/cards"
	"github.com/augur/augur/sim/kit"
)

// Describer gives the facts of one game. It uses nothing that the deciding seat cannot see.
type Describer struct {
	*play.Game
	*Tables
	caches
	forecast cards.Forecaster
	readers  [content.MaxManagers]reader

	// The rest is what the moves of one decision share.
	step play.Step
	seat play.Seat
	// particular is set if his receiver reads the particulars.
	particular bool
	// rivals holds every player who is not his.
	rivals play.Squad
	// cardsLeft is how many the deciding manager has still to play, not counting one being committed.
	cardsLeft int
	// mostRivalCards is the most that any other manager has.
	mostRivalCards int
	// here is the outlook at the matchup of the player who acts, if one does. elsewhere is room for any other.
	here, elsewhere outlook
	// places lists where a commit may go, and opponents who is there to tackle.
	places                  [board.MaxPlaces]commitPlace
	placeCount              int
	opponents, lesserRivals play.Squad
	// placeAt finds the one of those places that faces the opponents at a matchup.
	placeAt [board.MaxMatchups]int
	// passSwings is indexed by a new player's passes, and then as places is.
	passSwings [3][board.MaxPlaces]int
	runs       [mostRuns]run
}

// Init readies the describer of a game. It must not be moved afterwards.
func (d *Describer) Init(game *play.Game, tables *Tables) {
	d.Game, d.Tables, d.forecast = game, tables, cards.NewForecaster(&game.Text, seer{d})
}

// Survey gives the facts of the position.
func (d *Describer) Survey(f *sim.Facts) {
	d.beginDecision(d.Step(), f)
	if !f.Detailed() {
		return
	}
	me, best, bestScore, rank := d.manager(), 0, 0, 1
	for rival := d.LeftOf(d.seat); rival != d.seat; rival = d.LeftOf(rival) {
		best, bestScore = max(best, d.Managers[rival].Fans), max(bestScore, d.scoreOf(rival))
		rank += kit.OneIf(d.scoreOf(rival) > d.scoreOf(d.seat))
	}
	f.Add(Round, d.Week)
	f.Add(Lead, me.Fans-best)
	f.Add(FullLead, d.scoreOf(d.seat)-bestScore)
	f.Add(Rank, rank)
	f.Name(Faction, int(me.Team))
	f.Add(WeeksLeft, d.WeeksLeft())
	f.Add(CardsInHand, me.Hand.Len())
	f.Add(ContractsHeld, me.Contracts)
	f.Add(ContractsLeft, d.ContractsLeft())
	f.Add(StarsDrafted, me.Stars)
}

func (d *Describer) manager() *play.Manager { return &d.Managers[d.seat] }

func (d *Describer) beginDecision(step play.Step, f *sim.Facts) {
	f.Use(&d.bundles)
	seat := step.Seat()
	d.step, d.seat, d.rivals, d.cardsLeft = step, seat, ^play.TeamOf(seat), d.ToPlay[seat]
	d.particular = d.readsParticulars(seat, f)
	d.mostRivalCards = max(d.ToPlay[d.rival(1)], d.ToPlay[d.rival(2)], d.ToPlay[d.rival(3)])
	switch p := step.Player(); {
	case step.Kind() == play.ChooseCommit:
		d.cardsLeft--
		d.refresh()
		d.surveyPlaces(f)
	case p != play.Nobody:
		d.refresh()
		d.look(&d.here, d.Players[p].Place.Matchup())
	}
}

// Describe gives the facts of a legal move.
func (d *Describer) Describe(move sim.Move, f *sim.Facts) {
	m := play.Move(move)
	f.Name(Move, int(m.Kind()))
	switch actor, p := d.step.Player(), m.Player(); m.Kind() {
	case play.MoveCommit:
		d.describeCommit(f, m)
	case play.MoveSkillSet:
		d.describeSkills(f, actor, d.CardOf(actor).SkillSets[m.SkillSet()])
	case play.MovePassBall:
		d.describePass(f, actor)
	case play.MoveStripBall:
		d.here.describeSwing(f, d.swingFor(&d.here, d.MatchupOf(actor).Carrier, -d.ballWorthAt(actor)))
	case play.MoveGiveBall:
		d.describeHandOver(f, p)
	case play.MoveThrow:
		d.describeRelocation(f, p, m.Place())
	case play.MoveRegenerate:
		d.here.describeGamble(f, gamble{d.regeneration, d.gainFromStanding(actor)}, gamble{})
	case play.MoveStand:
		d.here.describeSwing(f, d.gainFromStanding(p))
	case play.MoveFall:
		d.outlookFor(p).describeSwing(f, -d.lossOf(p))
	case play.MoveBite:
		d.here.describeSwing(f, d.bloodWorth()-d.lossOf(p))
	case play.MoveTackle:
		d.describeTackle(f, p)
	case play.MovePickDie:
		d.describeDie(f, m.Face())
	case play.MoveDodge:
		d.describeDodge(f)
	case play.MoveGuard:
		d.here.describeSwing(f, d.lossOf(d.Tackle.Target)-d.lossOf(p))
	case play.MoveTakeToken, play.MoveClaimToken, play.MoveDiscardToken, play.MovePassWhistles, play.MovePeek:
		d.describeTokenMove(f, m)
	case play.MoveSwapToken:
		d.describeSwap(f, d.Tokens.Ref(d.step.Token()))
	case play.MoveAction:
		d.describeAction(f, m)
	case play.MoveResponse:
		d.describeResponse(f, m)
	case play.MoveTurnHighlight:
		d.describeTurning(f, d.step.Matchup())
	case play.MoveSettleTie:
		d.describeTie(f, m.Seat())
	case play.MovePayout:
		d.describeReward(f, d.PayoutOf(d.step)[m.Side()])
	case play.MoveDraftStar:
		d.describeRoster(f, m.Card(), gaining)
		f.Flag(Freebooter, d.Content.Players[m.Card()].Freebooter)
	case play.MoveDiscard, play.MoveBox, play.MoveStackStar:
		d.describeRoster(f, m.Card(), losing)
	case play.MoveDraftUpgrade:
		d.describeUpgradeDraft(f, m.Upgrade())
	case play.MoveOption:
		d.describeText(f, d.forecast.Option(d.seat, m.Option()))
	}
	if d.movesSetOffText {
		d.describeText(f, d.setOffBy(m))
	}
	if d.particular {
		d.describeParticulars(f, m)
	}
}

// These are the signs of the facts of a card or a ball.
const gaining, losing = 1, -1
