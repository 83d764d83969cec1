game: siege.py:Siege
