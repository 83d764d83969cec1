"""The value network: each seat's chance of winning, learned from self-play."""
