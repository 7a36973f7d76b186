colours: 5
moves: 31
score: 5000
stars: [5000, 11300, 12700]
board: |
  . . . . . . .
  . . . . . . .
  . . . B . . .
  . . B R B . .
  . . . B . . .
  . . . B . . .
  . . . . . . .
