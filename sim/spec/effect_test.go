package spec

import (
	"strings"
	"testing"
)

func parseEffect(text string) (Value, error) {
	return EffectIn(testVocabulary).parse(text, func(string) []string { return []string{"ogre", "wraith"} })
}

func TestEffectsAreReadIntoSteps(t *testing.T) {
	v, err := parseEffect("Hit 2, pierce;; if HURT(summon any;hit 1 range 3)")
	if err != nil {
		t.Fatal(err)
	}
	hit, inner := v.Steps()[0], v.Steps()[1].Block("then")
	if v.String() != "hit 2 pierce; if hurt (summon any; hit 1 range 3)" || hit.Int("n") != 2 || !hit.Has("pierce") ||
		hit.IntOr("r", 1) != 1 ||
		inner[0].Op != opSummon || inner[0].Int("unit") != -1 || inner[1].Int("r") != 3 || inner[1].Has("pierce") {
		t.Errorf("got %q: %+v", v, v.Steps())
	}
}

func TestBadEffectsSayWhatWasWanted(t *testing.T) {
	for text, want := range map[string]string{
		"hti 2":                         `did you mean "hit"?`,
		"hit 12":                        "not a whole number from 1 to 9",
		"hit 2 peirce":                  `did you mean "pierce"?`,
		"summon ogre hit 1":             "put a semicolon between steps",
		"if hurt hit 1":                 "steps in parentheses",
		"if hurt (hit 1":                "do not pair up",
		strings.Repeat("if hurt (", 50): "nest more than",
		strings.Repeat("hit 1;", 500):   "the limit is 2000",
	} {
		_, err := parseEffect(text)
		wantError(t, err, want)
	}
}

func FuzzEffect(f *testing.F) {
	for _, phrase := range testVocabulary.Phrases {
		f.Add(phrase.Example)
	}
	f.Fuzz(func(t *testing.T, text string) {
		v, err := parseEffect(text)
		if err != nil || len(v.String()) > maxValueBytes {
			return
		}
		if again, err := parseEffect(v.String()); err != nil || again.String() != v.String() {
			t.Errorf("%q is spelled %q, which reads as %q (%v)", text, v, again, err)
		}
	})
}
