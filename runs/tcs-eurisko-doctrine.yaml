# Leaves Eurisko's ships as published and evolves only its doctrine.
game: tcs
population: 48
generations: 40
start_from: eurisko
lock: [ships]
opponents: [champion]
counter_generations: 0
