package kit

// WideSet holds ids from 0 to 255, such as the rows of a table of cards.
type WideSet[T ~uint8] [4]Set[uint8]

// Has reports whether an item is in the set.
func (s *WideSet[T]) Has(item T) bool { return s[item/64].Has(uint8(item % 64)) }

// Add puts an item in the set, and reports whether it is new there.
func (s *WideSet[T]) Add(item T) bool {
	isNew := !s.Has(item)
	s[item/64].Add(uint8(item % 64))
	return isNew
}

// Remove takes an item out of the set.
func (s *WideSet[T]) Remove(item T) { s[item/64].Remove(uint8(item % 64)) }

// All yields the items in rising order.
func (s *WideSet[T]) All(yield func(T) bool) {
	for i := range s {
		for rest := s[i]; rest != 0; rest = rest.Rest() {
			if !yield(T(i*64) + T(rest.First())) {
				return
			}
		}
	}
}
