package uprising

import (
	"fmt"
	"strings"

	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/spec"
)

var (
	roundNames = [...]string{"Archery", "Clash"}
	pieceNames = [...]string{"a Garrison", "a Skeleton", "a Curse", "a Legion", "a Horde"}
)

func (shown symbols) String() string {
	return counted(int(shown.skulls), "Skull") + ", " + counted(int(shown.shields), "Shield") + ", " + counted(int(shown.bolts), "Bolt")
}

func counted(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}

func (s *state) armyText(seat sim.Actor, a army) string {
	var kinds []string
	for k := range a.kinds {
		kinds = append(kinds, fmt.Sprint(a.count(k), " ", s.faction(seat).units[k].name))
	}
	return strings.Join(kinds, ", ")
}

func (s *state) fighterText(f fighter, h hex) string {
	switch f.troop {
	case unitTroop:
		return fmt.Sprintf("the %s (%s)", s.faction(s.spaces[h].owner).name, s.armyText(s.spaces[h].owner, s.spaces[h].army))
	case cardTroop:
		if f.foe == s.kraken {
			return fmt.Sprintf("the Curses of the %s (%d)", s.rules.enemyOf(f).name, s.strength(f, h))
		}
		return fmt.Sprintf("%s (Threat %d)", s.rules.enemyOf(f).name, s.strength(f, h))
	}
	return fmt.Sprintf("%s (%d)", s.rules.enemyOf(f).name, s.strength(f, h))
}

func (s *state) MoveText(m sim.Move) string { return s.moveText(s.pending.top(), m) }

// sayForced narrates a question that had one answer, unless that was to do nothing.
func (s *state) sayForced(t task, m sim.Move) {
	if v, _, _ := parts(m); v != finish {
		s.rec.Say("forced", "Seat %d %s", t.seat()+1, s.moveText(t, m))
	}
}

var plainMoves = map[verb]string{
	pass: "passes for this Chapter", trade: "trades for 1 Salt", march: "marches", marchWithHero: "marches with the Hero",
	rerollPool: "spends an Aether to reroll", accept: "takes the offer", callLegion: "calls a Legion", callHorde: "calls a Horde",
}

var finishTexts = map[job]string{
	askBuild: "builds no more", askBarter: "swaps no more", askFreeQuest: "leaves the Quests", askPower: "keeps the roll",
	askOffer: "declines the offer", askPoints: "buys no more VP",
}

var hexMoves = map[verb]string{
	moveHero: "moves the Hero to", command: "commands Units to", buyWall: "builds a Wall on", buyTower: "builds a Tower on",
}

var effectTexts = map[op]string{
	opFortify: "fortifies", opSacrifice: "gives up a Unit on", opStrike: "lets the dice strike",
	opSinkTower: "gives up the Sea Tower on", opRaze: "gives up the Haven on",
	opAddTokens: "adds Activation Tokens to", opAddThreat: "adds Threat to", opWound: "wounds", opActivate: "activates",
}

func (s *state) moveText(t task, m sim.Move) string {
	v, a, b := parts(m)
	r, units := s.rules, s.faction(t.seat()).units
	if text, ok := hexMoves[v]; ok {
		return text + " " + r.hexNames[a]
	}
	switch v {
	case finish:
		return finishTexts[t.job()]
	case explore:
		return "explores " + r.hexNames[s.seats[t.seat()].heroAt]
	case foundHaven:
		return "founds a Haven on " + r.hexNames[s.seats[t.seat()].heroAt]
	case buyItem:
		return "buys the Item " + r.items[a].name
	case tryQuest:
		return "attempts the Quest " + r.quests[a].name
	case failQuest:
		return "fails the Quest " + r.quests[a].name
	case buyUnit:
		return "buys " + units[a].name
	case placeUnit:
		return fmt.Sprintf("places %s on %s", units[t.n()].name, r.hexNames[a])
	case leaveUnit:
		return fmt.Sprintf("leaves %s on %s", units[b].name, r.hexNames[a])
	case loseUnit:
		return "loses " + units[a].name
	case keepFeat:
		return "keeps the Feat " + s.hero(t.seat()).feats[a].name
	case discardFeat:
		return "discards the Feat " + s.hero(t.seat()).feats[a].name
	case discardItem:
		return "discards the Item " + r.items[a].name
	case orient:
		return "turns the mountains towards " + s.hexesText(r.beyond(t.at(), a))
	case giveResource:
		return fmt.Sprintf("gives 1 %s to Seat %d", spec.Title(resourceNames[a]), b+1)
	case takeResource:
		return fmt.Sprintf("takes 1 %s from Seat %d", spec.Title(resourceNames[a]), b+1)
	case giveItem:
		return fmt.Sprintf("gives %s to Seat %d", r.items[a].name, b+1)
	case gainResource:
		return "takes 1 " + spec.Title(resourceNames[a])
	case druidByBolt:
		return "spends a Bolt on " + s.druid(int(a)).name
	case druidByAether:
		return "spends an Aether on " + s.druid(int(a)).name
	case buyPoint:
		return fmt.Sprint("buys 1 VP for Seat ", a+1)
	case sharePoint:
		return fmt.Sprint("gives 1 VP to Seat ", a+1)
	}
	return s.enemyMoveText(t, v, a)
}

func (s *state) enemyMoveText(t task, v verb, a uint8) string {
	r := s.rules
	switch st := &r.steps[t.step()]; v {
	case placeEnemy:
		if st.has(together) && t.n() > 1 {
			return fmt.Sprintf("places %d %ss on %s", t.n(), strings.TrimPrefix(pieceNames[st.piece], "a "), r.hexNames[a])
		}
		return fmt.Sprintf("places %s on %s", pieceNames[st.piece], r.hexNames[a])
	case pickHex:
		return s.pickText(t, st) + " " + r.hexNames[a]
	case pickCard:
		return effectTexts[st.op] + " " + r.foes[a].name
	case setTarget:
		return fmt.Sprintf("puts the Target of %s on %s", r.foes[t.foe()].name, r.hexNames[a])
	case stepEnemy:
		if t.job() == askGroupStep {
			return fmt.Sprintf("moves the %s from %s to %s", [...]string{"Skeletons", "Curse"}[t.m()], r.hexNames[t.at()], r.hexNames[a])
		}
		return fmt.Sprintf("moves %s from %s to %s", r.foes[t.foe()].name, r.hexNames[s.foes[t.foe()].at], r.hexNames[a])
	case keepOmen:
		return "keeps the Omen " + r.omens[a].name
	case dismissNemesis:
		return "sends away the " + r.foes[a].name
	}
	return plainMoves[v]
}

func (s *state) pickText(t task, st *step) string {
	switch {
	case st.op == opClear:
		return "removes the " + [...]string{"Garrisons", "Skeletons", "Curse"}[st.piece] + " on"
	case st.op == opMoveTo && t.foe() != noFoe:
		return "puts " + s.rules.foes[t.foe()].name + " on"
	case st.op == opMoveTo:
		return "picks"
	}
	return effectTexts[st.op]
}

func (s *state) hexesText(some hexes) string {
	var names []string
	for h := range some.All {
		names = append(names, s.rules.hexNames[h])
	}
	if names == nil {
		return "no hex"
	}
	return strings.Join(names, " ")
}
