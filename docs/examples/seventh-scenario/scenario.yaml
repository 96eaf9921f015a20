# The Ember Crown: a seventh legendary scenario, with its own Avatar, Lodge, special rule and Honorable Mention.
# Run it with: augur run docs/examples/seventh-scenario/scenario.yaml
extends: black-rose/core
name: The Ember Crown

numbers:
  scorch: 2 # damage of the Phoenix's Effect
  tribute: 2 # points that it takes for a Swoop
  hearth: 1 # damage for ending a round in a red room

set:
  avatar: phoenix
  layout: long_hall

  slot.second_moon: 7
  slot.third_moon: 19
  slot.black_rose: 33

  mention.count: tally embers
  mention.first: 4
  mention.second: 2
  mention.ties: reduced

add:
  commands: commands.csv

  avatars:
    - id: phoenix
      name: The Phoenix
      health: {2: 9, 3: 10, 4: 11, 5: 12}
      strength: 2
      speed: 3
      effect: target here; damage $scorch; instability 1
      skills: ineluctability # a printed skill: it comes back to the centre, and then plays its Command
      priority_1: mage most_points nearest
      priority_2: room most_mages most_instability nearest

  special_rules:
    # Whoever rebuilds a room or fells the Phoenix gathers an ember, and a defeat scatters one.
    - id: embers
      effect:
        - when player rebuilds (add 1 to tally embers)
        - when anyone defeats the avatar (add 1 to my tally embers)
        - when player defeated (take 1 from tally embers)
    - id: hearth_fire
      effect: at clean_up (each mage red (damage $hearth))

  layouts:
    # Each line lies half a hex to the right of the one above. A to F are the seats' Cells.
    - id: long_hall
      map: |
        . . . . E . . . .
         . . * * * * * * B
          . * * * centre throne * * .
           A * * * * * * . .
            . . C . F . D . .
