name:
  en: Prickly pear
  zh-CN: 仙人掌果
tip:
  en: Six colours, and stones like prickles. Work close under the fruit.
  zh-CN: 六种颜色，石块像刺一样挡路。紧贴着水果下方消除。
rules: 2
colours: 6
moves: 22
stones: 7
stars: [4400, 7500, 8900]
board: |
  _ _ _ . . . _ _ _
  _ _ . F . F . _ _
  _ _ . . F . . _ _
  _ # . . . . . # _
  . . . . . . . . .
  . # . . # . . # .
  . . . . . . . . .
  U . # . . . # . U
  _ U U U U U U U _
