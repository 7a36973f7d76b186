rules: 2
colours: 5
moves: 19
collect: {green: 45}
stones: 5
stars: [8000, 13300, 16100]
board: |
  _  .  .  .  .  .  .  .  _
  .  .  .  .  .  .  .  .  .
  .  .  .  .  .  .  .  .  .
  .  .  .  .  .  .  .  .  .
  _  .  .  .  .  .  .  .  _
  _  _  M  .  .  .  M  _  _
  _  _  M  ## M  ## M  _  _
  _  M  M  M  ## M  M  M  _
  _  M  ## M  M  M  ## M  _
