rules: 2
colours: 5
moves: 19
fruit: 5
stars: [6800, 12500, 15400]
board: |
  _  _  .  .  .  .  .  _  _
  _  .  .  .  .  .  .  .  _
  .  .  F  .  F  .  F  .  .
  .  .  .c .c .c .c .c .  .
  .  .  .  .  .  .  .  .  .
  .  .  .  .  .c .  .  .  .
  .  .  .  .  .c .  .  .  .
  .  .  .  .  .  .  .  .  .
  U  U  U  U  U  U  U  U  U
