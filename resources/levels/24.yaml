name:
  en: Staircase
  zh-CN: 阶梯
tip:
  en: There is jelly in the cellar under the stairs. Break a step to let the candies in.
  zh-CN: 楼梯下的地窖里有果冻。打碎一级台阶，让糖果流进去。
rules: 2
colours: 5
moves: 17
stones: 6
stars: [6700, 11900, 15300]
board: |
  _   _   .   .   .   .   .   .   .
  _   .   .   .   .   .   .   .   .
  ##  .   .   .   .   .   .   .   .
  -~  ##  .   .   .   .   .   .   .
  -~  -~~ ##  .   .   .   .   .   .
  -~  -~~ -~~ ##  .   .   .   .   .
  -~  -~~ -~~ -~~ ##  .   .   .   .
  _   -~  -~  -~  -~  ##  .   .   .
