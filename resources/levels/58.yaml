name:
  en: Dovecote
  zh-CN: 鸽舍
tip:
  en: The lower floor is shut off by cages. Open them, and candies will fill the jelly nests.
  zh-CN: 下层被笼子封住了。打开笼子，糖果才会落进果冻窝里。
rules: 2
colours: 5
moves: 16
cages: 9
stars: [6800, 13500, 16500]
board: |
  _   _   _   .   .   .   _   _   _
  _   _   .   .   .   .   .   _   _
  _   .   .   .   .   .   .   .   _
  .   .   .   .   .   .   .   .   .
  .   .   .   .   .   .   .   .   .
  .c  .c  .c  .c  .c  .c  .c  .c  .c
  -   -~~ -~~ #   -~~ #   -~~ -~~ -
  -   -~~ -~~ #   -~~ #   -~~ -~~ -
  _   -~  -~  -   -~  -   -~  -~  _
