package play

import (
	"github.com/augur/augur/scenarios/blackrose/internal/board"
	"github.com/augur/augur/scenarios/blackrose/internal/content"
	"github.com/augur/augur/sim"
)

// The Avatar Tools: Fate Tokens, Champion Tokens, Yellow Brands with Trauma and Mend, and Duality Tokens.
const (
	fateTokens     = 12
	ChampionTokens = 12
	MaxDuality     = 2
)

func (g *Game) placeFate(room board.Place) bool {
	if !room.IsRoom() {
		return false
	}
	if g.Fate.Has(room) || g.Fate.Len() == fateTokens {
		g.raise(&Happening{Kind: content.OnFateBlocked, Subject: NoModel, Other: NoModel, Actor: g.Rose, Room: room})
		return false
	}
	if g.Fate.Add(room); g.rec.Narrating() {
		g.rec.Say("token", "A Fate Token is placed in %s", g.placeName(room))
	}
	return true
}

func (g *Game) takeFate(a sim.Actor, room board.Place) bool {
	if !g.Fate.Has(room) {
		return false
	}
	g.Fate.Remove(room)
	g.announce(content.OnTakesFate, a, 0, 0)
	return true
}

// moveCubesToAvatar puts a mage's cubes on the Avatar's card, or takes some back, and returns the change.
func (g *Game) moveCubesToAvatar(a sim.Actor, n int) int {
	mage := &g.Mages[a]
	if n = max(-int(mage.CubesOnAvatar), min(n, int(g.Pools[a]))); n == 0 {
		return 0
	}
	mage.CubesOnAvatar, g.Pools[a] = Raised(mage.CubesOnAvatar, n), Raised(g.Pools[a], -n)
	if g.rec.Narrating() {
		g.rec.Say("token", "%s now has %s", g.actorName(a), g.tokenText(a))
	}
	return n
}

func (g *Game) chooseDuality(step *Step) {
	for tokens := range uint8(MaxDuality + 1) {
		g.offer(MoveDuality, tokens)
	}
	held := &g.Mages[step.Actor].Duality
	if move, ok := g.decide(step.Actor); ok && move.Option() != *held {
		*held, step.Done = move.Option(), 1
		g.noteDeed(step)
	}
}

// Champion returns the one mage with the most Champion Tokens, or nobody.
func (g *Game) Champion() sim.ActorSet {
	var tokens [content.MaxMages]uint8
	for a := range g.Rose {
		tokens[a] = g.Mages[a].ChampionTokens
	}
	if most := sim.Highest(sim.FirstActors(g.Players), tokens[:]); most.Len() == 1 && tokens[most.First()] > 0 {
		return most
	}
	return 0
}

// applyTool carries out an instruction on a mage's tokens or locked cubes, and returns how much it did.
func (g *Game) applyTool(op content.Op, a sim.Actor, n int) (done int) {
	switch mage := &g.Mages[a]; op {
	case content.OpChampionToken:
		left := ChampionTokens
		for holder := range g.Rose {
			left -= int(g.Mages[holder].ChampionTokens)
		}
		done = min(1, left)
		mage.ChampionTokens += uint8(done)
	case content.OpBrand:
		done, mage.Brand = 1-int(mage.Brand), 1
	case content.OpUnbrand:
		done, mage.Brand = int(mage.Brand), 0
	case content.OpDuality:
		done = min(1, MaxDuality-int(mage.Duality))
		mage.Duality += uint8(done)
	case content.OpStoreTrophy:
		g.subduedTrophies = Raised(g.subduedTrophies, 1)
		return 1
	case content.OpTrauma:
		if done = g.takeCubes(a, n); done > 0 {
			g.rec.Rule(content.RuleTrauma)
			mage.LockedCubes += uint8(done)
		}
	case content.OpMend:
		g.rec.Rule(content.RuleMend)
		done = min(n, int(mage.LockedCubes))
		mage.LockedCubes -= uint8(done)
		g.Pools[a] += uint8(done)
		g.roseInflicts(ModelID(a), g.MendDamage(done, n))
	}
	if done > 0 && g.rec.Narrating() {
		g.rec.Say("token", "%s now has %s", g.actorName(a), g.tokenText(a))
	}
	return done
}

// MendDamage returns what a Mend inflicts that frees some of the cubes that it should.
func (g *Game) MendDamage(freed, wanted int) int {
	if g.MendInflictsRecovered && freed < wanted {
		return freed
	}
	return wanted - freed
}
