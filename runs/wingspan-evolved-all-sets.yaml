# Makes the `oceania_weights` of the built-in player `evolved`. About 25 minutes on one core.
game: wingspan
seed: 1
population: 64
generations: 170
hall_size: 1
rules:
  sets: [original, european, oceania]
