package spec

import (
	"regexp"
	"slices"
	"strings"

	yamltoken "github.com/goccy/go-yaml/token"
)

// textKeys are the keys, or the last parts of dotted ones, that hold a user's own words.
var textKeys = []string{"id", "name", "title", "author", "commentary", "cite", "note", "notes", "comment", "comments",
	"remark", "remarks"}

var (
	// These match what follows a #.
	numberAfterHash = regexp.MustCompile(`^\d`)
	wordsAfterHash  = regexp.MustCompile(`^(\S| \d| of\b)`)
	fileAfterHash   = regexp.MustCompile(`(?i)^\S+\.(ya?ml|csv|tsv|xlsx)\s*$`)
	sentenceEnd     = regexp.MustCompile(`[.!?]$`)
)

// checkComments refuses each comment that may be the rest of the value before it, as in "title: Seat #1 wins".
func checkComments(file, text string, tokens yamltoken.Tokens) error {
	var problems Problems
	lines := strings.Split(text, "\n")
	for _, comment := range tokens {
		if comment.Type != yamltoken.CommentType || comment.Position.Line < 1 || comment.Position.Line > len(lines) {
			continue
		}
		key, value := unquotedPair(comment.Prev)
		before, found := strings.CutSuffix(strings.TrimRight(lines[comment.Position.Line-1], " \t"),
			"#"+strings.TrimRight(comment.Value, " \t"))
		if key != nil && found && cutsShort(key, value, before, comment.Value) {
			problems.Add(Where{file, comment.Position.Line, key.Value},
				`YAML takes %.40q for a comment; put the whole value in quotes to keep it, `+
					`or start a comment with two spaces and "# "`,
				"#"+comment.Value)
		}
	}
	return problems.Err()
}

// unquotedPair returns the key and the value that end at a token, if the value is empty or plain text.
func unquotedPair(last *yamltoken.Token) (key *yamltoken.Token, value string) {
	if last != nil && last.Indicator == yamltoken.NotIndicator {
		last, value = last.Prev, last.Value
	}
	if last == nil || last.Type != yamltoken.MappingValueType {
		return nil, ""
	}
	return last.Prev, value
}

// cutsShort judges a comment by its key and by what stands before and after the # on its line.
func cutsShort(key *yamltoken.Token, value, before, after string) bool {
	id := DottedID(key.Value)
	id = id[strings.LastIndex(id, ".")+1:]
	setApart := strings.HasSuffix(before, "  ") || strings.HasSuffix(before, "\t")
	switch {
	case strings.TrimSpace(before) == "":
		// A long text may be wrapped just before its "#1".
		return slices.Contains(textKeys, id) && len(before) >= key.Position.Column && numberAfterHash.MatchString(after)
	case !slices.Contains(textKeys, id):
		return !setApart && fileAfterHash.MatchString(after)
	case setApart:
		return numberAfterHash.MatchString(after)
	}
	midSentence := id == "commentary" && value != "" && !sentenceEnd.MatchString(value)
	return midSentence || wordsAfterHash.MatchString(after)
}
