rules: 2
colours: 5
moves: 20
fruit: 5
stars: [7600, 12800, 15300]
board: |
  _ . F . _ . F . _
  . . . . F . . . .
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
  . . . . M . . . .
  M . . M M M . . M
  M M M M M M M M M
  U U U U U U U U U
