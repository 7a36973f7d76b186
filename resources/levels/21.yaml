name:
  en: Chequers
  zh-CN: 棋盘格
tip:
  en: Stones and jelly take turns. Look for matches that deal with both at once.
  zh-CN: 石块和果冻交错排列。找一找能一举两得的消除。
rules: 2
colours: 5
moves: 19
stones: 16
stars: [7000, 12600, 15400]
board: |
  .   .   .   .   .   .   .   .
  .   .   .   .   .   .   .   .
  .   .   .   .   .   .   .   .
  .   .~  .   .~  .   .~  .   .~
  ##  .   ##  .   ##  .   ##  .
  .~  #   .~~ #   .~~ #   .~~ #
  #   .~~ #   .~~ #   .~~ #   .~
  .   #   .~  #   .~  #   .~  #
