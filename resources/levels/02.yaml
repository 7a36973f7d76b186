rules: 2
colours: 5
moves: 16
collect: {red: 18, blue: 18}
stars: [3500, 5400, 7200]
shows: "R B"
pointer: 5,3 6,3
board: |
  _ . . . . . _
  _ _ . . . _ _
  _ . . . . . _
  . . . . . . .
  . . . . . . .
  . . G B Y . .
  . G B Y B P .
  _ . . G . . _
