# Improves a fleet under its own rules. Give yours with: --set start_from=mine.yaml
game: tcs
generations: 60
start_from: champion
