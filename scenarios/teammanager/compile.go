package teammanager

import (
	"slices"

	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/kit"
	"github.com/augur/augur/sim/spec"
)

// rules is a compiled scenario.
type rules struct {
	schema  *sim.Schema
	stats   statIDs
	seating kit.Seating

	managers, handSize, bloodTokens int
	// The Spike! deck holds this many Tournaments and Headlines, and then the final if finalLast is set.
	tournamentWeeks, headlineWeeks, weeks int
	finalLast                             bool
	highlightsDealt                       int

	teams     []team
	cards     []playerCard
	starDecks [][]uint8
	upgrades  []upgradeCard
	staffDeck []uint8

	// venues has an entry for each copy of a Highlight or a Tournament.
	venues         []venue
	highlightDeck  highlightPile
	tournamentDeck tournamentPile
	final          uint8
	headlines      []headlineCard
	headlineDeck   headlinePile

	tokenKinds []tokenKind
	tokenPool  tokenPool
	// balls starts with the plain ball. ballPool is empty unless enchanted balls are played.
	balls      []ball
	ballPool   ballPile
	die        [dieFaces]face
	assumedDie bool

	contractValues, contractCounts []int
	contracts                      []uint8
	emptyPoolFans                  int
	// contractTotal is the fans on all tokens, and meanContract their mean rounded to whole fans.
	contractTotal, meanContract int
	bonusContracts, bonusFans   int

	bundles sim.Bundles
	// stakes holds the payouts as the facts count them, by stage and then venue, so that a week reads one short run.
	stakes        []stakes
	meanHighlight []stakes
	chances       chances
}

func (r *rules) Schema() *sim.Schema { return r.schema }

func (r *rules) NewState() sim.State {
	return &state{rules: r, cards: (*[maxCards]playerCard)(r.cards[:maxCards])}
}

type compiler struct {
	*rules
	scenario  *spec.Scenario
	expansion bool
	problems  spec.Problems
}

func compile(scenario *spec.Scenario) (sim.Rules, error) {
	c := &compiler{scenario: scenario, expansion: scenario.Get(paramExpansion).Bool(), rules: &rules{
		cards:          make([]playerCard, 0, maxCards),
		managers:       scenario.Get(paramPlayers).Int(),
		handSize:       scenario.Get(paramHandSize).Int(),
		bloodTokens:    scenario.Get(paramBloodTokens).Int(),
		emptyPoolFans:  scenario.Get(paramEmptyPoolFans).Int(),
		bonusContracts: scenario.Get(paramBonusContracts).Int(),
		bonusFans:      scenario.Get(paramBonusFans).Int(),
	}}
	c.compileTeams()
	c.compileStars()
	c.compileUpgrades()
	c.compileSpikeDeck()
	c.compileHighlights()
	c.compileDie()
	c.compileTokens()
	c.compileBalls()
	c.compileContracts()
	if err := c.problems.Err(); err != nil {
		return nil, err
	}
	c.layOutHands()
	c.workOutChances()
	c.bundleFacts()
	c.declareSchema()
	return c.rules, nil
}

// inSet reports whether a row's set is played in this scenario.
func (c *compiler) inSet(row spec.Row) bool {
	set := row.Get("set").Index()
	return set == setCore || (set == setSuddenDeath) == c.expansion
}

// copies returns how many of a row with a set are played.
func (c *compiler) copies(row spec.Row) int {
	if !c.inSet(row) {
		return 0
	}
	return row.Get("copies").Int()
}

// addCopies appends a row's copies to a deck, or notes that they do not fit.
func addCopies[T any](c *compiler, deck []T, item T, copies, limit int, row spec.Row, what string) []T {
	if len(deck)+copies > limit {
		c.problems.Add(row.Get("copies").Where, "with %s, %s would hold %d; the game can hold %d, so lower some copies", row.Name, what, len(deck)+copies, limit)
		return deck
	}
	return append(deck, slices.Repeat([]T{item}, copies)...)
}

func fill[A kit.Slots[uint8]](pile *kit.Pile[uint8, A], items []uint8) {
	for _, item := range items {
		pile.Push(item)
	}
}

// whereIs locates a table that as a whole is at fault.
func (c *compiler) whereIs(table *spec.Table) spec.Where {
	if rows := c.scenario.Rows(table); len(rows) > 0 {
		return spec.Where{File: rows[0].Where.File, Line: rows[0].Where.Line, Field: "copies"}
	}
	return spec.Where{Field: table.Name}
}

// refuseSharedIDs keeps apart the ids of two tables that name the values of one fact.
func (c *compiler) refuseSharedIDs(first, second *spec.Table) {
	taken := c.scenario.Rows(first).IDs()
	for _, row := range c.scenario.Rows(second) {
		if slices.Contains(taken, row.ID) {
			c.problems.Add(row.Where, "%q is also an id in %s; give each card its own", row.ID, first.Name)
		}
	}
}

func (c *compiler) compileTeams() {
	rows := c.scenario.Rows(tableTeams)
	var offered []int
	for i, row := range rows {
		c.teams = append(c.teams, team{name: row.Name, league: row.Get("league").Index(), offered: c.inSet(row),
			expansion: row.Get("set").Index() == setSuddenDeath, standIn: row.StandIn()})
		if c.inSet(row) {
			offered = append(offered, i)
		}
	}
	c.seating = kit.NewSeating(c.scenario.Get(paramTeams), c.managers, offered, &c.problems)
	for _, row := range c.scenario.Rows(tablePlayers) {
		t, copies := &c.teams[row.Get("team").Index()], row.Get("copies").Int()
		t.roster = addCopies(c, t.roster, cardID(len(c.cards)), copies, maxStartingPlayers, row, "the team's deck")
		t.standIn = t.standIn || row.StandIn() && copies > 0
		c.cards = append(c.cards, c.readPlayer(row))
	}
	for _, i := range offered {
		t := &c.teams[i]
		// A team that no seat can be dealt is left out of the stats.
		t.offered = slices.Contains(c.seating.Rows, i) || slices.Contains(c.seating.Rows, -1)
		if t.offered && len(t.roster) < c.handSize {
			c.problems.Add(rows[i].Where, "%s has %d players, too few to deal a hand of %d; add rows or copies in players", t.name, len(t.roster), c.handSize)
		}
	}
}

func (c *compiler) compileStars() {
	c.refuseSharedIDs(tablePlayers, tableStars)
	c.starDecks = make([][]uint8, len(c.scenario.Rows(tableLeagues)))
	people := []string{""}
	for _, row := range c.scenario.Rows(tableStars) {
		card := c.readPlayer(row)
		card.star, card.freebooter, card.logo = true, row.Get("freebooter").Bool(), int8(row.Get("logo").Index())
		if row.StandInAt("standing") {
			card.standing = max(0, card.standing+c.scenario.Get(paramStarShift).Int())
		}
		person := spec.ID(row.Get("same_player").String())
		if !slices.Contains(people, person) {
			people = append(people, person)
		}
		card.samePlayer = uint8(slices.Index(people, person))
		deck := &c.starDecks[row.Get("league").Index()]
		*deck = addCopies(c, *deck, uint8(len(c.cards)), row.Get("copies").Int(), maxStars, row, "the league's Star deck")
		c.cards = append(c.cards, card)
	}
}

// capped reports whether the salary cap keeps a Staff card out.
func (c *compiler) capped(row spec.Row) bool {
	return row.Get("premium").Bool() && !c.scenario.Get(paramNoSalaryCap).Bool()
}

func (c *compiler) compileUpgrades() {
	c.refuseSharedIDs(tableStaff, tableTeamUpgrades)
	for _, row := range c.scenario.Rows(tableStaff) {
		if !c.capped(row) && (!row.StandInAt("effect") || c.scenario.Get(paramStandInStaff).Bool()) {
			c.staffDeck = addCopies(c, c.staffDeck, uint8(len(c.upgrades)), c.copies(row), maxStaff, row, "the Staff deck")
		}
		c.upgrades = append(c.upgrades, c.readUpgrade(row, true))
	}
	decks := make([][]uint8, len(c.teams))
	for _, row := range c.scenario.Rows(tableTeamUpgrades) {
		deck := &decks[row.Get("team").Index()]
		*deck = addCopies(c, *deck, uint8(len(c.upgrades)), c.copies(row), maxTeamUpgrades, row, "the team's upgrade deck")
		c.upgrades = append(c.upgrades, c.readUpgrade(row, false))
	}
	for i, row := range c.scenario.Rows(tableTeams) {
		c.teams[i].upgrades = decks[i]
		if lender := row.Get("upgrades").Index(); lender >= 0 {
			c.teams[i].upgrades = decks[lender]
		}
	}
}

func (c *compiler) compileDie() {
	hits, falls := c.scenario.Get(paramTargetFaces), c.scenario.Get(paramTacklerFaces)
	c.assumedDie = hits.Source == spec.Assumed || falls.Source == spec.Assumed
	if hits.Int()+falls.Int() > dieFaces {
		where := hits.Where
		if falls.Source == spec.Yours {
			where = falls.Where
		}
		c.problems.Add(where, "die.target_down and die.tackler_down come to %d faces, but a die has six; lower one", hits.Int()+falls.Int())
		return
	}
	copy(c.die[:], slices.Concat(slices.Repeat([]face{targetDown}, hits.Int()), slices.Repeat([]face{tacklerDown}, falls.Int()),
		slices.Repeat([]face{miss}, dieFaces)))
}

func (c *compiler) compileTokens() {
	var pool []uint8
	for i, row := range c.scenario.Rows(tableTokens) {
		c.tokenKinds = append(c.tokenKinds, tokenKind{row.Get("whistle").Bool(), row.Get("star_power").Int(), row.Get("fans").Int(), row.Name})
		pool = addCopies(c, pool, uint8(i), row.Get("copies").Int(), maxTokens, row, "the cheating pool")
	}
	fill(&c.tokenPool, pool)
}

func (c *compiler) compileBalls() {
	plain := c.scenario.Get(paramBallPower).Int()
	c.balls = []ball{{power: plain}}
	if !c.scenario.Get(paramEnchantedBalls).Bool() {
		return
	}
	var pool []uint8
	for _, row := range c.scenario.Rows(tableBalls) {
		b := ball{name: row.Name, power: row.Get("star_power").Int(), fans: row.Get("fans").Int(), skill: skill(row.Get("skill").Index())}
		b.enchantedPower = b.power > 0
		if !b.enchantedPower && (b.fans > 0 || b.skill != noSkill) && c.scenario.Get(paramBallKeepsPower).Bool() {
			b.power = plain
		}
		pool = addCopies(c, pool, uint8(len(c.balls)), row.Get("copies").Int(), maxBalls, row, "the pool of balls")
		c.balls = append(c.balls, b)
	}
	fill(&c.ballPool, pool)
	if need := c.highlightsDealt + max(1, c.mostExtraHighlights()); len(pool) < need {
		c.problems.Add(c.whereIs(tableBalls), "there are %d enchanted balls, but a week can have %d matchups; add copies", len(pool), need)
	}
}

func (c *compiler) compileContracts() {
	values, counts := c.scenario.Get(paramContractValues), c.scenario.Get(paramContractCounts)
	c.contractValues, c.contractCounts = values.Ints(), counts.Ints()
	if len(c.contractValues) != len(c.contractCounts) {
		where := values.Where
		if values.Source != spec.Yours {
			where = counts.Where
		}
		c.problems.Add(where, "contract.values has %d items and contract.counts has %d; give a count for each value", len(c.contractValues), len(c.contractCounts))
		return
	}
	total := 0
	for i, value := range c.contractValues {
		total += value * c.contractCounts[i]
		c.contracts = append(c.contracts, slices.Repeat([]uint8{uint8(value)}, c.contractCounts[i])...)
	}
	c.contractTotal = total
	c.meanContract = (total + len(c.contracts)/2) / max(1, len(c.contracts))
	if len(c.contracts) > maxContracts {
		c.problems.Add(counts.Where, "the counts come to %d tokens; the game can hold %d", len(c.contracts), maxContracts)
	}
	if c.bonusContracts > len(c.contracts) {
		c.problems.Add(c.scenario.Get(paramBonusContracts).Where, "the pool has only %d contracts; give 0 to %[1]d", len(c.contracts))
	}
}
