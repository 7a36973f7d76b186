rules: 2
colours: 6
moves: 20
score: 4000
stars: [4000, 5500, 7100]
shows: "O"
pointer: 6,3 7,3
board: |
  _ _ . . . . . _ _
  _ . . . . . . . _
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . _ _
  . . G O R G _ _ _
  _ B O G O P _ _ _
