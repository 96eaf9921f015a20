package teammanager

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/kit"
	"github.com/augur/augur/sim/simtest"
	"github.com/augur/augur/sim/spec"
)

func TestConformance(t *testing.T) {
	simtest.Run(t, Game, simtest.Checks{
		Position:  func(s sim.State) any { return s.(*state).position },
		Known:     func(s sim.State, who sim.Actor) any { return known(s.(*state), who) },
		Conserved: func(s sim.State) error { return conserved(s.(*state)) },
		Hidden:    true,
		Variants: []simtest.Variant{{Preset: "sudden-death", Set: []string{"teams=vampires", "blood.tokens=1", "enchanted_balls=true",
			"no_salary_cap=true", "contract.counts=2,2,2,2", "bonus.contracts=2", "bonus.fans=3"}}},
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
func known(s *state, viewer seat) position {
	const unseen = 255
	p := s.position
	p.luck = streams{}
	for who := range seat(maxManagers) {
		m := &p.managers[who]
		m.shuffles = sim.Rand{}
		if who != viewer {
			s.inHand(m, m.deck.Push)
			m.hand.held = 0
			for kind := range m.gains {
				for i := range m.gains[kind].Len() {
					*m.gains[kind].Ref(i) = uint8(s.deckOf(who, kind == 1, m.gains[kind].At(i)))
				}
			}
		}
		kit.Sort(&m.deck)
	}
	for i := range p.supply.Len() {
		*p.supply.Ref(i) = unseen
	}
	for i := range p.tokens.Len() {
		if t := p.tokens.Ref(i); !t.seenBy.Has(viewer) {
			t.kind = unseen
		}
	}
	for d := range p.decks {
		for i, seen := range p.decks[d].seenBy {
			if !seen.Has(viewer) {
				p.decks[d].cards[i] = unseen
			}
		}
	}
	for i := range p.offer.Len() {
		if p.pending.top().seat() != viewer {
			*p.offer.Ref(i) = unseen
		}
	}
	return p
}

func conserved(s *state) error {
	return errors.Join(playersConserved(s), upgradesConserved(s), tokensConserved(s), pitchConsistent(s))
}

func sameItems(what string, got, want []uint8) error {
	if !slices.Equal(slices.Sorted(slices.Values(got)), slices.Sorted(slices.Values(want))) {
		return fmt.Errorf("%s: have %v, want %v", what, got, want)
	}
	return nil
}

// undrafted returns the cards of a deck that have not come into play.
func undrafted(s *state, id deckID) []uint8 {
	var cards []uint8
	for i := range s.decks[id].size {
		cards = append(cards, s.decks[id].cards[s.decks[id].at(i)])
	}
	for who := range seat(s.rules.managers) {
		for _, card := range items(s.manager(who).pileFor(id)) {
			if s.deckOf(who, id.holdsStars(), card) == id {
				cards = append(cards, card)
			}
		}
	}
	if s.offer.Len() > 0 && deckID(s.pending.top().detail()) == id {
		cards = append(cards, items(&s.offer)...)
	}
	return cards
}

func playersConserved(s *state) error {
	var got, want []uint8
	for who := range seat(s.rules.managers) {
		m := &s.managers[who]
		t := &s.rules.teams[m.team]
		for _, card := range t.roster {
			want = append(want, uint8(card))
		}
		if m.starDeck == deckID(who) {
			got, want = append(got, undrafted(s, m.starDeck)...), append(want, s.rules.starDecks[t.league]...)
		}
		s.eachCard(m, func(card cardID) { got = append(got, uint8(card)) })
	}
	for rest := s.onPitch; rest != 0; rest = rest.Rest() {
		got = append(got, uint8(s.players[rest.First()].card))
	}
	for _, card := range items(&s.boxed) {
		got = append(got, uint8(card))
	}
	return sameItems("players", got, want)
}

func upgradesConserved(s *state) error {
	got, want := undrafted(s, staffDeck), slices.Clone(s.rules.staffDeck)
	for who := range seat(s.rules.managers) {
		m := &s.managers[who]
		got, want = append(got, undrafted(s, teamDeckOf(who))...), append(want, s.rules.teams[m.team].upgrades...)
		for _, id := range items(&m.upgrades) {
			got = append(got, uint8(id))
		}
	}
	return sameItems("upgrades", got, want)
}

func tokensConserved(s *state) error {
	contracts := s.contractsLeft()
	for _, m := range s.managers {
		contracts += int(m.contracts)
	}
	if contracts != len(s.rules.contracts) || s.contractsLeft() < 0 {
		return fmt.Errorf("%d contracts, of which %d in the pool", contracts, s.contractsLeft())
	}
	got := items(&s.supply)
	for _, t := range items(&s.tokens) {
		if got = append(got, t.kind); t.holder != nobody && !s.onPitch.Has(t.holder) {
			return errors.New("a token is on a player who has left")
		}
	}
	return sameItems("cheating tokens", got, items(&s.rules.tokenPool))
}

// pitchConsistent works out afresh all that is kept up to date as players come, go and fall.
func pitchConsistent(s *state) error {
	fresh := state{position: s.position, rules: s.rules, cards: s.cards}
	var blood uint8
	var placed squad
	fresh.zones = [maxManagers]placeSet{}
	for open := s.open; open != 0; open = open.rest() {
		m := open.first()
		x := &fresh.matchups[m]
		placed |= x.players
		x.forces, x.stubbornness, x.presence = [maxManagers]int{}, [maxManagers]uint16{}, [maxManagers]uint16{}
		holders := [2]seat{noSeat, noSeat}
		if x.carrier != nobody && !x.players.Has(x.carrier) {
			return errors.New("the carrier is elsewhere")
		}
		for rest := x.players; rest != 0; rest = rest.Rest() {
			p := rest.First()
			pl := &fresh.players[p]
			blood += pl.blood
			pl.force, pl.hiddenTokens = 0, 0
			for i, t := range items(&s.tokens) {
				pl.hiddenTokens += uint8(kit.OneIf(t.holder == p && t.side == faceDown))
				x.tokens |= tokenSet(kit.OneIf(t.holder == p)) << i
			}
			fresh.reweigh(p)
			if zone := &holders[pl.place.zone()]; m != tournament {
				if *zone != noSeat && *zone != p.seat() || holders[1-pl.place.zone()] == p.seat() {
					return errors.New("a zone is shared, or a team is in both")
				}
				*zone = p.seat()
				fresh.zones[p.seat()] |= 1 << pl.place
			}
		}
		for who := range seat(maxManagers) {
			fresh.reweighTeam(x, who)
		}
	}
	if fresh.pitch != s.pitch || placed != s.onPitch || blood != s.bloodTaken || int(blood) > s.rules.bloodTokens {
		return errors.New("the pitch's totals are stale")
	}
	return nil
}

// Users may put any text on any card, so this gives every player abilities and skills that no real card combines.
func TestAnyMixOfCardTextPlays(t *testing.T) {
	scenario, err := sheet.BuiltIn("sudden-death")
	if err != nil {
		t.Fatal(err)
	}
	for round := range int64(12) {
		picks := sim.LuckOf(3, round).Stream(0)
		settings := []spec.Setting{{ID: "enchanted_balls", Value: "true"}, {ID: "players", Value: fmt.Sprint(2 + round%3)}}
		for _, row := range scenario.Rows(tablePlayers) {
			var text []string
			for _, phrase := range abilityWords.Phrases {
				if picks.Below(5) == 0 && phrase.Op != opBloodlust && phrase.Pattern != "dirty player" {
					text = append(text, phrase.Example)
				}
			}
			settings = append(settings, spec.Setting{ID: "player." + row.ID + ".abilities", Value: strings.Join(text, ";")},
				spec.Setting{ID: "player." + row.ID + ".downed_skills", Value: skillNames[picks.Below(5)] + " " + skillNames[picks.Below(5)]})
		}
		changed, err := scenario.With(settings...)
		if err != nil {
			t.Fatal(err)
		}
		r, err := compile(changed)
		if err != nil {
			t.Fatal(err)
		}
		for game := range int64(8) {
			playAndCheck(t, r, sim.LuckOf(uint64(round), game))
		}
	}
}

// playAndCheck plays at random but never passes early, and describes every move on the way.
func playAndCheck(t *testing.T, r sim.Rules, luck sim.Luck) {
	s, picks := r.NewState().(*state), luck.Stream(sim.BotPurpose(0))
	view, facts := sim.NewView(s), sim.NewFacts(r.Schema().Facts, false)
	for fact := range r.Schema().Facts {
		facts.SetWeight(sim.Fact(fact), int32(picks.Below(2000)-1000))
	}
	for turn, decisions := s.Start(luck, sim.NewRecorder(r.Schema(), false)), 0; !turn.Over(); decisions++ {
		together := view.WeighAll(turn.Moves, facts)
		view.Survey(facts)
		for i, m := range turn.Moves {
			if alone := view.Weigh(m, facts); alone != together[i] {
				t.Fatalf("luck %d: %q weighs %d alone, and %d with the others", luck, s.MoveText(m), alone, together[i])
			}
		}
		if err := pitchConsistent(s); err != nil {
			t.Fatalf("luck %d, decision %d: %v", luck, decisions, err)
		}
		turn = s.Apply(turn.Moves[picks.Below(len(turn.Moves)-kit.OneIf(s.pending.top().task() == chooseCommit))])
	}
	if err := conserved(s); err != nil {
		t.Fatalf("luck %d: %v", luck, err)
	}
}
