package cli

import (
	"fmt"
	"os"
	"time"

	"github.com/schollz/progressbar/v3"
	"golang.org/x/term"
)

// estimateAfter is how long a command plays before it says how long it will take.
const estimateAfter = 2 * time.Second

// A bar that is wider than its terminal wraps, and leaves a line behind each time that it is drawn.
// These are the columns that it needs with its counts, and without.
const (
	widthForCounts = 76
	widthForBar    = 32
)

// progress is the [ops.Watcher] that shows a bar on a terminal; elsewhere it gives one estimate of the time. A
// failure to draw is no reason to stop playing, so the bar's errors are dropped.
type progress struct {
	call           *call
	onTerminal     bool
	narrow         bool
	bar            *progressbar.ProgressBar
	start          time.Time
	expected, done int64
	// skipped counts the games that were played by an earlier process.
	skipped int64
	// following is set once other processes have told how many games they have saved.
	following, estimated bool
}

func newProgress(c *call) *progress {
	p := &progress{call: c}
	if file, ok := c.stderr.(*os.File); ok && term.IsTerminal(int(file.Fd())) {
		// A terminal that does not know its width gives 0.
		width, _, _ := term.GetSize(int(file.Fd()))
		p.onTerminal = !c.display.quiet && (width == 0 || width >= widthForBar)
		p.narrow = width > 0 && width < widthForCounts
	}
	return p
}

func (p *progress) Expect(games int64) {
	if p.start.IsZero() {
		p.start = time.Now()
	}
	p.expected += games
	p.clear()
}

func (p *progress) Skip(games int64) {
	if games > 0 {
		p.done, p.skipped = p.done+games, p.skipped+games
		p.clear()
	}
}

func (p *progress) Advance(games int64) {
	if p.onTerminal && p.bar == nil && p.expected > p.done {
		// A full bar cannot be reopened, so each new stretch of work gets its own.
		options := []progressbar.Option{progressbar.OptionSetWriter(p.call.stderr),
			progressbar.OptionSetPredictTime(true), progressbar.OptionThrottle(100 * time.Millisecond),
			progressbar.OptionFullWidth(), progressbar.OptionClearOnFinish()}
		if !p.narrow {
			options = append(options, progressbar.OptionShowCount(), progressbar.OptionShowIts(),
				progressbar.OptionSetItsString("games"))
		}
		p.bar = progressbar.NewOptions64(p.expected-p.done, options...)
	}
	p.done += games
	if p.bar != nil {
		_ = p.bar.Add64(games)
		return
	}
	elapsed := time.Since(p.start)
	if !p.estimated && elapsed > estimateAfter && p.expected > p.done && p.done > p.skipped {
		p.estimated = true
		left := time.Duration(float64(elapsed) * float64(p.expected-p.done) / float64(p.done-p.skipped))
		p.call.note("Playing %d games: about %s to go", p.expected, max(left.Round(time.Second), time.Second))
	}
}

func (p *progress) Note(text string) {
	p.clear()
	p.call.note("%s", text)
}

func (p *progress) Warn(text string) {
	p.clear()
	p.call.say("%s", text)
}

// Saved gives a line for each tenth where there is no bar.
func (p *progress) Saved(games int64) {
	more, tenth := games-p.done, max(1, p.expected/10)
	switch {
	case !p.following:
		p.following = true
		p.Skip(more)
	case more > 0:
		if !p.onTerminal && games/tenth > p.done/tenth {
			p.Note(fmt.Sprintf("%d of %d games are saved", games, p.expected))
		}
		p.Advance(more)
	}
}

func (p *progress) clear() {
	if p.bar != nil {
		_ = p.bar.Clear()
		p.bar = nil
	}
}

func (p *progress) Finish() {
	p.clear()
	if p.skipped > 0 {
		p.call.note("Resumed %d games from the checkpoint", p.skipped)
	}
	if played := p.done - p.skipped; played > 0 {
		elapsed := time.Since(p.start)
		p.call.note("Played %d games in %s (%s)", played, elapsed.Round(time.Millisecond), pace(played, elapsed))
	}
}

func pace(games int64, elapsed time.Duration) string {
	if each := elapsed / time.Duration(games); each > time.Second/2 {
		return each.Round(time.Second/10).String() + " each"
	}
	return fmt.Sprintf("%.0f a second", float64(games)/elapsed.Seconds())
}
