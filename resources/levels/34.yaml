name:
  en: Drawbridge
  zh-CN: 吊桥
tip:
  en: The gatehouse is shut and empty. Break the bridge above it, or the gate at its side.
  zh-CN: 门楼紧闭，里面空空的。打碎上面的吊桥，或者侧面的石门。
rules: 2
colours: 5
moves: 18
stones: 8
stars: [7100, 12400, 15700]
board: |
  .   .   .   .   .   _   _   _   _
  .   .   .   .   .   .   .   .   .
  .   .   .   .   .   .   .   .   .
  .   .   .   .   .   .   .   .   .
  .   .   .   .   ##  ##  ##  ##  ##
  .   .   .   .   ##  -~  -~  -~  -~
  .   .   .   .   ##  -~~ -~~ -~~ -~
  .~  .~  .~  .~  ##  -~~ -~~ -~~ -~
