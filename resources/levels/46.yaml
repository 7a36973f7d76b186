rules: 2
colours: 6
moves: 22
stones: 7
stars: [4400, 7500, 8900]
board: |
  _ _ _ . . . _ _ _
  _ _ . F . F . _ _
  _ _ . . F . . _ _
  _ # . . . . . # _
  . . . . . . . . .
  . # . . # . . # .
  . . . . . . . . .
  U . # . . . # . U
  _ U U U U U U U _
