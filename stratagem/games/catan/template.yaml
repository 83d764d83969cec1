# Evolves players for Catan. Every key but `game` may be left out.
game: catan
seed: 1                   # the same seed gives the same run, on any number of workers
population: 48
generations: 60
genome: policy            # rules that you can take to the table; or weights, for a stronger player; or biases, to tune evolved

rules:
  base: standard          # or study, or study-compete; the keys below change the preset
  # players: 4
  # points_to_win: 10
  # discard_limit: 7
  # player_trades: true
  # turn_limit: 1,000     # then the game is drawn

# opponents: [evolved]    # play against these, in place of the mixture
# start_from: city-first  # improve this player...
# lock: [corners]         # ...but leave these keys as they are

# games_per_design: 1,200 # more games give surer selection and slower generations
# hall_games: 8,000       # fresh games behind each score in the hall of fame
