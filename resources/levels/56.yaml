rules: 2
colours: 6
moves: 18
stones: 4
cages: 16
stars: [3300, 6400, 8000]
board: |
  .  _  _  _  _  _  _  _  .
  .  .  .  .  .  .  .  .  .
  .  .c .c .c .  .c .c .c .
  .  .c Yb .c .  .c Yb .c .
  .  .c .c .c .  .c .c .c .
  .  .  .  .  ## .  .  .  .
  .  .  .  .  ## .  .  .  .
  _  .  .  .  .  .  .  .  _
  _  _  #  .  .  .  #  _  _
