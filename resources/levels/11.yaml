name:
  en: Thick jelly
  zh-CN: 双层果冻
tip:
  en: Solid jelly has two layers, and takes two clears.
  zh-CN: 实心的果冻有两层，需要消除两次。
rules: 2
colours: 5
moves: 15
stars: [5600, 8900, 10900]
shows: "R~ R~~"
pointer: 6,4 5,4
board: |
  _   _   .   .   .   .   _   _
  _   .   .   .   .   .   .   _
  .   .   .~  .~  .~  .~  .   .
  .   .~  .~~ .~~ .~~ .~~ .~  .
  .   .~  .~~ .~~ B~~ .~~ .~  .
  .   P~  G~~ G~~ Y~~ R~~ .~  .
  _   .   .   B   G   P   .   _
  _   .   .   .   .   .   .   _
