name:
  en: Butterfly
  zh-CN: 蝴蝶
tip:
  en: Keep both wings in view.
  zh-CN: 两边的翅膀都要照顾到。
rules: 2
colours: 5
moves: 15
stars: [3400, 6700, 8800]
board: |
  .   .   .   _   _   _   .   .   .
  .   .~~ .~~ .   _   .   .~~ .~~ .
  .   .~~ .~  .   .   .   .~  .~~ .
  _   .   .   .   #   .   .   .   _
  _   .   .   .   #   .   .   .   _
  .   .~  .~  .   .   .   .~  .~  .
  .   .~  .~  .   _   .   .~  .~  .
  .   .   .   _   _   _   .   .   .
