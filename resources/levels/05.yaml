rules: 2
colours: 5
moves: 15
collect: {yellow: 25, purple: 25}
stars: [3600, 6200, 7900]
shows: "*"
pointer: 1,4 2,4
board: |
  _ _ . . . . . _ _
  _ . . R Y G . . _
  . . Y Y P Y Y . .
  . . . . B . . . .
  . . . . . . . . .
  . . . . . . . . .
  . . . _ _ _ . . .
