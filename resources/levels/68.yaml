rules: 2
colours: 5
moves: 19
cages: 24
stars: [7200, 13400, 16900]
board: |
  .  .  .  .  .  .  .  .  .
  .c .  .  .  .  .  .  .  .c
  .  .c .  .  .c .  .  .c .
  .  .  .c .c M  .c .c .  .
  .  .  .c M  M  M  .c .  .
  .c .c M  M  M  M  M  .c .c
  .  .  .c M  M  M  .c .  .
  .  .  .c .c M  .c .c .  .
  _  .c .  .  .c .  .  .c _
