package content

import "github.com/augur/augur/sim/cards"

// HappeningKind is something that a Trap, a Quest, a rule or a lasting effect can wait for.
type HappeningKind = cards.Moment

// HappeningSet holds kinds of happening.
type HappeningSet = cards.Moments

// The kinds.
const (
	OnHit HappeningKind = cards.FirstMoment + iota
	OnDamaged
	OnDeals
	OnAttacks
	OnDefeated
	OnDefeats
	OnSharesDefeat
	OnTakesTrophy
	OnJailed
	OnLost
	OnHandlesEvocation
	OnHealed
	OnConvertsDamage
	OnEnters
	OnExplores
	OnUses
	OnPlaces
	OnConvertsInstability
	OnUnsettles
	OnRebuilds
	OnSeesRebuilding
	OnAimed
	OnReveals
	OnResolves
	OnSprings
	OnSummons
	OnCannotSummon
	OnActivates
	OnSolves
	OnDrawsFirstMoonQuest
	OnGains
	OnLoses
	OnCrowned
	OnProphesies
	OnUnveils
	OnTransforms
	OnJinxed
	OnUnjinxed
	OnInstabilityCut
	OnPointsCut
	OnTakesFate
	OnFateBlocked
	OnNewMoon
	OnBlackRoseEnds
	OnStudy
	OnActionPhase
	OnEvocationPhase
	OnCleanUp
	HappeningKinds
)

// befalls declares something that happens to one model, and between one that has another party.
func befalls(subject cards.Nouns, words, reading, amount string) cards.MomentInfo {
	return cards.MomentInfo{Words: words, Reading: reading, Subject: subject, Amount: amount}
}

func between(subject cards.Nouns, words, reading, amount string, other cards.Nouns, name string) cards.MomentInfo {
	return cards.MomentInfo{Words: words, Reading: reading, Subject: subject, Amount: amount, Other: other, OtherName: name}
}

func noted(info cards.MomentInfo, meaning string) cards.MomentInfo {
	info.Meaning = meaning
	return info
}

var moments = []cards.MomentInfo{
	cards.RoundEnd: {Words: "round_end", Reading: "the end of the round", Meaning: "After rooms are rebuilt."},

	OnHit:          between(models, "hit", "is about to take damage", "the damage", models, "the attacker"),
	OnDamaged:      between(models, "damaged", "has taken damage", "the damage", models, "the attacker"),
	OnDeals:        between(models, "deals|deal", "deals damage", "the damage", models, "the victim"),
	OnAttacks:      between(models, "attacks|attack", "makes a physical attack", "", models, "the victim"),
	OnDefeated:     noted(between(mages, "defeated", "is defeated", "", models, "the attacker"), "An evocation is lost."),
	OnDefeats:      between(models, "defeats|defeat", "defeats or removes a model", "", models, "the victim"),
	OnSharesDefeat: between(mages, "shares_defeat", "had damage on a defeated mage", "their damage", mages, "the victim"),
	OnTakesTrophy:  befalls(mages, "takes_trophy|take_trophy", "takes a Trophy", "the Trophies"),
	OnJailed:       befalls(mages, "jailed", "is sent to their Cell", ""),
	OnLost:         between(evocations, "lost", "is defeated or removed", "", models, "the attacker"),
	OnHandlesEvocation: between(models, "handles_evocation", "damages or heals an evocation", "the cubes",
		evocations, "that evocation"),
	OnHealed: befalls(models, "healed", "is healed", "the damage healed"),
	OnConvertsDamage: noted(between(models, "converts_damage", "is to convert damage", "", models, "the victim"),
		"Even if there is none."),

	OnEnters:   befalls(models, "enters|enter", "enters a room", ""),
	OnExplores: befalls(mages, "explores|explore", "explores or uses Momentum", ""),
	OnUses:     between(models, "uses|use", "activates a room", "", aRoom, "that room"),
	OnPlaces:   between(models, "places|place", "places instability", "the instability", aRoom, "that room"),
	OnConvertsInstability: noted(between(models, "converts_instability", "is to convert instability", "", aRoom,
		"that room"), "Even if there is none."),
	OnUnsettles: between(models, "unsettles|unsettle", "places or converts instability", "the cubes", aRoom, "that room"),
	OnRebuilds: noted(between(mages, "rebuilds|rebuild", "rebuilds a room", "their cubes", aRoom, "that room"),
		"Each who has the most cubes in it does."),
	OnSeesRebuilding: befalls(models, "sees_rebuilding", "stands in a room as it is rebuilt", ""),

	OnAimed:    between(mages, "aimed", "is about to be affected by a spell", "", mages, "the caster"),
	OnReveals:  befalls(mages, "reveals|reveal|casts|cast", "reveals a spell", ""),
	OnResolves: befalls(mages, "resolves|resolve", "has resolved a spell", ""),
	OnSprings:  befalls(mages, "springs|spring", "has sprung a Trap or a Protection", ""),
	OnSummons: between(models, "summons|summon", "summons an evocation", "1 if it is the effect's first of its family",
		evocations, "that evocation"),
	OnCannotSummon: befalls(mages, "cannot_summon", "has no model or no slot for a summons", ""),
	OnActivates: noted(befalls(mages, "activates|activate", "starts an activation", ""),
		"The Avatar has turned up its Command."),

	OnSolves:              befalls(mages, "solves|solve", "solves a Quest", ""),
	OnDrawsFirstMoonQuest: befalls(players, "draws_first_moon_quest", "draws a First Moon Quest by an effect", "the Quests"),
	OnGains:               befalls(mages, "gains|gain", "gains points", "the points"),
	OnLoses:               befalls(mages, "loses|lose", "loses points", "the points"),
	OnCrowned:             befalls(players, "crowned", "takes the Crown", ""),
	OnProphesies:          befalls(mages, "prophesies|prophesy", "resolves a Prophecy", ""),
	OnUnveils:             befalls(mages, "unveils|unveil", "discards Events for a Revelation", "the Events"),
	OnTransforms:          befalls(players, "transforms|transform", "takes a form", ""),
	OnJinxed:              befalls(mages, "gets_jinx", "is assigned a Jinx", ""),
	OnUnjinxed:            befalls(mages, "unjinxed", "is rid of a Jinx", ""),
	OnInstabilityCut:      befalls(mages, "instability_cut", "places less instability for a boost", ""),
	OnPointsCut:           befalls(mages, "points_cut", "gains fewer points for a boost", ""),
	OnTakesFate:           befalls(mages, "takes_fate", "takes a Fate Token off a room", ""),

	OnFateBlocked:    {Words: "fate_blocked", Reading: "a failure to place a Fate Token"},
	OnNewMoon:        {Words: "new_moon", Reading: "a change of moon"},
	OnBlackRoseEnds:  {Words: "black_rose_ends", Reading: "the end of the Black Rose Phase"},
	OnStudy:          {Words: "study|study_start", Reading: "the start of Study"},
	OnActionPhase:    {Words: "action_phase", Reading: "the start of the Action Phase"},
	OnEvocationPhase: {Words: "evocation_phase", Reading: "the start of the Evocation Phase"},
	OnCleanUp: {Words: "clean_up|cleanup", Reading: "Clean-up",
		Meaning: "After the slots are cleared, and before rooms are rebuilt."},
}

func momentsWhere(fits func(*cards.MomentInfo) bool) (found HappeningSet) {
	for i := range moments {
		found.AddIf(HappeningKind(i), fits(&moments[i]))
	}
	return found
}

// Sets of moments, for the words that need one.
var (
	// WithSubject leaves out the times in the round.
	WithSubject = momentsWhere(func(m *cards.MomentInfo) bool { return m.Subject != 0 })
	withAmount  = momentsWhere(func(m *cards.MomentInfo) bool { return m.Amount != "" })
	// WithOther holds the happenings that have another party, and AtRoom those where that is a room.
	WithOther = momentsWhere(func(m *cards.MomentInfo) bool { return m.Other != 0 })
	AtRoom    = momentsWhere(func(m *cards.MomentInfo) bool { return m.Other == aRoom })
	withModel = WithOther &^ AtRoom
	ofSpells  = cards.Of(OnAimed, OnReveals, OnResolves, OnSprings)
	withCause = cards.Of(OnHit, OnDamaged, OnDeals, OnHandlesEvocation, OnDefeated, OnGains, OnLoses, OnConvertsDamage,
		OnConvertsInstability)
)
