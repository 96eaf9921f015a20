package spec

import (
	"strings"
	"unicode"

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

// DottedID is [ID] for each part of a dotted name. It keeps a *.
func DottedID(name string) string {
	parts := strings.Split(name, ".")
	for i, part := range parts {
		if parts[i] = ID(part); strings.Contains(part, "*") {
			parts[i] = patternID(part)
		}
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
