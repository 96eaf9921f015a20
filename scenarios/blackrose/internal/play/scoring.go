package play

import (
	"github.com/augur/augur/scenarios/blackrose/internal/content"
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/kit"
	"github.com/augur/augur/sim/spec"
)

const (
	byDefeats sim.ScoreSource = iota
	byRebuilding
	byQuests
	bySpells
	byRooms
	byEvocations
	byEvents
	byAvatar
	byScenario
	byQuestBonus
	byTrophyBonus
	byCrown
	byMention
	byHouseRules
)

var sourceOf = [...]sim.ScoreSource{fromRule: byScenario, FromSpell: bySpells, FromTrap: bySpells, FromAction: bySpells,
	FromRoom: byRooms, FromQuest: byQuests, fromChain: byQuests, fromEvent: byEvents, fromCommand: byAvatar,
	FromActivation: byEvocations, fromAbility: byEvocations, fromJinx: bySpells, fromScenario: byScenario,
	fromHouseRule: byHouseRules}

var sourceTags = [byHouseRules + 1]content.Tags{byDefeats: content.ByDefeat, byQuests: content.ByQuest,
	bySpells: content.BySpell, byEvents: content.ByEvent}

var bonusPayout = kit.Payout{First: 4, Second: 2, Others: 1, TieCut: 1}

// CrownBonus is what the Crown pays at the end.
const CrownBonus = 1

const lastMoon = content.Moons - 1

// gain moves a token up the Power Board, and changes the moon at once if it reaches a cube.
func (g *Game) gain(a sim.Actor, points int, source sim.ScoreSource) {
	if cut := g.Trait(ModelID(a), content.TraitPointsCut); cut > 0 && points >= 2 {
		points = max(1, points-cut)
		g.announce(content.OnPointsCut, a, 0, 0)
	}
	if points <= 0 {
		return
	}
	g.score(a, points, source)
	g.announce(content.OnGains, a, points, sourceTags[source])
	for g.Moon < lastMoon && g.Points[a] >= g.CubeSlots[g.Moon] {
		g.changeMoon()
	}
	g.ReachedEnd = g.ReachedEnd || g.Points[a] >= g.CubeSlots[lastMoon]
}

// lose returns the points that there were to lose.
func (g *Game) lose(a sim.Actor, points int, source sim.ScoreSource) int {
	if points = min(points, int(g.Points[a])); points > 0 {
		g.score(a, -points, source)
		g.announce(content.OnLoses, a, points, sourceTags[source])
	}
	return points
}

// score sets nothing off.
func (g *Game) score(a sim.Actor, points int, source sim.ScoreSource) {
	g.Points[a] += int32(points)
	g.rec.Score(a, points, source)
	g.cut = g.cut || g.Points[a] > maxPoints
}

func (g *Game) changeMoon() {
	g.rec.Rule([...]spec.RuleID{content.RuleSecondMoon, content.RuleThirdMoon}[g.Moon])
	g.Moon++
	g.rec.Observe(g.stats.moonRound[g.Moon], int(g.Round))
	for a := range g.Rose {
		g.takePersonal(a, &g.Mages[a].Hand)
	}
	g.strike(content.OnNewMoon)
}

// payOut pays each colour for its rank among some cubes.
func (g *Game) payOut(cubes [Actors]uint8, payout *kit.Payout, source sim.ScoreSource) {
	for a := range g.Rose + 1 {
		g.gain(a, payout.Of(cubes[:], int(a)), source)
	}
}

func (g *Game) finalScoring() {
	g.rec.FinalScoring()
	g.rec.Rule(content.RuleBonuses)
	var quests, trophies [Actors]uint8
	for a := range g.Rose + 1 {
		quests[a], trophies[a] = g.Mages[a].Solved, g.TrophiesOf(a)
	}
	for a := range g.Rose + 1 {
		g.score(a, bonusPayout.Of(quests[:], int(a)), byQuestBonus)
		g.score(a, bonusPayout.Of(trophies[:], int(a)), byTrophyBonus)
	}
	g.score(g.Crown, CrownBonus, byCrown)
	withoutMention := g.breakTies(quests[:], trophies[:])
	mentions := g.awardMention()
	g.winners, g.over = g.breakTies(quests[:], trophies[:]), true
	if g.leaders().Len() > 1 {
		g.rec.Rule(content.RuleTieBreak)
	}
	g.recordMention(mentions[:g.Players], g.winners != withoutMention)
	g.recordGame()
}

func (g *Game) leaders() sim.ActorSet { return sim.Highest(sim.FirstActors(g.Players+1), g.Points[:]) }

// breakTies goes by solved Quests, then Trophies. Then a mage beats the Rose, a tied First Mage picks themselves, and
// otherwise the win is shared.
func (g *Game) breakTies(quests, trophies []uint8) sim.ActorSet {
	best := sim.Highest(sim.Highest(g.leaders(), quests), trophies)
	if best.Len() > 1 {
		best &^= sim.Only(g.Rose)
	}
	if best.Has(g.firstMage) {
		return sim.Only(g.firstMage)
	}
	return best
}
