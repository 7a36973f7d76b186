rules: 2
colours: 5
moves: 16
collect: {blue: 50}
cages: 18
stars: [7900, 13900, 17200]
board: |
  .  .  .  .  .  .  .  .  .
  .  .  .  .  .  .  .  .  .
  .c .  .  .  .  .  .  .  .c
  .  .c .  .  .  .  .  .c .
  .c .  .c .  .  .  .c .  .c
  .  .c .  .c .  .c .  .c .
  .  .  .c .  .c .  .c .  .
  _  .  .  .c .  .c .  .  _
  _  _  _  .  .c .  _  _  _
