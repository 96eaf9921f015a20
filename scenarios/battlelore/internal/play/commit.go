package play

import (
	"github.com/augur/augur/scenarios/battlelore/internal/content"
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/cards"
	"github.com/augur/augur/sim/kit"
)

// Committable returns the abilities that the dice of a roll could go to.
func (g *Game) Committable(r *Roll) kit.Set[content.Ability] {
	u, target := g.Parties(r)
	uses := u.Card.Abilities & (1<<content.Commits - 1)
	if g.BloodthirstAddsDie {
		uses.Remove(content.Bloodthirst)
	}
	if g.Sides[u.Owner].Plaguelands.Has(u.Hex) {
		uses.Add(content.Plague)
	}
	if target.Is(content.Poisoned) {
		uses.Add(content.Poison)
	}
	return uses
}

// openCommits returns the abilities that a die can go to now.
func (g *Game) openCommits(r *Roll) (uses kit.Set[content.Ability]) {
	if g.AbilitiesApply(r.IsCounter) {
		for use := range g.Committable(r).All {
			uses.AddIf(use, g.CanCommit(r, use))
		}
	}
	return uses
}

// CommitOffers returns the card text that the dice of a roll can go to now.
func (g *Game) CommitOffers(r *Roll) []cards.Frame {
	if !g.Text.Awaits(content.MayCommit) || !g.AbilitiesApply(r.IsCounter) {
		return nil
	}
	return g.Text.Offers(sim.Actor(r.Roller.Seat()), r.Happening(content.MayCommit))
}

func (g *Game) offerCommits(r *Roll) {
	if !g.bothPresent(r) {
		return
	}
	kit.OfferEach(&g.moves, Commit, g.openCommits(r))
	for i := range g.CommitOffers(r) {
		g.moves.Offer(Use, 0, uint8(i))
	}
	g.moves.OfferPass(Pass)
}

// CanCommit reports whether a die is there for an ability, and would do anything.
func (g *Game) CanCommit(r *Roll, use content.Ability) bool {
	if r.Shown[g.CommitFace[use]] == 0 {
		return false
	}
	switch u, target := g.Parties(r); use {
	case content.VipersBite, content.StunningBlow, content.Blight:
		return g.canAfflict(target, MarkerOf(use))
	case content.Bloodthirst, content.Regenerate:
		return u.MissingHealth() > 0
	case content.Executioner:
		return !r.executioner && g.Retreats(r) > 0
	case content.Possess:
		return g.maySwap(u, target)
	}
	return true
}

// MarkerOf returns the marker that an ability gives, if any.
func MarkerOf(use content.Ability) content.Marker {
	switch use {
	case content.Blight:
		return content.Blighted
	case content.VipersBite:
		return content.Poisoned
	case content.StunningBlow:
		return content.Stunned
	}
	return 0
}

// WithCommit returns a roll after a die has gone to an ability.
func (g *Game) WithCommit(r Roll, use content.Ability) Roll {
	r.Shown[g.CommitFace[use]]--
	switch use {
	case content.Frenzy:
		r.extraDamage++
		r.SelfDamage++
	case content.Plague, content.Poison:
		r.extraDamage++
	case content.SuperiorTactics:
		r.extraRetreats++
	case content.Executioner:
		r.executioner = true
	}
	return r
}

func (g *Game) commit(r *Roll, use content.Ability) {
	g.rec.Rule(use.Rule())
	*r = g.WithCommit(*r, use)
	switch use {
	case content.VipersBite, content.StunningBlow, content.Blight:
		g.afflict(r.Target, MarkerOf(use))
	case content.Bloodthirst, content.Regenerate:
		g.heal(r.Roller, 1)
	case content.Possess:
		g.possess(r)
	}
}
