package content

// Class says how an evocation comes into play, and how many a mage may have.
type Class uint8

// The classes. Those before ClassAttached can be summoned.
const (
	ClassOrdinary Class = iota
	ClassLarge
	ClassForgotten
	ClassAttached
	ClassServant
)

var classNames = []string{"ordinary", "large", "forgotten", "attached", "servant"}

const smallHealth = 3

// Evocation is a kind of evocation. Its Health, Strength and Speed are among its ability's traits.
type Evocation struct {
	Ability
	Name          string
	Family        Family
	Class         Class
	Copies, Lives uint8
	Small         bool
	StrengthPer   Quantity
	Activation    Program
	// Becomes is the kind that a Servant turns into, or negative.
	Becomes int
}

// Attachment is an Upgrade or a Jinx. Only a Jinx has a task and slots.
type Attachment struct {
	Ability
	Name          string
	Copies, Slots uint8
	Task          Task
}

func (c *compiler) compileEvocations() {
	// Classes come first, since an effect may summon a later row.
	for _, row := range c.rows(EvocationTable) {
		c.Evocations = append(c.Evocations, Evocation{Name: row.Name, Class: Class(row.Get("class").Index()),
			Family: Family(row.Get("family").Index()), Copies: byteOf(row, "copies"), Lives: byteOf(row, "lives"),
			StrengthPer: strengthCounts[row.Get("strength_per").String()],
			Becomes:     row.Get("becomes").Index()})
	}
	fight := c.builtIn("fight", ofEvocation)
	for i, row := range c.rows(EvocationTable) {
		e := &c.Evocations[i]
		e.Ability = c.ability(row, "ability", ofEvocation, "when it arrives")
		e.boost(TraitHealth, traitOf(row, "health"))
		e.boost(TraitStrength, traitOf(row, "strength"))
		e.boost(TraitSpeed, traitOf(row, "speed"))
		e.Small = e.Traits[TraitHealth] <= smallHealth && e.Class != ClassForgotten
		if e.Activation = c.effect(row, "activation", ofEvocation); e.Activation == End {
			e.Activation = fight
		}
	}
}

func (c *compiler) compileAttachments() {
	for _, row := range c.rows(UpgradeTable) {
		c.Upgrades = append(c.Upgrades,
			Attachment{Ability: c.ability(row, "effect", ofEvocation, "when it is assigned"), Name: row.Name,
				Copies: byteOf(row, "copies")})
	}
	for _, row := range c.rows(JinxTable) {
		c.Jinxes = append(c.Jinxes, Attachment{Ability: c.ability(row, "effect", ofMage, "when it is assigned"), Name: row.Name,
			Copies: byteOf(row, "copies"), Slots: byteOf(row, "slots"), Task: c.task(row)})
	}
}
