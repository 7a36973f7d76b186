rules: 2
colours: 5
moves: 15
stones: 14
stars: [3900, 6100, 7600]
shows: "#"
pointer: 5,5 5,4
board: |
  . . . . . . . .
  . . . . . . . .
  . . # . . # . .
  # . . . . . . #
  # . . . G Y . #
  - # R R B R # -
  - # # # # # # -
  _ - - - - - - _
