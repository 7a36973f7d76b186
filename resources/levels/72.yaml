rules: 2
colours: 5
moves: 25
cages: 8
fruit: 5
stars: [10300, 16500, 19400]
board: |
  _   .   F   .   _   .   F   .   _
  .   .   .   .   .   .   .   .   .
  .   .   .   .   .   .   .   .   .
  .   .c  .~  .~  .c  .~  .~  .c  .
  .   .   .c  .~~ ##  .~~ .c  .   .
  M   .   .   .c~ .~~ .c~ .   .   M
  U   M   .   .   .c~ .   .   M   U
  _   U   M   M   M   M   M   U   _
  _   _   U   U   U   U   U   _   _
