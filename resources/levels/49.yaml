rules: 2
colours: 5
moves: 16
cages: 13
stars: [3900, 7800, 10300]
shows: "Rc"
pointer: 5,3 6,3
board: |
  _  _  .  .  .  .  _  _
  _  .  .  .  .  .  .  _
  .c .  .c .  .  .c .  .c
  .  .  .  .  .  .  .  .
  .c .c .  .  .  .  .c .c
  .  .  B  R  G  .  .  .
  .  Gc Rc Y  Rc Bc .c .
  _  .  .  .  .  .  .  _
