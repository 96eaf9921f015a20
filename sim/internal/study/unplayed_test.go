package study

import (
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"github.com/augur/augur/scenarios/battlelore"
	"github.com/augur/augur/scenarios/blackrose"
	"github.com/augur/augur/scenarios/novaaetas"
	"github.com/augur/augur/sim/result"
)

func gamesLab() *Lab {
	lab := toyLab(1)
	lab.Games, lab.NoExamples = append(lab.Games, blackrose.Game, battlelore.Game, novaaetas.Game), true
	return lab
}

func prepared(scenario string, set ...string) *Setup {
	return must(gamesLab().Prepare(result.Recipe{Scenario: scenario, Set: set}))
}

func fewGames(t *testing.T, scenario string, set ...string) *result.Result {
	return must(gamesLab().Run(t.Context(), prepared(scenario, set...), RunOptions{Games: 6}))
}

func nirvanaFile(t *testing.T, text string) string {
	path := filepath.Join(t.TempDir(), "mine.yaml")
	if err := os.WriteFile(path, []byte("extends: nirvana\n"+text), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func warns(r *result.Result, text string) bool {
	return strings.Contains(strings.Join(r.Warnings, "\n"), text)
}

func TestAnAvatarsHealthTakesEffectHoweverItIsGiven(t *testing.T) {
	want := fewGames(t, "nirvana", "avatar.health=2").Stats
	if reflect.DeepEqual(want, fewGames(t, "nirvana").Stats) {
		t.Fatal("Health changes nothing")
	}
	overriding := nirvanaFile(t, "set:\n  avatar.health: 20\n")
	extending := filepath.Join(filepath.Dir(overriding), "later.yaml")
	if err := os.WriteFile(extending, []byte("extends: mine.yaml\nset:\n  avatar.devi.health: 2\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	for way, r := range map[string]*result.Result{
		"a cell":                   fewGames(t, "nirvana", "avatar.devi.health=2"),
		"a cell beside 0":          fewGames(t, "nirvana", "avatar.health=0", "avatar.devi.health=2"),
		"a cell in a file":         fewGames(t, nirvanaFile(t, "set:\n  avatar.devi.health: 2\n")),
		"a row":                    fewGames(t, nirvanaFile(t, "add:\n  avatars:\n    - {id: devi, health: 2}\n")),
		"a cell over a file's own": fewGames(t, overriding, "avatar.devi.health=2"),
		"a cell in a later file":   fewGames(t, extending),
	} {
		for i, stat := range want {
			if !reflect.DeepEqual(stat.Value.Sums, r.Stats[i].Value.Sums) {
				t.Errorf("as %s, %s differs", way, stat.ID)
				break
			}
		}
		if played, _ := r.Scenario.Params.Get("avatar.health"); played.Value != 2.0 || len(r.Warnings) > 0 {
			t.Errorf("as %s, the result says %v and warns %q", way, played.Value, r.Warnings)
		}
	}
	if entry := must(prepared("nirvana", "avatar=hastur").Scenario.Lookup("avatar.health")); entry.Value.Int() != 13 {
		t.Errorf("Hastur has %s Health in Nirvana", entry.Value)
	}
}

func TestASmallOpeningDrawIsPlayed(t *testing.T) {
	two, four := fewGames(t, "battlelore", "commands.opening_draw=2"), fewGames(t, "battlelore", "commands.opening_draw=4")
	if reflect.DeepEqual(two.Stats, four.Stats) || len(two.Warnings) > 0 {
		t.Errorf("a draw of 2 plays as one of 4, or warns %q", two.Warnings)
	}
}

func TestAFlagThatWouldNotBePlayedIsRefused(t *testing.T) {
	for want, recipe := range map[string]result.Recipe{
		"since avatar.health is 9": {Scenario: "nirvana", Set: []string{"avatar.health=9", "avatar.devi.health=5"}},
		"the 5 of commands.hand":   {Scenario: "battlelore", Set: []string{"commands.opening_draw=2", "commands.hand=5"}},
		"the party lists only 2":   {Scenario: "nova-aetas", Set: []string{"party=sofia,valerio", "players=3"}},
	} {
		if _, err := gamesLab().Prepare(recipe); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%v: %v", recipe.Set, err)
		}
	}
	for want, vary := range map[string][]string{
		"vary avatar.devi.strength": {"avatar.strength=0..2"},
		"are the same value":        {"avatar.devi.health=5,6", "avatar.health=7,8"},
	} {
		if _, err := parseGrid("--vary", vary, prepared("nirvana").Scenario); err == nil ||
			!strings.Contains(err.Error(), want) {
			t.Errorf("%v: %v", vary, err)
		}
	}
}

func TestOtherValuesThatAreNotPlayedAreNamed(t *testing.T) {
	for want, r := range map[string]*result.Result{
		"mine.yaml:4: avatar.devi.health: 5 is not played": fewGames(t,
			nirvanaFile(t, "set:\n  avatar.health: 9\n  avatar.devi.health: 5\n")),
		"set avatar.devi.strength=0":        fewGames(t, "nirvana", "avatar.strength=0"),
		"avatar.odin.health is not in play": fewGames(t, "nirvana", "avatar.odin.health=3"),
		"blight.markers is not in play":     fewGames(t, "battlelore", "blight.markers=1"),
	} {
		if !warns(r, want) {
			t.Errorf("%q is not among %q", want, r.Warnings)
		}
	}
}

func TestChangeIsMeasuredFromTheValueThatIsPlayed(t *testing.T) {
	g := must(parseGrid("--vary", []string{"avatar.health=8..16"}, prepared("black-rose/core").Scenario))
	if changes := g.changes(); changes[12-8] != 0 || changes[0] != 5e8 {
		t.Errorf("the changes are %v", changes)
	}
}

func TestAComparisonSaysWhenAChangeAltersNoGame(t *testing.T) {
	compared := func(with, priceIn string) *result.Result {
		options := CompareOptions{Games: 2000, PriceIn: priceIn, PriceBy: "win.seat.1"}
		return must(toyLab(1).Compare(t.Context(), toyWith(), toyWith(with), options))
	}
	if r := compared("inert=4", "coins"); !r.Unaltered || !warns(r, altersNoGame) || r.Price.Value != 0 ||
		strings.Contains(said(r), "noise") {
		t.Errorf("warns %q and says %s", r.Warnings, said(r))
	}
	if r := compared("coins=1", ""); r.Unaltered || len(r.Warnings) > 0 {
		t.Errorf("a small change warns %q", r.Warnings)
	}
	if r := compared("coins=5", "inert"); r.Price.Value.Known() || !warns(r, "Varying inert alters no game") {
		t.Errorf("the price is %v, with the warnings %q", r.Price.Value, r.Warnings)
	}
}

func TestAPriceNeverPlaysAPlaceholder(t *testing.T) {
	base := prepared("nirvana")
	p := must(gamesLab().newPricer(base, base, CompareOptions{PriceIn: "avatar.health", PriceBy: "win.rose"}))
	if p.param.Value.Int() != 10 || p.param.Type.Min != 1 {
		t.Errorf("it starts at %s and goes down to %d", p.param.Value, p.param.Type.Min)
	}
}
