name:
  en: The bog
  zh-CN: 沼泽
tip:
  en: There is jelly under the moss. Clear the moss, and wipe the jelly before it grows back.
  zh-CN: 苔藓下面有果冻。清掉苔藓，趁它还没长回来擦掉果冻。
rules: 2
colours: 5
moves: 18
stars: [9500, 16100, 20000]
board: |
  .   .   .   .   .   .   .   .   _
  .   .   .   .   .   .   .   .   .
  .   .   .   .   .   .   .   .   .
  .~  M~  M~  .~  .   .   .   .   .
  M~  M~~ M~~ M~  .   .~  M~  M~  .~
  M~  M~~ M~~ M~  .   M~  M~~ M~~ M~
  _   M~  M~  .~  .   M~  M~~ M~~ M~
  _   _   .   .   .   .~  M~  M~  _
