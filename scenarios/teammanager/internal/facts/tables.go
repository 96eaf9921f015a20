package facts

import (
	"github.com/augur/augur/scenarios/teammanager/internal/content"
	"github.com/augur/augur/scenarios/teammanager/internal/play"
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/kit"
)

// The facts work in whole numbers: Star Power in eighths, and chances in 1024ths.
const (
	eighths     = 8
	certainBits = 10
	certain     = sim.WholeShare
)

// times returns an amount times a chance, and half returns half of one. Both round down, also below 0.
func times(amount, chance int) int { return amount * chance >> certainBits }
func half(amount int) int          { return amount >> 1 }

// hundredths converts Star Power from eighths.
func hundredths(power int) int { return half(power * (200 / eighths)) }

// Tables holds what a player could work out before the season. It never changes.
type Tables struct {
	faces        [content.FaceKinds]int
	tackles      [evasions][play.Edges]tackleOdds
	regeneration int
	// tokens is indexed by how many a player holds face down.
	tokens [256]tokenOdds

	declared []sim.FactInfo
	// contractFans is the mean of a contract, in whole fans.
	contractFans int

	bundles     sim.Bundles
	playerCards []cardTable
	// charts lets tacklers who are alike share one.
	charts map[tackler]*tackleChart
	// newPlayers is indexed by the extra tokens that a Headline adds to each cheat, by card and by skill set.
	newPlayers [content.MaxTokensPerCheat][][content.MaxSkillSets]newPlayer
	// prizes is indexed by stage and then by card, and meanHighlight by stage.
	prizes        [][]prizes
	meanHighlight []prizes

	// These say whether card text bears on the moves of a turn, and on winning a matchup.
	movesSetOffText, resultsSetOffText bool
}

type tackleOdds struct{ hit, fall int }

// evasion is what a target can do about a tackle.
type evasion uint8

const (
	noEvasion evasion = iota
	dodges
	cannotBeTackled
	evasions
)

// tokenOdds gives the chance that no token is a whistle, and in that case their mean Star Power in
// eighths; and the mean fans that they pay, in hundredths.
type tokenOdds struct{ kept, power, fans int }

// worth returns what a player of some Star Power who holds the tokens adds to his team, in eighths.
func (t *tokenOdds) worth(power int) int { return times(power*eighths+t.power, t.kept) }

type cardTable struct {
	// downed is his downed Star Power, and staysDown the chance that he does not regenerate.
	downed, staysDown int
	// gained describes adding him to a roster.
	gained sim.Bundle
}

// NewTables works out a scenario's tables.
func NewTables(c *content.Content) *Tables {
	t := &Tables{charts: map[tackler]*tackleChart{}, declared: Declared(c), contractFans: c.Contracts.RoundedMean()}
	t.movesSetOffText, t.resultsSetOffText = movesSetOffText(c), c.Code.Awaits&results != 0
	t.workOutDice(c)
	t.workOutTokens(c)
	t.workOutPrizes(c)
	for id := range c.Players {
		t.playerCards = append(t.playerCards, t.workOutCard(c, content.CardID(id)))
	}
	return t
}

func (t *Tables) workOutDice(c *content.Content) {
	for face, ways := range faceCounts(c) {
		t.faces[face] = ways * certain / content.DieFaces
	}
	for edge := range play.Edges {
		hits, falls := tackleWays(c, edge)
		hit, fall := hits*certain/rollWays, falls*certain/rollWays
		t.tackles[noEvasion][edge] = tackleOdds{hit, fall}
		t.tackles[dodges][edge] = tackleOdds{times(hit, hit), fall + times(hit, fall)}
	}
	// Regeneration needs tackler down on either of two dice, as a weaker tackler's fall does.
	t.regeneration = t.tackles[noEvasion][play.Lower].fall
}

func (t *Tables) workOutTokens(c *content.Content) {
	fair, power, fans := fairTokens(c)
	// kept has twice the usual precision, so that its rounding does not build up.
	kept, held, pool := certain*certain, 0, c.TokenPool.Len()
	for n := range t.tokens {
		t.tokens[n] = tokenOdds{kept: kept / certain, power: held * power * eighths / max(1, fair),
			fans: times(held*fans*100/max(1, fair), kept/certain)}
		if held < pool {
			kept = kept * max(0, fair-held) / (pool - held)
			held++
		}
	}
}

func (t *Tables) workOutCard(c *content.Content, id content.CardID) cardTable {
	card := &c.Players[id]
	table := cardTable{downed: card.Downed, staysDown: certain, gained: t.bundleGain(card)}
	if card.DownedSkills.Count(content.Regeneration) > 0 {
		table.staysDown -= t.regeneration
	}
	for extraTokens := range t.newPlayers {
		var sets [content.MaxSkillSets]newPlayer
		for set := range card.SkillSets {
			sets[set] = t.workOutNewPlayer(c, id, set, extraTokens)
		}
		t.newPlayers[extraTokens] = append(t.newPlayers[extraTokens], sets)
	}
	return table
}

func amount(fact sim.Fact, n int) sim.Amount { return sim.Amount{Fact: fact, Amount: int32(n)} }

func (t *Tables) bundleGain(card *content.PlayerCard) sim.Bundle {
	// Bloodlust is two abilities here, and counts as one.
	abilities := (card.Abilities &^ kit.Only(content.BitesThrall)).Len() + len(card.SkillSets) - 1
	if card.DownedSkills != 0 {
		abilities++
	}
	set := &card.SkillSets[0]
	text := valueOfPlayerText(card.Text)
	return t.bundles.New(amount(Fans, text.fans), amount(Contracts, text.contracts), amount(Stars, text.stars),
		amount(TeamUpgrades, text.teamUpgrades), amount(StaffUpgrades, text.staffUpgrades), amount(CardsDrawn, text.cards),
		amount(TextPower, text.power), amount(PowerGained, card.Standing), amount(DownedPowerGained, card.Downed),
		amount(TacklesGained, set.Tackles), amount(PassesGained, set.Passes), amount(SprintsGained, set.Sprints),
		amount(CheatsGained, set.Cheats), amount(AbilitiesGained, abilities))
}
