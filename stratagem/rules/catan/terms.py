"""The game's pieces, cards and steps, and how a move is written as one integer."""

from enum import IntEnum

import numpy as np


class Resource(IntEnum):
    BRICK = 0
    LUMBER = 1
    WOOL = 2
    GRAIN = 3
    ORE = 4


class Card(IntEnum):
    KNIGHT = 0
    ROAD_BUILDING = 1
    YEAR_OF_PLENTY = 2
    MONOPOLY = 3
    VICTORY_POINT = 4


class Build(IntEnum):
    ROAD = 0
    SETTLEMENT = 1
    CITY = 2
    CARD = 3


class Phase(IntEnum):
    FIRST_SETTLEMENTS = 0
    FIRST_ROADS = 1
    ROLL = 2
    DISCARD = 3
    ROBBER = 4
    MAIN = 5
    FREE_ROADS = 6
    REPLY = 7  # to an offer
    PARTNER = 8  # the choice among those who accepted
    OVER = 9


class Act(IntEnum):
    """A move's kind, with what its first and second parts hold. The first four match `Build`."""

    ROAD = 0  # edge
    SETTLEMENT = 1  # corner
    CITY = 2  # corner
    BUY_CARD = 3
    ROLL = 4
    END_TURN = 5
    BANK_TRADE = 6  # resource given, resource taken
    DISCARD = 7  # resource
    ROBBER = 8  # hex, victim's seat or NO_VICTIM
    KNIGHT = 9
    ROAD_BUILDING = 10
    YEAR_OF_PLENTY = 11  # resource, resource or NO_RESOURCE
    MONOPOLY = 12  # resource
    OFFER = 13  # bundle given, bundle asked
    ACCEPT = 14
    REFUSE = 15
    TRADE_WITH = 16  # seat
    WITHDRAW = 17


RESOURCES, CARDS, BUILDS = len(Resource), len(Card), len(Build)
NO_RESOURCE = RESOURCES  # the desert's, and a 3:1 harbor's
MOST_PLAYERS = NO_VICTIM = 4
NOBODY = -1

COSTS = np.array([(1, 1, 0, 0, 0), (1, 1, 1, 1, 0), (0, 0, 0, 2, 3), (0, 0, 1, 1, 1)])
DECK = np.array([14, 2, 2, 2, 5])
TERRAINS = np.repeat(np.arange(RESOURCES + 1), (3, 4, 4, 4, 3, 1))
HARBORS = np.repeat(np.arange(RESOURCES + 1), (1, 1, 1, 1, 1, 4))
TOKENS = np.array([2, 3, 3, 4, 4, 5, 5, 6, 6, 8, 8, 9, 9, 10, 10, 11, 11, 12])
PIPS = np.array([0, 0, 1, 2, 3, 4, 5, 0, 5, 4, 3, 2, 1])  # by token; the desert's is 0
MOST_PIPS = 13 * 15  # a bound on what one player produces: nine buildings, four of them cities
BANK_CARDS, ROADS, SETTLEMENTS, CITIES = 19, 15, 5, 4
LEAST_ARMY, LEAST_ROAD, TITLE_POINTS = 3, 5, 2

ACT_BITS, COUNT_BITS = 5, 5
PART_BITS = RESOURCES * COUNT_BITS
MOST_IN_BUNDLE = 2**COUNT_BITS - 1  # of one resource
