# The 1981 tournament: a trillion credits, TL12, 200 pilots, jump-3. Two to three minutes on two cores.
# Nothing here knows of drop tanks or of Eurisko.
game: tcs
seed: 1
population: 384
generations: 80
rules: tcs-1981
league_size: 14
archive_size: 64
counter_generations: 3
