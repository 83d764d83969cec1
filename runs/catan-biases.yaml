# Makes the biases of the built-in player `evolved`, by CMA-ES, once training/catan_value_net.py has made its network.
game: catan
genome: biases
population: 16
generations: 20
games_per_design: 160
margin_weight: 0.5        # points tell more than wins in a few games
league_size: 2
hall_size: 1
hall_games: 1,000
counter_generations: 0
