package content

// Op is a kind of instruction: one of the game's verbs, or a step of the shared grammar.
type Op uint8

// The ops, in four groups: those that steer, that act once, that act on models, and that act on mages.
const (
	OpEnd Op = iota
	OpAim
	OpAimAtRandom
	OpTarget
	OpTargetRoom
	OpEach
	OpRepeat
	OpAsTarget
	OpIf
	OpEither
	OpMay
	OpTheyPick
	OpUpTo
	OpRoll
	OpLimit
	OpTally
	OpPay
	OpSpendPoints
	OpSpendCards
	OpSpendHealth
	OpSpendTokens
	OpWhen
	OpBoost
	OpGrant

	OpGain
	OpRoseGains
	OpRoseLoses
	OpSuffer
	OpIgnore
	OpRedirect
	OpImmune
	OpCancel
	OpInstability
	OpConvertInstability
	OpClearInstability
	OpSeal
	OpUse
	OpCopyRoom
	OpWalk
	OpJump
	OpPull
	OpBring
	OpSwap
	OpSummon
	OpActivate
	OpFight
	OpAttack
	OpDraw
	OpRecall
	OpLook
	OpFetch
	OpReshuffle
	OpReclaim
	OpReload
	OpCastNext
	OpArm
	OpRefresh
	OpSolveQuest
	OpBuyQuest
	OpCompleteQuest
	OpDropQuest
	OpSolveNew
	OpDrawEvent
	OpDiscardEvent
	OpTakeCrown
	OpReturnTrophies
	OpCubeOnAvatar
	OpCubesOffAvatar
	OpChooseDuality
	OpProphecy
	OpRevelation
	OpVastum
	OpSpendVastum
	OpChaos
	OpTransform
	OpChoose
	OpChase
	OpGo
	OpExhaust
	OpAvatarEffect
	OpByElement
	OpAnother
	OpFlipAvatar
	OpFateToken
	OpSpendFate
	OpCommandTrap

	OpDamage
	OpConvertDamage
	OpHeal
	OpDefeat
	OpPush
	OpRemove
	OpUpgrade
	OpStrip

	OpAttach
	OpBanish
	OpAward
	OpLose
	OpSteal
	OpGiveCrown
	OpTrophy
	OpStealTrophy
	OpStealQuest
	OpForfeitQuest
	OpDiscard
	OpDiscardRandom
	OpStealCard
	OpTire
	OpStoreTrophy
	OpGiveForgotten
	OpJinx
	OpUnjinx
	OpChampionToken
	OpBrand
	OpUnbrand
	OpDuality
	OpTrauma
	OpMend
)

// Steers reports whether an op picks a target or the next instruction, or starts something lasting.
func (o Op) Steers() bool { return o <= OpGrant }

// ActsOnModels reports whether an op acts on each targeted model in turn.
func (o Op) ActsOnModels() bool { return o >= OpDamage }

// NeedsPlayer reports whether an op does nothing for the Rose, who has no Grimoire and no sheet.
func (o Op) NeedsPlayer() bool {
	switch o {
	case OpCubeOnAvatar, OpCubesOffAvatar, OpChooseDuality, OpChaos, OpTransform:
		return true
	}
	return o >= OpDraw && o <= OpDropQuest
}

// ActsOnMages reports whether it passes over evocations.
func (o Op) ActsOnMages() bool { return o >= OpAttach }
