# The 1981 tournament, searched four times as hard as in tcs-1981.yaml. About ten minutes on two cores.
# Nothing here knows of drop tanks or of Eurisko.
game: tcs
seed: 1
population: 768
generations: 160
rules: tcs-1981
league_size: 20
archive_size: 120
hall_games: 400
counter_generations: 5
