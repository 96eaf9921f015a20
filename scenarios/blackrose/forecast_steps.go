package blackrose

import "github.com/augur/augur/sim/kit"

// What a plan takes a cube of damage, a cube of instability and an unnamed room's effect to be worth, in hundredths of a point.
const (
	plannedDamage      = 42
	plannedInstability = 70
	plannedRoom        = 70
)

// affectTargets forecasts a step that acts on each targeted model.
func (fc *forecast) affectTargets(in *instruction, g *guess) program {
	n := fc.amount(g, &in.amount)
	g.result = result{}
	for targets := fc.affected(in, g); targets != 0; targets &= targets - 1 {
		fc.affect(in, g, targets.First(), n)
	}
	return in.next
}

// affected returns the models that a step acts on, or the imagined one.
func (fc *forecast) affected(in *instruction, g *guess) modelSet {
	if g.target == imagined || fc.planning && g.area {
		return imagined.only()
	}
	targets := fc.targets(&g.scope)
	if in.op >= firstMageOp {
		targets &= mageModels
	}
	if g.area && in.op != opHeal {
		targets &^= modelID(g.actor).only()
	}
	return fc.exposed(&g.scope, targets)
}

func (fc *forecast) damage(in *instruction, g *guess) program {
	n, targets := fc.amount(g, &in.amount), fc.affected(in, g)
	if g.result = (result{}); targets == 0 {
		return in.next
	}
	for force := fc.force(&g.scope, n); targets != 0; targets &= targets - 1 {
		done := 1
		if m := targets.First(); in.tags&byRose != 0 && fc.favour(g, m) > 0 {
			fc.add(factHealing, -n)
		} else {
			done = fc.harm(g, m, force)
		}
		g.note(done, max(n, done))
	}
	return in.next
}

// favour is 1 for a model on the actor's side and -1 for another's. An imagined one is whichever suits the step.
func (fc *forecast) favour(g *guess, m modelID) int {
	return 2*kit.OneIf(m == imagined || fc.ownerOf(m) == g.actor) - 1
}

func (fc *forecast) affect(in *instruction, g *guess, m modelID, n int) {
	self := m == modelID(g.actor)
	done := 1
	switch in.op {
	case opConvertDamage:
		if in.tags&byRose == 0 {
			done = fc.convertDamage(g, m, n)
		}
	case opHeal:
		if done = n / 2; m != imagined {
			done = min(n, int(fc.models[m].damage.total)+kit.OneIf(fc.planning))
		}
		fc.add(factHealing, done*fc.favour(g, m))
	case opDefeat:
		if m == imagined {
			fc.add(factTrophies, 1)
		} else {
			g.defeated++
			fc.fell(g.actor, m)
		}
	case opRemove:
		if done = kit.OneIf(m != servant && !m.isMage()); done > 0 && fc.favour(g, m) > 0 {
			fc.add(factEvocationKills, -1)
		} else if done > 0 {
			g.defeated++
			fc.fell(g.actor, m)
		}
	case opUpgrade:
		fc.add(factUpgrades, fc.favour(g, m)*kit.OneIf(fc.models[m].upgrades == 0 && !m.isMage()))
	case opStrip:
		done = kit.OneIf(fc.models[m].upgrades != 0)
		fc.add(factUpgrades, -done*fc.favour(g, m))
	case opAttach:
		done = kit.OneIf(fc.modelFree(uint8(in.word)) && fc.attachedTo(m.only()).Len() < evocationSlots)
		if fc.add(factUmbras, done); done > 0 {
			g.summoned, g.kind = imagined, uint8(in.word)
		}
	case opAward, opLose, opSteal:
		if done = n; in.op != opAward && m != imagined {
			done = min(n, int(fc.points[m]))
		}
		change := done * (2*kit.OneIf(in.op == opAward) - 1)
		fc.add(factRivalPoints, change*kit.OneIf(!self))
		fc.gains(change*kit.OneIf(self) + done*kit.OneIf(in.op == opSteal))
	case opTrophy, opStealTrophy:
		fc.trophy(g.actor)
	case opStealQuest:
		fc.add(factQuestsSolved, kit.OneIf(m == imagined || fc.mages[m].solved > 0))
	case opDiscard:
		done = n
		fc.cards(n * (1 - 2*kit.OneIf(self)))
	case opJinx:
		g.jinxed = true
		fc.add(factJinxes, kit.OneIf(!self && (m != fc.rules.avatarModel || !fc.rules.inForce[scourge]) && (m == imagined || in.word < 0 || fc.mages[m].jinxes>>in.word&1 == 0)))
	case opUnjinx:
		done = min(1, fc.count(g, qJinxes))
		fc.add(factJinxesShed, done*kit.OneIf(self))
		fc.add(factJinxes, -done*kit.OneIf(!self))
	case opBanish:
		fc.add(factActions, -kit.OneIf(self))
	case opGiveCrown:
		fc.add(factCrown, -kit.OneIf(fc.crown == g.actor))
	case opUnbrand:
		fc.mentioned(-fc.rules.mention.perBrand * kit.OneIf(self) * int(fc.mages[g.actor].brand))
	case opMend:
		if sheet := &fc.mages[g.actor]; self {
			done = min(n, int(sheet.locked))
			fc.add(factCubesFreed, done*kit.OneIf(fc.pools[g.actor] < 10))
			fc.suffer(g, fc.mendDamage(done, n))
		}
	default:
	}
	g.note(done, max(n, done))
}

// act forecasts a step that acts once.
func (fc *forecast) act(in *instruction, g *guess) program {
	switch in.op {
	case opWalk:
		fc.walk(in, g)
		return 0
	case opJump:
		if to := fc.roomOf(&g.scope); to.isRoom() && !fc.planning {
			fc.from(to, in.next, g)
			return 0
		}
		return in.next
	default:
	}
	n := fc.amount(g, &in.amount)
	switch g.result = (result{}); in.op {
	case opInstability:
		if in.tags&byRose == 0 {
			placed := fc.instability(g, fc.roomOf(&g.scope), n-fc.trait(g.self, traitInstabilityCut))
			g.done, g.short = uint8(placed), uint8(n-placed)
		}
	case opUse, opCopyRoom:
		fc.use(in, g)
	case opGain:
		fc.gains(n)
	case opRoseGains:
		fc.add(factRivalPoints, n)
	case opRoseLoses:
		fc.add(factRivalPoints, -n)
	case opSuffer:
		fc.suffer(g, n)
	case opIgnore, opRedirect:
		g.done = uint8(min(n, int(g.amount)))
		fc.add(factHealing, int(g.done)*kit.OneIf(in.op == opIgnore || g.target != noModel))
	case opImmune:
		fc.add(factHealing, 3)
	case opConvertInstability:
		g.note(fc.convertInstability(g, fc.roomOf(&g.scope), n), n)
	case opSummon:
		fc.summon(g, in.word)
	case opActivate:
		fc.activate(g, in)
	case opFight:
		fc.strike(g, fc.models[g.self].place, fc.count(g, qSpeed), fc.count(g, qStrength))
	case opAttack:
		fc.harm(g, g.target, fc.force(&g.scope, fc.count(g, qStrength)+n))
	case opPull, opBring:
		if m, to := fc.placement(&g.scope, in.op); !fc.planning && fc.outlook.hostile.Has(m) && to.isRoom() && fc.models[m].place != to {
			fc.addHundredths(factActions, 20)
		}
	case opBoost:
		fc.add(factBoosts, n)
	case opGrant:
		fc.addHundredths(factActions, 20)
	case opDraw, opRecall, opFetch, opReclaim:
		fc.cards(n)
	case opLook:
		fc.look(in, g, n)
	case opReload:
		g.done = uint8(kit.OneIf(fc.mages[g.actor].hand.Len() > 0 && fc.revealedShowing(g.actor, elementTags, 0) > 0))
		fc.add(factActions, 3*int(g.done))
	case opCastNext, opArm:
		fc.addHundredths(factActions, 20*kit.OneIf(fc.mages[g.actor].nextNumbered() > 0))
	case opRefresh:
		fc.add(factActions, 1)
	case opSolveQuest, opBuyQuest, opCompleteQuest:
		fc.finishQuest(g, in.op)
	case opSolveNew:
		fc.gains(3)
		fc.add(factQuestsSolved, 1)
	case opTakeCrown:
		fc.add(factCrown, kit.OneIf(fc.crown != g.actor))
		fc.gains(kit.OneIf(fc.crown != g.actor) * (kit.OneIf(fc.outlook.ending) + kit.OneIf(fc.rules.inForce[chosenOne])*fc.rules.numbers[chosenOne]))
	default:
		fc.keyword(in, g)
	}
	return in.next
}

func (fc *forecast) cards(n int) { fc.add(factCards, n*kit.OneIf(!fc.outlook.ending)) }

func (fc *forecast) look(in *instruction, g *guess, n int) {
	kept, sheet := min(n, int(in.extra)), &fc.mages[g.actor]
	switch from := deckName(in.word); {
	case fc.outlook.ending:
	case from >= fromQuests:
		fc.add(factQuestsDrawn, min(kept, max(0, fc.rules.mages[sheet.card].quests-sheet.countQuests(false))))
	case from == fromForgotten:
		fc.add(factForgottenCards, min(kept, fc.forgotten.Len()))
	default:
		fc.cards(kept)
	}
}

func (fc *forecast) finishQuest(g *guess, how op) {
	sheet, best := &fc.mages[g.actor], -1
	for i := range sheet.quests.Len() {
		if q := sheet.quests.At(i); !q.completed {
			card := &fc.rules.quests[q.card]
			best = max(best, card.points-kit.OneIf(how == opBuyQuest)*int(card.moon+1))
		}
	}
	if best >= 0 {
		fc.gains(best)
		fc.add(factQuestsSolved, 1)
	}
}
