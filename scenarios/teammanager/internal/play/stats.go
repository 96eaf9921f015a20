package play

import (
	"fmt"
	"slices"

	"github.com/augur/augur/scenarios/teammanager/internal/content"
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/spec"
)

const (
	fromHighlights sim.ScoreSource = iota
	fromTournaments
	fromContracts
	fromEmptyPool
	fromCheating
	fromAbilities
	fromUpgrades
	fromEndAbilities
	fromHeadlines
	fromBalls
	fromHeadStart
	fromHouseRules
)

var sources = []sim.SourceInfo{
	fromHighlights:   {ID: "highlights", Label: "Highlights"},
	fromTournaments:  {ID: "tournaments", Label: "Tournaments"},
	fromContracts:    {ID: "contracts", Label: "Contracts"},
	fromEmptyPool:    {ID: "empty_pool", Label: "Contract icons with no token left"},
	fromCheating:     {ID: "cheating", Label: "Cheating tokens"},
	fromAbilities:    {ID: "abilities", Label: "Players' abilities"},
	fromUpgrades:     {ID: "upgrades", Label: "Upgrades in play"},
	fromEndAbilities: {ID: "end_abilities", Label: "End of Game abilities"},
	fromHeadlines:    {ID: "headlines", Label: "Headlines"},
	fromBalls:        {ID: "balls", Label: "Enchanted balls"},
	fromHeadStart:    {ID: "head_start", Label: "Head start"},
	fromHouseRules:   {ID: "house_rules", Label: "House rules"},
}

// MostHeldCounted is the last row of the win rates by things held, and of the totals of contracts.
const MostHeldCounted = 6

// The exact odds share these with the stats.
const (
	ContractGroup       = "Contracts"
	ContractTotalsGroup = "What a manager's contracts come to, by the number held"
	ContractValueLabel  = "Fans per contract drawn"
	PitchGroup          = "On the pitch"
	RegenerationLabel   = "Regeneration rolls that succeed"
)

type (
	faceStats = [content.FaceKinds]sim.StatID
	heldStats = [MostHeldCounted + 1]sim.StatID
)

// Stats locates the game's own stats.
type Stats struct {
	contractValue, contractDraws, contractFans, contractsHeld, flipped, surprise sim.StatID
	contractTotals, winByContracts, winByStars                                   heldStats

	winByTeam, fansByTeam, winByOrder                               []sim.StatID
	fans, winningFans, stars, upgrades                              sim.StatID
	tackles, injuries, ejections, unopposed, whistles, regeneration sim.StatID

	tackleResults                            faceStats
	tacklesByEdge, tacklesOnDodge            [BothDice]faceStats
	draftedStars, draftedUpgrades, headlines []sim.StatID
}

// Declare returns a scenario's schema, and where its stats are.
func Declare(c *content.Content, facts []sim.FactInfo) (*sim.Schema, *Stats) {
	// The first manager is drawn at random, so only a team or a head start tells seats apart.
	alike := c.BonusFans == 0 && c.BonusContracts == 0 && slices.Max(c.Seating.Rows) < 0
	inPlay := sources
	if len(c.Code.Rules) == 0 {
		inPlay = sources[:fromHouseRules]
	}
	s := sim.NewSchema(content.Sheet, sim.Setup{Seats: c.Managers, Points: "fans", Sources: inPlay, Cards: c,
		ChartRounds: c.Weeks, FinalScoring: true, Facts: facts, SeatsAlike: alike})
	s.StandIns, s.Dormant, s.Idle = c.InPlay.StandIns, c.InPlay.Dormant, c.InPlay.Idle
	for who := range c.Managers {
		if id, ok := s.Find(fmt.Sprintf("score.seat.%d", who+1)); ok {
			s.Stats[id].Headline = false
		}
	}
	ids := &Stats{}
	if c.InPlay.Contracts {
		ids.declareContracts(s, c.InPlay.StandInPayouts)
	}
	ids.declareTeams(s, c)
	ids.declareSeason(s)
	ids.declarePitch(s, c.AssumedDie)
	ids.declareUsage(s, c)
	return s, ids
}

// How many contracts are drawn may rest on invented cards; what one is worth does not.
func (ids *Stats) declareContracts(s *sim.Schema, invented bool) {
	s.Group(sim.Group{ID: "contract", Title: ContractGroup, Chart: sim.Histograms})
	ids.surprise = s.Stat(sim.Stat{ID: "contract.surprise", Label: "The reveal changed the expected winner",
		Counting: sim.Flag, Headline: true, StandIn: invented,
		Finding: "Revealing the contracts changes the winner in {value} of seasons, " +
			"against a count with each token at its mean."})
	ids.contractValue = s.Stat(sim.Stat{ID: "contract.value", Label: ContractValueLabel, Counting: sim.Mean,
		Unit: "fans", Headline: true, Finding: "A contract token pays {value} on average."})
	ids.contractDraws = s.Stat(sim.Stat{ID: "contract.draws", Label: "Contracts drawn per season", Counting: sim.Total,
		Unit: "tokens", Headline: true, StandIn: invented,
		Finding: "The managers draw {value} from the contract pool in a season."})
	ids.contractFans = s.Stat(sim.Stat{ID: "contract.fans", Label: "Fans from contracts per manager", Counting: sim.Mean,
		Unit: "fans", Headline: true, StandIn: invented, Finding: "Contracts bring a manager {value} in a season."})
	ids.contractsHeld = s.Stat(sim.Stat{ID: "contract.held", Label: "Contracts per manager", Counting: sim.Mean,
		Unit: "tokens", StandIn: invented})
	ids.flipped = s.Stat(sim.Stat{ID: "contract.flipped_winner", Label: "The winner would differ if contracts paid nothing",
		Counting: sim.Flag, StandIn: invented})
	// Everyone can count the face-down tokens, so who leads on the track without them is no finding.
	if id, ok := s.Find("final_scoring.flipped_winner"); ok {
		s.Stats[id].Label, s.Stats[id].Finding = "The winner trailed on the track before End abilities and contracts", ""
	}

	s.Group(sim.Group{ID: "contract.total", Title: ContractTotalsGroup, Unit: "fans", Chart: sim.Intervals})
	for n := 1; n <= MostHeldCounted; n++ {
		ids.contractTotals[n] = s.Stat(sim.Stat{ID: fmt.Sprint("contract.total.", n), Label: content.Counted(n, "contract"),
			Counting: sim.Mean})
	}
	ids.winByContracts = declareWinsByHeld(s, "win.contracts", "Win rate by contracts held", invented)
}

func declareWinsByHeld(s *sim.Schema, group, title string, standIn bool) (ids heldStats) {
	s.Group(sim.Group{ID: group, Title: title, Chart: sim.Intervals, Correlation: true,
		Marks: []sim.Mark{{Label: "Fair share", Value: 1 / float64(s.Seats)}}})
	for n := range ids {
		id, label := fmt.Sprint(n), fmt.Sprintf("%d held", n)
		if n == MostHeldCounted {
			id, label = id+"_or_more", id+" or more held"
		}
		ids[n] = s.Stat(sim.Stat{ID: group + "." + id, Label: label, Counting: sim.Wins, StandIn: standIn})
	}
	return ids
}

func (ids *Stats) declareTeams(s *sim.Schema, c *content.Content) {
	ids.winByTeam = s.GroupPerRow(sim.Group{ID: "win.team", Title: "Win rate by team", Chart: sim.Intervals,
		Balance: "team", Fair: 1 / float64(c.Managers), Note: "Each rate counts the seasons in which the team played."},
		sim.Stat{Counting: sim.Wins, Headline: true}, c.InPlay.Teams)
	ids.fansByTeam = s.GroupPerRow(sim.Group{ID: "score.team", Title: "Final fans by team", Unit: "fans",
		Chart: sim.Intervals}, sim.Stat{Counting: sim.Mean}, c.InPlay.Teams)
	for i := range c.InPlay.Teams.All {
		s.Stats[ids.winByTeam[i]].StandIn, s.Stats[ids.fansByTeam[i]].StandIn = c.Teams[i].StandIn, c.Teams[i].StandIn
	}
	s.Group(sim.Group{ID: "win.order", Title: "Win rate by turn order in the first week", Chart: sim.Intervals,
		Balance: "place in the turn order",
		Note:    "The first manager is drawn at random, so any edge of going first shows here and not by seat."})
	for i, label := range []string{"First", "Second", "Third", "Fourth"}[:c.Managers] {
		stat := sim.Stat{ID: fmt.Sprint("win.order.", i+1), Label: label, Counting: sim.Wins}
		ids.winByOrder = append(ids.winByOrder, s.Stat(stat))
	}
}

func (ids *Stats) declareSeason(s *sim.Schema) {
	mean := func(id, label, unit string, headline bool) sim.StatID {
		return s.Stat(sim.Stat{ID: id, Label: label, Counting: sim.Mean, Unit: unit, Headline: headline})
	}
	s.Group(sim.Group{ID: "manager", Title: "A manager's season", Chart: sim.Histograms})
	ids.fans = mean("manager.fans", "Final fans per manager", "fans", true)
	ids.winningFans = mean("winner.fans", "Final fans of the winner", "fans", true)
	ids.stars = mean("manager.stars", "Stars gained per manager", "cards", false)
	ids.upgrades = mean("manager.upgrades", "Upgrades gained per manager", "cards", false)
	ids.winByStars = declareWinsByHeld(s, "win.stars", "Win rate by Stars gained", false)
}

func (ids *Stats) declarePitch(s *sim.Schema, assumedDie bool) {
	total := func(id, label, unit string) sim.StatID {
		return s.Stat(sim.Stat{ID: id, Label: label, Counting: sim.Total, Unit: unit})
	}
	rate := func(id, label string, standIn bool) sim.StatID {
		return s.Stat(sim.Stat{ID: id, Label: label, Counting: sim.Rate, StandIn: standIn})
	}
	s.Group(sim.Group{ID: "pitch", Title: PitchGroup})
	ids.tackles = total("tackles", "Tackle results per season", "tackles")
	ids.injuries = total("injuries", "Injuries per season", "players")
	ids.ejections = total("ejections", "Ejections per season", "players")
	ids.whistles = rate("cheating.whistle", "Revealed tokens that are whistles", false)
	ids.regeneration = rate("regeneration.success", RegenerationLabel, assumedDie)
	ids.unopposed = rate("highlight.unopposed", "Highlights won by a lone team", false)

	s.Group(sim.Group{ID: "tackle", Title: "Results of all tackles", Chart: sim.Intervals})
	for face, label := range []string{"Target down", "Miss", "Tackler down"} {
		ids.tackleResults[face] = s.Stat(sim.Stat{ID: "tackle." + spec.ID(label), Label: label, Counting: sim.Rate,
			Headline: true, StandIn: assumedDie})
	}
	ids.tacklesByEdge, ids.tacklesOnDodge = declareTackles(s, false, assumedDie), declareTackles(s, true, assumedDie)
}

func declareTackles(s *sim.Schema, dodge, assumedDie bool) (ids [BothDice]faceStats) {
	s.Group(TackleGroup(dodge))
	for edge := range BothDice {
		for face := range content.FaceKinds {
			stat := TackleStat(dodge, edge, face)
			stat.StandIn = assumedDie
			ids[edge][face] = s.Stat(stat)
		}
	}
	return ids
}

// TackleGroup returns the group of the tackles on a player with Dodge, or without.
func TackleGroup(dodge bool) sim.Group {
	id, title, with := "tackle.edge", "Tackle results by Star Power", "without"
	if dodge {
		id, title, with = "tackle.dodge", "Tackle results against Dodge", "with"
	}
	return sim.Group{ID: id, Title: title, Chart: sim.HeatMap, Axis: "Result",
		Note: "Tackles on a player " + with + " Dodge, in which no upgrade could reroll and one die applies."}
}

// TackleStat returns a rate of such a group.
func TackleStat(dodge bool, edge Edge, face content.Face) sim.Stat {
	id := [...]string{"higher.", "equal.", "lower."}[edge] + spec.ID(face.String())
	if dodge {
		id = "dodge." + id
	}
	series := [...]string{"Stronger tackler", "Equal", "Weaker tackler"}[edge]
	return sim.Stat{ID: "tackle." + id, Label: series + ": " + face.String(), Counting: sim.Rate,
		Series: series, Column: face.String()}
}

// declareUsage gives each Star, upgrade and Headline that is in a deck a stat of its own.
func (ids *Stats) declareUsage(s *sim.Schema, c *content.Content) {
	usage := func(id, title string, rows spec.InPlay) []sim.StatID {
		return s.GroupPerRow(sim.Group{ID: id, Title: "Share of seasons " + title, Usage: true},
			sim.Stat{Counting: sim.Flag}, rows)
	}
	stars := usage("drafted.star", "in which each Star joined a team", c.InPlay.Stars)
	ids.draftedStars = append(slices.Repeat([]sim.StatID{sim.NoStat}, len(c.Players)-len(stars)), stars...)
	staff := usage("drafted.upgrade", "in which each upgrade was kept", c.InPlay.Staff)
	ids.draftedUpgrades = slices.Concat(staff,
		s.StatPerRow(sim.Stat{ID: "drafted.upgrade", Counting: sim.Flag}, c.InPlay.TeamUpgrades))
	if c.HeadlineWeeks > 0 {
		ids.headlines = usage("headline", "with each Headline", c.InPlay.Headlines)
	}
}
