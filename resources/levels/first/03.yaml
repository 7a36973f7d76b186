colours: 5
moves: 30
collect: {green: 30}
stars: [5200, 10300, 12300]
board: |
  . . . . . . .
  . . . . . . .
  . . . . . . .
  . . . G . . .
  . G G Y G . .
  . . . . . . .
  . . . . . . .
