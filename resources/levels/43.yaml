rules: 2
colours: 5
moves: 25
fruit: 7
stars: [8300, 14000, 16400]
board: |
  . F . . F . . F .
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
  U U . . . . . . .
  _ _ . . . . . . .
  _ _ U U U . . . .
  _ _ _ _ _ . . . .
  _ _ _ _ _ U U U U
