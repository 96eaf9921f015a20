package spec

import (
	"fmt"
	"strings"
	"unicode"

	"github.com/xrash/smetrics"
	"golang.org/x/text/unicode/norm"
)

// ID turns a name as people type it into snake_case: "Kha'al" gives "khaal", "Wood Elves" "wood_elves".
func ID(name string) string {
	var id strings.Builder
	id.Grow(len(name))
	gap := false
	for _, r := range norm.NFD.String(name) {
		switch {
		case unicode.IsLetter(r) || unicode.IsDigit(r):
			if gap && id.Len() > 0 {
				id.WriteByte('_')
			}
			id.WriteRune(unicode.ToLower(r))
			gap = false
		case r != '\'' && r != '’' && !unicode.IsMark(r):
			gap = true
		}
	}
	return id.String()
}

// DottedID is [ID] for each part of a dotted name.
func DottedID(name string) string {
	parts := strings.Split(name, ".")
	for i, part := range parts {
		parts[i] = ID(part)
	}
	return strings.Join(parts, ".")
}

// Title turns an id into a name: "wood_elves" gives "Wood Elves".
func Title(id string) string {
	words := strings.Fields(strings.ReplaceAll(id, "_", " "))
	for i, word := range words {
		letters := []rune(word)
		letters[0] = unicode.ToUpper(letters[0])
		words[i] = string(letters)
	}
	return strings.Join(words, " ")
}

// longestCompared keeps the search for a near name quick however long the input is.
const longestCompared = 80

// nearestName returns the valid name that is most like a mistyped one.
func nearestName(typed string, valid []string) string {
	typed = strings.ToLower(typed[:min(len(typed), longestCompared)])
	nearest, least := "", 0
	for _, name := range valid {
		lower := strings.ToLower(name)
		distance := smetrics.WagnerFischer(typed, lower, 2, 2, 3)
		if len(typed) > 2 && strings.Contains(lower, typed) {
			distance = min(distance, 3)
		}
		if nearest == "" || distance < least {
			nearest, least = name, distance
		}
	}
	return nearest
}

// mostListed is the most valid names that a message spells out.
const mostListed = 10

// Unknown words the cause and remedy for a name that is not valid: what it should have been, the nearest
// valid name and, if there are few, all of them.
func Unknown(what, typed string, valid []string) string {
	cause := fmt.Sprintf("unknown %s %.80q", what, typed)
	if len(valid) == 0 {
		return cause + "; there are none here"
	}
	cause += fmt.Sprintf("; did you mean %q?", nearestName(typed, valid))
	if len(valid) > 1 && len(valid) <= mostListed {
		cause += " Valid: " + strings.Join(valid, ", ")
	}
	return cause
}
