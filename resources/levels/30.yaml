name:
  en: Crossroads
  zh-CN: 十字路口
tip:
  en: Three roads end at a gate. Specials made in the middle reach them all.
  zh-CN: 三条路的尽头各有一道石门。中间的特殊糖果能打到每个方向。
rules: 2
colours: 5
moves: 25
stones: 9
stars: [6800, 11300, 13600]
board: |
  _   _   _   .   .   .   _   _   _
  _   _   _   .   .   .   _   _   _
  _   _   .   .   .   .   .   _   _
  ##  .   .   .   .~~ .   .   .   ##
  ##  .   .   .~~ .~~ .~~ .   .   ##
  ##  .   .   .   .~~ .   .   .   ##
  _   _   .   .   .   .   .   _   _
  _   _   _   .   .   .   _   _   _
  _   _   _   ##  ##  ##  _   _   _
