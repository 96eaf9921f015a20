package spec

import (
	"fmt"
	"slices"
	"strings"

	"github.com/xrash/smetrics"
)

// longestCompared keeps the search for a near name quick however long the input is.
const longestCompared = 80

// nearestName returns the valid name that is most like a mistyped one, or "" if none is near it.
func nearestName(typed string, valid []string) string {
	plain := strings.NewReplacer(" ", "_", "-", "_")
	typed = plain.Replace(strings.ToLower(typed[:min(len(typed), longestCompared)]))
	nearest, least := "", 0
	for _, name := range valid {
		if distance, near := likeness(typed, plain.Replace(strings.ToLower(name))); near &&
			(nearest == "" || distance < least) {
			nearest, least = name, distance
		}
	}
	return nearest
}

// likeness returns a distance in half slips, and whether it is small for names of that length. A name is also near
// one that holds it as a word, or that it begins.
func likeness(typed, name string) (distance int, near bool) {
	slips := smetrics.WagnerFischer(typed, name, 1, 1, 1)
	if slips == 2 && slices.Equal(slices.Sorted(slices.Values([]byte(typed))), slices.Sorted(slices.Values([]byte(name)))) {
		slips = 1
	}
	// What two dotted names share before the last dot makes their ends no more alike.
	shared := 0
	for i := 0; i < min(len(typed), len(name)) && typed[i] == name[i]; i++ {
		if typed[i] == '.' {
			shared = i + 1
		}
	}
	length := max(len(strings.TrimLeft(typed[shared:], "_")), len(strings.TrimLeft(name[shared:], "_")))
	near = slips == 0 || slips == 1 && length >= 3 || slips == 2 && length >= 7 || slips == 3 && length >= 12
	words := func(text string) string { return "_" + ID(text) + "_" }
	if near && slips < 2 || min(len(ID(typed)), len(ID(name))) < 3 {
		return 2 * slips, near
	}
	if strings.Contains(words(name), strings.TrimSuffix(words(typed), "_")) ||
		!strings.Contains(typed, ".") && strings.Contains(words(typed), words(name)) {
		return 3, true
	}
	return 2 * slips, near
}

// didYouMean words a suggestion to follow a cause, or just ends the sentence if there is none.
func didYouMean(name string) string {
	if name == "" {
		return "."
	}
	return fmt.Sprintf("; did you mean %q?", name)
}

// listed spells out names, or the first of many.
func listed(names []string) string {
	const most = 24
	if len(names) > most {
		return fmt.Sprintf("%s and %d more", strings.Join(names[:most/2], ", "), len(names)-most/2)
	}
	return strings.Join(names, ", ")
}

// Unknown words the cause and remedy for a name that is not valid: what it should have been, the nearest valid name
// if one is near, and the valid ones if they are few or none is near.
func Unknown(what, typed string, valid []string) string {
	const few = 10
	cause := fmt.Sprintf("unknown %s %.80q", what, typed)
	if len(valid) == 0 {
		return cause + "; there are none here"
	}
	nearest := nearestName(typed, valid)
	if cause += didYouMean(nearest); nearest == "" || len(valid) > 1 && len(valid) <= few {
		cause += " Valid: " + listed(valid)
	}
	return cause
}
