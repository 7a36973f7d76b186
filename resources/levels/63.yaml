name:
  en: Toadstool
  zh-CN: 毒蘑菇
tip:
  en: Moss climbs the stalk while you wipe the spots. Keep it down as you go.
  zh-CN: 你擦菌盖上的果冻时，苔藓会顺着菌柄往上爬。两头都要顾到。
rules: 2
colours: 5
moves: 16
stars: [6700, 11600, 14200]
board: |
  _   _   .   .   .~~ .   .   _   _
  _   .   .~~ .   .   .   .~~ .   _
  .   .~~ .   .~~ .   .~~ .   .~~ .
  .   .   .~~ .   .~~ .   .~~ .   .
  .   .   .   .   .   .   .   .   .
  _   _   M   .   .   .   M   _   _
  _   _   M   M   M   M   M   _   _
  _   _   M   M   M   M   M   _   _
  _   _   M   M   M   M   M   _   _
