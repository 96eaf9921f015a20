package teammanager

import (
	"slices"

	"github.com/augur/augur/sim/kit"
	"github.com/augur/augur/sim/spec"
)

// runOf packs skills that are given by their places in skillNames.
func runOf(places []int) skillRun {
	var run skillRun
	for _, place := range slices.Backward(places) {
		run = run<<4 | skillRun(place+1)
	}
	return run
}

func skillsOf(step spec.Step) skillRun {
	var places []int
	for _, name := range []string{"first", "second", "third"} {
		if step.Has(name) {
			places = append(places, step.Int(name))
		}
	}
	return runOf(places)
}

func (c *compiler) readPlayer(row spec.Row) playerCard {
	card := playerCard{name: row.Name, logo: -1,
		standing:     row.Get("standing").Int(),
		downed:       row.Get("downed").Int(),
		downedSkills: runOf(row.Get("downed_skills").Ints()),
		sets:         []skillSet{newSkillSet(runOf(row.Get("skills").Ints()))},
	}
	for _, column := range []string{"or_skills", "or_else_skills"} {
		if run := runOf(row.Get(column).Ints()); run != 0 {
			card.sets = append(card.sets, newSkillSet(run))
		}
	}
	text := row.Get("abilities")
	for _, step := range text.Steps() {
		gained := c.readAbility(&card, step)
		if card.abilities&gained != 0 {
			c.problems.Add(text.Where, "%s has the same kind of ability twice; write it once", row.Name)
		}
		card.abilities |= gained
	}
	return card
}

// readAbility stores a step's numbers on the card, and returns its ability.
func (c *compiler) readAbility(card *playerCard, step spec.Step) ability {
	switch step.Op {
	case opThrall:
		card.thrall = true
		return 0
	case opBloodlust:
		kinds := [...]ability{bloodlustBoth: bloodOnHit | bitesThrall, bloodlustHits: bloodOnHit, bloodlustBite: bitesThrall}
		return kinds[c.scenario.Get(paramBloodlust).Index()]
	}
	gained, amount := ability(1)<<step.Op, step.IntOr("amount", 1)
	switch gained {
	case skillsOnHit:
		card.hitSkills = skillsOf(step)
	case preys:
		card.preyPower = amount
	case fansAsCarrier:
		card.carrierFans = amount
	case fansPerInjury:
		card.injuryFans = amount
	case fansWhenCarrierFalls:
		card.carrierFallFans = amount
	default:
	}
	return gained
}

func (c *compiler) readUpgrade(row spec.Row, staff bool) upgradeCard {
	card := upgradeCard{name: row.Name, staff: staff, expansion: row.Get("set").Index() == setSuddenDeath}
	text := row.Get("effect")
	for _, step := range text.Steps() {
		part := clause{effect: effect(step.Op), amount: int8(step.Int("amount")), threshold: int8(step.Int("threshold")), skills: newSkillSet(skillsOf(step))}
		for when := range moments {
			part.moments |= uint16(kit.OneIf(part.effect.appliesAt(when))) << when
		}
		if slices.ContainsFunc(card.clauses, func(earlier clause) bool { return earlier.effect == part.effect }) {
			c.problems.Add(text.Where, "%s has the same kind of step twice; write it once", row.Name)
		} else if part.effect.isUsed() && card.use.effect != noEffect {
			c.problems.Add(text.Where, "%s has more than one action or response; keep one", row.Name)
		}
		if part.effect.isUsed() {
			card.use = part
		}
		card.clauses = append(card.clauses, part)
		card.moments |= part.moments
	}
	return card
}

func (c *compiler) readPayout(cell spec.Value) payout {
	steps := cell.Steps()
	switch {
	case len(steps) == 0:
		return nil
	case len(steps) == 1 && steps[0].Op == opEither:
		return payout{c.readReward(steps[0].Block("first"), cell.Where), c.readReward(steps[0].Block("second"), cell.Where)}
	}
	return payout{c.readReward(steps, cell.Where)}
}

func (c *compiler) readReward(steps []spec.Step, where spec.Where) reward {
	var r reward
	icons := [...]*int{opFans: &r.fans, opContracts: &r.contracts, opStars: &r.stars, opTeamUpgrades: &r.teamUpgrades, opStaffUpgrades: &r.staffUpgrades}
	for _, step := range steps {
		switch {
		case step.Op == opEither:
			c.problems.Add(where, "a choice must be the whole payout; write it like \"either (1 fan; 2 stars) or (4 fans)\"")
		case *icons[step.Op] != 0:
			c.problems.Add(where, "the payout names the same icon twice; give their total once")
		default:
			*icons[step.Op] = step.Int("amount")
		}
	}
	return r
}

func (c *compiler) readVenue(row spec.Row, columns ...string) venue {
	v := venue{name: row.Name, expansion: row.Get("set").Index() == setSuddenDeath}
	for i, column := range columns {
		v.payouts[i] = c.readPayout(row.Get(column))
	}
	return v
}

func (c *compiler) readHeadline(row spec.Row) headlineCard {
	text := row.Get("effect")
	h := headlineCard{name: row.Name, text: text.String(), expansion: row.Get("set").Index() == setSuddenDeath}
	seen := 0
	for _, step := range text.Steps() {
		if seen&(1<<step.Op) != 0 {
			c.problems.Add(text.Where, "%s has the same kind of step twice; write it once", row.Name)
		}
		seen |= 1 << step.Op
		switch amount := uint8(step.Int("amount")); step.Op {
		case opSprinterDefence:
			h.sprinterDefence = amount
		case opRiskyPasses:
			h.riskyPasses = true
		case opExtraCards:
			h.extraCards = amount
		case opBothDice:
			h.bothDice = true
		case opExtraHighlights:
			h.extraHighlights = amount
		case opTokensPerCheat:
			h.extraTokens = amount - 1
		case opWinnerFans:
			h.winnerFans = amount
		case opFreeStar:
			h.freeStar = true
		case opInjuryRolls:
			h.injuryRolls = true
		case opZoneLimit:
			h.zoneLimit = amount
		}
	}
	return h
}
