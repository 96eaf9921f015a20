package reports_test

import (
	"context"
	_ "embed"
	"fmt"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/log"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/chromedp"

	"github.com/augur/augur/reports/internal/doc"
	"github.com/augur/augur/reports/internal/render"
	"github.com/augur/augur/scenarios"
	"github.com/augur/augur/sim/result"
)

const phone, desktop = 375, 1280

//go:embed testdata/audit.js
var audit string

// browser is one tab of Chromium, which notes every request and console message.
type browser struct {
	ctx   context.Context
	dir   string
	mutex sync.Mutex
	noise []string
}

func startBrowser(t *testing.T) *browser {
	path, err := exec.LookPath("chromium")
	if err != nil && os.Getenv("CI") != "" {
		t.Fatal("CI must have chromium on its PATH")
	}
	if err != nil {
		t.Skip("the pages are tested in chromium, which is not on the PATH")
	}
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath(path), chromedp.DisableGPU,
		chromedp.Flag("disable-quic", true), chromedp.Flag("disable-component-update", true))
	if os.Geteuid() == 0 {
		options = append(options, chromedp.NoSandbox)
	}
	ctx, stopClock := context.WithTimeout(context.Background(), 5*time.Minute)
	ctx, stopBrowser := chromedp.NewExecAllocator(ctx, options...)
	ctx, closeTab := chromedp.NewContext(ctx)
	t.Cleanup(func() { closeTab(); stopBrowser(); stopClock() })
	b := &browser{ctx: ctx, dir: t.TempDir()}
	if err := chromedp.Listen(ctx, b.hear); err != nil {
		t.Fatal(err)
	}
	return b
}

func (b *browser) hear(event any) {
	b.mutex.Lock()
	defer b.mutex.Unlock()
	switch e := event.(type) {
	case *network.EventRequestWillBeSent:
		b.noise = append(b.noise, "request "+e.Request.URL)
	case *log.EventEntryAdded:
		b.noise = append(b.noise, "log "+e.Entry.Text)
	case *runtime.EventConsoleAPICalled, *runtime.EventExceptionThrown:
		b.noise = append(b.noise, fmt.Sprintf("console %+v", e))
	}
}

func evaluate[T any](t *testing.T, b *browser, script string) T {
	t.Helper()
	value, err := chromedp.Run(b.ctx, chromedp.Evaluate[T](script))
	if err != nil {
		t.Fatal(err)
	}
	return value
}

func (b *browser) do(t *testing.T, steps ...chromedp.Action[chromedp.Void]) {
	t.Helper()
	if err := chromedp.Do(b.ctx, steps...); err != nil {
		t.Fatal(err)
	}
}

// inspect opens a page and checks its layout on a phone and on a desktop.
func (b *browser) inspect(t *testing.T, d *doc.Document) {
	t.Helper()
	b.open(t, d)
	for _, width := range []int64{phone, desktop} {
		b.do(t, chromedp.EmulateViewport(width, 800))
		for _, fault := range evaluate[[]string](t, b, audit) {
			t.Errorf("at %d px: %s", width, fault)
		}
	}
}

// open shows a document's page, which must be small and whole, and ask for nothing.
func (b *browser) open(t *testing.T, d *doc.Document) {
	t.Helper()
	page, err := render.HTML(d)
	if err != nil || len(page) > 2_000_000 {
		t.Fatalf("the page has %d bytes; %v", len(page), err)
	}
	path := filepath.Join(b.dir, "report.html")
	if err := os.WriteFile(path, page, 0o666); err != nil {
		t.Fatal(err)
	}
	b.do(t, chromedp.Navigate("file://"+filepath.ToSlash(path)))
	lost := evaluate[[]string](t, b,
		`[...document.links].map(a => a.hash).filter(hash => !document.getElementById(hash.slice(1)))`)
	if len(lost) > 0 {
		t.Errorf("links to nowhere: %q", lost)
	}
	b.mutex.Lock()
	defer b.mutex.Unlock()
	if len(b.noise) != 1 || !strings.HasSuffix(b.noise[0], "/report.html") {
		t.Errorf("want the page's own request and nothing else, got %q", b.noise)
	}
	b.noise = nil
}

func TestPagesInChromium(t *testing.T) {
	b := startBrowser(t)
	commands := slices.Clone(everyKind[1:])
	for _, game := range scenarios.All() {
		commands = append(commands, "run "+game.Sheet.FullName(game.Sheet.Presets[0])+" --games 20 --workers 1")
	}
	for _, command := range commands {
		t.Run(command, func(t *testing.T) { b.inspect(t, document(t, decode(t, stored(t, command)))) })
	}
	t.Run("awkward charts", func(t *testing.T) { b.inspect(t, awkwardCharts()) })
	t.Run("hostile names", func(t *testing.T) {
		b.open(t, document(t, hostileResult(t, pigRun)))
		if !evaluate[bool](t, b, `!document.getElementById("owned") && document.scripts.length === 1 &&
			document.querySelector("h1").textContent.includes("<script>owned()</script>")`) {
			t.Error("a name became markup, or was lost")
		}
	})
	t.Run("figures", func(t *testing.T) { testFigures(t, b) })
	t.Run("sorting", func(t *testing.T) { testSorting(t, b) })
	t.Run("links to replays", func(t *testing.T) {
		b.open(t, document(t, decode(t, stored(t, pigRun))))
		b.do(t, chromedp.Click(chromedp.CSS(`nav a[href^="#closest-game"]`)),
			chromedp.WaitVisible(chromedp.CSS(`[id^="closest-game"] .end`)))
	})
}

// testFigures holds what a reader sees in each row to the JSON, to within half of the last digit shown.
func testFigures(t *testing.T, b *browser) {
	r := decode(t, stored(t, standInRun))
	b.open(t, document(t, r))
	if first := evaluate[string](t, b, `document.body.innerText`); !strings.HasPrefix(strings.TrimSpace(first), r.Notice) {
		t.Errorf("the page opens with %.80q", first)
	}
	rows := evaluate[map[string][]string](t, b,
		`Object.fromEntries([...document.querySelectorAll("tr[data-stat]")]
			.map(row => [row.dataset.stat, [...row.cells].map(c => c.textContent)]))`)
	for _, entry := range r.Stats {
		row, stat := rows[entry.ID], entry.Value
		if len(row) < 3 || !stat.Value.Known() {
			if len(row) < 3 || row[1] != "–" {
				t.Errorf("%s shows as %q", entry.ID, row)
			}
			continue
		}
		low, high, _ := strings.Cut(row[2], " to ")
		for i, text := range []string{strings.Fields(row[1])[0], low, high} {
			want, digits := float64([]result.Number{stat.Value, stat.Low, stat.High}[i]), strings.TrimSuffix(text, "%")
			if stat.Kind == result.Rate {
				want *= 100
			}
			got, err := strconv.ParseFloat(digits, 64)
			if _, decimals, _ := strings.Cut(digits, "."); err != nil ||
				math.Abs(got-want) > 0.501*math.Pow10(-len(decimals)) {
				t.Errorf("%s shows %q for %v", entry.ID, text, want)
			}
		}
	}
}

func testSorting(t *testing.T, b *browser) {
	const table = "#win-rate-by-team"
	r := decode(t, stored(t, standInRun))
	b.open(t, document(t, r))
	values := func() (values []result.Number) {
		for _, id := range evaluate[[]string](t, b,
			`[...document.querySelectorAll("`+table+` tr[data-stat]")].map(row => row.dataset.stat)`) {
			stat, _ := r.Stats.Get(id)
			values = append(values, stat.Value)
		}
		return values
	}
	want := values()
	if slices.IsSorted(want) {
		t.Fatalf("the rows %v need no sorting", want)
	}
	slices.Sort(want)
	for range 2 {
		b.do(t, chromedp.Click(chromedp.CSS(table+" th:nth-child(2) button")))
		if got := values(); !slices.Equal(got, want) {
			t.Errorf("got %v, want %v", got, want)
		}
		slices.Reverse(want)
	}
}
