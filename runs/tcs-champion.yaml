# Breeds the built-in champion: armored planetoids, refitted until they can also hit small, agile ships.
# Nothing here knows of Eurisko.
game: tcs
seed: 1
population: 192
generations: 80
start_from: fleets/planetoids.yaml
opponents: [fleets/planetoids.yaml, fleets/pickets.yaml, deep-mixture]
games_per_design: 24
counter_generations: 0
