name:
  en: Birdcage
  zh-CN: 鸟笼
tip:
  en: Open the bars to get at the jelly between them. Blasts break cages too.
  zh-CN: 打开栏杆，才好擦掉中间的果冻。爆炸也能打开笼子。
rules: 2
colours: 5
moves: 16
cages: 12
stars: [5500, 9200, 11500]
board: |
  _  _  _  .  .  .  _  _  _
  _  _  .  .  .  .  .  _  _
  _  .  .  .  .  .  .  .  _
  _  .  .  .  .  .  .  .  _
  _  .c .~ .~ .c .~ .~ .c _
  _  .c .~ .~ .c .~ .~ .c _
  _  .c .~ .~ .c .~ .~ .c _
  _  .c .~ .~ .c .~ .~ .c _
