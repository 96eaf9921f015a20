package field

import (
	"errors"
	"fmt"
	"math/big"
	"regexp"
	"strconv"
	"strings"
)

// Count is a whole number, written as 1000000, 1_000_000, 1,000,000 or 1e6. Nil leaves it out.
func Count(to **int64, least, most int64) Value { return count{to, least, most} }

type count struct {
	to          **int64
	least, most int64
}

var countPattern = regexp.MustCompile(`^(\d{1,3}(,\d{3})+|\d[\d_]{0,30}|\d{1,20}(\.\d{1,20})?[eE]\+?\d{1,2})$`)

func (c count) Read(text string) error {
	if countPattern.MatchString(text) {
		n, ok := new(big.Rat).SetString(strings.NewReplacer(",", "", "_", "").Replace(text))
		if ok && n.IsInt() && n.Num().IsInt64() && c.allows(n.Num().Int64()) {
			*c.to = new(n.Num().Int64())
			return nil
		}
	}
	return c.refuse(text)
}

func (c count) Texts() []string {
	if *c.to == nil {
		return nil
	}
	return []string{strconv.FormatInt(**c.to, 10)}
}

func (c count) Check() error {
	if *c.to == nil || c.allows(**c.to) {
		return nil
	}
	return c.refuse(c.Texts()[0])
}

func (c count) allows(n int64) bool { return c.least <= n && n <= c.most }

func (c count) refuse(text string) error {
	return fmt.Errorf("%.80q will not do; give a whole number from %d to %d", text, c.least, c.most)
}

// Share is a number such as 0.005 or 0.5%. Nil leaves it out.
func Share(to **float64, least, most float64) Value { return share{to, least, most} }

type share struct {
	to          **float64
	least, most float64
}

func (s share) Read(text string) error {
	digits, percent := strings.CutSuffix(text, "%")
	if percent {
		// Dividing by 100 would make 0.7% a hair more or less than 0.007.
		digits += "e-2"
	}
	value, err := strconv.ParseFloat(digits, 64)
	if err != nil || !s.allows(value) {
		return s.refuse(text)
	}
	*s.to = &value
	return nil
}

func (s share) Texts() []string {
	if *s.to == nil {
		return nil
	}
	return []string{strconv.FormatFloat(**s.to, 'f', -1, 64)}
}

func (s share) Check() error {
	if *s.to == nil || s.allows(**s.to) {
		return nil
	}
	return s.refuse(s.Texts()[0])
}

func (s share) allows(value float64) bool { return s.least <= value && value <= s.most }

func (s share) refuse(text string) error {
	return fmt.Errorf("%.80q will not do; give a number from %g to %g", text, s.least, s.most)
}

// Unlimited is embedded in a [Value] that has no limits of its own.
type Unlimited struct{}

// Check finds no fault.
func (Unlimited) Check() error { return nil }

// Text is any text. An empty one leaves it out, and so cannot be written.
func Text(to *string) Value { return word{to: to} }

type word struct {
	Unlimited
	to *string
}

func (w word) Read(text string) error {
	if *w.to = text; text == "" {
		return errors.New("is empty; give a value, or leave it out")
	}
	return nil
}

func (w word) Texts() []string {
	if *w.to == "" {
		return nil
	}
	return []string{*w.to}
}

// All keeps every text that it is given.
func All(to *[]string) Value { return each{to: to} }

type each struct {
	Unlimited
	to *[]string
}

func (e each) Read(text string) error {
	*e.to = append(*e.to, text)
	return nil
}

func (e each) Texts() []string { return *e.to }

// Items is one text with commas between its items.
func Items(to *[]string) Value { return items{to: to} }

type items struct {
	Unlimited
	to *[]string
}

func (i items) Read(text string) error {
	*i.to = Split(text)
	return nil
}

func (i items) Texts() []string {
	if len(*i.to) == 0 {
		return nil
	}
	return []string{strings.Join(*i.to, ",")}
}

// Split returns the items between the commas of some texts.
func Split(texts ...string) (items []string) {
	for _, text := range texts {
		for item := range strings.SplitSeq(text, ",") {
			items = append(items, strings.TrimSpace(item))
		}
	}
	return items
}

// Switch is on or off. Off leaves it out.
func Switch(to *bool) Value { return toggle{to: to} }

type toggle struct {
	Unlimited
	to *bool
}

func (t toggle) Read(text string) (err error) {
	if *t.to, err = strconv.ParseBool(text); err != nil {
		return fmt.Errorf("%.80q will not do; give true or false", text)
	}
	return nil
}

func (t toggle) Texts() []string {
	if *t.to {
		return []string{"true"}
	}
	return nil
}
