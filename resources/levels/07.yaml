name:
  en: Better together
  zh-CN: 强强联手
tip:
  en: Swap two specials with each other for a bigger blast. Every pair does something else.
  zh-CN: 把两颗特殊糖果互换，威力更大。每种组合的效果都不同。
rules: 2
colours: 5
moves: 15
collect: {red: 25}
stars: [7100, 10900, 12800]
shows: "Rh Gb"
pointer: 6,1 6,2
board: |
  .   .   .   .   _   .   .   .   .
  .   .~  .~  .~  .~  .~  .~  .~  .
  .   .~  .~  .~  .~  .~  Bh~ Yv~ .
  _   .~  .~  .~  .~  .~  .~  .~  _
  _   .~  .~  .~  .~  .~  .~  .~  _
  .   .~  .~  .~  .~  .~  .~  .~  .
  .   Rh~ Gb~ .~  .~  .~  .~  .~  .
  .   .   .   .   _   .   .   .   .
