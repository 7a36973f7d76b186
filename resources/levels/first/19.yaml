name:
  en: Twins
  zh-CN: 双子岛
tip:
  en: A stripe that clears a row crosses the gap.
  zh-CN: 横向的条纹糖可以越过缺口。
colours: 5
moves: 22
collect: {yellow: 35}
stars: [4700, 9400, 10800]
board: |
  .   .   .   .   _   .   .   .   .
  .   .   .   .   _   .   .   .   .
  .   .~  .~  .   _   .   .~  .~  .
  .   .~~ .~~ .   _   .   .~~ .~~ .
  .   .~~ .~~ .   _   .   .~~ .~~ .
  .   .~  .~  .   _   .   .~  .~  .
  .   .   .   .   _   .   .   .   .
  .   .   .   .   _   .   .   .   .
