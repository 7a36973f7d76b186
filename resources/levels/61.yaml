rules: 2
colours: 5
moves: 18
stars: [5000, 8900, 11600]
shows: "M"
pointer: 2,4 2,3
board: |
  _ . . . . . . _
  . . . G Y . . .
  G B B R B G . .
  M M M M . . . M
  M M M M . . M M
  M M M M M M M M
  M M M M M M M M
  _ M M M M M M _
