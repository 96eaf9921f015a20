package play

import (
	"slices"

	"github.com/augur/augur/scenarios/blackrose/internal/board"
	"github.com/augur/augur/scenarios/blackrose/internal/content"
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/kit"
)

// SetUp lays out the Lodge, the decks and the mages. The choices of the set-up are the first parts of the turn.
func (g *Game) SetUp(luck sim.Luck, rec *sim.Recorder) {
	g.Position, g.rec, g.answered = Position{}, rec, false
	g.Steps.Clear()
	g.seed(luck)
	for m := range g.Models {
		g.Models[m].Place = board.Nowhere
	}
	g.layRooms()
	schools, mages := g.SchoolOf.Deal(&g.Random[setupStream]), g.MageOf.Deal(&g.Random[setupStream])
	g.dealCells()
	for a := range g.Rose {
		g.Mages[a].Card, g.Mages[a].School, g.Mages[a].Tokens = mages[a], schools[a], actionTokens
		g.Pools[a] = g.MageCubes
		g.seatModel(a, g.MageCards[mages[a]].Profile)
	}
	g.Pools[g.Rose], g.cardsAwait = g.RoseCubes, g.alwaysAwaited()
	g.stockLibrary(schools[:g.Players])
	g.Forgotten, g.CommandDecks = g.Decks.Forgotten, g.Decks.Commands
	for moon := range content.Moons {
		g.QuestDecks[moon].Cards, g.EventDecks[moon].Cards = g.Decks.Quests[moon], g.Decks.Events[moon]
		g.CommandDecks[moon].Shuffle(&g.Random[commandStream])
	}
	if rec.Narrating() {
		g.sayTable()
	}
}

func (g *Game) seed(luck sim.Luck) {
	g.markChanged()
	g.Kept.Seed(luck)
	for purpose := range streams {
		g.Random[purpose] = luck.Stream(purpose)
	}
}

// dealCells seats the mages in order round the table, and the Avatar among them.
func (g *Game) dealCells() {
	first := 0
	if g.beforeAvatar = g.Rose - 1; g.ShufflesSeats {
		random := &g.Random[seatStream]
		g.beforeAvatar, first = sim.Actor(random.Below(g.Players)), random.Below(g.Seats)
	}
	var a sim.Actor
	for seat := range g.Seats {
		g.Cells[a], a = board.Cell(sim.Actor((first+seat)%g.Seats)), g.nextToAct(a)
	}
}

func (g *Game) seatModel(a sim.Actor, profile content.Profile) {
	g.Models[a].changeProfile(content.Profile{}, profile)
	g.InPlay.Add(ModelID(a))
	g.put(ModelID(a), g.Cells[a])
}

// changeProfile swaps a model's printed numbers, and keeps its boosts.
func (m *Model) changeProfile(from, to content.Profile) {
	m.Traits[content.TraitHealth] += to.Health - from.Health
	m.Traits[content.TraitStrength] += to.Strength - from.Strength
	m.Traits[content.TraitSpeed] += to.Speed - from.Speed
}

// layRooms puts the rooms that the map names where it says, the Throne Room beside the centre and the rest at random.
func (g *Game) layRooms() {
	random, free := &g.Random[setupStream], board.AllRooms
	var ordinary [board.Rooms]uint8
	rest := ordinary[:copy(ordinary[:], g.Layout.Ordinary)]
	sim.Shuffle(random, rest)
	for room, card := range g.Layout.Placed {
		if card > 0 {
			g.Rooms[room].Card = card - 1
			free.Remove(board.Place(room))
		}
	}
	g.Throne = g.Layout.Thrones[random.Below(len(g.Layout.Thrones))]
	g.Rooms[g.Throne].Card = g.Layout.Throne
	free.Remove(g.Throne)
	if card := g.Layout.OppositeThrone; card >= 0 {
		sameColour := func(other uint8) bool { return g.RoomCards[other].Colour == g.RoomCards[card].Colour }
		rest[slices.IndexFunc(rest, sameColour)] = rest[0]
		rest = rest[1:]
		sim.Shuffle(random, rest)
		g.Rooms[g.Opposite(g.Throne)].Card = uint8(card)
		free.Remove(g.Opposite(g.Throne))
	}
	for _, card := range rest {
		g.Rooms[free.Take()].Card = card
	}
	for room := range board.AllRooms.All {
		g.OfColour[g.RoomCard(room).Colour].Add(room)
		if g.Layout.Rebuilt.Has(g.Rooms[room].Card) {
			g.Rebuilt.Add(room)
		}
	}
	g.rebuiltAtStart = g.Rebuilt
}

// stockLibrary brings the mages' schools up to six with random others.
func (g *Game) stockLibrary(seated []uint8) {
	var others kit.Pile[uint8, [32]uint8]
	for _, school := range g.OfferedSchools {
		if !slices.Contains(seated, uint8(school)) {
			others.Push(uint8(school))
		}
	}
	n := copy(g.LibrarySchool[:], seated)
	for ; n < librarySchools && others.Len() > 0; n++ {
		g.LibrarySchool[n] = others.TakeRandom(&g.Random[setupStream])
	}
	g.LibraryDecks = uint8(n)
	for i, school := range g.LibrarySchool[:n] {
		g.Library[i].Cards = g.Schools[school].Library
	}
}

func (g *Game) chooseStarter(step *Step) {
	mage := &g.Mages[step.Actor]
	starters := &g.Schools[mage.School].Starters
	for i, cards := range starters {
		if len(cards) > 0 {
			g.offer(MoveStarter, uint8(i))
		}
	}
	move, ok := g.decideLast(step)
	if !ok {
		return
	}
	for _, card := range starters[move.Option()] {
		g.libraryOf(mage.School).Cards.Remove(card)
		g.acquire(step.Actor, card, &mage.Grimoire)
	}
	g.takePersonal(step.Actor, &mage.Grimoire)
	mage.Grimoire.Shuffle(g.grimoireRandom(step.Actor))
	mage.Memories.Push(mage.Grimoire.Pop())
}

func (g *Game) placeAvatar() {
	if g.Avatar == nil {
		return
	}
	if g.seatModel(g.Rose, g.Avatar.Profile); g.ShufflesSeats {
		g.rec.Rule(content.RuleAvatarSeat)
	}
	if g.rec.Narrating() {
		g.rec.Say("setup", "%s sits after %s", g.Avatar.Name, g.actorName(g.beforeAvatar))
	}
	if g.Avatar.StartsBesideFirstMage {
		g.pushFor(StepBesideCell, g.firstMage)
	} else {
		g.put(g.AvatarModel, board.Centre)
	}
	if g.HasServant() {
		g.placeServant()
	}
}

// placeBesideCell has a mage put the Avatar beside their Cell.
func (g *Game) placeBesideCell(step *Step) {
	offerEach(g, MoveAimRoom, g.Within(g.Cells[step.Actor], 1))
	if move, ok := g.decideLast(step); ok {
		g.put(g.AvatarModel, move.Room())
	}
}
