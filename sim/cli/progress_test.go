package cli

import (
	"testing"
	"time"
)

func TestSlowGamesAreGivenTheirOwnTime(t *testing.T) {
	for games, want := range map[int64]string{8000: "25 a second", 80: "4s each", 400: "800ms each"} {
		if got := pace(games, 320*time.Second); got != want {
			t.Errorf("%d games: %q, want %q", games, got, want)
		}
	}
}
