rules: 2
colours: 5
moves: 31
stars: [9600, 15300, 17500]
board: |
  . . . . . . . . .
  . . F . F . F . .
  . . . F . F . . .
  . . F . F . F . .
  . . . F . F . . .
  U . . . F . . . U
  _ U . . . . . U _
  _ _ U U U U U _ _
