package facts

import (
	"github.com/augur/augur/scenarios/uprising/internal/board"
	"github.com/augur/augur/scenarios/uprising/internal/content"
	"github.com/augur/augur/scenarios/uprising/internal/play"
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/cards"
	"github.com/augur/augur/sim/kit"
)

// seer tells the shared forecaster what a verb would bring in the present position.
type seer struct {
	*Describer
	brings cards.Outlook
}

func (s *seer) Judge(sim.Actor, *cards.Frame, *cards.Instruction, int) cards.Outlook { return s.brings }

func (s *seer) Expect(f *cards.Frame, in *cards.Instruction, amount int) int {
	deed := s.DeedOf(f, in, amount)
	n := s.Extent(deed)
	switch s.brings = gifts(in, deed.Effect, n); {
	case deed.Op == content.OpAimHere:
		f.Aim(cards.Thing{Noun: content.NounHex, Index: uint8(deed.Hex())})
	case deed.Op == content.OpThrow:
		faces, dice := &s.tables.usualFaces, s.DiceAdded(deed)
		f.Rolled = int16((faces.skulls.in(dice) + deed.N*faces.bolts.in(dice) + content.DieFaces/2) / content.DieFaces)
	case deed.Op >= content.OpAddDice && deed.Op < content.OpThrow:
		s.brings = s.changeOfRoll(deed)
	case s.TextOf(f.Card).Kind.Held() || deed.Aimed:
		s.refine(deed, n)
	}
	return 100 * n
}

// refine puts right what a verb gives by rule of thumb.
func (s *seer) refine(deed play.Deed, n int) {
	o, seat, target := &s.brings, deed.Seat(), deed.Target()
	switch own := &s.Seats[seat]; deed.Op {
	case content.OpRecruit, content.OpAddUnit:
		if s.PaysInPoints(deed) {
			*o = cards.Outlook{cards.YieldPoints: 100}
		}
	case content.OpDeploy, content.OpRevive:
		owner, kind := play.KindIn(target)
		o[content.YieldUnits] = int32(100 + 100*kit.OneIf(s.FactionOf(owner).Basics.Count(kind) == 0))
	case content.PayUnits:
		faction := s.FactionOf(seat)
		o[content.YieldUnits] *= int32(1 + kit.OneIf(faction.Marks(deed.Units)&faction.Basics == 0))
	case content.OpBanishUnits:
		// Units that will neither march nor be attacked again are worth nothing.
		if s.surveyMap(); s.LastChapter() && own.AP <= 1 && !s.courses.menaced.Has(deed.Hex()) {
			*o = cards.Outlook{}
		}
	case content.OpMoveHero:
		if seat == s.seat {
			o[content.YieldAP] = int32(100 * s.apSavedOn(deed.Hex()))
		}
	case content.OpBuild:
		const pricePerUnit, worthBuilding = 4, 3
		*o = cards.Outlook{content.YieldUnits: int32(50 * min(own.Stock.Total()/pricePerUnit, own.Reserve.Size(), worthBuilding))}
	case content.OpClear, content.OpRemove:
		if deed.Piece == content.CursePiece || deed.Piece == content.GarrisonPiece && deed.Op == content.OpClear {
			o[content.YieldDenied] += int32(100 * s.scorings)
		}
	case content.OpWound:
		if id := content.FoeID(target.Index); deed.Aimed && n == int(s.Enemies[id].Threat) {
			o[cards.YieldPoints] += int32(100 * s.Bounty(id))
		}
	case content.OpPush:
		o[content.YieldDenied] = int32(100 * s.stepsFromHavens(deed))
		o[content.YieldCleared] = 0
	case content.OpTake, content.OpSetAside:
		o[content.YieldCards] += o[content.YieldCards] * int32(s.Items[target.Index].Cost-3) / 10
	case content.OpDiscardIt:
		o[content.YieldCards] = int32(-100 * kit.OneIf(s.Text.Owner(target) != cards.Nobody))
	case content.OpDealNext:
		card := content.Card(target.Index)
		chance := s.HeroPoolFor(seat, 0, s.Quests[card].Goals).Percent * kit.OneIf(s.Quests[card].Goals.Needed > 0)
		o[cards.YieldPoints] = int32(chance * s.questWorth(card) / 200)
	}
}

// apSavedOn returns how much nearer to a new Haven the Hero would be on a hex.
func (d *Describer) apSavedOn(h board.Hex) int {
	d.surveyMap()
	return d.sites.nearestAP - d.apToSettle(h, d.sites.cleared, d.sites.work)
}

// stepsFromHavens returns how much farther from the nearest Haven a push takes an enemy card, up to two steps.
func (d *Describer) stepsFromHavens(push play.Deed) int {
	const telling = 2
	from := d.Enemies[push.Previous().Index].At
	return min(telling, d.CrowFlies[push.Hex()].FromNearest(d.Havens)-d.CrowFlies[from].FromNearest(d.Havens))
}

// changeOfRoll gives the damage dealt and the Units spared or, as damage, the change in the chance to pass a Hero roll.
func (d *Describer) changeOfRoll(deed play.Deed) (o cards.Outlook) {
	before, _ := d.ThrowOf(deed)
	if deed.Op == content.OpAddDice {
		return d.changeOfPool(deed, before.ForHero)
	}
	after := before
	d.Alter(&after, deed)
	if before.ForHero {
		goals := d.Hero.Goals
		chance := 100 * kit.OneIf(goals.MetBy(after.Own.Symbols))
		if chance == 0 && after.Lifted != 0 {
			chance = d.Chance(after.Lifted, goals.Beyond(after.Own.Symbols)) * 100 / content.Certain
			if goals.Symbols > 0 && goals.Needed == 1 {
				chance = max(chance, d.tables.chanceOfSymbols(after.Lifted, int(goals.Symbols)-after.Own.Total()))
			}
		}
		o[content.YieldDamage] = int32(chance - 100*kit.OneIf(goals.MetBy(before.Own.Symbols)))
		return o
	}
	dealt, taken := d.meanBlows(deed, &after)
	dealtNow, takenNow := d.meanBlows(deed, &before)
	o[content.YieldDamage], o[content.YieldSpared] = int32(dealt-dealtNow), int32(takenNow-taken)
	return o
}

func (d *Describer) changeOfPool(deed play.Deed, forHero bool) (o cards.Outlook) {
	dice := d.DiceAdded(deed)
	if roll := &d.Hero; forHero {
		o[content.YieldDamage] = int32(d.HeroPoolFor(roll.Seat, roll.Extra+dice, roll.Goals).Percent -
			d.HeroPoolFor(roll.Seat, roll.Extra, roll.Goals).Percent)
		return o
	}
	// About half of a further die's symbols change the round.
	const telling = 50
	faces := &d.tables.usualFaces
	skulls, shields := int32(faces.skulls.in(dice)*telling/content.DieFaces),
		int32(faces.shields.in(dice)*telling/content.DieFaces)
	if deed.ForFoe || deed.Foe() != content.NoFoe {
		skulls, shields = -shields, -skulls
	}
	o[content.YieldDamage], o[content.YieldSpared] = skulls, shields
	return o
}

// meanBlows returns the damage that the player deals and takes with a throw, in hundredths. Each lifted die adds
// what it would by itself.
func (d *Describer) meanBlows(deed play.Deed, t *play.Throw) (dealt, taken int) {
	c := &d.Combat
	table := diceOnTable{units: d.UnitsAt(c.At), strength: d.Strength(c.Sides[1].Who, c.At)}
	ours, theirs, ourDice, theirDice := t.Own.Symbols, t.Foe.Symbols, t.Lifted, t.FoesLifted
	if deed.Foe() == c.Sides[1].Who {
		ours, theirs, ourDice, theirDice = theirs, ours, theirDice, ourDice
	}
	theirs.Bolts *= kit.OneIf(c.Sides[1].Who != content.Skeletons)
	dealt, taken = table.damage(ours, theirs)
	moreDealt, moreTaken := 0, 0
	for colour := range (ourDice + theirDice).All {
		for _, face := range &d.Colours[colour].Faces {
			dealtThen, takenThen := table.damage(ours.Plus(face), theirs)
			if theirDice != 0 {
				dealtThen, takenThen = table.damage(ours, theirs.Plus(face))
			}
			moreDealt, moreTaken = moreDealt+dealtThen-dealt, moreTaken+takenThen-taken
		}
	}
	mean := func(now, more, most int) int { return max(0, min(100*now+100*more/content.DieFaces, 100*most)) }
	return mean(dealt, moreDealt, table.strength), mean(taken, moreTaken, table.units)
}
