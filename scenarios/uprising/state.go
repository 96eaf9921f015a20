package uprising

import "github.com/augur/augur/sim"

const (
	noHex  hex       = 63
	noFoe  foeID     = 63
	noSeat sim.Actor = sim.MaxActors - 1
)

// The random streams.
const (
	seatingStream sim.Purpose = iota
	tileStream
	eventStream
	enemyStream
	questStream
	itemStream
	featStream
	omenStream
	omenDiceStream
	heroDiceStream
	combatStream
	streamCount
)

// position is all that changes in a game. It is flat, so one assignment copies it.
type position struct {
	luck    [streamCount]sim.Rand
	pending agenda
	board
	seats  [maxPlayers]player
	scores [maxPlayers + 2]int32
	fight  fight

	chapter     uint8
	first       sim.Actor
	passed      sim.ActorSet
	eventThreat uint8
	// shown is the last Hero roll, which the steps of an effect may read.
	shown symbols

	foes [maxFoes]foe
	// unseen holds the Legions and Hordes that are in a deck or the box. Only the decks' sizes matter.
	inPlay, unseen       foes
	deckSize, deckTokens [2]uint8
	// rivalBuried says that an enemy's Graveyard holds pieces of the other enemy.
	rivalBuried   [2]bool
	capitalFallen bool

	tilesLeft                          cards
	itemDeck, market, questDeck, quest cards
	// lockedMarket cannot be bought while the card marketLockedBy lives.
	lockedMarket   cards
	marketLockedBy foeID
	druids         [maxDruidsInPlay]druid
	// These hold the places among druids of those that have Aether, and of those that fire once a combat.
	charged, oncePerCombat cards

	// marching holds the hexes whose Skeletons, and whose Curses, have still to activate.
	marching [2]hexes

	omenDeck, omensKept cards
	appeared, slain     foes
	// kraken is the Arch-Nemesis whose Units the Curses are, while it lives.
	kraken foeID

	tasksDone    int32
	over, cutOff bool
}

type player struct {
	faction, hero        uint8
	heroAt               hex
	ap, apLost           int8
	herdsize, havenCount uint8
	stock                stock
	// camps are the hexes that hold its Units.
	havens, camps    hexes
	reserve, removed army
	buried           [2]army

	featDeck, feats, flippedFeats    cards
	items, flippedItems, lockedItems cards
	lockedBy                         foeID
	// featPerks help every army. allPerks adds the Items, which travel with the Hero.
	featPerks, allPerks perks
	// heroDice are those of the Hero with its cards, but for Guile, whose colour is picked for each roll.
	heroDice pool
}

// foe is a Legion, Horde or Arch-Nemesis in play.
type foe struct {
	at, target             hex
	threat, tokens, heldAP uint8
	// due counts an Arch-Nemesis's activations to come in this Nemesis phase. It never spends tokens.
	due uint8
	// hunts is the seat whose Havens a Legion targets, or noSeat if its Target stays where it is.
	hunts sim.Actor
}

type druid struct{ card, aether uint8 }

type state struct {
	position
	rules *rules
	rec   *sim.Recorder
	// factions and heroes repeat each seat's rows.
	factions [maxPlayers]*factionRules
	heroes   [maxPlayers]*heroRules
	// No question has more answers than fit here.
	moves     [256]sim.Move
	moveCount uint8
	// These are worked out from the position when they are needed.
	routes    routes
	outlook   outlook
	forecasts [256]knownForecast
}

func (s *state) faction(seat sim.Actor) *factionRules { return s.factions[seat%maxPlayers] }

func (s *state) hero(seat sim.Actor) *heroRules { return s.heroes[seat%maxPlayers] }

func (s *state) everyone(yield func(sim.Actor) bool) {
	for seat := range sim.Actor(s.rules.players) {
		if !yield(seat) {
			return
		}
	}
}

// seatAfter returns the seat that is n places on in turn order, up to once round the table.
func (s *state) seatAfter(seat sim.Actor, n int) sim.Actor {
	if n += int(seat); n >= s.rules.players {
		n -= s.rules.players
	}
	return sim.Actor(n)
}

func (s *state) lastChapter() bool { return int(s.chapter) == s.rules.chapters }

func (s *state) score(actor sim.Actor, points int, source sim.ScoreSource) {
	points = max(points, -int(s.scores[actor]))
	s.scores[actor] += int32(points)
	s.rec.Score(actor, points, source)
}

func (s *state) enemyScores(sd side, points int, source sim.ScoreSource) {
	s.score(s.rules.actor(sd), points, source)
}

func (s *state) enemyScore(sd side) int { return int(s.scores[s.rules.actor(sd)]) }

func (s *state) bestEnemyScore() int { return max(s.enemyScore(empire), s.enemyScore(chaos)) }

// playerScores returns the lowest and the highest of the players' scores.
func (s *state) playerScores() (lowest, highest int) {
	lowest = int(s.scores[0])
	for seat := range s.everyone {
		lowest, highest = min(lowest, int(s.scores[seat])), max(highest, int(s.scores[seat]))
	}
	return lowest, highest
}

func (s *state) playersLead() bool {
	lowest, _ := s.playerScores()
	return lowest > s.bestEnemyScore()
}

func (s *state) Outcome() sim.Outcome {
	o := sim.Outcome{Rounds: int32(s.chapter), CutOff: s.cutOff}
	copy(o.Scores[:], s.scores[:])
	switch {
	case !s.over || s.cutOff:
	case s.playersLead():
		o.WinTogether(sim.FirstActors(s.rules.players))
	default:
		o.Split(sim.Highest(sim.Only(s.rules.actor(empire))|sim.Only(s.rules.actor(chaos)), s.scores[:]))
	}
	return o
}

func (s *state) CopyFrom(other sim.State) {
	from := other.(*state)
	s.position, s.factions, s.heroes, s.rec = from.position, from.factions, from.heroes, nil
	s.routes.known = 0
	s.outlook.menace.forget()
}

// Redeal has only the streams to replace, since no card is picked until it is drawn.
func (s *state) Redeal(_ sim.Actor, luck sim.Luck) {
	for purpose := range streamCount {
		s.luck[purpose] = luck.Stream(purpose)
	}
}
