# The 1981 tournament, searched for about a quarter of an hour. Nothing here knows of drop tanks or of Eurisko.
game: tcs
seed: 1
population: 400
generations: 200
rules: tcs-1981
league_size: 20
archive_size: 120
hall_games: 400
counter_generations: 8
