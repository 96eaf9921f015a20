package reports

import (
	"fmt"
	"regexp"
	"runtime"
	"sync"

	"golang.org/x/sync/errgroup"

	"github.com/augur/augur/reports/internal/build"
	"github.com/augur/augur/reports/internal/chart"
	"github.com/augur/augur/reports/internal/doc"
	"github.com/augur/augur/reports/internal/render"
	"github.com/augur/augur/sim/result"
)

// The names of the reports in an output folder.
const (
	CSVFile      = "stats.csv"
	HTMLFile     = "report.html"
	MarkdownFile = "report.md"
	ChartFolder  = "charts"
)

// Files draws the reports and charts of a result, by their paths in an output folder.
func Files(r *result.Result) (_ map[string][]byte, err error) {
	defer refuseDamage(&err)
	d, err := build.Document(r)
	if err != nil {
		return nil, err
	}
	charts, files := render.Charts(d), map[string][]byte{}
	var mu sync.Mutex
	var group errgroup.Group
	group.SetLimit(runtime.GOMAXPROCS(0))
	add := func(name string, draw func() ([]byte, error)) {
		group.Go(func() (err error) {
			defer refuseDamage(&err)
			content, err := draw()
			mu.Lock()
			defer mu.Unlock()
			files[name] = content
			return err
		})
	}
	add(CSVFile, func() ([]byte, error) { return render.CSV(d) })
	add(HTMLFile, func() ([]byte, error) { return render.HTML(d) })
	add(MarkdownFile, func() ([]byte, error) { return render.Markdown(d, imagesIn("", charts)), nil })
	for i, c := range charts {
		add(chartName(i, c)+".svg", func() ([]byte, error) { return chart.SVG(c, caption(d)) })
		add(chartName(i, c)+".png", func() ([]byte, error) { return chart.PNG(c, caption(d)) })
	}
	if err := group.Wait(); err != nil {
		return nil, err
	}
	return files, nil
}

// caption tells what a chart is from, since its file gets passed around alone.
func caption(d *doc.Document) string {
	if d.Notice != "" {
		return d.Subtitle + " · rests on assumed cards"
	}
	return d.Subtitle
}

// chartName returns a chart's path without its extension. No part of it comes from a user's text.
func chartName(i int, c chart.Chart) string {
	kind := "panels"
	switch c.(type) {
	case chart.Intervals:
		kind = "intervals"
	case chart.Histogram:
		kind = "histogram"
	case chart.Lines:
		kind = "lines"
	case chart.HeatMap:
		kind = "heat-map"
	case chart.Tornado:
		kind = "tornado"
	}
	return fmt.Sprintf("%s/%03d-%s", ChartFolder, i+1, kind)
}

var chartPath = regexp.MustCompile(`^` + ChartFolder +
	`/\d{3,}-(panels|intervals|histogram|lines|heat-map|tornado)\.(svg|png)$`)

// IsFile reports whether [Files] may give a path for some result.
func IsFile(path string) bool {
	return path == CSVFile || path == HTMLFile || path == MarkdownFile || chartPath.MatchString(path)
}
