package play

import (
	"fmt"
	"strings"

	"github.com/augur/augur/scenarios/teammanager/internal/board"
	"github.com/augur/augur/scenarios/teammanager/internal/content"
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/cards"
)

// MoveText says what a legal move does.
func (g *Game) MoveText(move sim.Move) string {
	step, m := g.Step(), Move(move)
	switch players := g.Content.Players; m.Kind() {
	case MoveDecline:
		return "declines to " + declined[step.Kind()]
	case MoveCommit:
		card := &players[m.Card()]
		return fmt.Sprintf("commits %s (%d/%d%s) to %s", card.Name, card.Standing, card.Downed,
			skillsText(card, m.SkillSet()), m.Place())
	case MovePassWeek:
		return "passes for the week"
	case MoveDiscard:
		return "discards " + players[m.Card()].Name
	case MoveSprint:
		return "sprints"
	case MovePickDie:
		return "picks " + m.Face().String()
	case MoveSwapToken:
		return "swaps the token for a random one"
	case MoveOption:
		return g.Text.OptionText(m.Option())
	case MoveAction, MoveResponse:
		if m.IsTyped() {
			return g.typedActionText(g.TypedAction(step.Player(), m))
		}
		return "uses " + g.Content.Upgrades[m.Upgrade()].Name + g.useText(m)
	case MoveTurnHighlight:
		return "turns the Highlight round"
	case MoveSettleTie:
		if g.Result.Winner == NoSeat {
			return fmt.Sprintf("settles the tie: seat %d is the winner", m.Seat()+1)
		}
		return fmt.Sprintf("settles the tie: seat %d is the runner-up", m.Seat()+1)
	case MovePayout:
		return "takes " + rewardText(g.PayoutOf(step)[m.Side()])
	case MoveDraftStar:
		return "drafts " + players[m.Card()].Name
	case MoveDraftUpgrade:
		return "drafts " + g.Content.Upgrades[m.Upgrade()].Name
	case MoveStackStar:
		return "puts " + players[m.Card()].Name + " on the deck, to lie under the other new Stars"
	case MoveBox:
		return "boxes " + players[m.Card()].Name
	}
	return g.playerMoveText(step.Player(), m)
}

var declined = map[StepKind]string{
	ChooseLeftovers: "discard", ChoosePass: "pass the ball", ChooseSprint: "sprint", ChooseTackle: "tackle",
	ChooseRegeneration: "regenerate", ChooseDodge: "dodge", ChooseGuard: "guard", ChooseStand: "stand a player",
	ChooseReceiver: "dump off", ChooseThrow: "throw a team-mate", ChooseBite: "bite", ChooseTokensToTake: "take a token",
	ChooseTokenToClaim: "touch a token", ChooseTokenToDiscard: "touch a token", ChooseScapegoat: "pass on the whistle",
	ChoosePeek: "peek", ChooseSwap: "swap the token", ChooseAction: "use an action", ChooseResponse: "respond",
	ChooseFacing: "turn the Highlight round", ChooseBoxed: "box a player",
}

// playerMoves words the moves of a step's player (1), some of which name a second player (2).
var playerMoves = map[MoveKind]string{
	MovePassBall: "passes with {1}", MoveTackle: "tackles {2} with {1}", MoveStripBall: "strips the ball with {1}",
	MoveRegenerate: "rolls for {1} to regenerate", MoveDodge: "dodges with {1}", MoveGuard: "guards with {2}",
	MoveStand: "stands {2}", MoveGiveBall: "gives the ball to {2}", MoveBite: "bites {2} with {1}",
	MoveTakeToken: "takes a token from {2}", MovePassWhistles: "passes the whistle to {2}",
	MovePeek: "peeks at a token of {2}", MoveFall: "lets {2} fall",
}

func (g *Game) playerMoveText(p PlayerID, m Move) string {
	actor, other := g.shortName(p), g.shortName(m.Player())
	if m.Player().Seat() != g.Step().Seat() {
		other = g.nameOf(m.Player())
	}
	switch m.Kind() {
	case MoveSkillSet:
		return fmt.Sprintf("plays %s with its skills%s", actor, skillsText(g.CardOf(p), m.SkillSet()))
	case MoveThrow:
		return fmt.Sprintf("throws %s to %s", other, m.Place())
	case MoveClaimToken:
		return fmt.Sprintf("takes the token %s from %s", g.Content.TokenKinds[m.TokenKind()].Name, other)
	case MoveDiscardToken:
		return fmt.Sprintf("discards the token %s of %s", g.Content.TokenKinds[m.TokenKind()].Name, other)
	}
	return strings.NewReplacer("{1}", actor, "{2}", other).Replace(playerMoves[m.Kind()])
}

func (g *Game) typedActionText(offer cards.Frame) string {
	if p := PlayerOf(offer.Self); p != Nobody {
		return g.Text.OfferText(offer) + ", with " + g.shortName(p)
	}
	return g.Text.OfferText(offer)
}

func (g *Game) thingName(thing cards.Thing) string {
	switch thing.Noun {
	case content.NounPlayer:
		return g.nameOf(PlayerID(thing.Index))
	case content.NounMatchup:
		return board.MatchupID(thing.Index).String()
	}
	return fmt.Sprint("seat ", thing.Index+1)
}

func (g *Game) useText(m Move) string {
	switch g.UseOf(m).Effect {
	case content.AnyExtraSkill:
		return " to " + m.Skill().String()
	case content.ReplaceHighlight:
		return " on " + m.Place().Matchup().String()
	case content.MovePlayer:
		return fmt.Sprintf(" to send %s to %s", g.shortName(m.Player()), m.Place())
	case content.OpponentRerolls, content.RerollOwnDie:
		return " on a die that shows " + g.Tackle.Dice[m.Die()].String()
	}
	if g.UseOf(m).Effect.NamesPlayer() {
		return " on " + g.nameOf(m.Player())
	}
	return ""
}

// shortName numbers a player in the order that his team fielded them, to tell copies apart.
func (g *Game) shortName(p PlayerID) string {
	if p == Nobody {
		return ""
	}
	return fmt.Sprintf("%s #%d", g.CardOf(p).Name, p%playersPerWeek+1)
}

func (g *Game) nameOf(p PlayerID) string {
	return fmt.Sprintf("%s of seat %d", g.shortName(p), p.Seat()+1)
}

func skillsText(card *content.PlayerCard, set int) (text string) {
	for skill := range card.SkillSets[set].Skills.All {
		text += " " + skill.String()
	}
	return text
}

func rewardText(r content.Reward) string {
	var parts []string
	for i, n := range []int{r.Fans, r.Contracts, r.Stars, r.TeamUpgrades, r.StaffUpgrades} {
		if n > 0 {
			parts = append(parts, content.Counted(n, []string{"fan", "contract", "Star", "Team Upgrade", "Staff Upgrade"}[i]))
		}
	}
	if r.Text != nil {
		parts = append(parts, "("+r.Written+")")
	}
	if parts == nil {
		return "nothing"
	}
	return strings.Join(parts, " + ")
}

func payoutText(p content.Payout) string {
	switch len(p) {
	case 0:
		return "nothing"
	case 1:
		return rewardText(p[0])
	}
	return rewardText(p[0]) + " or " + rewardText(p[1])
}

// tell narrates something that happens to a player.
func (g *Game) tell(kind, format string, p PlayerID) {
	if g.rec.Narrating() {
		g.tellOf(kind, format, p)
	}
}

func (g *Game) tellOf(kind, format string, p PlayerID) { g.rec.Say(kind, format, g.nameOf(p)) }

// tellForced narrates a move that had no alternative, unless it goes without saying.
func (g *Game) tellForced(who Seat, m Move) {
	if g.rec.Narrating() && m.Kind() != MoveSettleTie && m.Kind() != MoveSkillSet {
		g.rec.Say("forced", "Seat %d %s", who+1, g.MoveText(sim.Move(m)))
	}
}

func (g *Game) tellHeadline(card *content.HeadlineCard) {
	text := card.Written
	if text == "" {
		text = "no effect"
	}
	g.rec.Say("headline", "Headline: %s (%s)", card.Name, text)
}

func (g *Game) tellWeek() {
	for m := range g.Open.All {
		g.rec.Say("matchup", "%s", g.matchupText(m))
	}
	for who := range g.inTurnOrder {
		var names []string
		m := &g.Managers[who]
		for slot := range m.Hand.All {
			names = append(names, g.Content.Players[g.Team(m).CardIn[slot]].Name)
		}
		g.rec.Say("hand", "Seat %d holds %s", who+1, strings.Join(names, ", "))
	}
}

func (g *Game) matchupText(m board.MatchupID) string {
	card := g.cardAt(m)
	pays := func(slot content.PayoutSlot) string { return payoutText(card.Payouts[slot]) }
	text := fmt.Sprintf("%s: left %s; centre %s; right %s", m,
		pays(content.LeftPayout), pays(content.CentrePayout), pays(content.RightPayout))
	if m == board.Tournament {
		text = fmt.Sprintf("Tournament, %s: win %s; runner-up %s; lose %s", card.Name,
			pays(content.WinPayout), pays(content.RunnerUpPayout), pays(content.LosePayout))
	}
	if x := &g.Matchups[m]; x.Ball != content.PlainBall {
		text += "; ball " + g.BallAt(x).Name
	}
	return text
}

func (g *Game) boardText(m board.MatchupID) string {
	text := g.matchupText(m)
	for who := range g.seats() {
		var players []string
		for p := range (g.Matchups[m].Players & TeamOf(who)).All {
			players = append(players, g.playerText(p))
		}
		if players != nil {
			text += fmt.Sprintf("\n  Seat %d: %s", who+1, strings.Join(players, ", "))
		}
	}
	return text
}

func (g *Game) playerText(p PlayerID) string {
	text := fmt.Sprintf("%s (%d", g.shortName(p), g.Power(p))
	if g.Downed.Has(p) {
		text += ", downed"
	}
	text += strings.Repeat(", token", int(g.Players[p].HiddenTokens))
	if g.Carries(p) {
		text += ", ball"
	}
	return text + ")"
}

func (g *Game) tellDice() {
	t := &g.Tackle
	if t.Rolled == Equal {
		g.rec.Say("roll", "One die: %s", t.Dice[0])
		return
	}
	how := [Edges]string{Higher: "the tackler picks", Lower: "the target picks", BothDice: "both apply"}
	g.rec.Say("roll", "Two dice, %s: %s and %s", how[t.Rolled], t.Dice[0], t.Dice[1])
}

func (g *Game) tellResult(m board.MatchupID) {
	r := &g.Result
	var teams []string
	for who := range g.seats() {
		if r.present.Has(who) {
			teams = append(teams, fmt.Sprintf("seat %d has %d", who+1, r.totals[who]))
		}
	}
	switch totals := strings.Join(teams, ", "); {
	case r.present == 0:
		g.rec.Say("result", "Nobody is left at %s", m)
	case r.Winner == NoSeat:
		g.rec.Say("result", "Nobody wins %s: %s", m, totals)
	case r.runnerUp != NoSeat:
		g.rec.Say("result", "Seat %d wins %s, and seat %d is the runner-up: %s", r.Winner+1, m, r.runnerUp+1, totals)
	default:
		g.rec.Say("result", "Seat %d wins %s: %s", r.Winner+1, m, totals)
	}
}

// tellEarned names the card behind some fans, which are scored in one sum with those of the manager's other cards.
func (g *Game) tellEarned(who Seat, card *content.UpgradeCard, fans int) {
	if g.rec.Narrating() && fans > 0 {
		g.rec.Say("upgrade", "Seat %d's %q pays %s", who+1, card.Name, content.Counted(fans, "fan"))
	}
}

func (g *Game) tellInjuryFans(who Seat) {
	m := &g.Managers[who]
	for slot := range m.Held.All {
		card, perks := g.UpgradeIn(m, slot), Perks{}
		for i := range card.Clauses {
			perks.include(&card.Clauses[i])
		}
		g.tellEarned(who, card, perks.InjuryFans)
	}
}

func (g *Game) tellImprovements() {
	var counts []string
	for who := range g.seats() {
		counts = append(counts, fmt.Sprintf("seat %d has %d", who+1, g.Managers[who].improvements))
	}
	g.rec.Say("result", "Improvements: %s", strings.Join(counts, ", "))
}

func (g *Game) tellBoxed(spare board.Matchups) {
	for m := range spare.All {
		g.rec.Say("highlight", "%s goes back in the box", m)
	}
}
