package study

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/augur/augur/sim/result"
)

const listedMismatches = 20

// Verify compares a stored result with the same command played again, value by value.
func Verify(stored, replayed *result.Result) (*result.Result, error) {
	r := &result.Result{Format: result.Format, Kind: result.VerifyKind, Seed: stored.Seed, Games: replayed.Games,
		Complete: replayed.Complete, Notice: replayed.Notice}
	r.Verification = &result.Verification{Mismatches: []result.Mismatch{}, StoredVersion: stored.Version, StoredCommand: stored.Command}
	if !replayed.Complete {
		return r, nil
	}
	was, err := leaves(stored)
	if err != nil {
		return nil, err
	}
	now, err := leaves(replayed)
	if err != nil {
		return nil, err
	}
	both := maps.Clone(was)
	maps.Copy(both, now)
	// A figure that changed says more than one that only one side has, or than a line of a replay.
	rank := func(path string) int {
		return 2*order(was[path] == "" || now[path] == "") + order(!strings.HasSuffix(path, "/value"))
	}
	differing := slices.DeleteFunc(slices.Sorted(maps.Keys(both)), func(path string) bool { return was[path] == now[path] })
	slices.SortStableFunc(differing, func(a, b string) int { return rank(a) - rank(b) })
	for _, path := range differing[:min(len(differing), listedMismatches)] {
		r.Mismatches = append(r.Mismatches, result.Mismatch{Path: path, Stored: was[path], Replayed: now[path]})
	}
	r.Compared, r.Differing, r.Match = len(both), len(differing), len(differing) == 0
	return r, nil
}

// leaves returns every value of a result by its path, except the versions that wrote it.
func leaves(r *result.Result) (map[string]string, error) {
	var text strings.Builder
	if err := r.Encode(&text); err != nil {
		return nil, err
	}
	decoder := json.NewDecoder(strings.NewReader(text.String()))
	decoder.UseNumber()
	var tree any
	if err := decoder.Decode(&tree); err != nil {
		return nil, err
	}
	found := map[string]string{}
	var walk func(path string, node any)
	walk = func(path string, node any) {
		switch node := node.(type) {
		case map[string]any:
			if node["format"] != nil && node["kind"] != nil {
				delete(node, "version")
			}
			for key, member := range node {
				walk(path+"/"+key, member)
			}
		case []any:
			for i, item := range node {
				walk(fmt.Sprint(path, "/", i), item)
			}
		default:
			found[path] = fmt.Sprint(node)
		}
	}
	walk("", tree)
	return found, nil
}
