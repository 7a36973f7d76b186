rules: 2
colours: 5
moves: 18
stones: 12
stars: [3600, 6500, 8300]
shows: "## #"
pointer: 1,4 1,3
board: |
  _  .  .  G  R  .  .  _
  G  B  B  Y  B  P  .  .
  .  ## ## ## ## ## ## .
  .  .  .  .  .  .  .  .
  .  .  .  .  .  .  .  .
  .  .  .  .  .  .  .  .
  .  ## ## ## ## ## ## .
  _  .  .  .  .  .  .  _
