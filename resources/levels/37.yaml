rules: 2
colours: 5
moves: 20
fruit: 4
stars: [5600, 9000, 10700]
shows: "F U"
pointer: 6,4 6,3
board: |
  _ . . . . . _
  . . . . . . .
  . F . . . F .
  . . . . . . .
  . . . . . . .
  . . . F . . .
  G R R B R Y .
  U U U U U U U
