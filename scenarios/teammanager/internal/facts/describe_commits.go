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
	// worth is what he adds with his tokens, and kept the chance that they do not eject him.
	worth, kept int
	// passes stops at the two that steal a ball, and earnsByBall is set if gaining one may pay fans.
	passes      int
	earnsByBall bool
	card        content.CardID
	// These describe him and his tokens. A sprint is no use with the last card.
	asLastCard, withCardsLeft sim.Bundle
	chart                     *tackleChart
	tackler                   tackler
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
	tackler := newTackler(card, card.Abilities, skills.Tackles, card.Standing, (card.Standing-card.Downed)*eighths)
	return newPlayer{card: id, worth: tokens.worth(card.Standing), kept: tokens.kept,
		passes:      min(skills.Passes, 2),
		earnsByBall: skills.Passes > 0 && (card.CarrierFans > 0 || ballsPay),
		tackler:     tackler, chart: t.chartFor(tackler),
		asLastCard: bundle(0), withCardsLeft: bundle(skills.Sprints)}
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
	entry   sim.Bundle
	absence int
	// zoneDenied is the fact ThreatZoneDenied.
	zoneDenied int
	// These are the receiver's weights of winning and of being there.
	winWeight, entryWeight int64
}

func (d *Describer) surveyPlaces(f *sim.Facts) {
	d.placeCount, d.opponents, d.lesserRivals = 0, 0, 0
	for rest := d.CommitPlaces; rest != 0; rest = rest.Rest() {
		at, i := rest.First(), d.placeCount
		m, place := at.Matchup(), &d.places[i]
		d.placeCount, d.placeAt[m] = i+1, i
		d.opponents |= d.Matchups[m].Players & d.rivals
		d.look(&place.outlook, m)
		d.lesserRivals |= place.lesserRivals
		estimate := &d.matchups[m]
		if place.zoneDenied = 0; !place.present && !place.isTournament && place.rival != play.NoSeat {
			place.zoneDenied = d.zoneDenied(place.rival, estimate.prizes.zoneWorth[at.Zone()])
		}
		place.matchup, place.entry, place.absence = m, estimate.prizes.entry[at.Zone()],
			certain-estimate.teams[d.seat].presence
		if place.unopposed {
			place.entry = estimate.prizes.loneEntry
		}
		place.winWeight = f.BundleWeight(place.win) + f.Weight(Fans)*int64(place.winFans)
		place.entryWeight = f.BundleWeight(place.entry)
		d.passSwings[1][i], d.passSwings[2][i] = place.holder.swing(1, estimate.passWorth),
			place.holder.swing(2, estimate.passWorth)
	}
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
	i := (d.CommitPlaces & (kit.Only(m.Place()) - 1)).Len()
	player, place := d.newPlayer(m), &d.places[i]
	swing := player.worth + d.passSwings[player.passes][i]
	tackler := player.tackler
	if d.movesSetOffText {
		arrival := d.foreseeArrival(m)
		swing += int(arrival.text[content.YieldPower]) * eighths / 100
		tackler.attack += arrival.attack
		arrival.text[content.YieldPower] = 0
		d.describeText(f, arrival.text)
	}
	if tackler.tackles > 0 {
		swing += d.tackleSwing(&place.outlook, &tackler, d.Matchups[place.matchup].Players&d.rivals)
	}
	f.Name(Card, int(m.Card()))
	f.AddShare(player.facts(d.cardsLeft), certain)
	f.Add(Swing, hundredths(swing))
	f.Flag(Tournament, place.isTournament)
	place.describeChances(f, place.changeInFirst(swing), place.changeInSecond(swing))
	place.describeForecast(f, gamble{certain, swing}, gamble{})
	f.Add(ThreatZoneDenied, place.zoneDenied)
	f.AddShare(place.entry, times(place.absence, player.kept))
	f.Add(Fans, d.ballFans(player, place.matchup))
}
