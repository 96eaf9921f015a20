package content

import (
	"slices"
	"strings"

	"github.com/augur/augur/sim/spec"
)

// Op is a kind of instruction: a phrase of the vocabulary.
type Op uint8

// The ops, in four groups: those that steer, that act once, that act on models, and that act on mages.
const (
	OpEnd Op = iota
	OpAim
	OpTarget
	OpTargetRoom
	OpEach
	OpRepeat
	OpAsTarget
	OpIf
	OpIfRevealed
	OpIfForm
	OpEither
	OpMay
	OpTheyPick
	OpPay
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
	OpUse
	OpCopyRoom
	OpWalk
	OpJump
	OpPull
	OpBring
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
	OpFateToken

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

// ActsOnMages reports whether it passes over evocations.
func (o Op) ActsOnMages() bool { return o >= OpAttach }

// Verb returns the first word of an op's phrase, and whether an amount follows it.
func (o Op) Verb() (word string, counted bool) {
	i := slices.IndexFunc(vocabulary.Phrases, func(p spec.Phrase) bool { return Op(p.Op) == o })
	word, rest, _ := strings.Cut(vocabulary.Phrases[i].Pattern, " ")
	return word, strings.HasPrefix(rest, amountWords)
}
