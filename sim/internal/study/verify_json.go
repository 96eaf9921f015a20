package study

import (
	"bytes"
	"encoding/json"
	"fmt"
	"maps"
	"math/big"
	"slices"
	"strconv"
	"strings"

	"github.com/augur/augur/sim/result"
)

// jsonNode is a value as its file spells it. Decoding into a struct would match keys in any letter case,
// let the last of two win and drop unknown ones, and so hide what other programs read.
type jsonNode struct {
	// token is a scalar, or the bracket that opens the members.
	token json.Token
	// members holds every value of each key. The keys of an array are its indexes.
	members map[string][]*jsonNode
}

func parseJSON(data []byte) (*jsonNode, error) {
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.UseNumber()
	return readJSON(decoder)
}

func readJSON(decoder *json.Decoder) (*jsonNode, error) {
	token, err := decoder.Token()
	n := &jsonNode{token: token}
	if _, opens := token.(json.Delim); err != nil || !opens {
		return n, err
	}
	n.members = map[string][]*jsonNode{}
	for decoder.More() {
		var key json.Token = strconv.Itoa(len(n.members))
		if token == json.Delim('{') {
			if key, err = decoder.Token(); err != nil {
				return nil, err
			}
		}
		member, err := readJSON(decoder)
		if err != nil {
			return nil, err
		}
		n.members[key.(string)] = append(n.members[key.(string)], member)
	}
	_, err = decoder.Token()
	return n, err
}

func (n *jsonNode) String() string {
	switch token := n.token.(type) {
	case nil:
		return "null"
	case string:
		return fmt.Sprintf("%.200q", token)
	case json.Delim:
		return map[json.Delim]string{'{': "{…}", '[': "[…]"}[token]
	default:
		return fmt.Sprintf("%.200s", fmt.Sprint(token))
	}
}

// like compares two tokens. Numbers go by value, since a program that only reformats a file may respell them.
func (n *jsonNode) like(other *jsonNode) bool {
	if n.token == other.token {
		return true
	}
	a, isNumber := n.token.(json.Number)
	b, bothNumbers := other.token.(json.Number)
	// Exact arithmetic on 1e999999 would be slow.
	roughA, errA := a.Float64()
	roughB, errB := b.Float64()
	if !isNumber || !bothNumbers || errA != nil || errB != nil || roughA != roughB {
		return false
	}
	if roughA == 0 {
		return true
	}
	x, okA := new(big.Rat).SetString(a.String())
	y, okB := new(big.Rat).SetString(b.String())
	return okA && okB && x.Cmp(y) == 0
}

// jsonDiff collects the values in which two results differ, apart from the builds that wrote them.
type jsonDiff struct {
	compared int
	found    []result.Mismatch
}

func (d *jsonDiff) compare(path string, stored, replayed []*jsonNode) {
	alike := len(stored) == 1 && len(replayed) == 1 && stored[0].like(replayed[0])
	if !alike {
		d.found = append(d.found, result.Mismatch{Path: path, Stored: spell(stored), Replayed: spell(replayed)})
	}
	if !alike || stored[0].members == nil {
		d.compared++
		return
	}
	was, now := stored[0].members, replayed[0].members
	isResult := now["format"] != nil && now["kind"] != nil
	both := maps.Clone(was)
	maps.Copy(both, now)
	for _, key := range slices.Sorted(maps.Keys(both)) {
		if namesBuild := isResult && (key == "version" || key == "edition"); !namesBuild || len(was[key]) > 1 {
			d.compare(path+"/"+key, was[key], now[key])
		}
	}
}

func spell(values []*jsonNode) string {
	var texts []string
	for _, value := range values[:min(len(values), 3)] {
		texts = append(texts, value.String())
	}
	return strings.Join(texts, ", then ")
}
