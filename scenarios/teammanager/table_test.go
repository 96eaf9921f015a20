package teammanager

import (
	"slices"
	"strings"
	"testing"

	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/kit"
	"github.com/augur/augur/sim/simtest"
	"github.com/augur/augur/sim/spec"
)

// table sets up positions by hand. It starts in week 1 with empty hands, Highlights 1 and 2 and the Blood
// Bowl open, and seat 1 as first manager. Highlight 1 pays 2, 3 and 1 fans, from left to right.
type table struct {
	*state
	t    *testing.T
	turn sim.Turn
}

var (
	left, right         = placeAt(0, leftZone), placeAt(0, rightZone)
	farLeft, farRight   = placeAt(1, leftZone), placeAt(1, rightZone)
	atTournament        = placeAt(tournament, 0)
	hit, fall           = targetDown, tacklerDown
	defaultTableOptions = []string{"players=3", "teams=humans,orcs,undead"}
)

func newTable(t *testing.T, set ...string) *table {
	t.Helper()
	r := simtest.Compile(t, Game, "sudden-death", slices.Concat(defaultTableOptions, set)...).(*rules)
	b := &table{state: r.NewState().(*state), t: t}
	b.setUp(1, sim.NewRecorder(r.schema, true))
	b.week, b.first, b.supply = 1, 0, r.tokenPool
	b.rec.StartRound()
	b.openMatchup(0, b.venueNamed("Core Highlight 20"))
	b.openMatchup(1, b.venueNamed("Core Highlight 18"))
	b.openMatchup(tournament, b.venueNamed("Blood Bowl"))
	return b
}

func (b *table) venueNamed(name string) uint8 {
	return uint8(slices.IndexFunc(b.rules.venues, func(v venue) bool { return v.name == name }))
}

func (b *table) named(fact sim.Fact, id string) uint8 {
	b.t.Helper()
	i := slices.Index(b.rules.schema.Facts[fact].Names, id)
	if i < 0 {
		b.t.Fatalf("no card %q", id)
	}
	return uint8(i)
}

func (b *table) card(id string) cardID { return cardID(b.named(factCard, id)) }

// put fields a player without his skills.
func (b *table) put(who seat, id string, at place) playerID { return b.enter(who, b.card(id), at) }

// putDown fields a player who is already downed.
func (b *table) putDown(who seat, id string, at place) playerID {
	p := b.put(who, id, at)
	b.downed |= kit.Only(p)
	b.players[p].abilities = 0
	b.reweigh(p)
	return p
}

func (b *table) withBall(p playerID) playerID {
	b.matchupOf(p).carrier = p
	b.reweigh(p)
	return p
}

// withTokens gives a player face-down tokens, by name.
func (b *table) withTokens(p playerID, names ...string) playerID {
	for _, name := range names {
		b.stackTokens(name)
		b.giveToken(p)
	}
	b.supply = b.rules.tokenPool
	return p
}

// stackTokens leaves just one kind of token in the pool.
func (b *table) stackTokens(name string) {
	b.supply.Clear()
	for range 4 {
		b.supply.Push(uint8(slices.IndexFunc(b.rules.tokenKinds, func(k tokenKind) bool { return k.name == name })))
	}
}

func (b *table) own(who seat, upgrades ...string) {
	for _, id := range upgrades {
		b.gainUpgrade(who, upgradeID(b.named(factUpgrade, id)))
	}
}

func (b *table) useHeadline(name string) {
	b.headline = b.rules.headlines[slices.IndexFunc(b.rules.headlines, func(h headlineCard) bool { return h.name == name })].headline
}

// willRoll finds a stream of dice that begins with the faces.
func (b *table) willRoll(faces ...face) {
	for luck := sim.Luck(0); ; luck++ {
		b.luck.dice = luck.Stream(diceStream)
		if !slices.ContainsFunc(faces, func(f face) bool { return b.throwDie() != f }) {
			b.luck.dice = luck.Stream(diceStream)
			return
		}
	}
}

// commit has a manager play a card from hand, with one of its skill sets. The last seat keeps a card, so
// that play stops when the turn is over.
func (b *table) commit(who seat, id string, at place, set ...int) playerID {
	if last := seat(b.rules.managers - 1); b.toPlay[last] == 0 {
		b.hold(last, b.rules.schema.Facts[factCard].Names[b.teamRow(b.manager(last)).roster[0]])
	}
	b.pending.size = 0
	b.active = who
	p := playerID(who)*playersPerWeek + playerID(b.managers[who].fielded)
	b.field(who, b.card(id), at, append(set, 0)[0])
	b.turn = b.playOn()
	return p
}

// hold moves cards of a manager's own team or league into his hand.
func (b *table) hold(who seat, ids ...string) {
	for _, id := range ids {
		b.manager(who).deck.Remove(b.card(id))
		b.manager(who).hand.add(b.state.card(b.card(id)))
		b.toPlay[who]++
	}
}

func (b *table) offered() []string {
	var texts []string
	for _, m := range b.turn.Moves {
		texts = append(texts, b.MoveText(m))
	}
	return texts
}

// do makes, for each phrase, the first legal move whose text begins with it.
func (b *table) do(phrases ...string) {
	b.t.Helper()
	for _, phrase := range phrases {
		i := slices.IndexFunc(b.offered(), func(text string) bool { return strings.HasPrefix(text, phrase) })
		if i < 0 {
			b.t.Fatalf("no move %q among %q", phrase, b.offered())
		}
		b.checkFacts()
		b.turn = b.Apply(b.turn.Moves[i])
	}
}

// checkFacts describes every legal move, so that each position in these tests also exercises the facts.
func (b *table) checkFacts() {
	view, facts := sim.NewView(b.state), sim.NewFacts(b.rules.schema.Facts, true)
	view.Survey(facts)
	for _, m := range b.turn.Moves {
		if view.Weigh(m, facts); facts.Values()[factMove] != int32(move(m).kind())+1 {
			b.t.Errorf("%s is not named as a move", b.MoveText(m))
		}
	}
}

func (b *table) offers(phrase string) bool {
	return slices.ContainsFunc(b.offered(), func(text string) bool { return strings.Contains(text, phrase) })
}

func (b *table) turnIsOver() bool { return b.pending.top().task() == chooseCommit }

// scoreboard plays from the Scoreboard phase to the next decision, which is next week's if there is no other.
func (b *table) scoreboard() {
	b.pending.size = 0
	b.toPlay = [maxManagers]uint8{}
	b.scoreNextMatchup()
	b.turn = b.playOn()
}

func (b *table) expect(ok bool, what string) {
	b.t.Helper()
	if !ok {
		b.t.Errorf("expected that %s; offered %q", what, b.offered())
	}
}

func (b *table) expectFans(want ...int32) {
	b.t.Helper()
	for who, fans := range want {
		if got := b.managers[who].fans; got != fans {
			b.t.Errorf("seat %d has %d fans, want %d", who+1, got, fans)
		}
	}
}

func (b *table) expectRules(rules ...spec.RuleID) {
	b.t.Helper()
	for _, rule := range rules {
		if !b.rec.Fired(rule) {
			b.t.Errorf("rule %s did not fire", sheet.Rules[rule].ID)
		}
	}
}

func (b *table) expectTold(text string) {
	b.t.Helper()
	if !slices.ContainsFunc(b.rec.Events(), func(e sim.Event) bool { return strings.Contains(e.Text, text) }) {
		b.t.Errorf("the replay does not say %q", text)
	}
}

func (b *table) injured(p playerID) bool {
	return !b.onPitch.Has(p) && b.managers[p.seat()].discards.Index(b.players[p].card) >= 0
}

func (b *table) carries(p playerID) bool { return b.matchupOf(p).carrier == p }
func (b *table) atMidfield() bool        { return b.matchups[0].carrier == nobody }
func (b *table) stands(p playerID) bool  { return b.standing().Has(p) }

// cases runs each position on a fresh table.
func cases(t *testing.T, positions map[string]func(*table), set ...string) {
	for name, position := range positions {
		t.Run(name, func(t *testing.T) { position(newTable(t, set...)) })
	}
}
