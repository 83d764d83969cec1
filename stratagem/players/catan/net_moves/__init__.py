"""What each move is worth to a player who goes by the value network."""
