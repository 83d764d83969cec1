# Goes on from the `oceania_weights` of the built-in player `evolved`, which are an earlier champion of this config.
game: wingspan
seed: 1
start_from: evolved
population: 64
generations: 90
hall_size: 1
rules:
  sets: [original, european, oceania]
