rules: 2
colours: 5
moves: 17
collect: {blue: 28}
stars: [3600, 6100, 7700]
shows: "Bb"
pointer: 7,2 7,3
board: |
  _ _ _ _ . . _ _
  _ _ . . . . _ _
  _ . . . . . . _
  . . . . . . . .
  . . . Y . . . .
  . . . B . . . .
  . . Y B . . . .
  _ G B R B B Y _
