package facts

import (
	"github.com/augur/augur/scenarios/novaaetas/internal/board/grid"
	"github.com/augur/augur/scenarios/novaaetas/internal/content"
	"github.com/augur/augur/scenarios/novaaetas/internal/play"
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/cards"
)

// Describer gives the facts of one game, which it only reads.
type Describer struct {
	*play.Game
	forecasts *Forecasts
	caches

	text        cards.Forecaster
	shiftedOdds content.AttackOdds
	// shiftedChances has room for the most Wounds of any roll with the most that boosts can add.
	shiftedChances [64 + 2*cards.MaxAmount]int
}

// NewDescriber returns the describer of a game.
func NewDescriber(g *play.Game, forecasts *Forecasts) *Describer {
	d := &Describer{Game: g, forecasts: forecasts}
	d.text = cards.NewForecaster(&g.Machine, seer{d})
	return d
}

// Survey gives the facts of the position, and works out what the legal moves share.
func (d *Describer) Survey(f *sim.Facts) {
	if d.Asking == play.ChooseAction || d.Asking == play.ChooseSquare || d.Asking == play.ChooseDash {
		d.refreshCaches()
	}
	if !f.Detailed() {
		return
	}
	who := d.Decider
	h := &d.Heroes[who]
	f.Add(Round, d.Drawn+1)
	f.Add(Lead, d.Prey.Wounds-d.PreyScore())
	f.Name(Faction, d.Party[who].Row)
	if who == d.Active {
		f.Add(AP, d.AP)
	}
	f.Add(Wounds, h.Wounds)
	f.Add(Threat, int(h.Threat))
	f.Flag(Marked, d.Marked.Has(who))
	f.Flag(Shielded, h.Statuses.Has(content.Shielded))
	f.Add(Range, d.distanceOf(h.At))
	f.Add(PreyWounds, d.Prey.Wounds)
	f.Add(PreyHealthLeft, d.Prey.HealthLeft())
	f.Add(PreyActsIn, d.Prey.Token-h.Token)
	f.Add(CardsLeft, len(d.Deck)-d.Drawn)
	f.Add(TimeLeft, d.TimeLeft(h))
	f.Add(HeroesKO, d.KOs())
	if d.Drawn < len(d.Deck) {
		f.Name(NextCard, d.Deck[d.Drawn].NameIndex)
	}
	d.surveyPast(f)
}

func (d *Describer) surveyPast(f *sim.Facts) {
	if d.Drawn > 0 {
		f.Name(LastCard, d.Deck[d.Drawn-1].NameIndex)
	}
	own := &d.Past[d.Decider]
	f.Add(AttacksMade, int(own.Attacks))
	f.Add(TimesAttacked, int(own.Attacked))
	f.Add(Unanswered, int(own.Unanswered))
	f.Add(PreyFed, int(own.Fed))
	for _, past := range d.Past {
		f.Add(PartyAttacked, int(past.Attacked))
	}
}

func (d *Describer) distanceOf(q grid.Square) int { return grid.Distance(d.Prey.At, q) }

// Describe gives the facts of a legal move.
func (d *Describer) Describe(move sim.Move, f *sim.Facts) {
	m := play.Move(move)
	f.Name(Move, int(m.Kind()))
	switch {
	case m.IsHeading():
		d.describeWalk(m.Kind(), d.routeOf(m), f)
	case d.Asking == play.ChoosePatient:
		d.describeCure(m.Model(), d.cureOf(m.Model(), &play.Test{Threshold: content.DefaultThreshold, Successes: 1}), f)
	case m.IsUse():
		d.describeUse(m, f)
	case m.Kind() == play.Wait:
		f.Add(Time, 1)
		f.Add(DamageForgone, d.forgone(1))
	case m.Kind() == play.Dash:
		d.describeDash(m.Square(), f)
	case m.Kind() == play.Activate:
		f.Name(Hero, d.Party[m.Model()].Row)
		d.describeAttack(d.readyAttack(m.Model()), f)
	case m.Kind() == play.OfferTarget:
		d.describeOffer(m.Model(), f)
	case m.Kind() == play.Roll:
		d.describeSpend(m.Spent(), f)
	case m.Kind() == play.Reroll:
		d.describeReroll(m.Face(), f)
	case m.Kind() == play.Pick:
		f.Add(Option, int(m.Option()))
		d.describeText(d.text.Option(d.Decider, m.Option()), f)
	}
	if d.Lasting {
		d.describeTriggers(m, f)
	}
}
