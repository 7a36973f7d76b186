name:
  en: Twins
  zh-CN: 双子岛
tip:
  en: One twin has stones where the other has jelly. A stripe that clears a row crosses the gap.
  zh-CN: 一座岛上是石块，另一座岛上是果冻。横向的条纹糖可以越过缺口。
rules: 2
colours: 5
moves: 26
stones: 8
stars: [5600, 9800, 11500]
board: |
  .   .   .   .   _   .   .   .   .
  .   .   .   .   _   .   .   .   .
  .   .   .   .   _   .   .   .   .
  .   #   #   .   _   .   .~  .~  .
  .   ##  ##  .   _   .   .~~ .~~ .
  .   ##  ##  .   _   .   .~~ .~~ .
  .   #   #   .   _   .   .~  .~  .
  .   .   .   .   _   .   .   .   .
