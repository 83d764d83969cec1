# The control for tcs-1981-deep.yaml: the same search, with drop tanks forbidden.
game: tcs
seed: 1
population: 48
generations: 800
rules: {base: tcs-1981, drop_tanks: forbidden}
hall_games: 400
counter_generations: 40
