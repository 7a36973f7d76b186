name:
  en: The wall
  zh-CN: 石墙
tip:
  en: Nothing gets past the wall. Break through, and candies will pour onto the jelly below.
  zh-CN: 石墙挡住了所有糖果。打通它，糖果就会落到下面的果冻上。
rules: 2
colours: 5
moves: 18
stones: 8
stars: [7200, 12200, 15000]
board: |
  .   .   .   .   .   .   .   .
  .   .   .   .   .   .   .   .
  .   .   .   .   .   .   .   .
  .   .   .   .   .   .   .   .
  ##  ##  ##  ##  ##  ##  ##  ##
  -~  -~  -~  -~  -~  -~  -~  -~
  -   -~  -~~ -~~ -~~ -~~ -~  -
  -   -   -~  -~  -~  -~  -   -
