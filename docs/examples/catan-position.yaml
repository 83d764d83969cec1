# stratagem catan advise docs/examples/catan-position.yaml
board:
  hexes:                  # five rows, from the top
    - ore 10, wool 2, lumber 9
    - grain 12, brick 6, wool 4, brick 10
    - grain 9, lumber 11, desert, lumber 3, ore 8
    - lumber 8, ore 3, grain 4, wool 5
    - brick 5, grain 6, wool 11
  harbors: [any, grain, ore, any, wool, any, any, brick, lumber]    # clockwise from the top left
me: blue                  # it is my turn, and I have rolled
robber: lumber 8
pieces:                   # in the order of play
  red:
    settlements: [8/9/11]
    cities: [3/4/6]
    roads: [43-44-45, 19-30-31]
    hand: 5
    development_cards: 1
    knights: 1
  blue:
    settlements: [ore 8/wool 5/3, 2/6/10]
    roads: [3/5/8 to 3/8/10, 11-12]
    hand: 2 ore, 2 grain, 1 brick, 1 lumber, 4 wool
    development_cards: knight
  white:
    settlements: [41, 4/9/10]
    roads: [41-42, 14-15]
    hand: 3
# To ask whether to trade:
# offer: {by: red, gives: 1 ore, wants: 2 wool}
