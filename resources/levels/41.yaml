rules: 2
colours: 5
moves: 29
fruit: 6
stars: [8900, 15000, 18400]
pointer: 1,2 1,1
board: |
  . . G . . . . . .
  . R F B . . F . .
  . . R . . . . . .
  . . R . . . . . .
  U U B . . . . U U
  _ _ . . . . . _ _
  _ _ . . . . . _ _
  _ _ . . . . . _ _
  _ _ U U U U U _ _
