package teammanager

import "github.com/augur/augur/sim"

type skill uint8

const (
	noSkill skill = iota
	skillCheat
	skillPass
	skillSprint
	skillTackle
	skillRegeneration
)

// skillNames starts at skillCheat.
var skillNames = []string{"cheat", "pass", "sprint", "tackle", "regeneration"}

func (k skill) String() string { return skillNames[k-1] }

// skillRun is a row of skill icons, four bits each, with the leftmost lowest.
type skillRun uint32

const maxSkills = 8

func (r skillRun) first() skill   { return skill(r & 15) }
func (r skillRun) rest() skillRun { return r >> 4 }

func (r skillRun) count(k skill) int {
	n := 0
	for ; r != 0; r = r.rest() {
		if r.first() == k {
			n++
		}
	}
	return n
}

// skillSet is one side of a slash, with its icons counted.
type skillSet struct {
	run                              skillRun
	cheats, passes, sprints, tackles uint8
	// passesThatCount stops at the two that steal a ball, and earnsByBall is set if gaining it may pay fans.
	passesThatCount uint8
	earnsByBall     bool
	card            cardID
	tackler         tackler
	prospects       *tackleTable
	// fresh is indexed by the extra tokens that a Headline adds to each cheat.
	fresh [mostTokensPerCheat]freshPlayer
}

const mostTokensPerCheat = 4

// freshPlayer is what a player just committed is worth with his tokens, in eighths, and the chance that
// they do not eject him.
type freshPlayer struct {
	worth, kept int
	// facts describes him and his tokens: as the last card in hand, then with others left.
	facts [2]sim.Bundle
}

func newSkillSet(run skillRun) skillSet {
	return skillSet{run: run, cheats: uint8(run.count(skillCheat)), passes: uint8(run.count(skillPass)),
		sprints: uint8(run.count(skillSprint)), tackles: uint8(run.count(skillTackle))}
}

// singleSkills is indexed by skill.
var singleSkills = [...]skillSet{skillCheat: {cheats: 1}, skillPass: {passes: 1}, skillSprint: {sprints: 1}, skillTackle: {tackles: 1}}

// ability is a set of the things that a standing player can do.
type ability uint32

const (
	guard ability = 1 << iota
	juggernaut
	dodge
	dauntless
	frenzy
	pilingOn
	fend
	stripBall
	sureHands
	standFirm
	nervesOfSteel
	dumpOff
	throwTeamMate
	bloodOnHit
	bitesThrall
	skillsOnHit
	peeksOnHit
	peeksOnBall
	tacklesBack
	preys
	standsMateOnPass
	cheatsWhenDowned
	cheatsOnBall
	takesTokens
	takesRevealedToken
	discardsRevealedToken
	passesWhistles
	grabsMidfieldBall
	replacedWhenTackled
	fansAsCarrier
	fansPerInjury
	fansWhenCarrierFalls
)

type cardID uint8

// playerCard is a Starting Player or a Star.
type playerCard struct {
	standing, downed int
	abilities        ability
	slots            slots
	sets             []skillSet
	downedSkills     skillRun
	// staysDown is the chance that he does not regenerate.
	staysDown int
	// gained describes adding him to a roster.
	gained sim.Bundle

	// The numbers that go with some abilities.
	hitSkills                                skillRun
	carrierFans, injuryFans, carrierFallFans int
	preyPower                                int

	thrall, star, freebooter bool
	// logo is a team's row, or -1.
	logo int8
	// samePlayer is shared by cards that cannot be at one matchup; 0 for most.
	samePlayer uint8

	name    string
	drafted sim.StatID
}

// reward is the icons on one side of a payout's slash.
type reward struct{ fans, contracts, stars, teamUpgrades, staffUpgrades int }

// payout is one reward, a choice of two, or nothing.
type payout []reward

// A Highlight's first two payouts are its zones; a Tournament's are by place.
const (
	leftZone, rightZone, centrePayout     = 0, 1, 2
	winPayout, runnerUpPayout, losePayout = 0, 1, 2
)

// venue is the card of a matchup: a Highlight or a Tournament.
type venue struct {
	payouts      [3]payout
	isTournament bool
	// evenZones is set where it makes no difference which zone a team takes.
	evenZones bool
	expansion bool
	name      string
}

// headline is what a Headline changes. The zero value changes nothing.
type headline struct {
	sprinterDefence, extraCards, extraHighlights uint8
	extraTokens, winnerFans, zoneLimit           uint8
	riskyPasses, bothDice, freeStar, injuryRolls bool
}

type headlineCard struct {
	headline
	expansion  bool
	name, text string
	revealed   sim.StatID
}

type tokenKind struct {
	whistle     bool
	power, fans int
	name        string
}

const plainBall = 0

type ball struct {
	power, fans int
	skill       skill
	// enchantedPower is set where the power is the ball's own effect.
	enchantedPower bool
	name           string
}

type team struct {
	roster   []cardID
	upgrades []uint8
	league   int
	// cardIn gives the card of each slot, and firstCopies has the lowest slot of each card.
	cardIn      [allSlots]cardID
	firstCopies slots
	// namesakes holds the cards that another of the same player can bar from a matchup.
	namesakes     slots
	withStripBall slots

	offered, expansion, standIn bool
	name                        string
	wins, score                 sim.StatID
}
