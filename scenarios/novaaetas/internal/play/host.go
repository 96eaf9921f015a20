package play

import (
	"github.com/augur/augur/scenarios/novaaetas/internal/board/grid"
	"github.com/augur/augur/scenarios/novaaetas/internal/content"
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/cards"
	"github.com/augur/augur/sim/kit"
)

// host is the game as card text sees it.
type host struct{ *Game }

// ThingOf returns a Hero or [ThePrey] as text knows them.
func ThingOf(who sim.Actor) cards.Thing {
	if who == ThePrey {
		return cards.Thing{Noun: content.NounPrey}
	}
	return cards.Thing{Noun: content.NounHero, Index: uint8(who)}
}

// preySide is the actor that the Prey scores as.
func (g *Game) preySide() sim.Actor { return sim.Actor(len(g.Party)) }

// ModelOf returns the Hero that a thing is, or else [ThePrey].
func (g *Game) ModelOf(thing cards.Thing) sim.Actor {
	if thing.Noun == 0 || thing.Noun == content.NounPrey || int(thing.Index) >= len(g.Party) {
		return ThePrey
	}
	return sim.Actor(thing.Index)
}

// Bearer returns a model as the one whose text it is.
func (g *Game) Bearer(who sim.Actor) cards.Bearer {
	return cards.Bearer{You: min(who, g.preySide()), Self: ThingOf(who)}
}

func (g host) All(noun cards.Noun) cards.Things {
	switch noun {
	case content.NounHero:
		return cards.Things{kit.Set[uint8](g.Standing)}
	case content.NounKOHero:
		return cards.Things{kit.Set[uint8](g.Everyone &^ g.Standing)}
	}
	return cards.Things{kit.Only[uint8](0)}
}

func (g host) Owner(thing cards.Thing) sim.Actor { return min(g.ModelOf(thing), g.preySide()) }
func (g host) Round() int                        { return g.Drawn + 1 }
func (g host) Recorder() *sim.Recorder           { return g.rec }
func (g host) Name(thing cards.Thing) string     { return g.name(g.ModelOf(thing)) }
func (g host) Schedule()                         { g.Steps.Push(runText()) }

func (g host) Enemies(of sim.Actor) sim.ActorSet {
	if of == g.preySide() {
		return sim.FirstActors(len(g.Party))
	}
	return sim.Only(g.preySide())
}

func (g host) Points(of sim.Actor) int {
	if of == g.preySide() {
		return g.PreyScore()
	}
	return g.Prey.Wounds
}

// Score changes the Wounds on the Prey, which are every Hero's points.
func (g host) Score(f cards.Frame, who sim.Actor, change int) int {
	if who == g.preySide() || g.Prey.HealthLeft() == 0 {
		return 0
	}
	before := g.Prey.Wounds
	g.scoreSeats()
	if g.source = fromPoints; change > 0 {
		g.woundByText(&f, ThePrey, change)
	} else {
		g.healPrey(-change)
	}
	g.scoreSeats()
	g.source = fromPlay
	return g.Prey.Wounds - before
}

func (g host) InPlay(list *cards.InPlay) {
	list.Add(g.PreyCard.Abilities, g.Bearer(ThePrey))
	for who := range g.Standing.All {
		for _, card := range g.Party[who].Cards {
			list.Add(card, g.Bearer(who))
		}
	}
}

func (g host) Passes(f cards.Frame, filter *cards.Term, thing cards.Thing) bool {
	who := g.ModelOf(thing)
	switch m := g.Model(who); filter.Op {
	case content.IsOther:
		return who != g.ModelOf(f.Self)
	case content.IsWithin:
		return g.measure(&f, filter, m) <= int(filter.Args[0])
	case content.IsBeyond:
		return g.measure(&f, filter, m) > int(filter.Args[0])
	case content.IsAdjacent:
		return g.measure(&f, filter, m) == 1
	case content.IsNearest, content.IsFarthest:
		return g.extremeFrom(g.ModelOf(f.Self), filter.Op == content.IsFarthest).Has(who)
	case content.IsWounded:
		return m.Wounds > 0
	case content.IsBelowHalf:
		return m.belowHalf()
	case content.IsMarked:
		return g.Marked.Has(who)
	case content.IsActive:
		return g.isActivating(who)
	case content.HasStatus:
		return m.Statuses.Has(1 << filter.Args[0])
	case content.IsPsychic, content.IsPhysical:
		return means(f.Data).isPsychic() == (filter.Op == content.IsPsychic)
	case content.IsWithThis:
		return means(f.Data).card() == f.Card
	}
	return who != ThePrey && g.heroPasses(filter, who)
}

func (g host) heroPasses(filter *cards.Term, who sim.Actor) bool {
	switch filter.Op {
	case content.IsInSight:
		return g.preySees(g.Prey.At, who)
	case content.IsInControlArea:
		return g.distanceTo(who) <= g.ControlAreaOn(who)
	}
	return g.Party[who].Row == int(filter.Args[0])
}

// extremeFrom returns the other standing Heroes who are nearest to a model, or farthest from it.
func (g host) extremeFrom(from sim.Actor, farthest bool) content.HeroSet {
	return (g.Standing &^ kit.Only(from)).Least(func(who sim.Actor) int {
		return grid.Distance(g.Model(from).At, g.Heroes[who].At) * (1 - 2*kit.OneIf(farthest))
	})
}

// measure returns a model's distance for a filter.
func (g host) measure(f *cards.Frame, filter *cards.Term, m *Model) int {
	from := g.ModelOf(f.Self)
	switch content.MeasuresFrom(filter) {
	case content.FromPrey:
		from = ThePrey
	case content.FromTarget:
		from = g.ModelOf(f.Target)
	}
	return grid.Distance(g.Model(from).At, m.At)
}

func (m *Model) belowHalf() bool { return 2*m.HealthLeft() < m.Health }

func (g *Game) distanceTo(who sim.Actor) int { return grid.Distance(g.Prey.At, g.Heroes[who].At) }

func (g *Game) isActivating(who sim.Actor) bool {
	if who == ThePrey {
		return g.preyActs
	}
	return g.activating && who == g.Active
}

func (g host) Count(f cards.Frame, count *cards.Term, of cards.Thing) int {
	who := g.ModelOf(of)
	switch m := g.Model(who); count.Op {
	case content.CountWounds:
		return m.Wounds
	case content.CountHealth:
		return m.Health
	case content.CountHealthLeft:
		return m.HealthLeft()
	case content.CountBelowHalf:
		return kit.OneIf(m.belowHalf())
	case content.CountDistance:
		return g.distanceFromFoe(&f, who)
	case content.CountStatus:
		return kit.OneIf(m.Statuses.Has(1 << count.Args[0]))
	case content.CountStatuses:
		return m.Statuses.Len()
	case content.CountActsIn:
		return m.Token - g.Now
	case content.CountSwiftness:
		return int(m.swiftness)
	}
	if who == ThePrey {
		return g.countOfMission(count)
	}
	return g.countOfHero(count, who)
}

func (g host) distanceFromFoe(f *cards.Frame, who sim.Actor) int {
	if who == ThePrey {
		target, found := g.LikelyTarget(f, &content.Effect{})
		if !found {
			return 0
		}
		who = target
	}
	return g.distanceTo(who)
}

func (g host) countOfHero(count *cards.Term, who sim.Actor) int {
	switch h := &g.Heroes[who]; count.Op {
	case content.CountThreat:
		return int(h.Threat)
	case content.CountMarked:
		return kit.OneIf(g.Marked.Has(who))
	case content.CountKO:
		return kit.OneIf(h.HealthLeft() == 0)
	case content.CountInjuries:
		return int(h.Injuries)
	case content.CountResistance:
		return h.Armour
	case content.CountCharacteristic:
		test := content.Characteristic(count.Args[0])
		return g.Party[who].Dice[test] + g.boost(test.Trait(), who)
	case content.CountAP:
		return g.AP * kit.OneIf(g.isActivating(who))
	}
	_, room := grid.Away(g.Prey.At, g.Heroes[who].At, g.Field.Side)
	return room
}

func (g host) countOfMission(count *cards.Term) int {
	switch count.Op {
	case content.CountHeroesKO:
		return g.KOs()
	case content.CountCardsDrawn:
		return g.Drawn
	case content.CountCardsLeft:
		return len(g.Deck) - g.Drawn
	case content.CountTime:
		return g.Now
	case content.CountTimeLeft:
		return g.Prey.Token + g.TimeInDeck[g.Drawn] - g.Now
	case content.CountInflicted:
		return g.inflicted
	case content.CountControlArea:
		return g.PreyCard.ControlArea + g.boost(content.TraitControlArea, ThePrey)
	case content.CountPhysicalDefense:
		return g.defense(g.PreyCard.PhysicalDefense, content.TraitPhysicalDefense)
	case content.CountPsychicDefense:
		return g.defense(g.PreyCard.PsychicDefense, content.TraitPsychicDefense)
	case content.CountVampirism:
		return g.Vampirism()
	case content.CountSuccesses:
		return g.Test.Successes
	case content.CountSymbols:
		const spellings = 3
		return int(g.Test.Symbols[content.Moon+content.Symbol(count.Args[0]%spellings)])
	}
	// The Prey has none of a Hero's counts.
	return 0
}
