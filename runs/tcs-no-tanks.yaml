# The control for tcs-1981-deep.yaml: the same search, with drop tanks forbidden.
game: tcs
seed: 1
population: 768
generations: 240
rules: {base: tcs-1981, drop_tanks: forbidden}
league_size: 20
archive_size: 120
hall_games: 400
counter_generations: 5
