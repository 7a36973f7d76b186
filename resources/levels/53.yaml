name:
  en: The nest
  zh-CN: 鸟巢
tip:
  en: The eggs are caged in a nest of stone. Jelly under a cage waits until the cage is open.
  zh-CN: 石巢里的蛋都关在笼子里。笼子打开后，才能擦掉下面的果冻。
rules: 2
colours: 5
moves: 20
stones: 15
stars: [6400, 12000, 14900]
board: |
  _   .   .   .   .   .   .   .   _
  .   .   .   .   .   .   .   .   .
  .   .   .   .   .   .   .   .   .
  .   .   .   .   .   .   .   .   .
  ##  .   .   .c~ .c~ .c~ .   .   ##
  ##  #   .   .c~ .c~ .c~ .   #   ##
  _   ##  #   .   .   .   #   ##  _
  _   _   ##  #   #   #   ##  _   _
