package content

import (
	"github.com/augur/augur/sim/cards"
	"github.com/augur/augur/sim/kit"
)

// TeamID is a row of the teams.
type TeamID uint8

// Team is what a manager chooses at set-up.
type Team struct {
	Name     string
	League   int
	Roster   []CardID
	Upgrades []UpgradeID
	// StandIn is set if the team or any of its Starting Players is invented.
	Expansion, StandIn bool
	// FirstCopies has the lowest slot of each card, and Namesakes the slots of the cards with a SamePlayer.
	FirstCopies, Namesakes Slots
	// CardIn gives the card of each slot, and SkillSetsIn the number of its skill sets.
	CardIn      [MaxRoster]CardID
	SkillSetsIn [MaxRoster]uint8
}

// Slot numbers every card that one team can come by: its Starting Players, then its league's Stars. The copies of a
// card lie side by side.
type Slot uint8

// Slots is a set of one team's cards.
type Slots = kit.Set[Slot]

// CardID is an index of [Content.Players].
type CardID uint8

// PlayerCard is a Starting Player or a Star.
type PlayerCard struct {
	Standing, Downed int
	// SkillSets has one for each side of a slash, and always at least one.
	SkillSets    []SkillSet
	DownedSkills Skills
	Abilities    Abilities
	// Text is what he says besides those, or nil.
	Text *cards.Card
	// Slots has one for each copy.
	Slots Slots

	// The numbers that go with SkillsOnHit, Preys, FansAsCarrier, FansPerInjury and FansWhenCarrierFalls.
	HitSkills                                Skills
	PreyPower                                int
	CarrierFans, InjuryFans, CarrierFallFans int

	ID, Name string
	// Logo is a team's row, or -1.
	Logo int
	// SamePlayer is shared by cards that cannot be at one matchup. It is 0 for most.
	SamePlayer               uint8
	Thrall, Star, Freebooter bool
}

// Skill is an icon on a player or a ball.
type Skill uint8

// Regeneration is only ever a downed skill.
const (
	NoSkill Skill = iota
	Cheat
	Pass
	Sprint
	Tackle
	Regeneration
)

var skillNames = []string{"none", "cheat", "pass", "sprint", "tackle", "regeneration"}

func (k Skill) String() string { return skillNames[k] }

// Skills is a row of icons. They are the digits of one number, so that a pending step can hold them.
type Skills uint32

// MaxSkills is the length of the longest row.
const MaxSkills = 8

const skillBase = 16

// Then returns a row that begins with the skill.
func (k Skill) Then(rest Skills) Skills { return rest*skillBase + Skills(k) }

// Alone returns the row of just this skill.
func (k Skill) Alone() Skills { return k.Then(0) }

// First returns the leftmost icon, or NoSkill.
func (s Skills) First() Skill { return Skill(s % skillBase) }

// Rest returns the row without its leftmost icon.
func (s Skills) Rest() Skills { return s / skillBase }

// All yields the icons from left to right.
func (s Skills) All(yield func(Skill) bool) {
	for s != 0 && yield(s.First()) {
		s = s.Rest()
	}
}

// Count returns the number of one skill's icons.
func (s Skills) Count(k Skill) (n int) {
	for icon := range s.All {
		if icon == k {
			n++
		}
	}
	return n
}

// MaxSkillSets is the most that a card has to choose from.
const MaxSkillSets = 3

// SkillSet is a row of standing skills, with its icons counted.
type SkillSet struct {
	Skills                           Skills
	Cheats, Passes, Sprints, Tackles int
}

// Set counts the row's icons.
func (s Skills) Set() SkillSet {
	return SkillSet{s, s.Count(Cheat), s.Count(Pass), s.Count(Sprint), s.Count(Tackle)}
}

// Ability is something that a standing player can do.
type Ability uint8

// Abilities is a set of abilities.
type Abilities = kit.Set[Ability]

// The phrases of abilityVocabulary say what each does.
const (
	Guard Ability = iota
	Juggernaut
	Dodge
	Dauntless
	Frenzy
	PilingOn
	Fend
	StripBall
	SureHands
	StandFirm
	NervesOfSteel
	DumpOff
	ThrowTeamMate
	BloodOnHit
	BitesThrall
	SkillsOnHit
	PeeksOnHit
	PeeksOnBall
	TacklesBack
	Preys
	StandsMateOnPass
	CheatsWhenDowned
	CheatsOnBall
	TakesTokens
	TakesRevealedToken
	DiscardsRevealedToken
	PassesWhistles
	GrabsMidfieldBall
	ReplacedWhenTackled
	FansAsCarrier
	FansPerInjury
	FansWhenCarrierFalls

	// These two are written as abilities, but are compiled into something else.
	bloodlust
	thrall
)
