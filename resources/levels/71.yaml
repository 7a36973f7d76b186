rules: 2
colours: 5
moves: 16
cages: 3
fruit: 3
stars: [6400, 11500, 14800]
board: |
  .  .  .  .  .  .  .  .  .
  .  .  .  F  .  F  .  .  .
  .  .  .  .c .c .c .  .  .
  .  .  ## .  .  .  ## .  .
  .  .  #  .  .  .  #  .  .
  .  .  #  .  .  .  #  .  .
  .  .  M  .  .  .  M  .  .
  M  M  M  .  .  .  M  M  M
  U  U  U  U  U  U  U  U  U
