rules: 2
colours: 5
moves: 19
collect: {red: 40, green: 40}
cages: 8
stars: [5100, 9400, 11300]
board: |
  _  .  .  _  _  _  .  .  _
  .  .  .  .  _  .  .  .  .
  .  .  .  .  .  .  .  .  .
  .  Rc .  .  .  .  .  Gc .
  .  .  Rc .  .  .  Gc .  .
  .  Rc .  .  _  .  .  Gc .
  .  .  Rc .  _  .  Gc .  .
  .  .  .  _  _  _  .  .  .
