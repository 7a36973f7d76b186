name:
  en: Staircase
  zh-CN: 阶梯
tip:
  en: Work from the bottom step up.
  zh-CN: 从最低的一级开始往上清。
rules: 2
colours: 5
moves: 28
stars: [5600, 11100, 13600]
board: |
  .   .   .   .   .   .   .   .
  .   .   .   .   .   .   .   .
  .~~ .   .   .   .   .   .   .
  _   .~~ .   .   .   .   .   .
  _   _   .~~ .   .   .   .   .
  _   _   _   .~~ .   .   .   .
  _   _   _   _   .~~ .   .   .
  _   _   _   _   _   .~  .~  .~
