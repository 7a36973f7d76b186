name:
  en: Diamond
  zh-CN: 钻石
tip:
  en: Thick jelly and six colours. Save specials to pair them.
  zh-CN: 双层果冻加六种颜色。留着特殊糖果凑成对。
colours: 6
moves: 24
collect: {blue: 35, orange: 35}
stars: [5100, 10200, 11900]
board: |
  _   _   _   .   .   .   _   _   _
  _   _   .   .   .   .   .   _   _
  _   .   .   .   .~  .   .   .   _
  .   .   .   .~  .~~ .~  .   .   .
  .   .   .~  .~~ .~~ .~~ .~  .   .
  .   .   .   .~  .~~ .~  .   .   .
  _   .   .   .   .~  .   .   .   _
  _   _   .   .   .   .   .   _   _
  _   _   _   .   .   .   _   _   _
