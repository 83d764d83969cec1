game: army.py:Army
