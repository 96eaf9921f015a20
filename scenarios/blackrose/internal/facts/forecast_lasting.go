package facts

import (
	"github.com/augur/augur/scenarios/blackrose/internal/board"
	"github.com/augur/augur/scenarios/blackrose/internal/content"
	"github.com/augur/augur/scenarios/blackrose/internal/play"
	"github.com/augur/augur/sim/cards"
)

// firings is how often a trigger is taken to fire in a turn, in hundredths.
var firings = [content.HappeningKinds]int{
	content.OnHit: 85, content.OnDamaged: 85, content.OnDeals: 90, content.OnAttacks: 80, content.OnDefeated: 35,
	content.OnTakesTrophy: 45, content.OnJailed: 70, content.OnLost: 40, content.OnEnters: 75, content.OnUses: 85,
	content.OnPlaces: 90, content.OnAimed: 25, content.OnReveals: 130, content.OnResolves: 80, content.OnSolves: 60,
	content.OnGains: 80, content.OnLoses: 15, content.OnProphesies: 60, content.OnUnveils: 50,
}

// What forecasts take for granted of lasting text: how often any other trigger fires, the damage, instability or
// points that it fires on, and the rounds that are left of a game.
const (
	otherFirings  = 50
	plannedAmount = 2
	plannedRounds = 2
	// upgradeChance is the percentage of new evocations that get an Upgrade.
	upgradeChance = 15
)

func firingsOf(in *instruction) int {
	switch t := &in.Trigger; {
	case firings[t.Kind] > 0:
		return firings[t.Kind]
	case t.Timed || t.Kind == content.OnActivates:
		return whole
	}
	return otherFirings
}

// roundsOf returns for how many rounds a trigger or a boost that an effect leaves is taken to last.
func (d *Describer) roundsOf(in *instruction) int {
	if d.lastRound || in.Lasts.Until < content.HappeningKinds && in.Lasts.Until != cards.GameEnd {
		return 1
	}
	return plannedRounds
}

func (d *Describer) trigger(in *instruction, g *guess) { d.triggerFor(d.roundsOf(in), in, g) }

func (d *Describer) triggerFor(rounds int, in *instruction, g *guess) {
	t := &in.Trigger
	if t.Party == cards.PartyTarget && g.Target == play.NoModel ||
		t.Party == content.PartyOwn && d.EvocationsOf(g.Actor) == 0 && d.provided.kinds == 0 ||
		t.Needs(content.OnlyJinxed) && d.count(g, content.CountJinxedMages) == 0 {
		return
	}
	often := rounds * firingsOf(in)
	if t.Once || t.Kind == cards.GameEnd {
		often = min(often, whole)
	}
	if t.If != cards.One && d.value(g, t.If) <= 0 {
		often /= 2
	}
	later, planning, was := *g, d.planning, d.scaleBy(often)
	// What comes at a set time keeps its target, and is forecast as the Lodge stands.
	if later.Amount, later.Moment = plannedAmount, t.Kind; !t.Timed {
		later.Target, later.Area, later.Room, later.Scene = play.Imagined, false, board.Centre, board.Centre
		if d.planning = true; in.Typed && aimsAtBearer(t) {
			later.Target = later.Self
		}
	}
	d.run(in.Blocks[0], &later)
	d.planning, d.scale = planning, was
}

func aimsAtBearer(t *content.Trigger) bool {
	return (t.Party == cards.PartySelf || t.Party == content.PartyYours) && !content.WithOther.Has(t.Kind)
}

// burdens holds the traits of which less is better.
const burdens cards.Traits = 1<<content.TraitSpeedLimit | 1<<content.TraitInstabilityCut | 1<<content.TraitPointsCut |
	1<<content.TraitVulnerability

// boostFor reports a boost by its size, for each model on your side less each on another.
func (d *Describer) boostFor(rounds int, in *instruction, g *guess) {
	size, models := d.BoostSize(&g.Scope, in), 0
	for m := range d.BoostedBy(&g.Scope, in, d.InPlay).All {
		models += d.favour(g, m)
	}
	if models == 0 && g.Target == play.Imagined {
		models = 1
	}
	if burdens.Has(content.Trait(in.Word)) {
		size = -size
	}
	if size *= whole * rounds * models; content.Trait(in.Word) == content.TraitUpgradedHealth && g.Self == play.Imagined {
		size = size * upgradeChance / whole
	}
	if in.If != cards.One && d.value(g, in.If) <= 0 {
		size /= 2
	}
	d.addHundredths(Boosts, size)
}
