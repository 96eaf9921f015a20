package blackrose

// shape marks the programs that a forecast has a short way through. Most have none.
type shape uint8

const (
	// singleCube picks a room in range and puts one cube of damage or instability there, as many ruined rooms do.
	singleCube shape = iota + 1
	// placeless is one step that does the same wherever it is resolved.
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

// shapeUp fills in what an instruction knows of those after it.
func (in *instruction) shapeUp(code []instruction) {
	then, block := &code[in.next], &code[in.blocks[0]]
	for in.unaimed = in.next; code[in.unaimed].op >= firstModelOp || code[in.unaimed].op == opAttack; {
		in.unaimed = code[in.unaimed].next
	}
	switch aimsAtRoom := in.op == opAim && in.pick.sort == aRoom; {
	case aimsAtRoom && in.pick.plain() && (then.op == opDamage || then.op == opInstability) &&
		then.next == 0 && then.tags == 0 && then.amount.base == 1 && then.amount.count == noQuantity:
		in.shape = singleCube
	case aimsAtRoom && (then.op == opSummon || then.op == opRepeat && code[then.blocks[0]].op == opSummon):
		in.shape = summoning
	case aimsAtRoom && in.next != 0 && in.unaimed == 0:
		in.shape = striking
	case in.next == 0 && in.amount.count == noQuantity && (in.op == opDraw || in.op == opRecall || in.op == opLook || in.op == opSummon):
		in.shape = placeless
	case in.op == opMay && in.next == 0 && block.op == opUse && !block.option && block.next == 0:
		in.shape = mayUse
	case in.op == opAim && in.pick.sort == aModel && in.pick.row == 0 && (in.unaimed == 0 || code[in.unaimed].shape == melee),
		in.op == opMay && in.next == 0 && block.shape == melee:
		in.shape = melee
	}
}

// plain reports whether a selector asks only for a sort and a range.
func (p *selector) plain() bool {
	return p.filters == 0 && p.family == noFamily && p.colours == 0 && p.kind == anyKind && p.near == anywhere
}
