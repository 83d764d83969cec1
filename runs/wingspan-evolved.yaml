# Goes on from the `weights` of the built-in player `evolved`, which are an earlier champion of this config.
game: wingspan
seed: 1
start_from: evolved
population: 64
generations: 110
hall_size: 1
rules:
  sets: [original]
