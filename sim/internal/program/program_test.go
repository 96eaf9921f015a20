package program

import (
	"runtime/debug"
	"testing"
)

func TestEachWayToBuildNamesItsCode(t *testing.T) {
	const hash, pseudo = "0123456789abcdef0123456789abcdef01234567", "v0.0.0-20260102030405-0123456789ab"
	stamped := []debug.BuildSetting{{Key: "vcs.revision", Value: hash}}
	augur := func(version string, settings []debug.BuildSetting) debug.BuildInfo {
		return debug.BuildInfo{Path: augurModule + "/cmd/augur",
			Main: debug.Module{Path: augurModule, Version: version}, Settings: settings}
	}
	outsider := func(main string, dependency debug.Module) debug.BuildInfo {
		return debug.BuildInfo{Path: main, Main: debug.Module{Path: "example.com/market/v2", Version: "v2.1.0"},
			Deps: []*debug.Module{&dependency}}
	}
	for _, test := range []struct {
		build         string
		info          debug.BuildInfo
		name, version string
	}{
		{"a release", augur("v1.0.0", stamped), "augur", "v1.0.0 commit " + hash},
		{"an edited checkout", augur(pseudo+"+dirty", stamped), "augur", pseudo + "+dirty commit " + hash},
		{"a module by commit", augur(pseudo, nil), "augur", pseudo + " commit 0123456789ab"},
		{"a module by tag", augur("v1.0.0", nil), "augur", "v1.0.0"},
		{"no stamp", augur("(devel)", nil), "augur", "devel"},
		{"an outsider's module", outsider("example.com/market/v2", debug.Module{Path: augurModule, Version: "v1.0.0"}),
			"market", "v2.1.0, Augur v1.0.0"},
		{"an outsider's command on a checkout", outsider("example.com/market/v2/cmd/stall",
			debug.Module{Path: augurModule, Version: "v1.0.0", Replace: &debug.Module{Path: "../augur"}}), "stall",
			"v2.1.0, Augur devel"},
	} {
		if name, version := identify(&test.info, true); name != test.name || version != test.version {
			t.Errorf("%s is %q, %q; want %q, %q", test.build, name, version, test.name, test.version)
		}
	}
}
