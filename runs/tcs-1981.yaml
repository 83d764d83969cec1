# The 1981 tournament: a trillion credits, TL12, 200 pilots, jump-3. A few minutes on two cores.
game: tcs
seed: 1
population: 48
generations: 150
rules: tcs-1981
