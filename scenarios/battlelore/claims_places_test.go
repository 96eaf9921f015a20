package battlelore

import (
	"regexp"
	"slices"
	"strings"

	"github.com/augur/augur/scenarios/battlelore/internal/board"
	"github.com/augur/augur/scenarios/battlelore/internal/content"
	"github.com/augur/augur/scenarios/battlelore/internal/facts"
	"github.com/augur/augur/scenarios/battlelore/internal/play"
)

// past holds the counts to what they are just after a move that adds to them.
func (l *claimList) past() {
	l.Exact(facts.AttacksMade, moves(play.Attack), func(t trial) int { return t.after.Sides[t.me].AttacksMade - 1 })
	l.Exact(facts.AttacksSuffered, always, func(t trial) int { return t.enemy.AttacksMade })
	fallen := func(s *play.Side) int { return s.Muster.Units.Len() - s.Units.Len() }
	noneReturns := func(t trial, s *play.Side) bool {
		return t.before.Revealed && t.before.Factions[s.Faction].ID != "undead"
	}
	l.Exact(facts.Kills, func(t trial) bool { return noneReturns(t, t.enemy) }, func(t trial) int { return fallen(t.enemy) })
	l.Exact(facts.Losses, func(t trial) bool { return noneReturns(t, t.own) }, func(t trial) int { return fallen(t.own) })
	l.Exact(facts.HitsBack, moves(play.Counter), func(trial) int { return 1 })
	l.Exact(facts.HitsBack, moves(play.Attack), func(t trial) int { return when(t.enemy.Attackers.Has(t.m.Target()), 1) })
}

var aHex = regexp.MustCompile(`\b[a-l][1-9]\b`)

// places reads the hexes off a move's text.
func (l *claimList) places() {
	claim := func(place int, target bool, applies func(trial) bool) {
		hex := func(t trial) board.Hex {
			named := aHex.FindAllString(t.text(), -1)
			return at(named[(place+len(named))%len(named)])
		}
		rowFact, columnFact := facts.Row, facts.Column
		if target {
			rowFact, columnFact = facts.TargetRow, facts.TargetColumn
			l.Exact(facts.TargetHealth, applies, func(t trial) int { return int(t.before.UnitOn(hex(t)).Health) })
		}
		l.Exact(rowFact, applies, func(t trial) int {
			_, y := t.place(hex(t))
			return y + 1
		})
		l.Exact(columnFact, applies, func(t trial) int {
			x, y := t.place(hex(t))
			return 2*x + 1 + y%2
		})
	}
	claim(-1, false, moves(play.Deploy, play.MakeFord, play.Go, play.Stay, play.Advance, play.Pursue, play.Graveyard, play.Order,
		play.Cure, play.Pick, play.Attack, play.Counter, play.Push))
	claim(-1, false, func(t trial) bool {
		return t.plays(content.PlaceTile, content.Heal) || strings.Contains(t.text(), "towards")
	})
	claim(0, true, moves(play.Attack, play.Volley, play.Push, play.Retreat))
	claim(0, true, func(t trial) bool { return t.plays(content.Haunt) })
	l.Exact(facts.Health, moves(play.Go, play.Order, play.Attack), func(t trial) int { return int(t.unit().Health) })

	among := func(t trial, names []string) int {
		return slices.IndexFunc(names, func(name string) bool { return strings.Contains(t.text(), " "+name) }) + 1
	}
	l.Exact(facts.Marker, moves(play.Cure), func(t trial) int { return among(t, []string{"blight", "poison", "stun"}) })
	l.Exact(facts.Face, moves(play.Reroll), func(t trial) int { return among(t, content.FaceNames) })
	l.Exact(facts.Tile, moves(play.Deploy), func(t trial) int {
		return among(t, []string{"a Graveyard", "Plaguelands", "the Command Tent"})
	})
	l.Exact(facts.Option, moves(play.TakeLore), func(t trial) int { return among(t, []string{"a lore card", "2 lore cards"}) })
	l.Exact(facts.Option, moves(play.Stand), func(t trial) int { return among(t, []string{"ignore 1", "ignore 2"}) })
}

// lays reports whether the move puts a tile on its hex.
func (t trial) lays(tile int) bool {
	own := &t.after.Sides[t.me]
	return (t.is(play.Deploy) || t.plays(content.PlaceTile)) &&
		[...]board.Set{own.Graveyards, own.Plaguelands}[tile].Has(t.m.Hex())
}

func (l *claimList) tiles() {
	l.Exact(facts.GoalVP, moves(play.KeepScenario), func(t trial) int {
		row := t.before.InPlay.Goals.Rows[t.m.Scenario().Goal]
		return when(len(row.Get("condition").Steps()) > 0, row.Get("vp").Int()) + len(row.Get("faction_banner").List())
	})
	l.Exact(facts.PlagueShot, moves(play.Go, play.Stay), func(t trial) int {
		if u := t.unit(); !u.Card.Ranged || !t.own.Plaguelands.Has(t.m.Hex()) {
			return 0
		}
		shots := 0
		t.before.Supposing(t.m.Unit(), t.m.Hex(), func() { shots = t.before.Targets(t.unit()).Len() })
		return min(shots, 1)
	})

	digs := func(t trial) bool { return t.is(play.PlayCard) && t.lays(content.GraveyardTile) }
	wanted := func(t trial) int {
		own := army(t.before, t.me, nil)
		spare := count(own, func(u play.Unit) bool { return u.Card.Minion }) > t.own.Graveyards.Len()
		wounded := count(own, func(u play.Unit) bool { return u.Card.Minion && u.Health < u.Card.Health })
		return when(spare && !t.before.Occupied().Has(t.m.Hex()), 1+min(wounded, 1))
	}
	l.Exact(facts.GraveWanted, digs, wanted)
	l.Exact(facts.GraveExposed, digs, func(t trial) int {
		return when(wanted(t) > 0, max(3-nearest(t.m.Hex(), t.enemy.Occupied.Has), 0))
	})
	l.Exact(facts.GraveyardDistance, digs, func(t trial) int {
		return nearest(t.m.Hex(), t.before.Banners.Or(t.own.Banners).Has)
	})

	spreads := func(t trial) bool { return t.is(play.Deploy) && t.lays(content.PlaguelandsTile) }
	l.Exact(facts.Distance, spreads, func(t trial) int { return t.distanceToBanner() + t.distanceToEnemyHalf() })
	l.Exact(facts.FieldOfFire, spreads, func(t trial) (seen int) {
		ground := &t.before.Terrain
		blockers := ground[board.Hill].Or(ground[board.Forest]).Or(ground[board.Building])
		for _, h := range allHexes {
			if _, y := t.place(h); y >= board.HalfRows && apart(h, t.m.Hex()) <= 4 {
				seen += board.InSight(h, board.Only(t.m.Hex()), blockers).Len()
			}
		}
		return seen
	})
}
