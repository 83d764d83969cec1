# The 1981 tournament, searched six times as hard as in tcs-1981.yaml. About twelve minutes on two cores.
# Nothing here knows of drop tanks or of Eurisko.
game: tcs
seed: 1
population: 768
generations: 240
rules: tcs-1981
league_size: 20
archive_size: 120
hall_games: 400
counter_generations: 5
