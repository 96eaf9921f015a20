package play

import (
	"fmt"
	"slices"
	"testing"

	"github.com/augur/augur/scenarios/teammanager/internal/board"
	"github.com/augur/augur/scenarios/teammanager/internal/content"
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/simtest"
)

// scene sets up positions by hand. It starts in week 1 with empty hands, Highlights 1 and 2 and the Blood
// Bowl open, and seat 1 as first manager. Highlight 1 pays 2, 3 and 1 fans, from left to right.
type scene struct {
	*Game
	*simtest.Scene
}

var (
	left, right       = board.MatchupID(0).Place(board.Left), board.MatchupID(0).Place(board.Right)
	farLeft, farRight = board.MatchupID(1).Place(board.Left), board.MatchupID(1).Place(board.Right)
	atTournament      = board.Tournament.Place(board.Left)
)

const hit, miss, fall = content.TargetDown, content.Miss, content.TacklerDown

// FactsOf gives the facts of a legal move. It is set in facts_test.go, since this package cannot import them.
var FactsOf func(*Game, sim.Move) map[string]int

func newScene(t *testing.T, set ...string) *scene {
	t.Helper()
	set = slices.Concat([]string{"players=3", "teams=humans,orcs,undead"}, set)
	scenario := simtest.Scenario(t, content.Sheet, "sudden-death", set...)
	c, err := content.Compile(scenario)
	if err != nil {
		t.Fatal(err)
	}
	schema, stats := Declare(c, nil)
	var game Game
	game.Init(c, stats)
	b := &scene{&game, simtest.NewScene(t, scenario, schema, &game)}
	b.setUp(1, b.Record)
	b.Week, b.first, b.TokenPool = 1, 0, c.TokenPool
	b.rec.StartRound()
	b.openMatchup(0, b.matchupCard("Core Highlight 20"))
	b.openMatchup(1, b.matchupCard("Core Highlight 18"))
	b.openMatchup(board.Tournament, b.matchupCard("Blood Bowl"))
	return b
}

// cases runs each position in a fresh scene.
func cases(t *testing.T, positions map[string]func(*scene), set ...string) {
	for name, position := range positions {
		t.Run(name, func(t *testing.T) { position(newScene(t, set...)) })
	}
}

func find[T any](b *scene, all []T, name string, nameOf func(T) string) int {
	i := slices.IndexFunc(all, func(each T) bool { return nameOf(each) == name })
	if i < 0 {
		b.Fatalf("there is no %q", name)
	}
	return i
}

func (b *scene) matchupCard(name string) content.MatchupCardID {
	return content.MatchupCardID(find(b, b.Content.MatchupCards, name, func(c content.MatchupCard) string { return c.Name }))
}

func (b *scene) card(id string) content.CardID {
	return content.CardID(find(b, b.Content.Players, id, func(c content.PlayerCard) string { return c.ID }))
}

func (b *scene) upgrade(id string) content.UpgradeID {
	return content.UpgradeID(find(b, b.Content.Upgrades, id, func(c content.UpgradeCard) string { return c.ID }))
}

func (b *scene) useHeadline(name string) {
	headlines := b.Content.Headlines
	b.Headline = headlines[find(b, headlines, name, func(c content.HeadlineCard) string { return c.Name })].Headline
}

// put fields a player without his skills.
func (b *scene) put(who Seat, id string, at board.Place) PlayerID {
	return b.enter(who, b.card(id), at)
}

// putDown fields a player who is already downed.
func (b *scene) putDown(who Seat, id string, at board.Place) PlayerID {
	p := b.put(who, id, at)
	b.Downed.Add(p)
	b.Players[p].Abilities = 0
	b.updatePower(p)
	return p
}

func (b *scene) withBall(p PlayerID) PlayerID {
	b.MatchupOf(p).Carrier = p
	b.updatePower(p)
	return p
}

// withTokens gives a player face-down tokens, by name.
func (b *scene) withTokens(p PlayerID, names ...string) PlayerID {
	for _, name := range names {
		b.stackTokens(name)
		b.giveToken(p)
	}
	b.TokenPool = b.Content.TokenPool
	return p
}

// stackTokens leaves just one kind of token in the pool.
func (b *scene) stackTokens(name string) {
	kind := find(b, b.Content.TokenKinds, name, func(k content.TokenKind) string { return k.Name })
	b.TokenPool.Clear()
	for range 4 {
		b.TokenPool.Push(content.TokenKindID(kind))
	}
}

func (b *scene) own(who Seat, upgrades ...string) {
	for _, id := range upgrades {
		b.gainUpgrade(who, b.upgrade(id))
	}
}

// hold moves cards of a manager's own team or league into his hand.
func (b *scene) hold(who Seat, ids ...string) {
	for _, id := range ids {
		b.Managers[who].Deck.Remove(b.card(id))
		addTo(&b.Managers[who].Hand, &b.Content.Players[b.card(id)])
		b.ToPlay[who]++
	}
}

func (b *scene) willRoll(faces ...content.Face) {
	b.Luck.dice = simtest.Loaded(func(dice *sim.Rand) bool {
		return !slices.ContainsFunc(faces, func(f content.Face) bool { return b.Content.Die[dice.Below(content.DieFaces)] != f })
	})
}

// field has a manager commit any card, with one of its skill sets. The last seat keeps a card, so that play stops
// when the turn is over.
func (b *scene) field(who Seat, id string, at board.Place, set ...int) PlayerID {
	if last := b.seats() - 1; b.ToPlay[last] == 0 {
		b.hold(last, b.Content.Players[b.Team(&b.Managers[last]).Roster[0]].ID)
	}
	b.Agenda.Clear()
	m := &b.Managers[who]
	p, hand := PlayerID(who)*playersPerWeek+PlayerID(m.fielded), m.Hand
	b.active = who
	b.ToPlay[who]++
	b.commit(who, b.card(id), at, append(set, 0)[0])
	m.Hand = hand
	b.playOn()
	return p
}

// scoreboard plays from the Scoreboard phase to the next decision, which is next week's if there is no other.
func (b *scene) scoreboard() {
	b.Agenda.Clear()
	clear(b.ToPlay[:])
	b.scoring = true
	b.scoreNextMatchup()
	b.playOn()
}

// finishSeason plays from the end of the last week.
func (b *scene) finishSeason() {
	b.Agenda.Clear()
	b.endSeason()
	b.playOn()
}

// do also describes every legal move, so that these rare positions exercise the facts.
func (b *scene) do(phrases ...string) {
	b.Helper()
	for _, phrase := range phrases {
		for _, move := range b.Turn().Moves {
			simtest.Equal(b, b.MoveText(move), b.factsOf(move)["move"], int(Move(move).Kind())+1)
		}
		b.Do(phrase)
	}
}

func (b *scene) factsOf(move sim.Move) map[string]int {
	b.markAll()
	return FactsOf(b.Game, move)
}

func (b *scene) expectFans(want ...int) {
	b.Helper()
	for who, fans := range want {
		simtest.Equal(b, fmt.Sprint("the fans of seat ", who+1), b.Managers[who].Fans, fans)
	}
}

func (b *scene) injured(p PlayerID) bool {
	return !b.OnPitch.Has(p) && b.Managers[p.Seat()].Discards.Index(b.Players[p].Card) >= 0
}

func (b *scene) turnIsOver() bool       { return b.Step().Kind() == ChooseCommit }
func (b *scene) atMidfield() bool       { return b.Matchups[0].Carrier == Nobody }
func (b *scene) stands(p PlayerID) bool { return b.Standing().Has(p) }
