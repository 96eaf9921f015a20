package content

import (
	"slices"
	"strings"

	"github.com/augur/augur/sim/spec"
)

// Avatar is an Avatar card.
type Avatar struct {
	Profile
	Name                  string
	Effect                Program
	Priorities            [len(paramPriorities)]Priority
	StartsBesideFirstMage bool
	// Servant is a kind of evocation, or negative.
	Servant int
}

// Priority is PickMage or PickRoom, and then what decides among them. It is empty if the Avatar has no such priority.
type Priority []Criterion

// Sort returns what it picks among.
func (p Priority) Sort() Sort {
	if p[0] == PickRoom {
		return ARoom
	}
	return AMage
}

// Command is a Command card. Its Moon and Element count from 0.
type Command struct {
	Name                   string
	Type                   SpellType
	Moon, Element          uint8
	Effect, Reaction, Trap Program
	// Back is the trigger of the reaction, which shows while the card is on top of the deck.
	Back string
}

func (c *compiler) compileAvatar(row spec.Row) {
	c.CommandLimit = uint8(c.get(paramCommands).Int())
	avatar := c.avatarCard(row)
	other := avatar
	if i := row.Get("other_card").Index(); i >= 0 {
		other = c.avatarCard(c.rows(AvatarTable)[i])
	}
	c.Avatar, c.OtherAvatar = &avatar, &other

	// The other card keeps its difference from the first.
	override := func(param *spec.Param, first, other *int8) {
		if n := int8(c.get(param).Int()); n > 0 {
			*first, *other = n, max(1, *other+n-*first)
		}
	}
	override(paramAvatarHealth, &avatar.Health, &other.Health)
	override(paramAvatarStrength, &avatar.Strength, &other.Strength)
	override(paramAvatarSpeed, &avatar.Speed, &other.Speed)
	for i, param := range paramPriorities {
		given := c.get(param)
		if len(given.List()) == 0 {
			given = row.Get(param.Overrides.Column)
		}
		avatar.Priorities[i] = c.priority(given)
	}
	for _, skill := range row.Get("skills").Ints() {
		c.inForce.Add(uint8(skill))
	}
	for _, removed := range row.Get("removes").Ints() {
		for range c.Spells[removed].Copies {
			c.Decks.Forgotten.Remove(uint8(removed))
		}
	}
	if c.HasServant() {
		given := c.get(paramServantPriority)
		if c.ServantPriority = c.priority(given); len(c.ServantPriority) == 0 || c.ServantPriority.Sort() != AMage {
			c.problems.Add(given.Where, "a Servant hunts a mage; start the priority with mage")
		}
	}
	c.compileCommands(c.commandsOf(row))
}

func (c *compiler) avatarCard(row spec.Row) Avatar {
	servant := row.Get("servant")
	card := Avatar{Profile: profileOf(row), Name: row.Name,
		Effect:                c.rosesEffect(row, "effect", aimedAt(ofTheAvatar, anything, "the Command's target")),
		StartsBesideFirstMage: row.Get("start").String() == "first_mage", Servant: servant.Index()}
	if card.Servant >= 0 && c.Evocations[card.Servant].Class != ClassServant {
		c.problems.Add(servant.Where, "%s is not of class servant; change its class or name another", servant)
	}
	return card
}

func (c *compiler) priority(given spec.Value) (priority Priority) {
	for i, word := range given.Ints() {
		if (i == 0) != (Criterion(word) <= PickRoom) {
			c.problems.Add(given.Where,
				`a priority starts with mage or room and has that word only once, as in "room most_mages nearest"`)
			return nil
		}
		priority = append(priority, Criterion(word))
	}
	return priority
}

// commandsOf returns the id of the Avatar whose Commands one plays.
func (c *compiler) commandsOf(avatar spec.Row) string {
	if whose := avatar.Get("commands"); whose.Index() >= 0 {
		return whose.String()
	}
	return avatar.ID
}

func (c *compiler) compileCommands(whose string) {
	var lacking [len(paramPriorities)]bool
	for _, row := range c.rows(CommandTable) {
		if row.Get("avatar").String() != whose || row.Get("copies").Int() == 0 {
			continue
		}
		start, command := len(c.Code), c.command(row)
		for _, in := range c.Code[start:] {
			n := in.Amount.Base
			if (in.Op == OpChoose || in.Op == OpChase) && len(c.Avatar.Priorities[n-1]) == 0 && !lacking[n-1] {
				lacking[n-1] = true
				c.problems.Add(row.Get("effect").Where, "%s has no priority %d; use another, or set avatar.priority_%d",
					c.Avatar.Name, n, n)
			}
		}
		c.stock(&c.Decks.Commands[command.Moon], len(c.Commands), row)
		c.Commands = append(c.Commands, command)
	}
	if moon := slices.IndexFunc(c.Decks.Commands[:], func(d Deck) bool { return d.Len() == 0 }); moon >= 0 {
		c.problems.Add(c.scenario.WhereIs(CommandTable), "%s has no Commands for moon %d; add rows with avatar %s and that moon",
			c.Avatar.Name, moon+1, whose)
	}
}

func (c *compiler) command(row spec.Row) Command {
	if row.StandInAt("effect", "reaction") {
		c.extraDamage = c.get(paramExtraDamage).Int()
	}
	command := Command{Name: row.Name, Type: SpellType(row.Get("type").Index()), Moon: byteOf(row, "moon") - 1,
		Element: byteOf(row, "element") - 1, Effect: c.rosesEffect(row, "effect", ofTheAvatar),
		Trap: c.rosesEffect(row, "trap", aimedAt(ofTheAvatar, aRoom, "that room"))}
	if reaction := row.Get("reaction"); len(reaction.Steps()) > 0 {
		command.Reaction = c.reaction(row, "reaction", ofTheAvatar)
		c.refuseCardSteps(command.Reaction, map[Program]bool{})
		trigger := &c.Code[command.Reaction].Trigger
		if command.Reaction != End && (trigger.aboutOthers() || trigger.Party == PartyOwn || trigger.Party == PartyEvocation) {
			c.refuse(command.Reaction, `a reaction answers only what happens to the Avatar; write "when self"`)
		}
		c.ReactionsAwait.Add(trigger.Kind)
		command.Back, _, _ = strings.Cut(reaction.String(), "(")
	}
	c.extraDamage = 0
	return command
}
