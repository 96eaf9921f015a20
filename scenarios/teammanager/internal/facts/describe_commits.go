package facts

import (
	"github.com/augur/augur/scenarios/teammanager/internal/board"
	"github.com/augur/augur/scenarios/teammanager/internal/content"
	"github.com/augur/augur/scenarios/teammanager/internal/play"
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/kit"
)

// newPlayer is a card as it would be committed with one of its skill sets.
type newPlayer struct {
	card content.CardID
	// worth is what he adds with his tokens, and kept the chance that they do not eject him.
	worth, kept int
	// passes stops at the two that steal a ball, and earnsByBall is set if gaining one may pay fans.
	passes      int
	earnsByBall bool
	tackler     tackler
	// These describe him and his tokens. A sprint is no use with the last card.
	asLastCard, withCardsLeft sim.Bundle
}

func (t *Tables) workOutNewPlayer(c *content.Content, id content.CardID, set, extraTokens int) newPlayer {
	card, ballsPay := &c.Players[id], c.BallPool.Len() > 0
	skills, mostTackles, mostPasses := card.SkillSets[set], 0, 0
	for _, other := range card.SkillSets {
		mostTackles, mostPasses = max(mostTackles, other.Tackles), max(mostPasses, other.Passes)
	}
	tokens := &t.tokens[skills.Cheats*(1+extraTokens)]
	bundle := func(sprints int) sim.Bundle {
		return t.bundles.New(amount(Fans, tokens.fans), amount(StarPower, card.Standing), amount(Tackles, skills.Tackles),
			amount(Passes, skills.Passes), amount(Sprints, sprints), amount(Cheats, skills.Cheats),
			amount(TacklesForgone, mostTackles-skills.Tackles), amount(PassesForgone, mostPasses-skills.Passes))
	}
	return newPlayer{card: id, worth: tokens.worth(card.Standing), kept: tokens.kept,
		passes:      min(skills.Passes, 2),
		earnsByBall: skills.Passes > 0 && (card.CarrierFans > 0 || ballsPay),
		tackler:     newTackler(card, card.Abilities, skills.Tackles, card.Standing, (card.Standing-card.Downed)*eighths),
		asLastCard:  bundle(0), withCardsLeft: bundle(skills.Sprints)}
}

func (d *Describer) newPlayer(commit play.Move) *newPlayer {
	return &d.thisWeek[commit.Card()][commit.SkillSet()]
}

func (p *newPlayer) facts(cardsLeft int) sim.Bundle {
	if cardsLeft > 0 {
		return p.withCardsLeft
	}
	return p.asLastCard
}

// commitPlace is a place as a new player would find it.
type commitPlace struct {
	outlook
	matchup board.MatchupID
	// entry is what being there earns, and absence the chance that the team would otherwise have nobody there.
	entry      sim.Bundle
	absence    int
	passSwings passSwings
	// These are the receiver's weights of winning and of being there.
	winWeight, entryWeight int64
}

func (d *Describer) surveyPlaces(f *sim.Facts) {
	d.placeCount, d.opponents, d.lesserRivals = 0, 0, 0
	for rest := d.CommitPlaces &^ board.Tournament.Places(); rest != 0; rest = rest.Rest() {
		d.lookAtHighlight(&d.places[d.placeCount].outlook, rest.First().Matchup())
		d.addPlace(rest.First(), f)
	}
	if at := board.Tournament.Place(board.Left); d.CommitPlaces.Has(at) {
		d.lookAtTournament(&d.places[d.placeCount].outlook)
		d.addPlace(at, f)
	}
}

// addPlace completes the next place, whose outlook is known.
func (d *Describer) addPlace(at board.Place, f *sim.Facts) {
	place := &d.places[d.placeCount]
	d.placeCount++
	m := at.Matchup()
	x, estimate := &d.Matchups[m], &d.matchups[m]
	d.opponents, d.lesserRivals = d.opponents|x.Players&d.rivals, d.lesserRivals|place.lesserRivals
	entry := estimate.prizes.entry[at.Zone()]
	if place.unopposed {
		entry = estimate.prizes.loneEntry
	}
	place.matchup, place.entry, place.absence = m, entry, certain-estimate.teams[d.seat].presence
	d.planPasses(&place.passSwings, &place.outlook, x.Carrier, estimate.passWorth)
	place.winWeight, place.entryWeight = f.BundleWeight(place.win)+f.Weight(Fans)*int64(place.winFans), f.BundleWeight(entry)
}

// ballFans returns what a new player earns by the ball if his passes are sure to gain it, in hundredths.
func (d *Describer) ballFans(player *newPlayer, m board.MatchupID) int {
	x := &d.Matchups[m]
	gains := x.Carrier == play.Nobody && player.passes > 0 || x.HeldAgainst(d.seat) && player.passes > 1
	if !gains || d.Headline.RiskyPasses {
		return 0
	}
	return 100 * (d.Content.Players[player.card].CarrierFans + d.BallAt(x).Fans)
}

// describeCommit must agree with weighCommits.
func (d *Describer) describeCommit(f *sim.Facts, m play.Move) {
	placesBefore := d.CommitPlaces & (kit.Only(m.Place()) - 1)
	player, place := d.newPlayer(m), &d.places[placesBefore.Len()]
	var tackles tackleSwings
	if player.tackler.tackles > 0 {
		d.planTackles(&tackles, &player.tackler, d.Matchups[place.matchup].Players&d.rivals, place.lesserRivals)
	}
	swing := player.worth + place.passSwings[player.passes] + tackles[place.matchup]
	f.Name(Card, int(m.Card()))
	f.AddShare(player.facts(d.cardsLeft), certain)
	f.Add(Swing, hundredths(swing))
	f.Flag(Tournament, place.isTournament)
	place.describeChances(f, place.changeInFirst(swing), place.changeInSecond(swing))
	f.AddShare(place.entry, times(place.absence, player.kept))
	f.Add(Fans, d.ballFans(player, place.matchup))
}
