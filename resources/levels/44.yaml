rules: 2
colours: 5
moves: 29
collect: {red: 35}
fruit: 3
stars: [5800, 9900, 11700]
board: |
  _ _ _ . . . _ _ _
  _ _ . . . . . _ _
  _ . F . . . F . _
  . . . . . . . . .
  . . . . _ . . . .
  . . . . _ . . . .
  . . . . _ . . . .
  U U U U _ U U U U
