# How cheaply can Eurisko be beaten? The hall is the Pareto front of score against price.
game: tcs
generations: 300
trade_off: price
opponents: [eurisko]      # left out, fleets are scored against the mixture
hall_size: 10
counter_generations: 0
