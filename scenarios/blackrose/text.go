package blackrose

import (
	"fmt"
	"slices"
	"strings"

	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/spec"
)

func (s *state) actorName(a actor) string { return s.rules.schema.Side(a).Label }

func (s *state) modelName(m modelID) string {
	switch {
	case m == s.rules.avatarModel && s.rules.avatar != nil:
		return s.avatarCard().name
	case m.isMage():
		return s.actorName(actor(m))
	case !s.inPlay.Has(m):
		return "nothing"
	case m >= firstAttached || m == servant:
		return s.cardOf(m).name
	}
	return s.actorName(s.ownerOf(m)) + "'s " + s.cardOf(m).name
}

// ownName names a model in a move of an actor, who need not be named again as its owner.
func (s *state) ownName(a actor, m modelID) string {
	return strings.TrimPrefix(s.modelName(m), s.actorName(a)+"'s ")
}

func (s *state) placeName(p place) string {
	if !p.isRoom() {
		return "the Cell"
	}
	return s.roomCard(p).name
}

func (s *state) sideName(sl slot) string {
	return s.rules.spells[sl.card].name + " (" + sideNames[sl.side] + ")"
}

func (s *state) tokenText(a actor) string {
	var parts []string
	sheet := &s.mages[a]
	for i, n := range [...]uint8{sheet.brand, sheet.duality, sheet.champion, sheet.locked, sheet.marks} {
		if n > 0 {
			parts = append(parts, fmt.Sprint([...]string{"Yellow Brand ", "Duality ", "Champion Tokens ", "locked cubes ", "cubes on the Avatar "}[i], n))
		}
	}
	if parts == nil {
		return "no tokens"
	}
	return strings.Join(parts, ", ")
}

func (s *state) openingText(pc program, opening uint8) string {
	switch in := &s.rules.code[pc]; {
	case opening == 0:
		return ""
	case in.op == opWalk:
		return " to " + s.placeName(place(opening-1))
	case in.pick.sort == aRoom:
		return " at " + s.placeName(place(opening-1))
	}
	return " at " + s.modelName(modelID(opening-1))
}

// optionText says what a branch of the pending choice does, in the words of the effect vocabulary.
func (s *state) optionText(f *frame, pc program) string {
	r := s.rules
	var steps []string
	for ; pc != 0 && pc != r.code[f.pc].next; pc = r.code[pc].next {
		in := &r.code[pc]
		for in.op == opRepeat || in.op == opPay {
			in = &r.code[in.blocks[0]]
		}
		phrase := slices.IndexFunc(vocabulary.Phrases, func(p spec.Phrase) bool { return op(p.Op) == in.op })
		if phrase < 0 || in.op <= opGrant {
			continue
		}
		word, rest, _ := strings.Cut(vocabulary.Phrases[phrase].Pattern, " ")
		switch {
		case in.op == opUse && len(steps) == 0 && s.roomOf(&f.scope).isRoom():
			word = "activate " + s.placeName(s.roomOf(&f.scope))
		case in.op == opSummon && in.word >= 0:
			word += " " + r.evocations[in.word].name
		case strings.HasPrefix(rest, amountWords):
			word += fmt.Sprint(" ", s.amount(&f.scope, &in.amount))
		}
		steps = append(steps, strings.ReplaceAll(word, "_", " "))
	}
	if steps == nil {
		return ""
	}
	return " (" + strings.Join(steps, ", ") + ")"
}

func (s *state) MoveText(m sim.Move) string {
	text := s.moveText(s.seat, decode(m))
	if f := s.top(); f.actor == s.rules.rose && f.job != jobReact {
		return text + ", for the Rose"
	}
	return text
}

var passTexts = map[job]string{jobActivation: "ends the activation", jobReact: "springs nothing", jobPrepare: "leaves the slot empty", jobDropQuest: "keeps their Quests",
	jobReturnCard: "returns no spell to the Library", jobFeralMagic: "draws as usual", jobSummon: "replaces no evocation"}

func (s *state) moveText(a actor, m move) string {
	r, f := s.rules, s.top()
	if o := r.code[f.pc].op; f.job == jobEffect && (o == opChase || o == opGo) {
		if m.kind == moveAimModel {
			return "sends " + s.modelName(f.self) + " after " + s.modelName(modelID(m.a))
		}
		return "sends " + s.modelName(f.self) + " towards " + s.placeName(place(m.a))
	}
	switch m.kind {
	case moveCast:
		sl := s.mages[a].slots[m.a]
		if s.face(sl).kind.armed() {
			return "arms " + s.sideName(sl)
		}
		return "casts " + s.sideName(sl) + s.openingText(s.face(sl).effect, m.b)
	case moveAct:
		return "takes the action " + r.actions[m.a].name + s.openingText(s.actionEffect(a, m.a), m.b)
	case moveMomentum:
		return "discards " + s.sideName(s.mages[a].slots[m.a]) + " for Momentum"
	case moveSpring:
		return "springs " + s.sideName(s.mages[a].slots[m.a])
	case moveArm:
		return "arms " + s.sideName(s.mages[a].slots[m.a])
	case moveLay:
		return "lays " + s.sideName(slot{card: m.a, side: m.b})
	case moveAimModel:
		return "targets " + s.modelName(modelID(m.a))
	case moveStrike:
		return "has " + s.ownName(a, f.self) + " go for " + s.modelName(modelID(m.a))
	case moveReplace:
		return "replaces " + s.modelName(modelID(m.a))
	case moveAimRoom:
		return "picks " + s.placeName(place(m.a))
	case moveWalk:
		mover := f.self
		if r.code[f.pc].op == opPush {
			mover = f.set.First()
		}
		switch stays := s.models[mover].place == place(m.a); {
		case stays && mover == modelID(a) && a != r.rose:
			return "stays in " + s.placeName(place(m.a))
		case stays:
			return "leaves " + s.ownName(a, mover) + " in " + s.placeName(place(m.a))
		case mover == modelID(a) && a != r.rose:
			return "moves to " + s.placeName(place(m.a))
		}
		return "moves " + s.ownName(a, mover) + " to " + s.placeName(place(m.a))
	case moveStep:
		if f.self == modelID(a) {
			return "goes through " + s.placeName(place(m.a))
		}
		return "takes " + s.ownName(a, f.self) + " through " + s.placeName(place(m.a))
	case moveOption:
		in := &r.code[f.pc]
		if in.op == opMay {
			return [...]string{"takes", "declines"}[m.a] + " the option" + s.optionText(f, in.blocks[0])
		}
		return fmt.Sprintf("picks option %d%s", m.a+1, s.optionText(f, in.blocks[m.a]))
	case movePass:
		if text := passTexts[f.job]; text != "" {
			return text
		}
		return "passes"
	default:
		return s.cardMoveText(m)
	}
}

func (s *state) cardMoveText(m move) string {
	switch r := s.rules; m.kind {
	case moveDeck:
		return "draws from the " + r.schools[m.a].name + " deck"
	case moveTake, moveToTop, moveDiscard, moveReturn:
		return fmt.Sprintf([...]string{"takes %s", "puts %s on top of the Grimoire", "discards %s", "gives up %s"}[m.kind-moveTake], r.spells[m.a].name)
	case moveSolve:
		return "solves " + r.quests[m.a].name
	case moveKeepQuest, moveFinishQuest, moveDropQuest:
		return [...]string{"keeps", "picks", "drops"}[m.kind-moveKeepQuest] + " the Quest " + r.quests[m.a].name
	case moveCube:
		return "takes a cube of " + s.actorName(actor(m.a))
	case moveSummon:
		return "summons " + r.evocations[m.a].name
	case moveJinx, moveUnjinx:
		return [...]string{"assigns ", "discards "}[m.kind-moveJinx] + r.jinxes[m.a].name
	case moveUpgrade, moveStrip:
		return [...]string{"assigns ", "discards "}[m.kind-moveUpgrade] + r.upgrades[m.a].name
	case moveEventSlot:
		return fmt.Sprintf("puts %s in Event slot %d", r.events[s.top().n-1].name, m.a+1)
	case moveDiscardEvent:
		return "discards the Event " + r.events[s.board[m.a]-1].name
	case moveStarter:
		return "takes starting Grimoire " + "AB"[m.a:m.a+1]
	case moveDuality:
		return fmt.Sprintf("holds %d Duality Tokens", m.a)
	case moveTrophy:
		return "takes a Trophy of " + s.actorName(actor(m.a))
	default:
		return "shuffles the Memories into the Grimoire"
	}
}

// sayForced tells of a move that had no alternative, unless it was to do nothing.
func (s *state) sayForced(a actor, m move) {
	if m.kind != movePass && m.kind != moveOption && m.kind != moveCube {
		s.rec.Say("forced", "%s %s", s.actorName(a), s.moveText(a, m))
	}
}

func (s *state) sayTable() {
	for a := range s.rules.rose {
		sheet := &s.mages[a]
		s.rec.Say("setup", "%s is %s, of the %s school", s.actorName(a), s.rules.mages[sheet.card].name, s.rules.schools[sheet.school].name)
	}
}

func (s *state) sayLodge() {
	var lines []string
	for a := range actor(s.rules.seats) {
		m, sheet := modelID(a), &s.mages[a]
		lines = append(lines, fmt.Sprintf("%-14s %2d points, damage %d/%d, in %s; %d Quests, %d Trophies, %d cubes, %s", s.modelName(m), s.points[a],
			s.models[m].damage.total, s.health(m), s.placeName(s.placeOf(a)), sheet.solved, s.trophiesOf(a), s.pools[a], s.tokenText(a)))
	}
	var rooms []string
	for p := range place(lodgeRooms) {
		if s.rebuilt.has(p) {
			rooms = append(rooms, s.placeName(p)+" rebuilt")
		} else if total := s.rooms[p].instability.total; total > 0 {
			rooms = append(rooms, fmt.Sprintf("%s %d/%d", s.placeName(p), total, s.roomCard(p).slots))
		}
	}
	if rooms != nil {
		lines = append(lines, strings.Join(rooms, ", "))
	}
	s.rec.Say("board", "Moon %d; %s has the Crown\n%s", s.moon+1, s.actorName(s.crown), strings.Join(lines, "\n"))
}
