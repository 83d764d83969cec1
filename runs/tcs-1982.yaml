# As tcs-1981.yaml, but a battle lasts 40 turns and goes to the side with less damage, as at DunDraCon in 1982.
game: tcs
seed: 1
population: 384
generations: 80
rules: dundracon-1982
league_size: 14
archive_size: 64
counter_generations: 3
