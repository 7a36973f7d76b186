name:
  en: Thick jelly
  zh-CN: 双层果冻
tip:
  en: Jelly with a thick rim has two layers, and takes two clears.
  zh-CN: 粗边的果冻有两层，需要消除两次。
colours: 5
moves: 15
collect: {green: 25}
stars: [4700, 9400, 11400]
board: |
  .   .   .   .   .   .   .   .
  .   .   .   .   .   .   .   .
  .   .   .~  .~  .~  .~  .   .
  .   .   .~  .~~ .~~ .~  .   .
  .   .   .~  .~~ .~~ .~  .   .
  .   .   .~  .~  .~  .~  .   .
  .   .   .   .   .   .   .   .
  .   .   .   .   .   .   .   .
