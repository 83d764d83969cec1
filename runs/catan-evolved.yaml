# Makes the built-in player `evolved-weights`, by CMA-ES. Its weights for trading between players stay at their first guesses.
game: catan
genome: weights
population: 32
generations: 100
rules: {player_trades: false}
lock: [trading]
games_per_design: 240
margin_weight: 0.8        # points tell more than wins in a few games
league_size: 3
hall_games: 4,000
counter_generations: 0
