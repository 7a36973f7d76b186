name:
  en: Butterfly
  zh-CN: 蝴蝶
tip:
  en: A body of stone keeps the wings apart. Keep both of them in view.
  zh-CN: 石头身体隔开了两只翅膀，两边都要照顾到。
rules: 2
colours: 5
moves: 20
stones: 4
stars: [6300, 10200, 12100]
board: |
  .   .   .   _   _   _   .   .   .
  .   .~~ .~~ .   _   .   .~~ .~~ .
  .   .~~ .~~ .   ##  .   .~~ .~~ .
  _   .   .   .   ##  .   .   .   _
  _   .   .   .   ##  .   .   .   _
  .   .~~ .~~ .   ##  .   .~~ .~~ .
  .   .~  .~~ .   _   .   .~~ .~  .
  .   .   .   _   _   _   .   .   .
