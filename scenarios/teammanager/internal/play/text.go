package play

import (
	"github.com/augur/augur/scenarios/teammanager/internal/board"
	"github.com/augur/augur/scenarios/teammanager/internal/content"
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/cards"
	"github.com/augur/augur/sim/kit"
)

// host is the game as card text sees it.
type host struct{ *Game }

// ThingOf returns a player as card text names him.
func ThingOf(p PlayerID) cards.Thing {
	if p == Nobody {
		return cards.Thing{}
	}
	return cards.Thing{Noun: content.NounPlayer, Index: uint8(p)}
}

// PlayerOf is the reverse, and gives Nobody for anything else.
func PlayerOf(thing cards.Thing) PlayerID {
	if thing.Noun != content.NounPlayer {
		return Nobody
	}
	return PlayerID(thing.Index)
}

func matchupThing(m board.MatchupID) cards.Thing {
	return cards.Thing{Noun: content.NounMatchup, Index: uint8(m)}
}

// Whereabouts returns the matchup that a thing is, or that a player is at or has left.
func (g *Game) Whereabouts(thing cards.Thing) (board.MatchupID, bool) {
	if thing.Noun == content.NounPlayer {
		return g.Players[thing.Index].Place.Matchup(), true
	}
	return board.MatchupID(thing.Index), thing.Noun == content.NounMatchup
}

// Here returns the matchup that a frame's "here" means.
func (g *Game) Here(f *cards.Frame) (board.MatchupID, bool) {
	return g.Whereabouts(f.Nearest(content.OnThePitch))
}

// BearerOf returns a player as the bearer of his own text.
func BearerOf(p PlayerID) cards.Bearer { return cards.Bearer{You: p.Seat(), Self: ThingOf(p)} }

func bearerOfBall(p PlayerID) cards.Bearer {
	return cards.Bearer{You: p.Seat(), Self: ThingOf(p), Slot: 1}
}

func bearerOfUpgrade(who Seat, slot upgradeSlot) cards.Bearer {
	return cards.Bearer{You: who, Self: cards.SeatOf(who), Slot: uint8(slot)}
}

// ToPlayer returns what happens to a player, with another or Nobody at the far end.
func ToPlayer(m cards.Moment, p, other PlayerID) cards.Happening {
	return cards.Happening{Moment: m, Subject: ThingOf(p), Other: ThingOf(other)}
}

// ToTeam returns what happens to a team at a matchup.
func ToTeam(m cards.Moment, who Seat, at board.MatchupID, amount int) cards.Happening {
	return cards.Happening{Moment: m, Subject: cards.SeatOf(who), Other: matchupThing(at), Amount: int16(amount)}
}

// audience is whose text hears of the happening that is being raised.
type audience struct {
	inEarshot Squad
	// stricken hears of his own injury or ejection, though he is downed.
	stricken Squad
}

// Announce settles who hears of a happening, and returns it: a player's text reaches only his own matchup.
func (g *Game) Announce(h cards.Happening) cards.Happening {
	g.audience = audience{inEarshot: g.OnPitch}
	if m, ok := g.Here(&cards.Frame{Happening: h}); ok {
		g.audience.inEarshot = g.Matchups[m].Players
	}
	if h.Moment == content.AtInjured || h.Moment == content.AtEjected {
		g.audience.stricken = kit.Only(PlayerOf(h.Subject))
	}
	return h
}

// raise puts what a happening sets off on top of the agenda, so whatever follows must be there already.
func (g *Game) raise(h cards.Happening) bool {
	return g.awaits.Has(h.Moment) && g.Text.Raise(g.Announce(h))
}

func (g *Game) befall(m cards.Moment, p, other PlayerID) {
	if g.awaits&(1<<m) != 0 {
		g.raiseFor(m, p, other)
	}
}

func (g *Game) raiseFor(m cards.Moment, p, other PlayerID) bool {
	return g.raise(ToPlayer(m, p, other))
}

func (g *Game) befallManager(m cards.Moment, who Seat) {
	g.raise(cards.Happening{Moment: m, Subject: cards.SeatOf(who)})
}

// playText carries out a card's plain steps. It may be nil.
func (g *Game) playText(text *cards.Card, by cards.Bearer) {
	if text != nil {
		g.Text.Play(text.Play(by, cards.Happening{}))
	}
}

func (g *Game) runText() {
	g.push(seatStep(RunText, g.first))
	switch g.Text.Run() {
	case cards.Finished:
		g.Agenda.Drop()
	case cards.Choosing:
		g.push(seatStep(ChooseOption, g.Text.Choice().Seat))
	case cards.Overrun:
		g.cutOff()
	}
}

func (g *Game) listOptions() {
	for option := range g.Text.Choice().Options.All {
		g.offer(cardMove(MoveOption, option))
	}
}

// attendToText comes between steps. Fans are announced only here, since rules score them in mid-stride.
func (g *Game) attendToText() {
	for who := range g.lastToFirst {
		if fans := g.unannouncedFans[who]; fans > 0 {
			g.unannouncedFans[who] = 0
			g.raise(cards.Happening{Moment: content.AtGainingFans, Subject: cards.SeatOf(who), Amount: fans})
		}
	}
	if g.Step().Kind().isChoice() {
		g.settleBoosts()
	}
}

// forgetPitch lets what text has left behind go on without the week's players and matchups.
func (g *Game) forgetPitch() {
	for who := range g.seats() {
		for n := range PlayerID(g.Managers[who].fielded) {
			g.Text.Forget(ThingOf(PlayerID(who)*playersPerWeek + n))
		}
	}
	for m := range board.MatchupID(board.MaxMatchups) {
		g.Text.Forget(matchupThing(m))
	}
}

// InPlay lists upgrades in turn order, then players, balls and the Headline.
func (h host) InPlay(list *cards.InPlay) {
	for who := range h.inTurnOrder {
		m := &h.Managers[who]
		for slot := range (m.withText & m.Held).All {
			list.Add(h.UpgradeIn(m, slot).Text, bearerOfUpgrade(who, slot))
		}
	}
	hearing := audience{inEarshot: h.OnPitch}
	if list.Wants(^cards.Moments(0), 0) {
		hearing = h.audience
	}
	for p := range (h.withText & hearing.inEarshot & (h.Standing() | hearing.stricken)).All {
		list.Add(h.CardOf(p).Text, BearerOf(p))
	}
	for m := range h.Open.All {
		if x := &h.Matchups[m]; hearing.inEarshot.Has(x.Carrier) {
			list.Add(h.BallAt(x).Text, bearerOfBall(x.Carrier))
		}
	}
	list.Add(h.Headline.Text, cards.Bearer{You: cards.Nobody})
}

func (h host) All(noun cards.Noun) cards.Things {
	if noun == content.NounPlayer {
		return cards.Things{kit.Set[uint8](h.OnPitch)}
	}
	return cards.Things{kit.Set[uint8](h.Open)}
}

func (h host) Owner(thing cards.Thing) Seat {
	if thing.Noun == content.NounPlayer {
		return PlayerID(thing.Index).Seat()
	}
	return cards.Nobody
}

func (h host) Enemies(who Seat) sim.ActorSet {
	return sim.FirstActors(h.Content.Managers) &^ sim.Only(who)
}
func (h host) FirstSeat() Seat               { return h.first }
func (h host) Round() int                    { return h.Week }
func (h host) Points(who Seat) int           { return h.Managers[who].Fans }
func (h host) Schedule()                     { h.push(seatStep(RunText, h.first)) }
func (h host) Recorder() *sim.Recorder       { return h.rec }
func (h host) Name(thing cards.Thing) string { return h.thingName(thing) }

var textSources = [...]sim.ScoreSource{content.OnPlayer: fromAbilities, content.OnBall: fromBalls,
	content.OnUpgrade: fromUpgrades, content.OnHeadline: fromHeadlines, content.OnHighlight: fromHighlights,
	content.OnTournament: fromTournaments, content.OnHouseRule: fromHouseRules}

func (h host) Score(f cards.Frame, who Seat, change int) int {
	source, before := textSources[h.Content.Origins[f.Card]], h.Managers[who].Fans
	if source == fromUpgrades && f.Moment == cards.GameEnd {
		h.rec.Rule(content.RuleEndAbilities)
		source = fromEndAbilities
	}
	h.score(who, change, source)
	return h.Managers[who].Fans - before
}
