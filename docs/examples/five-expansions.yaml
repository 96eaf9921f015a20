title: Five expansions, as bots play them
author: The Augur project
commentary: >
  Every figure comes from the shipped heuristic bots and the shipped tables, some of which are stand-ins.
  Each game ends with how far its headline moves across the assumed values.
steps:
  - title: What Sudden Death's contracts do, by player count
    run: team-manager/sudden-death
    players: [2, 3, 4]
    games: 5000
    show: [contract.value, contract.draws, contract.fans, contract.surprise]

  - title: What a contract is worth in sure fans
    compare: team-manager/sudden-death
    with: {bonus.contracts: 1}
    price-in: bonus.fans
    games: 5000
    commentary: Seat 1 starts with one contract, or with the fans that raise its wins as much.

  - title: Team Manager across its assumptions
    sensitivity: team-manager/sudden-death
    stat: [contract.value, contract.draws, contract.surprise, win.team.undead]
    games: 15000

  - title: Honorable Mention and moon pacing in the six legendary scenarios
    run: [strands-of-destiny, damned-souls, equivalent-exchange, abyss-of-hel, lands-of-hastur, nirvana]
    games: 2000
    show: [mention.spread, mention.flipped_winner, mention.void, rounds, "moon.*.share", win.rose]

  - title: Nirvana across its assumptions
    sensitivity: black-rose/nirvana
    stat: [mention.spread, mention.flipped_winner, "moon.*.share", win.rose]
    games: 10000

  - title: Omens and Arch-Nemesis, when the table picks its Omens
    run: uprising/arch-nemesis
    games: 8000
    show: [win.players, omen.two_drawn, "nemesis.appears.*", nemesis.faced.two, "win.against.*"]

  - title: Exact odds for unmodified Omen rolls and a random pick
    odds: uprising/arch-nemesis
    set: {omen.pick: random}
    show: [omen.two_drawn, "nemesis.appears.*", nemesis.count]

  - title: Each Arch-Nemesis, forced
    sweep: uprising/arch-nemesis
    vary: ["nemesis.force=nobody,drakoliche,empress,kraken,harvester"]
    stat: win.players
    games: 2000
    commentary: Forcing one measures its difficulty, free of the table's choice of Omens.

  - title: Uprising across its assumptions
    sensitivity: uprising/arch-nemesis
    stat: [win.players, omen.two_drawn, "nemesis.appears.*"]
    games: 12000

  - title: The Undead in BattleLore
    run: battlelore/heralds-of-dreadfall
    games: 10000
    show: ["win.faction.*", "win.army.undead_*", "win.graveyards.*"]

  - title: BattleLore across its assumptions
    sensitivity: battlelore/heralds-of-dreadfall
    stat: win.faction.undead
    games: 10000

  - title: What Cosma's Vampirism costs
    sweep: nova-aetas/gifts-of-death
    vary: [prey.vampirism=0..3]
    stat: [win.heroes, prey.cards_drawn]
    games: 4000

  - title: Nova Aetas across its assumptions
    sensitivity: nova-aetas/gifts-of-death
    stat: win.heroes
    games: 15000
