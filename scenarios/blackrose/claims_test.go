package blackrose

import (
	"slices"
	"strings"

	"github.com/augur/augur/scenarios/blackrose/internal/board"
	"github.com/augur/augur/scenarios/blackrose/internal/content"
	"github.com/augur/augur/scenarios/blackrose/internal/facts"
	"github.com/augur/augur/scenarios/blackrose/internal/play"
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/kit"
	"github.com/augur/augur/sim/simtest"
	"github.com/augur/augur/sim/spec"
)

// trial is a move with the table before it and, in change.after, at the next decision.
type trial struct {
	change
	move play.Move
	step *play.Step
	text string
	// settled is the change once the whole effect is over. It is nil unless the move is a mage's first action, or solves
	// a Quest, and starts nothing that lasts.
	settled *change
	given   *simtest.Trial
}

func (t *trial) is(kinds ...play.MoveKind) bool { return slices.Contains(kinds, t.move.Kind) }
func (t *trial) mage() *play.Mage               { return &t.before.Mages[t.me] }
func (t *trial) forRose() bool                  { return strings.HasSuffix(t.text, ", for the Rose") }
func (t *trial) side() *content.Side            { return t.before.Face(t.mage().Slots[t.move.Slot()]) }

func trialOf(given *simtest.Trial) *trial {
	before := gameOf(given.Before)
	t := &trial{change: change{before: before, after: gameOf(given.After), me: given.Seat},
		move: play.Unpack(given.Move), step: before.Steps.Top(), text: before.MoveText(given.Move), given: given}
	if t.step.Kind != play.StepActivation || t.is(play.MoveMomentum) || before.Ending() ||
		t.is(play.MoveCast) && has(t.side(), content.OpWhen) ||
		!t.is(play.MoveSolve) && slices.Contains(before.Turn().Moves, sim.Move(play.MovePass)) {
		return t
	}
	after := gameOf(given.PlayOn(func(s sim.State) bool { return gameOf(s).Steps.Len() <= before.Steps.Len() }))
	if after.Steps.Len() == before.Steps.Len() && after.Steps.Top().Kind == play.StepActivation &&
		after.Round == before.Round && after.Seat == t.me {
		t.settled = &change{before: before, after: after, me: t.me,
			outright: t.is(play.MoveCast) && has(t.side(), content.OpDefeat, content.OpRemove)}
	}
	return t
}

type claimList struct{ simtest.ClaimList[*trial] }

func always(*trial) bool { return true }

func moves(kinds ...play.MoveKind) func(*trial) bool {
	return func(t *trial) bool { return t.is(kinds...) && !t.forRose() }
}

func claims() []simtest.Claim {
	var l claimList
	l.Picture = trialOf
	l.position()
	l.names()
	l.picks()
	l.spellsAndQuests()
	l.forecasts()
	l.identities()
	l.standings()
	l.lateMoves()
	l.decks()
	l.standingText()
	return l.Claims
}

func (l *claimList) position() {
	scores := func(t *trial) []int32 {
		outcome := t.before.Outcome()
		return outcome.Scores[:t.before.Rose+1]
	}
	l.Exact(facts.Round, always, func(t *trial) int { return int(t.before.Outcome().Rounds) })
	l.Exact(facts.Score, always, func(t *trial) int { return int(scores(t)[t.me]) })
	l.Exact(facts.Lead, always, func(t *trial) int {
		return int(scores(t)[t.me] - slices.Max(slices.Delete(scores(t), int(t.me), int(t.me)+1)))
	})
	l.Exact(facts.Faction, always, func(t *trial) int { return int(t.before.LibrarySchool[t.me]) + 1 })
	l.Exact(facts.Mage, always, func(t *trial) int { return int(t.mage().Card) + 1 })
	// Each moon brings a Personal Spell.
	l.Exact(facts.Moon, func(t *trial) bool { return t.before.Round > 0 },
		func(t *trial) int { return int(t.mage().PersonalsReceived) })
	l.Exact(facts.ToCube, always, func(t *trial) int {
		return int(max(0, t.before.CubeSlots[t.before.Moon]-slices.Max(scores(t))))
	})
	l.Exact(facts.LastRound, always, func(t *trial) int {
		return kit.OneIf(slices.Max(scores(t)) >= t.before.CubeSlots[2])
	})
	l.Exact(facts.HealthLeft, always, func(t *trial) int {
		health := t.before.MageCards[t.mage().Card].Health + t.mage().Boosts[content.TraitHealth]
		return int(health) - total(t.before.Models[t.me].Damage.Of[:])
	})
}

// wordings gives a phrase that the text of each kind of move holds.
var wordings = map[string]string{
	"pass": "passes|ends the|nothing|empty|their Quests|as usual| no ", "cast": "casts|arms", "act": "the action",
	"momentum": "Momentum", "solve": "solves", "aim_model": "targets| after ", "aim_room": "picks|towards",
	"walk": "moves|stays|leaves", "step": "through", "strike": "go for", "option": "option", "spring": "springs",
	"arm": "arms", "lay": "lays", "deck": " deck", "take": "takes", "to_top": "on top", "discard": "discards",
	"return": "gives up", "keep_quest": "keeps the", "finish_quest": "picks the", "drop_quest": "drops", "cube": "a cube",
	"summon": "summons", "replace": "replaces", "jinx": "assigns", "unjinx": "discards", "upgrade": "assigns",
	"strip": "discards", "event_slot": "Event slot", "discard_event": "the Event", "starter": "starting",
	"reshuffle": "shuffles", "duality": "Duality", "trophy": "Trophy", "reward": "the reward",
}

// namedIn returns 1 more than the row with the longest name that a text holds.
func namedIn(text string, rows spec.Rows) (found int) {
	for i, row := range rows {
		if strings.Contains(text, row.Name) && (found == 0 || len(row.Name) > len(rows[found-1].Name)) {
			found = i + 1
		}
	}
	return found
}

// action returns the one that the move's text names.
func (t *trial) action() *content.Action {
	return &t.before.Actions[slices.IndexFunc(t.before.Actions, func(a content.Action) bool {
		rest, found := strings.CutPrefix(t.text, "takes the action "+a.Name)
		return found && !strings.HasPrefix(rest, ",")
	})]
}

func (l *claimList) names() {
	l.Exact(facts.Move, always, func(t *trial) int {
		for phrase := range strings.SplitSeq(wordings[play.MoveNames[t.move.Kind]], "|") {
			if phrase != "" && strings.Contains(t.text, phrase) {
				return int(t.move.Kind) + 1
			}
		}
		return 0
	})
	l.Exact(facts.Card, moves(play.MoveCast, play.MoveMomentum, play.MoveSpring, play.MoveArm, play.MoveLay,
		play.MoveTake, play.MoveToTop, play.MoveDiscard, play.MoveReturn), func(t *trial) int {
		return namedIn(t.text, t.before.RowsInPlay.Spells.Rows)
	})
	l.Exact(facts.Action, moves(play.MoveAct), func(t *trial) int {
		return int(t.action().Of) + 1
	})
	stillLooking := func(t *trial) bool { return t.is(play.MoveDeck) && t.after.Shown.Len() > t.before.Shown.Len() }
	drawn := func(t *trial) int { return int(t.before.Spells[t.after.Shown.At(t.before.Shown.Len())].School) }
	l.Exact(facts.School, stillLooking, func(t *trial) int { return drawn(t) + 1 })
	l.Exact(facts.OwnSchool, stillLooking, func(t *trial) int { return kit.OneIf(drawn(t) == int(t.mage().School)) })
}

func (l *claimList) picks() {
	lead := func(t *trial, of sim.Actor) int { return points(t.before, of) - points(t.before, t.me) }
	l.Exact(facts.RivalLead, moves(play.MoveCube), func(t *trial) int { return lead(t, t.move.Colour()) })
	l.Exact(facts.RivalCubes, moves(play.MoveCube), func(t *trial) int {
		if t.step.Target == play.NoModel {
			return int(t.before.Rooms[t.step.Room].Instability.Of[t.move.Colour()])
		}
		return int(t.before.Models[t.step.Target].Damage.Of[t.move.Colour()])
	})

	aimsForRose := func(t *trial) bool {
		return t.forRose() && t.is(play.MoveAimModel, play.MoveAimRoom, play.MoveStrike)
	}
	eachHit := func(of func(*trial, play.ModelID) int) func(*trial) int {
		return func(t *trial) (sum int) {
			for m := range t.before.InLodge.All {
				if t.is(play.MoveAimRoom) && t.before.Models[m].Place == t.move.Room() ||
					!t.is(play.MoveAimRoom) && m == t.move.Model() {
					sum += of(t, m)
				}
			}
			return sum
		}
	}
	l.Exact(facts.HitsSelf, aimsForRose, eachHit(func(t *trial, m play.ModelID) int {
		return kit.OneIf(t.before.OwnerOf(m) == t.me) + kit.OneIf(m == play.ModelID(t.me))
	}))
	l.Exact(facts.RivalLead, aimsForRose, eachHit(func(t *trial, m play.ModelID) int {
		return kit.OneIf(m < t.before.AvatarModel) * lead(t, t.before.OwnerOf(m))
	}))
	l.Exact(facts.AvatarDistance, func(t *trial) bool { return t.forRose() && t.is(play.MoveStep) },
		func(t *trial) (steps int) {
			for !t.before.Within(t.before.PlaceOf(t.me), steps).Has(t.move.Room()) {
				steps++
			}
			return steps
		})
}

// lodgeLacks reports whether no room is of the colour, the name and the state that a Quest needs.
func lodgeLacks(g *play.Game, quest *content.Quest) bool {
	for room := range board.AllRooms.All {
		for _, t := range quest.Task.Triggers {
			builds := t.Kind == content.OnPlaces || t.Kind == content.OnUnsettles
			if (t.Tags & content.ColourTags).MetBy(g.RoomCard(room).Colour.Tag()) && g.InNamedRoom(&t, room) &&
				(!builds || !g.Rebuilt.Has(room)) {
				return false
			}
		}
	}
	return true
}

func mayScore(g *play.Game, effect content.Program) bool {
	in := &g.Code[effect]
	harmless := []content.Op{content.OpAim, content.OpTarget, content.OpDamage, content.OpHeal, content.OpInstability,
		content.OpConvertInstability, content.OpConvertDamage, content.OpDraw, content.OpLook, content.OpWalk}
	return effect != content.End && (!slices.Contains(harmless, in.Op) || mayScore(g, in.Next))
}

func (l *claimList) spellsAndQuests() {
	l.Exact(facts.Arms, func(t *trial) bool {
		return t.is(play.MoveCast) && (t.side().Type.IsArmed() || !has(t.side(), content.OpWhen, content.OpBoost))
	}, func(t *trial) int { return kit.OneIf(strings.HasPrefix(t.text, "arms")) })
	l.Forecast(facts.Idle, bias, func(t *trial) bool {
		return t.settled != nil && t.is(play.MoveCast) && !t.before.Spells[t.mage().Slots[t.move.Slot()].Card].Unstable
	}, func(t *trial) int {
		for _, measure := range measures {
			if measure(*t.settled) != 0 {
				return 0
			}
		}
		return 1
	})

	quest := func(t *trial) *content.Quest { return &t.before.Quests[t.move.Row()] }
	l.Exact(facts.QuestBlocked, func(t *trial) bool {
		return t.is(play.MoveKeepQuest, play.MoveDropQuest) && !t.move.Completed() &&
			quest(t).Task.Triggers[0].Kind != content.OnResolves
	}, func(t *trial) int {
		if t.is(play.MoveDropQuest) {
			return -kit.OneIf(lodgeLacks(t.before, quest(t)))
		}
		return kit.OneIf(lodgeLacks(t.before, quest(t)))
	})

	paysItsPoints := func(t *trial) bool {
		return t.settled != nil && t.is(play.MoveSolve) && !t.settled.anyMageFell() &&
			measures[facts.Points](*t.settled) == 100*quest(t).Points && !mayScore(t.before, quest(t).Effect)
	}
	reaches := func(t *trial) int {
		return kit.OneIf(t.settled.after.Points[t.me] >= t.before.CubeSlots[t.before.Moon])
	}
	l.Exact(facts.ReachesCube, paysItsPoints, reaches)
	l.Exact(facts.EndLead, paysItsPoints, func(t *trial) int {
		g, quests, trophies := t.before, 1, 1
		for a := range g.Rose + 1 {
			if a != t.me {
				quests = min(quests, int(t.mage().Solved)-int(g.Mages[a].Solved))
				trophies = min(trophies, int(g.TrophiesOf(t.me))-int(g.TrophiesOf(a)))
			}
		}
		return (max(-1, quests) + max(-1, trophies)) * reaches(t) * kit.OneIf(g.Moon == 2)
	})
}

// bias is how far the average of a forecast may be from the truth's.
const bias = 0.25

// undisturbed is set where no Event, Jinx or ability adds to a move either.
func (t *trial) undisturbed() bool {
	g := t.before
	return t.unanswered() && t.mage().Jinxes == 0 && g.Watching[content.OnUses]|g.Watching[content.OnDeals] == 0
}

// unanswered is set where no Trap or reaction adds to a move, and the Rose has cubes to spare.
func (t *trial) unanswered() bool {
	g := t.before
	for a := range g.Rose {
		if a != t.me && g.Mages[a].ArmedFor != 0 {
			return false
		}
	}
	return t.settled.after.CommandDecks[g.Moon].Len() == g.CommandDecks[g.Moon].Len() && g.Pools[g.Rose] >= 10
}

func (t *trial) casts(word content.Op) bool { return t.is(play.MoveCast) && has(t.side(), word) }

// forecasts holds the common facts to the truth on average, and the rare ones exactly where nothing is left to choose.
func (l *claimList) forecasts() {
	exactFor := map[sim.Fact]content.Op{facts.RivalPoints: content.OpLose, facts.LeaderGain: content.OpLose,
		facts.SelfDefeat: content.OpSuffer,
		facts.Upgrades:   content.OpUpgrade, facts.Boosts: content.OpBoost, facts.Crown: content.OpTakeCrown,
		facts.MentionSteps: content.OpDamage}
	atOnceFor := map[sim.Fact]func(*trial) bool{
		facts.CubesFreed: func(t *trial) bool {
			return strings.Contains(t.text, "Introspection") && !strings.Contains(t.text, ",")
		},
		facts.Transforms: func(t *trial) bool { return strings.HasSuffix(t.text, "(transform)") && !t.anyMageFell() },
		facts.Mention: func(t *trial) bool {
			return t.is(play.MoveDuality) && t.after.Mages[t.me].Duality == t.move.Option() &&
				t.after.MentionCounts() == t.before.MentionCounts()
		},
	}
	averageFor := map[sim.Fact]func(*trial) bool{
		facts.Points: (*trial).undisturbed, facts.SelfDamage: (*trial).unanswered,
		facts.Events: func(t *trial) bool { return !t.casts(content.OpRevelation) },
	}
	l.Exact(facts.Actions, func(t *trial) bool { return t.is(play.MoveMomentum) && t.mage().Tokens > 0 },
		func(t *trial) int {
			return -100 * kit.OneIf(t.after.Mages[t.me].Slots[t.move.Slot()].State == play.Empty)
		})
	for fact, measure := range measures {
		truth := func(t *trial) int { return measure(*t.settled) }
		settled := func(t *trial) bool { return t.settled != nil && t.settled.speaksOf(fact) }
		switch {
		case fact == facts.Actions:
		case atOnceFor[fact] != nil:
			l.Exact(fact, atOnceFor[fact], func(t *trial) int { return measure(t.change) })
		case exactFor[fact] != content.OpEnd:
			l.Exact(fact, func(t *trial) bool {
				return settled(t) && t.casts(exactFor[fact]) && !t.casts(content.OpActivate) && t.undisturbed() &&
					t.after.Steps.Len() == t.before.Steps.Len()
			}, truth)
		default:
			l.Forecast(fact, bias,
				func(t *trial) bool { return settled(t) && (averageFor[fact] == nil || averageFor[fact](t)) }, truth)
		}
	}
}
