package play

import (
	"github.com/augur/augur/scenarios/blackrose/internal/board"
	"github.com/augur/augur/scenarios/blackrose/internal/content"
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/kit"
)

var evocationPriority = content.Priority{content.PickMage, content.Nearest, content.MostDamage, content.MostPoints}

// playersInLodge leaves out the Avatar.
func (g *Game) playersInLodge() ModelSet { return g.InLodge & MageModels &^ kit.Only(g.AvatarModel) }

// rosePrey returns whom an evocation of the Rose goes for: a mage in reach, else an evocation, else any mage.
func (g *Game) rosePrey(sc *Scope, speed int) Targets {
	here, mages := g.Models[sc.Self].Place, g.playersInLodge()
	if sc.Self == Servant {
		return g.prefer(g.ServantPriority, Targets(mages), here)
	}
	prey := g.prey(sc, speed)
	if prey == 0 || prey&mages != 0 {
		prey = mages
	}
	return g.prefer(evocationPriority, Targets(prey), here)
}

// prefer narrows candidates by a priority. Those that are left are tied.
func (g *Game) prefer(priority content.Priority, candidates Targets, from board.Place) Targets {
	for i := 1; i < len(priority) && candidates.Rest() != 0; i++ {
		candidates = g.bestBy(priority[i], priority.Sort(), candidates, from)
	}
	return candidates
}

func (g *Game) bestBy(by content.Criterion, sort content.Sort, candidates Targets, from board.Place) Targets {
	if sort == content.ARoom {
		others := ^g.SideOf(g.Rose)
		return candidates.Least(func(t Target) int { return -g.rate(by, board.Place(t), g.Occupants[t]&others, from) })
	}
	return candidates.Least(func(t Target) int { return -g.rate(by, g.Models[t].Place, kit.Only(ModelID(t)), from) })
}

// rate measures a room with its models, or one model in its room. The highest is picked.
func (g *Game) rate(by content.Criterion, room board.Place, models ModelSet, from board.Place) (value int) {
	switch by {
	case content.Nearest:
		return -g.Distance(from, room)
	case content.MostMages:
		return (g.Occupants[room] & g.playersInLodge()).Len()
	case content.MostModels:
		return (g.Occupants[room] &^ g.SideOf(g.Rose)).Len()
	case content.FewestModels:
		return -g.rate(content.MostModels, room, models, from)
	case content.MostInstability:
		return g.countInRoom(room, content.CountInstability)
	case content.LeastInstability:
		return -g.countInRoom(room, content.CountInstability)
	case content.FewestFate:
		return -kit.OneIf(g.Fate.Has(room))
	case content.MostPoints:
		value = -1
	}
	for m := range models.All {
		switch a := sim.Actor(m); {
		case by == content.MostDamage:
			value += g.DamageOn(m)
		case by == content.LeastDamage:
			value -= g.DamageOn(m)
		case !m.IsMage():
		case by == content.MostPoints:
			value = max(value, int(g.Points[a]))
		case by == content.MostQuests:
			value += int(g.Mages[a].Solved)
		case by == content.MostTrophies:
			value += int(g.TrophiesOf(a))
		case by == content.MostChampion:
			value += int(g.Mages[a].ChampionTokens)
		case by == content.FewestBrands:
			value -= int(g.Mages[a].Brand)
		case by == content.FewestDuality:
			value -= int(g.Mages[a].Duality)
		}
	}
	return value
}
