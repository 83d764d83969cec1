# Leaves Eurisko's ships as published and evolves only its doctrine, for as long as tcs-1981-deep.yaml runs.
game: tcs
population: 48
generations: 800
start_from: eurisko
lock: [ships]
opponents: [champion]
counter_generations: 0
