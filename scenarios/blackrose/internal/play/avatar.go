package play

import (
	"github.com/augur/augur/scenarios/blackrose/internal/board"
	"github.com/augur/augur/scenarios/blackrose/internal/content"
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/kit"
)

func (g *Game) avatarCard() *content.Avatar {
	if g.enraged {
		return g.OtherAvatar
	}
	return g.Avatar
}

// avatarInCell reports whether a Command skips the parts that need a target.
func (g *Game) avatarInCell(sc *Scope) bool {
	return sc.Origin == fromCommand && !g.Models[sc.Self].Place.IsRoom()
}

// avatarActivates plays a Command. Under Dominion, it comes back from its Cell instead.
func (g *Game) avatarActivates() {
	if g.Dominion && !g.PlaceOf(g.Rose).IsRoom() {
		if g.rec.Rule(content.RuleDominion); g.ReturnUsesCommand {
			g.commandsPlayed++
		}
		g.enter(g.AvatarModel, board.Centre)
		return
	}
	g.commandsPlayed++
	g.playCommand()
}

// hasCommandsLeft applies the turn's limit.
func (g *Game) hasCommandsLeft() bool {
	return int(g.commandsPlayed) < int(g.CommandLimit)+g.Trait(g.AvatarModel, content.TraitCommands)
}

func (g *Game) flipAvatar() {
	was := g.avatarCard()
	g.enraged = !g.enraged
	g.Models[g.AvatarModel].changeProfile(was.Profile, g.avatarCard().Profile)
}

// leadersRoom returns the room of the mage with the most points, or the centre if they are in their Cell.
func (g *Game) leadersRoom() board.Place {
	leaders := ModelSet(sim.Highest(sim.FirstActors(g.Players), g.Points[:]))
	rooms := Targets(g.roomsOf(leaders).OrElse(board.Centre.Room()))
	if g.Avatar != nil {
		rooms = g.prefer(g.Avatar.Priorities[0], rooms, board.Centre)
	}
	return board.Place(rooms.First())
}

// takeCommand takes the top Command. If the deck has run out, the used cards are shuffled back first.
func (g *Game) takeCommand() (row uint8) {
	if g.CommandDecks[g.Moon].Len() == 0 {
		g.returnCommands(g.Moon)
	}
	return g.CommandDecks[g.Moon].Pop()
}

func (g *Game) revealCommand() *content.Command {
	row := g.takeCommand()
	if g.usedCommands[g.Moon].Push(row); g.rec.Narrating() {
		g.rec.Say("command", "%s reveals %s", g.avatarCard().Name, g.Commands[row].Name)
	}
	return &g.Commands[row]
}

// discardCommands takes cards off the top of the deck, which is the Avatar's hand, and returns how many.
func (g *Game) discardCommands(n int) int {
	n = min(n, g.CommandDecks[g.Moon].Len())
	for range n {
		row := g.takeCommand()
		g.rec.Rule(content.RuleCommandsDiscarded)
		if g.usedCommands[g.Moon].Push(row); g.rec.Narrating() {
			g.rec.Say("command", "%s discards %s", g.avatarCard().Name, g.Commands[row].Name)
		}
	}
	return n
}

// HandSize counts a mage's cards in hand, or the Avatar's Command deck.
func (g *Game) HandSize(a sim.Actor) int {
	if a == g.Rose {
		return g.CommandDecks[g.Moon].Len()
	}
	return g.Mages[a].Hand.Len()
}

func (g *Game) returnCommands(moon uint8) {
	for used := &g.usedCommands[moon]; used.Len() > 0; {
		g.CommandDecks[moon].Insert(0, used.TakeRandom(&g.Random[commandStream]))
	}
}

// playCommand casts a Command as a spell, which Protections can answer.
func (g *Game) playCommand() {
	if g.rec.Rule(content.RuleCommand); g.enraged {
		g.rec.Rule(content.RuleEnraged)
	}
	command := g.revealCommand()
	g.tellText(command.Effect)
	step := g.Resolve(command.Effect, g.Rose, g.AvatarModel, fromCommand)
	step.Kind, step.Source = stepCast, uint8(command.Type)+1
}

// avatarReacts fires the reaction that the back of the top Command shows, within the turn's limit.
func (g *Game) avatarReacts(h *Happening) {
	commands := &g.CommandDecks[g.Moon]
	if commands.Len() == 0 || !g.hasCommandsLeft() || !g.InLodge.Has(g.AvatarModel) {
		return
	}
	reaction := &g.Code[g.Commands[commands.Top()].Reaction]
	if reaction.Op == content.OpEnd || !g.Matches(&reaction.Trigger, h, g.Rose, g.AvatarModel, g.AvatarModel) {
		return
	}
	g.rec.Rule(content.RuleReaction)
	g.commandsPlayed++
	g.revealCommand()
	step := g.Resolve(reaction.Blocks[0], g.Rose, g.AvatarModel, fromCommand)
	step.RespondTo(h)
	if (h.Kind == content.OnHit || h.Kind == content.OnDamaged) && EvocationModels.Has(h.Other) {
		g.TargetModel(&step.Scope, ModelID(h.dealer)) // it answers the mage behind an evocation
	}
}

// refreshAvatar is its part of the first step of Clean-up.
func (g *Game) refreshAvatar() {
	for moon := range uint8(content.Moons) {
		g.returnCommands(moon)
	}
	for jinx := range g.Mages[g.Rose].Jinxes.All {
		g.rec.Rule(content.RuleAvatarShed)
		g.putCubeOnJinx(g.Rose, jinx)
	}
	if umbras := g.AttachedTo(kit.Only(g.AvatarModel)); umbras != 0 {
		g.rec.Rule(content.RuleAvatarShed)
		g.dismiss(umbras.First())
	}
}

// chooseByPriority targets a mage or a room and, for a chase, moves towards it. The Crown settles ties.
func (g *Game) chooseByPriority(step *Step, in *content.Instruction) {
	priority, here := g.Avatar.Priorities[in.Amount.Base-1], g.Models[step.Self].Place
	if len(priority) == 0 {
		return
	}
	pick, from := in.Pick, step.Scope
	if pick.Sort = priority.Sort(); in.Op == content.OpChase {
		from.Origin = fromRule // so that it can chase from its Cell
	}
	if !g.chooseTarget(step, pick.Sort, g.prefer(priority, g.Candidates(&from, &pick), here)) {
		return
	}
	switch {
	case in.Op == content.OpChoose:
		if !step.Area {
			g.warn(&step.Scope, g.Targeted(&step.Scope))
		}
	case step.Room.IsRoom():
		g.pushWalk(step.Actor, step.Self, step.Room, g.speed(step.Self))
	case !here.IsRoom():
		g.pushWalk(step.Actor, step.Self, board.Centre, g.speed(step.Self))
	}
}

// goToColour heads for the nearest room of a colour. Black stands for the centre.
func (g *Game) goToColour(step *Step, colour content.Colour) {
	rooms, here, speed := g.OfColour[colour], g.Models[step.Self].Place, g.speed(step.Self)
	if colour == content.Black {
		rooms = board.Centre.Room()
	}
	to, ok := g.choose(step, MoveAimRoom, g.bestBy(content.Nearest, content.ARoom, Targets(rooms), here))
	if !ok || to == NoTarget {
		return
	}
	if g.TargetModel(&step.Scope, step.Self); g.Distance(here, board.Place(to)) <= speed {
		step.Done = 1
	}
	g.pushWalk(step.Actor, step.Self, board.Place(to), speed)
}
