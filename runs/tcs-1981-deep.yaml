# The 1981 tournament, searched for longer. Nothing here knows of drop tanks or of Eurisko.
game: tcs
seed: 1
population: 48
generations: 800
rules: tcs-1981
hall_games: 400
counter_generations: 40
