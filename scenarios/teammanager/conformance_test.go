package teammanager

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/augur/augur/scenarios/teammanager/internal/board"
	"github.com/augur/augur/scenarios/teammanager/internal/content"
	"github.com/augur/augur/scenarios/teammanager/internal/play"
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/kit"
	"github.com/augur/augur/sim/simtest"
	"github.com/augur/augur/sim/spec"
)

func gameOf(s sim.State) *play.Game { return &s.(*state).Game }

func TestConformance(t *testing.T) {
	simtest.Run(t, Game, simtest.Checks{
		Position:  func(s sim.State) any { return gameOf(s).Position },
		Known:     func(s sim.State, who sim.Actor) any { return known(gameOf(s), who) },
		Conserved: func(s sim.State) error { return conserved(gameOf(s)) },
		Hidden:    true,
		Claims: append(ofPrintedCards(slices.Concat(positionClaims, moveClaims, cardClaims(), payoutClaims, pitchClaims,
			targetClaims, alternativeClaims, scoreClaims)), textClaims...),
		Alike: alike,
		Variants: []simtest.Variant{{Preset: "sudden-death", Set: []string{"teams=vampires", "blood.tokens=1",
			"enchanted_balls=true", "no_salary_cap=true", "contract.counts=2,2,2,2", "bonus.contracts=2", "bonus.fans=3"}},
			{Preset: "sudden-death", Set: []string{"short_season=true", "scheduling_limitations=true"}},
			{Preset: "core", Set: []string{"long_season=true", "players=3"}},
			typedCards},
	})
}

func items[T comparable, A kit.Slots[T]](pile *kit.Pile[T, A]) []T {
	all := make([]T, pile.Len())
	for i := range all {
		all[i] = pile.At(i)
	}
	return all
}

// known blanks out of a copy of the position whatever a seat has not seen.
func known(g *play.Game, viewer play.Seat) play.Position {
	const unseen, unseenStaff = 255, 254
	p := g.Position
	p.Luck = play.Streams{}
	p.TextState.Seed(0)
	for who := range play.Seat(g.Content.Managers) {
		m := &p.Managers[who]
		m.Shuffles = sim.Rand{}
		if who != viewer {
			for slot := range m.Hand.All {
				m.Deck.Push(g.Team(m).CardIn[slot])
			}
			m.Hand = 1<<m.Hand.Len() - 1
			for i := range m.NewStars.Len() {
				*m.NewStars.Ref(i) = unseen
			}
			for i, id := range items(&m.NewUpgrades) {
				if *m.NewUpgrades.Ref(i) = unseen; g.Content.Upgrades[id].Staff {
					*m.NewUpgrades.Ref(i) = unseenStaff
				}
			}
		}
		kit.Sort(&m.Deck)
	}
	for i := range p.TokenPool.Len() {
		*p.TokenPool.Ref(i) = unseen
	}
	for i := range p.Tokens.Len() {
		if t := p.Tokens.Ref(i); !t.SeenBy.Has(viewer) {
			t.Kind = unseen
		}
	}
	for d := range p.Decks {
		for i, card := range p.Decks[d].Cards() {
			if !card.SeenBy.Has(viewer) {
				p.Decks[d].Cards()[i].ID = unseen
			}
		}
	}
	for i := range p.Offer.Len() {
		if g.Step().Seat() != viewer {
			*p.Offer.Ref(i) = unseen
		}
	}
	return p
}

func conserved(g *play.Game) error {
	return errors.Join(playersConserved(g), upgradesConserved(g), tokensConserved(g), pitchConsistent(g))
}

func sameItems[T ~uint8](what string, got, want []T) error {
	if !slices.Equal(slices.Sorted(slices.Values(got)), slices.Sorted(slices.Values(want))) {
		return fmt.Errorf("%s: have %v, want %v", what, got, want)
	}
	return nil
}

func appendDrafts[T ~uint8](cards []T, pile *play.DraftPile) []T {
	for _, id := range items(pile) {
		cards = append(cards, T(id))
	}
	return cards
}

// appendDeck adds the cards of a deck, and any that are on offer from it.
func appendDeck[T ~uint8](cards []T, g *play.Game, deck play.DeckID) []T {
	for _, card := range g.Decks[deck].Cards() {
		cards = append(cards, T(card.ID))
	}
	if g.Offer.Len() > 0 && g.Step().Deck() == deck {
		return appendDrafts(cards, &g.Offer)
	}
	return cards
}

func playersConserved(g *play.Game) error {
	got, want := items(&g.Boxed), []content.CardID{}
	for who := range play.Seat(g.Content.Managers) {
		m := &g.Managers[who]
		got, want = appendDrafts(got, &m.NewStars), append(want, g.Team(m).Roster...)
		if m.StarDeck == play.DeckID(who) {
			got, want = appendDeck(got, g, m.StarDeck), append(want, g.Content.StarDecks[g.Team(m).League]...)
		}
		g.EachCard(m, func(card content.CardID) { got = append(got, card) })
	}
	for p := range g.OnPitch.All {
		got = append(got, g.Players[p].Card)
	}
	return sameItems("players", got, want)
}

func upgradesConserved(g *play.Game) error {
	got, want := appendDeck([]content.UpgradeID{}, g, play.StaffDeck), slices.Clone(g.Content.StaffDeck)
	for who := range play.Seat(g.Content.Managers) {
		m := &g.Managers[who]
		got = appendDrafts(appendDeck(append(got, items(&m.Upgrades)...), g, play.TeamDeckOf(who)), &m.NewUpgrades)
		want = append(want, g.Team(m).Upgrades...)
	}
	return sameItems("upgrades", got, want)
}

func tokensConserved(g *play.Game) error {
	contracts := g.ContractsLeft()
	for who := range g.Managers {
		contracts += g.Managers[who].Contracts
	}
	if contracts != len(g.Content.Contracts.Tokens) || g.ContractsLeft() < 0 {
		return fmt.Errorf("%d contracts, of which %d in the pool", contracts, g.ContractsLeft())
	}
	got := items(&g.TokenPool)
	for _, t := range items(&g.Tokens) {
		got = append(got, t.Kind)
		if p := t.Holder; p != play.Nobody && !g.OnPitch.Has(p) {
			if t.State == play.FaceDown || g.Open.Has(g.Players[p].Place.Matchup()) {
				return errors.New("a token that still counts is on a player who has left")
			}
		}
	}
	return sameItems("cheating tokens", got, items(&g.Content.TokenPool))
}

// pitchConsistent works out afresh all that is kept up to date as players come, go and fall.
func pitchConsistent(g *play.Game) error {
	var placed play.Squad
	blood := 0
	for m := range g.Open.All {
		x, holders := &g.Matchups[m], [...]play.Seat{play.NoSeat, play.NoSeat}
		placed |= x.Players
		if x.Carrier != play.Nobody && !x.Players.Has(x.Carrier) {
			return errors.New("the carrier is elsewhere")
		}
		for p := range x.Players.All {
			player := &g.Players[p]
			blood += int(player.Blood)
			if g.Power(p) != max(0, printedPower(g, p)+g.Boosts.PowerBoost(p)) ||
				int(player.HiddenTokens) != len(hiddenTokens(g, p)) {
				return errors.New("a player's Star Power or count of tokens is stale")
			}
			if zone := player.Place.Zone(); m != board.Tournament {
				if holders[zone] != play.NoSeat && holders[zone] != p.Seat() || holders[zone.Other()] == p.Seat() {
					return errors.New("a zone is shared, or a team is in both")
				}
				holders[zone] = p.Seat()
			}
		}
		if holders != x.Holders {
			return errors.New("a zone's holder is stale")
		}
	}
	if placed != g.OnPitch || blood != g.BloodTaken || blood > g.Content.BloodTokens {
		return errors.New("the pitch's totals are stale")
	}
	return nil
}

// printedPower reads a player's Star Power off his card, with blood and Nerves of Steel.
func printedPower(g *play.Game, p play.PlayerID) int {
	card, blood := g.CardOf(p), int(g.Players[p].Blood)
	switch {
	case g.Downed.Has(p):
		return card.Downed + blood
	case g.Has(p, content.NervesOfSteel) && g.Carries(p):
		return card.Standing + blood + 1
	}
	return card.Standing + blood
}

func hiddenTokens(g *play.Game, p play.PlayerID) []play.Token {
	return slices.DeleteFunc(items(&g.Tokens), func(t play.Token) bool { return t.Holder != p || t.State != play.FaceDown })
}

// Users may put any text on any card, so this gives every player abilities and skills that no real card combines.
func TestAnyMixOfCardTextPlays(t *testing.T) {
	usual := simtest.Scenario(t, Game.Sheet, "sudden-death")
	players := Game.Sheet.Tables[slices.IndexFunc(Game.Sheet.Tables, func(t *spec.Table) bool { return t.Name == "players" })]
	abilities := players.Columns[len(players.Columns)-1].Type.Vocabulary
	for round := range int64(12) {
		picks := sim.LuckOf(3, round).Stream(0)
		anySkill := func() content.Skill { return content.Cheat + content.Skill(picks.Below(5)) }
		set := []string{"enchanted_balls=true", fmt.Sprint("players=", 2+round%3)}
		for _, row := range usual.Rows(players) {
			var text []string
			for _, phrase := range abilities.Phrases {
				if picks.Below(5) == 0 && phrase.Pattern != "bloodlust" && phrase.Pattern != "dirty player" {
					text = append(text, phrase.Example)
				}
			}
			set = append(set, "player."+row.ID+".abilities="+strings.Join(text, ";"),
				fmt.Sprintf("player.%s.downed_skills=%s %s", row.ID, anySkill(), anySkill()))
		}
		rules := simtest.Compile(t, Game, "sudden-death", set...)
		for game := range int64(8) {
			playAndCheck(t, rules, sim.LuckOf(uint64(round), game))
		}
	}
}

// playAndCheck plays at random but never passes early. It weighs every move together, and alone in a fresh copy.
func playAndCheck(t *testing.T, r sim.Rules, luck sim.Luck) {
	s, fresh, picks := r.NewState(), r.NewState(), luck.Stream(sim.BotPurpose(0))
	view, freshView, weights := sim.NewView(s), sim.NewView(fresh), sim.NewFacts(r.Schema().Facts, false)
	for fact := range r.Schema().Facts {
		weights.SetWeight(sim.Fact(fact), int32(picks.Below(2000)-1000))
	}
	for turn := s.Start(luck, sim.NewRecorder(r.Schema(), false)); !turn.Over(); {
		together := view.WeighAll(turn.Moves, weights)
		fresh.CopyFrom(s)
		fresh.Turn()
		freshView.Survey(weights)
		for i, m := range turn.Moves {
			if alone := freshView.Weigh(m, weights); alone != together[i] {
				t.Fatalf("luck %d: %q weighs %d alone, and %d with the others", luck, s.MoveText(m), alone, together[i])
			}
		}
		if err := conserved(gameOf(s)); err != nil {
			t.Fatalf("luck %d: %v", luck, err)
		}
		moves := turn.Moves
		if gameOf(s).Step().Kind() == play.ChooseCommit {
			moves = moves[:len(moves)-1]
		}
		turn = s.Apply(moves[picks.Below(len(moves))])
	}
	if err := conserved(gameOf(s)); err != nil {
		t.Fatalf("luck %d: %v", luck, err)
	}
}
