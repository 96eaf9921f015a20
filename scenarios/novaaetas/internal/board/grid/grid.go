// Package grid is the geometry of a square Battlefield: sets of squares, distance and lines of sight.
package grid

import "fmt"

const (
	// MaxSide is the widest Battlefield.
	MaxSide = 16
	// MaxDistance is the distance between its opposite corners.
	MaxDistance = 2 * (MaxSide - 1)
	// Squares is the number of values that a Square can take.
	Squares = MaxSide * MaxSide
)

// Square is a square. Squares are ordered by row and then by column, which is how ties are broken.
type Square uint8

// At returns the square in column x and row y, counted from 0 at the top left.
func At(x, y int) Square { return Square(y*MaxSide + x) }

// X returns the column.
func (q Square) X() int { return int(q % MaxSide) }

// Y returns the row.
func (q Square) Y() int { return int(q / MaxSide) }

func (q Square) String() string { return fmt.Sprintf("%d,%d", q.X(), q.Y()) }

var (
	distances [Squares][Squares]uint8
	discs     [MaxDistance + 1][Squares]Set
)

func init() {
	for centre := range Squares {
		for other := range Squares {
			a, b := Square(centre), Square(other)
			distance := abs(a.X()-b.X()) + abs(a.Y()-b.Y())
			distances[a][b] = uint8(distance)
			discs[distance][a].add(b)
		}
		for radius := range MaxDistance {
			discs[radius+1][centre] = discs[radius+1][centre].Or(discs[radius][centre])
		}
	}
}

// Distance counts orthogonal steps, through any obstacle.
func Distance(a, b Square) int { return int(distances[a][b]) }

// Within returns the squares up to some distance from one.
func Within(distance int, of Square) Set { return discs[distance][of] }

// Touching reports whether two squares are the same or share a side or a corner.
func Touching(a, b Square) bool { return abs(a.X()-b.X()) <= 1 && abs(a.Y()-b.Y()) <= 1 }

// Away returns the step that leads from q directly away from another square, along the axis of greater
// separation (x on a tie), and how many such steps fit on a Battlefield with the given side.
func Away(from, q Square, side int) (step, room int) {
	dx, dy := q.X()-from.X(), q.Y()-from.Y()
	switch {
	case abs(dx) >= abs(dy) && dx > 0:
		return 1, side - 1 - q.X()
	case abs(dx) >= abs(dy):
		return -1, q.X()
	case dy > 0:
		return MaxSide, side - 1 - q.Y()
	}
	return -MaxSide, q.Y()
}

func abs(n int) int { return max(n, -n) }
