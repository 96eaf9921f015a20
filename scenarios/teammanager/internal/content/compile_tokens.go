package content

import (
	"slices"

	"github.com/augur/augur/sim/cards"
	"github.com/augur/augur/sim/spec"
)

func (c *compiler) compileDie() {
	hits, falls := c.scenario.Get(paramTargetFaces), c.scenario.Get(paramTacklerFaces)
	c.AssumedDie = hits.Source == spec.Assumed || falls.Source == spec.Assumed
	if faces := hits.Int() + falls.Int(); faces > DieFaces {
		where := hits.Where
		if falls.Source == spec.Yours {
			where = falls.Where
		}
		c.problems.Add(where, "die.target_down and die.tackler_down come to %d faces, but a die has six; lower one", faces)
		return
	}
	for i := range c.Die {
		switch {
		case i < hits.Int():
			c.Die[i] = TargetDown
		case i < hits.Int()+falls.Int():
			c.Die[i] = TacklerDown
		default:
			c.Die[i] = Miss
		}
	}
}

func (c *compiler) compileTokens() {
	var pool []TokenKindID
	for i, row := range c.scenario.Rows(tableTokens) {
		c.TokenKinds = append(c.TokenKinds, TokenKind{Name: row.Name, Whistle: row.Get("whistle").Bool(),
			Power: row.Get("star_power").Int(), Fans: row.Get("fans").Int()})
		pool = addCopies(c, pool, TokenKindID(i), row, MaxTokens, "the cheating pool")
	}
	fill(&c.TokenPool, pool)
}

func (c *compiler) compileBalls() {
	plain := Ball{Power: c.scenario.Get(paramBallPower).Int()}
	c.Balls = []Ball{PlainBall: plain}
	if !c.scenario.Get(paramEnchantedBalls).Bool() {
		return
	}
	var pool []BallID
	for _, row := range c.scenario.Rows(tableBalls) {
		ball := Ball{Name: row.Name, Power: row.Get("star_power").Int(), Fans: row.Get("fans").Int(),
			Skill: Skill(row.Get("skill").Index())}
		_, ball.Text = c.compileText(cards.Cell(row, "effect"), OnBall)
		if ball.Power > 0 {
			ball.EnchantedPower = true
		} else if (ball.Fans > 0 || ball.Skill != NoSkill || ball.Text != nil) && c.scenario.Get(paramBallKeepsPower).Bool() {
			ball.Power = plain.Power
		}
		pool = addCopies(c, pool, BallID(len(c.Balls)), row, maxBalls, "the pool of balls")
		c.Balls = append(c.Balls, ball)
	}
	fill(&c.BallPool, pool)
	// A week has either a Tournament or a Headline's extra Highlights.
	if need := max(c.HighlightsBesideTournament()+1, c.HighlightsDealt+c.mostExtraHighlights()); len(pool) < need {
		c.problems.Add(c.whereIs(tableBalls), "there are %d enchanted balls, but a week can have %d matchups; add copies",
			len(pool), need)
	}
}

func (c *compiler) compileContracts() {
	values, counts := c.scenario.Get(paramContractValues), c.scenario.Get(paramContractCounts)
	pool := &c.Contracts
	pool.Values, pool.Counts, pool.EmptyPoolFans = values.Ints(), counts.Ints(), c.scenario.Get(paramEmptyPoolFans).Int()
	if len(pool.Values) != len(pool.Counts) {
		where := counts.Where
		if values.Source == spec.Yours {
			where = values.Where
		}
		c.problems.Add(where, "contract.values has %d items and contract.counts has %d; give a count for each value",
			len(pool.Values), len(pool.Counts))
		return
	}
	for i, value := range pool.Values {
		pool.Total += value * pool.Counts[i]
		pool.Tokens = append(pool.Tokens, slices.Repeat([]int{value}, pool.Counts[i])...)
	}
	if len(pool.Tokens) > MaxContracts {
		c.problems.Add(counts.Where, "the counts come to %d tokens; the game can hold %d", len(pool.Tokens), MaxContracts)
	}
	if c.BonusContracts > len(pool.Tokens) {
		c.problems.Add(c.scenario.Get(paramBonusContracts).Where, "the pool has only %d contracts; give 0 to %[1]d",
			len(pool.Tokens))
	}
}
