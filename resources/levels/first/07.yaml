name:
  en: Better together
  zh-CN: 强强联手
tip:
  en: Swap two specials with each other for a bigger blast. Every pair does something else.
  zh-CN: 把两颗特殊糖果互换，威力更大。每种组合的效果都不同。
colours: 5
moves: 14
stars: [4600, 9100, 10800]
board: |
  .   .   .   .   .   .   .   .
  .   .~  .~  .~  .~  .~  .~  .
  .   .~  .~  .~  .~  .~  .~  .
  .   .~  .~  Rh~ Gb~ .~  .~  .
  .   .~  .~  .~  .~  .~  .~  .
  .   .~  .~  .~  .~  .~  .~  .
  .   .   .   .   .   .   .   .
  .   .   .   .   .   .   .   .
