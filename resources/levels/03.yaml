rules: 2
colours: 5
moves: 17
collect: {green: 26}
stars: [3200, 5600, 7600]
shows: "Gh Gv"
pointer: 3,5 4,5
board: |
  . . . . . . . . .
  . . . . . . . . .
  . . . R G B P . .
  . . . . B G R . .
  . . B G G Y G P .
  . . . . . G . . .
