package main

const mainJob = "team-manager/sudden-death"

// wholeGames gives each game's scenario and the target cost of a heuristic game.
var wholeGames = []struct {
	scenario string
	target   float64
}{
	{"nova-aetas/gifts-of-death", 200},
	{mainJob, 400},
	{"black-rose/nirvana", 800},
	{"uprising/arch-nemesis", 800},
	{"battlelore/heralds-of-dreadfall", 1200},
}

func costOf(scenario, policy string) (game, decision float64, err error) {
	w, err := newWork(scenario, policy)
	if err != nil {
		return 0, 0, err
	}
	game, decision = w.cost(*samples)
	return game, decision, nil
}

func gameRows() []row {
	rows := []row{{"connect-four, random", "games per yardstick game", 0.4, true, func() (float64, error) {
		game, _, err := costOf("connect-four", "random")
		return 1 / game, err
	}}}
	for _, g := range wholeGames {
		rows = append(rows, row{g.scenario + ", random", "yardstick games per decision", 0.85, false,
			func() (float64, error) {
				_, decision, err := costOf(g.scenario, "random")
				return decision, err
			}}, row{g.scenario + ", heuristic", "yardstick games per game", g.target, false, func() (float64, error) {
			game, _, err := costOf(g.scenario, "heuristic")
			return game, err
		}})
	}
	return rows
}
