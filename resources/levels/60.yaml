rules: 2
colours: 5
moves: 26
stones: 5
cages: 11
fruit: 5
stars: [9800, 16500, 20100]
board: |
  .  .  .  F  .  F  .  .  .
  .  .  .  .  .  .  .  .  .
  .  .  .c .  .  .  .c .  .
  .  .c .  .  .  .  .  .c .
  .  .  .c .c .c .c .c .  .
  .  .c .  .  .  .  .  .c .
  .  .  .  .  .  .  .  .  .
  U  U  ## ## ## ## ## U  U
  _  _  U  U  U  U  U  _  _
