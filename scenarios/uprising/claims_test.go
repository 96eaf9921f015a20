package uprising

import (
	"slices"
	"strings"

	"github.com/augur/augur/scenarios/uprising/internal/content"
	"github.com/augur/augur/scenarios/uprising/internal/facts"
	"github.com/augur/augur/scenarios/uprising/internal/play"
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/cards"
	"github.com/augur/augur/sim/kit"
	"github.com/augur/augur/sim/simtest"
)

type claimList struct{ simtest.ClaimList[*trial] }

func always(*trial) bool { return true }

func moves(kinds ...play.MoveKind) func(*trial) bool {
	return func(t *trial) bool { return t.is(kinds...) }
}

func claims() []simtest.Claim {
	var l claimList
	l.Picture = (&trials{games: map[*content.Content][3]*play.Game{}, luck: sim.LuckOf(9, 0).Stream(0)}).of
	l.position()
	l.names()
	l.purchases()
	l.cards()
	l.units()
	l.settling()
	l.marches()
	l.attacks()
	l.stands()
	l.diceOnTheTable()
	l.enemyArrivals()
	l.enemyChoices()
	l.omens()
	l.typedCards()
	l.past()
	l.subjects()
	l.waste()
	l.surroundings()
	return l.Claims
}

func (l *claimList) position() {
	scores := func(t *trial) (players []int32, bestEnemy int32) {
		all, n := t.before.Outcome().Scores, t.before.Players
		return all[:n], max(all[n], all[n+1])
	}
	l.Exact(facts.Round, always, func(t *trial) int { return int(t.before.Outcome().Rounds) })
	l.Exact(facts.Lead, always, func(t *trial) int {
		players, enemy := scores(t)
		return int(players[t.seat] - enemy)
	})
	l.Exact(facts.TableLead, always, func(t *trial) int {
		players, enemy := scores(t)
		return int(slices.Min(players) - enemy)
	})
	l.Exact(facts.ChaptersLeft, always, func(t *trial) int { return t.scorings() - 1 })
	l.Exact(facts.AP, always, func(t *trial) int { return t.own.AP })
	l.Exact(facts.Salt, always, func(t *trial) int { return t.own.Stock.Salt })
	l.Exact(facts.Plunder, always, func(t *trial) int { return t.own.Stock.Plunder })
	l.Exact(facts.Food, always, func(t *trial) int { return t.own.Stock.Food })
	l.Exact(facts.Havens, always, func(t *trial) int { return t.own.Havens.Len() })
	l.Exact(facts.Units, always, func(t *trial) (n int) {
		for _, space := range &t.before.Spaces {
			n += when(space.Owner == t.seat, int(space.Units))
		}
		return n
	})
}

// wordings gives the move that goes with a phrase of its text. The first that fits counts.
var wordings = [][2]string{
	{"passes", "pass"}, {"moves the Hero", "move"}, {"trades", "trade"}, {"commands", "command"}, {"explores", "explore"},
	{"founds", "haven"}, {"buys the Item", "market"}, {"attempts", "quest"}, {"no more", "done"}, {"declines", "done"},
	{"leaves the Quests", "done"}, {"keeps the roll", "done"}, {"buys 1 VP", "buy_point"}, {"buys", "buy_unit"},
	{"builds a Wall", "wall"}, {"builds a Tower", "tower"}, {"keeps the Feat", "keep_feat"},
	{"with the Hero", "march_with_hero"},
	{"marches", "march"}, {"leaves", "leave_unit"}, {"turns the", "orient"}, {"gives 1 VP", "share_point"},
	{"gives 1", "give_resource"}, {"from Seat", "take_resource"}, {"to Seat", "give_item"}, {"fails", "fail_quest"},
	{"a Bolt", "druid_by_bolt"}, {"reroll", "reroll"}, {"an Aether", "druid_by_aether"}, {"loses", "lose_unit"},
	{"takes 1", "gain_resource"}, {"discards the Feat", "discard_feat"},
	{"discards the Item", "discard_item"}, {"calls a Legion", "call_legion"}, {"calls a Horde", "call_horde"},
	{"places a ", "place_enemy"}, {"places 2", "place_enemy"}, {"places 3", "place_enemy"}, {"places", "place_unit"},
	{"the Target", "set_target"}, {"removes", "pick_hex"}, {"moves", "step_enemy"}, {"keeps the Omen", "keep_omen"},
	{"sends away", "dismiss_nemesis"},
	{"adds", "pick_card"}, {"wounds", "pick_card"}, {"activates", "pick_card"}, {"", "pick_hex"},
}

func (l *claimList) names() {
	l.Exact(facts.Move, func(t *trial) bool { return !t.is(play.Accept, play.Choose, play.UseCard) }, func(t *trial) int {
		i := slices.IndexFunc(wordings, func(w [2]string) bool { return strings.Contains(t.text, w[0]) })
		return slices.Index(play.MoveNames, wordings[i][1]) + 1
	})
	l.Exact(facts.Faction, always, func(t *trial) int { return named(t.faction().Name, t.before.InPlay.Factions) })
	l.Exact(facts.Hero, always, func(t *trial) int { return named(t.before.HeroOf(t.seat).Name, t.before.InPlay.Heroes) })
	l.Exact(facts.Druid, moves(play.DruidByBolt, play.DruidByAether, play.Reroll),
		func(t *trial) int { return named(t.text, t.before.InPlay.Druids) })
	l.Exact(facts.Unit, moves(play.BuyUnit, play.PlaceUnit, play.LeaveUnit, play.LoseUnit), func(t *trial) int {
		text, _, _ := strings.Cut(t.text, " on ")
		units := t.faction().Units
		i := slices.IndexFunc(units, func(u content.Unit) bool { return strings.SplitN(text, " ", 2)[1] == u.Name })
		return units[i].Row + 1
	})
}

// shortfalls returns how far a stock is short of the Plunder and the Food that the seat needs, and of both in thirds.
func (t *trial) shortfalls(held content.Stock) [3]int {
	plunder := t.before.HavenPlunder(t.seat) * min(2, t.before.HavensLeft(t.seat))
	food := t.before.CommandFood(t.seat) * min(4, t.own.AP)
	noPlunder, noFood := max(0, plunder-held.Plunder), max(0, food-held.Food)
	spare := held.Salt + max(0, held.Plunder-plunder) + max(0, held.Food-food)
	return [...]int{noPlunder, noFood, max(0, 3*(noPlunder+noFood)-spare)}
}

func (l *claimList) purchases() {
	// A choice of several resources goes on by itself only when it has one option, which it never has.
	changesStock := moves(play.BuyUnit, play.BuyWall, play.BuyTower, play.GainResource)
	pays := func(t *trial) bool {
		if t.is(play.BuyItem) {
			item := &t.before.Items[t.Card()]
			return t.setsOffNoCard() && item.Perks.Produce.Total()+len(item.Standing.Triggers)+len(item.Standing.Boosts) == 0
		}
		return t.setsOffNoCard() &&
			(changesStock(t) || t.is(play.Trade, play.FoundHaven, play.BuyPoint) || t.is(play.Command) && t.peaceful())
	}
	gained := func(t *trial) int { return 100 * (t.ownAfter().Stock.Total() - t.own.Stock.Total()) }
	l.Exact(facts.Resources, pays, func(t *trial) int { return when(!t.before.LastChapter(), gained(t)) })
	l.Exact(facts.FinalResources, pays, func(t *trial) int { return when(t.before.LastChapter(), gained(t)) })
	for i, fact := range []sim.Fact{facts.PlunderShort, facts.FoodShort, facts.MeansShort} {
		l.Exact(fact, changesStock, func(t *trial) int {
			return t.shortfalls(t.ownAfter().Stock)[i] - t.shortfalls(t.own.Stock)[i]
		})
	}
	l.Exact(facts.Stranded, changesStock, func(t *trial) int {
		command := &content.Price{Named: content.Stock{Food: t.before.CommandFood(t.seat)}}
		return kit.OneIf(t.own.Stock.Affords(command)) - kit.OneIf(t.ownAfter().Stock.Affords(command))
	})
	l.Exact(facts.Held, moves(play.GainResource), func(t *trial) (held int) {
		for r := range content.ResourceKinds {
			held += when(t.ownAfter().Stock.Of(r) > t.own.Stock.Of(r), t.own.Stock.Of(r))
		}
		return held
	})
	l.Exact(facts.APSpent, func(t *trial) bool { return t.is(play.Accept) || t.step.Kind() == play.Build },
		func(t *trial) int { return t.own.AP - t.ownAfter().AP })

	givesPoint := moves(play.BuyPoint, play.SharePoint)
	l.Exact(facts.Points, givesPoint, func(t *trial) int { return 100 * (playersPoints(t.after) - playersPoints(t.before)) })
	l.Exact(facts.SparePoints, givesPoint, func(t *trial) int { return 100 * min(10, t.leadOf(t.Seat())) })
}

// plain reports whether an effect only gives fixed amounts, which the facts then hold exactly.
func (t *trial) plain(text *cards.Card) bool {
	if text == nil {
		return true
	}
	for at := text.Start; at != cards.End; at = t.before.Code.Steps[at].Next {
		in := &t.before.Code.Steps[at]
		if in.Op != cards.OpVerb {
			return false
		}
		e := &t.before.Effects[content.EffectIn(in)]
		garrison := e.Op == content.OpPlace && e.Piece == content.GarrisonPiece
		gives := []content.Op{content.OpGain, content.OpSideGains, content.OpDrawItem, content.OpRecruit}
		if e.PerSkull || e.IfTrailing || !garrison && !slices.Contains(gives, e.Op) {
			return false
		}
	}
	return true
}

func (l *claimList) cards() {
	quests := func(t *trial) bool {
		return t.is(play.TryQuest) && t.plain(t.before.Quests[t.Card()].Solved) && t.plain(t.before.Quests[t.Card()].Failed)
	}
	quest := func(fact sim.Fact, bias float64, count func(*trial, *play.Game) int) {
		l.Forecast(fact, bias, quests, func(t *trial) int { return 100 * (count(t, t.done) - count(t, t.before)) })
	}
	l.Forecast(facts.QuestChance, 0.02, quests, func(t *trial) int { return when(t.gained(playersPoints) > 0, 100) })
	quest(facts.Points, 0.02, func(_ *trial, g *play.Game) int { return playersPoints(g) })
	quest(facts.EnemyPoints, 0.05, func(_ *trial, g *play.Game) int {
		return g.ScoreOf(content.Empire) + g.ScoreOf(content.Chaos)
	})
	quest(facts.Cards, 0.05, func(t *trial, g *play.Game) int { return t.scorings() * g.Seats[t.seat].Items.Len() })
	// The reserve, or the room on a Haven, may run out.
	quest(facts.FreeUnits, 0.25, func(t *trial, g *play.Game) int {
		return g.Fielded(t.seat).Size() + (g.Fielded(t.seat) &^ t.faction().Basics).Size()
	})
	quest(facts.EnemyPieces, 0.1, func(_ *trial, g *play.Game) int { return troops(g) })
	quest(facts.PieceScorings, 0.1, func(t *trial, g *play.Game) int { return t.scorings() * troops(g) })
	l.Exact(facts.EnemyPieces, func(t *trial) bool { return t.is(play.PickHex) && t.effect().Op == content.OpClear },
		func(t *trial) int { return 100 * (troops(t.after) - troops(t.before)) })

	// A card may also let the Hero use an Item that it held already, which the facts leave out.
	changesOneCard := func(kinds ...play.MoveKind) func(*trial) bool {
		return func(t *trial) bool {
			was, is := t.own, t.ownAfter()
			return t.is(kinds...) && was.AllPerks != is.AllPerks && was.AllPerks.Rerolls == is.AllPerks.Rerolls &&
				(was.Items == 0 || was.AllPerks.Attributes == is.AllPerks.Attributes)
		}
	}
	perks := func(t *trial, worth func(*trial, *content.Perks) int) int {
		return t.scorings() * (worth(t, &t.ownAfter().AllPerks) - worth(t, &t.own.AllPerks))
	}
	punch := func(t *trial, p *content.Perks) int {
		return t.punchOf(p.Dice[content.Clash]) + t.punchOf(p.Dice[content.Archery])/2
	}
	feats, items := changesOneCard(play.KeepFeat, play.DiscardFeat), changesOneCard(play.BuyItem, play.DiscardItem)
	l.Rounded(facts.Training, 8, feats, func(t *trial) int { return perks(t, punch) })
	l.Rounded(facts.Gear, 8, items, func(t *trial) int { return perks(t, punch) })
	l.Exact(facts.HeroDice, func(t *trial) bool { return feats(t) || items(t) }, func(t *trial) int {
		dice := func(g *play.Game) int { return g.HeroPoolFor(t.seat, 0, content.Goals{}).Dice.Size() }
		return t.scorings() * (dice(t.after) - dice(t.before))
	})
}

func troops(g *play.Game) (n int) {
	for _, space := range &g.Spaces {
		n += int(space.Garrisons + space.Skeletons + space.Curses)
	}
	return n
}

// unitMoved returns the kind that the move took from the reserve, or from the map.
func (t *trial) unitMoved() (*content.Unit, content.UnitKind) {
	kind := (t.own.Reserve - t.done.Seats[t.seat].Reserve).Cheapest()
	if t.is(play.LoseUnit) {
		kind = (t.before.Fielded(t.seat) - t.after.Fielded(t.seat)).Cheapest()
	}
	return &t.faction().Units[kind], kind
}

func (l *claimList) units() {
	buys := moves(play.BuyUnit)
	// Later casualties are taken at once if there is no choice left.
	losesOne := func(t *trial) bool {
		return t.is(play.LoseUnit) && t.before.Fielded(t.seat).Size()-t.after.Fielded(t.seat).Size() == 1
	}
	punch := func(t *trial) int {
		unit, _ := t.unitMoved()
		return t.punchOf(unit.Die)
	}
	cost := func(t *trial) int {
		unit, _ := t.unitMoved()
		return unit.Price.Total()
	}
	archer := func(t *trial) int {
		_, kind := t.unitMoved()
		return play.Shooters(t.faction(), content.UnitsOf(kind, 1), content.Woods).Size()
	}
	l.Exact(facts.Punch, buys, punch)
	l.Exact(facts.PunchPerCost, buys, func(t *trial) int { return punch(t) / cost(t) })
	l.Exact(facts.Shot, buys, func(t *trial) int { return punch(t) * archer(t) })
	l.Exact(facts.Bolts, buys, func(t *trial) (bolts int) {
		unit, _ := t.unitMoved()
		for colour := range unit.Die.All {
			bolts += t.before.Colours[colour].AllFaces().Bolts
		}
		return 100 * bolts / content.DieFaces
	})
	l.Exact(facts.Surplus, buys, func(t *trial) int { return max(0, t.done.Fielded(t.seat).Size()-t.own.Herdsize) })
	l.Rounded(facts.StackGain, 1, buys, func(t *trial) int {
		return max(0, t.gained(func(g *play.Game) int { return t.punchOf(t.faction().DiceOf(g.Fielded(t.seat))) }))
	})
	l.Exact(facts.LostPunch, losesOne, punch)
	l.Exact(facts.LostCost, losesOne, cost)
	l.Exact(facts.LostArcher, losesOne, archer)

	places := moves(play.PlaceUnit)
	l.Exact(facts.UnitsThere, places, func(t *trial) int { return t.after.UnitsAt(t.Hex()) - 1 })
	l.Exact(facts.UnitsThere, func(t *trial) bool { return strings.HasPrefix(t.text, "fortifies") }, (*trial).unitsThere)
	l.Exact(facts.Defenders, moves(play.BuyWall, play.BuyTower), (*trial).unitsThere)
	l.Exact(facts.HeroDistance, places, func(t *trial) int { return t.steps(t.Hex(), t.own.HeroAt) })
	l.Exact(facts.EnemiesNear, places, func(t *trial) int { return t.within(2, t.Hex(), t.before.CardHexes()) })
	l.Exact(facts.UnitsBeside, places, func(t *trial) (n int) {
		for h := range t.own.Stacks.All {
			n += when(t.before.Passable[h].Has(t.Hex()), t.before.UnitsAt(h))
		}
		return n
	})
}

func (t *trial) unitsThere() int { return t.before.Spaces[t.Hex()].Army.Size() }
