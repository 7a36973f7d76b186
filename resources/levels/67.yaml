rules: 2
colours: 5
moves: 18
stars: [9500, 16100, 20000]
board: |
  .   .   .   .   .   .   .   .   _
  .   .   .   .   .   .   .   .   .
  .   .   .   .   .   .   .   .   .
  .~  M~  M~  .~  .   .   .   .   .
  M~  M~~ M~~ M~  .   .~  M~  M~  .~
  M~  M~~ M~~ M~  .   M~  M~~ M~~ M~
  _   M~  M~  .~  .   M~  M~~ M~~ M~
  _   _   .   .   .   .~  M~  M~  _
