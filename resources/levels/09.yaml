rules: 2
colours: 5
moves: 21
collect: {red: 22, green: 22}
stars: [2900, 5300, 7000]
pointer: 6,4 5,4
board: |
  _ _ . . . . _ _
  _ . . . . . . _
  . . . . . . . .
  . . . _ _ . . .
  . . . _ _ . . .
  . B G G Y P . .
  _ . . R G B . _
  _ _ . . . . _ _
