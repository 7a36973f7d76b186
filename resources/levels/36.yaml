name:
  en: The keep
  zh-CN: 主楼
tip:
  en: Storm the two towers, and then the throne room behind the gate.
  zh-CN: 先攻下两座塔楼，再打进城门后的王座厅。
rules: 2
colours: 5
moves: 19
stones: 21
stars: [8900, 14800, 18300]
board: |
  .   _   .   _   .   _   .   _   .
  .   .   .   .   .   .   .   .   .
  .   .   .   .   .   .   .   .   .
  ##  .   .   .   .   .   .   .   ##
  ##  .   .   .   .   .   .   .   ##
  ##  .   .   ##  ##  ##  .   .   ##
  ##  .   ##  -~~ -~~ -~~ ##  .   ##
  #   .   ##  -~~ -~~ -~~ ##  .   #
  #   .   ##  -~~ -~~ -~~ ##  .   #
