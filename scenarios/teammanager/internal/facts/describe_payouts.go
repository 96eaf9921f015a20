package facts

import (
	"github.com/augur/augur/scenarios/teammanager/internal/board"
	"github.com/augur/augur/scenarios/teammanager/internal/content"
	"github.com/augur/augur/scenarios/teammanager/internal/play"
	"github.com/augur/augur/sim"
)

func (d *Describer) describeTie(f *sim.Facts, favoured play.Seat) {
	switch {
	case favoured != d.seat:
		f.Add(RivalLead, d.Managers[favoured].Fans-d.manager().Fans)
		d.refresh()
		prizes := &d.matchups[board.Tournament].prizes
		worth := prizes.runnerUpWorth
		if d.Result.Winner == play.NoSeat {
			worth = prizes.winWorth
		}
		f.Add(ThreatDenied, -times(worth, d.threatOf(favoured)))
	case d.Result.Winner == play.NoSeat:
		d.outlookAt(board.Tournament).describeChances(f, certain, 0)
	default:
		d.outlookAt(board.Tournament).describeChances(f, 0, certain)
	}
}

func (d *Describer) describeReward(f *sim.Facts, reward content.Reward) {
	if text := reward.Text; text != nil {
		collected := play.ToTeam(content.AtCollecting, d.seat, d.step.Matchup(), reward.Fans)
		d.describeText(f, d.forecast.Playing(d.seat, text.Play(d.ownBearer(), collected)))
		reward.Text = nil
	}
	v := valueOfReward(reward)
	if d.Decks[d.manager().StarDeck].Len() == 0 {
		v.stars = 0
	}
	if d.Decks[play.TeamDeckOf(d.seat)].Len() == 0 {
		v.teamUpgrades = 0
	}
	if d.Decks[play.StaffDeck].Len() == 0 {
		v.staffUpgrades = 0
	}
	d.describeValue(f, v)
}

func (d *Describer) describeValue(f *sim.Facts, v value) {
	for _, won := range v.facts(d.Content, d.stage()) {
		f.Add(won.Fact, int(won.Amount))
	}
}

// describeRoster gives the facts of gaining or losing a card.
func (d *Describer) describeRoster(f *sim.Facts, card content.CardID, sign int) {
	f.Name(Card, int(card))
	f.AddShare(d.playerCards[card].gained, sign*certain)
}

func (d *Describer) describeUpgradeDraft(f *sim.Facts, id content.UpgradeID) {
	card := &d.Content.Upgrades[id]
	f.Name(Upgrade, int(id))
	if card.Text != nil {
		d.SupposeImproved(d.seat, id, func() { d.describeValue(f, valueOfText(d.upgradeOutlook(card.Text))) })
	}
	if len(card.Clauses) > 0 && d.WeeksLeft() > 0 {
		f.Name(Effect, int(card.Clauses[0].Effect-content.ExtraSkills))
	}
}
