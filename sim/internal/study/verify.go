package study

import (
	"bytes"
	"fmt"
	"slices"
	"strings"

	"github.com/augur/augur/sim/result"
)

const listedMismatches = 20

// Verification returns a verification of a stored result that has compared nothing yet.
func Verification(stored *result.Result) *result.Result {
	return &result.Result{Format: result.Format, Kind: result.VerifyKind, Seed: stored.Seed, Complete: true,
		Verification: &result.Verification{Mismatches: []result.Mismatch{}, StoredVersion: stored.Version,
			StoredCommand: stored.Command}}
}

// Verify compares the file of a stored result with the same command played again, value by value.
func Verify(stored *result.Result, file []byte, replayed *result.Result) (*result.Result, error) {
	r := Verification(stored)
	r.Games, r.Complete, r.Notice = replayed.Games, replayed.Complete, replayed.Notice
	if !replayed.Complete {
		return r, nil
	}
	var again bytes.Buffer
	if err := replayed.Encode(&again); err != nil {
		return nil, err
	}
	was, err := parseJSON(file)
	if err != nil {
		return nil, err
	}
	now, err := parseJSON(again.Bytes())
	if err != nil {
		return nil, err
	}
	var d jsonDiff
	d.compare("", []*jsonNode{was}, []*jsonNode{now})
	// A figure that changed says more than one that only one side has, or than a line of a replay.
	rank := func(m result.Mismatch) int {
		return 2*order(m.Stored == "" || m.Replayed == "") + order(!strings.HasSuffix(m.Path, "/value"))
	}
	slices.SortStableFunc(d.found, func(a, b result.Mismatch) int { return rank(a) - rank(b) })
	r.Mismatches = append(r.Mismatches, d.found[:min(len(d.found), listedMismatches)]...)
	r.Compared, r.Differing, r.Match = d.compared, len(d.found), len(d.found) == 0
	return r, nil
}

// VerifyReport adds to a verification a file that was found beside the result, and that should be as drawn.
func VerifyReport(v *result.Verification, name string, found, drawn []byte) {
	v.Reports, v.Compared = append(v.Reports, name), v.Compared+1
	if bytes.Equal(found, drawn) {
		return
	}
	m := result.Mismatch{Path: name, Stored: "another image"}
	if !strings.HasSuffix(name, ".png") {
		// Git may change line ends on the way to a reader.
		plain := strings.NewReplacer("\r\n", "\n")
		was, now := plain.Replace(string(found)), plain.Replace(string(drawn))
		if was == now {
			return
		}
		m = firstDifference(name, was, now)
	}
	if v.Match, v.Differing = false, v.Differing+1; len(v.Mismatches) < listedMismatches {
		v.Mismatches = append(v.Mismatches, m)
	}
}

// firstDifference shows two texts from the word in which they part.
func firstDifference(name, was, now string) result.Mismatch {
	at := 0
	for at < min(len(was), len(now)) && was[at] == now[at] {
		at++
	}
	at = strings.LastIndexAny(was[:at], "\n ,>") + 1
	excerpt := func(text string) string {
		line, _, _ := strings.Cut(text[at:], "\n")
		return fmt.Sprintf("%.40s", line)
	}
	return result.Mismatch{Path: fmt.Sprint(name, ":", 1+strings.Count(was[:at], "\n")), Stored: excerpt(was),
		Replayed: excerpt(now)}
}
