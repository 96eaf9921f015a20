package blackrose

import (
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/kit"
)

type actor = sim.Actor

const (
	maxMages       = 6
	actors         = maxMages + 1
	moons          = 3
	eventSlots     = 3
	librarySchools = 6
	spellSlots     = 4
	quickSlot      = 0
	evocationSlots = 3
	actionTokens   = 2
	smallHealth    = 3

	maxKinds       = 64
	maxAttachments = 16
	maxChainQuests = 16
	maxWatchers    = 64
	maxAmount      = 60
	// maxCards keeps every pile of a mage within its deck.
	maxCards = 64
	// maxRounds and maxSteps cut off a game in which nobody scores, or whose cards feed each other for ever.
	maxRounds = 60
	maxSteps  = 200_000
)

// modelID numbers the models: the mages with the Avatar after them, the Servant, each actor's evocation slots, and the Umbras.
type modelID uint8

const (
	servant        modelID = actors
	firstEvocation         = servant + 1
	firstAttached          = firstEvocation + actors*evocationSlots
	// imagined is the unnamed target of a plan, and noModel none at all. Neither is ever in the Lodge.
	imagined = firstAttached + 9
	noModel  = imagined + 1
)

type modelSet = kit.Set[modelID]

const (
	mageModels      modelSet = 1<<servant - 1
	evocationModels modelSet = 1<<imagined - 1<<servant
	attachedModels  modelSet = 1<<imagined - 1<<firstAttached
)

func (m modelID) only() modelSet { return 1 << (m % 64) }
func (m modelID) isMage() bool   { return m < servant }

func slotsOf(a actor) modelSet { return 7 << (firstEvocation + modelID(a)*evocationSlots) }

type model struct {
	damage   cubes
	upgrades uint16
	traits   [traitCount]int8
	place    place
	kind     uint8
	// host and slot say where an attached evocation lies.
	host modelID
	slot uint8
}

type room struct {
	instability cubes
	card        uint8
}

type slotState uint8

const (
	emptySlot slotState = iota
	laid
	armed
	revealed
)

type slot struct {
	card, side uint8
	state      slotState
}

type heldQuest struct {
	card, cubes uint8
	completed   bool
}

// mage is a player's sheet. The Avatar has one too, for its Jinxes, Trophies and Quests.
type mage struct {
	hand, grimoire, memories deck
	slots                    [spellSlots]slot
	quests                   kit.Pile[heldQuest, [12]heldQuest]
	lasting                  [traitCount]int8
	trophies                 [actors]uint8
	jinxCubes                [maxAttachments]uint8
	jinxes                   uint16
	// freeTasks and boundTasks hold what their Quests and Jinxes wait for: anywhere, and in the taskRooms.
	freeTasks, boundTasks happeningSet
	taskRooms             roomSet
	// countsElements is set if a task wants several revealed spells.
	countsElements bool
	// armedFor holds what their armed spells wait for.
	armedFor happeningSet
	granted  actionSet
	// questRooms holds the rooms that their active Quests name, by name or colour.
	questRooms roomSet

	card, school uint8
	// owned counts their spells, wherever those are.
	owned uint8
	// seenTop counts the cards on top of their Grimoire that they put there.
	seenTop        uint8
	tokens, solved uint8
	// form and pact are 1 more than the form's and the card's rows, or 0.
	form, pact                 uint8
	marks, locked              uint8
	duality, champion, brand   uint8
	defeats, personalsReceived uint8
}

// supply is a deck in no known order, with its discards.
type supply struct{ cards, discards deck }

func (p *supply) empty() bool { return p.cards.Len()+p.discards.Len() == 0 }

func (p *supply) draw(r *sim.Rand) uint8 {
	if p.cards.Len() == 0 {
		kit.Pour(&p.discards, &p.cards)
	}
	return p.cards.TakeRandom(r)
}

const (
	setupStream sim.Purpose = iota
	libraryStream
	questStream
	eventStream
	commandStream
	chanceStream
	grimoireStream // one for each mage
	streams        = grimoireStream + maxMages
)

// position is all that changes in a game, but for the pending jobs. It is flat, so one assignment copies it.
type position struct {
	random [streams]sim.Rand
	points [actors]int32
	pools  [actors]uint8
	mages  [actors]mage

	models    [noModel + 1]model
	occupants [places]modelSet
	inPlay    modelSet
	inLodge   modelSet
	occupied  roomSet
	// gifted holds at least the models with an aura, Night or immunity to spells, which few games see.
	gifted   modelSet
	kindsOut [maxKinds]uint8

	rooms    [lodgeRooms]room
	ofColour [colours]roomSet
	// twins holds, for a room whose ruined effect is placeless, the others with the same one.
	twins                        [lodgeRooms]roomSet
	rebuilt, used, vastum, fate  roomSet
	rebuiltAtStart               roomSet
	throne                       place
	library                      [librarySchools]supply
	librarySchool                [librarySchools]uint8
	libraryDecks                 uint8
	forgotten                    deck
	removedSpells                uint8
	questDecks, eventDecks       [moons]supply
	jinxesOut, upgradesOut       [maxAttachments]uint8
	board                        [eventSlots]uint8 // 1 more than each Event's row, or 0
	chains                       [maxChainQuests][actors]uint8
	chainsCompleted, chainsEnded uint16

	commandDecks                       [moons]deck
	usedCommands                       [moons]deck
	commandsPlayed                     uint8
	avatarSide                         uint8
	servantKind, servantLives, subdued uint8
	enlightened                        sim.ActorSet
	crown, first                       actor
	moon, round                        uint8
	step, turnOf                       uint8
	reachedEnd, over, cut              bool
	// studying is set for the Study and Preparation Phases, in which nothing changes but the mages' cards.
	studying     bool
	steps        int32
	winners      sim.ActorSet
	activations  [moons]int16
	watchers     [maxWatchers]watcher
	watching     [happeningKinds]uint64
	watchersUsed uint64
	armedMages   sim.ActorSet
	// cardsHear holds what the Chain Quests, the Commands and, if any is armed, the Traps could wait for.
	cardsHear              happeningSet
	immune, warned, picked modelSet
	trapsSprung            uint8
	roseConverted          uint8
	// shown holds the cards that a mage has drawn to choose among.
	shown kit.Pile[uint8, [8]uint8]
	depth uint8
}

type state struct {
	position
	rules *rules
	rec   *sim.Recorder

	moves             []sim.Move
	seat              actor
	waiting, answered bool
	answer            move
	outlook           outlook
	plans             planMemos
	// stack holds the position's depth of pending jobs, and rubbish above them.
	stack    [maxDepth + 1]frame
	forecast *forecast
}

func (s *state) ownerOf(m modelID) actor { return s.rules.owners[m%64] }

// evocationsOf includes the Umbras and the Servant for the Rose.
func (s *state) evocationsOf(a actor) modelSet { return s.inPlay & s.rules.retinues[a%8] }

func (s *state) sideOf(a actor) modelSet { return s.evocationsOf(a) | modelID(a).only() }

func (s *state) cardOf(m modelID) *evocationCard { return &s.rules.evocations[s.models[m].kind] }
func (s *state) roomCard(p place) *roomCard      { return &s.rules.rooms[s.rooms[p].card] }
func (s *state) face(sl slot) *side              { return &s.rules.spells[sl.card].sides[sl.side] }
func (s *state) trait(m modelID, t trait) int    { return int(s.models[m].traits[t]) }
func (s *state) placeOf(a actor) place           { return s.models[a].place }

// isPlayer reports whether a model is a mage with a seat, which the Avatar is not.
func (s *state) isPlayer(m modelID) bool { return m < s.rules.avatarModel }

func (s *state) health(m modelID) int {
	health := s.trait(m, traitHealth)
	if s.models[m].upgrades != 0 {
		health += s.trait(m, traitUpgradedHealth)
	}
	return health
}

func (s *state) healthLeft(m modelID) int { return s.health(m) - int(s.models[m].damage.total) }

func (s *state) modelsIn(rooms roomSet, among modelSet) (found modelSet) {
	for rooms &= s.occupied; rooms != 0; rooms &= rooms - 1 {
		found |= s.occupants[rooms.first()%places]
	}
	return found & among
}

func (s *state) roomsOf(models modelSet) (rooms roomSet) {
	for ; models != 0; models &= models - 1 {
		rooms |= s.models[models.First()].place.only()
	}
	return rooms
}

func (s *state) attachedTo(hosts modelSet) (found modelSet) {
	for rest := s.inPlay & attachedModels; rest != 0; rest &= rest - 1 {
		if m := rest.First(); hosts.Has(s.models[m].host) {
			found |= m.only()
		}
	}
	return found
}

// raised returns a count after a change, within what a byte can hold.
func raised(count uint8, by int) uint8 { return uint8(max(0, min(int(count)+by, 250))) }
