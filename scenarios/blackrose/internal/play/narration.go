package play

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/augur/augur/scenarios/blackrose/internal/board"
	"github.com/augur/augur/scenarios/blackrose/internal/content"
	"github.com/augur/augur/sim"
)

func (g *Game) actorName(a sim.Actor) string { return g.stats.schema.Side(a).Label }

func (g *Game) modelName(m ModelID) string {
	switch {
	case m == g.AvatarModel && g.Avatar != nil:
		return g.avatarCard().Name
	case m.IsMage():
		return g.actorName(sim.Actor(m))
	case !g.InPlay.Has(m):
		return "nothing"
	case m >= firstAttached || m == Servant:
		return g.evocationName(m)
	}
	return g.actorName(g.OwnerOf(m)) + "'s " + g.evocationName(m)
}

// evocationName numbers one whose owner has another of its kind.
func (g *Game) evocationName(m ModelID) string {
	for other := range g.EvocationsOf(g.OwnerOf(m)).All {
		if other != m && g.Models[other].Kind == g.Models[m].Kind {
			return fmt.Sprint(g.CardOf(m).Name, " ", m.Number())
		}
	}
	return g.CardOf(m).Name
}

var slotNames = [SpellSlots]string{"the Quick slot", "slot I", "slot II", "slot III"}

// slotName names a spell on a mage's sheet, with its slot if another is just like it.
func (g *Game) slotName(slots *[SpellSlots]Slot, i uint8) string {
	for other, slot := range slots {
		if uint8(other) != i && slot == slots[i] {
			return g.sideName(slot) + " from " + slotNames[i]
		}
	}
	return g.sideName(slots[i])
}

// ownName names a model in a move of an actor, who need not be named again as its owner.
func (g *Game) ownName(a sim.Actor, m ModelID) string {
	return strings.TrimPrefix(g.modelName(m), g.actorName(a)+"'s ")
}

func (g *Game) placeName(place board.Place) string {
	if !place.IsRoom() {
		return "the Cell"
	}
	return g.RoomCard(place).Name
}

func (g *Game) sideName(slot Slot) string {
	return g.Spells[slot.Card].Name + " (" + content.SideNames[slot.Side] + ")"
}

func (g *Game) tokenText(a sim.Actor) string {
	var parts []string
	list := func(name string, n uint8) {
		if n > 0 {
			parts = append(parts, fmt.Sprint(name, " ", n))
		}
	}
	mage := &g.Mages[a]
	list("Yellow Brand", mage.Brand)
	list("Duality", mage.Duality)
	list("Champion Tokens", mage.ChampionTokens)
	list("locked cubes", mage.LockedCubes)
	list("cubes on the Avatar", mage.CubesOnAvatar)
	return cmp.Or(strings.Join(parts, ", "), "no tokens")
}

// MoveText says what a legal move does.
func (g *Game) MoveText(move sim.Move) string {
	text := g.moveText(g.Seat, Unpack(move))
	if g.Steps.Top().Actor == g.Rose {
		return text + ", for the Rose"
	}
	return text
}

var passTexts = map[StepKind]string{StepActivation: "ends the activation", stepSpring: "springs nothing",
	StepPrepare: "leaves the slot empty", StepDropQuest: "keeps their Quests", stepFeralMagic: "draws as usual",
	stepReturnSpell: "returns no spell to the Library", stepSummon: "replaces no evocation"}

func (g *Game) moveText(a sim.Actor, move Move) string {
	step, slots := g.Steps.Top(), &g.Mages[a].Slots
	op := g.Code[step.Effect].Op
	sends := op == content.OpChase || op == content.OpGo
	switch move.Kind {
	case MovePass:
		return cmp.Or(passTexts[step.Kind], "passes")
	case MoveCast, MoveArm:
		slot := slots[move.Slot()]
		if g.Face(slot).Type.IsArmed() {
			return "arms " + g.slotName(slots, move.Slot())
		}
		return "casts " + g.slotName(slots, move.Slot()) + g.openingText(g.Face(slot).Effect, move.Opening())
	case MoveAct:
		return "takes the action " + g.Actions[move.Row()].Name +
			g.openingText(g.ActionEffect(a, move.Row()), move.Opening())
	case MoveMomentum:
		return "discards " + g.slotName(slots, move.Slot()) + " for Momentum"
	case MoveSpring:
		return "springs " + g.slotName(slots, move.Slot())
	case MoveAimModel:
		if sends {
			return "sends " + g.modelName(step.Self) + " after " + g.modelName(move.Model())
		}
		return "targets " + g.modelName(move.Model())
	case MoveAimRoom:
		if sends {
			return "sends " + g.modelName(step.Self) + " towards " + g.placeName(move.Room())
		}
		return "picks " + g.placeName(move.Room())
	case MoveStrike:
		return "has " + g.ownName(a, step.Self) + " go for " + g.modelName(move.Model())
	case MoveReplace:
		return "replaces " + g.modelName(move.Model())
	case MoveWalk:
		if op == content.OpPush {
			return g.walkText(a, step.Queue.First(), move.Room())
		}
		return g.walkText(a, step.Self, move.Room())
	case MoveStep:
		if step.Self == ModelID(a) {
			return "goes through " + g.placeName(move.Room())
		}
		return "takes " + g.ownName(a, step.Self) + " through " + g.placeName(move.Room())
	case MoveOption:
		return g.optionText(step, move.Option())
	}
	return g.cardMoveText(move)
}

func (g *Game) cardMoveText(move Move) string {
	switch row := move.Row(); move.Kind {
	case MoveLay:
		return "lays " + g.sideName(move.Laid())
	case MoveDeck:
		return "draws from the " + g.Schools[row].Name + " deck"
	case MoveTake:
		return "takes " + g.Spells[row].Name
	case MoveToTop:
		return "puts " + g.Spells[row].Name + " on top of the Grimoire"
	case MoveDiscard:
		return "discards " + g.Spells[row].Name
	case MoveReturn:
		return "gives up " + g.Spells[row].Name
	case MoveSolve:
		return "solves " + g.Quests[row].Name
	case MoveKeepQuest:
		return "keeps the Quest " + g.Quests[row].Name
	case MoveFinishQuest:
		return "picks the Quest " + g.Quests[row].Name
	case MoveDropQuest:
		return "drops the Quest " + g.Quests[row].Name
	case MoveCube:
		return "takes a cube of " + g.actorName(move.Colour())
	case MoveSummon:
		return "summons " + g.Evocations[row].Name
	case MoveJinx:
		return "assigns " + g.Jinxes[row].Name
	case MoveUnjinx:
		return "discards " + g.Jinxes[row].Name
	case MoveUpgrade:
		return "assigns " + g.Upgrades[row].Name
	case MoveStrip:
		return "discards " + g.Upgrades[row].Name
	case MoveEventSlot:
		return fmt.Sprintf("puts %s in Event slot %d", g.Events[g.Steps.Top().Row].Name, move.Slot()+1)
	case MoveDiscardEvent:
		return fmt.Sprintf("discards the Event %s from slot %d", g.Events[g.EventBoard[move.Slot()]-1].Name, move.Slot()+1)
	case MoveStarter:
		return fmt.Sprintf("takes starting Grimoire %c", 'A'+move.Option())
	case MoveDuality:
		return fmt.Sprintf("holds %d Duality Tokens", move.Option())
	case MoveReward:
		return "takes the reward of " + g.ChainQuests[row].Name
	case MoveTrophy:
		return "takes a Trophy of " + g.actorName(move.Colour())
	}
	return "shuffles the Memories into the Grimoire"
}

func (g *Game) openingText(effect content.Program, opening Opening) string {
	switch in := &g.Code[effect]; {
	case opening == NoOpening:
		return ""
	case in.Op == content.OpWalk:
		return " to " + g.placeName(board.Place(opening.Target()))
	case in.Pick.Sort == content.ARoom:
		return " at " + g.placeName(board.Place(opening.Target()))
	}
	return " at " + g.modelName(ModelID(opening.Target()))
}

func (g *Game) walkText(a sim.Actor, mover ModelID, to board.Place) string {
	switch stays, inPerson := g.Models[mover].Place == to, mover == ModelID(a) && a != g.Rose; {
	case stays && inPerson:
		return "stays in " + g.placeName(to)
	case stays:
		return "leaves " + g.ownName(a, mover) + " in " + g.placeName(to)
	case inPerson:
		return "moves to " + g.placeName(to)
	}
	return "moves " + g.ownName(a, mover) + " to " + g.placeName(to)
}

func (g *Game) optionText(step *Step, option uint8) string {
	switch in := &g.Code[step.Effect]; {
	case in.Op == content.OpUpTo:
		return fmt.Sprintf("picks %d as the option for %s", option, g.Text.CardAt(step.Effect).Name)
	case in.Op != content.OpMay:
		return fmt.Sprintf("picks option %d%s", option+1, g.branchText(step, in.Blocks[option]))
	case option == Accept:
		return "takes the option" + g.branchText(step, in.Blocks[Accept])
	default:
		return "declines the option" + g.branchText(step, in.Blocks[Accept])
	}
}

// tellText reads a spell or a Command out in a replay, as it takes effect.
func (g *Game) tellText(effect content.Program) {
	if g.rec.Narrating() && effect != content.End {
		g.Text.Tell(g.rec, g.Text.CardAt(effect).ID, effect)
	}
}

// branchText says what a branch of the pending choice does, briefly for a card of the game's own.
func (g *Game) branchText(step *Step, branch content.Program) string {
	var words []string
	for at := branch; at != content.End && at != g.Code[step.Effect].Next; at = g.Code[at].Next {
		in := &g.Code[at]
		if in.Typed {
			words = append(words, g.Text.ReadStep(at))
			continue
		}
		inner := at
		for in.Op == content.OpRepeat || in.Op == content.OpPay {
			inner, in = in.Blocks[0], &g.Code[in.Blocks[0]]
		}
		if in.Op.Steers() {
			continue
		}
		word, _, _ := strings.Cut(g.Text.Written(inner).String(), " ")
		counted := g.Text.Written(inner).Has("n")
		switch room := g.RoomOf(&step.Scope); {
		case in.Op == content.OpUse && len(words) == 0 && room.IsRoom():
			word = "activate " + g.placeName(room)
		case in.Op == content.OpSummon && in.Word >= 0:
			word += " " + g.Evocations[in.Word].Name
		case counted:
			word += fmt.Sprint(" ", g.amount(&step.Scope, &in.Amount))
		}
		words = append(words, strings.ReplaceAll(word, "_", " "))
	}
	if words == nil {
		return ""
	}
	return " (" + strings.Join(words, ", ") + ")"
}

// sayForced tells of a move that had no alternative, unless it was to do nothing.
func (g *Game) sayForced(a sim.Actor, move Move) {
	if move.Kind != MovePass && move.Kind != MoveOption && move.Kind != MoveCube {
		g.rec.Say("forced", "%s %s", g.actorName(a), g.moveText(a, move))
	}
}

func (g *Game) sayTable() {
	for a := range g.Rose {
		g.rec.Say("setup", "%s is %s, of the %s school",
			g.actorName(a), g.MageCards[g.Mages[a].Card].Name, g.Schools[g.Mages[a].School].Name)
	}
}

func (g *Game) sayLodge() {
	var lines, rooms []string
	for a := range sim.Actor(g.Seats) {
		m := ModelID(a)
		lines = append(lines, fmt.Sprintf("%-14s %2d points, damage %d/%d, in %s; %d Quests, %d Trophies, %d cubes, %s",
			g.modelName(m), g.Points[a], g.DamageOn(m), g.Health(m), g.placeName(g.PlaceOf(a)), g.Mages[a].Solved,
			g.TrophiesOf(a), g.Pools[a], g.tokenText(a)))
	}
	for room := range board.AllRooms.All {
		if g.Rebuilt.Has(room) {
			rooms = append(rooms, g.placeName(room)+" rebuilt")
		} else if total := g.Rooms[room].Instability.Total; total > 0 {
			rooms = append(rooms, fmt.Sprintf("%s %d/%d", g.placeName(room), total, g.RoomCard(room).Slots))
		}
	}
	if rooms != nil {
		lines = append(lines, strings.Join(rooms, ", "))
	}
	g.rec.Say("board", "Moon %d; %s has the Crown\n%s", g.Moon+1, g.actorName(g.Crown), strings.Join(lines, "\n"))
}
