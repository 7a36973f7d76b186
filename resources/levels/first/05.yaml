colours: 5
moves: 20
collect: {yellow: 25, purple: 25}
stars: [4900, 9700, 11800]
board: |
  . . . . . . . .
  . . . . . . . .
  . . . . . . . .
  . . . Y . . . .
  . Y Y P Y Y . .
  . . . . . . . .
  . . . . . . . .
  . . . . . . . .
