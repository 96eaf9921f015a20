package play

import (
	"github.com/augur/augur/scenarios/teammanager/internal/content"
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/kit"
)

// Seat is a manager's place at the table.
type Seat = sim.Actor

// NoSeat stands for no manager.
const NoSeat Seat = 255

// PlayerID names a player who has entered the pitch this week. It is not used again when he leaves.
type PlayerID uint8

// Squad is a set of players.
type Squad = kit.Set[PlayerID]

// A manager can field playersPerWeek. An endless run of substitutes is cut off there.
const (
	playersPerWeek          = 16
	MaxPlayers              = content.MaxManagers * playersPerWeek
	Nobody         PlayerID = 255
)

// Seat returns the player's manager.
func (p PlayerID) Seat() Seat { return Seat(p / playersPerWeek) }

var teams = func() (bySeat [content.MaxManagers]Squad) {
	for p := range PlayerID(MaxPlayers) {
		bySeat[p.Seat()].Add(p)
	}
	return bySeat
}()

// TeamOf returns every player that a seat can field.
func TeamOf(who Seat) Squad { return teams[who] }

// seats returns the number of managers, to range over.
func (g *Game) seats() Seat { return Seat(g.Content.Managers) }

// LeftOf returns the next seat clockwise.
func (g *Game) LeftOf(who Seat) Seat  { return g.left[who] }
func (g *Game) rightOf(who Seat) Seat { return g.right[who] }

// inTurnOrder yields the seats clockwise from the first manager.
func (g *Game) inTurnOrder(yield func(Seat) bool) {
	for who, n := g.first, g.seats(); n > 0 && yield(who); n-- {
		who = g.LeftOf(who)
	}
}

// lastToFirst yields the seats backwards, so that the steps pushed for them happen in turn order.
func (g *Game) lastToFirst(yield func(Seat) bool) {
	for who, n := g.rightOf(g.first), g.seats(); n > 0 && yield(who); n-- {
		who = g.rightOf(who)
	}
}
