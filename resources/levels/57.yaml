name:
  en: Lovebirds
  zh-CN: 相思鸟
tip:
  en: One bird is red and one is green. Free each side with its own colour.
  zh-CN: 一只红，一只绿。用各自的颜色打开两边的笼子。
rules: 2
colours: 5
moves: 19
collect: {red: 40, green: 40}
cages: 8
stars: [5100, 9400, 11300]
board: |
  _  .  .  _  _  _  .  .  _
  .  .  .  .  _  .  .  .  .
  .  .  .  .  .  .  .  .  .
  .  Rc .  .  .  .  .  Gc .
  .  .  Rc .  .  .  Gc .  .
  .  Rc .  .  _  .  .  Gc .
  .  .  Rc .  _  .  Gc .  .
  .  .  .  _  _  _  .  .  .
