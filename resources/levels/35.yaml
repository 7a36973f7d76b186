name:
  en: Diamond
  zh-CN: 钻石
tip:
  en: Thick jelly in a stone setting, and six colours. Save specials to pair them.
  zh-CN: 石托里镶着双层果冻，还有六种颜色。留着特殊糖果凑成对。
rules: 2
colours: 6
moves: 19
stones: 7
stars: [5100, 8100, 9600]
board: |
  _   _   .   .   .   .   .   _   _
  _   .   .~  .~  .~  .~  .~  .   _
  .   .~  .~  .~~ .~~ .~~ .~  .~  .
  .   ##  .~  .~~ .~~ .~~ .~  ##  .
  .   .   ##  .~  .~~ .~  ##  .   .
  _   .   .   ##  .~  ##  .   .   _
  _   _   .   .   ##  .   .   _   _
  _   _   _   .   .   .   _   _   _
