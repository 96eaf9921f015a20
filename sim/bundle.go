package sim

import "slices"

// Bundle names a fixed list of number facts, such as a card's payouts. A receiver weighs it once, so
// giving it costs one multiplication however many facts it holds.
type Bundle uint16

// WholeShare is the share that gives a [Bundle] once.
const WholeShare = 1 << shareBits

const shareBits = 10

// Amount is so much of a number fact.
type Amount struct {
	Fact   Fact
	Amount int32
}

// Bundles holds a game's bundles. Fill it in Compile, and hand it to [Facts.Use] in Survey.
type Bundles struct {
	lists [][]Amount
	room  []Amount
	// known finds a list by its hash.
	known map[uint64]Bundle
}

// New adds a bundle, or returns an equal one, so that the weights that a bot reads stay few.
func (b *Bundles) New(amounts ...Amount) Bundle {
	if cap(b.room) < len(amounts) {
		b.room = make([]Amount, 0, max(1024, len(amounts)))
	}
	list, hash := b.room, uint64(0)
	for _, a := range amounts {
		if a.Amount != 0 {
			list, hash = append(list, a), mix(hash+golden+uint64(a.Fact)+uint64(a.Amount)<<8)
		}
	}
	if equal, ok := b.known[hash]; ok && slices.Equal(b.lists[equal], list) {
		return equal
	}
	if b.known == nil {
		b.known = map[uint64]Bundle{}
	}
	added := Bundle(len(b.lists))
	b.lists, b.room, b.known[hash] = append(b.lists, list), list[len(list):], added
	return added
}

// Use says which bundles AddShare is about to be given.
func (f *Facts) Use(b *Bundles) {
	if f.bundles != b {
		f.weighBundles(b)
	}
}

func (f *Facts) weighBundles(b *Bundles) {
	f.bundles, f.bundleScores = b, make([]int64, len(b.lists))
	for i, list := range b.lists {
		for _, a := range list {
			f.bundleScores[i] += f.weights[a.Fact] * int64(a.Amount)
		}
	}
	if f.detailed {
		f.bundleValues = f.watchedParts(b)
	}
}

// watchedParts returns each bundle without the facts that nobody reads.
func (f *Facts) watchedParts(b *Bundles) [][]Amount {
	if f.watched == nil {
		return b.lists
	}
	parts := make([][]Amount, len(b.lists))
	for i, list := range b.lists {
		parts[i] = slices.DeleteFunc(slices.Clone(list), func(a Amount) bool { return !slices.Contains(f.watched, a.Fact) })
	}
	return parts
}

// AddShare adds a share of each fact of a bundle, such as the chance of winning it. The share is out of
// [WholeShare] and may be negative. The facts' values are rounded, but their weighted sum is not.
func (f *Facts) AddShare(b Bundle, share int) {
	f.score += ShareOf(f.bundleScores[b], share)
	if f.detailed {
		for _, a := range f.bundleValues[b] {
			f.values[a.Fact] += a.Amount * int32(share) / WholeShare
		}
	}
}

// AddShareWith is AddShare for a bundle with an amount of one more fact, which is not known until play.
// A [Weigher] matches it with one [ShareOf] the two weights' sum.
func (f *Facts) AddShareWith(b Bundle, fact Fact, amount, share int) {
	f.score += ShareOf(f.bundleScores[b]+f.Weight(fact)*int64(amount), share)
	if f.detailed {
		f.values[fact] += int32(amount * share / WholeShare)
		for _, a := range f.bundleValues[b] {
			f.values[a.Fact] += a.Amount * int32(share) / WholeShare
		}
	}
}
