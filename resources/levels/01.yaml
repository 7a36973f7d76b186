rules: 2
colours: 5
moves: 15
score: 2000
stars: [2000, 4100, 5400]
pointer: 3,3 4,3
board: |
  . . . . . .
  . . . . . .
  . . . . . .
  . . G R Y .
  G R R B Y .
  . . . G . .
