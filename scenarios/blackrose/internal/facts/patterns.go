package facts

import (
	"slices"

	"github.com/augur/augur/scenarios/blackrose/internal/content"
	"github.com/augur/augur/scenarios/blackrose/internal/play"
)

// pattern marks the effects that a forecast has a short way through. Most have none.
type pattern uint8

const (
	// singleCube picks a room in range and puts one cube of damage or instability there, as many ruined rooms do.
	singleCube pattern = iota + 1
	// placeless is one instruction that does the same wherever it is resolved.
	placeless
	// mayUse is the end of an Explore.
	mayUse
	// summoning picks a room and summons there, so the nearer to a foe the better.
	summoning
	// striking picks a room and then affects only the models in it.
	striking
	// melee does nothing but to models picked in the mover's own room, as the rest of a Punishment or a Charge.
	melee
)

// patternsOf gives that of the effect from each instruction on.
func patternsOf(code []instruction) []pattern {
	patterns := make([]pattern, len(code))
	for at := range code {
		in := &code[at]
		next, block, last := &code[in.Next], &code[in.Blocks[0]], in.Next == content.End
		rest, aimsAtRoom := withoutTarget(code, in.Next), in.Op == content.OpAim && in.Pick.Sort == content.ARoom
		switch {
		case aimsAtRoom && onlyRange(&in.Pick) && placesOneCube(next):
			patterns[at] = singleCube
		case aimsAtRoom && (next.Op == content.OpSummon ||
			next.Op == content.OpRepeat && code[next.Blocks[0]].Op == content.OpSummon):
			patterns[at] = summoning
		case aimsAtRoom && !last && rest == content.End:
			patterns[at] = striking
		case last && !in.Amount.Varies && slices.Contains(placelessOps, in.Op):
			patterns[at] = placeless
		case in.Blocks[play.Decline] == content.End && in.Op == content.OpMay && block.Op == content.OpUse &&
			!block.Again && block.Next == content.End:
			patterns[at] = mayUse
		case isMelee(code, program(at)):
			patterns[at] = melee
		}
	}
	return patterns
}

func isMelee(code []instruction, at program) bool {
	in := &code[at]
	if in.Op == content.OpMay {
		return in.Blocks[play.Decline] == content.End && isMelee(code, in.Blocks[play.Accept])
	}
	rest := withoutTarget(code, in.Next)
	return in.Op == content.OpAim && in.Pick.Sort == content.AModel && in.Pick.Range == 0 &&
		(rest == content.End || isMelee(code, rest))
}

var placelessOps = []content.Op{content.OpDraw, content.OpRecall, content.OpLook, content.OpSummon}

// withoutTarget skips the instructions that do nothing without a model to act on.
func withoutTarget(code []instruction, at program) program {
	for code[at].Op.ActsOnModels() || code[at].Op == content.OpAttack {
		at = code[at].Next
	}
	return at
}

func onlyRange(pick *content.Selector) bool {
	plain := content.Every(pick.Sort)
	plain.Range = pick.Range
	return *pick == plain
}

func placesOneCube(in *instruction) bool {
	return (in.Op == content.OpDamage || in.Op == content.OpInstability) && in.Next == content.End && in.Tags == 0 &&
		in.Amount.Base == 1 && !in.Amount.Varies
}
