package policies

import (
	"math/bits"

	"github.com/augur/augur/sim"
)

const (
	// maxNodes bounds a bot's memory to a few megabytes, whatever its budget.
	maxNodes = 1 << 15
	// maxBranches is how many of the heuristic's best moves a node below the root may try.
	maxBranches = 7
	// curiosity weighs exploring against the rewards seen, in hundredths of a full reward.
	curiosity = 100
	// patience is how many visits a node spends for each further move that it may try, where luck blurs the rewards.
	patience = 24
)

// tree holds the decisions that imagined games have met. A node is found by the moves that led to it
// and what each seat saw on the way, so games share one only if the seats could not tell them apart.
// Where dice and cards make every game differ the tree stays shallow, and the heuristic plays on.
type tree struct {
	// slots is an open-addressed table of places in nodes, plus one.
	slots []int32
	nodes []node
	// path holds the branches that the current game has taken.
	path []step
}

type node struct {
	key      uint64
	visits   int32
	count    int32
	branches [maxBranches]branch
}

type branch struct {
	move   sim.Move
	visits int32
	// reward is the sum of the deciding seat's rewards, and appeal the heuristic's liking.
	reward int32
	appeal int32
}

type step struct {
	node   *node
	branch *branch
	seat   sim.Actor
}

func newTree(iterations int) tree {
	size := min(iterations, maxNodes)
	return tree{slots: make([]int32, 2<<bits.Len(uint(size))), nodes: make([]node, 0, size),
		path: make([]step, 0, min(size, 256))}
}

func (t *tree) clear() {
	clear(t.slots)
	t.nodes = t.nodes[:0]
}

// find returns the node of a key, which it adds if there is room.
func (t *tree) find(key uint64) *node {
	mask := uint64(len(t.slots) - 1)
	at := key & mask
	for ; t.slots[at] != 0; at = (at + 1) & mask {
		if n := &t.nodes[t.slots[at]-1]; n.key == key {
			return n
		}
	}
	if len(t.nodes) == cap(t.nodes) {
		return nil
	}
	t.nodes = append(t.nodes, node{key: key})
	t.slots[at] = int32(len(t.nodes))
	return &t.nodes[len(t.nodes)-1]
}

// open gives a new node its branches.
func (n *node) open(moves []sim.Move, options []option, scale *scale) {
	for i, o := range options {
		appeal := fullDislike - scale.dislike(options[0].score-o.score)
		n.branches[i] = branch{move: moves[o.index], appeal: int32(appeal)}
	}
	n.count = int32(len(options))
}

// choose picks among the first few branches by their mean reward plus a bonus for being liked and little tried.
func (n *node) choose(few int32) *branch {
	branches := n.branches[:min(n.count, few)]
	if n.visits == 0 || len(branches) == 1 {
		return &branches[0]
	}
	var rewards, appeals int64
	for i := range branches {
		rewards += int64(branches[i].reward)
		appeals += int64(branches[i].appeal)
	}
	// A branch starts as if it had once earned the node's mean.
	usual := rewards / int64(n.visits)
	bonus := curiosity * root(int64(n.visits)*fullReward*fullReward) / 100
	pick, best := 0, int64(-1)
	for i := range branches {
		b := &branches[i]
		if worth := (int64(b.reward) + usual + bonus*int64(b.appeal)/appeals) / int64(b.visits+1); worth > best {
			pick, best = i, worth
		}
	}
	return &branches[pick]
}
