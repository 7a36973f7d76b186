rules: 2
colours: 6
moves: 18
cages: 11
stars: [4700, 8100, 9800]
board: |
  _   _   .   .   .   .   .   _   _
  _   .   .   Pc  .   Pc  .   .   _
  .   Gc  .   .   Bc  .   .   Gc  .
  .   .   Bc  .~  .~  .~  Bc  .   .
  .   Pc  .~  .~~ .~~ .~~ .~  Pc  .
  .   .   Gc  .~  .~~ .~  Gc  .   .
  _   .   .   .   .~~ .   .   .   _
  _   _   _   .   .~  .   _   _   _
