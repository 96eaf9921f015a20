package spec

import (
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// decodeText turns a file into text with plain line ends.
func decodeText(file string, data []byte) (string, error) {
	decoded, _, err := transform.Bytes(unicode.BOMOverride(unicode.UTF8.NewDecoder()), data)
	if err != nil {
		return "", Refuse(Where{File: file}, "this is not valid text; save the file as UTF-8")
	}
	text := strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(string(decoded))
	if bad := strings.IndexAny(text, "\x00"+string(utf8.RuneError)); bad >= 0 {
		return "", Refuse(Where{File: file, Line: 1 + strings.Count(text[:bad], "\n")},
			"this is not valid text; save the file as UTF-8")
	}
	return text, nil
}
