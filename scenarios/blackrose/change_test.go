package blackrose

import (
	"slices"

	"github.com/augur/augur/scenarios/blackrose/internal/board"
	"github.com/augur/augur/scenarios/blackrose/internal/content"
	"github.com/augur/augur/scenarios/blackrose/internal/facts"
	"github.com/augur/augur/scenarios/blackrose/internal/play"
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/kit"
)

// change is what a move did, as the mage who made it reads it off the table. It knows nothing of the forecasts.
type change struct {
	before, after *play.Game
	me            sim.Actor
	// outright is set if the effect defeats or removes models without damage.
	outright bool
}

// measures gives the truth of each forecast fact, in hundredths.
var measures = map[sim.Fact]func(change) int{
	facts.Points:            ofMine(points),
	facts.RivalPoints:       ofRivals(points),
	facts.Damage:            func(c change) int { return c.damageOn(c.foes() & play.MageModels) },
	facts.EvocationDamage:   func(c change) int { return c.damageOn(c.foes() & play.EvocationModels) },
	facts.SelfDamage:        func(c change) int { return c.damageOn(kit.Only(play.ModelID(c.me))) },
	facts.DefeatPoints:      func(c change) int { return c.defeatStakes().mine },
	facts.RivalDefeatPoints: func(c change) int { return c.defeatStakes().rivals },
	facts.RoomPoints:        func(c change) int { return c.roomStakes().mine },
	facts.RivalRoomPoints:   func(c change) int { return c.roomStakes().rivals },
	facts.LeaderPoints:      func(c change) int { return c.defeatStakes().leaders + c.roomStakes().leaders },
	facts.Trophies:          ofMine(func(g *play.Game, a sim.Actor) int { return int(g.TrophiesOf(a)) }),
	facts.SelfDefeat:        ofMine(func(g *play.Game, a sim.Actor) int { return int(g.Mages[a].Defeats) }),
	facts.EvocationKills:    change.kills,
	facts.Healing:           change.healing,
	facts.Instability:       func(c change) int { return ofMine(instability)(c) - c.convertedInRooms() },
	facts.Conversions:       func(c change) int { return c.convertedInRooms() + c.convertedOnMages() },
	facts.SummonStrength:    func(c change) int { return c.summoned((*play.Game).Strength) },
	facts.SummonHealth:      func(c change) int { return c.summoned((*play.Game).Health) },
	facts.Cards:             func(c change) int { return ofMine(hand)(c) - c.forgotten() - ofRivals(hand)(c) },
	facts.ForgottenCards:    change.forgotten,
	facts.QuestsDrawn:       change.questsDrawn,
	facts.QuestPoints:       change.questProgress,
	facts.QuestsSolved:      ofMine(func(g *play.Game, a sim.Actor) int { return int(g.Mages[a].Solved) }),
	facts.Jinxes:            ofRivals(func(g *play.Game, a sim.Actor) int { return g.Mages[a].Jinxes.Len() }),
	facts.JinxesShed:        change.jinxProgress,
	facts.Umbras: func(c change) int {
		return 100 * (c.after.InPlay &^ c.before.InPlay & play.AttachedModels).Len()
	},
	facts.Upgrades:         change.upgrades,
	facts.Boosts:           ofMine(boosts),
	facts.Actions:          func(c change) int { return max(0, ofMine(tokens)(c)) },
	facts.Crown:            ofMine(func(g *play.Game, a sim.Actor) int { return kit.OneIf(g.Crown == a) }),
	facts.Events:           ofMine(func(g *play.Game, _ sim.Actor) int { return g.CountInLodge(content.CountEvents) }),
	facts.Vastum:           ofMine(func(g *play.Game, _ sim.Actor) int { return min(3, g.Vastum.Len()) }),
	facts.Transforms:       ofMine(func(g *play.Game, a sim.Actor) int { return min(1, int(g.Mages[a].Form)) }),
	facts.CubesFreed:       change.cubesFreed,
	facts.Mention:          ofMine(mention),
	facts.MentionSteps:     ofMine(mentionSteps),
	facts.SpellsInRange:    func(c change) int { return 100 * c.byMoving(c.spellsInRange) },
	facts.QuestDistance:    func(c change) int { return 100 * c.byMoving(c.stepsToQuest) },
	facts.Exposure:         change.exposure,
	facts.FoeDistance:      change.foeDistance,
	facts.AvatarDamage:     func(c change) int { return c.damageOn(c.foes() & kit.Only(c.before.AvatarModel)) },
	facts.LeaderDamage:     func(c change) int { return c.damageOn(c.foes() & play.ModelSet(c.leaderAhead())) },
	facts.RevengeDamage:    func(c change) int { return c.damageOn(c.players() & c.attackers()) },
	facts.UnprovokedDamage: func(c change) int { return c.damageOn(c.players() &^ c.attackers()) },
	facts.LeaderGain: func(c change) int {
		if leader := c.leaderAhead(); leader != 0 {
			return 100 * (points(c.after, leader.First()) - points(c.before, leader.First()))
		}
		return 0
	},
}

func ofMine(count func(*play.Game, sim.Actor) int) func(change) int {
	return func(c change) int { return 100 * (count(c.after, c.me) - count(c.before, c.me)) }
}

func ofRivals(count func(*play.Game, sim.Actor) int) func(change) int {
	return func(c change) (sum int) {
		for a := range c.before.Rose + 1 {
			if a != c.me {
				sum += 100 * (count(c.after, a) - count(c.before, a))
			}
		}
		return sum
	}
}

func total[T int8 | uint8](counts []T) (sum int) {
	for _, n := range counts {
		sum += int(n)
	}
	return sum
}

func boosts(g *play.Game, a sim.Actor) int {
	of := &g.Mages[a].Boosts
	burdens := of[content.TraitSpeedLimit] + of[content.TraitInstabilityCut] + of[content.TraitPointsCut] +
		of[content.TraitVulnerability]
	return total(of[:]) - 2*int(burdens)
}

func points(g *play.Game, a sim.Actor) int { return int(g.Points[a]) }
func hand(g *play.Game, a sim.Actor) int   { return g.Mages[a].Hand.Len() }
func tokens(g *play.Game, a sim.Actor) int { return int(g.Mages[a].Tokens) }

func instability(g *play.Game, a sim.Actor) (n int) {
	for i := range g.Rooms {
		n += int(g.Rooms[i].Instability.Of[a])
	}
	return n
}

func mention(g *play.Game, a sim.Actor) int {
	counts, mage := g.MentionCounts(), &g.Mages[a]
	return g.MentionForRank(a, &counts) + g.Mention.PerBrand*int(mage.Brand) + g.Mention.PerDuality*int(mage.Duality)
}

func mentionSteps(g *play.Game, a sim.Actor) int {
	return int(g.MentionCounts()[a]) * g.Mention.Payout.First
}

func (c change) foes() play.ModelSet { return c.before.InLodge &^ c.before.SideOf(c.me) }

func (c change) players() play.ModelSet   { return c.foes() & (kit.Only(c.before.AvatarModel) - 1) }
func (c change) attackers() play.ModelSet { return play.ModelSet(c.before.Mages[c.me].DamagedBy) }

// leaderAhead holds the first rival with the most points, the Rose before all, if they have more than the mage.
func (c change) leaderAhead() sim.ActorSet {
	switch best := sim.Highest(sim.FirstActors(int(c.before.Rose)+1), c.before.Points[:]); {
	case best.Has(c.me):
		return 0
	case best.Has(c.before.Rose):
		return sim.Only(c.before.Rose)
	default:
		return sim.Only(best.First())
	}
}

func (c change) fell(m play.ModelID) bool {
	if m.IsMage() {
		return c.after.Mages[m].Defeats > c.before.Mages[m].Defeats
	}
	return !c.after.InPlay.Has(m) || c.after.Models[m].Kind != c.before.Models[m].Kind
}

func (c change) anyMageFell() bool {
	return ofRivals(func(g *play.Game, a sim.Actor) int { return int(g.Mages[a].Defeats) })(c) > 0 ||
		c.fell(play.ModelID(c.me))
}

// cubesOn returns those on a model at the end or, taking the mage to have dealt the rest, just as it fell.
func (c change) cubesOn(m play.ModelID) [play.Actors]uint8 {
	if !c.fell(m) {
		return c.after.Models[m].Damage.Of
	}
	cubes := c.before.Models[m].Damage.Of
	if !c.outright {
		cubes[c.me] += uint8(c.before.Health(m) - c.before.DamageOn(m))
	}
	return cubes
}

func (c change) damageChange(m play.ModelID) int {
	cubes := c.cubesOn(m)
	return 100 * (total(cubes[:]) - c.before.DamageOn(m))
}

func (c change) damageOn(models play.ModelSet) (sum int) {
	for m := range models.All {
		sum += max(0, c.damageChange(m))
	}
	return sum
}

// signed counts for the mage what is on their side, and against them what is not.
func (c change) signed(models play.ModelSet, of func(play.ModelID) int) (sum int) {
	for m := range (models & c.before.InLodge).All {
		if c.before.OwnerOf(m) == c.me {
			sum += of(m)
		} else {
			sum -= of(m)
		}
	}
	return sum
}

func (c change) healing() int {
	return c.signed(c.before.InLodge, func(m play.ModelID) int { return max(0, -c.damageChange(m)) })
}

func (c change) kills() int {
	return c.signed(play.EvocationModels, func(m play.ModelID) int { return -100 * kit.OneIf(c.fell(m)) })
}

func (c change) upgrades() int {
	held := func(g *play.Game, a sim.Actor) (n int) {
		for m := range (g.EvocationsOf(a) & c.after.InPlay).All {
			n += g.Models[m].Upgrades.Len()
		}
		return n
	}
	return ofMine(held)(c) - ofRivals(held)(c)
}

// converted counts the other colours' cubes that have given way to the mage's.
func (c change) converted(was, is [play.Actors]uint8) int {
	gained := int(is[c.me]) - int(was[c.me])
	return 100 * max(0, min(gained, gained-total(is[:])+total(was[:])))
}

func (c change) convertedInRooms() (sum int) {
	for i := range c.before.Rooms {
		sum += c.converted(c.before.Rooms[i].Instability.Of, c.after.Rooms[i].Instability.Of)
	}
	return sum
}

func (c change) convertedOnMages() (sum int) {
	for m := range (c.foes() & play.MageModels).All {
		sum += c.converted(c.before.Models[m].Damage.Of, c.cubesOn(m))
	}
	return sum
}

// stakes is the change in what cubes would pay the mage, the rival with most of them, and that rival if they lead.
type stakes struct{ mine, rivals, leaders int }

func (c change) addStakes(s *stakes, payout *kit.Payout, was, is [play.Actors]uint8, slots int) {
	if was[c.me] >= is[c.me] {
		return
	}
	of := func(a sim.Actor) int {
		return 100 * (payout.Of(is[:], int(a))*total(is[:]) - payout.Of(was[:], int(a))*total(was[:])) / slots
	}
	others := sim.FirstActors(int(c.before.Rose)+1) &^ sim.Only(c.me)
	rival, leaders := sim.Highest(others, was[:]).First(), sim.Highest(others, c.before.Points[:])
	if leaders.Has(c.before.Rose) {
		leaders = sim.Only(c.before.Rose)
	}
	s.mine, s.rivals = s.mine+of(c.me), s.rivals+of(rival)
	if rival == leaders.First() {
		s.leaders += of(rival)
	}
}

func (c change) defeatStakes() (s stakes) {
	for m := range (c.foes() & play.MageModels).All {
		c.addStakes(&s, &play.DefeatPayout, c.before.Models[m].Damage.Of, c.cubesOn(m), c.before.Health(m))
	}
	return s
}

func (c change) roomStakes() (s stakes) {
	for room := range board.AllRooms.All {
		card := c.before.RoomCard(room)
		c.addStakes(&s, &card.Payout, c.before.Rooms[room].Instability.Of, c.after.Rooms[room].Instability.Of,
			int(card.Slots))
	}
	return s
}

func (c change) newEvocations() play.ModelSet {
	return c.after.EvocationsOf(c.me) &^ c.before.InPlay
}

func (c change) summoned(number func(*play.Game, play.ModelID) int) (sum int) {
	for m := range c.newEvocations().All {
		sum += 100 * number(c.after, m)
	}
	return sum
}

func (c change) forgotten() int { return 100 * (c.before.Forgotten.Len() - c.after.Forgotten.Len()) }

func (c change) questsDrawn() int {
	was, is := &c.before.Mages[c.me], &c.after.Mages[c.me]
	room := c.before.MageCards[was.Card].QuestLimit - was.CountQuests(false)
	return 100 * max(0, min(room, is.Quests.Len()-was.Quests.Len()))
}

func (c change) questProgress() (sum int) {
	was, is := &c.before.Mages[c.me].Quests, &c.after.Mages[c.me].Quests
	for i := range min(was.Len(), is.Len()) {
		held, now := was.At(i), is.At(i)
		switch quest := &c.before.Quests[held.Card]; {
		case held.Completed || held.Card != now.Card:
		case now.Completed:
			sum += 100 * quest.Points
		default:
			sum += 100 * quest.Points * int(now.Cubes-held.Cubes) / int(quest.Times-held.Cubes)
		}
	}
	return sum
}

func (c change) jinxProgress() (sum int) {
	was, is := &c.before.Mages[c.me], &c.after.Mages[c.me]
	for jinx := range was.Jinxes.All {
		cubes, slots := is.JinxCubes[jinx], c.before.Jinxes[jinx].Slots
		if !is.Jinxes.Has(jinx) {
			cubes = slots
		}
		sum += 100 * int(cubes-was.JinxCubes[jinx]) / int(slots)
	}
	return sum
}

func (c change) cubesFreed() int {
	if c.before.Pools[c.me] >= 10 {
		return 0
	}
	return 100 * max(0, int(c.before.Mages[c.me].LockedCubes)-int(c.after.Mages[c.me].LockedCubes))
}

// byMoving returns a count where the mage ends, less the same where they stood.
func (c change) byMoving(count func(board.Place) int) int {
	if c.fell(play.ModelID(c.me)) {
		return 0
	}
	return count(c.after.PlaceOf(c.me)) - count(c.before.PlaceOf(c.me))
}

func (c change) nearest(from board.Place, wanted func(board.Place) bool) int {
	var steps []int
	for room := range board.AllRooms.All {
		if wanted(room) {
			steps = append(steps, c.before.Distance(from, room))
		}
	}
	if steps == nil {
		return 0
	}
	return slices.Min(steps)
}

func (c change) stepsToQuest(from board.Place) int {
	return c.nearest(from, c.before.Mages[c.me].Tasks.QuestRooms.Has)
}

func (c change) holdsFoe(room board.Place) bool {
	return c.before.Occupants[room]&c.foes()&play.MageModels != 0
}

func (c change) spellsInRange(from board.Place) (n int) {
	g := c.before
	for _, slot := range g.Mages[c.me].Slots {
		pick := g.Code[g.Face(slot).Effect].Pick
		needsFoe := pick.Sort == content.AMage || pick.Sort == content.AModel || has(g.Face(slot), content.OpDamage)
		if slot.State == play.Laid && g.Code[g.Face(slot).Effect].Op == content.OpAim && pick.Range >= 0 && needsFoe &&
			g.ModelsIn(g.InRow(from, int(pick.Range)))&c.foes()&play.MageModels != 0 {
			n++
		}
	}
	return n
}

func has(side *content.Side, ops ...content.Op) bool {
	return slices.ContainsFunc(side.Instructions, func(in content.Instruction) bool {
		return slices.Contains(ops, in.Op)
	})
}

func (c change) exposure() int {
	g, me := c.before, play.ModelID(c.me)
	return 100 * g.DamageOn(me) / g.Health(me) * c.byMoving(func(from board.Place) int {
		return (g.ModelsIn(g.Within(from, 1)) & c.foes() &^ play.AttachedModels).Len()
	})
}

func (c change) foeDistance() (sum int) {
	for m := range c.newEvocations().All {
		if room := c.after.Models[m].Place; room != c.after.PlaceOf(c.me) {
			sum += 100 * max(0, c.nearest(room, c.holdsFoe)-c.after.Trait(m, content.TraitSpeed))
		}
	}
	return sum
}
