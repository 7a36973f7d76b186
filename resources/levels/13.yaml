name:
  en: Sweetheart
  zh-CN: 甜心
tip:
  en: This heart has a core of stone, with jelly under it. Candies slide in round the sides.
  zh-CN: 这颗心有个石头芯，下面藏着果冻。糖果会从两侧滑进去。
rules: 2
colours: 5
moves: 20
collect: {red: 25}
stones: 6
stars: [5500, 9700, 11600]
board: |
  _   .   .   _   _   _   .   .   _
  .   .   .   .   _   .   .   .   .
  .   .   .~  .   .   .   .~  .   .
  .   .~  .~  ##~ .~  ##~ .~  .~  .
  .   .   .~  #~  ##~ #~  .~  .   .
  _   .   .   .~  #~  .~  .   .   _
  _   _   .   .   .~  .   .   _   _
  _   _   _   .   .   .   _   _   _
