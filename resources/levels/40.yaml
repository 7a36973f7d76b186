name:
  en: Jam jar
  zh-CN: 果酱罐
tip:
  en: Drop fruit through the jam, and wipe the jelly on the way. No blast can harm a fruit.
  zh-CN: 让水果穿过果酱，顺路擦掉果冻。爆炸伤不到水果。
rules: 2
colours: 5
moves: 19
fruit: 3
stars: [8200, 13000, 15300]
board: |
  _   .   F   .   F   .   _
  _   .   .   .   .   .   _
  .   .   .   .   .   .   .
  .   .   .   .   .   .   .
  .~  .~  .~  .~  .~  .~  .~
  .~  .~~ .~~ .~~ .~~ .~~ .~
  .~  .~~ .~~ .~~ .~~ .~~ .~
  U   .~  .~  .~  .~  .~  U
  _   U   U   U   U   U   _
