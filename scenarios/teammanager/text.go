package teammanager

import (
	"fmt"
	"strings"

	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/kit"
)

func (s *state) MoveText(chosen sim.Move) string {
	at, m := s.pending.top(), move(chosen)
	switch m.kind() {
	case moveDecline:
		return "declines to " + declined[at.task()]
	case moveCommit:
		card := s.card(m.card())
		return fmt.Sprintf("commits %s (%d/%d%s) to %s", card.name, card.standing, card.downed, card.sets[m.option()].run.text(), placeName(m.place()))
	case movePassWeek:
		return "passes for the week"
	case moveDiscard:
		return "discards " + s.card(m.card()).name
	case moveSprint:
		return "sprints"
	case movePickDie:
		return "picks " + faceNames[m.option()]
	case moveSwapToken:
		return "swaps the token for a random one"
	case moveAction, moveResponse:
		return "uses " + s.rules.upgrades[m.upgrade()].name + s.useText(m)
	case moveTurnHighlight:
		return "turns the Highlight round"
	case movePlace:
		return fmt.Sprintf("settles the tie: seat %d is %s", m.option()+1, [...]string{"the runner-up", "the winner"}[kit.OneIf(s.result.winner == noSeat)])
	case movePayout:
		return "takes " + s.payoutOwed(at)[m.option()].text()
	case moveDraftStar:
		return "drafts " + s.card(m.card()).name
	case moveDraftUpgrade:
		return "drafts " + s.rules.upgrades[m.upgrade()].name
	case moveStackStar:
		return "puts " + s.card(m.card()).name + " on the deck, to lie under the other new Stars"
	case moveBox:
		return "boxes " + s.card(m.card()).name
	default:
		return s.playerMoveText(at, m)
	}
}

var declined = map[task]string{
	chooseLeftovers: "discard", choosePass: "pass the ball", chooseSprint: "sprint", chooseTackle: "tackle",
	chooseRegeneration: "regenerate", chooseDodge: "dodge", chooseGuard: "guard", chooseStand: "stand a player",
	chooseReceiver: "dump off", chooseThrow: "throw a team-mate", chooseBite: "bite", chooseTokensToTake: "take a token",
	chooseRevealedToken: "touch a token", chooseScapegoat: "pass on the whistle", choosePeek: "peek", chooseSwap: "swap the token",
	chooseAction: "use an action", chooseResponse: "respond", chooseFacing: "turn the Highlight round", chooseBoxed: "box a player",
}

// playerMoves words the moves of a step's player (1), some of which name a second player (2).
var playerMoves = map[moveKind]string{
	movePassBall: "passes with {1}", moveTackle: "tackles {2} with {1}", moveStripBall: "strips the ball with {1}",
	moveRegenerate: "rolls for {1} to regenerate", moveDodge: "dodges with {1}", moveGuard: "guards with {2}", moveStand: "stands {2}",
	moveGiveBall: "gives the ball to {2}", moveBite: "bites {2} with {1}", moveTakeToken: "takes a token from {2}",
	movePassWhistles: "passes the whistle to {2}", movePeek: "peeks at a token of {2}", moveFall: "lets {2} fall",
}

func (s *state) playerMoveText(at step, m move) string {
	switch m.kind() {
	case moveSkillSet:
		return fmt.Sprintf("plays %s with its skills%s", s.shortName(at.player()), s.cardOf(at.player()).sets[m.option()].run.text())
	case moveThrow:
		return fmt.Sprintf("throws %s to %s", s.shortName(m.player()), placeName(m.place()))
	case moveTakeRevealed:
		return fmt.Sprintf("takes the token %s from %s", s.rules.tokenKinds[m.option()].name, s.shortName(m.player()))
	case moveDiscardRevealed:
		return fmt.Sprintf("discards the token %s of %s", s.rules.tokenKinds[m.option()].name, s.shortName(m.player()))
	default:
		return strings.NewReplacer("{1}", s.shortName(at.player()), "{2}", s.shortName(m.player())).Replace(playerMoves[m.kind()])
	}
}

func (s *state) useText(m move) string {
	switch s.rules.upgrades[m.upgrade()].use.effect {
	case anyExtraSkill:
		return " to " + skill(m.option()).String()
	case replaceHighlight:
		return " on " + matchupName(m.place().matchup())
	case movePlayer:
		return fmt.Sprintf(" to send %s to %s", s.shortName(m.player()), placeName(m.place()))
	case castAtOpponent, rollToStand, rollToStandOrInjure, downedPlayerTackles, injureAndReplace, rollToTakeBall, plantToken, peekAnywhere:
		return " on " + s.nameOf(m.player())
	case opponentRerolls, rerollOwnDie:
		return " on a die that shows " + faceNames[s.tackle.dice[m.option()]]
	default:
		return ""
	}
}

// shortName numbers a player in the order that his team fielded them, to tell copies apart.
func (s *state) shortName(p playerID) string {
	if p == nobody {
		return ""
	}
	return fmt.Sprintf("%s #%d", s.cardOf(p).name, p%playersPerWeek+1)
}

func (s *state) nameOf(p playerID) string {
	return fmt.Sprintf("%s of seat %d", s.shortName(p), p.seat()+1)
}

func matchupName(m matchupID) string {
	if m == tournament {
		return "the Tournament"
	}
	return fmt.Sprintf("Highlight %d", m+1)
}

func placeName(at place) string {
	if at.matchup() == tournament {
		return matchupName(tournament)
	}
	return matchupName(at.matchup()) + [...]string{", left", ", right"}[at.zone()]
}

func (r skillRun) text() string {
	text := ""
	for ; r != 0; r = r.rest() {
		text += " " + r.first().String()
	}
	return text
}

func (r reward) text() string {
	var parts []string
	for i, n := range []int{r.fans, r.contracts, r.stars, r.teamUpgrades, r.staffUpgrades} {
		if n > 0 {
			parts = append(parts, fmt.Sprintf("%d %s%s", n, [...]string{"fan", "contract", "Star", "Team Upgrade", "Staff Upgrade"}[i], "s"[:kit.OneIf(n > 1)]))
		}
	}
	if parts == nil {
		return "nothing"
	}
	return strings.Join(parts, " + ")
}

func (p payout) text() string {
	switch len(p) {
	case 0:
		return reward{}.text()
	case 1:
		return p[0].text()
	}
	return p[0].text() + " or " + p[1].text()
}

// tell narrates something that happens to a player.
func (s *state) tell(kind, format string, p playerID) {
	if s.narrating {
		s.tellOf(kind, format, p)
	}
}

func (s *state) tellOf(kind, format string, p playerID) { s.rec.Say(kind, format, s.nameOf(p)) }

// tellForced narrates a move that had no alternative, unless it goes without saying.
func (s *state) tellForced(who seat, m move) {
	if m.kind() != movePlace && m.kind() != moveSkillSet {
		s.rec.Say("forced", "Seat %d %s", who+1, s.MoveText(sim.Move(m)))
	}
}

func (s *state) tellHeadline(card *headlineCard) {
	text := card.text
	if text == "" {
		text = "no effect"
	}
	s.rec.Say("headline", "Headline: %s (%s)", card.name, text)
}

func (s *state) tellWeek() {
	for open := s.open; open != 0; open = open.rest() {
		s.rec.Say("matchup", "%s", s.cardText(open.first()))
	}
	for i := range s.rules.managers {
		who := s.left(s.first, i)
		var names []string
		s.inHand(s.manager(who), func(id cardID) { names = append(names, s.card(id).name) })
		s.rec.Say("hand", "Seat %d holds %s", who+1, strings.Join(names, ", "))
	}
}

func (s *state) cardText(m matchupID) string {
	v := s.venueOf(m)
	text := fmt.Sprintf("%s: left %s; centre %s; right %s", matchupName(m), v.payouts[leftZone].text(), v.payouts[centrePayout].text(), v.payouts[rightZone].text())
	if m == tournament {
		text = fmt.Sprintf("Tournament, %s: win %s; runner-up %s; lose %s", v.name, v.payouts[winPayout].text(), v.payouts[runnerUpPayout].text(), v.payouts[losePayout].text())
	}
	if x := s.matchup(m); x.ball != plainBall {
		text += "; ball " + s.ballOf(x).name
	}
	return text
}

func (s *state) boardText(m matchupID) string {
	x, lines := s.matchup(m), []string{s.cardText(m)}
	for who := range seat(s.rules.managers) {
		var names []string
		for rest := x.players & teamOf(who); rest != 0; rest = rest.Rest() {
			p := rest.First()
			names = append(names, fmt.Sprintf("%s (%d%s%s%s)", s.shortName(p), s.player(p).power, strings.Repeat(", downed", kit.OneIf(s.downed.Has(p))),
				strings.Repeat(", token", int(s.player(p).hiddenTokens)), strings.Repeat(", ball", kit.OneIf(x.carrier == p))))
		}
		if names != nil {
			lines = append(lines, fmt.Sprintf("  Seat %d: %s", who+1, strings.Join(names, ", ")))
		}
	}
	return strings.Join(lines, "\n")
}

func (s *state) tellDice() {
	t := &s.tackle
	if t.edge == equal {
		s.rec.Say("roll", "One die: %s", faceNames[t.dice[0]])
		return
	}
	how := [edges]string{higher: "the tackler picks", lower: "the target picks", bothDice: "both apply"}
	s.rec.Say("roll", "Two dice, %s: %s and %s", how[t.edge], faceNames[t.dice[0]], faceNames[t.dice[1]])
}

func (s *state) tellResult(m matchupID) {
	r := &s.result
	var totals []string
	for rest := r.present; rest != 0; rest &= rest - 1 {
		totals = append(totals, fmt.Sprintf("seat %d has %d", rest.First()+1, r.totals[rest.First()]))
	}
	switch {
	case r.present == 0:
		s.rec.Say("result", "Nobody is left at %s", matchupName(m))
	case r.winner == noSeat:
		s.rec.Say("result", "Nobody wins %s: %s", matchupName(m), strings.Join(totals, ", "))
	case r.runnerUp != noSeat:
		s.rec.Say("result", "Seat %d wins %s, and seat %d is the runner-up: %s", r.winner+1, matchupName(m), r.runnerUp+1, strings.Join(totals, ", "))
	default:
		s.rec.Say("result", "Seat %d wins %s: %s", r.winner+1, matchupName(m), strings.Join(totals, ", "))
	}
}

// tellEarned names the card behind some fans, which are scored in one sum with those of the manager's other cards.
func (s *state) tellEarned(who seat, card *upgradeCard, fans int) {
	if s.narrating && fans > 0 {
		s.rec.Say("upgrade", "Seat %d's %q pays %s", who+1, card.name, reward{fans: fans}.text())
	}
}

func (s *state) tellBoxed(spare matchupSet) {
	for ; spare != 0; spare = spare.rest() {
		s.rec.Say("highlight", "%s goes back in the box", matchupName(spare.first()))
	}
}
