package content

import (
	"slices"

	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/kit"
	"github.com/augur/augur/sim/spec"
)

// Profile holds the numbers of a mage or an Avatar.
type Profile struct{ Health, Strength, Speed int8 }

func profileOf(row spec.Row) Profile {
	return Profile{traitOf(row, "health"), traitOf(row, "strength"), traitOf(row, "speed")}
}

// MageCard is a mage.
type MageCard struct {
	Profile
	Name                  string
	HandLimit, QuestLimit int
	Personal              uint8
}

// Action is a physical action.
type Action struct {
	Name string
	// FromCell is the effect from its first move on, or End if it cannot leave a Cell.
	Effect, FromCell Program
	Explores         bool
	// Rules holds the ledger's line for an action that a token grants.
	Rules []spec.RuleID
	// Of is the row of the action whose parts it puts in another order, or its own. Orders holds those that so name it.
	Of     uint8
	Orders RowSet
}

var needNames = []string{"always", "brand", "duality", "granted"}

// Form is a Transformation.
type Form struct {
	Ability
	Name string
	// Model is the kind of evocation whose models it shares.
	Model   uint8
	Actions RowSet
}

func (c *compiler) compileSeats() {
	players := c.get(paramPlayers)
	c.Players, c.Seats, c.Rose = players.Int(), players.Int(), sim.Actor(players.Int())
	if c.get(paramAvatar).Index() >= 0 {
		c.Seats++
		c.ShufflesSeats = c.get(paramAvatarSeat).String() == "shuffled"
	}
	c.SteadyCrown, c.SummonersCrown = c.get(paramSteadyCrown).Bool(), c.get(paramSummonersCrown).Bool()
	switch {
	case c.Seats > MaxMages:
		c.problems.Add(players.Where, "an Avatar takes one of the %d seats; give 1 to %d players, or set avatar=none",
			MaxMages, MaxMages-1)
	case c.Seats < 2:
		c.problems.Add(players.Where, "the game without an Avatar needs 2 to %d players", MaxMages)
	}
	c.MageCubes, c.RoseCubes = uint8(c.get(paramMageCubes).Int()), uint8(c.get(paramRoseCubes).Int())
}

func (c *compiler) compileMages() {
	for _, row := range c.rows(MageTable) {
		personal := c.personalOf(row)
		if cell := row.Get("personal"); personal < 0 || c.Spells[personal].School != PersonalSchool {
			c.problems.Add(cell.Where, "%s is not a Personal Spell; name a spell whose school is personal", cell)
		}
		c.MageCards = append(c.MageCards, MageCard{Profile: profileOf(row), Name: row.Name,
			HandLimit: row.Get("hand").Int(), QuestLimit: row.Get("quests").Int(), Personal: uint8(personal)})
	}
}

// personalOf returns the row of a mage's Personal Spell, or -1. A mage who names none by its id can be played with a
// table of spells that lacks theirs.
func (c *compiler) personalOf(mage spec.Row) int {
	spells := c.rows(SpellTable)
	if named := mage.Get("personal").Index(); named >= 0 {
		return named
	}
	if own := slices.IndexFunc(spells, func(s spec.Row) bool { return spec.ID(s.Get("mage").String()) == mage.ID }); own >= 0 {
		return own
	}
	return slices.Index(spells.IDs(), "personal_stand_in")
}

func (c *compiler) compileSeating() {
	offered := func(table *spec.Table, picks *spec.Param) (rows []int) {
		for i, row := range c.rows(table) {
			if row.Get("offered").Bool() || slices.Contains(c.get(picks).Ints(), i) {
				rows = append(rows, i)
			}
		}
		return rows
	}
	c.OfferedSchools, c.offeredMages = offered(SchoolTable, paramSchools), offered(MageTable, paramMages)
	c.SchoolOf = kit.NewSeating(c.get(paramSchools), c.Players, c.OfferedSchools, &c.problems)
	c.MageOf = kit.NewSeating(c.get(paramMages), c.Players, c.offeredMages, &c.problems)
	for _, i := range c.OfferedSchools {
		if school := &c.Schools[i]; len(school.Starters[0])+len(school.Starters[1]) == 0 {
			c.problems.Add(c.rows(SchoolTable)[i].Where,
				"school %s has no starting Grimoire; give some of its spells a starter, or set offered to false",
				school.Name)
		}
	}
}

func (c *compiler) compileActions() {
	for i, row := range c.rows(ActionTable) {
		start := len(c.Code)
		action := Action{Name: row.Name, Effect: c.effect(row, "effect", ofMage), Explores: row.Get("explores").Bool()}
		action.FromCell, action.Of = c.firstMove(action.Effect), uint8(i)
		switch row.Get("needs").String() {
		case "always":
			c.UsualActions.Add(uint8(i))
		case "brand":
			c.BrandActions.Add(uint8(i))
			action.Rules = []spec.RuleID{RuleIntrospection}
		case "duality":
			c.DualityActions.Add(uint8(i))
			action.Rules = []spec.RuleID{RuleAbsolution}
			if mentions(c.Code[start:], OpAttack) {
				action.Rules = []spec.RuleID{RulePunishment}
			}
		}
		c.Actions = append(c.Actions, action)
	}
	c.linkOrders()
	c.Momentum = c.builtIn("walk 1", ofMage)
	for _, row := range c.rows(FormTable) {
		form := Form{Ability: c.ability(row, "effect", ofMage, "when you take it"), Name: row.Name,
			Model: uint8(row.Get("model").Index())}
		for _, action := range row.Get("actions").Ints() {
			form.Actions.Add(uint8(action))
		}
		c.Forms = append(c.Forms, form)
	}
}

// linkOrders gives each action its other orders. Only one that starts with its move can leave a Cell.
func (c *compiler) linkOrders() {
	for i, row := range c.rows(ActionTable) {
		of := row.Get("order_of")
		if of.Index() < 0 {
			continue
		}
		if c.rows(ActionTable)[of.Index()].Get("order_of").Index() >= 0 {
			c.problems.Add(of.Where, "%s is itself another order; name the action that it is an order of", of)
		}
		order, action := &c.Actions[i], &c.Actions[of.Index()]
		action.Orders.Add(uint8(i))
		order.Of, order.Rules = uint8(of.Index()), slices.Concat(action.Rules, []spec.RuleID{RuleAnyOrder})
		if order.FromCell != order.Effect {
			order.FromCell = End
		}
		for _, set := range [...]*RowSet{&c.UsualActions, &c.BrandActions, &c.DualityActions} {
			set.Remove(uint8(i))
		}
	}
}

// firstMove finds an action's walk. One that only ends an action is left out, since from a Cell it is a lesser Explore.
func (c *compiler) firstMove(effect Program) Program {
	for at := effect; at != End; at = c.Code[at].Next {
		if in := &c.Code[at]; in.Op == OpWalk && (at == effect || in.Next != End) {
			return at
		}
	}
	return End
}
