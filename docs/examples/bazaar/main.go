// Bazaar is the least game that uses Augur's card language. Traders take turns to pick one of three cards on show.
package main

import (
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/cli"
)

var game = sim.Game{Sheet: sheet, Compile: compile}

func main() { cli.Main(game) }
