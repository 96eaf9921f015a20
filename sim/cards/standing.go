package cards

import "github.com/augur/augur/sim"

// InPlay collects the cards in play that matter to one question.
type InPlay struct {
	awaits  Moments
	boosted Traits
	// cards is a stack, since answering one question may ask another.
	cards []inPlay
}

type inPlay struct {
	card *Card
	Bearer
}

// Add lists a card, which may be nil.
func (l *InPlay) Add(card *Card, by Bearer) {
	if card != nil && (card.Awaits&l.awaits != 0 || card.Boosted&l.boosted != 0) {
		l.cards = append(l.cards, inPlay{card, by})
	}
}

// Wants reports whether any of some moments and traits are asked about, so that a game can skip a kind of card.
func (l *InPlay) Wants(awaits Moments, boosted Traits) bool {
	return awaits&l.awaits != 0 || boosted&l.boosted != 0
}

// list returns the cards that wait for a moment or boost a trait. Hand them to unlist afterwards.
func (r *Reckoner) list(awaits Moments, boosted Traits) []inPlay {
	first := len(r.inPlay.cards)
	r.inPlay.awaits, r.inPlay.boosted = awaits, boosted
	r.table.InPlay(&r.inPlay)
	for _, rule := range r.Code.Rules {
		r.inPlay.Add(rule, Bearer{You: Nobody})
	}
	return r.inPlay.cards[first:]
}

func (r *Reckoner) unlist(cards []inPlay) {
	r.inPlay.cards = r.inPlay.cards[:len(r.inPlay.cards)-len(cards)]
}

func (p inPlay) frame(at Program) Frame {
	return Frame{At: at, Card: p.card.ID, Bearer: p.Bearer, Target: p.Self}
}

// Boosts reports whether any text in the scenario changes a trait.
func (r *Reckoner) Boosts(trait Trait) bool { return r.Code.Boosted.Has(trait) }

// Boost returns how much the text in play adds to a trait of a thing. Rules use BoostFor where it takes effect.
func (r *Reckoner) Boost(trait Trait, thing Thing) int {
	if !r.Code.Boosted.Has(trait) {
		return 0
	}
	return r.addBoosts(trait, thing, nil)
}

// BoostFor is Boost, and tells a recorder of the rules that it draws on.
func (r *Reckoner) BoostFor(rec *sim.Recorder, trait Trait, thing Thing) int {
	if !r.Code.Boosted.Has(trait) {
		return 0
	}
	return r.addBoosts(trait, thing, rec)
}

func (r *Reckoner) addBoosts(trait Trait, thing Thing, rec *sim.Recorder) (sum int) {
	if r.boosting.Has(trait) {
		return 0
	}
	r.boosting.Add(trait)
	cards := r.list(0, 1<<trait)
	for _, p := range cards {
		for _, at := range p.card.Boosts {
			if f, in := p.frame(at), &r.Code.Steps[at]; r.reaches(&f, trait, thing) {
				sum += r.noted(rec, &f, int(in.Sign)*r.AmountOf(&f, in))
			}
		}
	}
	r.unlist(cards)
	for i := range r.state.lasting.Len() {
		l := r.state.lasting.At(i)
		if f, in := l.frame(), &r.Code.Steps[l.at]; in.Op == OpBoost && r.reaches(&f, trait, thing) {
			sum += r.noted(rec, &f, int(in.Sign)*int(l.n))
		}
	}
	r.boosting.Remove(trait)
	return max(-MaxAmount, min(sum, MaxAmount))
}

// BoostEach is Boost for many things of one noun, and looks through the cards in play only once. It sets their places
// in sums, which go by index.
func (r *Reckoner) BoostEach(trait Trait, noun Noun, things Things, sums []int) {
	clear(sums)
	add := func(f Frame, kept *lasting) {
		in, among := &r.Code.Steps[f.At], things
		if in.Op != OpBoost || Trait(in.Term.Op) != trait {
			return
		}
		if in.Pick == nil {
			one := r.Thing(&f, in.Role)
			if among = (Things{}); things.Has(one.Index) {
				among.Add(one.Index)
			}
		}
		for i := range among.All {
			switch each := f; {
			case !r.reaches(&each, trait, Thing{noun, i}):
			case kept != nil:
				sums[i] += int(in.Sign) * int(kept.n)
			default:
				sums[i] += int(in.Sign) * r.AmountOf(&each, in)
			}
		}
	}
	r.boosting.Add(trait)
	cards := r.list(0, 1<<trait)
	for _, p := range cards {
		for _, at := range p.card.Boosts {
			add(p.frame(at), nil)
		}
	}
	r.unlist(cards)
	for i := range r.state.lasting.Len() {
		l := r.state.lasting.At(i)
		add(l.frame(), &l)
	}
	r.boosting.Remove(trait)
	for i, sum := range sums {
		sums[i] = max(-MaxAmount, min(sum, MaxAmount))
	}
}

// reaches reports whether the boost at a frame now holds for a trait of a thing, which becomes its target if it is picked.
func (r *Reckoner) reaches(f *Frame, trait Trait, thing Thing) bool {
	switch in := &r.Code.Steps[f.At]; {
	case Trait(in.Term.Op) != trait:
		return false
	case in.Pick == nil:
		return r.Thing(f, in.Role) == thing && r.Holds(f, in.If)
	case !r.Admits(f, in.Pick, thing):
		return false
	default:
		f.Aim(thing)
		return r.Holds(f, in.If)
	}
}

func (r *Reckoner) noted(rec *sim.Recorder, f *Frame, size int) int {
	if card := r.Code.cards[f.Card]; card.ruled && size != 0 {
		rec.Rule(card.rule)
	}
	return size
}

// triggered appends a frame for each trigger in play that a happening sets off. Each is still at its trigger.
func (r *Reckoner) triggered(frames []Frame, h *Happening) []Frame {
	cards := r.list(1<<h.Moment, 0)
	for _, p := range cards {
		for _, at := range p.card.Triggers {
			if f := p.frame(at); r.setsOff(&f, h) {
				frames = append(frames, f)
			}
		}
	}
	r.unlist(cards)
	for i := range r.state.lasting.Len() {
		if f := r.state.lasting.At(i).frame(); r.Code.Steps[f.At].Op == OpTrigger && r.setsOff(&f, h) {
			frames = append(frames, f)
		}
	}
	return frames
}

// setsOff tests the trigger at a frame, and readies the frame for its steps.
func (r *Reckoner) setsOff(f *Frame, h *Happening) bool {
	in := &r.Code.Steps[f.At]
	if in.Moment != h.Moment || !r.concerns(f, in.Party, h.Subject) {
		return false
	}
	if f.Happening = *h; !r.Holds(f, in.If) || in.Pick != nil && !r.Admits(f, in.Pick, h.Subject) {
		return false
	}
	switch {
	case in.Timed:
	case in.Party != PartySelf:
		f.Aim(h.Subject)
	case r.Code.language.moments[h.Moment].Other != 0:
		f.Aim(h.Other)
	default:
		f.Aim(f.Self)
	}
	if f.You == Nobody && h.Subject.Noun != 0 {
		f.become(h.Subject, r.Owner(h.Subject))
	}
	return !r.state.isUnderWay(f)
}

func (r *Reckoner) concerns(f *Frame, party Party, subject Thing) bool {
	switch party {
	case PartySelf:
		return subject == f.Self
	case PartyYou:
		return r.Owner(subject) == f.You
	case PartyFoe:
		return r.areEnemies(f.You, r.Owner(subject))
	case PartyTarget:
		return subject == f.Target
	}
	return true
}
